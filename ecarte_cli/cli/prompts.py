"""Talk with the user a line at a time, on a terminal or a pipe."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NoReturn

import click

from ..model.players import fold
from ..output.pages import TerminalPage
from ..output.view import Block
from ..output.wrapping import refitted
from .console import Console, screen_of, width_of, write
from .endings import FAILED, is_closed_pipe

_ROOM_TO_TYPE = 4  # columns, after a prompt


class InputFailed(Exception):
    """The standard input cannot be read. The argument is the reason."""


def prepare_input() -> None:
    """Read a terminal in its own encoding, and anything else as UTF-8."""
    if sys.stdin is None:
        raise InputFailed(os.strerror(errno.EBADF))
    if isinstance(sys.stdin, io.TextIOWrapper):
        encoding = sys.stdin.encoding if sys.stdin.isatty() else "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="replace")


def read_line(prompt: str) -> str:
    """Prompt for a line of input; raise EOFError at its end, and KeyboardInterrupt on Ctrl-C."""
    width = width_of(sys.stdout)
    *earlier, last = refitted(prompt, width - _ROOM_TO_TYPE if width else None)
    write(f"{line}\n" for line in earlier)
    try:
        typed: str = click.prompt(f"{last} ", "", show_default=False, prompt_suffix="")
    except click.Abort as abort:
        click.echo()
        raise abort.__context__ or EOFError from None
    except OSError as error:
        if is_closed_pipe(error):
            raise
        click.echo()
        raise InputFailed(error.strerror or error) from None
    if not sys.stdin.isatty():  # which would have shown it
        click.echo(screen_of(sys.stdout).legible(typed))
    return typed.strip()


def show(blocks: Iterable[Block], *, spaced: bool = True) -> None:
    """Print paragraphs and tables, after an empty line if they are `spaced`."""
    screen = screen_of(sys.stdout)
    page = TerminalPage(screen.legible, screen.colour, screen.width, has_formats=False)
    if spaced:
        write(["\n"])
    write(f"{line}\n" for line in page.lines(blocks) + page.end())


def fail(message: str) -> NoReturn:
    """Print an error message on standard error, and exit with the status for failure."""
    Console(results_come_last=False).say(f"ecarte: {message}")
    sys.exit(FAILED)


def edit_lines(words: Callable[[], Iterable[str]]) -> None:
    """Turn on line editing, history, and completion of these words, where Python has them."""

    def complete(typed: str, number: int) -> str | None:
        fitting = sorted(word for word in words() if fold(word).startswith(fold(typed)))
        return fitting[number] if number < len(fitting) else None

    if not sys.stdin.isatty():
        return
    with suppress(ImportError):
        import readline

        readline.set_completer(complete)
        is_libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
