"""Review a long log on every core, in the order written."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ..adviser.decisions import Decisions, judge_decisions
from ..adviser.review import DealReview, PlayerReview
from ..model.players import Player
from .workers import Workers

_ALONE = 8  # deals, which are over before other processes would have warmed up
_AHEAD = 8  # deals for each core, so that memory stays flat


def reviewed(results: Iterable[object], *, workers: Workers, sums_up: bool) -> Iterator[object]:
    """Yield the results with each deal's decisions judged. `sums_up` adds each player's totals."""
    players: dict[Player, PlayerReview] = {}
    for result in _judged(results, workers):
        if sums_up and isinstance(result, DealReview):
            for seat, player in result.context.seats.items():
                players.setdefault(player, PlayerReview(player)).add(result, seat)
        yield result
    yield from sorted(players.values(), key=lambda x: (not x.deals, x.cost_per_deal, x.player))


def _judged(results: Iterable[object], workers: Workers) -> Iterator[object]:
    waiting: deque[tuple[object, Callable[[], Decisions] | None]] = deque()
    deals = 0
    for result in results:
        get: Callable[[], Decisions] | None = None
        if isinstance(result, DealReview):
            deals += 1
            job = partial(judge_decisions, result.context)
            get = workers.start(job) if deals >= _ALONE else job
        waiting.append((result, get))
        is_shared = deals >= _ALONE and workers.can_help
        while len(waiting) > (_AHEAD * workers.count if is_shared else 0):
            yield _finished(*waiting.popleft())
    yield from (_finished(*each) for each in waiting)


def _finished(result: object, get: Callable[[], Decisions] | None) -> object:
    if isinstance(result, DealReview) and get:
        result.decisions = get()
    return result
