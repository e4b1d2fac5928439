"""Find words that are nearly other words.

Two words are near if they are the same once at most a letter is dropped from each. One slip is a
stricter kind of nearness, and a typo is a slip that seldom makes a real name.
"""

from collections.abc import Iterable

from ...model.players import fold

_LONG = 8  # letters, in which two slips still leave a word plain
_VOWELS = dict.fromkeys(map(ord, "aeiouаеиоуы"))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Return the first word in `known` that `word` is probably a typo for, or None.

    A short word is close to too many others, and the first letter is seldom the wrong one.
    """
    typed = fold(word.strip('"'))[:100]
    for each in known:
        meant = fold(each)
        if len(meant) > 3 and typed[:1] in meant[:2] and typed != meant:
            is_close = is_near(typed, meant) if len(meant) >= _LONG else one_slip(typed, meant)
            if is_close:
                return each
    return None


def less_a_letter(word: str) -> list[str]:
    """Return the word, and each form of it that lacks a letter."""
    return [word, *(word[:index] + word[index + 1 :] for index in range(len(word)))]


def without_vowels(word: str) -> str:
    return word.translate(_VOWELS)


def is_near(one: str, other: str) -> bool:
    """Whether two words are the same once at most a letter is dropped from each."""
    if abs(len(one) - len(other)) > 1:
        return False
    return not set(less_a_letter(one)).isdisjoint(less_a_letter(other))


def one_slip(one: str, other: str) -> bool:
    """Whether two words differ by a letter added, dropped or changed, or by two swapped."""
    if abs(len(one) - len(other)) > 1 or one == other:
        return False
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    is_changed = one[1:] == other[1:]
    is_added_or_dropped = one[1:] == other or one == other[1:]
    is_swapped = one[1::-1] + one[2:] == other
    return is_changed or is_added_or_dropped or is_swapped


def is_typo(word: str, meant: str, /) -> bool:
    """Whether `word` is `meant` with two adjacent letters swapped, or with one vowel dropped."""
    if not one_slip(word, meant):
        return False
    lacks_vowel = len(word) < len(meant) and without_vowels(word) == without_vowels(meant)
    return lacks_vowel or sorted(word) == sorted(meant)
