"""Ask the user a script's questions, allowing for going back and for "I don't know".

A script is a plain function that asks for answers and returns what it makes of them. It is run
again from the start after each new answer, and stops at the first question that has none. So going
back is only forgetting an answer, and an unknown one is only running the script on each option.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from ...model.entries.old import DEALER, ELDER, OTHER, SEATS
from ...model.house_rules import Rules
from ...model.players import Player, Seat
from ...output.conditions import BLANK, Fact
from ...output.view import Text, Working
from ...output.wording import questions
from ...output.wording.ask import labels, said
from ...output.wording.messages import failure_cause
from ...output.wording.questions import Question
from ...output.wording.text import term
from ...season.dispute import Judged, Matter, Unsound, judge_line
from ..prompts import show
from .answers import Answer, BadAnswer, is_back, is_unknown, written_name
from .asking import PutQuestion

_Made = TypeVar("_Made")
# What may be true, by the key of each question, in order: one answer, or several, or none given.
Answers: TypeAlias = dict[str, Sequence[Answer]]
_MOST_CASES = 2000


class Unanswered(Exception):
    """A script has come to a question that has not been put."""

    def __init__(self, question: PutQuestion) -> None:
        self.question = question


class Unknown(Exception):
    """A script needs a fact that the user lacks. `cases` are its values, if they are few."""

    def __init__(self, question: PutQuestion, cases: Sequence[tuple[Answer, Fact]] = ()) -> None:
        self.question, self.cases = question, cases


class Contradiction(Exception):
    """The last answer denies an earlier one, in a way that no notation would show."""


class Abandoned(Exception):
    """The user went back from the first question."""


class Samples(NamedTuple):
    """The answers that stand for every value of an unknown fact.

    If they are numbers, each gap between two must hold only values that end as both of those do.
    """

    answers: Sequence[Answer]
    is_open_below: bool = False  # the least number stands for all below it too
    is_open_above: bool = False
    is_rough: bool = False  # they show what is certain, but not where the rest changes


@dataclass(frozen=True)
class Interview:
    """The state of a series of questions: the answers so far, the rules, and players' names."""

    rules: Rules
    seats: Mapping[Seat, Player] = field(default_factory=dict)  # as a log has them
    answers: Mapping[str, Sequence[Answer]] = field(default_factory=dict)
    supposed: Mapping[str, tuple[Answer, Fact]] = field(default_factory=dict)
    asks: bool = True  # if not, a question that has not been put is taken as unknown
    settled: list[Matter] = field(default_factory=list)  # by this run of the script, so far

    @property
    def names(self) -> Mapping[Seat, Player]:
        """The names that are known, from a log or from the answers."""
        names = dict(self.seats)
        for answers in self.answers.values():
            for answer in answers:
                names |= answer.names
        return names

    def ask(
        self,
        question: Question,
        about: Seat | None = None,
        samples: Samples | None = None,
        **facts: object,
    ) -> Answer:
        """Return the answer to a question about a seat, or else one that is being supposed.

        The script stops if there is neither. `samples` are what to suppose, if not every option.
        """
        put = self._prepared(question, about, facts)
        given = self._given(put)
        if len(given) == 1:
            return given[0]
        if put.key in self.supposed:
            return self.supposed[put.key][0]
        tried = Samples(given) if given else samples or Samples(put.possible_answers())
        raise Unknown(put, [_supposing(put, answer, tried) for answer in tried.answers])

    def given(
        self, question: Question, about: Seat | None = None, **facts: object
    ) -> Sequence[Answer]:
        """Put a question, and return what the user says may be true, with nothing supposed."""
        return self._given(self._prepared(question, about, facts))

    def suppose(self, question: Question, codes: Collection[str] = ()) -> Answer:
        """Return a supposed answer to a question that is never put: one of `codes`, or any."""
        possible = self._prepared(question, None, {}).possible_answers()
        samples = Samples([each for each in possible if not codes or each.value in codes])
        return replace(self, asks=False).ask(question, samples=samples)

    def after(self, answer: Answer) -> "Interview":
        """Return the interview for questions that only this answer makes matter.

        If it is only supposed, they are not put.
        """
        return replace(self, asks=False) if answer.is_supposed else self

    def seat_of(self, answer: Answer) -> Seat:
        """Return the seat of the player whom an answer gives, asking who dealt if it is a name."""
        whose = answer.whose
        if not isinstance(whose, Player):
            assert whose
            return whose
        first = self._unseated()[0]
        if given := replace(self, asks=True).given(questions.DEALER, name=first):
            seat = given[0].whose
        else:
            dealt = replace(self, asks=False).ask(questions.HAD_DEALT, name=first)
            seat = DEALER if dealt.value == "yes" else ELDER
        assert isinstance(seat, str)
        return seat if whose == first else OTHER[seat]

    @property
    def knows_seats(self) -> bool:
        """Whether each name that has been given is known to be the dealer's or the other's."""
        return not self._unseated() or bool(self.names)

    def names_in_this_case(self) -> Mapping[Seat, Player]:
        """Return the names that are known, or else those that follow from a supposed dealer."""
        if self.knows_seats:
            return self.names
        return {self.seat_of(Answer("", "", whose=each)): each for each in self._unseated()}

    def option(self, question: Question, about: Seat, code: str) -> Answer:
        """Return the answer that one option of a question gives, without putting it."""
        option = next(each for each in question.options if each.code == code)
        return self._prepared(question, about, {}).chosen(option)

    def _unseated(self) -> list[Player]:
        """List the names that were given before it was known who dealt."""
        given = (answer.whose for answers in self.answers.values() for answer in answers)
        return list(dict.fromkeys(each for each in given if isinstance(each, Player)))

    def written(self, seat: Seat) -> str:
        """Write a player as notation: by the name that a log has, and otherwise by seat."""
        return written_name(self.seats[seat].name) if self.seats else term(seat)

    def judge(self, notation: str) -> Judged | None:
        """Judge notation built from the answers so far; raise `Unsound` if it is impossible.

        The user is then asked the last question again. So a script judges each answer that may be
        impossible before it puts another question.
        """
        return judge_line(notation, self.rules)

    def _prepared(
        self, question: Question, about: Seat | None, facts: Mapping[str, object]
    ) -> PutQuestion:
        written: dict[str, object] = {seat: self.written(seat) for seat in SEATS}
        written["who"] = self.written(about or DEALER)
        return PutQuestion(question, facts, about, self.names, written, self._unseated())

    def _given(self, put: PutQuestion) -> Sequence[Answer]:
        if put.key not in self.answers and self.asks:
            raise Unanswered(put)
        return self.answers.get(put.key, ())


def _supposing(put: PutQuestion, answer: Answer, tried: Samples) -> tuple[Answer, Fact]:
    """Return an answer as one that is supposed, with the fact as a verdict would state it."""
    if isinstance(answer.whose, str) and put.declared.reads:  # as in "dealer 3 or 4"
        put = put._replace(about=answer.whose)
    clause = put.worded(put.declared.clause, answer=BLANK) if put.declared.reads else BLANK
    values = [each.label for each in tried.answers]
    is_open_above = tried.is_open_above or put.declared.reads == "talon"
    fact = Fact(
        put.text,
        clause,
        answer.label,
        tuple(values),
        tried.is_open_below,
        is_open_above,
        tried.is_rough,
    )
    return answer._replace(is_supposed=True), fact


class Case(NamedTuple, Generic[_Made]):
    """One result of a script, with the facts that were supposed where the user did not know."""

    made: _Made
    facts: Mapping[str, Fact]  # by the key of the question
    names: Mapping[Seat, Player]


def conduct(
    script: Callable[[Interview], _Made],
    interview: Interview,
    read_line: Callable[[], str],
    *,
    needs_facts: bool = False,
    tell_settled: Callable[[Interview], None] | None = None,
) -> tuple[list[Case[_Made]], Interview]:
    """Ask questions until `script` can finish; return its possible results, and all the answers.

    There may be several if the user does not know an answer, which `needs_facts` forbids. Raise
    `Unknown` if such a fact has too many values to try.
    """
    answers: Answers = {}
    while True:
        so_far = replace(interview, answers=answers, settled=[])
        try:
            return cases(script, so_far), so_far
        except Unsound as unsound:
            cause = failure_cause(unsound.failure, labels(so_far.names))
            show([Text(said("impossible", message=cause), "wrong")])
            _forget_last(answers)
        except Contradiction:
            show([Text(said("contradiction"), "wrong")])
            _forget_last(answers)
        except Unanswered as stop:
            if tell_settled:
                tell_settled(so_far)
            _put(stop.question, answers, read_line, needs_facts=needs_facts)


def cases(script: Callable[[Interview], _Made], interview: Interview) -> list[Case[_Made]]:
    """List a script's result for each possible value of the facts that the user lacks."""
    try:
        return [Case(script(interview), {}, interview.names)]
    except Unknown as unknown:
        found = list(islice(_each_case(script, interview, unknown), _MOST_CASES + 1))
        if len(found) > _MOST_CASES:
            raise
        return found


def _each_case(
    script: Callable[[Interview], _Made], interview: Interview, unknown: Unknown
) -> Iterator[Case[_Made]]:
    """Yield a script's results for each value of one unknown fact, and of any that follow it.

    A supposed answer that the known facts rule out is no case. Only when all are ruled out is the
    user's last answer at fault.
    """
    if not unknown.cases:
        raise unknown
    ruled_out = []
    for case in unknown.cases:
        supposed = {**interview.supposed, unknown.question.key: case}
        trial = replace(interview, supposed=supposed, settled=[])
        try:
            try:
                facts = {key: fact for key, (_, fact) in supposed.items()}
                yield Case(script(trial), facts, trial.names_in_this_case())
            except Unknown as another:
                yield from _each_case(script, trial, another)
        except Unsound as unsound:
            ruled_out.append(unsound)
    if len(ruled_out) == len(unknown.cases):
        raise ruled_out[0]


def _put(
    question: PutQuestion, answers: Answers, read_line: Callable[[], str], *, needs_facts: bool
) -> None:
    """Ask the user one question and store the answer, or go back a question, or show an error."""
    show([Text(question.text, "strong")])
    if options := question.numbered_options():
        show([Working(options)], spaced=False)
    typed = read_line()
    if is_back(typed):
        _forget_last(answers)
        return
    try:
        given = answers[question.key] = _answers_in(typed, question, needs_facts=needs_facts)
    except BadAnswer as bad:
        show([Text(str(bad), "wrong")])
    else:
        show([Text(answer.echo) for answer in given if answer.echo], spaced=False)


def _answers_in(typed: str, question: PutQuestion, *, needs_facts: bool) -> Sequence[Answer]:
    """Read what the user says may be true. "?" and the option "unrecorded" mean the same.

    A log can leave such an option's fact out, though it `needs_facts`.
    """
    given = [] if is_unknown(typed) else question.read(typed)
    is_unrecorded = not given or given[0].value == questions.UNRECORDED.code
    if is_unrecorded and questions.UNRECORDED in question.declared.options:
        return [question.chosen(questions.UNRECORDED)] if needs_facts else []
    if len(given) != 1 and (needs_facts or not question.declared.is_fact):
        raise BadAnswer(said("needed"))
    if given[1:] and not _are_alternatives(given, question):
        raise BadAnswer(said("one-answer"))
    return given


def _are_alternatives(answers: Sequence[Answer], question: PutQuestion) -> bool:
    """Whether answers that are joined by "or" are values of one fact, each whole in itself."""
    is_of_one_player = not question.declared.reads or len({each.whose for each in answers}) == 1
    return is_of_one_player and all(x.label and not (x.is_of_both or x.lacks) for x in answers)


def _forget_last(answers: Answers) -> None:
    if not answers:
        raise Abandoned
    answers.popitem()
