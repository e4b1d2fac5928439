"""Follow an old-écarté log: seat the players, establish each deal, and keep the score."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from ..model.entries.common import Entry, RulesLine, Unread
from ..model.entries.old import DealRecord, GameLine
from ..model.findings import Impossible, Note, note
from ..model.house_rules import Rules
from ..model.origin import Origin
from ..model.players import Player, Seat
from ..model.results import Failure, Report, Request
from .deal import gather, seat_inferred, seats_named
from .facts import DealFacts, establish
from .game import Game, Scoreline
from .implausible import implausibilities
from .king import calls_out_of_place
from .scoring import Score, score

_Ruling = TypeVar("_Ruling", covariant=True)
_MOST_IN_A_DEAL = 3  # the king and the vole


@dataclass(slots=True)
class DealContext:
    """One checked deal with its players, score and game, ready for a command to rule on."""

    origin: Origin
    rules: Rules
    facts: DealFacts
    seats: Mapping[Seat, Player]  # empty where no game names the players
    inferred: Seat | None  # whose player has it only because the other seat was given
    notes: Sequence[Note]
    needs: Mapping[Seat, int]  # points to win the game, before this deal; empty unless it counts
    score: Score | Impossible  # an error if the record stops before the deal is over
    game: Scoreline | None  # after this deal; None before the first `game` line

    @property
    def counts(self) -> bool:
        """Whether the deal counts towards a game."""
        return bool(self.needs)

    @property
    def one_short(self) -> Sequence[Seat]:
        """The seats that needed a single point to win the game."""
        return _one_short(self.needs)


def _one_short(needs: Mapping[Seat, int]) -> list[Seat]:
    return [seat for seat, points in needs.items() if points == 1]


class GameOpened(NamedTuple):
    """The result that announces a new game, its players, and those who wait to play."""

    origin: Origin
    game: Scoreline
    waiting: Sequence[Player]


@dataclass(slots=True)
class GameReport(Report):
    """The summary of one game, whether it was won, left unfinished or spoiled by a bad record."""

    game: Scoreline
    exchange_unknown: bool  # some deal does not say who declined to exchange

    @property
    def is_record(self) -> bool:
        """Whether the log gave this game as one line of result, with no deals to count instead."""
        return self.game.is_result


class OldJudge(Generic[_Ruling]):
    """The judge of one old-écarté log, which turns its entries into results one at a time.

    Each deal is handed to `rule_on`. A bad entry spoils its game, and the log goes on.
    """

    def __init__(
        self, rule_on: Callable[[DealContext, Request], _Ruling], request: Request
    ) -> None:
        self.rule_on, self.request = rule_on, request
        self.rules = request.choice.applied_to(Rules())
        self.game = Game.empty()
        self._opened: Origin | None = None
        self._exchange_unknown = False
        self._is_carried = False  # the game has run on into another day

    def take(self, entry: Entry) -> Iterator[_Ruling | GameOpened | GameReport | Failure]:
        """Judge the next entry of the log, and yield the results that it gives."""
        previous = self.game
        if isinstance(entry, GameLine) and entry.if_won and not previous.winner:
            self._is_carried = entry.is_new_day and previous.running and previous.deals > 0
            if entry.stake is not None:
                previous.stake = entry.stake
            return
        if isinstance(entry, GameLine) or (isinstance(entry, Unread) and entry.purpose == "game"):
            yield from self.close()
            self.game, self._opened = Game.empty(), entry.origin
            self._exchange_unknown = False
        match entry:
            case DealRecord():
                yield self._deal(entry)
            case GameLine():
                yield self._open(entry, previous)
                if self.game.winner:  # a result, which is a record in itself
                    yield self._result(entry)
            case RulesLine():
                self.rules = self.request.rules_after(entry.choice, self.rules)
            case Unread():
                if entry.purpose == "deal":  # it was still dealt
                    self.game.seat(())
                if entry.purpose != "remark":
                    self.game.spoil()
                yield Failure(entry.origin, entry.fault)

    def close(self) -> Iterator[GameReport]:
        """Yield the summary of the current game, unless the log gave only its result.

        Such a game was reported when its line was read.
        """
        if not self._opened:
            return
        game = self.game.scoreline()
        if not game.is_result:
            yield GameReport(self._opened, self._opened.doubts, True, game, self._exchange_unknown)

    def _result(self, line: GameLine) -> GameReport:
        """Report a game given only by its outcome, noting a missing or impossible score."""
        origin, game, notes = line.origin, self.game.scoreline(), list(line.origin.doubts)
        if not notes and not line.winner:
            for at, player, points in line.entrants[:2]:
                if points is None:
                    notes.append(note("doubt/one-score", player=player, place=origin.place(at)))
        most = game.target - 1 + _MOST_IN_A_DEAL
        if max(game.score.values()) > most:
            notes.append(note("impossible/score", most=most))
        return GameReport(origin, notes, True, game, False)

    def _open(self, line: GameLine, previous: Game) -> GameOpened | Failure:
        """Start the game on a `game` line, or the next at this table if the line names nobody."""
        entrants, target = line.entrants, self.rules.target
        if line.target and "target" not in self.request.choice.singles:
            target = line.target
        try:
            self.game = Game.between(entrants, target) if entrants else previous.following(target)
            self.game.take_up(entrants, line.winner)
        except Impossible as fault:
            self.game.winner = None
            self.game.spoil()
            return Failure(line.origin, fault)
        self.game.stake = self.rules.game_stake if line.stake is None else line.stake
        return GameOpened(line.origin, self.game.scoreline(), self.game.waiting)

    def _deal(self, record: DealRecord) -> _Ruling | Failure:
        """Check and score one recorded deal, add it to the game, and return the ruling on it."""
        game, rules = self.game, self.rules
        seats, notes = game.seat(record.statements)
        if self._is_carried:
            self._is_carried = False
            notes.append(note("doubt/carried", place=record.origin.place(None)))
        try:
            inferred = None
            if not seats:
                seats = seats_named(record.statements)
                inferred = seat_inferred(record.statements, seats) if seats else None
            deal = gather(record.statements, seats)
            facts = establish(deal, rules)
            notes = [*record.origin.doubts, *notes, *implausibilities(facts, rules)]
            if deal.played_by:  # and so is told in the order that it happened
                for call in calls_out_of_place(deal, facts.king, rules):
                    notes.append(note("doubt/king-time", place=record.origin.place(call.at)))
            counts = game.running
            needs = game.needs(seats) if counts else {}
            scored = self._score(facts, _one_short(needs))
            if counts and isinstance(scored, Score):
                game.mark(seats, scored.points)
            line = game.scoreline() if self._opened else None
            context = DealContext(
                record.origin, rules, facts, seats, inferred, notes, needs, scored, line
            )
            return self.rule_on(context, self.request)
        except Impossible as fault:
            game.spoil()
            return Failure(record.origin, fault, seats)

    def _score(self, facts: DealFacts, one_short: Sequence[Seat]) -> Score | Impossible:
        """Return a deal's score, or an error if the deal is unfinished.

        An unfinished deal also makes the game's score unknown.
        """
        try:
            scored = score(facts, self.rules, one_short)
        except Impossible as unfinished:
            self.game.spoil()
            return unfinished
        if self.game.players and any(note.code == "exchange-unknown" for note in scored.notes):
            self._exchange_unknown = True
        return scored
