"""What a command supplies so that its results can be written in every format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from ..model.entries.old import SEATS
from ..model.findings import Note
from ..model.origin import Origin
from ..model.players import Player, Seat
from .wording.language import translate
from .wording.messages import note_sentence
from .wording.text import say

Event = TypeVar("Event")
Json: TypeAlias = dict[str, Any]
Tone: TypeAlias = Literal["plain", "strong", "heading", "irregular", "wrong"]


class Column(NamedTuple):
    """Widths are fixed beforehand, so that each record's rows can be printed as it is judged."""

    title: str
    width: int
    numeric: bool = False
    tag: bool = False  # is added to the width of the page
    named: bool = False  # after a player

    @property
    def heading(self) -> str:
        return self.title if self.tag or self.named else translate(self.title)


class Text(NamedTuple):
    """A paragraph, or a remark beneath some rows."""

    text: str
    tone: Tone = "plain"


class Rows(NamedTuple):
    """Rows with the same columns as those just before them carry on the same table."""

    columns: tuple[Column, ...]
    rows: Sequence[Sequence[str]]
    remarks: Sequence[Text] | None = None  # None in a table that never has any


class Working(NamedTuple):
    """The steps to the result in the rows above."""

    steps: Sequence[str]


Block: TypeAlias = Text | Rows | Working


class View(NamedTuple, Generic[Event]):
    as_blocks: Callable[[Event], Iterable[Block]]
    as_json: Callable[[Event], Json | None]
    # The rest work from the JSON, and so cannot disagree with it.
    as_brief: Callable[[Json], str | None]
    as_csv: Callable[[Json], Iterable[Json]]
    csv_columns: Sequence[str]


def headline(origin: Origin, ruling: str) -> Text:
    return Text(say("Line {line}: {ruling}", line=origin.line, ruling=ruling), "strong")


def remarks_on(notes: Iterable[Note], seats: Mapping[Seat, Player]) -> list[Text]:
    return [
        Text(note_sentence(note, seats), "irregular" if note.irregular else "plain")
        for note in notes
    ]


def where(origin: Origin) -> Json:
    return {"source": origin.source, "line": origin.line, "tags": origin.tags}


def by_name(figures: Mapping[Player, int] | None) -> dict[str, int] | None:
    return None if figures is None else {player.name: n for player, n in figures.items()}


def by_seat(seats: Mapping[Seat, Player]) -> dict[Seat, str | None] | None:
    return {x: seats[x].name if x in seats else None for x in SEATS} if seats else None


def joined(parts: Iterable[str]) -> str:
    """Several things in one CSV cell."""
    return "; ".join(parts)
