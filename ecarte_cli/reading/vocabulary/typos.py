"""Words that are nearly other words."""

from collections.abc import Iterable

from ...players import fold
from .spellings import Dialect


class Typos:
    """Finds which of many words another is a slip for, without trying each of them."""

    def __init__(self, known: Iterable[str]) -> None:
        self._near = {form: word for word in known for form in less_a_letter(fold(word))}

    def meant(self, word: str) -> str | None:
        return next(filter(None, map(self._near.get, less_a_letter(fold(word)))), None)


def less_a_letter(word: str) -> list[str]:
    """The word, and each form of it that lacks a letter. Words a slip apart share one of these."""
    return [word, *(word[:n] + word[n + 1 :] for n in range(len(word)))]


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    spellings = {fold(candidate): candidate for candidate in known}
    spellings.pop(fold(word), None)
    close = get_close_matches(fold(word.strip('"'))[:100], spellings, 1, cutoff)
    return spellings[close[0]] if close else None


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
    """The word that opens a record, if `word` is a slip for it rather than for "dealer"."""
    word = fold(word)
    if dialect.meaning(word) or word in ("dealr", "deale"):
        return None
    for opener in dialect.spelt(dialect.opener):
        if (one_slip if opener == dialect.opener or len(opener) > 4 else is_typo)(word, opener):
            return opener
    return None
