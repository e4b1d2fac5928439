"""Tell a title, such as "Friday night", from a record that has gone wrong or is in prose."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...model.findings import Doubt
from ...model.house_rules import HOUSE_RULES, SETS
from ...model.players import fold
from ..dates import date_on, is_month
from ..names import has_capital
from ..scanning.lists import name_end
from ..scanning.money import is_payment
from ..scanning.table import Table
from ..vocabulary.cards import cards_in
from ..vocabulary.spellings import CLUB, HEADERS, OLD, Dialect
from ..vocabulary.typos import one_slip
from ..vocabulary.words import (
    AFTER_SUMS,
    BEFORE_SUMS,
    CURRENCIES,
    DAY_WORDS,
    LABELS,
    LOSING_WORDS,
    MONEY_WORDS,
    NOT_CARDS,
    OUTCOME_WORDS,
)
from ..words import CutLine, Word
from .labels import list_number
from .openings import unknown_words
from .tags import TAG

# The keywords that are also everyday words.
_EVERYDAY = {*HEADERS, "round", "deal", "deals", "play", "king", "late"}
# The words that show a line to be meant as a record.
_TELLING = {*CLUB.keywords, *OLD.keywords, *SETS, "wins", "tricks", "all tricks"} - _EVERYDAY
_SCORE = r"(?<![\d./:-])(?:[5-7] ?[-:] ?-?[0-4]|[0-4] ?[-:] ?[5-7])(?![\d/:-])"
_AROUND_A_SUM = r"(\w*) ?\b\d{1,3}\b(?![.:/-]\d)(?= ?(\w*))"


def is_only_title(cut: CutLine, dialect: Dialect, table: Table) -> bool:
    """Whether a line looks like a title, and could not be read as anything else."""
    number = list_number(cut)
    words = cut.words_from(number.end()) if number else cut.words
    if cut.line.fault or not looks_like_title(words, dialect):
        return False
    if TAG.search(cut.line.words) or date_on(cut.line) or is_payment(cut.words, whole=True):
        return False
    if (first := words[0].meaning[dialect.game]) in HEADERS:
        # "Game night" names one player, and so is no game.
        is_one_name = name_end(words, 1, dialect.game) == len(words)
        joins = {word.meaning["old"] for word in words[2:-1]} & {"and", "vs"}
        return first != "rules" and is_one_name and not joins
    is_name = dialect is OLD and table.player_at(words, 0)
    return any(unknown_words(words, dialect)) and not is_name


def looks_like_title(words: Sequence[Word], dialect: Dialect) -> bool:
    """Tell whether a line reads as a title in ordinary words, and not as a faulty record."""
    keys = [word.key.strip(".!?()") for word in words]
    if "-" in keys[1:-1]:  # one dash may part its two halves, and is then no empty hand
        keys.remove("-")
    telling = _TELLING - {"vs"} if dialect is OLD else _TELLING
    if not keys or any(key in telling or dialect.meaning(key) in telling for key in keys):
        return False
    if not all(word.text.isprintable() for word in words):
        return False
    first = dialect.meaning(keys[0]) or keys[0]
    if first not in _EVERYDAY:
        return not _is_misspelt_keyword(keys[0], dialect) and _is_mostly_prose(keys)
    if len(words) < 2 or not words[0].is_capitalised or any("," in word.gap for word in words):
        return False
    if first == "game" and not words[1].text.islower():  # "Game night", but not "Game Anna Boris"
        return False
    return _is_mostly_prose(keys[1:])


def title_doubts(cut: CutLine) -> Iterator[Doubt]:
    """Doubt a title that may be a result, a debt or a stake in prose: "Anna beat Boris 5-3"."""
    text, names = cut.line.words, len(_names(cut.words))
    places = {word.key.strip(".!?()"): at for word, at in zip(cut.words, cut.places, strict=True)}
    money = [at for key, at in places.items() if key in MONEY_WORDS]
    outcome = [at for key, at in places.items() if key in OUTCOME_WORDS]
    if money and (names > 1 or any(map(str.isdigit, text))):
        yield Doubt("ambiguous-line/money", money[0])
    elif (outcome and len(cut.words) > 2) or (names > 1 and _has_score(cut)):
        line = result_line(cut.words) or "game Anna 5, Boris 3"
        yield Doubt("ambiguous-line/result", next(iter(outcome), None), line=line)
    if any(name in HOUSE_RULES for name in re.findall(r"([\w-]+) ?=", fold(text))):
        yield Doubt("ambiguous-line/terms")
    for before, after in re.findall(_AROUND_A_SUM, fold(text)):
        if (before in BEFORE_SUMS and not is_month(after)) or after in AFTER_SUMS | CURRENCIES:
            yield Doubt("ambiguous-line/terms")


def result_line(words: Sequence[Word]) -> str | None:
    """Return the `game` line that a result in prose, such as "Anna beat Boris 5-3", stands for."""
    names = _names(words)
    scores = re.findall(r"(?<!\d)-?\d{1,9}", " ".join(word.text for word in words))
    keys = {word.key for word in words}
    if len(names) != 2 or len(scores) != 2:
        return None
    if keys & OUTCOME_WORDS:
        scores.sort(key=int, reverse=not keys & LOSING_WORDS)
    return f"game {names[0]} {scores[0]}, {names[1]} {scores[1]}"


def _has_score(cut: CutLine) -> bool:
    """Whether a line gives a game's score: as "5-3", or as a figure after each of two names."""
    figures = [
        figure.stem
        for name, figure in pairwise(cut.words)
        if figure.is_number and _names([name])
        if name.stem not in LABELS | DAY_WORDS and not is_month(name.stem)
    ]
    return bool(re.search(_SCORE, cut.line.words) or re.fullmatch(_SCORE, ":".join(figures)))


def _names(words: Sequence[Word]) -> list[str]:
    """List the words that may be players' names."""
    return [word.text for word in words if has_capital(word.text) and not word.text.isupper()]


def _is_misspelt_keyword(key: str, dialect: Dialect) -> bool:
    """Tell whether a word is one slip from a keyword, and is neither very short nor a plural."""
    if len(key) <= 2 or key.endswith("s"):
        return False
    return any(one_slip(key, keyword) for keyword in dialect.words_like(key))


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
