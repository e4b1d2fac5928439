"""This module weighs the non-dealer's hand: each opening lead, and whether to exchange cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..model.cards import Card
from ..model.entries.old import ELDER
from ..model.findings import Impossible, note
from ..model.results import Report, Request
from ..old.deal import Deal
from ..old.facts import establish
from ..old.judge import DealContext
from ..old.moment import moment_of
from ..old.scoring import Item, decliners_fine
from ..old.tricks import in_order
from .counsel import Adviser, Counsel
from .counting import Trial, by_trumps
from .maxims import Maxim, maxim_for


class Advice(NamedTuple):
    """The analysis of the non-dealer's dealt hand: how each opening lead would fare."""

    turn_up: Card
    hand: Sequence[Card]
    hands: Counter[int]  # the dealer's possible hands, by the number of trumps in them
    leads: Sequence[Trial]  # best first
    maxim: Maxim | None
    fine: Item | None  # for standing and then losing the point

    @property
    def regular(self) -> bool:
        """Whether the hand is too good to exchange: it can lose only to two trumps or more."""
        return any(lead.regular for lead in self.leads)

    @property
    def maxim_lead(self) -> Trial | None:
        """The results of the lead that the traditional tip (maxim) advises, if there is one."""
        return next(
            (lead for lead in self.leads if self.maxim and lead.card == self.maxim.card), None
        )

    def is_best(self, lead: Trial) -> bool:
        """Whether a lead does as well as the best one, both for three tricks and for all five."""
        return (lead.point, lead.vole) == (self.leads[0].point, self.leads[0].vole)


@dataclass(slots=True)
class AdviceReport(Report):
    """The result of the `advise` command for one hand."""

    advice: Advice
    standing: Counsel | None  # None unless asked for
    explain: bool


def judge_hand(context: DealContext, request: Request) -> AdviceReport:
    """Analyse the non-dealer's hand as it was dealt, ignoring any exchange or play after."""
    deal, rules, notes = context.facts.deal, context.rules, []
    if deal.trump is None or deal.trump.turn_up is None:
        raise Impossible("turn-up-missing", deal.trump.at if deal.trump else None)
    if ELDER not in deal.hands:
        raise Impossible("elder-missing")
    ignored = [step for _, step in deal.exchange if step.verb in ("accepts", "discards")]
    first = ignored[0] if ignored else deal.play
    if first and isinstance(context.score, Impossible) and not context.origin.is_as_written:
        notes.append(note("doubt/ignored", place=context.origin.place(first.at)))

    as_dealt = establish(Deal(deal.trump, hands={ELDER: deal.hands[ELDER]}), rules)
    turn_up, hand = deal.trump.turn_up, in_order(deal.hands[ELDER].written.cards)
    adviser = Adviser(ELDER, turn_up, as_dealt, moment_of(as_dealt, rules), context)
    trials, at_best = adviser.counted
    leads = sorted(trials, key=lambda lead: (-lead.point, -lead.vole, hand.index(lead.card)))
    hands, maxim = by_trumps(at_best.outcomes.items()), maxim_for(hand, turn_up.suit)
    fine = decliners_fine(ELDER, rules, marked_king=Card("K", turn_up.suit) in hand, vole=False)
    advice = Advice(turn_up, hand, hands, leads, maxim, fine if isinstance(fine, Item) else None)
    standing = adviser.counsel() if request.standing else None
    return AdviceReport(context.origin, notes, True, advice, standing, request.explain)
