"""What following a log of either game gives rise to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..findings import Impossible, Note
from ..notation.errors import Unreadable
from ..notation.passages import Place
from ..players import Player


@dataclass(slots=True)
class Report:
    """A record that was judged."""

    source: str
    line: int
    notes: Sequence[Note]
    claims_hold: bool


class Failure(NamedTuple):
    """A record that could not be judged, or, with no place, a file that could not be read."""

    source: str
    place: Place | None
    fault: Impossible | Unreadable
    seats: Mapping[Any, Player]
