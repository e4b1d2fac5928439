"""Add up a whole run, for --totals and `ecarte report`."""

from ..output.formats import Heading
from ..output.totals import REPORT_VIEW, left_out_warning, report_parts, totals_view
from ..output.wording.notices import notice
from ..season.judges import Scored
from ..season.totals import Standing, Totals
from .run import Run
from .sources import Source


def write_totals(run: Run[Scored]) -> int:
    """Print each player's totals, and return the exit status."""
    totals = _add_up(run, Totals())
    if run.invocation.request.review:
        run.console.say(notice("no-review"))
    run.console.say(*(left_out_warning(each) for each in totals.left_out if not each.failure))
    return run.write(_standings(run, totals), totals_view(run.invocation.reading.games))


def write_report(run: Run[Scored], by: str | None, *, head_to_head: bool) -> int:
    """Print the standings, who pays whom and what was left out, and return the exit status."""
    totals = _add_up(run, Totals(by))
    errors_shown = run.console.shares_terminal()
    parts = report_parts(totals, head_to_head=head_to_head, errors_shown=errors_shown)
    return run.write(parts, REPORT_VIEW)


def _add_up(run: Run[Scored], totals: Totals) -> Totals:
    """Count every result, and warn of whatever makes the totals doubtful."""
    _warn_of_repeats(run)
    for result in run.results():
        if not isinstance(result, Heading):
            totals.add(result)
    players = [standing.player for standing in _standings(run, totals)]
    for source, doubt in (*totals.doubts, *run.name_index.alike(players)):
        run.warn(source, doubt)
    if not players:
        run.console.say(notice("no-totals"))
    return totals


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
