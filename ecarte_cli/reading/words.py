"""Cut a line into words, each of which knows what it could be in either game.

A log repeats a few hundred words, so each is looked up once, and then remembered.
"""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from ..model.cards import Card
from ..model.entries.common import Purpose
from ..model.findings import Fault
from ..model.house_rules import GameName
from ..model.origin import Line
from ..model.players import fold
from .lines import INNER_QUOTE
from .memo import remembered
from .tokens import LETTERS, Kind, Token, number_token
from .vocabulary.cards import cards_in, suit_in
from .vocabulary.spellings import CLUB, HEADERS, OLD, Dialect

SEPARATORS = " ,:\n"
# A word, or anything in quotes, with the gap that follows it.
_PIECE = re.compile(rf'(?:"[^"\n]*"(?![^{SEPARATORS}])|[^{SEPARATORS}]+)[{SEPARATORS}]*')
_NUMBER = re.compile(r"[+-]?[0-9]+")


class Word:
    """One word as it was typed, with the gap after it and all that it could mean."""

    def __init__(self, piece: str) -> None:
        self.text = text = piece.rstrip(SEPARATORS)
        self.gap = piece[len(text) :]  # which holds a line break after the last word of a line
        self.size = len(piece)
        self.key = fold(text)
        self.stem = self.key.removesuffix(".")  # a full stop may follow any word
        self.joins = not self.gap.strip(" ")  # only spaces part it from the next
        self.ends_clause = piece.rstrip(" ")[-1] in ",.!\n"
        self.is_number = _NUMBER.fullmatch(self.stem) is not None
        self.is_capitalised = text.istitle()  # and so may be a name, whatever else it spells
        self.may_be_in_name = not re.search(r'[\d"]', text)
        is_quoted = text[0] == text[-1] == '"' and text.count('"') == 2
        self.quoted = text[1:-1].replace(INNER_QUOTE, '"') if is_quoted else None
        self.meaning = {each.game: each.meaning(text) for each in (CLUB, OLD)}
        self.reserved = {each.game: each.reserved(text) for each in (CLUB, OLD)}
        # Its token in each game, if that is the same wherever it stands, or else "unread".
        tokens = {each.game: _token_anywhere(self.key, each) for each in (CLUB, OLD)}
        self.letter = {game: LETTERS[kind] for game, (kind, _) in tokens.items()}
        self.value = {game: value for game, (_, value) in tokens.items()}

    def __repr__(self) -> str:
        return repr(self.text + self.gap)


_word = remembered(Word)


@remembered
def _word_before_space(part: str) -> Word | None:
    """Return the word that a line has between two spaces, or None if that is not just one word."""
    piece = part if part.endswith("\n") else f"{part} "
    return _word(piece) if '"' not in part and _PIECE.fullmatch(piece) else None


def tokens_alone(key: str, dialect: Dialect) -> list[tuple[Kind, Any, int]]:
    """Read a folded word that is no keyword or name, as a list of kind, value and offset."""
    cards = cards_in(key)
    if _will_do(cards, dialect.game):
        return [("card", card, shift) for card, shift in cards]
    if len(cards) == 1 and not key.isdigit():
        return [("rank", cards[0][0], 0)]
    return [(*number_token(key), 0)]


def is_cards(key: str, game: GameName) -> bool:
    """Tell whether a word is only cards of this game."""
    return _will_do(cards_in(key), game)


def _will_do(cards: Sequence[tuple[Card, int]], game: GameName) -> bool:
    """Tell whether there are cards, with the suits that old écarté needs."""
    return bool(cards) and (game == "club" or all(card.suit for card, _ in cards))


def _token_anywhere(key: str, dialect: Dialect) -> Token:
    """Return the token of a word that needs no context, or else an "unread" one."""
    keyword: Any = dialect.reserved(key)
    if keyword:
        return ("unread", None) if keyword in ("stake", *HEADERS) else (keyword, keyword)
    (kind, value, _), *more = tokens_alone(key, dialect)
    if more or kind == "unknown" or suit_in(key) or key in dialect.spellings.beginnings:
        return "unread", None
    return kind, value


@dataclass(slots=True)
class CutLine:
    """A line with its words."""

    line: Line
    words: list[Word]
    indent: int  # the position of the first word

    @property
    def places(self) -> list[int]:
        """The position of each word."""
        return [*accumulate((word.size for word in self.words), initial=self.indent)][:-1]

    def end_of(self, index: int) -> int:
        return self.places[index] + len(self.words[index].text)

    def words_from(self, at: int) -> list[Word]:
        """Return the words from a position on, with what is left of a word that it falls in."""
        return words_of(self.line.words[at:])

    def without(self, *spans: tuple[int, int]) -> "CutLine":
        """Return what is left of the line once some spans, which may split words, are blanked."""
        return cut(self.line.without(spans)) if spans else self


def cut(line: Line) -> CutLine:
    """Cut a line into words."""
    text = f"{line.words}\n".lstrip(SEPARATORS)
    # Most lines have a single space after each word, and splitting there saves a tenth of a run.
    words: list[Any] = [*map(_word_before_space, text.split(" "))]
    if not all(words):
        words = [*map(_word, _PIECE.findall(text))]
    return CutLine(line, words, len(line.words) + 1 - len(text))


def words_of(text: str) -> list[Word]:
    """Cut a text that is no line of a source, such as an argument, into words."""
    return cut(Line(text, 0, text)).words


@dataclass(slots=True)
class Passage:
    """The words of one record or one header line, with their positions, before they are parsed."""

    purpose: Purpose
    game: GameName
    lines: list[Line]
    words: list[Word]
    places: list[int]
    fault: Fault | None = None  # the error in its last line that cut it short
    tags: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, purpose: Purpose, game: GameName, cut_lines: Sequence[CutLine]) -> "Passage":
        """Join lines into a passage."""
        lines, words, places, at = [], [], [], 0
        for each in cut_lines:
            lines.append(each.line)
            words += each.words
            at += each.indent
            for word in each.words:
                places.append(at)
                at += word.size
        return cls(purpose, game, lines, words, places)

    def index_at(self, at: int) -> int:
        """Return the index of the word in which a position falls."""
        return bisect_right(self.places, at) - 1

    def word_at(self, at: int) -> Word:
        return self.words[self.index_at(at)]

    def text_at(self, at: int) -> str:
        """Return the text from a position to the end of its word."""
        index = self.index_at(at)
        return self.words[index].text[at - self.places[index] :]

    def opens_clause(self, at: int) -> bool:
        """Whether a word begins at this position, and a clause with it."""
        index = self.index_at(at)
        return at == self.places[index] and (not index or self.words[index - 1].ends_clause)
