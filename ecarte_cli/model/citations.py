"""A verdict cites rules by their codes in ecarte-rules(7); this says where each comes from.

A rule comes from the published rule text, from our ruling where that is silent, or from the house.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from .findings import Note
from .house_rules import HOUSE_RULES, Rules
from .rule import Source
from .rule_book import RULE_BOOK

Authority: TypeAlias = Source | Literal["house-rule"]

# The rules behind each note that does not rest on the rule with its own code alone.
_BEHIND_NOTE: Mapping[str, tuple[str, ...]] = {
    "bank-broken": ("after-break",),
    "false-king": ("take-back", "false-king"),
    "wrong-dealer": ("wrong-dealer", "deal-stands"),
    "revoke": (),  # what it costs is for the scorer to cite
}


class Citation(NamedTuple):
    """One rule that a verdict rests on, and whether the text, a ruling or the house gives it."""

    rule: str
    source: Authority
    value: str | None = None  # of a rule that a house may change


def cite(codes: Iterable[str], rules: Rules) -> list[Citation]:
    """Turn rule codes into citations, without repeats.

    A rule that the house has changed is cited as the house has it.
    """
    found = []
    for code in dict.fromkeys(codes):
        value = HOUSE_RULES[code].value_in(rules) if code in HOUSE_RULES else None
        is_changed = value and value != HOUSE_RULES[code].value_in(Rules())
        found.append(Citation(code, "house-rule" if is_changed else RULE_BOOK[code].source, value))
    return found


def behind(notes: Iterable[Note]) -> list[str]:
    """Return the codes of the rules to cite for these notes on a judged record."""
    codes = (note.code.partition("/")[0] for note in notes)
    return [rule for code in codes if code in RULE_BOOK for rule in _BEHIND_NOTE.get(code, (code,))]
