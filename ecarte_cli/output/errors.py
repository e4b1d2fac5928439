"""Lay out an error or a warning for standard error: its place, its cause, the line, a caret."""

from collections.abc import Callable, Sequence

from ..model.findings import Note, Place
from ..model.house_rules import GameName
from ..model.results import Failure
from .wording.messages import failure_message, note_message
from .wording.notices import notice
from .wording.text import display_width, say, source_name

_BEFORE, _AFTER = 50, 24  # characters shown on each side of the caret, if the line is long


def describe(failure: Failure, legible: Callable[[str], str]) -> list[str]:
    """Return the lines that report an error, with a caret under its place.

    `legible` is what the console does to each line, which the caret must allow for.
    """
    message, source, place = failure_message(failure), failure.origin.source, failure.place
    return _placed(source, place, message, legible) if place else [f"{source}: {message}"]


def describe_here(failure: Failure, legible: Callable[[str], str]) -> list[str]:
    """Return the lines that report an error in a line just typed, with no file or number."""
    return [failure_message(failure), *describe(failure, legible)[1:]]


def warning(source: str, doubt: Note, legible: Callable[[str], str]) -> list[str]:
    """Return the lines that report a doubt about the input, with a caret under its place."""
    message = say("warning: {message}", message=note_message(doubt, {}))
    return _placed(source, doubt.facts["place"], message, legible)


def lesson(games: Sequence[GameName]) -> list[str]:
    """Return the lines that show a beginner how to write a record of these games."""
    examples = (notice("teach-club" if game == "club" else "teach-old") for game in sorted(games))
    return "\n".join(examples).split("\n")


def _placed(source: str, place: Place, message: str, legible: Callable[[str], str]) -> list[str]:
    """Return a message after its file, line and column, then the text with a caret under it."""
    line, column, text, caret, _ = place
    text = text.replace("\t", " ")
    heading = f"{source_name(source)}:{line}:{column}: {message}"
    if not text.strip():
        return [heading]
    before, after = _shortened(text[:caret], text[caret:].rstrip())
    return [heading, f"    {before}{after}", f"    {' ' * display_width(legible(before))}^"]


def _shortened(before: str, after: str) -> tuple[str, str]:
    """Trim the text on each side of the caret, if the line is too long to show."""
    if len(before) + len(after) <= _BEFORE + _AFTER:
        return before, after
    if len(before) > _BEFORE:
        before = f"...{before[3 - _BEFORE :]}"
    room = _BEFORE + _AFTER - len(before)
    if len(after) > room:
        after = f"{after[: room - 3]}..."
    return before, after
