"""What `ecarte rules` prints: the rules on a topic, or the list of house rules."""

import sys
from collections.abc import Sequence

from ..model.citations import cite
from ..model.house_rules import HOUSE_RULES, SETS, RuleChoice, Rules
from ..output import rule_book, rules
from ..output.formats import render
from ..output.wording.notices import notice
from ..output.wording.text import all_of
from ..reading.vocabulary.topics import nearest_topics, rules_about
from . import endings
from .console import Console, screen_of, write


def write_house_rules(form: str) -> None:
    """Print every house rule, with its values."""
    write(render(HOUSE_RULES.values(), rules.VIEW, form, screen_of(sys.stdout)))


def write_topic(topic: Sequence[str], choice: RuleChoice, form: str) -> int:
    """Print the rules on a topic as the house has them, and return the exit status.

    A set of house rules that the topic names, as in "cavendish king", is the set in force.
    """
    words = " ".join(topic)
    others = [word for word in words.split() if word.lower() not in SETS]
    named_sets = [SETS[word] for word in words.lower().split() if word in SETS]
    codes = rules_about(" ".join(others) or words)
    if not codes:
        refusal = notice("no-topic", words=words, nearest=all_of(nearest_topics(words)))
        Console(results_come_last=False).say(refusal)
    in_force = choice.applied_to(named_sets[-1] if named_sets else Rules())
    write(render(cite(codes, in_force), rule_book.VIEW, form, screen_of(sys.stdout)))
    return endings.JUDGED if codes else endings.FAILED
