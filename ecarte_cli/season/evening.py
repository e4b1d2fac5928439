"""An evening at the table: a log that grows a line at a time, and may be corrected.

An evening is never changed. Each new line or correction makes another, which may be kept or not.
A long log is not judged again from the top, but from the last bookmark above the change.
"""

from collections.abc import Sequence
from copy import copy, deepcopy
from functools import cached_property
from typing import NamedTuple

from ..club.judge import RoundReport
from ..model.entries.club import BankLine, PaidLine, RoundRecord
from ..model.entries.common import Entry
from ..model.entries.old import DealRecord, GameLine, MoveLine
from ..model.findings import Note
from ..model.house_rules import GameName, RuleChoice
from ..model.results import Failure, Report, Request
from ..old.judge import OldJudge
from ..old.ruling import DealReport
from ..reading.interpreter import ReadOptions
from ..reading.lines import read_lines
from ..reading.log import LogReader
from ..reading.roster import Roster
from .judges import BothJudges, Scored, score_or_referee
from .past import Past
from .periods import NoTotals
from .totals import Totals

_PLAIN = Request(RuleChoice(None, {}))
_OPTIONS = ReadOptions(("old", "club"), for_totals=True, finds_names=True)
_NEAR, _FAR = 100, 2000  # lines between bookmarks: within the last `_FAR` lines, and above those


class Record(NamedTuple):
    """One entry of the log, with the results of judging it."""

    entry: Entry
    line: int  # on which it starts; a field, since a correction looks at every record's
    results: Sequence[Scored]

    @property
    def game(self) -> GameName | None:
        """Which game the entry belongs to, "club" or "old", or None if it belongs to neither."""
        if isinstance(self.entry, DealRecord | GameLine | MoveLine):
            return "old"
        return "club" if isinstance(self.entry, RoundRecord | BankLine) else None

    @property
    def report(self) -> Report | None:
        """The report on this entry itself, or None if it has none, as with a bad record."""
        reports = (result for result in self.results if isinstance(result, Report))
        return next((report for report in reports if report.origin is self.entry.origin), None)

    @property
    def notes(self) -> Sequence[Note]:
        """The notes in this entry's report, or its reading warnings if it has no report."""
        return self.report.notes if self.report else self.entry.origin.warnings


class _Closed(NamedTuple):
    """The totals of a log, with the errors that only they show."""

    totals: Totals
    failures: Sequence[Failure]
    is_refused: bool = False  # as a whole


class _Progress:
    """The state of the log reader and the judges after some lines of a log."""

    def __init__(self, source: str, roster: Roster) -> None:
        self.reader = LogReader(source, _OPTIONS, roster.copy())
        self.judges = BothJudges(_PLAIN, OldJudge(score_or_referee, _PLAIN))
        self.lines = self.records = 0  # how many have been read

    def copy(self) -> "_Progress":
        other = copy(self)
        other.reader, other.judges = self.reader.copy(), deepcopy(self.judges)
        return other

    def feed(self, text: str) -> list[Record]:
        """Read one more line, and judge the entries that it completes."""
        self.lines += 1
        parts = read_lines(iter([text]), self.lines)
        return [self._judge(entry) for part in parts for entry in self.reader.feed(part)]

    def close(self) -> list[Record]:
        """End the input, and judge any record that was still waiting for more lines."""
        return [self._judge(entry) for entry in self.reader.close(awaits_play=True)]

    def _judge(self, entry: Entry) -> Record:
        results = list(self.judges.take(entry))
        self.records += 1
        return Record(entry, entry.origin.line, results)


class Evening:
    """The log of `ecarte live`: its lines, and the judged records that they hold."""

    def __init__(self, source: str, lines: Sequence[str], past: Past) -> None:
        self.source, self.past = source, past
        self.lines: Sequence[str] = ()
        self.records: list[Record] = []
        self.latest: list[Record] = []  # of the last lines added
        self._bookmarks = [_Progress(source, past.roster)]
        self._read_again(lines, 0)

    @property
    def judges(self) -> BothJudges:
        return self._progress.judges

    @property
    def roster(self) -> Roster:
        """The players of this log, and of those before it."""
        return self._progress.reader.interpreter.roster

    @property
    def date(self) -> str | None:
        """The date of the last entry, as it was written."""
        return self._progress.reader.dates.text

    @property
    def game(self) -> GameName | None:
        """Which game was played last, "club" or "old", or None if neither has been."""
        return next((record.game for record in reversed(self.records) if record.game), None)

    @property
    def entries(self) -> list[Entry]:
        """The log entries parsed from the lines that `after` added last."""
        return [record.entry for record in self.latest]

    @property
    def on_last_line(self) -> list[Entry]:
        """Those of the `entries` that begin on the log's last line."""
        return [entry for entry in self.entries if entry.origin.line == len(self.lines)]

    @property
    def results(self) -> list[Scored]:
        """The results of judging the lines that `after` added last."""
        return [result for record in self.latest for result in record.results]

    def after(self, lines: Sequence[str]) -> "Evening":
        """Return a copy of this log with `lines` appended and judged, starting a new record."""
        later = self._copy()
        later._progress = progress = self._progress.copy()
        later.latest = [record for line in lines for record in progress.feed(line)]
        later.latest += progress.close()
        later.lines, later.records = [*self.lines, *lines], self.records + later.latest
        return later

    def revised(self, lines: Sequence[str]) -> "Evening":
        """Return a copy of this log with its whole text replaced by `lines` and judged again."""
        pairs = enumerate(zip(self.lines, lines, strict=False))
        differing = (index for index, (old, new) in pairs if old != new)
        other = self._copy()
        other._read_again(lines, next(differing, min(len(lines), len(self.lines))))
        return other

    def new_twins(self, before: "Evening") -> list[Note]:
        """Return this log's warnings of look-alike names, less those that `before` had too."""
        known = before._twins()
        return [doubt for names, doubt in self._twins().items() if names not in known]

    def new_failures(self) -> list[Failure]:
        """List the errors in the lines that `after` added last."""
        origins = {id(entry.origin) for entry in self.entries}
        own = [result for result in self.results if isinstance(result, Failure)]
        # Adding up takes a while in a long season, and finds nothing in a deal or a round.
        is_play = all(isinstance(entry, DealRecord | RoundRecord) for entry in self.entries)
        late = self.roster.mistaken() if is_play else self._closed.failures
        return own + [each for each in late if id(each.origin) in origins]

    def new_overpayments(self) -> list[Note]:
        """List a warning for each payment of too much in the lines that `after` added last."""
        origins = {id(entry.origin) for entry in self.entries if isinstance(entry, PaidLine)}
        found = self.totals().overpayments() if origins else ()
        return [warning for payment, warning in found if id(payment.line.origin) in origins]

    def runs_on_into(self, line: str) -> bool:
        """Whether `line`, if appended to the file, would be read as part of the last record."""
        return self._progress.reader.would_continue(next(read_lines(iter([line]))))

    def summaries(self) -> list[Scored]:
        """Return reports on the open game and the open bank, as if the log ended here."""
        return list(self.judges.close())

    def totals(self) -> Totals:
        """Return the standings and debts, earlier evenings included, as if the log ended here."""
        return self._closed.totals

    @property
    def is_complete(self) -> bool:
        """Whether the totals are whole, with no error in this log or in an earlier one."""
        return not (self.refusals() or self.totals().is_incomplete)

    def refusals(self) -> Sequence[Failure]:
        """List the errors for which a report would give no totals at all."""
        return self._closed.failures if self._closed.is_refused else []

    def failures(self) -> list[Failure]:
        """List the errors of the whole log, those that only its totals show included."""
        results = (result for record in self.records for result in record.results)
        late = (each for each in self._closed.failures if each.origin.source == self.source)
        failures = [*(each for each in results if isinstance(each, Failure)), *late]
        return sorted(failures, key=lambda failure: failure.place.line if failure.place else 0)

    def failures_by_origin(self) -> dict[int, Failure]:
        """Map the `id` of each bad record's origin to its error."""
        return {id(failure.origin): failure for failure in self.failures()}

    @cached_property
    def _closed(self) -> _Closed:
        """Add up the earlier evenings and this log, just as a report does."""
        totals = Totals("source" if self.past.files else None)
        own = (record.results for record in self.records)
        for results in (self.past.results, *own, self.summaries()):
            for result in results:
                totals.add(result)
        try:
            return _Closed(totals, totals.close(self.roster.copy()))
        except NoTotals as refusal:
            return _Closed(totals, refusal.failures, is_refused=True)

    def _copy(self) -> "Evening":
        other = copy(self)
        vars(other).pop("_closed", None)
        return other

    def last_verdict(self) -> DealReport | RoundReport | None:
        """Return the report on the last deal or round with its explanation, or None if none.

        The record is judged again, since explanations are too slow to make for every record.
        """
        last = next((record for record in reversed(self.records) if _verdict_in([record])), None)
        if last is None:
            return None
        progress = self._bookmark_within(last.line - 1).copy()
        for line in self.lines[progress.lines : last.line - 1]:
            progress.feed(line)
        progress.judges.old.request = progress.judges.club.request = _PLAIN._replace(explain=True)
        rest = [record for line in self.lines[last.line - 1 :] for record in progress.feed(line)]
        return _verdict_in(rest + progress.close())

    def _twins(self) -> dict[frozenset[object], Note]:
        """Return each warning that one name may be another misspelt, keyed by the two names."""
        doubts = (doubt for _, doubt in self.roster.alike())
        return {frozenset([each.facts["player"], each.facts.get("due")]): each for each in doubts}

    def _bookmark_within(self, lines: int) -> _Progress:
        return next(mark for mark in reversed(self._bookmarks) if mark.lines <= lines)

    def _read_again(self, lines: Sequence[str], unchanged: int) -> None:
        """Replace the log's text with `lines`, and judge it again from a saved checkpoint.

        The first `unchanged` lines are the same as before, so a checkpoint within them is valid.
        """
        progress = self._bookmark_within(unchanged).copy()
        self._bookmarks = [mark for mark in self._bookmarks if mark.lines <= unchanged]
        self.records = self.records[: progress.records]
        for line in lines[progress.lines :]:
            self.records += progress.feed(line)
            spacing = _NEAR if len(lines) - progress.lines < _FAR else _FAR
            if progress.lines % spacing == 0:
                self._bookmarks.append(progress.copy())
        self.records += progress.close()
        self._progress, self.lines = progress, lines
        self.latest = []


def _verdict_in(records: Sequence[Record]) -> DealReport | RoundReport | None:
    results = (result for record in reversed(records) for result in record.results)
    return next((each for each in results if isinstance(each, DealReport | RoundReport)), None)
