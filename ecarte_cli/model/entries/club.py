"""These are the entries of a club-écarté log, and the statements within a round."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from ..players import Player, Side
from .common import Entry, Trump, WrittenCards

Verdict: TypeAlias = Side | Literal["an-carte"]

HAND_SIZE = 4


class ShownHand(NamedTuple):
    """A statement of the cards shown by the banker, or by a punter who plays against him."""

    at: int
    side: Side
    written: WrittenCards
    player: Player | None = None


class Stake(NamedTuple):
    """The chips that one player bets on a hand."""

    at: int
    player: Player | None  # None for a bare number
    chips: int


class Stakes(NamedTuple):
    """A statement of all the bets on one punter's hand."""

    at: int
    stakes: Sequence[Stake]


class Claim(NamedTuple):
    """A statement of who is said to have won, which the judge checks."""

    at: int
    verdict: Verdict


RoundStatement: TypeAlias = Trump | ShownHand | Stakes | Claim


@dataclass(slots=True)
class RoundRecord(Entry):
    """One round of club écarté as it was written: the hands, stakes and claims."""

    statements: Sequence[RoundStatement]


@dataclass(slots=True)
class BankLine(Entry):
    """A line that opens a bank: who holds it, its limit in chips, and the agreed first stake."""

    banker: Player
    limit: int | None  # None for a responsible bank
    ante: int | None
    if_broken: bool = False  # opens a bank only if the last is broken


@dataclass(slots=True)
class PaidLine(Entry):
    """A line that records chips handed over or, as a debt, chips that are still to be."""

    payer: Player
    payee: Player
    chips: int
    is_debt: bool = False
    places: tuple[int, int] = (0, 0)  # of the two names
    awaits_names: bool = False  # one is not known yet, and a later file may bring it


class ShuffleLine(Entry):
    """A line that says that the cards were shuffled."""


class BankEnd(Entry):
    """An entry that closes the open bank, so that the rounds after it have none."""
