"""Try each of a player's cards against every hand that the opponent can hold.

Hands that play alike are solved once, but are not all as likely. So their number is kept by the sum
of their cards' codes, as the digits of one long integer; multiplying those combines the suits.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, groupby
from typing import NamedTuple

from ..model.cards import Card
from ..model.house_rules import Rules
from ..old.tricks import HAND_SIZE, PACK, POINT
from .solver import KING_OF_TRUMPS, TRUMPS, bits, mask, solver_for
from .viewpoint import Viewpoint

_DIGIT = 17  # bits, which hold the number of all the hands


class Playout(NamedTuple):
    tricks: int  # the player's, in the whole deal
    trumps: int  # in the opponent's hand
    king: bool  # among them


class Trial(NamedTuple):
    """One card, and how many of the opponent's hands give each outcome after it."""

    card: Card
    outcomes: Counter[Playout]
    weights: dict[Playout, float]  # the same, with each hand as likely as it is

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
    at_best: Trial  # for a player who could see the hands before choosing a card


def count(view: Viewpoint, cards: Sequence[Card], won: int, rules: Rules) -> Count:
    bit, belief = bits(view.trump), view.belief
    certain, spent = mask(view.certain, view.trump), mask(view.spent, view.trump)
    position = mask(view.hand, view.trump), certain, bit[view.lead] if view.lead else 0
    tallies = _solved(
        *position, tuple(map(bit.__getitem__, cards)), _gaps(view), belief.codes, rules
    )

    at_best, *trials = (Trial(card, Counter(), {}) for card in (cards[0], *cards))
    known = belief.code(certain | spent)
    for (results, trumps, king), digits in tallies.items():
        hands = list(_by_code(digits))
        weight: float = (ways := sum(number for _, number in hands))
        if likelihood := belief.likelihood:
            has_king = king or bool(spent & KING_OF_TRUMPS)
            weight = sum(number * likelihood(known + code, has_king) for code, number in hands)
        for trial, tricks in zip((at_best, *trials), (max(results), *results), strict=True):
            outcome = Playout(won + tricks, trumps, king)
            trial.outcomes[outcome] += ways
            trial.weights[outcome] = trial.weights.get(outcome, 0) + weight
    return Count(trials, at_best)


@lru_cache(maxsize=8)  # standing and the first lead are the same count
def _solved(
    own: int,
    certain: int,
    lead: int,
    cards: Sequence[int],
    gaps: Sequence[Sequence[int]],
    codes: Sequence[int],
    rules: Rules,
) -> Mapping[tuple[tuple[int, ...], int, bool], int]:
    """The hands that give each card so many tricks, and that have so many trumps, and the king."""
    solver, left = solver_for(rules), own.bit_count()
    tallies: Counter[tuple[tuple[int, ...], int, bool]] = Counter()
    for other, digits in _hands(gaps, left - bool(lead) - certain.bit_count(), codes):
        other |= certain
        if lead:
            made = [left - solver.after_reply(other | lead, own, lead, card) for card in cards]
        else:
            made = [solver.after_lead(own, other, card) for card in cards]
        tallies[tuple(made), (other & TRUMPS).bit_count(), bool(other & KING_OF_TRUMPS)] += digits
    return tallies


def by_trumps(outcomes: Iterable[tuple[Playout, int]]) -> Counter[int]:
    found: Counter[int] = Counter()
    for outcome, ways in outcomes:
        found[outcome.trumps] += ways
    return found


def _gaps(view: Viewpoint) -> Sequence[Sequence[int]]:
    """The unseen cards, in groups that no card of the player's divides. The king of trumps scores,
    so stands alone."""
    bit, king = bits(view.trump), Card("K", view.trump)
    cards = (card for card in PACK if card in view.unseen or card in view.hand)
    runs = groupby(cards, key=lambda card: (card in view.hand, card.suit, card == king))
    return tuple(tuple(bit[card] for card in run) for (held, *_), run in runs if not held)


def _hands(gaps: Sequence[Sequence[int]], size: int, codes: Sequence[int]) -> list[tuple[int, int]]:
    """One hand of each kind, and how many are like it."""
    by_size: list[list[tuple[int, int]]] = [[(0, 1)], *([] for _ in range(size))]
    for gap in gaps:
        own = tuple(codes[card.bit_length() - 1] for card in gap)
        for total in range(size, 0, -1):
            for taken in range(1, min(total, len(gap)) + 1):
                cards, digits = sum(gap[:taken]), _digits(own, taken)
                by_size[total] += [(x | cards, n * digits) for x, n in by_size[total - taken]]
    return by_size[size]


@cache
def _digits(codes: Sequence[int], taken: int) -> int:
    return sum(1 << _DIGIT * sum(each) for each in combinations(codes, taken))


def _by_code(digits: int) -> Iterator[tuple[int, int]]:
    for code in range(digits.bit_length() // _DIGIT + 1):
        if number := (digits >> _DIGIT * code) % (1 << _DIGIT):
            yield code, number
