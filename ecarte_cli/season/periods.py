"""Find the day of each record, and whether it falls within the period of a report."""

import datetime
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ..model.dates import DateOrder, Day
from ..model.findings import Unreadable
from ..model.origin import Origin, tag
from ..model.results import Failure

_Decided = TypeVar("_Decided")


class When(NamedTuple):
    """A record's source file and its possible dates: none, one, or two for a date like 11/6."""

    source: str
    days: tuple[Day, ...] = ()  # that it may be, with the day first and then the month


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


class UnclearOrder(Exception):
    """The error raised when a result depends on whether a date has its day or month first."""

    def __init__(self, origin: Origin) -> None:
        written = tag(origin.tags, "date") or origin.stamped_day or ""
        blamed = Origin(origin.source, [origin.date_cell]) if origin.date_cell else origin
        self.failure = Failure(blamed, Unreadable("incomplete/date-order", word=written))


class Days:
    """A resolver of ambiguous dates such as 11/6/2026.

    It uses the day-month order that the user gave, or else the one that other dates in the same
    file prove.
    """

    def __init__(self, order: DateOrder | None = None) -> None:
        self._order = order
        self._proved: dict[str, set[DateOrder]] = {}  # by source, for every source
        self._unclear: dict[When, Origin] = {}  # where each was first written

    def __deepcopy__(self, _memo: dict[int, Any]) -> "Days":
        """Return this same object, since copies of a live log can safely share it."""
        return self

    @property
    def sources(self) -> list[str]:
        """The names of the input sources seen so far, in order of first appearance."""
        return list(self._proved)

    def when(self, origin: Origin) -> When:
        """Return a record's possible dates, and remember any day-month order that they prove.

        A date with no year is treated as no date.
        """
        date = origin.date
        proved = self._proved.setdefault(origin.source, set())
        if date and date.order:
            proved.add(date.order)
        if not (date and date.days[0].year):
            return When(origin.source)
        when = When(origin.source, date.days)
        if len(date.days) > 1:
            self._unclear.setdefault(when, origin)
        return when

    def possible(self, when: When) -> list[datetime.date]:
        """List the days that a date may be: none if there is no date, and two if it is unclear."""
        days = [datetime.date(year or 1, month, day) for year, month, day in when.days]
        orders = {self._order} if self._order else self._proved.get(when.source, set())
        if len(days) > 1 and len(orders) == 1:
            return days[:1] if "dmy" in orders else days[1:]
        return days

    def decide(self, when: When, of: Callable[[datetime.date], _Decided]) -> _Decided | None:
        """Apply the function `of` to a record's date, or return None if it has no date.

        Raise `UnclearOrder` if the two ways to read the date give different answers.
        """
        answers = [of(day) for day in self.possible(when)]
        if answers and answers[0] != answers[-1]:
            raise UnclearOrder(self._unclear[when])
        return answers[0] if answers else None
