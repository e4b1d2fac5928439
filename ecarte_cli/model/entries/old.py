"""These are the entries of an old-écarté log, and the statements within a deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from ..players import Player, Seat
from .common import Entry, Trump, WrittenCards

Who: TypeAlias = Seat | Player
Move: TypeAlias = Literal["joins", "leaves", "forfeits"]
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
    """A statement of the cards that a player was dealt."""

    at: int
    who: Who
    written: WrittenCards


@dataclass(slots=True)
class Act:
    """A statement that a player did something told by one verb, such as "deals" or "refuses"."""

    at: int
    who: Who
    verb: Verb
    verb_at: int


@dataclass(slots=True)
class Swap:
    """A statement that a player discarded some cards and drew others from the pack."""

    at: int
    who: Who
    size: int
    discards: WrittenCards
    draws: WrittenCards
    leeway: int = 0  # how many more than `size` it may have been
    verb: Literal["discards"] = "discards"


@dataclass(slots=True)
class King:
    """A statement that a player announced the king of trumps: in time, late or falsely."""

    at: int
    who: Who
    how: Timing
    verb_at: int


@dataclass(slots=True)
class Tally:
    """A statement of the tricks that a player takes, or of the points that he claims."""

    at: int
    who: Who
    verb: Counted
    number: int
    verb_at: int


@dataclass(slots=True)
class Play:
    """A statement of the cards played, in order."""

    at: int
    written: WrittenCards
    calls: Sequence[int]  # for each `king` among the cards, how many had been played by then
    who: Who | None = None  # played them all, if the record says


class Sits(NamedTuple):
    """A statement that a player is the dealer, or the elder, who plays against the dealer."""

    at: int
    who: Who
    seat: Seat


class KingTurned(NamedTuple):
    """A statement that the card turned up for trumps was a king, with no suit given."""

    at: int


DealStatement: TypeAlias = Trump | DealtHand | Act | Swap | King | Tally | Play | Sits | KingTurned


@dataclass(slots=True)
class DealRecord(Entry):
    """One deal of old écarté as it was written, as a list of statements."""

    statements: Sequence[DealStatement]


@dataclass(slots=True)
class MoveLine(Entry):
    """A line that says that a player joins the queue, leaves, or gives up the game."""

    player: Player
    move: Move


class Entrant(NamedTuple):
    """A player named on the line that opens a game, with any score written beside the name."""

    at: int
    player: Player
    score: int | None


@dataclass(slots=True)
class GameLine(Entry):
    """A line that opens a game of old écarté, or gives its result."""

    entrants: Sequence[Entrant]  # none for the next game at the same table
    target: int | None = None
    if_won: bool = False  # opens a game only if the last is won
    is_new_day: bool = False  # of a sheet
    winner: Player | None = None  # where a sheet names one, whatever the scores
    stake: int | None = None  # where a sheet gives one, in place of the house rule

    @property
    def is_result(self) -> bool:
        """Whether the line gives a winner or a score, and not only the players."""
        return self.winner is not None or any(entrant.score for entrant in self.entrants)
