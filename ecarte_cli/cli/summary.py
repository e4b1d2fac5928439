"""Add up a whole run, for --totals and `ecarte report`."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model.dates import DateOrder
from ..model.players import Player
from ..model.results import Failure
from ..output import balances, statement
from ..output.formats import Heading
from ..output.report import REPORT_VIEW, Season, left_out_warning, report_parts
from ..output.standings import totals_view
from ..output.wording.notices import notice
from ..output.wording.report import no_such_player
from ..reading.vocabulary.typos import nearest
from ..season.cautions import Caution, cautions
from ..season.judges import Scored
from ..season.periods import NoTotals, Period
from ..season.standings import Standing
from ..season.totals import Totals
from .endings import FAILED
from .run import Run


class ReportOptions(NamedTuple):
    """What `ecarte report` is asked for, besides the input and the format."""

    by: str | None
    head_to_head: bool
    period: Period
    order: DateOrder | None
    statement: str | None  # the name of the player whose account is wanted
    balances: bool


def write_totals(run: Run[Scored]) -> int:
    """Print each player's totals, and return the exit status."""
    try:
        totals, _ = _add_up(run, Totals())
    except NoTotals as refusal:
        _watch(run, refusal.failures)
        return run.write([], totals_view(run.invocation.reading.games))
    if run.invocation.request.review:
        run.console.say(notice("no-review"))
    _warn_of_left_out(run, totals)
    return run.write(_standings(run, totals), totals_view(run.invocation.reading.games))


def write_report(run: Run[Scored], options: ReportOptions) -> int:
    """Print the standings and who pays whom, or one player's account. Return the exit status."""
    try:
        totals, found = _add_up(run, Totals(options.by, options.period, options.order))
        if run.invocation.form == "brief":  # which has no line for them
            _warn_of_left_out(run, totals)
        season = Season(totals, found, errors_shown=run.console.shares_terminal())
        # Each is listed whole before it is written, so that a refusal prints none of it.
        if options.statement is not None:
            return _write_statement(run, season, options.statement)
        if options.balances:
            return run.write(list(balances.balance_parts(season)), balances.VIEW)
        return run.write(list(report_parts(season, head_to_head=options.head_to_head)), REPORT_VIEW)
    except NoTotals as refusal:
        _watch(run, refusal.failures)
        return run.write(refusal.failures, REPORT_VIEW)


def _write_statement(run: Run[Scored], season: Season, name: str) -> int:
    members = run.roster.members or {}
    known = [*run.roster.players(), *season.totals.balances()]
    wanted = Player.named(name)
    player = next((each for each in known if each == members.get(wanted, wanted)), None)
    if player is None:
        run.console.say(no_such_player(name, nearest(name, map(str, known))))
        run.write([], statement.VIEW)  # a script still gets its array, or its header
        return FAILED
    return run.write(list(statement.statement_parts(season, player)), statement.VIEW)


def _add_up(run: Run[Scored], totals: Totals) -> tuple[Totals, list[Caution]]:
    """Count every result, and tell of the errors and warnings that only the totals show."""
    for result in run.results():
        if not isinstance(result, Heading):
            totals.add(result)
    _watch(run, totals.close(run.roster))
    players = [*(standing.player for standing in _standings(run, totals)), *totals.balances()]
    told = [Caution(*each) for each in run.warnings]
    found = cautions(totals, run.roster, players)
    for source, warning in found:
        if warning.code != "doubt/no-stake":  # which is no fault of the input
            run.warn(source, warning)
    if not players:
        run.console.say(notice("no-totals"))
    return totals, told + found


def _warn_of_left_out(run: Run[Scored], totals: Totals) -> None:
    """Name each record that is not counted, except the errors, which have been reported."""
    run.console.say(*(left_out_warning(each) for each in totals.left_out if not each.failure))


def _watch(run: Run[Scored], failures: Iterable[Failure]) -> None:
    for failure in failures:
        run.watch(failure)


def _standings(run: Run[Scored], totals: Totals) -> list[Standing]:
    games = run.invocation.reading.games
    return [standing for game in games for standing in totals.standings(game)]
