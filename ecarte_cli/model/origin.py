"""Record where each entry was written, so that a message can point to it.

A position, called `at` throughout, is an offset into the entry's lines, joined with line breaks.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from .dates import Date
from .findings import Doubt, Note, Place, Unreadable
from .players import Player

# fmt: off
# The kinds of statement to which a column of a sheet can be kept.
Form: TypeAlias = Literal[
    "trump", "banker", "punter", "stakes", "claim", "bank",
    "hand", "act", "king", "takes", "claims", "swap", "play",
]
# fmt: on

DATE_TAGS = ("date", "дата")
# The tag by which a writer asks for the literal reading of a record, as its key and its value.
AS_WRITTEN = {"as": "written", "как": "написано"}
TIMESTAMP_TAGS = ("timestamp", "отметка времени")


class TabName(str):
    """The name of a source that is one tab of a workbook, such as "season.xlsx[Games]"."""

    file: str
    tab: str

    def __new__(cls, file: str, tab: str) -> "TabName":
        name = super().__new__(cls, f"{file}[{tab}]")
        name.file, name.tab = file, tab
        return name

    def __reduce__(self) -> tuple[type["TabName"], tuple[str, str]]:
        """Let the name be pickled, as it is for a worker of `review`."""
        return TabName, (self.file, self.tab)


class Cell(NamedTuple):
    """The column of a sheet from which a piece of notation came."""

    column: int
    title: str
    forms: tuple[Form, ...] = ()  # of the statements that it may hold


@dataclass(slots=True)
class Line:
    """A piece of input with its position: a file's line, its part between semicolons, or a cell."""

    words: str
    number: int
    text: str  # the whole line of the file, as typed
    start: int = 0  # where `words` begins in `text`
    fault: Unreadable | None = None  # placed within `words`, or past their end
    goes_on: bool = False  # another part of the same line follows
    cell: Cell | None = None

    def without(self, spans: Iterable[tuple[int, int]]) -> "Line":
        """Return this line with spans of its words blanked out, and the rest in their places."""
        words = list(self.words)
        for start, end in spans:
            words[start:end] = " " * (end - start)
        return replace(self, words="".join(words))


class Mention(NamedTuple):
    """The place in an entry where a player is named."""

    at: int
    end: int
    player: Player


@dataclass(slots=True)
class Origin:
    """The file and lines that an entry came from, with its tags, date and warnings."""

    source: str
    lines: Sequence[Line]
    tags: Mapping[str, str] = field(default_factory=dict)
    warnings: Sequence[Note] = ()
    date: Date | None = None  # that the tag, or else a sheet's timestamp, stands for
    date_cell: Line | None = None  # of a sheet, where the date was written
    stamped_day: str | None = None  # a sheet's timestamp less its time, where there is no date
    mentions: Sequence[Mention] = ()  # only where the reader is asked for them

    @property
    def is_as_written(self) -> bool:
        """Whether the writer has asked for the literal reading, whatever may be doubted in it."""
        return is_as_written(self.tags)

    def refuse_any(self, doubts: Iterable[Doubt]) -> None:
        """Raise the first of these doubts about the entry, unless it is marked as written."""
        for doubt in doubts:
            if not self.is_as_written:
                raise doubt

    @property
    def is_in_cells(self) -> bool:
        """Whether the entry was read from particular cells of a sheet."""
        return bool(self.lines) and self.lines[0].cell is not None

    @property
    def whole_place(self) -> Place:
        """The position for a message about the whole entry, which blames no column of a sheet."""
        return self.place(None)._replace(title=None)

    @property
    def date_place(self) -> Place:
        """The position for a message about the entry's date: the date's cell, or else the entry."""
        if self.date_cell:
            return Origin(self.source, [self.date_cell]).place(None)
        return self.place(None)

    @property
    def line(self) -> int:
        """The number of the entry's first line."""
        return self.lines[0].number

    def words(self, first: int, last: int) -> str:
        """Quote the writer's own words, from one position to the end of the word at another."""
        text = "\n".join(line.words for line in self.lines)
        rest = re.split("[ ,:.\n]", text[last:], maxsplit=1)[0]
        return " ".join((text[first:last] + rest).split())

    def line_at(self, at: int) -> tuple[Line, int]:
        """Return the line in which a position falls, and the offset in that line's words."""
        for line in self.lines[:-1]:
            if at <= len(line.words):
                return line, at
            at -= len(line.words) + 1
        return self.lines[-1], at

    def place(self, at: int | None) -> Place:
        """Turn a position in the entry into a line and column; None is its first word."""
        first = self.lines[0].words
        line, offset = self.line_at(at or len(first) - len(first.lstrip(" ,:")))
        caret = max(line.start + offset, 0)
        if line.cell is None:
            return Place(line.number, caret + 1, line.text, caret)
        if at is None and line.cell.forms:  # the whole row is meant, and no one cell
            return Place(line.number, 1, "", 0)
        caret = min(caret, len(line.text))
        return Place(line.number, line.cell.column, line.text, caret, line.cell.title)


def is_as_written(tags: Mapping[str, str]) -> bool:
    """Whether the tag [as written] is among these, in any language."""
    if AS_WRITTEN.keys().isdisjoint(tags):
        return False
    return any(tags.get(key, "").lower() == value for key, value in AS_WRITTEN.items())


def tag(tags: Mapping[str, str], key: str) -> str | None:
    """Return the value of a record's tag, or None if it has none.

    A Russian sheet's column of dates answers to `date`, and the other way round.
    """
    if key in tags or key not in DATE_TAGS:
        return tags.get(key)
    return next(filter(None, map(tags.get, DATE_TAGS)), None)
