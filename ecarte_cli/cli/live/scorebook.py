"""Keep the scores in memory in step with the log file, and remember how to undo each change."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...season.evening import Evening
from ...season.past import Past
from .logbook import Logbook, Reversal


class _Step(NamedTuple):
    """One entry of the undo history: the state before a change, and how to restore the file."""

    evening: Evening
    reversal: Reversal
    when_undone: str  # what to tell the scorer
    is_addition: bool
    joins_last: bool = False  # it is undone together with the step before it


class Scorebook:
    """Holds the log file of `ecarte live`, its judged state (`evening`), and the undo history.

    The state changes only once the file has, so the two always agree.
    """

    def __init__(self, path: Path | None, past: Past) -> None:
        """Raise OSError if the path will not do for a log."""
        self._log = Logbook(path)
        self.evening = Evening(str(path or "-"), self._log.read(), past)
        self._steps: list[_Step] = []
        self.was_edited = False  # by someone else, so that the scorer may not know what is where

    @property
    def has_added(self) -> bool:
        """Whether the log holds a line that this run added."""
        return any(step.is_addition for step in self._steps)

    def catch_up(self) -> bool:
        """Read the file again if someone else has changed it, and return whether they had."""
        if not self._log.has_changed():
            return False
        self.evening, self._steps = self.evening.revised(self._log.read()), []
        self.was_edited = True
        return True

    def from_file(self) -> Evening:
        """Return the judged state of the log, rebuilt from the file's exact lines if they differ.

        They differ where a typed line was saved with "deal" or "round" put before it.
        """
        if self.evening.lines != (lines := self._log.lines()):
            self.evening = self.evening.revised(lines)
        return self.evening

    def add(self, lines: Sequence[str], after: Evening, when_undone: str) -> None:
        """Append lines to the log file, make `after` the current state, and save an undo step."""
        self._steps.append(_Step(self.evening, self._log.append(lines), when_undone, True))
        self.evening = after

    def rewrite(self, after: Evening, when_undone: str | None, *, joins_last: bool = False) -> None:
        """Rewrite the log file with the lines of `after`, and make that the current state.

        `when_undone` is the message to show on `undo`. If it is None, the change cannot be undone.
        """
        reversal = self._log.rewrite(after.lines)
        if when_undone is not None:
            self._steps.append(_Step(self.evening, reversal, when_undone, False, joins_last))
        self.evening = after

    def undo(self) -> str | None:
        """Undo this run's last change to the log; return its message, or None if there is none."""
        if not self._steps:
            return None
        self._log.reverse(self._steps[-1].reversal)
        step = self._steps.pop()
        self.evening = step.evening
        return self.undo() if step.joins_last else step.when_undone
