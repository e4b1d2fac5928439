"""The shoe is the two packs that a banker deals from, round after round, until a shuffle."""

from collections.abc import Mapping

from ..model.cards import Card
from ..model.findings import Note, note
from .round import PACKS

ROUNDS_PER_SHOE = 6  # of 17 cards each, from 104


class Shoe:
    """A tally of the cards dealt since the last shuffle, which notices a card seen too often."""

    def __init__(self) -> None:
        self._shown: dict[Card, int] = {}
        self._rounds = 0
        self._shuffled_early = False

    def shuffle(self) -> None:
        """Reset the tally of dealt cards, and remember if the shuffle came before it was due."""
        self._shuffled_early |= self._rounds > 0
        self._refill()

    def deal(self, cards: Mapping[Card, int], *, limited: bool) -> list[Note]:
        """Tally one round's cards, and return notes on a card's third copy or an early shuffle."""
        notes = [note("early-shuffle")] if self._shuffled_early and limited else []
        self._shuffled_early = False

        extra = []
        for card, copies in cards.items():
            self._shown[card] = seen = self._shown.get(card, 0) + copies
            if seen > PACKS and card.suit:
                extra.append(card)
        if extra:
            notes.append(note("third-copy", cards=extra))
        self._rounds += 1
        if self._rounds == ROUNDS_PER_SHOE:
            self._refill()
        return notes

    def _refill(self) -> None:
        self._shown.clear()
        self._rounds = 0
