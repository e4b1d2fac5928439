"""Who is who: letter case and Unicode form do not tell players apart."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias
from unicodedata import normalize

Seat: TypeAlias = Literal["elder", "dealer"]
Side: TypeAlias = Literal["banker", "punter"]


def fold(text: str) -> str:
    """The one form shared by every way to write the same text."""
    if text.isascii():
        return text.lower()
    return normalize("NFC", normalize("NFD", text).casefold())


@dataclass(frozen=True, order=True, slots=True)
class Player:
    key: str
    name: str = field(compare=False)

    @classmethod
    def named(cls, name: str) -> "Player":
        name = normalize("NFC", " ".join(name.split()))
        return cls(fold(name), name)

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.name
