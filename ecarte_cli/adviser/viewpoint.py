"""What one player can know, whatever else the record shows."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from ..model.cards import Card
from ..model.entries.old import DEALER, ELDER, OTHER, Swap
from ..model.house_rules import Rules
from ..model.players import Seat
from ..old.exchange import Stage
from ..old.facts import DealFacts
from ..old.moment import Moment
from ..old.tricks import PACK, barred_by
from .opponent import Belief, after_changing, after_speaking
from .solver import mask


class Viewpoint(NamedTuple):
    turn_up: Card
    hand: Sequence[Card]  # still to be played, in the order written
    unseen: Set[Card]  # any of which the opponent may hold
    certain: Set[Card] = frozenset()  # which he does hold
    lead: Card | None = None
    belief: Belief = Belief()  # about his hand when the play began, from what he did before it
    spent: Sequence[Card] = ()  # of that hand
    thrown: int = 0  # of the unseen cards, by him

    @property
    def trump(self) -> str:
        return self.turn_up.suit


def viewpoint(
    seat: Seat, turn_up: Card, facts: DealFacts, moment: Moment, rules: Rules
) -> Viewpoint:
    deal, other, trump = facts.deal, OTHER[seat], turn_up.suit
    peekers = deal.acts.get("peeks", ())
    seen = {turn_up, *moment.played, *facts.holdings.held[seat]}
    seen.update(deal.hands[seat].written.cards if seat in deal.hands else ())
    for who, swap in deal.exchange:
        if isinstance(swap, Swap) and (who == seat or seat in peekers):
            seen.update(swap.discards.cards, swap.draws.cards if who == seat else ())

    certain = set(facts.holdings.held[other] if other in peekers else ())
    if facts.exchange.takes_turn_up:
        certain |= {turn_up} & facts.holdings.held[other]
    if has_announced(other, facts):
        certain |= {Card("K", trump)} - seen
    certain.difference_update(moment.played)

    # A reply shows what the hand lacks, unless it is known to have been a revoke.
    barred: set[Card] = set()
    for trick in () if other in deal.acts.get("revokes", ()) else moment.tricks:
        lacks = barred_by(trick.lead, trick.reply, trump, rules)
        later = moment.cards_of(other)[trick.number :]
        if trick.leader == seat and lacks.isdisjoint([*certain, *later]):
            barred |= lacks
    unseen, hand = set(PACK) - seen - certain, moment.hand or ()
    belief = _belief(other, facts, mask([*unseen, *certain, *moment.cards_of(other)], trump), rules)
    thrown = sum(x.size for who, x in facts.exchange.swaps if who == other and seat not in peekers)
    if len(unseen - barred) + len(certain) >= len(hand) - bool(moment.lead):
        unseen -= barred
    return Viewpoint(
        turn_up, hand, unseen, certain, moment.lead, belief, moment.cards_of(other), thrown
    )


def _belief(other: Seat, facts: DealFacts, unseen: int, rules: Rules) -> Belief:
    """Of several exchanges, his last tells most. What the record does not say teaches nothing."""
    steps, exchange = facts.deal.exchange, facts.exchange
    if exchange.swaps:
        rounds = [(who, x.size) for who, x in steps if isinstance(x, Swap)]
        last = rounds[-1:] if other == DEALER else [x for x in rounds if x[0] == ELDER][-1:]
        is_told = last and last[0][0] == other and not exchange.swaps[-1][1].leeway
        return after_changing(last[0][1], unseen) if is_told else Belief()
    if exchange.decliner == other:
        return after_speaking(other, rules, declined=True)
    is_willing = exchange.stage is Stage.ACCEPTED or (other == ELDER and bool(steps))
    return after_speaking(other, rules, declined=False) if is_willing else Belief()


def has_announced(seat: Seat, facts: DealFacts) -> bool:
    """As far as the table could tell."""
    if call := facts.deal.kings.get(seat):
        return call.how != "false"
    return facts.king.holder == seat and facts.king.announced
