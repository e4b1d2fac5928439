"""Review a long log on every core, in the order written."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from multiprocessing import Pool

from ..old.adviser.decisions import Decisions, judge_decisions
from ..old.adviser.review import DealReview, PlayerReview
from ..players import Player

_ALONE = 8  # deals, which are over before other processes would have warmed up
_AHEAD = 8  # deals for each core, so that memory stays flat


def reviewed(results: Iterable[object], *, may_read_ahead: bool) -> Iterator[object]:
    """The results with each deal's decisions judged; and then each player's totals."""
    players: dict[Player, PlayerReview] = {}
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    for result in _judged(results, cores if cores and may_read_ahead else 1):
        if isinstance(result, DealReview):
            for seat, player in result.context.seats.items():
                players.setdefault(player, PlayerReview(player)).add(result, seat)
        yield result
    yield from sorted(players.values(), key=lambda x: (not x.deals, x.cost_per_deal, x.player))


def _judged(results: Iterable[object], cores: int) -> Iterator[object]:
    waiting: deque[tuple[object, Callable[[], Decisions] | None]] = deque()
    pool, deals = None, 0
    with ExitStack() as stack:
        for result in results:
            get: Callable[[], Decisions] | None = None
            if isinstance(result, DealReview):
                if (deals := deals + 1) == _ALONE and cores > 1:
                    deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for this process
                    pool = stack.enter_context(Pool(cores, signal.signal, deaf))
                job = partial(judge_decisions, result.context)
                get = pool.apply_async(job).get if pool else job
            waiting.append((result, get))
            if len(waiting) > (_AHEAD * cores if pool else 0):
                yield _finished(*waiting.popleft())
        yield from (_finished(*each) for each in waiting)


def _finished(result: object, get: Callable[[], Decisions] | None) -> object:
    if isinstance(result, DealReview) and get:
        result.decisions = get()
    return result
