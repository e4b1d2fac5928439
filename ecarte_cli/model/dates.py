"""Compare dates that may lack a year, or that may have either the day or the month first.

A date that can be read both ways keeps both readings, and is never taken for just one.
"""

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
