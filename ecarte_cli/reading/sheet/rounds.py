"""Read the rows of a sheet in which each row is one round of club écarté."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from ...model.entries.club import BankEnd, BankLine
from ...model.entries.common import Entry
from ...model.findings import Doubt, Unreadable
from ...model.origin import Line
from ...model.players import Player, Side, nameless
from ..date_tracker import DateTracker
from ..vocabulary.headings import NOTHING
from .cells import BadCell, Cells, quoted

# A bank's limit and ante, or the text of its cell if that could not be read.
_BankTerms: TypeAlias = tuple[int | None, int | None] | str


class RoundRows:
    """Reads each row as a round, and opens or ends banks as the rows call for them."""

    def __init__(self, dates: DateTracker) -> None:
        self._banker: Player | None = None
        self._terms: _BankTerms | None = None  # None while no bank is open
        self._dates = dates

    def read(self, row: Cells, verdicts: Sequence[int]) -> Iterator[Entry]:
        """Yield any change of bank that a row makes, and then the row's round.

        `verdicts` are the columns, other than `claim`, that say who won.
        """
        banker = row.name("banker") if "banker cards" in row.columns else None
        yield from self._bank_changes(row, banker or self._banker)
        lines = row.said("trump", "trump", "trump")
        lines.append(_hand(row, "banker", "", banker))
        lines += _tableaux(row)
        for index in verdicts:
            lines += _verdict(row, index, banker or self._banker)
        yield row.entry("round", "club", lines)

    def _bank_changes(self, row: Cells, banker: Player | None) -> Iterator[Entry]:
        """Yield the entries that end the open bank, or open a new one, before a row's round.

        A row that repeats the banker and the terms opens a bank only if the last one is broken.
        """
        last_banker, last_terms = self._banker, self._terms
        self._banker = banker
        lines = row.said("bank", f"bank {quoted(banker or 'banker')}", "bank")
        change = self._dates.day_change()
        if not lines:
            if last_terms and banker != last_banker:
                self._terms = None
                yield BankEnd(row.origin(row.whole()))
            return

        if change:
            if not change.is_sure:
                place = row.origin(row.whole()).date_place
                doubt = Doubt(
                    "ambiguous-date/same-day", word=change.after, keyword=change.before, place=place
                )
                row.refuse_any([doubt])
            yield BankEnd(row.origin(row.whole()))
        entry = row.entry("bank", "club", lines)
        self._terms = (entry.limit, entry.ante) if isinstance(entry, BankLine) else lines[0].text
        if change or banker != last_banker or self._terms != last_terms:
            yield entry
        elif isinstance(entry, BankLine):
            yield replace(entry, if_broken=True)


def _tableaux(row: Cells) -> list[Line]:
    """Return lines of notation for each punter's hand in a row, with its stakes and claim.

    After an empty tableau, one with no name is called by the number of its column, so that its
    stake is not credited to the empty one.
    """
    lines = []
    has_gap = False
    suffixes = {column[-2:] for column in row.columns if column[-1].isdigit()}  # such as " 1"
    for suffix in sorted(suffixes):
        name_column, cards_column = f"punter{suffix}", f"punter cards{suffix}"
        backing = row.said(f"stake{suffix}", "stake", "stakes")
        backing += row.said(f"claim{suffix}", "claim", "claim")
        if not (backing or row.text(name_column) or row.text(cards_column)):
            has_gap = True
            continue
        punter = row.name(name_column) if cards_column in row.columns else None
        if has_gap and not punter and not row.interpreter.roster.members:
            punter = nameless(int(suffix))
        lines += [_hand(row, "punter", suffix, punter), *backing]
    return lines


def _verdict(row: Cells, index: int, banker: Player | None) -> list[Line]:
    """Write a cell that says who won as a claim, or refuse the row if that cannot be done."""
    said = Player.named(row.raw(index))
    if not said.key.strip("-–—") or said.key in NOTHING or row.origin().is_as_written:
        return []
    line = row.at(index, "claim", "claim")
    if said in (banker, Player.named(row.text("punter 1"))):
        line.words = "claim banker" if said == banker else "claim punter"
    is_verdict = row.scan(line.words, "club").kinds[1:] in (["banker"], ["punter"], ["an-carte"])
    has_others = any(map(row.text, ("punter 2", "punter cards 2", "claim 1")))
    if has_others or not is_verdict:
        row.refuse_any([Doubt("unread-column", keyword="claim", place=row.place(index))])
    return [line]


def _hand(row: Cells, side: Side, suffix: str, player: Player | None) -> Line:
    """Write the banker's or a punter's cell of cards as a line of the notation.

    Even an empty cell makes a line, so that a stake cannot pass to the hand before.
    """
    column = f"{side} cards{suffix}"
    if column not in row.columns:
        column = side + suffix
    if column not in row.columns:
        raise BadCell(row.whole(), Unreadable("header/column", word=column))
    return row.line(column, f"{side} {quoted(player)}" if player else side, side)
