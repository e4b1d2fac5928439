"""A game: who sits, who deals, the running score, and who comes in next."""

from collections.abc import Iterable, Mapping, Sequence

from ..findings import Impossible, Note, note
from ..players import Player
from .records import DEALER, ELDER, Act, Entrant, Seat, Statement, Swap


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
    def between(cls, entrants: Sequence[Entrant], target: int) -> "Game":
        names: dict[Player, None] = {}
        for entrant in entrants:
            if entrant.player in names:
                raise Impossible("player-twice", entrant.at, player=entrant.player)
            names[entrant.player] = None
        if len(names) < 2:
            raise Impossible("one-player", entrants[0].at)
        return cls(list(names), target)

    def take_up(self, entrants: Iterable[Entrant]) -> None:
        """Begin from the scores that the `game` line gives."""
        for at, player, points in entrants:
            if points is None:
                continue
            if player not in self.players:
                raise Impossible("waiting-with-score", at, player=player)
            if points >= self.target:
                raise Impossible("already-won", at, player=player, target=self.target)
            self.score[player] = self.start[player] = points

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

    @property
    def status(self) -> str:
        return "spoiled" if self.spoiled else "won" if self.winner else "unfinished"

    @property
    def running(self) -> bool:
        return not self.spoiled and self.winner is None

    def seat(self, statements: Sequence[Statement]) -> tuple[dict[Seat, Player], list[Note]]:
        """Seat the players for the next deal, and pass the turn on."""
        notes = [note("game-over")] if self.winner else []
        if not self.players:
            return {}, notes
        due = self._turn
        shown = self._dealer_shown(statements)
        if shown is not None:
            if shown != due and not self._turn_in_doubt:
                notes.append(note("wrong-dealer", dealt=self.players[shown], due=self.players[due]))
            due, self._turn_in_doubt = shown, False
        self._turn = 1 - due
        return {ELDER: self.players[1 - due], DEALER: self.players[due]}, notes

    def one_short(self, seats: Mapping[Seat, Player]) -> list[Seat]:
        if not self.running:
            return []
        return [seat for seat, player in seats.items() if self.score[player] == self.target - 1]

    def mark(self, seats: Mapping[Seat, Player], points: Mapping[Seat, int]) -> None:
        self.deals += 1
        for seat, player in seats.items():
            self.score[player] += points[seat]
            if self.score[player] >= self.target:
                self.winner = player

    def spoil(self) -> None:
        """A bad record cannot undo a game that was won before it."""
        self.spoiled = self.winner is None

    def lose_count(self) -> None:
        """A bad record may have been two deals, or none: let a later one show whose turn it is."""
        self._turn_in_doubt = True

    def _dealer_shown(self, statements: Sequence[Statement]) -> int | None:
        for said in statements:
            if isinstance(said, Act) and said.verb == "deals" and said.who in self.players:
                return self.players.index(said.who)
        if self._turn_in_doubt:
            for said in statements:
                if isinstance(said, Swap):
                    verb = "proposes"  # the first discard is the elder's
                elif isinstance(said, Act) and said.verb in _SPEAKS_AS_DEALER:
                    verb = said.verb
                else:
                    continue
                if said.who not in self.players:
                    return None
                speaker = self.players.index(said.who)
                return speaker if _SPEAKS_AS_DEALER[verb] else 1 - speaker
        return None


_SPEAKS_AS_DEALER = {"stands": False, "proposes": False, "accepts": True, "refuses": True}
