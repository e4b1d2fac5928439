"""Show the players' totals and the report of a season, in every format."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple, TypeAlias, assert_never

from ..model.house_rules import GameName
from ..model.players import Player
from ..season.left_out import LeftOut, Why
from ..season.periods import Period
from ..season.standings import RANKED_BY, Figure, Pair, Standing
from ..season.totals import Payment, Totals
from .view import Block, Column, Json, Rows, Text, View, Working, by_name
from .wording.messages import failure_message, public
from .wording.text import Wordings, display_width, named, percent, say, source_name

Part: TypeAlias = Text | Working | Rows | Standing | Pair | Payment | LeftOut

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


class _Statistic(NamedTuple):
    """A column of the standings, declared once for the table, CSV and JSON."""

    key: str  # in JSON and CSV
    column: Column
    games: tuple[GameName, ...]  # whose standings have it
    value: Callable[[Standing], float | None]  # for JSON and CSV
    cell: Callable[[Standing], str]  # for the table
    in_totals: bool = True  # shown by --totals, as well as by the report


def _count(figure: Figure, column: Column, *games: GameName, in_totals: bool = True) -> _Statistic:
    """Define a standings column that shows one of a player's totals, such as wins or points."""
    return _Statistic(
        figure,
        column,
        games,
        value=lambda standing: standing.figures[figure],
        cell=lambda standing: str(standing.figures[figure]),
        in_totals=in_totals,
    )


# On a narrow screen a name keeps to one line, and a figure is squeezed down to its heading.
_RANK, _PLAYER = Column("Rank", 5, least=0), Column("Player", 24, least=11)
_WINS = Column("Wins", 7, numeric=True, least=0)
_CHIPS = Column("Chips", 7, numeric=True, least=0)
_STATISTICS = (
    _count("games", Column("Games", 7, numeric=True, least=0, lesser=5), "old"),
    _count("wins", _WINS, "old"),
    _count("deals", Column("Deals", 7, numeric=True, least=0, lesser=2), "old"),
    _count("points", Column("Points", 7, numeric=True, least=0, lesser=4), "old"),
    _Statistic(
        "chips",
        _CHIPS,
        ("old", "club"),
        value=lambda standing: standing.figures["chips"] if standing.has_chips else None,
        cell=lambda standing: str(standing.figures["chips"]),
    ),
    _Statistic(
        "win_share",
        Column("Won %", 5, numeric=True, lesser=3),
        ("old",),
        value=lambda standing: round(standing.win_share or 0.0, 4),
        cell=lambda standing: "" if standing.win_share is None else percent(standing.win_share),
        in_totals=False,
    ),
    _count(
        "conceded", Column("Against", 7, numeric=True, least=0, lesser=1), "old", in_totals=False
    ),
)
_CROSS_TABLE = 66  # characters, beside the names
_PAYMENTS = (Column("Who pays", 24), Column("Who is paid", 24), _CHIPS)
# These CSV columns keep their places. A statistic that is not among them follows them.
# fmt: off
_FIXED_COLUMNS = (
    "type", "game", "group", "rank", "name", "games", "wins", "deals", "points", "chips", "from",
    "to", "source", "line", "why", "count", "message", "win_share", "conceded", "opponent",
    "losses", "code",
)
# fmt: on
_REPORT_COLUMNS = tuple(dict.fromkeys([*_FIXED_COLUMNS, *(each.key for each in _STATISTICS)]))


def left_out_warning(each: LeftOut) -> str:
    """Word the warning that a record is not counted in the totals."""
    return f"{_place(each)}: {say('left out of the totals: {what}', what=_what(each))}"


def totals_view(games: Sequence[GameName]) -> View[Standing]:
    """Make the view that writes each player's totals for --totals."""
    keys = dict.fromkeys(each.key for game in games for each in _statistics(game) if each.in_totals)
    return View(_totals_rows, _totals_json, _headline, lambda row: [row], ("type", "name", *keys))


def report_parts(
    totals: Totals, *, head_to_head: bool = False, errors_shown: bool = False
) -> Iterator[Part]:
    """Yield the parts of the report: standings, debts, and the records left out.

    With `errors_shown`, its text gives only the place of each error.
    """
    groups = totals.groups
    if totals.period.is_limited:
        yield _period(totals.period)
    for group in (*groups, None):
        tables = {game: totals.standings(game, group) for game in _GAMES}
        has_money = any(each.has_chips for table in tables.values() for each in table)
        has_debts = group is None and (has_money or bool(totals.payments()))
        if groups and (any(tables.values()) or has_debts):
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
        if has_debts:
            yield from debt_parts(totals)
    yield from left_out_parts(totals, errors_shown=errors_shown)


def left_out_parts(totals: Totals, *, errors_shown: bool) -> Iterator[Part]:
    """Yield the part of the report that lists what was not counted."""
    if left_out := totals.left_out:
        yield Text(say("Left out"), "heading" if totals.groups else "strong")
        yield Working([f"{_place(each)}: {_what(each, errors_shown)}" for each in left_out])
        yield from left_out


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


def _cross_table(players: Sequence[Player], pairs: Sequence[Pair]) -> Rows:
    """Make the table of each player's wins and losses against each other player.

    Where a column for each player would not fit, it has a row for each pair.
    """
    cells = {
        (player, other): f"{pair.wins[player]}–{pair.wins[other]}"
        for pair in pairs
        for player, other in permutations(pair.wins)
    }
    width = max(map(len, cells.values()))
    columns = [
        Column(
            player.name, max(min(display_width(player.name), 8), width), numeric=True, named=True
        )
        for player in players
    ]
    if sum(column.width + 2 for column in columns) > _CROSS_TABLE:
        met = (pair.wins for pair in pairs)
        listed = [[player.name, cells[player, other], other.name] for player, other in met]
        return Rows((_PLAYER, _WINS, Column("Opponent", 24)), listed)
    rows = [
        [player.name, *(cells.get((player, other), "") for other in players)] for player in players
    ]
    return Rows((Column("Player", 12), *columns), rows)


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


def _statistics(game: GameName) -> list[_Statistic]:
    """List the standings columns for club or old écarté."""
    return [each for each in _STATISTICS if game in each.games]


def _in_table(standing: Standing) -> list[_Statistic]:
    """List the columns of a player's row in a table, which omits chips if nothing was staked."""
    return [each for each in _statistics(standing.game) if each.value(standing) is not None]


def _totals_rows(standing: Standing) -> list[Rows]:
    """Make a player's row in the table of --totals."""
    statistics = [each for each in _in_table(standing) if each.in_totals]
    row = [named(standing.player), *(each.cell(standing) for each in statistics)]
    return [Rows((_PLAYER, *(each.column for each in statistics)), [row])]


def _report_row(standing: Standing) -> Rows:
    """Make a player's row in the standings of the report. A shared rank is marked with "="."""
    statistics = _in_table(standing)
    rank = f"{standing.rank}=" if standing.tied else str(standing.rank)
    row = [rank, named(standing.player), *(each.cell(standing) for each in statistics)]
    return Rows((_RANK, _PLAYER, *(each.column for each in statistics)), [row])


def _totals_json(standing: Standing) -> Json:
    values = {
        each.key: each.value(standing) for each in _statistics(standing.game) if each.in_totals
    }
    return {"type": "player", "name": standing.player.name, **values}


def _headline(player: Json) -> str:
    """Return a player's wins (old écarté) or chips (club) and his name, for the brief format."""
    game: GameName = "old" if "wins" in player else "club"
    return f"{player[RANKED_BY[game][0]]} {player['name']}"


def _blocks(part: Part) -> Sequence[Block]:
    match part:
        case Standing():
            return [_report_row(part)]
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
        case Standing(game, group, rank):
            values = {each.key: each.value(part) for each in _statistics(game)}
            place: Json = {"game": game, "group": group, "rank": rank}
            return {"type": "player", **place, "name": part.player.name, **values}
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
    return f"{part['game']} {_headline(part)}"


def _csv(part: Json) -> list[Json]:
    """Flatten a part of the report into CSV rows."""
    if part["type"] != "pair":
        return [part]
    (name, wins), (opponent, losses) = part["wins"].items()
    return [part | {"name": name, "wins": wins, "opponent": opponent, "losses": losses}]


REPORT_VIEW = View(_blocks, _json, _brief, _csv, _REPORT_COLUMNS)
