"""Standard output for results; standard error for errors, warnings and progress."""

import codecs
import io
import os
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from ..output.formats import Release, Screen
from ..output.wording.notices import notice
from ..output.wrapping import refitted

_FIRST_PROGRESS, _NEXT_PROGRESS = 1.0, 0.2  # seconds
_BAR = 40  # characters
_BESIDE_BAR = len("[] 100% ")
# Windows' number for standard output, and its usual mode of a console with escape codes added.
_STANDARD_OUTPUT, _TAKES_COLOUR = -11, 7
_NARROWEST = 40  # columns; a narrower screen is treated as this wide


def prepare_output() -> None:
    """Write UTF-8 to files and pipes, unless PYTHONIOENCODING names another encoding.

    A terminal keeps its own, and shows an escape for a character that it lacks.
    """
    is_chosen = os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if is_chosen or stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    if sys.platform == "win32":  # where an old console would print the codes for colour
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.SetConsoleMode(kernel.GetStdHandle(_STANDARD_OUTPUT), _TAKES_COLOUR)


def screen_of(stream: TextIO) -> Screen:
    """Find what a stream can show: its encoding, whether it takes colour, and its width."""
    colour = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return Screen(codecs.lookup(stream.encoding).name, colour, width_of(stream))


def width_of(stream: TextIO) -> int | None:
    """Find a stream's width from COLUMNS, or else from its terminal. None means neither tells."""
    columns = 0
    with suppress(ValueError):
        columns = int(os.environ.get("COLUMNS", ""))
    if columns <= 0:
        with suppress(OSError):
            columns = os.get_terminal_size(stream.fileno()).columns
    return max(columns, _NARROWEST) if columns > 0 else None


def width_for_errors() -> int | None:
    """Find the width of standard error, if it is a terminal. Elsewhere a message is one line."""
    return width_of(sys.stderr) if sys.stderr and sys.stderr.isatty() else None


def write(chunks: Iterable[str], *, eagerly: bool = False) -> None:
    """Print text on standard output.

    `eagerly` flushes each chunk, for when the next may have to wait on a slow producer.
    """
    for chunk in chunks:
        sys.stdout.write(chunk)
        if eagerly:
            sys.stdout.flush()
    sys.stdout.flush()


class Console:
    """Writes messages to standard error, with a progress count or bar during a long run."""

    def __init__(self, *, results_come_last: bool) -> None:
        self._stream: TextIO = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
        self.legible = screen_of(self._stream).legible
        self.width = width_for_errors()
        self.follows_records = results_come_last or not sys.stdout.isatty()
        self._due = time.monotonic() + _FIRST_PROGRESS if self._stream.isatty() else None
        self._shown = 0  # the length of the progress line
        self._release: Release | None = None

    def wait_for(self, release: Release) -> None:
        """Have any results that are being held back printed before each message."""
        self._release = release

    def shares_terminal(self) -> bool:
        """Whether errors and results appear on the same terminal."""
        are_terminals = self._stream.isatty() and sys.stdout.isatty()
        return are_terminals and os.path.sameopenfile(self._stream.fileno(), sys.stdout.fileno())

    def progress(self, records: int) -> None:
        """Show how many records have been read, now and then, once the run is a second old."""
        if self.follows_records and self._due is not None and time.monotonic() >= self._due:
            self._show(notice("progress", records=records))
            self._due = time.monotonic() + _NEXT_PROGRESS

    def bar(self, done: float) -> None:
        """Show the share of the work that is done, once the run is a second old."""
        if self._due is not None and time.monotonic() >= self._due:
            sys.stdout.flush()
            length = min(_BAR, self.width - _BESIDE_BAR) if self.width else _BAR
            self._show(f"[{'#' * int(done * length):-<{length}}] {done:4.0%}")

    def _show(self, line: str) -> None:
        self._put(f"\r{line}")
        self._shown = len(line)

    def clear(self) -> None:
        """Erase the line of progress, if one is showing."""
        if self._shown:
            self._put(f"\r{' ' * self._shown}\r")
            self._shown = 0

    def say(self, *lines: str) -> None:
        """Print lines on standard error, after flushing standard output so that order is kept."""
        self.clear()
        if self._release:
            sys.stdout.write(self._release())
        sys.stdout.flush()  # so that, sent to one place, the two streams keep their order
        fitted = (part for line in lines for part in refitted(self.legible(line), self.width))
        self._put("".join(f"{line}\n" for line in fitted))

    def _put(self, text: str) -> None:
        self._stream.write(text)
        self._stream.flush()
