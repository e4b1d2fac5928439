"""Run the prompt of `ecarte live`: judge each typed line, and save the valid ones to the log."""

import datetime
import re
import sys
from collections import deque
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from ...model.house_rules import RuleChoice
from ...output import live as shown
from ...output.view import Block, Text
from ...output.wording.ask import said
from ...output.wording.live import tell
from ...output.wording.notices import notice
from ...reading.vocabulary.spellings import CLUB, OLD
from ...reading.vocabulary.typos import nearest
from ...reading.vocabulary.words import AT_THE_TABLE
from ...season.evening import Evening
from ...season.past import Past
from ..console import write
from ..endings import FAILED, JUDGED
from ..prompts import InputFailed, edit_lines, fail, prepare_input, show
from . import corrections
from .commands import Command, command_in
from .logbook import Changed, NotRestored, NotWritten
from .questions import Interrupted, ask_for_record, confirm, read_typed
from .renaming import in_own_names, rename
from .scorebook import Scorebook
from .targets import Refused
from .typed import rules_line, under_options, with_openers
from .vetting import vet

_ONLY_LOOK = ("sheet", "sheet all", "why", "score", "help")  # and so work while the log is unsound


class Session:
    """One interactive run of `ecarte live`, which scores typed lines and saves them to a log."""

    def __init__(self, path: Path | None, rules: RuleChoice, past: Past) -> None:
        self._path, self._rules = path, rules
        self._date = datetime.date.today().isoformat()  # however late the evening runs
        self._waiting: deque[str] = deque()  # lines that were read, and have not had their turn
        try:
            self._book = Scorebook(path, past)
        except OSError as error:
            fail(notice("no-log", log=path, reason=error.strerror or error))

    @property
    def _evening(self) -> Evening:
        return self._book.evening

    def run(self) -> int:
        """Answer lines until the scorer quits or the input ends, and then show the standings.

        Return the exit status, which is a failure if an error leaves those incomplete.
        """
        try:
            prepare_input()
            edit_lines(self._completions)
            _show(shown.earlier(self._evening, self._first_rules()))
            goes_on = self._guarded(self._open)
            _show(shown.greeting(self._evening, is_saved=self._path is not None))
            if self._evening.date not in (None, self._date):
                _tell("new-date", today=self._date, date=self._evening.date)
            while goes_on:
                goes_on = self._guarded(self._turn)
        except InputFailed as reason:
            fail(said("no-input", reason=reason))
        _show(shown.standings(self._evening))
        return JUDGED if self._evening.is_complete else FAILED

    def _completions(self) -> set[str]:
        """Return what Tab can complete: the players, the commands, and the keywords."""
        words = {*map(str, self._evening.roster.players()), *AT_THE_TABLE}
        for dialect in (CLUB, OLD):
            words.update(dialect.keywords)
            words.update(word for word in dialect.spelt(*dialect.keywords) if not word.isascii())
        return {word for word in words if word not in AT_THE_TABLE or " " not in word}

    def _open(self) -> bool:
        """Offer to mark the log's doubtful records, such as an earlier release let through."""
        corrections.offer_as_written(self._book)
        return True

    def _turn(self) -> bool:
        """Read and handle one line of input, and return False when the session should end."""
        line = self._next_line()
        is_log_sound = self._catch_up()
        command = command_in(line, self._evening)
        if command == Command("quit"):
            return False
        if is_log_sound or (command and command.word in _ONLY_LOOK):
            self._answer(command, line)
        return True

    def _guarded(self, step: Callable[[], bool]) -> bool:
        """Take a step, deal with whatever cuts it short, and return whether the session goes on."""
        try:
            return step()
        except EOFError:
            return False
        except Interrupted as other:
            # "undo" takes back only the question.
            if command_in(other.line, self._evening) != Command("undo"):
                self._queue(other.line)
        except KeyboardInterrupt:
            if not sys.stdin.isatty():
                raise
            _tell("dropped")
        except Changed:
            _tell("changed")
        except NotWritten as reason:
            _tell("not-written", reason=reason)
        except NotRestored as reason:
            _tell("not-restored", reason=reason)
            self._catch_up(quietly=True)
        return True

    def _next_line(self) -> str:
        write(["\n"])
        if not self._waiting:
            self._queue(read_typed(">"))
        return self._waiting.popleft()

    def _queue(self, text: str) -> None:
        """Queue the lines of a text. A carriage return ends a line, as it would in the log."""
        self._waiting += (line.strip() for line in re.split("[\r\n]+", text.lstrip("\ufeff")))

    def _catch_up(self, *, quietly: bool = False) -> bool:
        """Read the log again if it has changed, and return whether it is still a log."""
        try:
            if self._book.catch_up() and not quietly:
                _tell("read-again")
        except OSError as error:
            _tell("not-read", reason=error.strerror or error)
            return False
        return True

    def _answer(self, command: Command | None, line: str) -> None:
        if command and command.is_wrong:
            _show([Text(shown.usage(command.word))])
        elif command:
            self._obey(command)
        elif not line:
            self._ask()
        elif not self._offer(line) and (meant := nearest(line.split()[0], AT_THE_TABLE)):
            _tell("meant", word=meant)

    def _obey(self, command: Command) -> None:
        evening = self._evening
        match command.word:
            case "fix" | "insert" | "drop" | "rename":
                self._correct(command)
            case "undo":
                told = self._book.undo() or corrections.take_back_last(self._book)
                _show([Text(told), *shown.outlook(self._evening)])
            case "sheet" | "sheet all":
                _show(shown.score_sheet(evening, is_whole=command.word == "sheet all"))
            case "why":
                _show(shown.why(self._book.from_file()))
            case "score":
                _show([*shown.standings(evening), *shown.outlook(evening)])
            case _:
                _show(shown.help_())

    def _correct(self, command: Command) -> None:
        """Make a correction, or say that nothing is changed."""
        try:
            if command.word == "rename":
                rename(self._book, command.text)
            elif command.word == "insert":
                corrections.insert(self._book, command.number, command.text, self._rules)
            elif command.word == "fix":
                corrections.fix(self._book, command.number, command.text, self._rules)
            else:
                corrections.drop(self._book, command.number)
        except Refused as refusal:
            _show([Text(" ".join([*refusal.args, tell("unchanged")]))])
        except (Interrupted, EOFError):
            _tell("unchanged")
            raise

    def _ask(self) -> None:
        """Build the next deal or round by asking questions, and add it to the log if valid."""
        try:
            lines = ask_for_record(self._evening.after(self._preface()))
        except (Interrupted, EOFError):
            _tell("question-dropped")
            raise
        for line in lines:
            _tell("typed", line=line)
            if not self._offer(line):
                break

    def _offer(self, typed: str) -> bool:
        """Judge a typed line, append it to the log if it is valid, and return whether it was."""
        before, (*preface, line) = self._evening, self._lines_for(typed)

        @cache
        def read(text: str) -> Evening:
            return before.after([*preface, text])

        vetted = vet(line, read, read(line).new_twins(before), before)
        if not vetted:
            _tell("not-kept")
            return False
        after = vetted.trial
        self._book.add([*preface, vetted.text], after, tell("undone", line=vetted.text))
        _show([*vetted.answer, *shown.debts_left(after), *shown.outlook(after)])
        if after.new_overpayments() and confirm(tell("meant-sum"), after):
            corrections.mark_as_written(self._book, after.entries[-1].origin.lines[0])
        corrections.offer_stake(self._book)
        return True

    def _lines_for(self, typed: str) -> list[str]:
        """Return the lines to save to the log for a typed line, which is the last of them."""
        before, preface = self._evening, self._preface()
        after = before.after([*preface, typed])
        line = under_options(typed, after, self._rules)
        if line != typed:
            _tell("overruled", line=line)
            return self._lines_for(line)
        if (named := in_own_names(line, after)) != line:
            line, after = named, before.after([*preface, named])
        line = with_openers(line, after)
        if not preface and before.runs_on_into(line):
            preface = [self._date]  # a date parts them
        return [*preface, line]

    def _preface(self) -> list[str]:
        """Return any date and `rules` lines to write before the first line that this run saves."""
        if self._book.has_added:
            return []
        lines = [] if self._evening.date == self._date else [self._date]
        choice = self._first_rules() or self._rules
        return [*lines, rules_line(choice)] if choice.base or choice.singles else lines

    def _first_rules(self) -> RuleChoice | None:
        """Return the house rules that the log is to begin with, unless it has begun."""
        if self._evening.records:
            return None
        return RuleChoice.of(self._rules.applied_to(self._evening.past.rules))


def _tell(code: str, **facts: object) -> None:
    _show([Text(tell(code, **facts))])


def _show(blocks: Iterable[Block]) -> None:
    show(blocks, spaced=False)
