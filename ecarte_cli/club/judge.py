"""The club judge follows a log, judging each round and settling it against the open bank."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..model.citations import Citation, behind, cite
from ..model.entries.club import BankEnd, BankLine, PaidLine, RoundRecord, ShuffleLine
from ..model.entries.common import Entry, RulesLine, Unread
from ..model.findings import Impossible
from ..model.house_rules import Rules
from ..model.origin import Origin
from ..model.players import Player
from ..model.results import Failure, Report, Request
from .bank import Bank, BankStatus, Payout, pay
from .round import Round, Tableau, gather
from .showdown import OtherVerdict, Showdown, deciding_rules, depends_on, show_down


class TableauResult(NamedTuple):
    """The result of one punters' hand against the banker's: who won, and the chips paid."""

    tableau: Tableau
    showdown: Showdown
    payment: Payout | None  # None in a spoiled bank
    depends_on: Sequence[OtherVerdict] | None  # None unless asked for
    basis: Sequence[Citation] = ()  # the rules behind the result; empty unless asked for

    @property
    def claim_holds(self) -> bool:
        """Whether the result that the record claims for this hand, if any, is the true one."""
        return self.tableau.claim in (None, self.showdown.verdict)

    @property
    def chips(self) -> int | None:
        """The chips that this hand won or lost, or None if no stake was settled."""
        return self.payment.chips if self.payment and self.payment.staked else None

    @property
    def shares(self) -> Mapping[Player, int]:
        """The chips that each player who staked on this hand won or lost."""
        return self.payment.shares if self.payment else {}


@dataclass(slots=True)
class RoundReport(Report):
    """The ruling on one round, with a result for each punters' hand."""

    round: Round
    outcomes: Sequence[TableauResult]
    banker: Player | None  # None outside a bank
    left: int | None  # in a limited bank, after this round
    basis: Sequence[Citation]  # of the outcomes and the notes; empty unless asked for


class BankOpened(NamedTuple):
    """The result that announces a new bank and its terms."""

    terms: BankLine


class BankReport(NamedTuple):
    """The summary of a bank: its state, the chips left, and what each player won or lost."""

    origin: Origin
    terms: BankLine | None
    status: BankStatus
    left: int | None
    net: Mapping[Player, int] | None


@dataclass(slots=True)
class PaidReport(Report):
    """The result that confirms a payment from one player to another."""

    line: PaidLine


ClubResult: TypeAlias = RoundReport | BankOpened | BankReport | PaidReport


class ClubJudge:
    """The judge of one club log, which turns its entries into results one at a time.

    A bad entry spoils its bank, whose chips are then unknown, and the log goes on.
    """

    def __init__(self, request: Request) -> None:
        self.request = request
        self._rules = request.choice.applied_to(Rules())
        self.bank: Bank | None = None
        self._opened: Origin | None = None

    def take(self, entry: Entry) -> Iterator[ClubResult | Failure]:
        """Judge the next entry of the log, and yield the results that it gives."""
        if isinstance(entry, RoundRecord):
            yield self._round(entry)
        elif isinstance(entry, PaidLine):
            yield _paid(entry)
        elif isinstance(entry, BankLine) and entry.if_broken and self._is_unbroken():
            return  # the bank that is open goes on
        else:
            yield from self._follow(entry)

    def _is_unbroken(self) -> bool:
        return self.bank is not None and self.bank.status != "broken"

    def _follow(self, entry: Entry) -> Iterator[ClubResult | Failure]:
        """Judge one log entry other than a round or a payment, and yield the results.

        An entry that opens or ends a bank first yields the summary of the bank that was open. A bad
        entry yields an error and, unless it is a mere remark, makes the bank's totals unknown.
        """
        previous = self.bank
        if isinstance(entry, BankLine) or (isinstance(entry, Unread) and entry.purpose == "bank"):
            yield from self.close()
            self.bank, self._opened = Bank(None), entry.origin
        elif isinstance(entry, BankEnd):
            yield from self.close()
            self.bank = self._opened = None
        try:
            match entry:
                case BankLine():
                    self.bank = Bank(entry, previous)
                    yield BankOpened(entry)
                case ShuffleLine() if self.bank:
                    self.bank.shoe.shuffle()
                case RulesLine():
                    self._rules = self.request.rules_after(entry.choice, self._rules)
                case Unread(purpose="remark" | "move"):
                    yield Failure(entry.origin, entry.fault)
                case Unread():
                    self._spoil(dealt=entry.purpose == "round")
                    yield Failure(entry.origin, entry.fault)
        except Impossible as fault:
            self._spoil(dealt=False)
            yield Failure(entry.origin, fault)

    def close(self) -> Iterator[BankReport]:
        """Yield the summary of the current bank, if there is one."""
        if self._opened and (bank := self.bank):
            left, net = (None, None) if bank.spoiled else (bank.left, bank.net)
            yield BankReport(self._opened, bank.terms, bank.status, left, net)

    def _spoil(self, *, dealt: bool) -> None:
        """Mark the open bank's chips as unknown after a bad record.

        If the record was a round, `dealt` is true, and the bank's count of rounds still advances.
        """
        if self.bank:
            self.bank.spoiled = True
            if dealt:
                self.bank.deal_unseen()

    def _round(self, record: RoundRecord) -> RoundReport | Failure:
        """Judge one recorded round, and settle its stakes."""
        bank = self.bank
        try:
            round_ = gather(record.statements, bank.banker if bank and bank.terms else None)
        except Impossible as fault:
            self._spoil(dealt=True)
            return Failure(record.origin, fault)
        notes = bank.deal(round_) if bank else []
        outcomes = [self._outcome(round_, tableau) for tableau in round_.tableaux]
        basis: Sequence[Citation] = ()
        if self.request.explain:
            cited = [citation.rule for outcome in outcomes for citation in outcome.basis]
            basis = cite([*cited, *behind(notes)], self._rules)
        return RoundReport(
            record.origin,
            notes,
            all(outcome.claim_holds for outcome in outcomes),
            round_,
            outcomes,
            banker=bank.banker if bank else None,
            left=bank.left if bank and not bank.spoiled else None,
            basis=basis,
        )

    def _outcome(self, round_: Round, tableau: Tableau) -> TableauResult:
        """Decide one punters' hand against the banker's, and settle its stakes."""
        bank, rules = self.bank, self._rules
        showdown = show_down(round_.trumps(round_.banker), round_.trumps(tableau.hand), rules)
        settle = bank.settle if bank else pay
        payment = None if bank and bank.spoiled else settle(tableau.stakes, showdown.verdict)
        if not self.request.explain:
            return TableauResult(tableau, showdown, payment, None)
        written = len(round_.banker.written.cards) + len(tableau.hand.written.cards)
        codes = ["only-trumps"] if written > sum(map(len, showdown.held.values())) else []
        codes += deciding_rules(showdown, rules)
        codes += payment.cited if payment else ()
        return TableauResult(
            tableau, showdown, payment, depends_on(showdown, rules), cite(codes, rules)
        )


def _paid(line: PaidLine) -> PaidReport | Failure:
    """Return the report on a payment, or an error if it is under one chip or to the payer."""
    if line.chips < 1:
        return Failure(line.origin, Impossible("no-chips/payment"))
    if line.payer == line.payee:
        return Failure(line.origin, Impossible("player-twice/payment", player=line.payer))
    return PaidReport(line.origin, (), True, line)
