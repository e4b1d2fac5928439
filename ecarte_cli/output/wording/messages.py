"""Put a note or a fault into words, from its code and its facts."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ...model.cards import Card
from ...model.entries.old import OTHER
from ...model.findings import Doubt, Facts, Fault, Note, Place
from ...model.house_rules import HOUSE_RULES, HouseRule, Rules
from ...model.players import Player, Seat
from ...model.results import Failure
from .doubts import DOUBTS
from .notes import NOTES
from .reading_errors import UNREADABLE, WANTED
from .rule_errors import IMPOSSIBLE
from .text import all_of, any_of, pretty, say, sentence, source_name, spelt, term, who

_FAULTS: Mapping[Any, str] = {**NOTES, **IMPOSSIBLE, **UNREADABLE, **DOUBTS}


def public(code: str) -> str:
    """Return the code of a note or an error as programs see it, without its slash and variant."""
    return code.partition("/")[0]


def note_sentence(note: Note, seats: Mapping[Seat, Player]) -> str:
    """Word a note as a full sentence, to go beneath a table."""
    return sentence(NOTES[note.code], **_worded(note.facts, seats, pretty))


def note_message(note: Note, seats: Mapping[Seat, Player]) -> str:
    """Word a note as a phrase, for a warning or for JSON."""
    message = say(NOTES[note.code], **_worded(note.facts, seats, spelt))
    return _in_column(message, note.facts.get("place"))


def notes_json(notes: Iterable[Note], seats: Mapping[Seat, Player]) -> list[dict[str, object]]:
    return [
        {
            "code": public(note.code),
            "message": note_message(note, seats),
            "irregular": note.irregular,
        }
        for note in notes
    ]


def failure_cause(failure: Failure, labels: Mapping[Seat, Player] | None = None) -> str:
    """Say why a record could not be judged, and no more. `labels` are what to call its players."""
    fault, span = failure.fault, failure.fault.facts.get("quote")
    called = {"seat": labels[fault.facts["seat"]]} if labels and "seat" in fault.facts else {}
    return fault_message(fault, failure.seats, quote=span and failure.origin.words(*span), **called)


def failure_message(failure: Failure) -> str:
    """Say why a record could not be judged, in which column, and whether a tag would cure it."""
    message = failure_cause(failure)
    if isinstance(failure.fault, Doubt):
        message = say(
            '{message}. To have it taken as it stands, add "[as written]"', message=message
        )
    return _in_column(message, failure.place)


def _in_column(message: str, place: Place | None) -> str:
    """Put the title of a sheet's column before a message, if its place has one."""
    if place and place.title:
        return say('column "{title}": {message}', title=place.title, message=message)
    return message


def fault_message(fault: Fault, seats: Mapping[Seat, Player], **more: object) -> str:
    """Word an error, followed by any notes and hints that it carries."""
    facts = _worded(fault.facts, seats, spelt)
    if fault.facts.get("seat") in seats:
        facts["seat"] = say("{player} (the {seat})", player=facts["seat"], seat=facts["role"])
    message = say(_FAULTS[fault.code], **facts | more)
    for note in fault.facts.get("notes", ()):
        message = say("{message}; so far, {note}", message=message, note=note_message(note, seats))
    if guess := fault.facts.get("guess"):
        message = say('{message}; did you mean "{guess}"?', message=message, guess=guess)
    if fault.facts.get("title"):
        message = say('{message} (a title or a remark needs "#" before it)', message=message)
    return message


def choices(rule: HouseRule) -> str:
    """Word the values that a house rule can take, as a list or a range."""
    if rule.is_sum:
        return say("none or a number of chips")
    first, *_, last = rule.values
    return (
        say("{least} to {most}", least=first, most=last) if last.isdigit() else any_of(rule.values)
    )


def _worded(
    facts: Facts, seats: Mapping[Seat, Player], spell: Callable[[Card], str]
) -> dict[str, object]:
    """Turn the facts of a note or an error into the words that its template uses."""
    words = {name: spell(fact) if isinstance(fact, Card) else fact for name, fact in facts.items()}
    if seat := facts.get("seat"):
        words |= {"seat": who(seat, seats), "role": term(seat), "other_role": term(OTHER[seat])}
    if "player" in facts or "word" in facts:
        in_sheet = "place" in facts and facts["place"].title  # whose quotes never reach the reader
        words["remedy"] = say(
            "list it in a file for --players" if in_sheet else "put it in double quotes"
        )
    if "source" in facts:
        words["source"] = source_name(facts["source"])
    if "cards" in facts:
        words["cards"] = all_of(map(spell, facts["cards"]))
        words["hand"] = " ".join(map(spell, facts["cards"]))
    if "legal" in facts:
        words["legal"] = any_of(map(spell, facts["legal"]))
    if "word" in facts:
        word = facts["word"].strip('"')
        words["word"] = f'"{word}"' if len(word) <= 40 else f'"{word[:37]}..."'
    if "verb" in facts:
        words["verb"] = term(facts["verb"])
    if "wanted" in facts:
        words["wanted"] = say(WANTED[facts["wanted"]])
    if "rule" in facts:
        rule = HOUSE_RULES[facts["rule"]]
        words |= {"choices": choices(rule), "default": rule.value_in(Rules())}
    return words
