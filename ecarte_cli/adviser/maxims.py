"""This module finds the maxim, or tip from the game's Russian rules, that fits a hand.

A "small" card is a ten or lower, and a "plain" suit is any but trumps. A high card is "guarded" by
a lower one of its suit, and is "ruffed" when it is trumped.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..model.cards import SUITS, Card
from ..model.entries.old import ELDER
from ..model.players import Seat
from ..old.moment import Moment
from ..old.tricks import POWER, beats, in_order
from .choices import Move
from .viewpoint import Viewpoint

# fmt: off
MaximCode: TypeAlias = Literal[
    "regular", "two-cards",
    "three-trumps", "king-queen-suit", "long-king", "king-and-two", "king-and-small", "two-jacks",
    "guarded-queen", "three-of-a-suit", "two-kings", "all-small",
    "queen-ruffed", "king-beaten", "void-shown", "small-trump", "cannot-follow", "hide-king",
]
# fmt: on


class Plan(NamedTuple):
    """The cards that a rule-book tip says to play after its opening lead, in order."""

    code: MaximCode
    cards: Sequence[Card]
    regains: bool = False  # the lead loses, and the first of `cards` wins the next trick


class Maxim(NamedTuple):
    """A traditional tip as it applies to one hand: what to do, and with which card."""

    code: MaximCode
    action: Literal["stand", "play", "hide"]
    card: Card | None = None
    plans: Sequence[Plan] = ()

    @property
    def move(self) -> Move:
        """The move that the tip advises."""
        return Move(self.action, (self.card,) if self.card else ())


def maxim_for(hand: Iterable[Card], trump: str) -> Maxim | None:
    """Return the traditional tip on the opening lead for this hand, if one fits.

    Of several, the first in the order of the manual applies.
    """
    cards = in_order(hand)
    trumps = [card for card in cards if card.suit == trump]
    suits = [[card for card in cards if card.suit == suit] for suit in SUITS if suit != trump]
    suits = sorted(filter(None, suits), key=_length_and_strength, reverse=True)
    return next(_first_leads(trumps, suits), None)


def maxim_in_play(seat: Seat, view: Viewpoint, moment: Moment) -> Maxim | None:
    """Return the traditional tip, if any, on which card to play at this turn."""
    played = moment.cards_of(seat)
    first = maxim_for([*played, *view.hand], view.trump) if seat == ELDER else None
    if not moment.played:
        return first
    found = [*_follow_ups(first, view, moment), *_later(seat, view, moment)]
    return next((maxim for maxim in found if maxim.card in (moment.legal or ())), None)


def _lead(code: MaximCode, card: Card, *plans: Plan) -> Maxim:
    """Build a tip that says to play this card."""
    return Maxim(code, "play", card, plans)


def _first_leads(trumps: Sequence[Card], suits: Sequence[Sequence[Card]]) -> Iterator[Maxim]:
    """Yield each tip on the opening lead that fits the hand, in order of precedence.

    `suits` are the plain suits held, longest first, each with its highest card first.
    """
    if len(trumps) >= 3:
        yield _lead("three-trumps", trumps[0])
    # Shortest suit first, so that of two equal small cards the one that guards nothing is led.
    plain = [card for suit in reversed(suits) for card in suit]
    small = _small(plain)
    kings = [card for card in plain if card.rank == "K"]
    if len(trumps) == 1:
        yield from _one_trump(trumps[0], suits, small)
    if len(trumps) == 2:
        yield from _two_trumps(trumps, suits, small, kings)
    guarded = [suit for suit in suits if len(suit) > 1 and suit[0] in kings]
    if guarded and len(kings) > 1:
        king, *guards = guarded[0]
        regains = (Plan("king-beaten", [other], regains=True) for other in kings if other != king)
        yield _lead("two-kings", king, Plan("two-kings", guards), *regains)
    if len(trumps) == 1 and len(small) == 4:
        yield _lead("all-small", small[0])


def _one_trump(
    trump: Card, suits: Sequence[Sequence[Card]], small: Sequence[Card]
) -> Iterator[Maxim]:
    """Yield the tips on the opening lead for a hand with one trump and a long suit."""
    match suits:
        case [[Card("K"), Card("Q") as queen, _, _]] if len(small) == 2:
            yield _lead("king-queen-suit", queen, Plan("king-queen-suit", small))
        case [[Card("K"), _, _, _]]:
            yield _lead("long-king", trump)
        case [[Card("K") as king, second, third], [lone]] if len(_small([trump, lone])) == 2:
            plan = Plan("king-and-two", [trump, second, third], regains=True)
            yield _lead("king-and-two", king, plan)


def _two_trumps(
    trumps: Sequence[Card],
    suits: Sequence[Sequence[Card]],
    small: Sequence[Card],
    kings: Sequence[Card],
) -> Iterator[Maxim]:
    """Yield the tips on the opening lead that fit a hand with exactly two trumps."""
    high, low = trumps
    if kings and len(small) == 2:
        plan = Plan("king-and-small", [low, high, kings[0]], regains=True)
        yield _lead("king-and-small", small[0], plan)
    match suits:
        case [[Card("J") as jack, Card("A") as ace], [Card("J")]]:
            yield _lead("two-jacks", jack, Plan("two-jacks", [ace]))
        case [[Card("Q"), _], [lone]] if len(small) == 2 and low.rank in ("7", "8"):
            yield _lead("guarded-queen", lone)
        case [[Card("Q") as queen, guard], [_]] if len(small) == 2:
            plan = Plan("queen-ruffed", [low, high, guard], regains=True)
            yield _lead("guarded-queen", queen, plan)
        case [[highest, _, _]]:
            yield _lead("three-of-a-suit", highest)


def _follow_ups(first: Maxim | None, view: Viewpoint, moment: Moment) -> Iterator[Maxim]:
    """Yield the next card that the opening-lead tip advises, if play has followed its plan."""
    lead, *since = moment.cards_of(ELDER)
    if not first or first.card != lead:
        return
    won = [trick.winner == ELDER for trick in moment.tricks]
    for code, cards, regains in first.plans:
        foreseen_wins = [not regains, *(True for _ in since)]
        if won != foreseen_wins or since != cards[: len(since)] or len(since) == len(cards):
            continue
        if code == "queen-ruffed" and moment.tricks[0].reply.suit != view.trump:
            continue
        card = cards[len(since)]
        if not view.lead or beats(card, view.lead, view.trump):
            yield _lead(code, card)


def _later(seat: Seat, view: Viewpoint, moment: Moment) -> Iterator[Maxim]:
    """Yield the tips for later in the play that do not depend on the opening lead."""
    trumps = in_order(card for card in view.hand if card.suit == view.trump)
    plain = [card for card in view.hand if card.suit != view.trump]
    if view.lead:
        if all(card.suit != view.lead.suit for card in view.hand):
            suits = [card.suit for card in plain]
            by_use = sorted(plain, key=lambda card: (POWER[card.rank], suits.count(card.suit)))
            yield _lead("cannot-follow", trumps[-1] if trumps else by_use[0])
        return
    led = [trick for trick in moment.tricks if trick.leader == seat]
    void_shown = any(view.trump != trick.lead.suit != trick.reply.suit for trick in led)
    if void_shown and trumps and any(trick.lead.suit == view.trump for trick in led):
        yield from (_lead("void-shown", card) for card in _small(plain)[:1])
    if len(view.hand) == 3 and len(_small(trumps)) == 2 and trumps[0].rank == "Q":
        yield _lead("small-trump", trumps[-1])


def _small(cards: Iterable[Card]) -> list[Card]:
    """Return the cards that are a ten or lower, lowest first."""
    small = (card for card in cards if POWER[card.rank] <= POWER["10"])
    return sorted(small, key=lambda card: POWER[card.rank])


def _length_and_strength(suit: Sequence[Card]) -> tuple[int, list[int]]:
    return len(suit), [POWER[card.rank] for card in suit]
