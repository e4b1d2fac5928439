"""The solver finds the best play with both hands face up, under the scorer's rules of play.

A hand is a set of bits, a byte to a suit, with trumps first and high cards first. Only the order of
the two hands' cards within each suit matters, and plain suits are interchangeable, so the whole
game has some tens of thousands of positions. Each is solved once.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from ..model.cards import Card
from ..model.house_rules import Rules
from ..old.tricks import PACK, beats, legal_replies

TRUMPS, KING_OF_TRUMPS, KINGS = 0xFF, 0x01, 0x01010101


@cache
def bits(trump: str) -> Mapping[Card, int]:
    """Map each card to the bit that stands for it in a hand, with trumps in the lowest byte."""
    cards = sorted(PACK, key=lambda card: card.suit != trump)
    return {card: 1 << number for number, card in enumerate(cards)}


def mask(cards: Iterable[Card], trump: str) -> int:
    """Pack cards into one integer, with a bit for each."""
    return sum(map(bits(trump).__getitem__, cards))


def each_bit(hand: int) -> Iterator[int]:
    """Yield each card of a packed hand as an integer with one bit set, lowest bit first."""
    while hand:
        card = hand & -hand
        yield card
        hand ^= card


@cache
def _orders() -> list[list[int]]:
    """Tabulate who holds each card of one suit, from the top down, as binary digits.

    The table is indexed by the leader's cards of that suit, and then by his opponent's.
    """
    suits = [(0, 0, 1)]
    for card in each_bit(0xFF):
        with_own = [(own | card, other, 2 * order + 1) for own, other, order in suits]
        with_other = [(own, other | card, 2 * order) for own, other, order in suits]
        suits += with_own + with_other
    table = [[0] * 256 for _ in range(256)]
    for own, other, order in suits:
        table[own][other] = order
    return table


class Solver:
    """A search for the tricks that the player on lead takes when both play perfectly.

    In each method, `own` is the leader's hand and `other` is his opponent's.
    """

    def __init__(self, rules: Rules) -> None:
        self._orders = _orders()
        self._known: dict[tuple[int, ...], int] = {}
        self._beaters: dict[int, int] = {}
        self._duties: dict[int, list[int]] = {}  # a reply is from the first that he holds any of
        trump = PACK[0].suit
        for lead, bit in bits(trump).items():
            rest = set(PACK) - {lead}
            self._beaters[bit] = mask((card for card in rest if beats(card, lead, trump)), trump)
            self._duties[bit] = []
            while rest:
                legal = set(legal_replies(rest, lead, trump, rules))
                self._duties[bit].append(mask(legal, trump))
                rest -= legal

    def before_lead(self, own: int, other: int) -> int:
        """Return the tricks that the player on lead takes from here, with best play by both."""
        if not own & (own - 1):  # one card, or none
            return 1 if own and not other & self._beaters[own] else 0
        orders = self._orders
        plain = [
            orders[own >> 8 & 255][other >> 8 & 255],
            orders[own >> 16 & 255][other >> 16 & 255],
            orders[own >> 24][other >> 24],
        ]
        plain.sort()
        position = (orders[own & 255][other & 255], *plain)
        best = self._known.get(position)
        if best is None:
            best, most = 0, own.bit_count()
            for lead in each_bit(own):
                best = max(best, self.after_lead(own, other, lead, best))
                if best == most:
                    break
            self._known[position] = best
        return best

    def after_lead(self, own: int, other: int, lead: int, floor: int = 0) -> int:
        """Return the tricks that the leader takes if he leads this card and meets the best reply.

        The answer is exact only above `floor`: the search stops once a reply holds him to that.
        """
        for duty in self._duties[lead]:
            if replies := other & duty:
                break
        worst = 5
        while replies and worst > floor:
            reply = replies & -replies
            replies ^= reply
            tricks = self.after_reply(own, other, lead, reply)
            if tricks < worst:  # quicker than a call to `min`
                worst = tricks
        return worst

    def after_reply(self, own: int, other: int, lead: int, reply: int) -> int:
        """Return the tricks that the leader takes, this one included, after these two cards."""
        if reply & self._beaters[lead]:
            return own.bit_count() - 1 - self.before_lead(other ^ reply, own ^ lead)
        return 1 + self.before_lead(own ^ lead, other ^ reply)


solver_for = lru_cache(maxsize=4)(Solver)
