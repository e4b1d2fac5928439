"""Identify players by name, whatever its letter case, Unicode form, invisible marks or ё."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias
from unicodedata import normalize

Seat: TypeAlias = Literal["elder", "dealer"]
Side: TypeAlias = Literal["banker", "punter"]

# Soft hyphens, direction marks and the like; and joiners, but for the scripts that they shape.
_INVISIBLE = (
    "[\xad\u034f\u061c\u200b\u200e\u200f\u202a-\u202c\u2060-\u2069\ufeff]"
    "|(?:^|(?<=[\0-\u052f]))[\u200c\u200d]+"
)


def fold(text: str) -> str:
    """Normalise text for comparing, so that case, Unicode form and invisible marks do not count."""
    if text.isascii():
        return text.lower()
    visible = re.sub(_INVISIBLE, "", text).replace("\u200c", "").replace("\u200d", "")
    return normalize("NFC", normalize("NFD", visible).casefold())


@dataclass(frozen=True, eq=False, slots=True)
class Player:
    """A player, who is compared by a normalised key and shown by the name as written."""

    key: str
    name: str

    @classmethod
    def named(cls, name: str) -> "Player":
        """Make the player with this name, tidying its spaces and invisible marks."""
        visible = name if name.isascii() else re.sub(_INVISIBLE, "", name)
        name = normalize("NFC", " ".join(visible.split()))
        return Player(fold(name).replace("ё", "е"), name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Player) and self.key == other.key

    def __lt__(self, other: "Player") -> bool:
        return self.key < other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, eq=False, slots=True)
class Nameless(Player):
    """Whoever held the bank or a tableau, where the record does not say who."""

    tableau: int  # 0 for the banker
    where: str = ""  # the file or the day, if others sat in the same place elsewhere


def nameless(tableau: int) -> Nameless:
    """Return the stand-in for the player of a tableau, or for the banker if that is 0."""
    name = f"tableau {tableau}" if tableau else "banker"
    return Nameless(name, name, tableau)
