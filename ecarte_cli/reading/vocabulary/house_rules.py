"""Read the names and values of house rules, from a `rules` line or the command line."""

from collections.abc import Sequence

from ...model.findings import Unreadable
from ...model.house_rules import HOUSE_RULES, SETS, RuleChoice
from .spellings import CLUB
from .typos import nearest


def read_choice(words: Sequence[str], places: Sequence[int]) -> RuleChoice:
    """Read a choice of house rules: perhaps the name of a set, then NAME=VALUE settings."""
    base = None if "=" in words[0] else _set_name(words[0], places[0])
    first = 1 if base else 0
    return RuleChoice(base, dict(map(read_setting, words[first:], places[first:])))


def read_setting(text: str, at: int | None = None) -> tuple[str, str]:
    """Read one NAME=VALUE setting of a house rule, or raise `Unreadable` at position `at`."""
    name, _, value = (part.strip().lower() for part in text.partition("="))
    if CLUB.meaning(name) == "stake":  # in any language, since only one rule is about a stake
        name = "game-stake"
    if name not in HOUSE_RULES:
        raise Unreadable("unknown-rule/name", at, word=name, guess=nearest(name, HOUSE_RULES))
    values = HOUSE_RULES[name].values
    if not value:
        raise Unreadable("unknown-rule/no-value", at, rule=name)
    if not HOUSE_RULES[name].accepts(value):
        guess = None if value.isdigit() else nearest(value, values)
        raise Unreadable("unknown-rule/value", at, rule=name, word=value, guess=guess)
    return name, value


def _set_name(text: str, at: int) -> str:
    """Return the name of a set of house rules in lower case, or raise if there is no such set."""
    name = text.lower()
    if name in HOUSE_RULES:
        raise Unreadable("unknown-rule/no-value", at, rule=name)
    if name not in SETS:
        raise Unreadable("unknown-rule/set", at, word=text, guess=nearest(name, SETS))
    return name
