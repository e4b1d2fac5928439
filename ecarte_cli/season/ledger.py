"""Keep every movement of chips in a season: what was won, owed and paid, and when."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..model.entries.club import PaidLine
from ..model.findings import Note, note
from ..model.players import Player
from .periods import Days, Period, When


class Transfer(NamedTuple):
    """A recorded payment or debt between two players, with its date and what the payer owed."""

    line: PaidLine
    when: When
    owed: int  # by the payer, going by all that had been read before it

    @property
    def changes(self) -> Mapping[Player, int]:
        """The change to the payer's and the payee's balances, where positive means being owed."""
        chips = -self.line.chips if self.line.is_debt else self.line.chips
        return {self.line.payer: chips, self.line.payee: -chips}


@dataclass
class StatementDay:
    """One day's row in a player's statement: chips won, debts, payments and closing balance."""

    player: Player
    day: datetime.date | None
    chips: int = 0  # won, or lost if negative
    carried: int = 0  # debts that were carried in: to him, or by him if negative
    paid: int = 0  # by him, or to him if negative
    balance: int = 0  # owed to him at the end of the day, or by him if negative


class Ledger:
    """A record of all chips won, owed and paid, from which balances and statements are made."""

    def __init__(self, days: Days, period: Period) -> None:
        self._days, self._period = days, period
        self._won: Counter[tuple[When, Player]] = Counter()
        self._transfers: list[Transfer] = []
        self._running: Counter[Player] = Counter()  # each balance, in the order of the input

    def __deepcopy__(self, _memo: dict[int, Any]) -> "Ledger":
        """Copy only the containers, since `live` copies a ledger for each line that is typed."""
        other = copy(self)
        other._won, other._running = self._won.copy(), self._running.copy()
        other._transfers = self._transfers.copy()
        return other

    def balance(self, player: Player) -> int:
        """Return what a player is owed after all that has been read, whatever its date."""
        return self._running[player]

    def win(self, when: When, player: Player, chips: int) -> None:
        """Add chips that a player won on a date to the ledger. A loss is negative."""
        self._won[when, player] += chips
        self._running[player] += chips

    def transfer(self, transfer: Transfer) -> None:
        """Add a payment or a debt to the ledger, and update both players' balances."""
        self._transfers.append(transfer)
        self._running.update(transfer.changes)

    def identify(self, identified: Callable[[PaidLine], PaidLine | None]) -> None:
        """Resolve the players' names in payments that were read before those names were known.

        `identified` returns the corrected payment, or None to drop it from the ledger.
        """
        transfers, self._transfers = self._transfers, []
        for transfer in transfers:
            self._running.subtract(transfer.changes)
            line = identified(transfer.line) if transfer.line.awaits_names else transfer.line
            if line:
                self.transfer(transfer._replace(line=line))

    def transfers(self) -> list[Transfer]:
        """List the payments and debts up to the end of the period, sorted by date.

        An undated one sorts first if its file also records chips won or lost. Otherwise it sorts
        last, since such a file is taken to settle the debts of the other files.
        """
        played = {when.source for when, _ in self._won}

        def day(transfer: Transfer) -> datetime.date:
            when = transfer.when
            is_settling = not when.days and when.source not in played
            return datetime.date.max if is_settling else self._earliest(when)

        counted = [each for each in self._transfers if self._counts(each.when, each.line.is_debt)]
        return sorted(counted, key=day)

    def won(self) -> Counter[Player]:
        """Return each player's net winnings up to the period's end, even from before its start."""
        won: Counter[Player] = Counter()
        for (when, player), chips in self._won.items():
            if self._counts(when):
                won[player] += chips
        return won

    def statement(self, player: Player) -> list[StatementDay]:
        """List a player's winnings, payments and balance by day, up to the end of the period.

        Anything undated goes in a first row of its own.
        """
        rows: dict[datetime.date | None, StatementDay] = {}

        def row(when: When) -> StatementDay:
            day = self._days.decide(when, lambda day: day)
            return rows.setdefault(day, StatementDay(player, day))

        for (when, winner), chips in self._won.items():
            if winner == player and self._counts(when):
                row(when).chips += chips
        for transfer in self.transfers():
            if change := transfer.changes.get(player):
                if transfer.line.is_debt:
                    row(transfer.when).carried += change
                else:
                    row(transfer.when).paid += change
        balance, days = 0, sorted(rows.values(), key=lambda each: each.day or datetime.date.min)
        for each in days:
            each.balance = balance = balance + each.chips + each.carried + each.paid
        return days

    def overpayments(self) -> Iterator[tuple[str, Note]]:
        """Yield a warning, with its source, for each payment of more than was owed.

        Files may be given in any order, so a payment passes if it fits what was owed at its place
        in the input, or at the end of its day, or with all the other files counted before it.
        """
        payments = (each for each in self.transfers() if not each.line.is_debt)
        suspects = [payment for payment in payments if payment.line.chips > payment.owed]
        movements = self._movements() if suspects else {}
        for payment in suspects:
            line, own = payment.line, movements[payment.line.payer]
            owed = max(payment.owed, *self._owed_otherwise(payment, own))
            if line.chips > owed:
                yield line.origin.source, overpayment(line, owed)

    def _owed_otherwise(self, payment: Transfer, movements: Counter[When]) -> Iterator[int]:
        """Yield what the payer would have owed before a payment if the input were reordered.

        One figure counts the later files first. The other, for a dated payment, counts everything
        else up to the end of its day.
        """
        day = max(self._days.possible(payment.when), default=datetime.date.max)
        by_then = [when for when in movements if self._earliest(when) <= day]
        sources = self._days.sources
        later_files = sources[sources.index(payment.when.source) + 1 :]
        yield payment.owed - sum(movements[when] for when in by_then if when.source in later_files)
        if payment.when.days:  # by the end of its day, but for itself
            yield payment.line.chips - sum(movements[when] for when in by_then)

    def _movements(self) -> Mapping[Player, Counter[When]]:
        """Sum up how each player's balance moved on each date."""
        movements: dict[Player, Counter[When]] = defaultdict(Counter)
        for (when, player), chips in self._won.items():
            movements[player][when] += chips
        for transfer in self._transfers:
            for player, chips in transfer.changes.items():
                movements[player][transfer.when] += chips
        return movements

    def _earliest(self, when: When) -> datetime.date:
        return min(self._days.possible(when), default=datetime.date.min)

    def _counts(self, when: When, is_debt: bool = False) -> bool:
        """Whether chips with this date count towards the balances at the end of the period.

        If the period has an end, undated chips count only if they are a debt from before the log.
        """
        if not self._period.until:
            return True
        has_reached = self._days.decide(when, self._period.has_reached)
        return is_debt if has_reached is None else has_reached


def overpayment(line: PaidLine, owed: int) -> Note:
    """Make the warning that a payment is more than its payer owed."""
    return note(
        "doubt/overpaid" if owed > 0 else "doubt/no-debt",
        player=line.payer,
        due=line.payee,
        number=line.chips,
        most=owed,
        place=line.origin.place(None)._replace(title=None),  # no one column is at fault
    )
