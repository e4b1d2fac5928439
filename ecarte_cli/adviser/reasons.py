"""Explain why one choice is better than another, from the deal outcomes that valued both.

An outcome's value is split into parts: the king of trumps, three tricks, all five, and the fine.
The gap between two choices is split in the same way, and its largest parts are the reason.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

from ..model.cards import Card
from ..old.tricks import HAND_SIZE, POINT
from .choices import TIE, Choice, Move
from .examples import Example
from .maxims import MaximCode
from .worth import Ending, Scorer

# fmt: off
Event: TypeAlias = Literal[
    "point", "vole", "king", "fine", "opponents-vole", "opponents-king", "opponents-fine",
]
# fmt: on

_UNWELCOME: frozenset[Event] = frozenset({"fine", "opponents-vole", "opponents-king"})
_TRICKS_AT_STAKE: Mapping[Event, int] = {"point": POINT, "vole": HAND_SIZE, "opponents-vole": 1}
_MOST_GAINS = 2  # that one reason names
_MINOR = 0.25  # of the largest gain: anything less is not worth naming
_VISIBLE = 0.001  # the least change of a chance that shows in a percentage
_ERRORS = 2  # standard errors, within which a change may be the luck of the samples


class Change(NamedTuple):
    """How the chance of one scoring event differs between two moves, and what that is worth."""

    event: Event
    chosen: float
    best: float
    gain: float  # to the best choice: in points, or in a game in the chance of winning it


class Comparison(NamedTuple):
    """Why the best move is better than another, which is the one chosen or the runner-up."""

    best: Move
    chosen: Move
    trump: str
    game: tuple[float, float] | None  # the chances of winning it, after `chosen` and after `best`
    gains: Sequence[Change]  # the largest first
    price: Change | None  # the most that the best move gives up for them
    maxim: MaximCode | None = None  # which advises the best move
    example: Example | None = None

    @property
    def tricks_at_stake(self) -> Sequence[int]:
        """The trick totals that decide this comparison, used to search for an example hand.

        In an example, the best card reaches one of them and the chosen card does not.
        """
        for change in self.gains:
            if change.event in _TRICKS_AT_STAKE:
                return [_TRICKS_AT_STAKE[change.event]]
        return list(_TRICKS_AT_STAKE.values())


class Breach(NamedTuple):
    """The rule that a fined player broke. A plain "revoke" is one whose cards are not recorded."""

    rule: Literal["false-king", "revoke", "follow", "beat", "trump"]
    legal: Sequence[Card] = ()  # what he could have played instead


Reason: TypeAlias = Comparison | Breach


def compare(best: Choice, chosen: Choice, scorer: Scorer, trump: str) -> Comparison:
    """Explain why `best` beats `chosen`, by the scoring events that contribute most to the gap."""
    changes = sorted(_changes(best, chosen, scorer), key=_precedence)
    gains = [change for change in changes if change.gain > 0][:_MOST_GAINS]
    price = None
    if gains:
        least = _MINOR * gains[0].gain
        gains = [change for change in gains if change.gain >= least]
        price = changes[-1] if changes[-1].gain <= -least else None
    game = None
    if best.worth.game is not None and chosen.worth.game is not None:
        game = chosen.worth.game, best.worth.game
    return Comparison(best.move, chosen.move, trump, game, gains, price)


def _precedence(change: Change) -> tuple[int, bool]:
    """Return a sort key that puts the largest gain first, and the "point" event first in a tie."""
    return -round(change.gain / TIE), change.event != "point"


def _changes(best: Choice, chosen: Choice, scorer: Scorer) -> Iterator[Change]:
    """Yield each scoring event whose chance clearly differs between two moves, in step with value.

    An event is skipped if its change in chance and its change in value point opposite ways.
    """
    best_chances, best_worths = _by_event(best, scorer)
    chosen_chances, chosen_worths = _by_event(chosen, scorer)
    for event in sorted({*best_chances, *chosen_chances}):
        before, after = chosen_chances[event], best_chances[event]
        gain = best_worths[event] - chosen_worths[event]
        improvement = before - after if event in _UNWELCOME else after - before
        is_clear = abs(improvement) > max(_VISIBLE, _noise(best, after, chosen, before))
        # In a game an event's worth depends on the others, so its chance may point the wrong way.
        if is_clear and gain * improvement > TIE:
            yield Change(event, before, after, gain)


def _noise(best: Choice, after: float, chosen: Choice, before: float) -> float:
    """Return how far an event's chances under two moves may differ through sampling error alone.

    It is zero if the moves were tried on the same samples.
    """
    if best.samples == chosen.samples:
        return 0
    sampled = ((best.samples, after), (chosen.samples, before))
    variance = sum(abs(chance * (1 - chance)) / number for number, chance in sampled if number)
    return _ERRORS * sqrt(variance)


def _by_event(choice: Choice, scorer: Scorer) -> tuple[Mapping[Event, float], ...]:
    """Return each scoring event's chance after a move, and its share of the move's value."""
    chances: dict[Event, float] = defaultdict(float)
    worths: dict[Event, float] = defaultdict(float)
    endings = choice.chances.endings
    total = sum(endings.values())
    for ending, ways in endings.items():
        for event, worth in _events(ending, scorer):
            chances[event] += ways / total
            worths[event] += worth * ways / total
    return chances, worths


def _events(ending: Ending, scorer: Scorer) -> Iterator[tuple[Event, float]]:
    """Yield each scoring event in one outcome of a deal, with the value that it adds.

    The baseline is a deal lost with two tricks, with no king and no fine.
    """
    tricks, king, decliner = ending
    rank, seat = scorer.rank, scorer.seat
    lost, won = Ending(POINT - 1, king, None), Ending(POINT, king, None)
    unfined = Ending(tricks, king, None)
    if king:
        for_king = rank(lost) - rank(Ending(POINT - 1, None, None))
        yield "king" if king == seat else "opponents-king", for_king
    if tricks >= POINT:
        yield "point", rank(won) - rank(lost)
    if tricks == HAND_SIZE:
        yield "vole", rank(unfined) - rank(won)
    if tricks == 0:
        yield "opponents-vole", rank(unfined) - rank(lost)
    if scorer[ending].points != scorer[unfined].points:
        yield "fine" if decliner == seat else "opponents-fine", rank(ending) - rank(unfined)
