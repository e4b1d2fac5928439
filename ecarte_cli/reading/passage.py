"""What a log is cut into, and what a row of a sheet is made into."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..model.entries.common import Purpose
from ..model.findings import Unreadable
from ..model.house_rules import GameName
from ..model.origin import Line


@dataclass(slots=True)
class Passage:
    """The text of one record or one header line."""

    purpose: Purpose
    lines: list[Line]
    fault: Unreadable | None = None  # which cut it short, in its last line
    tags: Mapping[str, str] = field(default_factory=dict)
    game: GameName | None = None

    @property
    def text(self) -> str:
        return "\n".join([line.words for line in self.lines])
