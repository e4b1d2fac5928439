"""What the scanner makes of a text."""

import re
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, get_args

from .spellings import Keyword

SEPARATORS = " \n,:"
END = f"(?![^{SEPARATORS}])"
WORD = re.compile(f'"[^"\n]*"{END}|[^{SEPARATORS}]+')

# fmt: off
Kind: TypeAlias = Keyword | Literal[
    "card",
    "suit",
    "number",
    "name",     # a `Player`
    "set",      # of house rules, as written
    "setting",  # NAME=VALUE, as written
    "unknown",  # an `Unreadable` if the scanner knows the cause, or else None
]
# fmt: on

_KINDS: list[Kind] = [kind for literal in get_args(Kind) for kind in get_args(literal)]
LETTERS: dict[str, str] = {kind: chr(0xA1 + number) for number, kind in enumerate(_KINDS)}


@dataclass(slots=True)
class Tokens:
    """Each token's kind, value and position, kept in columns. A keyword is its own value."""

    letters: str  # one for each kind, so that the grammar can read them
    values: list[Any]
    places: list[int]

    def kind(self, index: int) -> Kind | None:
        in_range = -len(self.letters) <= index < len(self.letters)
        return _KINDS[ord(self.letters[index]) - 0xA1] if in_range else None

    def has(self, kind: Kind) -> bool:
        return LETTERS[kind] in self.letters

    def add(self, kind: Kind, value: object, at: int) -> None:
        self.letters += LETTERS[kind]
        self.values.append(value)
        self.places.append(at)


def word_at(text: str, at: int) -> str:
    word = WORD.match(text, at)
    return word[0] if word else ""
