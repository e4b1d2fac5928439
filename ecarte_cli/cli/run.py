"""One run: follow each source, watch what comes of it, and write the results."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, NoReturn

from ..logs.events import Failure, Report
from ..logs.log import Event, Log, Request
from ..logs.totals import Standing, Warn
from ..notation.errors import Unreadable
from ..output.errors import describe
from ..output.formats import Heading, render
from ..output.view import View
from . import endings
from .console import Console, screen_of, write
from .sources import Source


class Call(NamedTuple):
    sources: Sequence[Source]
    encoding: str
    request: Request
    form: str
    strict: bool
    totals: bool


class Run:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._console = Console(results_come_last=call.totals)
        self._records = 0
        self._status = endings.JUDGED

    def each_record(self, log: type[Log[Event]], view: View[Event]) -> NoReturn:
        self._finish(self._events(log), view)

    def totals(
        self,
        log: type[Log[Event]],
        add_up: Callable[[Iterable[Event], Warn], Iterable[Standing]],
        view: View[Standing],
    ) -> NoReturn:
        events = (each for each in self._events(log) if not isinstance(each, Failure | Heading))
        self._finish(add_up(events, self._console.say), view)

    def _finish(self, events: Iterable[Event | Failure | Heading], view: View[Event]) -> NoReturn:
        output = render(events, view, self._call.form, screen_of(sys.stdout))
        try:
            write(output, eagerly=any(source.can_stall for source in self._call.sources))
        finally:
            self._console.clear()
        if not self._records:
            self._console.say("ecarte: there are no records to judge in the input")
            self._status = endings.FAILED
        sys.exit(self._status)

    def _events(self, log: type[Log[Event]]) -> Iterator[Event | Failure | Heading]:
        for source in self._call.sources:
            needs_heading = len(self._call.sources) > 1 and source.text is None
            for event in self._follow(log, source):
                if needs_heading and not isinstance(event, Failure):
                    needs_heading = False
                    yield Heading(source.name)
                if isinstance(event, (Report, Failure)):
                    self._watch(event)
                yield event
        self._console.clear()

    def _follow(self, log: type[Log[Event]], source: Source) -> Iterator[Event | Failure]:
        try:
            with source.open(self._call.encoding) as stream:
                yield from log(source.name, self._call.request).follow(stream)
            return
        except IsADirectoryError:
            code, why = "file", f"it is a folder; name its files, as in {source.name.rstrip('/')}/*"
        except OSError as error:
            code, why = "file", error.strerror or str(error)
        except UnicodeError as error:
            code, why = "encoding", f"{error}; check --encoding"
        yield Failure(source.name, None, Unreadable(code, 0, f"cannot read this file: {why}"), {})

    def _watch(self, event: Report | Failure) -> None:
        self._records += 1
        if isinstance(event, Failure):
            self._console.say(*describe(event, self._console.legible))
            self._status = endings.FAILED
        elif not event.claims_hold:
            self._dispute(event, "a claim is wrong")
        elif self._call.strict and any(note.irregular for note in event.notes):
            self._dispute(event, "something is irregular")
        self._console.progress(self._records)

    def _dispute(self, report: Report, why: str) -> None:
        self._status = max(self._status, endings.DISPUTED)
        if self._call.totals:  # which would otherwise give no reason for the status
            self._console.say(f"{report.source}:{report.line}: {why} in this record")
