"""This module advises the player whose turn it is, using only what he can know."""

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
from .choices import TIE, Choice, Move, best_first, chances_of
from .counting import Count, Trial, count
from .estimates import Estimator
from .examples import example
from .maxims import Maxim, maxim_in_play
from .reasons import Comparison, compare
from .viewpoint import has_announced, viewpoint
from .worth import Ending, Scorer, Worth


class KingChoice(NamedTuple):
    """The value to its holder of announcing the king of trumps, and of keeping quiet about it."""

    announced: Choice  # the best card to go with it
    hidden: Choice

    @property
    def announce(self) -> Worth:
        return self.announced.worth

    @property
    def hide(self) -> Worth:
        return self.hidden.worth

    @property
    def free(self) -> bool:
        """Whether keeping quiet about the king of trumps costs nothing."""
        return self.hide.rank >= self.announce.rank - TIE


@dataclass(slots=True)
class Counsel:
    """The advice for one decision: every choice ranked, and the traditional tip if one fits."""

    choices: Sequence[Choice]  # best first
    hands: int | None  # that were counted
    samples: int | None = None  # behind the estimates
    king: KingChoice | None = None
    maxim: Maxim | None = None
    is_weighed: bool = False  # the hands, by what the opponent has done
    king_wins: bool = False  # the game, if it is announced
    looks_ahead: bool = False  # the chances of the game rest on the model of later deals
    reason: Comparison | None = None  # for the best choice against the runner-up, if asked for

    @property
    def runner_up(self) -> Choice | None:
        """The best of the choices that the figures show to be worse than the best."""
        best, *others = self.choices
        worse = (choice for choice in others if choice.worth.rank < best.worth.rank - TIE)
        return next((choice for choice in worse if not choice.close), None)

    @property
    def agrees(self) -> bool:
        """Whether the move that the traditional tip (maxim) advises is as good as the best."""
        maxim = self.maxim
        if maxim is None:
            return False
        if maxim.action == "hide":
            return bool(self.king and self.king.free)
        advised = (choice for choice in self.choices if choice.move == maxim.move)
        return any(choice.close or choice is self.choices[0] for choice in advised)


class Adviser:
    """The adviser of one player at one turn, which ranks his choices on what he can know."""

    def __init__(
        self, seat: Seat, turn_up: Card, facts: DealFacts, moment: Moment, context: DealContext
    ) -> None:
        self._seat, self._facts, self._moment, self._context = seat, facts, moment, context
        self._view = viewpoint(seat, turn_up, facts, moment, context)
        self._king = Card("K", turn_up.suit)
        self._may_mark = seat in moment.may_announce and self._king in facts.holdings.held[seat]

        # Of the opponent's faults, the player knows only those that the play has shown.
        shown = {*moment.played, *self._view.certain}
        revokes = [
            revoke for revoke in facts.revokes if revoke.seat == seat or shown & set(revoke.legal)
        ]
        false = [caller for caller in facts.king.false if caller == seat or self._king not in shown]
        known = replace(facts, revokes=revokes, king=replace(facts.king, false=false))
        self._scorer = Scorer(seat, known, context)

    @cached_property
    def counted(self) -> Count:
        """The results of each playable card against every hand that the opponent may hold.

        Before the play, the cards tried are the possible first leads.
        """
        view, won = self._view, tricks_won(self._moment.tricks, self._seat)
        return count(view, self._moment.legal or view.hand, won, self._context.rules)

    def counsel(self, favoured: Sequence[Card] | None = None) -> Counsel:
        """Rank the player's choices at this turn, whether of a card or in the exchange.

        A `favoured` discard is weighed as closely as the best are.
        """
        found = self._on_cards() if self._moment.legal else self._on_exchange(favoured)
        found.is_weighed = self._view.belief.likelihood is not None
        found.king_wins = self._may_mark and self._seat in self._context.one_short
        found.looks_ahead = self._scorer.looks_ahead
        return found

    def cost(self, best: Worth, chosen: Worth) -> float:
        """Return how many points were lost by making the `chosen` move and not the `best`.

        What matters in a game is the chance of winning it. So there the loss of that chance is
        priced in points, by what this deal's point does to it, and the cost stays within a factor
        of two of that price.
        """
        points = max(best.points - chosen.points, 0)
        if best.game is None or chosen.game is None:
            return points
        priced = (best.game - chosen.game) / max(self._scorer.game_per_point, TIE)
        return min(max(points, priced / 2), 2 * priced)

    def reason(self, counsel: Counsel, chosen: Choice) -> Comparison:
        """Work out why the best choice of this counsel is better than `chosen`."""
        best, maxim = counsel.choices[0], counsel.maxim
        reason = compare(best, chosen, self._scorer, self._view.trump)
        # The maxim on two cards is about the best discard, and the player may have meant another.
        if maxim and maxim.move == best.move and maxim.code != "two-cards":
            reason = reason._replace(maxim=maxim.code)
        if best.action != "play":
            return reason
        view, other = self._view, OTHER[self._seat]
        if other in self._moment.in_time and other in self._context.one_short:
            # With the king he wins the game whatever is played, so such a hand shows nothing.
            view = view._replace(unseen=view.unseen - {self._king})
        shown = example(
            view,
            best.cards[0],
            chosen.cards[0],
            won=tricks_won(self._moment.tricks, self._seat),
            goals=reason.tricks_at_stake,
            rules=self._context.rules,
        )
        return reason._replace(example=shown)

    def reason_to_announce(self, king: KingChoice) -> Comparison:
        """Work out why announcing the king of trumps is better than hiding it."""
        reason = compare(king.announced, king.hidden, self._scorer, self._view.trump)
        return reason._replace(best=Move("announce"), chosen=Move("hide"))

    def _on_cards(self) -> Counsel:
        """Advise which card to play, and whether to announce the king of trumps."""
        moment, context, decliner = self._moment, self._context, self._facts.exchange.decliner
        choices, hands = self._plays(decliner), self.counted.at_best.outcomes.total()
        best = choices[0].worth.rank
        choices[1:] = [
            choice._replace(close=choice.worth.rank >= best - TIE) for choice in choices[1:]
        ]
        found = Counsel(choices, hands, maxim=maxim_in_play(self._seat, self._view, moment))

        if self._may_mark:
            hidden = self._plays(decliner, hide=True)
            if context.rules.king_call == "until-played" and not moment.played:
                hidden = [
                    choice for choice in hidden if choice.cards != (self._king,)
                ]  # which would announce it
            found.king = KingChoice(choices[0], hidden[0])
            is_two_short = context.needs.get(self._seat) == 2
            if is_two_short and (self._seat, decliner) == (ELDER, DEALER):
                found.maxim = Maxim("hide-king", "hide")
        return found

    def _on_exchange(self, favoured: Sequence[Card] | None) -> Counsel:
        """Advise whether to exchange cards, and which ones to discard."""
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
        proposals = (choice for choice in choices if choice.action == "propose")
        maxim = None
        if any(trial.regular for trial in trials):
            maxim = Maxim("regular", "stand")
        elif len(next(proposals).cards) == 2:
            maxim = Maxim("two-cards", "stand")
        return Counsel(choices, at_best.outcomes.total(), samples, maxim=maxim)

    def _plays(self, decliner: Seat | None, *, hide: bool = False) -> list[Choice]:
        """Value every playable card, best first. With `hide`, the king is not announced."""
        return best_first([self._play(trial, decliner, hide=hide) for trial in self.counted.trials])

    def _play(self, trial: Trial, decliner: Seat | None, *, hide: bool = False) -> Choice:
        """Value one card, by scoring its result against each hand that the opponent may hold.

        Whoever holds the king, and still has time, is taken to announce it.
        """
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
        """Return who has announced the king of trumps in time, as far as the player can tell."""
        other, facts = OTHER[self._seat], self._facts
        if self._king in facts.holdings.held[self._seat]:
            return self._seat if facts.king.timely else None
        call = facts.deal.kings.get(other)
        is_timely = call.how == "timely" if call else facts.king.timely
        is_possible = self._king in (*self._view.certain, *self._moment.played)
        return other if has_announced(other, facts) and is_timely and is_possible else None
