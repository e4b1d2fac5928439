"""Group lines into passages, each the text of one record or one header line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from . import limits
from .errors import Unreadable
from .lines import Line
from .words import CLUB, END, HEADERS, SEPARATORS, Dialect, has_vs

RECORD = "record"


class Place(NamedTuple):
    line: int
    column: int
    text: str


@dataclass(slots=True)
class Passage:
    kind: str  # the header's keyword, or RECORD
    lines: Sequence[Line]
    fault: Unreadable | None = None  # which cut it short, in its last line

    @property
    def line(self) -> int:
        return self.lines[0].number

    @property
    def text(self) -> str:
        return "\n".join([line.words for line in self.lines])

    def place(self, at: int) -> Place:
        """Where in the file an offset into `text` falls; 0 is the first word."""
        at = at or len(self.text) - len(self.text.lstrip(SEPARATORS))
        for line in self.lines[:-1]:
            if at <= len(line.words):
                break
            at -= len(line.words) + 1
        else:
            line = self.lines[-1]
        return Place(line.number, line.start + at + 1, line.text)


def read_passages(lines: Iterable[Line], dialect: Dialect) -> Iterator[Passage]:
    """Each passage is given up as soon as it is known to be whole, or to be bad."""
    kinds = {dialect.opener: RECORD, **{header: header for header in HEADERS}}
    blank_or_opening = re.compile(f"(?ai)[{SEPARATORS}]*+({'|'.join(kinds)}|){END}").match
    pending: list[Line] = []
    size = 0
    skipping = False  # the rest of a record that was cut short
    for line in lines:
        words = line.words
        first = blank_or_opening(words)
        kind = kinds.get(first[1].lower()) if first else None
        if first and not kind and not line.fault:
            continue
        whole = (kind and kind != RECORD) or (dialect is CLUB and has_vs(words))
        if kind or whole:
            skipping = False
            if pending and (kind or not _is_bare_opener(pending)):
                yield Passage(RECORD, pending)
                pending, size = [], 0
        elif skipping:
            continue

        pending.append(line)
        offset, size = size, size + len(words) + 1
        fault = _fault(line, offset) if line.fault or size > limits.RECORD else None
        if whole or fault:
            yield Passage(kind or RECORD, pending, fault)
            pending, size, skipping = [], 0, not whole
    if pending:
        yield Passage(RECORD, pending)


def _fault(line: Line, offset: int) -> Unreadable:
    if line.fault:
        return Unreadable(line.fault.code, offset + line.fault.at, line.fault.message)
    message = f"this record is longer than the limit of {limits.RECORD:,} characters"
    return Unreadable("too-long", offset, message)


def _is_bare_opener(lines: Sequence[Line]) -> bool:
    return len(lines) == 1 and lines[0].words.strip(SEPARATORS).lower() == CLUB.opener
