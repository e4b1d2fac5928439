"""Find labels, such as "round 2:" or "3)", and blank them out so that none is read as a card."""

import re

from ...model.entries.common import Purpose
from ...model.house_rules import Rules
from ...model.origin import Line
from ...model.players import fold
from ..syntax.scanner import Scanner
from ..vocabulary.cards import cards_in
from ..vocabulary.phrases import NEXT_WORD, WORD
from ..vocabulary.spellings import CLUB
from ..vocabulary.words import LABELS

_MARKED = r"(?:\)|\.(?!\d)|:(?=[^\W\d][^ :]*(?![^ ])| |$))"  # but 10:45 is a time
_LIST_NUMBER = re.compile(r" *\(?(\d+)(?:\)|\.(?!\d)|:(?= |$))")
_NUMBER = re.compile(rf" *(?:[nN]o\.? *|№ *)?(\d+)(?: ?({_MARKED}| -(?= ))|(?![^ ,]))")
_TABLEAU = re.compile(rf" ([1-3])(?:({_MARKED})|(?= ))")
_GAME_LABEL = re.compile(r' *+(([^\d",:]*+)(\d{1,9})) *(?::|[-.)](?= )|$)')


def list_number(line: Line) -> re.Match[str] | None:
    """Match a list number, such as "2." or "3)", at the start of a line."""
    return _LIST_NUMBER.match(line.words)


def without_label(line: Line, opens: Purpose | None, scanner: Scanner) -> tuple[Line, str | None]:
    """Blank out the label after "game", "round" or "deal"; return the line and the label."""
    word = WORD.search(line.words)
    if word and opens in ("game", "round", "deal") and scanner.dialect.meaning(word[0]) == opens:
        find = _game_label if opens == "game" else _record_label
        if label := find(line.words, word.end(), scanner):
            return line.without(*label.span()), label[1]
    return line, None


def without_tableau_numbers(line: Line, is_numbered: bool) -> tuple[Line, bool]:
    """Blank out the number in "punter 2:", so that it is not read as a card.

    It stays if it is the whole of that hand. With no mark after it, it goes only where it cannot be
    a card, or the tableaux are known to be numbered. The second value says whether they are now
    known to be.
    """
    words = line.words
    for found in _TABLEAU.finditer(words):
        side = re.split("[ ,:]", words[: found.start()].rstrip(" ")[-20:])[-1]
        if CLUB.meaning(side) != "punter":
            continue
        following = NEXT_WORD.match(words, found.end())
        mark = found[2]
        if mark and following:
            is_label = CLUB.reserved(following[1]) in ("", "none")
        elif mark:
            is_label = mark in ":)"
        else:
            is_numbered |= found[1] == "1"
            is_label = bool(following and _opens_hand(fold(following[1]), is_numbered))
        if is_label:
            line = line.without(*found.span())
    return line, is_numbered


def _opens_hand(word: str, is_numbered: bool) -> bool:
    """Whether the word after "punter 2" starts a hand, so that 2 is a label and not a card."""
    meaning = CLUB.meaning(word)
    if cards := cards_in(meaning or word):
        return is_numbered or bool(cards[0][0].suit)
    return meaning == "none" or (is_numbered and not meaning)


def _record_label(words: str, at: int, scanner: Scanner) -> re.Match[str] | None:
    """Match the number that labels a round or a deal, as in "deal 3:".

    In a round, a number with no mark is one of the banker's cards if it can be.
    """
    label = _NUMBER.match(words, at)
    if not label or scanner.dialect is not CLUB:
        return label
    following = scanner.scan(words[label.end() :]).kind(0)
    is_card = cards_in(label[1]) and label[0].strip().isdigit()
    if following == "vs" or (is_card and following == "card"):
        return None
    return None if label[2] == " -" and following != "card" else label


def _game_label(words: str, at: int, scanner: Scanner) -> re.Match[str] | None:
    """Match the label that follows the word "game", unless it is a player and a score.

    "game Table 1: Anna, Boris" and "game 2" have labels, but "game Anna 3: Boris 2" has none.
    """
    label = _GAME_LABEL.match(words, at)
    if not label or not label[2]:
        return label
    if scanner.scan(f"game {label[1]}").has("to"):
        return None
    rest = scanner.scan(f"game {words[label.end() :]}")
    has_score = [rest.kind(index + 1) == "number" for index in rest.find("name")]
    could_be_score = int(label[3]) < Rules().target and has_score[1:2] == [False]
    is_label = fold(label[2].rstrip(" ")) in LABELS or not could_be_score
    return label if len(has_score) > 1 and is_label else None
