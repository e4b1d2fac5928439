"""Run `ecarte ask`: pick the questions for the kind of dispute, and print the verdict."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from ...model.house_rules import RuleChoice, Rules, alternatives_to
from ...output import verdict as shown
from ...output.clauses import findings
from ...output.conditions import Outcome
from ...output.view import Text
from ...output.wording import questions
from ...output.wording.ask import labels, said
from ...reading.vocabulary.topics import rules_about
from ...season.dispute import Matter, Ruling, Unsound, rule_on
from ..console import screen_of, write
from ..endings import FAILED
from ..prompts import InputFailed, edit_lines, fail, prepare_input, read_line, show
from . import club, old, table
from .interview import Abandoned, Case, Interview, Unanswered, Unknown, cases, conduct

_Script = Callable[[Interview], list[Matter]]
_Cases = Sequence[Case[list[Ruling]]]
_MOST_TO_VARY = 50  # cases, beyond which no other house rule is tried


def settle(choice: RuleChoice) -> None:
    """Ask about one dispute under these house rules, and print the verdict."""
    try:
        prepare_input()
        edit_lines(lambda: ())
        show([Text(said("greeting"))], spaced=False)
        found, interview = _conduct(Interview(choice.applied_to(Rules())))
    except EOFError:
        fail(said("ran-out"))
    except InputFailed as reason:
        fail(said("no-input", reason=reason))
    except Unknown as unknown:
        show([Text(said("depends", question=unknown.question.text), "strong")])
        sys.exit(FAILED)
    _conclude(found, interview, choice)


def dispute(interview: Interview) -> list[Ruling]:
    """Run the whole interview, from the first question to the judges' rulings."""
    matters = _TOPICS[interview.ask(questions.TOPIC).value](interview)
    return [rule_on(matter, interview.rules) for matter in matters]


def _conduct(interview: Interview) -> tuple[_Cases, Interview]:
    told: set[str] = set()

    def tell_settled(so_far: Interview) -> None:
        """Give the part of the verdict that no later answer can change, once."""
        rulings = [rule_on(matter, so_far.rules) for matter in so_far.settled]
        text = _verdict([Case(rulings, {}, so_far.names)]).text
        if text and text not in told:
            told.add(text)
            show([Text(said("so-far", verdict=text), "strong")])

    while True:
        try:
            return conduct(dispute, interview, lambda: read_line(">"), tell_settled=tell_settled)
        except Abandoned:
            show([Text(said("first"))])


def _verdict(found: _Cases) -> shown.Verdict:
    return shown.verdict([Outcome(x.facts, findings(x.made, labels(x.names))) for x in found])


def _conclude(found: _Cases, interview: Interview, choice: RuleChoice) -> None:
    """Print the verdict, its rules, the house rules that would change it, and its notation."""
    rulings, told = [ruling for case in found for ruling in case.made], _verdict(found)
    show(shown.verdict_blocks(told, rulings))
    if told.sentences and len(found) <= _MOST_TO_VARY:
        show([shown.house_rules(list(_changes(interview, told)))])
    options = [f"--rules={choice.base}"] if choice.base else []
    options += [f"--rule={name}={value}" for name, value in choice.singles.items()]
    if len(found) == 1 and (commands := shown.as_commands(rulings, options)):
        show([shown.notation_heading(rulings)])
        legible = screen_of(sys.stdout).legible
        write(f"  {legible(line)}\n" for line in commands)


def _changes(interview: Interview, told: shown.Verdict) -> Iterator[tuple[str, str, str | None]]:
    """Yield each change of one house rule that would alter the verdict `told`.

    Each is the rule's name, its new value, and the new verdict, or None if the answers give none.
    """
    rules = interview.rules
    for name, value, other in (*alternatives_to(rules, "club"), *alternatives_to(rules, "old")):
        try:
            changed = _verdict(cases(dispute, replace(interview, rules=other))).text
        except (Unanswered, Unknown, Unsound):
            changed = None
        if changed != told.text:
            yield name, value, changed


def _from_the_book(*codes: str) -> _Script:
    """Make a script that asks no questions, and only cites the rules with these codes."""
    return lambda _interview: [Matter("rules", about=codes)]


def _rule(interview: Interview) -> list[Matter]:
    return [Matter("rules", about=rules_about(interview.ask(questions.RULE).value))]


def _mishap(interview: Interview) -> list[Matter]:
    return _MISHAPS[interview.ask(questions.MISHAP).value](interview)


_TOPICS: Mapping[str, _Script] = {
    "showdown": club.showdown,
    "bank": club.bank,
    "points": old.points,
    "game": old.game,
    "king": old.king,
    "card": old.card,
    "other": _mishap,
    "rule": _rule,
}
_MISHAPS: Mapping[str, _Script] = {
    "revoke": old.revoke,
    "look": old.look,
    "concession": old.concession,
    "dealer": old.wrong_dealer,
    "exchange": table.exchange,
    "seat": table.seats,
    "misdeal": _from_the_book("misdeal", "exposed-card", "out-of-turn"),
    "bank": club.bank,
}
