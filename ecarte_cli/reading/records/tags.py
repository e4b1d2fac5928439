"""Take tags, such as [date 2026-12-04], out of lines, and track which records each applies to."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ...model.entries.common import Purpose
from ...model.origin import is_as_written
from ...model.players import Player
from ..words import CutLine

TAG = re.compile(r"\[([^\s\[\]:=]+)(?:[:=] *| +)([^\s\[\]][^\[\]\n]*)\]")
# The header whose tags each kind of passage inherits.
_SECTIONS: Mapping[Purpose, Purpose] = {
    "game": "game",
    "deal": "game",
    "bank": "bank",
    "round": "bank",
}


def without_tags(
    cut: CutLine, names: Iterable[str], in_list: bool
) -> tuple[CutLine, dict[str, str]]:
    """Blank out the tags in a line, and return the line and the tags.

    Brackets stay if they are part of a known name, or if the line is a list of players (`in_list`)
    and they stand in the place of one.
    """
    tags: dict[str, str] = {}
    typed, spans = cut.line.text[cut.line.start :], []
    bracketed = "\n".join(name for name in names if "[" in name)
    for found in _brackets(cut):
        tag = {found[1].lower(): typed[slice(*found.span(2))].strip()}
        is_name = Player.named(found[0]).key in bracketed or (in_list and _stands_for_name(found))
        if is_as_written(tag) or not is_name:
            tags |= tag
            spans.append(found.span())
    return cut.without(*spans), tags


def _brackets(cut: CutLine) -> Iterator[re.Match[str]]:
    """Match whatever is shaped like a tag, at each opening bracket that is not in quotes."""
    for word, place in zip(cut.words, cut.places, strict=True):
        if "[" in word.text and word.quoted is None:
            starts = (place + offset for offset, sign in enumerate(word.text) if sign == "[")
            yield from filter(None, (TAG.match(cut.line.words, start) for start in starts))


def _stands_for_name(brackets: re.Match[str]) -> bool:
    """Whether words in brackets, with no digit, stand where a list of players would have a name."""
    if any(map(str.isdigit, brackets[0])):
        return False
    before, after = brackets.string[: brackets.start()], brackets.string[brackets.end() :]
    return bool(
        re.search(r"(?i)(?:,|\bvs\.?)$", before.rstrip(" ")[-4:])
        or re.match(r"(?i) *(?:,|:? *[+-]?\d+(?![^ ,:])|limited\b|responsible\b)", after)
    )


class TagScope(NamedTuple):
    """The tags, such as the date, that a record inherits from the lines above it."""

    standing: Mapping[str, str] = {}
    sections: Mapping[Purpose | None, Mapping[str, str]] = {}  # under a `game` or a `bank` line

    def holding(self, tags: Mapping[str, str]) -> "TagScope":
        """Return the scope after a line of only tags, which hold for everything that follows."""
        sections = {section: {**held, **tags} for section, held in self.sections.items()}
        return TagScope({**self.standing, **tags}, sections)

    def under(self, purpose: Purpose, own: Mapping[str, str]) -> "TagScope":
        """Return the scope after a `game` or `bank` line, whose tags hold for its records too.

        But [as written] there vouches for that line alone.
        """
        handed_on = {key: value for key, value in own.items() if not is_as_written({key: value})}
        return self._replace(sections={**self.sections, purpose: {**self.standing, **handed_on}})

    def of(self, purpose: Purpose, own: Mapping[str, str]) -> Mapping[str, str]:
        """Return all the tags of a passage: its own, over those that it inherits."""
        held = self.sections.get(_SECTIONS.get(purpose), self.standing)
        return {**held, **own} if own else held
