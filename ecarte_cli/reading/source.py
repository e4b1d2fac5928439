"""Read one source, whether it is a log or a sheet."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from ..entries.common import Entry
from ..findings import Unreadable
from .explain.doubts import Doubter
from .interpreter import ReadOptions
from .log.lines import read_lines, undecoded
from .log.reader import LogReader

Layout: TypeAlias = Literal["sheet", "notation"]


def read(
    lines: Iterator[str], name: str, layout: Layout | None, options: ReadOptions, doubter: Doubter
) -> Iterator[Entry]:
    """With no `layout`, a .csv or .tsv file is a sheet if it has a header."""
    reader = LogReader(name, options, doubter)
    if layout == "sheet" or (layout is None and name.lower().endswith((".csv", ".tsv"))):
        from .sheet.reader import read_sheet
        from .sheet.rows import find_sheet

        sheet, lines = find_sheet(lines)
        if sheet:
            return read_sheet(sheet, reader)
        if layout:
            raise Unreadable("encoding" if undecoded(next(lines, "")) else "header")
    return reader.entries(read_lines(lines))
