"""Group lines into passages, each the text of one record or one header line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import cast

from ..entries.common import Purpose
from ..findings import Unreadable
from ..origin import Line
from . import limits
from .scanner import Scanner
from .spellings import CLUB, HEADERS
from .tokens import SEPARATORS, WORD


@dataclass(slots=True)
class Passage:
    purpose: Purpose
    lines: list[Line]
    fault: Unreadable | None = None  # which cut it short, in its last line

    @property
    def text(self) -> str:
        return "\n".join([line.words for line in self.lines])


def read_passages(lines: Iterable[Line], scanner: Scanner) -> Iterator[Passage]:
    """Each passage is given up as soon as it is known to be whole, or to be bad."""
    opener, is_club, keywords = scanner.dialect.opener, scanner.dialect is CLUB, scanner.keywords
    openers = {opener, *HEADERS}
    pending: list[Line] = []
    size = 0
    skipping = False  # the rest of a record that was cut short
    for line in lines:
        words = line.words
        word = words.lstrip(SEPARATORS).partition(" ")[0]
        if not word and not line.fault:
            continue
        kind = keywords[word]
        opens = kind in openers
        whole = (opens and kind != opener) or (is_club and "vs" in _keywords(line, scanner))
        if opens or whole:
            skipping = False
            if pending and (opens or pending[1:] or _keywords(pending[0], scanner) != ["round"]):
                yield Passage(opener, pending)
                pending, size = [], 0
        elif skipping:
            continue

        pending.append(line)
        offset, size = size, size + len(words) + 1
        fault = _fault(line, offset) if line.fault or size - 1 > limits.RECORD else None
        if whole or fault:
            yield Passage(cast(Purpose, kind) if opens else opener, pending, fault)
            pending, size, skipping = [], 0, not whole
    if pending:
        yield Passage(opener, pending)


def _keywords(line: Line, scanner: Scanner) -> list[str | None]:
    return [scanner.keywords[word] for word in WORD.findall(line.words)]


def _fault(line: Line, offset: int) -> Unreadable:
    if fault := line.fault:
        fault.at = offset + (fault.at or 0)
    return fault or Unreadable("too-long/record", offset, most=limits.RECORD)
