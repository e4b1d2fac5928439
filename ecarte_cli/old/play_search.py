"""Search for any legal play of a deal, good or bad, that gives a stated number of tricks.

Cards that the record does not name are chosen as the search needs them. If both players have such
cards, it may wrongly find a result possible, but never wrongly finds one impossible.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.cards import Card
from ..model.house_rules import Rules
from .tricks import PACK, barred_by, beats


class KnownHand(NamedTuple):
    """What is known of one player's remaining cards, and whether he may revoke or give up."""

    known: frozenset[Card]
    unseen: frozenset[Card]  # any of which may fill the rest of the hand
    may_revoke: bool
    may_concede: bool

    def without(self, cards: frozenset[Card]) -> "KnownHand":
        """Return this hand with some cards played or ruled out."""
        return KnownHand(self.known - cards, self.unseen - cards, self.may_revoke, self.may_concede)


def _gaps(one: KnownHand, other: KnownHand) -> list[list[Card]]:
    """Group the unnamed cards into unbroken runs of a suit that the same hands may hold."""
    known = one.known | other.known
    gaps: list[list[Card]] = []
    last = None
    for card in PACK:
        kind = None if card in known else (card.suit, card in one.unseen, card in other.unseen)
        if kind and kind != last:
            gaps.append([card])
        elif kind:
            gaps[-1].append(card)
        last = kind
    return gaps


class Search:
    """A search for any legal way to play two partly known hands to a given number of tricks."""

    def __init__(self, one: KnownHand, other: KnownHand, trump: str, rules: Rules) -> None:
        self._trump, self._rules = trump, rules
        self._known = one.known | other.known
        self._gaps = _gaps(one, other) if one.unseen or other.unseen else []
        self._trumps = [card for card in PACK if card.suit == trump]
        self._failed: set[tuple[int, int, KnownHand, KnownHand]] = set()

    def can_take(
        self, tricks: int, left: int, own: KnownHand, other: KnownHand, led: Card | None = None
    ) -> bool:
        """Whether the player on lead can take exactly `tricks` of the tricks `left`.

        `own` is his hand, and `led` the card that he has already led, if any.
        """
        if (
            not self._sure_tricks(own, other, left)
            <= tricks
            <= left - self._sure_tricks(other, own, left)
        ):
            return False
        if not left or (own.may_concede and not tricks) or (other.may_concede and tricks == left):
            return True
        if (tricks, left, own, other) in self._failed:
            return False
        for lead in [led] if led else self._choices(own, left):
            for reply in self._choices(other, left, but=lead):
                if self._can_take_after(lead, reply, tricks, left - 1, own, other):
                    return True
        self._failed.add((tricks, left, own, other))
        return False

    def _can_take_after(
        self, lead: Card, reply: Card, tricks: int, left: int, own: KnownHand, other: KnownHand
    ) -> bool:
        """Whether the reply is legal, and the leader can take `tricks` in all after this trick.

        Of two unnamed cards of a suit, either may win.
        """
        trump, known = self._trump, self._known
        either = lead.suit == reply.suit and lead not in known and reply not in known
        is_lost = beats(reply, lead, trump)
        may_win = tricks > 0 and (either or not is_lost)
        may_lose = tricks <= left and (either or is_lost)
        if not (may_win or may_lose):
            return False
        if not left:  # the last card is no choice, and so is legal
            return True
        barred = frozenset() if other.may_revoke else barred_by(lead, reply, trump, self._rules)
        if not barred.isdisjoint(other.known):
            return False
        gone = frozenset((lead, reply))
        own = own.without(gone)
        other = other.without(gone | barred if lead in known else gone)
        if may_win and self.can_take(tricks - 1, left, own, other):
            return True
        return may_lose and self.can_take(left - tricks, left, other, own)

    def _choices(self, side: KnownHand, left: int, but: Card | None = None) -> Iterator[Card]:
        """Yield the cards that a player might play next, skipping equivalent ones.

        Unnamed cards that rank between the same two known cards are equivalent, so one is enough.
        """
        yield from side.known
        if len(side.known) >= left:
            return
        for gap in self._gaps:
            for card in gap:
                if card in side.unseen and card != but:
                    yield card
                    break

    def _sure_tricks(self, side: KnownHand, rival: KnownHand, left: int) -> int:
        """Count the tricks that `side` must win: its trumps, less those that can be beaten."""
        if side.may_concede or side.known.isdisjoint(self._trumps):
            return 0
        sure = higher = 0  # `higher` counts the rival's trumps that are free to beat the next one
        free = left - len(rival.known)
        for card in self._trumps:
            if card in side.known:
                if higher:
                    higher -= 1
                else:
                    sure += 1
            elif card in rival.known:
                higher += 1
            elif free and card in rival.unseen:
                higher, free = higher + 1, free - 1
        return sure
