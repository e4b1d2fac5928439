"""An error for standard error: its place, its cause, the line, and a caret."""

from collections.abc import Callable
from unicodedata import category, east_asian_width

from ..results import Failure
from .messages import fault_message

_BEFORE, _AFTER = 50, 24  # characters shown on each side of the caret, if the line is long


def describe(failure: Failure, legible: Callable[[str], str]) -> list[str]:
    """`legible` is what the console does to each line, which the caret must allow for."""
    message = fault_message(failure.fault, failure.seats)
    if failure.place is None:
        return [f"{failure.origin.source}: {message}"]
    line, column, text = failure.place
    text = text.replace("\t", " ")
    before, after = text[: column - 1], text[column - 1 :].rstrip()
    if len(before) + len(after) > _BEFORE + _AFTER:
        before = f"...{before[3 - _BEFORE :]}" if len(before) > _BEFORE else before
        room = _BEFORE + _AFTER - len(before)
        after = f"{after[: room - 3]}..." if len(after) > room else after
    return [
        f"{failure.origin.source}:{line}:{column}: {message}",
        f"    {before}{after}",
        f"    {' ' * sum(map(_cells, legible(before)))}^",
    ]


def _cells(character: str) -> int:
    if category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if east_asian_width(character) in "WF" else 1
