"""Judge a log that holds both games."""

from collections.abc import Iterator

from .club.judge import ClubJudge
from .entries.common import Entry, Unread
from .house_rules import GameName
from .old.judge import OldJudge
from .old.ruling import judge_deal
from .players import Player
from .results import Request


class BothJudges:
    """Each judge passes over the other's entries, so a bank runs on across a game."""

    def __init__(self, request: Request) -> None:
        self.club = ClubJudge(request)
        self.old: OldJudge[object] = OldJudge(judge_deal, request)

    @property
    def players(self) -> set[Player]:
        """Of the game and the bank in hand."""
        return {*self.old.game.names, *(self.club.bank.net if self.club.bank else ())}

    def is_under_way(self, game: GameName) -> bool:
        if game == "old":
            return self.old.game.running
        return self.club.bank is not None and not (self.club.bank.spoiled or self.club.bank.is_over)

    def take(self, entry: Entry) -> Iterator[object]:
        if not isinstance(entry, Unread):
            yield from self.old.take(entry)
            yield from self.club.take(entry)
        elif entry.purpose == "rules":  # spoils both, and is one error
            list(self.old.take(entry))
            yield from self.club.take(entry)
        else:
            yield from (self.club if entry.game == "club" else self.old).take(entry)

    def close(self) -> Iterator[object]:
        yield from self.old.close()
        yield from self.club.close()
