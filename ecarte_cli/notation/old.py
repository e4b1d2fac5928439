"""The grammar of old écarté. A deal is parsed by its shape, which `shapes` explains."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeAlias

import pyparsing as pp

from ..cards import Card, Trump
from ..findings import Impossible
from ..old.records import Act, Entrant, Hand, King, Play, Statement, Swap, Tally, Who
from ..players import Player
from .diagnosis import diagnose
from .errors import Unreadable
from .grammar import NUMBER, Stuck, builds, here, keyword, name, need, token, whole
from .shapes import CARDS, ONE_CARD, PLAYER, Shape, player_named
from .words import OLD, SUIT, card_named, suit_named

Clause: TypeAlias = tuple[Any, ...]  # a statement's offset in the shape, then its words


def _any(*words: str) -> pp.ParserElement:
    return token("|".join(words))


_CARDS = token(f"(?-i:{CARDS})")
_PLAYER = token(f"(?-i:{PLAYER})")
_KING = keyword("king")
_TURN_UP = "the turn-up or its suit, such as 9h or h,"

_TRUMP = keyword("trump") + need(_CARDS | token(SUIT) | _PLAYER, _TURN_UP)
_PLAY = keyword("play") + need(pp.OneOrMore(_CARDS | _KING), "the cards played")
_DISCARDS = (
    keyword("discards")
    + need(_CARDS | NUMBER, "the discards or their number")
    + pp.Opt(keyword("draws") + need(_CARDS, "the cards drawn"))
)
_DEED = (
    _CARDS
    | _DISCARDS
    | _any("deals", "stands", "proposes", "accepts", "refuses", "concedes", "revokes", "peeks")
    | _KING + pp.Opt(_any("late", "false"))
    | keyword("takes") + need(NUMBER, "a number of tricks")
    | keyword("claims") + need(NUMBER, "a number of points")
)
_SUBJECT = _any("elder", "dealer") | _PLAYER
_CLAUSE = here() + (_SUBJECT + need(_DEED, "the player's cards or deed") | _TRUMP | _PLAY)
_parse_deal = lru_cache(maxsize=2048)(
    whole(
        pp.Opt(keyword("deal").suppress()) + pp.ZeroOrMore(builds(_CLAUSE, lambda *words: words)),
        "trump, play or a player",
    )
)

_ENTRANT = builds(here() + name(OLD) + pp.Opt(NUMBER, None), Entrant)
_parse_game = lru_cache(maxsize=256)(
    whole(keyword("game").suppress() + pp.ZeroOrMore(_ENTRANT), "a name")
)


def read_game(text: str) -> list[Entrant]:
    try:
        return _parse_game(text)
    except Stuck as stuck:
        raise diagnose(text, stuck, OLD) from None


def read_deal(text: str, players: tuple[Player, ...]) -> list[Statement]:
    """The marks on the statements are for `locate`."""
    shape = Shape(text, players)
    runs, names = iter(shape.runs), iter(shape.names)
    try:
        return [_fill(clause, runs, names, players) for clause in _parse_deal(shape.text)]
    except Stuck as stuck:
        stuck.at = shape.written_offset(stuck.at)
        raise diagnose(text, stuck, OLD, players) from None
    except Unreadable as fault:
        fault.at = shape.written_offset(fault.at)
        raise


def locate(text: str, fault: Impossible, players: tuple[Player, ...]) -> int:
    """The offset in `text` of the statement or card at fault."""
    return Shape(text, players).written_offset(fault.at, fault.nth)


def _fill(
    clause: Clause, runs: Iterator[str], names: Iterator[str], players: tuple[Player, ...]
) -> Statement:
    """Put the lifted cards and names back into a clause."""
    at, subject, *words = clause
    if subject == "trump":
        # A player may be called H or D; after "trump" that is still a suit.
        return _trump(at, next({CARDS: runs, PLAYER: names}.get(words[0], iter(words))))
    if subject == "play":
        return _play(at, words, runs)
    who: Who = player_named(next(names), players) if subject == PLAYER else subject
    match words:
        case ["CARDS"]:
            return Hand(at, who, _cards(next(runs)))
        case ["discards", size, *drawn]:
            discards = _cards(next(runs)) if size == CARDS else ()
            draws = _cards(next(runs)) if drawn else ()
            return Swap(at, who, len(discards) or size, discards, draws)
        case ["king", *how]:
            return King(at, who, how[0] if how else "timely")
        case [verb, number]:
            return Tally(at, who, verb, number)
    return Act(at, who, words[0])


def _cards(run: str) -> tuple[Card, ...]:
    return tuple(map(card_named, ONE_CARD.findall(run)))


def _trump(at: int, spelling: str) -> Trump:
    if ONE_CARD.fullmatch(spelling):
        card = card_named(spelling)
        return Trump(at, card.suit, card)
    if re.fullmatch(SUIT, spelling):
        return Trump(at, suit_named(spelling), None)
    message = '"trump" takes one card or one suit; a hand after it needs "elder" or "dealer"'
    raise Unreadable("bad-card", at, message)


def _play(at: int, words: list[str], runs: Iterator[str]) -> Play:
    cards: tuple[Card, ...] = ()
    calls: tuple[int, ...] = ()
    for word in words:
        if word == CARDS:
            cards += _cards(next(runs))
        else:
            calls += (len(cards),)
    if not cards:
        raise Unreadable("incomplete", at, 'the cards played should follow "play"')
    return Play(at, cards, calls)
