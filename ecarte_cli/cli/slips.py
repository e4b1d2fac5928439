"""Decide whether the first argument is a subcommand, a typo for one, or the start of notation."""

import os
from collections.abc import Iterable, Sequence

from ..model.house_rules import SETS
from ..reading.recognition import try_reading
from ..reading.vocabulary.spellings import CLUB, OLD
from ..reading.vocabulary.typos import is_near
from ..reading.words import words_of


def is_mistyped_command(words: Sequence[str], commands: Iterable[str]) -> bool:
    """Whether the first word is a typo for a subcommand, and the words are not notation."""
    first, rest = words[0], words[1:]
    if not (first.isalpha() and first.islower()) or os.path.exists(first):
        return False
    if _opens_with_keyword(words) or not any(
        is_near(first, name) or name.startswith(first) for name in commands
    ):
        return False
    if _opens_with_keyword(rest) and not _can_be_read(rest):
        return False  # as in "olivia dealt", the keyword needs the first word, which is a name
    return not (rest and _can_be_read(words))


def is_rules_line(words: Sequence[str]) -> bool:
    """Whether words that begin with "rules" are input to judge, and not a topic to look up.

    They are if they choose house rules, however badly, or go on to another record, or name files.
    """
    if len(words) == 1:
        return False
    text = " ".join(words[1:])
    names_a_set = any(name in text.lower() for name in SETS)
    has_marks_of_notation = any(mark in text for mark in "=;\n")
    return names_a_set or has_marks_of_notation or all(map(os.path.isfile, words))


def _opens_with_keyword(words: Sequence[str]) -> bool:
    phrases = (dialect.spellings.at(words_of(" ".join(words)), 0) for dialect in (CLUB, OLD))
    return any(phrase and phrase[0] != "c" for phrase in phrases)  # "clubs" opens no record


def _can_be_read(words: Sequence[str]) -> bool:
    return not try_reading(" ".join(words).splitlines(keepends=True), titles=True).unread
