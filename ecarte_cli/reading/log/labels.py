"""Labels, such as "round 2:" or "3)". They are blanked out of a line, so are never cards."""

import re

from ...house_rules import Rules
from ...origin import Line
from ...players import fold
from ..syntax.scanner import Scanner
from ..vocabulary.phrases import NEXT_WORD, SEPARATORS
from ..vocabulary.spellings import CLUB

_MARKED = r"(?:\)|\.(?!\d)|:(?=[^\W\d][^ :]*(?![^ ])| |$))"  # but 10:45 is a time
_LIST_NUMBER = re.compile(r" *\(?(\d+)(?:\)|\.(?!\d)|:(?= |$))")
_NUMBER = re.compile(rf" *(?:[nN]o\.? *|№ *)?(\d+)(?: ?({_MARKED}| -(?= ))|(?![^ ,]))")
_TABLEAU = re.compile(rf"([^{SEPARATORS}]+) +([1-3]{_MARKED})")
_GAME_LABEL = re.compile(r' *(([^\d",:]*?) *\d{1,9}) *(:|[-.)](?= )|$)')
# fmt: off
LABEL_WORDS = frozenset({
    "board", "day", "evening", "final", "heat", "leg", "match", "night", "no", "no.", "room",
    "round", "semifinal", "semi-final", "session", "set", "table", "week", "№",
    "вечер", "день", "матч", "номер", "полуфинал", "стол", "тур", "финал",
})
# fmt: on


def list_number(line: Line) -> re.Match[str] | None:
    """The number of "2." or "3)" at the start of a line."""
    return _LIST_NUMBER.match(line.words)


def take(line: Line, label: re.Match[str]) -> str:
    """Blank out a label, and give its text."""
    line.blank(*label.span())
    return label[1]


def record_label(line: Line, at: int, scanner: Scanner) -> re.Match[str] | None:
    """The label after "deal" or "round", which ends at `at`. In a round, a number with no mark is
    one of the banker's cards if it can be."""
    label = _NUMBER.match(line.words, at)
    if not label or scanner.dialect is not CLUB:
        return label
    following = scanner.scan(line.words[label.end() :]).kind(0)
    is_card = scanner.scan(label[1]).kind(0) == "card" and label[0].strip().isdigit()
    if following == "vs" or (is_card and following == "card"):
        return None
    return None if label[2] == " -" and following != "card" else label


def game_label(line: Line, at: int, scanner: Scanner) -> re.Match[str] | None:
    """The label of "game Table 1: Anna, Boris" or "game 2", but not "game Anna 3: Boris 2"."""
    label = _GAME_LABEL.match(line.words, at)
    if not label or not label[2]:
        return label
    words = label[2]
    if scanner.scan(f"game {label[1]}").has("to"):
        return None
    rest = scanner.scan(f"game {line.words[label.end() :]}")
    scores = [
        rest.kind(n + 1) == "number" for n in range(len(rest.letters)) if rest.kind(n) == "name"
    ]
    could_be_score = int(label[1][len(words) :]) < Rules().target and scores[1:2] == [False]
    return label if len(scores) > 1 and (fold(words) in LABEL_WORDS or not could_be_score) else None


def drop_tableau_numbers(line: Line) -> None:
    """Blank out the number in "punter 2:", unless it is the whole of that hand."""
    for found in _TABLEAU.finditer(line.words):
        following = NEXT_WORD.match(line.words, found.end())
        word = following and CLUB.reserved.get(fold(following[1]))
        is_label = found[2][-1] in ":)" if not following else word in (None, "none")
        if is_label and CLUB.spellings.meanings.get(fold(found[1])) == "punter":
            line.blank(*found.span(2))
