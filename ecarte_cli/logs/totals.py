"""Each player's totals over many logs, and what had to be left out of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from ..players import Player

Warn: TypeAlias = Callable[[str], None]


class Standing(NamedTuple):
    player: Player
    figures: Mapping[str, int]


class Totals:
    def __init__(self, figures: Iterable[str], ranked_by: Iterable[str], warn: Warn) -> None:
        self._figures, self._ranked_by = tuple(figures), tuple(ranked_by)
        self._warn = warn
        self._players: dict[Player, Counter[str]] = defaultdict(Counter)
        self._left_out: dict[str, tuple[int, str]] = {}  # why: (how many, where the first is)

    def add(self, player: Player, **figures: int) -> None:
        self._players[player].update(figures)

    def leave_out_spoiled(self, what: str, source: str, line: int) -> None:
        self._warn(f"{source}:{line}: left out of the totals: this {what}, spoiled by a bad record")

    def leave_out_deal(self, why: str, source: str, line: int) -> None:
        count, first = self._left_out.get(why, (0, f"{source}:{line}"))
        self._left_out[why] = count + 1, first

    def standings(self) -> Iterator[Standing]:
        for why, (count, first) in self._left_out.items():
            others = f", and {count - 1:,} more like it" if count > 1 else ""
            self._warn(f"{first}: left out of the totals: this deal, which {why}{others}")

        if not self._players:
            self._warn("ecarte: the input gives no player any totals")

        def rank(player: Player) -> tuple[list[int], Player]:
            return [-self._players[player][figure] for figure in self._ranked_by], player

        for player in sorted(self._players, key=rank):
            yield Standing(player, {name: self._players[player][name] for name in self._figures})
