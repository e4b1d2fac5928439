"""Hindsight compares the cards that were played with the best play, seeing both hands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..model.cards import Card
from ..model.entries.old import DEALER, ELDER, OTHER, SEATS
from ..model.house_rules import Rules
from ..model.players import Seat
from ..model.results import Request
from ..old.facts import DealFacts
from ..old.judge import DealContext
from ..old.ruling import DealReport, judge_deal
from ..old.scoring import Score, score
from ..old.tricks import HAND_SIZE, in_order, legal_replies
from .solver import bits, mask, solver_for


class Turn(NamedTuple):
    """One card played, with the tricks that it allowed and those that the best cards allowed."""

    trick: int
    seat: Seat
    card: Card
    tricks: int
    best_cards: Sequence[Card]
    best_tricks: int  # after any of `best_cards`


class Hindsight(NamedTuple):
    """A deal seen with both hands open: the tricks with best play, and the cards misplayed."""

    best_tricks: Mapping[Seat, int]
    mistakes: Sequence[Turn]
    revokes: Sequence[Turn]


class HiddenKing(NamedTuple):
    """What a player lost by not announcing that he held the king of trumps."""

    seat: Seat
    points: int  # own, less the opponent's
    game: bool  # which it would have won in this deal


@dataclass(slots=True)
class DealInHindsight(DealReport):
    """The ruling on a finished deal, with what better play would have made of it."""

    hindsight: Hindsight | None  # None where the cards are not all known, or a king won the game
    hidden_king: HiddenKing | None


def judge_in_hindsight(context: DealContext, request: Request) -> DealInHindsight:
    """Score a finished deal, and add its misplayed cards and the cost of an unannounced king."""
    report = judge_deal(context, request)
    return DealInHindsight(
        **report.fields(),
        hindsight=None if report.score.king_ends_game else look_back(context.facts, context.rules),
        hidden_king=_hidden_king(context, report.score),
    )


def _hidden_king(context: DealContext, scored: Score) -> HiddenKing | None:
    """Return what a player lost by not announcing the king of trumps.

    Return None if nobody is known to have hidden it, or if he won the game in this deal anyway.
    """
    facts, seat = context.facts, context.facts.king.holder
    if seat is None or facts.king.announced or facts.king.turned:
        return None
    announced = replace(facts, king=replace(facts.king, timely=True))
    points = score(announced, context.rules, context.one_short).points
    own, other = (points[each] - scored.points[each] for each in (seat, OTHER[seat]))
    needs = context.needs[seat] - scored.points[seat] if context.counts else 0
    won_anyway = context.counts and needs <= 0
    return None if won_anyway else HiddenKing(seat, own - other, 0 < needs <= own)


def look_back(facts: DealFacts, rules: Rules) -> Hindsight | None:
    """Replay a deal with both hands open, and find each card that lost a trick or was illegal.

    Return None unless trumps and both hands, as they were when play began, are known.
    """
    deal = facts.deal
    if deal.trump is None or any(len(facts.holdings.held[seat]) < HAND_SIZE for seat in SEATS):
        return None
    trump = deal.trump.suit
    solver, bit = solver_for(rules), bits(trump)
    hands = {seat: set(facts.holdings.held[seat]) for seat in SEATS}
    best = solver.before_lead(mask(hands[ELDER], trump), mask(hands[DEALER], trump))

    mistakes, revokes = [], []
    won = dict.fromkeys(SEATS, 0)
    cards = deal.play.written.cards if deal.play else ()
    leader: Seat = ELDER
    for number, lead in enumerate(cards[::2], 1):
        second = OTHER[leader]
        own, other = mask(hands[leader], trump), mask(hands[second], trump)
        expected = solver.after_lead(own, other, bit[lead])
        if expected < solver.before_lead(own, other):
            makes = {
                card: won[leader] + solver.after_lead(own, other, bit[card])
                for card in hands[leader]
            }
            mistakes.append(_turn(number, leader, lead, won[leader] + expected, makes))
        if number > len(facts.play):
            break  # the record stops at a lead

        trick = facts.play[number - 1]
        legal = legal_replies(hands[second], lead, trump, rules)
        conceded = solver.after_reply(own, other, bit[lead], bit[trick.reply])
        if conceded > expected or trick.reply not in legal:
            most = won[second] + len(hands[second])
            makes = {
                card: most - solver.after_reply(own, other, bit[lead], bit[card]) for card in legal
            }
            turn = _turn(number, second, trick.reply, most - conceded, makes)
            if conceded > expected:
                mistakes.append(turn)
            if trick.reply not in legal:
                revokes.append(turn)
        hands = {leader: hands[leader] - {lead}, second: hands[second] - {trick.reply}}
        leader = trick.winner
        won[leader] += 1
    return Hindsight({ELDER: best, DEALER: HAND_SIZE - best}, mistakes, revokes)


def _turn(trick: int, seat: Seat, card: Card, tricks: int, makes: Mapping[Card, int]) -> Turn:
    """Describe one card played, given in `makes` the tricks that each legal card would make."""
    most = max(makes.values())
    best = in_order(other for other, made in makes.items() if made == most)
    return Turn(trick, seat, card, tricks, best, most)
