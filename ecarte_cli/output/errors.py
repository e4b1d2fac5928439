"""An error or a warning for standard error: its place, its cause, the line, and a caret."""

from collections.abc import Callable, Sequence

from ..model.findings import Note, Place
from ..model.house_rules import GameName
from ..model.results import Failure
from .wording.messages import failure_message, note_message
from .wording.notices import notice
from .wording.text import display_width, say, source_name

_BEFORE, _AFTER = 50, 24  # characters shown on each side of the caret, if the line is long


def describe(failure: Failure, legible: Callable[[str], str]) -> list[str]:
    """`legible` is what the console does to each line, which the caret must allow for."""
    message, source, place = failure_message(failure), failure.origin.source, failure.place
    return _placed(source, place, message, legible) if place else [f"{source}: {message}"]


def describe_here(failure: Failure, legible: Callable[[str], str]) -> list[str]:
    """Of a line that was just typed, and so needs no file or number."""
    return [failure_message(failure), *describe(failure, legible)[1:]]


def warning(source: str, doubt: Note, legible: Callable[[str], str]) -> list[str]:
    message = say("warning: {message}", message=note_message(doubt, {}))
    return _placed(source, doubt.facts["place"], message, legible)


def lesson(games: Sequence[GameName]) -> list[str]:
    examples = (notice("teach-club" if game == "club" else "teach-old") for game in sorted(games))
    return "\n".join([*examples, notice("teach-live")]).split("\n")


def _placed(source: str, place: Place, message: str, legible: Callable[[str], str]) -> list[str]:
    line, column, text, caret, _ = place
    text = text.replace("\t", " ")
    before, after = text[:caret], text[caret:].rstrip()
    if len(before) + len(after) > _BEFORE + _AFTER:
        before = f"...{before[3 - _BEFORE :]}" if len(before) > _BEFORE else before
        room = _BEFORE + _AFTER - len(before)
        after = f"{after[: room - 3]}..." if len(after) > room else after
    return [
        f"{source_name(source)}:{line}:{column}: {message}",
        f"    {before}{after}",
        f"    {' ' * display_width(legible(before))}^",
    ][: 3 if text.strip() else 1]
