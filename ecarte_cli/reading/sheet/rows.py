"""Cut lines into rows of cells."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...model.findings import Unreadable
from .. import limits
from ..lines import skip_rest


class Row(NamedTuple):
    """Holds the cells of one row of a sheet, and the fault if the row is malformed."""

    number: int  # as a spreadsheet shows it
    cells: list[str]
    fault: Unreadable | None = None
    # Only a workbook knows more of a cell than its text. These go by the cell's index.
    cell_faults: Mapping[int, Unreadable] = {}
    dates: Sequence[int] = ()  # the cells that hold a real date or time
    merged: Sequence[int] = ()  # the cells that are merged with the one above
    is_in_workbook: bool = False


def rows_of(lines: Iterator[str], delimiter: str, number: int = 0) -> Iterator[Row]:
    """Parse lines of CSV into rows, numbered from `number` + 1.

    A quotation mark that is never closed spoils only its own line. One that is alone in its cell is
    a ditto mark, and opens nothing.
    """
    again: deque[str] = deque()  # lines that a broken row swallowed, to be read once more
    taken: list[str] = []  # the lines of the row being read

    def feed() -> Iterator[str]:
        """Give the CSV parser lines, until the row that it is reading passes the limit of size."""
        while sum(map(len, taken)) <= limits.RECORD:
            line = again.popleft() if again else next(lines, None)
            if line is None:
                return
            skip_rest(line, lines)
            line = line[: limits.LINE]
            taken.append(line if taken or '"' not in line else _quoting_dittos(line, delimiter))
            yield taken[-1]

    def start() -> Iterator[list[str]]:
        return csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True)

    reader = start()
    while True:
        number += 1
        taken.clear()
        try:
            cells = next(reader, None)
        except csv.Error:
            reader = start()
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells = next(csv.reader(taken, delimiter=delimiter, skipinitialspace=True))
            if taken[0].count('"') % 2:
                yield Row(number, cells, Unreadable("open-quote"))
                continue
        if cells is None:
            return
        if sum(map(len, taken)) > limits.RECORD + 1:
            yield Row(number, cells, Unreadable("too-long/record", most=limits.RECORD))
        else:
            yield Row(number, cells)


def _quoting_dittos(line: str, delimiter: str) -> str:
    """Quote each ditto mark in the first line of a row, unless that leaves a quotation open."""
    edge = re.escape(delimiter)
    cell = rf'(?:^|(?<={edge})) *(?:(")(?= *(?:{edge}|$))|"(?:[^"]|"")*")'
    quoted = re.sub(cell, lambda found: '""""' if found[1] else found[0], line)
    return line if quoted.count('"') % 2 else quoted
