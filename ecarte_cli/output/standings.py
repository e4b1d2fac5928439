"""Show each player's figures: as a row of the standings or of --totals, and who beat whom."""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import NamedTuple

from ..model.house_rules import GameName
from ..model.players import Player
from ..season.standings import RANKED_BY, Figure, Pair, Standing
from .view import Column, Json, Rows, View
from .wording.text import display_width, named, percent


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
_RANK, PLAYER = Column("Rank", 5, least=0), Column("Player", 24, least=11)
_WINS = Column("Wins", 7, numeric=True, least=0)
CHIPS = Column("Chips", 7, numeric=True, least=0)
STATISTICS = (
    _count("games", Column("Games", 7, numeric=True, least=0, lesser=5), "old"),
    _count("wins", _WINS, "old"),
    _count("deals", Column("Deals", 7, numeric=True, least=0, lesser=2), "old"),
    _count("points", Column("Points", 7, numeric=True, least=0, lesser=4), "old"),
    _Statistic(
        "chips",
        CHIPS,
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


def totals_view(games: Sequence[GameName]) -> View[Standing]:
    """Make the view that writes each player's totals for --totals."""
    keys = dict.fromkeys(each.key for game in games for each in _statistics(game) if each.in_totals)
    return View(_totals_rows, _totals_json, headline, lambda row: [row], ("type", "name", *keys))


def cross_table(players: Sequence[Player], pairs: Sequence[Pair]) -> Rows:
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
        return Rows((PLAYER, _WINS, Column("Opponent", 24)), listed)
    rows = [
        [player.name, *(cells.get((player, other), "") for other in players)] for player in players
    ]
    return Rows((Column("Player", 12), *columns), rows)


def _statistics(game: GameName) -> list[_Statistic]:
    """List the standings columns for club or old écarté."""
    return [each for each in STATISTICS if game in each.games]


def _in_table(standing: Standing) -> list[_Statistic]:
    """List the columns of a player's row in a table, which omits chips if nothing was staked."""
    return [each for each in _statistics(standing.game) if each.value(standing) is not None]


def _totals_rows(standing: Standing) -> list[Rows]:
    """Make a player's row in the table of --totals."""
    statistics = [each for each in _in_table(standing) if each.in_totals]
    row = [named(standing.player), *(each.cell(standing) for each in statistics)]
    return [Rows((PLAYER, *(each.column for each in statistics)), [row])]


def report_row(standing: Standing) -> Rows:
    """Make a player's row in the standings of the report. A shared rank is marked with "="."""
    statistics = _in_table(standing)
    rank = f"{standing.rank}=" if standing.tied else str(standing.rank)
    row = [rank, named(standing.player), *(each.cell(standing) for each in statistics)]
    return Rows((_RANK, PLAYER, *(each.column for each in statistics)), [row])


def _totals_json(standing: Standing) -> Json:
    values = {
        each.key: each.value(standing) for each in _statistics(standing.game) if each.in_totals
    }
    return {"type": "player", "name": standing.player.name, **values}


def headline(player: Json) -> str:
    """Return a player's wins (old écarté) or chips (club) and his name, for the brief format."""
    game: GameName = "old" if "wins" in player else "club"
    return f"{player[RANKED_BY[game][0]]} {player['name']}"


def figures(standing: Standing) -> Json:
    """Return all of a player's figures, for JSON."""
    return {each.key: each.value(standing) for each in _statistics(standing.game)}
