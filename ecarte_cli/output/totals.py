"""Players' totals and the secretary's report, in every format."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import TypeAlias

from ..model.house_rules import GameName
from ..model.players import Player
from ..season.totals import (
    FIGURES,
    RANKED_BY,
    Figure,
    Group,
    LeftOut,
    Pair,
    Payment,
    Standing,
    Totals,
    Why,
)
from .view import Block, Column, Json, Rows, Text, View, Working, by_name
from .wording.messages import failure_message
from .wording.text import Wordings, display_width, named, percent, say, source_name

_Part: TypeAlias = Text | Working | Rows | Standing | Pair | Payment | LeftOut

_WHY: Wordings[Why] = {
    "spoiled-bank": "this bank, spoiled by a bad record",
    "spoiled-game": "this game, spoiled by a bad record",
    "no-game": "this deal, which belongs to no game",
    "after-game": "this deal, which follows the end of its game",
    "in-spoiled": "this deal, whose game is spoiled, and so goes on until another is opened",
    "no-deals": "this game, which has no deals and no winner",
    "not-played": "this game, which has not been played yet",
    "no-tag": "this record, which lacks the tag and so counts only in the whole",
}
_GAMES: Wordings[GameName] = {"old": "Old écarté", "club": "Club écarté"}
_FIGURES: dict[Figure, Column] = {
    "games": Column("Games", 7, numeric=True),
    "wins": Column("Wins", 7, numeric=True),
    "deals": Column("Deals", 7, numeric=True),
    "points": Column("Points", 7, numeric=True),
    "chips": Column("Chips", 7, numeric=True),
}
_RANK, _PLAYER = Column("Rank", 5), Column("Player", 24)
_MORE = (Column("Won %", 5, numeric=True), Column("Against", 7, numeric=True))
_CROSS_TABLE = 66  # characters, beside the names
_PAYMENTS = (Column("Who pays", 24), Column("Who is paid", 24), _FIGURES["chips"])
# fmt: off
_REPORT_COLUMNS = (
    "type", "game", "group", "rank", "name", "games", "wins", "deals", "points", "chips", "from",
    "to", "source", "line", "why", "count", "message", "win_share", "conceded", "opponent",
    "losses",
)
# fmt: on


def left_out_warning(each: LeftOut) -> str:
    return f"{_place(each)}: {say('left out of the totals: {what}', what=_what(each))}"


def totals_view(games: Sequence[GameName]) -> View[Standing]:
    figures = (figure for game in games for figure in FIGURES[game])
    return View(_rows, _player, _headline, lambda row: [row], ("type", "name", *figures))


def report_parts(
    totals: Totals, *, head_to_head: bool = False, errors_shown: bool = False
) -> Iterator[_Part]:
    """Yield the report. With `errors_shown`, its text gives only the place of each error."""
    for group in (*totals.groups, None):
        tables = {game: totals.standings(game, group) for game in _GAMES}
        if totals.groups and any(tables.values()):
            yield Text(say("Overall") if group is None else group, "heading")
        for game, standings in tables.items():
            if standings:
                yield Text(say(_GAMES[game]), "strong")
                yield from standings
            if standings and game == "old" and head_to_head:
                pairs = list(totals.pairs(group))
                yield Text(say("Who beat whom"), "strong")
                yield _cross_table([each.player for each in standings], pairs)
                yield from pairs
        if tables["club"] or any(totals.payments(group)):
            yield from debt_parts(totals, group)
    if left_out := totals.left_out:
        yield Text(say("Left out"), "heading" if totals.groups else "strong")
        yield Working([f"{_place(each)}: {_what(each, errors_shown)}" for each in left_out])
        yield from left_out


def debt_parts(totals: Totals, group: Group = None) -> Sequence[_Part]:
    if payments := list(totals.payments(group)):
        return [Text(say("Who pays whom"), "strong"), *payments]
    return [Text(say("Nobody owes anything."))]


def _cross_table(players: Sequence[Player], pairs: Sequence[Pair]) -> Rows:
    """A row's wins and losses against each column; or, where that would not fit, a row a pair."""
    cells = {(a, b): f"{x.wins[a]}–{x.wins[b]}" for x in pairs for a, b in permutations(x.wins)}
    width = max(map(len, cells.values()))
    columns = [
        Column(x.name, max(min(display_width(x.name), 8), width), numeric=True, named=True)
        for x in players
    ]
    if sum(column.width + 2 for column in columns) > _CROSS_TABLE:
        listed = [[a.name, cells[a, b], b.name] for a, b in (pair.wins for pair in pairs)]
        return Rows((_PLAYER, _FIGURES["wins"], Column("Opponent", 24)), listed)
    rows = [[a.name, *(cells.get((a, b), "") for b in players)] for a in players]
    return Rows((Column("Player", 12), *columns), rows)


def _place(each: LeftOut) -> str:
    source, line = source_name(each.origin.source), _line(each)
    return f"{source}:{line}" if line else source


def _line(each: LeftOut) -> int | None:
    if each.failure:
        return each.failure.place and each.failure.place.line
    return each.origin.line


def _what(each: LeftOut, errors_shown: bool = False) -> str:
    if each.failure is None:
        told = say(_WHY[each.why])
    elif errors_shown:
        told = say("an error, shown above")
    else:
        told = failure_message(each.failure)
    if each.number > 1:
        return say("{message}, and {number:,} more like it", message=told, number=each.number - 1)
    return told


def _rows(standing: Standing) -> list[Rows]:
    columns = (_PLAYER, *map(_FIGURES.__getitem__, standing.figures))
    return [Rows(columns, [[named(standing.player), *map(str, standing.figures.values())]])]


def _posted(standing: Standing) -> Rows:
    """With its rank, and for old écarté the share of games won and the points conceded."""
    ((columns, (row,), _),), rank = _rows(standing), f"{standing.rank}{'=' * standing.tied}"
    if standing.game == "club":
        return Rows((_RANK, *columns), [[rank, *row]])
    share = standing.win_share
    more = ["" if share is None else percent(share), str(standing.conceded)]
    return Rows((_RANK, *columns, *_MORE), [[rank, *row, *more]])


def _player(standing: Standing) -> Json:
    figures = {str(name): number for name, number in standing.figures.items()}
    return {"type": "player", "name": standing.player.name, **figures}


def _headline(player: Json) -> str:
    return f"{player[RANKED_BY['club' if 'chips' in player else 'old'][0]]} {player['name']}"


def _blocks(part: _Part) -> Sequence[Block]:
    match part:
        case Standing():
            return [_posted(part)]
        case Payment():
            return [Rows(_PAYMENTS, [[named(part.payer), named(part.payee), str(part.chips)]])]
        case LeftOut() | Pair():
            return []
    return [part]


def _json(part: _Part) -> Json | None:
    match part:
        case Standing(game, group, rank):
            made = {"type": "player", "game": game, "group": group, "rank": rank, **_player(part)}
            if game == "old":
                made |= {"win_share": round(part.win_share or 0.0, 4), "conceded": part.conceded}
            return made
        case Pair(group, wins):
            return {"type": "pair", "game": "old", "group": group, "wins": by_name(wins)}
        case Payment(group, payer, payee, chips):
            return {
                "type": "payment",
                "group": group,
                "from": payer.name,
                "to": payee.name,
                "chips": chips,
            }
        case LeftOut(origin, why, _, number):
            place = {"source": origin.source, "line": _line(part), "tags": origin.tags}
            return {
                "type": "left_out",
                **place,
                "why": why,
                "count": number,
                "message": _what(part),
            }
    return None


def _brief(part: Json) -> str | None:
    """The whole alone."""
    if part["type"] == "left_out" or part["group"] is not None:
        return None
    if part["type"] == "payment":
        return "{from} pays {to} {chips}".format_map(part)
    if part["type"] == "pair":
        return "pair {wins} {losses} {name}, {opponent}".format_map(*_csv(part))
    return f"{part['game']} {_headline(part)}"


def _csv(part: Json) -> list[Json]:
    if part["type"] != "pair":
        return [part]
    (name, wins), (opponent, losses) = part["wins"].items()
    return [part | {"name": name, "wins": wins, "opponent": opponent, "losses": losses}]


REPORT_VIEW = View(_blocks, _json, _brief, _csv, _REPORT_COLUMNS)
