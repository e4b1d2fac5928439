"""A review separates skill from luck, in each deal and for each player over all the deals."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..model.entries.old import OTHER
from ..model.findings import Impossible
from ..model.players import Player, Seat
from ..model.results import Report, Request
from ..old.judge import DealContext
from ..old.ruling import CheckedClaim, claims_on
from .decisions import Decisions, Grade

ENOUGH_DEALS = 30  # for a player's mean cost to be more than chance


@dataclass(slots=True)
class DealReview(Report):
    """The review of one finished deal: its score, and what each player's errors cost.

    Its `decisions` are judged later, perhaps by another process.
    """

    context: DealContext
    points: Mapping[Seat, int]
    claims: Sequence[CheckedClaim]
    explain: bool
    decisions: Decisions = field(default_factory=Decisions)

    def cost(self, seat: Seat) -> float:
        """Return the points that one seat lost by its decisions in this deal."""
        return sum(each.cost for each in self.decisions.judged if each.seat == seat)

    def luck(self, seat: Seat) -> float:
        """Return the part of a seat's margin in points that neither player's errors explain."""
        other = OTHER[seat]
        return self.points[seat] - self.points[other] + self.cost(seat) - self.cost(other)


@dataclass(slots=True)
class PlayerReview:
    """One player's totals of errors and luck over all the deals reviewed."""

    player: Player
    deals: int = 0
    decisions: int = 0
    luck: float = 0
    errors: Counter[Grade] = field(default_factory=Counter)
    costs: dict[str, float] = field(default_factory=dict)  # by the kind of decision

    @property
    def cost_per_deal(self) -> float | None:
        """The mean points lost to errors in a deal, or None if no deal was reviewed."""
        return sum(self.costs.values()) / self.deals if self.deals else None

    @property
    def costliest(self) -> str | None:
        """The kind of decision on which the player lost most points, if he lost any."""
        return max(self.costs, key=self.costs.__getitem__, default=None)

    def add(self, review: DealReview, seat: Seat) -> None:
        """Add one deal to the player's totals.

        A deal that shows nothing of how he did is left out, lest it count as one without errors.
        """
        judged = review.decisions.judged
        own = [each for each in judged if each.seat == seat]
        if not own and not (judged and review.context.facts.deal.play):
            return
        self.deals += 1
        self.decisions += len(own)
        self.luck += review.luck(seat)
        self.errors.update(each.grade for each in own if each.grade)
        for each in own:
            if each.cost:
                self.costs[each.decision] = self.costs.get(each.decision, 0) + each.cost


def set_for_review(context: DealContext, request: Request) -> DealReview:
    """Start the review of a finished deal with its score, leaving its decisions for later."""
    scored = context.score
    if isinstance(scored, Impossible):
        raise scored
    notes = [*context.notes, *scored.notes]
    claims = claims_on(context.facts, scored)
    upheld = all(claim.upheld for claim in claims)
    return DealReview(
        context.origin, notes, upheld, context, scored.points, claims, request.explain
    )
