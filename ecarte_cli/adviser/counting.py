"""Try each of a player's cards against every hand that the opponent can hold.

Equivalent hands are solved once, but are not equally likely. A hand's likelihood depends on the sum
of its cards' numeric codes, so hands are counted by that sum. The counts are packed as the digits
of one big integer, and multiplying two such integers combines their groups of cards.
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
    """The result of best play against one possible hand, and the trumps that this hand had."""

    tricks: int  # the player's, in the whole deal
    trumps: int  # in the opponent's hand
    king: bool  # among them


class Trial(NamedTuple):
    """One card that could be played, with how many opposing hands give each result after it."""

    card: Card
    outcomes: Counter[Playout]
    weights: dict[Playout, float]  # the same, with each hand as likely as it is

    @property
    def lost(self) -> Counter[int]:
        """The number of opposing hands that beat this card, keyed by how many trumps they hold."""
        outcomes = self.outcomes.items()
        return by_trumps((outcome, ways) for outcome, ways in outcomes if outcome.tricks < POINT)

    @property
    def point(self) -> int:
        """The number of opposing hands against which this card takes three tricks or more."""
        return self.outcomes.total() - self.lost.total()

    @property
    def vole(self) -> int:
        """The number of opposing hands against which this card takes all five tricks."""
        return sum(ways for outcome, ways in self.outcomes.items() if outcome.tricks == HAND_SIZE)

    @property
    def regular(self) -> bool:
        """Whether this first lead loses the deal only to hands with two trumps or more."""
        return all(trumps > 1 for trumps in self.lost)


class Count(NamedTuple):
    """The results of every playable card against all the hands that the opponent may hold."""

    trials: Sequence[Trial]
    at_best: Trial  # for a player who could see the hands before choosing a card


def count(view: Viewpoint, cards: Sequence[Card], won: int, rules: Rules) -> Count:
    """Find how many tricks each of `cards` leads to against every possible opposing hand.

    `won` is the number of tricks that the player has already taken.
    """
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
        ways = sum(number for _, number in hands)
        weight: float = ways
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
    """Solve each card against every kind of opposing hand, and tally the hands by result.

    A key holds the tricks that each card makes, the opponent's number of trumps, and whether he has
    their king. A value is a packed count, which `_by_code` reads.
    """
    solver, left = solver_for(rules), own.bit_count()
    tallies: Counter[tuple[tuple[int, ...], int, bool]] = Counter()
    unknown = left - certain.bit_count() - (1 if lead else 0)
    for other, digits in _hands(gaps, unknown, codes):
        other |= certain
        if lead:
            made = [left - solver.after_reply(other | lead, own, lead, card) for card in cards]
        else:
            made = [solver.after_lead(own, other, card) for card in cards]
        tallies[tuple(made), (other & TRUMPS).bit_count(), bool(other & KING_OF_TRUMPS)] += digits
    return tallies


def by_trumps(outcomes: Iterable[tuple[Playout, int]]) -> Counter[int]:
    """Total the opponent's possible hands by the number of trumps in them."""
    found: Counter[int] = Counter()
    for outcome, ways in outcomes:
        found[outcome.trumps] += ways
    return found


def _gaps(view: Viewpoint) -> Sequence[Sequence[int]]:
    """Group the unseen cards into runs of equivalent cards, each card given as a bit.

    A run is of one suit, and none of the player's cards ranks within it. The king of trumps scores
    a point, so it is a run by itself.
    """
    bit, king = bits(view.trump), Card("K", view.trump)
    cards = (card for card in PACK if card in view.unseen or card in view.hand)
    runs = groupby(cards, key=lambda card: (card in view.hand, card.suit, card == king))
    return tuple(tuple(bit[card] for card in run) for (held, *_), run in runs if not held)


def _hands(gaps: Sequence[Sequence[int]], size: int, codes: Sequence[int]) -> list[tuple[int, int]]:
    """List one opposing hand from each set of equivalent hands, with the set's packed count."""
    by_size: list[list[tuple[int, int]]] = [[(0, 1)], *([] for _ in range(size))]
    for gap in gaps:
        own = tuple(codes[card.bit_length() - 1] for card in gap)
        for total in range(size, 0, -1):
            for taken in range(1, min(total, len(gap)) + 1):
                cards, digits = sum(gap[:taken]), _digits(own, taken)
                by_size[total] += [
                    (hand | cards, ways * digits) for hand, ways in by_size[total - taken]
                ]
    return by_size[size]


@cache
def _digits(codes: Sequence[int], taken: int) -> int:
    """Count the ways to choose `taken` of `codes`, by their sum, packed into one integer.

    Digit n of the result, which is `_DIGIT` bits wide, is the number of ways whose sum is n.
    """
    return sum(1 << _DIGIT * sum(each) for each in combinations(codes, taken))


def _by_code(digits: int) -> Iterator[tuple[int, int]]:
    """Yield the position and value of each nonzero digit in a packed count of hands.

    The position is a sum of card codes, and the value is the number of hands with that sum.
    """
    while digits:  # from the top down, passing over the many zeros
        code = (digits.bit_length() - 1) // _DIGIT
        number = digits >> _DIGIT * code
        yield code, number
        digits -= number << _DIGIT * code
