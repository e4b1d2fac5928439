"""Run `ecarte ask`: pick the questions for the kind of dispute, and print the verdict."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from ...model.house_rules import RuleChoice, Rules, alternatives_to
from ...output import verdict as shown
from ...output.view import Text
from ...output.wording import questions
from ...output.wording.ask import said
from ...output.wording.text import any_of
from ...reading.vocabulary.topics import rules_about
from ...season.dispute import Matter, Ruling, Unsound, rule_on
from ..console import screen_of, write
from ..endings import FAILED
from ..prompts import InputFailed, edit_lines, fail, prepare_input, read_line, show
from . import club, old
from .interview import Abandoned, Case, Interview, Unanswered, conduct

_Script = Callable[[Interview], list[Matter]]
_MOST_CASES = 12  # to list, where facts are not known


def settle(choice: RuleChoice) -> None:
    """Ask about one dispute under these house rules, and print the verdict."""
    try:
        prepare_input()
        edit_lines(lambda: ())
        show([Text(said("greeting"))], spaced=False)
        cases = _conduct(Interview(choice.applied_to(Rules())))
    except EOFError:
        fail(said("ran-out"))
    except InputFailed as reason:
        fail(said("no-input", reason=reason))
    except Unanswered as unknown:
        show([Text(said("depends", question=unknown.question.text), "strong")])
        sys.exit(FAILED)
    _conclude(cases, choice)


def dispute(interview: Interview) -> list[Ruling]:
    """Run the whole interview, from the first question to the judges' rulings."""
    matters = _TOPICS[interview.ask(questions.TOPIC).value](interview)
    return [rule_on(matter, interview.rules) for matter in matters]


def _conduct(interview: Interview) -> list[Case[list[Ruling]]]:
    while True:
        try:
            return conduct(dispute, interview, lambda: read_line(">"))
        except Abandoned:
            show([Text(said("first"))])


def _conclude(cases: Sequence[Case[list[Ruling]]], choice: RuleChoice) -> None:
    """Print the verdict, its rules, the house rules that would change it, and its notation."""
    rulings = [ruling for case in cases for ruling in case.made]
    verdicts = {shown.verdict(case.made) for case in cases}
    if len(verdicts) > 1:
        show([*shown.depending_on(*_by_what_is_unknown(cases)), *shown.verdict_blocks("", rulings)])
        return
    told = verdicts.pop()
    show(shown.verdict_blocks(told, rulings))
    if not told:
        return
    changes = dict.fromkeys(change for case in cases for change in _changes(case, told))
    show([shown.house_rules(list(changes)), shown.notation_heading(rulings)])
    options = [f"--rules={choice.base}"] if choice.base else []
    options += [f"--rule={name}={value}" for name, value in choice.singles.items()]
    legible = screen_of(sys.stdout).legible
    write(f"  {legible(line)}\n" for line in shown.as_commands(cases[0].made, options))


def _changes(case: Case[list[Ruling]], told: str) -> Iterator[tuple[str, str, str | None]]:
    """Yield each change of one house rule that would alter the verdict `told`.

    Each is the rule's name, its new value, and the new verdict, or None if the answers give none.
    """
    rules = case.interview.rules
    for name, value, other in (*alternatives_to(rules, "club"), *alternatives_to(rules, "old")):
        try:
            changed = shown.verdict(dispute(replace(case.interview, rules=other)))
        except (Unanswered, Unsound):
            changed = None
        if changed != told:
            yield name, value, changed


def _by_what_is_unknown(
    cases: Sequence[Case[list[Ruling]]],
) -> tuple[list[str], list[tuple[str, str]]]:
    """Return the unanswered questions that affect the verdict, and the answers for each verdict.

    The second list is empty if there are too many verdicts to show.
    """
    asked = {key: question for case in cases for key, (question, _) in case.supposed.items()}
    deciding = [key for key in asked if _decides(key, cases)]
    answers_for: dict[str, dict[str, None]] = {}
    for case in cases:
        labels = [case.supposed[key][1].label for key in deciding if key in case.supposed]
        answers_for.setdefault(shown.verdict(case.made), {})[f'"{", ".join(labels)}"'] = None
    listed = [(any_of(answers), told) for told, answers in answers_for.items()]
    return [asked[key].text for key in deciding], listed if len(listed) <= _MOST_CASES else []


def _decides(key: str, cases: Sequence[Case[list[Ruling]]]) -> bool:
    """Whether the answer to one open question can change the verdict."""
    # For each of its answers: the verdicts that it leads to, each with the other answers supposed.
    outcomes: dict[str, set[tuple[object, str]]] = {}
    for case in cases:
        supposed = {asked: answer.value for asked, (_, answer) in case.supposed.items()}
        if key in supposed:
            own = outcomes.setdefault(supposed.pop(key), set())
            own.add((tuple(supposed.items()), shown.verdict(case.made)))
    return any(one != other for one, other in pairwise(outcomes.values()))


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
    "exchange": _from_the_book(
        "exchange", "discards", "turn-up", "out-of-turn", "decline", "after-exchange"
    ),
    "seat": _from_the_book("coming-in", "first-dealer"),
    "misdeal": _from_the_book("misdeal", "exposed-card", "out-of-turn"),
    "bank": club.bank,
}
