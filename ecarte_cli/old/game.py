"""A game is a series of deals; this module keeps its seats, its score and its queue of players."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..model.entries.old import DEALER, ELDER, Act, DealStatement, Entrant, Move, Sits, Swap, Verb
from ..model.findings import Impossible, Note, note
from ..model.players import Player, Seat
from .deal import seat_given
from .queue import Queue

GameStatus: TypeAlias = Literal["won", "unfinished", "spoiled"]

_OPENS_AS_DEALER: Mapping[Verb | Literal["discards"], bool] = {
    "stands": False,
    "proposes": False,
    "discards": False,
    "accepts": True,
    "refuses": True,
}


class Scoreline(NamedTuple):
    """A snapshot of a game's score and status at one moment."""

    score: Mapping[Player, int]  # in the order of the seats
    start: Mapping[Player, int]
    target: int
    deals: int
    status: GameStatus
    winner: Player | None
    stake: int  # that the loser pays the winner
    forfeit: Player | None = None  # who gave the game up

    @property
    def chips(self) -> dict[Player, int]:
        """What each player wins or loses on the game. It is empty with no winner or no stake."""
        if not (self.winner and self.stake):
            return {}
        return {
            player: self.stake if player == self.winner else -self.stake for player in self.score
        }

    @property
    def is_result(self) -> bool:
        """Whether only the outcome of the game was written down, and none of its deals."""
        return self.winner is not None and not (self.deals or self.forfeit)

    @property
    def has_score(self) -> bool:
        """Whether the game's points are known.

        They are not after a bad record, or if the log gives only the winner.
        """
        return self.status != "spoiled" and (not self.is_result or any(self.score.values()))


def as_told(score: Mapping[Player, int], target: int) -> dict[Player, int]:
    """Return a final score as players often tell it: nothing below 0, or above the target."""
    return {player: min(max(points, 0), target) for player, points in score.items()}


class Game:
    """The running state of one game, from its `game` line in the log to the next.

    It has no players if that line was bad.
    """

    def __init__(self, names: Sequence[Player], target: int) -> None:
        self.players, self.queue = tuple(names[:2]), Queue(tuple(names[2:]))
        self.target = target
        self.stake = 0
        self.score = dict.fromkeys(self.players, 0)
        self.start = dict(self.score)
        self.deals = 0
        self.winner: Player | None = None
        self.forfeit: Player | None = None
        self.spoiled = not names
        self._turn = 0  # which of `players` deals next
        self._turn_in_doubt = False

    @classmethod
    def empty(cls) -> "Game":
        """Return a game with no players, which stands in when no valid game is open."""
        return cls((), 0)

    @classmethod
    def between(cls, entrants: Sequence[Entrant], target: int) -> "Game":
        """Start a game between the first two entrants. Any others wait their turn."""
        names: dict[Player, None] = {}
        for entrant in entrants:
            if entrant.player in names:
                raise Impossible("player-twice", entrant.at, player=entrant.player)
            names[entrant.player] = None
        if len(names) < 2:
            raise Impossible("one-player", entrants[0].at)
        return cls(list(names), target)

    def take_up(self, entrants: Iterable[Entrant], winner: Player | None) -> None:
        """Set the scores that the `game` line gives, as a starting score or as a final result."""
        for at, player, points in entrants:
            if points is None:
                continue
            if player not in self.players:
                raise Impossible("waiting-with-score", at, player=player)
            if points >= self.target and self.winner:
                raise Impossible("already-won", at, player=player, number=self.target)
            self.score[player] = points
            self.winner = player if points >= self.target else self.winner
        self.winner = self.winner or winner
        if not self.winner:
            self.start = dict(self.score)

    def following(self, target: int) -> "Game":
        """Return the next game at this table. A newcomer takes his seat's turn to deal."""
        if not self.players:
            raise Impossible("no-table")
        game = Game(self.queue.next_order(self.players, self.winner), target)
        game._turn, game._turn_in_doubt = self._turn, self._turn_in_doubt
        return game

    def follow(self, player: Player, move: Move) -> None:
        """Have a player join the queue, leave, or give up the game."""
        if not self.players:
            raise Impossible("no-table")
        if move == "joins":
            self.queue = self.queue.joined_by(player, self.players)
        elif move == "leaves":
            self.queue = self.queue.left_by(player, self.players, is_playing=self.running)
        elif player not in self.players:
            raise Impossible("not-seated/forfeits", player=player)
        elif not self.running:
            raise Impossible("nothing-to-forfeit")
        else:
            self.forfeit, self.winner = player, self.players[1 - self.players.index(player)]

    def scoreline(self) -> Scoreline:
        """Return a snapshot of the score and status as they are now."""
        status: GameStatus = "spoiled" if self.spoiled else "won" if self.winner else "unfinished"
        return Scoreline(
            dict(self.score),
            self.start,
            self.target,
            self.deals,
            status,
            self.winner,
            self.stake,
            self.forfeit,
        )

    @property
    def running(self) -> bool:
        """Whether the game is still being scored: nobody has won, and no record was bad."""
        return not self.spoiled and self.winner is None

    @property
    def is_turn_known(self) -> bool:
        """Whether it is known who deals next.

        It is not after a bad record, or after a game that was recorded only by its result.
        """
        return not self._turn_in_doubt and not self.scoreline().is_result

    @property
    def next_seats(self) -> dict[Seat, Player]:
        """The players who are due to be elder (non-dealer) and dealer in the next deal."""
        players, turn = self.players, self._turn
        return {ELDER: players[1 - turn], DEALER: players[turn]} if players else {}

    def seat(self, statements: Sequence[DealStatement]) -> tuple[dict[Seat, Player], list[Note]]:
        """Return who is dealer and non-dealer in the next deal, and advance the turn to deal.

        Notes are returned too, if the wrong player dealt or the game is already over.
        """
        notes = [note("game-over")] if self.winner else []
        if not self.players:
            return {}, notes
        due = self._turn
        shown = self._dealer_shown(statements)
        if shown is not None:
            if shown != due and not self._turn_in_doubt:
                notes.append(
                    note("wrong-dealer", player=self.players[shown], due=self.players[due])
                )
            due, self._turn_in_doubt = shown, False
        self._turn = 1 - due
        return {ELDER: self.players[1 - due], DEALER: self.players[due]}, notes

    def needs(self, seats: Mapping[Seat, Player]) -> dict[Seat, int]:
        """Return the points that each seat still lacks to win the game."""
        return {seat: self.target - self.score[player] for seat, player in seats.items()}

    def mark(self, seats: Mapping[Seat, Player], points: Mapping[Seat, int]) -> None:
        """Add one deal's points to the score, and record the winner if one reaches the target."""
        self.deals += 1
        for seat, player in seats.items():
            self.score[player] += points[seat]
            if self.score[player] >= self.target:
                self.winner = player

    def spoil(self) -> None:
        """Mark the score as unknown after a bad record, unless the game is already won."""
        self.spoiled = self.winner is None  # a bad record cannot undo a game won before it
        self._turn_in_doubt = True  # it may have been two deals run together

    def _dealer_shown(self, statements: Sequence[DealStatement]) -> int | None:
        """Return the index of the player whom the record shows as dealer, or None.

        If the turn to deal is in doubt, the first step of the exchange is evidence too.
        """
        for said in statements:
            if isinstance(said, (Act, Sits)) and said.who in self.players and seat_given(said):
                index = self.players.index(said.who)
                return index if seat_given(said) == DEALER else 1 - index
        if self._turn_in_doubt:
            acts = (said for said in statements if isinstance(said, (Act, Swap)))
            first = next((said for said in acts if said.verb in _OPENS_AS_DEALER), None)
            if first and first.who in self.players:
                speaker = self.players.index(first.who)
                return speaker if _OPENS_AS_DEALER[first.verb] else 1 - speaker
        return None
