"""Tell a sheet from a log by its first lines, reading no more of them than that takes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, count, islice
from typing import NamedTuple

from ...model.entries.common import Entry, Unread
from ...model.findings import Unreadable
from .. import limits
from ..interpreter import ReadOptions
from ..log.lines import read_lines, undecoded
from ..log.reader import LogReader, is_record
from ..name_index import NameIndex
from ..syntax import club, old
from ..syntax.grammar import Stuck
from ..syntax.scanner import Scanner
from ..syntax.titles import looks_like_title
from ..vocabulary.phrases import words_of
from ..vocabulary.spellings import CLUB, OLD
from .header import Header, header_of
from .rows import Row, rows_of

_MOST_TITLES = 30  # lines above the header


class Sheet(NamedTuple):
    header: Header
    number: int  # of the header's row
    rows: Iterator[Row]


class Start:
    """The first lines of a source. A file that is named as a sheet `is_likely` to be one."""

    def __init__(self, lines: Iterator[str], *, is_likely: bool) -> None:
        self._lines, self._is_likely = lines, is_likely
        self._seen: list[str] = []
        self._delimiters, self._first = ",;\t", 0

    def all_lines(self) -> Iterator[str]:
        return chain(self._seen, self._lines)

    def sheet(self, most: int = _MOST_TITLES) -> Sheet | None:
        """Whose header is among the first `most` lines."""
        for index in range(most):
            if not (line := self._line(index)) or len(line) > limits.LINE:
                break
            if not index and (given := re.match(r'(?i)"?sep=(.)', line)):
                self._first = 1
                if given[1] not in '"\r':  # which have their own meanings in CSV
                    self._delimiters = given[1]
            if found := self._header(index):
                header, delimiter, number = found
                rows = rows_of(chain(self._seen[index + 1 :], self._lines), delimiter, number)
                return Sheet(header, number, rows)
            if not self._is_likely and _has_keyword(line):
                break
        return None

    def foreign_table(self) -> Unreadable | None:
        """The fault, if the lines that `sheet` saw are rows of cells, and are no log."""
        seen = (line[: limits.RECORD] for line in self._seen[self._first :])
        lines = [line for line in seen if line.strip() and line.lstrip()[0] != "#"]
        for delimiter in self._delimiters:
            rows = [row.cells for row in rows_of(iter(lines), delimiter)]
            wide = [row for row in rows if len(row) == len(rows[-1]) > 1]
            is_typed = not self._is_likely and (not wide[1:] or _has_keyword(lines[-1]))
            if 2 * len(wide) > len(rows) and not is_typed and _is_no_log(lines):
                return self.no_header(wide[0])
        return None

    def no_header(self, first: Sequence[str] = ()) -> Unreadable:
        if any(map(undecoded, self._seen[:1])):
            return Unreadable("encoding")
        headings = [cell.strip() for cell in first if cell.strip()]
        if headings and not (headings[0][0].isdigit() or any(map(str.isdigit, headings))):
            return Unreadable("header/foreign", reason=", ".join(headings)[:200])
        return Unreadable("header")

    def _line(self, index: int) -> str:
        self._seen += (x.lstrip("\ufeff") for x in islice(self._lines, index >= len(self._seen)))
        return "".join(self._seen[index : index + 1])

    def _header(self, index: int) -> tuple[Header, str, int] | None:
        """If this line ends one; with its delimiter and the number of its row."""
        line, found = self._seen[index], []
        for delimiter in self._delimiters:
            *_, row = Row(0, []), *rows_of(iter(self._seen[self._first : index + 1]), delimiter)
            if not row.fault and (header := header_of(row.cells)):
                found.append((header, delimiter, row.number))
        if not found or _is_statement(line):
            return None
        header, delimiter, number = max(found, key=lambda each: len(each[0].columns))
        is_comment = line.lstrip().startswith("#") and not re.match(r"\s*#\s*[,;\t]", line)
        if is_comment or not self._is_likely:  # it may be a remark, or the title of a log
            below = next(x for x in map(self._line, count(index + 1)) if x != "\n")
            is_log = _is_notation(below) or _is_notation(line, below)
            has_records = header.kind == "notation" and header.titles[1:] and delimiter in below
            if not below or header_of(below.split(delimiter)) or (is_log and not has_records):
                return None
        return header, delimiter, number


def _is_statement(line: str) -> bool:
    """As "banker, K, punter, A" is, though it names two columns."""
    for dialect, grammar in ((CLUB, club.ROUND_BLOCK), (CLUB, club.ROUND_LINE), (OLD, old.DEAL)):
        with suppress(Stuck):
            return bool(grammar.parse(Scanner(dialect).scan(re.sub("[;\t]", " ", line))))
    return False


def _has_keyword(line: str) -> bool:
    """And so is neither a title, nor a row of names and figures."""
    words = words_of(re.sub("[;\t]", " ", line.partition("#")[0]))
    is_title = any(looks_like_title(" ".join(words), dialect) for dialect in (CLUB, OLD))
    return not is_title and any(x.meaning(y) in x.keywords for x in (CLUB, OLD) for y in words)


def _is_notation(*lines: str) -> bool:
    entries = _entries(*lines)
    return bool(entries) and not any(isinstance(entry, Unread) for entry in entries)


def _is_no_log(lines: Sequence[str]) -> bool:
    entries = [entry for line in lines for entry in _entries(line)]
    unread = [entry for entry in entries if isinstance(entry, Unread)]
    return bool(unread) and not any(is_record(x) for x in entries if x not in unread)


def _entries(*lines: str) -> list[Entry]:
    reader = LogReader("", ReadOptions(("old", "club"), titles=False), NameIndex(doubts=False))
    return list(reader.entries(read_lines(iter(lines))))
