"""Remember the players met so far in a run, and notice names that may be one person's."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..model.entries.club import BankLine, RoundRecord, Stakes
from ..model.entries.common import Entry
from ..model.entries.old import GameLine
from ..model.findings import Doubt, Note, Place, note
from ..model.origin import Origin
from ..model.players import Nameless, Player
from ..model.results import Failure
from .explain.names import (
    comes_after_number,
    could_be_card,
    has_calendar_word,
    has_stray_word,
    is_pair,
    may_be_remark,
)
from .syntax.tokens import Tokens
from .vocabulary.names import bare_form, is_plain, may_be_one, unmarked
from .vocabulary.typos import SlipIndex

_MOST_KNOWN = 5000  # names, so that memory stays flat
_BETWEEN_NAMES = re.compile(r" *[&+/,;] *| (?:and |и )?")


class _Sighting(NamedTuple):
    """Records where a name was first written."""

    player: Player
    origin: Origin
    place: Place
    is_sure: bool  # it was in quotes, or in a record marked as written


class NameIndex:
    """Remembers every player's name in a run, and doubts the names that look like mistakes.

    `doubts` is false where names are checked against a list of members instead.
    """

    def __init__(self, *, doubts: bool) -> None:
        self._doubts = doubts
        self._known: dict[str, _Sighting] = {}
        self._unquoted = SlipIndex[Player]()  # a name in quotes is meant as it stands
        # A name's twins are the earlier names so like it that they may be the same person's.
        self._twins: dict[Player, set[Player]] = {}
        self._by_look: dict[str, Player] = {}  # the first name that is the same when unmarked
        self._banker: Player | None = None
        self.currency = ""  # the first that any sheet names

    def is_new(self, player: Player) -> bool:
        """Whether a player's name has not been seen yet; always False if doubts are off."""
        return self._doubts and player.key not in self._known and not isinstance(player, Nameless)

    def players(self) -> list[Player]:
        """List the players who have been met, in that order."""
        return [sighting.player for sighting in self._known.values()]

    def meet_all(self, origin: Origin, text: str, tokens: Tokens) -> None:
        """Remember each new name in a passage, or raise a `Doubt` if one looks mistaken."""
        players = [value for value in tokens.values if type(value) is Player]
        if not any(map(self.is_new, players)):
            return
        are_pairs = tokens.kind(0) == "game" and sum(map(is_pair, players)) > 1
        new = [index for index in tokens.find("name") if self.is_new(tokens.values[index])]
        for index in new:
            player, at = tokens.values[index], tokens.places[index]
            is_sure = text[at] == '"' or (are_pairs and is_pair(player))
            if not is_sure:
                is_odd = could_be_card(player.name, tokens, index) or may_be_remark(tokens, index)
                follows_number = comes_after_number(text, tokens, index)
                origin.refuse_any(
                    name_doubts(player, at, is_odd=is_odd, follows_number=follows_number)
                )
            self.meet(player, origin, at, is_sure=is_sure)

    def meet(self, player: Player, origin: Origin, at: int, *, is_sure: bool = False) -> None:
        """Remember a new name. One that `is_sure`, as a name in quotes is, is nobody's twin."""
        is_sure = is_sure or origin.is_as_written
        if self.is_new(player) and len(self._known) < _MOST_KNOWN:
            place = origin.place(at)
            self._known[player.key] = _Sighting(player, origin, place, is_sure)
            if not is_sure:
                self._find_twins(player)

    def is_two_players(self, player: Player) -> bool:
        """Whether a name is those of two known players, side by side or joined by a word."""
        key, known = player.key, self._known
        gaps = _BETWEEN_NAMES.finditer(key)
        return any(key[: gap.start()] in known and key[gap.end() :] in known for gap in gaps)

    def seat(self, entry: Entry) -> None:
        """Mark the players of one game or round as different people, however alike their names."""
        table: list[Player | None] = []
        if isinstance(entry, BankLine):
            self._banker = entry.banker
        elif self._twins and isinstance(entry, GameLine):
            table = [entrant.player for entrant in entry.entrants]
        elif self._twins and isinstance(entry, RoundRecord):
            table = [self._banker, *_players_in(entry)]
        for player in filter(None, table):
            self._twins.get(player, set()).difference_update(table)

    def alike(self, players: Iterable[Player] | None) -> Iterator[tuple[str, Note]]:
        """Yield a file name and a warning for each name that may be a typo for another.

        Only `players` are considered, or everyone if that is None.
        """
        wanted = set(self.players() if players is None else players)
        for player, origin, place, _ in self._known.values():
            if player in wanted:
                for other in sorted(self._twins.get(player, set()) & wanted):
                    yield origin.source, note("doubt/alike", player=player, due=other, place=place)

    def mistaken(self) -> Iterator[Failure]:
        """Yield an error for each name that turns out to be another player's, or two others'."""
        for player, origin, place, is_sure in self._known.values():
            if not is_sure and self.is_two_players(player):
                doubt = Doubt("ambiguous-name/two-players", player=player, place=place)
                yield Failure(origin, doubt)
            for other in self._twins.get(player, ()):
                if unmarked(other.key) == unmarked(player.key):
                    doubt = Doubt("ambiguous-name/marked", player=player, due=other, place=place)
                    yield Failure(origin, doubt)

    def _find_twins(self, player: Player) -> None:
        """Index a new name, and record the earlier names that may be the same person's."""
        key = bare_form(player.key)
        for other in self._unquoted.near(key):
            if may_be_one(player.key, other.key):
                self._twins.setdefault(player, set()).add(other)
        self._unquoted.add(key, player)
        other = self._by_look.setdefault(unmarked(player.key), player)
        if other != player and not ("(" in other.key and "(" in player.key):
            self._twins.setdefault(player, set()).add(other)


def name_doubts(
    player: Player, at: int, *, is_odd: bool = False, follows_number: bool = False
) -> Iterator[Doubt]:
    """Doubt a new name without quotes, if it may hold a date, a card or a stray word."""
    name = player.name
    if has_calendar_word(name, follows_number=follows_number):
        yield Doubt("ambiguous-name/calendar", at, player=player)
    elif is_odd or has_stray_word(name) or not is_plain(name, in_lower_case=True):
        yield Doubt("ambiguous-name", at, player=player)


def _players_in(record: RoundRecord) -> Iterator[Player | None]:
    """Yield the player of each statement and stake in a round, or None where it names nobody."""
    for statement in record.statements:
        parts = statement.stakes if isinstance(statement, Stakes) else [statement]
        for part in parts:
            yield getattr(part, "player", None)
