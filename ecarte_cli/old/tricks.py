"""Define old écarté's card play: the pack, who wins a trick, and which replies are legal."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ..model.cards import SUITS, Card
from ..model.entries.old import ELDER, OTHER
from ..model.findings import Facts, Note
from ..model.house_rules import Rules
from ..model.players import Seat

HAND_SIZE = 5
POINT = 3  # the fewest tricks that win a deal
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
    """One card led, the other player's reply to it, and who won the two."""

    number: int
    leader: Seat
    lead: Card
    reply: Card
    winner: Seat


class Revoke(NamedTuple):
    """An illegal reply to a lead, with the cards that should have been played instead."""

    trick: Trick
    legal: Sequence[Card]
    rule: str  # the code of the first duty that the reply broke

    @property
    def seat(self) -> Seat:
        """The seat that played the illegal card."""
        return OTHER[self.trick.leader]

    @property
    def note(self) -> Note:
        """The note that tells of the illegal card, its trick, and the legal cards."""
        trick = self.trick
        cards: Facts = {"lead": trick.lead, "card": trick.reply, "legal": self.legal}
        return Note("revoke/shown", {"seat": self.seat, "number": trick.number, **cards})


def in_order(cards: Iterable[Card]) -> list[Card]:
    """Sort cards by suit, and from high to low within each suit."""
    return sorted(cards, key=PACK.index)


def beats(reply: Card, lead: Card, trump: str) -> bool:
    """Whether the reply wins the trick, as a higher card of the suit led or as a trump."""
    if reply.suit == lead.suit:
        return POWER[reply.rank] > POWER[lead.rank]
    return reply.suit == trump


def duties(
    hand: Collection[Card], lead: Card, trump: str, rules: Rules
) -> dict[str, frozenset[Card]]:
    """Return the code of each rule that binds a reply to this lead, with the cards that obey it.

    A player must follow suit, and beat the lead if he can do so in that suit. House rules say
    whether he must beat a trump, and whether he must trump when he has none of the suit. Each duty
    leaves fewer cards than the one before.
    """
    if following := _SUIT[lead.suit].intersection(hand):
        winning = following & _HIGHER[lead]
        if winning and winning != following:
            if lead.suit != trump:
                return {"follow-suit": following, "win-trick": winning}
            if rules.overtrump == "forced":
                return {"follow-suit": following, "overtrump": winning}
        return {"follow-suit": following}
    if rules.trumping == "forced" and (trumps := _SUIT[trump].intersection(hand)):
        return {"trumping": trumps}
    return {}


def legal_replies(hand: Collection[Card], lead: Card, trump: str, rules: Rules) -> Collection[Card]:
    """Return the cards of a hand that may be played to a lead: those that obey every duty."""
    return min(duties(hand, lead, trump, rules).values(), key=len, default=hand)


@lru_cache(maxsize=4096)
def barred_by(lead: Card, reply: Card, trump: str, rules: Rules) -> frozenset[Card]:
    """Return the cards that a player cannot have held, if his reply to this lead was legal."""
    rivals = rest = _SUIT[lead.suit] | _SUIT[trump] | {reply}
    while reply not in (legal := legal_replies(rest, lead, trump, rules)):
        rest = rest.difference(legal)
    return rivals - rest


def play_out(cards: Sequence[Card], trump: str) -> list[Trick]:
    """Pair the played cards into tricks, and find each winner. An unanswered lead is left out."""
    tricks = []
    leader: Seat = ELDER
    for number in range(1, len(cards) // 2 + 1):
        lead, reply = cards[2 * number - 2], cards[2 * number - 1]
        winner = OTHER[leader] if beats(reply, lead, trump) else leader
        tricks.append(Trick(number, leader, lead, reply, winner))
        leader = winner
    return tricks


def players_of(tricks: Sequence[Trick]) -> list[Seat]:
    """List the seat that played each card of `tricks`, and last the seat that leads next."""
    seats: list[Seat] = [ELDER]
    for trick in tricks:
        seats += OTHER[trick.leader], trick.winner
    return seats


def tricks_won(tricks: Sequence[Trick], seat: Seat) -> int:
    return [trick.winner for trick in tricks].count(seat)


def shown_to_lack(tricks: Sequence[Trick], seat: Seat, trump: str, rules: Rules) -> set[Card]:
    """Return the cards that `seat` cannot have held, if all his replies so far were legal."""
    replies = (trick for trick in tricks if trick.leader != seat)
    return {card for trick in replies for card in barred_by(trick.lead, trick.reply, trump, rules)}


def find_revokes(
    tricks: Sequence[Trick], held: Mapping[Seat, set[Card]], trump: str, rules: Rules
) -> list[Revoke]:
    """Find each reply that was illegal, given the cards that its player is known to have held.

    A card that is illegal beside some of a hand is illegal beside all of it, so `held` need only
    list the cards that are known.
    """
    revokes = []
    played: list[Card] = []
    for trick in tricks[: HAND_SIZE - 1]:  # the last card is no choice
        lead, reply = trick.lead, trick.reply
        if reply not in _HIGHER[lead]:  # a shortcut for speed: a higher card is always legal
            hand = held[OTHER[trick.leader]].difference(played)
            for rule, obeying in duties(hand, lead, trump, rules).items():
                if reply not in obeying:
                    legal = legal_replies(hand, lead, trump, rules)
                    revokes.append(Revoke(trick, in_order(legal), rule))
                    break
        played += lead, reply
    return revokes
