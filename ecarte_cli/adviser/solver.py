"""Best play with open cards, under the same rules of play as the scorer's.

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
_ONE_SUIT = 0xFF << 32 | 0xFF  # of both hands


@cache
def bits(trump: str) -> Mapping[Card, int]:
    cards = sorted(PACK, key=lambda card: card.suit != trump)
    return {card: 1 << number for number, card in enumerate(cards)}


def mask(cards: Iterable[Card], trump: str) -> int:
    return sum(map(bits(trump).__getitem__, cards))


def each_bit(hand: int) -> Iterator[int]:
    while hand:
        yield (card := hand & -hand)
        hand ^= card


class _Orders(dict[int, int]):
    """For one suit of both hands, who holds each card from the top down, as binary digits."""

    def __missing__(self, both: int) -> int:
        own, order = both >> 32, 1
        for card in each_bit(own | both & 0xFF):
            order = 2 * order + bool(own & card)
        self[both] = order
        return order


_ORDERS = _Orders()


class Solver:
    """Each method gives the tricks that the leader takes from here on, both playing their best."""

    def __init__(self, rules: Rules) -> None:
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
        if not own & (own - 1):  # one card, or none
            return 1 if own and not other & self._beaters[own] else 0
        both = own << 32 | other
        plain = [
            _ORDERS[both >> 8 & _ONE_SUIT],
            _ORDERS[both >> 16 & _ONE_SUIT],
            _ORDERS[both >> 24 & _ONE_SUIT],
        ]
        plain.sort()
        position = (_ORDERS[both & _ONE_SUIT], *plain)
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
        """Exact above `floor`: the search stops once a reply holds the leader to that."""
        for duty in self._duties[lead]:
            if replies := other & duty:
                break
        worst = 5
        while replies and worst > floor:
            reply = replies & -replies
            replies ^= reply
            if (tricks := self.after_reply(own, other, lead, reply)) < worst:
                worst = tricks
        return worst

    def after_reply(self, own: int, other: int, lead: int, reply: int) -> int:
        if reply & self._beaters[lead]:
            return own.bit_count() - 1 - self.before_lead(other ^ reply, own ^ lead)
        return 1 + self.before_lead(own ^ lead, other ^ reply)


solver_for = lru_cache(maxsize=4)(Solver)
