"""Group lines into passages, each the text of one record or one header line."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import cast

from ...entries.common import Purpose
from ...findings import Unreadable
from ...house_rules import GameName
from ...origin import Line
from ...players import fold
from .. import limits
from ..memo import Memo
from ..syntax.scanner import Scanner
from ..syntax.tokens import IN_PLAY, LETTERS
from ..vocabulary.phrases import SEPARATORS, WORD, word_at
from ..vocabulary.spellings import CLUB, HEADERS, OLD, STATEMENTS
from ..vocabulary.typos import opener_meant
from . import labels
from .tags import date_on, take_tags

_WANT_NUMBERS = ("stake", "name", "takes", "discards", "claims")
_STAKES = re.compile(
    "{stake}(?:{name}{number})+(?:$|[{banker}{punter}{claim}{trump}])".format_map(LETTERS)
)


@dataclass(slots=True)
class Passage:
    purpose: Purpose
    lines: list[Line]
    fault: Unreadable | None = None  # which cut it short, in its last line
    tags: Mapping[str, str] = field(default_factory=dict)
    game: GameName | None = None

    @property
    def text(self) -> str:
        return "\n".join([line.words for line in self.lines])


class Cutter:
    """Takes the lines of one source. Each passage is given up as soon as it is known to be whole,
    or to be bad."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner, self._dialect = scanner, scanner.dialect
        self._openers = {scanner.dialect.opener, *HEADERS}
        self._may_open = Memo(self._could_open)
        self._plain = Memo(
            lambda word: self._dialect.spellings.meanings.get(fold(word).removesuffix("."))
        )
        self._opens_statement = Memo(lambda word: CLUB.reserved.get(fold(word)) in STATEMENTS)
        self.pending: list[Line] = []
        self._size = 0
        self._tags: dict[str, str] = {}  # on the pending lines
        self._found: dict[str, str] = {}  # on the line in hand
        self._remark: Passage | None = None  # which cannot be read, and waits for its record to end
        self._skipping = False  # the rest of a record that was cut short
        self._in_stakes = False  # the last line ended in a list that the next may go on with

    @property
    def is_idle(self) -> bool:
        return not self.pending and not self._skipping

    def cut(self, lines: Iterable[Line]) -> Iterator[Passage]:
        """As if to `take` each line, but quicker on those that only open a record or go on."""
        may_open, is_old, most = self._may_open, self._dialect is OLD, limits.RECORD
        opener = self._dialect.opener
        for line in lines:
            words = line.words
            size = self._size + len(words) + 1
            if words == opener and not line.fault:
                yield from self.close()
                self.pending, self._size = [line], len(words) + 1
            elif (
                self.pending
                and size <= most
                and not (line.fault or "[" in words or may_open[words.lstrip().partition(" ")[0]])
                and (is_old or not self._is_round(line))
            ):
                self.pending.append(line)
                self._size = size
            else:
                yield from self.take(line)

    def take(self, line: Line) -> list[Passage]:
        self._found = self._tags_on(line)
        word = line.words.lstrip(SEPARATORS).partition(" ")[0]
        if not word:
            if line.fault:
                self._remark = self._remark or Passage("remark", [line], line.fault)
            done = self.close() if self._found or self.is_idle else []
            return [*done, Passage("tags", [line], None, self._found)] if self._found else done

        opens = self._opening(line) if self._may_open[word] else None
        whole = opens in HEADERS or (self._dialect is CLUB and self._is_round(line))
        done = []
        if opens or (whole and not self._only_opened()):
            done = self.close()
        elif self._skipping:
            return done

        self.pending.append(line)
        self._tags |= self._found
        offset, self._size = self._size, self._size + len(line.words) + 1
        if line.fault or self._size - 1 > limits.RECORD:
            done += self.close(opens, _fault(line, offset))
            self._skipping = not whole
        elif whole:
            done += self.close(opens)
        return done

    def close(
        self, purpose: Purpose | None = None, fault: Unreadable | None = None
    ) -> list[Passage]:
        done, dialect = [], self._dialect
        if self.pending:
            done.append(
                Passage(purpose or dialect.opener, self.pending, fault, self._tags, dialect.game)
            )
            self.pending, self._tags, self._size, self._in_stakes = [], {}, 0, False
        if self._remark:
            done.append(self._remark)
        self._remark, self._skipping = None, False
        return done

    def _tags_on(self, line: Line) -> dict[str, str]:
        """Takes them out. A date such as 10-9-26 is cards where the line above calls for some."""
        tags = {}
        if "[" in line.words:
            keywords = map(self._plain.__getitem__, WORD.findall(line.words))
            in_list = self._in_stakes or not {"stake", "bank", "game"}.isdisjoint(keywords)
            tags = take_tags(line, self._scanner.players, in_list)
        if line.words.lstrip()[:1].isdigit() and (date := date_on(line)):
            is_known = not self._scanner.scan(date).has("unknown")
            if not (is_known and self._last_above() in ("banker", "punter", *_WANT_NUMBERS)):
                line.words, tags["date"] = "", date
        return tags

    def _last_above(self) -> str | None:
        above = self.pending[-1].words if self.pending else ""
        return self._scanner.scan("stake " * self._in_stakes + above).kind(-1)

    def _could_open(self, word: str) -> bool:
        key = fold(word_at(word, 0)).removesuffix(".")
        plain = self._dialect.spellings.meanings.get(key)
        return (
            plain in self._openers
            or key[:1] in "(0123456789"
            or bool(opener_meant(key, self._dialect))
        )

    def _opening(self, line: Line) -> Purpose | None:
        """What the line opens, if anything, once its label is taken out."""
        number = labels.list_number(line)
        if number and self._is_label(line.words[number.end() :]):
            label = labels.take(line, number)
            if self._scanner.scan(line.words).kind(0) in ("punter", "stake", "claim"):
                return None
            self._found.setdefault("label", label)
        else:
            number = None
        return self._keyword(line) or (self._dialect.opener if number else None)

    def _keyword(self, line: Line) -> Purpose | None:
        if not (word := WORD.search(line.words)):
            return None
        key, scanner = fold(word[0]), self._scanner
        keyword = self._plain[key]
        if key not in self._dialect.reserved:
            if self.goes_on(line) or scanner.scan(line.words).kind(0) == "name":
                return None
            if opener_meant(key, self._dialect):
                return self._dialect.opener
        find = labels.game_label if keyword == "game" else labels.record_label
        if keyword in ("game", "round", "deal") and (label := find(line, word.end(), scanner)):
            self._found["label"] = labels.take(line, label)
        return cast(Purpose, keyword) if keyword in self._openers else None

    def _is_label(self, rest: str) -> bool:
        """A number before `rest` may instead finish the line above, or count a trick."""
        following = self._scanner.scan(rest)
        if following.kind(0) == "vs":
            return False
        if not self.pending:
            return True
        in_play = following.letters and not following.letters.strip(IN_PLAY)
        return self._last_above() not in _WANT_NUMBERS and not (self._dialect is OLD and in_play)

    def _is_round(self, line: Line) -> bool:
        """Whether a club line is a whole round. One pass over its words also drops its labels,
        and notes whether it ends among stakes."""
        if ":" in line.words or "." in line.words or ")" in line.words:
            labels.drop_tableau_numbers(line)
        text = line.words
        words = WORD.findall(text) if '"' in text or ":" in text else text.replace(",", " ").split()
        plain = list(map(self._plain.__getitem__, words))
        if "vs" in plain:
            is_reserved = not {"vs", "vs."}.isdisjoint(map(fold, words))
            if is_reserved or (self._scanner.scan(line.words).has("vs") and not self.goes_on(line)):
                return True
        if last := next(filter(self._opens_statement.__getitem__, reversed(words)), None):
            self._in_stakes = self._plain[last] == "stake" and plain[-2:] != ["stake", None]
        return False

    def goes_on(self, line: Line) -> bool:
        """Whether the line, taken in reserved words alone, is more of the stakes above it."""
        if not self._in_stakes:
            return False
        letters = self._scanner.scan(f"stake {line.words}").letters
        return _STAKES.match(letters) is not None

    def _only_opened(self) -> bool:
        words = [
            self._plain[word] for line in self.pending[:2] for word in WORD.findall(line.words)
        ]
        return bool(self.pending) and words in ([], ["round"])


def _fault(line: Line, offset: int) -> Unreadable:
    if fault := line.fault:
        fault.at = offset + (fault.at or 0)
    return fault or Unreadable("too-long/record", offset, most=limits.RECORD)
