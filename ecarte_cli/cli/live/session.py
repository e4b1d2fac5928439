"""Answer each line as it is typed, and keep those that are sound."""

import datetime
import io
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ...evening import Evening
from ...house_rules import RuleChoice
from ...old.position import Position
from ...output import live as shown
from ...output.errors import describe_here
from ...output.pages import TerminalPage
from ...output.view import Block, Text, remarks_on
from ...output.wording.live import notation, tell
from ...players import fold
from ...reading.vocabulary.typos import likely_meant
from ...reading.vocabulary.words import AT_THE_TABLE
from ...results import Failure, Report
from ..console import screen_of, write
from .logbook import Changed, Logbook
from .prompts import Interrupted, confirm, edit_lines, read_line
from .questions import Questions


class _Step(NamedTuple):
    """A line that was kept, and how things stood before it."""

    line: str
    evening: Evening
    log_size: int


class Session:
    def __init__(self, path: Path | None, rules: RuleChoice) -> None:
        self._path, self._rules, self._log = path, rules, Logbook(path)
        self._screen = screen_of(sys.stdout)
        self._date = datetime.date.today().isoformat()  # however late the evening runs
        self._evening: Evening
        self._steps: list[_Step]
        self._waiting = ""  # a line that came in place of an answer
        self._load()
        self._questions = Questions(lambda: self._evening)

    def run(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if sys.stdin.isatty():
            edit_lines(lambda: map(str, self._evening.judges.players))
        self._show(shown.greeting(self._evening, is_saved=self._path is not None))
        while self._turn():
            pass
        self._show(shown.standings(self._evening))

    def _turn(self) -> bool:
        """Whether the evening goes on."""
        try:
            write(["\n"])
            line, self._waiting = self._waiting or read_line(">", str), ""
            word = AT_THE_TABLE.get(fold(line))
            if self._log.has_changed():
                self._load()
                self._tell("read-again")
            if word == "quit":
                return False
            self._obey(word, line)
        except EOFError:
            return False
        except Interrupted as other:
            self._tell("not-kept")
            self._waiting = "" if AT_THE_TABLE.get(fold(other.line)) == "undo" else other.line
        except KeyboardInterrupt:
            if not sys.stdin.isatty():
                raise
            self._tell("dropped")
        except Changed:
            self._tell("changed")
        except BrokenPipeError:
            raise
        except OSError as error:
            self._tell("not-written", reason=error.strerror or error)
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
        for line in self._questions.lines():
            self._tell("typed", line=line)
            if not self._offer(line):
                break

    def _offer(self, line: str) -> bool:
        """Whether it was kept."""
        before, lines = self._evening, self._written(line)
        after = before.after(lines)
        if failures := [x for x in after.results if isinstance(x, Failure)]:
            told = (text for x in failures for text in describe_here(x, self._screen.legible))
            write(f"{self._screen.legible(text)}\n" for text in told)
            self._tell("not-kept")
            return False
        answer, doubts = list(shown.answer(after)), remarks_on(after.doubts, {})
        if any(isinstance(result, Position) for result in after.results):
            self._show([*answer, Text(tell("unfinished"))])
            return False
        notes = (note for x in after.results if isinstance(x, Report) for note in x.notes)
        if doubts or any(note.irregular or note.is_doubt for note in notes):
            self._show([*answer, *doubts])
            if not confirm(tell("keep")):
                self._tell("not-kept")
                return False
            answer = []
        step = _Step(lines[-1], before, self._log.size)
        self._log.append(lines)
        self._steps.append(step)
        self._evening = after
        self._show([*answer, *shown.outlook(after)])
        return True

    def _written(self, line: str) -> list[str]:
        """The first line of a session brings the date and the house rules with it."""
        evening, lines = self._evening, []
        if opener := evening.opener_for(line):
            line = f"{opener if line.isascii() else notation(opener)} {line}"
        if (not self._steps and evening.date != self._date) or evening.runs_on_into(line):
            lines.append(self._date)
        base, singles = self._rules
        if not self._steps and (base or singles or not evening.size):
            base = base or ("" if evening.size else "russian")
            lines.append(" ".join(filter(None, ["rules", base, *map("=".join, singles.items())])))
        return [*lines, line]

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
        page = TerminalPage(self._screen.legible, self._screen.colour)
        write(f"{line}\n" for block in blocks for line in page.lines(block))
