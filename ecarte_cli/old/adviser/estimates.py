"""Weigh each way to exchange, on seeded samples that all the choices share.

There is one exchange, with the opponent that `opponent` describes, and then best play with open
cards.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, islice
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from ...cards import Card
from ...entries.old import DEALER, ELDER, OTHER
from ...house_rules import Rules
from ...players import Seat
from ..exchange import TALON, Exchange
from ..moment import Decision
from ..tricks import HAND_SIZE
from .choices import Action, Choice, best_first
from .opponent import declines, unwanted, worst
from .solver import KING_OF_TRUMPS, bits, mask, solver_for
from .viewpoint import Viewpoint
from .worth import Ending, Scorer, Worth

ERROR = 0.04  # of a point: sampling goes on until no choice's standard error is greater
_BATCH, _FEWEST = 250, 2000


class Estimate(NamedTuple):
    choices: Sequence[Choice]
    samples: int


class _Option(NamedTuple):
    action: Action
    cards: Sequence[Card]
    endings: list[tuple[int, Seat | None, Seat | None]]  # one for each sample, as in `Ending`


class _Sample(NamedTuple):
    hand: int  # the opponent's, after any exchange that comes before the player's
    draws: Sequence[int]  # the player's, by their number
    after: Sequence[int]  # the opponent's hand after that many
    refused: bool


class Estimator:
    def __init__(
        self, view: Viewpoint, decision: Decision, exchange: Exchange, scorer: Scorer, rules: Rules
    ) -> None:
        self._view, self._decision, self._exchange = view, decision, exchange
        self._scorer, self._solver, self._seat = scorer, solver_for(rules), scorer.seat
        self._own = mask(view.hand, view.trump)
        answers_elder = self._seat == DEALER and decision == "discard"
        self._drawn = exchange.swaps[-1][1].size if answers_elder else 0  # by the elder, just now
        # Only the first exchange can be declined, or tells anything of the other hand.
        self._is_first = len(exchange.swaps) == (1 if answers_elder else 0)

    def weigh(self, standing: Choice | None = None, at_best: Worth | None = None) -> Estimate:
        """`standing` is exact. Samples let the elder see before the first lead, which is worth a
        little, so it is also compared as it would be then, `at_best`."""
        options, samples, number = list(self._options()), self._samples(), 0
        choices: list[Choice] = []
        while number < _FEWEST or max(choice.error.points for choice in choices) > ERROR:
            batch = list(islice(samples, _BATCH if number else _FEWEST))
            number += len(batch)
            for option in options:
                option.endings.extend(self._endings(option, batch))
            choices = list(map(self._choice, options))

        best = best_first(choices)[0]
        top = options[choices.index(best)]
        if standing and at_best and standing.worth.rank >= best.worth.rank:
            floor = standing.worth.rank
            close = [x.worth.rank + 2 * x.error.rank >= floor for x in choices]
        else:
            close = [option is not top and self._are_close(top, option) for option in options]
            if standing and at_best:
                is_close = at_best.rank + 2 * best.error.rank >= best.worth.rank
                standing = standing._replace(close=is_close)
        choices = [each._replace(close=x) for each, x in zip(choices, close, strict=True)]
        return Estimate(best_first([*filter(None, [standing]), *choices]), number)

    def _options(self) -> Iterator[_Option]:
        most = min(HAND_SIZE, self._exchange.left)
        if self._decision == "accept":
            yield _Option("refuse", (), [])
            most = min(HAND_SIZE, self._exchange.left - 1)
        action: Action = "discard"
        if self._decision in ("propose", "accept"):
            action = self._decision
        for size in range(self._seat == ELDER, most + 1):
            yield from (_Option(action, cards, []) for cards in combinations(self._view.hand, size))

    def _samples(self) -> Iterator[_Sample]:
        rng, view, bit = Random(1), self._view, bits(self._view.trump)
        unseen, certain = sorted(bit[card] for card in view.unseen), mask(view.certain, view.trump)
        size, exchange = HAND_SIZE - len(view.certain), self._exchange
        drawn, has_not_declined = self._drawn, self._is_first and self._decision != "propose"
        talon = min(max(TALON - exchange.drawn, 0) + drawn, 2 * HAND_SIZE)
        last = (
            [bit[view.turn_up]] if talon < 2 * HAND_SIZE and exchange.left + drawn > talon else []
        )
        while True:
            cards = rng.sample(unseen, min(size + talon, len(unseen)))
            hand, stock = certain | sum(cards[:size]), cards[size:] + last
            if certain or not (has_not_declined and declines(hand)):
                yield self._sample(hand, stock, drawn)

    def _sample(self, hand: int, stock: list[int], drawn: int) -> _Sample:
        """The elder draws first. While the stock is long, the two draw from their own parts."""

        def exchanged(start: int, number: int) -> int:
            new = stock[start : start + number]
            return hand - worst(hand, len(new)) + sum(new)

        wanted, is_long = unwanted(hand).bit_count(), len(stock) >= 2 * HAND_SIZE
        if self._seat == DEALER:
            number = drawn or max(wanted, 1)
            draws = list(accumulate(stock[number:][:HAND_SIZE], initial=0))
            final = exchanged(0, number)
            return _Sample(hand, draws, [final] * len(draws), False)
        draws = list(accumulate(stock[:HAND_SIZE], initial=0))
        if is_long:
            after = [exchanged(HAND_SIZE, wanted)] * len(draws)
        else:
            after = [exchanged(number, wanted) for number in range(len(draws))]
        return _Sample(hand, draws, after, self._decision == "propose" and declines(hand))

    def _endings(
        self, option: _Option, batch: Sequence[_Sample]
    ) -> Iterator[tuple[int, Seat | None, Seat | None]]:
        seat, solve, size = self._seat, self._solver.before_lead, len(option.cards)
        kept = self._own - mask(option.cards, self._view.trump)
        for hand, draws, after, refused in batch:
            decliner: Seat | None = None
            if refused or option.action == "refuse":
                own, other, decliner = self._own, hand, DEALER if self._is_first else None
            elif size < len(draws):
                own, other = kept | draws[size], after[size]
            else:  # the elder has left too few cards
                own, other = self._own, after[0]
            tricks = solve(own, other) if seat == ELDER else HAND_SIZE - solve(other, own)
            king = seat if own & KING_OF_TRUMPS else OTHER[seat] if other & KING_OF_TRUMPS else None
            yield tricks, king, decliner

    def _choice(self, option: _Option) -> Choice:
        endings = {Ending(*ending): ways for ending, ways in Counter(option.endings).items()}
        mean, scorer = self._scorer.mean(endings), self._scorer
        points = _error([(scorer[x].points, ways) for x, ways in endings.items()])
        game = _error([(scorer[x].game or 0, ways) for x, ways in endings.items()])
        error = Worth(points, None if mean.game is None else game)
        return Choice(option.action, option.cards, mean, error=error)

    def _are_close(self, best: _Option, other: _Option) -> bool:
        """Whether they differ by less than two standard errors of the difference."""
        pairs, scorer = Counter(zip(best.endings, other.endings, strict=True)), self._scorer
        gaps = [
            (scorer[Ending(*a)].rank - scorer[Ending(*b)].rank, n) for (a, b), n in pairs.items()
        ]
        return fmean(*zip(*gaps, strict=True)) <= 2 * _error(gaps)


def _error(counted: Sequence[tuple[float, int]]) -> float:
    """The standard error of the mean of values, each with how often it came."""
    values, counts = zip(*counted, strict=True)
    mean = fmean(values, counts)
    return sqrt(fmean([(value - mean) ** 2 for value in values], counts) / (sum(counts) - 1))
