"""An evening at the table: a log that grows a line at a time.

An evening is never changed. Each line is judged in a copy of it, which may be kept or not.
"""

from collections.abc import Iterable, Sequence
from copy import deepcopy

from ..model.entries.club import BankLine, RoundRecord
from ..model.entries.common import Entry
from ..model.entries.old import DealRecord, GameLine
from ..model.findings import Note
from ..model.house_rules import GameName, RuleChoice
from ..model.results import Report, Request
from ..reading.interpreter import ReadOptions
from ..reading.log.lines import read_lines
from ..reading.log.reader import LogReader
from ..reading.name_index import NameIndex
from ..reading.vocabulary.spellings import CLUB, OLD
from .judges import BothJudges, Scored, score_or_referee
from .totals import Totals

_PLAIN = Request(RuleChoice(None, {}))
_WITH_REASONS = _PLAIN._replace(explain=True)


class Evening:
    """A log as it has been read and judged so far, and what came of its last lines."""

    def __init__(self, source: str, lines: Sequence[str]) -> None:
        self.source = source
        self.size = 0  # in lines
        self.judges = BothJudges(_PLAIN)
        self.game: GameName | None = None  # that was played last
        self.entries: list[Entry] = []  # of the last lines added
        self.results: list[Scored] = []  # of those entries
        self.doubts: list[Note] = []  # about those entries, that no result carries
        self._totals = Totals()
        self._reader = LogReader(source, ReadOptions(("old", "club")), NameIndex(doubts=True))

        # Reasons take time, and are wanted only from the last verdict on.
        entries = self._read(lines)
        verdicts = [
            n for n, each in enumerate(entries) if isinstance(each, DealRecord | RoundRecord)
        ]
        last = verdicts[-1] if verdicts else len(entries)
        self._judge(entries[:last])
        self.judges.old.request = self.judges.club.request = _WITH_REASONS
        self._judge(entries[last:])
        self.judges.old.rule_on = score_or_referee

    @property
    def date(self) -> str | None:
        """The date of the last entry, as it was written."""
        return self._reader.dates.text

    def after(self, lines: Sequence[str]) -> "Evening":
        """Return the evening as it would be with these lines added, which begin a new record."""
        unneeded = (self.entries, self.results, self.doubts)
        shared = {id(dialect): dialect for dialect in (CLUB, OLD)}
        later = deepcopy(self, {**shared, **{id(each): [] for each in unneeded}})
        later._judge(later._read(lines))
        for _, doubt in later._reader.name_index.alike(None):
            if doubt.facts["place"].line > self.size:
                later.doubts.append(doubt)
        return later

    def runs_on_into(self, line: str) -> bool:
        """Whether, in the file, the last record would take this line for more of itself."""
        return self._reader.would_continue(next(read_lines(iter([line]))))

    def totals(self) -> Totals:
        """Return the standings and debts, as if the log ended here."""
        totals, judges = deepcopy((self._totals, self.judges))
        for result in judges.close():
            totals.add(result)
        return totals

    def _read(self, lines: Sequence[str]) -> list[Entry]:
        entries = list(self._reader.entries(read_lines(iter(lines), self.size + 1)))
        self.size += len(lines)
        return entries

    def _judge(self, entries: Iterable[Entry]) -> None:
        self.entries, self.results, self.doubts = list(entries), [], []
        for entry in self.entries:
            results = list(self.judges.take(entry))
            for result in results:
                self._totals.add(result)
            self.results += results
            reports = (result for result in results if isinstance(result, Report))
            if not any(report.origin is entry.origin for report in reports):
                self.doubts += entry.origin.doubts
            if isinstance(entry, DealRecord | GameLine):
                self.game = "old"
            elif isinstance(entry, RoundRecord | BankLine):
                self.game = "club"
