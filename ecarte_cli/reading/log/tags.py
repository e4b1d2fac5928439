"""Tags, such as [date 2026-12-04]: taking them out of a line, and how far each holds."""

import re
from collections.abc import Iterable, Mapping

from ...entries.common import Purpose
from ...origin import Line
from ...players import Player
from ..vocabulary.dates import is_month, read_date

TAG = r"\[([^\s\[\]:=]+)(?:[:=] *| +)([^\s\[\]][^\[\]\n]*)\]"
_TAG_OR_QUOTED = re.compile(rf'"[^"\n]*"|{TAG}')
_FIGURES = re.compile(
    r" *((?:\d{4}([-./] ?)\d\d?\2\d\d?|\d\d?([-./] ?)\d\d?\3(?:\d\d){1,2}"
    r"|\d\d\.\d\d|\d\d?/\d\d?|20\d{6})(?:[ T]\d\d?(?::\d\d){1,2})?)"
    r"(?: ?г)?[.:, ]*"
)
_NAME_BEFORE = re.compile(r"(?i)(?:,|\bvs\.?)$")
_NAME_AFTER = re.compile(r"(?i) *(?:,|:? *[+-]?\d+(?![^ ,:])|limited\b|responsible\b)")
_SECTIONS: Mapping[Purpose, Purpose] = {
    "game": "game",
    "deal": "game",
    "bank": "bank",
    "round": "bank",
}


def without_tags(line: Line, names: Iterable[str], in_list: bool) -> tuple[Line, dict[str, str]]:
    """A line less its tags, and those. Brackets that are, or stand in the place of, a name stay."""
    tags, words = {}, line.words
    bracketed = "\n".join(name for name in names if "[" in name)
    for found in _TAG_OR_QUOTED.finditer(words):
        start, end = found.span()
        if not found[1] or Player.named(found[0]).key in bracketed:
            continue
        is_listed = _NAME_BEFORE.search(words[:start].rstrip(" ")[-4:]) or _NAME_AFTER.match(
            words, end
        )
        if not (in_list and is_listed and not any(map(str.isdigit, found[0]))):
            tags[found[1].lower()] = line.text[line.start :][slice(*found.span(2))].strip()
            line = line.without(start, end)
    return line, tags


def date_on(line: Line) -> str | None:
    """What a line holds alone, if that is a date or is written in figures like one."""
    if found := _FIGURES.fullmatch(line.words):
        return line.text[line.start :][slice(*found.span(1))]
    words = line.words.strip(" .:,")
    if any(map(is_month, re.findall(r"[^\W\d]+", words))) and read_date(words):
        return line.text[line.start + line.words.index(words) :][: len(words)]
    return None


class TagScope:
    """The tags in force, which records share until one changes."""

    def __init__(self) -> None:
        self.standing: Mapping[str, str] = {}
        self._sections: dict[Purpose | None, Mapping[str, str]] = {}

    def hold(self, tags: Mapping[str, str]) -> None:
        self.standing = {**self.standing, **tags}
        for section, held in self._sections.items():
            self._sections[section] = {**held, **tags}

    def of(self, purpose: Purpose, own: Mapping[str, str]) -> Mapping[str, str]:
        section = _SECTIONS.get(purpose)
        if section == purpose:
            self._sections[section] = {**self.standing, **own}
        held = self._sections.get(section, self.standing)
        return {**held, **own} if own else held
