"""Read the rows of a sheet in which each row is a payment, and the sums that a cell may hold."""

from collections.abc import Iterator

from ...model.entries.club import PaidLine
from ...model.entries.common import Entry
from ...model.findings import Fault, Unreadable
from ...model.origin import Line
from ..lines import plain_forms
from ..tokens import name_token, number_token, token_fault
from .cells import BadCell, Cells


def read_payment_row(row: Cells) -> Iterator[Entry]:
    """Yield the payment that a row records: from whom, to whom, and how many chips."""
    payer, payee, amount = lines = [row.line(column) for column in ("from", "to", "amount")]
    players = []
    for line in (payer, payee):
        kind, player = name_token(plain_forms(line.text.strip(), quotes=False))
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
    places = (0, len(payer.words) + 1)
    paid = PaidLine(row.origin(*lines), players[0], players[1], chips, places=places)
    try:
        yield row.interpreter.payment(paid)
    except Fault as fault:
        blamed, fault.at = payee if fault.at else payer, None
        raise BadCell(blamed, fault) from None


def chips_in(cell: Line) -> int | None:
    """Read a cell as a whole number of chips, such as 10 or 30.00, or return None."""
    kind, chips = number_token(cell.words.strip())
    return chips if kind == "number" and chips >= 0 else None
