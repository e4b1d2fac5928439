"""These entries and statements belong to both games.

Each `at` is a position in the entry's text, as `origin` describes it.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..cards import Card
from ..findings import Fault
from ..house_rules import GameName, RuleChoice
from ..origin import Origin

# What a passage of a log sets out to be. Stray text is neither a record nor a header,
# but may have been meant as one; a remark cannot have been.
Purpose: TypeAlias = Literal[
    "round", "deal", "game", "bank", "shuffle", "rules", "payment", "move", "tags", "stray",
    "remark",
]  # fmt: skip


@dataclass(slots=True)
class Entry:
    """The base of everything that a reader yields: one record or header line of a log."""

    origin: Origin


@dataclass(slots=True)
class RulesLine(Entry):
    """A line that changes the house rules for the records after it."""

    choice: RuleChoice


@dataclass(slots=True)
class Unread(Entry):
    """A passage of a log that was refused, with the error and what it seemed to be."""

    purpose: Purpose
    fault: Fault
    game: GameName  # that it was read as


@dataclass(slots=True)
class WrittenCards:
    """A list of cards as they were written, with the position of each in the text."""

    cards: list[Card]
    places: list[int]


@dataclass(slots=True)
class Trump:
    """A statement of the trump suit, and of the card turned up to fix it if that is known."""

    at: int
    suit: str
    turn_up: Card | None  # None where only the suit is known
    place: int  # of the card or the suit
