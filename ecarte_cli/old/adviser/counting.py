"""Try each of a player's cards against every hand that the opponent can hold."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import comb
from typing import NamedTuple

from ...cards import Card
from ...house_rules import Rules
from ..tricks import HAND_SIZE, PACK, POINT
from .solver import KING_OF_TRUMPS, TRUMPS, bits, mask, solver_for
from .viewpoint import Viewpoint


class Outcome(NamedTuple):
    tricks: int  # the player's, in the whole deal
    trumps: int  # in the opponent's hand
    king: bool  # among them


class Trial(NamedTuple):
    """One card, and how many of the opponent's hands give each outcome after it."""

    card: Card
    outcomes: Counter[Outcome]

    @property
    def lost(self) -> Counter[int]:
        """The hands that take the point, by the number of trumps in them."""
        return by_trumps((x, ways) for x, ways in self.outcomes.items() if x.tricks < POINT)

    @property
    def point(self) -> int:
        return self.outcomes.total() - self.lost.total()

    @property
    def vole(self) -> int:
        return sum(ways for x, ways in self.outcomes.items() if x.tricks == HAND_SIZE)

    @property
    def regular(self) -> bool:
        """Whether, as a first lead, it loses the point only to two trumps or more."""
        return all(trumps > 1 for trumps in self.lost)


class Count(NamedTuple):
    trials: Sequence[Trial]
    at_best: Counter[Outcome]  # for a player who could see the hands before choosing a card


def count(view: Viewpoint, cards: Sequence[Card], won: int, rules: Rules) -> Count:
    solver, bit = solver_for(rules), bits(view.trump)
    own, left = mask(view.hand, view.trump), len(view.hand)
    certain = mask(view.certain, view.trump)
    size = left - bool(view.lead) - len(view.certain)

    tallies: Counter[tuple[tuple[int, ...], int, bool]] = Counter()
    for other, ways in _hands(_gaps(view), size):
        other |= certain
        if view.lead:
            lead = bit[view.lead]
            made = [left - solver.after_reply(other | lead, own, lead, bit[x]) for x in cards]
        else:
            made = [solver.after_lead(own, other, bit[card]) for card in cards]
        tallies[tuple(made), (other & TRUMPS).bit_count(), bool(other & KING_OF_TRUMPS)] += ways

    found = Count([Trial(card, Counter()) for card in cards], Counter())
    for (results, trumps, king), ways in tallies.items():
        found.at_best[Outcome(won + max(results), trumps, king)] += ways
        for trial, tricks in zip(found.trials, results, strict=True):
            trial.outcomes[Outcome(won + tricks, trumps, king)] += ways
    return found


def by_trumps(outcomes: Iterable[tuple[Outcome, int]]) -> Counter[int]:
    found: Counter[int] = Counter()
    for outcome, ways in outcomes:
        found[outcome.trumps] += ways
    return found


def _gaps(view: Viewpoint) -> list[list[int]]:
    """The unseen cards, in groups that no card of the player's divides. The king of trumps scores,
    so stands alone."""
    bit, king = bits(view.trump), Card("K", view.trump)
    cards = (card for card in PACK if card in view.unseen or card in view.hand)
    runs = groupby(cards, key=lambda card: (card in view.hand, card.suit, card == king))
    return [[bit[card] for card in run] for (held, *_), run in runs if not held]


def _hands(gaps: Sequence[Sequence[int]], size: int) -> Iterator[tuple[int, int]]:
    """One hand of each kind, and how many are like it."""
    if size == 0:
        yield 0, 1
    elif gaps:
        gap = gaps[0]
        for taken in range(min(size, len(gap)) + 1):
            cards, choices = sum(gap[:taken]), comb(len(gap), taken)
            for rest, ways in _hands(gaps[1:], size - taken):
                yield cards | rest, ways * choices
