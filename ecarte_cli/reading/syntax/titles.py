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


def looks_like_title(text: str, dialect: Dialect) -> bool:
    words = WORD.findall(text)
    keys = [fold(word).strip(".!?()") for word in words]
    plain = set(map(dialect.meaning, keys))
    keywords = (
        {*CLUB.keywords, *OLD.keywords, *SETS, *_RESULTS}
        - _EVERYDAY
        - ({"vs"} if dialect is OLD else set())
    )
    if not keys or not text.isprintable() or plain & keywords or keywords.intersection(keys):
        return False
    first = dialect.meaning(keys[0]) or keys[0]
    if first in _EVERYDAY:  # "Game night", but not "game Anna Boris"
        if (
            not (words[0].istitle() and words[1:] and (words[1].islower() or first != "game"))
            or "," in text
        ):
            return False
        keys = keys[1:]
    elif (
        not keys[0].endswith("s")
        and slip_for(keys[0], dialect.words_like(keys[0]))
        and len(keys[0]) > 2
    ):
        return False

    cards = [cards_in(key) for key in keys if key not in NOT_CARDS]
    figures = sum(bool(each) for each in cards) + sum(
        k.isdigit() and len(k) < 3 and not cards_in(k) for k in keys
    )
    prose = sum(len(key) > 2 and not cards_in(key) for key in keys)
    shows_card = any(card.suit for each in cards for card, _ in each)
    return not shows_card and (prose > figures or (prose == 1 and len(keys) == 2))
