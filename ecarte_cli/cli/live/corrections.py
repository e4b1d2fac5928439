"""Correct the log at the table: `fix`, `drop`, and `undo` of what an earlier run wrote."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model.entries.common import Entry, Unread
from ...model.entries.old import DealRecord
from ...model.house_rules import RuleChoice
from ...model.origin import Line
from ...output import live as shown
from ...output.changes import change_blocks
from ...output.view import Text
from ...output.wording.live import tell
from ...reading.log.lines import read_lines
from ...season.changes import changes, text_of
from ...season.evening import Evening
from ..prompts import show
from .editing import replaced, text_before, written
from .questions import ask_for_record, confirm, edited
from .scorebook import Scorebook
from .typed import under_options, with_openers
from .vetting import is_sound


class Refused(Exception):
    """A correction is not made. The argument says why, unless that has been shown already."""


class _Target(NamedTuple):
    """The record, or the line of tags, that a correction names."""

    number: str
    parts: Sequence[Line]
    is_record: bool = True


def fix(book: Scorebook, number: str, text: str, options: RuleChoice) -> None:
    """Replace a record with `text` or, if there is none, with what the scorer then gives."""
    evening = book.as_written()
    target = _find(evening, number, text)
    before = evening.revised(text_before(evening.lines, target.parts[0]))
    if not text:
        text = edited(written(target.parts)) or "; ".join(ask_for_record(before))
    trial = before.after([text])
    if (in_force := under_options(text, trial, options)) != text:
        show([Text(tell("overruled", line=in_force))], spaced=False)
        text, trial = in_force, before.after([in_force])
    if not trial.entries and (target.is_record or text.startswith("#")):
        raise Refused(tell("not-a-record"))
    text = with_openers(text, trial)
    if text == written(target.parts) or not is_sound(trial, evening):
        raise Refused

    lines = replaced(evening.lines, target.parts, text)
    after = _corrected(evening, target, lines)
    found = changes(evening, after, target.parts[0].number)
    show(change_blocks(found))
    if found.need_consent and not confirm(tell("change"), evening):
        raise Refused
    book.rewrite(after, tell("restored", number=number, text=written(target.parts)))
    show([Text(tell("fixed", number=target.number, text=text)), *shown.outlook(after)])


def drop(book: Scorebook, number: str) -> None:
    """Take a record out, if the scorer agrees once he has seen what that changes."""
    evening = book.as_written()
    target = _find(evening, number)
    after = _corrected(evening, target, replaced(evening.lines, target.parts, None))
    old_text = written(target.parts)
    show([Text(tell("to-drop", number=number, text=old_text))], spaced=False)
    show(change_blocks(changes(evening, after, target.parts[0].number)))
    if not confirm(tell("change"), evening):
        raise Refused
    book.rewrite(after, tell("restored", number=number, text=old_text))
    show([Text(tell("taken-out", number=number)), *shown.outlook(after)])


def take_back_last(book: Scorebook) -> str:
    """Take out the log's last record, which this run did not write. Return what to tell."""
    evening = book.as_written()
    if not evening.records:
        return tell("nothing-to-undo")
    parts = evening.records[-1].entry.origin.lines
    book.rewrite(evening.revised(replaced(evening.lines, parts, None)), None)
    return tell("undone", line=written(parts))


def _find(evening: Evening, number: str, text: str = "") -> _Target:
    """Find the record that a number names: 7 on line 7, or 7.2 for the second there.

    Of several records on one line, a bare number names the first that is of the kind of `text`.
    """
    line, _, place = number.partition(".")
    entries = [record.entry for record in evening.records if record.line == int(line)]
    if not entries and not place and (tags := _tags_on(evening, int(line))):
        return _Target(number, tags, is_record=False)
    index = int(place) - 1 if place else _first_like(entries, evening, text)
    if not 0 <= index < len(entries):
        raise Refused(tell("no-record", number=number))
    return _Target(f"{line}.{index + 1}" if index else line, entries[index].origin.lines)


def _first_like(entries: Sequence[Entry], evening: Evening, text: str) -> int:
    if len(entries) < 2 or not (typed := evening.after([text]).entries):
        return 0
    # A deal cannot be read here if its players are those of an earlier game.
    kind = DealRecord if isinstance(typed[0], Unread) else type(typed[0])
    return next((index for index, entry in enumerate(entries) if isinstance(entry, kind)), 0)


def _tags_on(evening: Evening, line: int) -> list[Line]:
    """Return the parts of a line that belongs to no record, and so holds a date or other tags."""
    in_records = (part.number for each in evening.records for part in each.entry.origin.lines)
    if not 1 <= line <= len(evening.lines) or line in in_records:
        return []
    parts = read_lines(iter([evening.lines[line - 1]]), line)
    return [part for part in parts if part.words.strip()]


def _corrected(evening: Evening, target: _Target, lines: Sequence[str]) -> Evening:
    """Judge the corrected log, and check that the records on either side are cut as before."""
    after, first, last = evening.revised(lines), target.parts[0].number, target.parts[-1].number
    others = [each for each in evening.records if each.entry.origin.lines is not target.parts]
    above = [record for record in others if record.line < first][-1:]
    beside = [record for record in others if first <= record.line <= last]
    below = [record for record in others if record.line > last][:1]
    neighbours = [*above, *beside, *below]
    nearby = {record.line for record in neighbours}
    still_there = {text_of(record) for record in after.records if record.line in nearby}
    if any(text_of(record) not in still_there for record in neighbours):
        raise Refused(tell("runs-together"))
    return after
