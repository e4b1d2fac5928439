"""A viewpoint is what one player can know of a deal, whatever else its record shows."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from ..model.cards import Card
from ..model.entries.old import ELDER, OTHER, Swap
from ..model.house_rules import Rules
from ..model.players import Seat
from ..old.facts import DealFacts
from ..old.judge import DealContext
from ..old.moment import Moment
from ..old.tricks import PACK, barred_by
from .opponent import (
    Belief,
    Situation,
    Speech,
    after_changing,
    after_silence,
    after_speaking,
    situation_of,
)
from .solver import mask


class Viewpoint(NamedTuple):
    """One player's knowledge at one turn: his own cards, and what the opponent may hold."""

    turn_up: Card
    hand: Sequence[Card]  # still to be played, in the order written
    unseen: Set[Card]  # any of which the opponent may hold
    certain: Set[Card] = frozenset()  # which he does hold
    lead: Card | None = None
    belief: Belief = Belief()  # about his hand when the play began, from what he did before it
    spent: Sequence[Card] = ()  # of that hand
    thrown: int = 0  # of the unseen cards, by him
    situation: Situation = "minus-two"  # in which he would answer a proposal

    @property
    def trump(self) -> str:
        return self.turn_up.suit


def viewpoint(
    seat: Seat, turn_up: Card, facts: DealFacts, moment: Moment, context: DealContext
) -> Viewpoint:
    """Work out what one player knows at this turn, hiding the cards that he has not seen."""
    deal, other, trump = facts.deal, OTHER[seat], turn_up.suit
    rules = context.rules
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

    barred = _ruled_out(other, certain, trump, facts, moment, rules)
    unseen, hand = set(PACK) - seen - certain, moment.hand or ()
    thrown = 0
    if seat not in peekers:
        thrown = sum(swap.size for who, swap in facts.exchange.swaps if who == other)
    his_or_unseen = mask([*unseen, *certain, *moment.cards_of(other)], trump)
    belief = _belief(other, facts, context, his_or_unseen, thrown)
    if Card("K", trump) in unseen and other not in moment.in_time:
        belief = after_silence(belief)
    situation = situation_of(other, rules, context.needs, is_later=bool(facts.exchange.swaps))
    if len(unseen - barred) + len(certain) >= len(hand) - bool(moment.lead):
        unseen -= barred
    return Viewpoint(
        turn_up,
        hand,
        unseen,
        certain=certain,
        lead=moment.lead,
        belief=belief,
        spent=moment.cards_of(other),
        thrown=thrown,
        situation=situation,
    )


def _ruled_out(
    other: Seat, certain: Set[Card], trump: str, facts: DealFacts, moment: Moment, rules: Rules
) -> set[Card]:
    """Return the cards that the opponent's replies show him not to hold.

    A reply shows nothing if it is known to have been illegal.
    """
    barred: set[Card] = set()
    if other in facts.deal.acts.get("revokes", ()):
        return barred
    for trick in moment.tricks:
        lacks = barred_by(trick.lead, trick.reply, trump, rules)
        later = moment.cards_of(other)[trick.number :]
        if trick.leader != other and lacks.isdisjoint([*certain, *later]):
            barred |= lacks
    return barred


def _belief(other: Seat, facts: DealFacts, context: DealContext, pool: int, thrown: int) -> Belief:
    """Weight the opponent's possible hands by what he said and did in the exchange of cards.

    What the record does not say teaches nothing.
    """
    steps, swaps = facts.deal.exchange, facts.exchange.swaps
    if swaps and swaps[-1][1].leeway:  # cards were changed, and nobody wrote down how many
        return Belief()
    changes = [
        (place, who, step) for place, (who, step) in enumerate(steps) if isinstance(step, Swap)
    ]
    since = steps[changes[-1][0] + 1 :] if changes else steps
    declined = _declined(other, {step.verb for _, step in since})
    situation = situation_of(other, context.rules, context.needs, is_later=bool(swaps))
    speech = None if declined is None else Speech(other, situation, declined)

    own = [step for _, who, step in changes if who == other]
    is_hand_new = bool(own) and (other == ELDER or changes[-1][1] == other)
    if not is_hand_new:
        return after_speaking(speech) if speech else Belief()
    rounds = sum(who == ELDER for _, who, _ in changes)
    then = situation_of(other, context.rules, context.needs, is_later=rounds > 1)
    return after_changing(own[-1].size, thrown, pool, Speech(other, then, False), speech)


def _declined(seat: Seat, verbs: Set[str]) -> bool | None:
    """Tell from the latest words of the exchange whether a player declined it, if he has spoken."""
    if seat == ELDER:  # who must have proposed, if the dealer has answered
        return "stands" in verbs if verbs else None
    if "refuses" in verbs:
        return True
    return False if "accepts" in verbs else None


def has_announced(seat: Seat, facts: DealFacts) -> bool:
    """Whether a seat has announced the king of trumps, as far as the players could tell."""
    if call := facts.deal.kings.get(seat):
        return call.how != "false"
    return facts.king.holder == seat and facts.king.announced
