"""Add advice for the player to act to the ruling on a deal that is still being played."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..model.findings import note
from ..model.results import Request
from ..old.judge import DealContext
from ..old.position import Position, judge_position

if TYPE_CHECKING:
    from .counsel import Counsel


@dataclass(slots=True)
class AdvisedPosition(Position):
    """The ruling on a deal in play, with advice if the record shows enough for it."""

    counsel: "Counsel | None" = None


def advise_position(context: DealContext, request: Request) -> AdvisedPosition:
    """Rule on a deal in play, and advise the player to act if enough cards are known.

    The advice needs his hand, and the card that was turned up for trumps.
    """
    position = AdvisedPosition(**judge_position(context, request).fields())
    facts, moment = position.facts, position.moment
    trump = facts.deal.trump
    if moment.turn and moment.hand and trump and trump.turn_up:
        from .counsel import Adviser  # slow to import, and a ruling alone does not need it

        adviser = Adviser(moment.turn, trump.turn_up, facts, moment, context)
        position.counsel = counsel = adviser.counsel()
        if request.explain and counsel.runner_up:
            counsel.reason = adviser.reason(counsel, counsel.runner_up)
        if moment.played and facts.exchange.suspects:
            position.found = [*position.found, note("exchange-unknown/so-far")]
    return position
