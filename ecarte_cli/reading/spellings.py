"""The words of the notation: each game's keywords, and the table of their other spellings."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from ..house_rules import GameName

# fmt: off
ClubKeyword: TypeAlias = Literal[
    "round", "trump", "banker", "punter", "vs", "none", "stake", "claim", "an-carte",
    "bank", "limited", "responsible", "ante", "shuffle", "rules",
]
OldKeyword: TypeAlias = Literal[
    "deal", "trump", "elder", "dealer", "deals", "stands", "proposes", "accepts", "refuses",
    "discards", "draws", "king", "late", "false", "play", "takes", "concedes", "revokes", "peeks",
    "claims", "game", "rules",
]
# fmt: on
Keyword: TypeAlias = ClubKeyword | OldKeyword

HEADERS = ("game", "bank", "shuffle", "rules")  # each fills a line, in either game

# Each row is a plain form, and then the other ways to write it.
_BOTH = {
    "vs": "vs.",
    "none": "-",
}
_CLUB = {
    "an-carte": "ан-карт",
}


class Dialect(NamedTuple):
    game: GameName
    opener: Literal["round", "deal"]
    keywords: tuple[str, ...]
    spellings: Mapping[str, Keyword]  # each word that it knows, and the plain form


def _dialect(
    game: GameName,
    opener: Literal["round", "deal"],
    keywords: tuple[str, ...],
    *rows: Mapping[str, str],
) -> Dialect:
    spellings: dict[str, Any] = {word: word for word in (*keywords, *HEADERS, "vs")}
    for table in rows:
        spellings |= {word: plain for plain, words in table.items() for word in words.split(", ")}
    return Dialect(game, opener, keywords, spellings)


CLUB = _dialect("club", "round", (*get_args(ClubKeyword), "ан-карт"), _BOTH, _CLUB)
OLD = _dialect("old", "deal", get_args(OldKeyword), _BOTH)
