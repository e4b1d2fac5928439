"""Show one player's account, day by day, and whom he pays or is paid by."""

from collections.abc import Iterable, Iterator

from ..model.players import Player
from ..season.ledger import StatementDay
from .report import REPORT_VIEW, Part, Season, closing_parts, opening_parts
from .view import Block, Column, Json, Rows, Text, View
from .wording.text import named, say, signed

_COLUMNS = (
    Column("Day", 10),
    Column("Won", 8, numeric=True),
    Column("Old debt", 8, numeric=True),
    Column("Paid", 8, numeric=True),
    Column("Balance", 8, numeric=True),
)


def statement_parts(season: Season, player: Player) -> Iterator[Part | StatementDay]:
    """Yield a player's days within the period, his balance, and the payments that clear it."""
    totals = season.totals
    yield from opening_parts(totals)
    days, since = totals.ledger.statement(player), totals.period.since
    yield Text(say("The account of {player}", player=named(player)), "strong")
    earlier = [each for each in days if since and (each.day is None or each.day < since)]
    if earlier:
        yield Text(say("Brought forward: {balance}.", balance=signed(earlier[-1].balance)))
    yield from days[len(earlier) :]
    if len(days) > len(earlier):
        yield Text(say('Under "Paid", a minus marks chips that were received.'))
    yield Text(_standing(player, days[-1].balance if days else 0), "strong")
    yield from (each for each in totals.payments() if player in (each.payer, each.payee))
    own = [each for each in season.cautions if player in each.players or not each.players]
    yield from closing_parts(Season(totals, own, errors_shown=season.errors_shown))


def _standing(player: Player, balance: int) -> str:
    if balance < 0:
        return say("{player} owes {chips}.", player=player, chips=-balance)
    if balance > 0:
        return say("{player} is owed {chips}.", player=player, chips=balance)
    return say("{player} owes nothing, and is owed nothing.", player=player)


def _blocks(part: Part | StatementDay) -> Iterable[Block]:
    if not isinstance(part, StatementDay):
        return REPORT_VIEW.as_blocks(part)
    day = part.day.isoformat() if part.day else say("no date")
    changes = [signed(chips) if chips else "" for chips in (part.chips, part.carried, part.paid)]
    return [Rows(_COLUMNS, [[day, *changes, signed(part.balance)]])]


def _json(part: Part | StatementDay) -> Json | None:
    if not isinstance(part, StatementDay):
        return REPORT_VIEW.as_json(part)
    return {
        "type": "statement",
        "name": part.player.name,
        "day": part.day and part.day.isoformat(),
        "chips": part.chips,
        "carried": part.carried,
        "paid": part.paid,
        "balance": part.balance,
    }


def _brief(part: Json) -> str | None:
    if part["type"] != "statement":
        return REPORT_VIEW.as_brief(part)
    return "{} {chips} {carried} {paid} {balance}".format(part["day"] or "-", **part)


# A column keeps its place from release to release, so these come before the report's `code`.
_OWN_COLUMNS = ("day", "paid", "balance", "carried")
_CODE = REPORT_VIEW.csv_columns.index("code")
_CSV_COLUMNS = (*REPORT_VIEW.csv_columns[:_CODE], *_OWN_COLUMNS, *REPORT_VIEW.csv_columns[_CODE:])

VIEW = View(_blocks, _json, _brief, REPORT_VIEW.as_csv, _CSV_COLUMNS)
