"""Show the report of a season in every format: standings, debts, warnings and what is left out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias, assert_never

from ..model.findings import Note
from ..model.house_rules import GameName
from ..model.players import Player
from ..season.cautions import Caution
from ..season.debts import Payment
from ..season.left_out import LeftOut, Why
from ..season.periods import Period
from ..season.standings import Group, Pair, Standing
from ..season.totals import Totals
from .standings import CHIPS, STATISTICS, cross_table, figures, headline, report_row
from .view import Block, Column, Json, Rows, Text, Tone, View, Working, by_name, joined
from .wording.messages import failure_message, note_message, notes_json, public
from .wording.text import Wordings, named, say, source_name


class Season:
    """All that a report shows. With `errors_shown`, its text gives only the place of each error."""

    def __init__(
        self, totals: Totals, cautions: Sequence[Caution], *, errors_shown: bool = False
    ) -> None:
        self.totals, self.cautions, self.errors_shown = totals, cautions, errors_shown

    @cached_property
    def notes(self) -> dict[Player, list[Note]]:
        """The warnings that are about each player."""
        notes = defaultdict(list)
        for caution in self.cautions:
            for player in caution.players:
                notes[player].append(caution.note)
        return notes


class Ranked(NamedTuple):
    """A player's row in the standings, with the warnings about him."""

    standing: Standing
    notes: Sequence[Note]


Part: TypeAlias = Text | Working | Rows | Ranked | Pair | Payment | LeftOut

_WHY: Wordings[Why] = {
    "spoiled-bank": "this bank, spoiled by a bad record",
    "spoiled-game": "this game, spoiled by a bad record",
    "no-game": "this deal, which belongs to no game",
    "after-game": "this deal, which follows the end of its game",
    "in-spoiled": "this deal, whose game is spoiled, and so goes on until another is opened",
    "no-deals": "this game, which has no deals and no winner",
    "not-played": "this game, which has not been played yet",
    "no-date": "this record, which has no date with a year, and so falls in no period; in a sheet, "
    'head the column of dates "date"',
    "no-tag": "this record, which lacks the tag and so counts only in the whole",
}
_GAMES: Wordings[GameName] = {"old": "Old écarté", "club": "Club écarté"}


_PAYMENTS = (Column("Who pays", 24), Column("Who is paid", 24), CHIPS)
# These CSV columns keep their places. A statistic that is not among them follows them.
# fmt: off
_FIXED_COLUMNS = (
    "type", "game", "group", "rank", "name", "games", "wins", "deals", "points", "chips", "from",
    "to", "source", "line", "why", "count", "message", "win_share", "conceded", "opponent",
    "losses", "code", "notes",
)
# fmt: on
_REPORT_COLUMNS = tuple(dict.fromkeys([*_FIXED_COLUMNS, *(each.key for each in STATISTICS)]))


def left_out_warning(each: LeftOut) -> str:
    """Word the warning that a record is not counted in the totals."""
    return f"{_place(each)}: {say('left out of the totals: {what}', what=_what(each))}"


def report_parts(season: Season, *, head_to_head: bool = False) -> Iterator[Part]:
    """Yield the parts of the report: standings, debts, and what to check."""
    totals = season.totals
    yield from opening_parts(totals)
    if totals.period.is_limited:
        yield _period(totals.period)
    for group in totals.groups:
        if parts := list(standings_parts(season, group, head_to_head=head_to_head)):
            yield from (group_heading(group), *parts)
    parts = list(standings_parts(season, None, head_to_head=head_to_head))
    if has_money(totals):
        parts += debt_parts(totals)
    if totals.groups and parts:
        yield group_heading(None)
    yield from parts
    yield from closing_parts(season)


def group_heading(group: Group) -> Text:
    return Text(say("Overall") if group is None else group, "heading")


def has_money(totals: Totals) -> bool:
    """Whether anything was played for, or is owed."""
    is_staked = any(each.has_chips for game in _GAMES for each in totals.standings(game))
    return is_staked or bool(totals.payments())


def opening_parts(totals: Totals) -> Iterator[Part]:
    """Yield the warning that a report is incomplete, if any record was refused."""
    if totals.is_incomplete:
        told = say('This report is incomplete: some records were refused. See "Left out" below.')
        yield Text(told, "wrong")


def standings_parts(season: Season, group: Group, *, head_to_head: bool = False) -> Iterator[Part]:
    """Yield the standings of one group, in each game that was played."""
    for game in _GAMES:
        if standings := season.totals.standings(game, group):
            yield Text(say(_GAMES[game]), "strong")
            yield from (Ranked(each, season.notes[each.player]) for each in standings)
        if standings and game == "old" and head_to_head:
            pairs = list(season.totals.pairs(group))
            yield Text(say("Who beat whom"), "strong")
            yield cross_table([each.player for each in standings], pairs)
            yield from pairs


def closing_parts(season: Season) -> Iterator[Part]:
    """Yield the parts of a report that list what is worth a look, and what was not counted."""
    tone: Tone = "heading" if season.totals.groups else "strong"
    if looks := list(dict.fromkeys(map(_look, season.cautions))):
        yield from (Text(say("Worth a look"), tone), Working(looks))
    if left_out := season.totals.left_out:
        yield Text(say("Left out"), tone)
        yield Working([f"{_place(each)}: {_what(each, season.errors_shown)}" for each in left_out])
        yield from left_out


def _look(caution: Caution) -> str:
    """Word a warning, after its file and line."""
    place, source = caution.note.facts.get("place"), source_name(caution.source)
    return f"{source}{f':{place.line}' if place else ''}: {note_message(caution.note, {})}"


def debt_parts(totals: Totals) -> Sequence[Part]:
    """Return the part of the report that says who pays whom."""
    if payments := totals.payments():
        return [Text(say("Who pays whom"), "strong"), *payments]
    return [Text(say("Nobody owes anything."))]


def _period(period: Period) -> Text:
    """Say which days the standings cover, and that the debts go further back."""
    if not period.since:
        return Text(say("The standings and the debts count up to {until}.", until=period.until))
    if not period.until:
        told = say(
            "The standings count from {since}; what is owed includes earlier debts.",
            since=period.since,
        )
        return Text(told)
    told = say(
        "The standings count from {since} to {until}; what is owed includes earlier debts.",
        since=period.since,
        until=period.until,
    )
    return Text(told)


def _place(each: LeftOut) -> str:
    """Write the file and line of a record that was left out."""
    source, line = source_name(each.origin.source), _line(each)
    return f"{source}:{line}" if line else source


def _line(each: LeftOut) -> int | None:
    """Return the line number of a record that was left out, or None for a whole file."""
    if each.failure:
        return each.failure.place and each.failure.place.line
    return each.origin.line


def _what(each: LeftOut, errors_shown: bool = False) -> str:
    """Say what was left out of the totals, and why."""
    if each.failure is None:
        told = say(_WHY[each.why])
    elif errors_shown:
        told = say("an error, shown above")
    else:
        told = failure_message(each.failure)
    if each.number > 1:
        return say("{message}, and {number:,} more like it", message=told, number=each.number - 1)
    return told


def _blocks(part: Part) -> Sequence[Block]:
    match part:
        case Ranked():
            return [report_row(part.standing)]
        case Payment():
            return [Rows(_PAYMENTS, [[named(part.payer), named(part.payee), str(part.chips)]])]
        case LeftOut() | Pair():
            return []
        case Text() | Working() | Rows():
            return [part]
        case _:
            assert_never(part)


def _json(part: Part) -> Json | None:
    match part:
        case Ranked(standing, notes):
            place: Json = {"game": standing.game, "group": standing.group, "rank": standing.rank}
            player = {"name": standing.player.name, **figures(standing)}
            return {"type": "player", **place, **player, "notes": notes_json(notes, {})}
        case Pair(group, wins):
            return {"type": "pair", "game": "old", "group": group, "wins": by_name(wins)}
        case Payment(payer, payee, chips):
            return {
                "type": "payment",
                "group": None,
                "from": payer.name,
                "to": payee.name,
                "chips": chips,
            }
        case LeftOut(origin, why, failure, number):
            place = {"source": origin.source, "line": _line(part), "tags": origin.tags}
            return {
                "type": "left_out",
                **place,
                "why": why,
                "code": public(failure.fault.code) if failure else None,
                "count": number,
                "message": _what(part),
            }
        case Text() | Working() | Rows():
            return None
        case _:
            assert_never(part)


def _brief(part: Json) -> str | None:
    """Return a report item as one line, or None if it is a left-out record or part of a group."""
    if part["type"] == "left_out" or part["group"] is not None:
        return None
    if part["type"] == "payment":
        return "{from} pays {to} {chips}".format_map(part)
    if part["type"] == "pair":
        return "pair {wins} {losses} {name}, {opponent}".format_map(*_csv(part))
    return f"{part['game']} {headline(part)}"


def _csv(part: Json) -> list[Json]:
    """Flatten a part of the report into CSV rows."""
    if "notes" in part:
        return [part | {"notes": joined(note["message"] for note in part["notes"])}]
    if part["type"] != "pair":
        return [part]
    (name, wins), (opponent, losses) = part["wins"].items()
    return [part | {"name": name, "wins": wins, "opponent": opponent, "losses": losses}]


REPORT_VIEW = View(_blocks, _json, _brief, _csv, _REPORT_COLUMNS)
