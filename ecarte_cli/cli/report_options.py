"""Read the options that only `ecarte report` has."""

import datetime
from typing import Any

import click

from ..model.dates import DateOrder
from ..output.wording.report import empty_period, not_a_day, statement_alone, unclear_day
from ..reading.vocabulary.dates import read_date
from ..season.periods import Days, Period, When
from .summary import ReportOptions


def report_options(options: dict[str, Any]) -> ReportOptions:
    """Check the parsed options of a report, and gather them."""
    order = options["date_order"]
    since, until = (_day(options[name], f"--{name}", order) for name in ("since", "until"))
    if since and until and since > until:
        raise click.UsageError(empty_period())
    by, head_to_head = options["by"] and options["by"].lower(), options["head_to_head"]
    if options["statement"] is not None and (by or head_to_head):
        raise click.UsageError(statement_alone())
    return ReportOptions(by, head_to_head, Period(since, until), order, options["statement"])


def _day(text: str | None, option: str, order: DateOrder | None) -> datetime.date | None:
    """Read the value of an option as one day, in any spelling that a log may use."""
    if text is None:
        return None
    date = read_date(text)
    if not (date and date.days[0].year):
        raise click.BadParameter(not_a_day(text), param_hint=option)
    day, *other = Days(order).possible(When("", date.days))
    if other:
        raise click.BadParameter(unclear_day(text), param_hint=option)
    return day
