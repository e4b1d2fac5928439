"""Read the options that only `ecarte report` has."""

import calendar
import datetime
import re
from typing import Any

import click

from ..model.dates import DateOrder
from ..output.wording.report import (
    balances_alone,
    empty_period,
    not_a_day,
    statement_alone,
    unclear_day,
)
from ..reading.dates import read_date
from ..season.periods import Days, Period, When
from .summary import ReportOptions

_YEAR_OR_MONTH = re.compile(r"(?P<year>(?:19|20)\d\d)(?:-(?P<month>0[1-9]|1[0-2]))?", re.ASCII)


def report_options(options: dict[str, Any]) -> ReportOptions:
    """Check the parsed options of a report, and gather them."""
    order = options["date_order"]
    since = _days(options["since"], "--since", order).since
    until = _days(options["until"], "--until", order).until
    if since and until and since > until:
        raise click.UsageError(empty_period())
    by, head_to_head = options["by"] and options["by"].lower(), options["head_to_head"]
    if options["statement"] is not None and (by or head_to_head):
        raise click.UsageError(statement_alone())
    if options["balances"] and (head_to_head or options["statement"] is not None):
        raise click.UsageError(balances_alone())
    period = Period(since, until)
    return ReportOptions(by, head_to_head, period, order, options["statement"], options["balances"])


def _days(text: str | None, option: str, order: DateOrder | None) -> Period:
    """Read the value of an option as a year, a month, or a day in any spelling of a log's."""
    if text is None:
        return Period()
    if found := _YEAR_OR_MONTH.fullmatch(text):
        year, first, last = int(found["year"]), int(found["month"] or 1), int(found["month"] or 12)
        _, last_day = calendar.monthrange(year, last)
        return Period(datetime.date(year, first, 1), datetime.date(year, last, last_day))
    date = read_date(text)
    if not (date and date.days[0].year):
        raise click.BadParameter(not_a_day(text), param_hint=option)
    day, *other = Days(order).possible(When("", date.days))
    if other:
        raise click.BadParameter(unclear_day(text), param_hint=option)
    return Period(day, day)
