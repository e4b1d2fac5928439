"""Try each of the elder's leads against every hand that the dealer can hold."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import comb
from typing import NamedTuple

from ..cards import Card
from ..entries.old import ELDER
from ..findings import Impossible, note
from ..house_rules import Rules
from ..results import Report, Request
from .deal import Deal
from .maxims import Maxim, maxim_for
from .scoring import Item, decliners_fine
from .solver import Cards, Solver
from .table import Hearing
from .tricks import HAND_SIZE, PACK, POINT, in_order


class Lead(NamedTuple):
    """Counts of the dealer's hands."""

    card: Card
    point: int  # against which the elder takes three tricks or more
    vole: int
    lost: Counter[int]  # against which he does not, by the number of trumps in them

    @property
    def regular(self) -> bool:
        return self.lost[0] + self.lost[1] == 0


class Advice(NamedTuple):
    turn_up: Card
    hand: Cards
    hands: Counter[int]  # the dealer's possible hands, by the number of trumps in them
    leads: Sequence[Lead]  # best first
    maxim: Maxim | None
    fine: Item | None  # for standing and then losing the point

    @property
    def regular(self) -> bool:
        return any(lead.regular for lead in self.leads)

    @property
    def maxim_lead(self) -> Lead | None:
        return next((x for x in self.leads if self.maxim and x.card == self.maxim.lead), None)

    def is_best(self, lead: Lead) -> bool:
        return (lead.point, lead.vole) == (self.leads[0].point, self.leads[0].vole)


@dataclass(slots=True)
class AdviceReport(Report):
    advice: Advice
    explain: bool


def judge_hand(hearing: Hearing, request: Request) -> AdviceReport:
    advice = advise(hearing.facts.deal, hearing.rules)
    deal, notes = hearing.facts.deal, list(hearing.origin.doubts)
    ignored = [step for _, step in deal.exchange if step.verb in ("accepts", "discards")]
    if (first := next(iter(ignored), deal.play)) and isinstance(hearing.score, Impossible):
        notes.append(note("doubt/ignored", place=hearing.origin.place(first.at)))
    return AdviceReport(hearing.origin, notes, True, advice, request.explain)


def advise(deal: Deal, rules: Rules) -> Advice:
    if deal.trump is None or deal.trump.turn_up is None:
        raise Impossible("turn-up-missing", deal.trump.at if deal.trump else None)
    if ELDER not in deal.hands:
        raise Impossible("elder-missing")
    turn_up, trump = deal.trump.turn_up, deal.trump.suit
    hand = tuple(in_order(deal.hands[ELDER].run.cards))

    solver = Solver(trump, rules)
    hands: Counter[int] = Counter()
    voles: Counter[Card] = Counter()
    lost: dict[Card, Counter[int]] = {card: Counter() for card in hand}
    for dealer, ways in _dealers_hands(_gaps(hand, turn_up), HAND_SIZE):
        trumps = sum(card.suit == trump for card in dealer)
        hands[trumps] += ways
        for card in hand:
            tricks = solver.after_lead(hand, dealer, card, floor=POINT - 1)
            if tricks < POINT:
                lost[card][trumps] += ways
            elif tricks == HAND_SIZE:
                voles[card] += ways

    leads = [
        Lead(card, hands.total() - lost[card].total(), voles[card], lost[card]) for card in hand
    ]
    leads.sort(key=lambda lead: (-lead.point, -lead.vole))
    fine = decliners_fine(ELDER, rules, marked_king=Card("K", trump) in hand, vole=False)
    return Advice(
        turn_up,
        hand,
        hands,
        leads,
        maxim_for(hand, trump),
        fine if isinstance(fine, Item) else None,
    )


def _gaps(hand: Cards, turn_up: Card) -> list[Cards]:
    """The unseen cards, grouped so that no card of the elder's lies between two of a group."""
    cards = (card for card in PACK if card != turn_up)
    runs = groupby(cards, key=lambda card: (card.suit, card in hand))
    return [tuple(run) for (_, held), run in runs if not held]


def _dealers_hands(gaps: Sequence[Cards], size: int) -> Iterator[tuple[Cards, int]]:
    """One hand of each kind, the top card of a gap standing for any, and how many are like it."""
    if size == 0:
        yield (), 1
    elif gaps:
        gap = gaps[0]
        for taken in range(min(size, len(gap)) + 1):
            for rest, ways in _dealers_hands(gaps[1:], size - taken):
                yield gap[:1] * taken + rest, ways * comb(len(gap), taken)
