"""Where the notation comes from: files, standard input, or the arguments themselves."""

import io
import os
import re
from collections.abc import Sequence
from typing import NamedTuple, TextIO

import click

from ..reading.notation import is_round

_PATH_LIKE = re.compile(r"\S*(?:/|\.[^\W\d_])\S*")


class Source(NamedTuple):
    name: str
    text: str | None = None  # None for a file

    @property
    def can_stall(self) -> bool:
        return self.text is None and (self.name == "-" or not os.path.isfile(self.name))

    def open(self, encoding: str) -> TextIO:
        if self.text is not None:
            return io.StringIO(self.text, newline=None)
        if self.name == "-":
            return open(0, encoding=encoding, errors="replace", closefd=False)
        return open(self.name, encoding=encoding, errors="replace")


def choose_sources(
    files: Sequence[str], texts: Sequence[str], words: Sequence[str]
) -> list[Source]:
    sources = [*map(Source, files), *(Source("args", text) for text in texts)]
    are_files = all(word == "-" or os.path.exists(word) for word in words)
    if are_files or any(map(_PATH_LIKE.fullmatch, words)):
        sources += map(Source, words)
    else:
        sources.append(Source("args", _joined(words)))
    if not sources and os.isatty(0):
        context = click.get_current_context()
        examples = (context.command.epilog or "").replace("\b\n", "")
        raise click.UsageError(f"give some notation or a file, or pipe a log in.\n\n{examples}")
    return sources or [Source("-")]


def _joined(words: Sequence[str]) -> str:
    """One text; but each argument that is a whole round begins a line, after the first."""
    text, rounds = "", 0
    for word in words:
        rounds += (whole := is_round(word))
        text += ("\n" if whole and rounds > 1 else " ") + word
    return text[1:]
