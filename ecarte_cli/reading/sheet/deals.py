"""Read the rows of a sheet in which each row is one deal of old écarté."""

from collections.abc import Iterator, Mapping

from ...model.entries.common import Entry
from ...model.entries.old import DEALER, ELDER, SEATS, Entrant, GameLine
from ...model.findings import Unreadable
from ...model.origin import Line
from ...model.players import Player, Seat
from ..date_tracker import DateTracker
from ..lines import plain_forms
from .cells import BadCell, Cells, quoted

# The one seat that can say each verb of the exchange.
_SPEAKERS = {
    **dict.fromkeys(("stands", "proposes"), ELDER),
    **dict.fromkeys(("refuses", "declines", "accepts"), DEALER),
}


class DealRows:
    """Reads each row as a deal, and keeps track of the two players and the game they are in."""

    def __init__(self, dates: DateTracker) -> None:
        self._pair: set[Player] = set()
        self._game = ""  # what the `game` column last said
        self._dates = dates

    def read(self, row: Cells) -> Iterator[Entry]:
        """Yield a `GameLine` for a row's players, if they are known, and then the row's deal."""
        hand_columns = {
            seat: seat if _holds_cards(row, seat) else f"{seat} cards" for seat in SEATS
        }
        names: dict[Seat, Player] = {}
        for seat in reversed(SEATS):
            if hand_columns[seat] != seat and (name := row.name(seat)):
                names[seat] = name
        yield from self._game_line(row, names)

        lines = _exchange(row)  # comes first, so that it cannot be read as more of another cell
        if names:
            dealer = names.get(DEALER) or min(self._pair - {names[ELDER]})
            line = row.line(next(iter(names)), "", "act")
            line.words = f"{quoted(dealer)} deals"
            lines.append(line)
        lines += row.said("trump", "trump", "trump")
        lines += _king(row)
        lines += row.said("play", "play", "play")
        for seat in SEATS:
            lines += row.said(hand_columns[seat], seat, "hand")
            lines += row.said(f"{seat} tricks", f"{seat} takes", "takes")
        if lines:
            yield row.entry("deal", "old", lines)

    def _game_line(self, row: Cells, names: Mapping[Seat, Player]) -> Iterator[Entry]:
        """Make a row's players the current pair, and yield the `GameLine` for their game.

        With the same pair and the same `game` cell, a new game opens only if the last is won.
        """
        players = list(names.values())
        last_pair, last_game = self._pair, self._game
        for line in row.said("game", ""):
            self._game = line.words.strip() or last_game
        plays_himself = len(players) == 2 and players[0] == players[1]
        lacks_opponent = len(players) == 1 and players[0] not in self._pair
        if plays_himself or lacks_opponent:
            raise BadCell(row.line(next(iter(names))), Unreadable("incomplete/pair"))
        if len(players) == 2 and set(players) != self._pair:
            self._pair = set(players)
            row.interpreter.seat(players)
        change = self._dates.day_change()
        is_new_day = change is not None and change.is_sure
        if self._pair:
            entrants = [Entrant(0, player, None) for player in players] if len(players) == 2 else []
            goes_on = self._pair == last_pair and self._game == last_game
            yield GameLine(row.origin(row.whole()), entrants, None, goes_on, is_new_day)


def _holds_cards(row: Cells, seat: Seat) -> bool:
    """Whether the `dealer` or `elder` cell of a row holds cards, and not a player's name.

    One word that spells a card, such as As, is a name.
    """
    if f"{seat} cards" in row.columns:
        return False
    return row.scan(row.text(seat)).count("card") > 1


def _exchange(row: Cells) -> list[Line]:
    """Write the cell that tells of the exchange of cards as notation, unless it is empty.

    A verb alone, such as "refuses", is given to the one seat that can say it.
    """
    lines = row.said("exchange", "", "act", "swap", "king", "claims")
    if not lines:
        return []
    verbs = row.scan(lines[0].words).values
    if verbs == ["discards"]:
        verbs = ["accepts"]
    if verbs and all(isinstance(verb, str) and verb in _SPEAKERS for verb in verbs):
        lines[0].words = " ".join(f"{_SPEAKERS[verb]} {verb}" for verb in verbs)
    return lines


def _king(row: Cells) -> list[Line]:
    """Write the cell that says who announced the king of trumps as notation, if anyone did."""
    lines = row.said("king", "", "king")
    if not lines:
        return []
    (line,) = lines
    name = Player.named(plain_forms(row.text("king"), quotes=False))
    tokens = row.scan(line.words)
    if name.key in row.interpreter.table.players:
        line.words = f"{quoted(name)} king"
    elif not tokens.has("king"):
        line.words += " king"
    return [] if tokens.values == ["none"] else lines
