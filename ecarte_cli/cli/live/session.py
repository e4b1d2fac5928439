"""Answer each line as it is typed, and keep those that are sound."""

import datetime
import re
import sys
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ...model.house_rules import RuleChoice
from ...model.players import fold
from ...model.results import Failure, Report
from ...old.position import Position
from ...output import live as shown
from ...output.errors import describe_here
from ...output.view import Block, Text, remarks_on
from ...output.wording.ask import said
from ...output.wording.live import tell
from ...output.wording.notices import notice
from ...reading.vocabulary.typos import likely_meant
from ...reading.vocabulary.words import AT_THE_TABLE
from ...season.evening import Evening
from ..console import screen_of, write
from ..prompts import InputFailed, edit_lines, fail, prepare_input, read_line, show
from .logbook import Changed, Logbook, NotRestored, NotWritten
from .questions import Interrupted, ask_for_record, confirm
from .typed import rules_line, under_options, with_openers


class _Step(NamedTuple):
    """A line that was kept, and how things stood before it."""

    line: str
    evening: Evening
    log_size: int


class Session:
    """One run of `ecarte live`: the prompt, the evening so far, and its log."""

    def __init__(self, path: Path | None, rules: RuleChoice) -> None:
        self._path, self._rules = path, rules
        self._screen = screen_of(sys.stdout)
        self._date = datetime.date.today().isoformat()  # however late the evening runs
        self._evening: Evening
        self._steps: list[_Step]
        self._waiting: deque[str] = deque()  # lines that were read, and have not had their turn
        try:
            self._log = Logbook(path)
            self._load()
        except OSError as error:
            fail(notice("no-log", log=path, reason=error.strerror or error))

    def run(self) -> None:
        try:
            prepare_input()
            edit_lines(lambda: map(str, self._evening.judges.players))
            self._show(shown.greeting(self._evening, is_saved=self._path is not None))
            while self._turn():
                pass
        except InputFailed as reason:
            fail(said("no-input", reason=reason))
        self._show(shown.standings(self._evening))

    def _turn(self) -> bool:
        """Answer one line, and return whether the evening goes on."""
        try:
            line = self._next_line()
            word = AT_THE_TABLE.get(fold(line))
            is_log_sound = self._catch_up()
            if word == "quit":
                return False
            if is_log_sound or word in ("why", "score", "help"):
                self._obey(word, line)
        except EOFError:
            return False
        except Interrupted as other:
            if AT_THE_TABLE.get(fold(other.line)) != "undo":  # which takes back only the question
                self._queue(other.line)
        except KeyboardInterrupt:
            if not sys.stdin.isatty():
                raise
            self._tell("dropped")
        except Changed:
            self._tell("changed")
        except NotWritten as reason:
            self._tell("not-written", reason=reason)
        except NotRestored as reason:
            self._tell("not-restored", reason=reason)
            self._catch_up(quietly=True)
        return True

    def _next_line(self) -> str:
        write(["\n"])
        if not self._waiting:
            self._queue(read_line(">"))
        return self._waiting.popleft()

    def _queue(self, text: str) -> None:
        """Queue the lines of a text. A carriage return ends a line, as it would in the log."""
        self._waiting += (line.strip() for line in re.split("[\r\n]+", text.lstrip("\ufeff")))

    def _catch_up(self, *, quietly: bool = False) -> bool:
        """Read the log again if it has changed, and return whether it is still a log."""
        try:
            if not self._log.has_changed():
                return True
            self._load()
        except OSError as error:
            self._tell("not-read", reason=error.strerror or error)
            return False
        if not quietly:
            self._tell("read-again")
        return True

    def _obey(self, word: str | None, line: str) -> None:
        if not line:
            self._ask()
        elif not word:
            if not self._offer(line) and (meant := likely_meant(line, AT_THE_TABLE)):
                self._tell("meant", word=meant)
        elif word == "undo":
            self._undo()
        elif word == "why":
            evenings = (self._evening, *(step.evening for step in reversed(self._steps)))
            self._show(shown.why(result for each in evenings for result in reversed(each.results)))
        elif word == "score":
            self._show([*shown.standings(self._evening), *shown.outlook(self._evening)])
        else:
            self._show(shown.help_())

    def _ask(self) -> None:
        try:
            for line in ask_for_record(self._evening):
                self._tell("typed", line=line)
                if not self._offer(line):
                    break
        except (Interrupted, EOFError):
            self._tell("question-dropped")
            raise

    def _offer(self, typed: str) -> bool:
        """Judge a line and keep it if it is sound. Return whether it was kept."""
        before = self._evening
        lines, after = self._read(typed)
        if failures := [result for result in after.results if isinstance(result, Failure)]:
            legible = self._screen.legible
            for failure in failures:
                write(f"{legible(text)}\n" for text in describe_here(failure, legible))
            self._tell("not-kept")
            return False
        answer, doubts = list(shown.answer(after)), remarks_on(after.doubts, {})
        if any(isinstance(result, Position) for result in after.results):
            self._show([*answer, Text(tell("unfinished"))])
            return False
        reports = (result for result in after.results if isinstance(result, Report))
        notes = (note for report in reports for note in report.notes)
        if doubts or any(note.irregular or note.is_doubt for note in notes):
            self._show([*answer, *doubts])
            if not self._is_wanted():
                return False
            answer = []
        step = _Step(lines[-1], before, self._log.size)
        self._log.append(lines)
        self._steps.append(step)
        self._evening = after
        self._show([*answer, *shown.outlook(after)])
        return True

    def _is_wanted(self) -> bool:
        """Ask whether to keep a doubtful line, and say so if it is lost for want of a yes."""
        try:
            is_wanted = confirm(tell("keep"), self._evening)
        except (Interrupted, EOFError):
            self._tell("unanswered")
            raise
        if not is_wanted:
            self._tell("not-kept")
        return is_wanted

    def _read(self, typed: str) -> tuple[list[str], Evening]:
        """Read a typed line. Return what goes into the log for it, and the evening after that."""
        before, preface = self._evening, self._preface()
        after = before.after([*preface, typed])
        line = under_options(typed, after, self._rules)
        if line != typed:
            self._tell("overruled", line=line)
            return self._read(line)
        line = with_openers(line, after)
        if not preface and before.runs_on_into(line):
            return [self._date, line], before.after([self._date, line])  # a date parts them
        return [*preface, line], after

    def _preface(self) -> list[str]:
        """Return the date and the house rules, which go before the first line that is kept."""
        evening, lines = self._evening, []
        if self._steps:
            return []
        if evening.date != self._date:
            lines.append(self._date)
        base, singles = self._rules
        if not evening.size:
            base = base or "russian"
        if base or singles:
            lines.append(rules_line(RuleChoice(base, singles)))
        return lines

    def _undo(self) -> None:
        if not self._steps:
            self._tell("nothing-to-undo")
            return
        self._log.cut(self._steps[-1].log_size)
        line, self._evening, _ = self._steps.pop()
        self._show([Text(tell("undone", line=line)), *shown.outlook(self._evening)])

    def _load(self) -> None:
        self._evening = Evening(str(self._path or "-"), self._log.read())
        self._steps = []

    def _tell(self, code: str, **facts: object) -> None:
        self._show([Text(tell(code, **facts))])

    def _show(self, blocks: Iterable[Block]) -> None:
        show(blocks, spaced=False)
