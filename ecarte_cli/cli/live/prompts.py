"""Asking at the table, from a terminal or a pipe."""

import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

import click

from ...output.wording.live import ask
from ...output.wording.text import any_of
from ...players import fold
from ...reading.vocabulary.words import AT_THE_TABLE, NO, YES
from ..console import screen_of

_Answer = TypeVar("_Answer")


class Interrupted(Exception):
    """By a line that was not meant as an answer."""

    def __init__(self, line: str) -> None:
        self.line = line


def prompt(text: str, read: Callable[[str], _Answer], default: str = "") -> _Answer:
    def unless_command(typed: str) -> _Answer:
        if fold(typed) in AT_THE_TABLE:
            raise Interrupted(typed)
        return read(typed)

    return read_line(text, unless_command, default)


def read_line(text: str, read: Callable[[str], _Answer], default: str = "") -> _Answer:
    """Asks again while `read` raises `click.UsageError`. Unlike click, it tells the end of the
    input, which is EOFError, from Ctrl-C."""
    legible = screen_of(sys.stdout).legible

    def answer(typed: str) -> _Answer:
        if not sys.stdin.isatty():  # which would have shown it
            click.echo(legible(typed))
        try:
            return read(typed.strip() or default)
        except click.UsageError as error:
            raise click.UsageError(legible(error.message)) from None

    shown = legible(f"{text} [{default}] " if default else f"{text} ")
    try:
        found: _Answer = click.prompt(
            shown, "", show_default=False, prompt_suffix="", value_proc=answer
        )
    except click.Abort as abort:
        click.echo()
        raise abort.__context__ or EOFError from None
    return found


def choose(text: str, choices: Mapping[str, _Answer], default: str) -> _Answer:
    """The start of a choice will do, if no other begins so."""

    def read(typed: str) -> _Answer:
        exact = [x for x in choices if fold(x) == fold(typed)]
        fitting = exact or [x for x in choices if fold(x).startswith(fold(typed))]
        if len(fitting) != 1:
            raise click.UsageError(ask("choices", choices=any_of(choices)))
        return choices[fitting[0]]

    return prompt(f"{text} ({', '.join(choices)})", read, default)


def confirm(text: str) -> bool:
    def read(typed: str) -> bool:
        if typed.split()[2:]:  # the next record, as from a pipe
            raise Interrupted(typed)
        if fold(typed) not in YES | NO:
            raise click.UsageError(ask("choices", choices=any_of([ask("yes"), ask("no")])))
        return fold(typed) in YES

    return prompt(f"{text} ({ask('yes')}/{ask('no')})", read, ask("no"))


def edit_lines(words: Callable[[], Iterable[str]]) -> None:
    """Editing, history, and completion of these words, where Python has them."""

    def complete(typed: str, number: int) -> str | None:
        fitting = sorted(x for x in words() if fold(x).startswith(fold(typed)))
        return fitting[number] if number < len(fitting) else None

    with suppress(ImportError):
        import readline

        readline.set_completer(complete)
        is_libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
