"""Labels, such as "round 2:" or "3)". They are blanked out of a line, so are never cards."""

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
    """The number of "2." or "3)" at the start of a line."""
    return _LIST_NUMBER.match(line.words)


def without_label(line: Line, opens: Purpose | None, scanner: Scanner) -> tuple[Line, str | None]:
    """Less the label after the word that opens it; and that label."""
    word = WORD.search(line.words)
    if word and opens in ("game", "round", "deal") and scanner.dialect.meaning(word[0]) == opens:
        find = _game_label if opens == "game" else _record_label
        if label := find(line.words, word.end(), scanner):
            return line.without(*label.span()), label[1]
    return line, None


def without_tableau_numbers(line: Line, is_numbered: bool) -> tuple[Line, bool]:
    """Less the number in "punter 2:", unless it is the whole of that hand. With no mark it goes
    only where it cannot be a card, or the tableaux are known to be numbered; as they then are."""
    words = line.words
    for found in _TABLEAU.finditer(words):
        side = re.split("[ ,:]", words[: found.start()].rstrip(" ")[-20:])[-1]
        if CLUB.meaning(side) != "punter":
            continue
        following = NEXT_WORD.match(words, found.end())
        if found[2]:
            keyword = following and CLUB.reserved(following[1])
            is_label = keyword in ("", "none") if following else found[2] in ":)"
        else:
            is_numbered |= found[1] == "1"
            is_label = bool(following and _opens_hand(fold(following[1]), is_numbered))
        line = line.without(*found.span()) if is_label else line
    return line, is_numbered


def _opens_hand(word: str, is_numbered: bool) -> bool:
    meaning = CLUB.meaning(word)
    if cards := cards_in(meaning or word):
        return is_numbered or bool(cards[0][0].suit)
    return meaning == "none" or (is_numbered and not meaning)


def _record_label(words: str, at: int, scanner: Scanner) -> re.Match[str] | None:
    """In a round, a number with no mark is one of the banker's cards if it can be."""
    label = _NUMBER.match(words, at)
    if not label or scanner.dialect is not CLUB:
        return label
    following = scanner.scan(words[label.end() :]).kind(0)
    is_card = cards_in(label[1]) and label[0].strip().isdigit()
    if following == "vs" or (is_card and following == "card"):
        return None
    return None if label[2] == " -" and following != "card" else label


def _game_label(words: str, at: int, scanner: Scanner) -> re.Match[str] | None:
    """As in "game Table 1: Anna, Boris" or "game 2", but not "game Anna 3: Boris 2"."""
    label = _GAME_LABEL.match(words, at)
    if not label or not label[2]:
        return label
    if scanner.scan(f"game {label[1]}").has("to"):
        return None
    rest = scanner.scan(f"game {words[label.end() :]}")
    scores = [rest.kind(index + 1) == "number" for index in rest.find("name")]
    could_be_score = int(label[3]) < Rules().target and scores[1:2] == [False]
    is_label = fold(label[2].rstrip(" ")) in LABELS or not could_be_score
    return label if len(scores) > 1 and is_label else None
