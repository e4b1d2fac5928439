"""Where an entry was written.

A position, called `at` throughout, is an offset into the entry's lines, joined with line breaks.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from .findings import Note, Place, Unreadable


@dataclass(slots=True)
class Line:
    """A line of the notation: a line of the file, or its part between semicolons."""

    words: str
    number: int
    text: str  # the whole line of the file, as typed
    start: int = 0  # where `words` begins in `text`
    fault: Unreadable | None = None  # placed within `words`, or past their end


@dataclass(slots=True)
class Origin:
    source: str
    lines: Sequence[Line]
    doubts: Sequence[Note] = ()

    @property
    def line(self) -> int:
        return self.lines[0].number

    def words(self, first: int, last: int) -> str:
        """The writer's own words, from one position to the end of the word at another."""
        text = "\n".join(line.words for line in self.lines)
        rest = re.split("[ ,:.\n]", text[last:], maxsplit=1)[0]
        return " ".join((text[first:last] + rest).split())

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
