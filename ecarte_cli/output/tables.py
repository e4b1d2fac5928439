"""Lay out tables for a terminal, giving tabulate a page of their rows at a time."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from operator import le
from typing import NamedTuple, TypeAlias

import tabulate

from .view import Column, Rows
from .widths import GAP, Fitter, Layout
from .wrapping import NARROW, PAGE_WIDTH, fitted, longest_word, narrowed, widened, wrapped

# Cells come to tabulate `widened`, so it must not measure them again if wcwidth is installed.
tabulate.WIDE_CHARS_MODE = False

_Cells: TypeAlias = tuple[str, ...]  # one for each column
_Line: TypeAlias = _Cells | str  # a string runs across the columns
_REMEMBERED = 2000  # lines, for each shape of table
_INDENT = "  "  # of a cell that goes beneath its row
_CUT = "..."


class _Shape(NamedTuple):
    """The width and the alignment of each column."""

    widths: tuple[int, ...]
    aligned: tuple[str, ...]


class Grid(NamedTuple):
    """Some lines of a table, with their cells cut to fit the columns but not yet joined."""

    shape: _Shape
    lines: list[_Line]


class FittedTable:
    """A table that is being printed. Its headings are repeated whenever its layout changes.

    `shown` makes a cell legible and `widened`. A `screen` of None is a pipe.
    """

    def __init__(
        self, columns: tuple[Column, ...], shown: Callable[[str], str], screen: int | None
    ) -> None:
        self.columns, self._shown = columns, shown
        self._screen = screen or PAGE_WIDTH
        self._headings = tuple(shown(column.heading) for column in columns)
        self._fitter = Fitter(columns, self._headings, screen)
        self._layout: Layout | None = Layout({})  # None while the rows are stacked
        # These are the places of the columns that have not been shown, or not in full.
        self.left_out: set[int] = set()
        self.cut_short: set[int] = set()

    def grids(self, blocks: Sequence[Rows]) -> list[Grid]:
        """Fit the rows of each block to the columns. A header comes after a blank line."""
        records = [[tuple(map(self._shown, row)) for row in block.rows] for block in blocks]
        every_row = [row for rows in records for row in rows]
        layout = self._fitter.fit(every_row)
        has_changed, self._layout = layout != self._layout, layout
        if layout is None:
            return self._stacked(records, has_changed)
        self.left_out.update(x for x in layout.left_out if any(row[x] for row in every_row))
        beside, widths = list(layout.widths), tuple(layout.widths.values())
        if len(beside) == len(self.columns):
            groups = [_side_by_side(rows, widths) for rows in records]
        else:
            groups = [list(self._in_part(rows, layout)) for rows in records]
        if has_changed:
            headings = tuple(self._headings[index] for index in beside)
            groups[0][:0] = ["", *_side_by_side([headings], widths), _dashes(widths)]
        shape = _Shape(widths, alignment(self.columns[index] for index in beside))
        return [Grid(shape, lines) for lines in groups]

    def _in_part(self, rows: Iterable[_Cells], layout: Layout) -> Iterator[_Line]:
        """Yield the lines of rows that have some of their cells beneath them, or left out.

        On a narrow screen a cell beneath gets one line, and is cut short if it needs more.
        """
        widths = tuple(layout.widths.values())
        for row in rows:
            yield from _side_by_side([tuple(row[index] for index in layout.widths)], widths)
            for index in layout.beneath:
                text = narrowed(row[index])
                lines = fitted(text, self._screen, _INDENT, _INDENT)
                if len(lines) > 1 and self._screen < NARROW:
                    self.cut_short.add(index)
                    lines = [fitted(text, self._screen - len(_CUT), _INDENT)[0].rstrip(",;") + _CUT]
                yield from lines

    def _stacked(self, records: Iterable[Iterable[_Cells]], is_new: bool) -> list[Grid]:
        """Lay out rows that are too wide for the screen, with each cell beside its heading."""
        screen = self._screen
        left = max((len(each) for each in self._headings if len(each) <= screen // 3), default=1)
        right, indent = screen - left - GAP, " " * (left + GAP)
        groups = []
        for rows in records:
            lines: list[_Line] = []
            for row in rows:
                lines.append("" if lines else "-" * screen)
                for heading, cell in zip(self._headings, row, strict=True):
                    if not cell:
                        continue
                    if len(heading) <= left and longest_word(cell) <= right:
                        lines += _side_by_side([(heading, cell)], (left, right))
                    else:  # one of them needs the whole line
                        lines += fitted(narrowed(heading), screen)
                        lines += fitted(narrowed(cell), screen, indent, indent)
            groups.append(lines)
        if is_new:
            groups[0].insert(0, "")
        return [Grid(_Shape((left, right), ("left", "left")), lines) for lines in groups]


def alignment(columns: Iterable[Column]) -> tuple[str, ...]:
    """Return the alignment of each column, in tabulate's words."""
    return tuple("right" if column.numeric else "left" for column in columns)


def tabulated(grids: Sequence[Grid]) -> list[list[str]]:
    """Turn each grid into lines of text, with one call of tabulate for all those of one shape."""
    by_shape: dict[_Shape, set[_Line]] = defaultdict(set)
    for shape, lines in grids:
        by_shape[shape].update(lines)
    texts = {shape: _texts(shape, lines) for shape, lines in by_shape.items()}
    return [[*map(texts[shape].__getitem__, lines)] for shape, lines in grids]


def _texts(shape: _Shape, lines: set[_Line]) -> dict[_Line, str]:
    """Return the text of each of these lines, and perhaps of others.

    tabulate cannot be told a column's width, so a first row of dashes holds the columns open.
    """
    texts = _lines_seen(shape)
    if len(texts) > _REMEMBERED:
        texts.clear()
    new = lines.difference(texts)
    texts.update((line, line) for line in new if isinstance(line, str))
    if rows := [line for line in new if isinstance(line, tuple)]:
        # tabulate is quicker with a missing cell than with an empty one, and prints both alike.
        cells = [[cell or None for cell in row] for row in (_dashes(shape.widths), *rows)]
        table = tabulate.tabulate(
            cells, tablefmt="plain", disable_numparse=True, colalign=shape.aligned
        )
        texts.update(zip(rows, narrowed(table).split("\n")[1:], strict=True))
    return texts


@lru_cache(maxsize=8)
def _lines_seen(_shape: _Shape) -> dict[_Line, str]:
    """Return the text of the lines that were lately laid out in columns of this shape.

    About half the lines of a long log recur, and laying them out again would add a tenth to a run.
    """
    return {}


def _dashes(widths: Iterable[int]) -> _Cells:
    return tuple("-" * width for width in widths)


def _side_by_side(rows: Iterable[_Cells], widths: Sequence[int]) -> list[_Line]:
    """Wrap each cell to its column, and return the cells of each line that this makes."""
    lines: list[_Line] = []
    for row in rows:
        if all(map(le, map(len, row), widths)):
            lines.append(row)
        else:
            lines += zip_longest(*map(_cell_lines, row, widths), fillvalue="")
    return lines


@lru_cache(maxsize=1024)  # reasons and names recur, and textwrap is slow
def _cell_lines(cell: str, width: int) -> Sequence[str]:
    """Wrap a cell to a width. If it needs more than one line, each clause starts a new one."""
    if len(cell) <= width:
        return [cell]
    clauses = re.split("(?<=;) ", narrowed(cell))
    return [widened(line) for clause in clauses for line in wrapped(clause, width)]
