"""The ruling on a deal that is still being played, and advice to the player who is to act."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ..entries.old import SEATS
from ..findings import Impossible, Note, note
from ..players import Player, Seat
from ..results import Report, Request
from .exchange import Stage
from .facts import Facts, establish
from .judge import claims_on
from .moment import Moment, moment_of
from .scoring import breaches
from .table import Hearing

if TYPE_CHECKING:
    from .adviser.counsel import Counsel


@dataclass(slots=True)
class Position(Report):
    facts: Facts
    seats: Mapping[Seat, Player]
    moment: Moment
    tricks: Mapping[Seat, int]  # so far
    points: Mapping[Seat, int] | None = None  # once the deal is over
    counsel: "Counsel | None" = None
    explain: bool = False


def judge_position(hearing: Hearing, request: Request) -> Position:
    facts, rules, origin, seats = hearing.facts, hearing.rules, hearing.origin, hearing.seats
    if not isinstance(hearing.score, Impossible):
        notes = [*hearing.notes, *hearing.score.notes]
        holds = all(claim.upheld for claim in claims_on(facts, hearing.score))
        tricks, points = facts.tricks or _so_far(facts), hearing.score.points
        over = Moment([], facts.play)
        return Position(
            origin, notes, holds, facts, seats, over, tricks, points, None, request.explain
        )

    deal, notes = facts.deal, list(hearing.notes)
    if facts.exchange.stage is Stage.ACCEPTED and not deal.play:  # nothing has been changed yet
        before = establish(replace(deal, exchange=deal.exchange[:-1]), rules)
        facts = replace(before, deal=deal, exchange=replace(before.exchange, stage=Stage.ACCEPTED))
    if facts.revokes and deal.play and facts.revokes[-1].trick.reply == deal.play.run.cards[-1]:
        last = facts.revokes[-1].note
        notes.append(Note("revoke/taken-back", last.facts))
        facts = replace(facts, play=facts.play[:-1], revokes=facts.revokes[:-1])

    moment = moment_of(facts, rules)
    is_early = facts.king.holder in moment.may_announce
    notes += breaches(facts)
    notes += [x for x in facts.king.notes if not (is_early and x.code == "king-unannounced")]
    position = Position(
        origin, notes, True, facts, seats, moment, _so_far(facts), explain=request.explain
    )
    if moment.turn and moment.hand and deal.trump and deal.trump.turn_up:
        from .adviser.counsel import Adviser  # which a ruling alone need not wait for

        position.counsel = Adviser(
            moment.turn, deal.trump.turn_up, facts, moment, hearing
        ).counsel()
        if moment.played and facts.exchange.suspects:
            notes.append(note("exchange-unknown/so-far"))
    return position


def _so_far(facts: Facts) -> dict[Seat, int]:
    winners = [trick.winner for trick in facts.play]
    return {seat: winners.count(seat) for seat in SEATS}
