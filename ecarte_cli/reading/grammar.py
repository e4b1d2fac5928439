"""The grammar of both games, over the kinds of tokens.

A passage is cut into statements, and each is parsed as a string with one letter for each token.
A log of any length repeats a few such strings, so their parses are remembered.
"""

import re
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, Literal, NamedTuple, NoReturn, TypeAlias, get_args

import pyparsing as pp

from ..entries.old import Verb
from ..findings import Wanted
from .memo import Memo
from .tokens import LETTERS, Kind, Tokens

# fmt: off
Form: TypeAlias = Literal[
    "trump", "banker", "punter", "stakes", "claim", "bank", "shuffle", "rules",
    "hand", "act", "swap", "king", "tally", "play", "game",
]
# fmt: on
# A form, and what picks its parts from a statement's tokens. The first token is always the first.
_Parse: TypeAlias = tuple[Form, Callable[[list[Any]], tuple[Any, ...]]]
_Parser: TypeAlias = Memo[list[_Parse]]


class Stuck(Exception):
    """The grammar cannot go on at the token with this `index`. What was `wanted` there is
    `required`, unless the statement might just as well have ended."""

    def __init__(self, index: int, wanted: Wanted, required: bool) -> None:
        self.index, self.wanted, self.required = index, wanted, required


class Grammar(NamedTuple):
    first: _Parser
    later: _Parser
    cut: Callable[[str], list[str]]  # into statements


def parse(tokens: Tokens, grammar: Grammar) -> list[tuple[Form, Sequence[Any], Sequence[Any]]]:
    """Each statement's form, and the values and positions of its parts."""
    parser, values, places = grammar.first, tokens.values, tokens.places
    found: list[tuple[Form, Sequence[Any], Sequence[Any]]] = []
    end = 0
    try:
        for letters in grammar.cut(tokens.letters):
            start, end = end, end + len(letters)
            for form, pick in parser[letters]:
                found.append((form, pick(values[start:end]), pick(places[start:end])))
            parser = grammar.later
    except Stuck as stuck:
        stuck.index += start
        raise
    return found


def _letters(kinds: Sequence[Kind]) -> str:
    return "".join(map(LETTERS.__getitem__, kinds))


def _before(*openers: Kind) -> Callable[[str], list[str]]:
    """Cuts before each of `openers`, but for the side in a claim and the trump after "round"."""
    kept = "(?:(?<={claim}).|(?<={round}){trump})".format_map(LETTERS)
    rest = f"[^{_letters(openers)}]*+"
    return re.compile(f".{rest}(?:{kept}{rest})*+").findall


def _one(*kinds: Kind) -> pp.ParserElement:
    """A token of one of these kinds, as its index."""
    return pp.Regex(f"[{_letters(kinds)}]").set_parse_action(lambda _text, index, _found: [index])


def _run(element: pp.ParserElement) -> pp.ParserElement:
    """One or more of `element`, as a single part."""
    run = pp.OneOrMore(element)
    return run.set_parse_action(lambda _text, _index, found: [slice(found[0], found[-1] + 1)])


def _skip(*kinds: Kind) -> pp.ParserElement:
    return _one(*kinds).suppress()


def _need(element: pp.ParserElement, wanted: Wanted, *, required: bool = True) -> pp.ParserElement:
    def stick(_text: str, index: int, _found: pp.ParseResults) -> NoReturn:
        raise Stuck(index, wanted, required)

    return element | pp.Empty().set_parse_action(stick)


def _form(form: Form, element: pp.ParserElement) -> pp.ParserElement:
    return pp.And([element]).set_parse_action(
        lambda _text, _index, found: [(form, itemgetter(0, *found))]
    )


def _whole(element: pp.ParserElement, wanted: Wanted) -> _Parser:
    """`wanted` is what could follow `element`."""
    whole = element + _need(pp.StringEnd(), wanted, required=False)
    return Memo(lambda letters: list(whole.parse_string(letters)))


def _header(form: Form, element: pp.ParserElement, wanted: Wanted) -> Grammar:
    whole = _whole(_form(form, element), wanted)
    return Grammar(whole, whole, lambda letters: [letters])


_NAME, _NUMBER, _CARDS = _one("name"), _one("number"), _run(_one("card"))
_TRUMP = _form("trump", _one("trump") + _need(_one("card", "suit"), "turn-up"))
RULES = _header(
    "rules",
    _skip("rules") + _need(_one("set", "setting"), "rules") + _one("setting")[...],
    "setting",
)

# Club écarté

_BANKER = _form("banker", _need(_CARDS | _one("none"), "bankers-cards"))
_PUNTER = _form("punter", _need(_CARDS | _one("none"), "punters-cards"))
_STAKE = _NAME + _need(_NUMBER, "chips")
_BACKING = (
    _form("stakes", _skip("stake") + _need(_NUMBER | _STAKE[1, ...], "stakes"))
    | _form("claim", _skip("claim") + _need(_one("banker", "punter", "an-carte"), "verdict"))
    | _TRUMP
)
_ROUND = pp.Opt(_skip("round"))
ROUND_LINE = Grammar(
    _whole(_ROUND + pp.Opt(_TRUMP) + pp.Opt(_skip("banker")) + _BANKER, "line-statement"),
    _whole(_skip("vs") + pp.Opt(_skip("punter")) + _PUNTER | _BACKING, "line-statement"),
    _before("vs", "stake", "claim", "trump"),
)
_IN_BLOCK = _whole(
    _ROUND + pp.Opt(_skip("banker") + _BANKER | _skip("punter") + _PUNTER | _BACKING),
    "block-statement",
)
ROUND_BLOCK = Grammar(_IN_BLOCK, _IN_BLOCK, _before("banker", "punter", "stake", "claim", "trump"))

_TERMS = _skip("limited") + _need(_NUMBER, "bank-sum") | _one("responsible")
BANK = _header(
    "bank",
    _skip("bank")
    + _need(_NAME, "bankers-name")
    + _need(_TERMS, "bank-kind")
    + pp.Opt(_skip("ante") + _need(_NUMBER, "ante")),
    "line-end",
)
SHUFFLE = _header("shuffle", _one("shuffle"), "line-end")

# Old écarté

_DEED = (
    _form("hand", _CARDS)
    | _form("act", _one(*get_args(Verb)))
    | _form("king", _one("king") + pp.Opt(_one("late", "false")))
    | _form("tally", _one("takes") + _need(_NUMBER, "tricks"))
    | _form("tally", _one("claims") + _need(_NUMBER, "points"))
    | _form(
        "swap",
        _skip("discards")
        + _need(_CARDS | _NUMBER, "discards")
        + pp.Opt(_skip("draws") + _need(_CARDS, "cards-drawn")),
    )
)
_PLAY = _form(
    "play",
    _skip("play")
    + pp.FollowedBy(pp.Opt(_skip("king")) + _need(_skip("card"), "cards-played"))
    + _run(_one("card", "king")),
)
_IN_DEAL = _whole(
    pp.Opt(_skip("deal"))
    + pp.Opt(_skip("elder", "dealer", "name") + _need(_DEED, "deed") | _TRUMP | _PLAY),
    "deal-statement",
)
DEAL = Grammar(_IN_DEAL, _IN_DEAL, _before("elder", "dealer", "name", "trump", "play"))
GAME = _header("game", _one("game") + (_NAME + pp.Opt(_NUMBER))[...], "name")
