"""The shape of a deal: its words in lower case, with names, cards and counts lifted out.

    deal Anna discards 2, play Ks 8s, Qd Kd    ->    deal PLAYER discards DIGIT play CARDS

A log of any length repeats a few shapes, so the grammar has only those to parse. No word that a
user wrote can be taken for a word in capitals, since theirs are all in lower case by then.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Final

from ..cards import Card
from ..players import Player, fold
from .words import CARD, END, OLD, SEPARATORS, START, WORD, card_named

PLAYER: Final = "PLAYER"
CARDS: Final = "CARDS"
DIGIT: Final = "DIGIT"

_DIGITS = frozenset("0123456789")
_ONE_CARD = re.compile(CARD)
_CARD_WORD = re.compile(f"{CARD}(?:-?{CARD})*")
_ANY_WORD = re.compile(f"[^{SEPARATORS}]+")


class _CardsIn(dict[str, list[Card]]):
    """The cards that a lower-case word spells, if that is all it does. Looked up for every word
    of a log, where a dict takes half the time of `lru_cache`."""

    def __missing__(self, word: str) -> list[Card]:
        if len(self) > 1024:
            self.clear()
        spellings = _ONE_CARD.findall(word) if _CARD_WORD.fullmatch(word) else []
        self[word] = [card_named(spelling) for spelling in spellings]
        return self[word]


CARDS_IN = _CardsIn()


class Shape:
    """`names`, `runs` of cards and `digits` are what was lifted out of `text`, in order."""

    def __init__(self, written: str, players: tuple[Player, ...]) -> None:
        self._written = written
        folded = fold(written)
        # Splitting at a group leaves what was kept at the even indexes, and the names between.
        pieces = _name_pattern(players).split(folded) if players else [folded]
        self._nameless = PLAYER.join(pieces[::2])
        self.names = pieces[1::2]

        kept: list[str] = []
        runs: list[list[Card]] = []
        self.digits: list[int] = []
        run = None
        for word in self._nameless.replace(",", " ").replace(":", " ").split():
            cards = CARDS_IN[word]
            if not cards:
                if word in _DIGITS:
                    self.digits.append(int(word))
                    word = DIGIT
                kept.append(word)
                run = None
            elif run:
                run += cards
            else:
                kept.append(CARDS)
                runs.append(run := [*cards])
        self.text, self.runs = " ".join(kept), runs

    def written_offset(self, at: int, nth: int | None = None) -> int:
        """Where the word at offset `at` of the shape, or the `nth` card after it, was written."""
        nameless = self._nameless
        index = self.text.count(" ", 0, at) + (at == len(self.text) > 0)
        at = next(islice(self._starts(), index, None), len(nameless))
        if nth is not None:
            words = (word for word in _ANY_WORD.finditer(nameless, at) if CARDS_IN[word[0]])
            cards = (card for word in words for card in _ONE_CARD.finditer(nameless, *word.span()))
            at = next(islice(cards, nth, None)).start()
        at += sum(len(name) - len(PLAYER) for name in self.names[: nameless.count(PLAYER, 0, at)])
        written = self._written  # which folding may have made longer or shorter
        return bisect_left(range(len(written)), at, key=lambda end: len(fold(written[:end])))

    def _starts(self) -> Iterator[int]:
        """Where each word of the shape began, before the cards were lifted."""
        in_run = False
        for word in _ANY_WORD.finditer(self._nameless):
            was_in_run, in_run = in_run, bool(CARDS_IN[word[0]])
            if not (was_in_run and in_run):
                yield word.start()


def player_named(name: str, players: tuple[Player, ...]) -> Player:
    """The player for one of a shape's `names`."""
    key = " ".join(name.strip('"').split())
    return next(player for player in players if player.key == key)


@lru_cache(maxsize=512)
def _name_pattern(players: tuple[Player, ...]) -> re.Pattern[str]:
    forms = []
    for key in sorted((player.key for player in players), key=len, reverse=True):
        words = key.split(" ")
        spelt = " +".join(map(re.escape, words))
        forms.append(f'" *{spelt} *"')
        plain = WORD.findall(key) == words and set(words).isdisjoint(OLD.reserved)
        if plain and (key[0].isalpha() or not any(map(str.isdigit, key))):
            forms.append(spelt)
    return re.compile(f"{START}({'|'.join(forms)}){END}")
