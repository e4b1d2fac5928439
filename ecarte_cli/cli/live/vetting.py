"""Decide whether a line that was typed may go into the log, and in what form."""

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...model.findings import Doubt, Note
from ...model.results import Failure
from ...old.position import Position
from ...output import live as shown
from ...output.errors import describe_here
from ...output.view import Block, Text, remarks_on
from ...output.wording.live import tell
from ...season.evening import Evening
from ..console import screen_of, write
from ..prompts import show
from .editing import marked_as_written
from .questions import Interrupted, confirm


class Vetted(NamedTuple):
    """A line that may go into the log, and its answer unless that has been shown already."""

    text: str
    trial: Evening  # in which that text was judged
    answer: list[Block]


def vet(
    text: str, read: Callable[[str], Evening], twins: Sequence[Note], evening: Evening
) -> Vetted | None:
    """Show any problem with a typed line, and return what to keep of it, if anything.

    `read` judges a text in the line's place. A bad or unfinished line is not kept. A doubtful one
    is kept if the scorer says so, and is then marked [as written]; an irregular one is only asked
    about. `twins` are warnings that one of its names is another player's, misspelt.
    """
    trial = read(text)
    failures = trial.new_failures()
    show_errors(failures)
    if not all(isinstance(each.fault, Doubt) for each in failures):
        return None
    warnings = [*twins, *(note for each in trial.entries for note in each.origin.warnings)]
    if failures or warnings:
        doubted = [each.origin for each in failures] or [each.origin for each in trial.entries]
        text = marked_as_written(text, [origin.lines[0] for origin in doubted])
        trial = read(text)
    if remaining := trial.new_failures():
        show_errors(remaining)
        return None
    answer = list(shown.answer(trial))
    if any(isinstance(result, Position) for result in trial.results):
        show([*answer, Text(tell("unfinished"))], spaced=False)
        return None
    is_irregular = any(note.irregular for record in trial.latest for note in record.notes)
    if not (failures or warnings or is_irregular):
        return Vetted(text, trial, answer)
    show([*answer, *remarks_on(warnings, {})], spaced=False)
    try:
        is_kept = confirm(tell("keep-as-written" if failures else "keep"), evening)
    except (Interrupted, EOFError):
        show([Text(tell("unanswered"))], spaced=False)
        raise
    return Vetted(text, trial, []) if is_kept else None


def show_errors(failures: Iterable[Failure]) -> None:
    """Print each error with its line and a caret."""
    screen = screen_of(sys.stdout)
    for failure in failures:
        lines = describe_here(failure, screen.legible, screen.width)
        write(f"{screen.legible(line)}\n" for line in lines)
