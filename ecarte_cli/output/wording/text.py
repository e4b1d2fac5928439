"""Word small things, such as cards, numbers and lists, and make users' text safe to print."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias, TypeVar
from unicodedata import category, east_asian_width

from ...model.cards import SUITS, Card
from ...model.players import Nameless, Player, Seat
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
_SUIT_NAMES: Wordings[str] = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
_SIGNS: Wordings[str] = {"ranks": "A K Q J", "suits": "s h d c", "numbers": "1,234.5", "minus": "-"}

# Controls, line separators, marks that reorder a line, and halves of a character.
_UNSAFE = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    """Replace each character that could act on a terminal with its \\uXXXX escape.

    Inside a JSON string, the escape means the same as the character.
    """
    return text if text.isprintable() else re.sub(_UNSAFE, lambda m: f"\\u{ord(m[0]):04x}", text)


def display_width(text: str) -> int:
    """Return how many columns of a terminal the text takes up."""
    if text.isascii():
        return len(text)
    shown = (character for character in text if category(character) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in shown)


def say(template: str, /, **facts: object) -> str:
    """Translate a template and fill in its facts.

    One that ends with a full stop is a sentence, and gets a capital.
    """
    return _filled(translate(template), facts)


def say_count(one: str, many: str, /, n: int, **facts: object) -> str:
    """Translate and fill in the singular or the plural template, as the number `n` requires."""
    return _filled(translate_count(one, many, n), {"n": n, **facts})


def sentence(template: str, /, **facts: object) -> str:
    """Translate and fill in a phrase, and make it a sentence with a capital and a full stop."""
    return _filled(f"{translate(template)}.", facts)


def _filled(template: str, facts: Mapping[str, object]) -> str:
    """Fill in a translated template, and give it a capital if it is a sentence.

    A name at its start keeps the case that its owner gave it.
    """
    if ":" in template:  # a number may have a format, such as {n:,}
        facts = {
            name: _Figure(fact) if isinstance(fact, int | float) else fact
            for name, fact in facts.items()
        }
    text = template.format_map(facts)
    if not template.endswith("."):
        return text
    first_field = template[1:].partition("}")[0]
    if isinstance(facts.get(first_field), Player):
        return text
    return text[0].upper() + text[1:]


class _Figure(NamedTuple):
    """A number that a template formats with the language's marks for thousands and decimals."""

    value: float

    def __format__(self, spec: str) -> str:
        return figure(self.value, spec)


def figure(value: float, spec: str) -> str:
    """Format a number with the language's marks for thousands and decimals."""
    marks = translate(_SIGNS["numbers"])
    return format(value, spec).translate({ord(","): marks[1], ord("."): marks[5]})


def pretty(card: Card) -> str:
    """Write a card with its suit's symbol, such as "K♥"."""
    return _rank(card) + SYMBOLS[card.suit]


def spelt(card: Card) -> str:
    """Write a card with its suit's letter, such as "Kh", as error messages do."""
    letters = translate(_SIGNS["suits"]).split()
    return _rank(card) + (letters[SUITS.index(card.suit)] if card.suit else "")


def _rank(card: Card) -> str:
    """Write a card's rank in the language of the output."""
    index = _SIGNS["ranks"].find(card.rank)
    return card.rank if index < 0 else translate(_SIGNS["ranks"])[index]


def named(player: Player) -> str:
    """Return a player's name to show, translating the stand-ins for players who have none."""
    if not isinstance(player, Nameless):
        return player.name
    seat = say("tableau {number}", number=player.tableau) if player.tableau else term("banker")
    return f"{seat} ({player.where})" if player.where else seat


def source_name(source: str) -> str:
    """Return the name to show for an input: its file name, or the word for arguments."""
    return say("args") if source == "args" else source


def hand(cards: Iterable[Card]) -> str:
    """Write cards with their suits' symbols, parted by spaces."""
    return " ".join(map(pretty, cards))


def all_of(things: Iterable[object]) -> str:
    """Join things as "A, B and C"."""
    *most, last = map(str, things)
    return say("{most} and {last}", most=", ".join(most), last=last) if most else last


def any_of(things: Iterable[object]) -> str:
    """Join things as "A, B or C"."""
    *most, last = map(str, things)
    return say("{most} or {last}", most=", ".join(most), last=last) if most else last


def scoreline(scores: Iterable[int]) -> str:
    """Write two scores as "5 to 3"."""
    first, second = (str(score).replace("-", say(_SIGNS["minus"])) for score in scores)
    return say("{first} to {second}", first=first, second=second)


def signed(number: int) -> str:
    """Write a number with its plus or minus sign, and zero with neither."""
    return f"{number:+}" if number else "0"


def term(word: str) -> str:
    """Translate a word of the game: a seat, a side, a verdict, a verb of the exchange or a game."""
    return say(_TERMS[word])


def who(seat: Seat, seats: Mapping[Seat, Player]) -> Player | str:
    """Return the player in a seat, or words such as "the dealer" if nobody is named."""
    return seats.get(seat) or say("the {seat}", seat=term(seat))


def percent(part: float) -> str:
    """Write a fraction as a percentage, never rounding a near certainty to 0 or 100."""
    percentage = 100 * part
    if 1e-9 < part < 1 - 1e-9:
        percentage = min(max(percentage, 0.1), 99.9)
    return figure(percentage, ".1f")


def share(count: int, total: int) -> tuple[str, str]:
    """Write a count, and the percentage of the total that it is."""
    return figure(count, ","), percent(count / total)


def suit_name(suit: str) -> str:
    """Name a suit in a word, which the notation also reads."""
    return say(_SUIT_NAMES[suit])
