"""Show the end of `ecarte ask`: the verdict in sentences, its rules, and its notation."""

import shlex
import subprocess
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..model.results import Report
from ..model.rule_book import RULE_BOOK
from ..old.position import Position
from ..season.dispute import Ruling
from .conditions import Outcome, sort_out
from .rule_book import HEADINGS
from .view import Block, Text, Working
from .wording.basis import meaning, read_out
from .wording.text import say


class Verdict(NamedTuple):
    """The verdict on a dispute, which is empty if only the rule book was wanted."""

    sentences: Sequence[str]  # what is certain, and then what differs
    lines: Sequence[str]  # one for each tableau, say

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def verdict(outcomes: Sequence[Outcome]) -> Verdict:
    """Word what is certain in these cases, and then only what differs among them."""
    certain, branches, questions = sort_out(outcomes)
    in_prose = ((finding, told) for finding, told in certain if not finding.is_line)
    sentences = [
        _sentence(_joined([told for _, told in run]))
        for _, run in groupby(in_prose, lambda each: each[0].sentence or each[0].topic)
    ]
    for condition, clauses in branches:
        template = say(
            "if {condition}, {verdict}" if condition else "otherwise, {verdict}",
            condition=condition,
            verdict=_joined(clauses),
        )
        sentences.append(_sentence(template))
    if questions:
        told = say(
            "The rest depends on what is not known: {questions}"
            if sentences
            else "It depends on what is not known: {questions}",
            questions=" ".join(questions),
        )
        sentences.append(told)
    return Verdict(sentences, [_sentence(told) for finding, told in certain if finding.is_line])


def _joined(clauses: Sequence[str]) -> str:
    *most, last = clauses
    return say("{most}, and {last}", most=", ".join(most), last=last) if most else last


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def verdict_blocks(told: Verdict, rulings: Sequence[Ruling]) -> Iterator[Block]:
    """Show a verdict and the rules behind it or, with no verdict, the rules under their games."""
    citations = dict.fromkeys(citation for ruling in rulings for citation in ruling.basis)
    if told.sentences:
        yield Text(say("Verdict: {verdict}", verdict=told.text), "strong")
        if told.lines:
            yield Working(told.lines)
        yield Working([read_out(citation) for citation in citations])
        return
    for chapter, heading in HEADINGS.items():
        if rules := [read_out(each) for each in citations if RULE_BOOK[each.rule].game == chapter]:
            yield Text(say(heading), "strong")
            yield Working(rules)


def house_rules(changes: Sequence[tuple[str, str, str | None]]) -> Working:
    """List each house rule and value that would change the verdict, with the verdict under it."""
    steps = []
    for rule, value, told in changes:
        facts = {"rule": rule, "value": value, "meaning": meaning(rule, value)}
        told = told or say("More facts would be needed.")
        steps.append(
            say("With the house rule {rule}={value} ({meaning}): {verdict}", verdict=told, **facts)
        )
    return Working(steps or [say("No single change of house rule would alter this verdict.")])


def as_commands(rulings: Sequence[Ruling], options: Sequence[str]) -> list[str]:
    """Return the `ecarte` shell commands that reproduce these rulings, one to a line."""
    lines = []
    for ruling in rulings:
        if isinstance(ruling.result, Report):
            command = ["next"] if isinstance(ruling.result, Position) else []
            lines.append(_command_line(["ecarte", *command, *options, ruling.matter.notation]))
    return lines


def _command_line(words: Sequence[str]) -> str:
    """Quote a command for the system's shell."""
    if sys.platform == "win32":
        # To cmd.exe a backslash escapes nothing, so a quote inside quotes is doubled instead.
        return subprocess.list2cmdline(words).replace('\\"', '""')
    return shlex.join(words)


def notation_heading(rulings: Sequence[Ruling]) -> Text:
    """Return the heading for a dispute's notation, which says if it includes sample values."""
    if any(ruling.matter.has_stand_ins for ruling in rulings):
        return Text(say("The same as notation, with samples for what was not asked:"))
    return Text(say("The same as notation:"))
