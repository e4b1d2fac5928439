"""Every estimate assumes the same model opponent, whose actions are clues to his hand.

He counts his hand, and the higher the count the likelier he is to decline the exchange. How high
it must be depends on his situation: the fine, the score, and whether cards have been changed. If he
exchanges, he keeps the cards that count for most. tests/fit_opponent.py fits the numbers to the
adviser's own choices.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import product
from math import comb, exp, prod
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias

from ..model.entries.old import DEALER, ELDER, OTHER
from ..model.house_rules import Rules
from ..model.players import Seat
from ..old.tricks import HAND_SIZE
from .solver import KING_OF_TRUMPS, KINGS, TRUMPS, each_bit

Situation: TypeAlias = Literal[
    "minus-two",  # the first exchange, under this rule for declining, with neither near the game
    "opponent-two",
    "at four, minus-two",  # the same, when he alone needs one point
    "at four, opponent-two",
    "against four",  # the other player alone needs one point, so a fine can do no more harm
    "four all",
    "later",  # after cards have been changed, when there is no fine
]

# From the king down to the seven.
TRUMP_VALUES = (4, 4, 4, 4, 4, 4, 4, 4)
PLAIN_VALUES = (4, 4, 3, 2, 1, 1, 0, 0)
# By his situation, his seat, and whether he has the king of trumps: the count at which he
# is as likely to decline as not, and the further count by which the odds of it grow e times.
THRESHOLDS: Mapping[tuple[Situation, Seat, bool], tuple[float, float]] = {
    ("minus-two", ELDER, False): (15.4, 0.5),
    ("minus-two", ELDER, True): (15.8, 5.0),
    ("minus-two", DEALER, False): (14.4, 0.5),
    ("minus-two", DEALER, True): (12.7, 1.0),
    ("opponent-two", ELDER, False): (13.6, 0.5),
    ("opponent-two", ELDER, True): (17.2, 3.0),
    ("opponent-two", DEALER, False): (13.4, 0.5),
    ("opponent-two", DEALER, True): (13.1, 1.0),
    ("at four, minus-two", ELDER, False): (14.4, 0.5),
    ("at four, minus-two", ELDER, True): (0.0, 1.0),
    ("at four, minus-two", DEALER, False): (13.9, 0.5),
    ("at four, minus-two", DEALER, True): (0.0, 1.0),
    ("at four, opponent-two", ELDER, False): (13.1, 0.5),
    ("at four, opponent-two", ELDER, True): (0.0, 1.0),
    ("at four, opponent-two", DEALER, False): (13.2, 0.5),
    ("at four, opponent-two", DEALER, True): (0.0, 1.0),
    ("against four", ELDER, False): (12.3, 3.0),
    ("against four", ELDER, True): (15.3, 3.0),
    ("against four", DEALER, False): (11.9, 0.5),
    ("against four", DEALER, True): (12.6, 1.5),
    ("four all", ELDER, False): (7.7, 0.5),
    ("four all", ELDER, True): (0.0, 1.0),
    ("four all", DEALER, False): (9.7, 0.5),
    ("four all", DEALER, True): (0.0, 1.0),
    ("later", ELDER, False): (10.5, 0.5),
    ("later", ELDER, True): (7.5, 5.0),
    ("later", DEALER, False): (12.2, 0.5),
    ("later", DEALER, True): (12.1, 1.0),
}
# How often he keeps a trump or a king, a plain queen, and any other card.
KEEPS = (0.988, 0.051, 0.004)
# How often he hides the king of trumps. The adviser next to never does, so this is not fitted: it
# only keeps that king possible.
HIDES = 0.02

_VALUES = (*TRUMP_VALUES, *PLAIN_VALUES * 3)  # by bit, as are all codes
_GOOD, _QUEENS = TRUMPS | KINGS, (KINGS << 1) & ~TRUMPS
# A sum of codes is read like the digits of a number: good cards, plain queens, and the count.
_ONE_QUEEN = HAND_SIZE + 1
_COUNT_OF_ONE = _ONE_QUEEN * _ONE_QUEEN


def _class_of(card: int) -> int:
    """Return the code that tells a trump or king, a plain queen, and any other card apart."""
    if card & _GOOD:
        return 1
    return _ONE_QUEEN if card & _QUEENS else 0


_CLASSES = tuple(map(_class_of, each_bit(0xFFFFFFFF)))
_CLASSES_AND_VALUES = tuple(
    kind + _COUNT_OF_ONE * value for kind, value in zip(_CLASSES, _VALUES, strict=True)
)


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
        likelihood, code = self.likelihood or _all_alike, _adder(self.codes)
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


class Speech(NamedTuple):
    """What the opponent said about an exchange: that he would play without one, or would not."""

    seat: Seat
    situation: Situation
    declined: bool

    def chance(self, count: int, has_king: bool) -> float:
        """Return the chance that he says this with a hand of this count."""
        threshold, softness = THRESHOLDS[self.situation, self.seat, has_king]
        declining = 1 / (1 + exp((threshold - count) / softness))
        return declining if self.declined else 1 - declining


def situation_of(
    seat: Seat, rules: Rules, needs: Mapping[Seat, int], *, is_later: bool = False
) -> Situation:
    """Return the situation of a player, given the points that each seat `needs` for the game."""
    is_near, is_other_near = needs.get(seat) == 1, needs.get(OTHER[seat]) == 1
    if is_later:  # with no fine, a point for either counts as it does at four all
        return "four all" if is_near or is_other_near else "later"
    if is_other_near:
        return "four all" if is_near else "against four"
    if is_near:
        return "at four, minus-two" if rules.decline == "minus-two" else "at four, opponent-two"
    return rules.decline


def declines(hand: int, seat: Seat, situation: Situation) -> float:
    """Return the chance that the model opponent plays this hand without exchanging cards."""
    return _chance(Speech(seat, situation, True), _count(hand), hand & KING_OF_TRUMPS > 0)


@cache
def _chance(
    speech: Speech, count: int, has_king: bool, more: int = 0, values: tuple[int, ...] = ()
) -> float:
    """Return the chance of a speech, if he has `more` cards of any of these values besides."""
    if not more:
        return speech.chance(count, has_king)
    return fmean(_chance(speech, count + value, has_king, more - 1, values) for value in values)


def after_speaking(speech: Speech) -> Belief:
    """Weight the opponent's possible hands by whether he declined to exchange cards."""
    return Belief(_VALUES, partial(_chance, speech))


def after_changing(
    size: int, thrown: int, pool: int, before: Speech, after: Speech | None
) -> Belief:
    """Weight the opponent's possible hands, given that he last exchanged `size` cards.

    He was willing to, as he said `before`. He chose to keep the rest of his hand, and in all his
    exchanges has `thrown` so many cards. His hand and his discards all come from the cards of the
    `pool`. He may have spoken again `after` the exchange.
    """
    poor = (pool & ~_GOOD).bit_count()

    @cache
    def likelihood(code: int, has_king: bool) -> float:
        count, classes = divmod(code, _COUNT_OF_ONE)
        queens, goods = divmod(classes, _ONE_QUEEN)
        others = max(HAND_SIZE - goods - queens, 0)
        weight = _ways_to_keep(HAND_SIZE - size, (goods, queens, others), has_king, before)
        weight *= comb(max(poor - queens - others, thrown), thrown)
        return weight * _chance(after, count, has_king) if after else weight

    return Belief(_CLASSES_AND_VALUES if after else _CLASSES, likelihood)


@cache
def _ways_to_keep(kept: int, hand: tuple[int, int, int], has_king: bool, speech: Speech) -> float:
    """Weigh the ways in which `kept` cards of a hand can be those that he had before exchanging.

    The hand is given as its numbers of trumps and kings, of plain queens, and of other cards.
    """
    total, goods = 0.0, hand[0]
    for counts in product(*(range(number + 1) for number in hand)):
        if sum(counts) != kept:
            continue
        ways = prod(comb(*each) for each in zip(hand, counts, strict=True))
        keeping = prod(chance**number for chance, number in zip(KEEPS, counts, strict=True))
        count, unknown = counts[0] * TRUMP_VALUES[0], HAND_SIZE - counts[0]
        with_king, without = (
            _chance(speech, count, had_king, unknown, PLAIN_VALUES[1:])
            for had_king in (True, False)
        )
        king_kept = counts[0] / goods if has_king and goods else 0  # the chance of that
        total += ways * keeping * (king_kept * with_king + (1 - king_kept) * without)
    return total


def after_silence(belief: Belief) -> Belief:
    """Make the king of trumps unlikely, once his time to announce it has passed."""
    before = belief.likelihood or _all_alike

    def likelihood(code: int, has_king: bool) -> float:
        return before(code, has_king) * (HIDES if has_king else 1)

    return belief._replace(likelihood=likelihood)


def _all_alike(_code: int, _has_king: bool) -> float:
    return 1


def unwanted(hand: int) -> int:
    """Return the cards that the model opponent would discard: all but trumps and kings."""
    return hand & ~_GOOD


def changed(hand: int, draws: Sequence[int]) -> int:
    """Return the hand with its worst cards replaced by those drawn."""
    return hand - _worst(hand, len(draws)) + sum(draws) if draws else hand


def _worst(hand: int, number: int) -> int:
    """Return the `number` cards of a hand that the model opponent values least."""
    if (poor := unwanted(hand)).bit_count() == number:
        return poor
    worst_first = sorted(each_bit(hand), key=lambda card: (_VALUES[card.bit_length() - 1], -card))
    return sum(worst_first[:number])
