"""Group classified lines into passages."""

from ...model.entries.common import Purpose
from ...model.findings import Unreadable
from ...model.origin import Line
from .. import limits
from ..passage import Passage
from ..vocabulary.phrases import WORD
from ..vocabulary.spellings import Dialect
from .classify import Classified


class Cutter:
    """Is idle, or has a record in hand, or skips the rest of one that was cut short. Each passage
    is given up as soon as it is known to be whole, or to be bad."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self.pending: list[Line] = []
        self.above: Classified | None = None  # the last of those
        self._size = 0
        self._tags: dict[str, str] = {}
        self._remark: Passage | None = None  # which cannot be read, and waits for its record to end
        self._skipping = False

    @property
    def is_idle(self) -> bool:
        return not self.pending and not self._skipping

    def take(self, classified: Classified) -> list[Passage]:
        line, tags = classified.line, classified.tags
        opens, is_whole = classified.opens, classified.is_whole
        if opens == "tags":
            if line.fault:
                self._remark = self._remark or Passage("remark", [line], line.fault)
            done = self.close() if tags or self.is_idle else []
            return [*done, Passage("tags", [line], None, tags)] if tags else done

        done = self.close() if opens or (is_whole and not self._is_only_opened()) else []
        if self._skipping:
            return done
        self.pending.append(line)
        self.above = classified
        if tags:
            self._tags |= tags
        offset, self._size = self._size, self._size + len(line.words) + 1
        if line.fault or self._size - 1 > limits.RECORD:
            done += self.close(opens, _fault(line, offset))
            self._skipping = not is_whole
        elif is_whole:
            done += self.close(opens)
        return done

    def close(
        self, purpose: Purpose | None = None, fault: Unreadable | None = None
    ) -> list[Passage]:
        done, dialect = [], self._dialect
        if self.pending:
            done.append(
                Passage(purpose or dialect.opener, self.pending, fault, self._tags, dialect.game)
            )
            self.pending, self.above, self._tags, self._size = [], None, {}, 0
        if self._remark:
            done.append(self._remark)
        self._remark, self._skipping = None, False
        return done

    def _is_only_opened(self) -> bool:
        """By a label or "round", with the round itself on the next line."""
        words = [word for line in self.pending[:2] for word in WORD.findall(line.words)]
        return list(map(self._dialect.meaning, words)) in ([], ["round"])


def _fault(line: Line, offset: int) -> Unreadable:
    if fault := line.fault:
        fault.at = offset + (fault.at or 0)
    return fault or Unreadable("too-long/record", offset, most=limits.RECORD)
