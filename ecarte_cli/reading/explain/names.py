"""Find signs that what was read as a player's name was meant as something else."""

from ...model.entries.club import HAND_SIZE
from ...model.players import Player, fold
from ..syntax.tokens import Tokens
from ..vocabulary.cards import LOOKALIKES, cards_in
from ..vocabulary.dates import is_month
from ..vocabulary.names import is_plain
from ..vocabulary.spellings import CLUB, OLD
from ..vocabulary.typos import is_typo, less_a_letter, one_slip
from ..vocabulary.words import (
    DAY_WORDS,
    LINKS,
    NAMES_IN_THE_CALENDAR,
    PARTICLES,
    RANKS_IN_ANSWERS,
    VOWELS,
)

_RANKS = [word for word in CLUB.spelt(*"akqj", *map(str, range(2, 11))) if len(word) > 3]


def has_stray_word(name: str) -> bool:
    """Tell whether a name has a lower-case word in the middle, other than one like "van"."""
    inner = name.split()[1:-1]
    is_stray = (word.islower() and word not in PARTICLES | LINKS for word in inner)
    return not name.islower() and any(is_stray)


def has_calendar_word(name: str, *, follows_number: bool) -> bool:
    """Tell whether a name holds a month or a weekday.

    May is a person, except after a number, as in "4 May".
    """
    words = {word.rstrip(".") for word in fold(name).split()}
    if not follows_number:
        words -= NAMES_IN_THE_CALENDAR
    return any(word in DAY_WORDS or is_month(word) for word in words)


def comes_after_number(text: str, tokens: Tokens, index: int) -> bool:
    """Tell whether a name stands right after a number, and has no number of its own."""
    is_after = text[: tokens.places[index]].rstrip(" ")[-1:].isdigit()
    return is_after and tokens.kind(index + 1) != "number"


def may_be_remark(tokens: Tokens, index: int) -> bool:
    """Tell whether a name in lower case, among names with capitals, is one that nothing calls for.

    A game needs only two players, and neither a hand nor the stake on a named hand needs a name.
    """
    name = tokens.values[index].name
    if name.islower() and tokens.kind(index - 1) in ("banker", "punter"):
        return " " in name or name in RANKS_IN_ANSWERS
    names = tokens.find("name")
    if not name.islower() or all(tokens.values[each].name.islower() for each in names):
        return False
    if tokens.kind(0) == "game":
        has_score = tokens.kind(index + 1) == "number"
        is_seated, is_after_scores = index in names[:2], tokens.has("number")
        return len(names) > 2 and not has_score and (is_seated or is_after_scores)
    hand = max((each for each in tokens.find("punter") if each < index), default=None)
    is_only_stake = tokens.kind(index - 1) == "stake" and tokens.kind(index + 2) != "name"
    return is_only_stake and hand is not None and tokens.kind(hand + 1) == "name"


def could_be_card(name: str, tokens: Tokens, index: int) -> bool:
    """Tell whether the last word of a name may have been meant as a card.

    That is so of a name that ends in a card, and of a garbled card before a hand with room for it.
    """
    *others, word = fold(name).split()
    if tokens.kind(index - 1) not in ("banker", "punter"):
        cards = cards_in(word) if len(word) <= 2 else []
        if others:
            return any(card.suit for card, _ in cards)
        follows_stake = tokens.kind(0) != "game" and tokens.kind(index - 1) == "number"
        return bool(cards) and follows_stake
    if all(tokens.kind(index + 1 + offset) == "card" for offset in range(HAND_SIZE)):
        return False
    is_suited = tokens.kind(index + 1) == "card" and bool(tokens.values[index + 1].suit)
    if len(word) == 1 or _is_card_and_letter(word, is_suited=is_suited):
        return True
    if len(word) == 2 and (word.endswith(("x", "х")) or VOWELS.isdisjoint(word)):  # Kx, Qz
        return word != word.upper()  # a script with no case has none of these vowels anyway
    if not word.isascii() and cards_in(word.translate(LOOKALIKES)):
        return True
    # Ben and Дима are a slip from ten and дама; Russian names are far from the longer ranks.
    is_slip = is_typo if name.istitle() and (word.isascii() or len(word) < 5) else one_slip
    return any(is_slip(word, rank) or word in (f"{rank}s", "aces") for rank in _RANKS)


def _is_card_and_letter(word: str, *, is_suited: bool) -> bool:
    """Tell whether dropping one letter leaves a single card, with a suit only if `is_suited`."""
    for shorter in less_a_letter(word)[1:]:
        cards = [card for card, _ in cards_in(shorter)]
        if len(cards) == 1 and bool(cards[0].suit) == is_suited:
            return True
    return False


def is_pair(side: Player) -> bool:
    """Tell whether a name is really two names joined by "and", such as "Anna and Boris"."""
    words = side.name.split()
    for index in range(1, len(words) - 1):
        if OLD.meaning(words[index]) == "and":
            first, second = " ".join(words[:index]), " ".join(words[index + 1 :])
            if is_plain(first) and is_plain(second):
                return True
    return False
