"""Keep an evening and its file in step, and remember how to take each change back."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...season.evening import Evening
from .logbook import Logbook, Reversal


class _Step(NamedTuple):
    """One change that this run made, and how things stood before it."""

    evening: Evening
    reversal: Reversal
    when_undone: str  # what to tell the scorer
    is_addition: bool


class Scorebook:
    """The evening in force. It changes only once the file has, so the two always agree."""

    def __init__(self, path: Path | None) -> None:
        """Raise OSError if the path will not do for a log."""
        self._log = Logbook(path)
        self.evening = Evening(str(path or "-"), self._log.read())
        self._steps: list[_Step] = []

    @property
    def has_added(self) -> bool:
        """Whether the log holds a line that this run added."""
        return any(step.is_addition for step in self._steps)

    def catch_up(self) -> bool:
        """Read the file again if someone else has changed it, and return whether they had."""
        if not self._log.has_changed():
            return False
        self.evening, self._steps = self.evening.revised(self._log.read()), []
        return True

    def as_written(self) -> Evening:
        """Return the evening as the file has it, with the opening words that typed lines gained."""
        if self.evening.lines != (lines := self._log.lines()):
            self.evening = self.evening.revised(lines)
        return self.evening

    def add(self, lines: Sequence[str], after: Evening, when_undone: str) -> None:
        """Add lines to the log, which make the evening `after`."""
        self._steps.append(_Step(self.evening, self._log.append(lines), when_undone, True))
        self.evening = after

    def rewrite(self, after: Evening, when_undone: str | None) -> None:
        """Correct the log to the lines of `after`. With no `when_undone`, that is for good."""
        reversal = self._log.rewrite(after.lines)
        if when_undone is not None:
            self._steps.append(_Step(self.evening, reversal, when_undone, False))
        self.evening = after

    def undo(self) -> str | None:
        """Take back this run's last change, and return what to tell; or None if it made none."""
        if not self._steps:
            return None
        self._log.reverse(self._steps[-1].reversal)
        step = self._steps.pop()
        self.evening = step.evening
        return step.when_undone
