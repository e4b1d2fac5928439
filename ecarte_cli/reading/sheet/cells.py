"""One row of a sheet. A cell becomes a line of the notation, behind the words for its column."""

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

_NO_FRACTION = re.compile(r"(?<=\d)[.,](?:00?|0{4,})(?![\d.])")  # but 3,000 may be thousands


class BadCell(Exception):
    def __init__(self, line: Line, fault: Unreadable) -> None:
        self.line, self.fault = line, fault


class Cells:
    def __init__(self, header: Header, row: Row, interpreter: Interpreter) -> None:
        self.columns, self.interpreter = header.columns, interpreter
        self.doubts: list[Note] = []
        self.date_cell: Line | None = None  # perhaps of a row above
        self._titles, self._row = header.titles, row
        self._cells = cells = row.cells + [""] * (len(header.titles) - len(row.cells))
        self.tags = {key: x for key, index in header.tags.items() if (x := cells[index].strip())}

    def check(self) -> None:
        cells, width = self._cells, len(self._titles)
        if self._row.fault:
            raise BadCell(self.whole(), self._row.fault)
        if any(map(str.strip, cells[width:])):
            raise BadCell(self.whole(), Unreadable("header/cells", most=width))
        for index in range(width) if undecoded("".join(cells)) else ():
            if found := undecoded(cells[index]):
                raise BadCell(self.at(index), Unreadable("encoding", found.start()))

    def text(self, column: str) -> str:
        index = self.columns.get(column)
        return "" if index is None else self._cells[index].strip()

    def at(self, index: int, before: str = "", *forms: Form) -> Line:
        """`forms` name the statements that the cell may hold."""
        text = self._cells[index].replace("\n", " ")
        words = plain_forms(text).replace(";", ",").replace("\n", " ")
        words = _NO_FRACTION.sub(lambda zeros: " " * len(zeros[0]), words).rstrip(" ,")
        before += " " * bool(before)
        cell = Cell(index + 1, self._titles[index], forms)
        return Line(before + words, self._row.number, text, -len(before), cell=cell)

    def line(self, column: str, before: str = "", *forms: Form) -> Line:
        return self.at(self.columns[column], before, *forms)

    def said(self, column: str, before: str, *forms: Form) -> list[Line]:
        """The cell as a line, unless it is empty or a dash."""
        is_empty = not (text := self.text(column)) or plain_forms(text) == "-"
        return [] if is_empty else [self.line(column, before, *forms)]

    def name(self, column: str) -> Player | None:
        """Whatever it is made of."""
        if not (text := self.text(column)):
            return None
        kind, player = name_token(plain_forms(text, quotes=False))
        try:
            if kind != "name":
                raise player
            player = member_for(player, self.interpreter.members, 0)
        except Unreadable as fault:
            raise BadCell(self.line(column), fault) from None
        if self.interpreter.name_index.is_new(player):
            self.doubts += self.interpreter.name_index.meet(
                player, self.origin(self.line(column)), 0
            )
        return player

    def scan(self, text: str) -> Tokens:
        return self.interpreter.scanner.scan(plain_forms(text))

    def whole(self) -> Line:
        text = ", ".join(self._row.cells).replace("\n", " ")
        return Line(text, self._row.number, text)

    def origin(self, *lines: Line) -> Origin:
        return Origin(self.interpreter.source, lines, (), self.tags, date_cell=self.date_cell)


def quoted(name: Player | str) -> str:
    return '"{}"'.format(str(name).replace('"', INNER_QUOTE))
