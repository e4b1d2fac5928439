"""Group a log's lines into passages, each the text of one record or header."""

from ...model.entries.common import Purpose
from ...model.findings import Unreadable
from ...model.origin import Line
from .. import limits
from ..passage import Passage
from ..vocabulary.phrases import WORD
from ..vocabulary.spellings import Dialect
from .classify import Classified


class Cutter:
    """Groups the lines of a log into passages, each the text of one record or header.

    It is idle, or is collecting a record's lines, or is skipping the rest of a record after an
    error. Each passage is returned as soon as it is known to be complete, or to be bad.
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
        """Add the log's next line, and return the text of any records that are now complete."""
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
        """Flush the buffered lines, and return them as the passage of one finished record.

        If a comment among them could not be read, a passage for that error follows.
        """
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
        """Handle a line that is blank or holds only tags, and return any finished passages.

        A line of tags ends the record that is being collected.
        """
        line, tags = classified.line, classified.tags
        if line.fault and not self._remark:
            self._remark = Passage("remark", [line], line.fault)
        if tags:
            return [*self.close(), Passage("tags", [line], None, tags)]
        return self.close() if self.is_idle else []

    def _is_only_opened(self) -> bool:
        """Whether the buffered lines hold nothing but a label or the word "round".

        The round itself may then follow on the next line.
        """
        words = [word for line in self.pending[:2] for word in WORD.findall(line.words)]
        return list(map(self._dialect.meaning, words)) in ([], ["round"])


def _fault(line: Line, offset: int) -> Unreadable:
    """Return the error for a record's bad line, with its position counted from the record's start.

    It is the line's own fault if there is one. Otherwise the record is too long.
    """
    if fault := line.fault:
        fault.at = offset + (fault.at or 0)
    return fault or Unreadable("too-long/record", offset, most=limits.RECORD)
