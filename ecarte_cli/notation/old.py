"""The grammar of old écarté. A deal is parsed by its shape, which `shapes` explains."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, TypeAlias

import pyparsing as pp

from ..cards import Card, Trump
from ..findings import Impossible
from ..old.records import Act, Entrant, Hand, King, Play, Seat, Statement, Swap, Tally, Who
from ..players import Player
from .diagnosis import Diagnosis, parsed
from .errors import Unreadable
from .grammar import NUMBER, TURN_UP, Stuck, builds, here, keyword, name, need, token, whole
from .shapes import CARDS, CARDS_IN, DIGIT, PLAYER, Shape, player_named
from .words import OLD, SUIT, suit_named


class _Lifted:
    """What was lifted out of a deal, to be taken in order as its statements are made."""

    def __init__(self, shape: Shape, players: tuple[Player, ...]) -> None:
        self.cards = iter(shape.runs).__next__
        self.name = iter(shape.names).__next__
        self._digits = iter(shape.digits)
        self._players = players

    def number(self, word: int | Literal["DIGIT"]) -> int:
        return next(self._digits) if word == DIGIT else word

    def who(self, subject: Seat | Literal["PLAYER"]) -> Who:
        return player_named(self.name(), self._players) if subject == PLAYER else subject


# The grammar turns each clause of a shape into a function that makes its statement.
_Maker: TypeAlias = Callable[[_Lifted], Statement]


def _trump(at: int, word: str) -> _Maker:
    def make(lifted: _Lifted) -> Trump:
        # A player may be called H or D; after "trump" that is still a suit.
        spelling = lifted.name() if word == PLAYER else word
        cards = lifted.cards() if word == CARDS else CARDS_IN[spelling]
        if len(cards) == 1:
            return Trump(at, cards[0].suit, cards[0])
        if re.fullmatch(SUIT, spelling):
            return Trump(at, suit_named(spelling), None)
        message = '"trump" takes one card or one suit; a hand after it needs "elder" or "dealer"'
        raise Unreadable("bad-card", at, message)

    return make


def _play(at: int, *words: str) -> _Maker:
    def make(lifted: _Lifted) -> Play:
        cards: list[Card] = []
        calls = []
        for word in words:
            if word == CARDS:
                cards += lifted.cards()
            else:
                calls.append(len(cards))
        return Play(at, cards, calls)

    return make


def _deed(at: int, subject: Any, *words: Any) -> _Maker:
    def swap(lifted: _Lifted) -> Swap:
        discards = lifted.cards() if words[1] == CARDS else ()
        size = len(discards) or lifted.number(words[1])
        draws = lifted.cards() if len(words) > 2 else ()
        return Swap(at, lifted.who(subject), size, discards, draws)

    match words:
        case ["CARDS"]:
            return lambda lifted: Hand(at, lifted.who(subject), lifted.cards())
        case ["discards", *_]:
            return swap
        case ["king", *how]:
            return lambda lifted: King(at, lifted.who(subject), how[0] if how else "timely")
        case [verb, number]:
            return lambda lifted: Tally(at, lifted.who(subject), verb, lifted.number(number))
    return lambda lifted: Act(at, lifted.who(subject), words[0])


def _any(*words: str) -> pp.ParserElement:
    return token("|".join(words))


_CARDS = token(f"(?-i:{CARDS})")
_PLAYER = token(f"(?-i:{PLAYER})")
_NUMBER = token(f"(?-i:{DIGIT})") | NUMBER
_KING = keyword("king")

_TRUMP = keyword("trump").suppress() + need(_CARDS | token(SUIT) | _PLAYER, TURN_UP)
_PLAY = (
    keyword("play").suppress()
    + pp.Opt(_KING)
    + need(_CARDS, "the cards played")
    + pp.ZeroOrMore(_CARDS | _KING)
)
_DISCARDS = (
    keyword("discards")
    + need(_CARDS | _NUMBER, "the discards or their number")
    + pp.Opt(keyword("draws") + need(_CARDS, "the cards drawn"))
)
_DEED = (
    _CARDS
    | _DISCARDS
    | _any("deals", "stands", "proposes", "accepts", "refuses", "concedes", "revokes", "peeks")
    | _KING + pp.Opt(_any("late", "false"))
    | keyword("takes") + need(_NUMBER, "a number of tricks")
    | keyword("claims") + need(_NUMBER, "a number of points")
)
_SUBJECT = _any("elder", "dealer") | _PLAYER
_CLAUSE = (
    builds(here() + _SUBJECT + need(_DEED, 'a hand, or a word such as "takes"'), _deed)
    | builds(here() + _TRUMP, _trump)
    | builds(here() + _PLAY, _play)
)
_parse_deal = lru_cache(maxsize=2048)(
    whole(
        pp.Opt(keyword("deal").suppress()) + pp.ZeroOrMore(_CLAUSE), '"trump", "play" or a player'
    )
)

_ENTRANT = builds(here() + name(OLD) + pp.Opt(NUMBER, None), Entrant)
_parse_game = lru_cache(maxsize=256)(
    whole(keyword("game").suppress() + pp.ZeroOrMore(_ENTRANT), "a name")
)


def read_game(text: str) -> list[Entrant]:
    return parsed(_parse_game, text, OLD)


def read_deal(text: str, players: tuple[Player, ...]) -> list[Statement]:
    """The marks on the statements are for `locate`."""
    shape = Shape(text, players)
    lifted = _Lifted(shape, players)
    try:
        return [make(lifted) for make in _parse_deal(shape.text)]
    except Stuck as stuck:
        stuck.at = shape.written_offset(stuck.at)
        raise Diagnosis(text, stuck, OLD, players).error() from None
    except Unreadable as fault:
        fault.at = shape.written_offset(fault.at)
        raise


def locate(text: str, fault: Impossible, players: tuple[Player, ...]) -> int:
    """The offset in `text` of the statement or card at fault."""
    return Shape(text, players).written_offset(fault.at, fault.nth)
