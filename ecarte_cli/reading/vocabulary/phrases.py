"""Find the runs of words that spell a keyword or a player's name."""

from collections.abc import Mapping, Sequence
from typing import Generic, Protocol, TypeVar

_Meaning = TypeVar("_Meaning")


class Spelt(Protocol):
    """What a phrase needs of a word: its folded text, and whether only spaces follow it."""

    key: str
    joins: bool


class Phrases(Generic[_Meaning]):
    """A table of phrases, each of one word or more, can be matched at any word of a line.

    The phrases must be folded, with one space between their words. `beginnings` holds each run of
    words with which a longer phrase starts.
    """

    def __init__(self, meanings: Mapping[str, _Meaning]) -> None:
        self.meanings = meanings
        split = (phrase.split(" ") for phrase in meanings if " " in phrase)
        self.beginnings = {" ".join(words[:n]) for words in split for n in range(1, len(words))}

    def at(self, words: Sequence[Spelt], index: int) -> tuple[_Meaning, int] | None:
        """Return the meaning of the longest phrase that starts here, and the index after it.

        A full stop may follow the phrase.
        """
        found, phrase = None, ""
        for after in range(index + 1, len(words) + 1):
            phrase += words[after - 1].key.replace("ё", "е")
            for key in (phrase.removesuffix("."), phrase):
                if key in self.meanings:
                    found = self.meanings[key], after
            if phrase not in self.beginnings or not words[after - 1].joins:
                break
            phrase += " "
        return found
