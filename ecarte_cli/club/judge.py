"""Follow a club log: its rounds, and the banks that they are settled against."""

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
from .basis import payment_rules, showdown_rules
from .round import Round, Tableau, gather
from .showdown import OtherVerdict, Showdown, depends_on, show_down


class TableauResult(NamedTuple):
    """How one tableau fared."""

    tableau: Tableau
    showdown: Showdown
    payment: Payout | None  # None in a spoiled bank
    depends_on: Sequence[OtherVerdict] | None  # None unless asked for
    basis: Sequence[Citation] = ()  # likewise empty

    @property
    def claim_holds(self) -> bool:
        return self.tableau.claim in (None, self.showdown.verdict)

    @property
    def chips(self) -> int | None:
        return self.payment.chips if self.payment and self.payment.staked else None

    @property
    def shares(self) -> Mapping[Player, int]:
        return self.payment.shares if self.payment else {}


@dataclass(slots=True)
class RoundReport(Report):
    round: Round
    outcomes: Sequence[TableauResult]
    banker: Player | None  # None outside a bank
    left: int | None  # in a limited bank, after this round
    basis: Sequence[Citation]  # of the outcomes and the notes; empty unless asked for


class BankOpened(NamedTuple):
    terms: BankLine


class BankReport(NamedTuple):
    origin: Origin
    terms: BankLine | None
    status: BankStatus
    left: int | None
    net: Mapping[Player, int] | None


@dataclass(slots=True)
class PaidReport(Report):
    line: PaidLine


ClubResult: TypeAlias = RoundReport | BankOpened | BankReport | PaidReport


class ClubJudge:
    """Takes the entries of one source. A bad one spoils its bank, and the log goes on."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self._rules = request.choice.applied_to(Rules())
        self.bank: Bank | None = None
        self._opened: Origin | None = None

    def take(self, entry: Entry) -> Iterator[ClubResult | Failure]:
        if isinstance(entry, PaidLine):
            yield _paid(entry)
        elif not (isinstance(entry, BankLine) and entry.if_broken and self._is_unbroken()):
            yield from self._follow(entry)

    def _is_unbroken(self) -> bool:
        return self.bank is not None and self.bank.status != "broken"

    def _follow(self, entry: Entry) -> Iterator[ClubResult | Failure]:
        previous = self.bank
        if isinstance(entry, BankLine) or (isinstance(entry, Unread) and entry.purpose == "bank"):
            yield from self.close()
            self.bank, self._opened = Bank(None), entry.origin
        elif isinstance(entry, BankEnd):
            yield from self.close()
            self.bank = self._opened = None
        try:
            match entry:
                case RoundRecord():
                    yield self._round(entry)
                case BankLine():
                    self.bank = Bank(entry, previous)
                    yield BankOpened(entry)
                case ShuffleLine() if self.bank:
                    self.bank.shoe.shuffle()
                case RulesLine():
                    self._rules = self.request.rules_after(entry.choice, self._rules)
                case Unread(purpose="remark"):
                    yield Failure(entry.origin, entry.fault)
                case Unread():
                    self._spoil(dealt=entry.purpose == "round")
                    yield Failure(entry.origin, entry.fault)
        except Impossible as fault:
            self._spoil(dealt=isinstance(entry, RoundRecord))
            yield Failure(entry.origin, fault)

    def close(self) -> Iterator[BankReport]:
        if self._opened and (bank := self.bank):
            left, net = (None, None) if bank.spoiled else (bank.left, bank.net)
            yield BankReport(self._opened, bank.terms, bank.status, left, net)

    def _spoil(self, *, dealt: bool) -> None:
        if self.bank:
            self.bank.spoiled = True
            if dealt:
                self.bank.deal_unseen()

    def _round(self, record: RoundRecord) -> RoundReport:
        bank = self.bank
        round_ = gather(record.statements, bank.banker if bank and bank.terms else None)
        notes = [*record.origin.doubts, *(bank.deal(round_) if bank else ())]
        outcomes = [self._outcome(round_, tableau) for tableau in round_.tableaux]
        cited = [x.rule for outcome in outcomes for x in outcome.basis]
        cited += behind(notes) if self.request.explain else []
        return RoundReport(
            record.origin,
            notes,
            all(outcome.claim_holds for outcome in outcomes),
            round_,
            outcomes,
            banker=bank.banker if bank else None,
            left=bank.left if bank and not bank.spoiled else None,
            basis=cite(cited, self._rules) if cited else (),
        )

    def _outcome(self, round_: Round, tableau: Tableau) -> TableauResult:
        bank, rules = self.bank, self._rules
        showdown = show_down(round_.trumps(round_.banker), round_.trumps(tableau.hand), rules)
        settle = bank.settle if bank else pay
        payment = None if bank and bank.spoiled else settle(tableau.stakes, showdown.verdict)
        if not self.request.explain:
            return TableauResult(tableau, showdown, payment, None)
        written = len(round_.banker.written.cards) + len(tableau.hand.written.cards)
        has_plain_cards = written > sum(map(len, showdown.held.values()))
        codes = [*showdown_rules(showdown, rules, has_plain_cards=has_plain_cards)]
        codes += payment_rules(payment) if payment else ()
        return TableauResult(
            tableau, showdown, payment, depends_on(showdown, rules), cite(codes, rules)
        )


def _paid(line: PaidLine) -> PaidReport | Failure:
    """Which is no business of the bank's."""
    if line.chips < 1:
        return Failure(line.origin, Impossible("no-chips/payment"))
    if line.payer == line.payee:
        return Failure(line.origin, Impossible("player-twice/payment", player=line.payer))
    return PaidReport(line.origin, line.origin.doubts, True, line)
