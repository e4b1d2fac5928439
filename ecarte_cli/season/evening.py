"""An evening at the table: a log that grows a line at a time.

Nothing is ever taken back. Each line is judged in a copy of the evening, which may be kept or not.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from ..model.entries.club import BankLine, RoundRecord
from ..model.entries.common import Entry, Unread
from ..model.entries.old import DealRecord, GameLine
from ..model.findings import Impossible, Note
from ..model.house_rules import GameName, RuleChoice
from ..model.origin import tag
from ..model.results import Report, Request
from ..old.judge import DealContext
from ..old.position import Position, judge_position
from ..old.ruling import DealReport, judge_deal
from ..reading.interpreter import ReadOptions
from ..reading.log.lines import read_lines
from ..reading.log.reader import LogReader
from ..reading.name_index import NameIndex
from .judges import BothJudges
from .totals import Totals

_GAMES: Sequence[GameName] = ("old", "club")
_BREAK = "2000-01-01"  # any date ends the record above it, and belongs to neither game
_WITH_REASONS = Request(RuleChoice(None, {}), explain=True)


class Evening:
    def __init__(self, source: str, lines: Sequence[str]) -> None:
        """As it stands after these lines of a log."""
        self.source, self.size = source, 0  # in lines
        self.judges = BothJudges(Request(RuleChoice(None, {})))
        self.results: list[object] = []  # of the last lines added
        self.doubts: list[Note] = []  # about those, that no result carries
        self.game: GameName | None = None  # that was played last
        self.date: str | None = None
        self._totals, self._name_index = Totals(), NameIndex(doubts=True)
        # A reader that has seen these is ready for the next line.
        self._seating: list[str] = []  # the last line that named the players of a game
        self._tail: list[str] = []  # from the first line of the last entry

        reader = LogReader(source, ReadOptions(_GAMES), self._name_index)
        self._take(lines, self._to_explain_last(list(reader.entries(read_lines(iter(lines))))))
        self.judges.old.rule_on = _score_or_referee

    def after(self, lines: Sequence[str]) -> "Evening":
        later = deepcopy(self, {id(self.doubts): [], id(self.results): []})
        entries = later._read([*self._seating, *self._tail], lines, later._name_index)
        later._take(lines, (x for x in entries if x.origin.line > self.size))
        twins = (doubt for _, doubt in later._name_index.alike(None))
        later.doubts += (doubt for doubt in twins if doubt.facts["place"].line > self.size)
        return later

    def entries_in(self, line: str) -> list[Entry]:
        """Read a line as the next of the log, but apart from the record above it."""
        entries = self._read([*self._seating, *self._tail], [_BREAK, line], NameIndex(doubts=False))
        return [entry for entry in entries if entry.origin.line > self.size]

    def runs_on_into(self, line: str) -> bool:
        """Whether the last record would take the line for more of itself."""
        entries = self._read([*self._seating, *self._tail], [line], NameIndex(doubts=False))
        return any(x.origin.line <= self.size < x.origin.lines[-1].number for x in entries)

    def totals(self) -> Totals:
        totals, judges = deepcopy((self._totals, self.judges))
        for result in judges.close():
            totals.add(result)
        return totals

    def _read(
        self, before: Sequence[str], lines: Sequence[str], name_index: NameIndex
    ) -> Iterator[Entry]:
        reader = LogReader(self.source, ReadOptions(_GAMES, titles=False), name_index)
        return reader.entries(read_lines(iter([*before, *lines]), self.size + 1 - len(before)))

    def _to_explain_last(self, entries: Sequence[Entry]) -> Iterator[Entry]:
        """Reasons take time, and are wanted only from the last verdict on."""
        verdicts = (n for n, x in enumerate(entries) if isinstance(x, DealRecord | RoundRecord))
        last = max(verdicts, default=len(entries))
        yield from entries[:last]
        self.judges.old.request = self.judges.club.request = _WITH_REASONS
        yield from entries[last:]

    def _take(self, lines: Sequence[str], entries: Iterator[Entry]) -> None:
        tail = [*self._tail, *lines]
        start = first = self.size + 1 - len(self._tail)  # the number of its first line
        for entry in entries:
            results = list(self.judges.take(entry))
            for result in results:
                self._totals.add(result)
            if self.judges.old.request.explain:
                self.results += results
                is_carried = any(
                    isinstance(x, Report) and x.origin is entry.origin for x in results
                )
                self.doubts += () if is_carried else entry.origin.doubts
            start = entry.origin.line
            self._note(entry, tail[start - first])
        self._tail, self.size = tail[start - first :], self.size + len(lines)

    def _note(self, entry: Entry, line: str) -> None:
        self._name_index.seat(entry)
        self.date = tag(entry.origin.tags, "date") or self.date
        if isinstance(entry, DealRecord | GameLine):
            self.game = "old"
        elif isinstance(entry, RoundRecord | BankLine):
            self.game = "club"
        is_bad = isinstance(entry, Unread) and entry.purpose == "game"
        if is_bad or (isinstance(entry, GameLine) and entry.entrants):
            self._seating = [line]


def _score_or_referee(context: DealContext, request: Request) -> DealReport | Position:
    if isinstance(context.score, Impossible):
        return judge_position(context, request._replace(explain=False))
    return judge_deal(context, request)
