"""Find what a correction changes in the rest of an evening."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.entries.club import PaidLine
from ..model.findings import Note
from ..model.players import Player
from ..model.results import Failure
from ..old.game import Scoreline
from ..old.judge import GameReport
from ..old.position import Position
from .evening import Evening, Record


class GameChange(NamedTuple):
    """A game whose score or winner is not what it was."""

    line: int
    before: Scoreline | None  # None if there was no such game
    after: Scoreline | None

    @property
    def loses_winner(self) -> bool:
        """Whether the player who had won it has not won it now."""
        winner = self.before and self.before.winner
        return bool(winner) and winner != (self.after and self.after.winner)


class Changes(NamedTuple):
    """Everything that is different after a correction."""

    games: Sequence[GameChange]
    chips: Sequence[tuple[Player, int, int]]  # each player's balance, before and after
    misfits: Sequence[Record]  # payments that fitted what was owed, and no longer do
    doubtful: Sequence[tuple[Record, Failure | Note | Position]]  # with what is now wrong

    @property
    def need_consent(self) -> bool:
        """Whether the scorer should be asked before the correction is made."""
        return bool(self.misfits or self.doubtful or any(game.loses_winner for game in self.games))


def text_of(record: Record) -> tuple[tuple[int, str], ...]:
    """Return a record's words by line, which stay the same when another record is corrected."""
    return tuple((part.number, part.words.strip()) for part in record.entry.origin.lines)


def changes(before: Evening, after: Evening, line: int) -> Changes:
    """Compare an evening with the same one after a correction that begins on `line`."""
    old, new = (_records_from(evening, line) for evening in (before, after))
    was = {text_of(record): record for record in old}
    others = [(was[text_of(record)], record) for record in new if text_of(record) in was]

    old_games, new_games = _games(old, before), _games(new, after)
    games = [
        GameChange(key[0], old_games.get(key), new_games.get(key))
        for key in sorted({*old_games, *new_games})
        if old_games.get(key) != new_games.get(key)
    ]
    old_due, new_due = before.totals().balances(), after.totals().balances()
    players = dict.fromkeys([*old_due, *new_due])
    chips = [(one, old_due[one], new_due[one]) for one in players if old_due[one] != new_due[one]]
    misfits = [record for earlier, record in others if _no_longer_fits(earlier, record)]
    doubtful = [
        (record, trouble)
        for earlier, record in others
        for code, trouble in _troubles(record).items()
        if code not in _troubles(earlier)
    ]
    return Changes(games, chips, misfits, doubtful)


def _records_from(evening: Evening, line: int) -> list[Record]:
    return [record for record in evening.records if record.line >= line]


def _games(records: Sequence[Record], evening: Evening) -> dict[tuple[int, int], Scoreline]:
    """Collect the games that end among these records, by their line and their order on it."""
    games: dict[tuple[int, int], Scoreline] = {}
    for result in [*(each for record in records for each in record.results), *evening.summaries()]:
        if isinstance(result, GameReport):
            line = result.origin.line
            games[line, sum(other == line for other, _ in games)] = result.game
    return games


def _no_longer_fits(before: Record, after: Record) -> bool:
    """Whether a payment cleared a debt and now does not, or overpays it by more than it did."""
    if not isinstance(after.entry, PaidLine) or after.entry.is_debt or before.owed == after.owed:
        return False
    paid = after.entry.chips
    return paid == before.owed or (paid > after.owed and after.owed < before.owed)


def _troubles(record: Record) -> dict[str, Failure | Note | Position]:
    """Collect whatever makes a record doubtful, by its code."""
    found: dict[str, Failure | Note | Position] = {
        note.code: note for note in record.notes if note.irregular or note.is_doubt
    }
    for result in record.results:
        if isinstance(result, Failure):
            found[result.fault.code] = result
        elif isinstance(result, Position):
            found["unfinished"] = result
    return found
