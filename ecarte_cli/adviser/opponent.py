"""Every estimate assumes the same model opponent, whose actions are clues to his hand.

He counts his hand, and the higher the count the likelier he is to decline the exchange. If he
exchanges, he keeps the cards that count for most. tests/fit_opponent.py fits the numbers to the
adviser's own choices.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from math import comb, exp
from typing import NamedTuple

from ..model.entries.old import DEALER, ELDER
from ..model.house_rules import Rules
from ..model.players import Seat
from ..old.tricks import HAND_SIZE
from .solver import KING_OF_TRUMPS, KINGS, TRUMPS, each_bit

# From the king down to the seven.
TRUMP_VALUES = (4, 4, 4, 4, 4, 4, 4, 4)
PLAIN_VALUES = (4, 4, 3, 2, 1, 1, 0, 0)
# By the rule for declining, his seat, and whether he has the king of trumps: the count at which he
# is as likely to decline as not, and the further count by which the odds of it grow e times.
THRESHOLDS: Mapping[tuple[str, Seat, bool], tuple[float, float]] = {
    ("minus-two", ELDER, False): (15.4, 0.5),
    ("minus-two", ELDER, True): (15.8, 5.0),
    ("minus-two", DEALER, False): (14.4, 0.5),
    ("minus-two", DEALER, True): (12.7, 1.0),
    ("opponent-two", ELDER, False): (13.6, 0.5),
    ("opponent-two", ELDER, True): (17.2, 3.0),
    ("opponent-two", DEALER, False): (13.4, 0.5),
    ("opponent-two", DEALER, True): (13.1, 1.0),
}
# How often he keeps a trump or a king, a plain queen, and any other card.
KEEPS = (0.988, 0.051, 0.004)

_VALUES = (*TRUMP_VALUES, *PLAIN_VALUES * 3)  # by bit, as are all codes
_GOOD, _QUEENS = TRUMPS | KINGS, (KINGS << 1) & ~TRUMPS
_QUEEN = 6  # in a code: more than any number of good cards, each of which is 1


def _class_of(card: int) -> int:
    """Return the code that tells a trump or king, a plain queen, and any other card apart."""
    if card & _GOOD:
        return 1
    return _QUEEN if card & _QUEENS else 0


_CLASSES = tuple(map(_class_of, each_bit(0xFFFFFFFF)))


class Belief(NamedTuple):
    """A weighting of the hands that the opponent may hold, given what he has done.

    Each card has a small number, its code. A hand's likelihood depends on the sum of its codes, and
    on whether it has the king of trumps. No hand is ever ruled out.
    """

    codes: Sequence[int] = _VALUES
    likelihood: Callable[[int, bool], float] | None = None  # None where all are alike

    def code(self, hand: int) -> int:
        """Return the sum of the codes of a hand's cards."""
        return _adder(self.codes)(hand)

    def weights(self, hands: Iterable[int]) -> list[float]:
        """Return how likely each of these hands is, relative to the others."""
        likelihood, code = self.likelihood or (lambda _code, _king: 1), _adder(self.codes)
        return [likelihood(code(hand), hand & KING_OF_TRUMPS > 0) for hand in hands]


@cache
def _adder(codes: Sequence[int]) -> Callable[[int], int]:
    """Build a function that sums the codes of a hand's cards.

    For speed, it looks up a whole suit at a time.
    """
    trump, plain = (
        [sum(codes[first + bit] for bit in range(8) if suit >> bit & 1) for suit in range(256)]
        for first in (0, 8)
    )

    def add(hand: int) -> int:
        plain_sum = plain[hand >> 8 & 255] + plain[hand >> 16 & 255] + plain[hand >> 24]
        return trump[hand & 255] + plain_sum

    return add


_count = _adder(_VALUES)


def declines(hand: int, seat: Seat, rules: Rules) -> float:
    """Return the chance that the model opponent plays this hand without exchanging cards."""
    return _declines(_count(hand), hand & KING_OF_TRUMPS > 0, seat, rules)


def _declines(count: int, has_king: bool, seat: Seat, rules: Rules) -> float:
    """Return the chance of declining to exchange, which rises with the hand's `count`."""
    threshold, softness = THRESHOLDS[rules.decline, seat, has_king]
    return 1 / (1 + exp((threshold - count) / softness))


@cache
def after_speaking(seat: Seat, rules: Rules, *, declined: bool) -> Belief:
    """Weight the opponent's possible hands by whether he declined to exchange cards."""

    @cache
    def likelihood(count: int, has_king: bool) -> float:
        chance = _declines(count, has_king, seat, rules)
        return chance if declined else 1 - chance

    return Belief(_VALUES, likelihood)


def after_changing(size: int, unseen: int) -> Belief:
    """Weight the opponent's possible hands, given that he exchanged `size` cards.

    He chose to keep the rest of his hand, and threw away `size` of the other `unseen` cards.
    """
    good, queen, other = KEEPS
    poor = (unseen & ~_GOOD).bit_count()

    @cache
    def likelihood(code: int, _has_king: bool) -> float:
        queens, goods = divmod(code, _QUEEN)
        others, kept = max(HAND_SIZE - goods - queens, 0), HAND_SIZE - size
        ways_to_keep = sum(
            comb(goods, goods_kept) * good**goods_kept
            * comb(queens, queens_kept) * queen**queens_kept
            * comb(others, kept - goods_kept - queens_kept)
            * other ** (kept - goods_kept - queens_kept)
            for goods_kept in range(kept + 1)
            for queens_kept in range(kept - goods_kept + 1)
        )  # fmt: skip
        return ways_to_keep * comb(max(poor - queens - others, size), size)

    return Belief(_CLASSES, likelihood)


def unwanted(hand: int) -> int:
    """Return the cards that the model opponent would discard: all but trumps and kings."""
    return hand & ~_GOOD


def changed(hand: int, draws: Sequence[int]) -> int:
    """Return the hand with its worst cards replaced by those drawn."""
    return hand - _worst(hand, len(draws)) + sum(draws) if draws else hand


def _worst(hand: int, number: int) -> int:
    """Return the `number` cards of a hand that the model opponent values least."""
    if unwanted(hand).bit_count() == number:
        return unwanted(hand)
    worst_first = sorted(each_bit(hand), key=lambda card: (_VALUES[card.bit_length() - 1], -card))
    return sum(worst_first[:number])
