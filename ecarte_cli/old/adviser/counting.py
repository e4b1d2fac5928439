"""Try each of a player's cards against every hand that the opponent can hold."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import comb
from typing import NamedTuple

from ...cards import Card
from ...house_rules import Rules
from ..tricks import PACK
from .solver import KING_OF_TRUMPS, TRUMPS, bits, mask, solver_for
from .viewpoint import Viewpoint


class Outcome(NamedTuple):
    tricks: int  # from here on
    trumps: int  # in the opponent's hand
    king: bool  # among them


class Count(NamedTuple):
    """How many of the opponent's hands give each outcome."""

    by_card: Mapping[Card, Counter[Outcome]]
    at_best: Counter[Outcome]  # for a player who could see them before choosing a card

    @property
    def hands(self) -> int:
        return self.at_best.total()


def count(view: Viewpoint, cards: Sequence[Card], rules: Rules) -> Count:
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

    found = Count({card: Counter() for card in cards}, Counter())
    for (results, trumps, king), ways in tallies.items():
        found.at_best[Outcome(max(results), trumps, king)] += ways
        for card, tricks in zip(cards, results, strict=True):
            found.by_card[card][Outcome(tricks, trumps, king)] += ways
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
