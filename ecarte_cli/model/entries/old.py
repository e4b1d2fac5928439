"""What an old-écarté log states."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from ..players import Player, Seat
from .common import Entry, Trump, WrittenCards

Who: TypeAlias = Seat | Player
Verb: TypeAlias = Literal[
    "deals", "stands", "proposes", "accepts", "refuses", "concedes", "revokes", "peeks", "declines"
]
Counted: TypeAlias = Literal["takes", "claims"]
Timing: TypeAlias = Literal["timely", "late", "false"]

ELDER: Final = "elder"
DEALER: Final = "dealer"
SEATS: tuple[Seat, Seat] = (ELDER, DEALER)
OTHER: Mapping[Seat, Seat] = {ELDER: DEALER, DEALER: ELDER}
UNRECORDED = WrittenCards([], [])


@dataclass(slots=True)
class DealtHand:
    at: int
    who: Who
    written: WrittenCards


@dataclass(slots=True)
class Act:
    at: int
    who: Who
    verb: Verb
    verb_at: int


@dataclass(slots=True)
class Swap:
    """One player's turn at the talon."""

    at: int
    who: Who
    size: int
    discards: WrittenCards
    draws: WrittenCards
    leeway: int = 0  # how many more than `size` it may have been
    verb: Literal["discards"] = "discards"


@dataclass(slots=True)
class King:
    at: int
    who: Who
    how: Timing
    verb_at: int


@dataclass(slots=True)
class Tally:
    at: int
    who: Who
    verb: Counted
    number: int
    verb_at: int


@dataclass(slots=True)
class Play:
    at: int
    written: WrittenCards
    calls: Sequence[int]  # for each `king` among the cards, how many had been played by then
    who: Who | None = None  # played them all, if the record says


class Sits(NamedTuple):
    at: int
    who: Who
    seat: Seat


class KingTurned(NamedTuple):
    """With no suit."""

    at: int


DealStatement: TypeAlias = Trump | DealtHand | Act | Swap | King | Tally | Play | Sits | KingTurned


@dataclass(slots=True)
class DealRecord(Entry):
    statements: Sequence[DealStatement]


class Entrant(NamedTuple):
    at: int
    player: Player
    score: int | None


@dataclass(slots=True)
class GameLine(Entry):
    entrants: Sequence[Entrant]  # none for the next game at the same table
    target: int | None = None
    if_won: bool = False  # opens a game only if the last is won
    is_new_day: bool = False  # of a sheet
    winner: Player | None = None  # where a sheet names one, whatever the scores

    @property
    def is_result(self) -> bool:
        """Or at least a score."""
        return self.winner is not None or any(entrant.score for entrant in self.entrants)
