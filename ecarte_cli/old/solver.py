"""Best play with open cards, under the same rules of play as the scorer's."""

from functools import lru_cache
from typing import TypeAlias

from ..cards import Card
from ..house_rules import Rules
from .tricks import beats, legal_replies

Cards: TypeAlias = tuple[Card, ...]


@lru_cache(maxsize=8192)
def without(hand: Cards, card: Card) -> Cards:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]


class Solver:
    """Each method gives the tricks that the leader takes from here on, both playing their best.

    Cards are compared only with the other hand's, so a hand may repeat one card to stand for
    several that are as good as each other.
    """

    def __init__(self, trump: str, rules: Rules) -> None:
        self._trump, self._rules = trump, rules
        self._known: dict[tuple[Cards, Cards], int] = {}

    def before_lead(self, own: Cards, other: Cards) -> int:
        if len(own) <= 1:
            return 1 if own and not beats(other[0], own[0], self._trump) else 0
        best = self._known.get((own, other))
        if best is None:
            best, most = 0, len(own)
            for lead in own:
                if (tricks := self.after_lead(own, other, lead, best)) > best:
                    best = tricks
                if best == most:
                    break
            self._known[own, other] = best
        return best

    def after_lead(self, own: Cards, other: Cards, lead: Card, floor: int = 0) -> int:
        """Exact above `floor`: the search stops once a reply holds the leader to that."""
        worst = len(own)
        for reply in legal_replies(other, lead, self._trump, self._rules):
            if (tricks := self.after_reply(own, other, lead, reply)) < worst:
                worst = tricks
            if worst <= floor:
                break
        return worst

    def after_reply(self, own: Cards, other: Cards, lead: Card, reply: Card) -> int:
        own, other = without(own, lead), without(other, reply)
        if beats(reply, lead, self._trump):
            return len(own) - self.before_lead(other, own)
        return 1 + self.before_lead(own, other)
