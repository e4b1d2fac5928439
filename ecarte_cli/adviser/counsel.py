"""Advice to the player who is to act."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ..model.cards import Card
from ..model.entries.old import DEALER, ELDER, OTHER
from ..model.players import Seat
from ..old.facts import DealFacts
from ..old.judge import DealContext
from ..old.moment import Moment
from ..old.tricks import tricks_won
from .choices import TIE, Choice, best_first, chances_of
from .counting import Count, Trial, count
from .estimates import Estimator
from .maxims import Maxim, maxim_in_play
from .viewpoint import has_announced, viewpoint
from .worth import Ending, Scorer, Worth


class KingChoice(NamedTuple):
    announce: Worth
    hide: Worth

    @property
    def free(self) -> bool:
        return self.hide.rank >= self.announce.rank - TIE


@dataclass(slots=True)
class Counsel:
    choices: Sequence[Choice]  # best first
    hands: int | None  # that were counted
    samples: int | None = None  # behind the estimates
    king: KingChoice | None = None
    maxim: Maxim | None = None
    is_weighed: bool = False  # the hands, by what the opponent has done
    king_wins: bool = False  # the game, if it is announced
    looks_ahead: bool = False  # the chances of the game rest on the model of later deals

    @property
    def agrees(self) -> bool:
        """Whether the figures bear the maxim out."""
        maxim = self.maxim
        if maxim and maxim.action == "hide":
            return bool(self.king and self.king.free)
        cards = (maxim.card,) if maxim and maxim.card else ()
        advised = (
            x for x in self.choices if maxim and (x.action, x.cards) == (maxim.action, cards)
        )
        return any(choice.close or choice is self.choices[0] for choice in advised)


class Adviser:
    def __init__(
        self, seat: Seat, turn_up: Card, facts: DealFacts, moment: Moment, context: DealContext
    ) -> None:
        self._seat, self._facts, self._moment, self._context = seat, facts, moment, context
        self._view = viewpoint(seat, turn_up, facts, moment, context.rules)
        self._king = Card("K", turn_up.suit)
        self._may_mark = seat in moment.may_announce and self._king in facts.holdings.held[seat]

        # Of the opponent's faults, the player knows only those that the play has shown.
        shown = {*moment.played, *self._view.certain}
        revokes = [x for x in facts.revokes if x.seat == seat or shown & set(x.legal)]
        false = [x for x in facts.king.false if x == seat or self._king not in shown]
        known = replace(facts, revokes=revokes, king=replace(facts.king, false=false))
        self._scorer = Scorer(seat, known, context)

    @cached_property
    def counted(self) -> Count:
        """Each legal card or, before the play, each first lead."""
        view, won = self._view, tricks_won(self._moment.tricks, self._seat)
        return count(view, self._moment.legal or view.hand, won, self._context.rules)

    def counsel(self, favoured: Sequence[Card] | None = None) -> Counsel:
        """A `favoured` discard is weighed as closely as the best are."""
        found = self._on_cards() if self._moment.legal else self._on_exchange(favoured)
        found.is_weighed = self._view.belief.likelihood is not None
        found.king_wins = self._may_mark and self._seat in self._context.one_short
        found.looks_ahead = self._scorer.looks_ahead
        return found

    def cost(self, best: Worth, chosen: Worth) -> float:
        """In points. What matters in a game is the chance of winning it, so there the cost stays
        within a factor of two of that loss, priced by what this deal's point does to it."""
        points = max(best.points - chosen.points, 0)
        if best.game is None or chosen.game is None:
            return points
        priced = (best.game - chosen.game) / max(self._scorer.game_per_point, TIE)
        return min(max(points, priced / 2), 2 * priced)

    def _on_cards(self) -> Counsel:
        moment, context, decliner = self._moment, self._context, self._facts.exchange.decliner
        choices, hands = self._plays(decliner), self.counted.at_best.outcomes.total()
        best = choices[0].worth.rank
        choices[1:] = [x._replace(close=x.worth.rank >= best - TIE) for x in choices[1:]]
        found = Counsel(choices, hands, maxim=maxim_in_play(self._seat, self._view, moment))

        if self._may_mark:
            hidden = self._plays(decliner, hide=True)
            if context.rules.king_call == "until-played" and not moment.played:
                hidden = [x for x in hidden if x.cards != (self._king,)]  # which would announce it
            found.king = KingChoice(choices[0].worth, hidden[0].worth)
            is_two_short = context.needs.get(self._seat) == 2
            if is_two_short and (self._seat, decliner) == (ELDER, DEALER):
                found.maxim = Maxim("hide-king", "hide")
        return found

    def _on_exchange(self, favoured: Sequence[Card] | None) -> Counsel:
        view, exchange, rules = self._view, self._facts.exchange, self._context.rules
        assert self._moment.decision
        estimator = Estimator(view, self._moment.decision, exchange, self._scorer, rules)
        if self._moment.decision != "propose":
            choices, samples = estimator.weigh(None, favoured)
            return Counsel(choices, None, samples)

        trials, at_best = self.counted
        decliner: Seat | None = None if exchange.swaps else ELDER
        standing = self._plays(decliner)[0]._replace(action="stand", cards=())
        choices, samples = estimator.weigh(standing, favoured)
        maxim = None
        if any(trial.regular for trial in trials):
            maxim = Maxim("regular", "stand")
        elif len(next(x for x in choices if x.action == "propose").cards) == 2:
            maxim = Maxim("two-cards", "stand")
        return Counsel(choices, at_best.outcomes.total(), samples, maxim=maxim)

    def _plays(self, decliner: Seat | None, *, hide: bool = False) -> list[Choice]:
        return best_first([self._play(trial, decliner, hide=hide) for trial in self.counted.trials])

    def _play(self, trial: Trial, decliner: Seat | None, *, hide: bool = False) -> Choice:
        """Whoever holds the king, and still has time, is taken to announce it."""
        other = OTHER[self._seat]
        marked = self._seat if self._may_mark and not hide else self._marked()
        may_mark = other in self._moment.in_time and not has_announced(other, self._facts)
        endings: dict[Ending, float] = defaultdict(float)
        for outcome, ways in trial.weights.items():
            holds = outcome.king or self._moment.played[-1:] == [self._king]
            king = marked or (other if holds and may_mark else None)
            endings[Ending(outcome.tricks, king, decliner)] += ways
        worth = self._scorer.mean(endings)
        return Choice("play", (trial.card,), worth, chances_of(endings), trial.point, trial.vole)

    def _marked(self) -> Seat | None:
        """Who has announced the king in time, as far as the player can tell."""
        other, facts = OTHER[self._seat], self._facts
        if self._king in facts.holdings.held[self._seat]:
            return self._seat if facts.king.timely else None
        call = facts.deal.kings.get(other)
        is_timely = call.how == "timely" if call else facts.king.timely
        is_possible = self._king in (*self._view.certain, *self._moment.played)
        return other if has_announced(other, facts) and is_timely and is_possible else None
