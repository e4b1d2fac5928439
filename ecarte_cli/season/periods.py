"""Find the day of each record, and whether it falls within the period of a report."""

import datetime
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ..model.dates import Date, DateOrder, Day
from ..model.findings import Doubt, Unreadable
from ..model.origin import Origin, tag
from ..model.results import Failure

_Decided = TypeVar("_Decided")


class When(NamedTuple):
    """A record's source file and its possible dates: none, one, or two for a date like 11/6."""

    source: str
    days: tuple[Day, ...] = ()  # that it may be, with the day first and then the month

    @property
    def has_year(self) -> bool:
        """Whether there is a date with a year, without which a record falls in no period."""
        return bool(self.days and self.days[0].year)


class Period(NamedTuple):
    """The days that a report covers. Both ends are included, and either may be open."""

    since: datetime.date | None = None
    until: datetime.date | None = None

    @property
    def is_limited(self) -> bool:
        return bool(self.since or self.until)

    def covers(self, day: datetime.date) -> bool:
        return self.has_reached(day) and not (self.since and day < self.since)

    def has_reached(self, day: datetime.date) -> bool:
        """Whether a day is no later than the end of the period."""
        return not (self.until and day > self.until)


class NoTotals(Exception):
    """The error raised when the totals as a whole would rest on a guess, so none can be given."""

    def __init__(self, *failures: Failure) -> None:
        self.failures = failures


class Days:
    """A resolver of ambiguous dates such as 11/6/2026.

    It uses the day-month order that the user gave, or else the one that other dates in the same
    file prove. The proof may come on its last line, so the reader cannot settle them as it goes.
    """

    def __init__(self, order: DateOrder | None = None) -> None:
        self._order = order
        self._proved: dict[str, set[DateOrder]] = {}  # by source, for every source
        self._first: dict[When, Origin] = {}  # where each date was first written
        self._labels: dict[tuple[Day, ...], str] = {}
        # What is known of each label's date, under each month and day that it may be.
        self._labelled: dict[tuple[int, int], dict[str, Date]] = defaultdict(dict)

    @property
    def sources(self) -> list[str]:
        """The names of the input sources seen so far, in order of first appearance."""
        return list(self._proved)

    def when(self, origin: Origin) -> When:
        """Return a record's possible dates, and remember any day-month order that they prove."""
        date = origin.date
        proved = self._proved.setdefault(origin.source, set())
        if not date:
            return When(origin.source)
        if date.order:
            proved.add(date.order)
        when = When(origin.source, date.days)
        self._first.setdefault(when, origin)
        return when

    def written(self, when: When) -> str:
        """Return a date as it was first written in its source, or "" if there is none."""
        origin = self._first.get(when)
        return (origin and (tag(origin.tags, "date") or origin.stamped_day)) or ""

    def narrowed(self, when: When) -> tuple[Day, ...]:
        """Return the days that a date may be, in the day-month order if that is known."""
        orders = {self._order} if self._order else self._proved.get(when.source, set())
        if len(when.days) > 1 and len(orders) == 1:
            return when.days[:1] if "dmy" in orders else when.days[1:]
        return when.days

    def possible(self, when: When) -> list[datetime.date]:
        """List the days that a date may be: none if it has no year, and two if it is unclear."""
        return [datetime.date(year, month, day) for year, month, day in self.narrowed(when) if year]

    def decide(self, when: When, of: Callable[[datetime.date], _Decided]) -> _Decided | None:
        """Apply the function `of` to a record's date, or return None if it has no date.

        Raise `NoTotals` if the two ways to read the date give different answers.
        """
        answers = [of(day) for day in self.possible(when)]
        if answers and answers[0] != answers[-1]:
            fault = Unreadable("incomplete/date-order", word=self.written(when))
            raise NoTotals(Failure(self._blamed(when), fault))
        return answers[0] if answers else None

    def label(self, when: When) -> str:
        """Return the first spelling of a date's day; raise `NoTotals` if it may be another day."""
        days, written = self.narrowed(when), self.written(when)
        if days in self._labels:
            return self._labels[days]
        date, shelves = Date(days, None), [self._labelled[day.month, day.day] for day in days]
        near = {
            label: known
            for shelf in shelves
            for label, known in shelf.items()
            if known.may_be_same_day(date)
        }
        same = [label for label, known in near.items() if known.is_same_day(date)]
        label = self._labels[days] = same[0] if len(same) == 1 else written
        rivals = [other for other in near if other != label]
        if rivals and not self._first[when].is_as_written:
            doubt = Doubt("ambiguous-date/same-day", word=written, keyword=rivals[0])
            raise NoTotals(Failure(self._blamed(when), doubt))
        for shelf in shelves if label == written or when.has_year else ():
            shelf[label] = date
        return label

    def _blamed(self, when: When) -> Origin:
        origin = self._first[when]
        return Origin(origin.source, [origin.date_cell]) if origin.date_cell else origin
