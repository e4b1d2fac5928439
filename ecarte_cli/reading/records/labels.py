"""Find labels, such as "round 2:" or "3)", and blank them out so that none is read as a card."""

import re
from collections.abc import Sequence

from ...model.entries.common import Purpose
from ...model.house_rules import GameName, Rules
from ...model.players import fold
from ..vocabulary.cards import cards_in
from ..vocabulary.spellings import CLUB, OLD
from ..vocabulary.words import LABELS
from ..words import CutLine, Word

# Each is matched where a word ends, or at the start of a line.
_MARKED = r"(?:\)|\.(?!\d)|:(?=[^\W\d][^ :]*(?![^ ])| |$))"  # but 10:45 is a time
_LIST_NUMBER = re.compile(r" *\(?(\d+)(?:\)|\.(?!\d)|:(?= |$))")
_NUMBER = re.compile(rf" *(?:[nN]o\.? *|№ *)?(\d+)(?: ?({_MARKED}| -(?= ))|(?![^ ,]))")
_TABLEAU = re.compile(rf" +([1-3])(?:({_MARKED})|(?= ))")
_GAME_LABEL = re.compile(r' *+(([^\d",:]*+)(\d{1,9})) *(?::|[-.)](?= )|$)')


def list_number(cut: CutLine) -> re.Match[str] | None:
    """Match a list number, such as "2." or "3)", at the start of a line."""
    return _LIST_NUMBER.match(cut.line.words)


def comes_after(number: str, label: str) -> bool:
    """Whether a list number is the next after a label. Only its first nine digits count."""
    return label == str(int(number[:9]) - 1)


def without_label(
    cut: CutLine, opens: Purpose | None, game: GameName
) -> tuple[CutLine, str | None]:
    """Blank out the label after "game", "round" or "deal"; return the line and the label."""
    if cut.words[1:] and opens in ("game", "round", "deal") and cut.words[0].meaning[game] == opens:
        label = _game_label(cut) if opens == "game" else _record_label(cut, game)
        if label:
            return cut.without(label.span()), label[1]
    return cut, None


def without_tableau_numbers(cut: CutLine, is_numbered: bool) -> tuple[CutLine, bool]:
    """Blank out the number in "punter 2:", so that it is not read as a card.

    It stays if it is the whole of that hand. With no mark after it, it goes only where it cannot be
    a card, or the tableaux are known to be numbered. The second value says whether they are now
    known to be.
    """
    spans = []
    for index, word in enumerate(cut.words[:-1]):
        if word.meaning["club"] != "punter" or cut.words[index + 1].text[0] not in "123":
            continue
        if not (found := _TABLEAU.match(cut.line.words, cut.end_of(index))):
            continue
        is_followed = cut.line.words[found.end() :].lstrip(" ")[:1] not in ",:"
        following, mark = cut.words_from(found.end())[0] if is_followed else None, found[2]
        if mark:
            is_label = following.reserved["club"] in ("", "none") if following else mark in ":)"
        else:
            is_numbered |= found[1] == "1"
            is_label = following is not None and _follows_label(following, is_numbered)
        if is_label:
            spans.append(found.span())
    return cut.without(*spans), is_numbered


def _follows_label(word: Word, is_numbered: bool) -> bool:
    """Whether the word after "punter 2" starts a hand, so that 2 is a label and not a card."""
    meaning = word.meaning["club"]
    if cards := cards_in(meaning or word.key):
        return is_numbered or bool(cards[0][0].suit)
    return meaning == "none" or (is_numbered and not meaning)


def _record_label(cut: CutLine, game: GameName) -> re.Match[str] | None:
    """Match the number that labels a round or a deal, as in "deal 3:".

    In a round, a number with no mark is one of the banker's cards if it can be.
    """
    label = _NUMBER.match(cut.line.words, cut.end_of(0))
    if not label or game == "old":
        return label
    rest = cut.words_from(label.end())
    following = CLUB.plain_at(rest, 0) or (rest[0].stem if rest else "")
    is_card = cards_in(label[1]) and label[0].strip().isdigit()
    if following == "vs" or (is_card and cards_in(following)):
        return None
    return None if label[2] == " -" and not cards_in(following) else label


def _game_label(cut: CutLine) -> re.Match[str] | None:
    """Match the label that follows the word "game", unless it is a player and a score.

    "game Table 1: Anna, Boris" and "game 2" have labels, but "game Anna 3: Boris 2" has none.
    """
    label = _GAME_LABEL.match(cut.line.words, cut.end_of(0))
    if not label or not label[2]:
        return label
    last_word = label[2].split()[-1]
    if OLD.meaning(last_word) == "to":
        return None
    has_score = _have_scores(cut.words_from(label.end()))
    could_be_score = int(label[3]) < Rules().target and has_score[1:2] == [False]
    is_label = fold(label[2].rstrip(" ")) in LABELS or not could_be_score
    return label if len(has_score) > 1 and is_label else None


def _have_scores(words: Sequence[Word]) -> list[bool]:
    """Tell, for each name in a list of players, whether a number follows it."""
    has_score: list[bool] = []
    is_in_name = follows_name = False
    for word in words:
        is_name = word.meaning["old"] not in ("and", "vs", "to", "points") and not word.is_number
        if is_name and not (is_in_name and word.quoted is None):
            has_score.append(False)
        elif word.is_number and follows_name:
            has_score[-1] = True
        is_in_name, follows_name = is_name and word.joins and word.quoted is None, is_name
    return has_score
