"""Read a sheet, as the same entries that a log gives."""

from collections.abc import Callable, Iterator, Mapping

from ...entries.club import BankEnd, BankLine
from ...entries.common import Entry, Purpose, Unread
from ...entries.old import GameLine
from ...findings import Note, Unreadable, note
from ...house_rules import GameName
from ..explain.titles import looks_like_title
from ..log.lines import read_lines
from ..log.reader import LogReader
from ..vocabulary.spellings import Dialect
from .cells import BadCell, Cells
from .header import Header, SheetKind, column_named, header_of
from .layouts import Deals, Rounds, results
from .rows import Row, Sheet

_GAMES: Mapping[SheetKind, GameName] = {"rounds": "club", "deals": "old", "results": "old"}
_PURPOSES: Mapping[SheetKind, Purpose] = {"rounds": "round", "deals": "deal", "results": "game"}


def read_sheet(sheet: Sheet, notation: LogReader) -> Iterator[Entry]:
    header, own = sheet.header, next(iter(notation.interpreters))
    game = _GAMES.get(header.kind, own)
    interpreter = notation.interpreters.get(game) or notation.interpreters[own]
    cells = Cells(header, Row(sheet.number, list(header.titles)), interpreter)
    cells.tags = {}
    try:
        _check(header, cells, None if game in notation.interpreters else game)
    except BadCell as bad:
        yield Unread(cells.origin(bad.line), "remark", bad.fault, own)
        return

    doubts, read = list(_doubts(header, cells)), _reader(header.kind, notation)
    titles = sorted(filter(None, map(column_named, header.titles)))
    for row in sheet.rows:
        if titles == sorted(filter(None, map(column_named, row.cells))):
            header = header_of(row.cells) or header  # again, perhaps in another order
            continue
        cells = Cells(header, row, interpreter)
        if _is_title(row, header, interpreter.scanner.dialect):
            doubts.append(note("doubt/title", place=cells.origin(cells.whole()).place(None)))
            continue
        for entry in _entries(cells, read, _PURPOSES.get(header.kind, "stray"), game):
            doubts, cells.doubts = doubts + cells.doubts, []
            if doubts and not _only_opens(entry):
                entry.origin.doubts, doubts = [*doubts, *entry.origin.doubts], []
            yield entry


def _check(header: Header, cells: Cells, foreign: GameName | None) -> None:
    if foreign:
        first = min(header.columns.values())
        fault = Unreadable("other-game/club" if foreign == "club" else "other-game/old")
        fault.facts["word"] = header.titles[first]
        raise BadCell(cells.at(first), fault)
    if header.repeated is not None:
        raise BadCell(cells.at(header.repeated), Unreadable("header/twice"))
    if column := header.lacking:
        raise BadCell(cells.whole(), Unreadable("header/column", word=column))


def _doubts(header: Header, cells: Cells) -> Iterator[Note]:
    for index in header.tags.values():
        if column := header.nearly(index):
            yield note(
                "doubt/column", keyword=column, place=cells.origin(cells.at(index)).place(None)
            )


def _is_title(row: Row, header: Header, dialect: Dialect) -> bool:
    """Words in the first cell alone, as above a second evening's header."""
    first, *rest = row.cells or [""]
    is_alone = " " in first and not any(map(str.strip, rest)) and 0 in header.columns.values()
    return is_alone and header.kind != "notation" and looks_like_title(first, dialect)


def _reader(kind: SheetKind, notation: LogReader) -> Callable[[Cells], Iterator[Entry]]:
    def records(row: Cells) -> Iterator[Entry]:
        whole, lines = row.line("record"), list(read_lines(iter(row.text("record").splitlines())))
        for line in lines:
            line.number, line.cell = whole.number, whole.cell
        return notation.one_record(lines, row.tags)

    readers: dict[SheetKind, Callable[[Cells], Iterator[Entry]]] = {
        "rounds": Rounds(),
        "deals": Deals(),
    }
    return (readers | {"results": results, "notation": records})[kind]


def _entries(
    row: Cells, read: Callable[[Cells], Iterator[Entry]], purpose: Purpose, game: GameName
) -> Iterator[Entry]:
    try:
        row.check()
        if any(row.text(column) for column in row.columns if column != "game"):
            yield from read(row)
    except BadCell as bad:
        yield Unread(row.origin(bad.line), purpose, bad.fault, game)


def _only_opens(entry: Entry) -> bool:
    if isinstance(entry, GameLine):
        return all(entrant.score is None for entrant in entry.entrants)
    return isinstance(entry, BankLine | BankEnd)
