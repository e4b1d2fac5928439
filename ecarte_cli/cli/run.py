"""One run: read and judge each source, watch what comes of it, and write the results."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeGuard

from ..model.entries.common import Entry, Unread
from ..model.findings import Note, Unreadable
from ..model.origin import Origin
from ..model.results import Failure, Report, Request
from ..output.errors import describe, lesson, warning
from ..output.formats import Heading, render
from ..output.view import View
from ..output.wording.notices import notice
from ..output.wording.text import source_name
from ..reading.interpreter import ReadOptions
from ..reading.name_index import NameIndex
from ..reading.source import Layout, read
from . import endings
from .console import Console, screen_of, write
from .sources import Source

if TYPE_CHECKING:
    from ..season.totals import Totals


class Judge(Protocol):
    def take(self, entry: Entry) -> Iterable[object]: ...

    def close(self) -> Iterable[object]: ...


class Invocation(NamedTuple):
    sources: Sequence[Source]
    encoding: str
    layout: Layout | None
    reading: ReadOptions
    request: Request
    form: str
    tags: Sequence[str]  # to show
    strict: bool
    sums_up: bool  # in place of a result for each record


class Run:
    """Each way to write gives the exit status."""

    def __init__(self, invocation: Invocation, judge: Callable[[Request], Judge]) -> None:
        self._invocation, self._judge = invocation, judge
        self._console = Console(results_come_last=invocation.sums_up)
        self._name_index = NameIndex(doubts=invocation.reading.members is None)
        self._records, self._has_taught = 0, False
        self._status = endings.JUDGED

    def write_results(self, view: View[Any]) -> int:
        return self._write(self._results(), view)

    def write_slowly(
        self, finish: Callable[[Iterable[object]], Iterable[object]], view: View[Any]
    ) -> int:
        """Where it is finishing the results that takes the time, a bar shows how far that is."""
        sources = self._invocation.sources
        starts = accumulate((source.length() for source in sources), initial=0)
        before = dict(zip([*(source.name for source in sources), None], starts, strict=True))
        self._console.follows_records = False

        def with_bar() -> Iterator[object]:
            for result in finish(self._results()):
                self._console.clear()
                yield result
                if isinstance(result, Report) and before[None]:
                    lines = before[result.origin.source] + result.origin.line
                    self._console.bar(min(lines / before[None], 1))

        return self._write(with_bar(), view)

    def write_totals(self) -> int:
        from ..output.totals import left_out_warning, totals_view

        games, totals = self._invocation.reading.games, self._add_up(None)
        if self._invocation.request.review:
            self._console.say(notice("no-review"))
        self._console.say(*(left_out_warning(x) for x in totals.left_out if not x.failure))
        return self._write(
            [x for game in games for x in totals.standings(game)], totals_view(games)
        )

    def write_report(self, by: str | None, head_to_head: bool) -> int:
        from ..output.totals import REPORT_VIEW, report_parts

        totals, errors_shown = self._add_up(by), self._console.shares_terminal()
        parts = report_parts(totals, head_to_head=head_to_head, errors_shown=errors_shown)
        return self._write(parts, REPORT_VIEW)

    def _write(self, results: Iterable[object], view: View[Any]) -> int:
        invocation = self._invocation
        output = render(results, view, invocation.form, screen_of(sys.stdout), invocation.tags)
        try:
            write(output, eagerly=any(source.can_stall for source in invocation.sources))
        finally:
            self._console.clear()
        if not self._records:
            self._console.say(notice("no-records"))
            return endings.FAILED
        return self._status

    def _add_up(self, by: str | None) -> "Totals":
        from ..season.totals import Totals

        totals, given = Totals(by), dict[object, Source]()
        for each in self._invocation.sources:
            if (first := given.setdefault(each.identity, each)) is not each:
                self._console.say(notice("given-twice", source=each.name, first=first.name))
        for result in self._results():
            totals.add(result)
        players = [
            x.player for game in self._invocation.reading.games for x in totals.standings(game)
        ]
        for source, doubt in (*totals.doubts, *self._name_index.alike(players)):
            self._warn(source, doubt)
        if not players:
            self._console.say(notice("no-totals"))
        return totals

    def _results(self) -> Iterator[object]:
        invocation = self._invocation
        for source in invocation.sources:
            results = self._follow(source)
            if invocation.reading.by_line and not invocation.sums_up:
                results = _one_for_each_line(results)
            needs_heading = len(invocation.sources) > 1 and source.text is None
            for result in results:
                if needs_heading and not isinstance(result, Failure):
                    needs_heading = False
                    yield Heading(source.name)
                yield result
        self._console.clear()

    def _follow(self, source: Source) -> Iterator[object]:
        judge = self._judge(self._invocation.request)
        try:
            for entry in self._read(source):
                for doubt in entry.origin.doubts:
                    self._warn(source.name, doubt)
                for result in judge.take(entry):
                    if _is_answer(result):
                        self._watch(result)
                    if isinstance(entry, Unread) and isinstance(result, Failure):
                        self._teach(entry)
                    yield result
        except Unreadable as fault:
            self._watch(failure := Failure(Origin(source.name, ()), fault))
            yield failure
        else:
            yield from judge.close()

    def _read(self, source: Source) -> Iterator[Entry]:
        invocation = self._invocation
        is_one_line = source.text is not None and "\n" not in source.text
        layout = invocation.layout or ("notation" if is_one_line else None)
        with source.lines(invocation.encoding) as lines:
            yield from read(lines, source.name, layout, invocation.reading, self._name_index)

    def _watch(self, result: Report | Failure) -> None:
        self._records += 1
        self._console.progress(self._records)
        if isinstance(result, Failure):
            self._console.say(*describe(result, self._console.legible))
            self._status = endings.FAILED
            return
        for note in result.notes[len(result.origin.doubts) :]:  # the reader's come first
            if note.is_doubt:
                self._warn(result.origin.source, note)
            elif self._invocation.sums_up and note.code.startswith("impossible"):
                facts = note.facts | {"place": result.origin.place(None)}
                self._warn(result.origin.source, Note(note.code, facts))
        if not result.claims_hold:
            self._dispute(result.origin, notice("wrong-claim"))
        elif self._invocation.strict and any(note.irregular for note in result.notes):
            self._dispute(result.origin, notice("irregular"))

    def _teach(self, entry: Unread) -> None:
        """Once, and not for a sheet or for bytes that are no text."""
        is_typed = entry.origin.lines[0].cell is None and entry.fault.code != "encoding"
        is_record = entry.purpose in ("round", "deal", "bank", "stray")
        if is_typed and is_record and not self._has_taught:
            self._has_taught = True
            is_unclear = entry.purpose == "stray" or entry.fault.code == "other-game/mixed"
            games = self._invocation.reading.games if is_unclear else [entry.game]
            self._console.say(*lesson(games))

    def _warn(self, source: str, doubt: Note) -> None:
        self._console.say(*warning(source, doubt, self._console.legible))

    def _dispute(self, origin: Origin, why: str) -> None:
        self._status = max(self._status, endings.DISPUTED)
        if self._invocation.sums_up:  # which would otherwise give no reason for the status
            self._console.say(f"{source_name(origin.source)}:{origin.line}: {why}")


def _is_answer(result: object) -> TypeGuard[Report | Failure]:
    return result.is_record if isinstance(result, Report) else isinstance(result, Failure)


def _one_for_each_line(results: Iterable[object]) -> Iterator[object]:
    """No summary of a game or a bank, no answer to a comment, and none after a line's first."""
    answered = 0
    for result in filter(_is_answer, results):
        line = result.origin.line if result.origin.lines else -1
        if line != answered and not (isinstance(result, Failure) and result.in_comment):
            answered = line
            yield result
