"""Exit statuses, and the ways a run can be cut short. Status 1 must never mean a crash."""

import errno
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from ..output.wording.notices import notice

JUDGED = 0
DISPUTED = 1
FAILED = 2
INTERRUPTED = 130
PIPE_CLOSED = 141
TERMINATED = 143

_SIGNALS = {INTERRUPTED: signal.SIGINT, TERMINATED: signal.SIGTERM}


class _Terminated(BaseException):
    """Raised when the process receives SIGTERM, as KeyboardInterrupt is for Ctrl-C."""


@contextmanager
def sigterm_unwinding() -> Iterator[None]:
    """Make SIGTERM an exception, so that what is open is closed before the process ends."""

    def terminate(_number: int, _frame: object) -> NoReturn:
        raise _Terminated

    previous = signal.signal(signal.SIGTERM, terminate)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


@contextmanager
def orderly_ending(*expected: type[Exception]) -> Iterator[None]:
    """Turn any exception but the `expected` ones into its exit status."""
    try:
        if sys.stdout is None:
            raise OSError(notice("output-closed"))
        yield
    except expected:
        raise
    except KeyboardInterrupt:
        _leave(INTERRUPTED)
    except _Terminated:
        _leave(TERMINATED)
    except OSError as error:
        if is_closed_pipe(error):
            _leave(PIPE_CLOSED)
        _leave(FAILED, notice("output-failed", reason=error.strerror or error))
    except Exception as error:
        if os.environ.get("ECARTE_TRACEBACK"):
            sys.excepthook(type(error), error, error.__traceback__)
        _leave(FAILED, notice("internal", error=error))


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because its reader has gone. Windows calls that EINVAL."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid_write)


def _leave(status: int, message: str = "") -> NoReturn:
    """End the process with this status, whatever state its streams are in."""
    if message and sys.stderr:
        with suppress(OSError):
            print(f"ecarte: {message}", file=sys.stderr, flush=True)
    # Python flushes both streams as it exits; if that failed or blocked, the status would be lost.
    sink = os.open(os.devnull, os.O_WRONLY)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError):
            if stream.seekable():  # a file cannot block, and should not end in mid-record
                stream.flush()
        with suppress(OSError):
            os.dup2(sink, stream.fileno())
    if status in _SIGNALS and os.name == "posix":  # a shell stops its loop only for the signal
        signal.signal(_SIGNALS[status], signal.SIG_DFL)
        signal.raise_signal(_SIGNALS[status])
    sys.exit(status)
