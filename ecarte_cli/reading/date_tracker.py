"""Doubts about the dates of one source."""

from collections.abc import Iterator

from ..model.dates import Date
from ..model.entries.club import BankLine, RoundRecord
from ..model.entries.common import Entry
from ..model.entries.old import DealRecord, GameLine
from ..model.findings import Note, note
from ..model.origin import TIMESTAMP_TAGS, Origin, tag
from .vocabulary.dates import is_time, read_date, without_time

_NOON = 12


class DateTracker:
    """Gives each entry the date that its tag stands for."""

    def __init__(self, *, in_sheet: bool) -> None:
        self._in_sheet = in_sheet
        self._text: str | None = None
        self._date: Date | None = None
        self._played: Date | None = None  # of the last deal or round
        self._has_run_back = False

    def follow(self, entry: Entry) -> None:
        origin = entry.origin
        text = tag(origin.tags, "date")
        if text is None and self._text is None:
            if self._in_sheet:
                _date_by_timestamp(origin)
            return
        doubts = [*self._read(text, entry)] if text != self._text else []
        origin.date = self._date
        if isinstance(entry, GameLine | BankLine) and not self._in_sheet:
            self._played = None  # in a log, each game and bank stands alone
        elif self._date and isinstance(entry, DealRecord | RoundRecord):
            if self._played and self._date.is_before(self._played) and not self._has_run_back:
                self._has_run_back = True
                doubts.append(note("doubt/backwards", place=origin.date_place))
            self._played = self._date
        if doubts:
            origin.doubts = [*origin.doubts, *doubts]

    def _read(self, text: str | None, entry: Entry) -> Iterator[Note]:
        """A time alone is of the same day as before."""
        date = read_date(text) if text else None
        if text and not date:
            yield note("doubt/date", word=" ".join(text.split()), place=entry.origin.date_place)
        elif text and date and self._date and _may_be_time(text, date, self._date):
            yield note("doubt/time", word=text, place=entry.origin.date_place)
        self._text, self._date = text, self._date if text and not date and is_time(text) else date


def _date_by_timestamp(origin: Origin) -> None:
    """Let the timestamp of a row with no date give the day under which it is grouped.

    It tells when a form was filled in, so it decides nothing about banks, games or their order.
    """
    for key in TIMESTAMP_TAGS:
        if (stamp := origin.tags.get(key)) and (date := read_date(stamp)):
            origin.date, origin.stamped_day = date, without_time(stamp)
            return


def _may_be_time(text: str, date: Date, above: Date) -> bool:
    """As 19.10 may, where a day in October would go back from a date that was written in full."""
    day = date.days[0]
    is_evening = is_time(text) and not day.year and day.day > _NOON
    return is_evening and bool(above.days[0].year) and date.is_before(above)
