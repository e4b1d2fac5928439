"""What a club log states. Each `at` is a mark to hand back with `Impossible`."""

from typing import Literal, NamedTuple, TypeAlias

from ..cards import Card, Trump
from ..players import Player

Side: TypeAlias = Literal["banker", "punter"]
Verdict: TypeAlias = Literal["banker", "punter", "an-carte"]


class Hand(NamedTuple):
    at: int
    side: Side
    cards: tuple[Card, ...]


class Stake(NamedTuple):
    at: int
    player: Player | None  # None for a bare number
    chips: int


class Stakes(NamedTuple):
    at: int
    stakes: tuple[Stake, ...]


class Claim(NamedTuple):
    at: int
    verdict: Verdict


Statement: TypeAlias = Trump | Hand | Stakes | Claim


class BankLine(NamedTuple):
    at: int
    banker: Player
    limit: int | None  # None for a responsible bank
    ante: int | None

    @property
    def kind(self) -> str:
        return "responsible" if self.limit is None else "limited"
