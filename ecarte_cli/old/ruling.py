"""This module rules on a finished deal: it gives the score, and checks any claimed points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from ..model.citations import Citation, behind, cite
from ..model.findings import Impossible
from ..model.players import Player, Seat
from ..model.results import Report, Request
from .facts import DealFacts
from .game import Scoreline
from .judge import DealContext, GameEvent
from .scoring import OtherScore, Score, depends_on


class CheckedClaim(NamedTuple):
    """The points that a player claimed for a deal, and whether he was right."""

    seat: Seat
    claimed: int
    upheld: bool


@dataclass(slots=True)
class DealReport(Report):
    """The ruling on one finished deal: its facts, its score, and the game after it."""

    facts: DealFacts
    score: Score
    claims: Sequence[CheckedClaim]
    game: Scoreline | None
    seats: Mapping[Seat, Player]  # empty where no game names the players
    inferred: Seat | None  # whose player has it only because the other seat was given
    running: Mapping[Player, int] | None  # the game's score after this deal, if the deal counts
    depends_on: Sequence[OtherScore] | None  # None unless asked for
    basis: Sequence[Citation]  # the rules behind the score; empty unless asked for


OldResult: TypeAlias = DealReport | GameEvent


def judge_deal(context: DealContext, request: Request) -> DealReport:
    """Report a finished deal's score and claims, or raise `Impossible` if it stops short."""
    facts, rules, scored, game = context.facts, context.rules, context.score, context.game
    if isinstance(scored, Impossible):
        raise scored
    claims = claims_on(facts, scored) if facts.deal.tallies else ()
    other_scores = None
    basis: Sequence[Citation] = ()
    if request.explain:
        other_scores = depends_on(facts.deal, scored.points, rules, context.one_short)
        basis = basis_of(context, scored)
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
        other_scores,
        basis,
    )


def basis_of(context: DealContext, scored: Score) -> list[Citation]:
    """Cite the rules behind a deal's score, and the target score if the deal won the game."""
    codes = [*scored.cited, *behind([*context.notes, *scored.notes])]
    if context.counts and context.game and context.game.winner:
        return cite([*codes, "target"], replace(context.rules, target=context.game.target))
    return cite(codes, context.rules)


def claims_on(facts: DealFacts, scored: Score) -> list[CheckedClaim]:
    """Check each player's claimed points against what he really scored."""
    claims = facts.deal.tallies.get("claims", {}).items()
    return [
        CheckedClaim(seat, claim.number, claim.number == scored.points[seat])
        for seat, claim in claims
    ]
