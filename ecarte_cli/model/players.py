"""Identify players by name, ignoring letter case, Unicode form and invisible marks."""

import re
from dataclasses import dataclass, field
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


@dataclass(frozen=True, order=True, slots=True)
class Player:
    """A player, who is compared by a normalised key and shown by the name as written."""

    key: str
    name: str = field(compare=False)

    @classmethod
    def named(cls, name: str) -> "Player":
        """Make the player with this name, tidying its spaces and invisible marks."""
        visible = name if name.isascii() else re.sub(_INVISIBLE, "", name)
        name = normalize("NFC", " ".join(visible.split()))
        return cls(fold(name), name)

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.name
