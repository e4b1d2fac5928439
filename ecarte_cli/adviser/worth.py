"""This module values each way that a deal can end for one player, by the rules of scoring."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..model.entries.old import DEALER, ELDER, OTHER
from ..model.players import Seat
from ..old.facts import DealFacts
from ..old.judge import DealContext
from ..old.scoring import score
from ..old.tricks import HAND_SIZE, POINT
from .later_deals import chance_of_game


class Worth(NamedTuple):
    """The value of a result to one player, in points and as a chance of winning the game."""

    points: float  # own, less the opponent's
    game: float | None  # the chance of winning it, in a game

    @property
    def rank(self) -> float:
        """The figure by which choices are compared: the chance of the game, or else the points."""
        return self.points if self.game is None else self.game


class Ending(NamedTuple):
    """One way for a deal to end: the tricks, who scores the king, and who declined to exchange."""

    tricks: int  # the player's, in the whole deal
    king: Seat | None  # who marks it from the hand
    decliner: Seat | None


class Scorer(dict[Ending, Worth]):
    """A table of what each way of ending the deal is worth to one player, filled on demand."""

    def __init__(self, seat: Seat, facts: DealFacts, context: DealContext) -> None:
        self.seat, self._facts, self._context = seat, facts, context
        self.looks_ahead = False  # some worth so far rests on the model of later deals
        self.rank = cache(lambda ending: self[ending].rank)

    def __missing__(self, ending: Ending) -> Worth:
        """Compute and cache the value to the player of one possible outcome of the deal."""
        facts, context, seat = self._facts, self._context, self.seat
        elders = ending.tricks if seat == ELDER else HAND_SIZE - ending.tricks
        finished = replace(
            facts,
            tricks={ELDER: elders, DEALER: HAND_SIZE - elders},
            king=replace(facts.king, holder=ending.king, timely=True),
            exchange=replace(facts.exchange, decliner=ending.decliner),
        )
        points = score(finished, context.rules, context.one_short).points
        chance = None
        if needs := context.needs:
            own, other = (needs[each] - points[each] for each in (seat, OTHER[seat]))
            self.looks_ahead |= min(own, other) > 0
            chance = chance_of_game(own, other, OTHER[seat], context.rules)
        self[ending] = Worth(points[seat] - points[OTHER[seat]], chance)
        return self[ending]

    @property
    def game_per_point(self) -> float:
        """How much one point in this deal raises the chance of winning the game."""
        won, lost = (self[Ending(tricks, None, None)] for tricks in (POINT, POINT - 1))
        return (won.rank - lost.rank) / max(won.points - lost.points, 1)

    def mean(self, endings: Mapping[Ending, float]) -> Worth:
        """Return the player's expected points and chance of the game over weighted deal outcomes.

        `endings` maps each way that the deal can end to its weight.
        """
        total = sum(endings.values())
        points = sum(self[ending].points * ways for ending, ways in endings.items()) / total
        game = sum((self[ending].game or 0) * ways for ending, ways in endings.items()) / total
        return Worth(points, game if self._context.counts else None)
