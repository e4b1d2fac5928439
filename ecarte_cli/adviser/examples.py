"""Find a hand that the opponent may well hold, against which one card does better than another."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from ..model.cards import Card
from ..model.house_rules import Rules
from ..old.tricks import in_order
from .solver import bits, mask, solver_for
from .viewpoint import Viewpoint

_POOLS = (300, 3000)  # random hands to look among, before looking at them all
_LIKELY = 0.25  # of the weight of a typical hand


class Example(NamedTuple):
    """An opposing hand, and the player's tricks against it after each of two cards.

    The tricks are those of the whole deal, with best play by both after the card.
    """

    cards: Sequence[Card]  # still in the opponent's hand, and so without a card that he has led
    best: int
    chosen: int


def example(
    view: Viewpoint, best: Card, chosen: Card, *, won: int, goals: Sequence[int], rules: Rules
) -> Example | None:
    """Find a likely opposing hand against which the card `best` does better than `chosen`.

    Better means that only `best` reaches one of the trick totals in `goals`, counting the tricks
    already `won`. Return None if there is no such hand.
    """
    solver, bit = solver_for(rules), bits(view.trump)
    own = mask(view.hand, view.trump)

    def tricks(card: Card, other: int) -> int:
        if view.lead is None:
            return won + solver.after_lead(own, other, bit[card])
        lead = bit[view.lead]
        return won + len(view.hand) - solver.after_reply(other | lead, own, lead, bit[card])

    for other in _likely_first(view):
        more, fewer = tricks(best, other), tricks(chosen, other)
        if any(fewer < goal <= more for goal in goals):
            return Example(in_order(card for card in bit if bit[card] & other), more, fewer)
    return None


def _likely_first(view: Viewpoint) -> Iterator[int]:
    """Yield possible opposing hands as bit masks: a sample of likely ones first, then all."""
    rng, certain = Random(1), mask(view.certain, view.trump)
    unseen = sorted(bits(view.trump)[card] for card in view.unseen)
    size = len(view.hand) - len(view.certain) - (1 if view.lead else 0)
    for number in _POOLS:
        if number < comb(len(unseen), size):
            pool = [certain + sum(rng.sample(unseen, size)) for _ in range(number)]
            yield from (hand for hand, weight in _ranked(pool, view) if weight >= _LIKELY)
    pool = [certain + sum(cards) for cards in combinations(unseen, size)]
    rng.shuffle(pool)
    yield from (hand for hand, _ in _ranked(pool, view))


def _ranked(hands: Sequence[int], view: Viewpoint) -> list[tuple[int, float]]:
    """Sort opposing hands from most to least likely, each paired with a weight from 0 to 1.

    The weight is relative to a typical hand's. It is capped, since the very likeliest hands tend to
    be unusual ones.
    """
    spent = mask(view.spent, view.trump)
    weights = view.belief.weights(hand | spent for hand in hands)
    if not any(weights):
        return []
    typical = sum(weight**2 for weight in weights) / sum(weights)
    parts = (min(weight / typical, 1) for weight in weights)
    return sorted(zip(hands, parts, strict=True), key=lambda pair: -pair[1])
