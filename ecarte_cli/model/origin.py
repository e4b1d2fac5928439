"""Where an entry was written.

A position, called `at` throughout, is an offset into the entry's lines, joined with line breaks.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from .dates import Date
from .findings import Note, Place, Unreadable

# fmt: off
# The kinds of statement to which a column of a sheet can be kept.
Form: TypeAlias = Literal[
    "trump", "banker", "punter", "stakes", "claim", "bank",
    "hand", "act", "king", "takes", "claims", "swap", "play",
]
# fmt: on

DATE_TAGS = ("date", "дата")
TIMESTAMP_TAGS = ("timestamp", "отметка времени")


class Cell(NamedTuple):
    """Of a sheet."""

    column: int
    title: str
    forms: tuple[Form, ...] = ()  # of the statements that it may hold


@dataclass(slots=True)
class Line:
    """A line of the notation: a line of the file, its part between semicolons, or a cell."""

    words: str
    number: int
    text: str  # the whole line of the file, as typed
    start: int = 0  # where `words` begins in `text`
    fault: Unreadable | None = None  # placed within `words`, or past their end
    goes_on: bool = False  # another part of the same line follows
    cell: Cell | None = None

    def without(self, start: int, end: int) -> "Line":
        """Less some words, with the rest in their places."""
        return replace(self, words=self.words[:start] + " " * (end - start) + self.words[end:])


@dataclass(slots=True)
class Origin:
    source: str
    lines: Sequence[Line]
    doubts: Sequence[Note] = ()
    tags: Mapping[str, str] = field(default_factory=dict)
    date: Date | None = None  # that the tag, or else a sheet's timestamp, stands for
    date_cell: Line | None = None  # of a sheet, where the date was written
    stamped_day: str | None = None  # a sheet's timestamp less its time, where there is no date

    @property
    def is_in_cells(self) -> bool:
        """Whether the entry was read from particular cells of a sheet."""
        return bool(self.lines) and self.lines[0].cell is not None

    @property
    def date_place(self) -> Place:
        """The place to blame for the entry's date: its own cell, or else the entry."""
        if self.date_cell:
            return Origin(self.source, [self.date_cell]).place(None)
        return self.place(None)

    @property
    def line(self) -> int:
        return self.lines[0].number

    def words(self, first: int, last: int) -> str:
        """The writer's own words, from one position to the end of the word at another."""
        text = "\n".join(line.words for line in self.lines)
        rest = re.split("[ ,:.\n]", text[last:], maxsplit=1)[0]
        return " ".join((text[first:last] + rest).split())

    def line_at(self, at: int) -> tuple[Line, int]:
        """The line in which a position falls, and the offset in its words."""
        for line in self.lines[:-1]:
            if at <= len(line.words):
                return line, at
            at -= len(line.words) + 1
        return self.lines[-1], at

    def place(self, at: int | None) -> Place:
        """Where a position falls; None is the entry's first word."""
        first = self.lines[0].words
        line, offset = self.line_at(at or len(first) - len(first.lstrip(" ,:")))
        caret = max(line.start + offset, 0)
        if line.cell and (at is not None or not line.cell.forms):
            return Place(
                line.number,
                line.cell.column,
                line.text,
                min(caret, len(line.text)),
                line.cell.title,
            )
        return (
            Place(line.number, 1, "", 0)
            if line.cell
            else Place(line.number, caret + 1, line.text, caret)
        )


def tag(tags: Mapping[str, str], key: str) -> str | None:
    """A Russian sheet's column of dates answers to `date`, and the other way round."""
    if key in tags or key not in DATE_TAGS:
        return tags.get(key)
    return next(filter(None, map(tags.get, DATE_TAGS)), None)
