"""Read a sheet in which each row is a payment or a debt, and the sums that a cell may hold."""

import os
import re
from collections.abc import Iterable, Iterator

from ...model.entries.club import PaidLine
from ...model.entries.common import Entry
from ...model.findings import Doubt, Fault, Unreadable
from ...model.origin import Line, TabName
from ...model.players import fold
from ..names import may_be_dative
from ..tokens import number_token, token_fault
from ..vocabulary.headings import DEBT_TITLES, PAYMENT_TITLES
from .cells import BadCell, Cells, name_in
from .header import is_of_debts
from .rows import Row


def is_named_as_debts(source: str, titles: Iterable[Row]) -> bool:
    """Whether a sheet's titles, or else its tab's name, or else its file's, call it debts."""
    tab, file = (source.tab, source.file) if isinstance(source, TabName) else ("", source)
    title = " ".join(cell for row in titles for cell in row.cells)
    for name in (title, tab, os.path.basename(file)):
        words = set(re.findall(r"[^\W\d_]+", fold(name)))
        if words & (DEBT_TITLES | PAYMENT_TITLES):
            return words.isdisjoint(PAYMENT_TITLES)
    return False


def read_money_row(row: Cells, *, is_named_as_debts: bool) -> Iterator[Entry]:
    """Yield the payment or the debt that a row records: from whom, to whom, and how many chips.

    The headings say which it is. From and To are a payment's, but in a sheet that is named as
    debts they may not be.
    """
    headings = row.header.headings
    is_payment = not headings.isdisjoint({"payer", "payee"})
    is_debt = is_of_debts(row.header)
    if (is_debt and is_payment) or (is_named_as_debts and not (is_debt or is_payment)):
        row.refuse_any([Doubt("ambiguous-sheet", place=row.place(row.columns["from"]))])
    payer, payee, amount = lines = [row.line(column) for column in ("from", "to", "amount")]
    players = []
    for line in (payer, payee):
        kind, player = name_in(line.text.strip())
        if kind != "name":
            raise BadCell(
                line,
                token_fault(player)
                if line.text.strip()
                else Unreadable("incomplete", wanted="player"),
            )
        players.append(player)
    if not amount.text.strip():
        raise BadCell(amount, Unreadable("incomplete", wanted="chips"))
    if (chips := chips_in(amount)) is None:
        raise BadCell(amount, Unreadable("bad-number", word=amount.text))
    is_debt = is_debt and not is_payment
    if is_debt:  # which brings its players in, but for one whom «кому» may have in the dative
        row.name("from")
        if "to" not in headings or not may_be_dative(players[1].key):
            row.name("to")
    places = (0, len(payer.words) + 1)
    paid = PaidLine(row.origin(*lines), players[0], players[1], chips, is_debt, places)
    try:
        yield row.interpreter.payment(paid)
    except Fault as fault:
        blamed, fault.at = payee if fault.at else payer, None
        raise BadCell(blamed, fault) from None


def chips_in(cell: Line) -> int | None:
    """Read a cell as a whole number of chips, such as 10 or 30.00, or return None."""
    kind, chips = number_token(cell.words.strip())
    return chips if kind == "number" and chips >= 0 else None
