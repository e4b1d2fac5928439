"""Words that are nearly other words."""

from collections.abc import Iterable

from ...model.players import fold
from .spellings import Dialect

_LONG = 8  # letters, in which two slips still leave a word plain


class Typos:
    """Finds which of many words another is a likely slip for, without trying each of them."""

    def __init__(self, known: Iterable[str]) -> None:
        self._near: dict[str, list[str]] = {}
        for word in known:
            for form in less_a_letter(fold(word)):
                self._near.setdefault(form, []).append(word)

    def meant(self, word: str) -> str | None:
        key = fold(word.strip('"'))[:100]
        near = (each for form in less_a_letter(key) for each in self._near.get(form, ()))
        return next((each for each in near if _is_likely(key, fold(each))), None)


def likely_meant(word: str, known: Iterable[str]) -> str | None:
    return Typos(known).meant(word)


def _is_likely(typed: str, meant: str) -> bool:
    """A short word is a slip from too many, and the first letter is seldom the wrong one."""
    begins_alike = typed[:1] in meant[:2]
    is_near = one_slip(typed, meant) or (len(meant) >= _LONG and typed != meant)
    return len(meant) > 3 and begins_alike and is_near


def less_a_letter(word: str) -> list[str]:
    """The word, and each form of it that lacks a letter. Words a slip apart share one of these."""
    return [word, *(word[:n] + word[n + 1 :] for n in range(len(word)))]


def slip_for(word: str, known: Iterable[str]) -> str | None:
    return next((each for each in known if one_slip(word, each)), None)


def one_slip(one: str, other: str) -> bool:
    """Whether a letter added, dropped, changed or swapped with the next makes one the other."""
    if abs(len(one) - len(other)) > 1 or one == other:
        return False
    same = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    if same is None:
        return True
    one, other = one[same:], other[same:]
    swapped = one[1::-1] + one[2:]
    return one[1:] in (other, other[1:]) or other in (swapped, other[0] + one)


def is_typo(word: str, meant: str) -> bool:
    """Two letters swapped, or a vowel dropped: the slips that seldom make a real name."""
    is_swap = sorted(word) == sorted(meant)
    return one_slip(word, meant) and (
        is_swap or (len(word) < len(meant) and _bones(word) == _bones(meant))
    )


def _bones(word: str) -> str:
    return word.translate(dict.fromkeys(map(ord, "aeiouаеиоуы")))


def opener_meant(word: str, dialect: Dialect) -> str | None:
    """The word that opens a record, if `word` is that garbled. A line of a round may begin with a
    stranger's name, so there only a slip counts."""
    key = fold(word)
    for opener in () if dialect.meaning(word) else dialect.spelt(dialect.opener):
        is_main = opener == dialect.opener or len(opener) > 4
        if (one_slip if is_main else is_typo)(key, opener):
            return opener
        if is_main and dialect.game == "old" and resembles(key, opener):
            return opener
    return None


def resembles(word: str, other: str) -> bool:
    from difflib import SequenceMatcher

    return SequenceMatcher(None, word[:100], other).ratio() >= 0.6
