"""The entries and statements that both games have. Each `at` is a position, as in `origin`."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..cards import Card
from ..findings import Unreadable
from ..house_rules import GameName, RuleChoice
from ..origin import Origin

# What a passage of a log sets out to be. Stray text is neither a record nor a header,
# but may have been meant as one; a remark cannot have been.
Purpose: TypeAlias = Literal[
    "round", "deal", "game", "bank", "shuffle", "rules", "payment", "tags", "stray", "remark"
]


@dataclass(slots=True)
class Entry:
    origin: Origin


@dataclass(slots=True)
class RulesLine(Entry):
    choice: RuleChoice


@dataclass(slots=True)
class Unread(Entry):
    purpose: Purpose
    fault: Unreadable
    game: GameName  # that it was read as


@dataclass(slots=True)
class WrittenCards:
    """Cards as they were written, and the position of each."""

    cards: list[Card]
    places: list[int]


@dataclass(slots=True)
class Trump:
    at: int
    suit: str
    turn_up: Card | None  # None where only the suit is known
    place: int  # of the card or the suit
