"""Who is who: letter case and Unicode form do not tell players apart."""

from dataclasses import dataclass, field
from unicodedata import normalize


def fold(text: str) -> str:
    """The one form shared by every way to write the same text."""
    return normalize("NFC", normalize("NFD", text).casefold())


@dataclass(frozen=True, order=True, slots=True)
class Player:
    key: str
    name: str = field(compare=False)

    @classmethod
    def named(cls, name: str) -> "Player":
        name = normalize("NFC", " ".join(name.split()))
        return cls(fold(name), name)

    def __str__(self) -> str:
        return self.name
