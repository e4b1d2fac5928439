"""Read one source, whether it is a log, a sheet, or a tab of a workbook."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, TypeAlias

from ..model.entries.common import Entry
from ..model.findings import Doubt
from ..model.origin import AS_WRITTEN
from ..model.players import Player
from .interpreter import ReadOptions
from .lines import read_lines
from .log import LogReader
from .roster import Roster

if TYPE_CHECKING:
    from .sheet.workbook import Tab

Layout: TypeAlias = Literal["sheet", "notation"]


def read(
    lines: Iterator[str],
    name: str,
    layout: Layout | None,
    options: ReadOptions,
    roster: Roster,
) -> Iterator[Entry]:
    """Read the lines of a log or a sheet as entries.

    With no `layout`, a sheet is known by its header. Where each line is to be answered at once,
    the header must be the first line.
    """
    reader = LogReader(name, options, roster)
    if layout != "notation":
        from .sheet.find import Start

        is_likely = layout == "sheet" or name.lower().endswith((".csv", ".tsv"))
        start = Start(lines, is_likely=is_likely)
        must_answer_at_once = options.by_line and not is_likely
        sheet = start.sheet(most=1) if must_answer_at_once else start.sheet()
        if sheet:
            from .sheet.reader import SheetReader

            return SheetReader(sheet, reader).entries()
        if fault := start.foreign_table():
            raise fault
        if layout == "sheet":
            raise start.no_header()
        lines = start.all_lines()
    return reader.entries(read_lines(lines))


def read_tab(tab: "Tab", options: ReadOptions, roster: Roster) -> Iterator[Entry]:
    """Read one tab of a workbook as entries."""
    from .sheet.reader import SheetReader

    if tab.fault:
        raise tab.fault
    if tab.sheet:
        yield from SheetReader(tab.sheet, LogReader(tab.name, options, roster)).entries()


def headless_games(tab: "Tab", roster: Roster) -> Doubt | None:
    """Doubt a tab with no known header if one of its rows names two players, as a game would."""
    known = roster.spellings()
    marks = {Player.named(f"[{key} {value}]") for key, value in AS_WRITTEN.items()}
    for row in () if tab.name.tab.startswith("#") else tab.rows():
        cells = set(map(Player.named, row.cells))
        if cells & marks:
            break
        named = {known[each] for each in cells if each in known}
        if len(named) == 2:
            return Doubt("unread-tab", number=row.number)
    return None
