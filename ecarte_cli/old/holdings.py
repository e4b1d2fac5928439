"""Trace every card that a record names, from the deal through the exchange to the play."""

from collections.abc import Iterable, Sequence

from ..cards import Card
from ..findings import Impossible
from .deal import Deal
from .exchange import Exchange
from .records import DEALER, ELDER, Play, Seat, Swap
from .tricks import HAND_SIZE, PACK


class Holdings:
    """Where the cards were. Raises `Impossible` unless they can all have been there at once."""

    def __init__(self, deal: Deal, exchange: Exchange, players: Sequence[Seat]) -> None:
        # The cards surely in each hand when play began.
        self.held: dict[Seat, set[Card]] = {ELDER: set(), DEALER: set()}
        # Whose each named card is or was; None for the turn-up.
        self._owner: dict[Card, Seat | None] = {}
        # Cards that have left a hand, and how: discarded or played.
        self._spent: dict[Card, str] = {}
        # How many cards each seat took unseen, less those named since as `_strays`.
        self._unseen: dict[Seat, int] = {ELDER: HAND_SIZE, DEALER: HAND_SIZE}
        self._strays: set[Card] = set()
        self._swaps: dict[Seat, list[Swap]] = {ELDER: [], DEALER: []}

        trump = deal.trump
        if trump and trump.turn_up:
            self._receive(None, [trump.turn_up], trump.at)
        for seat, hand in deal.hands.items():
            if len(hand.cards) != HAND_SIZE:
                raise Impossible("hand-size", hand.at, seat=seat, size=len(hand.cards))
            self._receive(seat, hand.cards, hand.at)
            self._unseen[seat] = 0
        for number, (seat, swap) in enumerate(exchange.swaps, 1):
            if trump and exchange.takes_turn_up and number == len(exchange.swaps):
                swap = self._with_turn_up(swap, trump.suit, trump.turn_up)
            self._swap(seat, swap)
        if deal.play:
            self._play(deal.play, players)
        self._check_counted_discards()
        if trump and not trump.turn_up and not exchange.takes_turn_up:
            self._check_a_trump_is_left(trump.suit, trump.at)

    def could_hold(self, seat: Seat, card: Card) -> bool:
        """False if the record rules out that `seat` had `card` when play began."""
        held = self.held[seat]
        if card in held:
            return True
        if len(held) == HAND_SIZE or card in self._spent:
            return False
        if card in self._owner:
            return self._owner[card] == seat and not self._crowded(seat, {card}, self._strays)
        return self._unseen[seat] > 0 and not self._crowded(seat, {card}, {card, *self._strays})

    def _receive(self, seat: Seat | None, cards: Sequence[Card], at: int, first: int = 0) -> None:
        owner = self._owner
        for nth, card in enumerate(cards, first):
            if card in owner:
                code = "card-twice" if owner[card] else "card-is-turn-up"
                raise Impossible(code, at, nth, card=card, seat=owner[card])
            owner[card] = seat
        if seat:
            self.held[seat].update(cards)

    def _spend(self, seat: Seat, card: Card, how: str, at: int, nth: int) -> None:
        if card in self._spent:
            raise Impossible("card-gone", at, nth, card=card, how=self._spent[card])
        if card not in self._owner and self._unseen[seat]:
            self._unseen[seat] -= 1
            self._strays.add(card)
            self._owner[card] = seat
        elif self._owner.get(card) != seat:
            if self._owner.get(card, seat) is None:
                raise Impossible("card-is-turn-up", at, nth, card=card)
            code = "opponents-card" if card in self._owner else "card-not-held"
            raise Impossible(code, at, nth, card=card, seat=seat, how=how)
        self._spent[card] = how

    def _with_turn_up(self, swap: Swap, suit: str, turn_up: Card | None) -> Swap:
        """The swap that empties the talon and takes the turn-up as well."""
        if swap.draws and not any(turn_up in (c, None) and c.suit == suit for c in swap.draws):
            raise Impossible("turn-up-not-drawn", swap.at)
        if turn_up is None:
            return swap
        if turn_up in swap.discards:
            raise Impossible("card-is-turn-up", swap.at, swap.discards.index(turn_up), card=turn_up)
        del self._owner[turn_up]
        return swap._replace(draws=swap.draws or (turn_up,))

    def _swap(self, seat: Seat, swap: Swap) -> None:
        for nth, card in enumerate(swap.discards):
            self._spend(seat, card, "discarded", swap.at, nth)
        held = self.held[seat]
        held -= set(swap.discards or held)  # after a counted discard, no card is sure to stay
        self._receive(seat, swap.draws, swap.at, first=len(swap.discards))
        self._unseen[seat] += swap.size - len(swap.draws)
        self._swaps[seat].append(swap)

    def _play(self, play: Play, players: Iterable[Seat]) -> None:
        for nth, (seat, card) in enumerate(zip(players, play.cards, strict=False)):
            self._spend(seat, card, "played", play.at, nth)
            self.held[seat].add(card)

    def _check_counted_discards(self) -> None:
        for seat, swaps in self._swaps.items():
            counted = not all(swap.discards for swap in swaps)
            if counted and (swap := self._crowded(seat, set(), self._strays)):
                raise Impossible("kept-too-many", swap.at, seat=seat, size=swap.size)

    def _crowded(self, seat: Seat, extra: set[Card], strays: set[Card]) -> Swap | None:
        """The swap, if any, through which `seat` must have kept more cards than it left him.

        Works back from the play. A stray is taken to have come with the latest unseen draw that
        could have brought it, since that asks him to keep the fewest.
        """
        kept = self.held[seat] | extra
        for swap in reversed(self._swaps[seat]):
            kept.difference_update(swap.draws, list(kept & strays)[: swap.size - len(swap.draws)])
            if len(kept) > HAND_SIZE - swap.size:
                return swap
            kept.update(swap.discards)
        return None

    def _check_a_trump_is_left(self, suit: str, at: int) -> None:
        if all(card in self._owner for card in PACK if card.suit == suit):
            raise Impossible("no-turn-up-left", at)
