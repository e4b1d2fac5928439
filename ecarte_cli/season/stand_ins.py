"""Tell apart the nameless bankers and tableaux of different files and days."""

from collections import defaultdict
from dataclasses import replace

from ..model.findings import Doubt
from ..model.origin import Origin
from ..model.players import Nameless, Player
from .periods import Days, When


class StandIns:
    """Gives each seat with no name a player of its own for each file and day."""

    def __init__(self, days: Days) -> None:
        self._days = days
        self._sitters: dict[int, dict[When, Nameless]] = defaultdict(dict)  # by tableau

    def seated(self, player: Player, when: When) -> Player:
        """Return the player to whom chips go: the same one, unless it has no name."""
        if not isinstance(player, Nameless):
            return player
        sitters = self._sitters[player.tableau]
        if when not in sitters:
            key = f"{player.key}\0{len(sitters):09}" if sitters else player.key
            sitters[when] = replace(player, key=key)
        return sitters[when]

    def paying(self, player: Player, when: When, origin: Origin) -> Player:
        """Return the player whom a payment or a debt means, or raise a `Doubt` if that is unclear.

        A nameless one may settle on a later day, so long as there has been only one such.
        """
        sitters = self._sitters[player.tableau] if isinstance(player, Nameless) else {}
        if when not in sitters and len(sitters) == 1:
            return next(iter(sitters.values()))
        if when not in sitters and sitters:
            origin.refuse_any([Doubt("ambiguous-name/nameless", player=player)])
        return self.seated(player, when)

    def shown(self, player: Player) -> Player:
        """Return a player as a report names him: with his file or day, if he is one of several."""
        if not isinstance(player, Nameless) or len(self._sitters[player.tableau]) < 2:
            return player
        sitters = self._sitters[player.tableau]
        when = next(when for when, sitter in sitters.items() if sitter == player)
        source = when.source if len(self._days.sources) > 1 else ""
        where = ", ".join(filter(None, [source, self._days.written(when)])) or when.source
        return replace(player, name=f"{player.name} ({where})", where=where)
