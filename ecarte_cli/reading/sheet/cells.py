"""Turn the cells of one row of a sheet into lines of the notation.

A cell is put behind the words for its column, so "7h" under `trump` becomes "trump 7h".
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from ...model.entries.common import Entry, Purpose
from ...model.findings import Doubt, Fault, Place, Unreadable
from ...model.house_rules import GameName
from ...model.origin import AS_WRITTEN, DATE_TAGS, Cell, Form, Line, Origin, is_as_written
from ...model.players import Player, fold
from ..interpreter import Interpreter
from ..lines import INNER_QUOTE, plain_forms, undecoded
from ..memo import remembered
from ..names import is_placeholder
from ..scanning.scanner import scan_text
from ..tokens import Token, Tokens, name_token, token_fault
from ..vocabulary.headings import NOTHING
from ..words import Passage, cut
from .header import Header
from .rows import Row

# The ".0" that a spreadsheet adds to a whole number. Three zeros stay: 3,000 may be thousands.
_ZERO_FRACTION = re.compile(r"(?<=\d)[.,](?:00?|0{4,})(?![\d.])")


_AS_WRITTEN = re.compile("|".join(rf"\[{key} {value}]" for key, value in AS_WRITTEN.items()), re.I)


class BadCell(Exception):
    """Raised when a row cannot be read, with the cell to blame and what is wrong with it."""

    def __init__(self, line: Line, fault: Fault) -> None:
        self.line, self.fault = line, fault


class Cells:
    """Gives the cells of one row by the names of their columns, as text, players or notation."""

    def __init__(self, header: Header, row: Row, interpreter: Interpreter) -> None:
        self.columns, self.interpreter = header.columns, interpreter
        self.date_cell: Line | None = None  # where the date was written, perhaps in a row above
        self.header, self._titles, self._row = header, header.titles, row
        missing = len(header.titles) - len(row.cells)
        self._cells = row.cells + [""] * missing
        self.tags: dict[str, str] = {}
        for key, index in header.tags.items():
            if value := self._cells[index].strip():
                self.tags[key] = value
        self.tags |= self._take_as_written()

    def _take_as_written(self) -> Mapping[str, str]:
        """Return the tag [as written] if a cell or a column has it, and take it out of the cell."""
        is_marked = False
        for index, cell in enumerate(self._cells):
            if "[" in cell:
                self._cells[index], found = _AS_WRITTEN.subn("", cell)
                is_marked |= bool(found)
        for key, value in AS_WRITTEN.items():
            is_marked |= fold(self.tags.get(f"{key} {value}", "no")) not in NOTHING
        return {"as": "written"} if is_marked else {}

    @property
    def is_blank(self) -> bool:
        return not any(map(str.strip, self._cells))

    def raw(self, index: int) -> str:
        """Return the stripped text of the cell at an index."""
        return self._cells[index].strip()

    def place(self, index: int) -> Place:
        return self.origin(self.at(index)).place(None)

    def refuse_any(self, doubts: Iterable[Doubt]) -> None:
        """Raise BadCell for the first of these doubts, unless the row is marked as written."""
        for doubt in doubts:
            if not is_as_written(self.tags):
                raise BadCell(self.whole(), doubt)

    def check(self, telling: Iterable[int]) -> None:
        """Raise BadCell if the row is malformed, too wide, or has bytes that are not text.

        `telling` are the columns that are not read, and yet bear on the result.
        """
        cells, width = self._cells, len(self._titles)
        if self._row.fault:
            raise BadCell(self.whole(), self._row.fault)
        if self._row.is_in_workbook:
            self._check_workbook_cells(telling)
        if any(map(str.strip, cells[width:])):
            raise BadCell(self.whole(), Unreadable("header/cells", most=width))
        if not undecoded("".join(cells)):  # one search of the whole row, for speed
            return
        for index in range(width):
            if found := undecoded(cells[index]):
                raise BadCell(self.at(index), Unreadable("encoding", found.start()))

    def _check_workbook_cells(self, telling: Iterable[int]) -> None:
        """Raise BadCell for a cell with no heading or no value of its own, or a misplaced date."""
        for index in range(len(self._titles), len(self._cells)):
            if text := self._cells[index].strip():
                stray = Line(text, self._row.number, text, cell=Cell(index + 1, ""))
                raise BadCell(stray, Unreadable("header/stray"))
        counted = {*self.columns.values(), self.header.stake_column}
        deciding = {*counted, *telling, *map(self.header.tags.get, DATE_TAGS)}
        for index, fault in self._row.cell_faults.items():
            if index in deciding:
                raise BadCell(self.at(index), fault)
        for index in self._row.merged:
            if index in counted:
                raise BadCell(self.at(index), Unreadable("bad-cell/merged"))
        for index in self._row.dates:
            if index in counted and index != self.columns.get("game"):
                fault = Unreadable("bad-number/date", 0, word=self._cells[index])
                raise BadCell(self.at(index), fault)

    def text(self, column: str) -> str:
        """Return the stripped text in a column, or "" if the sheet has no such column."""
        index = self.columns.get(column)
        return "" if index is None else self._cells[index].strip()

    def at(self, index: int, before: str = "", *forms: Form) -> Line:
        """Turn the cell at an index into a line of the notation, with the words `before` put first.

        `forms` are the kinds of statement that the cell may hold.
        """
        text = self._cells[index].replace("\n", " ")
        words = _as_notation(text)
        if before:
            before += " "
        cell = Cell(index + 1, self._titles[index], forms)
        return Line(before + words, self._row.number, text, -len(before), cell=cell)

    def line(self, column: str, before: str = "", *forms: Form) -> Line:
        """Turn the cell in a named column into a line of the notation, as `at` does by index."""
        return self.at(self.columns[column], before, *forms)

    def said(self, column: str, before: str, *forms: Form) -> list[Line]:
        """Return a column's cell as a list of one line of notation; [] if empty or a dash."""
        text = self.text(column)
        if not text or plain_forms(text) == "-":
            return []
        return [self.line(column, before, *forms)]

    def name(self, column: str) -> Player | None:
        """Return the player in this column, or None if the cell is empty.

        The whole cell is the name, whatever its digits, case or keywords.
        """
        if not (text := self.text(column)):
            return None
        kind, player = name_in(text)
        try:
            if kind != "name":
                raise token_fault(player)
            player = self.interpreter.roster.member(player, 0)
        except Unreadable as fault:
            raise BadCell(self.line(column), fault) from None
        roster = self.interpreter.roster
        if roster.is_new(player):
            self.refuse_any(self._name_doubts(player, self.columns[column]))
            roster.meet(player, self.origin(self.line(column)), 0)
        return player

    def _name_doubts(self, player: Player, index: int) -> Iterator[Doubt]:
        """Doubt a new name that only keeps a place, or is those of two known players."""
        if is_placeholder(player.key):
            yield Doubt("ambiguous-name/placeholder", player=player, place=self.place(index))
        elif self.interpreter.roster.is_two_players(player):
            yield Doubt("ambiguous-name/two-players", player=player, place=self.place(index))

    def scan(self, text: str, game: GameName = "old") -> Tokens:
        """Split the text of a cell into tokens of the notation."""
        return scan_text(plain_forms(text).replace("\n", " "), game, self.interpreter.table)

    def entry(self, purpose: Purpose, game: GameName, lines: Iterable[Line]) -> Entry:
        """Make the entry that some cells of this row record, once they are written as notation."""
        return self.interpreter.entry(Passage.of(purpose, game, [*map(cut, lines)]), self.tags)

    def whole(self) -> Line:
        """Return the whole row as one line, for a message that blames no single cell."""
        text = ", ".join(self._row.cells).replace("\n", " ")
        return Line(text, self._row.number, text)

    def origin(self, *lines: Line) -> Origin:
        """Describe where some lines of this row were written, with the row's tags and date cell."""
        return Origin(self.interpreter.source, lines, self.tags, date_cell=self.date_cell)


@remembered
def _as_notation(text: str) -> str:
    """Rid a cell of what would end a line of the notation, or spoil a whole number."""
    words = plain_forms(text).replace(";", ",").replace("\n", " ")
    return _ZERO_FRACTION.sub(lambda zeros: " " * len(zeros[0]), words).rstrip(" ,")


@remembered
def name_in(text: str) -> Token:
    """Read the whole of a cell as a name."""
    return name_token(plain_forms(text, quotes=False))


def quoted(name: Player | str) -> str:
    """Write a name in quotes, so that the notation reads it as a name whatever it holds."""
    return '"{}"'.format(str(name).replace('"', INNER_QUOTE))
