"""Read the many ways to write a card as one word.

The patterns are for lower-case text.
"""

import re

from ...model.cards import SUITS, Card
from .languages import LANGUAGES

_RANKS = {letter: rank for each in LANGUAGES for letter, rank in each.rank_letters.items()}
_SUIT_LETTERS = {letter: suit for each in LANGUAGES for letter, suit in each.suit_letters.items()}
_SUIT_SYMBOLS = {"♠": "s", "♤": "s", "♥": "h", "♡": "h", "♦": "d", "♢": "d", "♣": "c", "♧": "c"}
_SUITS = _SUIT_LETTERS | _SUIT_SYMBOLS
_LATIN_RANKS = "".join(letter for letter in _RANKS if letter.isascii())
_OTHER_RANKS = "".join(letter for letter in _RANKS if not letter.isascii())

# A Latin t is a ten and a Cyrillic т an ace, so each goes only with a symbol or a suit letter of
# its own alphabet.
MIXED_T = "t[пчбтк]|т[shdc]"
RANK = f"(?:10|[2-9{_LATIN_RANKS}{_OTHER_RANKS}])"
_SYMBOL = "[♠-♧][\ufe0e\ufe0f]?"  # which may be marked to show as text or as an emoji
_SUIT = f"(?:[{''.join(_SUIT_LETTERS)}]|{_SYMBOL})"
# Unicode's playing cards go from the ace up, with a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A1 + 16 * row + column): Card(rank, suit)
    for row, suit in enumerate(SUITS)
    for column, rank in enumerate(("A", *map(str, range(2, 11)), "J", "", "Q", "K"))
    if rank
}
CARD = f"(?:(?!{MIXED_T}){RANK}{_SUIT}|{_SYMBOL}{RANK}|[🂡-🃞])"

LOOKALIKES = str.maketrans("аснѕј", "achsj")  # Cyrillic letters, and the Latin that they resemble

_ONE_CARD = re.compile(f"{CARD}|{RANK}")
# Cards run together or are hyphenated; but a Russian rank without a suit touches no other card.
_BARE_RANK = f"10|[2-9{_LATIN_RANKS}](?![пчбт])"
_CARDS = re.compile(rf"(?:(?>(?:{CARD}|{_BARE_RANK})+|[{_OTHER_RANKS}])(?:-|\Z))+(?<!-)")


def cards_in(word: str) -> list[tuple[Card, int]]:
    """List the cards that a word spells, each with its offset; none if it holds anything else."""
    if not _CARDS.fullmatch(word):
        return []
    if any(sign >= "🂡" and sign not in _PICTURES for sign in word):  # a knight or a joker
        return []
    return [(_card_named(spelling[0]), spelling.start()) for spelling in _ONE_CARD.finditer(word)]


def suit_in(word: str) -> str | None:
    """Return the suit for which a single letter or symbol stands, or None."""
    return _SUITS.get(word.rstrip("\ufe0e\ufe0f"))


def _card_named(spelling: str) -> Card:
    """Make the card that one spelling stands for. A bare rank gets "" as its suit."""
    signs = spelling.replace("\ufe0e", "").replace("\ufe0f", "")
    if signs in _PICTURES:
        return _PICTURES[signs]
    if signs == "10" or len(signs) == 1:
        rank, suit = signs, ""
    elif "♠" <= signs[0] <= "♧":
        rank, suit = signs[1:], _SUITS[signs[0]]
    else:
        rank, suit = signs[:-1], _SUITS[signs[-1]]
    return Card(_RANKS.get(rank, rank.upper()), suit)
