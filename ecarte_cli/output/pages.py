"""Lay blocks out with tabulate: for a terminal, or as Markdown."""

import re
import textwrap
from collections.abc import Callable, Iterator, Sequence

import click
from tabulate import tabulate

from .grid import Grid
from .view import Block, Column, Rows, Text, Tone, Working
from .widths import GAP, Cells, PageWidths, ScreenWidths
from .wording.text import display_width
from .wrapping import NARROW, PAGE_WIDTH, SECOND_CELL, broken, longest_word, widened, wrapped

_INDENT = " " * 6  # clear of the Line column
_NARROW_INDENT = " " * 2
_LINK = re.compile(r"(?<=\w)\.(?=[^\W\d]{2})|(?<=www)\.|:(?=//)")
_RED_CARD = re.compile(r"(?:10|[2-9AKQJТКДВ])?[♥♦]")
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]")


class TerminalPage:
    """Turns paragraphs and rows into lines of text for a terminal.

    Rows that have the same columns as those before them go on under the same heading. Where the
    screen is too narrow for the columns, each row's cells are stacked. A `width` of None is for a
    pipe, which gets a page of 80 columns whatever that does to long words.
    """

    def __init__(self, legible: Callable[[str], str], colour: bool, width: int | None) -> None:
        self._legible, self._colour = legible, colour
        self._width, self._is_screen = width or PAGE_WIDTH, width is not None
        self._indent = _NARROW_INDENT if self._width < NARROW else _INDENT
        self._started = False
        # These are of the table being printed.
        self._columns: tuple[Column, ...] = ()
        self._headings: list[str] = []
        self._widths: PageWidths | ScreenWidths = PageWidths(())
        self._grid: Grid | None = None  # None while its rows are stacked

    def lines(self, block: Block) -> list[str]:
        """Return the lines that show the next block."""
        indent = self._indent
        if isinstance(block, Rows):
            lines = self._table(block)
            for remark in block.remarks or ():
                mark = "! " if remark.tone in ("irregular", "wrong") else "  "
                lines += self._paragraph(remark, indent[2:] + mark, indent)
            return lines
        lines = self._gap()
        self._columns = ()
        if isinstance(block, Working):
            for step in block.steps:
                lines += self._paragraph(Text(step), indent, indent + "  ")
        else:
            lines += self._paragraph(block, "", "")
            if block.tone == "heading":
                lines.append("=" * min(display_width(self._legible(block.text)), self._width))
        return lines

    def _gap(self) -> list[str]:
        """Return a blank line, unless the page is still empty."""
        lines = [""] if self._started else []
        self._started = True
        return lines

    def _table(self, block: Rows) -> list[str]:
        """Return the lines of some rows, under a new header if the columns have changed."""
        legible = self._legible
        rows = [[cell and widened(legible(cell)) for cell in row] for row in block.rows]
        is_new = block.columns != self._columns
        if is_new:
            self._begin_table(block.columns)
        widths = self._widths.fit(rows)
        if widths is None:
            lines = self._gap() if is_new or self._grid else []
            self._grid = None
            return lines + self._stacked(rows)
        lines, split_hyphens = [], not self._is_screen
        if self._grid is None or self._grid.widths != widths:
            self._grid = Grid(widths, _alignment(block.columns))
            headings = self._grid.lines([self._headings], split_hyphens=split_hyphens)
            lines = [*self._gap(), *headings, self._grid.rule]
        return lines + self._all_painted(self._grid.lines(rows, split_hyphens=split_hyphens))

    def _begin_table(self, columns: tuple[Column, ...]) -> None:
        self._columns, self._grid = columns, None
        self._headings = [widened(self._legible(column.heading)) for column in columns]
        if self._is_screen:
            self._widths = ScreenWidths(columns, self._headings, self._width)
        else:
            self._widths = PageWidths(columns)

    def _stacked(self, rows: Cells) -> list[str]:
        """Lay out rows for a narrow screen: a line of dashes, then each cell beside its heading."""
        short = [len(heading) for heading in self._headings if len(heading) <= self._width // 3]
        left = max(short, default=1)
        right = self._width - left - GAP
        grid = Grid((left, right), ("left", "left"))
        lines: list[str] = []
        for row in rows:
            lines.append("" if lines else "-" * self._width)
            for heading, cell in zip(self._headings, row, strict=True):
                if not cell:
                    continue
                if len(heading) <= left and longest_word(cell) <= right:
                    lines += grid.lines([[heading, cell]])
                else:  # one of them needs the whole line
                    lines += self._wrapped(heading.replace(SECOND_CELL, ""), "", "")
                    indent = " " * (left + GAP)
                    lines += self._wrapped(cell.replace(SECOND_CELL, ""), indent, indent)
        return self._all_painted(lines)

    def _paragraph(self, text: Text, first: str, rest: str) -> list[str]:
        """Return the lines of a paragraph, wrapped and coloured."""
        return self._all_painted(self._wrapped(self._legible(text.text), first, rest), text.tone)

    def _wrapped(self, text: str, first: str, rest: str) -> list[str]:
        """Wrap text to the page, with one indent for its first line and one for the rest."""
        width = self._width
        if text and len(first) + len(widened(text)) <= width and not text[-1].isspace():
            return [first + text]  # as most are, and textwrap is slow
        if self._is_screen:
            lines = wrapped(text, width, first, rest)
            return [piece for line in lines for piece in broken(line, width)]
        return textwrap.wrap(
            text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
        )

    def _all_painted(self, lines: list[str], tone: Tone = "plain") -> list[str]:
        """Colour lines by their tone, if the terminal takes colour."""
        return [_painted(line, tone) for line in lines] if self._colour else lines


class MarkdownPage:
    """Lays blocks out as lines of Markdown, continuing a table while its columns last."""

    def __init__(self, legible: Callable[[str], str]) -> None:
        self._legible = legible
        self._started = False
        self._columns: tuple[Column, ...] = ()

    def lines(self, block: Block) -> Iterator[str]:
        """Yield the lines that show the next block."""
        columns = block.columns if isinstance(block, Rows) else ()
        carries_on = bool(columns) and columns == self._columns
        if self._started and not carries_on:
            yield ""
        self._started, self._columns = True, columns
        match block:
            case Rows():
                table = self._table(block)
                yield from table[2:] if carries_on else table  # two lines are the header
            case Working():
                yield from (f"- {self._paragraph(step)}" for step in block.steps)
            case Text(tone="heading"):
                yield f"## {self._escaped(block.text)}"
            case Text(tone="strong"):
                yield f"**{self._escaped(block.text)}**"
            case Text():
                yield self._paragraph(block.text)

    def _table(self, block: Rows) -> list[str]:
        """Return the lines of a Markdown table, with any remarks in a column of notes."""
        columns, rows = block.columns, [list(row) for row in block.rows]
        if block.remarks is not None:  # a line beneath the rows would end the table
            at = sum(not column.tag for column in columns)
            columns = (*columns[:at], Column("Notes", 5), *columns[at:])
            rows = [[*row[:at], "", *row[at:]] for row in rows]
            rows[-1][at] = " ".join(remark.text for remark in block.remarks)
        table = tabulate(
            [list(map(self._escaped, row)) for row in rows],
            list(map(self._heading, columns)),
            tablefmt="pipe",
            disable_numparse=True,
            colalign=_alignment(columns),
        )
        return table.split("\n")

    def _heading(self, column: Column) -> str:
        """Write a column's heading, padded to the column's width."""
        heading = self._escaped(column.heading)
        return heading.rjust(column.width) if column.numeric else heading.ljust(column.width)

    def _escaped(self, text: str) -> str:
        """Escape text so that Markdown reads no markup and no link in it.

        Only a code span keeps an address from becoming a link.
        """
        escaped = _LINK.sub(r"\\\g<0>", _MARKUP.sub(r"\\\g<0>", self._legible(text)))
        return re.sub(r"@+(?=\w)", r"`\g<0>`", escaped)

    def _paragraph(self, text: str) -> str:
        """Escape a paragraph, so that a name at its start cannot open a list either."""
        return re.sub(r"^(\d*)([-+.)] )", r"\1\\\2", self._escaped(text))


def _painted(line: str, tone: Tone) -> str:
    """Colour a line by its tone. In a plain line, only the red cards are coloured."""
    if tone == "plain":
        return _RED_CARD.sub(lambda card: click.style(card[0], fg="red"), line)
    colour = {"irregular": "yellow", "wrong": "red"}.get(tone)
    return click.style(line, fg=colour, bold=tone in ("strong", "heading") or None)


def _alignment(columns: Sequence[Column]) -> tuple[str, ...]:
    return tuple("right" if column.numeric else "left" for column in columns)
