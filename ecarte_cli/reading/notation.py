"""Read a log in the notation, as entries."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, cast

from ..entries.club import RoundRecord
from ..entries.common import Entry, Purpose, Unread
from ..entries.old import DealRecord, GameLine
from ..findings import Unreadable, note
from ..house_rules import GameName
from ..origin import Line, Origin
from . import grammar
from .diagnosis import Diagnosis, other_game
from .doubts import Doubter
from .labels import list_number
from .passages import Cutter, Passage
from .phrases import WORD
from .scanner import Scanner
from .spellings import CLUB, HEADERS, OLD
from .statements import build
from .titles import looks_like_title
from .tokens import LETTERS

_MOST_TITLES = 10  # lines
_GRAMMARS = {
    "deal": grammar.DEAL,
    "round": grammar.ROUND_BLOCK,
    "game": grammar.GAME,
    "bank": grammar.BANK,
    "shuffle": grammar.SHUFFLE,
    "rules": grammar.RULES,
}


class Manner(NamedTuple):
    """How a command reads."""

    game: GameName
    bare_hands: bool = False  # are the elder's


class Reader:
    """Reads one source."""

    def __init__(self, source: str, manner: Manner, doubter: Doubter) -> None:
        self._source, self._doubter = source, doubter
        self._scanner = Scanner(CLUB if manner.game == "club" else OLD)
        self._grammars = _GRAMMARS | ({"deal": grammar.DEAL_OR_HAND} if manner.bare_hands else {})
        self._titles: list[Line] = []
        self._begun = False  # the first record has been met

    def entries(self, lines: Iterable[Line]) -> Iterator[Entry]:
        cutter = Cutter(self._scanner, self._doubter.known)
        for line in lines:
            if not self._begun and cutter.is_idle and self._is_title(line):
                self._titles.append(line)
            elif passages := cutter.take(line):
                yield from map(self._entry, passages)
        yield from map(self._entry, cutter.close())
        titles, self._titles = self._titles, []  # of nothing, and so errors after all
        yield from (self._entry(Passage(self._scanner.dialect.opener, [x])) for x in titles)

    def _is_title(self, line: Line) -> bool:
        number = list_number(line)
        words = line.words[number.end() if number else 0 :]
        if line.fault or len(self._titles) == _MOST_TITLES:
            return False
        if not looks_like_title(words, self._scanner.dialect):
            return False
        tokens = self._scanner.scan(words)
        if tokens.kind(0) in HEADERS:  # "Game night" names one player, and so is no game
            return not tokens.has("number") and tokens.kind(2) is None and tokens.kind(1) == "name"
        return tokens.has("unknown") and tokens.kind(0) != "name"

    def _entry(self, passage: Passage) -> Entry:
        origin, purpose = Origin(self._source, passage.lines), passage.purpose
        try:
            entry = self._read(origin, passage)
        except Unreadable as fault:
            entry = Unread(origin, self._purpose_of_bad(passage), fault)
        if purpose == "game":
            self._seat(entry)
        elif not self._begun and purpose not in (*HEADERS, "remark"):
            places = [Origin(self._source, [title]).place(None) for title in self._titles]
            origin.doubts = [*(note("doubt/title", place=x) for x in places), *origin.doubts]
            self._begun, self._titles = True, []
        return entry

    def _read(self, origin: Origin, passage: Passage) -> Entry:
        purpose, scanner = passage.purpose, self._scanner
        # The other game's log may have no line that opens a record, and so run to the size limit.
        if purpose in HEADERS or (passage.fault and passage.fault.code.startswith("too-long")):
            first = WORD.findall(passage.lines[0].words.lower())[:1]
            if foreign := other_game(first, scanner.dialect, None):
                raise foreign
        if passage.fault:
            raise passage.fault

        text = passage.text
        tokens = scanner.scan(text)
        on_one_line = purpose == "round" and tokens.has("vs")
        try:
            parses = grammar.parse(
                tokens, grammar.ROUND_LINE if on_one_line else self._grammars[purpose]
            )
        except grammar.Stuck as stuck:
            names = list(scanner.players.values())
            raise Diagnosis(text, tokens, stuck, scanner.dialect, names).error() from None
        made = [build(origin, form, parts, places) for form, parts, places in parses]
        if purpose in HEADERS:
            entry = cast(Entry, made[0])
        else:
            entry = DealRecord(origin, made) if purpose == "deal" else RoundRecord(origin, made)
        origin.doubts = self._doubter.doubts(entry, text, tokens)
        return entry

    def _purpose_of_bad(self, passage: Passage) -> Purpose:
        """Text without one keyword of this game was not dealt, nor does it open anything."""
        keywords = self._scanner.dialect.keywords
        if passage.purpose == "remark":
            return "remark"
        has_keyword = not set(keywords).isdisjoint(self._scanner.scan(passage.text).values)
        return passage.purpose if passage.purpose in keywords and has_keyword else "stray"

    def _seat(self, entry: Entry) -> None:
        """A bare `game` keeps the names; a bad one leaves none."""
        if not isinstance(entry, GameLine):
            self._scanner.know({})
        elif entry.entrants:
            players = {entrant.player: entrant.player for entrant in entry.entrants}
            self._scanner.know(players if len(players) == len(entry.entrants) > 1 else {})


def is_round(text: str) -> bool:
    """Whether a text holds both sides of a showdown, and does not go on with an earlier one."""
    if " " not in text:
        return False
    tokens = Scanner(CLUB).scan(text)
    own, _, others = tokens.letters.partition(LETTERS["vs"])
    has_hand = LETTERS["card"] in own or LETTERS["none"] in own
    return has_hand and bool(others) and tokens.kind(0) not in ("stake", "claim")
