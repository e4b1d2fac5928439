"""Tokens are the words of a passage, each given its kind: keywords, cards, numbers and names."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeAlias, get_args

from ..model.entries.old import Verb
from ..model.findings import Unreadable, UnreadableCode
from ..model.players import Player, nameless
from . import limits
from .memo import remembered
from .vocabulary.spellings import Keyword

# fmt: off
Kind: TypeAlias = Keyword | Literal[
    "card",
    "rank",     # a `Card` without the suit that old écarté needs
    "suit",
    "number",
    "name",     # a `Player`
    "move",     # a `Move`, such as "joins"
    "set",      # of house rules, as written
    "setting",  # NAME=VALUE, as written
    "unknown",  # the code of an error if the cause is known, or else None
    "unread",   # so far, since it depends on the words around it
]
# fmt: on
Token: TypeAlias = tuple[Kind, Any]

KINDS = dict.fromkeys(kind for literal in get_args(Kind) for kind in get_args(literal))
_KINDS: dict[str, Kind] = {chr(0xA1 + number): kind for number, kind in enumerate(KINDS)}
LETTERS: dict[Kind, str] = {kind: letter for letter, kind in _KINDS.items()}
IN_PLAY: frozenset[Kind] = frozenset({"card", "king", "number", "tricks"})  # what may follow `play`
_NAMELESS: dict[Player, Player] = {each: each for each in map(nameless, range(10))}
TOKEN_FAULTS = ("too-long/number", "too-long/name", "empty-name")  # of an "unknown" token
SUBJECTS = frozenset({"elder", "dealer", "name"})
VERBS = frozenset({*get_args(Verb), "king", "takes", "wins", "claims", "discards", "play", "turns"})
# The kinds of token that show the word before them to be a player.
AFTER_PLAYER = VERBS - {"play"} | {"card", "holds"}
_LONGEST_PLAY = 50  # tokens


@dataclass(slots=True, repr=False)
class Tokens:
    """The tokens of a passage each have a kind, a value and a position in the text.

    A keyword is its own value. The tokens are kept in columns, since an object for each would add
    half to a run on deals.
    """

    letters: str  # one for each kind, which only the grammar reads
    values: list[Any]
    places: list[int]
    only_reserved: bool = True  # no keyword so far is spelt another way

    def __len__(self) -> int:
        return len(self.letters)

    def __repr__(self) -> str:
        pairs = zip(self.kinds, self.values, strict=True)
        return " ".join(kind if kind == value else f"{kind}({value})" for kind, value in pairs)

    @property
    def kinds(self) -> list[Kind]:
        return [_KINDS[letter] for letter in self.letters]

    def kind(self, index: int) -> Kind | None:
        """Return the kind of the token at this index, or None if there is no such token."""
        return _KINDS.get(self.letters[index : index + 1 or None])

    def has(self, kind: Kind) -> bool:
        return LETTERS[kind] in self.letters

    def count(self, kind: Kind) -> int:
        return self.letters.count(LETTERS[kind])

    def index(self, kind: Kind, start: int) -> int:
        """Return the index of the next token of this kind from `start` on, or else the length."""
        found = self.letters.find(LETTERS[kind], start)
        return len(self.letters) if found < 0 else found

    def ends_in_play(self) -> bool:
        """Tell whether the last tokens are the keyword `play` and the cards played so far."""
        recent = self.letters[-_LONGEST_PLAY:].rstrip("".join(LETTERS[kind] for kind in IN_PLAY))
        return recent.endswith(LETTERS["play"])

    def find(self, *kinds: Kind) -> list[int]:
        """List each index from which tokens of these kinds follow one another."""
        run = _letters_for(kinds)
        if run not in self.letters:  # a shortcut for the usual case
            return []
        return [found.start() for found in re.finditer(run, self.letters)]

    def add(self, kind: Kind, value: object, at: int) -> None:
        self.letters += LETTERS[kind]
        self.values.append(value)
        self.places.append(at)

    def extend(self, other: "Tokens", start: int, stop: int) -> None:
        """Append the tokens of `other` from index `start` up to `stop`."""
        self.letters += other.letters[start:stop]
        self.values += other.values[start:stop]
        self.places += other.places[start:stop]

    def move(self, index: int, earlier: int) -> None:
        """Move the token at `index` back to the index `earlier`."""
        letters: list[Any] = list(self.letters)
        for column in (letters, self.values, self.places):
            column.insert(earlier, column.pop(index))
        self.letters = "".join(letters)

    def pop(self) -> int:
        """Remove the last token, and return its position in the text."""
        self.letters = self.letters[:-1]
        self.values.pop()
        return self.places.pop()


@cache
def _letters_for(kinds: tuple[Kind, ...]) -> str:
    return "".join(LETTERS[kind] for kind in kinds)


def number_token(word: str) -> Token:
    """Make a token of a whole number, or an "unknown" one if the word is none or is too long."""
    digits = word[1:] if word[:1] in "+-" else word
    if not (digits.isascii() and digits.isdigit()):
        return "unknown", None
    if len(digits) > limits.NUMBER:
        return "unknown", "too-long/number"
    return "number", int(word)


@remembered
def name_token(text: str) -> Token:
    """Make a token of a player's name, or an "unknown" one if the name is empty or too long."""
    player = Player.named(text)
    if len(player.name) > limits.NAME:
        return "unknown", "too-long/name"
    if not player.key:
        return "unknown", "empty-name"
    return "name", _NAMELESS.get(player, player)


def token_fault(code: UnreadableCode, at: int | None = None) -> Unreadable:
    """Make the error for an "unknown" token whose value gives the cause."""
    return Unreadable(code, at, most=limits.NUMBER if code == "too-long/number" else limits.NAME)
