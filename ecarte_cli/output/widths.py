"""Choose the widths of a table's columns, as its rows come one record at a time.

Every cell and heading here is `widened`, so that its length is its width on screen.
"""

from collections.abc import Sequence
from typing import TypeAlias

from .view import Column
from .wrapping import PAGE_WIDTH, longest_word

GAP = 2  # between columns
Cells: TypeAlias = Sequence[Sequence[str]]  # row by row

_LEAST_FIGURE, _LEAST_TEXT = 6, 8  # no column is squeezed below these
_LEAST_SHARE, _MOST_SHARE = 0.4, 1.5  # of its declared width, for a column of text


class PageWidths:
    """The column widths of a table in piped output: 80 characters, plus any tag columns."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self._columns = columns
        self._whole = [index for index, each in enumerate(columns) if each.numeric or each.tag]
        self._widths = [_declared(column) for column in columns]
        self._squeeze_is_due = True

    def fit(self, rows: Cells) -> tuple[int, ...]:
        """Update and return the column widths, so that they hold these rows.

        A number or tag is never wrapped: its column grows. The widest text column shrinks to keep
        the table, apart from tags, within 80 characters.
        """
        widths = self._widths
        for row in rows:
            for index in self._whole:
                if len(row[index]) > widths[index]:
                    widths[index] = len(row[index])
                    self._squeeze_is_due = True
        if self._squeeze_is_due:
            self._squeeze_is_due = False
            texts = [index for index in range(len(widths)) if index not in self._whole]
            own = [width for width, each in zip(widths, self._columns, strict=True) if not each.tag]
            for _ in range(_total(own) - PAGE_WIDTH):
                widths[max(texts, key=widths.__getitem__)] -= 1
        return tuple(widths)


class ScreenWidths:
    """The column widths of a table that must fit a terminal without splitting words or numbers.

    They change only for a row that they cannot hold, since each change repeats the headings.
    """

    def __init__(self, columns: Sequence[Column], headings: Sequence[str], screen: int) -> None:
        self._columns, self._screen = columns, screen
        self._floors = [
            max(_least(column), longest_word(heading))
            for column, heading in zip(columns, headings, strict=True)
        ]
        self._widths = _preferred(columns, screen)
        self._is_fitted = False

    def fit(self, rows: Cells) -> tuple[int, ...] | None:
        """Return the widths for these rows, or None once the table is too wide for the screen."""
        if self._is_fitted and self._holds(rows):
            return tuple(self._widths)
        for index, column in enumerate(self._columns):
            cells = [row[index] for row in rows]
            self._floors[index] = max(self._floors[index], *(_need(column, cell) for cell in cells))
            self._widths[index] = max(self._widths[index], self._floors[index])
            if column.tag:
                self._widths[index] = max(self._widths[index], *map(len, cells))
        self._is_fitted = _total(self._floors) <= self._screen
        if not self._is_fitted:
            return None
        self._squeeze()
        return tuple(self._widths)

    def _holds(self, rows: Cells) -> bool:
        """Whether the present widths have room for every word and figure of these rows."""
        for row in rows:
            for cell, width, column in zip(row, self._widths, self._columns, strict=True):
                if len(cell) > width and _need(column, cell) > width:
                    return False
        return True

    def _squeeze(self) -> None:
        """Shrink the columns to fit the screen, the widest text first and numbers last."""
        widths = self._widths
        for _ in range(_total(widths) - self._screen):
            loose = [index for index, floor in enumerate(self._floors) if widths[index] > floor]
            texts = [index for index in loose if not self._columns[index].numeric]
            widths[max(texts or loose, key=widths.__getitem__)] -= 1


def _total(widths: Sequence[int]) -> int:
    return sum(widths) + GAP * (len(widths) - 1)


def _need(column: Column, cell: str) -> int:
    """Return the least width that holds a cell. Text can wrap, and a figure cannot."""
    return len(cell) if column.numeric else longest_word(cell)


def _declared(column: Column) -> int:
    """Return the width that a column starts with, which must hold its translated heading.

    A heading that is a player's name wraps instead.
    """
    return column.width if column.named else max(column.width, len(column.heading))


def _preferred(columns: Sequence[Column], screen: int) -> list[int]:
    """Return a table's initial column widths, widening a full-page table on a wide screen."""
    widths = [_declared(column) for column in columns]
    if screen <= PAGE_WIDTH or _total(widths) < PAGE_WIDTH:
        return widths
    share = min(screen / PAGE_WIDTH, _MOST_SHARE)
    return [
        width if column.numeric or width <= _LEAST_TEXT else int(width * share)
        for column, width in zip(columns, widths, strict=True)
    ]


def _least(column: Column) -> int:
    """Return the width below which a column is too cramped to read."""
    if column.rigid:
        return column.width
    if column.numeric:
        return min(column.width, _LEAST_FIGURE)
    return max(min(column.width, _LEAST_TEXT), int(column.width * _LEAST_SHARE))
