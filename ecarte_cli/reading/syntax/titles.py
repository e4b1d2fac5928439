"""Tell a title, such as "Friday night", from a record that has gone wrong."""

from ...model.house_rules import SETS
from ...model.players import fold
from ..vocabulary.cards import cards_in
from ..vocabulary.phrases import WORD
from ..vocabulary.spellings import CLUB, HEADERS, OLD, Dialect
from ..vocabulary.typos import slip_for
from ..vocabulary.words import NOT_CARDS

# The keywords that are also everyday words.
_EVERYDAY = {*HEADERS, "round", "deal", "deals", "play", "king", "late"}
_RESULTS = ("wins", "tricks", "all tricks")
# The words that show a line to be meant as a record.
_TELLING = {*CLUB.keywords, *OLD.keywords, *SETS, *_RESULTS} - _EVERYDAY


def looks_like_title(text: str, dialect: Dialect) -> bool:
    """Tell whether a line reads as a title in ordinary words, and not as a faulty record."""
    words = WORD.findall(text)
    keys = [fold(word).strip(".!?()") for word in words]
    if not keys or not text.isprintable() or _has_telling_word(keys, dialect):
        return False
    first = dialect.meaning(keys[0]) or keys[0]
    if first not in _EVERYDAY:
        return not _is_misspelt_keyword(keys[0], dialect) and _is_mostly_prose(keys)
    if len(words) < 2 or not words[0].istitle() or "," in text:
        return False
    if first == "game" and not words[1].islower():  # "Game night", but not "Game Anna Boris"
        return False
    return _is_mostly_prose(keys[1:])


def _has_telling_word(keys: list[str], dialect: Dialect) -> bool:
    """Tell whether any of these lower-case words is a keyword that a title would not use."""
    telling = _TELLING - {"vs"} if dialect is OLD else _TELLING
    return any(key in telling or dialect.meaning(key) in telling for key in keys)


def _is_misspelt_keyword(key: str, dialect: Dialect) -> bool:
    """Tell whether a word is one typo from a keyword, and is neither very short nor a plural."""
    if len(key) <= 2 or key.endswith("s"):
        return False
    return slip_for(key, dialect.words_like(key)) is not None


def _is_mostly_prose(keys: list[str]) -> bool:
    """Tell whether ordinary words outnumber ranks and small numbers, and no card has a suit."""
    prose = figures = 0
    for key in keys:
        cards = cards_in(key)
        if cards and key not in NOT_CARDS:
            if any(card.suit for card, _ in cards):
                return False
            figures += 1
        elif not cards and len(key) > 2:
            prose += 1
        elif not cards and key.isdigit():
            figures += 1
    return prose > figures or (prose == 1 and len(keys) == 2)
