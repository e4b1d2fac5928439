"""A club's members, each with the other ways to spell the name."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from ...model.findings import Unreadable
from ...model.origin import Line
from ...model.players import Player
from ..vocabulary.typos import Typos
from .names import unquoted


class Members(dict[Player, Player]):
    """Each spelling, and its member."""

    @cached_property
    def spellings(self) -> Mapping[Player, list[Player]]:
        found: dict[Player, list[Player]] = {}
        for spelling, member in self.items():
            found.setdefault(member, []).append(spelling)
        return found

    @cached_property
    def typos(self) -> Typos:
        return Typos(map(str, self))


def read_members(lines: Iterable[Line]) -> Members:
    """A fault's position is the number of its line."""
    members = Members()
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
    guess = members.typos.meant(player.name)
    guess = guess and members[Player.named(guess)].name
    raise Unreadable("unknown-player/member", at, word=player.name, guess=guess)
