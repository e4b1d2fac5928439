"""What the scanner makes of a text."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, get_args

from ...findings import Unreadable
from ...players import Player
from .. import limits
from ..vocabulary.spellings import Keyword

# fmt: off
Kind: TypeAlias = Keyword | Literal[
    "card",
    "rank",     # a `Card` without the suit that old écarté needs
    "suit",
    "number",
    "name",     # a `Player`
    "set",      # of house rules, as written
    "setting",  # NAME=VALUE, as written
    "unknown",  # an `Unreadable` if the scanner knows the cause, or else None
]
# fmt: on
Token: TypeAlias = tuple[Kind, Any]

_ALL = dict.fromkeys(kind for literal in get_args(Kind) for kind in get_args(literal))
_KINDS: dict[str, Kind] = {chr(0xA1 + number): kind for number, kind in enumerate(_ALL)}
LETTERS: dict[str, str] = {kind: letter for letter, kind in _KINDS.items()}


@dataclass(slots=True)
class Tokens:
    """Each token's kind, value and position, kept in columns. A keyword is its own value."""

    letters: str  # one for each kind, so that the grammar can read them
    values: list[Any]
    places: list[int]
    only_reserved: bool = True  # no keyword so far is spelt another way

    def kind(self, index: int) -> Kind | None:
        return _KINDS.get(self.letters[index : index + 1 or None])

    def has(self, kind: Kind) -> bool:
        return LETTERS[kind] in self.letters

    def add(self, kind: Kind, value: object, at: int) -> None:
        self.letters += LETTERS[kind]
        self.values.append(value)
        self.places.append(at)

    def pop(self) -> int:
        """Take back the last token, and give its position."""
        self.letters = self.letters[:-1]
        self.values.pop()
        return self.places.pop()


def letters_of(*kinds: Kind) -> str:
    return "".join(LETTERS[kind] for kind in kinds)


IN_PLAY = letters_of("card", "king", "number", "tricks")  # what may follow `play`


def number_token(word: str) -> Token:
    digits = word[1:] if word[:1] in "+-" else word
    if not (digits.isascii() and digits.isdigit()):
        return "unknown", None
    if len(digits) > limits.NUMBER:
        return "unknown", Unreadable("too-long/number", most=limits.NUMBER)
    return "number", int(word)


def name_token(text: str) -> Token:
    player = Player.named(text)
    if len(player.name) > limits.NAME:
        return "unknown", Unreadable("too-long/name", most=limits.NAME)
    return ("name", player) if player.key else ("unknown", Unreadable("empty-name"))
