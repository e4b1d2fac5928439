"""How words are spelt: what parts them, the keywords, and the many ways to write a card."""

import re
from functools import cache
from typing import NamedTuple

from ..cards import Card

SEPARATORS = " \n,:"
START = f"(?<![^{SEPARATORS}])"
END = f"(?![^{SEPARATORS}])"
WORD = re.compile(f'"[^"\n]*"{END}|[^{SEPARATORS}]+')

HEADERS = ("game", "bank", "shuffle", "rules")  # each fills a line, in either game


class Dialect(NamedTuple):
    game: str
    opener: str  # of a record
    section: str  # the header that groups records
    keywords: tuple[str, ...]

    @property
    def reserved(self) -> tuple[str, ...]:
        """The words that are never part of a name without quotes."""
        return (*self.keywords, *HEADERS, "vs", "vs.", "-")


# fmt: off
CLUB = Dialect("club", "round", "bank", (
    "round", "trump", "banker", "punter", "vs", "none", "stake", "claim", "an-carte", "ан-карт",
    "bank", "limited", "responsible", "ante", "shuffle", "rules",
))
OLD = Dialect("old", "deal", "game", (
    "deal", "trump", "elder", "dealer", "deals", "stands", "proposes", "accepts", "refuses",
    "discards", "draws", "king", "late", "false", "play", "takes", "concedes", "revokes", "peeks",
    "claims", "game", "rules",
))
# fmt: on

_SUIT_SPELLINGS = {"s": "sп♠♤", "h": "hч♥♡", "d": "dб♦♢", "c": "cт♣♧"}
_SUITS = {sign: suit for suit, signs in _SUIT_SPELLINGS.items() for sign in signs}
_RANKS = {"t": "10", "т": "A", "к": "K", "д": "Q", "в": "J"}

# Patterns for lower-case text. A Latin t is a ten and a Cyrillic т an ace, so each goes only with
# a symbol or a suit letter of its own alphabet.
_EMOJI_MARKS = "\ufe0e\ufe0f"
_SYMBOL = f"[♠-♧][{_EMOJI_MARKS}]?"
SUIT = f"(?:[shdcпчбт]|{_SYMBOL})"
RANK = "(?:10|[2-9akqjtкдвт])"
CARD = f"(?:(?!t[пчбт]|т[shdc]){RANK}{SUIT}|{_SYMBOL}{RANK})"


@cache
def card_named(spelling: str) -> Card:
    """The card for a lower-case match of CARD or RANK."""
    signs = spelling.replace("\ufe0e", "").replace("\ufe0f", "")
    if signs == "10" or len(signs) == 1:
        rank, suit = signs, ""
    elif "♠" <= signs[0] <= "♧":
        rank, suit = signs[1:], _SUITS[signs[0]]
    else:
        rank, suit = signs[:-1], _SUITS[signs[-1]]
    return Card.of(_RANKS.get(rank, rank.upper()), suit)


def suit_named(spelling: str) -> str:
    """The suit for a lower-case match of SUIT."""
    return _SUITS[spelling[0]]


def has_vs(text: str) -> bool:
    return not {"vs", "vs."}.isdisjoint(WORD.findall(text.casefold()))
