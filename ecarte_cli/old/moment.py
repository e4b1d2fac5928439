"""A moment is where an unfinished deal stands: whose turn it is, to do what, with which cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from ..model.cards import Card
from ..model.entries.old import DEALER, ELDER, OTHER, SEATS
from ..model.house_rules import Rules
from ..model.players import Seat
from .exchange import Stage
from .facts import DealFacts, establish
from .king import deadline
from .tricks import HAND_SIZE, PACK, Trick, legal_replies, players_of, shown_to_lack

Decision: TypeAlias = Literal["propose", "accept", "discard", "lead", "reply"]

_IN_EXCHANGE: dict[Stage, tuple[Seat, Decision]] = {
    Stage.OPEN: (ELDER, "propose"),
    Stage.PROPOSED: (DEALER, "accept"),
    Stage.ACCEPTED: (ELDER, "discard"),
    Stage.ELDER_DREW: (DEALER, "discard"),
}


@dataclass(slots=True)
class Moment:
    """The state of a deal at one turn: the cards played, who is to act, and what he may do."""

    played: list[Card]
    tricks: Sequence[Trick]
    turn: Seat | None = None  # None once the deal is over
    decision: Decision | None = None
    hand: Sequence[Card] | None = None  # of the player to act, in the order written, if known
    legal: Sequence[Card] | None = None
    in_time: Sequence[Seat] = ()  # to announce the king
    may_announce: Sequence[Seat] = ()  # those of them who could hold it

    @property
    def lead(self) -> Card | None:
        """The card that the player to act must answer, or None if he is not replying to one."""
        return self.played[-1] if self.decision == "reply" else None

    def cards_of(self, seat: Seat) -> list[Card]:
        """Return the cards that one seat has played so far, in order."""
        players = players_of(self.tricks)
        return [card for card, who in zip(self.played, players, strict=False) if who == seat]


def before_discard(facts: DealFacts, rules: Rules) -> DealFacts:
    """Return a deal's facts without the assumed discard, if it stops at the dealer's acceptance.

    In a finished deal the non-dealer is assumed to have then changed a card. In an unfinished one
    he has yet to choose.
    """
    deal = facts.deal
    if facts.exchange.stage is not Stage.ACCEPTED or deal.play:
        return facts
    before = establish(replace(deal, exchange=deal.exchange[:-1]), rules)
    return replace(before, deal=deal, exchange=replace(before.exchange, stage=Stage.ACCEPTED))


def moment_of(facts: DealFacts, rules: Rules) -> Moment:
    """Work out whose turn it is, what he must decide, and which cards he may play.

    `facts.play` may stop a trick short of the record, where a card was taken back.
    """
    deal, exchange, tricks = facts.deal, facts.exchange, facts.play
    played = deal.play.written.cards[: 2 * len(tricks) + 1] if deal.play else []
    moment = Moment(played, tricks)
    leader = tricks[-1].winner if tricks else ELDER
    turn: Seat
    if not played and exchange.stage in _IN_EXCHANGE and exchange.left:
        turn, moment.decision = _IN_EXCHANGE[exchange.stage]
    elif len(played) % 2:
        turn, moment.decision = OTHER[leader], "reply"
    else:
        turn, moment.decision = leader, "lead"
    moment.turn = turn

    held = facts.holdings.held[turn]
    if len(held) == HAND_SIZE:
        hand = [card for card in _as_written(facts) if card in held and card not in played]
        moment.hand = hand
        if moment.decision == "lead":
            moment.legal = hand
        elif moment.lead and deal.trump:
            legal = legal_replies(hand, moment.lead, deal.trump.suit, rules)
            moment.legal = [card for card in hand if card in legal]

    king = Card("K", deal.trump.suit) if deal.trump else None
    if not facts.king.turned:
        moment.in_time = [
            seat for seat in SEATS if len(played) <= deadline(seat, played, king, rules)
        ]
    if not facts.king.announced:
        moment.may_announce = [
            seat for seat in moment.in_time if _could_hold(seat, king, facts, rules)
        ]
    return moment


def _as_written(facts: DealFacts) -> list[Card]:
    """Return all 32 cards, starting with those dealt, drawn and played, in the record's order."""
    deal = facts.deal
    lists = [hand.written for hand in deal.hands.values()]
    lists += [swap.draws for _, swap in facts.exchange.swaps]
    lists += [deal.play.written] if deal.play else []
    turn_up = [deal.trump.turn_up] if deal.trump and deal.trump.turn_up else []
    return list(dict.fromkeys([*(card for each in lists for card in each.cards), *turn_up, *PACK]))


def _could_hold(seat: Seat, king: Card | None, facts: DealFacts, rules: Rules) -> bool:
    """Whether `seat` may have the king of trumps, going by all that the record shows."""
    if seat in facts.king.false:
        return False
    if king is None or king in facts.holdings.held[seat]:
        return True
    lacks = king in shown_to_lack(facts.play, seat, king.suit, rules)
    return facts.holdings.could_hold(seat, king) and not lacks
