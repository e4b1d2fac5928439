"""The chance of winning a game from a score.

The model of a later deal is derived from seeded deals: both players change all but their trumps and
kings, once, and play with open cards; the king is always marked, and nobody is fined.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from random import Random

from ...entries.old import DEALER, ELDER, OTHER
from ...house_rules import Rules
from ...players import Seat
from ..tricks import HAND_SIZE, POINT
from .opponent import unwanted
from .solver import KING_OF_TRUMPS, each_bit, solver_for

DEALS = 1000
_FARTHEST = 120  # points from the target; any farther counts as this


@cache
def chance_of_game(own: int, other: int, seat: Seat, rules: Rules) -> float:
    """For the player at `seat` in the next deal, who needs `own` points to the other's `other`."""
    if min(own, other) <= 0:
        return float(own <= 0)
    own, other, chance = min(own, _FARTHEST), min(other, _FARTHEST), 0.0
    for (king, winner, points), deals in _outcomes(rules).items():
        needs = {seat: own, OTHER[seat]: other}
        if king:
            needs[king] -= 1
        if all(needs.values()):  # unless the king has ended it
            needs[winner] -= points
        chance += deals * chance_of_game(needs[seat], needs[OTHER[seat]], OTHER[seat], rules)
    return chance / DEALS


@cache
def _outcomes(rules: Rules) -> Mapping[tuple[Seat | None, Seat, int], int]:
    """How many deals gave each: who marked the king, who won the tricks, and for what."""
    rng, solver = Random(1), solver_for(rules)
    found: Counter[tuple[Seat | None, Seat, int]] = Counter()
    for number in range(DEALS):
        turn_up = 1 << number % 8
        pack = rng.sample(list(each_bit(0xFFFFFFFF ^ turn_up)), 4 * HAND_SIZE)
        elder, dealer = (_exchanged(pack[at : at + 2 * HAND_SIZE]) for at in (0, 2 * HAND_SIZE))
        tricks = solver.before_lead(elder, dealer)
        king: Seat | None = None
        if (elder | dealer | turn_up) & KING_OF_TRUMPS:
            king = ELDER if elder & KING_OF_TRUMPS else DEALER
        found[king, ELDER if tricks >= POINT else DEALER, 2 if tricks in (0, HAND_SIZE) else 1] += 1
    return found


def _exchanged(cards: list[int]) -> int:
    hand = sum(cards[:HAND_SIZE])
    gone = unwanted(hand)
    return hand - gone + sum(cards[HAND_SIZE : HAND_SIZE + gone.bit_count()])
