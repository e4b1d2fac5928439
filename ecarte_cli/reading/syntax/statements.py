"""Make statements and entries of the forms that the grammar finds."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, cast

from ...cards import Card
from ...entries import club, old
from ...entries.common import RulesLine, Trump, WrittenCards
from ...findings import Unreadable
from ...house_rules import TARGETS
from ...origin import Origin
from ...players import Player
from ..vocabulary.house_rules import read_choice
from .grammar import Form

_COUNTS = {"none": 0, "all": 5}


def build(origin: Origin, form: Form, parts: Sequence[Any], places: Sequence[Any]) -> Any:  # noqa: C901
    """The first part opens the statement, and in a deal is its subject."""
    first, at = parts[0], places[0]
    match form:
        case "hand":
            return old.Hand(at, first, WrittenCards(parts[1], places[1]))
        case "swap":
            return _swap(parts, places)
        case "trump":
            return _trump(places[1], parts[2], places[2])
        case "act":
            return old.Act(at, first, parts[1], places[1])
        case "play":
            return _play(at, WrittenCards(parts[1], places[1]))
        case "king":
            how = "late" if "late" in parts else "false" if "false" in parts else "timely"
            return old.King(at, first, cast(old.Timing, how), places[-1])
        case "takes" | "claims":
            return old.Tally(at, first, form, _COUNTS.get(parts[-1], parts[-1]), places[1])
        case "bare-hand":
            return old.Hand(places[1][0], old.ELDER, WrittenCards(parts[1], places[1]))
        case "banker" | "punter":
            player = parts[1] if len(parts) > 2 else None
            if parts[-1] == "none":
                return club.Hand(places[-1], form, WrittenCards([], []), player)
            return club.Hand(places[-1][0], form, WrittenCards(parts[-1], places[-1]), player)
        case "stakes" if isinstance(parts[1], int):
            return club.Stakes(at, [club.Stake(places[1], None, parts[1])])
        case "stakes":
            return club.Stakes(at, [club.Stake(*each) for each in _named_numbers(parts, places)])
        case "claim":
            return club.Claim(at, parts[1])
        case "bank":
            _, banker, terms, *ante = parts
            limit = None if terms == "responsible" else terms
            return club.BankLine(origin, banker, limit, ante[0] if ante else None)
        case "shuffle":
            return club.ShuffleLine(origin)
        case "game":
            entrants = [old.Entrant(*each) for each in _named_numbers(parts, places)]
            return old.GameLine(origin, entrants, _target(parts, places))
        case "rules":
            return RulesLine(origin, read_choice(parts[1:], places[1:]))


def _trump(at: int, turned: Card | str, place: int) -> Trump:
    if isinstance(turned, str):
        return Trump(at, turned, None, place)
    if not turned.suit:
        raise Unreadable("bad-card/no-suit", place, word=turned.rank)
    return Trump(at, turned.suit, turned, place)


def _swap(parts: Sequence[Any], places: Sequence[Any]) -> old.Swap:
    """The discards and the draws may each be cards or a count."""
    discards = draws = old.UNRECORDED
    if type(parts[1]) is list:
        size, discards = len(parts[1]), WrittenCards(parts[1], places[1])
    else:
        size = _COUNTS.get(parts[1], parts[1])
    if len(parts) > 2:
        if type(parts[2]) is list:
            draws = WrittenCards(parts[2], places[2])
        elif parts[2] != size:
            raise Unreadable("bad-number/draws", places[2], size=size, number=parts[2])
    return old.Swap(places[0], parts[0], size, discards, draws)


def _named_numbers(parts: Sequence[Any], places: Sequence[int]) -> list[tuple[int, Player, Any]]:
    """Each name, with the number after it if there is one."""
    return [
        (at, name, after if isinstance(after, int) else None)
        for at, name, after in zip_longest(places, parts, parts[1:])
        if isinstance(name, Player)
    ]


def _target(parts: Sequence[Any], places: Sequence[int]) -> int | None:
    if "to" not in parts:
        return None
    index = parts.index("to") + 1
    if parts[index] not in TARGETS:
        raise Unreadable("bad-number/target", places[index], least=TARGETS[0], most=TARGETS[-1])
    return int(parts[index])


def _play(at: int, written: WrittenCards) -> old.Play:
    """Among the cards may stand calls of the king, and the number of each trick."""
    if set(map(type, written.cards)) == {Card}:
        return old.Play(at, written, ())
    run, calls = WrittenCards([], []), []
    for part, place in zip(cast(list[object], written.cards), written.places, strict=True):
        played = len(run.cards)
        if isinstance(part, Card):
            run.cards.append(part)
            run.places.append(place)
        elif part == "king":
            calls.append(played)
        elif isinstance(part, int) and part > 6:
            raise Unreadable("bad-card/no-suit", place, word=str(part))
        elif isinstance(part, int) and played != 2 * (part - 1):
            raise Unreadable("bad-number/trick", place, number=part, size=played)
    return old.Play(at, run, calls)
