"""Small pieces of wording, and the guard that keeps users' text from acting on a terminal."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias, TypeVar
from unicodedata import category, east_asian_width

from ...model.cards import SUITS, Card
from ...model.players import Player, Seat
from .language import translate, translate_count

_Code = TypeVar("_Code")
Wordings: TypeAlias = Mapping[_Code, str]  # templates for `say`

SYMBOLS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣", "": ""}
_TERMS: Wordings[str] = {
    "elder": "elder",
    "dealer": "dealer",
    "banker": "banker",
    "punter": "punter",
    "an-carte": "an-carte",
    "stands": "stands",
    "proposes": "proposes",
    "accepts": "accepts",
    "refuses": "refuses",
    "discards": "discards",
    "club": "club",
    "old": "old",
}
_SIGNS: Wordings[str] = {"ranks": "A K Q J", "suits": "s h d c", "numbers": "1,234.5", "minus": "-"}

# Controls, line separators, marks that reorder a line, and halves of a character.
_UNSAFE = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    """`text` with each unsafe character as \\uXXXX, which inside a JSON string means the same."""
    return text if text.isprintable() else re.sub(_UNSAFE, lambda m: f"\\u{ord(m[0]):04x}", text)


def display_width(text: str) -> int:
    """How wide a terminal shows `text`."""
    shown = (character for character in text if category(character) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in shown)


def say(template: str, /, **facts: object) -> str:
    """A phrase or, if the template ends with a full stop, a sentence."""
    return _filled(translate(template), facts)


def say_count(one: str, many: str, /, n: int, **facts: object) -> str:
    return _filled(translate_count(one, many, n), {"n": n, **facts})


def sentence(template: str, /, **facts: object) -> str:
    """A phrase that has to stand by itself."""
    return _filled(f"{translate(template)}.", facts)


def _filled(template: str, facts: Mapping[str, object]) -> str:
    """A sentence gets a capital; but a name keeps the case that its owner gave it."""
    if ":" in template:  # a number may have a format, such as {n:,}
        facts = {name: _Figure(x) if isinstance(x, int | float) else x for name, x in facts.items()}
    text = template.format_map(facts)
    if not template.endswith(".") or isinstance(facts.get(template[1:].partition("}")[0]), Player):
        return text
    return text[0].upper() + text[1:]


class _Figure(NamedTuple):
    value: float

    def __format__(self, spec: str) -> str:
        return figure(self.value, spec)


def figure(value: float, spec: str) -> str:
    """A number, with the language's marks for thousands and decimals."""
    marks = translate(_SIGNS["numbers"])
    return format(value, spec).translate({ord(","): marks[1], ord("."): marks[5]})


def pretty(card: Card) -> str:
    return _rank(card) + SYMBOLS[card.suit]


def spelt(card: Card) -> str:
    """As a message has it."""
    suits = dict(zip(SUITS, translate(_SIGNS["suits"]).split(), strict=True))
    return _rank(card) + suits.get(card.suit, "")


def _rank(card: Card) -> str:
    index = _SIGNS["ranks"].find(card.rank)
    return card.rank if index < 0 else translate(_SIGNS["ranks"])[index]


def named(player: Player) -> str:
    """The stand-ins for players without names are words, and so are translated."""
    if number := re.fullmatch(r"tableau (\d)", player.name):
        return say("tableau {number}", number=number[1])
    return term("banker") if player.name == "banker" else player.name


def source_name(source: str) -> str:
    return say("args") if source == "args" else source


def hand(cards: Iterable[Card]) -> str:
    return " ".join(map(pretty, cards))


def all_of(things: Iterable[object]) -> str:
    *most, last = map(str, things)
    return say("{most} and {last}", most=", ".join(most), last=last) if most else last


def any_of(things: Iterable[object]) -> str:
    *most, last = map(str, things)
    return say("{most} or {last}", most=", ".join(most), last=last) if most else last


def scoreline(scores: Iterable[int]) -> str:
    first, second = (str(score).replace("-", say(_SIGNS["minus"])) for score in scores)
    return say("{first} to {second}", first=first, second=second)


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def term(word: str) -> str:
    """A seat, a side, a verdict, a verb of the exchange or a game."""
    return say(_TERMS[word])


def who(seat: Seat, seats: Mapping[Seat, Player]) -> Player | str:
    return seats.get(seat) or say("the {seat}", seat=term(seat))


def percent(part: float) -> str:
    """Rounding never turns a near certainty into a certainty."""
    return figure(min(max(100 * part, 0.1), 99.9) if 1e-9 < part < 1 - 1e-9 else 100 * part, ".1f")


def share(count: int, total: int) -> tuple[str, str]:
    return figure(count, ","), percent(count / total)
