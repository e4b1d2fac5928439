"""Judge a log that may hold both club écarté and old écarté."""

from collections.abc import Iterator
from typing import TypeAlias

from ..adviser.hindsight import judge_in_hindsight
from ..club.judge import ClubJudge, ClubResult
from ..model.entries.common import Entry, Unread
from ..model.findings import Impossible
from ..model.house_rules import GameName
from ..model.players import Player
from ..model.results import Failure, Request
from ..old.judge import DealContext, OldJudge
from ..old.position import Position, judge_position
from ..old.ruling import DealReport, OldResult, judge_deal

# Whatever judging a log of either game can give. A position is a deal that stops short.
Scored: TypeAlias = ClubResult | OldResult | Position | Failure


def deal_judge(request: Request) -> OldJudge[DealReport]:
    """Make the judge that scores old-écarté deals and, if asked, marks cards that lost a trick."""
    return OldJudge(judge_in_hindsight if request.review else judge_deal, request)


def score_or_referee(context: DealContext, request: Request) -> DealReport | Position:
    """Return the score of a finished deal, or the current position of an unfinished one."""
    if isinstance(context.score, Impossible):
        return judge_position(context, request._replace(explain=False))
    return judge_deal(context, request)


class BothJudges:
    """A pair of judges, for club écarté and old écarté, that read the same log.

    Each ignores the other's entries, so a club bank stays open during a game of old écarté.
    """

    def __init__(
        self, request: Request, old: OldJudge[DealReport | Position] | None = None
    ) -> None:
        self.club = ClubJudge(request)
        self.old = old or deal_judge(request)

    @property
    def players(self) -> set[Player]:
        """The players in the current old-écarté game and the current club bank."""
        players = {*self.old.game.players, *self.old.game.queue.waiting}
        if self.club.bank:
            players.update(self.club.bank.net)
        return players

    def is_under_way(self, game: GameName) -> bool:
        """Whether a game of old écarté, or a club bank, is open and can go on."""
        if game == "old":
            return self.old.game.running
        bank = self.club.bank
        return bank is not None and not (bank.spoiled or bank.is_over)

    def take(self, entry: Entry) -> Iterator[Scored]:
        """Pass the next log entry to the club and old-écarté judges, and yield their results."""
        if not isinstance(entry, Unread):
            yield from self.old.take(entry)
            yield from self.club.take(entry)
        elif entry.purpose == "rules":  # spoils both, and is one error
            list(self.old.take(entry))
            yield from self.club.take(entry)
        elif entry.game == "club":
            yield from self.club.take(entry)
        else:
            yield from self.old.take(entry)

    def close(self) -> Iterator[Scored]:
        """Sum up the game and the bank that are open when the log ends."""
        yield from self.old.close()
        yield from self.club.close()
