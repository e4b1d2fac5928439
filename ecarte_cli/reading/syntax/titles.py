"""Tell a title, such as "Friday night", from a record that has gone wrong."""

import re
from collections.abc import Iterator

from ...model.findings import Doubt
from ...model.house_rules import SETS
from ...model.players import fold
from ..vocabulary.cards import cards_in
from ..vocabulary.dates import is_month
from ..vocabulary.phrases import WORD
from ..vocabulary.spellings import CLUB, HEADERS, OLD, Dialect
from ..vocabulary.typos import slip_for
from ..vocabulary.words import (
    AFTER_SUMS,
    BEFORE_SUMS,
    CURRENCIES,
    LOSING_WORDS,
    MONEY_WORDS,
    NOT_CARDS,
    OUTCOME_WORDS,
)

# The keywords that are also everyday words.
_EVERYDAY = {*HEADERS, "round", "deal", "deals", "play", "king", "late"}
_SCORE = re.compile(r"(?<![\d./:-])(?:[5-7] ?[-:] ?-?[0-4]|[0-4] ?[-:] ?[5-7])(?![\d/:-])")
_AROUND_A_SUM = re.compile(r"(\w*) ?\b\d{1,3}\b(?![.:/-]\d)(?= ?(\w*))")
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


def title_doubts(text: str) -> Iterator[Doubt]:
    """Doubt a title that may be a result or a debt in prose, such as "Anna beat Boris 5-3"."""
    words = re.findall(r"[^\W\d]+", text)
    keys = set(map(fold, words))
    has_figure, names = any(map(str.isdigit, text)), sum(map(str.istitle, words))
    verbs = OUTCOME_WORDS | MONEY_WORDS
    at = next((word.start() for word in WORD.finditer(text) if fold(word[0]) in verbs), None)
    if keys & MONEY_WORDS and (has_figure or names > 1):
        yield Doubt("ambiguous-line/money", at)
    elif (keys & OUTCOME_WORDS and len(words) > 2) or (names > 1 and _SCORE.search(text)):
        yield Doubt("ambiguous-line/result", at, line=result_line(text) or "game Anna 5, Boris 3")
    for before, after in _AROUND_A_SUM.findall(fold(text)):
        if (before in BEFORE_SUMS and not is_month(after)) or after in AFTER_SUMS | CURRENCIES:
            yield Doubt("ambiguous-line/terms")


def result_line(text: str) -> str | None:
    """Return the `game` line that a result in prose, such as "Anna beat Boris 5-3", stands for."""
    found = re.fullmatch(r"(\D+?)[ ,:]+(\d) ?(?:[-:]|to) ?(\d)\.?", text.strip())
    words = found[1].split() if found else []
    names = [word for word in words if word.istitle()]
    if not found or len(names) != 2:
        return None
    scores = sorted([found[2], found[3]], reverse=True)
    if any(fold(word) in LOSING_WORDS for word in words):
        scores.reverse()
    elif not any(fold(word) in OUTCOME_WORDS for word in words):
        scores = [found[2], found[3]]
    return f"game {names[0]} {scores[0]}, {names[1]} {scores[1]}"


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
