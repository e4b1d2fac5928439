"""Trace every card that a record names, from the deal through the exchange to the play."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..model.cards import Card
from ..model.entries.common import Trump, WrittenCards
from ..model.entries.old import DEALER, ELDER, Play, Swap
from ..model.findings import Impossible, ImpossibleCode
from ..model.players import Seat
from .deal import Deal
from .exchange import Exchange
from .tricks import HAND_SIZE, PACK

_PACK = frozenset(PACK)


class _TracedHand:
    """The cards known to have entered and left one player's hand during a deal."""

    __slots__ = ("doubtful", "strays", "sure", "swaps", "unseen", "unspent")

    def __init__(self) -> None:
        self.unspent: set[Card] = set()  # came into it, and has not been named as leaving
        self.doubtful: set[Card] = set()  # may have gone with a discard that was only counted
        self.sure: set[Card] = set()  # was in it when play began
        self.unseen = HAND_SIZE  # cards that came into it without being named, then or since
        self.strays: set[Card] = set()  # came unseen, and were named only as they left
        self.swaps: list[Swap] = []

    def crowded(self, also: Card | None = None, *, stray: bool = False) -> Swap | None:
        """Return a discard after which the player must have kept too many cards, or else None.

        The card `also`, if given, is assumed to be in the hand too; `stray` says that it was never
        named as dealt or drawn. The search works backwards from the play. Such a card is assumed to
        come from the latest unnamed draw that could hold it, since that needs the fewest cards
        kept.
        """
        extra = {also} if also else set()
        kept, strays = self.sure | extra, self.strays | extra if stray else self.strays
        for swap in reversed(self.swaps):
            draws = swap.draws.cards
            kept.difference_update(
                draws, list(kept & strays)[: swap.size + swap.leeway - len(draws)]
            )
            if len(kept) > HAND_SIZE - swap.size:
                return swap
            kept.update(swap.discards.cards)
        return None


class Holdings:
    """The cards that each player is known to have held, or could have held, in one deal.

    Building it raises `Impossible` unless the cards can all have been where the record puts them.
    """

    def __init__(self, deal: Deal, exchange: Exchange, players: Sequence[Seat]) -> None:
        """Trace the deal's cards, given in `players` the seat that played each card in turn."""
        self._hands: dict[Seat, _TracedHand] = {ELDER: _TracedHand(), DEALER: _TracedHand()}
        self._owner: dict[Card, Seat | None] = {}  # of each named card; None for the turn-up

        trump, swaps = deal.trump, exchange.swaps
        if trump and trump.turn_up:
            if trump.turn_up not in _PACK:
                raise Impossible("not-in-pack", trump.place, card=trump.turn_up)
            self._owner[trump.turn_up] = None
        for seat, dealt in deal.hands.items():
            if len(dealt.written.cards) != HAND_SIZE:
                raise Impossible("hand-size", dealt.at, seat=seat, size=len(dealt.written.cards))
            self._receive(seat, dealt.written)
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
            if not swap.discards.cards and (crowded := self._hands[seat].crowded()):
                raise Impossible("kept-too-many", crowded.at, seat=seat, size=crowded.size)
        if trump and not trump.turn_up and not exchange.takes_turn_up:
            self._check_a_trump_is_left(trump)

        # The cards surely in each hand when play began.
        self.held: dict[Seat, set[Card]] = {
            ELDER: self._hands[ELDER].sure,
            DEALER: self._hands[DEALER].sure,
        }

    @property
    def named(self) -> Collection[Card]:
        """Every card that the record mentions, the one turned up for trumps among them."""
        return self._owner.keys()

    def not_ruled_out(self, seat: Seat) -> set[Card]:
        """Return a quick superset of the cards that `seat` could have held when play began.

        It includes every card not yet played that `could_hold` allows.
        """
        hand = self._hands[seat]
        return hand.unspent.union(_PACK.difference(self._owner) if hand.unseen else ())

    def could_hold(self, seat: Seat, card: Card) -> bool:
        """Whether the record allows that `seat` had `card` when play began."""
        hand = self._hands[seat]
        if card in hand.sure or len(hand.sure) == HAND_SIZE:
            return card in hand.sure
        if card in self._owner:
            return card in hand.unspent and not hand.crowded(card)
        return hand.unseen > 0 and not hand.crowded(card, stray=True)

    def _receive(self, seat: Seat, written: WrittenCards) -> None:
        """Add dealt or drawn cards to a hand, rejecting any seen before or not in the pack."""
        owner = self._owner
        before = len(owner)
        for card in written.cards:
            if card in owner or card not in _PACK:
                at = written.places[len(owner) - before]
                if holder := owner.get(card):
                    raise Impossible("card-twice", at, card=card, seat=holder)
                raise Impossible(
                    "card-is-turn-up" if card in owner else "not-in-pack", at, card=card
                )
            owner[card] = seat
        self._hands[seat].unspent.update(written.cards)

    def _discard(self, seat: Seat, swap: Swap) -> None:
        """Take the discards out of a hand. If none is named, any of its cards may have gone."""
        hand = self._hands[seat]
        for index, card in enumerate(swap.discards.cards):
            if card in hand.unspent:
                hand.unspent.remove(card)
            else:
                self._name_stray(seat, card, swap.discards.places[index], played=False)
        if not swap.discards.cards:
            hand.doubtful |= hand.unspent

    def _draw(self, seat: Seat, swap: Swap) -> None:
        """Add the drawn cards to a hand, counting those that the record does not name."""
        hand = self._hands[seat]
        self._receive(seat, swap.draws)
        hand.unseen += swap.size + swap.leeway - len(swap.draws.cards)
        hand.swaps.append(swap)

    def _play(self, play: Play, players: Sequence[Seat]) -> None:
        """Take each played card out of its player's hand, which proves that he held it."""
        hands = self._hands
        for index, card in enumerate(play.written.cards):
            hand = hands[players[index]]
            if card in hand.unspent:
                hand.unspent.remove(card)
            else:
                self._name_stray(players[index], card, play.written.places[index], played=True)
            hand.sure.add(card)

    def _name_stray(self, seat: Seat, card: Card, at: int, *, played: bool) -> None:
        """Record that a played or discarded card was one of the hand's so far unnamed cards.

        Raise `Impossible`, with the reason, if the player cannot have held it.
        """
        hand = self._hands[seat]
        code: ImpossibleCode
        if self._owner.get(card) == seat:
            code = "card-gone/played" if card in hand.sure else "card-gone/discarded"
        elif self._owner.get(card):
            code = "opponents-card/played" if played else "opponents-card/discarded"
        elif card in self._owner:
            code = "card-is-turn-up"
        elif card not in _PACK:
            code = "not-in-pack"
        elif not hand.unseen:
            code = "card-not-held/played" if played else "card-not-held/discarded"
        else:
            hand.unseen -= 1
            hand.strays.add(card)
            self._owner[card] = seat
            return
        raise Impossible(code, at, card=card, seat=seat)

    def _with_turn_up(self, swap: Swap, trump: Trump) -> Swap:
        """Return the last exchange with the turned-up trump among its drawn cards.

        This applies once the pack has run out. Raise `Impossible` if the named draws omit that
        card.
        """
        draws = swap.draws.cards
        fits = (card.suit == trump.suit and trump.turn_up in (card, None) for card in draws)
        if draws and not any(fits):
            raise Impossible("turn-up-not-drawn", swap.at)
        if trump.turn_up is None:
            return swap
        del self._owner[trump.turn_up]
        return swap if draws else replace(swap, draws=WrittenCards([trump.turn_up], [swap.at]))

    def _check_a_trump_is_left(self, trump: Trump) -> None:
        """Raise `Impossible` if the players had every trump, leaving none to be turned up."""
        if all(card in self._owner for card in PACK if card.suit == trump.suit):
            raise Impossible("no-turn-up-left", trump.at)
