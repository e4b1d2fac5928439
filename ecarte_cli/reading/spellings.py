"""The words of the notation: each game's keywords, and the table of their other spellings.

Only the keywords of format 1 are reserved. Any other word here may also be a player's name.
"""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Literal, NamedTuple, TypeAlias, get_args

from ..house_rules import GameName
from .phrases import Phrases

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
    "all", "and", "cards", "chips", "holds", "points", "to", "tricks", "wins",
]
# fmt: on
Keyword: TypeAlias = ClubKeyword | OldKeyword | MinorWord

HEADERS = ("game", "bank", "shuffle", "rules")  # each fills a line, in either game

# A row is a plain form, and the other ways to write it. Within one of those, "a|b" is either word,
# and "a?" may be left out. A plain form is keywords, numbers, ranks and suit letters.
_BOTH = {
    "trump": "the? trumps|turn-up|turnup, the trump, turn|turned up, turned",
    "trump s": "spades are|were? trumps|trump",
    "trump h": "hearts are|were? trumps|trump",
    "trump d": "diamonds are|were? trumps|trump",
    "trump c": "clubs are|were? trumps|trump",
    "s": "of? spades",
    "h": "of? hearts",
    "d": "of? diamonds",
    "c": "of? clubs",
    "a": "the? ace",
    "q": "the? queen",
    "j": "the? jack|knave",
    "10": "the? ten",
    "9": "the? nine",
    "8": "the? eight",
    "7": "the? seven",
    "6": "six",
    "5": "five",
    "4": "four",
    "3": "three",
    "2": "two, deuce",
    "vs": "v, versus, against",
    "and": "and, &, +",
    "holds": "holds, held, has, had, is|was dealt",
    "none": "none, nothing",
}
_CLUB = {
    "k": "the? king",
    "banker": "the banker",
    "punter": "the punter, box",
    "none": "no trumps|trump",
    "stake": "stakes, staked, bet, bets",
    "chips": "chip|chips",
    "claim": "claims, claimed",
    "an-carte": "a? tie|draw, ancarte, an|en carte",
    "limited": "limit",
    "responsible": "unlimited",
    "shuffle": "shuffled, reshuffle",
}
_OLD = {
    "1": "one",
    "deal": "hand",
    "elder": "the elder, the? elder hand, the? non-dealer|nondealer",
    "dealer": "the dealer",
    "deals": "dealt",
    "stands": "stood, stands|stood pat",
    "proposes": "proposed",
    "accepts": "accepted, yes",
    "refuses": "refused",
    "discards": "discarded, changes, changed, exchanges, exchanged",
    "draws": "drew",
    "king": "the king, announces|announced|calls|called|declares|declared|marks|marked the? king",
    "late": "too late",
    "false": "falsely",
    "play": "plays, played, leads, led",
    "takes": "took",
    "wins": "wins, won, makes, made, gets, got",
    "all": "all five|5? the?",
    "all tricks": "a|the? vole",
    "0 tricks": "no trick|tricks",
    "tricks": "trick|tricks",
    "points": "point|points",
    "cards": "card|cards",
    "concedes": "conceded, gives|gave up",
    "revokes": "revoked",
    "peeks": "peeked",
    "claims": "claimed",
    "to": "first|up? to",
}
# A row is a plain form, and the words that add nothing to it when they follow it.
_FILLERS = {
    "trump": "suit|card? is|are|was|were?",
    "king": "of trumps",
    "banker": "wins, won",
    "punter": "wins, won",
}


class Dialect(NamedTuple):
    game: GameName
    opener: Literal["round", "deal"]
    keywords: tuple[str, ...]  # its own, in format 1
    reserved: Mapping[str, str]  # what is never part of a name without quotes, and its plain form
    spellings: Phrases[str]


def expanded(row: str) -> Iterator[str]:
    for spelling in row.split(", "):
        words = (word.replace("?", "|").split("|") for word in spelling.split())
        yield from filter(None, (" ".join(filter(None, each)) for each in product(*words)))


def _dialect(
    game: GameName, keywords: tuple[str, ...], table: Mapping[str, str], *also: tuple[str, str]
) -> Dialect:
    reserved = {word: word for word in (*keywords, *HEADERS, "vs")}
    reserved |= dict([("vs.", "vs"), ("-", "none"), *also])
    rows = (*_BOTH.items(), *table.items())
    spellings = {word: plain for plain, row in rows for word in expanded(row)} | reserved
    opener: Literal["round", "deal"] = "round" if game == "club" else "deal"
    return Dialect(game, opener, keywords, reserved, Phrases(spellings))


CLUB = _dialect("club", get_args(ClubKeyword), _CLUB, ("ан-карт", "an-carte"))
OLD = _dialect("old", get_args(OldKeyword), _OLD)
FILLERS = {plain: Phrases(dict.fromkeys(expanded(row), "")) for plain, row in _FILLERS.items()}
