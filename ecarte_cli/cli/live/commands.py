"""Tell a command of `ecarte live` from notation. No command's word is reserved."""

import re
from collections.abc import Collection
from typing import NamedTuple

from ...model.players import Player, fold
from ...reading.vocabulary.words import AT_THE_TABLE
from ...season.evening import Evening

_NUMBERED = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,3})?)[.:,]?(?:\s+(.*))?")


class Command(NamedTuple):
    """A word typed at the prompt, with the record number and the text that may follow it."""

    word: str
    number: str = ""
    text: str = ""
    is_wrong: bool = False  # it has something after it that it does not take


def command_in(line: str, evening: Evening) -> Command | None:
    """Read a line as a command, even one that is typed wrongly, or return None.

    A line such as "Drop stands" is notation, if it begins with the name of a player.
    """
    if word := AT_THE_TABLE.get(" ".join(fold(line).split())):
        return Command(word, is_wrong=word in ("fix", "insert", "drop", "rename"))
    first, rest = [*line.split(maxsplit=1), "", ""][:2]
    if not (word := AT_THE_TABLE.get(fold(first).rstrip(":"))):
        return None
    found = _NUMBERED.fullmatch(rest)
    if found and (word in ("fix", "insert") or (word == "drop" and not found[2])):
        return Command(word, found[1], found[2] or "")
    if _reads_as_notation(first, line, evening):
        return None
    return Command(word, text=rest, is_wrong=word != "rename")


def _reads_as_notation(first: str, line: str, evening: Evening) -> bool:
    """Whether a line that begins with a command's word is sound notation, about a player."""
    if not first.istitle() and not _opens_name(first, evening.roster.players()):
        return False
    return not evening.after([line]).new_failures()


def _opens_name(word: str, players: Collection[Player]) -> bool:
    return any(player.key.partition(" ")[0] == Player.named(word).key for player in players)
