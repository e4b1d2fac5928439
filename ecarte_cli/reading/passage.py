"""A passage is the text of one entry, cut from a log or put together from a row of a sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..model.entries.common import Purpose
from ..model.findings import Fault
from ..model.house_rules import GameName
from ..model.origin import Line


@dataclass(slots=True)
class Passage:
    """Holds the lines of one record or one header line, before they are parsed."""

    purpose: Purpose
    lines: list[Line]
    fault: Fault | None = None  # the error in its last line that cut it short
    tags: Mapping[str, str] = field(default_factory=dict)
    game: GameName | None = None

    @property
    def text(self) -> str:
        """The words of all the lines, joined with line breaks."""
        return "\n".join([line.words for line in self.lines])
