"""Add up many logs into standings, by group and period, and work out who pays whom.

Until a whole file has been read, a date such as 11/6/2026 cannot be placed. So results are counted
in slots, each of one date and one value of the tag, and the slots are gathered only at the end.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, assert_never

from ..club.judge import BankOpened, BankReport, PaidReport, RoundReport
from ..model.dates import DateOrder
from ..model.entries.club import PaidLine
from ..model.findings import Doubt, Note, note
from ..model.house_rules import GameName
from ..model.origin import DATE_TAGS, Origin, tag
from ..model.players import Player
from ..model.results import Failure
from ..old.game import Scoreline
from ..old.judge import GameOpened, GameReport, Moved
from ..old.position import Position
from ..old.ruling import DealReport
from ..reading.payments import identified
from ..reading.roster import Roster
from .accounts import Account, Movement, accounts
from .debts import Payment, still_to_pay
from .judges import Scored
from .ledger import Dues, Grouping, Ledger, Transfer
from .left_out import LeftOut, Omissions, Why
from .overlaps import Overlaps
from .periods import Days, NoTotals, Period, When
from .stand_ins import StandIns
from .standings import Group, Pair, Standing, Tables

# For each span of the calendar by which a report can be grouped, how much of an ISO date names it.
_SPANS = {"month": 7, "year": 4, "месяц": 7, "год": 4}
_ALL_TIME = Period()


@dataclass
class _Slot:
    """A bucket of the results that share one date and one value of the grouping tag."""

    tables: Tables = field(default_factory=Tables)
    first: Origin | None = None  # of the records that were counted
    records: int = 0

    def count(self, origin: Origin) -> None:
        if not self.first or (self.first.is_as_written and not origin.is_as_written):
            self.first = origin
        self.records += 1


class _Gathered(NamedTuple):
    """The results merged by report group, with the records that lack a needed date or tag."""

    groups: dict[Group, _Slot]
    unplaced: list[LeftOut]


class Totals:
    """The totals of every player, to which judged results are added one by one.

    They must be closed before they are asked for, and either may raise `NoTotals`.
    """

    def __init__(
        self, by: str | None = None, period: Period = _ALL_TIME, order: DateOrder | None = None
    ) -> None:
        """Start empty totals, grouped `by` a tag's name, or by "source", "month" or "year"."""
        self._by, self.period, self._days = by, period, Days(order)
        self.ledger = Ledger(self._days, period)
        self.has_stakes = False  # on any game of old écarté
        self._slots: dict[tuple[When | None, Grouping], _Slot] = defaultdict(_Slot)
        self._gathered: _Gathered | None = None
        # The chips of the open bank, held back until it is known to be sound.
        self._in_bank: Counter[tuple[When, Grouping, Player]] = Counter()
        self._game_day = When("")  # of the open game's latest deal, for it counts when it ends
        self._game_group: Grouping = None
        self._unstaked: dict[Player, Origin] = {}  # the first game that each played for nothing
        self._omissions = Omissions()
        self._overlaps, self._stand_ins = Overlaps(), StandIns(self._days)
        self._by_play = Dues()  # in the order of the input, the open bank included
        self._refused: list[Failure] = []  # for what only the totals show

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
                self._game_day, self._game_group = self._place(result.origin)
                self._slot(self._game_day, self._game_group)
            case Moved(move="forfeits"):
                self._play(result.origin, result.game)
            case GameReport():
                self._game(result)
            case DealReport():
                self._deal(result)
            case Failure():
                self._omissions.add(result.origin, "error", result)
            case BankOpened() | Position() | Moved():
                pass  # which count through their bank or game, if at all
            case _:
                assert_never(result)

    def close(self, roster: Roster) -> list[Failure]:
        """Make the checks that need the whole input, and return an error for each record refused.

        Payments that were read before their players were known are matched to them now.
        """
        refused = self.ledger.close(lambda line: identified(line, roster))
        refused = [*self._refused, *refused, *self._omissions.too_short()]
        for failure in refused:
            self.add(failure)
        if failures := [*self._overlaps.found(self._days), *roster.mistaken()]:
            raise NoTotals(*refused, *failures)
        undated = (each.origin for each in self._gather().unplaced if each.why == "no-date")
        return refused + [
            Failure(origin, Doubt("no-date")) for origin in undated if not origin.is_as_written
        ]

    @property
    def groups(self) -> list[str]:
        """The names of the report's groups: months or years by date, and others as they appear."""
        return [group for group in self._gather().groups if group is not None]

    def overpayments(self) -> Iterator[tuple[Transfer, Note]]:
        """Yield each payment of more than was owed, with its warning."""
        return self.ledger.overpayments(self._by_play)

    def unstaked(self) -> Iterator[tuple[str, Note]]:
        """Yield a file name and a warning for each player of a game with no stake, if some have."""
        for player, origin in self._unstaked.items() if self.has_stakes else ():
            yield origin.source, note("doubt/no-stake", player=player, place=origin.whole_place)

    @property
    def left_out(self) -> list[LeftOut]:
        """The records that the totals do not count, in order of source and line."""
        return self._omissions.listed(self._gather().unplaced)

    @property
    def is_incomplete(self) -> bool:
        """Whether any record is left out for an error."""
        return any(each.is_refused for each in self.left_out)

    def standings(self, game: GameName, group: Group = None) -> list[Standing]:
        """Rank the players of club écarté or old écarté within the period, best first."""
        tables = self._gather().groups[group].tables
        standings = tables.standings(game, group, has_chips=game == "club" or self.has_stakes)
        return [each._replace(player=self._stand_ins.shown(each.player)) for each in standings]

    def pairs(self, group: Group = None) -> Iterator[Pair]:
        """Yield the head-to-head wins of each pair who played old écarté, in order of rank."""
        return self._gather().groups[group].tables.pairs(group)

    def balances(self) -> Counter[Player]:
        """Return what each player is owed at the end of the period. A debt is negative."""
        balances: Counter[Player] = Counter()
        for _, _, player, _, chips in self.ledger.postings():
            balances[self._stand_ins.shown(player)] += chips
        return balances

    def accounts(self) -> dict[Group, list[Account]]:
        """Return the treasurer's table for each group, and last for the whole period."""
        movements, span = [], self._span()
        for when, grouping, player, kind, chips in self.ledger.postings():
            is_earlier = bool(self.period.since) and not self._days.decide(when, self.period.covers)
            group = None if is_earlier else self._group(when, grouping, span)
            day, shown = min(self._days.possible(when), default=None), self._stand_ins.shown(player)
            movements.append(Movement(shown, kind, chips, day, group, is_earlier))
        return accounts(movements, (each.player for each in self.standings("old")))

    def payments(self) -> list[Payment]:
        """Work out the payments that would settle all that is owed at the end of the period."""
        due, paid = self.ledger.won(), []
        for transfer in self.ledger.transfers():
            line = transfer.line
            if line.is_debt:
                due.update(transfer.changes)
            else:
                paid.append(Payment(line.payer, line.payee, line.chips))
        plan, shown = still_to_pay(dict(sorted(due.items())), paid), self._stand_ins.shown
        return [Payment(shown(payer), shown(payee), chips) for payer, payee, chips in plan]

    def _round(self, report: RoundReport) -> None:
        """Count the chips won and lost in a club round, holding them until its bank closes."""
        when, group = self._place(report.origin)
        slot = self._slot(when, group)
        if shares := [share for outcome in report.outcomes for share in outcome.shares.items()]:
            banker = self._stand_ins.seated(report.round.player, when)
            self._in_bank[when, group, banker] -= sum(chips for _, chips in shares)
            for staker, chips in shares:
                player = self._stand_ins.seated(staker, when)
                self._in_bank[when, group, player] += chips
                self._by_play.add(banker, player, chips)
            slot.count(report.origin)
            self._overlaps.add_round(when, report)
        if report.banker is None:
            self._release_bank()

    def _bank(self, report: BankReport) -> None:
        """Credit the chips of a bank that has closed, or drop them if a bad record spoiled it."""
        if report.net is None:
            self._in_bank.clear()
            self._omissions.add(report.origin, "spoiled-bank")
        elif report.terms:  # so that a banker with no stakes against him is listed
            when = self._days.when(report.origin)
            self._slot(when, None).tables.add_chips(
                self._stand_ins.seated(report.terms.banker, when), 0
            )
        self._release_bank()

    def _release_bank(self) -> None:
        for (when, group, player), chips in self._in_bank.items():
            self._slot(when, group).tables.add_chips(player, chips)
            self.ledger.win(when, group, player, chips)
        self._in_bank.clear()

    def _transfer(self, line: PaidLine) -> None:
        when, group = self._place(line.origin)
        try:
            payer, payee = (
                self._stand_ins.paying(each, when, line.origin) for each in (line.payer, line.payee)
            )
        except Doubt as doubt:
            self._refused.append(Failure(line.origin, doubt))
            return
        self._overlaps.add_transfer(when, line)
        footing = self._by_play.footing(payer, payee)
        seated = replace(line, payer=payer, payee=payee)
        self.ledger.transfer(Transfer(seated, when, footing, group))
        if self.period.until and not (when.has_year or line.is_debt):
            self._slot(when, group).count(line.origin)

    def _deal(self, report: DealReport) -> None:
        """Count a deal of old écarté towards its game, or record why it is left out."""
        self._days.when(report.origin)  # whose date may prove the order of day and month
        if report.game is None:
            self._omissions.add(report.origin, "no-game")
        elif report.running is None:
            is_spoiled = report.game.status == "spoiled"
            self._omissions.add(report.origin, "in-spoiled" if is_spoiled else "after-game")
        else:
            self._play(report.origin, report.game)

    def _play(self, origin: Origin, game: Scoreline) -> None:
        """Date a game by its latest deal or its forfeit, and book its stake if it is now won."""
        if (when := self._days.when(origin)).has_year:
            self._game_day = when
        self._book_stake(game)

    def _game(self, report: GameReport) -> None:
        """Count a game of old écarté that has closed, or record why it is left out."""
        if self._omissions.counts(report.origin, report.game):
            opened, group = self._place(report.origin)
            slot = self._slot(self._game_day, group)
            self._overlaps.add_game(opened, report.origin, report.game)
            slot.tables.add_game(report.game)
            slot.count(report.origin)
            self.has_stakes = self.has_stakes or report.game.stake > 0
            if report.game.winner and not (report.game.stake or report.origin.is_as_written):
                for player in report.game.score:
                    self._unstaked.setdefault(player, report.origin)
            if report.game.is_result:
                self._book_stake(report.game)

    def _book_stake(self, game: Scoreline) -> None:
        for player, chips in game.chips.items():
            self.ledger.win(self._game_day, self._game_group, player, chips)
            if game.winner and chips < 0:
                self._by_play.add(player, game.winner, -chips)

    def _place(self, origin: Origin) -> tuple[When, Grouping]:
        """Return a record's date, and what puts it in a group: a tag's value, or again its date."""
        when = self._days.when(origin)
        if not self._by:
            return when, None
        if self._by in DATE_TAGS and when.days:
            return when, when
        return when, origin.source if self._by == "source" else tag(origin.tags, self._by)

    def _slot(self, when: When, group: Grouping) -> _Slot:
        needs_dates = self.period.is_limited or self._by in _SPANS
        return self._slots[when if needs_dates else None, group]

    def _span(self) -> int | None:
        """Return how much of an ISO date names a group, if they are months or years."""
        has_tag = any(group is not None for _, group in self._slots)
        return None if has_tag else _SPANS.get(self._by or "")  # a tag called "month" comes first

    def _group(self, when: When | None, grouping: Grouping, span: int | None) -> Group:
        if when and span:
            return self._days.decide(when, lambda day: day.isoformat()[:span])
        return self._days.label(grouping) if isinstance(grouping, When) else grouping

    def _gather(self) -> _Gathered:
        """Merge the results within the period into overall and per-group totals, and cache them."""
        if self._gathered:
            return self._gathered
        span = self._span()
        groups: dict[Group, _Slot] = {None: _Slot()}
        unplaced: dict[Why, list[_Slot]] = defaultdict(list)
        for (when, grouping), slot in self._slots.items():
            if when and self.period.is_limited:
                is_covered = self._days.decide(when, self.period.covers)
                if is_covered is None:
                    unplaced["no-date"].append(slot)
                if not is_covered:
                    continue
            group = self._group(when, grouping, span)
            groups[None].tables.add_tables(slot.tables)
            if group is not None:
                groups.setdefault(group, _Slot()).tables.add_tables(slot.tables)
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
