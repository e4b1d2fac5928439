"""The grammars of both games are written with these tools.

pyparsing reads a passage as a string with one letter for each token. A log of any length repeats a
few such strings, statement by statement, so their parses are remembered: rounds would take six
times as long without that, and deals twenty.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property
from operator import itemgetter
from typing import Any, NamedTuple, NoReturn, TypeAlias

import pyparsing as pp

from ...model.findings import Wanted
from ...model.origin import Form
from ..memo import remembered
from ..tokens import LETTERS, Kind, Tokens

# The values of a statement's tokens, or else their positions. A run of tokens gives a list.
Parts: TypeAlias = Sequence[Any]
_Build: TypeAlias = Callable[..., Any]


class Builder(NamedTuple):
    """Pairs the function that builds a statement from parsed tokens with the statement's kind.

    The kind, `form`, decides which columns of a sheet may hold the statement.
    """

    build: _Build
    form: Form | None  # None where no cell of a sheet may hold the statement


Found: TypeAlias = tuple[Builder, Parts, Parts]  # with the values, and their positions
_Parse: TypeAlias = list[tuple[Builder, Callable[[list[Any]], Parts]]]


class Stuck(Exception):
    """A parse error, with the `index` of the offending token and what was `wanted` there.

    `required` is false if the statement might just as well have ended there.
    """

    def __init__(self, index: int, wanted: Wanted, required: bool) -> None:
        self.index, self.wanted, self.required = index, wanted, required


class Grammar:
    """A grammar parses a passage as one `first` statement and any number of `later` ones.

    `wanted` names what could follow any of them, for the error when something else does.
    """

    def __init__(
        self, first: pp.ParserElement, later: pp.ParserElement | None, wanted: Wanted
    ) -> None:
        self._first = _parser(first, wanted)
        self._later = _parser(later or pp.NoMatch(), wanted)
        self._opens = later

    def parse(self, tokens: Tokens) -> list[Found]:
        """Find the statements that the tokens make, or raise `Stuck`."""
        found: list[Found] = []
        parser, start, letters = self._first, 0, ""
        for piece in self._pieces(tokens.letters):
            letters += piece
            end, parse = start + len(letters), parser(letters)
            if isinstance(parse, Stuck):
                if parse.index == len(letters) and end < len(tokens):
                    continue  # the next piece may finish it, as "banker" does "claim"
                raise Stuck(start + parse.index, parse.wanted, parse.required)
            values, places = tokens.values[start:end], tokens.places[start:end]
            for build, pick in parse:
                found.append((build, pick(values), pick(places)))
            parser, start, letters = self._later, end, ""
        return found

    @cached_property
    def _pieces(self) -> Callable[[str], list[str]]:
        """A function that splits a string of token kinds wherever a new statement could begin."""
        openers = "".join(
            letter for letter in LETTERS.values() if self._opens and _opens(self._opens, letter)
        )
        return re.compile(f".[^{openers}]*+" if openers else ".+").findall


def _parser(rule: pp.ParserElement, wanted: Wanted) -> Callable[[str], _Parse | Stuck]:
    """Make a function that parses a string of token letters by `rule`, and remembers the result."""
    whole = need(rule, wanted) + need(pp.StringEnd(), wanted, required=False)

    def parse(letters: str) -> _Parse | Stuck:
        try:
            return list(whole.parse_string(letters))
        except Stuck as stuck:
            return Stuck(stuck.index, stuck.wanted, stuck.required)  # without its traceback

    return remembered(parse)


def _opens(rule: pp.ParserElement, letter: str) -> bool:
    """Tell whether a statement of this rule can begin with the token that `letter` stands for."""
    with suppress(Stuck):
        return rule.can_parse_next(letter, 0, do_actions=True)
    return True


def statement(
    rule: pp.ParserElement, form: Form | None = None
) -> Callable[[_Build], pp.ParserElement]:
    """Make a decorator that turns a function into a grammar rule for one statement.

    The function builds what `rule` finds, from its parts and their positions. The first part is
    always the token that opens the whole statement, such as its subject. A header line's function
    is also given its origin, before those.
    """

    def with_builder(build: _Build) -> pp.ParserElement:
        return pp.And([rule]).set_parse_action(
            lambda _text, _index, found: [(Builder(build, form), itemgetter(0, *found))]
        )

    return with_builder


@cache
def one(*kinds: Kind) -> pp.ParserElement:
    """Make a rule that matches one token of these kinds, and keeps it as a statement's part."""
    return _any_of(kinds).set_parse_action(lambda _text, index, _found: [index])


@cache
def skip(*kinds: Kind) -> pp.ParserElement:
    """Make a rule that matches one token of these kinds, and then discards it."""
    return _any_of(kinds).suppress()


def run(element: pp.ParserElement) -> pp.ParserElement:
    """Make a rule that matches `element` once or more, and keeps the matches as a single part."""
    many = pp.OneOrMore(element)
    return many.set_parse_action(lambda _text, _index, found: [slice(found[0], found[-1] + 1)])


def need(element: pp.ParserElement, wanted: Wanted, *, required: bool = True) -> pp.ParserElement:
    """Make a rule that matches `element`, or else raises `Stuck` to say what was wanted."""

    def stick(_text: str, index: int, _found: pp.ParseResults) -> NoReturn:
        raise Stuck(index, wanted, required)

    return element | pp.Empty().set_parse_action(stick)


def _any_of(kinds: Sequence[Kind]) -> pp.ParserElement:
    """Make a rule that matches the letter of any of these kinds of token."""
    return pp.Regex(f"[{''.join(LETTERS[kind] for kind in kinds)}]")
