"""Lay blocks out with tabulate: for a terminal, or as Markdown."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import click
from tabulate import tabulate

from .tables import FittedTable, Grid, alignment, tabulated
from .view import Block, Column, Rows, Text, Tone, Working
from .wording.text import display_width, say
from .wrapping import NARROW, PAGE_WIDTH, fitted, narrowed, widened

_INDENT = " " * 6  # clear of the Line column
_NARROW_INDENT = " " * 2
_LINK = re.compile(r"(?<=\w)\.(?=[^\W\d]{2})|(?<=www)\.|:(?=//)")
_RED_CARD = re.compile(r"(?:10|[2-9AKQJТКДВ])?[♥♦]")
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]")


class TerminalPage:
    """Turns paragraphs and rows into lines of text for a terminal.

    Rows that have the same columns as those before them go on under the same heading.
    A `width` of None is for a pipe. `has_formats` is whether the command takes --format.
    """

    def __init__(
        self, legible: Callable[[str], str], colour: bool, width: int | None, *, has_formats: bool
    ) -> None:
        self._has_formats = has_formats
        self._legible, self._colour = legible, colour
        self._cell = lru_cache(maxsize=1024)(lambda cell: widened(legible(cell)))  # cells recur
        self._screen, self._width = width, width or PAGE_WIDTH
        self._indent = _NARROW_INDENT if self._width < NARROW else _INDENT
        self._started = False
        self._table: FittedTable | None = None  # the one being printed

    def lines(self, blocks: Iterable[Block]) -> list[str]:
        """Return the lines that show the next blocks."""
        parts: list[str | Grid] = []
        for columns, run in groupby(blocks, _columns_of):
            if self._table and self._table.columns != columns:
                parts += self.end()
            if columns:
                parts += self._rows(columns, [block for block in run if isinstance(block, Rows)])
            else:
                for block in run:
                    parts += ["", *self._prose(block)]
        tables = iter(tabulated([part for part in parts if isinstance(part, Grid)]))
        lines: list[str] = []
        for part in parts:
            lines += [part] if isinstance(part, str) else self._all_painted(next(tables))
        if lines and not self._started:
            self._started = True
            del lines[0]  # the blank line that comes before each paragraph and table
        return lines

    def end(self) -> list[str]:
        """End the table that is being printed, and return the note on anything that it left out."""
        table, self._table = self._table, None
        if table is None or not (table.left_out or table.cut_short):
            return []
        headings = [column.heading for column in table.columns]
        missing = [headings[index] for index in sorted(table.left_out)]
        missing += [say("the end of {column}", column=headings[index]) for index in table.cut_short]
        note = say(
            "Not shown: {columns}. Use a wider screen, or --format csv or markdown."
            if self._has_formats
            else "Not shown: {columns}. Use a wider screen.",
            columns=", ".join(missing),
        )
        return self._paragraph(Text(note))

    def _rows(self, columns: tuple[Column, ...], blocks: Sequence[Rows]) -> Iterator[str | Grid]:
        """Yield the rows of some blocks of one table, each followed by the lines of its remarks."""
        self._table = self._table or FittedTable(columns, self._cell, self._screen)
        indent = self._indent
        for block, grid in zip(blocks, self._table.grids(blocks), strict=True):
            yield grid
            for remark in block.remarks or ():
                mark = "! " if remark.tone in ("irregular", "wrong") else "  "
                yield from self._paragraph(remark, indent[2:] + mark, indent)

    def _prose(self, block: Block) -> Iterator[str]:
        """Yield the lines of a paragraph, a heading or a list of steps."""
        match block:
            case Working():
                for step in block.steps:
                    yield from self._paragraph(Text(step), self._indent, self._indent + "  ")
            case Text():
                yield from self._paragraph(block)
                if block.tone == "heading":
                    yield "=" * min(display_width(self._legible(block.text)), self._width)

    def _paragraph(self, text: Text, first: str = "", rest: str = "") -> list[str]:
        """Return the lines of a paragraph, wrapped and coloured."""
        lines = fitted(self._legible(text.text), self._width, first, rest)
        return self._all_painted(lines, text.tone)

    def _all_painted(self, lines: list[str], tone: Tone = "plain") -> list[str]:
        """Colour lines by their tone, if the terminal takes colour."""
        return [_painted(line, tone) for line in lines] if self._colour else lines


class MarkdownPage:
    """Lays blocks out as lines of Markdown, continuing a table while its columns last."""

    def __init__(self, legible: Callable[[str], str]) -> None:
        self._legible = legible
        self._started = False
        self._columns: tuple[Column, ...] = ()

    def lines(self, blocks: Iterable[Block]) -> list[str]:
        """Return the lines that show the next blocks."""
        return [line for block in blocks for line in self._block(block)]

    def end(self) -> list[str]:
        """Return the lines that end the page. There are none, since Markdown leaves nothing out."""
        return []

    def _block(self, block: Block) -> Iterator[str]:
        columns = _columns_of(block)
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
            [[widened(self._escaped(cell)) for cell in row] for row in rows],
            list(map(self._heading, columns)),
            tablefmt="pipe",
            disable_numparse=True,
            colalign=alignment(columns),
        )
        return narrowed(table).split("\n")

    def _heading(self, column: Column) -> str:
        """Write a column's heading, padded to the column's width."""
        heading = widened(self._escaped(column.heading))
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


def _columns_of(block: Block) -> tuple[Column, ...]:
    return block.columns if isinstance(block, Rows) else ()
