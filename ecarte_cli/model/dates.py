"""Dates as days. One that may have its day or its month first is never taken for either."""

from collections import defaultdict
from typing import NamedTuple

_HALF_YEAR = 6  # months


class Day(NamedTuple):
    year: int | None
    month: int
    day: int

    def may_be(self, other: "Day") -> bool:
        return self[1:] == other[1:] and (self.year == other.year or not (self.year and other.year))

    def is_before(self, other: "Day") -> bool:
        """With no year, January follows December."""
        if self.year and other.year:
            return self < other
        return self[1:] < other[1:] and other.month - self.month < _HALF_YEAR


class Date(NamedTuple):
    days: tuple[Day, ...]  # that it may be, with the day read first and then with the month
    seconds: int | None  # into that day

    def is_same_day(self, other: "Date") -> bool:
        """However they are read, so long as both are read alike."""
        return len(self.days) == len(other.days) and all(map(Day.may_be, self.days, other.days))

    def may_be_same_day(self, other: "Date") -> bool:
        return any(one.may_be(another) for one in self.days for another in other.days)

    def is_before(self, other: "Date") -> bool:
        """However they are read."""
        if self.is_same_day(other):
            return None not in (self.seconds, other.seconds) and self[1:] < other[1:]
        return all(one.is_before(another) for one in self.days for another in other.days)


class Calendar:
    """The days that have been met, each under its first spelling."""

    def __init__(self) -> None:
        self._named: dict[tuple[Day, ...], str] = {}
        self._days: dict[str, Date] = {}
        self._order: dict[str, int] = {}
        # The names that may stand for each month and day, by year, so that none is searched for.
        self._index: dict[tuple[int, int], dict[int | None, set[str]]] = defaultdict(dict)

    def name(self, date: Date, text: str) -> tuple[str, str | None]:
        """The name of its day; and, the first time, that of another which it may be as well."""
        if date.days in self._named:
            return self._named[date.days], None
        near = self._near(date)
        same = [name for name in near if self._days[name].is_same_day(date)]
        name = self._named[date.days] = same[0] if len(same) == 1 else text
        if name == text or date.days[0].year:
            self._keep(name, date)
        return name, next((other for other in near if other != name), None)

    def _keep(self, name: str, date: Date) -> None:
        self._days[name] = date
        self._order.setdefault(name, len(self._order))
        for year, month, day in date.days:
            self._index[month, day].setdefault(year, set()).add(name)

    def _near(self, date: Date) -> list[str]:
        """Return the names of the days that this date may be, in the order that they were met."""
        names: set[str] = set()
        for year, month, day in date.days:
            by_year = self._index[month, day]
            for each in (year, None) if year else by_year:
                names.update(by_year.get(each, ()))
        near = [name for name in names if self._days[name].may_be_same_day(date)]
        return sorted(near, key=self._order.__getitem__)
