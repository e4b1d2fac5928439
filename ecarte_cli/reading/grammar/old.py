"""This is the grammar of old écarté: each statement is a rule, and a function that builds it."""

from typing import get_args

from pyparsing import FollowedBy, Opt

from ...model.cards import Card
from ...model.entries import old
from ...model.entries.common import WrittenCards
from ...model.findings import Unreadable
from ...model.house_rules import TARGETS
from ...model.origin import Origin
from ..tokens import SUBJECTS
from .common import AND, CARDS, HOLDS, NAME, NUMBER, named_numbers, trump
from .tools import Grammar, Parts, need, one, run, skip, statement

_COUNT, _HOW = one("number", "all", "none"), one("late", "false")
_TRICK = Opt(skip("tricks")) + NUMBER
_POINTS = Opt(skip("points"))
_FIRST_CARD = Opt(_TRICK) + Opt(skip("king")) + need(skip("card"), "cards-played")


def _count(said: int | str) -> int:
    """Turn a count of tricks or cards into a number: "none" is 0, and "all" is 5."""
    return said if isinstance(said, int) else {"none": 0, "all": 5}[said]


@statement(HOLDS + CARDS, form="hand")
def hand(parts: Parts, places: Parts) -> old.DealtHand:
    """Build the statement of the cards that a player was dealt."""
    return old.DealtHand(places[0], parts[0], WrittenCards(parts[1], places[1]))


@statement(CARDS)
def bare_hand(parts: Parts, places: Parts) -> old.DealtHand:
    """Build a hand that names no player, which is taken to be elder's (the non-dealer's)."""
    return old.DealtHand(places[1][0], old.ELDER, WrittenCards(parts[1], places[1]))


@statement(one(*get_args(old.Verb)), form="act")
def act(parts: Parts, places: Parts) -> old.Act:
    """Build a statement that is only a player and a verb, such as "elder proposes"."""
    return old.Act(places[0], parts[0], parts[1], places[1])


@statement(one("king") + Opt(_HOW) | _HOW + one("king"), form="king")
def king(parts: Parts, places: Parts) -> old.King:
    """Build a player's announcement of the king of trumps, which may be late or false."""
    timing: old.Timing = "timely"
    if "late" in parts:
        timing = "late"
    elif "false" in parts:
        timing = "false"
    return old.King(places[0], parts[0], timing, places[-1])


@statement(
    one("takes", "wins") + need(_COUNT, "tricks") + Opt(skip("tricks"))
    | HOLDS + _COUNT + skip("tricks"),
    form="takes",
)
def takes(parts: Parts, places: Parts) -> old.Tally:
    """Build the statement of how many tricks a player took."""
    return old.Tally(places[0], parts[0], "takes", _count(parts[-1]), places[1])


@statement(one("claims") + need(NUMBER, "points") + _POINTS, form="claims")
def claims(parts: Parts, places: Parts) -> old.Tally:
    """Build the statement of how many points a player claims."""
    return old.Tally(places[0], parts[0], "claims", parts[2], places[1])


@statement(
    skip("discards")
    + need(CARDS | _COUNT + Opt(skip("cards")), "discards")
    + Opt(AND + skip("draws") + need(CARDS | NUMBER, "cards-drawn")),
    form="swap",
)
def swap(parts: Parts, places: Parts) -> old.Swap:
    """Build a player's exchange of cards; the discards and draws are each cards or a count."""
    discards = draws = old.UNRECORDED
    if type(parts[1]) is list:
        size, discards = len(parts[1]), WrittenCards(parts[1], places[1])
    else:
        size = _count(parts[1])
    if len(parts) > 2:
        if type(parts[2]) is list:
            draws = WrittenCards(parts[2], places[2])
        elif parts[2] != size:
            raise Unreadable("bad-number/draws", places[2], size=size, number=parts[2])
    return old.Swap(places[0], parts[0], size, discards, draws)


@statement(skip("play") + FollowedBy(_FIRST_CARD) + run(one("card", "king") | _TRICK), form="play")
def play(parts: Parts, places: Parts) -> old.Play:
    """Build the list of the cards played, in order.

    Among the cards may stand calls of the king, and the number of each trick.
    """
    who = None if parts[0] == "play" else parts[0]
    if set(map(type, parts[1])) == {Card}:  # a shortcut for the usual case
        return old.Play(places[0], WrittenCards(parts[1], places[1]), (), who)
    written, calls = WrittenCards([], []), []
    for part, place in zip(parts[1], places[1], strict=True):
        if type(part) is Card:
            written.cards.append(part)
            written.places.append(place)
        elif part == "king":
            calls.append(len(written.cards))
        elif isinstance(part, int) and part > 6:
            raise Unreadable("bad-card/no-suit", place, word=str(part))
        elif isinstance(part, int) and len(written.cards) != 2 * (part - 1):
            raise Unreadable("bad-number/trick", place, number=part, size=len(written.cards))
    return old.Play(places[0], written, calls, who)


@statement(skip("elder", "dealer") + NAME)
def sits(parts: Parts, places: Parts) -> old.Sits:
    """Build the statement that a named player is the dealer or the elder, as in "dealer Anna"."""
    return old.Sits(places[1], parts[1], parts[0])


@statement(one("turns"))
def turns(parts: Parts, places: Parts) -> old.Sits:
    """Build the statement that a player turns up the trump, and so is the dealer."""
    return old.Sits(places[0], parts[0], old.DEALER)


@statement(skip("trump") + one("king"))
def king_turned(_parts: Parts, places: Parts) -> old.KingTurned:
    """Build the statement that the card turned up for trumps is a king."""
    return old.KingTurned(places[0])


_ENTRANT = NAME + Opt(NUMBER + _POINTS)
_ENTRANTS = Opt(_ENTRANT + (Opt(skip("vs", "and")) + _ENTRANT)[...])
_TARGET = one("to") + need(NUMBER, "target") + _POINTS


@statement(one("game") + (_TARGET + _ENTRANTS | _ENTRANTS + Opt(_TARGET)))
def game(origin: Origin, parts: Parts, places: Parts) -> old.GameLine:
    """Build a `game` line: its players, their scores if given, and the points needed to win."""
    entrants = [old.Entrant(*each) for each in named_numbers(parts, places)]
    if "to" not in parts:
        return old.GameLine(origin, entrants)
    index = parts.index("to") + 1
    if parts[index] not in TARGETS:
        raise Unreadable("bad-number/target", places[index], least=TARGETS[0], most=TARGETS[-1])
    return old.GameLine(origin, entrants, parts[index])


@statement(skip("name") + one("move"))
def move(origin: Origin, parts: Parts, _places: Parts) -> old.MoveLine:
    """Build a line that says that a player joins, leaves or forfeits."""
    return old.MoveLine(origin, parts[0], parts[1])


# One subject may do several things; but "takes 2" after a discard might mean cards from the talon.
_DEED = act | king | takes | claims
_DEEDS = (hand | _DEED) + (AND + _DEED)[...] + Opt(AND + swap) | swap
_SUBJECT = sits + Opt(_DEEDS | turns | play) | skip(*SUBJECTS) + need(_DEEDS | turns | play, "deed")
_SAID = (_SUBJECT | skip("turns") | king_turned | trump | play) + AND
_SAID_OR_HAND = trump + bare_hand | _SAID

DEAL = Grammar(Opt(skip("deal")) + Opt(_SAID), _SAID, "deal-statement")
DEAL_OR_HAND = Grammar(
    Opt(skip("deal")) + Opt(bare_hand | _SAID_OR_HAND), _SAID_OR_HAND, "deal-statement"
)
GAME = Grammar(game, None, "name")
MOVE = Grammar(move, None, "name")
