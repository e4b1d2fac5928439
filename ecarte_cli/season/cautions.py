"""Gather what is worth a look in a report, though it was counted as it was written."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model.findings import Note
from ..model.players import Player
from ..reading.roster import Roster
from .totals import Totals


class Caution(NamedTuple):
    """A warning, with the source in which its cause is."""

    source: str
    note: Note

    @property
    def players(self) -> list[Player]:
        """The players whom it is about, if any."""
        facts = self.note.facts
        return [each for each in (facts.get("player"), facts.get("due")) if each]


def cautions(totals: Totals, roster: Roster, players: Iterable[Player] | None) -> list[Caution]:
    """List the overpayments, the names of these players that are alike, and the unstaked games."""
    overpaid = ((payment.when.source, warning) for payment, warning in totals.overpayments())
    return [Caution(*each) for each in (*overpaid, *roster.alike(players), *totals.unstaked())]
