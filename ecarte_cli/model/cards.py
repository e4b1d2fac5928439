"""Cards, as both games know them. Each game has its own order of ranks."""

SUITS = ("s", "h", "d", "c")
_MADE: dict[tuple[str, str], "Card"] = {}


class Card:
    """There is one object per card, which makes sets of them fast."""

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
        """A copy is the same object."""
        return Card, (self.rank, self.suit)

    def __repr__(self) -> str:
        return self.rank + self.suit
