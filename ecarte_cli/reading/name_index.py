"""The players met so far in a run, and which of them may be one person."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ..model.entries.club import BankLine, RoundRecord, Stakes
from ..model.entries.common import Entry
from ..model.entries.old import GameLine
from ..model.findings import Note, Place, Unreadable, note
from ..model.origin import Origin
from ..model.players import Player
from .explain.names import (
    comes_after_number,
    could_be_card,
    has_calendar_word,
    has_stray_word,
    is_pair,
)
from .syntax.tokens import Tokens
from .vocabulary.names import bare_form, is_plain, may_be_one
from .vocabulary.typos import SlipIndex

_MOST_KNOWN = 5000  # names, so that memory stays flat
_MOST_TRIED = 200  # for the nearest


class _Sighting(NamedTuple):
    """Where a name was first written."""

    player: Player
    source: str
    place: Place


class NameIndex:
    """The names of a whole run. Those that are checked against a list of members need no doubts."""

    def __init__(self, *, doubts: bool) -> None:
        self._doubts, self._has_capitals = doubts, False
        self._known: dict[str, _Sighting] = {}
        self._unquoted = SlipIndex[Player]()  # a name in quotes is meant as it stands
        self._twins: dict[Player, set[Player]] = {}  # that came earlier, and have not been met
        self._banker: Player | None = None

    def is_new(self, player: Player) -> bool:
        return self._doubts and player.key not in self._known

    def check_met(self, player: Player, at: int) -> None:
        """The stand-ins for a banker and a tableau with no name need no introduction."""
        if self.is_new(player) and not re.fullmatch(r"banker|tableau \d", player.key):
            from difflib import get_close_matches

            near = get_close_matches(player.key, islice(self._known, _MOST_TRIED), 1, cutoff=0.3)
            guess = self._known[near[0]].player.name if near else None
            raise Unreadable("unknown-player/unmet", at, word=player.name, guess=guess)

    def meet_all(self, origin: Origin, text: str, tokens: Tokens) -> Iterator[Note]:
        sides = [x for x in tokens.values if type(x) is Player]
        if not any(map(self.is_new, sides)):
            return
        self._has_capitals |= any(side.name != side.name.lower() for side in sides)
        are_pairs = tokens.kind(0) == "game" and sum(map(is_pair, sides)) > 1
        for index in tokens.find("name"):
            player, at = tokens.values[index], tokens.places[index]
            if self.is_new(player):
                yield from self.meet(
                    player,
                    origin,
                    at,
                    is_sure=text[at] == '"' or (are_pairs and is_pair(player)),
                    must_stand=tokens.kind(index - 1) not in ("banker", "punter"),
                    may_be_card=could_be_card(player.name, tokens, index),
                    follows_number=comes_after_number(text, tokens, index),
                )

    def meet(
        self,
        player: Player,
        origin: Origin,
        at: int,
        *,
        is_sure: bool = False,
        must_stand: bool = True,
        may_be_card: bool = False,
        follows_number: bool = False,
    ) -> list[Note]:
        """A new name, and the doubt about it if there is one."""
        name, place = player.name, origin.place(at)
        in_lower_case = must_stand and not self._has_capitals
        is_sound = is_plain(name, in_lower_case=in_lower_case) and not has_stray_word(name)
        self._has_capitals |= name != name.lower()
        if len(self._known) < _MOST_KNOWN:
            self._known[player.key] = _Sighting(player, origin.source, place._replace(text=""))
            if not is_sure:
                self._find_twins(player)
        if is_sure:
            return []
        if has_calendar_word(name, follows_number=follows_number):
            return [note("doubt/calendar", player=player, place=place)]
        if may_be_card or not is_sound:
            return [note("doubt/name", player=player, place=place)]
        return []

    def seat(self, entry: Entry) -> None:
        """Twins who meet at a table are two people."""
        table: list[Player | None] = []
        if isinstance(entry, BankLine):
            self._banker = entry.banker
        elif self._twins and isinstance(entry, GameLine):
            table = [entrant.player for entrant in entry.entrants]
        elif self._twins and isinstance(entry, RoundRecord):
            lists = (x.stakes if isinstance(x, Stakes) else [x] for x in entry.statements)
            table = [self._banker, *(getattr(x, "player", None) for each in lists for x in each)]
        for player in filter(None, table):
            self._twins.get(player, set()).difference_update(table)

    def alike(self, players: Iterable[Player] | None) -> Iterator[tuple[str, Note]]:
        """Each of `players`, or of all, who may be another or two others; with its source."""
        wanted = {x.player for x in self._known.values()} if players is None else set(players)
        for player, source, place in self._known.values():
            if player in wanted and player in self._unquoted.near(bare_form(player.key)):
                for other in sorted(self._twins.get(player, set()) & wanted):
                    yield source, note("doubt/alike", player=player, due=other, place=place)
                first, _, rest = player.key.partition(" ")
                if first in self._known and rest in self._known:
                    yield source, note("doubt/two-players", player=player, place=place)

    def _find_twins(self, player: Player) -> None:
        key = bare_form(player.key)
        for other in self._unquoted.near(key):
            if may_be_one(player.key, other.key):
                self._twins.setdefault(player, set()).add(other)
        self._unquoted.add(key, player)
