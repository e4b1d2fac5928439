"""Read the list of a club's members, and find the member that a name stands for."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from ...model.findings import Unreadable
from ...model.origin import Line
from ...model.players import Player
from ..vocabulary.typos import Typos
from .names import unquoted


class Members(dict[Player, Player]):
    """The list of members maps each spelling of a name to the member that it stands for."""

    @cached_property
    def spellings(self) -> Mapping[Player, list[Player]]:
        """Map each member to all the spellings of that member's name."""
        found: dict[Player, list[Player]] = {}
        for spelling, member in self.items():
            found.setdefault(member, []).append(spelling)
        return found

    @cached_property
    def typos(self) -> Typos:
        """Return an index that finds which member's name a mistyped one was meant to be."""
        return Typos(map(str, self))


def read_members(lines: Iterable[Line]) -> Members:
    """Read a file with a member on each line: the name, then its other spellings.

    The position of a fault is the number of its line.
    """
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
    """Return the member that a name stands for, or raise `Unreadable` if there is none.

    With no list of members, every name stands for itself.
    """
    if members is None:
        return player
    if player in members:
        return members[player]
    spelling = members.typos.meant(player.name)
    guess = members[Player.named(spelling)].name if spelling else None
    raise Unreadable("unknown-player/member", at, word=player.name, guess=guess)
