"""Both games share these statements: the trump, and the `rules` line."""

from itertools import zip_longest
from typing import Any

from pyparsing import Opt

from ...model.entries.common import RulesLine, Trump
from ...model.findings import Unreadable
from ...model.origin import Origin
from ...model.players import Player
from ..vocabulary.house_rules import read_choice
from .tools import Grammar, Parts, need, one, run, skip, statement

NAME, NUMBER, CARDS = one("name"), one("number"), run(one("card"))
AND, HOLDS = Opt(skip("and")), Opt(skip("holds"))


@statement(one("trump") + need(one("card", "suit"), "turn-up"), form="trump")
def trump(parts: Parts, places: Parts) -> Trump:
    """Build the statement of the trump suit, from a suit or from the card turned up."""
    turned, (_, at, place) = parts[2], places
    if isinstance(turned, str):
        return Trump(at, turned, None, place)
    if not turned.suit:
        raise Unreadable("bad-card/no-suit", place, word=turned.rank)
    return Trump(at, turned.suit, turned, place)


@statement(skip("rules") + need(one("set", "setting"), "rules") + one("setting")[...])
def rules(origin: Origin, parts: Parts, places: Parts) -> RulesLine:
    """Build a `rules` line, which chooses house rules."""
    return RulesLine(origin, read_choice(parts[1:], places[1:]))


RULES = Grammar(rules, None, "setting")


def named_numbers(parts: Parts, places: Parts) -> list[tuple[int, Player, Any]]:
    """List each name in a statement as its position, its player, and its number or None."""
    return [
        (at, name, after if isinstance(after, int) else None)
        for at, name, after in zip_longest(places, parts, parts[1:])
        if isinstance(name, Player)
    ]
