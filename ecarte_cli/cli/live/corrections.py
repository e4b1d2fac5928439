"""Correct the records of a log in `ecarte live`: replace, insert, remove or mark one."""

from ...model.entries.common import RulesLine
from ...model.entries.old import GameLine
from ...model.findings import Doubt
from ...model.house_rules import RuleChoice
from ...model.origin import Line
from ...model.results import Failure
from ...output import live as shown
from ...output.changes import change_blocks
from ...output.view import Text
from ...output.wording.live import tell
from ...output.wording.text import all_of
from ...season.changes import changes, text_of
from ...season.evening import Evening
from ..prompts import show
from .editing import inserted, marked_as_written, replaced, text_before, written
from .questions import ask_for_record, confirm, edited
from .renaming import in_own_names
from .scorebook import Scorebook
from .targets import Refused, Target, find
from .typed import opener_for, rules_line, under_options, with_openers
from .vetting import show_errors, vet


def fix(book: Scorebook, number: str, text: str, options: RuleChoice) -> None:
    """Replace the log's record at `number` with `text`, prompting for the text if it is empty."""
    evening = book.from_file()
    target = find(evening, number, text)
    first, old_text = target.parts[0], written(target.parts)
    before = evening.revised(text_before(evening.lines, first))
    text = _as_kept(text or _new_text(target, before), before, options)
    if not before.after([text]).entries and (target.entry or text.startswith("#")):
        raise Refused(tell("not-a-record"))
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
    is_other_kind = not target.keeps_kind(vetted.trial.entries)
    if is_other_kind:
        show([Text(tell("other-kind", number=target.number, text=old_text))])
    elif book.was_edited:
        show([Text(tell("to-replace", number=target.number, text=old_text))])
    must_ask = found.need_consent or is_other_kind or book.was_edited
    if must_ask and not confirm(tell("change"), evening):
        raise Refused
    book.rewrite(after, tell("restored", number=number, text=old_text))
    show([Text(tell("fixed", number=target.number, text=text)), *shown.outlook(after)])


def insert(book: Scorebook, number: str, text: str, options: RuleChoice) -> None:
    """Put `text` before the log's record at `number`, or ask for a deal or a round to put there."""
    evening = book.from_file()
    target = find(evening, number)
    first, opener = target.parts[0], opener_for(target.entry, evening)
    before = evening.revised(text_before(evening.lines, first))
    text = _as_kept(text or "; ".join(ask_for_record(before)), before, options)
    if text.startswith("#"):
        raise Refused(tell("usage-insert"))
    twins = before.after([text]).new_twins(evening)
    vetted = vet(text, lambda text: before.after([text]), twins, evening)
    if not vetted:
        raise Refused
    after = evening.revised(inserted(evening.lines, first, vetted.text, opener))
    if len(after.records) != len(evening.records) + len(vetted.trial.entries):
        raise Refused(tell("runs-together"))

    opened = evening.revised(inserted(evening.lines, first, "", opener)) if opener else evening
    found = changes(opened, after, first.number)
    show([*vetted.answer, *change_blocks(found)])
    if book.was_edited:
        show([Text(tell("to-insert", number=target.number, text=written(target.parts)))])
    if (found.need_consent or book.was_edited) and not confirm(tell("change"), evening):
        raise Refused
    book.rewrite(after, tell("undone", line=vetted.text))
    show([Text(tell("inserted", number=first.number, text=vetted.text)), *shown.outlook(after)])


def offer_stake(book: Scorebook) -> None:
    """Offer to apply a stake that was just given to the open game, if it has had no deal.

    If it has had one, only say how.
    """
    judge = book.evening.judges.old
    game, stake = judge.game, judge.rules.game_stake
    is_given = any(isinstance(entry, RulesLine) for entry in book.evening.entries)
    if not (is_given and game.running) or game.stake == stake:
        return
    evening, text = book.from_file(), rules_line(RuleChoice(None, {"game-stake": str(stake)}))
    opening = next(x.entry for x in reversed(evening.records) if isinstance(x.entry, GameLine))
    if game.deals:
        show([Text(tell("later-stake", number=opening.origin.line, text=text))], spaced=False)
    elif confirm(tell("apply-stake", players=all_of(game.players)), evening):
        after = evening.revised(inserted(evening.lines, opening.origin.lines[0], text))
        book.rewrite(after, "", joins_last=True)
        show([Text(tell("stake-applied", stake=stake))], spaced=False)


def drop(book: Scorebook, number: str) -> None:
    """Remove the log's record at `number`, after showing the effect and asking for confirmation."""
    evening = book.from_file()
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
    evening = book.from_file()
    lines = list(evening.lines)
    lines[part.number - 1] = marked_as_written(lines[part.number - 1], [part])
    told = tell("restored", number=part.number, text=written([part]))
    book.rewrite(evening.revised(lines), told)


def _key(failure: Failure) -> tuple[int, str]:
    return failure.origin.line, failure.origin.lines[0].words.strip()


def take_back_last(book: Scorebook) -> str:
    """Remove the log's last record, written by an earlier run, and return a message to show."""
    evening = book.from_file()
    if not evening.records:
        return tell("nothing-to-undo")
    parts = evening.records[-1].entry.origin.lines
    if book.was_edited:
        show([Text(tell("to-drop", number=parts[0].number, text=written(parts)))], spaced=False)
        if not confirm(tell("change"), evening):
            return tell("unchanged")
    book.rewrite(evening.revised(replaced(evening.lines, parts, None)), None)
    return tell("undone", line=written(parts))


def _as_kept(text: str, before: Evening, options: RuleChoice) -> str:
    """Return a typed text as it would go into the log, after the lines of `before`."""
    if (in_force := under_options(text, before.after([text]), options)) != text:
        show([Text(tell("overruled", line=in_force))], spaced=False)
    text = in_own_names(in_force, before.after([in_force]))
    return with_openers(text, before.after([text]))


def _new_text(target: Target, before: Evening) -> str:
    """Prompt the user to edit a record, and return its new text.

    For a deal or a round, an empty reply builds the text by asking questions.
    """
    if text := edited(written(target.parts), before, may_ask=target.is_played):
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
