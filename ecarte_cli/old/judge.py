"""Follow an old-écarté log: seat the players, establish each deal, and keep the score."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias, TypeVar, cast

from ..model.entries.common import Entry, RulesLine, Unread
from ..model.entries.old import DealRecord, GameLine, Move, MoveLine
from ..model.findings import Doubt, Fault, Impossible, NoPlayCode, Note, note
from ..model.house_rules import Rules
from ..model.origin import Origin, tag
from ..model.players import Player, Seat
from ..model.results import Failure, Report, Request
from .deal import gather, seat_inferred, seats_named
from .facts import DealFacts, establish
from .game import Game, Scoreline, as_told
from .implausible import implausibilities
from .king import calls_out_of_place
from .scoring import Score, claims_on_a_guess, score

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


class Moved(NamedTuple):
    """The result that a player has joined the queue, left, or given up the game."""

    origin: Origin
    player: Player
    move: Move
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


GameEvent: TypeAlias = GameOpened | Moved | GameReport  # whatever a judge gives besides deals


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
        self._last_tags: Mapping[str, str] = {}  # of the game's latest deal
        self._is_carried = False  # the game has run on into another day

    def take(self, entry: Entry) -> Iterator[_Ruling | GameEvent | Failure]:
        """Judge the next entry of the log, and yield the results that it gives."""
        if isinstance(entry, DealRecord):
            yield self._deal(entry)
            return
        previous = self.game
        if isinstance(entry, GameLine) and entry.if_won and not previous.winner:
            self._is_carried = entry.is_new_day and previous.running and previous.deals > 0
            if entry.stake is not None:
                previous.stake = entry.stake
            return
        if isinstance(entry, GameLine) and self._only_repeats(entry):
            yield Failure(entry.origin, Doubt("repeated/result"))
            return
        if isinstance(entry, GameLine) or (isinstance(entry, Unread) and entry.purpose == "game"):
            yield from self.close()
            self.game, self._opened = Game.empty(), entry.origin
            self._exchange_unknown = False
        match entry:
            case GameLine():
                yield from self._open(entry, previous)
            case RulesLine():
                self.rules = self.request.rules_after(entry.choice, self.rules)
            case MoveLine():
                yield self._move(entry)
            case Unread():
                yield self._unread(entry)

    def close(self) -> Iterator[GameReport]:
        """Yield the summary of the current game, unless the log gave only its result.

        Such a game was reported when its line was read.
        """
        if not self._opened:
            return
        game = self.game.scoreline()
        if not game.is_result:
            yield GameReport(self._opened, (), True, game, self._exchange_unknown)

    def _unread(self, entry: Unread) -> Failure:
        """Refuse an entry that could not be read, and spoil whatever hangs on it."""
        if entry.purpose == "move":
            return self._bad_move(entry.origin, entry.fault)
        if entry.purpose == "deal":  # it was still dealt
            self.game.seat(())
        if entry.purpose != "remark":
            self.game.spoil()
        return Failure(entry.origin, entry.fault)

    def _move(self, line: MoveLine) -> Moved | Failure:
        game = self.game
        try:
            game.follow(line.player, line.move)
        except Impossible as fault:
            return self._bad_move(line.origin, fault)
        self._last_tags = line.origin.tags
        return Moved(line.origin, line.player, line.move, game.scoreline(), game.queue.waiting)

    def _bad_move(self, origin: Origin, fault: Fault) -> Failure:
        """Refuse a line about who comes or goes. The game stands, but who plays next is unknown."""
        self.game.queue = self.game.queue._replace(is_known=False)
        return Failure(origin, fault)

    def _only_repeats(self, line: GameLine) -> bool:
        """Whether a line may be the final score of the game whose deals have just been given."""
        game, origin = self.game, line.origin
        if not (game.winner and game.deals) or origin.is_as_written:
            return False
        written = {player: points or 0 for _, player, points in line.entrants[:2]}
        is_same_score = as_told(written, game.target) == as_told(game.score, game.target)
        return is_same_score and tag(origin.tags, "date") == tag(self._last_tags, "date")

    def _open(self, line: GameLine, previous: Game) -> Iterator[GameOpened | GameReport | Failure]:
        """Start the game on a `game` line, or the next at this table if the line names nobody.

        A line that gives a result is a record in itself, and is reported at once.
        """
        origin, entrants, target = line.origin, line.entrants, self.rules.target
        if line.target and "target" not in self.request.choice.singles:
            target = line.target
        try:
            self.game = Game.between(entrants, target) if entrants else previous.following(target)
            self.game.take_up(entrants, line.winner)
            notes = self._check_result(line) if self.game.winner else []
        except Fault as fault:
            self.game.winner = None
            self.game.spoil()
            yield Failure(origin, fault)
            return
        self.game.stake = self.rules.game_stake if line.stake is None else line.stake
        yield GameOpened(origin, self.game.scoreline(), self.game.queue.waiting)
        if self.game.winner:
            yield GameReport(origin, notes, True, self.game.scoreline(), False)

    def _check_result(self, line: GameLine) -> list[Note]:
        """Refuse a result with a missing or impossible score; if it must stand, return notes."""
        unscored = (each for each in line.entrants[:2] if each.score is None and not line.winner)
        line.origin.refuse_any(
            Doubt("ambiguous-score/one", each.at, player=each.player) for each in unscored
        )
        most = self.game.target - 1 + _MOST_IN_A_DEAL
        notes = (
            [note("impossible/score", most=most)] if max(self.game.score.values()) > most else []
        )
        line.origin.refuse_any(map(_as_doubt, notes))
        return notes

    def _deal(self, record: DealRecord) -> _Ruling | Failure:
        """Check and score one recorded deal, add it to the game, and return the ruling on it."""
        game, rules, origin = self.game, self.rules, record.origin
        seats, notes = game.seat(record.statements)
        is_carried, self._is_carried = self._is_carried, False
        self._last_tags = origin.tags
        try:
            if is_carried:
                origin.refuse_any([Doubt("ambiguous-date/carried")])
            inferred = None
            if not seats:
                seats = seats_named(record.statements)
                inferred = seat_inferred(record.statements, seats) if seats else None
            facts = establish(gather(record.statements, seats), rules)
            no_play = list(implausibilities(facts, rules))
            counts = game.running
            needs = game.needs(seats) if counts else {}
            scored = self._score(facts, _one_short(needs) if counts else ())
            origin.refuse_any(_doubts(facts, no_play, scored, rules))
            if counts and isinstance(scored, Score):
                game.mark(seats, scored.points)
            line = game.scoreline() if self._opened else None
            notes += no_play
            context = DealContext(origin, rules, facts, seats, inferred, notes, needs, scored, line)
            return self.rule_on(context, self.request)
        except Fault as fault:
            game.spoil()
            return Failure(origin, fault, seats)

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


def _doubts(
    facts: DealFacts, no_play: Sequence[Note], scored: Score | Impossible, rules: Rules
) -> Iterator[Doubt]:
    """Yield each reason not to trust the score of a deal.

    While the deal is still in play, a false king or a revoke may be ruled on without saying which.
    """
    deal = facts.deal
    for found in no_play:
        if found.code != "impossible/king-call" or isinstance(scored, Score):
            yield _as_doubt(found)
    if deal.played_by:  # and so is told in the order that it happened
        for call in calls_out_of_place(deal, facts.king, rules):
            yield Doubt("ambiguous-king/time", call.at)
    if isinstance(scored, Score) and "claims" in deal.tallies:
        yield from claims_on_a_guess(facts, scored, rules)


def _as_doubt(found: Note) -> Doubt:
    """Turn a note that no play can give a result into the refusal of that result."""
    return Doubt(cast(NoPlayCode, found.code), **found.facts)
