"""The one opponent that every estimate assumes, and what his actions say of his hand.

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
_CLASSES = tuple(1 if x & _GOOD else _QUEEN * bool(x & _QUEENS) for x in each_bit(0xFFFFFFFF))


class Belief(NamedTuple):
    """How likely each hand is beside the others, by the sum of its cards' codes and by whether it
    has the king of trumps. None is ever ruled out."""

    codes: Sequence[int] = _VALUES
    likelihood: Callable[[int, bool], float] | None = None  # None where all are alike

    def code(self, hand: int) -> int:
        return _adder(self.codes)(hand)

    def weights(self, hands: Iterable[int]) -> list[float]:
        likelihood, code = self.likelihood or (lambda _code, _king: 1), _adder(self.codes)
        return [likelihood(code(hand), hand & KING_OF_TRUMPS > 0) for hand in hands]


@cache
def _adder(codes: Sequence[int]) -> Callable[[int], int]:
    """What sums the codes of a hand, a suit at a time."""
    trump, plain = (
        [sum(codes[first + n] for n in range(8) if suit >> n & 1) for suit in range(256)]
        for first in (0, 8)
    )
    return lambda x: trump[x & 255] + plain[x >> 8 & 255] + plain[x >> 16 & 255] + plain[x >> 24]


_count = _adder(_VALUES)


def declines(hand: int, seat: Seat, rules: Rules) -> float:
    """The chance that he does."""
    return _declines(_count(hand), hand & KING_OF_TRUMPS > 0, seat, rules)


def _declines(count: int, has_king: bool, seat: Seat, rules: Rules) -> float:
    threshold, softness = THRESHOLDS[rules.decline, seat, has_king]
    return 1 / (1 + exp((threshold - count) / softness))


@cache
def after_speaking(seat: Seat, rules: Rules, *, declined: bool) -> Belief:
    @cache
    def likelihood(count: int, has_king: bool) -> float:
        chance = _declines(count, has_king, seat, rules)
        return chance if declined else 1 - chance

    return Belief(_VALUES, likelihood)


def after_changing(size: int, unseen: int) -> Belief:
    """The rest of his hand he chose to keep, and `size` of the other `unseen` cards he threw."""
    good, queen, other = KEEPS
    poor = (unseen & ~_GOOD).bit_count()

    @cache
    def likelihood(code: int, _has_king: bool) -> float:
        queens, goods = divmod(code, _QUEEN)
        others, kept = max(HAND_SIZE - goods - queens, 0), HAND_SIZE - size
        ways_to_keep = sum(
            comb(goods, a) * good**a * comb(queens, b) * queen**b
            * comb(others, kept - a - b) * other ** (kept - a - b)
            for a in range(kept + 1)
            for b in range(kept - a + 1)
        )  # fmt: skip
        return ways_to_keep * comb(max(poor - queens - others, size), size)

    return Belief(_CLASSES, likelihood)


def unwanted(hand: int) -> int:
    return hand & ~_GOOD


def changed(hand: int, draws: Sequence[int]) -> int:
    return hand - _worst(hand, len(draws)) + sum(draws) if draws else hand


def _worst(hand: int, number: int) -> int:
    """What he discards when the number is not his to choose."""
    if unwanted(hand).bit_count() == number:
        return unwanted(hand)
    return sum(sorted(each_bit(hand), key=lambda x: (_VALUES[x.bit_length() - 1], -x))[:number])
