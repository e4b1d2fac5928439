"""Find what a correction changes in the rest of an evening."""

from collections.abc import Sequence
from typing import NamedTuple

from ..club.judge import RoundReport
from ..model.findings import Note
from ..model.players import Player
from ..model.results import Failure
from ..old.game import Scoreline
from ..old.judge import GameOpened, GameReport, Moved
from ..old.position import Position
from .evening import Evening, Record
from .ledger import Transfer


class GameChange(NamedTuple):
    """A game whose score or winner is changed by a correction to the log."""

    line: int
    before: Scoreline | None  # None if there was no such game
    after: Scoreline | None

    @property
    def loses_winner(self) -> bool:
        """Whether the game had a winner before the correction, who is no longer its winner."""
        winner = self.before and self.before.winner
        return bool(winner) and winner != (self.after and self.after.winner)


class Changes(NamedTuple):
    """The games, balances, payments and records that a correction to the log affects."""

    games: Sequence[GameChange]
    chips: Sequence[tuple[Player, int, int]]  # each player's balance, before and after
    misfits: Sequence[Transfer]  # payments that fitted what was owed, and no longer do
    doubtful: Sequence[tuple[Record, Failure | Note | Position]]  # with what is now wrong

    @property
    def need_consent(self) -> bool:
        """Whether the user must confirm the correction before it is made.

        That is so if it undoes a win, leaves a payment out of step with its debt, or gives another
        record a new error or warning.
        """
        return bool(self.misfits or self.doubtful or any(game.loses_winner for game in self.games))


def text_of(record: Record) -> tuple[tuple[int, str], ...]:
    """Return a record's line numbers and text, which identify it across a correction."""
    return tuple((part.number, part.words.strip()) for part in record.entry.origin.lines)


def changes(before: Evening, after: Evening, line: int) -> Changes:
    """Compare a log before and after a correction at `line`, and return what differs."""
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
    paid, still_paid = _payments(before), _payments(after)
    misfits = [
        payment
        for text, payment in still_paid.items()
        if text in paid and _no_longer_fits(paid[text], payment)
    ]
    old_errors, new_errors = before.failures_by_origin(), after.failures_by_origin()
    doubtful = [
        (record, trouble)
        for earlier, record in others
        for code, trouble in _troubles(record, new_errors).items()
        if code not in _troubles(earlier, old_errors)
    ]
    return Changes(games, chips, misfits, doubtful)


def have_met(evening: Evening, one: Player, other: Player) -> bool:
    """Whether two players are named in one record, or one has staked against the other's bank."""
    for record in evening.records:
        named = {mention.player for mention in record.entry.origin.mentions}
        for result in record.results:
            if isinstance(result, RoundReport):
                named.add(result.round.player)
            elif isinstance(result, GameOpened | Moved):
                named.update(result.game.score, result.waiting)
        if one in named and other in named:
            return True
    return False


def _records_from(evening: Evening, line: int) -> list[Record]:
    return [record for record in evening.records if record.line >= line]


def _games(records: Sequence[Record], evening: Evening) -> dict[tuple[int, int], Scoreline]:
    """Collect the scores of games that end in these records, or are open at the end of the log.

    Each key is the line on which the game opened, and its index among the games on that line.
    """
    games: dict[tuple[int, int], Scoreline] = {}
    for result in [*(each for record in records for each in record.results), *evening.summaries()]:
        if isinstance(result, GameReport):
            line = result.origin.line
            games[line, sum(other == line for other, _ in games)] = result.game
    return games


def _payments(evening: Evening) -> dict[tuple[int, str], Transfer]:
    """Collect the payments of a log, each by its line and text."""
    own = (
        each for each in evening.totals().ledger.transfers() if each.when.source == evening.source
    )
    payments = (each for each in own if not each.line.is_debt)
    return {(each.line.origin.line, each.line.origin.lines[0].words): each for each in payments}


def _no_longer_fits(before: Transfer, after: Transfer) -> bool:
    """Whether a correction left a payment out of step with what its payer owed.

    Either the payment matched the debt and now does not, or it overpays by more than it did.
    """
    paid, owed, now_owed = after.line.chips, before.footing.owed, after.footing.owed
    return owed != now_owed and (paid == owed or now_owed < min(paid, owed))


def _troubles(record: Record, errors: dict[int, Failure]) -> dict[str, Failure | Note | Position]:
    """Collect a record's errors, warnings, rule breaches and unfinished deal, keyed by code."""
    found: dict[str, Failure | Note | Position] = {
        note.code: note for note in record.notes if note.irregular or note.is_warning
    }
    if failure := errors.get(id(record.entry.origin)):
        found[failure.fault.code] = failure
    for result in record.results:
        if isinstance(result, Position):
            found["unfinished"] = result
    return found
