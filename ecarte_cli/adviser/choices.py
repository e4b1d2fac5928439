"""A choice is one thing that the player to act could do, with what it is worth to him."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..model.cards import Card
from ..old.tricks import HAND_SIZE, POINT, POWER
from .worth import Ending, Worth

Action: TypeAlias = Literal["stand", "propose", "refuse", "accept", "discard", "play"]

TIE = 1e-9  # between sums of the same figures in another order


class Move(NamedTuple):
    """Something that a player did or should have done, with the cards that it involves."""

    action: Action | Literal["announce", "hide", "revoke", "pass"]
    cards: Sequence[Card] = ()


class Chances(NamedTuple):
    """The probabilities of taking at least three tricks (the point) and all five (the vole)."""

    point: float
    vole: float
    endings: Mapping[Ending, float]  # the weighted results from which they were found


class Choice(NamedTuple):
    """One move open to a player, with its expected value and its chances of winning tricks."""

    action: Action
    cards: Sequence[Card]
    worth: Worth
    chances: Chances
    point: int | None = None  # of the opponent's hands, however likely; None where they are sampled
    vole: int | None = None
    error: Worth = Worth(0, 0)  # the standard error of an estimate
    close: bool = False  # to the best choice, so that the figures cannot tell them apart

    @property
    def move(self) -> Move:
        """The action and its cards, without the figures."""
        return Move(self.action, self.cards)

    @property
    def samples(self) -> float | None:
        """The number of samples behind an estimate, or None if every hand was counted."""
        return sum(self.chances.endings.values()) if self.point is None else None


def chances_of(endings: Mapping[Ending, float]) -> Chances:
    """Return the chances of three tricks or more, and of all five, from weighted deal outcomes."""
    total = sum(endings.values())
    point = sum(ways for ending, ways in endings.items() if ending.tricks >= POINT)
    vole = sum(ways for ending, ways in endings.items() if ending.tricks >= HAND_SIZE)
    return Chances(point / total, vole / total, endings)


def best_first(choices: Sequence[Choice]) -> list[Choice]:
    """Sort choices from best to worst.

    Ties go to the better chances of tricks, and then to the lower cards discarded.
    """

    def merit(choice: Choice) -> tuple[float, ...]:
        """Return a choice's sort key, rounded so that figures which are all but equal tie."""
        worth = choice.worth
        given_up = 0 if choice.action == "play" else sum(POWER[card.rank] for card in choice.cards)
        chances = (round(chance / TIE) for chance in (choice.chances.point, choice.chances.vole))
        return round(worth.rank / TIE), round(worth.points / TIE), *chances, -given_up

    return sorted(choices, key=merit, reverse=True)
