"""Trace every card that a record names, from the deal through the exchange to the play."""

from collections.abc import Sequence
from dataclasses import replace

from ..cards import Card, Trump
from ..findings import Impossible
from .deal import Deal
from .exchange import Exchange
from .records import DEALER, ELDER, Play, Seat, Swap
from .tricks import HAND_SIZE, PACK

_PACK = frozenset(PACK)


class _Hand:
    """What the record has shown of one hand so far."""

    def __init__(self) -> None:
        self.unspent: set[Card] = set()  # came into it, and has not been named as leaving
        self.doubtful: set[Card] = set()  # may have gone with a discard that was only counted
        self.sure: set[Card] = set()  # was in it when play began
        self.unseen = HAND_SIZE  # cards that came into it without being named, then or since
        self.strays: set[Card] = set()  # came unseen, and were named only as they left
        self.swaps: list[Swap] = []

    def crowded(self, also: Card | None = None, *, stray: bool = False) -> Swap | None:
        """The swap, if any, through which more cards must have been kept than it left.

        Works back from the play. A stray is taken to have come with the latest unseen draw that
        could have brought it, since that asks for the fewest to be kept.
        """
        extra = {also} if also else set()
        kept, strays = self.sure | extra, self.strays | extra if stray else self.strays
        for swap in reversed(self.swaps):
            kept.difference_update(swap.draws, list(kept & strays)[: swap.size - len(swap.draws)])
            if len(kept) > HAND_SIZE - swap.size:
                return swap
            kept.update(swap.discards)
        return None


class Holdings:
    """Where the cards were. Raises `Impossible` unless they can all have been there at once."""

    def __init__(self, deal: Deal, exchange: Exchange, players: Sequence[Seat]) -> None:
        """`players` are who played each card."""
        self._hands: dict[Seat, _Hand] = {ELDER: _Hand(), DEALER: _Hand()}
        self._owner: dict[Card, Seat | None] = {}  # of each named card; None for the turn-up

        trump, swaps = deal.trump, exchange.swaps
        if trump and trump.turn_up:
            if trump.turn_up not in _PACK:
                raise Impossible("not-in-pack", trump.at, 0, card=trump.turn_up)
            self._owner[trump.turn_up] = None
        for seat, dealt in deal.hands.items():
            if len(dealt.cards) != HAND_SIZE:
                raise Impossible("hand-size", dealt.at, seat=seat, size=len(dealt.cards))
            self._receive(seat, dealt.cards, dealt.at, 0)
            self._hands[seat].unseen = 0
        for seat, swap in swaps:
            self._discard(seat, swap)
            if trump and exchange.takes_turn_up and swap is swaps[-1][1]:
                swap = self._with_turn_up(swap, trump)
            self._draw(seat, swap)
        if deal.play:
            self._play(deal.play, players)
        for hand in self._hands.values():
            hand.sure |= hand.unspent - hand.doubtful

        for seat, swap in swaps:
            if not swap.discards and (crowded := self._hands[seat].crowded()):
                raise Impossible("kept-too-many", crowded.at, seat=seat, size=crowded.size)
        if trump and not trump.turn_up and not exchange.takes_turn_up:
            self._check_a_trump_is_left(trump)

        # The cards surely in each hand when play began.
        self.held: dict[Seat, set[Card]] = {
            ELDER: self._hands[ELDER].sure,
            DEALER: self._hands[DEALER].sure,
        }

    def could_hold(self, seat: Seat, card: Card) -> bool:
        """False if the record rules out that `seat` had `card` when play began."""
        hand = self._hands[seat]
        if card in hand.sure or len(hand.sure) == HAND_SIZE:
            return card in hand.sure
        if card in self._owner:
            return card in hand.unspent and not hand.crowded(card)
        return hand.unseen > 0 and not hand.crowded(card, stray=True)

    def _receive(self, seat: Seat, cards: Sequence[Card], at: int, nth: int) -> None:
        owner, hand = self._owner, self._hands[seat]
        for card in cards:
            if card in owner:
                code = "card-twice" if owner[card] else "card-is-turn-up"
                raise Impossible(code, at, nth, card=card, seat=owner[card])
            if card not in _PACK:
                raise Impossible("not-in-pack", at, nth, card=card)
            owner[card] = seat
            nth += 1
        hand.unspent.update(cards)

    def _discard(self, seat: Seat, swap: Swap) -> None:
        hand = self._hands[seat]
        for nth, card in enumerate(swap.discards):
            if card not in hand.unspent:
                self._name_stray(seat, card, "discarded", swap.at, nth)
            hand.unspent.discard(card)
        if not swap.discards:
            hand.doubtful |= hand.unspent

    def _draw(self, seat: Seat, swap: Swap) -> None:
        hand = self._hands[seat]
        self._receive(seat, swap.draws, swap.at, len(swap.discards))
        hand.unseen += swap.size - len(swap.draws)
        hand.swaps.append(swap)

    def _play(self, play: Play, players: Sequence[Seat]) -> None:
        for nth, card in enumerate(play.cards):
            hand = self._hands[players[nth]]
            if card not in hand.unspent:
                self._name_stray(players[nth], card, "played", play.at, nth)
            hand.unspent.discard(card)
            hand.sure.add(card)

    def _name_stray(self, seat: Seat, card: Card, how: str, at: int, nth: int) -> None:
        """A card leaves a hand that it was not seen to enter."""
        hand = self._hands[seat]
        if card in self._owner:
            if self._owner[card] == seat:
                went = "played" if card in hand.sure else "discarded"
                raise Impossible("card-gone", at, nth, card=card, how=went)
            code = "opponents-card" if self._owner[card] else "card-is-turn-up"
            raise Impossible(code, at, nth, card=card, seat=seat, how=how)
        if card not in _PACK:
            raise Impossible("not-in-pack", at, nth, card=card)
        if not hand.unseen:
            raise Impossible("card-not-held", at, nth, card=card, seat=seat, how=how)
        hand.unseen -= 1
        hand.strays.add(card)
        self._owner[card] = seat

    def _with_turn_up(self, swap: Swap, trump: Trump) -> Swap:
        """The swap that empties the talon and takes the turn-up as well."""
        fits = (card.suit == trump.suit and trump.turn_up in (card, None) for card in swap.draws)
        if swap.draws and not any(fits):
            raise Impossible("turn-up-not-drawn", swap.at)
        if trump.turn_up is None:
            return swap
        del self._owner[trump.turn_up]
        return replace(swap, draws=swap.draws or (trump.turn_up,))

    def _check_a_trump_is_left(self, trump: Trump) -> None:
        if all(card in self._owner for card in PACK if card.suit == trump.suit):
            raise Impossible("no-turn-up-left", trump.at)
