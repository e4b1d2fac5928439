"""A `View` is what a command supplies so that its results can be written in every format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from ..model.entries.old import SEATS
from ..model.findings import Note
from ..model.origin import Origin
from ..model.players import Player, Seat
from .wording.language import translate
from .wording.messages import note_sentence
from .wording.text import say

Event = TypeVar("Event", contravariant=True)
Json: TypeAlias = dict[str, Any]
Tone: TypeAlias = Literal["plain", "strong", "heading", "irregular", "wrong"]


class Column(NamedTuple):
    """A column of a table: its title, width and alignment.

    Widths are declared beforehand, so that rows can be printed before the later ones are known.
    """

    title: str
    width: int
    numeric: bool = False
    tag: bool = False  # shows a tag, and in a pipe is added to the width of the page
    named: bool = False  # has a player's name as its title
    # The rest say what becomes of it on a narrow screen.
    least: int | None = None  # the width that it can be squeezed to, if not the usual share
    lesser: int = 0  # if not 0, its turn to be left out, where 1 goes first
    beneath: bool = False  # may move to a line under the rest of its row

    @property
    def heading(self) -> str:
        """The title to print, translated unless it is a tag or a player's name."""
        return self.title if self.tag or self.named else translate(self.title)


class Text(NamedTuple):
    """A paragraph, or a remark beneath some rows."""

    text: str
    tone: Tone = "plain"


class Rows(NamedTuple):
    """Some rows of a table, with any remarks to go beneath them.

    Rows with the same columns as those just before them carry on the same table.
    """

    columns: tuple[Column, ...]
    rows: Sequence[Sequence[str]]
    remarks: Sequence[Text] | None = None  # None in a table that never has any


class Working(NamedTuple):
    """An indented list of the steps that explain the result in the rows above."""

    steps: Sequence[str]


Block: TypeAlias = Text | Rows | Working


class View(NamedTuple, Generic[Event]):
    """The functions that turn one command's results into blocks, JSON, brief lines and CSV."""

    as_blocks: Callable[[Event], Iterable[Block]]
    as_json: Callable[[Event], Json | None]
    # The rest work from the JSON, and so cannot disagree with it.
    as_brief: Callable[[Json], str | None]
    as_csv: Callable[[Json], Iterable[Json]]
    csv_columns: Sequence[str]


def headline(origin: Origin, ruling: str) -> Text:
    """Make the bold line that gives a record's line number and the ruling on it."""
    return Text(say("Line {line}: {ruling}", line=origin.line, ruling=ruling), "strong")


def remarks_on(notes: Iterable[Note], seats: Mapping[Seat, Player]) -> list[Text]:
    """Word each note as a remark, marking those that report a breach of the rules."""
    return [
        Text(note_sentence(note, seats), "irregular" if note.irregular else "plain")
        for note in notes
    ]


def where(origin: Origin) -> Json:
    """Return the JSON fields that say where a record was written: source, line and tags."""
    return {"source": origin.source, "line": origin.line, "tags": origin.tags}


def by_name(figures: Mapping[Player, int] | None) -> dict[str, int] | None:
    """Convert a mapping keyed by player to one keyed by name, for JSON. None stays None."""
    return None if figures is None else {player.name: n for player, n in figures.items()}


def by_seat(seats: Mapping[Seat, Player]) -> dict[Seat, str | None] | None:
    """Give the name of the player in each seat, for JSON, or None if neither is named."""
    if not seats:
        return None
    return {seat: seats[seat].name if seat in seats else None for seat in SEATS}


def joined(parts: Iterable[str]) -> str:
    """Join several values into one CSV cell."""
    return "; ".join(parts)
