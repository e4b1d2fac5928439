"""Read a log in the notation, as entries."""

import re
from collections.abc import Iterable, Iterator, Mapping

from ...entries.common import Entry
from ...entries.old import GameLine
from ...findings import Unreadable, note
from ...house_rules import GameName
from ...origin import Line, Origin
from ...players import fold
from .. import limits
from ..explain.doubts import Doubter
from ..explain.titles import is_title
from ..interpreter import Interpreter, ReadOptions
from ..syntax.scanner import Scanner
from ..syntax.tokens import LETTERS
from ..vocabulary.phrases import WORD
from ..vocabulary.spellings import CLUB, HEADERS, OLD
from .cutter import Cutter, Passage
from .tags import TAG, TagScope

_MOST_TITLES = 10  # lines
_SECTIONS: Mapping[object, GameName] = {"game": "old", "bank": "club", "shuffle": "club"}


class LogReader:
    """Reads one source."""

    def __init__(self, source: str, options: ReadOptions, doubter: Doubter) -> None:
        self._source, self._options = source, options
        self.interpreters = {
            game: Interpreter(source, game, options, doubter) for game in options.games
        }
        self._cutters = {x: Cutter(y.scanner) for x, y in self.interpreters.items()}
        self._game = options.games[0]  # of the last line that showed one
        self._tags = TagScope()
        self._titles: list[Line] = []
        self._begun = options.by_line  # no title can come now

    def entries(self, lines: Iterable[Line]) -> Iterator[Entry]:
        lines = iter(lines)
        if self._options.by_line:
            while parts := _one_line(lines):
                yield from self.one_record(parts, {})
            return
        for line in lines:
            yield from self._entries(self._cut(line), {})
            if self._begun and len(self._cutters) == 1:  # only the cutter is needed from here on
                yield from self._entries(self._cutters[self._game].cut(lines), {})
        yield from self._entries(self._cutters[self._game].close(), {})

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
        cutter = self._cutters[self._game]
        may_be_title = not self._begun and cutter.is_idle and len(self._titles) < _MOST_TITLES
        if may_be_title and all(is_title(line, x.scanner) for x in self.interpreters.values()):
            self._titles.append(line)
            return []
        game = self._game_of(line) if len(self._cutters) > 1 else None
        if game in (None, self._game) or cutter.goes_on(line):
            return cutter.take(line)

        assert game
        unclaimed = [] if any(map(self._game_of, cutter.pending)) else cutter.pending
        done = [each for each in cutter.close() if each.lines is not unclaimed]
        self._game = game
        return done + [x for each in (*unclaimed, line) for x in self._cutters[game].take(each)]

    def _game_of(self, line: Line) -> GameName | None:
        """By the first word that only one game has."""
        names, is_round = self.interpreters["old"].scanner.players, False
        for key in map(fold, WORD.findall(re.sub(TAG, "", line.words))):
            club, old = CLUB.spellings.meanings.get(key), OLD.spellings.meanings.get(key)
            if key in names and key not in CLUB.reserved:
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
            entry = self.interpreters[passage.game or self._game].entry(
                passage, self._tags.of(purpose, own)
            )
            if not self._begun and _is_record(purpose, entry):
                places = [Origin(self._source, [title]).place(None) for title in self._titles]
                entry.origin.doubts = [
                    *(note("doubt/title", place=x) for x in places),
                    *entry.origin.doubts,
                ]
                self._begun, self._titles = True, []
            yield entry


def _is_record(purpose: str, entry: Entry) -> bool:
    if isinstance(entry, GameLine):
        return any(entrant.score for entrant in entry.entrants)
    return purpose not in (*HEADERS, "remark")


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
    own, _, others = tokens.letters.partition(LETTERS["vs"])
    has_hand = LETTERS["card"] in own or LETTERS["none"] in own
    return has_hand and bool(others) and tokens.kind(0) not in ("stake", "claim")
