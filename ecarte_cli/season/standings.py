"""Add up the figures of each player, and rank the players by them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias

from ..model.house_rules import GameName
from ..model.players import Player
from ..old.game import Scoreline

Figure: TypeAlias = Literal["chips", "games", "wins", "deals", "points", "conceded", "finished"]
Group: TypeAlias = str | None  # None for the whole

RANKED_BY: Mapping[GameName, tuple[Figure, ...]] = {"old": ("wins", "points"), "club": ("chips",)}


class Standing(NamedTuple):
    """One player's row in the standings of club écarté or old écarté: rank and totals."""

    game: GameName
    group: Group
    rank: int
    tied: bool
    player: Player
    figures: Counter[Figure]  # "conceded" counts points, and "finished" counts games
    has_chips: bool  # as club écarté always has, and old écarté if any game had a stake

    @property
    def win_share(self) -> float | None:
        """The share of finished games that were won, or None if none was finished."""
        finished = self.figures["finished"]
        return self.figures["wins"] / finished if finished else None


class Pair(NamedTuple):
    """The record of two players against each other: how many games each won."""

    group: Group
    wins: Mapping[Player, int]  # of two players, over each other


class Tables:
    """An accumulator of each player's club and old-écarté totals, and of head-to-head wins."""

    def __init__(self) -> None:
        self._figures: dict[tuple[GameName, Player], Counter[Figure]] = defaultdict(Counter)
        self._beaten: Counter[tuple[Player, Player]] = Counter()

    def add_chips(self, player: Player, chips: int) -> None:
        """Add chips that a player won at club écarté to his total. A loss is negative."""
        self._figures["club", player]["chips"] += chips

    def add_game(self, game: Scoreline) -> None:
        """Add one old-écarté game's result, points and stake to both players' totals."""
        gained = {player: score - game.start[player] for player, score in game.score.items()}
        for player, other in permutations(gained):
            won = int(player == game.winner)
            self._beaten[player, other] += won
            figures = self._figures["old", player]
            figures["games"] += 1
            figures["finished"] += game.winner is not None
            figures["wins"] += won
            figures["deals"] += game.deals
            figures["points"] += gained[player]
            figures["conceded"] += gained[other]
        for player, chips in game.chips.items():
            self._figures["old", player]["chips"] += chips

    def add_tables(self, other: "Tables") -> None:
        """Add all the totals and head-to-head wins of another `Tables` to this one."""
        for key, figures in other._figures.items():
            self._figures[key].update(figures)
        self._beaten.update(other._beaten)

    def standings(self, game: GameName, group: Group, *, has_chips: bool) -> list[Standing]:
        """Rank the players of club écarté or old écarté, best first. Ties share a rank."""
        table = {player: each for (played, player), each in self._figures.items() if played == game}
        merits = {  # negated, so that the best sorts first
            player: tuple(-figures[name] for name in RANKED_BY[game])
            for player, figures in table.items()
        }
        players_with = Counter(merits.values())
        ranks: dict[tuple[int, ...], int] = {}
        standings = []
        for place, player in enumerate(sorted(table, key=lambda each: (merits[each], each)), 1):
            rank = ranks.setdefault(merits[player], place)
            is_tied = players_with[merits[player]] > 1
            standings.append(Standing(game, group, rank, is_tied, player, table[player], has_chips))
        return standings

    def pairs(self, group: Group) -> Iterator[Pair]:
        """Yield the head-to-head wins of each pair who played old écarté, in order of rank."""
        beaten, standings = self._beaten, self.standings("old", group, has_chips=False)
        ranks = {standing.player: place for place, standing in enumerate(standings)}
        met = [(higher, lower) for higher, lower in beaten if ranks[higher] < ranks[lower]]
        for higher, lower in sorted(met, key=lambda pair: (ranks[pair[0]], ranks[pair[1]])):
            yield Pair(group, {higher: beaten[higher, lower], lower: beaten[lower, higher]})
