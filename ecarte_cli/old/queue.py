"""Keep the queue of those who wait to play, and say who sits down to the next game."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.findings import Impossible
from ..model.players import Player


class Queue(NamedTuple):
    """The players who wait, in order, and those at the table who have left since their game."""

    waiting: tuple[Player, ...] = ()
    gone: tuple[Player, ...] = ()
    is_known: bool = True  # false after a bad line about who comes or goes

    def joined_by(self, player: Player, seated: Sequence[Player]) -> "Queue":
        """Return the queue with a player at its end."""
        if player in self.waiting or (player in seated and player not in self.gone):
            raise Impossible("player-twice/joins", player=player)
        return self._replace(waiting=(*self.waiting, player))

    def left_by(self, player: Player, seated: Sequence[Player], *, is_playing: bool) -> "Queue":
        """Return the queue after a player has quit it, or has quit the table."""
        if player in self.waiting:
            return self._replace(waiting=tuple(each for each in self.waiting if each != player))
        if player not in seated or player in self.gone:
            raise Impossible("not-seated/leaves", player=player)
        if is_playing:
            raise Impossible("mid-game", player=player)
        return self._replace(gone=(*self.gone, player))

    def next_order(self, seated: Sequence[Player], winner: Player | None) -> list[Player]:
        """Return the two players of the next game, by their seats, and then those who wait.

        The winner stays, and the loser goes to the end of the queue. Empty seats are filled from
        its head, the loser's first. A loser whose turn comes round at once keeps his seat.
        """
        if not self.is_known:
            raise Impossible("no-table/queue")
        present = [player for player in seated if player not in self.gone]
        if winner is None and self.waiting and len(present) == 2:
            raise Impossible("no-loser")
        staying = [player for player in present if winner in (None, player)]
        order = [*staying, *self.waiting, *(each for each in present if each not in staying)]
        if len(order) < 2:
            raise Impossible("no-table/too-few")
        newcomers = [player for player in order[:2] if player not in seated]
        seats = list(seated)
        for player in sorted(seated, key=lambda player: player == winner):
            if player not in order[:2]:
                seats[seats.index(player)] = newcomers.pop(0)
        return [*seats, *order[2:]]
