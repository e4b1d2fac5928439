"""Wrap prose to a screen, measuring it in the columns that it takes up there."""

import re
import textwrap

from .wording.text import display_width

PAGE_WIDTH = 80  # what tables are designed for, and what a stream of unknown width gets
NARROW = 60  # a screen narrower than this has no room for deep indents
_SECOND_CELL = "\0"  # follows a double-width character during layout; legible text has none

# Anything but the usual alphabets, dashes and suits, which are known to be of single width.
_MAY_BE_WIDE = re.compile(r"[^\0-\u052f\u2010-\u2027\u2660-\u2667]")


def widened(text: str) -> str:
    """Pad each double-width character, so that the text's length is its width on screen."""
    if text.isascii():
        return text
    return _MAY_BE_WIDE.sub(_padded, text)


def _padded(character: re.Match[str]) -> str:
    return character[0] + _SECOND_CELL * (display_width(character[0]) - 1)


def narrowed(text: str) -> str:
    """Take out the padding that `widened` put in."""
    return text.replace(_SECOND_CELL, "")


def longest_word(text: str) -> int:
    """Return the length of the longest part of the text that has no space in it."""
    return max(map(len, text.split(" ")))


def wrapped(text: str, width: int, first: str = "", rest: str = "") -> list[str]:
    """Wrap text between words, with one indent for its first line and one for the rest.

    A word that is too long for its indent goes without it. No word is broken, however long.
    """
    text = widened(text).rstrip(" ")
    if text and len(first) + len(text) <= width:
        return [narrowed(first + text)]  # as most are, and textwrap is slow
    lines = []
    for line in textwrap.wrap(
        text,
        width,
        initial_indent=first,
        subsequent_indent=rest,
        break_long_words=False,
        break_on_hyphens=False,
    ):
        lines += [line] if len(line) <= width else line.strip(" ").split(" ")
    return list(map(narrowed, lines))


def fitted(text: str, width: int, first: str = "", rest: str = "") -> list[str]:
    """Wrap text as `wrapped` does, and then break any word that is wider than the screen."""
    piece = f".{{1,{width}}}(?!{_SECOND_CELL})"
    lines: list[str] = []
    for line in wrapped(text, width, first, rest):
        padded = widened(line)
        lines += [line] if len(padded) <= width else map(narrowed, re.findall(piece, padded))
    return lines


def refitted(text: str, width: int | None) -> list[str]:
    """Return the lines of a text, with any that is too wide wrapped under its own indent.

    With no width, no line is too wide.
    """
    lines = []
    for line in text.split("\n"):
        if width is None or display_width(line) <= width:
            lines.append(line)
            continue
        words = line.lstrip(" ")
        indent = line.removesuffix(words)
        lines += wrapped(words, width, indent, indent + "  ")
    return lines
