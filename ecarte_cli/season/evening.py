"""An evening at the table: a log that grows a line at a time, and may be corrected.

An evening is never changed. Each new line or correction makes another, which may be kept or not.
A long log is not judged again from the top, but from the last bookmark above the change.
"""

from collections.abc import Sequence
from copy import copy, deepcopy
from typing import NamedTuple

from ..club.judge import RoundReport
from ..model.entries.club import BankLine, PaidLine, RoundRecord
from ..model.entries.common import Entry
from ..model.entries.old import DealRecord, GameLine
from ..model.findings import Note
from ..model.house_rules import GameName, RuleChoice
from ..model.results import Report, Request
from ..old.judge import OldJudge
from ..old.ruling import DealReport
from ..reading.interpreter import ReadOptions
from ..reading.log.lines import read_lines
from ..reading.log.reader import LogReader
from ..reading.name_index import NameIndex
from ..reading.vocabulary.spellings import CLUB, OLD
from .judges import BothJudges, Scored, score_or_referee
from .totals import Totals

_PLAIN = Request(RuleChoice(None, {}))
_NEAR, _FAR = 100, 2000  # lines between bookmarks: within the last `_FAR` lines, and above those


class Record(NamedTuple):
    """One entry of the log, with what the judges made of it."""

    entry: Entry
    results: Sequence[Scored]
    owed: int = 0  # of a payment: what its payer owed in all, just before it

    @property
    def line(self) -> int:
        return self.entry.origin.line

    @property
    def game(self) -> GameName | None:
        """The game that the entry opens or is played in, if it is of one."""
        if isinstance(self.entry, DealRecord | GameLine):
            return "old"
        return "club" if isinstance(self.entry, RoundRecord | BankLine) else None

    @property
    def report(self) -> Report | None:
        """The report on this entry itself, which a header or a bad record lacks."""
        reports = (result for result in self.results if isinstance(result, Report))
        return next((report for report in reports if report.origin is self.entry.origin), None)

    @property
    def notes(self) -> Sequence[Note]:
        """The notes on this entry, whether or not a report carries them."""
        return self.report.notes if self.report else self.entry.origin.doubts


class _Progress:
    """The reader, the judges and the totals, as they stand after some lines of a log."""

    def __init__(self, source: str) -> None:
        self.reader = LogReader(source, ReadOptions(("old", "club")), NameIndex(doubts=True))
        self.judges = BothJudges(_PLAIN, OldJudge(score_or_referee, _PLAIN))
        self.totals = Totals()
        self.lines = self.records = 0  # how many have been read

    def copy(self) -> "_Progress":
        return deepcopy(self, {id(dialect): dialect for dialect in (CLUB, OLD)})

    def feed(self, text: str) -> list[Record]:
        """Read one more line, and judge the entries that it completes."""
        self.lines += 1
        parts = read_lines(iter([text]), self.lines)
        return [self._judge(entry) for part in parts for entry in self.reader.feed(part)]

    def close(self) -> list[Record]:
        """Judge the record in hand, since no more of it will come."""
        return [self._judge(entry) for entry in self.reader.close()]

    def _judge(self, entry: Entry) -> Record:
        owed = self.totals.owed_by(entry.payer) if isinstance(entry, PaidLine) else 0
        results = list(self.judges.take(entry))
        for result in results:
            self.totals.add(result)
        self.records += 1
        return Record(entry, results, owed)


class Evening:
    """A log as it has been read and judged, record by record."""

    def __init__(self, source: str, lines: Sequence[str] = ()) -> None:
        self.source = source
        self.lines: Sequence[str] = ()
        self.records: list[Record] = []
        self.latest: list[Record] = []  # of the last lines added
        self.twins: list[Note] = []  # doubts that a name in those lines is another's, misspelt
        self._bookmarks = [_Progress(source)]
        self._read_again(lines, 0)

    @property
    def judges(self) -> BothJudges:
        return self._progress.judges

    @property
    def date(self) -> str | None:
        """The date of the last entry, as it was written."""
        return self._progress.reader.dates.text

    @property
    def game(self) -> GameName | None:
        """The game that was played last."""
        return next((record.game for record in reversed(self.records) if record.game), None)

    @property
    def entries(self) -> list[Entry]:
        """The entries of the last lines added."""
        return [record.entry for record in self.latest]

    @property
    def results(self) -> list[Scored]:
        """The results of the last lines added."""
        return [result for record in self.latest for result in record.results]

    def after(self, lines: Sequence[str]) -> "Evening":
        """Return the evening as it would be with these lines added, which begin a new record."""
        later = copy(self)
        later._progress = progress = self._progress.copy()
        later.latest = [record for line in lines for record in progress.feed(line)]
        later.latest += progress.close()
        later.lines, later.records = [*self.lines, *lines], self.records + later.latest
        doubts = (doubt for _, doubt in progress.reader.name_index.alike(None))
        later.twins = [doubt for doubt in doubts if doubt.facts["place"].line > len(self.lines)]
        return later

    def revised(self, lines: Sequence[str]) -> "Evening":
        """Return the evening that another text of the log gives."""
        pairs = enumerate(zip(self.lines, lines, strict=False))
        differing = (index for index, (old, new) in pairs if old != new)
        other = copy(self)
        other._read_again(lines, next(differing, min(len(lines), len(self.lines))))
        return other

    def runs_on_into(self, line: str) -> bool:
        """Whether, in the file, the last record would take this line for more of itself."""
        return self._progress.reader.would_continue(next(read_lines(iter([line]))))

    def summaries(self) -> list[Scored]:
        """Sum up the game and the bank in hand, as if the log ended here."""
        return list(self.judges.close())

    def totals(self) -> Totals:
        """Return the standings and debts, as if the log ended here."""
        totals = deepcopy(self._progress.totals)
        for result in self.summaries():
            totals.add(result)
        return totals

    def last_verdict(self) -> DealReport | RoundReport | None:
        """Judge the last deal or round again, with its reasons, which take too long to keep."""
        last = next((record for record in reversed(self.records) if _verdict_in([record])), None)
        if last is None:
            return None
        progress = self._bookmark_within(last.line - 1).copy()
        for line in self.lines[progress.lines : last.line - 1]:
            progress.feed(line)
        progress.judges.old.request = progress.judges.club.request = _PLAIN._replace(explain=True)
        rest = [record for line in self.lines[last.line - 1 :] for record in progress.feed(line)]
        return _verdict_in(rest + progress.close())

    def _bookmark_within(self, lines: int) -> _Progress:
        return next(mark for mark in reversed(self._bookmarks) if mark.lines <= lines)

    def _read_again(self, lines: Sequence[str], unchanged: int) -> None:
        """Take up a new text, whose first `unchanged` lines are as they were."""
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
        self.latest, self.twins = [], []


def _verdict_in(records: Sequence[Record]) -> DealReport | RoundReport | None:
    results = (result for record in reversed(records) for result in record.results)
    return next((each for each in results if isinstance(each, DealReport | RoundReport)), None)
