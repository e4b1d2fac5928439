"""Add up a whole run, for --totals and `ecarte report`."""

from typing import NamedTuple

from ..model.dates import DateOrder
from ..model.entries.club import PaidLine
from ..model.findings import Unreadable
from ..model.players import Player
from ..model.results import Failure
from ..output import statement
from ..output.formats import Heading
from ..output.totals import REPORT_VIEW, left_out_warning, report_parts, totals_view
from ..output.wording.notices import notice
from ..output.wording.report import no_such_player
from ..reading.payments import identified, nearest_names
from ..reading.syntax.members import Members
from ..season.judges import Scored
from ..season.periods import Period, UnclearOrder
from ..season.standings import Standing
from ..season.totals import Totals
from .endings import FAILED
from .run import Run
from .sources import Source


class ReportOptions(NamedTuple):
    """What `ecarte report` is asked for, besides the input and the format."""

    by: str | None
    head_to_head: bool
    period: Period
    order: DateOrder | None
    statement: str | None  # the name of the player whose account is wanted


def write_totals(run: Run[Scored]) -> int:
    """Print each player's totals, and return the exit status."""
    totals = _add_up(run, Totals())
    if run.invocation.request.review:
        run.console.say(notice("no-review"))
    _warn_of_left_out(run, totals)
    view = totals_view(run.invocation.reading.games, has_stakes=totals.has_stakes)
    return run.write(_standings(run, totals), view)


def write_report(run: Run[Scored], options: ReportOptions) -> int:
    """Print the standings and who pays whom, or one player's account. Return the exit status."""
    errors_shown = run.console.shares_terminal()
    try:
        totals = _add_up(run, Totals(options.by, options.period, options.order))
        if run.invocation.form == "brief":  # which has no line for them
            _warn_of_left_out(run, totals)
        if options.statement is not None:
            return _write_statement(run, totals, options.statement, errors_shown=errors_shown)
        parts = report_parts(totals, head_to_head=options.head_to_head, errors_shown=errors_shown)
        return run.write(list(parts), REPORT_VIEW)  # whole, so that a refusal prints none of it
    except UnclearOrder as unclear:
        run.watch(unclear.failure)
        return run.write([unclear.failure], REPORT_VIEW)


def _write_statement(run: Run[Scored], totals: Totals, name: str, *, errors_shown: bool) -> int:
    members = run.invocation.reading.members or Members()
    known = [*members.values(), *run.name_index.players(), *totals.balances()]
    wanted = Player.named(name)
    player = next((each for each in known if each == members.get(wanted, wanted)), None)
    if player is None:
        run.console.say(no_such_player(name, nearest_names(name, known)))
        return FAILED
    parts = statement.statement_parts(totals, player, errors_shown=errors_shown)
    return run.write(list(parts), statement.VIEW)


def _add_up(run: Run[Scored], totals: Totals) -> Totals:
    """Count every result, and warn of whatever makes the totals doubtful."""
    _warn_of_repeats(run)
    for result in run.results():
        if not isinstance(result, Heading):
            totals.add(result)
    totals.identify(lambda line: _identified(run, line))
    players = [*(standing.player for standing in _standings(run, totals)), *totals.balances()]
    for source, doubt in (*totals.doubts, *run.name_index.alike(players)):
        run.warn(source, doubt)
    if not players:
        run.console.say(notice("no-totals"))
    return totals


def _warn_of_left_out(run: Run[Scored], totals: Totals) -> None:
    """Name each record that is not counted, except the errors, which have been reported."""
    run.console.say(*(left_out_warning(each) for each in totals.left_out if not each.failure))


def _identified(run: Run[Scored], line: PaidLine) -> PaidLine | Failure:
    """Find the players of a payment, now that every name is known, or report that it has none."""
    told = len(line.origin.doubts)
    try:
        found = identified(line, run.name_index, run.invocation.reading.members)
    except Unreadable as fault:
        failure = Failure(line.origin, fault)
        run.watch(failure)
        return failure
    for doubt in line.origin.doubts[told:]:
        run.warn(line.origin.source, doubt)
    return found


def _warn_of_repeats(run: Run[Scored]) -> None:
    """Warn of each file that is given twice, by whatever name."""
    first_given: dict[tuple[int, int], Source] = {}
    for source in run.invocation.sources:
        if identity := source.identity:
            first = first_given.setdefault(identity, source)
            if first is not source:
                run.console.say(notice("given-twice", source=source.name, first=first.name))


def _standings(run: Run[Scored], totals: Totals) -> list[Standing]:
    games = run.invocation.reading.games
    return [standing for game in games for standing in totals.standings(game)]
