"""Keep what earlier evenings hand on to the next: their results, players and house rules."""

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model.entries.club import PaidLine
from ..model.entries.common import Entry, Unread
from ..model.house_rules import Rules
from ..model.results import Request
from ..reading.roster import Roster
from .judges import BothJudges, Scored
from .periods import Days, When


class Past(NamedTuple):
    """All that is known before an evening's log begins."""

    roster: Roster
    results: Sequence[Scored] = ()
    rules: Rules = Rules()  # that were last in force
    files: int = 0


class EarlierJudges(BothJudges):
    """The judges of one earlier source, which also notice whether it is a log, and of what day."""

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.is_log = False  # with more than payments and debts in it
        self._days = Days()
        self._dates: set[When] = set()

    @property
    def last_day(self) -> datetime.date:
        """The latest day that a record has, or the earliest of all days if none has one."""
        days = (min(self._days.possible(each)) for each in self._dates if each.has_year)
        return max(days, default=datetime.date.min)

    def take(self, entry: Entry) -> Iterator[Scored]:
        origin = entry.origin
        self.is_log |= not (origin.is_in_cells or isinstance(entry, PaidLine | Unread))
        self._dates.add(self._days.when(origin))
        return super().take(entry)


def last_rules(judges: Sequence[EarlierJudges]) -> Rules:
    """Return the house rules at the end of the latest log: by date, or else the last given."""
    logs = [each for each in judges if each.is_log]
    if all(each.last_day > datetime.date.min for each in logs):
        logs.sort(key=lambda each: each.last_day)
    return logs[-1].old.rules if logs else Rules()
