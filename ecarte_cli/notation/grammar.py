"""The pieces of grammar that both games share."""

import re
from collections.abc import Callable
from typing import Any, NoReturn

import pyparsing as pp

from ..players import Player
from . import limits
from .errors import Unreadable
from .words import END, SEPARATORS, Dialect


class Stuck(Exception):
    """The grammar cannot go on at `at`. `wanted` says, in a player's words, what belongs there;
    it is `required` unless the text might just as well have ended."""

    def __init__(self, at: int, wanted: str, required: bool) -> None:
        super().__init__(wanted)
        self.at, self.wanted, self.required = at, wanted, required


def token(pattern: str, make: Callable[[int, str], object] | None = None) -> pp.ParserElement:
    """Whole words that match `pattern`, as they stand or as `make` turns their offset and text."""
    element = pp.Regex(f"(?:{pattern}){END}", re.IGNORECASE).set_whitespace_chars(SEPARATORS)
    if make:
        element.set_parse_action(lambda _text, at, found: [make(at, found[0])])
    return element


def keyword(word: str) -> pp.ParserElement:
    return token(re.escape(word), lambda _at, _text: word)


def here() -> pp.ParserElement:
    """The offset of the next word, which is left unread."""
    return pp.Empty().set_whitespace_chars(SEPARATORS).set_parse_action(lambda _t, at, _f: [at])


def need(element: pp.ParserElement, wanted: str, *, required: bool = True) -> pp.ParserElement:
    def stick(_text: str, at: int, _found: pp.ParseResults) -> NoReturn:
        raise Stuck(at, wanted, required)

    return element | here().set_parse_action(stick)


def builds(element: pp.ParserElement, make: Callable[..., object]) -> pp.ParserElement:
    """`element`, with its tokens made into one value."""
    return element.add_parse_action(lambda _text, _at, found: [make(*found)])


def whole(element: pp.ParserElement, wanted: str) -> Callable[[str], list[Any]]:
    """A parser for texts that `element` must read to the end; `wanted` is what could follow it."""
    parser = element + need(token(r"\Z").suppress(), wanted, required=False)
    return lambda text: list(parser.parse_string(text))


def _number(at: int, text: str) -> int:
    if len(text.lstrip("+-")) > limits.NUMBER:
        raise Unreadable("too-long", at, f"a number has at most {limits.NUMBER} digits")
    return int(text)


def _player(at: int, text: str) -> Player:
    player = Player.named(text.strip('"'))
    if not player.name:
        raise Unreadable("empty-name", at, "there is no name between these quotes")
    if len(player.name) > limits.NAME:
        raise Unreadable("too-long", at, f"a name has at most {limits.NAME} characters")
    return player


TURN_UP = "the turn-up or its suit (such as 9h or h)"
NUMBER = token("[+-]?[0-9]+", _number)


def name(dialect: Dialect) -> pp.ParserElement:
    """Anything in quotes, or words without digits up to a keyword, comma, colon or line break."""
    reserved = "|".join(map(re.escape, dialect.reserved))
    word = rf'(?!(?:{reserved}){END})[^\d"{SEPARATORS}]+{END}'
    return token(f'"[^"\n]*"|{word}(?: +{word})*', _player)
