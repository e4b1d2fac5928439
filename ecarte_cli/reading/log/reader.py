"""Read a log in the notation, as entries."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ...model.entries.club import BankLine, RoundRecord
from ...model.entries.common import Entry, Purpose, RulesLine, Unread
from ...model.entries.old import DealRecord, GameLine
from ...model.findings import Doubt, Unreadable, note
from ...model.house_rules import GameName
from ...model.origin import Line, Origin, is_as_written
from ...model.players import Player
from .. import limits
from ..date_tracker import DateTracker
from ..interpreter import Interpreter, ReadOptions
from ..name_index import NameIndex
from ..passage import Passage
from ..syntax.names import is_payment
from ..syntax.scanner import Scanner
from ..syntax.titles import looks_like_title, title_doubts
from ..vocabulary.phrases import WORD
from ..vocabulary.spellings import CLUB, HEADERS, OLD
from .classify import Classified, Classifier
from .cutter import Cutter
from .labels import list_number
from .tags import TAG, TagScope, date_on, without_tags

_MOST_TITLES = 10  # lines
_OLD_WORDS = (*OLD.keywords, "wins", "tricks")
_KINDS: Mapping[type, tuple[Purpose, GameName]] = {
    DealRecord: ("deal", "old"),
    GameLine: ("game", "old"),
    RoundRecord: ("round", "club"),
    BankLine: ("bank", "club"),
    RulesLine: ("rules", "old"),
}
_SECTIONS: Mapping[str, GameName] = {"game": "old", "bank": "club", "shuffle": "club"}


class LogReader:
    """Parses the lines of one log into entries, incrementally, from a file, a pipe or a prompt.

    `feed` takes each line, and gives the entries that the line shows to be complete. `close` gives
    the rest. More lines may follow that, and they begin a new record.
    """

    def __init__(self, source: str, options: ReadOptions, name_index: NameIndex) -> None:
        self._source, self.options, self.name_index = source, options, name_index
        self.dates = DateTracker()
        self.interpreters: dict[GameName, Interpreter] = {}
        self._cutters: dict[GameName, Cutter] = {}
        self._classifiers: dict[GameName, Classifier] = {}
        for game in options.games:
            interpreter = self.interpreters[game] = Interpreter(source, game, options, name_index)
            self._cutters[game] = Cutter(interpreter.scanner.dialect)
            self._classifiers[game] = Classifier(interpreter.scanner)
        self._game = options.games[0]  # of the last line that showed one
        self._tags = TagScope()
        self._titles: list[Line] = []
        self._begun = options.by_line or not options.titles  # no title can come now
        self._parts: list[Line] = []  # of the line in hand, where each line is a record
        self._closed_on: Classified | None = None  # the last line of the record that was closed

    def entries(self, lines: Iterable[Line]) -> Iterator[Entry]:
        """Read a whole log, giving each entry as soon as it is complete."""
        for line in lines:
            if entries := self.feed(line):
                yield from entries
        yield from self.close()

    def feed(self, line: Line) -> list[Entry]:
        """Add the log's next line, and return the entries of any records that are now complete."""
        if self.options.by_line:
            self._parts.append(line)
            if line.goes_on:
                return []
            parts, self._parts = self._parts, []
            return [self.follow(entry) for entry in self.one_record(parts, {})]
        if not (passages := self._cut(line)):
            return []
        self._closed_on = None
        return [self.follow(entry) for entry in self._interpret(passages, {})]

    def close(self) -> list[Entry]:
        """Treat the input as ended, and return the entries parsed from any lines still buffered."""
        cutter, interpreter = self._cutters[self._game], self.interpreters[self._game]
        self._closed_on = cutter.above or self._closed_on
        entries = list(self._interpret(cutter.close(), {}))
        for title in self._titles:  # of nothing, and so an error after all
            passage = Passage(interpreter.scanner.dialect.opener, [title])
            entries.append(interpreter.entry(passage, {}))
        self._begun, self._titles = True, []
        return [self.follow(entry) for entry in entries]

    def would_continue(self, line: Line) -> bool:
        """Whether a line, in a file, would be parsed as part of the last record before `close`."""
        above, classifier = self._closed_on, self._classifiers[self._game]
        if above is None:
            return False
        if classifier.goes_on(line, above):
            return True
        if self._game_of(line) not in (None, self._game):
            return False
        classified = classifier.classify(line, above)
        return not (classified.opens or classified.is_whole)

    def follow(self, entry: Entry) -> Entry:
        """Record an entry's players in the name index, and return it with its date or refused."""
        self.name_index.seat(entry)
        try:
            self.dates.stamp(entry)
        except Doubt as doubt:
            return entry if isinstance(entry, Unread) else _refused(entry, doubt, self._game)
        return entry

    def one_record(self, lines: Iterable[Line], tags: Mapping[str, str]) -> Iterator[Entry]:
        """Parse lines, such as a cell's, into entries; a second deal or round there is an error."""
        self._begun = True
        passages = [passage for line in lines for passage in self._cut(line)]
        passages += self._cutters[self._game].close()
        records = [passage for passage in passages if passage.purpose in ("round", "deal")]
        if len(records) > 1:
            second = records[1]
            second.fault = Unreadable("misplaced-word/record")
            passages = [each for each in passages if each is second or each not in records]
        return self._interpret(passages, tags)

    def _cut(self, line: Line) -> list[Passage]:
        """Buffer a line with those of its game, and return the text of any records now complete."""
        cutter, classifier = self._cutters[self._game], self._classifiers[self._game]
        if not self._begun:
            bare, tags = without_tags(line, (), in_list=False)
            is_vouched = is_as_written({**self._tags.standing, **tags})
            if self._is_title(bare if is_vouched else line):
                return [] if is_vouched and tags else self._hold_title(line, is_vouched)
        game = self._game_of(line) if len(self._cutters) > 1 else None
        if game and game != self._game and not classifier.goes_on(line, cutter.above):
            return self._change_game(game, line)
        return cutter.take(classifier.classify(line, cutter.above))

    def _hold_title(self, line: Line, is_vouched: bool) -> list[Passage]:
        """Keep a line that seems a title, or return it as an error if it may be a record."""
        if not is_vouched and (doubt := next(title_doubts(line.words), None)):
            return [Passage("remark", [line], doubt)]
        self._titles.append(line)
        return []

    def _is_title(self, line: Line) -> bool:
        if not self._cutters[self._game].is_idle or len(self._titles) == _MOST_TITLES:
            return False
        return all(_is_only_title(line, each.scanner) for each in self.interpreters.values())

    def _change_game(self, game: GameName, line: Line) -> list[Passage]:
        """Switch between club and old écarté at this line, and return the passages that this ends.

        Buffered lines that had no keyword of either game are read again as the new game's.
        """
        cutter = self._cutters[self._game]
        unclaimed = [] if any(map(self._game_of, cutter.pending)) else cutter.pending
        done = [passage for passage in cutter.close() if passage.lines is not unclaimed]
        self._game, cutter, classifier = game, self._cutters[game], self._classifiers[game]
        for each in (*unclaimed, line):
            done += cutter.take(classifier.classify(each, cutter.above))
        return done

    def _game_of(self, line: Line) -> GameName | None:
        """Tell which game a line belongs to, by the first word that only one game has."""
        names = self.interpreters["old"].scanner.players
        has_versus = False
        for word in WORD.findall(re.sub(TAG, "", line.words)):
            if Player.named(word).key in names and not CLUB.reserved(word):
                continue
            club, old = CLUB.meaning(word), OLD.meaning(word)
            if section := _SECTIONS.get(club) or _SECTIONS.get(old):
                return section
            if club in CLUB.keywords and not old:
                return "club"
            if old in _OLD_WORDS and not club:
                return "old"
            has_versus = has_versus or club == "vs"
        return "club" if has_versus else None

    def _interpret(self, passages: Iterable[Passage], tags: Mapping[str, str]) -> Iterator[Entry]:
        """Make an entry of each passage, with the tags in force. `tags` are a sheet row's."""
        for passage in passages:
            purpose = passage.purpose
            own_tags = {**tags, **passage.tags} if tags else passage.tags
            if purpose == "tags":
                if len({*self._tags.standing, *passage.tags}) <= limits.TAGS:
                    self._tags.hold(passage.tags)
                    continue
                fault = Unreadable("too-long/tags", most=limits.TAGS)
                passage = Passage("remark", passage.lines, fault)
            entry = self._entry(passage, self._tags.of(purpose, own_tags))
            if not self._begun and (purpose not in (*HEADERS, "remark") or is_record(entry)):
                self._begin_with(entry)
            yield entry

    def _begin_with(self, entry: Entry) -> None:
        """Attach to the log's first record a warning for each line above it skipped as a title."""
        titles = [] if is_as_written(self._tags.standing) else self._titles
        places = (Origin(self._source, [title]).place(None) for title in titles)
        warnings = [note("doubt/title", place=place) for place in places]
        entry.origin.warnings = [*warnings, *entry.origin.warnings]
        self._begun, self._titles = True, []

    def _entry(self, passage: Passage, tags: Mapping[str, str]) -> Entry:
        """Parse the text of one record or header into an entry.

        If a deal fails to parse, it is tried again with the line above that was skipped as a title,
        since that may be part of it, as "Ivan deals" is.
        """
        interpreter = self.interpreters[passage.game or self._game]
        entry = interpreter.entry(passage, tags)
        if not isinstance(entry, Unread):
            return entry
        if self._titles and passage.purpose == "deal":
            with_title = replace(passage, lines=[self._titles[-1], *passage.lines])
            whole = interpreter.entry(with_title, tags)
            if not isinstance(whole, Unread):
                self._titles.pop()
                return whole
        if len(self.interpreters) > 1 and "other-game" in entry.fault.code:
            entry.fault.code = "other-game/mixed"
        return entry


def _refused(entry: Entry, doubt: Doubt, game: GameName) -> Unread:
    """Turn an entry that was read into one that is refused, and spoils what it belongs to."""
    purpose, game = _KINDS.get(type(entry), ("remark", game))
    return Unread(entry.origin, purpose, doubt, game)


def _is_only_title(line: Line, scanner: Scanner) -> bool:
    """Whether a line looks like a title, and could not be read as anything else."""
    number = list_number(line)
    words = line.words[number.end() :] if number else line.words
    if line.fault or not words.strip() or re.search(TAG, words):
        return False
    if date_on(line) or is_payment(line.words, whole=True):
        return False
    if not looks_like_title(words, scanner.dialect):
        return False
    tokens = scanner.scan(words)
    if tokens.kind(0) in HEADERS:  # "Game night" names one player, and so is no game
        return tokens.kind(1) == "name" and tokens.kind(2) is None
    return tokens.has("unknown") and tokens.kind(0) != "name"


def is_record(entry: Entry) -> bool:
    """Whether an entry is something played: a deal, a round, or the result of a game."""
    if isinstance(entry, GameLine):
        return entry.is_result
    return isinstance(entry, DealRecord | RoundRecord)


def is_round(text: str) -> bool:
    """Whether a text is a club round by itself, with a hand before "vs" and more after it."""
    if " " not in text:
        return False
    tokens = Scanner(CLUB).scan(text)
    vs = tokens.index("vs", 0)
    has_hand = not {"card", "none"}.isdisjoint(tokens.kinds[:vs])
    return has_hand and vs + 1 < len(tokens) and tokens.kind(0) not in ("stake", "claim")
