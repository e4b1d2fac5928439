"""Follow the date through one source, whether it is a log or a sheet."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..model.dates import Date
from ..model.entries.club import BankLine, RoundRecord
from ..model.entries.common import Entry
from ..model.entries.old import DealRecord, GameLine
from ..model.findings import Doubt, Note, note
from ..model.origin import TIMESTAMP_TAGS, Line, Origin, tag
from .dates import is_time, read_date, without_time

_NOON = 12


class DayChange(NamedTuple):
    """A move from one date to another, each as it was written."""

    before: str
    after: str
    is_sure: bool  # false where the two may be one day, as 4/12/2026 and 4 December may


class DateTracker:
    """Tracks the current date in a log or sheet, sets it on entries, and doubts odd dates."""

    def __init__(self) -> None:
        self.in_sheet = False
        self.text: str | None = None  # the date in force, as written
        self.cell: Line | None = None  # the last cell of a sheet that held a date
        self._date: Date | None = None
        self._oddity: Literal["words", "no-such-day", "time"] | None = None  # waits for an entry
        self._has_series = False  # a game or a bank, in which the order of the records matters
        self._last_played: Date | None = None
        self._has_run_back = False
        self._last_asked: tuple[str, Date | None] = ("", None)

    def date_of_row(self, cell: Line | None) -> str | None:
        """Return the date text of a sheet's row: from its date cell, or else from a row above."""
        if cell and cell.text.strip():
            self.cell = cell
        if self.cell:
            self._move_to(self.cell.text.strip())
        return self.text if self.cell else None

    def day_change(self) -> DayChange | None:
        """Return the old and new dates if the day has changed since the last call, or else None."""
        text, date = self._last_asked
        if not self.text or self.text == text:
            return None
        self._last_asked = self.text, self._date or date
        if not (date and self._date) or self._date.is_same_day(date):
            return None
        return DayChange(text, self.text, is_sure=not self._date.may_be_same_day(date))

    def stamp(self, entry: Entry) -> list[Note]:
        """Set an entry's date from its `date` tag, and return any warning about that date.

        Raise a `Doubt` if the date, or the order that it gives the entry, cannot be trusted.
        """
        origin = entry.origin
        self._has_series |= isinstance(entry, (GameLine, BankLine))
        text = tag(origin.tags, "date")
        if text is None and self.text is None:
            if self.in_sheet:
                _date_by_timestamp(origin)
            return []
        self._move_to(text)
        origin.date, origin.date_cell = self._date, self.cell
        oddity, self._oddity, warnings = self._oddity, None, []
        if oddity and text and not origin.is_as_written:
            word, place = " ".join(text.split()), origin.date_place
            if oddity == "time":
                raise Doubt("ambiguous-date/time", word=word, place=place)
            if oddity == "no-such-day":
                raise Doubt("ambiguous-date/no-such-day", word=word, place=place)
            warnings.append(note("doubt/date", word=word, place=place))
        origin.refuse_any(self._order_doubts(entry))
        return warnings

    def _move_to(self, text: str | None) -> None:
        if text == self.text:
            return
        date = read_date(text) if text else None
        self._oddity = None
        if text and not date and is_time(text):
            date = self._date  # a time alone is of the same day as before
        elif text and not date:
            self._oddity = "no-such-day" if re.fullmatch(r"\d+([-./])\d+\1\d+", text) else "words"
        elif text and date and self._date and _may_be_time(text, date, self._date):
            self._oddity = "time"
        self.text, self._date = text, date

    def _order_doubts(self, entry: Entry) -> Iterator[Doubt]:
        """Doubt the first deal or round of a game or bank that is dated before the one above."""
        if isinstance(entry, GameLine | BankLine) and not self.in_sheet:
            self._last_played = None  # in a log, each game and bank stands alone
        elif self._date and isinstance(entry, DealRecord | RoundRecord):
            runs_back = self._last_played is not None and self._date.is_before(self._last_played)
            self._last_played = self._date
            if runs_back and self._has_series and not self._has_run_back:
                self._has_run_back = True
                yield Doubt("ambiguous-date/backwards", place=entry.origin.date_place)


def _date_by_timestamp(origin: Origin) -> None:
    """Set the date of a sheet's row from its timestamp column, where it has no date of its own.

    A timestamp tells when a form was filled in, so it only groups rows by day. It decides nothing
    about banks, games or their order.
    """
    for key in TIMESTAMP_TAGS:
        if (stamp := origin.tags.get(key)) and (date := read_date(stamp)):
            origin.date, origin.stamped_day = date, without_time(stamp)
            return


def _may_be_time(text: str, date: Date, above: Date) -> bool:
    """Whether text such as 19.10, read as a date, is likelier to be a time of day.

    It is if, as a date, it would be earlier than the date `above`, which has a year.
    """
    day = date.days[0]
    is_evening = is_time(text) and not day.year and day.day > _NOON
    return is_evening and bool(above.days[0].year) and date.is_before(above)
