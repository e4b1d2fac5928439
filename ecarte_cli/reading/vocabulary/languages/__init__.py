"""This package lists the languages that can be read, and merges their words.

Each language's `Vocabulary` comes in, and sets and tables of the words of all of them go out, since
a log may mix languages. Start at `vocabulary`. To add a language, write a file like `russian.py`
and name it in `LANGUAGES`.
"""

from collections.abc import Callable

from .english import ENGLISH
from .russian import RUSSIAN
from .vocabulary import Row, Table, Vocabulary, expanded

LANGUAGES = (ENGLISH, RUSSIAN)


def all_words(row_of: Callable[[Vocabulary], Row]) -> frozenset[str]:
    """Gather one field of `Vocabulary`, such as its weekdays, from every language into a set."""
    return frozenset(word for language in LANGUAGES for word in expanded(row_of(language)))


def all_meanings(table_of: Callable[[Vocabulary], Table]) -> dict[str, str]:
    """Map each word that one table has in any language to its meaning, in the order written."""
    return {
        word: meaning
        for language in LANGUAGES
        for meaning, row in table_of(language).items()
        for word in expanded(row)
    }
