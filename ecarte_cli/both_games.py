"""Judge a log that holds both games."""

from collections.abc import Iterator

from .club.judge import ClubJudge
from .entries.common import Entry, Unread
from .old.judge import OldJudge
from .old.ruling import judge_deal
from .results import Request


class BothJudges:
    """Each judge passes over the other's entries, so a bank runs on across a game."""

    def __init__(self, request: Request) -> None:
        self._club, self._old = ClubJudge(request), OldJudge(judge_deal, request)

    def take(self, entry: Entry) -> Iterator[object]:
        if not isinstance(entry, Unread):
            yield from self._old.take(entry)
            yield from self._club.take(entry)
        elif entry.purpose == "rules":  # spoils both, and is one error
            list(self._old.take(entry))
            yield from self._club.take(entry)
        else:
            yield from (self._club if entry.game == "club" else self._old).take(entry)

    def close(self) -> Iterator[object]:
        yield from self._old.close()
        yield from self._club.close()
