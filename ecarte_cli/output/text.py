"""Small pieces of wording, and the guard that keeps users' text from acting on a terminal."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeAlias, TypeVar
from unicodedata import category, east_asian_width

from ..cards import Card
from ..players import Player, Seat

_Code = TypeVar("_Code")
Wordings: TypeAlias = Mapping[_Code, str]  # templates for `say`

SYMBOLS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣", "": ""}
_TERMS: Wordings[str] = {
    "elder": "elder",
    "dealer": "dealer",
    "banker": "banker",
    "punter": "punter",
    "an-carte": "an-carte",
}

# Controls, line separators, marks that reorder a line, and halves of a character.
_UNSAFE = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    """`text` with each unsafe character as \\uXXXX, which inside a JSON string means the same."""
    return text if text.isprintable() else re.sub(_UNSAFE, lambda m: f"\\u{ord(m[0]):04x}", text)


def cells(text: str) -> int:
    """How wide a terminal shows `text`."""
    shown = (character for character in text if category(character) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in shown)


def say(template: str, /, **facts: object) -> str:
    """A phrase or, if the template ends with a full stop, a sentence."""
    return _filled(template, facts)


def say_count(one: str, many: str, /, n: int, **facts: object) -> str:
    return _filled(one if abs(n) == 1 else many, {"n": n, **facts})


def sentence(template: str, /, **facts: object) -> str:
    """A phrase that has to stand by itself."""
    return _filled(f"{template}.", facts)


def _filled(template: str, facts: Mapping[str, object]) -> str:
    """A sentence gets a capital; but a name keeps the case that its owner gave it."""
    text = template.format_map(facts)
    if not template.endswith(".") or isinstance(facts.get(template[1:].partition("}")[0]), Player):
        return text
    return text[0].upper() + text[1:]


def pretty(card: Card) -> str:
    return card.rank + SYMBOLS[card.suit]


def hand(cards: Iterable[Card]) -> str:
    return " ".join(map(pretty, cards))


def all_of(things: Iterable[object]) -> str:
    *most, last = map(str, things)
    return say("{most} and {last}", most=", ".join(most), last=last) if most else last


def any_of(things: Iterable[object]) -> str:
    *most, last = map(str, things)
    return say("{most} or {last}", most=", ".join(most), last=last) if most else last


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def term(word: str) -> str:
    """A seat, a side or a verdict."""
    return say(_TERMS[word])


def who(seat: Seat, seats: Mapping[Seat, Player]) -> Player | str:
    return seats[seat] if seats else say("the {seat}", seat=term(seat))


def percent(part: float) -> str:
    """Rounding never turns a near certainty into a certainty."""
    return f"{min(max(100 * part, 0.1), 99.9) if 1e-9 < part < 1 - 1e-9 else 100 * part:.1f}"


def share(count: int, total: int) -> tuple[str, str]:
    return f"{count:,}", percent(count / total)
