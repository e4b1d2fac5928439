"""Estimate the value of each way to exchange cards, on seeded samples that all options share.

A sample has one exchange, against the model player in `opponent`, and then best play with both
hands visible. An option that falls clearly behind gets no more samples.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice
from math import dist, sqrt
from statistics import fmean
from typing import NamedTuple

from ..model.cards import Card
from ..model.entries.old import DEALER, ELDER, OTHER
from ..model.house_rules import Rules
from ..model.players import Seat
from ..old.exchange import Exchange
from ..old.moment import Decision
from ..old.tricks import HAND_SIZE
from .choices import Action, Choice, best_first, chances_of
from .samples import Sample, samples
from .solver import KING_OF_TRUMPS, mask, solver_for
from .viewpoint import Viewpoint
from .worth import Ending, Scorer, Worth

ERROR = 0.04  # of a point: the standard error at which a choice still in the race has had enough
# The samples let the elder see both hands before his first lead, which standing does not. So a
# proposal is marked down by what that is worth on average; tests/fit_opponent.py measures it.
SIGHT = 0.04
_STAGES = (100, 200, 400, 800, 1400, 2000, 3000, 4000)  # samples in all
_FEWEST = 2000
_MARGIN = 1e-4  # by which one that dropped out stays behind
_CLOSE, _HOPELESS = 2, 3  # standard errors of the difference from the best


class Estimate(NamedTuple):
    """The ways to exchange cards, ranked by sampling, and the number of samples used."""

    choices: Sequence[Choice]
    samples: int  # of those that stayed in the race


@dataclass(slots=True)
class _Candidate:
    """One way to exchange cards, or to refuse, with its results on the samples so far."""

    action: Action
    cards: Sequence[Card]
    endings: Counter[Ending] = field(default_factory=Counter)
    ranks: list[float] = field(default_factory=list)  # one for each sample

    def lag(self, leader: "_Candidate", errors: int) -> float:
        """Return this option's mean shortfall from `leader`, minus `errors` standard errors."""
        number = len(self.ranks)
        gap = (sum(leader.ranks) - sum(self.ranks)) / number
        variance = max(dist(leader.ranks, self.ranks) ** 2 / number - gap**2, 0)
        return gap - errors * sqrt(variance / (number - 1))


class Estimator:
    """A sampler that estimates the value of each way for one player to exchange cards."""

    def __init__(
        self, view: Viewpoint, decision: Decision, exchange: Exchange, scorer: Scorer, rules: Rules
    ) -> None:
        self._view, self._decision, self._exchange = view, decision, exchange
        self._scorer, self._solver, self._seat = scorer, solver_for(rules), scorer.seat
        self._own = mask(view.hand, view.trump)
        self._samples = samples(view, self._seat, decision, exchange)
        refuser: Seat | None = None if exchange.swaps else DEALER  # who could be fined
        kings = (None, self._seat, OTHER[self._seat])
        # Made once, for speed: by who has the king of trumps, and then by the player's tricks.
        self._endings = [
            [Ending(tricks, king, None) for tricks in range(HAND_SIZE + 1)] for king in kings
        ]
        # Each of those as it would be if the dealer had refused to exchange.
        self._if_refused = {
            ending: ending._replace(decliner=refuser) for row in self._endings for ending in row
        }

    def weigh(self, standing: Choice | None, favoured: Sequence[Card] | None) -> Estimate:
        """Estimate every way to exchange cards, and rank them with `standing` (keeping the hand).

        The value of `standing` is exact. The `favoured` discard is sampled to the end, however
        badly it does.
        """
        options = list(self._options())
        racing = self._race(options, None if favoured is None else set(favoured))
        choices = list(map(self._choice, racing))
        best = best_first(choices)[0]
        top = racing[choices.index(best)]
        choices = [
            choice._replace(close=option is not top and option.lag(top, _CLOSE) <= 0)
            for choice, option in zip(choices, racing, strict=True)
        ]
        dropped = [
            self._dropped_choice(option, top, best)
            for option in options
            if len(option.ranks) < len(top.ranks)
        ]
        if standing:
            choices = [self._without_sight(choice) for choice in choices]
            dropped = [self._without_sight(choice) for choice in dropped]
            choices = _beside_standing(choices, standing)
        return Estimate(best_first([*choices, *dropped]), len(top.ranks))

    def _without_sight(self, choice: Choice) -> Choice:
        """Lower the value of proposing an exchange, to correct a bias in its samples.

        The samples let the player see both hands before his first lead. A small chance of winning
        the game is at most halved, since it is still better than none.
        """
        points, game = choice.worth
        game = game and max(game - SIGHT * self._scorer.game_per_point, game / 2)
        return choice._replace(worth=Worth(points - SIGHT, game))

    def _options(self) -> Iterator[_Candidate]:
        """Yield every set of cards that the player could discard, and refusing if he may refuse."""
        most = min(HAND_SIZE, self._exchange.left)
        if self._decision == "accept":
            yield _Candidate("refuse", ())
            most = min(HAND_SIZE, self._exchange.left - 1)
        action: Action = "discard"
        if self._decision in ("propose", "accept"):
            action = self._decision
        fewest = 1 if self._seat == ELDER else 0
        for size in range(fewest, most + 1):
            yield from (_Candidate(action, cards) for cards in combinations(self._view.hand, size))

    def _race(self, racing: list[_Candidate], favoured: set[Card] | None) -> list[_Candidate]:
        """Sample the exchange options in stages, drop those far behind, and return the rest.

        Each is compared only with the best option of the same action. The `favoured` discard is
        never dropped.
        """
        for number in _STAGES:
            batch = list(islice(self._samples, number - len(racing[0].ranks)))
            played = [sample for sample in batch if not sample.refused]
            # A refusal ends in the same way whichever discard was meant.
            refused = [self._as_dealt(sample.hand) for sample in batch if sample.refused]
            for option in racing:
                endings = refused + self._endings_after(option, played)
                option.endings.update(endings)
                option.ranks += map(self._scorer.rank, endings)
            worst_first = sorted(racing, key=lambda option: sum(option.ranks))
            leaders = {option.action: option for option in worst_first}
            racing = [
                option
                for option in racing
                if option.lag(leaders[option.action], _HOPELESS) <= 0
                or set(option.cards) == favoured
            ]
            errors = (self._choice(option).error.points for option in racing)
            if number >= _FEWEST and all(error <= ERROR for error in errors):
                break
        return racing

    def _endings_after(self, option: _Candidate, batch: Sequence[Sample]) -> list[Ending]:
        """Return how the deal ends on each sample, if the player takes this option."""
        if option.action == "refuse":
            return [self._as_dealt(sample.hand) for sample in batch]
        size, kept = len(option.cards), self._own - mask(option.cards, self._view.trump)
        return [
            self._ending(kept | draws[size], after[size])
            if size < len(draws)
            else self._ending(self._own, after[0])  # the elder has left too few cards
            for _, draws, after, _ in batch
        ]

    def _as_dealt(self, other: int) -> Ending:
        """Return how the deal ends against the hand `other` if the exchange is refused."""
        return self._if_refused[self._ending(self._own, other)]

    def _ending(self, own: int, other: int) -> Ending:
        """Return the tricks and the king's holder when these two hands are played perfectly."""
        solve = self._solver.before_lead
        tricks = solve(own, other) if self._seat == ELDER else HAND_SIZE - solve(other, own)
        # The king is bit 1, so the row is 0 if nobody has it, 1 for the player, 2 for the other.
        return self._endings[(own & KING_OF_TRUMPS) + 2 * (other & KING_OF_TRUMPS)][tricks]

    def _choice(self, option: _Candidate) -> Choice:
        """Sum up an option's samples as a choice, with its mean value and standard error."""
        endings, scorer = option.endings, self._scorer
        mean = scorer.mean(endings)
        points = _standard_error(
            [(scorer[ending].points, ways) for ending, ways in endings.items()]
        )
        game = _standard_error(
            [(scorer[ending].game or 0, ways) for ending, ways in endings.items()]
        )
        error = Worth(points, None if mean.game is None else game)
        return Choice(option.action, option.cards, mean, chances_of(endings), error=error)

    def _dropped_choice(self, option: _Candidate, top: _Candidate, best: Choice) -> Choice:
        """Value an exchange option whose sampling stopped early, keeping it below the best option.

        Its value comes from its gap to the best on the samples that they shared, so that lucky
        early samples cannot put it ahead.
        """
        choice, number = self._choice(option), len(option.ranks)
        luck = fmean(top.ranks[:number]) - best.worth.rank
        rank = min(choice.worth.rank - luck, best.worth.rank - _MARGIN)
        points, game = choice.worth
        return choice._replace(
            worth=Worth(rank, None) if game is None else Worth(points, max(rank, 0))
        )


def _beside_standing(proposals: Sequence[Choice], standing: Choice) -> list[Choice]:
    """Add keeping the hand to the ways of exchanging, marking choices too close to call."""
    best = best_first(proposals)[0]
    if best.worth.rank > standing.worth.rank:
        is_close = standing.worth.rank + _CLOSE * best.error.rank >= best.worth.rank
        return [standing._replace(close=is_close), *proposals]
    choices = [standing]
    for proposal in proposals:
        is_close = proposal.worth.rank + _CLOSE * proposal.error.rank >= standing.worth.rank
        choices.append(proposal._replace(close=is_close))
    return choices


def _standard_error(counted: Sequence[tuple[float, int]]) -> float:
    """Return the standard error of the mean, given pairs of a value and how often it came."""
    values, counts = zip(*counted, strict=True)
    mean = fmean(values, counts)
    return sqrt(fmean([(value - mean) ** 2 for value in values], counts) / (sum(counts) - 1))
