"""Cut lines into rows of cells."""

import csv
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ...model.findings import Unreadable
from .. import limits
from ..log.lines import skip_rest


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]
    fault: Unreadable | None = None


def rows_of(lines: Iterator[str], delimiter: str, number: int = 0) -> Iterator[Row]:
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
