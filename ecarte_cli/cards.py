"""Cards, as both games know them. Each game has its own order of ranks."""

from dataclasses import dataclass
from functools import cache

SUITS = ("s", "h", "d", "c")


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """Get one with `Card.of`. There is one object per card, which makes sets of them fast."""

    rank: str  # A K Q J 10 9 ... 2
    suit: str  # one of SUITS, or empty for a club trump whose suit nobody wrote down

    @staticmethod
    @cache
    def of(rank: str, suit: str, /) -> "Card":
        return Card(rank, suit)

    def __str__(self) -> str:
        return self.rank + self.suit


@dataclass(slots=True)
class Trump:
    """A record's word on trumps. `at` is a mark to hand back with `Impossible`."""

    at: int
    suit: str
    turn_up: Card | None  # None where only the suit is known
