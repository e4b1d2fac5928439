"""Find a sheet's header, and cut what follows it into rows of cells."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from ...findings import Unreadable
from .. import limits
from ..log.lines import skip_rest
from ..syntax import club, old
from ..syntax.grammar import Stuck
from ..syntax.scanner import Scanner
from ..vocabulary.spellings import CLUB, OLD
from .header import Header, header_of

_MOST_TITLES = 30  # lines above the header


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]
    fault: Unreadable | None = None


class Sheet(NamedTuple):
    header: Header
    number: int  # of the header's row
    rows: Iterator[Row]


def find_sheet(lines: Iterator[str]) -> tuple[Sheet | None, Iterator[str]]:
    """The sheet that `lines` hold, or else all the lines again."""
    seen: list[str] = []
    delimiters, first = ",;\t", 0
    for line in islice(lines, _MOST_TITLES):
        seen.append(line.lstrip("\ufeff"))
        if len(seen) == 1 and (given := re.match(r'(?i)"?sep=(.)', seen[0])):
            delimiters, first = given[1], 1
        if line.lstrip().startswith("#") and not re.match(r"\s*#\s*[,;\t]", line):
            continue
        tables = [list(_rows(iter(seen[first:]), delimiter)) for delimiter in delimiters]
        found = [
            (len(header.columns), delimiter, header, rows[-1].number)
            for delimiter, rows in zip(delimiters, tables, strict=True)
            if rows and not rows[-1].fault and (header := header_of(rows[-1].cells))
        ]
        if found and not _is_notation(line):
            _, delimiter, header, number = max(found, key=lambda each: each[0])
            return Sheet(header, number, _rows(lines, delimiter, number)), lines
    return None, chain(seen, lines)


def _is_notation(line: str) -> bool:
    """As "banker, K, punter, A" is, though it names two columns."""
    for dialect, each in (
        (CLUB, club.ROUND_BLOCK),
        (CLUB, club.ROUND_LINE),
        (OLD, old.DEAL),
    ):
        with suppress(Stuck):
            return bool(each.parse(Scanner(dialect).scan(re.sub("[;\t]", " ", line))))
    return False


def _rows(lines: Iterator[str], delimiter: str, number: int = 0) -> Iterator[Row]:
    """A quotation mark that is never closed costs its own line alone."""
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while sum(map(len, taken)) <= limits.RECORD:
            line = again.popleft() if again else next(lines, None)
            if line is None:
                return
            skip_rest(line, lines)
            taken.append(line[: limits.LINE])
            yield taken[-1]

    while True:
        number += 1
        taken.clear()
        try:
            cells = next(
                csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True), None
            )
        except csv.Error:
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells = next(csv.reader(taken, delimiter=delimiter, skipinitialspace=True))
            if taken[0].count('"') % 2:
                yield Row(number, cells, Unreadable("open-quote"))
                continue
        if cells is None:
            return
        is_long = sum(map(len, taken)) > limits.RECORD + 1
        yield Row(
            number, cells, Unreadable("too-long/record", most=limits.RECORD) if is_long else None
        )
