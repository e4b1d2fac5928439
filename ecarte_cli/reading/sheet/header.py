"""The header of a sheet: its known columns, and so what each row is."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ...players import fold
from ..memo import remembered
from ..vocabulary.headings import COLUMNS
from ..vocabulary.typos import one_slip

SheetKind: TypeAlias = Literal["rounds", "deals", "results", "notation"]

_BY_TABLEAU = ("punter", "punter cards", "stake", "claim")
_KNOWN: Mapping[SheetKind, set[str]] = {
    "notation": {"record"},
    "rounds": {"trump", "banker", "banker cards", "bank"}
    | {f"{name} {number}" for name in _BY_TABLEAU for number in range(1, 10)},
    "deals": {"dealer", "elder", "dealer cards", "elder cards", "trump", "exchange", "king"}
    | {"play", "elder tricks", "dealer tricks", "game"},
    "results": {"player 1", "score 1", "player 2", "score 2"},
}


class Header(NamedTuple):
    kind: SheetKind
    titles: Sequence[str]  # as written
    columns: Mapping[str, int]  # the known ones
    tags: Mapping[str, int]

    @property
    def lacking(self) -> str | None:
        """A column that no row can do without."""
        needed = {"rounds": ("banker", "punter"), "results": sorted(_KNOWN["results"])}
        return next(
            (
                x
                for x in needed.get(self.kind, ())
                if not any(y.startswith(x) for y in self.columns)
            ),
            None,
        )

    @property
    def repeated(self) -> int | None:
        names = [column_named(title) for title in self.titles]
        return next((n for n, x in enumerate(names) if self.columns.get(x, n) != n), None)

    def nearly(self, index: int) -> str | None:
        """The column that a tag's title may have been meant for."""
        name, _, number = re.sub(r" (?=\d)", "\0", column_named(self.titles[index])).partition("\0")
        for spelling, column in COLUMNS.items():
            lacks = {column, f"{column} {number or 1}"} & _KNOWN[self.kind] - self.columns.keys()
            if lacks and (one_slip(name, spelling) or name.startswith(f"{spelling} ")):
                return f"{spelling} {number}".strip()
        return None


@remembered
def column_named(title: str) -> str:
    words = re.findall(
        r"\d+|[^\W\d_]+(?:'s)?", re.sub(r"\([^()]*\)", "", fold(title).replace("’", "'"))
    )
    name = " ".join(word for word in words if not word.isdigit())
    numbers = [word for word in words if word.isdigit()]
    name = COLUMNS.get(name, name)
    return " ".join([name, *(numbers or ["1"] * (name in _BY_TABLEAU))])


def header_of(cells: Sequence[str]) -> Header | None:
    """If the cells name two known columns, or `record`."""
    names = [column_named(cell) for cell in cells]
    kind = max(_KNOWN, key=lambda kind: len(_KNOWN[kind].intersection(names)))
    kind = "notation" if "record" in names else kind
    columns = {name: names.index(name) for name in names if name in _KNOWN[kind]}
    if len(columns) < 2 and "record" not in columns:
        return None
    titles = [" ".join(cell.split()) for cell in cells]
    while not titles[-1]:
        titles.pop()
    tags = {
        title.lower() or f"column {index + 1}": index
        for index, title in enumerate(titles)
        if names[index] not in columns or names[index] == "game"
    }
    return Header(kind, titles, columns, tags)
