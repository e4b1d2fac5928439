"""The commands. Each imports its own game as it starts, so that none slows another."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import click

from .. import __version__
from ..house_rules import HOUSE_RULES
from ..output.formats import render
from ..output.wording.text import printable
from .console import screen_of, write
from .endings import orderly_ending
from .options import (
    NotationCommand,
    chosen_format,
    format_options,
    invocation_from,
    judging_options,
    reading_options,
    totals_option,
)
from .run import Run

_CLICKS_OWN = (click.ClickException, click.exceptions.Exit)


@contextmanager
def _inert_usage_errors() -> Iterator[None]:
    """They quote the arguments, which must not act on the terminal."""
    try:
        yield
    except click.UsageError as error:
        lines = error.format_message().split("\n")
        if all(map(str.isprintable, lines)):
            raise
        raise click.UsageError("\n".join(map(printable, lines)), error.ctx) from None


class _Ecarte(click.Group):
    """Catches a closed pipe and Ctrl-C before click does, since it would exit 1 on both."""

    command_class = NotationCommand

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with orderly_ending(*_CLICKS_OWN), _inert_usage_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with orderly_ending(*_CLICKS_OWN), _inert_usage_errors():
            return super().invoke(ctx)


def _examples(*calls: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  ecarte {call}" for call in calls)


@click.group(
    cls=_Ecarte,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=_examples(
        "club A 5 2 vs A 7",
        "old dealer refuses, elder takes 3",
        "next trump 7h dealer Kc Jc 8h 8s 9d, play Qc",
        "advise trump 10h elder 7h Jc Qc Kc 7s",
    ),
)
@click.version_option(__version__, message="%(prog)s %(version)s")
def ecarte() -> None:
    """Settle an argument at the écarté table.

    The exit status is 0 if everything was judged and every claim holds, 1 if a claim is wrong,
    and 2 if something could not be judged. The manual is ecarte(1), ecarte-notation(5) and
    ecarte-rules(7).
    """


@ecarte.command(
    epilog=_examples(
        "club A 5 2 vs A 7",
        "club --explain K 7 vs A Q vs J 3",
        "club Kh 7h 2c 3d vs Ah Qh 4s 5c claim an-carte trump 9h",
        "club --totals examples/club-evening.txt",
    )
)
@judging_options
@totals_option
def club(**options: Any) -> None:
    """Resolve club showdowns; settle stakes and banks.

    INPUT is files, or else notation: the banker's cards, then "vs" and each punter's. With no
    INPUT, standard input is read.

    \b
    Cards    A K Q J 10 9 ... 2 for trumps; Kh, 10♠, queen of clubs; none
    A round  CARDS vs CARDS [vs CARDS]...
             round    banker CARDS    punter [NAME] CARDS    trump CARD|SUIT
             stake [NAME] CHIPS, ...    claim banker|punter|an-carte
    A log    bank NAME [limited] CHIPS [ante CHIPS]    bank NAME responsible
             shuffle    rules SET    [KEY VALUE]    # comment
    """
    from ..club.judge import ClubJudge
    from ..output.club.data import VIEW

    run = Run(invocation_from(options, "club"), ClubJudge)
    sys.exit(run.write_totals() if options["totals"] else run.write_results(VIEW))


@ecarte.command(
    epilog=_examples(
        "old dealer refuses, elder takes 3",
        "old --explain trump 9d elder stands play Ks8s QdKd KcJd QsAd AhAs",
        "old --review examples/old-deals.txt",
        "old --totals examples/old-evening.txt",
    )
)
@judging_options
@totals_option
@click.option(
    "--review", is_flag=True, help="Show best play, and each card that gave a trick away."
)
def old(**options: Any) -> None:
    """Check and score old-écarté deals and games.

    INPUT is files, or else notation: all the cards of a deal, only its play, or only its tricks.
    With no INPUT, standard input is read.

    \b
    Cards    Kh, 10♠, queen of clubs
    A deal   deal    trump CARD|SUIT    play CARDS
             and after elder, dealer or a name:
             CARDS    deals    stands    proposes    accepts    refuses
             discards CARDS|COUNT [draws CARDS]    king [late|false]
             takes TRICKS    concedes    revokes    peeks    claims POINTS
    A log    game NAME [SCORE], NAME [SCORE] [to POINTS]
             rules SET    [KEY VALUE]    # comment
    """
    from ..old.judge import OldJudge
    from ..old.ruling import judge_deal
    from ..output.old.data import VIEW

    run = Run(invocation_from(options, "old"), partial(OldJudge, judge_deal))
    sys.exit(run.write_totals() if options["totals"] else run.write_results(VIEW))


@ecarte.command(
    "next",
    epilog=_examples(
        "next trump 7h dealer Kc Jc 8h 8s 9d, play Qc Jc",
        "next trump 9h elder 7s 8s 7d 8c 9c",
        "next examples/next-positions.txt",
    ),
)
@judging_options
def next_(**options: Any) -> None:
    """Referee and advise a deal that is still being played.

    INPUT is files, or else old-écarté notation that stops anywhere. The ruling needs no hands.
    Advice needs the turn-up and the cards of the player to act, and uses nothing else that is
    hidden from that player.

    \b
    Cards    Kh, 10♠, queen of clubs
    A deal   deal    trump CARD    play CARDS
             and after elder, dealer or a name:
             CARDS    stands    proposes    accepts    refuses
             discards CARDS|COUNT [draws CARDS]    king [late|false]
    A score  game DEALER SCORE, ELDER SCORE
    """
    from ..old.judge import OldJudge
    from ..old.position import judge_position
    from ..output.old.position import VIEW

    sys.exit(
        Run(invocation_from(options, "old"), partial(OldJudge, judge_position)).write_results(VIEW)
    )


@ecarte.command(
    epilog=_examples(
        "advise trump 10h elder 7h Jc Qc Kc 7s",
        "advise --rules cavendish --format brief examples/advise-hands.txt",
    )
)
@judging_options
def advise(**options: Any) -> None:
    """Weigh the elder's hand: stand or propose, and what to lead.

    INPUT is files, or else notation: the turn-up and the elder's five cards. Each lead is tried
    against all 65,780 hands that the dealer can hold, assuming no exchange, and best play with
    open cards after the first lead.

    \b
    Cards     Kh, 10♠, queen of clubs
    A hand    [deal] trump CARD [elder] CARDS
    """
    from ..old.adviser.leads import judge_hand
    from ..old.judge import OldJudge
    from ..output.old.advice import VIEW

    invocation = invocation_from(options, "old", bare_hands=True)
    sys.exit(Run(invocation, partial(OldJudge, judge_hand)).write_results(VIEW))


@ecarte.command(
    epilog=_examples(
        "report examples/report-season.txt",
        "report --by date --format markdown examples/old-results.csv",
    )
)
@reading_options
@click.option("--by", metavar="KEY", help="First report on each value of this tag, or each source.")
def report(**options: Any) -> None:
    """Print the standings of both games, and who pays whom.

    INPUT is logs or sheets of either game or both, as "club" and "old" read them. A result alone
    is a line such as "game Ivan 5, Olga 3".

    \b
    Columns of a sheet; any other is a tag:
    rounds    trump, banker, punter, stake, claim, punter 2, ..., bank,
              banker cards, punter cards
    deals     dealer, elder, dealer cards, elder cards, trump, exchange,
              king, play, elder tricks, dealer tricks
    results   player 1, score 1, player 2, score 2
    notation  record
    """
    from ..both_games import BothJudges

    run = Run(invocation_from(options, "old", "club"), BothJudges)
    sys.exit(run.write_report(options["by"] and options["by"].lower()))


@ecarte.command(epilog=_examples("rules", "club --rule more-trumps=wins A K vs Q J 10"))
@format_options
def rules(form: str | None, as_json: bool) -> None:
    """List the house rules, their values and the two sets.

    The russian set is the default. Choose with --rules and --rule, or with a "rules" line in a log.
    """
    from ..output.rules import VIEW

    write(render(HOUSE_RULES.values(), VIEW, chosen_format(form, as_json), screen_of(sys.stdout)))


@ecarte.command(epilog=_examples("schema"))
def schema() -> None:
    """Print the JSON Schema of the json and jsonl formats."""
    write([Path(__file__).parents[1].joinpath("schema.json").read_text(encoding="ascii")])
