"""The grammar of both games, over the kinds of tokens.

A passage is cut into statements, and each is parsed as a string with one letter for each token.
A log of any length repeats a few such strings, so their parses are remembered.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, Literal, NamedTuple, NoReturn, TypeAlias, get_args

import pyparsing as pp

from ...entries.old import Verb
from ...findings import Wanted
from ..memo import Memo
from .tokens import LETTERS, Kind, Tokens, letters_of

# fmt: off
Form: TypeAlias = Literal[
    "trump", "banker", "punter", "stakes", "claim", "bank", "shuffle", "rules",
    "hand", "act", "swap", "king", "takes", "claims", "bare-hand", "play", "game",
]
# fmt: on
_Picker: TypeAlias = Callable[[list[Any]], tuple[Any, ...]]
_Parse: TypeAlias = tuple[Form, "_Pickers"]
Found: TypeAlias = tuple[Form, Sequence[Any], Sequence[Any]]  # the parts' values and positions
_Parser: TypeAlias = Memo[list[_Parse]]

_USUAL_TOKENS = 80  # in a passage


class Stuck(Exception):
    """The grammar cannot go on at the token with this `index`. What was `wanted` there is
    `required`, unless the statement might just as well have ended."""

    def __init__(self, index: int, wanted: Wanted, required: bool) -> None:
        self.index, self.wanted, self.required = index, wanted, required


class _Pickers(dict[int, _Picker]):
    """What picks a form's parts out of a passage, by where the statement starts. Its first token
    is always the first part."""

    def __init__(self, parts: Iterable[int | slice]) -> None:
        self._parts = (0, *parts)

    def __missing__(self, start: int) -> _Picker:
        picker = itemgetter(
            *(
                start + x if isinstance(x, int) else slice(start + x.start, start + x.stop)
                for x in self._parts
            )
        )
        if start < _USUAL_TOKENS:
            self[start] = picker
        return picker


class Grammar(NamedTuple):
    first: _Parser
    later: _Parser
    cut: Callable[[str], list[str]]  # into statements


def parse(tokens: Tokens, grammar: Grammar) -> list[Found]:
    parser, values, places = grammar.first, tokens.values, tokens.places
    found: list[Found] = []
    start = 0
    try:
        for letters in grammar.cut(tokens.letters):
            for form, pickers in parser[letters]:
                pick = pickers[start]
                found.append((form, pick(values), pick(places)))
            parser, start = grammar.later, start + len(letters)
    except Stuck as stuck:
        stuck.index += start
        raise
    return found


def _before(*openers: Kind) -> Callable[[str], list[str]]:
    """Cuts before each of `openers`, but for the side in a claim and the trump after "round"."""
    kept = "(?:(?<={claim}).|(?<={round}){trump})".format_map(LETTERS)
    rest = f"[^{letters_of(*openers)}]*+"
    return re.compile(f".{rest}(?:{kept}{rest})*+").findall


@cache
def _one(*kinds: Kind) -> pp.ParserElement:
    """A token of one of these kinds, as its index."""
    return pp.Regex(f"[{letters_of(*kinds)}]").set_parse_action(
        lambda _text, index, _found: [index]
    )


def _run(element: pp.ParserElement) -> pp.ParserElement:
    """One or more of `element`, as a single part."""
    run = pp.OneOrMore(element)
    return run.set_parse_action(lambda _text, _index, found: [slice(found[0], found[-1] + 1)])


@cache
def _skip(*kinds: Kind) -> pp.ParserElement:
    return pp.Regex(f"[{letters_of(*kinds)}]").suppress()


def _need(element: pp.ParserElement, wanted: Wanted, *, required: bool = True) -> pp.ParserElement:
    def stick(_text: str, index: int, _found: pp.ParseResults) -> NoReturn:
        raise Stuck(index, wanted, required)

    return element | pp.Empty().set_parse_action(stick)


def _form(form: Form, element: pp.ParserElement) -> pp.ParserElement:
    return pp.And([element]).set_parse_action(
        lambda _text, _index, found: [(form, _Pickers(found))]
    )


def _whole(element: pp.ParserElement, wanted: Wanted) -> _Parser:
    """`wanted` is what could follow `element`."""
    whole = element + _need(pp.StringEnd(), wanted, required=False)
    return Memo(lambda letters: list(whole.parse_string(letters)))


def _header(form: Form, element: pp.ParserElement, wanted: Wanted) -> Grammar:
    whole = _whole(_form(form, element), wanted)
    return Grammar(whole, whole, lambda letters: [letters])


_NAME, _NUMBER, _CARDS = _one("name"), _one("number"), _run(_one("card"))
_AND, _HOLDS = pp.Opt(_skip("and")), pp.Opt(_skip("holds"))
_TRUMP = _form("trump", _one("trump") + _need(_one("card", "suit"), "turn-up"))
RULES = _header(
    "rules",
    _skip("rules") + _need(_one("set", "setting"), "rules") + _one("setting")[...],
    "setting",
)

# Club écarté


def _hand(side: Literal["banker", "punter"], wanted: Wanted) -> pp.ParserElement:
    return _form(side, pp.Opt(_NAME) + _HOLDS + _need(_CARDS | _one("none"), wanted))


_BANKER, _PUNTER = _hand("banker", "bankers-cards"), _hand("punter", "punters-cards")
_CHIPS = _NUMBER + pp.Opt(_skip("chips"))
_STAKE = _NAME + _need(_CHIPS, "chips")
_BACKING = (
    _form("stakes", _skip("stake") + _need(_CHIPS | _STAKE + (_AND + _STAKE)[...], "stakes"))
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

_TERMS = _skip("limited") + _need(_CHIPS, "bank-sum") | _CHIPS | _one("responsible")
BANK = _header(
    "bank",
    _skip("bank")
    + _need(_NAME, "bankers-name")
    + _need(_TERMS, "bank-kind")
    + pp.Opt(_skip("ante") + _need(_CHIPS, "ante")),
    "line-end",
)
SHUFFLE = _header("shuffle", _one("shuffle"), "line-end")

# Old écarté

_COUNT, _HOW = _one("number", "all", "none"), _one("late", "false")
_DEED = (
    _form("act", _one(*get_args(Verb)))
    | _form("king", _one("king") + pp.Opt(_HOW) | _HOW + _one("king"))
    | _form("takes", _one("takes", "wins") + _need(_COUNT, "tricks") + pp.Opt(_skip("tricks")))
    | _form("takes", _HOLDS + _COUNT + _skip("tricks"))
    | _form("claims", _one("claims") + _need(_NUMBER, "points") + pp.Opt(_skip("points")))
)
_SWAP = _form(
    "swap",
    _skip("discards")
    + _need(_CARDS | _one("number", "all", "none") + pp.Opt(_skip("cards")), "discards")
    + pp.Opt(_AND + _skip("draws") + _need(_CARDS | _NUMBER, "cards-drawn")),
)
# One subject may do several things; but "takes 2" after a discard might mean cards from the talon.
_MORE = (_AND + _DEED)[...] + pp.Opt(_AND + _SWAP)
_DEEDS = (_form("hand", _HOLDS + _CARDS) | _DEED) + _MORE | _SWAP
_TRICK = pp.Opt(_skip("tricks")) + _NUMBER
_PLAY = _form(
    "play",
    _skip("play")
    + pp.FollowedBy(pp.Opt(_TRICK) + pp.Opt(_skip("king")) + _need(_skip("card"), "cards-played"))
    + _run(_one("card", "king") | _TRICK),
)
_DEAL = pp.Opt(_skip("deal"))
_SAID = _skip("elder", "dealer", "name") + _need(_DEEDS, "deed") | _TRUMP | _PLAY
_IN_DEAL = _whole(_DEAL + pp.Opt(_SAID + _AND), "deal-statement")
DEAL = Grammar(_IN_DEAL, _IN_DEAL, _before("elder", "dealer", "name", "trump", "play"))

_BARE_HAND = pp.Opt(_TRUMP) + _form("bare-hand", _CARDS)
_IN_HAND = _whole(_DEAL + pp.Opt(_BARE_HAND | _SAID + _AND), "deal-statement")
DEAL_OR_HAND = Grammar(_IN_HAND, _IN_HAND, DEAL.cut)

_ENTRANT = _NAME + pp.Opt(_NUMBER + pp.Opt(_skip("points")))
_ENTRANTS = pp.Opt(_ENTRANT + (pp.Opt(_skip("vs", "and")) + _ENTRANT)[...])
_TARGET = _one("to") + _need(_NUMBER, "target") + pp.Opt(_skip("points"))
GAME = _header("game", _one("game") + (_TARGET + _ENTRANTS | _ENTRANTS + pp.Opt(_TARGET)), "name")
