"""A game: who sits, who deals, the running score, and who comes in next."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..model.entries.old import DEALER, ELDER, Act, DealStatement, Entrant, Sits, Swap, Verb
from ..model.findings import Impossible, Note, note
from ..model.players import Player, Seat
from .deal import seat_given

GameStatus: TypeAlias = Literal["won", "unfinished", "spoiled"]

_OPENS_AS_DEALER: Mapping[Verb | Literal["discards"], bool] = {
    "stands": False,
    "proposes": False,
    "discards": False,
    "accepts": True,
    "refuses": True,
}


class Scoreline(NamedTuple):
    """A game as it stood at one moment."""

    score: Mapping[Player, int]  # in the order of the seats
    start: Mapping[Player, int]
    target: int
    deals: int
    status: GameStatus
    winner: Player | None

    @property
    def is_result(self) -> bool:
        """Only the final score was written down."""
        return self.winner is not None and not self.deals

    @property
    def has_score(self) -> bool:
        """Which a result may lack too."""
        return self.status != "spoiled" and (not self.is_result or any(self.score.values()))


class Game:
    """One game, from its `game` line to the next. It has no players if that line was bad."""

    def __init__(self, names: Sequence[Player], target: int) -> None:
        self.names = tuple(names)
        self.players, self.waiting = self.names[:2], self.names[2:]
        self.target = target
        self.score = dict.fromkeys(self.players, 0)
        self.start = dict(self.score)
        self.deals = 0
        self.winner: Player | None = None
        self.spoiled = not names
        self._turn = 0  # which of `players` deals next
        self._turn_in_doubt = False

    @classmethod
    def empty(cls) -> "Game":
        return cls((), 0)

    @classmethod
    def between(cls, entrants: Sequence[Entrant], target: int) -> "Game":
        names: dict[Player, None] = {}
        for entrant in entrants:
            if entrant.player in names:
                raise Impossible("player-twice", entrant.at, player=entrant.player)
            names[entrant.player] = None
        if len(names) < 2:
            raise Impossible("one-player", entrants[0].at)
        return cls(list(names), target)

    def take_up(self, entrants: Iterable[Entrant], winner: Player | None) -> None:
        """Begin from the scores that the `game` line gives; or end with them, if one wins."""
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
        """The next game at this table: the loser's seat and turn go to the first who waits."""
        if not self.names:
            raise Impossible("no-table")
        names = list(self.names)
        if self.waiting:
            if self.winner is None:
                raise Impossible("no-loser")
            seat = 1 - self.players.index(self.winner)
            names.append(names[seat])
            names[seat] = names.pop(2)
        game = Game(names, target)
        game._turn, game._turn_in_doubt = self._turn, self._turn_in_doubt
        return game

    def scoreline(self) -> Scoreline:
        status: GameStatus = "spoiled" if self.spoiled else "won" if self.winner else "unfinished"
        return Scoreline(dict(self.score), self.start, self.target, self.deals, status, self.winner)

    @property
    def running(self) -> bool:
        return not self.spoiled and self.winner is None

    @property
    def next_seats(self) -> dict[Seat, Player]:
        players, turn = self.players, self._turn
        return {ELDER: players[1 - turn], DEALER: players[turn]} if players else {}

    def seat(self, statements: Sequence[DealStatement]) -> tuple[dict[Seat, Player], list[Note]]:
        """Seat the players for the next deal, and pass the turn on."""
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
        """The points that each seat still lacks to win."""
        return {seat: self.target - self.score[player] for seat, player in seats.items()}

    def mark(self, seats: Mapping[Seat, Player], points: Mapping[Seat, int]) -> None:
        self.deals += 1
        for seat, player in seats.items():
            self.score[player] += points[seat]
            if self.score[player] >= self.target:
                self.winner = player

    def spoil(self) -> None:
        self.spoiled = self.winner is None  # a bad record cannot undo a game won before it
        self._turn_in_doubt = True  # it may have been two deals run together

    def _dealer_shown(self, statements: Sequence[DealStatement]) -> int | None:
        """Who dealt, as the record says or, with the turn in doubt, by who opens the exchange."""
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
