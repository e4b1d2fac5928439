"""Lay blocks out with tabulate: for a terminal, or as Markdown."""

import re
import textwrap
from collections.abc import Callable, Iterator, Sequence

import click
from tabulate import tabulate

from .view import Block, Column, Rows, Text, Tone, Working
from .wording.text import display_width

WIDTH = 80
_GAP = 2  # between columns
_INDENT = " " * 6  # clear of the Line column
_SECOND_CELL = "\u200b"  # follows a double-width character while a table is laid out
_LINK = re.compile(r"(?<=\w)\.(?=[^\W\d]{2})|(?<=www)\.|:(?=//)")
_RED_CARD = re.compile(r"(?:10|[2-9AKQJТКДВ])?[♥♦]")
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]")


class TerminalPage:
    """Turns paragraphs and rows into lines of text for a terminal.

    Rows that have the same columns as those before them go on under the same heading.
    """

    def __init__(self, legible: Callable[[str], str], colour: bool) -> None:
        self._legible, self._colour = legible, colour
        self._started = False
        self._columns: tuple[Column, ...] = ()  # of the table being printed
        self._widths: list[int] = []

    def lines(self, block: Block) -> Iterator[str]:
        """Yield the lines that show the next block."""
        if isinstance(block, Rows):
            yield from self._table(block)
            for remark in block.remarks or ():
                mark = "! " if remark.tone in ("irregular", "wrong") else "  "
                yield from self._wrapped(remark, _INDENT[2:] + mark, _INDENT)
            return
        yield from self._gap()
        if isinstance(block, Working):
            for step in block.steps:
                yield from self._wrapped(Text(step), _INDENT, _INDENT + "  ")
        else:
            yield from self._wrapped(block, "", "")
            if block.tone == "heading":
                yield "=" * min(display_width(self._legible(block.text)), WIDTH)

    def _gap(self) -> Iterator[str]:
        """End the current table, and yield a blank line unless the page is still empty."""
        if self._started:
            yield ""
        self._started, self._columns = True, ()

    def _table(self, block: Rows) -> Iterator[str]:
        """Yield the lines of some rows, under a new header if the columns have changed."""
        rows = [[_widened(self._legible(cell)) for cell in row] for row in block.rows]
        carries_on = block.columns == self._columns
        widths = _fitted(block.columns, self._widths if carries_on else None, rows)
        if not carries_on or widths != self._widths:
            yield from self._gap()
            self._columns, self._widths = block.columns, widths
            headings = [_widened(self._legible(column.heading)) for column in block.columns]
            yield from self._laid_out([headings])
            yield (" " * _GAP).join("-" * width for width in widths)
        yield from (self._painted(line, "plain") for line in self._laid_out(rows))

    def _laid_out(self, rows: Sequence[Sequence[str]]) -> list[str]:
        """Align rows in the current columns, and return their lines.

        A first row of full-width cells, dropped afterwards, holds the columns in place.
        """
        folded = [list(map(_folded, row, self._widths)) for row in rows]
        table = tabulate(
            [["-" * width for width in self._widths], *folded],
            tablefmt="plain",
            disable_numparse=True,
            colalign=_alignment(self._columns),
        )
        return table.replace(_SECOND_CELL, "").split("\n")[1:]

    def _wrapped(self, text: Text, first: str, rest: str) -> Iterator[str]:
        """Wrap a paragraph to the page, with one indent for its first line and one for the rest."""
        lines = textwrap.wrap(
            self._legible(text.text),
            WIDTH,
            initial_indent=first,
            subsequent_indent=rest,
            break_on_hyphens=False,
        )
        return (self._painted(line, text.tone) for line in lines)

    def _painted(self, line: str, tone: Tone) -> str:
        """Colour a line by its tone, if the terminal takes colour."""
        if not self._colour:
            return line
        if tone == "plain":
            return _RED_CARD.sub(lambda card: click.style(card[0], fg="red"), line)
        colour = {"irregular": "yellow", "wrong": "red"}.get(tone)
        return click.style(line, fg=colour, bold=tone in ("strong", "heading") or None)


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


def _widened(cell: str) -> str:
    """Pad each double-width character, so that a cell's length is its width on screen."""
    if cell.isascii():
        return cell
    return "".join(character + _SECOND_CELL * (display_width(character) - 1) for character in cell)


def _folded(cell: str, width: int) -> str:
    """Wrap a cell to a width: between clauses, then words, and within a word if it must."""
    if len(cell) <= width:
        return cell
    clauses = re.split("(?<=;) ", cell)
    lines = (
        line for each in clauses for line in textwrap.wrap(each, width, break_long_words=False)
    )
    return "\n".join(textwrap.fill(line, width) for line in lines)


def _alignment(columns: Sequence[Column]) -> list[str]:
    return ["right" if column.numeric else "left" for column in columns]


def _least(column: Column) -> int:
    """Return the width that a column starts with, which must hold its translated heading.

    A heading that is a player's name wraps instead.
    """
    return column.width if column.named else max(column.width, len(column.heading))


def _fitted(
    columns: Sequence[Column], widths: Sequence[int] | None, rows: Sequence[Sequence[str]]
) -> list[int]:
    """Return the column widths that fit these rows on the page.

    A number is never wrapped: its column grows, and the widest of the others gives way.
    """
    fitted = list(widths or (_least(column) for column in columns))
    texts = [index for index, column in enumerate(columns) if not (column.numeric or column.tag)]
    for index, column in enumerate(columns):
        if column.numeric or column.tag:
            fitted[index] = max(fitted[index], *(len(row[index]) for row in rows))
    own = [width for width, column in zip(fitted, columns, strict=True) if not column.tag]
    for _ in range(sum(own) + _GAP * (len(own) - 1) - WIDTH):
        fitted[max(texts, key=fitted.__getitem__)] -= 1
    return fitted
