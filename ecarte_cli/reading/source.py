"""Read one source, whether it is a log or a sheet."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from ..entries.common import Entry
from ..findings import Unreadable
from .explain.names import Roll
from .interpreter import ReadOptions
from .log.lines import read_lines, undecoded
from .log.reader import LogReader

Layout: TypeAlias = Literal["sheet", "notation"]


def read(
    lines: Iterator[str], name: str, layout: Layout | None, options: ReadOptions, roll: Roll
) -> Iterator[Entry]:
    for entry in _entries(lines, name, layout, LogReader(name, options, roll)):
        roll.seat(entry)
        yield entry


def _entries(
    lines: Iterator[str], name: str, layout: Layout | None, reader: LogReader
) -> Iterator[Entry]:
    """With no `layout`, a .csv or .tsv file is a sheet if it has a header."""
    if layout == "sheet" or (layout is None and name.lower().endswith((".csv", ".tsv"))):
        from .sheet.reader import read_sheet
        from .sheet.rows import find_sheet

        sheet, lines = find_sheet(lines)
        if sheet:
            return read_sheet(sheet, reader)
        if layout:
            raise Unreadable("encoding" if undecoded(next(lines, "")) else "header")
    return reader.entries(read_lines(lines))
