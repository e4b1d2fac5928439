"""The many ways to write a card as one word. The patterns are for lower-case text."""

import re

from ...model.cards import SUITS, Card

_SUIT_SIGNS = {"s": "sп♠♤", "h": "hч♥♡", "d": "dб♦♢", "c": "cтк♣♧"}
_SUITS = {sign: suit for suit, signs in _SUIT_SIGNS.items() for sign in signs}
_RANKS = {"t": "10", "т": "A", "к": "K", "д": "Q", "в": "J"}

# A Latin t is a ten and a Cyrillic т an ace, so each goes only with a symbol or a suit letter of
# its own alphabet.
MIXED_T = "t[пчбтк]|т[shdc]"
RANK = "(?:10|[2-9akqjtкдвт])"
_SYMBOL = "[♠-♧][\ufe0e\ufe0f]?"
_SUIT = f"(?:[shdcпчбтк]|{_SYMBOL})"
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
_CARDS = re.compile(rf"(?:(?>(?:{CARD}|10|[2-9akqjt](?![пчбт]))+|[ткдв])(?:-|\Z))+(?<!-)")


def cards_in(word: str) -> list[tuple[Card, int]]:
    """The cards that a word spells, if that is all it does, and where in it each begins."""
    is_cards = _CARDS.fullmatch(word) and all(x < "🂡" or x in _PICTURES for x in word)
    found = _ONE_CARD.finditer(word) if is_cards else ()
    return [(_card_named(spelling[0]), spelling.start()) for spelling in found]


def suit_in(word: str) -> str | None:
    return _SUITS.get(word.rstrip("\ufe0e\ufe0f"))


def _card_named(spelling: str) -> Card:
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
