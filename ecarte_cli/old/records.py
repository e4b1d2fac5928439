"""What an old-écarté log states. Each `at` is a mark to hand back with `Impossible`."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple, TypeAlias

from ..cards import Card, Trump
from ..players import Player

Seat: TypeAlias = Literal["elder", "dealer"]
Who: TypeAlias = Seat | Player

ELDER: Final = "elder"
DEALER: Final = "dealer"
SEATS: tuple[Seat, Seat] = (ELDER, DEALER)
OTHER: Mapping[Seat, Seat] = {ELDER: DEALER, DEALER: ELDER}


class Hand(NamedTuple):
    at: int
    who: Who
    cards: tuple[Card, ...]


class Act(NamedTuple):
    at: int
    who: Who
    verb: str  # deals, stands, proposes, accepts, refuses, concedes, revokes or peeks


class Swap(NamedTuple):
    """One player's turn at the talon. Either list of cards is empty where it was not recorded."""

    at: int
    who: Who
    size: int
    discards: tuple[Card, ...]
    draws: tuple[Card, ...]
    verb: str = "discards"


class King(NamedTuple):
    at: int
    who: Who
    how: str  # timely, late or false


class Tally(NamedTuple):
    at: int
    who: Who
    verb: str  # takes or claims
    number: int


class Play(NamedTuple):
    at: int
    cards: tuple[Card, ...]
    calls: tuple[int, ...]  # for each `king` among the cards, how many had been played by then


Statement: TypeAlias = Trump | Hand | Act | Swap | King | Tally | Play


class Entrant(NamedTuple):
    """One name on a `game` line."""

    at: int
    player: Player
    score: int | None
