"""Set cells in columns of given widths, as tabulate lays them out.

Every cell here is `widened`, so that its length is its width on screen.
"""

import re
import textwrap
from functools import lru_cache
from itertools import zip_longest

from tabulate import tabulate

from .widths import Cells
from .wrapping import SECOND_CELL


class Grid:
    """The shape of a table's rows: the width and the alignment of each column.

    tabulate lays out one sample row, and every row then goes where the sample went. A call for
    each record would take as long as all the rest of the run.
    """

    def __init__(self, widths: tuple[int, ...], alignment: tuple[str, ...]) -> None:
        self.widths = widths
        self.rule, self._template = _laid_out(widths, alignment)

    def lines(self, rows: Cells, *, split_hyphens: bool = False) -> list[str]:
        """Return the lines of some rows, with each cell wrapped to its column."""
        lines = []
        for row in rows:
            cells = [
                (cell.strip(),) if len(cell) <= width else _folded(cell, width, split_hyphens)
                for cell, width in zip(row, self.widths, strict=True)
            ]
            for parts in zip_longest(*cells, fillvalue=""):
                lines.append(self._template.format(*parts).rstrip().replace(SECOND_CELL, ""))
        return lines


@lru_cache(maxsize=256)
def _laid_out(widths: tuple[int, ...], alignment: tuple[str, ...]) -> tuple[str, str]:
    """Return a table's line of dashes and a format string for its rows, as tabulate sets them."""
    rows = [["-" * width for width in widths], ["x"] * len(widths)]
    table = tabulate(rows, tablefmt="plain", disable_numparse=True, colalign=alignment)
    rule, sample = table.split("\n")

    def field(column: re.Match[str]) -> str:
        side = "<" if sample[column.start()] == "x" else ">"
        return f"{{:{side}{len(column[0])}}}"

    return rule, re.sub("-+", field, rule)


@lru_cache(maxsize=512)  # reasons and names recur, and textwrap is slow
def _folded(cell: str, width: int, split_hyphens: bool) -> tuple[str, ...]:
    """Wrap a cell to a width: between clauses, then words, and within a word if it must."""
    lines = []
    for clause in re.split("(?<=;) ", cell.rstrip()):
        for line in textwrap.wrap(
            clause, width, break_long_words=False, break_on_hyphens=split_hyphens
        ):
            lines += [line] if len(line) <= width else textwrap.wrap(line, width)
    return tuple("\n".join(lines).strip().split("\n"))
