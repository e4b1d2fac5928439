"""Read the header of a sheet: find its known columns, and from them what each row records."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ...model.players import fold
from ..memo import remembered
from ..vocabulary.headings import COLUMNS, NUMBERS, PARTS, TEAMS, VENUES
from ..vocabulary.words import CURRENCIES

SheetKind: TypeAlias = Literal["rounds", "deals", "results", "payments", "notation"]

_BY_WORDS = {tuple(sorted(name.split())): column for name, column in COLUMNS.items()}
# The columns that are repeated, with a number, for each hand that plays against the banker.
_BY_TABLEAU = ("punter", "punter cards", "stake", "claim")
KNOWN: Mapping[SheetKind, set[str]] = {
    "notation": {"record"},
    "rounds": {"trump", "banker", "banker cards", "bank"}
    | {f"{name} {number}" for name in _BY_TABLEAU for number in range(1, 10)},
    "deals": {"dealer", "elder", "dealer cards", "elder cards", "trump", "exchange", "king"}
    | {"play", "elder tricks", "dealer tricks", "game"},
    "results": {"player 1", "score 1", "player 2", "score 2"},
    "payments": set(),  # see `_payment_columns`
}


# The headings that may stand for each column of a sheet of payments or debts. «Кто» is "player 1".
_MONEY_COLUMNS = {
    "from": ("payer", "debtor", "from", "player 1"),
    "to": ("payee", "creditor", "to"),
    "amount": ("amount", "debt"),
}


class Header(NamedTuple):
    """Describes a sheet: its kind, and which of its columns are known and which are tags."""

    kind: SheetKind
    titles: Sequence[str]  # as written
    columns: Mapping[str, int]  # the index of each known column
    tags: Mapping[str, int]  # the index of each column that is kept as a tag
    repeated: int | None = None  # the index at which a known column appears a second time
    side_scores: Sequence[int] = ()  # tags that may hold the scores of teams, or of the players
    stake_column: int | None = None  # gives the stake on a game, and is kept as a tag too

    @property
    def lacking(self) -> str | None:
        """The name of a required column that this header does not have, or None."""
        needed = {"rounds": ["banker", "punter"], "results": ["player 1", "player 2"]}
        if not {"score", "winner"} & self.columns.keys() or self._has("score "):
            needed["results"] += ["score 1", "score 2"]
        absent = (column for column in needed.get(self.kind, ()) if not self._has(column))
        return next(absent, None)

    @property
    def headings(self) -> set[str]:
        """The standard name of each known column's own heading, such as "debtor" for `from`."""
        return {column_named(self.titles[index]) for index in self.columns.values()}

    def holds_names(self, index: int) -> bool:
        """Whether a column may hold the name of a player."""
        named = {"player 1", "player 2", "dealer", "elder", "from", "to"}
        named.update(column.replace(" cards", "") for column in self.columns if " cards" in column)
        return any(self.columns.get(column) == index for column in named)

    def _has(self, name: str) -> bool:
        """Whether the name of any known column begins with `name`."""
        return any(column.startswith(name) for column in self.columns)


@remembered
def column_named(title: str) -> str:
    """Return the standard name of the column that a heading stands for, such as "stake 2".

    The order of its words, and what joins them, do not matter. Any number comes last.
    """
    if title.lstrip().startswith("#"):  # the writer's mark for a column that decides nothing
        return ""
    heading, comma, unit = title.rpartition(",")
    title = heading if comma and fold(unit).strip(" .") in CURRENCIES else title
    words = _words(re.sub(r"\([^()]*\)", "", title))
    if len(words) > 1:
        words = [NUMBERS.get(word, word) for word in words]
    numbers = [word for word in words if word.isdigit()]
    words = [word for word in words if not word.isdigit()]
    name = _BY_WORDS.get(tuple(sorted(words)), " ".join(words))
    if not numbers and name in _BY_TABLEAU:
        numbers = ["1"]
    return " ".join([name, *numbers])


def _words(title: str) -> list[str]:
    """Cut a heading into its words and numbers, at any separator and at a capital."""
    title = title.replace("’", "'")
    if fold(title) not in COLUMNS:
        title = re.sub("(?<=[a-z])(?=[A-Z])|(?<=[a-z][AB])(?=[A-Z][a-z])", " ", title)
    return re.findall(r"\d+(?:st\b|nd\b)?|[^\W\d_]+(?:'s)?", fold(title))


def _named_by_parts(title: str) -> str | None:
    """Map a compound heading such as "P1_Name" to a column such as "player 1", or return None."""
    words = [NUMBERS.get(word, word) for word in _words(title.replace("'s", ""))]
    numbers = {word for word in words if word.isdigit()}
    parts = {PARTS.get(word) for word in words if not word.isdigit()} - {""}
    if numbers not in ({"1"}, {"2"}) or not parts or None in parts or not column_named(title):
        return None
    return f"{'score' if 'score' in parts else 'player'} {numbers.pop()}"


def _with_parts(names: Sequence[str], titles: Sequence[str]) -> list[str]:
    """Return the column names, with headings like "P1_Name" mapped to missing result columns.

    Beside a winner or one score for both, "player 1 result" stays a tag: it may hold "won".
    """
    names = list(names)
    is_decided = "winner" in names or names.count("score") == 1
    for index, title in enumerate(titles):
        name = _named_by_parts(title)
        if not name or name in names:
            continue
        if name.startswith("player") or names[index] == "score" or not is_decided:
            names[index] = name
    return names


def _others_scores(names: Sequence[str], titles: Sequence[str]) -> list[int]:
    """Return the indexes of the score columns that are teams' scores, and not the players'."""
    if {"player 1", "player 2"} & set(names):
        return []
    scores = [index for index, name in enumerate(names) if name in ("score 1", "score 2")]
    is_by_venue = any(VENUES.intersection(_words(titles[index])) for index in scores)
    is_by_outcome = "loser" in names and "player" not in names
    return scores if _has_teams(names) or (is_by_venue and is_by_outcome) else []


def _has_teams(names: Sequence[str]) -> bool:
    return any(name[-1:].isdigit() and TEAMS.intersection(name.split()) for name in names)


def header_of(cells: Sequence[str]) -> Header | None:
    """Read a row as a header, or return None unless it names two known columns, or `record`."""
    written = [fold(cell.strip()) for cell in cells]
    # Beside "player 1" itself, a heading such as "Home" is only a tag.
    names = [
        heading if name in written else name
        for name, heading in zip(map(column_named, cells), written, strict=True)
    ]
    result_names = _with_parts(names, cells)
    kind = _kind_of(names, result_names)
    others_scores: list[int] = []
    if kind == "results":
        others_scores = _others_scores(result_names, cells)
        names = ["" if index in others_scores else name for index, name in enumerate(result_names)]
        columns = _result_columns(names)
    else:
        places = _first_places(names)
        known = [name for name in reversed(names) if name in KNOWN[kind]]
        columns = {name: places[name] for name in known}
    if len(columns) < 2 and "record" not in columns:
        kind, columns = "payments", _payment_columns(names)
        if not columns:
            return None

    titles = [" ".join(cell.split()) for cell in cells]
    while not titles[-1]:
        titles.pop()
    tags = _tag_columns(kind, titles, names, columns)
    repeated = _repeated_column(kind, written, names, columns)
    side_scores = [] if _has_teams(result_names) else others_scores
    return Header(kind, titles, columns, tags, repeated, side_scores, _stake_column(kind, titles))


def _stake_column(kind: SheetKind, titles: Sequence[str]) -> int | None:
    if kind not in ("results", "deals"):
        return None
    names = _first_places([column_named(title) for title in titles])
    return names.get("game stake", names.get("stake 1"))


def _payment_columns(names: Sequence[str]) -> dict[str, int]:
    """Map "from", "to" and "amount" to their column indexes, or return {} if one is missing."""
    places, columns = _first_places(names), {}
    for column, headings in _MONEY_COLUMNS.items():
        index = next((places[each] for each in headings if each in places), None)
        if index is None:
            return {}
        columns[column] = index
    return columns


def is_of_debts(header: Header) -> bool:
    """Whether a sheet's headings say that its rows are debts."""
    is_owed = not header.headings.isdisjoint({"debtor", "creditor", "debt"})
    return header.kind == "payments" and is_owed


def _kind_of(names: Sequence[str], result_names: Sequence[str]) -> SheetKind:
    """Return the kind of sheet, such as "deals", whose known columns best match these names."""
    if "record" in names:
        return "notation"
    kind = max(KNOWN, key=lambda kind: len(KNOWN[kind].intersection(names)))
    telling = KNOWN[kind].intersection(names) - {"game"}
    if len(telling) < 2 and len(_result_columns(result_names)) > 1:
        return "results"
    return kind


def _tag_columns(
    kind: SheetKind, titles: Sequence[str], names: Sequence[str], columns: Mapping[str, int]
) -> dict[str, int]:
    """Return the index of each column whose cells are kept as tags, by the key of the tag.

    These are the unknown columns, `game`, and a `winner` that stands beside the players' columns.
    """
    indexes = {
        index
        for index in range(len(titles))
        if index not in columns.values() or names[index] == "game"
    }
    if kind == "results" and "player 1" in names and "winner" in names:
        indexes.add(columns["winner"])
    keys = [titles[0].lstrip("# ") or titles[0], *titles[1:]]
    return {keys[index].lower() or f"column {index + 1}": index for index in sorted(indexes)}


def _repeated_column(
    kind: SheetKind, written: Sequence[str], names: Sequence[str], columns: Mapping[str, int]
) -> int | None:
    """Return the index of the first heading that repeats a known column's in the same words."""
    for index, name in enumerate(names):
        is_spare = name in KNOWN[kind] and index not in columns.values()
        if is_spare and written[index] == written[names.index(name)]:
            return index
    return None


def _first_places(names: Sequence[str]) -> dict[str, int]:
    """Return the index at which each name first appears."""
    places: dict[str, int] = {}
    for index, name in enumerate(names):
        places.setdefault(name, index)
    return places


def _result_columns(names: Sequence[str]) -> dict[str, int]:
    """Find the columns of the players, the scores and the winner in a sheet of results.

    Players and scores with no numbers take theirs from the order of the columns. One score for
    both players stays "score".
    """
    places = _first_places(names)
    columns = {name: places[name] for name in (*KNOWN["results"], "winner") if name in places}
    players = [index for index, name in enumerate(names) if name in ("player", "elder")]
    if "loser" in places and len(players) < 2:
        players = [index for index, name in enumerate(names) if name in ("winner", "loser")]
    _number_columns(columns, "player", players)
    for side in ("winner", "loser", "elder"):
        for number in (1, 2):
            is_this_player = side in places and columns.get(f"player {number}") == places[side]
            if is_this_player and f"{side} score" in places:
                columns.setdefault(f"score {number}", places[f"{side} score"])
    scores = [index for index, name in enumerate(names) if name == "score"]
    if len(scores) == 1 and not {"score 1", "score 2"} & columns.keys():
        return columns | {"score": scores[0]}
    _number_columns(columns, "score", scores)
    return columns


def _number_columns(columns: dict[str, int], name: str, places: Sequence[int]) -> None:
    """Add unnumbered columns to `columns` as "NAME 1" and "NAME 2", where those are still free."""
    free = [numbered for numbered in (f"{name} 1", f"{name} 2") if numbered not in columns]
    columns.update(zip(free, places, strict=False))
