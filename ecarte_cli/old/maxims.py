"""The text's advice on the elder's first lead. "Small" is a ten or lower."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..cards import SUITS, Card
from .tricks import POWER, in_order

# fmt: off
MaximCode: TypeAlias = Literal[
    "three-trumps", "king-queen-suit", "long-king", "king-and-two", "king-and-small", "two-jacks",
    "guarded-queen", "three-of-a-suit", "two-kings", "all-small",
]
# fmt: on


class Maxim(NamedTuple):
    code: MaximCode
    lead: Card


def maxim_for(hand: Iterable[Card], trump: str) -> Maxim | None:
    """The first maxim that fits, in the order that they are listed in the manual."""
    cards = in_order(hand)
    trumps = [card for card in cards if card.suit == trump]
    suits = [[card for card in cards if card.suit == suit] for suit in SUITS if suit != trump]
    suits = sorted(filter(None, suits), key=_length_and_strength, reverse=True)
    return next(_fitting(trumps, suits), None)


def _fitting(trumps: Sequence[Card], suits: Sequence[Sequence[Card]]) -> Iterator[Maxim]:
    """`suits` are the plain suits held, longest first, each with its highest card first."""
    if len(trumps) >= 3:
        yield Maxim("three-trumps", trumps[0])
    # Shortest suit first, so that of two equal small cards the one that guards nothing is led.
    plain = [card for suit in reversed(suits) for card in suit]
    small = sorted(filter(_is_small, plain), key=lambda card: POWER[card.rank])
    kings = [card for card in plain if card.rank == "K"]
    if len(trumps) == 1:
        yield from _one_trump(trumps[0], suits, small)
    if len(trumps) == 2:
        yield from _two_trumps(trumps, suits, small, kings)
    guarded = [suit[0] for suit in suits if len(suit) > 1 and suit[0] in kings]
    if guarded and len(kings) > 1:
        yield Maxim("two-kings", guarded[0])
    if len(trumps) == 1 and len(small) == 4:
        yield Maxim("all-small", small[0])


def _one_trump(
    trump: Card, suits: Sequence[Sequence[Card]], small: Sequence[Card]
) -> Iterator[Maxim]:
    match suits:
        case [[Card("K"), Card("Q") as queen, _, _]] if len(small) == 2:
            yield Maxim("king-queen-suit", queen)
        case [[Card("K"), _, _, _]]:
            yield Maxim("long-king", trump)
        case [[Card("K") as king, _, _], [lone]] if _is_small(trump) and _is_small(lone):
            yield Maxim("king-and-two", king)


def _two_trumps(
    trumps: Sequence[Card],
    suits: Sequence[Sequence[Card]],
    small: Sequence[Card],
    kings: Sequence[Card],
) -> Iterator[Maxim]:
    if kings and len(small) == 2:
        yield Maxim("king-and-small", small[0])
    match suits:
        case [[Card("J") as jack, Card("A")], [Card("J")]]:
            yield Maxim("two-jacks", jack)
        case [[Card("Q") as queen, _], [lone]] if len(small) == 2:
            yield Maxim("guarded-queen", lone if trumps[-1].rank in ("7", "8") else queen)
        case [[highest, _, _]]:
            yield Maxim("three-of-a-suit", highest)


def _is_small(card: Card) -> bool:
    return POWER[card.rank] <= POWER["10"]


def _length_and_strength(suit: Sequence[Card]) -> tuple[int, list[int]]:
    return len(suit), [POWER[card.rank] for card in suit]
