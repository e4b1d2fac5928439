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
    """Collects the lines of a log into passages, one for each record or header.

    It is idle, or has a record in hand, or skips the rest of one that was cut short. Each passage
    is returned as soon as it is known to be whole, or to be bad.
    """

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self.pending: list[Line] = []  # the lines of the record in hand
        self.above: Classified | None = None  # the last of those lines
        self._size = 0
        self._tags: dict[str, str] = {}
        self._remark: Passage | None = None  # a bad comment, held until its record ends
        self._skipping = False

    @property
    def is_idle(self) -> bool:
        """Whether no record is being collected or skipped."""
        return not self.pending and not self._skipping

    def take(self, classified: Classified) -> list[Passage]:
        """Add the next line, and return the passages that it completes."""
        line, tags = classified.line, classified.tags
        opens, is_whole = classified.opens, classified.is_whole
        if opens == "tags":
            return self._take_tags(classified)

        begins_anew = opens or (is_whole and not self._is_only_opened())
        done = self.close() if begins_anew else []
        if self._skipping:
            return done
        self.pending.append(line)
        self.above = classified
        if tags:
            self._tags |= tags
        offset = self._size
        self._size += len(line.words) + 1
        if line.fault or self._size - 1 > limits.RECORD:
            done += self.close(opens, _fault(line, offset))
            self._skipping = not is_whole
        elif is_whole:
            done += self.close(opens)
        return done

    def close(
        self, purpose: Purpose | None = None, fault: Unreadable | None = None
    ) -> list[Passage]:
        """End the record in hand, and return its passage and any bad comment that was waiting."""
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

    def _take_tags(self, classified: Classified) -> list[Passage]:
        """Take a line that is blank or holds only tags. Tags end the record in hand."""
        line, tags = classified.line, classified.tags
        if line.fault and not self._remark:
            self._remark = Passage("remark", [line], line.fault)
        if tags:
            return [*self.close(), Passage("tags", [line], None, tags)]
        return self.close() if self.is_idle else []

    def _is_only_opened(self) -> bool:
        """Whether the record in hand is no more than a label or the word "round".

        The round itself may then follow on the next line.
        """
        words = [word for line in self.pending[:2] for word in WORD.findall(line.words)]
        return list(map(self._dialect.meaning, words)) in ([], ["round"])


def _fault(line: Line, offset: int) -> Unreadable:
    """Return the error that cuts a record short at a line, placed within the whole record.

    It is the line's own fault if there is one. Otherwise the record is too long.
    """
    if fault := line.fault:
        fault.at = offset + (fault.at or 0)
    return fault or Unreadable("too-long/record", offset, most=limits.RECORD)
