"""Define the subcommands, each of which pairs a judge of the input with a layout of the output.

Each imports its own modules as it starts, so that none slows another. A command has no docstring,
since click would show it: the help is in `output.wording.help`, where it can be translated.
"""

import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .. import __version__
from ..model.house_rules import RuleChoice
from .console import write
from .endings import sigterm_unwinding
from .group import Ecarte
from .options import (
    chosen_format,
    format_options,
    invocation_from,
    judging_options,
    language_option,
    members_from,
    players_option,
    reading_options,
    rules_options,
)
from .run import Run

if TYPE_CHECKING:
    from ..season.judges import Scored

_totals_option = click.option("--totals", is_flag=True)
_review_option = click.option("--review", is_flag=True)


@click.group(
    cls=Ecarte,
    subcommand_metavar="[COMMAND] [INPUT]...",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@language_option
@click.version_option(__version__, message="%(prog)s %(version)s")
def ecarte() -> None:
    pass


@ecarte.command()
@judging_options
@_totals_option
@_review_option
def judge(**options: Any) -> None:
    from ..output.both_games import view_naming_games
    from ..season.judges import BothJudges

    run = Run(invocation_from(options, "old", "club"), BothJudges)
    view = view_naming_games()
    sys.exit(_write_totals(run) if options["totals"] else run.write(run.results(), view))


@ecarte.command()
@judging_options
@_totals_option
def club(**options: Any) -> None:
    from ..club.judge import ClubJudge
    from ..output.club.data import VIEW

    run = Run(invocation_from(options, "club"), ClubJudge)
    sys.exit(_write_totals(run) if options["totals"] else run.write(run.results(), VIEW))


@ecarte.command()
@judging_options
@_totals_option
@_review_option
def old(**options: Any) -> None:
    from ..output.old.data import VIEW
    from ..season.judges import deal_judge

    run = Run(invocation_from(options, "old"), deal_judge)
    sys.exit(_write_totals(run) if options["totals"] else run.write(run.results(), VIEW))


@ecarte.command("next")
@judging_options
def next_(**options: Any) -> None:
    from ..adviser.position import advise_position
    from ..old.judge import OldJudge
    from ..output.old.position import VIEW

    run = Run(invocation_from(options, "old"), partial(OldJudge, advise_position))
    sys.exit(run.write(run.results(), VIEW, slow=True))


@ecarte.command()
@judging_options
def advise(**options: Any) -> None:
    from ..adviser.leads import judge_hand
    from ..old.judge import OldJudge
    from ..output.old.advice import VIEW

    run = Run(invocation_from(options, "old", bare_hands=True), partial(OldJudge, judge_hand))
    sys.exit(run.write(run.results(), VIEW, slow=True))


@ecarte.command()
@judging_options
def review(**options: Any) -> None:
    from ..adviser.review import set_for_review
    from ..old.judge import OldJudge
    from ..output.old.review import VIEW
    from .review import reviewed
    from .workers import Workers, usable_cores

    invocation = invocation_from(options, "old")
    run = Run(invocation, partial(OldJudge, set_for_review))
    can_stall = any(source.can_stall for source in invocation.sources)
    workers = Workers(1 if can_stall else usable_cores())  # a pool reads ahead of the answers
    results = reviewed(run.results(), workers, sums_up=not options["lines"])
    with sigterm_unwinding(), closing(workers):
        status = run.write(run.with_bar(results), VIEW, slow=True)
    sys.exit(status)


@ecarte.command()
@rules_options
@language_option
def ask(base: str | None, singles: dict[str, str]) -> None:
    from .ask.disputes import settle

    settle(RuleChoice(base, singles))


@ecarte.command()
@click.argument("paths", metavar="[[EARLIER]... LOG]", nargs=-1, type=click.Path(path_type=Path))
@players_option
@rules_options
@language_option
def live(
    paths: tuple[Path, ...], players: str | None, base: str | None, singles: dict[str, str]
) -> None:
    from .live.earlier import read_earlier
    from .live.session import Session

    log = paths[-1] if paths else None
    past = read_earlier(paths[:-1], log, members_from(players, "utf-8"))
    sys.exit(Session(log, RuleChoice(base, singles), past).run())


@ecarte.command()
@reading_options
@click.option("--by", metavar="KEY")
@click.option("--head-to-head", is_flag=True)
@click.option("--since", metavar="DATE")
@click.option("--until", metavar="DATE")
@click.option("--date-order", type=click.Choice(["dmy", "mdy"], case_sensitive=False))
@click.option("--statement", metavar="NAME")
@click.option("--balances", is_flag=True)
def report(**options: Any) -> None:
    from ..season.judges import BothJudges
    from .report_options import report_options
    from .summary import write_report

    run = Run(invocation_from(options | {"totals": True}, "old", "club"), BothJudges)
    sys.exit(write_report(run, report_options(options)))


@ecarte.command()
@click.argument("topic", metavar="[TOPIC]...", nargs=-1)
@rules_options
@format_options
def rules(topic: tuple[str, ...], **options: Any) -> None:
    from .rule_book import write_house_rules, write_topic

    form = chosen_format(options["form"], options["as_json"])
    if topic:
        sys.exit(write_topic(topic, RuleChoice(options["base"], options["singles"]), form))
    write_house_rules(form)


@ecarte.command()
@language_option
def schema() -> None:
    write([Path(__file__).parents[1].joinpath("schema.json").read_text(encoding="ascii")])


def _write_totals(run: "Run[Scored]") -> int:
    from .summary import write_totals

    return write_totals(run)
