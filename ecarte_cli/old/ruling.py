"""The ruling on a finished deal: its score, and whether its claims hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from ..basis import Citation, cite
from ..entries.old import OTHER
from ..findings import Impossible
from ..players import Player, Seat
from ..results import Report, Request
from .adviser.hindsight import Review, review
from .basis import deal_rules
from .facts import DealFacts
from .game import Scoreline
from .judge import DealContext, GameOpened, GameReport
from .scoring import Alternative, Score, depends_on, score


class Claim(NamedTuple):
    seat: Seat
    claimed: int
    upheld: bool


class HiddenKing(NamedTuple):
    """What it cost not to announce the king."""

    seat: Seat
    points: int  # own, less the opponent's
    game: bool  # which it would have won in this deal


@dataclass(slots=True)
class DealReport(Report):
    facts: DealFacts
    score: Score
    claims: Sequence[Claim]
    game: Scoreline | None
    seats: Mapping[Seat, Player]  # empty where no game names the players
    inferred: Seat | None  # whose player has it only because the other seat was given
    running: Mapping[Player, int] | None  # the game's score after this deal, if the deal counts
    depends_on: Sequence[Alternative] | None  # None unless asked for
    basis: Sequence[Citation]  # likewise empty
    review_asked: bool
    review: Review | None  # None too where the cards are not all known
    hidden_king: HiddenKing | None


OldResult: TypeAlias = DealReport | GameOpened | GameReport


def judge_deal(context: DealContext, request: Request) -> DealReport:
    facts, rules, scored, game = context.facts, context.rules, context.score, context.game
    if isinstance(scored, Impossible):
        raise scored
    claims = claims_on(facts, scored) if facts.deal.tallies else ()
    return DealReport(
        context.origin,
        [*context.notes, *scored.notes],
        not claims or all(claim.upheld for claim in claims),
        facts,
        scored,
        claims,
        game,
        context.seats,
        context.inferred,
        game.score if game and context.counts else None,
        depends_on(facts.deal, scored.points, rules, context.one_short)
        if request.explain
        else None,
        basis_of(context, scored) if request.explain else (),
        request.review,
        review(facts, rules) if request.review else None,
        _hidden_king(context, scored) if request.review else None,
    )


def basis_of(context: DealContext, scored: Score) -> list[Citation]:
    codes = deal_rules(context.facts, scored, [*context.notes, *scored.notes])
    if context.counts and context.game and context.game.winner:
        return cite([*codes, "target"], replace(context.rules, target=context.game.target))
    return cite(codes, context.rules)


def claims_on(facts: DealFacts, scored: Score) -> list[Claim]:
    claims = facts.deal.tallies.get("claims", {}).items()
    return [Claim(seat, x.number, x.number == scored.points[seat]) for seat, x in claims]


def _hidden_king(context: DealContext, scored: Score) -> HiddenKing | None:
    facts, seat = context.facts, context.facts.king.holder
    if seat is None or facts.king.announced or facts.king.turned:
        return None
    announced = replace(facts, king=replace(facts.king, timely=True))
    points = score(announced, context.rules, context.one_short).points
    own, other = (points[each] - scored.points[each] for each in (seat, OTHER[seat]))
    needs = context.needs[seat] - scored.points[seat] if context.counts else 0
    won_anyway = context.counts and needs <= 0
    return None if won_anyway else HiddenKing(seat, own - other, 0 < needs <= own)
