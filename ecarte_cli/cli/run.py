"""One run: read and judge each source, watch what comes of it, and write the results."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from ..entries.common import Entry
from ..findings import Note, Unreadable
from ..origin import Origin
from ..output.errors import describe, warning
from ..output.formats import Heading, render
from ..output.text import say
from ..output.view import View
from ..reading.doubts import Doubter
from ..reading.lines import read_lines
from ..reading.notation import Manner, Reader
from ..results import Failure, Report, Request
from . import endings
from .console import Console, screen_of, write
from .sources import Source


class Judge(Protocol):
    def take(self, entry: Entry) -> Iterable[object]: ...

    def close(self) -> Iterable[object]: ...


class Call(NamedTuple):
    sources: Sequence[Source]
    encoding: str
    request: Request
    form: str
    strict: bool
    totals: bool


class Run:
    def __init__(self, call: Call, manner: Manner, judge: Callable[[Request], Judge]) -> None:
        self._call, self._manner, self._judge = call, manner, judge
        self._doubter = Doubter()
        self._console = Console(results_come_last=call.totals)
        self._records = 0
        self._status = endings.JUDGED

    def write(self, view: View[Any]) -> int:
        """Write each result, or the totals if they were asked for; give the exit status."""
        results = self._results()
        if self._call.totals:
            from ..output.totals import totals_view

            results, view = self._totals(results), totals_view(self._manner.game)
        output = render(results, view, self._call.form, screen_of(sys.stdout))
        try:
            write(output, eagerly=any(source.can_stall for source in self._call.sources))
        finally:
            self._console.clear()
        if not self._records:
            self._console.say(say("ecarte: there are no records to judge in the input"))
            return endings.FAILED
        return self._status

    def _totals(self, results: Iterable[object]) -> Iterator[object]:
        from ..output.totals import left_out
        from ..totals import LeftOut, add_up

        players = []
        for each in add_up(results, self._manner.game):
            if isinstance(each, LeftOut):
                self._console.say(left_out(each))
            else:
                players.append(each.player)
                yield each
        for source, doubt in self._doubter.alike(players):
            self._warn(source, doubt)
        if not players:
            self._console.say(say("ecarte: the input gives no player any totals"))

    def _results(self) -> Iterator[object]:
        for source in self._call.sources:
            needs_heading = len(self._call.sources) > 1 and source.text is None
            for result in self._follow(source):
                if needs_heading and not isinstance(result, Failure):
                    needs_heading = False
                    yield Heading(source.name)
                if isinstance(result, (Report, Failure)):
                    self._watch(result)
                yield result
        self._console.clear()

    def _follow(self, source: Source) -> Iterator[object]:
        judge = self._judge(self._call.request)
        try:
            with source.open(self._call.encoding) as stream:
                reader = Reader(source.name, self._manner, self._doubter)
                for entry in reader.entries(read_lines(stream)):
                    for doubt in entry.origin.doubts:
                        self._warn(source.name, doubt)
                    yield from judge.take(entry)
            yield from judge.close()
            return
        except Unreadable as error:
            fault = error
        except IsADirectoryError:
            fault = Unreadable("file/folder", reason=source.name.rstrip("/"))
        except OSError as error:
            fault = Unreadable("file", reason=error.strerror or str(error))
        except UnicodeError as error:
            fault = Unreadable("encoding/file", reason=str(error))
        yield Failure(Origin(source.name, ()), fault)

    def _watch(self, result: Report | Failure) -> None:
        self._records += 1
        for note in () if isinstance(result, Failure) else result.notes:
            if note.code == "doubt/ignored":  # the one doubt that is the judge's
                self._warn(result.origin.source, note)
        if isinstance(result, Failure):
            self._console.say(*describe(result, self._console.legible))
            self._status = endings.FAILED
        elif not result.claims_hold:
            self._dispute(result.origin, say("a claim is wrong in this record"))
        elif self._call.strict and any(note.irregular for note in result.notes):
            self._dispute(result.origin, say("something is irregular in this record"))
        self._console.progress(self._records)

    def _warn(self, source: str, doubt: Note) -> None:
        self._console.say(*warning(source, doubt, self._console.legible))

    def _dispute(self, origin: Origin, why: str) -> None:
        self._status = max(self._status, endings.DISPUTED)
        if self._call.totals:  # which would otherwise give no reason for the status
            self._console.say(f"{origin.source}:{origin.line}: {why}")
