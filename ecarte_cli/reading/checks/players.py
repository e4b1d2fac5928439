"""Doubt the new names in a passage, where they may have been meant as something else."""

from collections.abc import Iterator

from ...model.entries.club import HAND_SIZE
from ...model.findings import Doubt
from ...model.origin import Origin
from ...model.players import Player
from ..names import (
    ends_in_garbled_card,
    has_calendar_word,
    has_stray_word,
    is_pair,
    is_plain,
    is_short_for,
)
from ..roster import Roster
from ..scanning.strangers import seats_given
from ..tokens import Tokens
from ..vocabulary.cards import cards_in
from ..vocabulary.words import RANKS_IN_ANSWERS, STRAYS
from ..words import Passage


def meet_players(roster: Roster, origin: Origin, passage: Passage, tokens: Tokens) -> None:
    """Put each new name of a passage on the roster, or raise a `Doubt` if one looks mistaken."""
    players = [value for value in tokens.values if type(value) is Player]
    if not any(map(roster.is_new, players)):
        return
    are_pairs = tokens.kind(0) == "game" and sum(is_pair(each.name) for each in players) > 1
    for index in tokens.find("name"):
        player, at = tokens.values[index], tokens.places[index]
        is_sure = passage.word_at(at).quoted is not None or (are_pairs and is_pair(player.name))
        if roster.is_new(player) and not is_sure:
            before = passage.words[passage.index_at(at) - 1]
            follows_number = before.joins and before.text[-1].isdigit()
            doubts = name_doubts(
                player,
                at,
                is_odd=_may_be_card(tokens, index) or _may_be_remark(tokens, index),
                follows_number=follows_number and tokens.kind(index + 1) != "number",
            )
            origin.refuse_any(doubts)
            if roster.is_two_players(player):
                origin.refuse_any([Doubt("ambiguous-name/two-players", at, player=player)])
        roster.meet(player, origin, at, is_sure=is_sure)


def name_doubts(
    player: Player, at: int, *, is_odd: bool = False, follows_number: bool = False
) -> Iterator[Doubt]:
    """Doubt a new name without quotes, if it may hold a date, a card or a stray word."""
    name = player.name
    if has_calendar_word(name, follows_number=follows_number):
        yield Doubt("ambiguous-name/calendar", at, player=player)
    elif is_odd or has_stray_word(name) or not is_plain(name, in_lower_case=True):
        yield Doubt("ambiguous-name", at, player=player)


def stranger_doubts(passage: Passage, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt the names in a deal that has no `game` line to list its players."""
    first_seen: dict[Player, int] = {}
    for index in tokens.find("name"):
        first_seen.setdefault(tokens.values[index], tokens.places[index])
    unquoted = {one: at for one, at in first_seen.items() if passage.word_at(at).quoted is None}
    if len(first_seen) == 2 and unquoted and len(seats_given(tokens)) < 2:
        (one, _), (other, at) = first_seen.items()
        if is_short_for(one.key, other.key) or is_short_for(other.key, one.key):
            yield Doubt("ambiguous-name/one-player", at, player=other, due=one)
    for player, at in unquoted.items():
        first, *rest = player.key.split()
        if (rest and first in STRAYS) or has_stray_word(player.name):  # as in "So Olga"
            yield Doubt("ambiguous-name", at, player=player)


def _may_be_remark(tokens: Tokens, index: int) -> bool:
    """Tell whether a name in lower case stands where nothing calls for one.

    A game needs only two players, and neither a hand nor the stake on a named hand needs a name.
    """
    name, names = tokens.values[index].name, tokens.find("name")
    if not name.islower():
        return False
    if tokens.kind(index - 1) in ("banker", "punter"):
        return " " in name or name in RANKS_IN_ANSWERS
    if all(tokens.values[each].name.islower() for each in names):
        return False
    if tokens.kind(0) == "game":
        has_score = tokens.kind(index + 1) == "number"
        return len(names) > 2 and not has_score and (index in names[:2] or tokens.has("number"))
    hand = max((each for each in tokens.find("punter") if each < index), default=None)
    is_only_stake = tokens.kind(index - 1) == "stake" and tokens.kind(index + 2) != "name"
    return is_only_stake and hand is not None and tokens.kind(hand + 1) == "name"


def _may_be_card(tokens: Tokens, index: int) -> bool:
    """Tell whether the last word of a name may have been meant as a card.

    That is so of a name that ends in a card, and of a garbled card before a hand with room for it.
    """
    player = tokens.values[index]
    if tokens.kind(index - 1) in ("banker", "punter"):
        hand = tokens.kinds[index + 1 : index + 1 + HAND_SIZE]
        is_suited = hand[:1] == ["card"] and bool(tokens.values[index + 1].suit)
        is_full = hand == ["card"] * HAND_SIZE
        return not is_full and ends_in_garbled_card(player.name, is_suited=is_suited)
    *others, word = player.key.split()
    cards = cards_in(word) if len(word) <= 2 else []
    if others:
        return any(card.suit for card, _ in cards)
    return bool(cards) and tokens.kind(0) != "game" and tokens.kind(index - 1) == "number"
