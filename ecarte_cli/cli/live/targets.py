"""Find the record that a correction names."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model.entries.club import RoundRecord
from ...model.entries.common import Entry, Unread
from ...model.entries.old import DealRecord
from ...model.origin import Line
from ...output.view import Text, Working
from ...output.wording.live import tell
from ...reading.dates import date_on
from ...reading.lines import read_lines
from ...season.evening import Evening
from ..prompts import show
from .editing import written


class Refused(Exception):
    """A correction is not made. The argument says why, unless that has been shown already."""


class Target(NamedTuple):
    """The part of the log that `fix` or `drop` acts on: a record, or a date or other tags."""

    number: str
    parts: Sequence[Line]
    entry: Entry | None = None  # which tags lack

    @property
    def is_played(self) -> bool:
        """Whether the target is a deal or a round, or unreadable text that may be meant as one."""
        if isinstance(self.entry, Unread):
            return self.entry.purpose in ("deal", "round", "stray")
        return isinstance(self.entry, DealRecord | RoundRecord)

    def keeps_kind(self, entries: Sequence[Entry]) -> bool:
        """Whether replacing the target with these entries leaves a record of the same type."""
        if self.entry is None:
            return not entries
        if isinstance(self.entry, Unread):  # which may have been meant as anything
            return True
        return any(isinstance(entry, type(self.entry)) for entry in entries)


def find(evening: Evening, number: str, text: str = "") -> Target:
    """Find the record that a number names: 7 on line 7, or 7.2 for the second there.

    Where a line is shared and there is a new `text`, a bare number names the one thing there that
    is of its kind.
    """
    figures, _, place = number.partition(".")
    line = int(figures)
    entries = [record.entry for record in evening.records if record.line == line]
    records = [
        Target(f"{line}.{nth}" if len(entries) > 1 else str(line), entry.origin.lines, entry)
        for nth, entry in enumerate(entries, 1)
    ]
    if not place and (tags := _tags_on(evening, line)):
        if not records and len(tags) == len(_parts_of(evening, line)):
            return Target(number, tags)
        dates = [part for part in tags if date_on(part)]
        if len(dates) == 1 and text and date_on(next(read_lines(iter([text])))):
            return Target(number, dates)
    if text and not place and len(records) > 1:
        return _only_like(records, evening.after([text]).entries)
    index = int(place or 1) - 1
    if not 0 <= index < len(records):
        raise Refused(tell("no-record", number=number))
    return records[index]


def _only_like(records: Sequence[Target], typed: Sequence[Entry]) -> Target:
    """Return the only one of `records` that is of the same kind as the typed replacement.

    If there is not exactly one, list them all for the user and raise `Refused`.
    """
    if len(typed) != 1:
        fitting = []
    elif isinstance(typed[0], Unread):  # as a deal is, if its players are those of an earlier game
        fitting = [record for record in records if record.is_played]
    else:
        fitting = [record for record in records if record.keeps_kind(typed)]
    if len(fitting) == 1:
        return fitting[0]
    listed = [tell("numbered", number=each.number, text=written(each.parts)) for each in records]
    question = tell("which-record", line=records[0].parts[0].number)
    show([Text(question), Working(listed)], spaced=False)
    raise Refused


def _tags_on(evening: Evening, line: int) -> list[Line]:
    """Return the parts of a line that belong to no record, and so hold a date or other tags."""
    in_records = (part for each in evening.records for part in each.entry.origin.lines)
    taken = {part.start for part in in_records if part.number == line}
    return [part for part in _parts_of(evening, line) if part.start not in taken]


def _parts_of(evening: Evening, line: int) -> list[Line]:
    if not 1 <= line <= len(evening.lines):
        return []
    parts = read_lines(iter([evening.lines[line - 1]]), line)
    return [part for part in parts if part.words.strip()]
