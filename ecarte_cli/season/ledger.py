"""Keep every movement of chips in a season: what was won, owed and paid, and when."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..model.entries.club import PaidLine
from ..model.findings import Doubt, Fault, Note, note
from ..model.players import Player
from ..model.results import Failure
from .accounts import MovementKind
from .periods import Days, Period, When
from .standings import Group

# A date stands for its group until the end of the input, when it is known which day it is.
Grouping: TypeAlias = Group | When


class Footing(NamedTuple):
    """How a payer and a payee stood at some moment."""

    payer_owes: int  # in all
    payee_is_owed: int  # in all
    between: int  # that the payer owes the payee, going only by their dealings with each other

    @property
    def owed(self) -> int:
        """The most that the payer could be said to owe. Winning from others clears no debt."""
        return max(self.payer_owes, self.between)

    def is_told_by(self, chips: int) -> bool:
        """Whether a debt of these chips would only say how the two already stand."""
        return chips in (self.between, min(self.payer_owes, self.payee_is_owed))


class Dues:
    """The running balance of each player, and of each pair, by the players' keys."""

    def __init__(self) -> None:
        self._balances: Counter[str] = Counter()
        self._between: Counter[tuple[str, str]] = Counter()

    def add(self, debtor: Player, creditor: Player, chips: int) -> None:
        """Have one player owe another so many chips more."""
        self._balances[debtor.key] -= chips
        self._balances[creditor.key] += chips
        self._between[debtor.key, creditor.key] += chips

    def footing(self, payer: Player, payee: Player) -> Footing:
        between = self._between[payer.key, payee.key] - self._between[payee.key, payer.key]
        return Footing(-self._balances[payer.key], self._balances[payee.key], between)


class Transfer(NamedTuple):
    """A recorded payment or debt between two players, with its date."""

    line: PaidLine
    when: When
    footing: Footing  # just before it: by play alone at first, and by all once the ledger closes
    grouping: Grouping = None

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
        self._won: Counter[tuple[When, Grouping, Player]] = Counter()
        self._transfers: list[Transfer] = []
        # These two are worked out by `close`.
        self._movements: Mapping[Player, Counter[When]] = {}  # of each balance, on each date
        self._transferred = Dues()  # by payments and debts alone

    def win(self, when: When, grouping: Grouping, player: Player, chips: int) -> None:
        """Add chips that a player won on a date to the ledger. A loss is negative."""
        self._won[when, grouping, player] += chips

    def transfer(self, transfer: Transfer) -> None:
        """Add a payment or a debt to the ledger."""
        self._transfers.append(transfer)

    def close(self, identified: Callable[[PaidLine], PaidLine]) -> list[Failure]:
        """Check the payments and debts, now that all is read; drop and return those refused.

        `identified` finds the players of a line that was read before they were known.
        """
        written, self._transfers = self._transfers, []
        dues, movements, failures = Dues(), self._winnings(), []
        for transfer in written:
            line = transfer.line
            try:
                line = identified(line) if line.awaits_names else line
                so_far = zip(transfer.footing, dues.footing(line.payer, line.payee), strict=True)
                transfer = transfer._replace(line=line, footing=Footing(*map(sum, so_far)))
                line.origin.refuse_any(self._repeats(transfer, movements) if line.is_debt else ())
            except Fault as fault:
                failures.append(Failure(line.origin, fault))
                continue
            self._transfers.append(transfer)
            dues.add(line.payer, line.payee, transfer.changes[line.payee])
            for player, chips in transfer.changes.items():
                movements[player][transfer.when] += chips
        self._movements, self._transferred = movements, dues
        return failures

    def transfers(self) -> list[Transfer]:
        """List the payments and debts up to the end of the period, sorted by date.

        An undated one sorts first if its file also records chips won or lost. Otherwise it sorts
        last, since such a file is taken to settle the debts of the other files.
        """
        played = {when.source for when, _, _ in self._won}

        def day(transfer: Transfer) -> datetime.date:
            when = transfer.when
            is_settling = not when.has_year and when.source not in played
            return datetime.date.max if is_settling else self._earliest(when)

        counted = [each for each in self._transfers if self._counts(each.when, each.line.is_debt)]
        return sorted(counted, key=day)

    def won(self) -> Counter[Player]:
        """Return each player's net winnings up to the period's end, even from before its start."""
        won: Counter[Player] = Counter()
        for (when, _, player), chips in self._won.items():
            if self._counts(when):
                won[player] += chips
        return won

    def postings(self) -> Iterator[tuple[When, Grouping, Player, MovementKind, int]]:
        """Yield every change to a balance, up to the end of the period."""
        for (when, grouping, player), chips in self._won.items():
            if self._counts(when):
                yield when, grouping, player, "chips", chips
        for transfer in self.transfers():
            kind: MovementKind = "carried" if transfer.line.is_debt else "paid"
            for player, chips in transfer.changes.items():
                yield transfer.when, transfer.grouping, player, kind, chips

    def statement(self, player: Player) -> list[StatementDay]:
        """List a player's winnings, payments and balance by day, up to the end of the period.

        Anything undated goes in a first row of its own.
        """
        rows: dict[datetime.date | None, StatementDay] = {}

        for when, _, mover, kind, chips in self.postings():
            if mover == player:
                day = self._days.decide(when, lambda day: day)
                row = rows.setdefault(day, StatementDay(player, day))
                setattr(row, kind, getattr(row, kind) + chips)
        balance, days = 0, sorted(rows.values(), key=lambda each: each.day or datetime.date.min)
        for each in days:
            each.balance = balance = balance + each.chips + each.carried + each.paid
        return days

    def overpayments(self, by_play: Dues) -> Iterator[tuple[Transfer, Note]]:
        """Yield each payment of more than was owed, with its warning.

        Files may be given in any order, so a payment passes if it fits what was owed at its place
        in the input, or at the end of its day, or with all the other files counted before it.
        """
        for payment in self.transfers():
            line, owed = payment.line, payment.footing.owed
            if line.is_debt or line.chips <= owed or line.origin.is_as_written:
                continue
            owed = max(owed, *self._owed_otherwise(payment, by_play))
            if line.chips > owed:
                yield payment, _overpayment(line, owed)

    def _owed_otherwise(self, payment: Transfer, by_play: Dues) -> Iterator[int]:
        """Yield what the payer would have owed before a payment if the input were reordered."""
        line, movements = payment.line, self._movements[payment.line.payer]
        day = max(self._days.possible(payment.when), default=datetime.date.max)
        by_then = [when for when in movements if self._earliest(when) <= day]
        sources = self._days.sources
        later_files = sources[sources.index(payment.when.source) + 1 :]
        from_later = sum(movements[when] for when in by_then if when.source in later_files)
        yield payment.footing.payer_owes - from_later
        if any(when.source in later_files for when in by_then):
            # What is left between the two in the end, but for itself
            pair = (dues.footing(line.payer, line.payee) for dues in (by_play, self._transferred))
            yield line.chips + sum(footing.between for footing in pair)
        if payment.when.has_year:  # by the end of its day, but for itself
            yield line.chips - sum(movements[when] for when in by_then)

    def _repeats(
        self, debt: Transfer, movements: Mapping[Player, Counter[When]]
    ) -> Iterator[Doubt]:
        """Doubt a debt that only says what was owed already, going by its place or by its date."""
        line, day = debt.line, self._earliest(debt.when)
        payer_had, payee_had = (
            sum(chips for when, chips in movements[player].items() if self._is_before(when, day))
            for player in (line.payer, line.payee)
        )
        if debt.footing.is_told_by(line.chips) or line.chips == min(-payer_had, payee_had):
            yield Doubt("repeated/debt", player=line.payer, due=line.payee, number=line.chips)

    def _winnings(self) -> Mapping[Player, Counter[When]]:
        """Sum up what each player won on each date."""
        winnings: dict[Player, Counter[When]] = defaultdict(Counter)
        for (when, _, player), chips in self._won.items():
            winnings[player][when] += chips
        return winnings

    def _is_before(self, when: When, day: datetime.date) -> bool:
        return when.has_year and self._earliest(when) < day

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


def _overpayment(line: PaidLine, owed: int) -> Note:
    """Make the warning that a payment is more than its payer owed."""
    return note(
        "doubt/overpaid" if owed > 0 else "doubt/no-debt",
        player=line.payer,
        due=line.payee,
        number=line.chips,
        most=owed,
        place=line.origin.whole_place,
    )
