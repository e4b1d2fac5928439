"""Estimate the chance of winning a game from a given score.

Future deals are modelled by seeded simulations between two of the model players in `opponent`, who
exchange at most once, announce the king, and play with both hands visible.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from ..model.entries.old import DEALER, ELDER, OTHER, SEATS
from ..model.house_rules import Rules
from ..model.players import Seat
from ..old.scoring import score_tricks, total
from ..old.tricks import HAND_SIZE
from .opponent import changed, declines, unwanted
from .solver import KING_OF_TRUMPS, each_bit, solver_for

DEALS = 1000
_FARTHEST = 120  # points from the target; any farther counts as this
_FINES = 3  # in the rest of a game: with no limit, a score could go back and forth for ever


class _LaterDeal(NamedTuple):
    """The points that one simulated deal gives and takes."""

    king: Seat | None  # who marks it, before the play
    winner: Seat  # of the tricks
    points: int  # that the winner gains
    fine: int  # that the other player loses


@cache
def chance_of_game(own: int, other: int, seat: Seat, rules: Rules, fines: int = _FINES) -> float:
    """Estimate the chance that a player who needs `own` points beats one who needs `other`.

    He has `seat` in the next deal. At most `fines` more fines are counted.
    """
    if min(own, other) <= 0:
        return float(own <= 0)
    own, other, chance = min(own, _FARTHEST), min(other, _FARTHEST), 0.0
    for (king, winner, points, fine), deals in _outcomes(rules).items():
        needs, left = {seat: own, OTHER[seat]: other}, fines
        if king:
            needs[king] -= 1
        if all(needs.values()):  # unless the king has ended it
            needs[winner] -= points
            if fine and fines:
                needs[OTHER[winner]] += fine
                left -= 1
        chance += deals * chance_of_game(needs[seat], needs[OTHER[seat]], OTHER[seat], rules, left)
    return chance / DEALS


@cache
def _outcomes(rules: Rules) -> Mapping[_LaterDeal, int]:
    """Simulate a fixed set of deals, and count how often each score comes up."""
    rng = Random(1)
    return Counter(_deal(1 << number % 8, rng, rules) for number in range(DEALS))


def _deal(turn_up: int, rng: Random, rules: Rules) -> _LaterDeal:
    """Simulate one random deal, with its exchange and best play, and score it by the rules."""
    pack = rng.sample(list(each_bit(0xFFFFFFFF ^ turn_up)), 4 * HAND_SIZE)
    cards: dict[Seat, list[int]] = {ELDER: pack[: 2 * HAND_SIZE], DEALER: pack[2 * HAND_SIZE :]}
    hands = {seat: sum(cards[seat][:HAND_SIZE]) for seat in SEATS}
    decliner = next(
        (seat for seat in SEATS if rng.random() < declines(hands[seat], seat, rules.decline)), None
    )
    elder, dealer = (hands[seat] if decliner else _exchanged(cards[seat]) for seat in SEATS)

    king: Seat | None = None
    if (elder | dealer | turn_up) & KING_OF_TRUMPS:
        king = ELDER if elder & KING_OF_TRUMPS else DEALER
    tricks = score_tricks(solver_for(rules).before_lead(elder, dealer), king, rules)
    fine = tricks.fine(decliner)
    points = total([tricks.won, fine] if fine else [tricks.won])
    winner = tricks.won.seat
    return _LaterDeal(king, winner, points[winner], -points[tricks.loser])


def _exchanged(cards: list[int]) -> int:
    """Simulate an exchange: take five cards as the hand, and replace its weak ones from the rest.

    The cards and the returned hand are bit masks.
    """
    hand = sum(cards[:HAND_SIZE])
    return changed(hand, cards[HAND_SIZE:][: unwanted(hand).bit_count()])
