"""One thing that the player to act could do, and what it is worth."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..model.cards import Card
from ..old.tricks import HAND_SIZE, POINT, POWER
from .worth import Ending, Worth

Action: TypeAlias = Literal["stand", "propose", "refuse", "accept", "discard", "play"]

TIE = 1e-9  # between sums of the same figures in another order


class Chances(NamedTuple):
    point: float
    vole: float


class Choice(NamedTuple):
    action: Action
    cards: Sequence[Card]
    worth: Worth
    chances: Chances
    point: int | None = None  # of the opponent's hands, however likely; None where they are sampled
    vole: int | None = None
    error: Worth = Worth(0, 0)  # the standard error of an estimate
    close: bool = False  # to the best choice, so that the figures cannot tell them apart


def chances_of(endings: Mapping[Ending, float]) -> Chances:
    total = sum(endings.values())
    point, vole = (sum(n for x, n in endings.items() if x.tricks >= y) for y in (POINT, HAND_SIZE))
    return Chances(point / total, vole / total)


def best_first(choices: Sequence[Choice]) -> list[Choice]:
    def merit(choice: Choice) -> tuple[float, ...]:
        worth = choice.worth
        given_up = 0 if choice.action == "play" else sum(POWER[x.rank] for x in choice.cards)
        chances = (round(chance / TIE) for chance in choice.chances)
        return round(worth.rank / TIE), round(worth.points / TIE), *chances, -given_up

    return sorted(choices, key=merit, reverse=True)
