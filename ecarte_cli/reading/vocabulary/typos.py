"""Find words that are nearly other words."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from ...model.players import fold
from .spellings import Dialect

_Item = TypeVar("_Item")

_LONG = 8  # letters, in which two slips still leave a word plain


class SlipIndex(Generic[_Item]):
    """An index of items by string key, for quickly finding keys within about one typo of a word."""

    def __init__(self) -> None:
        self._items: dict[str, list[_Item]] = {}  # by each form of a key less a letter or none

    def add(self, key: str, item: _Item) -> None:
        for form in dict.fromkeys(less_a_letter(key)):
            self._items.setdefault(form, []).append(item)

    def near(self, key: str) -> Iterator[_Item]:
        """Yield each item whose key equals this one once at most a letter is dropped from each.

        An item may be yielded more than once.
        """
        for form in less_a_letter(key):
            yield from self._items.get(form, ())


class Typos(SlipIndex[str]):
    """Suggests which of many known words a mistyped one was meant to be."""

    def __init__(self, known: Iterable[str]) -> None:
        super().__init__()
        for word in known:
            self.add(fold(word), word)

    def meant(self, word: str) -> str | None:
        """Return the known word that `word` is probably a typo for, or None."""
        key = fold(word.strip('"'))[:100]
        return next((known for known in self.near(key) if _is_likely(key, fold(known))), None)


def likely_meant(word: str, known: Iterable[str]) -> str | None:
    """Return the word in `known` that `word` is probably a typo for, or None."""
    return Typos(known).meant(word)


def _is_likely(typed: str, meant: str) -> bool:
    """Whether `typed` is close enough to `meant` for that to be suggested as a correction.

    A short word is close to too many others, and the first letter is seldom the wrong one.
    """
    begins_alike = typed[:1] in meant[:2]
    is_near = one_slip(typed, meant) or (len(meant) >= _LONG and typed != meant)
    return len(meant) > 3 and begins_alike and is_near


def less_a_letter(word: str) -> list[str]:
    """Return the word, and each form of it that lacks a letter.

    Words that are one slip apart share one of these.
    """
    return [word, *(word[:index] + word[index + 1 :] for index in range(len(word)))]


def slip_for(word: str, known: Iterable[str]) -> str | None:
    """Return the first word in `known` that differs from `word` by a single typo, or None."""
    return next((each for each in known if one_slip(word, each)), None)


def one_slip(one: str, other: str) -> bool:
    """Whether two words differ by one typo: a letter added, dropped or changed, or two swapped."""
    if abs(len(one) - len(other)) > 1 or one == other:
        return False
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    is_changed = one[1:] == other[1:]
    is_added_or_dropped = one[1:] == other or one == other[1:]
    is_swapped = one[1::-1] + one[2:] == other
    return is_changed or is_added_or_dropped or is_swapped


def is_typo(word: str, meant: str) -> bool:
    """Whether `word` is `meant` with two adjacent letters swapped, or with one vowel dropped.

    Unlike other typos, these seldom make a real name.
    """
    if not one_slip(word, meant):
        return False
    lacks_vowel = len(word) < len(meant) and _consonants(word) == _consonants(meant)
    return lacks_vowel or sorted(word) == sorted(meant)


def _consonants(word: str) -> str:
    return word.translate(dict.fromkeys(map(ord, "aeiouаеиоуы")))


def opener_meant(word: str, dialect: Dialect) -> str | None:
    """Return the word that opens a record, such as "deal", if `word` is that word garbled.

    A line of a round may begin with a stranger's name, so there only one slip counts.
    """
    if dialect.meaning(word):
        return None
    key = fold(word)
    for opener in dialect.spelt(dialect.opener):
        if opener != dialect.opener and len(opener) <= 4:  # too short to be sure of
            if is_typo(key, opener):
                return opener
        elif one_slip(key, opener) or (dialect.game == "old" and resembles(key, opener)):
            return opener
    return None


def resembles(word: str, other: str) -> bool:
    """Whether two words have most of their letters in common, in order."""
    from difflib import SequenceMatcher

    return SequenceMatcher(None, word[:100], other).ratio() >= 0.6
