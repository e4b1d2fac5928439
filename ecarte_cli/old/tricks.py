"""The pack, who wins a trick, and what may be played to one."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..cards import SUITS, Card
from ..house_rules import Rules
from .records import ELDER, OTHER, Seat

HAND_SIZE = 5
POINT = 3  # tricks
RANKS = ("K", "Q", "J", "A", "10", "9", "8", "7")
POWER = {rank: power for power, rank in enumerate(reversed(RANKS))}
PACK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


class Trick(NamedTuple):
    number: int
    leader: Seat
    lead: Card
    reply: Card
    winner: Seat


class Revoke(NamedTuple):
    trick: Trick
    legal: Sequence[Card]


def in_order(cards: Iterable[Card]) -> list[Card]:
    """By suit, and high first."""
    return sorted(cards, key=PACK.index)


def beats(reply: Card, lead: Card, trump: str) -> bool:
    if reply.suit == lead.suit:
        return POWER[reply.rank] > POWER[lead.rank]
    return reply.suit == trump


def legal_replies(hand: Collection[Card], lead: Card, trump: str, rules: Rules) -> Collection[Card]:
    rank, suit = lead
    if following := [card for card in hand if card.suit == suit]:
        if len(following) == 1 or (suit == trump and rules["overtrump"] == "optional"):
            return following
        return [card for card in following if POWER[card.rank] > POWER[rank]] or following
    if rules["trumping"] == "forced":
        return [card for card in hand if card.suit == trump] or hand
    return hand


def play_out(cards: Sequence[Card], trump: str) -> list[Trick]:
    """The finished tricks among `cards`."""
    tricks = []
    leader: Seat = ELDER
    for number, (lead, reply) in enumerate(zip(cards[::2], cards[1::2], strict=False), 1):
        winner = OTHER[leader] if beats(reply, lead, trump) else leader
        tricks.append(Trick(number, leader, lead, reply, winner))
        leader = winner
    return tricks


def players_of(tricks: Sequence[Trick]) -> list[Seat]:
    """Who played each card of `tricks`, and then who leads next."""
    seats = [seat for trick in tricks for seat in (trick.leader, OTHER[trick.leader])]
    return [*seats, tricks[-1].winner if tricks else ELDER]


def find_revokes(
    tricks: Iterable[Trick], held: Mapping[Seat, Collection[Card]], trump: str, rules: Rules
) -> Iterator[Revoke]:
    """A card that is illegal beside some of a hand is illegal beside all of it, so `held` need
    only list the cards that are known."""
    hands = {seat: set(cards) for seat, cards in held.items()}
    for trick in tricks:
        hand = hands[OTHER[trick.leader]]
        legal = legal_replies(hand, trick.lead, trump, rules)
        if trick.reply not in legal:
            yield Revoke(trick, in_order(legal))
        hand.remove(trick.reply)
        hands[trick.leader].remove(trick.lead)
