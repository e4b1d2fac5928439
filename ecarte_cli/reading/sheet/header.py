"""The header of a sheet: its known columns, and so what each row is."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ...model.players import fold
from ..memo import remembered
from ..vocabulary.headings import COLUMN_FOR, COLUMNS, NUMBERS, PARTS, TEAMS, VENUES
from ..vocabulary.spellings import CLUB, OLD
from ..vocabulary.typos import one_slip

SheetKind: TypeAlias = Literal["rounds", "deals", "results", "notation"]

_BY_WORDS = {tuple(sorted(name.split())): column for name, column in COLUMNS.items()}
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
    repeated: int | None = None  # a known column's second
    others_scores: Sequence[int] = ()  # tags that hold the scores of teams, and not of the players

    @property
    def lacking(self) -> str | None:
        """A column that no row can do without."""
        needed = {"rounds": ["banker", "punter"], "results": ["player 1", "player 2"]}
        if not {"score", "winner"} & self.columns.keys() or self._has("score "):
            needed["results"] += ["score 1", "score 2"]
        absent = (x for x in needed.get(self.kind, ()) if not self._has(x))
        return next(absent, None)

    def nearly(self, index: int) -> str | None:
        """The column that a tag's title may have been meant for, or that would make it count."""
        name, _, number = re.sub(r" (?=\d)", "\0", column_named(self.titles[index])).partition("\0")
        for spelling, column in COLUMNS.items():
            lacks = {column, f"{column} {number or 1}"} & _KNOWN[self.kind] - self.columns.keys()
            is_near = one_slip(name, spelling) or name.startswith(f"{spelling} ")
            if lacks and len(spelling) > 2 and is_near and self.kind != "results":
                return f"{spelling} {number}".strip()
        for word in name.split():
            column = COLUMN_FOR.get((CLUB if self.kind == "rounds" else OLD).meaning(word), "")
            if {column, f"{column} 1"} & _KNOWN[self.kind]:
                return column
        return None

    def is_surplus(self, index: int) -> bool:
        """Whether a tag's title speaks of more players or games than a result has."""
        name = column_named(self.titles[index])
        return self.kind == "results" and bool(re.fullmatch(r"(player|score|game) \d+|games", name))

    def holds_names(self, index: int) -> bool:
        """Whether a column may hold the name of a player."""
        named = {"player 1", "player 2", "dealer", "elder"}
        named.update(x.replace(" cards", "") for x in self.columns if " cards" in x)
        return any(self.columns.get(column) == index for column in named)

    def _has(self, name: str) -> bool:
        return any(column.startswith(name) for column in self.columns)


@remembered
def column_named(title: str) -> str:
    """By its words, whatever their order and whatever joins them; and then its number."""
    words = _words(re.sub(r"\([^()]*\)", "", title))
    words = [NUMBERS.get(word, word) for word in words] if words[1:] else words
    numbers = [word for word in words if word.isdigit()]
    words = [word for word in words if not word.isdigit()]
    name = _BY_WORDS.get(tuple(sorted(words)), " ".join(words))
    return " ".join([name, *(numbers or ["1"] * (name in _BY_TABLEAU))])


def _words(title: str) -> list[str]:
    """Cut a heading into its words and numbers, at any separator and at a capital."""
    title = title.replace("’", "'")
    if fold(title) not in COLUMNS:
        title = re.sub("(?<=[a-z])(?=[A-Z])|(?<=[a-z][AB])(?=[A-Z][a-z])", " ", title)
    return re.findall(r"\d+(?:st\b|nd\b)?|[^\W\d_]+(?:'s)?", fold(title))


def _named_by_parts(title: str) -> str | None:
    """Return the column of a result that a heading's parts spell, as P1_Name spells "player 1"."""
    words = [NUMBERS.get(word, word) for word in _words(title.replace("'s", ""))]
    numbers = {word for word in words if word.isdigit()}
    parts = {PARTS.get(word) for word in words if not word.isdigit()} - {""}
    if numbers not in ({"1"}, {"2"}) or not parts or None in parts:
        return None
    return f"{'score' if 'score' in parts else 'player'} {numbers.pop()}"


def _with_parts(names: Sequence[str], titles: Sequence[str]) -> list[str]:
    """Name by their parts the columns that a result still lacks.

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
    """Find the numbered scores that belong to sides, where the players have no numbers."""
    if {"player 1", "player 2"} & set(names):
        return []
    has_teams = any(name[-1:].isdigit() and TEAMS.intersection(name.split()) for name in names)
    scores = [index for index, name in enumerate(names) if name in ("score 1", "score 2")]
    is_by_venue = any(VENUES.intersection(_words(titles[index])) for index in scores)
    is_by_outcome = "loser" in names and "player" not in names
    return scores if has_teams or (is_by_venue and is_by_outcome) else []


def header_of(cells: Sequence[str]) -> Header | None:
    """If the cells name two known columns, or `record`."""
    names, written = list(map(column_named, cells)), [fold(cell.strip()) for cell in cells]
    # Beside "player 1" itself, a heading such as "Home" is only a tag.
    names = [x if x == y or x not in written else y for x, y in zip(names, written, strict=True)]
    kind = max(_KNOWN, key=lambda kind: len(_KNOWN[kind].intersection(names)))
    in_results = _with_parts(names, cells)
    others_scores: list[int] = []
    if "record" in names:
        kind = "notation"
    elif len(_KNOWN[kind].intersection(names) - {"game"}) < 2 and len(_results(in_results)) > 1:
        kind = "results"
    if kind == "results":
        others_scores = _others_scores(in_results, cells)
        names = ["" if n in others_scores else name for n, name in enumerate(in_results)]
    known = [(name, index) for index, name in enumerate(names) if name in _KNOWN[kind]]
    columns = _results(names) if kind == "results" else dict(reversed(known))
    if len(columns) < 2 and "record" not in columns:
        return None

    titles = [" ".join(cell.split()) for cell in cells]
    while not titles[-1]:
        titles.pop()
    unused = [n for n in range(len(titles)) if n not in columns.values() or names[n] == "game"]
    if {"player 1", "winner"} <= {*names} and kind == "results":
        unused = sorted({*unused, columns["winner"]})
    keys = [titles[0].lstrip("# ") or titles[0], *titles[1:]]
    tags = {keys[n].lower() or f"column {n + 1}": n for n in unused}
    twice = (n for name, n in known if written[n] == written[names.index(name)])
    repeated = next((n for n in twice if n not in columns.values()), None)
    return Header(kind, titles, columns, tags, repeated, others_scores)


def _results(names: Sequence[str]) -> dict[str, int]:
    """Players and scores with no numbers take theirs from the order of the columns. One score for
    both players stays "score"."""
    places = dict(reversed([(name, index) for index, name in enumerate(names)]))
    columns = {name: places[name] for name in (*_KNOWN["results"], "winner") if name in places}
    players = [n for n, x in enumerate(names) if x in ("player", "elder")]
    if "loser" in places and not players[1:]:
        players = [n for n, x in enumerate(names) if x in ("winner", "loser")]
    _number(columns, "player", players)
    for side, number in [(x, n) for x in ("winner", "loser", "elder") for n in (1, 2)]:
        if f"{side} score" in places and columns.get(f"player {number}", -1) == places.get(side):
            columns.setdefault(f"score {number}", places[f"{side} score"])
    scores = [index for index, name in enumerate(names) if name == "score"]
    if len(scores) == 1 and not {"score 1", "score 2"} & columns.keys():
        return columns | {"score": scores[0]}
    _number(columns, "score", scores)
    return columns


def _number(columns: dict[str, int], name: str, places: Sequence[int]) -> None:
    free = [each for each in (f"{name} 1", f"{name} 2") if each not in columns]
    columns.update(zip(free, places, strict=False))
