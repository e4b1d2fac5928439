"""Cache the look-ups that are made at every word of a log."""

from collections.abc import Callable
from typing import TypeVar

_Found = TypeVar("_Found")
_MOST = 4096  # results kept at once
_LONGEST = 48  # characters in a text whose result is kept


class _Memo(dict[str, _Found]):
    """A dictionary that computes a missing value, and empties itself when it is full."""

    def __init__(self, find: Callable[[str], _Found]) -> None:
        self._find = find

    def __missing__(self, text: str) -> _Found:
        found = self._find(text)
        if len(text) <= _LONGEST:
            if len(self) == _MOST:
                self.clear()
            self[text] = found
        return found


def remembered(find: Callable[[str], _Found]) -> Callable[[str], _Found]:
    """Wrap a function of one string in a cache of its results.

    Unlike `lru_cache`, it keeps no long text, and so is bounded in size as well as in count.
    """
    return _Memo(find).__getitem__
