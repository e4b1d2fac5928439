"""The part of following a log that is the same for every command."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, TextIO, TypeVar

from ..findings import Impossible
from ..house_rules import SETS, Choice
from ..notation.diagnosis import other_game
from ..notation.errors import Unreadable
from ..notation.lines import read_lines
from ..notation.passages import RECORD, Passage, read_passages
from ..notation.rules import read_rules
from ..notation.words import WORD, Dialect
from ..players import Player
from .events import Failure

Event = TypeVar("Event")


class Request(NamedTuple):
    """What the caller asks for."""

    rules: Choice
    explain: bool
    review: bool


class Log(ABC, Generic[Event]):
    """One file, which starts afresh. A bad passage becomes a `Failure`, and the log goes on.

    A section is a bank or a game: its header line, and the records up to the next.
    """

    dialect: ClassVar[Dialect]

    def __init__(self, source: str, request: Request) -> None:
        self.source, self.request = source, request
        self.rules = request.rules.applied_to(SETS["russian"])
        self.section_line: int | None = None
        self.seats: Mapping[Any, Player] = {}  # of the record in hand, so that errors can name them

    def follow(self, stream: TextIO) -> Iterator[Event | Failure]:
        for passage in read_passages(read_lines(stream), self.dialect):
            if passage.kind == self.dialect.section:
                yield from self._close_section()
                self.section_line = passage.line
                self.clear_section()
            try:
                yield from self._take(passage)
            except Unreadable as fault:
                yield Failure(self.source, passage.place(fault.at), fault, {})
                self.spoil(unread_record=self._is_record(passage))
            except Impossible as fault:
                place = passage.place(self.locate(passage, fault))
                yield Failure(self.source, place, fault, self.seats)
                self.spoil(unread_record=False)
        yield from self._close_section()

    @abstractmethod
    def judge(self, passage: Passage) -> Iterable[Event]:
        """Take a record, or one of this game's own header lines."""

    @abstractmethod
    def locate(self, passage: Passage, fault: Impossible) -> int:
        """The offset in the passage of what `judge` found impossible."""

    @abstractmethod
    def clear_section(self) -> None:
        """Begin a section that is spoiled, until `judge` accepts its header."""

    @abstractmethod
    def spoil(self, *, unread_record: bool) -> None:
        """Spoil the section. A record that could not be read was still dealt."""

    @abstractmethod
    def sum_up(self, line: int) -> Iterable[Event]:
        """Report on the section that began at `line`."""

    def _close_section(self) -> Iterable[Event]:
        return () if self.section_line is None else self.sum_up(self.section_line)

    def _take(self, passage: Passage) -> Iterable[Event]:
        # The other game's log may have no line that opens a record, and so run to the size limit.
        if passage.kind != RECORD or (passage.fault and passage.fault.code == "too-long"):
            first = WORD.findall(passage.lines[0].words.lower())[:1]
            if foreign := other_game(first, self.dialect):
                raise Unreadable("other-game", 0, foreign)
        if passage.fault:
            raise passage.fault
        if passage.kind != "rules":
            return self.judge(passage)
        choice = read_rules(passage.text)
        if self.request.rules.base is None:
            self.rules = self.request.rules.applied_to(choice.applied_to(self.rules))
        return ()

    def _is_record(self, passage: Passage) -> bool:
        """False for a header, and for a title: text without one keyword."""
        words = set(WORD.findall(passage.text.lower()))
        return passage.kind == RECORD and not words.isdisjoint(self.dialect.keywords)
