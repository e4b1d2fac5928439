"""What a club log states."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from ..players import Player, Side
from .common import Entry, Trump, WrittenCards

Verdict: TypeAlias = Side | Literal["an-carte"]

HAND_SIZE = 4


class ShownHand(NamedTuple):
    at: int
    side: Side
    written: WrittenCards
    player: Player | None = None


class Stake(NamedTuple):
    at: int
    player: Player | None  # None for a bare number
    chips: int


class Stakes(NamedTuple):
    at: int
    stakes: Sequence[Stake]


class Claim(NamedTuple):
    at: int
    verdict: Verdict


RoundStatement: TypeAlias = Trump | ShownHand | Stakes | Claim


@dataclass(slots=True)
class RoundRecord(Entry):
    statements: Sequence[RoundStatement]


@dataclass(slots=True)
class BankLine(Entry):
    banker: Player
    limit: int | None  # None for a responsible bank
    ante: int | None
    if_broken: bool = False  # opens a bank only if the last is broken


@dataclass(slots=True)
class PaidLine(Entry):
    """Chips handed over, to settle what is owed."""

    payer: Player
    payee: Player
    chips: int


class ShuffleLine(Entry):
    pass


class BankEnd(Entry):
    """The rounds after this have no bank."""
