"""The shape of a deal: its text in lower case, with the names and the cards lifted out.

    deal Anna stands, play Ks 8s, Qd Kd    ->    deal PLAYER stands, play CARDS

A log of any length repeats a few shapes, so the grammar has only those to parse. No word that a
user wrote can be taken for PLAYER or CARDS, since theirs are all in lower case by then.
"""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice

from ..players import Player, fold
from .words import CARD, END, OLD, SEPARATORS, START, WORD

PLAYER = "PLAYER"
CARDS = "CARDS"

ONE_CARD = re.compile(CARD)
_CARD_RUN = re.compile(f"{START}({CARD}(?:(?:[{SEPARATORS}]+|-)?{CARD})*){END}")


class Shape:
    """`names` and `runs` are what was lifted out of `text`, in order."""

    def __init__(self, written: str, players: tuple[Player, ...]) -> None:
        self._written = written
        folded = fold(written)
        # Splitting at a group leaves what was kept at the even indexes, and what was cut between.
        self._at_names = _name_pattern(players).split(folded) if players else [folded]
        self._nameless = PLAYER.join(self._at_names[::2])
        self._at_cards = _CARD_RUN.split(self._nameless)
        self.text = CARDS.join(self._at_cards[::2])
        self.names, self.runs = self._at_names[1::2], self._at_cards[1::2]

    def written_offset(self, at: int, nth: int | None = None) -> int:
        """Where offset `at` of the shape, or the `nth` card after it, is in the written text."""
        at = _before_lifting(at, self._at_cards, CARDS)
        if nth is not None:
            runs = _CARD_RUN.finditer(self._nameless, at)
            cards = (card for run in runs for card in ONE_CARD.finditer(run.string, *run.span()))
            at = next(islice(cards, nth, None)).start()
        at = _before_lifting(at, self._at_names, PLAYER)
        written = self._written  # which folding may have made longer or shorter
        return bisect_left(range(len(written)), at, key=lambda end: len(fold(written[:end])))


def player_named(name: str, players: tuple[Player, ...]) -> Player:
    """The player for one of a shape's `names`."""
    return _by_key(players)[" ".join(name.strip('"').split())]


@lru_cache(maxsize=64)
def _by_key(players: tuple[Player, ...]) -> Mapping[str, Player]:
    return {player.key: player for player in players}


@lru_cache(maxsize=64)
def _name_pattern(players: tuple[Player, ...]) -> re.Pattern[str]:
    forms = []
    for key in sorted(_by_key(players), key=len, reverse=True):
        words = key.split(" ")
        spelt = " +".join(map(re.escape, words))
        forms.append(f'" *{spelt} *"')
        plain = WORD.findall(key) == words and set(words).isdisjoint(OLD.reserved)
        if plain and (key[0].isalpha() or not any(map(str.isdigit, key))):
            forms.append(spelt)
    return re.compile(f"{START}({'|'.join(forms)}){END}")


def _before_lifting(at: int, pieces: Sequence[str], stand_in: str) -> int:
    reached = 0
    for kept, lifted in zip(pieces[::2], pieces[1::2], strict=False):
        reached += len(kept)
        if at <= reached:
            break
        at += len(lifted) - len(stand_in)
        reached += len(lifted)
    return at
