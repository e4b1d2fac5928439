"""One run: read and judge each source, watch what comes of it, and write the results."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from ..model.entries.common import Entry, Unread
from ..model.findings import Doubt, Fault, Note, Unreadable, note
from ..model.origin import Origin
from ..model.results import Failure, Report, Request
from ..output.errors import describe, lesson, warning
from ..output.formats import Heading, render
from ..output.view import View
from ..output.wording.notices import notice
from ..output.wording.text import source_name
from ..reading.interpreter import ReadOptions
from ..reading.members import Members
from ..reading.roster import Roster
from ..reading.source import Layout, headless_games, read, read_tab
from . import endings
from .console import Console, screen_of, write
from .sources import Source

if TYPE_CHECKING:  # so that no command waits for the imports of another
    from ..adviser.leads import AdviceReport
    from ..adviser.review import DealReview
    from ..season.judges import Scored

Result: TypeAlias = "Scored | AdviceReport | DealReview"  # whatever any judge can give
_Result = TypeVar("_Result", bound=Result, covariant=True)
_Shown = TypeVar("_Shown")


class Judge(Protocol[_Result]):
    """The interface of a judge: `take` scores each entry, and `close` gives any final results."""

    def take(self, entry: Entry) -> Iterable[_Result | Failure]: ...

    def close(self) -> Iterable[_Result]: ...


class Invocation(NamedTuple):
    """What the command line asks for: the sources, and how to read, judge and write them."""

    sources: Sequence[Source]
    encoding: str
    layout: Layout | None
    reading: ReadOptions
    members: Members | None
    request: Request
    form: str  # of the output
    tags: Sequence[str]  # to show
    strict: bool
    sums_up: bool  # in place of a result for each record


class Run(Generic[_Result]):
    """Takes each source through a judge, reports errors as they come, and finds the exit status."""

    def __init__(self, invocation: Invocation, judge: Callable[[Request], Judge[_Result]]) -> None:
        self.invocation, self._make_judge = invocation, judge
        self.console = Console(results_come_last=invocation.sums_up)
        self.roster = Roster(invocation.members, knows_all=invocation.sums_up)
        self.warnings: list[tuple[str, Note]] = []  # each with its source, for a report
        self._records = 0
        self._has_taught = False
        self._has_offered_questions = False
        self._status = endings.JUDGED

    def results(self) -> Iterator[_Result | Failure | Heading]:
        """Judge every source in turn. A heading comes before each tab, or each of several files."""
        invocation = self.invocation
        for source in invocation.sources:
            if source.is_workbook:
                yield from self._workbook_results(source)
            else:
                needs_heading = len(invocation.sources) > 1 and source.text is None
                yield from self._results_of(source.name, self._read(source), needs_heading)
        self.console.clear()

    def write(
        self, results: Iterable[_Shown | Failure | Heading], view: View[_Shown], slow: bool = False
    ) -> int:
        """Print results in the chosen format, and return the exit status.

        If they are `slow` to work out, or the input may stall, none waits for the next.
        """
        invocation, screen = self.invocation, screen_of(sys.stdout)
        can_stall = any(source.can_stall for source in invocation.sources)
        eagerly = slow or (can_stall and not invocation.sums_up)
        on_hold = None if eagerly else self.console.wait_for
        output = render(results, view, invocation.form, screen, invocation.tags, on_hold)
        try:
            write(output, eagerly=eagerly)
        finally:
            self.console.clear()
        if not self._records:
            self.console.say(notice("no-records"))
            self._offer_questions()
            return endings.FAILED
        return self._status

    def with_bar(self, results: Iterable[_Shown]) -> Iterator[_Shown]:
        """Pass slow results on, with a progress bar that shows how far into the input they are."""
        sources = self.invocation.sources
        *starts, total = accumulate((source.length() for source in sources), initial=0)
        start_of = {source.name: start for source, start in zip(sources, starts, strict=True)}
        self.console.follows_records = False
        for result in results:
            self.console.clear()
            yield result
            if isinstance(result, Report) and total and result.origin.source in start_of:
                lines = start_of[result.origin.source] + result.origin.line
                self.console.bar(min(lines / total, 1))

    def warn(self, source: str, doubt: Note) -> None:
        """Print a warning, with its place, on standard error."""
        if self.invocation.sums_up:
            self.warnings.append((source, doubt))
        self.console.say(*warning(source, doubt, self.console.legible, self.console.width))

    def _workbook_results(self, source: Source) -> Iterator[_Result | Failure | Heading]:
        """Judge each tab as a source of its own, so that no game or bank runs on into the next."""
        try:
            with source.tabs() as tabs:
                reading = self.invocation.reading
                for tab in sorted(tabs, key=lambda tab: tab.is_passed_over):  # once names are known
                    if tab.is_passed_over:
                        if doubt := headless_games(tab, self.roster):
                            yield self._refuse(tab.name, doubt)
                        elif not tab.name.tab.startswith("#"):
                            self.warn(tab.name, note("doubt/tab"))
                        continue
                    if tab.is_hidden:
                        self.warn(tab.name, note("doubt/hidden-tab"))
                    entries = read_tab(tab, reading, self.roster)
                    yield from self._results_of(tab.name, entries, needs_heading=True)
        except Unreadable as fault:
            yield self._refuse(source.name, fault)

    def _results_of(
        self, name: str, entries: Iterator[Entry], needs_heading: bool
    ) -> Iterator[_Result | Failure | Heading]:
        """Judge the entries of one source, with any heading before the first good result."""
        results = self._judge(name, entries)
        if self.invocation.reading.by_line and not self.invocation.sums_up:
            results = _one_for_each_line(results)
        for result in results:
            if needs_heading and not isinstance(result, Failure):
                needs_heading = False
                yield Heading(name)
            yield result

    def _judge(self, name: str, entries: Iterator[Entry]) -> Iterator[_Result | Failure]:
        judge = self._make_judge(self.invocation.request)
        try:
            for entry in entries:
                for doubt in entry.origin.warnings:
                    self.warn(name, doubt)
                for result in judge.take(entry):
                    if answer := _as_answer(result):
                        self.watch(answer)
                    if isinstance(result, Failure) and _is_typed(result):
                        if isinstance(entry, Unread):
                            self._teach(entry)
                        self._offer_questions()
                    yield result
        except Unreadable as fault:
            yield self._refuse(name, fault)
        else:
            yield from judge.close()

    def _refuse(self, name: str, fault: Fault) -> Failure:
        """Report a source that cannot be read, or cannot be read any further."""
        failure = Failure(Origin(name, ()), fault)
        self.watch(failure)
        return failure

    def _read(self, source: Source) -> Iterator[Entry]:
        invocation = self.invocation
        is_one_line = source.text is not None and "\n" not in source.text
        layout = invocation.layout or ("notation" if is_one_line else None)
        with source.lines(invocation.encoding) as lines:
            yield from read(lines, source.name, layout, invocation.reading, self.roster)

    def watch(self, result: Report | Failure) -> None:
        """Count a judged record, print its errors and warnings, and update the exit status."""
        self._records += 1
        self.console.progress(self._records)
        if isinstance(result, Failure):
            self.console.say(*describe(result, self.console.legible, self.console.width))
            self._status = endings.FAILED
            return
        origin = result.origin
        for each in result.found:
            if each.is_warning:
                self.warn(origin.source, each)
        if not result.claims_hold:
            self._dispute(origin, notice("wrong-claim"))
        elif self.invocation.strict and any(each.irregular for each in result.found):
            self._dispute(origin, notice("irregular"))

    def _teach(self, entry: Unread) -> None:
        """Print an example of valid notation, the first time that a typed record cannot be read."""
        is_record = entry.purpose in ("round", "deal", "bank", "stray")
        if is_record and not self._has_taught:
            self._has_taught = True
            is_unclear = entry.purpose == "stray" or entry.fault.code == "other-game/mixed"
            games = self.invocation.reading.games if is_unclear else [entry.game]
            self.console.say(*lesson(games))

    def _offer_questions(self) -> None:
        """Point to `ecarte ask`, the first time that typed text is refused."""
        if not self._has_offered_questions:
            self._has_offered_questions = True
            self.console.say(notice("try-ask"))

    def _dispute(self, origin: Origin, why: str) -> None:
        """Set the exit status to "disputed", and print the reason if only totals are shown."""
        self._status = max(self._status, endings.DISPUTED)
        if self.invocation.sums_up:
            self.console.say(f"{source_name(origin.source)}:{origin.line}: {why}")


def _is_typed(failure: Failure) -> bool:
    """Whether a failure is in notation that its writer may not know how to write."""
    is_in_sheet = any(line.cell is not None for line in failure.origin.lines)
    return not (is_in_sheet or failure.fault.code == "encoding" or isinstance(failure.fault, Doubt))


def _as_answer(result: Result) -> Report | Failure | None:
    """Return the result if it is one record's verdict or error; None for a heading or summary."""
    if isinstance(result, Report):
        return result if result.is_record else None
    return result if isinstance(result, Failure) else None


def _one_for_each_line(results: Iterable[_Result | Failure]) -> Iterator[_Result | Failure]:
    """Yield only the first verdict or error of each input line, skipping comments, for --lines."""
    answered = 0
    for result in results:
        answer = _as_answer(result)
        if answer is None or (isinstance(answer, Failure) and answer.in_comment):
            continue
        line = answer.origin.line if answer.origin.lines else -1
        if line != answered:
            answered = line
            yield result
