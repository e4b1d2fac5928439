"""Review a long log on every core, in the order written."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeAlias

from ..adviser.decisions import Decisions, judge_decisions
from ..adviser.review import DealReview, PlayerReview
from ..model.players import Player
from ..model.results import Failure
from ..old.judge import GameEvent
from ..output.formats import Heading
from .workers import Workers

_Event: TypeAlias = DealReview | GameEvent | Failure | Heading

_ALONE = 8  # deals, which are over before other processes would have warmed up
_AHEAD = 8  # deals for each core, so that memory stays flat


def reviewed(
    events: Iterable[_Event], workers: Workers, *, sums_up: bool
) -> Iterator[_Event | PlayerReview]:
    """Yield the events with each deal's decisions judged. `sums_up` adds each player's totals."""
    players: dict[Player, PlayerReview] = {}
    for event in _judged(events, workers):
        if sums_up and isinstance(event, DealReview):
            for seat, player in event.context.seats.items():
                players.setdefault(player, PlayerReview(player)).add(event, seat)
        yield event
    yield from sorted(
        players.values(), key=lambda each: (not each.deals, each.cost_per_deal, each.player)
    )


def _judged(events: Iterable[_Event], workers: Workers) -> Iterator[_Event]:
    """Yield the events in their order, with the players' decisions in each deal evaluated.

    In a long log, several later deals are sent to worker processes before an event is yielded, so
    that they are evaluated in parallel.
    """
    waiting: deque[tuple[_Event, Callable[[], Decisions] | None]] = deque()
    deals = 0
    for event in events:
        get_decisions: Callable[[], Decisions] | None = None
        if isinstance(event, DealReview):
            deals += 1
            job = partial(judge_decisions, event.context)
            get_decisions = workers.start(job) if deals >= _ALONE else job
        waiting.append((event, get_decisions))
        is_shared = deals >= _ALONE and workers.can_help
        while len(waiting) > (_AHEAD * workers.count if is_shared else 0):
            yield _finished(*waiting.popleft())
    yield from (_finished(*each) for each in waiting)


def _finished(event: _Event, get_decisions: Callable[[], Decisions] | None) -> _Event:
    if isinstance(event, DealReview) and get_decisions:
        event.decisions = get_decisions()
    return event
