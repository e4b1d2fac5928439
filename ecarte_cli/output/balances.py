"""Show the treasurer's table: how each player's balance came about, and then who pays whom."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..model.findings import Note
from ..season.accounts import Account
from ..season.periods import Period
from .report import (
    REPORT_VIEW,
    Part,
    Season,
    closing_parts,
    debt_parts,
    group_heading,
    opening_parts,
)
from .standings import PLAYER
from .view import Block, Column, Json, Rows, Text, View
from .wording.messages import notes_json
from .wording.text import named, say, signed

# Each figure of an account, by its key in JSON and CSV.
_FIGURES = {
    "opening": Column("Opening", 8, numeric=True, least=0, lesser=3),
    "chips": Column("Won", 8, numeric=True, least=0, lesser=4),
    "carried": Column("Old debt", 8, numeric=True, least=0, lesser=1),
    "paid": Column("Paid", 8, numeric=True, least=0, lesser=2),
    "balance": Column("Balance", 8, numeric=True, least=0),
}


class _Balance(NamedTuple):
    """A player's account, with the warnings about him."""

    account: Account
    notes: Sequence[Note]


def balance_parts(season: Season) -> Iterator[Part | _Balance]:
    """Yield the table of each group and of the whole, the payments, and what to check."""
    totals = season.totals
    yield from opening_parts(totals)
    yield Text(_title(totals.period), "strong")
    tables = totals.accounts()
    for group, accounts in tables.items():
        if len(tables) > 1:
            yield group_heading(group)
        if accounts:
            yield from (_Balance(each, season.notes[each.player]) for each in accounts)
            yield _rows(say("Total"), accounts)
    yield Text(say('A balance with a minus is owed. Under "Paid", it marks chips received.'))
    yield from debt_parts(totals)
    yield from closing_parts(season)


def _title(period: Period) -> str:
    since, until = period
    if since and until:
        return say("Balances from {since} to {until}", since=since, until=until)
    if since:
        return say("Balances from {since}", since=since)
    return say("Balances up to {until}", until=until) if until else say("Balances")


def _rows(name: str, accounts: Sequence[Account]) -> Rows:
    """Make the row that adds up these accounts."""
    sums = (sum(getattr(each, key) for each in accounts) for key in _FIGURES)
    return Rows((PLAYER, *_FIGURES.values()), [[name, *map(signed, sums)]])


def _blocks(part: Part | _Balance) -> Iterable[Block]:
    if not isinstance(part, _Balance):
        return REPORT_VIEW.as_blocks(part)
    return [_rows(named(part.account.player), [part.account])]


def _json(part: Part | _Balance) -> Json | None:
    if not isinstance(part, _Balance):
        return REPORT_VIEW.as_json(part)
    account, notes = part
    return {
        "type": "balance",
        "group": account.group,
        "name": account.player.name,
        **{key: getattr(account, key) for key in _FIGURES},
        "notes": notes_json(notes, {}),
    }


def _brief(part: Json) -> str | None:
    if part["type"] != "balance":
        return REPORT_VIEW.as_brief(part)
    return "balance {balance} {name}".format_map(part) if part["group"] is None else None


# fmt: off
_CSV_COLUMNS = (
    "type", "group", "name", *_FIGURES, "from", "to", "source", "line", "why", "count", "message",
    "code", "notes",
)
# fmt: on
VIEW = View(_blocks, _json, _brief, REPORT_VIEW.as_csv, _CSV_COLUMNS)
