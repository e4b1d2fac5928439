"""The opponent that estimates assume. He keeps trumps and kings, and declines the exchange if that
would change two cards or fewer, unless he holds the king of trumps."""

from .solver import KING_OF_TRUMPS, KINGS, TRUMPS, each_bit


def unwanted(hand: int) -> int:
    return hand & ~(TRUMPS | KINGS)


def declines(hand: int) -> bool:
    return unwanted(hand).bit_count() <= 2 and not hand & KING_OF_TRUMPS


def worst(hand: int, number: int) -> int:
    """What he discards when the number is not his to choose: plain cards first, from the lowest."""
    if unwanted(hand).bit_count() == number:
        return unwanted(hand)
    cards = sorted(
        each_bit(hand), key=lambda card: (bool(card & TRUMPS), -((card.bit_length() - 1) % 8))
    )
    return sum(cards[:number])
