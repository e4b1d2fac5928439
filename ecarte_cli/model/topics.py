"""Index the rule book: the rules of each game, and the rules on each topic.

Rules are given by their codes, in the order in which to read them.
"""

from collections.abc import Mapping

from .house_rules import HOUSE_RULES
from .rule_book import RULE_BOOK


def _by_topic() -> dict[str, tuple[str, ...]]:
    """Gather the rules under each topic that any of them names."""
    rules = RULE_BOOK.values()
    named = [(topic, rule.code) for rule in rules for topic in rule.topics.split()]
    named += [(topic, rule.code) for rule in rules for topic in rule.also.split()]
    topics: dict[str, tuple[str, ...]] = {}
    for topic, code in named:
        topics[topic] = (*topics.get(topic, ()), code)
    return topics


GAMES: Mapping[str, tuple[str, ...]] = {
    game: tuple(code for code, rule in RULE_BOOK.items() if rule.game in (game, "both"))
    for game in ("club", "old")
}
TOPICS: Mapping[str, tuple[str, ...]] = {**GAMES, "house-rules": tuple(HOUSE_RULES), **_by_topic()}
