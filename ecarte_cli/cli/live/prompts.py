"""Asking at the table, from a terminal or a pipe."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

import click

from ...model.players import fold
from ...output.wording.live import ask
from ...output.wording.text import any_of
from ...reading.vocabulary.words import AT_THE_TABLE, NO, YES
from ...season.evening import Evening
from ..console import screen_of
from .typed import LONGEST_ANSWER, is_record, is_tags

_Answer = TypeVar("_Answer")


class Interrupted(Exception):
    """A line came that was not meant as an answer."""

    def __init__(self, line: str) -> None:
        self.line = line


class InputFailed(Exception):
    """The standard input cannot be read. The argument is the reason."""


class Prompts:
    """Puts questions. A command or a record in place of an answer raises Interrupted."""

    def __init__(self, evening: Callable[[], Evening]) -> None:
        """`evening` gives the evening as it stands, whose players a record may name."""
        self._evening = evening

    def prompt(self, text: str, read: Callable[[str], _Answer], default: str = "") -> _Answer:
        """Ask until `read` accepts the answer, which it gets as one line with plain spaces."""

        def read_answer(typed: str) -> _Answer:
            evening = self._evening()
            if fold(typed) in AT_THE_TABLE:
                raise Interrupted(typed)
            if any(is_record(line, evening) for line in typed.splitlines()):
                raise Interrupted(typed)
            answer = " ".join(typed.split())
            try:
                return read(answer or default)
            except click.UsageError:
                if is_tags(answer, evening):  # not asked sooner, since "May 3" is also a stake
                    raise Interrupted(typed) from None
                raise

        return read_line(f"{text} [{default}]" if default else text, read_answer)

    def choose(self, text: str, choices: Mapping[str, _Answer], default: str) -> _Answer:
        """Ask for one of the choices. The start of one will do, if no other begins so."""

        def read(typed: str) -> _Answer:
            exact = [choice for choice in choices if fold(choice) == fold(typed)]
            begun = [choice for choice in choices if fold(choice).startswith(fold(typed))]
            fitting = exact or begun
            if len(fitting) != 1:
                raise _refusal(typed, choices)
            return choices[fitting[0]]

        return self.prompt(f"{text} ({', '.join(choices)})", read, default)

    def confirm(self, text: str) -> bool:
        def read(typed: str) -> bool:
            if fold(typed) not in YES | NO:
                raise _refusal(typed, [ask("yes"), ask("no")])
            return fold(typed) in YES

        return self.prompt(f"{text} ({ask('yes')}/{ask('no')})", read, ask("no"))


def _refusal(typed: str, choices: Iterable[str]) -> Exception:
    """Return what to raise for a line that is no choice. A long one is a mistyped record."""
    if len(typed.split()) > LONGEST_ANSWER:
        return Interrupted(typed)
    return click.UsageError(ask("choices", choices=any_of(choices)))


def prepare_input() -> None:
    """Read a terminal in its own encoding, and anything else as UTF-8."""
    if sys.stdin is None:
        raise InputFailed(os.strerror(errno.EBADF))
    if isinstance(sys.stdin, io.TextIOWrapper):
        encoding = sys.stdin.encoding if sys.stdin.isatty() else "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="replace")


def read_line(text: str, read: Callable[[str], _Answer]) -> _Answer:
    """Ask for a line, and ask again while `read` raises `click.UsageError`.

    Unlike click, it tells the end of the input, which is EOFError, from Ctrl-C.
    """
    legible = screen_of(sys.stdout).legible

    def answer(typed: str) -> _Answer:
        if not sys.stdin.isatty():  # which would have shown it
            click.echo(legible(typed))
        try:
            return read(typed.strip())
        except click.UsageError as error:
            raise click.UsageError(legible(error.message)) from None

    shown = legible(f"{text} ")
    try:
        found: _Answer = click.prompt(
            shown, "", show_default=False, prompt_suffix="", value_proc=answer
        )
    except click.Abort as abort:
        click.echo()
        raise abort.__context__ or EOFError from None
    except BrokenPipeError:
        raise
    except OSError as error:
        click.echo()
        raise InputFailed(error.strerror or error) from None
    return found


def edit_lines(words: Callable[[], Iterable[str]]) -> None:
    """Turn on line editing, history, and completion of these words, where Python has them."""

    def complete(typed: str, number: int) -> str | None:
        fitting = sorted(word for word in words() if fold(word).startswith(fold(typed)))
        return fitting[number] if number < len(fitting) else None

    with suppress(ImportError):
        import readline

        readline.set_completer(complete)
        is_libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
