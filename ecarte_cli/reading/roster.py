"""Remember the players met so far in a run, and notice names that may be one person's."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..model.entries.club import BankLine, RoundRecord, Stakes
from ..model.entries.common import Entry
from ..model.entries.old import GameLine
from ..model.findings import Doubt, Note, Place, Unreadable, note
from ..model.origin import Origin
from ..model.players import Nameless, Player
from ..model.results import Failure
from .members import Members
from .names import bare_form, may_be_one, unmarked
from .vocabulary.typos import less_a_letter, nearest

_MOST_KNOWN = 5000  # names, so that memory stays flat


class _Sighting(NamedTuple):
    """Records where a name was first written."""

    player: Player
    origin: Origin
    place: Place
    is_sure: bool  # it was in quotes, or in a record marked as written


@dataclass
class Roster:
    """All that a run knows of its players. With a list of `members`, no name is new or doubted."""

    members: Members | None = None
    knows_all: bool = False  # however many they are, as totals need
    currency: str = ""  # the first that any sheet names
    _known: dict[str, _Sighting] = field(default_factory=dict)
    _by_form: dict[str, tuple[Player, ...]] = field(default_factory=dict)  # see `_find_twins`
    # A name's twins are the earlier names so like it that they may be the same person's.
    _twins: dict[Player, frozenset[Player]] = field(default_factory=dict)
    _banker: Player | None = None

    def copy(self) -> "Roster":
        return replace(
            self,
            _known=self._known.copy(),
            _by_form=self._by_form.copy(),
            _twins=self._twins.copy(),
        )

    def is_new(self, player: Player) -> bool:
        """Whether a player's name has not been seen yet."""
        is_seen = player.key in self._known or isinstance(player, Nameless)
        return not is_seen and self.members is None

    def players(self) -> list[Player]:
        """List the members, or else the players who have been met, in that order."""
        if self.members is not None:
            return list(dict.fromkeys(self.members.values()))
        return [sighting.player for sighting in self._known.values()]

    def spellings(self) -> Members:
        """Map each known spelling of a name to the player that it stands for."""
        return self.members or {player: player for player in self.players()}

    def member(self, player: Player, at: int | None) -> Player:
        """Return the member that a name stands for, or raise `Unreadable` if there is none.

        With no list of members, every name stands for itself.
        """
        if self.members is None or player in self.members:
            return self.members[player] if self.members else player
        spelling = nearest(player.name, map(str, self.members))
        guess = self.members[Player.named(spelling)].name if spelling else None
        raise Unreadable("unknown-player/member", at, word=player.name, guess=guess)

    def meet(self, player: Player, origin: Origin, at: int, *, is_sure: bool = False) -> None:
        """Remember a new name. One that `is_sure`, as a name in quotes is, is nobody's twin."""
        if self.is_new(player) and (self.knows_all or len(self._known) < _MOST_KNOWN):
            is_sure = is_sure or origin.is_as_written
            self._known[player.key] = _Sighting(player, origin, origin.place(at), is_sure)
            if not is_sure:
                self._find_twins(player)

    def is_two_players(self, player: Player) -> bool:
        """Whether a name is those of two known players, side by side or joined by a word."""
        key, known = player.key, self._known
        gaps = re.finditer(r" *[&+/,;] *| (?:and |и )?", key)
        return any(key[: gap.start()] in known and key[gap.end() :] in known for gap in gaps)

    def tell_apart(self, entry: Entry) -> None:
        """Mark the players of one game or round as different people, however alike their names."""
        table: list[Player | None] = []
        if isinstance(entry, BankLine):
            self._banker = entry.banker
        elif self._twins and isinstance(entry, GameLine):
            table = [entrant.player for entrant in entry.entrants]
        elif self._twins and isinstance(entry, RoundRecord):
            table = [self._banker, *_players_in(entry)]
        for player in table:
            if player in self._twins:
                self._twins[player] = self._twins[player].difference(table)

    def alike(self, players: Iterable[Player] | None = None) -> Iterator[tuple[str, Note]]:
        """Yield a file name and a warning for each name that may be a typo for another.

        Only `players` are considered, or everyone if that is None.
        """
        wanted = set(self.players() if players is None else players)
        for player, twins in self._twins.items():
            _, origin, place, _ = self._known[player.key]
            for other in sorted(twins & wanted) if player in wanted else ():
                yield origin.source, note("doubt/alike", player=player, due=other, place=place)

    def mistaken(self) -> Iterator[Failure]:
        """Yield an error for each name that turns out to be another player's, or two others'."""
        for player, origin, place, is_sure in self._known.values():
            if not is_sure and self.is_two_players(player):
                yield Failure(
                    origin, Doubt("ambiguous-name/two-players", player=player, place=place)
                )
            for other in self._twins.get(player, ()):
                if unmarked(other.key) == unmarked(player.key) and not _both_marked(player, other):
                    doubt = Doubt("ambiguous-name/marked", player=player, due=other, place=place)
                    yield Failure(origin, doubt)

    def _find_twins(self, player: Player) -> None:
        """Record the earlier names that may be a new one, and index it by each form it may take."""
        core, twins = unmarked(player.key), set()
        for form in {core, *less_a_letter(bare_form(player.key))}:
            earlier = self._by_form.get(form, ())
            self._by_form[form] = (*earlier, player)
            for other in earlier:
                is_marked = unmarked(other.key) == core and not _both_marked(player, other)
                if is_marked or may_be_one(player.key, other.key):
                    twins.add(other)
        if twins:
            self._twins[player] = frozenset(twins)


def _both_marked(one: Player, other: Player) -> bool:
    """Whether both names have a remark in brackets, which is then there to tell them apart."""
    return "(" in one.key and "(" in other.key


def _players_in(record: RoundRecord) -> Iterator[Player | None]:
    """Yield the player of each statement and stake in a round, or None where it names nobody."""
    for statement in record.statements:
        parts = statement.stakes if isinstance(statement, Stakes) else [statement]
        for part in parts:
            yield getattr(part, "player", None)
