"""Each player's totals over many logs, and what had to be left out of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from .club.judge import BankReport, RoundReport
from .house_rules import GameName
from .old.judge import DealReport
from .old.table import GameReport
from .origin import Origin
from .players import Player

Figure: TypeAlias = Literal["chips", "games", "wins", "deals", "points"]
Why: TypeAlias = Literal["spoiled-bank", "spoiled-game", "no-game", "after-game"]

FIGURES: Mapping[GameName, tuple[Figure, ...]] = {
    "old": ("games", "wins", "deals", "points"),
    "club": ("chips",),
}
RANKED_BY: Mapping[GameName, tuple[Figure, ...]] = {"old": ("wins", "points"), "club": ("chips",)}


class Credit(NamedTuple):
    player: Player
    figures: Mapping[Figure, int]


class LeftOut(NamedTuple):
    origin: Origin  # of the first
    why: Why
    number: int = 1


def add_up(results: Iterable[object], game: GameName) -> Iterator[Credit | LeftOut]:
    """What is left out, and then each player's totals, best first."""
    totals: dict[Player, Counter[Figure]] = defaultdict(Counter)
    deals: dict[Why, LeftOut] = {}  # which may be very many, and so are only counted
    for result in results:
        for each in _credits(result):
            if isinstance(each, Credit):
                totals[each.player].update(each.figures)
            elif isinstance(result, DealReport):
                first = deals.get(each.why)
                deals[each.why] = first._replace(number=first.number + 1) if first else each
            else:
                yield each
    yield from deals.values()
    for player in sorted(totals, key=lambda p: ([-totals[p][x] for x in RANKED_BY[game]], p)):
        yield Credit(player, {figure: totals[player][figure] for figure in FIGURES[game]})


def _credits(result: object) -> Iterator[Credit | LeftOut]:
    match result:
        case BankReport(net=None):
            yield LeftOut(result.origin, "spoiled-bank")
        case BankReport(net=net) if net:
            yield from (Credit(player, {"chips": chips}) for player, chips in net.items())
        case RoundReport(banker=None):
            for outcome in result.outcomes:
                for player, chips in outcome.shares.items():
                    yield Credit(player, {"chips": chips})
                    yield Credit(result.round.player, {"chips": -chips})
        case GameReport(game=game) if game.status == "spoiled":
            yield LeftOut(result.origin, "spoiled-game")
        case GameReport(game=game) if game.deals:
            for player, score in game.score.items():
                won, points = int(player == game.winner), score - game.start[player]
                yield Credit(
                    player, {"games": 1, "wins": won, "deals": game.deals, "points": points}
                )
        case DealReport(game=None):
            yield LeftOut(result.origin, "no-game")
        case DealReport(running=None, game=game) if game and game.status != "spoiled":
            yield LeftOut(result.origin, "after-game")
