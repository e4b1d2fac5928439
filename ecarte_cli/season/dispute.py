"""Rule on one dispute by judging its facts, written as notation, like any other log."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from ..club.judge import RoundReport
from ..model.citations import Citation, cite
from ..model.house_rules import HOUSE_RULES, RuleChoice, Rules
from ..model.results import Failure, Request
from ..old.judge import OldJudge
from ..old.position import Position
from ..old.ruling import DealReport
from ..reading.interpreter import ReadOptions
from ..reading.lines import read_lines
from ..reading.log import LogReader
from ..reading.roster import Roster
from .judges import BothJudges, score_or_referee

# What a matter asks of its record. "allowed" asks whether anything in it broke the rules, and
# "may" whether it can have happened at all.
Focus: TypeAlias = Literal[
    "showdown", "chips", "allowed", "points", "won", "king", "card", "replay", "stands", "peek",
    "own-discards", "dealer", "may", "plays", "deals", "rules",
]  # fmt: skip
Judged: TypeAlias = RoundReport | DealReport | Position

_OF_CHIPS = (
    "even-money", "bank-limit", "bank-broken", "break-by-second", "after-break", "shares",
    "an-carte",
)  # fmt: skip


class Matter(NamedTuple):
    """One point in dispute: what is asked, and the facts as a line of notation."""

    focus: Focus
    notation: str = ""  # empty where only the rule book is wanted
    about: Sequence[str] = ()  # the rules that bear on it, even if nobody broke them
    has_stand_ins: bool = False  # cards or sums that were not asked for, and decide nothing
    unknown_hands: Sequence[int] = ()  # the numbers of those whose cards are only samples
    is_rough: bool = False  # several of its sums are only samples
    claimant: str = ""  # the player in the notation who claims to play or to deal


class Ruling(NamedTuple):
    """The result of judging one disputed point, with the rules that decided it."""

    matter: Matter
    result: Judged | Failure | None  # of the last record, if there is any notation
    basis: Sequence[Citation]


class Unsound(Exception):
    """The error raised when the facts given for a dispute cannot be read or cannot be true."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


@lru_cache(maxsize=4096)  # a script is run again for each answer, and for each unknown fact
def judge_line(notation: str, rules: Rules) -> Judged | None:
    """Judge notation, and return the result of its last record. Raise `Unsound` at any error."""
    choice = RuleChoice(None, {name: rule.value_in(rules) for name, rule in HOUSE_RULES.items()})
    request = Request(choice, explain=True)
    judges = BothJudges(request, OldJudge(score_or_referee, request))
    reader = LogReader("", ReadOptions(("old", "club"), titles=False), Roster())
    last = None
    for entry in reader.entries(read_lines(iter([notation]))):
        for result in judges.take(entry):
            if isinstance(result, Failure):
                raise Unsound(result)
            if isinstance(result, Judged):
                last = result
    return last


def rule_on(matter: Matter, rules: Rules) -> Ruling:
    """Judge the notation of one disputed point, and cite the rules that decided it."""
    try:
        result = judge_line(matter.notation, rules)
    except Unsound as unsound:
        if matter.focus != "may":
            raise
        return Ruling(matter, unsound.failure, cite(matter.about, rules))
    is_only_a_sample = matter.focus in ("may", "plays", "deals")
    codes = [citation.rule for citation in result.basis] if result and not is_only_a_sample else []
    if matter.focus == "card":  # whose sample is a whole deal, in which a king may yet be called
        codes = [code for code in codes if "king" not in code]
    has_only_samples = matter.has_stand_ins and not matter.unknown_hands
    if isinstance(result, RoundReport) and has_only_samples:  # whose cards decide nothing
        codes = [code for code in codes if code in _OF_CHIPS and matter.focus == "chips"]
    return Ruling(matter, result, cite([*codes, *matter.about], rules))
