"""The pack, who wins a trick, and what may be played to one."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ..model.cards import SUITS, Card
from ..model.entries.old import DEALER, ELDER, OTHER
from ..model.findings import Facts, Note
from ..model.house_rules import Rules
from ..model.players import Seat

HAND_SIZE = 5
POINT = 3  # tricks
RANKS = ("K", "Q", "J", "A", "10", "9", "8", "7")
# A card from outside the pack has a power too, so that play can be followed as far as that card.
POWER = {rank: power for power, rank in enumerate((*"23456", *reversed(RANKS)))}
PACK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_SUIT = {suit: frozenset(card for card in PACK if card.suit == suit) for suit in SUITS}
_HIGHER = {
    card: frozenset(other for other in _SUIT[card.suit] if POWER[other.rank] > POWER[card.rank])
    for card in PACK
}


@dataclass(slots=True)
class Trick:
    number: int
    leader: Seat
    lead: Card
    reply: Card
    winner: Seat


class Revoke(NamedTuple):
    trick: Trick
    legal: Sequence[Card]

    @property
    def seat(self) -> Seat:
        return OTHER[self.trick.leader]

    @property
    def note(self) -> Note:
        trick = self.trick
        cards: Facts = {"lead": trick.lead, "card": trick.reply, "legal": self.legal}
        return Note("revoke/shown", {"seat": self.seat, "number": trick.number, **cards})


def in_order(cards: Iterable[Card]) -> list[Card]:
    """By suit, and high first."""
    return sorted(cards, key=PACK.index)


def beats(reply: Card, lead: Card, trump: str) -> bool:
    if reply.suit == lead.suit:
        return POWER[reply.rank] > POWER[lead.rank]
    return reply.suit == trump


def legal_replies(hand: Collection[Card], lead: Card, trump: str, rules: Rules) -> Collection[Card]:
    if following := _SUIT[lead.suit].intersection(hand):
        if lead.suit == trump and rules.overtrump == "optional":
            return following
        return following & _HIGHER[lead] or following
    if rules.trumping == "forced":
        return _SUIT[trump].intersection(hand) or hand
    return hand


@lru_cache(maxsize=4096)
def barred_by(lead: Card, reply: Card, trump: str, rules: Rules) -> frozenset[Card]:
    """The cards that a player cannot have held, if this reply was legal."""
    rivals = _SUIT[lead.suit] | _SUIT[trump]
    return frozenset(
        x for x in rivals if reply not in legal_replies((reply, x), lead, trump, rules)
    )


def play_out(cards: Sequence[Card], trump: str) -> list[Trick]:
    """The finished tricks among `cards`."""
    tricks = []
    leader: Seat = ELDER
    for index, reply in enumerate(cards[1::2]):
        lead = cards[2 * index]
        winner = OTHER[leader] if beats(reply, lead, trump) else leader
        tricks.append(Trick(index + 1, leader, lead, reply, winner))
        leader = winner
    return tricks


def players_of(tricks: Sequence[Trick]) -> list[Seat]:
    """Who played each card of `tricks`, and then who leads next."""
    seats: list[Seat] = [ELDER]
    for trick in tricks:
        seats += OTHER[trick.leader], trick.winner
    return seats


def tricks_won(tricks: Sequence[Trick], seat: Seat) -> int:
    return [trick.winner for trick in tricks].count(seat)


def shown_to_lack(tricks: Sequence[Trick], seat: Seat, trump: str, rules: Rules) -> set[Card]:
    """The cards that `seat` cannot have held, if all of that player's replies were legal."""
    replies = (trick for trick in tricks if trick.leader != seat)
    return {card for x in replies for card in barred_by(x.lead, x.reply, trump, rules)}


def find_revokes(
    tricks: Sequence[Trick], held: Mapping[Seat, Collection[Card]], trump: str, rules: Rules
) -> list[Revoke]:
    """A card that is illegal beside some of a hand is illegal beside all of it, so `held` need
    only list the cards that are known."""
    revokes, hands = [], {ELDER: set(held[ELDER]), DEALER: set(held[DEALER])}
    for trick in tricks[: HAND_SIZE - 1]:  # the last card is no choice
        lead, reply, hand = trick.lead, trick.reply, hands[OTHER[trick.leader]]
        if reply not in _HIGHER[lead] and reply not in (
            legal := legal_replies(hand, lead, trump, rules)
        ):
            revokes.append(Revoke(trick, in_order(legal)))
        hand.remove(reply)
        hands[trick.leader].remove(lead)
    return revokes
