"""Find the columns of a sheet that are kept only as tags, and yet would change a result.

A row in which such a column says something is refused, and not scored as if it did not.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...model.entries.old import GameLine
from ...model.findings import Doubt, DoubtCode
from ...model.origin import DATE_TAGS, TIMESTAMP_TAGS
from ...model.players import fold
from ..memo import remembered
from ..vocabulary.headings import (
    COLUMN_FOR,
    COLUMNS,
    NOT_COUNTED,
    NOTHING,
    OTHER_STAKES,
    OUTCOMES,
    PLAYED,
    REMARK_HEADINGS,
    TELLING_HEADINGS,
)
from ..vocabulary.spellings import CLUB, OLD
from ..vocabulary.typos import one_slip
from ..vocabulary.words import YES
from .cells import Cells
from .header import KNOWN, Header, column_named, is_of_debts

_SURPLUS = re.compile(r"(?:player|score|game|winner|loser)(?: \d+)+|player|games|amount")
_FIGURE_WITHIN = 3  # words after "stake", as in "stake raised to 20"


class Bearing(NamedTuple):
    """How a column that is not read bears on its rows, and the column that would be read."""

    on: str  # a key of `Vocabulary.telling_headings`, "surplus", "spare", "side-score" or "column"
    column: str = ""


def bearings(header: Header) -> dict[int, Bearing]:
    """Map the index of each unread column that would change a result to how it would."""
    read = {*header.columns.values(), header.stake_column}
    unread = (index for index in header.tags.values() if index not in read)
    return {index: found for index in unread if (found := _bearing(header, index))}


def column_doubts(row: Cells, bearing: Mapping[int, Bearing]) -> Iterator[Doubt]:
    """Doubt a row for each unread column that says something of it."""
    for index in row.header.tags.values():
        said = fold(row.raw(index)).strip(" .!-–—")
        if not said or index in row.columns.values() or not column_named(row.header.titles[index]):
            continue
        on, column = bearing.get(index, ("", ""))
        code: DoubtCode | None = None
        if _calls_off(said) or (on == "status" and not _counts(said, row.header)):
            code = "unread-column/status"
        elif _changes_stake(said, row, index):
            code, column = "unread-column", "stake"
        elif on == "currency":
            known = row.interpreter.roster
            column = known.currency = known.currency or row.raw(index)
            code = None if fold(column) == fold(row.raw(index)) else "unread-column/currency"
        elif on == "spare":  # a further player or score, unless it only says yes or no
            code = None if said in NOTHING or said in YES else "unread-column/surplus"
        elif on != "status" and said not in NOTHING:
            code = _CODES.get(on)
        if code:
            yield Doubt(code, word=row.raw(index), keyword=column, place=row.place(index))


_CODES: Mapping[str, DoubtCode] = {
    "void": "unread-column/status",
    "surplus": "unread-column/surplus",
    "side-score": "unread-column/side-score",
    "column": "unread-column",
}


def outcome_doubts(row: Cells, game: GameLine) -> Iterator[Doubt]:
    """Doubt a row whose scores give the first player a game that a cell says he lost, or won."""
    own, other = (entrant.score for entrant in game.entrants)
    for title, index in row.header.tags.items():
        is_of_first = TELLING_HEADINGS.get(title) == "verdict" or title == "w/l"
        if is_of_first and own is not None and other is not None and own != other:
            said = OUTCOMES.get(fold(row.raw(index)).strip(" .!"))
            if said and (said == "won") != (own > other):
                yield Doubt("unread-column/outcome", word=row.raw(index), place=row.place(index))


@remembered
def _calls_off(said: str) -> bool:
    """Whether some clause of a cell, such as "cancelled", says that its record is not to count."""
    return not NOT_COUNTED.isdisjoint(map(str.strip, re.split("[,;:.()—–]| - ", said)))


def _changes_stake(said: str, row: Cells, index: int) -> bool:
    """Whether a remark, such as "double stakes" or "stake 20", gives its row another stake."""
    header, told = row.header, _stakes_told(said)
    if not told or header.kind == "payments" or index == header.stake_column:
        return False
    cells = [row.text(column) for column in row.columns if column.startswith("stake")]
    if header.stake_column is not None:
        cells.append(row.raw(header.stake_column))
    return not told.issubset(re.findall(r"\d+", " ".join(cells)))


@remembered
def _stakes_told(said: str) -> frozenset[str]:
    """Find each stake that a remark tells of: its figure, or words such as "double stakes"."""
    words = re.findall(r"\w+", said)
    spaced = f" {' '.join(words)} "
    told = {phrase for phrase in OTHER_STAKES if f" {phrase} " in spaced}
    for after, word in enumerate(words, 1):
        if CLUB.meaning(word) == "stake":
            told.update(filter(str.isdigit, words[after : after + _FIGURE_WITHIN]))
    return frozenset(told)


def _counts(status: str, header: Header) -> bool:
    """Whether a status plainly says that its record counts."""
    is_paid = header.kind == "payments" and TELLING_HEADINGS.get(status) == "paid"
    return is_paid or status in PLAYED or status in YES or status in ("1", "true", "+", "✓")


def _bearing(header: Header, index: int) -> Bearing | None:
    """Tell from its heading how an unread column would change a result, if it would."""
    title, kind = header.titles[index], header.kind
    name = column_named(title)
    words = [*name.split(), *re.findall(r"[^\W\d]+", fold(title))]
    if not name or REMARK_HEADINGS.intersection(words) or name in DATE_TAGS + TIMESTAMP_TAGS:
        return None
    if index in header.side_scores:
        return Bearing("side-score")
    told = {TELLING_HEADINGS.get(word) for word in words}
    for on in ("currency", "status", "void"):
        if on in told and len(name.split()) <= 2:
            return Bearing(on)
    if "partner" in told:
        return Bearing("surplus")
    if kind in ("results", "payments") and _SURPLUS.fullmatch(name):
        return None if _is_set_apart(header, index) else Bearing("spare")
    has_money = kind == "rounds" or is_of_debts(header) or header.stake_column is not None
    if "paid" in told and has_money:
        return Bearing("column", "from, to, amount")
    if kind == "deals" and "fine" in told:
        return Bearing("column", "exchange")
    if kind == "rounds" and "verdict" in told:
        return Bearing("verdict")
    column = _nearly(header, name)
    return Bearing("column", column) if column else None


def _is_set_apart(header: Header, index: int) -> bool:
    """Whether a column is in a table at the side, past one that has no heading."""
    return not all(header.titles[max(header.columns.values()) : index])


def _nearly(header: Header, heading: str) -> str | None:
    """Suggest the known column that an unknown heading may have been meant for, if any.

    The heading may be a misspelling of it, or may hold a keyword that belongs in it.
    """
    name, *numbers = re.split(r" (?=\d)", heading)
    number = " ".join(numbers)
    known = KNOWN[header.kind]
    dialect = CLUB if header.kind == "rounds" else OLD
    is_stake = any(CLUB.meaning(word) == "stake" for word in name.split())
    if header.kind in ("results", "deals") and is_stake and header.stake_column is None:
        return "stake"
    if header.kind != "results":
        absent = known - header.columns.keys()
        for spelling, column in COLUMNS.items():
            is_absent = column in absent or f"{column} {number or 1}" in absent
            is_near = one_slip(name, spelling) or name.startswith(f"{spelling} ")
            if is_absent and is_near and len(spelling) > 2 and name not in COLUMNS:
                return f"{spelling} {number}".strip()
    for word in name.split():
        meaning = dialect.meaning(word) or dialect.meaning(f"{word}s")
        column = COLUMN_FOR.get(meaning, "")
        if column in known or f"{column} 1" in known:
            return column
    return None
