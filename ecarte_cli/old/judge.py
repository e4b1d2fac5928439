"""The ruling on a finished deal: its score, and whether its claims hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..findings import Impossible
from ..players import Player, Seat
from ..results import Report, Request
from .facts import Facts
from .game import Scoreline
from .review import Review, review
from .scoring import Reading, Score, depends_on
from .table import GameOpened, GameReport, Hearing


class Claim(NamedTuple):
    seat: Seat
    claimed: int
    upheld: bool


@dataclass(slots=True)
class DealReport(Report):
    facts: Facts
    score: Score
    claims: Sequence[Claim]
    game: Scoreline | None
    seats: Mapping[Seat, Player]  # empty where no game names the players
    running: Mapping[Player, int] | None  # the game's score after this deal, if the deal counts
    depends_on: Sequence[Reading] | None  # None unless asked for
    review_asked: bool
    review: Review | None  # None too where the cards are not all known


OldResult: TypeAlias = DealReport | GameOpened | GameReport


def judge_deal(hearing: Hearing, request: Request) -> DealReport:
    facts, rules, scored, game = hearing.facts, hearing.rules, hearing.score, hearing.game
    if isinstance(scored, Impossible):
        raise scored
    claims = [
        Claim(seat, claim.number, claim.number == scored.points[seat])
        for seat, claim in facts.deal.tallies.get("claims", {}).items()
    ]
    return DealReport(
        hearing.origin,
        [*hearing.notes, *scored.notes],
        all(claim.upheld for claim in claims),
        facts,
        scored,
        claims,
        game,
        hearing.seats,
        game.score if game and hearing.counts else None,
        depends_on(facts.deal, scored.points, rules, hearing.one_short)
        if request.explain
        else None,
        request.review,
        review(facts, rules) if request.review else None,
    )
