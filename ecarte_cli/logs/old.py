"""An old-écarté log: deals, and the games that they make up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..house_rules import Rules
from ..notation.passages import Passage
from ..old.facts import Facts
from ..old.game import Game
from ..old.records import Seat
from ..old.review import Review, review
from ..old.scoring import Reading, Score, depends_on, score
from ..players import Player
from .events import Report
from .table import TableLog
from .totals import Standing, Totals, Warn

FIGURES = ("games", "wins", "deals", "points")  # of each player's totals


class Claim(NamedTuple):
    seat: Seat
    claimed: int
    upheld: bool


@dataclass(slots=True)
class DealReport(Report):
    rules: Rules
    facts: Facts
    score: Score
    claims: Sequence[Claim]
    game: Game | None
    seats: Mapping[Seat, Player]  # empty where no game names the players
    running: Mapping[Player, int] | None  # the game's score after this deal, if the deal counts
    depends_on: Sequence[Reading] | None  # None unless asked for
    review_asked: bool
    review: Review | None  # None too where the cards are not all known


class GameOpened(NamedTuple):
    game: Game


class GameReport(NamedTuple):
    source: str
    line: int
    game: Game


OldEvent: TypeAlias = DealReport | GameOpened | GameReport


class OldLog(TableLog[OldEvent]):
    def judge(self, passage: Passage) -> Iterator[OldEvent]:
        if passage.kind == "game":
            self.start_game(passage)
            yield GameOpened(self.game)
        else:
            yield self._deal(passage)

    def sum_up(self, line: int) -> Iterator[OldEvent]:
        yield GameReport(self.source, line, self.game)

    def _deal(self, passage: Passage) -> DealReport:
        game, rules, request = self.game, self.rules, self.request
        facts, notes = self.examine(passage)
        one_short = game.one_short(self.seats)
        scored = score(facts, rules, one_short)
        claims = [
            Claim(seat, claim.number, claim.number == scored.points[seat])
            for seat, claim in facts.deal.tallies.get("claims", {}).items()
        ]
        running = game.mark(self.seats, scored.points) if game.running else None
        return DealReport(
            self.source,
            passage.line,
            [*notes, *scored.notes],
            all(claim.upheld for claim in claims),
            rules,
            facts,
            scored,
            claims,
            None if self.section_line is None else game,
            self.seats,
            running,
            depends_on(facts.deal, scored.points, rules, one_short) if request.explain else None,
            request.review,
            review(facts, rules) if request.review else None,
        )


def totals(events: Iterable[OldEvent], warn: Warn) -> Iterator[Standing]:
    table = Totals(FIGURES, ranked_by=("wins", "points"), warn=warn)
    for event in events:
        match event:
            case GameReport(game=game) if game.spoiled:
                table.leave_out_spoiled("game", event.source, event.line)
            case GameReport(game=game):
                for player in game.players:
                    won, points = player == game.winner, game.score[player] - game.start[player]
                    table.add(player, games=1, wins=int(won), deals=game.deals, points=points)
            case DealReport(game=None):
                table.leave_out_deal("belongs to no game", event.source, event.line)
            case DealReport(running=None, game=Game(spoiled=False)):
                table.leave_out_deal("follows the end of its game", event.source, event.line)
    yield from table.standings()
