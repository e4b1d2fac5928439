"""Grade each decision in a deal against the best one, given what its player knew then."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from ..model.cards import Card
from ..model.entries.common import WrittenCards
from ..model.entries.old import DEALER, ELDER, OTHER, SEATS, Act, DealtHand, Play, Swap, Verb
from ..model.findings import Impossible
from ..model.players import Seat
from ..old.deal import Deal
from ..old.exchange import Stage
from ..old.facts import DealFacts, establish
from ..old.judge import DealContext
from ..old.king import deadline, judge_king
from ..old.moment import Decision, Moment, before_discard, moment_of
from ..old.tricks import HAND_SIZE, Revoke, in_order, players_of
from .choices import Action, Choice, Move
from .counsel import Adviser, Counsel
from .reasons import Breach, Reason

Grade: TypeAlias = Literal["inaccuracy", "mistake", "blunder"]
GRADES: Mapping[Grade, float] = {"inaccuracy": 0.05, "mistake": 0.2, "blunder": 0.5}  # points

_CHOSEN_CARDS = 2 * (HAND_SIZE - 1)  # for the last trick leaves no choice
_ACTIONS: Mapping[str, Action] = {
    "stands": "stand",
    "proposes": "propose",
    "refuses": "refuse",
    "accepts": "accept",
    "discards": "discard",
}


class Judged(NamedTuple):
    """One decision of a player: what he chose, what was best, and the points that it cost."""

    seat: Seat
    decision: Decision | Literal["king"]
    trick: int | None
    chosen: Move
    best: Move
    cost: float  # in points
    hand: Sequence[Card] | None = None  # the player's at that turn, if the record shows it
    lead: Card | None = None  # which he had to answer
    reason: Reason | None = None  # only for a decision that has a grade

    @property
    def grade(self) -> Grade | None:
        """How bad the decision was, or None if it cost too little to count as an error."""
        reached = [grade for grade, least in GRADES.items() if self.cost >= least]
        return reached[-1] if reached else None


class Decisions(NamedTuple):
    """The judged decisions of one deal, and the number that could not be judged."""

    judged: Sequence[Judged] = ()
    skipped: int = 0  # of which the record does not show enough


def judge_decisions(context: DealContext) -> Decisions:
    """Compare every decision of a finished deal with the best that its player could find.

    Nothing is judged after a king has won the game. One that is turned up does so before the
    exchange, and one that is announced does so before the play.
    """
    assert not isinstance(context.score, Impossible)
    if context.score.king_ends_game:
        found = [] if context.facts.king.turned else [*_in_exchange(context)]
    else:
        found = [*_in_exchange(context), *_in_play(context), *_fined(context)]
    return Decisions([each for each in found if each], found.count(None))


def _in_exchange(context: DealContext) -> Iterator[Judged | None]:
    """Judge each decision in the exchange of cards, yielding None where too little is known."""
    deal = replace(context.facts.deal, play=None, kings={}, tallies={}, played_by={})
    hands = {seat: _dealt(seat, context.facts) for seat in SEATS}
    deal.hands = {seat: hand for seat, hand in hands.items() if hand}
    deal.acts = _peeks(deal)
    steps, rules = _spelt_out(deal.exchange), context.rules
    for index, (seat, step) in enumerate(steps):
        try:
            facts = establish(replace(deal, exchange=steps[:index]), rules)
            facts = before_discard(facts, rules)
        except Impossible:  # the record holds together only as a whole
            yield None
            continue
        if seat == ELDER and facts.exchange.stage is Stage.ELDER_DREW:
            yield None  # the dealer's discard, if he made one
            facts = replace(facts, exchange=replace(facts.exchange, stage=Stage.OPEN))
        if facts.exchange.left:
            later = (move for who, move in steps[index:] if who == seat and isinstance(move, Swap))
            yield _exchange_decision(seat, step, next(later, None), facts, context)
    if context.facts.exchange.stage is not Stage.CLOSED and context.facts.exchange.left:
        yield None  # somebody stood or refused


def _exchange_decision(
    seat: Seat, step: Act | Swap, swap: Swap | None, facts: DealFacts, context: DealContext
) -> Judged | None:
    """Judge one step of the exchange of cards, or return None if too little is known.

    Proposing or accepting is valued as if the best discard followed. The actual discard is judged
    separately.
    """
    moment, trump = moment_of(facts, context.rules), facts.deal.trump
    if not (trump and trump.turn_up and moment.hand and moment.decision) or moment.turn != seat:
        return None
    chosen = Move(_ACTIONS[step.verb])
    if swap and chosen.action not in ("stand", "refuse"):
        cards = moment.hand if swap.size == HAND_SIZE else swap.discards.cards
        chosen = chosen._replace(cards=cards)
    is_discard = isinstance(step, Swap)
    if isinstance(step, Swap) and len(chosen.cards) != step.size:
        return None
    adviser = Adviser(seat, trump.turn_up, facts, moment, context)
    counsel = adviser.counsel(favoured=chosen.cards if is_discard else None)
    alike = (choice for choice in counsel.choices if choice.action == chosen.action)
    if is_discard:
        alike = (choice for choice in alike if set(choice.cards) == set(chosen.cards))
    choice = next(alike, None)
    if choice is None:
        return None
    return _judged(moment, chosen, choice, counsel, adviser)


def _spelt_out(steps: Sequence[tuple[Seat, Act | Swap]]) -> list[tuple[Seat, Act | Swap]]:
    """Return the steps of an exchange with its implied proposals and acceptances filled in."""
    full: list[tuple[Seat, Act | Swap]] = []
    for seat, step in steps:
        last = full[-1][1].verb if full else None
        is_elders_swap = seat == ELDER and step.verb == "discards"
        is_answer = is_elders_swap or step.verb in ("accepts", "refuses")
        if is_answer and last not in ("proposes", "accepts"):
            full.append((ELDER, Act(step.at, ELDER, "proposes", step.at)))
        if is_elders_swap and last != "accepts":
            full.append((DEALER, Act(step.at, DEALER, "accepts", step.at)))
        full.append((seat, step))
    return full


def _dealt(seat: Seat, facts: DealFacts) -> DealtHand | None:
    """Return the hand that a seat was dealt, or None if it cannot be known.

    If the record does not give it, it is worked back from the cards that were played.
    """
    if seat in facts.deal.hands:
        return facts.deal.hands[seat]
    cards = set(facts.holdings.held[seat])
    for who, swap in reversed(facts.exchange.swaps):
        if who == seat:
            if not (swap.draws.cards and swap.discards.cards):
                return None
            cards = cards.difference(swap.draws.cards).union(swap.discards.cards)
    written = WrittenCards(in_order(cards), [0] * len(cards))
    return DealtHand(0, seat, written) if len(cards) == HAND_SIZE else None


def _in_play(context: DealContext) -> Iterator[Judged | None]:
    """Judge each decision in the play of the cards, yielding None where too little is known."""
    facts, deal = context.facts, context.facts.deal
    played = deal.play.written.cards if deal.play else []
    king = Card("K", deal.trump.suit) if deal.trump else None
    for index, seat in enumerate(players_of(facts.play)[: len(played) or 1]):
        card = played[index] if played else None
        found = list(_card_decisions(seat, index, card, context, is_told=True))
        # The record need not say just when the opponent announced the king.
        may_be_later = index < deadline(OTHER[seat], played, king, context.rules)
        has_cost = any(judged and judged.cost for judged in found)
        if OTHER[seat] in deal.kings and may_be_later and has_cost:
            unaware = list(_card_decisions(seat, index, card, context, is_told=False))
            found = min(found, unaware, key=_total_cost)
        yield from found
    if facts.king.holder == DEALER and not played:  # he announces it once he has seen the lead
        yield None
    if facts.tricks and "concedes" not in deal.acts:
        for _unrecorded in range(len(played), _CHOSEN_CARDS):
            yield None


def _total_cost(decisions: Sequence[Judged | None]) -> float:
    return sum(judged.cost for judged in decisions if judged)


def _card_decisions(
    seat: Seat, index: int, card: Card | None, context: DealContext, *, is_told: bool
) -> Iterator[Judged | None]:
    """Judge one card played and, at a player's first card, whether he announced the king.

    A card that was forced or illegal is not judged. `is_told` says whether the player is taken to
    have heard the opponent announce the king.
    """
    call, facts = context.facts.king, _before_card(seat, index, context, is_told=is_told)
    exchanged = replace(facts, exchange=replace(facts.exchange, left=0))
    moment, trump = moment_of(exchanged, context.rules), facts.deal.trump
    if not (trump and trump.turn_up and moment.legal and moment.decision):
        if card and index < _CHOSEN_CARDS:
            yield None
        return
    has_king = index < len(SEATS) and seat in moment.may_announce and call.holder == seat
    is_choice = card in moment.legal and len(moment.legal) > 1
    if not (has_king or is_choice):
        return
    adviser = Adviser(seat, trump.turn_up, facts, moment, context)
    counsel = adviser.counsel()
    if has_king and counsel.king:
        king = counsel.king
        cost = 0 if call.timely or king.free else adviser.cost(king.announce, king.hide)
        chosen = Move("announce" if call.timely else "hide")
        best = Move("announce") if cost else chosen
        judged = Judged(seat, "king", index // 2 + 1, chosen, best, cost, moment.hand)
        yield judged._replace(reason=adviser.reason_to_announce(king)) if judged.grade else judged
    if is_choice:
        choice = next(option for option in counsel.choices if card in option.cards)
        yield _judged(moment, choice.move, choice, counsel, adviser)


def _fined(context: DealContext) -> Iterator[Judged]:
    """Yield each penalised revoke or false king as a decision whose cost is its penalty.

    These are judged apart, since the adviser compares only legal moves.
    """
    assert not isinstance(context.score, Impossible)
    facts = context.facts
    for seat, rule, points in context.score.items:
        if rule == "false-king":
            judged = Judged(seat, "king", None, Move("announce"), Move("pass"), -points)
            yield judged._replace(hand=_hand_at(seat, 1, facts), reason=Breach("false-king"))
        elif rule == "revoke":
            judged = Judged(seat, "reply", None, Move("revoke"), Move("play"), -points)
            revoke = next((each for each in facts.revokes if each.seat == seat), None)
            if revoke is None:  # the record only says that there was one
                yield judged._replace(hand=_hand_at(seat, 1, facts), reason=Breach("revoke"))
            else:
                number, lead = revoke.trick.number, revoke.trick.lead
                hand = _hand_at(seat, number, facts)
                reason = _breach(revoke) if hand else Breach("revoke")
                yield judged._replace(trick=number, hand=hand, lead=lead, reason=reason)


def _breach(revoke: Revoke) -> Breach:
    """Return which rule an illegal reply broke: to follow suit, to beat the lead, or to trump."""
    suit, legal = revoke.trick.lead.suit, in_order(revoke.legal)
    if revoke.trick.reply.suit == suit:
        return Breach("beat", legal)
    return Breach("follow" if legal[0].suit == suit else "trump", legal)


def _hand_at(seat: Seat, trick: int, facts: DealFacts) -> Sequence[Card] | None:
    """Return a player's hand before this trick, or None if the record does not show it all."""
    held = facts.holdings.held[seat]
    gone = {card for each in facts.play[: trick - 1] for card in (each.lead, each.reply)}
    return in_order(set(held) - gone) if len(held) == HAND_SIZE else None


def _before_card(seat: Seat, index: int, context: DealContext, *, is_told: bool) -> DealFacts:
    """Return the facts of the deal as they stood just before the card at `index` was played.

    The hands stay as the whole record shows them, for a viewpoint sees only its own.
    """
    facts, deal = context.facts, context.facts.deal
    play = None
    if deal.play and index:
        cards, places = deal.play.written.cards, deal.play.written.places
        # An announcement just before this card has been heard only if it was the opponent's.
        heard_before = index if facts.king.holder == seat else index + 1
        calls = [call for call in deal.play.calls if call < heard_before]
        play = Play(deal.play.at, WrittenCards(cards[:index], places[:index]), calls)
    is_called_later = deal.play and deal.play.calls and not (play and play.calls)
    kings = {}
    if not is_called_later:
        for who, call in deal.kings.items():
            is_own_and_made = who == seat and index >= len(SEATS)  # he is past his first card
            is_heard = who != seat and is_told and call.how != "late"
            if is_own_and_made or is_heard:
                kings[who] = call
    before = replace(deal, play=play, kings=kings, acts=_peeks(deal), tallies={})
    tricks = facts.play[: index // 2]
    revokes = [revoke for revoke in facts.revokes if revoke.trick in tricks]
    king = judge_king(before, facts.holdings, context.rules)
    return replace(facts, deal=before, king=king, play=tricks, revokes=revokes, tricks=None)


def _peeks(deal: Deal) -> dict[Verb, dict[Seat, Act]]:
    """Return only the acts in which a player looked at his opponent's discards.

    Of the acts outside the exchange, only these bear on what a player knew.
    """
    return {verb: acts for verb, acts in deal.acts.items() if verb == "peeks"}


def _judged(
    moment: Moment, chosen: Move, choice: Choice, counsel: Counsel, adviser: Adviser
) -> Judged:
    """Build the verdict on one move: its cost against the best move and, for an error, why.

    `choice` is the adviser's valuation of the `chosen` move.
    """
    assert moment.turn
    assert moment.decision
    best = counsel.choices[0]
    cost = 0 if choice is best or choice.close else adviser.cost(best.worth, choice.worth)
    trick = len(moment.tricks) + 1 if choice.action == "play" else None
    judged = Judged(
        moment.turn, moment.decision, trick, chosen, best.move, cost, moment.hand, moment.lead
    )
    return judged._replace(reason=adviser.reason(counsel, choice)) if judged.grade else judged
