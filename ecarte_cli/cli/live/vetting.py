"""Decide whether a line that was typed may go into the log."""

import sys
from collections.abc import Sequence

from ...model.findings import Note
from ...model.results import Failure
from ...old.position import Position
from ...output import live as shown
from ...output.errors import describe_here
from ...output.view import Block, Text, remarks_on
from ...output.wording.live import tell
from ...season.evening import Evening
from ..console import screen_of, write
from ..prompts import show
from .questions import Interrupted, confirm


def is_sound(trial: Evening, twins: Sequence[Note], evening: Evening) -> bool:
    """Show any problem with a newly typed line, and return whether it may be saved to the log.

    `trial` is the log as judged with that line added. A bad or unfinished line may not be saved. A
    doubtful or irregular one may, if the user says so. `twins` are warnings that one of its names
    is another player's, misspelt.
    """
    failures = [result for result in trial.results if isinstance(result, Failure)]
    screen = screen_of(sys.stdout)
    for failure in failures:
        lines = describe_here(failure, screen.legible, screen.width)
        write(f"{screen.legible(line)}\n" for line in lines)
    if failures:
        return False
    if any(isinstance(result, Position) for result in trial.results):
        show([*shown.answer(trial), Text(tell("unfinished"))], spaced=False)
        return False
    if not _is_doubtful(trial, twins):
        return True
    headers = (record for record in trial.latest if not record.report)
    doubts = [*(doubt for record in headers for doubt in record.notes), *twins]
    show([*shown.answer(trial), *remarks_on(doubts, {})], spaced=False)
    try:
        return confirm(tell("keep"), evening)
    except (Interrupted, EOFError):
        show([Text(tell("unanswered"))], spaced=False)
        raise


def unshown_answer(trial: Evening, twins: Sequence[Note]) -> list[Block]:
    """Return the output for an accepted line, or nothing if `is_sound` has already printed it."""
    return [] if _is_doubtful(trial, twins) else list(shown.answer(trial))


def _is_doubtful(trial: Evening, twins: Sequence[Note]) -> bool:
    """Whether the last line may have been misread, or records a breach of the rules."""
    notes = (note for record in trial.latest for note in record.notes)
    return bool(twins) or any(note.irregular or note.is_doubt for note in notes)
