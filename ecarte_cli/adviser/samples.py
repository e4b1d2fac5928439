"""Samples are seeded guesses at the cards that a player cannot see, for weighing an exchange."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate, count
from operator import itemgetter
from random import Random
from typing import NamedTuple, TypeAlias

from ..model.entries.old import DEALER
from ..model.players import Seat
from ..old.exchange import TALON, Exchange
from ..old.moment import Decision
from ..old.tricks import HAND_SIZE
from .opponent import changed, declines, unwanted
from .solver import bits, mask
from .viewpoint import Viewpoint

_SHUFFLES = 4000
_CUTS = 8  # of the cards before those shuffles, each of which gives as many other hands

_Picker: TypeAlias = Callable[[Sequence[int]], Sequence[int]]


class Sample(NamedTuple):
    """One guess at the opponent's hand and at the cards that each player would draw."""

    hand: int  # the opponent's, as it is now
    draws: Sequence[int]  # the player's, by their number
    after: Sequence[int]  # the opponent's hand after that many
    refused: bool


def samples(
    view: Viewpoint, seat: Seat, decision: Decision, exchange: Exchange
) -> Iterator[Sample]:
    """Yield endless seeded guesses at the hidden cards, and at how the opponent exchanges."""
    rng, turn_up = Random(1), bits(view.trump)[view.turn_up]
    talon = min(max(TALON - exchange.drawn, 0), 2 * HAND_SIZE)
    last = [turn_up] if talon < 2 * HAND_SIZE and exchange.left > talon else []
    for hand, rest in _hands(view, rng):
        if view.thrown:  # the opponent's earlier discards cannot be drawn
            rest = _less_discards(rest, view.thrown, rng)
        stock = rest[:talon] + last
        if seat == DEALER:
            yield _for_dealer(hand, stock, has_drawn=decision == "discard")
        else:
            may_refuse = decision == "propose"
            refused = may_refuse and rng.random() < declines(hand, DEALER, view.situation)
            yield _for_elder(hand, stock, refused=refused)


def _less_discards(cards: list[int], thrown: int, rng: Random) -> list[int]:
    """Return `cards` without `thrown` weak ones, which stand for the opponent's past discards.

    They are chosen at random, since removing the first weak ones would leave trumps and kings on
    top of the pack.
    """
    all_poor = unwanted(sum(cards))
    poor = [card for card in cards if card & all_poor]
    gone = sum(rng.sample(poor, min(thrown, len(poor))))
    return [card for card in cards if not card & gone]


def _hands(view: Viewpoint, rng: Random) -> Iterator[tuple[int, list[int]]]:
    """Yield an endless stream of opposing hands, each with the other unseen cards shuffled.

    When the likely hands run out, they are repeated with the other cards in a new order.
    """
    found = []
    for hand, rest in _likely_hands(view, rng):
        found.append((hand, rest))
        yield hand, rest
    for lap in count(1):
        for hand, rest in found:
            yield hand, _cut(rest, lap)


def _likely_hands(view: Viewpoint, rng: Random) -> Iterator[tuple[int, list[int]]]:
    """Yield random opposing hands in proportion to likelihood, each with the other unseen cards."""
    unseen = sorted(bits(view.trump)[card] for card in view.unseen)
    certain, size = mask(view.certain, view.trump), HAND_SIZE - len(view.certain)
    shuffles = _shuffles(len(unseen), size)
    for place in range(_CUTS):
        cards = _cut(unseen, place)
        hands = [sum(dealt(cards), certain) for dealt, _ in shuffles]
        weights = view.belief.weights(hands)
        most = max(weights)
        for hand, (_, rest), weight in zip(hands, shuffles, weights, strict=True):
            if rng.random() * most < weight:
                yield hand, list(rest(cards))


def _cut(cards: list[int], place: int) -> list[int]:
    """Return the cards rotated, with the first `place` of them moved to the end."""
    place %= len(cards) or 1
    return cards[place:] + cards[:place]


@cache
def _shuffles(number: int, size: int) -> list[tuple[_Picker, _Picker]]:
    """Return seeded shuffles of `number` cards, each split into a hand of `size` and the rest.

    They are made once, since shuffling anew would take longer than the solving.
    """
    random = Random(number).random
    orders = (sorted(range(number), key=lambda _: random()) for _ in range(_SHUFFLES))
    return [(_picker(order[:size]), _picker(order[size:])) for order in orders]


def _picker(places: Sequence[int]) -> _Picker:
    """Return a function that picks the cards at these places out of a list."""
    if len(places) > 1:  # of one place, `itemgetter` would give the bare card
        return itemgetter(*places)
    return lambda cards: [cards[place] for place in places]


def _for_dealer(hand: int, stock: list[int], *, has_drawn: bool) -> Sample:
    """Build one sample of the cards that the dealer would draw, and of his opponent's hand.

    The opponent draws from `stock` first, unless he `has_drawn` already.
    """
    number = 0 if has_drawn else max(unwanted(hand).bit_count(), 1)
    draws = list(accumulate(stock[number : number + HAND_SIZE], initial=0))
    return Sample(hand, draws, [changed(hand, stock[:number])] * len(draws), False)


def _for_elder(hand: int, stock: list[int], *, refused: bool) -> Sample:
    """Build one sample of the cards that the non-dealer would draw, and of the dealer's hand.

    If `stock` has ten cards or more, each player draws from his own five. Otherwise the dealer
    draws after the non-dealer.
    """
    wanted, draws = unwanted(hand).bit_count(), list(accumulate(stock[:HAND_SIZE], initial=0))
    if len(stock) >= 2 * HAND_SIZE:
        after = [changed(hand, stock[HAND_SIZE : HAND_SIZE + wanted])] * len(draws)
    else:
        after = [changed(hand, stock[taken : taken + wanted]) for taken in range(len(draws))]
    return Sample(hand, draws, after, refused)
