"""Run jobs on every core, or in this process where others cannot start or have died."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import TypeVar

_Result = TypeVar("_Result")

_MOST_WORKERS = 61  # that Windows allows
_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM)
# What Python raises where there are no semaphores, or no more processes or threads to be had.
_NO_POOL = (ImportError, OSError, RuntimeError)


def usable_cores() -> int:
    """Return how many workers this machine can keep busy."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_WORKERS)


class Workers:
    """A process pool, started on its first job, that runs jobs in this process if it fails."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.can_help = count > 1
        self._pool: ProcessPoolExecutor | None = None

    def start(self, job: Callable[[], _Result]) -> Callable[[], _Result]:
        """Hand a job to the pool, and return a function that gives its result."""
        if not self.can_help:
            return job
        try:
            if self._pool is None:
                _start_tracker()
            with _signals_held():
                if self._pool is None:
                    self._pool = ProcessPoolExecutor(self.count, initializer=_prepare_worker)
                future = self._pool.submit(job)
        except (BrokenExecutor, *_NO_POOL):
            self.can_help = False
            return job

        def result() -> _Result:
            try:
                return future.result()
            except BrokenExecutor:
                self.can_help = False
                return job()

        return result

    def close(self) -> None:
        """Drop the jobs that have not begun, and leave no process behind."""
        if self._pool is None:
            return
        self._pool.shutdown(cancel_futures=True)
        for worker in multiprocessing.active_children():  # of a pool that only half started
            worker.kill()
            worker.join()


def _start_tracker() -> None:
    """Start the helper process that a pool needs on POSIX, unless its workers are forked.

    Starting it releases any signals that are held, so it must not be left to the pool.
    """
    if os.name == "posix" and multiprocessing.get_start_method() != "fork":
        resource_tracker.ensure_running()


@contextmanager
def _signals_held() -> Iterator[None]:
    """Delay Ctrl-C and SIGTERM, at which a worker that is still starting prints a traceback."""
    _hold_signals(True)
    try:
        yield
    finally:
        _hold_signals(False)


def _hold_signals(held: bool) -> None:
    """Hold or release the signals, in this process and in those that it starts meanwhile."""
    if sys.platform == "win32":  # which cannot delay Ctrl-C, but can ignore it
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, held)
    else:
        signal.pthread_sigmask(signal.SIG_BLOCK if held else signal.SIG_UNBLOCK, _ENDING_SIGNALS)


def _prepare_worker() -> None:
    """Leave Ctrl-C to the main process, and end with that process even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _hold_signals(False)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
