"""Why a name that was read may have been meant as something else."""

from ...model.entries.club import HAND_SIZE
from ...model.players import Player, fold
from ..syntax.tokens import Tokens
from ..vocabulary.cards import LOOKALIKES, cards_in
from ..vocabulary.dates import is_month
from ..vocabulary.names import is_plain
from ..vocabulary.spellings import CLUB, OLD
from ..vocabulary.typos import is_typo, less_a_letter, one_slip
from ..vocabulary.words import LINKS, NAMES_IN_THE_CALENDAR, PARTICLES, WEEKDAYS

_RANKS = [x for x in CLUB.spelt(*"akqj", *map(str, range(2, 11))) if len(x) > 3]
_VOWELS = frozenset("aeiouyаеёиоуыэюя")


def has_stray_word(name: str) -> bool:
    """Whether a word in lower case stands among those with capitals, and is no particle."""
    inner = name.split()[1:-1]
    is_stray = (word.islower() and word not in PARTICLES | LINKS for word in inner)
    return not name.islower() and any(is_stray)


def has_calendar_word(name: str, *, follows_number: bool) -> bool:
    """Whether a month or a weekday is in the name. May is a person, except as in "4 May"."""
    words = {word.rstrip(".") for word in fold(name).split()}
    if not follows_number:
        words -= NAMES_IN_THE_CALENDAR
    return any(word in WEEKDAYS or is_month(word) for word in words)


def comes_after_number(text: str, tokens: Tokens, index: int) -> bool:
    """Whether only a space parts a name from the number before it, and it has none of its own."""
    is_after = text[: tokens.places[index]].rstrip(" ")[-1:].isdigit()
    return is_after and tokens.kind(index + 1) != "number"


def could_be_card(name: str, tokens: Tokens, index: int) -> bool:
    """A name before a hand that has room for one more, or one that ends in a card."""
    *others, word = fold(name).split()
    follows_stake = tokens.kind(0) != "game" and tokens.kind(index - 1) == "number"
    if tokens.kind(index - 1) not in ("banker", "punter"):
        cards = cards_in(word) if len(word) <= 2 else []
        return any(card.suit if others else follows_stake for card, _ in cards)
    if all(tokens.kind(index + 1 + n) == "card" for n in range(HAND_SIZE)):
        return False
    is_suited = tokens.kind(index + 1) == "card" and bool(tokens.values[index + 1].suit)
    shorter = map(cards_in, less_a_letter(word)[1:])
    if len(word) == 1 or any(len(x) == 1 and bool(x[0][0].suit) == is_suited for x in shorter):
        return True
    if len(word) == 2 and (word.endswith(("x", "х")) or _VOWELS.isdisjoint(word)):
        return word != word.upper()  # as Kx and Qz do; a script with no case has no such vowels
    if not word.isascii() and cards_in(word.translate(LOOKALIKES)):
        return True
    # Ben and Дима are a slip from ten and дама; Russian names are far from the longer ranks.
    is_slip = is_typo if name.istitle() and (word.isascii() or len(word) < 5) else one_slip
    return any(is_slip(word, rank) or word in (f"{rank}s", "aces") for rank in _RANKS)


def is_pair(side: Player) -> bool:
    words = side.name.split()
    joined = [n for n, word in enumerate(words[1:-1], 1) if OLD.meaning(word) == "and"]
    return any(is_plain(" ".join(words[:n])) and is_plain(" ".join(words[n + 1 :])) for n in joined)
