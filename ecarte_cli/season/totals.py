"""Add up many logs into standings, by group and period, and work out who pays whom.

Until a whole file has been read, a date such as 11/6/2026 cannot be placed. So results are counted
in slots, each of one date and one value of the tag, and the slots are gathered only at the end.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, assert_never

from ..club.judge import BankOpened, BankReport, PaidReport, RoundReport
from ..model.dates import Calendar, DateOrder
from ..model.entries.club import PaidLine
from ..model.findings import Note, note
from ..model.house_rules import GameName
from ..model.origin import DATE_TAGS, Origin, tag
from ..model.players import Player
from ..model.results import Failure
from ..old.game import Scoreline
from ..old.judge import GameOpened, GameReport
from ..old.position import Position
from ..old.ruling import DealReport
from .debts import still_to_pay
from .judges import Scored
from .ledger import Ledger, Transfer
from .left_out import LeftOut, Omissions, Why
from .periods import Days, Period, When
from .standings import Group, Pair, Standing, Tables

# For each span of the calendar by which a report can be grouped, how much of an ISO date names it.
_SPANS = {"month": 7, "year": 4, "месяц": 7, "год": 4}
_ALL_TIME = Period()


class Payment(NamedTuple):
    """A payment of chips that one player still has to make to another."""

    group: Group
    payer: Player
    payee: Player
    chips: int


@dataclass
class _Slot:
    """A bucket of the results that share one date and one value of the grouping tag."""

    tables: Tables = field(default_factory=Tables)
    transfers: list[PaidLine] = field(default_factory=list)  # only where there are groups
    first: Origin | None = None  # of the records that were counted
    records: int = 0

    def count(self, origin: Origin) -> None:
        self.first = self.first or origin
        self.records += 1


class _Gathered(NamedTuple):
    """The results merged by report group, with the records that lack a needed date or tag."""

    groups: dict[Group, _Slot]
    unplaced: list[LeftOut]


class Totals:
    """The totals of every player, to which judged results are added one by one.

    Asking for them may raise `UnclearOrder`, if there is a period or they are grouped by one.
    """

    def __init__(
        self, by: str | None = None, period: Period = _ALL_TIME, order: DateOrder | None = None
    ) -> None:
        """Start empty totals, grouped `by` a tag's name, or by "source", "month" or "year"."""
        self._by, self.period, self._days = by, period, Days(order)
        self.ledger = Ledger(self._days, period)
        self.has_stakes = False  # on any game of old écarté
        self._slots: dict[tuple[When | None, Group], _Slot] = defaultdict(_Slot)
        self._gathered: _Gathered | None = None
        # The chips of the open bank, held back until it is known to be sound.
        self._in_bank: Counter[tuple[When, Group, Player]] = Counter()
        self._game_day = When("")  # of the open game's latest deal, for it counts when it ends
        self._omissions = Omissions()
        self._calendar = Calendar()
        self._day_doubts: list[tuple[str, Note]] = []

    def add(self, result: Scored) -> None:
        """Count one judged result in the totals, or record why it is left out."""
        self._gathered = None
        match result:
            case RoundReport():
                self._round(result)
            case BankReport():
                self._bank(result)
            case PaidReport(line=line):
                self._transfer(line)
            case GameOpened():
                self._game_day, group = self._place(result.origin)
                self._slot(self._game_day, group)
            case GameReport():
                self._game(result)
            case DealReport():
                self._deal(result)
            case Failure():
                self._omissions.add(result.origin, "error", result)
            case BankOpened() | Position():
                pass  # which count through their bank or game, if at all
            case _:
                assert_never(result)

    def owed_by(self, player: Player) -> int:
        """Return what a player owes after all that has been read, the open bank included."""
        held = sum(chips for (_, _, owner), chips in self._in_bank.items() if owner == player)
        return -self.ledger.balance(player) - held

    def identify(self, identified: Callable[[PaidLine], PaidLine | Failure]) -> None:
        """Resolve the players' names in payments that were read before those names were known.

        If `identified` returns an error, the payment is dropped and listed as left out.
        """
        settled: dict[int, PaidLine] = {}

        def sound(line: PaidLine) -> PaidLine | None:
            if isinstance(found := identified(line), Failure):
                self.add(found)
                return None
            return settled.setdefault(id(line), found)

        self.ledger.identify(sound)
        for slot in self._slots.values():
            lines = (settled.get(id(line), line) for line in slot.transfers)
            slot.transfers = [line for line in lines if not line.awaits_names]
        self._gathered = None

    @property
    def groups(self) -> list[str]:
        """The names of the report's groups: months or years by date, and others as they appear."""
        return [group for group in self._gather().groups if group is not None]

    @property
    def doubts(self) -> list[tuple[str, Note]]:
        """The warnings on dates, spreadsheets with no win, and overpayments, with their sources."""
        return [*self._day_doubts, *self._omissions.doubts(), *self.ledger.overpayments()]

    @property
    def left_out(self) -> list[LeftOut]:
        """The records that the totals do not count, in order of source and line."""
        return self._omissions.listed(self._gather().unplaced)

    def standings(self, game: GameName, group: Group = None) -> list[Standing]:
        """Rank the players of club écarté or old écarté within the period, best first."""
        tables = self._gather().groups[group].tables
        return tables.standings(game, group, has_chips=game == "club" or self.has_stakes)

    def pairs(self, group: Group = None) -> Iterator[Pair]:
        """Yield the head-to-head wins of each pair who played old écarté, in order of rank."""
        return self._gather().groups[group].tables.pairs(group)

    def balances(self) -> Counter[Player]:
        """Return what each player is owed at the end of the period. A debt is negative."""
        balances = self.ledger.won()
        for transfer in self.ledger.transfers():
            balances.update(transfer.changes)
        return balances

    def payments(self, group: Group = None) -> list[Payment]:
        """Work out the payments that would settle what is still owed.

        With no `group`, everything up to the end of the period counts. With one, only that group's
        chips count, and its payments can settle only those.
        """
        if group is None:
            due, lines = self.ledger.won(), [each.line for each in self.ledger.transfers()]
        else:
            slot = self._gather().groups[group]
            due, lines = slot.tables.chips(), slot.transfers
        for debt in (line for line in lines if line.is_debt):
            due.update({debt.payer: -debt.chips, debt.payee: debt.chips})
        paid = [(line.payer, line.payee, line.chips) for line in lines if not line.is_debt]
        plan = still_to_pay(dict(sorted(due.items())), paid, may_reverse=group is None)
        return [Payment(group, *each) for each in plan]

    def _round(self, report: RoundReport) -> None:
        """Count the chips won and lost in a club round, holding them until its bank closes."""
        (when, group), banker = self._place(report.origin), report.round.player
        for outcome in report.outcomes:
            for player, chips in outcome.shares.items():
                self._in_bank[when, group, banker] -= chips
                self._in_bank[when, group, player] += chips
        slot = self._slot(when, group)
        if any(outcome.shares for outcome in report.outcomes):
            slot.count(report.origin)
        if report.banker is None:
            self._release_bank()

    def _bank(self, report: BankReport) -> None:
        """Credit the chips of a bank that has closed, or drop them if a bad record spoiled it."""
        if report.net is None:
            self._in_bank.clear()
            self._omissions.add(report.origin, "spoiled-bank")
        for player in report.net or ():  # so that a banker with no stakes against him is listed
            self._slot(self._days.when(report.origin), None).tables.add_chips(player, 0)
        self._release_bank()

    def _release_bank(self) -> None:
        for (when, group, player), chips in self._in_bank.items():
            self._slot(when, group).tables.add_chips(player, chips)
            self.ledger.win(when, player, chips)
        self._in_bank.clear()

    def _transfer(self, line: PaidLine) -> None:
        when, group = self._place(line.origin)
        self.ledger.transfer(Transfer(line, when, self.owed_by(line.payer)))
        if self._by:
            self._slot(when, group).transfers.append(line)
        if self.period.until and not (when.days or line.is_debt):
            self._slot(when, group).count(line.origin)

    def _deal(self, report: DealReport) -> None:
        """Process one old-écarté deal: list it as left out unless it counts towards a game.

        A deal that counts sets its game's date. If it wins the game, the game's stake is added to
        the ledger at once.
        """
        when = self._days.when(report.origin)
        if report.game is None:
            self._omissions.add(report.origin, "no-game")
        elif report.running is None:
            is_spoiled = report.game.status == "spoiled"
            self._omissions.add(report.origin, "in-spoiled" if is_spoiled else "after-game")
        else:
            if when.days:
                self._game_day = when
            self._book_stake(report.game)

    def _game(self, report: GameReport) -> None:
        """Count a game of old écarté that has closed, or record why it is left out."""
        if self._omissions.counts(report.origin, report.game):
            _, group = self._place(report.origin)
            slot = self._slot(self._game_day, group)
            slot.tables.add_game(report.game)
            slot.count(report.origin)
            self.has_stakes = self.has_stakes or report.game.stake > 0
            if report.game.is_result:
                self._book_stake(report.game)

    def _book_stake(self, game: Scoreline) -> None:
        for player, chips in game.chips.items():
            self.ledger.win(self._game_day, player, chips)

    def _place(self, origin: Origin) -> tuple[When, Group]:
        """Return a record's date, and its value of the tag by which the report is grouped."""
        when = self._days.when(origin)
        if not self._by:
            return when, None
        group = origin.source if self._by == "source" else tag(origin.tags, self._by)
        if self._by in DATE_TAGS and origin.date and (text := group or origin.stamped_day):
            group, rival = self._calendar.name(origin.date, text)
            if rival:
                doubt = note("doubt/same-day", word=text, keyword=rival, place=origin.date_place)
                self._day_doubts.append((origin.source, doubt))
        return when, group

    def _slot(self, when: When, group: Group) -> _Slot:
        needs_dates = self.period.is_limited or self._by in _SPANS
        return self._slots[when if needs_dates else None, group]

    def _gather(self) -> _Gathered:
        """Merge the results within the period into overall and per-group totals, and cache them."""
        if self._gathered:
            return self._gathered
        has_tag = any(group is not None for _, group in self._slots)
        span = None if has_tag else _SPANS.get(self._by or "")  # a tag called "month" comes first
        groups: dict[Group, _Slot] = {None: _Slot()}
        unplaced: dict[Why, list[_Slot]] = defaultdict(list)
        for (when, group), slot in self._slots.items():
            if when and self.period.is_limited:
                is_covered = self._days.decide(when, self.period.covers)
                if is_covered is None:
                    unplaced["no-date"].append(slot)
                if not is_covered:
                    continue
            if when and span:
                group = self._days.decide(when, lambda day: day.isoformat()[:span])
            groups[None].tables.add_tables(slot.tables)
            if group is not None:
                gathered = groups.setdefault(group, _Slot())
                gathered.tables.add_tables(slot.tables)
                gathered.transfers += slot.transfers
            elif self._by:
                unplaced["no-tag"].append(slot)
        if span:
            groups = dict(sorted(groups.items(), key=lambda each: each[0] or ""))
        self._gathered = _Gathered(groups, [*_left_out(unplaced)])
        return self._gathered


def _left_out(unplaced: dict[Why, list[_Slot]]) -> Iterator[LeftOut]:
    """Yield one left-out entry for each reason, with its first record and its record count."""
    for why, slots in unplaced.items():
        if first := next((slot.first for slot in slots if slot.first), None):
            yield LeftOut(first, why, number=sum(slot.records for slot in slots))
