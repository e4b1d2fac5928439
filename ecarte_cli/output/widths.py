"""Fit a table's columns to the screen, as its rows come a page at a time.

Every cell and heading here is `widened`, so that its length is its width on screen.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from .view import Column
from .wrapping import PAGE_WIDTH, longest_word

GAP = 2  # between columns

_LEAST_FIGURE, _LEAST_TEXT = 6, 8  # no column is squeezed below these
_LEAST_SHARE, _MOST_SHARE = 0.4, 1.5  # of its declared width, for a column of text


class Layout(NamedTuple):
    """Where a table's columns go. Each is given by its place among the declared ones."""

    widths: dict[int, int]  # of those that stand side by side
    beneath: Sequence[int] = ()
    left_out: Sequence[int] = ()


class Fitter:
    """Finds a layout in which a table fits a screen, without splitting words or figures.

    It changes only for rows that it cannot hold, since each change repeats the headings.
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
        self._layout: Layout | None = None

    def fit(self, rows: Sequence[Sequence[str]]) -> Layout | None:
        """Return the layout for these rows, or None once the table is too wide for the screen."""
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
        layout = self._layout
        if not layout or any(floors[index] > width for index, width in layout.widths.items()):
            self._layout = self._first_that_fits()
        return self._layout

    def _first_that_fits(self) -> Layout | None:
        for beneath, left_out in self._ways():
            beside = [
                index for index in range(len(self._columns)) if index not in beneath + left_out
            ]
            if _total([self._floors[index] for index in beside]) <= self._room():
                return Layout(self._squeezed(beside), beneath, left_out)
        return None

    def _ways(self) -> Iterator[tuple[list[int], list[int]]]:
        """Yield the columns to put beneath and those to leave out, from the best way to the worst.

        Nothing is left out of a pipe, which has no screen to widen.
        """
        columns = self._columns
        beneath = [index for index, column in enumerate(columns) if column.beneath]
        yield [], []
        yield beneath, []
        if self._screen:
            lesser = [index for index, column in enumerate(columns) if column.lesser]
            lesser.sort(key=lambda index: columns[index].lesser)
            for number in range(1, len(lesser) + 1):
                yield beneath, sorted(lesser[:number])

    def _room(self) -> int:
        """Return the width that the whole table may take."""
        tags = (floor for floor, each in zip(self._floors, self._columns, strict=True) if each.tag)
        return self._screen or PAGE_WIDTH + sum(floor + GAP for floor in tags)

    def _squeezed(self, beside: Sequence[int]) -> dict[int, int]:
        """Shrink these columns to fit the screen, the widest text first and figures last."""
        floors = self._floors
        widths = {index: max(self._wanted[index], floors[index]) for index in beside}
        for _ in range(_total(widths.values()) - self._room()):
            loose = [index for index in beside if widths[index] > floors[index]]
            texts = [index for index in loose if not self._columns[index].numeric]
            widths[max(texts or loose, key=widths.__getitem__)] -= 1
        return widths


def _total(widths: Collection[int]) -> int:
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
    if column.least is not None:
        return column.least
    if column.numeric:
        return min(column.width, _LEAST_FIGURE)
    return max(min(column.width, _LEAST_TEXT), int(column.width * _LEAST_SHARE))
