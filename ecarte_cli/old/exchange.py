"""Before the play, the players may exchange cards; this module checks how they did so.

It knows who may speak when, how many cards are left to draw, and who declined to exchange.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from ..model.entries.old import DEALER, ELDER, SEATS, UNRECORDED, Act, Swap, Verb
from ..model.findings import Impossible
from ..model.house_rules import Rules
from ..model.players import Seat
from .tricks import HAND_SIZE

TALON = 21  # cards left to draw from, after two hands and the turn-up


class Stage(IntEnum):
    """The step that an exchange of cards has reached.

    Proposing, accepting and a discard may go unrecorded.
    """

    OPEN, PROPOSED, ACCEPTED, ELDER_DREW, CLOSED = range(5)


_OPEN, _PROPOSED, _ACCEPTED, _ELDER_DREW, _CLOSED = Stage
# (seat, verb): (the states that allow it, the state that follows)
_MOVES: dict[tuple[Seat, Verb | Literal["discards"]], tuple[set[Stage], Stage]] = {
    (ELDER, "stands"): ({_OPEN, _ELDER_DREW}, _CLOSED),
    (ELDER, "proposes"): ({_OPEN, _ELDER_DREW}, _PROPOSED),
    (DEALER, "refuses"): ({_OPEN, _ELDER_DREW, _PROPOSED}, _CLOSED),
    (DEALER, "accepts"): ({_OPEN, _ELDER_DREW, _PROPOSED}, _ACCEPTED),
    (ELDER, "discards"): ({_OPEN, _ELDER_DREW, _PROPOSED, _ACCEPTED}, _ELDER_DREW),
    (DEALER, "discards"): ({_ELDER_DREW}, _OPEN),
}
_NO_MOVE: tuple[set[Stage], Stage] = set(), _CLOSED


@dataclass(slots=True)
class Exchange:
    """The outcome of the exchange of cards: who changed what, who declined, and what is left."""

    swaps: Sequence[tuple[Seat, Swap]]
    closed_by: Seat | None  # who ended it by standing or refusing
    decliner: Seat | None  # who did so before any card was changed
    suspects: Sequence[Seat]  # who could have declined, where the record does not say
    takes_turn_up: bool  # the last swap ends with the turn-up
    stage: Stage
    drawn: int
    left: int  # to be drawn


def follow(steps: Sequence[tuple[Seat, Act | Swap]], rules: Rules) -> Exchange:
    """Validate the steps of a deal's card exchange in order, and return its outcome."""
    most = TALON + (rules.turn_up == "drawable")
    state, drawn = _OPEN, 0
    swaps: list[tuple[Seat, Swap]] = []
    for seat, step in steps:
        if state is _ACCEPTED and seat == DEALER and isinstance(step, Swap):
            swaps.append(_unrecorded(step.at, most - drawn))
            state, drawn = _ELDER_DREW, drawn + 1
        allowed, following = _MOVES.get((seat, step.verb), _NO_MOVE)
        if state not in allowed:
            raise _out_of_turn(state, seat, step)
        state = following
        if isinstance(step, Swap):
            _check_size(seat, step, most - drawn)
            drawn += step.size
            if step.size:
                swaps.append((seat, step))

    closed_by = seat if state == _CLOSED else None
    decliner: Seat | None = None
    suspects: Sequence[Seat] = ()
    if state == _ACCEPTED:
        swaps.append(_unrecorded(step.at, most - drawn))
        drawn += 1
    elif closed_by and not swaps:
        decliner = closed_by
    elif not swaps:
        suspects = (DEALER,) if state == _PROPOSED else SEATS
    return Exchange(swaps, closed_by, decliner, suspects, drawn > TALON, state, drawn, most - drawn)


def _unrecorded(at: int, left: int) -> tuple[Seat, Swap]:
    """Make a placeholder for the non-dealer's discard, if the record omits it after an acceptance.

    Once the dealer accepts an exchange, the non-dealer must change at least one card.
    """
    swap = Swap(at, ELDER, 1, UNRECORDED, UNRECORDED, leeway=min(HAND_SIZE, left) - 1)
    _check_size(ELDER, swap, left)
    return ELDER, swap


def _out_of_turn(state: Stage, seat: Seat, step: Act | Swap) -> Impossible:
    """Build the error for a step of the exchange that is not allowed at this stage."""
    if (seat, step.verb) not in _MOVES:
        return Impossible("wrong-seat", step.at, seat=seat, verb=step.verb)
    if state == _CLOSED:
        return Impossible("exchange-over", step.at)
    return Impossible("exchange-order", step.at, seat=seat, verb=step.verb)


def _check_size(seat: Seat, swap: Swap, left: int) -> None:
    """Raise `Impossible` if a player discards or draws a number of cards that he may not."""
    fewest = 1 if seat == ELDER else 0
    if not fewest <= swap.size <= HAND_SIZE:
        raise Impossible("discard-size", swap.at, seat=seat, least=fewest, size=swap.size)
    if (drawn := len(swap.draws.cards)) not in (0, swap.size):
        raise Impossible("draw-size", swap.at, seat=seat, size=swap.size, number=drawn)
    if swap.size > left:
        raise Impossible("talon-empty", swap.at, seat=seat, size=swap.size, most=left)
