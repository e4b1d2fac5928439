"""Where an entry was written.

A position, called `at` throughout, is an offset into the entry's lines, joined with line breaks.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .findings import Unreadable


@dataclass(slots=True)
class Line:
    """A line of the notation: a line of the file, or its part between semicolons."""

    words: str
    number: int
    text: str  # the whole line of the file, as typed
    start: int = 0  # where `words` begins in `text`
    fault: Unreadable | None = None  # placed within `words`, or past their end


class Place(NamedTuple):
    line: int
    column: int
    text: str


@dataclass(slots=True)
class Origin:
    source: str
    lines: Sequence[Line]

    @property
    def line(self) -> int:
        return self.lines[0].number

    def place(self, at: int | None) -> Place:
        """Where a position falls; None is the entry's first word."""
        *earlier, line = self.lines
        at = at or len(self.lines[0].words) - len(self.lines[0].words.lstrip(" ,:"))
        for each in earlier:
            if at <= len(each.words):
                line = each
                break
            at -= len(each.words) + 1
        return Place(line.number, line.start + at + 1, line.text)
