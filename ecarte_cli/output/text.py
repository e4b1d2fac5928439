"""Small pieces of wording, and the guard that keeps users' text from acting on a terminal."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ..cards import Card

SYMBOLS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣", "": ""}

# Controls, line separators, marks that reorder a line, and halves of a character.
_UNSAFE = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    """`text` with each unsafe character as \\uXXXX, which inside a JSON string means the same."""
    return text if text.isprintable() else re.sub(_UNSAFE, lambda m: f"\\u{ord(m[0]):04x}", text)


def pretty(card: Card) -> str:
    return card.rank + SYMBOLS[card.suit]


def hand(cards: Iterable[Card]) -> str:
    return " ".join(map(pretty, cards))


def listed(things: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, things)
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if abs(number) == 1 else 's'}"


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def who(seat: str, seats: Mapping[Any, object]) -> str:
    return str(seats[seat]) if seats else f"the {seat}"


def sentence(text: str) -> str:
    """A capital and a full stop; but a name keeps the case that its owner gave it."""
    return f"T{text[1:]}." if text.startswith("the ") else f"{text}."
