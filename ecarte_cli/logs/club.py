"""A club log: rounds, and the banks that they are settled against."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..club.bank import NAMELESS_BANKER, Bank, Payment, pay
from ..club.records import BankLine
from ..club.round import Round, Tableau, gather
from ..club.showdown import Reading, Showdown, depends_on, show_down
from ..findings import Impossible
from ..notation import club as notation
from ..notation.passages import Passage
from ..notation.words import CLUB
from ..players import Player
from .events import Report
from .log import Log, Request
from .totals import Standing, Totals, Warn

FIGURES = ("chips",)  # of each player's totals


class Outcome(NamedTuple):
    """How one tableau fared."""

    tableau: Tableau
    showdown: Showdown
    payment: Payment | None  # None in a spoiled bank
    depends_on: Sequence[Reading] | None  # None unless asked for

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
    outcomes: Sequence[Outcome]
    banker: Player | None  # None outside a bank
    left: int | None  # in a limited bank, after this round


class BankOpened(NamedTuple):
    terms: BankLine


class BankReport(NamedTuple):
    source: str
    line: int
    terms: BankLine | None
    status: str
    left: int | None
    net: Mapping[Player, int] | None


ClubEvent: TypeAlias = RoundReport | BankOpened | BankReport


class ClubLog(Log[ClubEvent]):
    dialect = CLUB

    def __init__(self, source: str, request: Request) -> None:
        super().__init__(source, request)
        self._bank: Bank | None = None
        self._previous: Bank | None = None

    def judge(self, passage: Passage) -> Iterator[ClubEvent]:
        if passage.kind == "bank":
            terms = notation.read_bank(passage.text)
            self._bank = Bank(terms, self._previous)
            yield BankOpened(terms)
        elif passage.kind == "shuffle":
            notation.read_shuffle(passage.text)
            if self._bank:
                self._bank.shoe.shuffle()
        else:
            yield self._round(passage)

    def locate(self, passage: Passage, fault: Impossible) -> int:
        return notation.locate(passage.text, fault)

    def clear_section(self) -> None:
        self._previous, self._bank = self._bank, Bank(None)

    def spoil(self, *, unread_record: bool) -> None:
        if self._bank:
            self._bank.spoiled = True
            if unread_record:
                self._bank.deal_unseen()

    def sum_up(self, line: int) -> Iterator[ClubEvent]:
        if bank := self._bank:
            left, net = (None, None) if bank.spoiled else (bank.left, bank.net)
            yield BankReport(self.source, line, bank.terms, bank.status, left, net)

    def _round(self, passage: Passage) -> RoundReport:
        bank = self._bank
        statements = notation.read_round(passage.text)
        try:
            round_ = gather(statements, bank.banker if bank else NAMELESS_BANKER)
        except Impossible:
            if bank:
                bank.deal_unseen()
            raise
        notes = bank.deal(round_) if bank else []
        outcomes = [self._outcome(round_, tableau) for tableau in round_.tableaux]
        return RoundReport(
            self.source,
            passage.line,
            notes,
            all(outcome.claim_holds for outcome in outcomes),
            round_,
            outcomes,
            banker=bank.banker if bank else None,
            left=bank.left if bank and not bank.spoiled else None,
        )

    def _outcome(self, round_: Round, tableau: Tableau) -> Outcome:
        bank = self._bank
        showdown = show_down(round_.trumps(round_.banker), round_.trumps(tableau.hand), self.rules)
        settle = bank.settle if bank else pay
        payment = None if bank and bank.spoiled else settle(tableau.stakes, showdown.verdict)
        readings = depends_on(showdown, self.rules) if self.request.explain else None
        return Outcome(tableau, showdown, payment, readings)


def totals(events: Iterable[ClubEvent], warn: Warn) -> Iterator[Standing]:
    table = Totals(FIGURES, ranked_by=FIGURES, warn=warn)
    for event in events:
        match event:
            case BankReport() if event.net:
                for player, chips in event.net.items():
                    table.add(player, chips=chips)
            case BankReport():
                table.leave_out_spoiled("bank", event.source, event.line)
            case RoundReport(banker=None):
                for outcome in event.outcomes:
                    for player, chips in outcome.shares.items():
                        table.add(player, chips=chips)
                        table.add(NAMELESS_BANKER, chips=-chips)
    yield from table.standings()
