"""Read the list of a club's members."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from ..model.findings import Unreadable
from ..model.origin import Line
from ..model.players import Player
from .lines import INNER_QUOTE

Members: TypeAlias = Mapping[Player, Player]  # each spelling, and the member that it stands for


def read_members(lines: Iterable[Line]) -> Members:
    """Read a file with a member on each line: the name, then its other spellings.

    The position of a fault is the number of its line.
    """
    members: dict[Player, Player] = {}
    member, number = None, 0
    for line in lines:
        if line.fault:
            line.fault.at = line.number
            raise line.fault
        for quoted, bare in re.findall('"([^"]+)"|([^, ][^,]*)', line.words):
            spelling = Player.named(quoted.replace(INNER_QUOTE, '"') or bare)
            if member is None or line.number != number:
                member, number = spelling, line.number
            if (other := members.setdefault(spelling, member)) != member:
                raise Unreadable(
                    "unknown-player/two", number, word=spelling.name, player=member, due=other
                )
    return members
