"""Split text into words, and find the runs of words that spell a keyword or a player's name."""

import re
from collections.abc import Mapping
from typing import Generic, TypeVar

from ...model.players import fold

SEPARATORS = " \n,:"
END = f"(?![^{SEPARATORS}])"
WORD = re.compile(f'"[^"\n]*"{END}|[^{SEPARATORS}]+')
NEXT_WORD = re.compile(f" *([^{SEPARATORS}]+)")  # with no comma or line break before it

INNER_QUOTE = "＂"  # stands for a plain quotation mark inside a name in other marks

_Meaning = TypeVar("_Meaning")


def words_of(text: str) -> list[str]:
    """Split a text at spaces, commas and colons, keeping what is in quotes as one word."""
    return WORD.findall(text) if '"' in text else text.replace(",", " ").replace(":", " ").split()


def word_at(text: str, at: int) -> str:
    """Return the word that starts at this position, or "" if none does."""
    word = WORD.match(text, at)
    return word[0] if word else ""


class Phrases(Generic[_Meaning]):
    """A table of phrases, each of one word or more, can be matched at any place in a text.

    The phrases must be folded, with one space between their words. `beginnings` holds each run of
    words with which a longer phrase starts.
    """

    def __init__(self, meanings: Mapping[str, _Meaning]) -> None:
        self.meanings = meanings
        split = (phrase.split(" ") for phrase in meanings if " " in phrase)
        self.beginnings = {" ".join(words[:n]) for words in split for n in range(1, len(words))}

    def at(self, text: str, at: int) -> tuple[_Meaning, int] | None:
        """Return the meaning and the end of the longest phrase at this position, or None.

        A full stop may follow the phrase.
        """
        found, phrase = None, ""
        while word := NEXT_WORD.match(text, at):
            phrase, at = phrase + fold(word[1]), word.end()
            if phrase.removesuffix(".") not in self.meanings and phrase not in self.beginnings:
                phrase = phrase.replace("ё", "е")
            for key in (phrase.removesuffix("."), phrase):
                if key in self.meanings:
                    found = self.meanings[key], at
            if phrase not in self.beginnings:
                break
            phrase += " "
        return found
