"""Words that are nearly other words."""

from collections.abc import Iterable

from ..players import fold


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    spellings = {fold(candidate): candidate for candidate in known}
    close = get_close_matches(fold(word.strip('"'))[:100], spellings, 1, cutoff)
    return spellings[close[0]] if close else None
