"""Read a sheet, as the same entries that a log gives."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from ...model.entries.club import BankEnd, BankLine
from ...model.entries.common import Entry, Purpose, Unread
from ...model.entries.old import GameLine
from ...model.findings import Doubt, Unreadable
from ...model.house_rules import GameName
from ...model.origin import DATE_TAGS, Line, is_as_written
from ...model.players import fold
from ..dates import is_time, read_date
from ..lines import read_lines
from ..log import LogReader
from ..records.titles import looks_like_title, title_doubts
from ..vocabulary.headings import IDS, TOTALS
from ..vocabulary.spellings import DIALECTS
from ..words import cut, words_of
from .cells import BadCell, Cells
from .deals import DealRows
from .find import Sheet
from .header import SheetKind, column_named, header_of
from .other_columns import bearings, column_doubts, outcome_doubts
from .payments import chips_in, is_named_as_debts, read_money_row
from .results import read_result
from .rounds import RoundRows
from .rows import Row

_ANY_TOTAL = re.compile("|".join(TOTALS))  # a quick test, before the full one
_DITTOS = ('"', "″", "〃", "”", "»", "ditto", '-"-', "-//-")
_GAMES: Mapping[SheetKind, GameName] = {"rounds": "club", "deals": "old", "results": "old"}
_PURPOSES: Mapping[SheetKind, Purpose] = {
    "rounds": "round",
    "deals": "deal",
    "results": "game",
    "payments": "remark",
}


class SheetReader:
    """Turns the rows of one sheet into entries, using a log reader's interpreter and dates."""

    def __init__(self, sheet: Sheet, log: LogReader) -> None:
        self._sheet, self._header, self._log = sheet, sheet.header, log
        log.dates.in_sheet = True
        self._main_game = log.options.games[0]
        self._game = _GAMES.get(sheet.header.kind, self._main_game)
        self._interpreter = log.interpreter
        self._bearings = bearings(sheet.header)
        self._rounds = RoundRows(log.dates)
        is_debts = is_named_as_debts(log.interpreter.source, sheet.titles)
        readers: Mapping[SheetKind, Callable[[Cells], Iterator[Entry]]] = {
            "rounds": self._round,
            "deals": DealRows(log.dates).read,
            "results": read_result,
            "payments": partial(read_money_row, is_named_as_debts=is_debts),
            "notation": self._records,
        }
        self._read = readers[sheet.header.kind]
        self._standing: Mapping[str, str] = {}  # [as written], once it has had a row of its own
        self._namesakes: set[str] = set()  # players, such as Sum, who are named like totals
        self._last_game: Sequence[object] = []  # its date, and each player with his score
        self._ids: dict[str, int] = {}  # the row in which each id was first seen

    def entries(self) -> Iterator[Entry]:
        """Yield the entries of every row, passing over totals and repeats of the header."""
        header = self._header
        cells = Cells(header, Row(self._sheet.number, list(header.titles)), self._interpreter)
        cells.tags = {}
        if bad := self._bad_header(cells):
            yield Unread(cells.origin(bad.line), "remark", bad.fault, self._main_game)
            return
        for title in self._sheet.titles:
            cells = self._cells(title)
            yield from self._prose(cells, cells.whole())

        names = sorted(_column_names(header.titles))
        for row in self._sheet.rows:
            if _repeats_header(row, names):
                self._header = header_of(row.cells) or header  # its order may have changed
                self._bearings = bearings(self._header)
            elif not _ANY_TOTAL.search(" ".join(row.cells).lower()):
                yield from self._row(row)
            elif not self._is_totals(row):
                self._meet_namesakes(row)
                yield from self._row(row)

    def _cells(self, row: Row) -> Cells:
        """Return the cells of a row, with [as written] among their tags if it stands above them."""
        cells = Cells(self._header, row, self._interpreter)
        if is_as_written(cells.tags) and cells.is_blank:
            self._standing = {"as": "written"}
        cells.tags |= self._standing
        return cells

    def _prose(self, cells: Cells, text: Line) -> Iterator[Entry]:
        """Yield an error for a title or a lone remark that may be a result or a debt in prose."""
        is_vouched = text.words.startswith("#") or is_as_written(cells.tags)
        if not is_vouched and (doubt := next(title_doubts(cut(text)), None)):
            yield Unread(cells.origin(text), "remark", doubt, self._game)

    def _bad_header(self, cells: Cells) -> BadCell | None:
        """Return the error if the header is of the other game, or repeats or lacks a column."""
        header = self._header
        if self._game not in self._log.options.games:
            first = min(header.columns.values())
            fault = Unreadable("other-game/club" if self._game == "club" else "other-game/old")
            fault.facts["word"] = header.titles[first]
            return BadCell(cells.at(first), fault)
        if header.repeated is not None:
            return BadCell(cells.at(header.repeated), Unreadable("header/twice"))
        if column := header.lacking:
            return BadCell(cells.whole(), Unreadable("header/column", word=column))
        return None

    def _row(self, row: Row) -> Iterator[Entry]:
        """Yield the entries of one row, with its date and any warnings not yet reported."""
        cells = self._cells(row)
        if self._is_title(row):
            if refused := list(self._prose(cells, cells.whole())):
                yield from refused
            elif not is_as_written(cells.tags):
                self._log.pass_over(cells.whole())
            return
        self._follow_date(cells)
        for read in self._entries(cells, row.number):
            entry = self._log.finish(read, is_record=not _only_opens(read))
            yield _blaming_dates(entry) if isinstance(entry, Unread) else entry

    def _entries(self, row: Cells, number: int) -> Iterator[Entry]:
        """Read a row as its kind of sheet requires; a bad cell gives an `Unread` entry."""
        try:
            row.check(self._bearings)
            if not any(row.text(column) for column in row.columns if column != "game"):
                for index in self._header.tags.values():
                    if column_named(self._header.titles[index]):
                        yield from self._prose(row, row.at(index))
                return
            for entry in self._read(row):
                if isinstance(entry, GameLine) and self._header.stake_column is not None:
                    entry.stake = _stake_in(row, self._header.stake_column)
                if not (_only_opens(entry) or isinstance(entry, Unread) or _is_unplayed(entry)):
                    row.refuse_any(column_doubts(row, self._bearings))
                    if isinstance(entry, GameLine) and self._header.kind == "results":
                        row.refuse_any(outcome_doubts(row, entry))
                        row.refuse_any(self._mirrored(row, entry))
                    row.refuse_any(self._repeated_ids(row, number))
                yield entry
        except BadCell as bad:
            purpose = _PURPOSES.get(self._header.kind, "stray")
            yield Unread(row.origin(bad.line), purpose, bad.fault, self._game)

    def _round(self, row: Cells) -> Iterator[Entry]:
        """Read a row as a round, with the verdicts where the latest header has them."""
        verdicts = [index for index, each in self._bearings.items() if each.on == "verdict"]
        return self._rounds.read(row, verdicts)

    def _records(self, row: Cells) -> Iterator[Entry]:
        """Read a row's `record` cell, which holds notation as a log does."""
        whole = row.line("record")
        lines = list(read_lines(iter(row.text("record").splitlines())))
        for line in lines:
            line.number, line.cell = whole.number, whole.cell
        return self._log.one_record(lines, row.tags)

    def _follow_date(self, cells: Cells) -> None:
        """Fill in a row's date, from the row above if need be."""
        for key, index in self._header.tags.items():
            if key in DATE_TAGS and (date := self._date_in(cells, key, index)):
                cells.tags[key] = date
                cells.date_cell = self._log.dates.cell

    def _repeated_ids(self, cells: Cells, number: int) -> Iterator[Doubt]:
        """Doubt a row that has the id of another, where it would inflate the totals."""
        for key, index in self._header.tags.items():
            if key in IDS and key in cells.tags and self._log.options.for_totals:
                first = self._ids.setdefault(cells.tags[key], number)
                if first != number:
                    yield Doubt("repeated/id", number=first, place=cells.place(index))

    def _mirrored(self, cells: Cells, game: GameLine) -> Iterator[Doubt]:
        """Doubt a row that tells the game of the row above from the opponent's side."""
        date, header = self._log.dates.text, self._header
        first, second = ((each.player, each.score) for each in game.entrants)
        above, self._last_game = self._last_game, [date, first, second]
        # In the vocabulary, "opponent" is one of the headings for the elder.
        has_opponent = column_named(header.titles[header.columns["player 2"]]) == "elder"
        if has_opponent and above == [date, second, first]:
            yield Doubt("repeated/mirrored", place=cells.place(header.columns["player 1"]))

    def _date_in(self, cells: Cells, key: str, index: int) -> str | None:
        """Return the date of a row: that in its own cell, or else the last one above it.

        For speed, a cell that repeats the date in force is not read again.
        """
        dates = self._log.dates
        if cells.tags.get(key) in _DITTOS:
            return dates.date_of_row(None)
        is_new = key in cells.tags and cells.tags[key] != dates.text
        return dates.date_of_row(cells.at(index) if is_new or not dates.cell else None)

    def _is_totals(self, row: Row) -> bool:
        """Whether the row sums up the others, and so is no record.

        A label such as "Total" settles it in the first cell, unless a player's name belongs there.
        Elsewhere it may be a name or a remark, and counts only beside figures alone.
        """
        header, labels = self._header, list(map(_label, row.cells))
        names = [label for index, label in enumerate(labels) if header.holds_names(index)]
        if header.kind != "results" and self._namesakes.intersection(names):
            return False  # a deal or a round may name him alone
        begins_like_total = labels[0].partition(" ")[0] in TOTALS
        if labels[0] in TOTALS and not header.holds_names(0):
            return True
        if begins_like_total and header.titles[0].lower() in DATE_TAGS:
            return True
        places = [index for index, label in enumerate(labels) if label in TOTALS]
        if begins_like_total:
            places.append(0)
        known = header.columns.values()
        others = "".join(
            cell for index, cell in enumerate(row.cells) if index in known and index not in places
        )
        is_labelled = any(index in known or not any(labels[:index]) for index in places)
        return is_labelled and not any(map(str.isalpha, others))

    def _meet_namesakes(self, row: Row) -> None:
        """Remember each player in a row whose name, such as Sum, is also a word for a total."""
        for index, label in enumerate(map(_label, row.cells)):
            if label in TOTALS and self._header.holds_names(index):
                self._namesakes.add(label)

    def _is_title(self, row: Row) -> bool:
        """Whether a row holds only a title, such as "Friday night", in its first cell."""
        first = row.cells[0] if row.cells else ""
        if " " not in first or any(map(str.strip, row.cells[1:])):
            return False
        if self._header.kind == "notation" or 0 not in self._header.columns.values():
            return False
        return looks_like_title(words_of(first), DIALECTS[self._game])


def _stake_in(cells: Cells, index: int) -> int | None:
    """Return the chips in a row's cell of the game's stake, or None if it is empty."""
    cell = cells.at(index)
    if cell.words.strip() in ("", "-"):
        return None
    if (chips := chips_in(cell)) is None:
        cells.refuse_any([Doubt("unread-column/stake", word=cell.text, place=cells.place(index))])
    return chips


def _label(cell: str) -> str:
    """Reduce a cell to the form in which it is compared with words such as "total"."""
    return " ".join(fold(cell).replace(":", " ").split())


def _column_names(cells: Iterable[str]) -> Iterator[str]:
    """Read cells as headings, and yield the standard name of each that is not empty."""
    return filter(None, map(column_named, cells))


def _repeats_header(row: Row, sorted_names: list[str]) -> bool:
    """Whether a row is the header over again, with its columns in any order."""
    if next(_column_names(row.cells), None) not in sorted_names:  # a shortcut for speed
        return False
    return sorted(_column_names(row.cells)) == sorted_names


def _blaming_dates(entry: Unread) -> Unread:
    """Reword the error of an unread entry, if a spreadsheet has turned its cell into a date.

    A spreadsheet turns 5-3 into 5-Mar, and 5:3 into 05:03.
    """
    if entry.fault.code == "bad-number/games" or isinstance(entry.fault, Doubt):
        return entry
    place = entry.origin.place(entry.fault.at)
    parts = place.text.replace(".", "-").replace("/", "-").split("-")
    is_mangled = len(parts) > 2 or not all(map(str.isdigit, parts))
    if place.title and is_mangled and (read_date(place.text) or is_time(place.text)):
        entry.fault = Unreadable("bad-number/date", entry.fault.at, word=place.text.strip())
    return entry


def _is_unplayed(entry: Entry) -> bool:
    """Whether an entry is a row of results for a game that has no score or winner yet."""
    return isinstance(entry, GameLine) and not entry.is_result


def _only_opens(entry: Entry) -> bool:
    """Whether an entry only opens or ends a game or a bank, and records nothing played."""
    if isinstance(entry, GameLine):
        return not entry.winner and all(entrant.score is None for entrant in entry.entrants)
    return isinstance(entry, BankLine | BankEnd)
