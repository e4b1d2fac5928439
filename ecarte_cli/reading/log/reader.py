"""Read a log in the notation, as entries."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ...model.entries.club import RoundRecord
from ...model.entries.common import Entry, Unread
from ...model.entries.old import DealRecord, GameLine
from ...model.findings import Unreadable, note
from ...model.house_rules import GameName
from ...model.origin import Line, Origin
from ...model.players import fold
from .. import limits
from ..interpreter import Interpreter, ReadOptions
from ..name_index import NameIndex
from ..passage import Passage
from ..syntax.names import is_payment
from ..syntax.scanner import Scanner
from ..syntax.titles import looks_like_title
from ..vocabulary.phrases import WORD
from ..vocabulary.spellings import CLUB, HEADERS, OLD
from .classify import Classifier
from .cutter import Cutter
from .labels import list_number
from .tags import TAG, TagScope, date_on

_MOST_TITLES = 10  # lines
_SECTIONS: Mapping[object, GameName] = {"game": "old", "bank": "club", "shuffle": "club"}


class LogReader:
    """Reads one source."""

    def __init__(self, source: str, options: ReadOptions, name_index: NameIndex) -> None:
        self._source, self.options = source, options
        self.interpreters = {
            game: Interpreter(source, game, options, name_index) for game in options.games
        }
        self._cutters = {x: Cutter(y.scanner.dialect) for x, y in self.interpreters.items()}
        self._classifiers = {x: Classifier(y.scanner) for x, y in self.interpreters.items()}
        self._game = options.games[0]  # of the last line that showed one
        self._tags = TagScope()
        self._titles: list[Line] = []
        self._begun = options.by_line or not options.titles  # no title can come now

    def entries(self, lines: Iterable[Line]) -> Iterator[Entry]:
        lines = iter(lines)
        if self.options.by_line:
            while parts := _one_line(lines):
                yield from self.one_record(parts, {})
            return
        for line in lines:
            yield from self._entries(self._cut(line), {})
            if self._begun and len(self._cutters) == 1:
                break
        cutter, classifier = self._cutters[self._game], self._classifiers[self._game]
        for line in lines:  # which can now be neither a title nor of another game
            if passages := cutter.take(classifier.classify(line, cutter.above)):
                yield from self._entries(passages, {})
        yield from self._entries(cutter.close(), {})

        interpreter = self.interpreters[self._game]
        for title in self._titles:  # of nothing, and so an error after all
            yield interpreter.entry(Passage(interpreter.scanner.dialect.opener, [title]), {})

    def one_record(self, lines: Iterable[Line], tags: Mapping[str, str]) -> Iterator[Entry]:
        """Lines that may hold headers and tags, but only one record."""
        self._begun = True
        passages = [passage for line in lines for passage in self._cut(line)]
        passages += self._cutters[self._game].close()
        records = [each for each in passages if each.purpose in ("round", "deal")]
        if len(records) > 1:
            records[1].fault = Unreadable("misplaced-word/record")
            passages = [each for each in passages if each is records[1] or each not in records]
        return self._entries(passages, tags)

    def _cut(self, line: Line) -> list[Passage]:
        cutter, classifier = self._cutters[self._game], self._classifiers[self._game]
        may_be_title = not self._begun and cutter.is_idle and len(self._titles) < _MOST_TITLES
        if may_be_title and all(_is_title(line, x.scanner) for x in self.interpreters.values()):
            self._titles.append(line)
            return []
        game = self._game_of(line) if len(self._cutters) > 1 else None
        if not game or game == self._game or classifier.goes_on(line, cutter.above):
            return cutter.take(classifier.classify(line, cutter.above))

        unclaimed = [] if any(map(self._game_of, cutter.pending)) else cutter.pending
        done = [each for each in cutter.close() if each.lines is not unclaimed]
        self._game, cutter, classifier = game, self._cutters[game], self._classifiers[game]
        for each in (*unclaimed, line):
            done += cutter.take(classifier.classify(each, cutter.above))
        return done

    def _game_of(self, line: Line) -> GameName | None:
        """By the first word that only one game has."""
        names, is_round = self.interpreters["old"].scanner.players, False
        for word in WORD.findall(re.sub(TAG, "", line.words)):
            club, old = CLUB.meaning(word), OLD.meaning(word)
            if fold(word) in names and not CLUB.reserved(word):
                continue
            if section := _SECTIONS.get(club) or _SECTIONS.get(old):
                return section
            if not (club and old) and (
                club in CLUB.keywords or old in (*OLD.keywords, "wins", "tricks")
            ):
                return "club" if club else "old"
            is_round |= club == "vs"
        return "club" if is_round else None

    def _entries(self, passages: Iterable[Passage], tags: Mapping[str, str]) -> Iterator[Entry]:
        for passage in passages:
            purpose, own = passage.purpose, {**tags, **passage.tags} if tags else passage.tags
            if purpose == "tags":
                if len({*self._tags.standing, *passage.tags}) <= limits.TAGS:
                    self._tags.hold(passage.tags)
                    continue
                passage = Passage(
                    "remark", passage.lines, Unreadable("too-long/tags", most=limits.TAGS)
                )
            entry = self._entry(passage, self._tags.of(purpose, own))
            if not self._begun and (purpose not in (*HEADERS, "remark") or is_record(entry)):
                places = [Origin(self._source, [title]).place(None) for title in self._titles]
                entry.origin.doubts = [
                    *(note("doubt/title", place=x) for x in places),
                    *entry.origin.doubts,
                ]
                self._begun, self._titles = True, []
            yield entry

    def _entry(self, passage: Passage, tags: Mapping[str, str]) -> Entry:
        """A line such as "Ivan deals" is no title, if the deal below cannot be read without it."""
        interpreter = self.interpreters[passage.game or self._game]
        entry = interpreter.entry(passage, tags)
        if self._titles and isinstance(entry, Unread) and passage.purpose == "deal":
            whole = interpreter.entry(
                replace(passage, lines=[self._titles[-1], *passage.lines]), tags
            )
            if not isinstance(whole, Unread):
                self._titles.pop()
                return whole
        reads_both = len(self.interpreters) > 1
        if reads_both and isinstance(entry, Unread) and "other-game" in entry.fault.code:
            entry.fault.code = "other-game/mixed"
        return entry


def _is_title(line: Line, scanner: Scanner) -> bool:
    """Whether a line looks like a title, and could not be read as anything else."""
    number = list_number(line)
    words = line.words[number.end() if number else 0 :]
    if (
        line.fault
        or not words.strip()
        or date_on(line)
        or is_payment(line.words, whole=True)
        or re.search(TAG, words)
    ):
        return False
    if not looks_like_title(words, scanner.dialect):
        return False
    tokens = scanner.scan(words)
    if tokens.kind(0) in HEADERS:  # "Game night" names one player, and so is no game
        return tokens.kind(1) == "name" and tokens.kind(2) is None
    return tokens.has("unknown") and tokens.kind(0) != "name"


def is_record(entry: Entry) -> bool:
    return (
        entry.is_result
        if isinstance(entry, GameLine)
        else isinstance(entry, DealRecord | RoundRecord)
    )


def _one_line(lines: Iterator[Line]) -> list[Line]:
    """The parts of the next line of the file, without waiting for the one after it."""
    parts = []
    for line in lines:
        parts.append(line)
        if not line.goes_on:
            break
    return parts


def is_round(text: str) -> bool:
    """Whether a text holds both sides of a showdown, and does not go on with an earlier one."""
    if " " not in text:
        return False
    tokens = Scanner(CLUB).scan(text)
    vs = tokens.index("vs", 0)
    has_hand = not {"card", "none"}.isdisjoint(tokens.kinds[:vs])
    return has_hand and vs + 1 < len(tokens) and tokens.kind(0) not in ("stake", "claim")
