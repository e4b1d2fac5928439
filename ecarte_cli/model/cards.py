"""A playing card, as both games know it; each game has its own order of ranks."""

SUITS = ("s", "h", "d", "c")
_MADE: dict[tuple[str, str], "Card"] = {}


class Card:
    """A playing card, with a rank and a suit.

    There is one object for each card, which makes sets of them fast.
    """

    __slots__ = __match_args__ = ("rank", "suit")

    rank: str  # A K Q J 10 9 ... 2
    suit: str  # one of SUITS, or empty for a club trump whose suit nobody wrote down

    def __new__(cls, rank: str, suit: str, /) -> "Card":
        card = _MADE.get((rank, suit))
        if card is None:
            card = _MADE[rank, suit] = super().__new__(cls)
            card.rank, card.suit = rank, suit
        return card

    def __reduce__(self) -> tuple[type["Card"], tuple[str, str]]:
        """Make a copied or unpickled card the same object as the original."""
        return Card, (self.rank, self.suit)

    def __repr__(self) -> str:
        return self.rank + self.suit
