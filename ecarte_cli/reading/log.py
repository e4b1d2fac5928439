"""Read a log in the notation, as entries."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import replace

from ..model.entries.club import BankLine, RoundRecord
from ..model.entries.common import Entry, Purpose, RulesLine, Unread
from ..model.entries.old import DealRecord, GameLine, MoveLine
from ..model.findings import Doubt, Note, Unreadable, note
from ..model.house_rules import GameName
from ..model.origin import Line, Origin, is_as_written
from . import limits
from .date_tracker import DateTracker
from .interpreter import Interpreter, ReadOptions
from .records.cutter import Cutter
from .records.tags import TagScope, without_tags
from .records.titles import is_only_title, title_doubts
from .roster import Roster
from .scanning.moves import is_move
from .vocabulary.spellings import DIALECTS, HEADERS
from .words import CutLine, Passage, cut

_MOST_TITLES = 10  # lines
_KINDS: Mapping[type, tuple[Purpose, GameName]] = {
    DealRecord: ("deal", "old"),
    GameLine: ("game", "old"),
    RoundRecord: ("round", "club"),
    BankLine: ("bank", "club"),
    MoveLine: ("move", "old"),
    RulesLine: ("rules", "old"),
}


class LogReader:
    """Parses the lines of one log into entries, incrementally, from a file, a pipe or a prompt.

    `feed` takes each line, and gives the entries that the line shows to be complete. `close` gives
    the rest. More lines may follow that, and they begin a new record. What it knows between lines
    is plain data.
    """

    def __init__(self, source: str, options: ReadOptions, roster: Roster) -> None:
        self.options = options
        self.interpreter = Interpreter(source, options, roster)
        self.dates = DateTracker()
        self._cutter = Cutter(options.games[0], has_both_games=len(options.games) > 1)
        self._tags = TagScope()
        self._has_begun = options.by_line or not options.titles  # no title can come now
        self._titles: tuple[CutLine, ...] = ()
        self._warnings: tuple[Note, ...] = ()  # these wait for an entry to carry them
        self._parts: tuple[Line, ...] = ()  # of the line in hand, where each line is a record
        self._before_close: Cutter | None = None  # with the record that `close` ended still in hand

    def copy(self) -> "LogReader":
        """Return a reader that goes on from here, and leaves this one as it is."""
        other = copy(self)
        other.interpreter = replace(self.interpreter, roster=self.interpreter.roster.copy())
        other.dates, other._cutter = copy(self.dates), self._cutter.copy()
        return other

    def entries(self, lines: Iterable[Line]) -> Iterator[Entry]:
        """Read a whole log, giving each entry as soon as it is complete."""
        for line in lines:
            yield from self.feed(line)
        yield from self.close()

    def feed(self, line: Line) -> list[Entry]:
        """Add the log's next line, and return the entries of any records that are now complete."""
        if self.options.by_line:
            self._parts += (line,)
            if line.goes_on:
                return []
            parts, self._parts = self._parts, ()
            return [self.finish(entry) for entry in self.one_record(parts, {})]
        words = cut(line)
        passages = None if self._has_begun else self._as_title(words)
        if passages is None:
            passages = self._cutter.take(words, self.interpreter.table)
        if not passages:
            return []
        self._before_close = None
        return [self.finish(entry) for entry in self._interpret(passages, {})]

    def close(self, *, awaits_play: bool = False) -> list[Entry]:
        """Treat the input as ended, and return the entries of any lines still in hand.

        A title that no record follows is an error, unless the log `awaits_play`.
        """
        game = self._cutter.game
        if self._cutter.pending:
            self._before_close = self._cutter.copy()
        entries = [self.finish(entry) for entry in self._interpret(self._cutter.close(), {})]
        for title in () if awaits_play else self._titles:
            passage = Passage.of(DIALECTS[game].opener, game, [title])
            entries.append(self.finish(self.interpreter.entry(passage, {})))
        self._has_begun, self._titles = True, ()
        return entries

    def would_continue(self, line: Line) -> bool:
        """Whether a line, in a file, would be read as more of the last record before `close`."""
        if not self._before_close:
            return False
        cutter = self._before_close.copy()
        passages = [*cutter.take(cut(line), self.interpreter.table), *cutter.close()]
        return len(passages[0].lines) > len(self._before_close.pending)

    def one_record(self, lines: Iterable[Line], tags: Mapping[str, str]) -> Iterator[Entry]:
        """Parse lines, such as a cell's, into entries; a second deal or round there is an error."""
        self._has_begun = True
        table = self.interpreter.table
        passages = [passage for line in lines for passage in self._cutter.take(cut(line), table)]
        passages += self._cutter.close()
        records = [passage for passage in passages if passage.purpose in ("round", "deal")]
        if len(records) > 1:
            second = records[1]
            second.fault = Unreadable("misplaced-word/record")
            passages = [each for each in passages if each is second or each not in records]
        return self._interpret(passages, tags)

    def pass_over(self, title: Line) -> None:
        """Note that a title is not read, so that the next record warns of it."""
        place = Origin(self.interpreter.source, [title]).place(None)
        self._warnings += (note("doubt/title", number=title.number, place=place),)

    def finish(self, entry: Entry, *, is_record: bool = True) -> Entry:
        """Finish an entry with its date and its warnings, or refuse it for its date.

        Unless it `is_record`, the warnings wait for the next.
        """
        self.interpreter.roster.tell_apart(entry)
        warnings: list[Note] = []
        if is_record:
            warnings, self._warnings = list(self._warnings), ()
        try:
            warnings += self.dates.stamp(entry)
        except Doubt as doubt:
            if not isinstance(entry, Unread):
                purpose, game = _KINDS.get(type(entry), ("remark", self._cutter.game))
                entry = Unread(entry.origin, purpose, doubt, game)
        entry.origin.warnings = warnings
        return entry

    def _as_title(self, line: CutLine) -> list[Passage] | None:
        """Hold a line that is a title, or return None if it is none.

        One that may be a record in prose is returned as a passage with that doubt.
        """
        if not self._cutter.is_idle or len(self._titles) == _MOST_TITLES:
            return None
        bare, tags = without_tags(line, (), in_list=False)
        is_vouched = is_as_written({**self._tags.standing, **tags})
        dialects, table = map(DIALECTS.__getitem__, self.options.games), self.interpreter.table
        if table.players and is_move(bare.words, table, may_be_name=is_vouched):
            return None
        if not all(is_only_title(bare if is_vouched else line, each, table) for each in dialects):
            return None
        if not is_vouched and (doubt := next(title_doubts(line), None)):
            return [Passage("remark", self._cutter.game, [line.line], [], [], doubt)]
        if not tags:
            self._titles += (line,)
        return []

    def _interpret(self, passages: Iterable[Passage], tags: Mapping[str, str]) -> Iterator[Entry]:
        """Make an entry of each passage, with the tags in force. `tags` are a sheet row's."""
        for passage in passages:
            purpose = passage.purpose
            own_tags = {**tags, **passage.tags} if tags else passage.tags
            if purpose == "tags":
                if len({*self._tags.standing, *passage.tags}) <= limits.TAGS:
                    self._tags = self._tags.holding(passage.tags)
                    continue
                fault = Unreadable("too-long/tags", most=limits.TAGS)
                passage = replace(passage, purpose="remark", fault=fault)
            elif purpose in ("game", "bank"):
                self._tags = self._tags.under(purpose, own_tags)
            entry = self._entry(passage, self._tags.of(purpose, own_tags))
            if not self._has_begun and (purpose not in (*HEADERS, "remark") or is_played(entry)):
                for title in () if is_as_written(self._tags.standing) else self._titles:
                    self.pass_over(title.line)
                self._has_begun, self._titles = True, ()
            yield entry

    def _entry(self, passage: Passage, tags: Mapping[str, str]) -> Entry:
        """Parse one record or header into an entry.

        If a deal fails to parse, it is tried again with the line above that was held as a title,
        since that may be part of it, as "Ivan deals" is.
        """
        entry = self.interpreter.entry(passage, tags)
        if not isinstance(entry, Unread):
            return entry
        if self._titles and passage.purpose == "deal":
            lines = [self._titles[-1], *map(cut, passage.lines)]
            whole = self.interpreter.entry(Passage.of("deal", "old", lines), tags)
            if not (passage.fault or isinstance(whole, Unread)):
                self._titles = self._titles[:-1]
                return whole
        if len(self.options.games) > 1 and "other-game" in entry.fault.code:
            entry.fault.code = "other-game/mixed"
        return entry


def is_played(entry: Entry) -> bool:
    """Whether an entry is something played: a deal, a round, or the result of a game."""
    if isinstance(entry, GameLine):
        return entry.is_result
    return isinstance(entry, DealRecord | RoundRecord)
