"""What an old-écarté log states. Each `at` is a mark to hand back with `Impossible`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from ..cards import Card, Trump
from ..players import Player

Seat: TypeAlias = Literal["elder", "dealer"]
Who: TypeAlias = Seat | Player

ELDER: Final = "elder"
DEALER: Final = "dealer"
SEATS: tuple[Seat, Seat] = (ELDER, DEALER)
OTHER: Mapping[Seat, Seat] = {ELDER: DEALER, DEALER: ELDER}


@dataclass(slots=True)
class Hand:
    at: int
    who: Who
    cards: Sequence[Card]


@dataclass(slots=True)
class Act:
    at: int
    who: Who
    verb: str  # deals, stands, proposes, accepts, refuses, concedes, revokes or peeks


@dataclass(slots=True)
class Swap:
    """One player's turn at the talon. Either list of cards is empty where it was not recorded."""

    at: int
    who: Who
    size: int
    discards: Sequence[Card]
    draws: Sequence[Card]
    verb: str = "discards"


@dataclass(slots=True)
class King:
    at: int
    who: Who
    how: str  # timely, late or false


@dataclass(slots=True)
class Tally:
    at: int
    who: Who
    verb: str  # takes or claims
    number: int


@dataclass(slots=True)
class Play:
    at: int
    cards: Sequence[Card]
    calls: Sequence[int]  # for each `king` among the cards, how many had been played by then


Statement: TypeAlias = Trump | Hand | Act | Swap | King | Tally | Play


class Entrant(NamedTuple):
    """One name on a `game` line."""

    at: int
    player: Player
    score: int | None
