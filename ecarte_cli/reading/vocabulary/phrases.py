"""Words, and runs of them that have a meaning: a spelling from the table, or a player's name."""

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
    return WORD.findall(text) if '"' in text else text.replace(",", " ").replace(":", " ").split()


def word_at(text: str, at: int) -> str:
    word = WORD.match(text, at)
    return word[0] if word else ""


class Phrases(Generic[_Meaning]):
    def __init__(self, meanings: Mapping[str, _Meaning]) -> None:
        """The phrases are folded, with one space between their words."""
        self.meanings = meanings
        split = (phrase.split(" ") for phrase in meanings if " " in phrase)
        self.beginnings = {" ".join(words[:n]) for words in split for n in range(1, len(words))}

    def at(self, text: str, at: int) -> tuple[_Meaning, int] | None:
        """The meaning of the longest phrase here, and its end. A full stop may follow it."""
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
