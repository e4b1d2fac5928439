"""Ask the user a script's questions, allowing for going back and for "I don't know".

A script is a plain function that asks for answers and returns what it makes of them. It is run
again from the start after each new answer, and stops at the first question that has none. So going
back is only forgetting an answer, and an unknown one is only running the script on each option.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeVar

from ...model.entries.old import SEATS
from ...model.house_rules import Rules
from ...model.players import Player, Seat
from ...output.view import Text, Working
from ...output.wording.ask import said
from ...output.wording.messages import failure_cause
from ...output.wording.questions import Question
from ...output.wording.text import term, who
from ...season.dispute import Judged, Unsound, judge_line
from ..prompts import show
from .answers import Answer, BadAnswer, PutQuestion, is_back, is_unknown, written_name

_Made = TypeVar("_Made")
Answers = dict[str, Answer | None]  # by the key of each question, in order; None if unknown


class Unanswered(Exception):
    """A script has come to a question that has no answer."""

    def __init__(self, question: PutQuestion) -> None:
        self.question = question


class Abandoned(Exception):
    """The user went back from the first question."""


@dataclass(frozen=True)
class Interview:
    """The state of a series of questions: the answers so far, the rules, and players' names."""

    rules: Rules
    seats: Mapping[Seat, Player] = field(default_factory=dict)
    answers: Mapping[str, Answer | None] = field(default_factory=dict)

    def ask(self, question: Question, about: Seat | None = None, **facts: object) -> Answer:
        """Return the stored answer to a question, or raise `Unanswered` so that the user is asked.

        `about` is the seat of the player whom the question concerns.
        """
        names: dict[str, object] = {seat: self.seats.get(seat) or term(seat) for seat in SEATS}
        wording: dict[str, object] = {seat: who(seat, self.seats) for seat in SEATS}
        written: dict[str, object] = {seat: self.written(seat) for seat in SEATS}
        if about:
            wording["who"], written["who"] = wording[about], written[about]
        put = PutQuestion(question, wording | facts, written | facts, names, about)
        if (answer := self.answers.get(put.key)) is None:
            raise Unanswered(put)
        return answer

    def written(self, seat: Seat) -> str:
        """Write a player as notation: by name if it is known, and otherwise by seat."""
        return written_name(self.seats[seat].name) if self.seats else term(seat)

    def judge(self, notation: str) -> Judged | None:
        """Judge notation built from the answers so far; raise `Unsound` if it is impossible.

        The user is then asked the last question again. So a script judges each answer that may be
        impossible before it puts another question.
        """
        return judge_line(notation, self.rules)


class Case(NamedTuple, Generic[_Made]):
    """One result of a script, with the answers that were assumed where the user did not know."""

    made: _Made
    supposed: Mapping[str, tuple[PutQuestion, Answer]]  # by the key of the question
    interview: Interview


def conduct(
    script: Callable[[Interview], _Made],
    interview: Interview,
    read_line: Callable[[], str],
    *,
    needs_facts: bool = False,
) -> list[Case[_Made]]:
    """Ask the user questions until `script` can finish, and return each of its possible results.

    There may be several if the user does not know an answer, which `needs_facts` forbids. Raise
    `Unanswered` if an unknown fact has too many values to try.
    """
    answers: Answers = {}
    while True:
        try:
            return list(_cases(script, replace(interview, answers=answers), {}))
        except Unsound as unsound:
            show([Text(said("impossible", message=failure_cause(unsound.failure)), "wrong")])
            _forget_last(answers)
        except Unanswered as stop:
            if stop.question.key in answers:
                raise
            _put(stop.question, answers, read_line, needs_facts=needs_facts)


def _cases(
    script: Callable[[Interview], _Made],
    interview: Interview,
    supposed: Mapping[str, tuple[PutQuestion, Answer]],
) -> Iterator[Case[_Made]]:
    """Yield an interview's result for each possible value of the facts that the user lacks.

    A supposed answer that the known facts rule out is no case. Only when all are ruled out is the
    user's last answer at fault.
    """
    try:
        yield Case(script(interview), supposed, interview)
    except Unanswered as stop:
        question = stop.question
        possible = question.possible_answers()
        if question.key not in interview.answers or not possible:
            raise
        ruled_out = []
        for answer in possible:
            trial = replace(interview, answers={**interview.answers, question.key: answer})
            try:
                yield from _cases(script, trial, {**supposed, question.key: (question, answer)})
            except Unsound as unsound:
                ruled_out.append(unsound)
        if len(ruled_out) == len(possible):
            raise ruled_out[0] from None


def _put(
    question: PutQuestion, answers: Answers, read_line: Callable[[], str], *, needs_facts: bool
) -> None:
    """Ask the user one question and store the answer, or go back a question, or show an error."""
    show([Text(question.text, "strong")])
    if options := question.numbered_options():
        show([Working(options)], spaced=False)
    typed = read_line()
    try:
        if is_back(typed):
            _forget_last(answers)
        elif not is_unknown(typed):
            answers[question.key] = question.read(typed)
        elif question.declared.is_fact and not needs_facts:
            answers[question.key] = None
        else:
            raise BadAnswer(said("needed"))
    except BadAnswer as bad:
        show([Text(str(bad), "wrong")])


def _forget_last(answers: Answers) -> None:
    if not answers:
        raise Abandoned
    answers.popitem()
