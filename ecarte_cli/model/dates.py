"""Compare dates that may lack a year, or that may have either the day or the month first.

A date that can be read both ways keeps both readings, and is never taken for just one.
"""

from collections import defaultdict
from typing import Literal, NamedTuple, TypeAlias

DateOrder: TypeAlias = Literal["dmy", "mdy"]

_HALF_YEAR = 6  # months


class Day(NamedTuple):
    """A day of the calendar, whose year may be unknown."""

    year: int | None
    month: int
    day: int

    def may_be(self, other: "Day") -> bool:
        """Whether two days can be the same one; an unknown year matches any."""
        if (self.month, self.day) != (other.month, other.day):
            return False
        return not self.year or not other.year or self.year == other.year

    def is_before(self, other: "Day") -> bool:
        """Whether this day comes before another.

        With no year, January follows December.
        """
        if self.year and other.year:
            return self < other
        is_earlier_in_year = (self.month, self.day) < (other.month, other.day)
        return is_earlier_in_year and other.month - self.month < _HALF_YEAR


class Date(NamedTuple):
    """A date as it was written: each day that it may mean, and the time if one was given."""

    days: tuple[Day, ...]  # that it may be, with the day read first and then with the month
    seconds: int | None  # into that day
    order: DateOrder | None = None  # that its figures prove, as those of 11/27/2026 do

    def is_same_day(self, other: "Date") -> bool:
        """Whether two dates mean one day however they are read, so long as both are read alike."""
        return len(self.days) == len(other.days) and all(map(Day.may_be, self.days, other.days))

    def may_be_same_day(self, other: "Date") -> bool:
        """Whether some reading of this date is the same day as some reading of the other."""
        return any(one.may_be(another) for one in self.days for another in other.days)

    def is_before(self, other: "Date") -> bool:
        """Whether this date is earlier than the other, however each is read."""
        if self.is_same_day(other):
            if self.seconds is None or other.seconds is None:
                return False
            return self.seconds < other.seconds
        return all(one.is_before(another) for one in self.days for another in other.days)


class Calendar:
    """Maps the different spellings of a date to one label for its day: the first spelling met."""

    def __init__(self) -> None:
        self._named: dict[tuple[Day, ...], str] = {}
        self._days: dict[str, Date] = {}
        self._order: dict[str, int] = {}
        # The names that may stand for each month and day, by year, so that none is searched for.
        self._index: dict[tuple[int, int], dict[int | None, set[str]]] = defaultdict(dict)

    def name(self, date: Date, text: str) -> tuple[str, str | None]:
        """Return the label for a date's day, and the label of another day that it may mean.

        The second is None if there is no such day, or if the date has been met before.
        """
        if date.days in self._named:
            return self._named[date.days], None
        near = self._near(date)
        same = [name for name in near if self._days[name].is_same_day(date)]
        name = self._named[date.days] = same[0] if len(same) == 1 else text
        if name == text or date.days[0].year:
            self._keep(name, date)
        return name, next((other for other in near if other != name), None)

    def _keep(self, name: str, date: Date) -> None:
        """Record a date under a name, and index it by each day that it may be."""
        self._days[name] = date
        self._order.setdefault(name, len(self._order))
        for year, month, day in date.days:
            self._index[month, day].setdefault(year, set()).add(name)

    def _near(self, date: Date) -> list[str]:
        """Return the labels of the known days that this date may mean, in the order first met."""
        names: set[str] = set()
        for year, month, day in date.days:
            by_year = self._index[month, day]
            for each in (year, None) if year else by_year:
                names.update(by_year.get(each, ()))
        near = [name for name in names if self._days[name].may_be_same_day(date)]
        return sorted(near, key=self._order.__getitem__)
