"""Tell what is certain in a verdict from what hangs on an unknown fact, and say on which.

Each case is one way that the unknown facts may have been, with what is then found.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from .wording.text import all_of, any_of, say

BLANK = "\0"  # stands in a clause for the values of its fact
_MOST_CLAUSES = 4  # in one condition, if it is still to be read
_FEW_GROUPS = 4
_SHORT = 40  # characters, in a condition that is plainer than "otherwise"


class Fact(NamedTuple):
    """One supposed value of something that is not known."""

    question: str
    clause: str  # with a `BLANK`
    value: str
    values: Sequence[str]  # all that are tried
    is_open_below: bool = False  # the least number stands for all below it too
    is_open_above: bool = False
    is_rough: bool = False  # too few are tried to tell where the verdict changes


class Finding(NamedTuple):
    """What a verdict says on one topic, as a clause."""

    topic: str
    wordings: Sequence[str]  # from the most exact to the most general
    sentence: str = ""  # neighbours that have the same one are joined
    is_minor: bool = False  # and so is told only if it is certain
    is_line: bool = False  # stands on a line of its own


class Outcome(NamedTuple):
    """What is found in one case."""

    facts: Mapping[str, Fact]
    findings: Mapping[str, Finding]  # by topic


class Branch(NamedTuple):
    """What is found under a condition. With none, it is what is found otherwise."""

    condition: str
    clauses: Sequence[str]


class Sorted(NamedTuple):
    """A verdict in three parts: what is certain, what differs, and what is too tangled to list."""

    certain: Sequence[tuple[Finding, str]]  # each with its wording
    branches: Sequence[Branch]
    open_questions: Sequence[str]


# One way to meet a condition: some facts, with the values that each may have. So "the dealer
# refused and took 0 to 2" is {exchange: {refused}, tricks: {0, 1, 2}}.
_Conjunction: TypeAlias = Mapping[str, frozenset[str]]
_Division: TypeAlias = tuple[tuple[int, ...], ...]  # the indexes of the cases, in groups


def sort_out(outcomes: Sequence[Outcome]) -> Sorted:
    """Part the findings that all the cases share from the rest, and find when those hold."""
    certain, uncertain = [], []
    for topic in dict.fromkeys(topic for each in outcomes for topic in each.findings):
        findings = [each.findings.get(topic) for each in outcomes]
        if findings[0] and (wording := _shared(findings)):
            certain.append((findings[0], wording))
        elif not any(each and each.is_minor for each in findings):
            uncertain.append(topic)
    # Topics are told together if they divide the cases in the same way, or into only a few groups.
    together = _division(outcomes, uncertain)
    differing: dict[_Division, list[str]] = {}
    for topic in uncertain:
        division = together if len(together) <= _FEW_GROUPS else _division(outcomes, [topic])
        differing.setdefault(division, []).append(topic)
    branches: list[Branch] = []
    questions: dict[str, None] = {}
    for division, topics in differing.items():
        ways = [_described(outcomes, group) for group in division]
        facts = [_fact(outcomes, key) for each in ways for way in each for key in way]
        # The longest condition is not told, since it becomes "otherwise".
        if any(fact.is_rough for fact in facts) or sorted(map(_size, ways))[-2] > _MOST_CLAUSES:
            questions |= dict.fromkeys(fact.question for fact in facts)
        else:
            branches += _branches(outcomes, topics, list(zip(division, ways, strict=True)))
    return Sorted(certain, branches, list(questions))


def _division(outcomes: Sequence[Outcome], topics: Sequence[str]) -> _Division:
    """Group the cases that end alike on these topics, in general terms."""
    groups: dict[tuple[str | None, ...], list[int]] = {}
    for index, outcome in enumerate(outcomes):
        found = (outcome.findings.get(topic) for topic in topics)
        groups.setdefault(tuple(x.wordings[-1] if x else None for x in found), []).append(index)
    return tuple(map(tuple, groups.values()))


def _size(ways: Sequence[_Conjunction]) -> int:
    return sum(map(len, ways))


def _shared(findings: Sequence[Finding | None]) -> str | None:
    """Return the most exact wording that is true of all these findings, if there is one."""
    first = findings[0]
    fits = (
        x for x in (first.wordings if first else ()) if all(f and x in f.wordings for f in findings)
    )
    return next(fits, None)


def _branches(
    outcomes: Sequence[Outcome],
    topics: Sequence[str],
    groups: Sequence[tuple[Sequence[int], list[_Conjunction]]],
) -> Iterator[Branch]:
    """Yield what is found in each group of cases. The hardest to describe is "otherwise"."""
    branches = []
    for group, ways in groups:
        shared = (
            _shared([outcomes[index].findings.get(topic) for index in group]) for topic in topics
        )
        conditions = [_condition(outcomes, way) for way in ways]
        condition = conditions[0]
        for other in conditions[1:]:
            condition = say("{one}, or if {other}", one=condition, other=other)
        branches.append(Branch(condition, [clause for clause in shared if clause]))
    told = [branch for branch in branches if branch.clauses]
    is_short_pair = len(told) == 2 and all(len(each.condition) < _SHORT for each in told)
    if len(told) < len(branches) or is_short_pair:
        yield from told
        return
    hardest = max(reversed(range(len(groups))), key=lambda index: _bulk(groups[index][1]))
    yield from (branch for index, branch in enumerate(branches) if index != hardest)
    yield branches[hardest]._replace(condition="")


def _bulk(ways: Sequence[_Conjunction]) -> tuple[int, int]:
    """Measure a condition: by the ways to meet it, and then by the values that they list."""
    return len(ways), sum(len(values) for way in ways for values in way.values())


def _described(outcomes: Sequence[Outcome], group: Sequence[int]) -> list[_Conjunction]:
    """Find a few ways to tell a group of cases from all the others.

    Each starts as all the facts of one case that is not yet covered. Facts are dropped from it, and
    then values added, for as long as no case outside the group would fit.
    """
    chosen = set(group)
    inside = [outcomes[index] for index in group]
    outside = [each for index, each in enumerate(outcomes) if index not in chosen]

    def is_sound(way: _Conjunction) -> bool:
        """Whether no other case could fit, even one in which some of these facts never arose."""
        return all(
            any(key in each.facts and each.facts[key].value not in way[key] for key in way)
            for each in outside
        )

    ways: list[_Conjunction] = []
    for outcome in inside:
        if any(_fits(outcome, way) for way in ways):
            continue
        way = {key: frozenset([fact.value]) for key, fact in outcome.facts.items()}
        for key in list(way):
            if is_sound(fewer := {other: way[other] for other in way if other != key}):
                way = fewer
        for key in way:
            for value in outcome.facts[key].values:
                is_met = any(_fits(each, way | {key: frozenset([value])}) for each in inside)
                if is_met and is_sound(wider := way | {key: way[key] | {value}}):
                    way[key] = wider[key]
        ways.append(way)
    return ways


def _fits(outcome: Outcome, way: _Conjunction) -> bool:
    facts = outcome.facts
    return all(key in facts and facts[key].value in values for key, values in way.items())


def _fact(outcomes: Sequence[Outcome], key: str) -> Fact:
    return next(each.facts[key] for each in outcomes if key in each.facts)


def _condition(outcomes: Sequence[Outcome], way: _Conjunction) -> str:
    """Word one way for the facts to be, such as "the dealer refused and took 0 to 2"."""
    clauses = []
    for key, values in way.items():
        fact = _fact(outcomes, key)
        clause = fact.clause.replace(BLANK, any_of(_listed(fact, values)))
        is_a_choice = fact.clause == BLANK and len(values) > 1
        clauses.append(f"({clause})" if is_a_choice and len(way) > 1 else clause)
    return all_of(clauses)


def _listed(fact: Fact, values: frozenset[str]) -> Iterator[str]:
    """Yield some of a fact's values in their order, with numbers that run on as a range."""
    is_number = all(value.removeprefix("-").isdigit() for value in fact.values)
    is_sampled = fact.is_open_below or fact.is_open_above
    for is_chosen, run in groupby(fact.values, values.__contains__):
        first, *rest = run
        last = rest[-1] if rest else first
        if not is_chosen:
            continue
        if is_number and fact.is_open_below and first == fact.values[0]:
            yield say("{number} or less", number=last)
        elif is_number and fact.is_open_above and last == fact.values[-1]:
            yield say("{number} or more", number=first)
        elif is_number and rest[1:] and (is_sampled or int(last) - int(first) == len(rest)):
            yield say("{least} to {most}", least=first, most=last)
        else:
            yield from (first, *rest)
