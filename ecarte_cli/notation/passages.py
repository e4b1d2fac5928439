"""Group lines into passages, each the text of one record or one header line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from . import limits
from .errors import Unreadable
from .lines import Line
from .words import CLUB, END, HEADERS, SEPARATORS, Dialect, has_vs


class Place(NamedTuple):
    line: int
    column: int
    text: str


class Passage(NamedTuple):
    kind: str  # the header's keyword, or "record"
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
    opening = re.compile(f"[{SEPARATORS}]*({'|'.join((dialect.opener, *HEADERS))}){END}").match
    pending: list[Line] = []
    size = 0
    skipping = False  # the rest of a record that was cut short
    for line in lines:
        words = line.words.lower()
        if not words.strip(SEPARATORS) and not line.fault:
            continue
        opens = opening(words)
        kind = opens[1] if opens and opens[1] in HEADERS else "record"
        whole = kind != "record" or (dialect is CLUB and has_vs(words))
        if opens or whole:
            if pending and (opens or not _is_bare_opener(pending)):
                yield Passage("record", pending)
                pending, size = [], 0
        elif skipping:
            continue

        fault = _fault(line, size)
        pending.append(line)
        size += len(words) + 1
        skipping = bool(fault) and not whole
        if whole or fault:
            yield Passage(kind, pending, fault)
            pending, size = [], 0
    if pending:
        yield Passage("record", pending)


def _fault(line: Line, offset: int) -> Unreadable | None:
    if line.fault:
        return Unreadable(line.fault.code, offset + line.fault.at, line.fault.message)
    if offset + len(line.words) > limits.RECORD:
        message = f"this record is longer than the limit of {limits.RECORD:,} characters"
        return Unreadable("too-long", offset, message)
    return None


def _is_bare_opener(lines: Sequence[Line]) -> bool:
    return len(lines) == 1 and lines[0].words.strip(SEPARATORS).lower() == CLUB.opener
