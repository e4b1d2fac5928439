"""Replace or remove one record in the text of a log, and move nothing else.

The old words stay on their own lines, as comments, so every other record keeps its line number.
"""

from collections.abc import Sequence
from itertools import groupby

from ...model.origin import AS_WRITTEN, Line
from ...output.wording.live import tell
from ...reading.lines import read_lines
from ...reading.records.tags import TAG


def written(parts: Sequence[Line]) -> str:
    """Return a record as it was written, on one line and without its comments."""
    return "; ".join(_as_typed(part).strip() for part in parts)


def text_before(lines: Sequence[str], part: Line) -> list[str]:
    """Return the log as far as the start of a record."""
    above = list(lines[: part.number - 1])
    return [*above, part.text[: part.start]] if part.start else above


def replaced(lines: Sequence[str], parts: Sequence[Line], text: str | None) -> list[str]:
    """Return the log with `text` in place of the record that has these parts, or without it."""
    words, comment = _split_comment(text or "")
    if text is not None:
        words = " ".join([words, *_tags_to_keep(parts, words)])
    edited = list(lines)
    for number, group in groupby(parts, key=lambda part: part.number):
        own, line = list(group), lines[number - 1]
        start = start_in(line, own[0])
        end = start_in(line, own[-1]) + len(own[-1].words)
        remark = tell("removed" if text is None else "was", text=written(own))
        kept = _spliced(line, start, end, words).rstrip()
        edited[number - 1] = "  ".join(filter(None, [kept, comment, remark]))
        words = comment = ""  # which stand on the first line alone
    return edited


def inserted(lines: Sequence[str], part: Line, text: str, opener: str = "") -> list[str]:
    """Return the log with `text` before a part of a line, and on that line.

    An `opener` goes before the part itself, so that the two do not run together.
    """
    words, comment = _split_comment(text)
    edited, line = list(lines), lines[part.number - 1]
    indent = len(part.words) - len(part.words.lstrip())
    start = start_in(line, part) + indent
    spliced = f"{line[:start]}{words}; {opener}{line[start:]}"
    edited[part.number - 1] = "  ".join(filter(None, [spliced, comment]))
    return edited


def marked_as_written(line: str, parts: Sequence[Line]) -> str:
    """Return a line of the log with the tag [as written] at the end of each of these parts."""
    for part in sorted(parts, key=lambda part: part.start, reverse=True):
        start = start_in(line, part)
        end = start + len(_as_typed(part).rstrip())
        line = f"{line[:end]} {tell('as-written')}{line[end:]}"
    return line


def start_in(line: str, part: Line) -> int:
    """Return where a part begins in its line of the log, which may have a byte-order mark."""
    return len(line) - len(line.lstrip("\ufeff")) + part.start


def _as_typed(part: Line) -> str:
    return part.text[part.start : part.start + len(part.words)]


def _split_comment(text: str) -> tuple[str, str]:
    """Part a typed line into its words and its comment."""
    *_, last = read_lines(iter([text]))
    end = last.start + len(last.words)
    return text[:end].strip(), text[end:].strip()


def _tags_to_keep(parts: Sequence[Line], words: str) -> list[str]:
    """Find the old record's own tags, less any to which the new words give another value.

    [as written] vouched for the old words alone.
    """
    given = {*AS_WRITTEN, *(found[1].lower() for found in TAG.finditer(words))}
    return [
        found[0]
        for part in parts
        for found in TAG.finditer(_as_typed(part))
        if not part.words[slice(*found.span())].strip() and found[1].lower() not in given
    ]


def _spliced(line: str, start: int, end: int, words: str) -> str:
    """Replace `line[start:end]` with `words`; if they are empty, drop a semicolon beside it too."""
    before, old, after = line[:start], line[start:end], line[end:]
    if words:
        indent, trail = old[: len(old) - len(old.lstrip())], old[len(old.rstrip()) :]
        return before + indent + words + trail + after
    if after.startswith(";"):
        return before + (after[1:] if before.strip("\ufeff") else after[1:].lstrip())
    gap = " " if before and after else ""
    return before.removesuffix(";") + gap + after
