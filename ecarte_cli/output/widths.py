"""Choose the widths of a table's columns, as its rows come a page at a time.

Every cell and heading here is `widened`, so that its length is its width on screen.
"""

from collections.abc import Sequence
from operator import gt

from .view import Column
from .wrapping import PAGE_WIDTH, longest_word

GAP = 2  # between columns

_LEAST_FIGURE, _LEAST_TEXT = 6, 8  # no column is squeezed below these
_LEAST_SHARE, _MOST_SHARE = 0.4, 1.5  # of its declared width, for a column of text


class Widths:
    """The column widths of a table that must fit a screen without splitting words or figures.

    They change only for rows that they cannot hold, since each change repeats the headings.
    A `screen` of None is a pipe, which has 80 columns, and room for any tags beyond them.
    """

    def __init__(
        self, columns: Sequence[Column], headings: Sequence[str], screen: int | None
    ) -> None:
        self._columns, self._screen = columns, screen
        self._floors = [
            max(_least(column), longest_word(heading))
            for column, heading in zip(columns, headings, strict=True)
        ]
        self._wanted = _preferred(columns, screen or PAGE_WIDTH)
        self._widths: tuple[int, ...] | None = None

    def fit(self, rows: Sequence[Sequence[str]]) -> tuple[int, ...] | None:
        """Return the widths for these rows, or None once the table is too wide for the screen."""
        floors = self._floors
        for index, cells in enumerate(zip(*rows, strict=True)):
            column, longest = self._columns[index], max(map(len, cells))
            if column.tag:
                self._wanted[index] = max(self._wanted[index], longest)
            if column.tag and self._screen is None:
                floors[index] = self._wanted[index]
            elif longest > floors[index]:
                need = longest if column.numeric else longest_word(" ".join(set(cells)))
                floors[index] = max(floors[index], need)
        if self._widths is None or any(map(gt, floors, self._widths)):
            self._widths = self._squeezed() if _total(floors) <= self._room() else None
        return self._widths

    def _room(self) -> int:
        """Return the width that the whole table may take."""
        tags = (floor for floor, each in zip(self._floors, self._columns, strict=True) if each.tag)
        return self._screen or PAGE_WIDTH + sum(floor + GAP for floor in tags)

    def _squeezed(self) -> tuple[int, ...]:
        """Shrink the columns to fit the screen, the widest text first and figures last."""
        widths = list(map(max, self._wanted, self._floors))
        for _ in range(_total(widths) - self._room()):
            loose = [index for index, floor in enumerate(self._floors) if widths[index] > floor]
            texts = [index for index in loose if not self._columns[index].numeric]
            widths[max(texts or loose, key=widths.__getitem__)] -= 1
        return tuple(widths)


def _total(widths: Sequence[int]) -> int:
    return sum(widths) + GAP * (len(widths) - 1)


def _preferred(columns: Sequence[Column], screen: int) -> list[int]:
    """Return the widths that the columns start with, widening a full-page table on a wide screen.

    Each holds its translated heading, unless that is a player's name, which may wrap.
    """
    widths = [each.width if each.named else max(each.width, len(each.heading)) for each in columns]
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
