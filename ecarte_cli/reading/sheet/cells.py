"""Turn the cells of one row of a sheet into lines of the notation.

A cell is put behind the words for its column, so "7h" under `trump` becomes "trump 7h".
"""

import re

from ...model.findings import Note, Unreadable
from ...model.origin import Cell, Form, Line, Origin
from ...model.players import Player
from ..interpreter import Interpreter
from ..log.lines import plain_forms, undecoded
from ..syntax.members import member_for
from ..syntax.tokens import Tokens, name_token
from ..vocabulary.phrases import INNER_QUOTE
from .header import Header
from .rows import Row

# The ".0" that a spreadsheet adds to a whole number. Three zeros stay: 3,000 may be thousands.
_ZERO_FRACTION = re.compile(r"(?<=\d)[.,](?:00?|0{4,})(?![\d.])")


class BadCell(Exception):
    """Raised when a row cannot be read, with the cell to blame and what is wrong with it."""

    def __init__(self, line: Line, fault: Unreadable) -> None:
        self.line, self.fault = line, fault


class Cells:
    """Gives the cells of one row by the names of their columns, as text, players or notation."""

    def __init__(self, header: Header, row: Row, interpreter: Interpreter) -> None:
        self.columns, self.interpreter = header.columns, interpreter
        self.doubts: list[Note] = []
        self.date_cell: Line | None = None  # where the date was written, perhaps in a row above
        self._header, self._titles, self._row = header, header.titles, row
        missing = len(header.titles) - len(row.cells)
        self._cells = row.cells + [""] * missing
        self.tags: dict[str, str] = {}
        for key, index in header.tags.items():
            if value := self._cells[index].strip():
                self.tags[key] = value

    def check(self) -> None:
        """Raise BadCell if the row is malformed, too wide, or has bytes that are not text."""
        cells, width = self._cells, len(self._titles)
        if self._row.fault:
            raise BadCell(self.whole(), self._row.fault)
        if self._row.is_in_workbook:
            self._check_workbook_cells()
        if any(map(str.strip, cells[width:])):
            raise BadCell(self.whole(), Unreadable("header/cells", most=width))
        if not undecoded("".join(cells)):  # one search of the whole row, for speed
            return
        for index in range(width):
            if found := undecoded(cells[index]):
                raise BadCell(self.at(index), Unreadable("encoding", found.start()))

    def _check_workbook_cells(self) -> None:
        """Raise BadCell for a cell with no heading or no value of its own, or a misplaced date."""
        for index in range(len(self._titles), len(self._cells)):
            if text := self._cells[index].strip():
                stray = Line(text, self._row.number, text, cell=Cell(index + 1, ""))
                raise BadCell(stray, Unreadable("header/stray"))
        for index, fault in self._row.cell_faults.items():
            raise BadCell(self.at(index), fault)
        counted = {*self.columns.values(), self._header.stake_column}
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
        words = plain_forms(text).replace(";", ",").replace("\n", " ")
        words = _ZERO_FRACTION.sub(lambda zeros: " " * len(zeros[0]), words).rstrip(" ,")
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

        The whole cell is the name, even if it holds a keyword.
        """
        if not (text := self.text(column)):
            return None
        kind, player = name_token(plain_forms(text, quotes=False))
        try:
            if kind != "name":
                raise player
            player = member_for(player, self.interpreter.members, 0)
        except Unreadable as fault:
            raise BadCell(self.line(column), fault) from None
        name_index = self.interpreter.name_index
        if name_index.is_new(player):
            self.doubts += name_index.meet(player, self.origin(self.line(column)), 0)
        return player

    def scan(self, text: str) -> Tokens:
        """Split the text of a cell into tokens of the notation."""
        return self.interpreter.scanner.scan(plain_forms(text))

    def whole(self) -> Line:
        """Return the whole row as one line, for a message that blames no single cell."""
        text = ", ".join(self._row.cells).replace("\n", " ")
        return Line(text, self._row.number, text)

    def origin(self, *lines: Line) -> Origin:
        """Describe where some lines of this row were written, with the row's tags and date cell."""
        return Origin(self.interpreter.source, lines, (), self.tags, date_cell=self.date_cell)


def quoted(name: Player | str) -> str:
    """Write a name in quotes, so that the notation reads it as a name whatever it holds."""
    return '"{}"'.format(str(name).replace('"', INNER_QUOTE))
