"""Each game has its own keywords, and a `Dialect` knows them with all their other spellings.

No word may be added to those reserved, since a log somewhere may have it as a player's name.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, get_args

from ...model.house_rules import GameName
from ...model.players import fold
from ..memo import remembered
from .languages import LANGUAGES, all_meanings
from .languages.vocabulary import expanded
from .phrases import Phrases, Spelt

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
MinorWord: TypeAlias = Literal[
    "all", "and", "cards", "chips", "declines", "holds", "owes", "pays", "points", "to", "tricks",
    "turns", "wins",
]
# fmt: on
Keyword: TypeAlias = ClubKeyword | OldKeyword | MinorWord

HEADERS = ("game", "bank", "shuffle", "rules")  # each fills a line, in either game
STATEMENTS = frozenset({"round", "trump", "banker", "punter", "vs", "stake", "claim"})  # of a round

_IN_BOTH_GAMES = all_meanings(lambda language: language.spellings)


class Dialect:
    """Holds the keywords of one game, club or old écarté, and maps their synonyms to them.

    A word's meaning is its plain form, which is how the notation itself writes it: "bets" means
    "stake". `meaning(word)` gives that, or "" for an unknown word. `reserved(word)` does so only
    for the words that are never part of a name without quotes. `opener` begins a record.
    """

    def __init__(
        self,
        game: GameName,
        keywords: tuple[str, ...],
        spellings: Mapping[str, str],
        reserved_spellings: Mapping[str, str],
    ) -> None:
        self.game, self.keywords = game, keywords
        self.opener: Literal["round", "deal"] = "round" if game == "club" else "deal"
        reserved = {word: word for word in (*keywords, *HEADERS, "vs")}
        reserved |= {"vs.": "vs", "-": "none", **reserved_spellings}
        meanings = {**_IN_BOTH_GAMES, **spellings, **reserved}
        self.spellings = Phrases(meanings)
        self.meaning = remembered(lambda word: meanings.get(fold(word).removesuffix("."), ""))
        self.reserved = remembered(lambda word: reserved.get(fold(word), ""))

    def plain_at(self, words: Sequence[Spelt], index: int) -> str:
        """Return the first word of the plain form of the phrase at an index, or "" if none is."""
        found = self.spellings.at(words, index)
        return found[0].partition(" ")[0] if found else ""

    def spelt(self, *plain: str) -> list[str]:
        """List every way to write these keywords or other plain forms."""
        return [word for word, meaning in self.spellings.meanings.items() if meaning in plain]

    def words_like(self, word: str) -> list[str]:
        """List the keywords in the alphabet of `word`, from which to suggest a correction."""
        if word.isascii():
            return list(self.keywords)
        single_words = (spelling for spelling in self.spellings.meanings if " " not in spelling)
        return [each for each in single_words if not each.isascii() and "ё" not in each]


CLUB = Dialect(
    "club",
    get_args(ClubKeyword),
    spellings=all_meanings(lambda language: language.club_spellings),
    reserved_spellings=all_meanings(lambda language: language.club_reserved),
)
OLD = Dialect(
    "old",
    get_args(OldKeyword),
    spellings=all_meanings(lambda language: language.old_spellings),
    reserved_spellings={},
)


DIALECTS: Mapping[GameName, Dialect] = {"club": CLUB, "old": OLD}


def _fillers() -> dict[str, Phrases[str]]:
    """Gather, for each keyword, the phrases that add nothing when they follow it."""
    phrases: dict[str, dict[str, str]] = {}
    for language in LANGUAGES:
        for keyword, row in language.fillers.items():
            phrases.setdefault(keyword, {}).update(dict.fromkeys(expanded(row), ""))
    return {keyword: Phrases(fillers) for keyword, fillers in phrases.items()}


FILLERS = _fillers()
