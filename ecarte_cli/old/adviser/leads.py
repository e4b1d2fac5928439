"""Weigh the hand that the elder was dealt: each first lead, and whether to stand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...cards import Card
from ...entries.old import ELDER
from ...findings import Impossible, note
from ...house_rules import Rules
from ...results import Report, Request
from ..deal import Deal
from ..facts import establish
from ..judge import DealContext
from ..moment import moment_of
from ..scoring import Item, decliners_fine
from ..tricks import HAND_SIZE, POINT, in_order
from .counsel import Adviser, Counsel, is_regular
from .counting import Outcome, count
from .maxims import Maxim, maxim_for
from .viewpoint import Viewpoint


class Lead(NamedTuple):
    """Counts of the dealer's hands."""

    card: Card
    point: int  # against which the elder takes three tricks or more
    vole: int
    lost: Counter[int]  # against which he does not, by the number of trumps in them
    regular: bool


class Advice(NamedTuple):
    turn_up: Card
    hand: Sequence[Card]
    hands: Counter[int]  # the dealer's possible hands, by the number of trumps in them
    leads: Sequence[Lead]  # best first
    maxim: Maxim | None
    fine: Item | None  # for standing and then losing the point

    @property
    def regular(self) -> bool:
        return any(lead.regular for lead in self.leads)

    @property
    def maxim_lead(self) -> Lead | None:
        return next((x for x in self.leads if self.maxim and x.card == self.maxim.card), None)

    def is_best(self, lead: Lead) -> bool:
        return (lead.point, lead.vole) == (self.leads[0].point, self.leads[0].vole)


@dataclass(slots=True)
class AdviceReport(Report):
    advice: Advice
    standing: Counsel | None  # None unless asked for
    explain: bool


def judge_hand(context: DealContext, request: Request) -> AdviceReport:
    deal, rules, notes = context.facts.deal, context.rules, list(context.origin.doubts)
    if deal.trump is None or deal.trump.turn_up is None:
        raise Impossible("turn-up-missing", deal.trump.at if deal.trump else None)
    if ELDER not in deal.hands:
        raise Impossible("elder-missing")
    ignored = [step for _, step in deal.exchange if step.verb in ("accepts", "discards")]
    if (first := next(iter(ignored), deal.play)) and isinstance(context.score, Impossible):
        notes.append(note("doubt/ignored", place=context.origin.place(first.at)))

    turn_up, standing = deal.trump.turn_up, None
    if request.standing:
        as_dealt = establish(Deal(deal.trump, hands={ELDER: deal.hands[ELDER]}), rules)
        standing = Adviser(ELDER, turn_up, as_dealt, moment_of(as_dealt, rules), context).counsel()
    advice = _advise(turn_up, in_order(deal.hands[ELDER].written.cards), rules)
    return AdviceReport(context.origin, notes, True, advice, standing, request.explain)


def _advise(turn_up: Card, hand: Sequence[Card], rules: Rules) -> Advice:
    counted = count(Viewpoint.as_dealt(turn_up, hand), hand, rules)
    leads = []
    for card, outcomes in counted.by_card.items():
        lost = _by_trumps(outcomes, range(POINT))
        vole = _by_trumps(outcomes, range(HAND_SIZE, HAND_SIZE + 1)).total()
        leads.append(Lead(card, counted.hands - lost.total(), vole, lost, is_regular(outcomes)))
    leads.sort(key=lambda lead: (-lead.point, -lead.vole))
    hands = _by_trumps(counted.at_best, range(HAND_SIZE + 1))
    fine = decliners_fine(ELDER, rules, marked_king=Card("K", turn_up.suit) in hand, vole=False)
    maxim = maxim_for(hand, turn_up.suit)
    return Advice(turn_up, hand, hands, leads, maxim, fine if isinstance(fine, Item) else None)


def _by_trumps(outcomes: Counter[Outcome], tricks: range) -> Counter[int]:
    found: Counter[int] = Counter()
    for outcome, ways in outcomes.items():
        if outcome.tricks in tricks:
            found[outcome.trumps] += ways
    return found
