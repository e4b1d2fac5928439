"""One thing that the player to act could do, and what it is worth."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from ...cards import Card
from ..tricks import POWER
from .worth import Worth

Action: TypeAlias = Literal["stand", "propose", "refuse", "accept", "discard", "play"]

TIE = 1e-9  # between sums of the same figures in another order


class Choice(NamedTuple):
    action: Action
    cards: Sequence[Card]
    worth: Worth
    point: int | None = None  # of the opponent's hands; None for an estimate
    vole: int | None = None
    error: Worth = Worth(0, 0)  # the standard error of an estimate
    close: bool = False  # to the best choice, so that the figures cannot tell them apart


def best_first(choices: Sequence[Choice]) -> list[Choice]:
    def merit(choice: Choice) -> tuple[float, ...]:
        worth = choice.worth
        given_up = 0 if choice.action == "play" else sum(POWER[x.rank] for x in choice.cards)
        counts = choice.point or 0, choice.vole or 0
        return round(worth.rank / TIE), round(worth.points / TIE), *counts, -given_up

    return sorted(choices, key=merit, reverse=True)
