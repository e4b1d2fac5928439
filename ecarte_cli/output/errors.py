"""Lay out an error or a warning for standard error: its place, its cause, the line, a caret."""

from collections.abc import Callable, Sequence

from ..model.findings import Note, Place
from ..model.house_rules import GameName
from ..model.origin import TabName
from ..model.results import Failure
from .wording.messages import failure_message, note_message
from .wording.notices import notice
from .wording.text import display_width, say, source_name
from .wrapping import refitted

_BEFORE, _AFTER = 50, 24  # characters shown on each side of the caret, if the line is long
_LEAST_SHOWN = 12  # characters, however wide they are
_MARGIN = " " * 4


def describe(failure: Failure, legible: Callable[[str], str], width: int | None) -> list[str]:
    """Return the lines that report an error, with a caret under its place.

    `legible` is what the console does to each line, which the caret must allow for. The quoted
    text is trimmed to `width`, since wrapping would part it from the caret.
    """
    message, source, place = failure_message(failure), failure.origin.source, failure.place
    return _placed(source, place, message, legible, width) if place else [f"{source}: {message}"]


def describe_here(
    failure: Failure, legible: Callable[[str], str], width: int | None = None
) -> list[str]:
    """Return the lines that report an error in a line just typed, with no file or number."""
    message = refitted(legible(failure_message(failure)), width)
    return [*message, *describe(failure, legible, width)[1:]]


def warning(
    source: str, doubt: Note, legible: Callable[[str], str], width: int | None
) -> list[str]:
    """Return the lines that report a doubt about the input, with a caret under its place."""
    message = say("warning: {message}", message=note_message(doubt, {}))
    place = doubt.facts.get("place")
    return _placed(source, place, message, legible, width) if place else [f"{source}: {message}"]


def lesson(games: Sequence[GameName]) -> list[str]:
    """Return the lines that show a beginner how to write a record of these games."""
    examples = (notice("teach-club" if game == "club" else "teach-old") for game in sorted(games))
    return "\n".join(examples).split("\n")


def _placed(
    source: str, place: Place, message: str, legible: Callable[[str], str], width: int | None
) -> list[str]:
    """Return the lines of a diagnostic: "file:line:column: message", the input, and a caret."""
    line, column, text, caret, _ = place
    text = text.replace("\t", " ")
    heading = f"{_position(source, line, column)}: {message}"
    if not text.strip():
        return [heading]
    for room in range(_BEFORE + _AFTER, _LEAST_SHOWN, -1):
        before, after = _shortened(text[:caret], text[caret:].rstrip(), room)
        quoted = f"{_MARGIN}{before}{after}"
        if width is None or display_width(legible(quoted)) < width:  # the caret may come after it
            break
    return [heading, quoted, f"{_MARGIN}{' ' * display_width(legible(before))}^"]


def _position(source: str, line: int, column: int) -> str:
    """Write a place as "log.txt:7:3", or in a workbook as "season.xlsx:Games!C7"."""
    if not isinstance(source, TabName):
        return f"{source_name(source)}:{line}:{column}"
    from openpyxl.utils import get_column_letter

    return f"{source.file}:{source.tab}!{get_column_letter(column)}{line}"


def _shortened(before: str, after: str, room: int) -> tuple[str, str]:
    """Trim the text on each side of the caret, if the line has more characters than `room`."""
    if len(before) + len(after) <= room:
        return before, after
    most_before = room * _BEFORE // (_BEFORE + _AFTER)
    if len(before) > most_before:
        before = f"...{before[3 - most_before :]}"
    most_after = room - len(before)
    if len(after) > most_after:
        after = f"{after[: most_after - 3]}..."
    return before, after
