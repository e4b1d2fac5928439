"""What `old` and `advise` share: reading deals at a table whose `game` lines seat the players."""

from ..findings import Impossible, Note
from ..notation import old as notation
from ..notation.passages import Passage
from ..notation.words import OLD
from ..old.deal import gather
from ..old.facts import Facts, establish
from ..old.game import Game
from .log import Event, Log, Request


class TableLog(Log[Event]):
    dialect = OLD

    def __init__(self, source: str, request: Request) -> None:
        super().__init__(source, request)
        self.game = self._previous = Game.empty()

    def start_game(self, passage: Passage) -> None:
        entrants = notation.read_game(passage.text)
        target = int(self.rules["target"])
        self.game = Game.between(entrants, target) if entrants else self._previous.following(target)
        self.game.take_up(entrants)

    def examine(self, passage: Passage) -> tuple[Facts, list[Note]]:
        """Seat the players for a deal, and establish what happened in it."""
        statements = notation.read_deal(passage.text, self.game.names)
        self.seats, notes = self.game.seat(statements)
        deal = gather(statements, {player: seat for seat, player in self.seats.items()})
        return establish(deal, self.rules), notes

    def locate(self, passage: Passage, fault: Impossible) -> int:
        if passage.kind == "game":
            return fault.at
        return notation.locate(passage.text, fault, self.game.names)

    def clear_section(self) -> None:
        self._previous, self.game = self.game, Game.empty()

    def spoil(self, *, unread_record: bool) -> None:
        if unread_record:
            self.game.seat(())
        self.game.spoil()
