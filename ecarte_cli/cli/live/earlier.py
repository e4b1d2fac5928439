"""Read the files of earlier evenings, as `ecarte report` would. Nothing is written to them."""

import os
from collections.abc import Sequence
from pathlib import Path

from ...model.house_rules import RuleChoice
from ...model.results import Failure, Request
from ...output.formats import Heading
from ...output.wording.live import tell
from ...reading.interpreter import ReadOptions
from ...reading.members import Members
from ...season.past import EarlierJudges, Past, last_rules
from ..prompts import fail
from ..run import Invocation, Run
from ..sources import Source, without_repeats


def read_earlier(paths: Sequence[Path], log: Path | None, members: Members | None) -> Past:
    """Read the earlier files, less the log itself, and exit if one cannot be read at all."""
    others = (path for path in paths if not (log and _is_same_file(path, log)))
    sources = without_repeats([Source(str(path)) for path in others])
    invocation = Invocation(
        sources,
        encoding="utf-8",
        layout=None,
        reading=ReadOptions(for_totals=True),
        members=members,
        request=Request(RuleChoice(None, {})),
        form="table",
        tags=(),
        strict=False,
        sums_up=True,
    )
    judges: list[EarlierJudges] = []

    def make_judges(request: Request) -> EarlierJudges:
        judges.append(EarlierJudges(request))
        return judges[-1]

    run = Run(invocation, make_judges)
    results = [result for result in run.results() if not isinstance(result, Heading)]
    if any(isinstance(result, Failure) and not result.origin.lines for result in results):
        fail(tell("no-earlier"))
    return Past(run.roster, results, last_rules(judges), len(sources))


def _is_same_file(one: Path, other: Path) -> bool:
    """Whether two paths name one file, which need not exist yet."""
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)
