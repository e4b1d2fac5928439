"""Tell a sheet from a log by its first lines, reading no more of them than that takes."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice
from typing import NamedTuple

from ...model.findings import Unreadable
from .. import limits
from ..lines import undecoded
from ..recognition import try_reading
from ..records.titles import looks_like_title
from ..vocabulary.spellings import CLUB, OLD
from ..words import words_of
from .header import Header, header_of
from .rows import Row, rows_of

_FURTHER = 300  # lines in which a header is noticed, so that the limit can be blamed


class Sheet(NamedTuple):
    """Holds a sheet that has been recognised: its header, and the rows still to be read."""

    header: Header
    number: int  # the number of the header's row
    rows: Iterator[Row]
    titles: Sequence[Row]  # above the header


def sheet_in(rows: Iterator[Row]) -> Sheet | None:
    """Return the rows of a workbook's tab as a sheet, or None if no header is near the top."""
    titles: list[Row] = []
    for row in islice(rows, _FURTHER):
        if row.number <= limits.HEADER_LINES and (
            header := header_of(row.cells[: limits.TAB_HEADINGS])
        ):
            if row.cell_faults:  # the lost heading may be that of a column that counts
                raise Unreadable("bad-cell/heading", number=row.number)
            return Sheet(header, row.number, rows, titles)
        if header_of(row.cells):
            raise _too_far()
        titles.append(row)
    return None


def _too_far() -> Unreadable:
    return Unreadable("header/too-far", most=limits.HEADER_LINES, size=limits.TAB_HEADINGS)


class Start:
    """Buffers the first lines of an input while it searches them for a CSV header.

    `is_likely` says that the file's name, or the user, calls it a sheet.
    """

    def __init__(self, lines: Iterator[str], *, is_likely: bool) -> None:
        self._lines, self._is_likely = lines, is_likely
        self._seen: list[str] = []
        self._delimiters = ",;\t"
        self._first = 0  # the index of the first row, which is 1 below a "sep=" line

    def all_lines(self) -> Iterator[str]:
        """Return every line of the source, including those that were already looked at."""
        return chain(self._seen, self._lines)

    def sheet(self, most: int = limits.HEADER_LINES) -> Sheet | None:
        """Return the source as a sheet, or None if no header is among its first `most` lines."""
        for index in range(most):
            line = self._line(index)
            if len(line) > limits.RECORD and header_of(re.split("[,;\t]", line[: limits.RECORD])):
                raise Unreadable("too-long/record", most=limits.RECORD)
            if not line or len(line) > limits.LINE:
                break
            if index == 0 and (given := re.match(r'(?i)"?sep=(.)', line)):
                self._first = 1
                if given[1] not in '"\r':  # these two have their own meanings in CSV
                    self._delimiters = given[1]
            if found := self._header(index):
                header, delimiter, number = found
                rows = rows_of(chain(self._seen[index + 1 :], self._lines), delimiter, number)
                above = rows_of(iter(self._seen[self._first : index]), delimiter)
                return Sheet(header, number, rows, [row for row in above if row.number < number])
            if not self._is_likely and _has_keyword(line):
                break
        return None

    def foreign_table(self) -> Unreadable | None:
        """Return an error if the input looks like a CSV table with unknown columns, or else None.

        Call `sheet` first: this examines only the lines that it read in search of a header.
        """
        seen = (line[: limits.RECORD] for line in self._seen[self._first :])
        lines = [line for line in seen if line.strip() and line.lstrip()[0] != "#"]
        for delimiter in self._delimiters:
            rows = [row.cells for row in rows_of(iter(lines), delimiter)]
            wide = [row for row in rows if len(row) == len(rows[-1]) > 1]
            is_mostly_table = 2 * len(wide) > len(rows)
            may_be_log = not self._is_likely and (len(wide) < 2 or _has_keyword(lines[-1]))
            if is_mostly_table and not may_be_log and try_reading(lines).is_foreign:
                return self.no_header(wide[0])
        return None

    def no_header(self, first: Sequence[str] = ()) -> Unreadable:
        """Build the error for a sheet with no known header, quoting any headings in `first`."""
        if any(map(undecoded, self._seen[:1])):
            return Unreadable("encoding")
        further = islice(self._lines, _FURTHER) if len(self._seen) >= limits.HEADER_LINES else ()
        if any(header_of(re.split("[,;\t]", line[: limits.RECORD])) for line in further):
            return _too_far()
        headings = [cell.strip() for cell in first if cell.strip()]
        if headings and not (headings[0][0].isdigit() or any(map(str.isdigit, headings))):
            return Unreadable("header/foreign", reason=", ".join(headings)[:200])
        return Unreadable("header")

    def _line(self, index: int) -> str:
        """Return the line at an index, reading one more if need be, or "" past the end."""
        if index >= len(self._seen):
            self._seen += [line.lstrip("\ufeff") for line in islice(self._lines, 1)]
        return self._seen[index] if index < len(self._seen) else ""

    def _header(self, index: int) -> tuple[Header, str, int] | None:
        """Return the header that ends at this line, if any, with its delimiter and row number."""
        line, found = self._seen[index], []
        for delimiter in self._delimiters:
            rows = list(rows_of(iter(self._seen[self._first : index + 1]), delimiter))
            row = rows[-1] if rows else Row(0, [])
            if not row.fault and (header := header_of(row.cells)):
                found.append((header, delimiter, row.number))
        # "banker, K, punter, A" is a round, though it names two columns.
        if not found or try_reading([line.replace(";", " ")]).is_one_record:
            return None
        header, delimiter, number = max(found, key=lambda each: len(each[0].columns))
        is_comment = line.lstrip().startswith("#") and not re.match(r"\s*#\s*[,;\t]", line)
        may_belong_to_log = is_comment or not self._is_likely  # as a remark, or as its title
        if may_belong_to_log and not self._has_row_below(index, header, delimiter):
            return None
        return header, delimiter, number

    def _has_row_below(self, index: int, header: Header, delimiter: str) -> bool:
        """Whether a possible header is followed by a row, and not by a log or another header."""
        below = next(line for line in map(self._line, count(index + 1)) if line != "\n")
        if not below or header_of(below.split(delimiter)):
            return False
        if header.kind == "notation" and len(header.titles) > 1 and delimiter in below:
            return True  # the rows of such a sheet do hold notation
        trials = map(try_reading, ([below], [self._seen[index], below]))
        return not any(trial.is_notation for trial in trials)


def _has_keyword(line: str) -> bool:
    """Whether a line uses a keyword of the notation, other than as a word of a title.

    Such a line is neither a title nor a row of names and figures.
    """
    words = words_of(re.sub("[;\t]", " ", line.partition("#")[0]))
    dialects = (CLUB, OLD)
    if any(looks_like_title(words, dialect) for dialect in dialects):
        return False
    return any(word.meaning[each.game] in each.keywords for each in dialects for word in words)
