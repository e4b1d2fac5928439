"""Remember the players met so far in a run, and notice names that may be one person's."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..model.entries.club import BankLine, RoundRecord, Stakes
from ..model.entries.common import Entry
from ..model.entries.old import GameLine
from ..model.findings import Note, Place, note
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


class _Sighting(NamedTuple):
    """Records where a name was first written."""

    player: Player
    source: str
    place: Place


class NameIndex:
    """Remembers every player's name in a run, and warns of names that look like mistakes.

    `doubts` is false where names are checked against a list of members, and so need no warnings.
    """

    def __init__(self, *, doubts: bool) -> None:
        self._doubts, self._has_capitals = doubts, False
        self._known: dict[str, _Sighting] = {}
        self._unquoted = SlipIndex[Player]()  # a name in quotes is meant as it stands
        # A name's twins are the earlier names so like it that they may be the same person's.
        self._twins: dict[Player, set[Player]] = {}
        self._banker: Player | None = None

    def is_new(self, player: Player) -> bool:
        """Whether a player's name has not been seen yet; always False if warnings are off."""
        return self._doubts and player.key not in self._known

    def players(self) -> list[Player]:
        """List the players who have been met, in that order."""
        return [sighting.player for sighting in self._known.values()]

    def meet_all(self, origin: Origin, text: str, tokens: Tokens) -> Iterator[Note]:
        """Remember each new name in a passage, and yield a warning for each that looks mistaken."""
        players = [value for value in tokens.values if type(value) is Player]
        if not any(map(self.is_new, players)):
            return
        self._has_capitals |= any(player.name != player.name.lower() for player in players)
        are_pairs = tokens.kind(0) == "game" and sum(map(is_pair, players)) > 1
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
        """Remember a new name, and return a warning if it may be a date, a card or a stray word.

        A name that `is_sure`, as one in quotes is, draws no warning.
        """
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
        """Yield a file name and a warning for each name that may be a typo, or two names joined.

        Only `players` are considered, or everyone if that is None.
        """
        if players is None:
            players = (sighting.player for sighting in self._known.values())
        wanted = set(players)
        for player, source, place in self._known.values():
            if player not in wanted or player not in self._unquoted.near(bare_form(player.key)):
                continue
            for other in sorted(self._twins.get(player, set()) & wanted):
                yield source, note("doubt/alike", player=player, due=other, place=place)
            first, _, rest = player.key.partition(" ")
            if first in self._known and rest in self._known:
                yield source, note("doubt/two-players", player=player, place=place)

    def _find_twins(self, player: Player) -> None:
        """Index a new name, and record the earlier names that may be the same person's."""
        key = bare_form(player.key)
        for other in self._unquoted.near(key):
            if may_be_one(player.key, other.key):
                self._twins.setdefault(player, set()).add(other)
        self._unquoted.add(key, player)


def _players_in(record: RoundRecord) -> Iterator[Player | None]:
    """Yield the player of each statement and stake in a round, or None where it names nobody."""
    for statement in record.statements:
        parts = statement.stakes if isinstance(statement, Stakes) else [statement]
        for part in parts:
            yield getattr(part, "player", None)
