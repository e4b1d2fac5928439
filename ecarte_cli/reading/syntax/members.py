"""A club's members, each with the other ways to spell the name."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from ...findings import Unreadable
from ...origin import Line
from ...players import Player
from ..vocabulary.typos import closest
from .names import unquoted

Members: TypeAlias = Mapping[Player, Player]  # each spelling, and its member


def read_members(lines: Iterable[Line]) -> Members:
    """A fault's position is the number of its line."""
    members: dict[Player, Player] = {}
    member, number = None, 0
    for line in lines:
        if line.fault:
            line.fault.at = line.number
            raise line.fault
        for written in re.findall('"[^"]*"|[^, ][^,]*', line.words):
            spelling = Player.named(unquoted(written) or written)
            if member is None or line.number != number:
                member, number = spelling, line.number
            if members.setdefault(spelling, member) != member:
                other = members[spelling]
                raise Unreadable(
                    "unknown-player/two", number, word=written, player=member, due=other
                )
    return members


def member_for(player: Player, members: Members | None, at: int) -> Player:
    if members is None or player in members:
        return members[player] if members else player
    guess = closest(player.name, map(str, members))
    guess = guess and members[Player.named(guess)].name
    raise Unreadable("unknown-player/member", at, word=player.name, guess=guess)
