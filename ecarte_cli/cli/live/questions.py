"""Ask the questions of `ecarte ask` within `ecarte live`, skipping those that the log answers."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from ...model.entries.old import DEALER, ELDER, SEATS
from ...model.findings import Impossible
from ...model.players import Player, Seat, fold
from ...old.game import Game
from ...output.view import Text
from ...output.wording import questions
from ...output.wording.ask import notation, said
from ...output.wording.live import tell
from ...reading.vocabulary.words import NO, YES
from ...season.evening import Evening
from ..ask import club, old
from ..ask.answers import Answer, is_back
from ..ask.interview import Abandoned, Interview, conduct
from ..prompts import read_line, show
from .commands import command_in
from .typed import is_record, is_tags


class Interrupted(Exception):
    """Raised when the user types a command or a record where an answer was expected."""

    def __init__(self, line: str) -> None:
        self.line = line


def read_typed(prompt: str) -> str:
    """Prompt for a line, less the terminal's escape codes, and with a space for any other control.

    What is typed may be kept in the log, where it would act on the screen of whoever reads it.
    """
    typed = re.sub(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)", "", read_line(prompt))
    return re.sub("[\0-\x08\v\f\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", " ", typed).strip()


def ask_for_record(evening: Evening) -> list[str]:
    """Ask about the next deal or round, and return its line, after any header that it needs."""

    def script(interview: Interview) -> list[str]:
        game = evening.game
        if not (game and evening.judges.is_under_way(game)):
            game = "old" if interview.ask(questions.WHICH_GAME).value == "old" else "club"
        return _deal(interview, evening) if game == "old" else _round(interview, evening)

    interview = Interview(evening.judges.old.rules)
    try:
        (case,), _ = conduct(script, interview, lambda: _answer(evening), needs_facts=True)
    except Abandoned:
        raise Interrupted("undo") from None
    return case.made


def confirm(text: str, evening: Evening) -> bool:
    """Ask for a yes or a no. An empty line is a no."""
    while True:
        typed = fold(_answer(evening, text))
        if typed in YES:
            return True
        if not typed or typed in NO or is_back(typed):
            return False
        show([Text(said("yes-or-no"))], spaced=False)


def edited(text: str, evening: Evening, *, may_ask: bool) -> str:
    """Offer a record's text for editing, and return the line that is typed."""
    show([Text(tell("edit" if may_ask else "edit-only", text=text))], spaced=False)
    with prefilled(text):
        typed = read_typed(">>")
    if command_in(typed, evening):
        raise Interrupted(typed)
    return " ".join(typed.splitlines())


def _answer(evening: Evening, prompt: str = ">>") -> str:
    """Read an answer. A command, a record or a date in its place raises `Interrupted`."""
    typed = read_typed(prompt)
    if is_back(typed):
        return typed
    lines = typed.splitlines()
    command = command_in(typed, evening)
    is_command = command and not (command.is_wrong and command.text)  # "Fix Adams" is an answer
    if is_command or any(is_record(line, evening) or is_tags(line, evening) for line in lines):
        raise Interrupted(typed)
    return " ".join(typed.split())


def _deal(interview: Interview, evening: Evening) -> list[str]:
    game, headers = evening.judges.old.game, []
    if game.winner:
        with suppress(Impossible):  # if too few are left, the players are asked for
            game, headers = game.following(interview.rules.target), [notation("next-game")]
    if not game.running:
        first = _name(interview, questions.FIRST_DEALER)
        other = interview.ask(questions.OTHER_PLAYER, first=first.notation)
        interview.judge(other.notation)
        headers = [other.notation]
        game = Game([Player.named(first.value), Player.named(other.value)], interview.rules.target)
    seats: dict[Seat, Player] = game.next_seats
    interview = replace(interview, seats=seats, rules=replace(interview.rules, target=game.target))
    scores = {seat: game.score[seats[seat]] for seat in SEATS}
    opening = old.game_line(interview, scores[DEALER], scores[ELDER])
    record = old.deal(interview, opening)[0].notation
    return [*headers, record.removeprefix(f"{opening}; ")]


def _round(interview: Interview, evening: Evening) -> list[str]:
    """Ask about a club round, and about its bank if none is open, and return them as notation."""
    headers = []
    if not evening.judges.is_under_way("club"):
        headers = [club.bank_line(interview, _name(interview, questions.BANKER).notation)]
    return [*headers, club.round_of_cards(interview)]


def _name(interview: Interview, question: questions.Question) -> Answer:
    """Ask for a name, and try it in a sample line, so that no later answer is blamed for it."""
    name = interview.ask(question)
    interview.judge(notation("responsible", banker=name.notation))
    return name


@contextmanager
def prefilled(text: str) -> Iterator[None]:
    """Have the next line that is read begin with this text, where the terminal can edit lines."""
    readline = sys.modules.get("readline") if sys.stdin.isatty() and text.isprintable() else None
    if readline:
        readline.set_startup_hook(lambda: readline.insert_text(text))
    try:
        yield
    finally:
        if readline:
            readline.set_startup_hook(None)
