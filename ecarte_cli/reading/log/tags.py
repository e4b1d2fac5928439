"""Take tags, such as [date 2026-12-04], out of lines, and track which records each applies to."""

import re
from collections.abc import Iterable, Mapping

from ...model.entries.common import Purpose
from ...model.origin import AS_WRITTEN, Line, is_as_written
from ...model.players import Player
from ..vocabulary.dates import is_month, read_date, without_time

TAG = r"\[([^\s\[\]:=]+)(?:[:=] *| +)([^\s\[\]][^\[\]\n]*)\]"
_TAG_OR_QUOTED = re.compile(rf'"[^"\n]*"|{TAG}')
_FIGURES = re.compile(
    r" *((?:\d{4}([-./] ?)\d\d?\2\d\d?|\d\d?([-./] ?)\d\d?\3(?:\d\d){1,2}"
    r"|\d\d\.\d\d|\d\d?/\d\d?|20\d{6})(?:[ T]\d\d?(?::\d\d){1,2})?)"
    r"(?: ?г)?[.:, ]*"
)
# A day in figures, perhaps after a weekday and before a word such as "at" or "года".
_DAY_IN_FIGURES = re.compile(r"(?:[^\W\d]{2,}[.,]* )?(\d[\d ./-]*?)[ ,]*(?:[^\W\d]++\.? ?)*")
_UNLIKE_CARDS = re.compile(r"\d{4}|^\d+/[\d/]+$|^\d+\.(?!10$)\d\d[\d.]*$")  # 7.10 is two cards
_NAME_BEFORE = re.compile(r"(?i)(?:,|\bvs\.?)$")
_NAME_AFTER = re.compile(r"(?i) *(?:,|:? *[+-]?\d+(?![^ ,:])|limited\b|responsible\b)")
# The header whose tags each kind of passage inherits.
_SECTIONS: Mapping[Purpose, Purpose] = {
    "game": "game",
    "deal": "game",
    "bank": "bank",
    "round": "bank",
}


def without_tags(line: Line, names: Iterable[str], in_list: bool) -> tuple[Line, dict[str, str]]:
    """Blank out the tags in a line, and return the line and the tags.

    Brackets stay if they are part of a known name, or if the line is a list of players (`in_list`)
    and they stand in the place of one.
    """
    tags, words = {}, line.words
    bracketed = "\n".join(name for name in names if "[" in name)
    for found in _TAG_OR_QUOTED.finditer(words):
        start, end = found.span()
        if not found[1] or Player.named(found[0]).key in bracketed:
            continue
        if is_as_written({found[1].lower(): found[2].strip()}) or not (
            in_list and _stands_for_name(found)
        ):
            tags[found[1].lower()] = line.text[line.start :][slice(*found.span(2))].strip()
            line = line.without(start, end)
    return line, tags


def _stands_for_name(brackets: re.Match[str]) -> bool:
    """Whether words in brackets, with no digit, stand where a list of players would have a name."""
    if any(map(str.isdigit, brackets[0])):
        return False
    words = brackets.string
    before = words[: brackets.start()].rstrip(" ")[-4:]
    return bool(_NAME_BEFORE.search(before) or _NAME_AFTER.match(words, brackets.end()))


def date_on(line: Line) -> str | None:
    """Return the text of a line that holds only a date, or figures written like one; else None."""
    if found := _FIGURES.fullmatch(line.words):
        return line.text[line.start :][slice(*found.span(1))]
    words = line.words.strip(" .:,")
    if read_date(words) and _can_only_be_date(words):
        return line.text[line.start + line.words.index(words) :][: len(words)]
    return None


def _can_only_be_date(words: str) -> bool:
    """Whether words that spell a date cannot be cards or stakes, as "10 9" and "Sun 3, Mon 5" can.

    The name of a month settles it. So does a time, a year in full, or the look of 4/12 or 4.12.
    """
    if any(map(is_month, re.findall(r"[^\W\d]+", words))):
        return True
    day = without_time(words)
    if not (figures := _DAY_IN_FIGURES.fullmatch(day)):
        return False
    has_time = day.split() != words.split()
    return has_time or _UNLIKE_CARDS.search(figures[1]) is not None


class TagScope:
    """Tracks which tags, such as the date, each record inherits from the lines above it."""

    def __init__(self) -> None:
        self.standing: Mapping[str, str] = {}
        self._sections: dict[Purpose | None, Mapping[str, str]] = {}

    def hold(self, tags: Mapping[str, str]) -> None:
        """Put tags that stand on a line of their own in force for everything that follows."""
        self.standing = {**self.standing, **tags}
        for section, held in self._sections.items():
            self._sections[section] = {**held, **tags}

    def of(self, purpose: Purpose, own: Mapping[str, str]) -> Mapping[str, str]:
        """Return all the tags of a passage: its own, over those that it inherits.

        The tags of a `game` or `bank` line are remembered, for the deals or rounds below it. But
        [as written] there vouches for that line alone.
        """
        section = _SECTIONS.get(purpose)
        if section == purpose:
            self._sections[section] = {**self.standing, **_without_as_written(own)}
        held = self._sections.get(section, self.standing)
        return {**held, **own} if own else held


def _without_as_written(tags: Mapping[str, str]) -> Mapping[str, str]:
    return {key: value for key, value in tags.items() if AS_WRITTEN.get(key) != value.lower()}
