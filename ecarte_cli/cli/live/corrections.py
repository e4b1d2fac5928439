"""Correct a log in `ecarte live`: `fix`, `drop`, and `undo` of what an earlier run wrote."""

from ...model.findings import Doubt
from ...model.house_rules import RuleChoice
from ...model.origin import Line
from ...model.results import Failure
from ...output import live as shown
from ...output.changes import change_blocks
from ...output.view import Text
from ...output.wording.live import tell
from ...season.changes import changes, text_of
from ...season.evening import Evening
from ..prompts import show
from .editing import marked_as_written, replaced, text_before, written
from .questions import ask_for_record, confirm, edited
from .scorebook import Scorebook
from .targets import Refused, Target, find
from .typed import under_options, with_openers
from .vetting import show_errors, vet


def fix(book: Scorebook, number: str, text: str, options: RuleChoice) -> None:
    """Replace the log's record at `number` with `text`, prompting for the text if it is empty."""
    evening = book.as_written()
    target = find(evening, number, text)
    first, old_text = target.parts[0], written(target.parts)
    before = evening.revised(text_before(evening.lines, first))
    text = text or _new_text(target, before)
    trial = before.after([text])
    if (in_force := under_options(text, trial, options)) != text:
        show([Text(tell("overruled", line=in_force))], spaced=False)
        text, trial = in_force, before.after([in_force])
    if not trial.entries and (target.entry or text.startswith("#")):
        raise Refused(tell("not-a-record"))
    text = with_openers(text, trial)
    if text == old_text:
        raise Refused
    after = evening.revised(replaced(evening.lines, target.parts, text))
    vetted = vet(text, lambda text: before.after([text]), after.new_twins(evening), evening)
    if not vetted:
        raise Refused
    if vetted.text != text:
        text = vetted.text
        after = evening.revised(replaced(evening.lines, target.parts, text))
    _check_neighbours(evening, after, target)

    found = changes(evening, after, first.number)
    show([*vetted.answer, *change_blocks(found)])
    is_other_kind = not target.keeps_kind(trial.entries)
    if is_other_kind:
        show([Text(tell("other-kind", number=target.number, text=old_text))])
    elif book.was_edited:
        show([Text(tell("to-replace", number=target.number, text=old_text))])
    if (found.need_consent or is_other_kind or book.was_edited) and not confirm(
        tell("change"), evening
    ):
        raise Refused
    book.rewrite(after, tell("restored", number=number, text=old_text))
    show([Text(tell("fixed", number=target.number, text=text)), *shown.outlook(after)])


def drop(book: Scorebook, number: str) -> None:
    """Remove the log's record at `number`, after showing the effect and asking for confirmation."""
    evening = book.as_written()
    target = find(evening, number)
    after = evening.revised(replaced(evening.lines, target.parts, None))
    _check_neighbours(evening, after, target)
    old_text = written(target.parts)
    show([Text(tell("to-drop", number=number, text=old_text))], spaced=False)
    show(change_blocks(changes(evening, after, target.parts[0].number)))
    if not confirm(tell("change"), evening):
        raise Refused
    book.rewrite(after, tell("restored", number=number, text=old_text))
    show([Text(tell("taken-out", number=number)), *shown.outlook(after)])


def offer_as_written(book: Scorebook) -> None:
    """Go through the log's doubtful records, and mark as written each that the scorer confirms."""
    offered: set[tuple[int, str]] = set()
    while True:
        doubted = (each for each in book.evening.failures() if isinstance(each.fault, Doubt))
        failure = next((each for each in doubted if _key(each) not in offered), None)
        if not failure:
            return
        offered.add(_key(failure))
        show([Text(tell("in-doubt", number=_key(failure)[0]))])
        show_errors([failure])
        if confirm(tell("keep-as-written"), book.evening):
            mark_as_written(book, failure.origin.lines[0])


def mark_as_written(book: Scorebook, part: Line) -> None:
    """Add [as written] to the record that begins with this part of a line."""
    evening = book.as_written()
    lines = list(evening.lines)
    lines[part.number - 1] = marked_as_written(lines[part.number - 1], [part])
    told = tell("restored", number=part.number, text=written([part]))
    book.rewrite(evening.revised(lines), told)


def _key(failure: Failure) -> tuple[int, str]:
    return failure.origin.line, failure.origin.lines[0].words.strip()


def take_back_last(book: Scorebook) -> str:
    """Remove the log's last record, written by an earlier run, and return a message to show."""
    evening = book.as_written()
    if not evening.records:
        return tell("nothing-to-undo")
    parts = evening.records[-1].entry.origin.lines
    if book.was_edited:
        show([Text(tell("to-drop", number=parts[0].number, text=written(parts)))], spaced=False)
        if not confirm(tell("change"), evening):
            return tell("unchanged")
    book.rewrite(evening.revised(replaced(evening.lines, parts, None)), None)
    return tell("undone", line=written(parts))


def _new_text(target: Target, before: Evening) -> str:
    """Prompt the user to edit a record, and return its new text.

    For a deal or a round, an empty reply builds the text by asking questions.
    """
    if text := edited(written(target.parts), may_ask=target.is_played):
        return text
    if not target.is_played:
        raise Refused
    return "; ".join(ask_for_record(before))


def _check_neighbours(evening: Evening, after: Evening, target: Target) -> None:
    """Raise `Refused` if a correction changes where a record next to its target begins or ends."""
    first, last = target.parts[0].number, target.parts[-1].number
    others = [each for each in evening.records if each.entry.origin.lines is not target.parts]
    above = [record for record in others if record.line < first][-1:]
    beside = [record for record in others if first <= record.line <= last]
    below = [record for record in others if record.line > last][:1]
    neighbours = [*above, *beside, *below]
    nearby = {record.line for record in neighbours}
    still_there = {text_of(record) for record in after.records if record.line in nearby}
    if any(text_of(record) not in still_there for record in neighbours):
        raise Refused(tell("runs-together"))
