"""Where the text comes from: files, standard input, or the arguments themselves."""

import io
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TextIO

import click

from ..model.findings import Unreadable
from ..output.wording.notices import notice
from ..reading.lines import raw_lines
from ..reading.recognition import is_round

if TYPE_CHECKING:
    from ..reading.sheet.workbook import Tab

_PATH_LIKE = re.compile(r"\S*(?:[/\\]|\.[^\W\d_])\S*")
_WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")


class Source(NamedTuple):
    """One input: a file, standard input as "-", or text from the command line."""

    name: str
    text: str | None = None  # None for a file

    @property
    def can_stall(self) -> bool:
        """Whether reading may have to wait for a writer, as it does on a pipe."""
        return self.text is None and (self.name == "-" or not os.path.isfile(self.name))

    @property
    def identity(self) -> tuple[int, int] | None:
        """The file's device and inode numbers, or None if the source is not a regular file."""
        if self.text is not None or not os.path.isfile(self.name):
            return None
        status = os.stat(self.name)
        return status.st_dev, status.st_ino

    @property
    def is_workbook(self) -> bool:
        """Whether the file is named as a workbook, of a kind that can be read or not."""
        return self.name.lower().endswith(_WORKBOOKS + _OTHER_WORKBOOKS)

    def length(self) -> int:
        """Count the lines, or return 0 if that cannot be done before they are read."""
        if self.text is not None:
            return self.text.count("\n") + 1
        if self.can_stall or self.is_workbook or not os.access(self.name, os.R_OK):
            return 0
        with open(self.name, "rb") as file:
            return sum(block.count(b"\n") for block in iter(partial(file.read, 1 << 20), b""))

    @contextmanager
    def lines(self, encoding: str) -> Iterator[Iterator[str]]:
        """Open the source for its lines. Any failure to read it is raised as `Unreadable`."""
        if self.is_workbook:
            raise Unreadable("file/workbook")
        with self._refusing_failures(), self._open(encoding) as stream:
            yield raw_lines(stream)

    @contextmanager
    def tabs(self) -> Iterator[Sequence["Tab"]]:
        """Open a workbook for its tabs. Any failure to read it is raised as `Unreadable`."""
        if self.name.lower().endswith(_OTHER_WORKBOOKS):
            raise Unreadable("file/old-workbook")
        with self._refusing_failures(), open(self.name, "rb") as file:
            try:
                from ..reading.sheet.workbook import tabs_of
            except ImportError:
                raise Unreadable("file/no-openpyxl") from None
            yield tabs_of(file, self.name)

    @contextmanager
    def _refusing_failures(self) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError:
            raise Unreadable("file/missing") from None
        except OSError as error:
            if os.path.isdir(self.name):  # for which Windows says only "Permission denied"
                raise Unreadable("file/folder", reason=self.name.rstrip("/" + os.sep)) from None
            raise Unreadable("file", reason=error.strerror or str(error)) from None
        except UnicodeError as error:
            raise Unreadable("encoding/file", reason=str(error)) from None

    def _open(self, encoding: str) -> TextIO:
        if self.text is not None:
            return io.StringIO(self.text, newline=None)
        if self.name == "-":
            return open(0, encoding=encoding, errors="replace", closefd=False)
        return open(self.name, encoding=encoding, errors="replace")


def choose_sources(
    files: Sequence[str], texts: Sequence[str], words: Sequence[str]
) -> list[Source]:
    """List the inputs of a call, taking its arguments either as files or as notation."""
    sources = [*map(Source, files), *(Source("args", text) for text in texts)]
    are_files = all(word == "-" or os.path.exists(word) for word in words)
    if are_files or any(_PATH_LIKE.fullmatch(word) and word[-1] != "]" for word in words):
        sources += map(Source, words)
    else:
        sources.append(Source("args", _joined(words)))
    if not sources and os.isatty(0):
        context = click.get_current_context()
        examples = (context.command.epilog or "").replace("\b\n", "")
        raise click.UsageError(f"{notice('no-input')}\n\n{examples}")
    return without_repeats(sources) or [Source("-")]


def without_repeats(sources: Sequence[Source]) -> list[Source]:
    """List the sources, with a file that is given twice, by whatever name, only once."""
    first_given = {source.identity: source for source in reversed(sources)}
    return [each for each in sources if not each.identity or first_given[each.identity] is each]


def _joined(words: Sequence[str]) -> str:
    """Join arguments into one text, in which each whole round after the first begins a line."""
    text, has_round = "", False
    for word in words:
        is_whole = is_round(word)
        text += "\n" if is_whole and has_round else " "
        text += word
        has_round = has_round or is_whole
    return text[1:]
