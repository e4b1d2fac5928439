"""Read a log in the notation, as entries."""

from collections.abc import Iterator
from typing import TextIO, cast

from ..entries.club import RoundRecord
from ..entries.common import Entry, Unread
from ..entries.old import DealRecord, GameLine
from ..findings import Unreadable
from ..house_rules import GameName
from ..origin import Origin
from . import grammar
from .diagnosis import Diagnosis, other_game
from .lines import read_lines
from .passages import Passage, read_passages
from .scanner import Scanner
from .spellings import CLUB, HEADERS, OLD
from .statements import build
from .tokens import WORD

_GRAMMARS = {
    "deal": grammar.DEAL,
    "round": grammar.ROUND_BLOCK,
    "game": grammar.GAME,
    "bank": grammar.BANK,
    "shuffle": grammar.SHUFFLE,
    "rules": grammar.RULES,
}


def read_notation(stream: TextIO, source: str, game: GameName) -> Iterator[Entry]:
    scanner = Scanner(CLUB if game == "club" else OLD)
    for passage in read_passages(read_lines(stream), scanner):
        origin, purpose = Origin(source, passage.lines), passage.purpose
        try:
            entry = _entry(origin, passage, scanner)
        except Unreadable as fault:
            keywords = scanner.dialect.keywords
            has_keyword = not set(WORD.findall(passage.text.lower())).isdisjoint(keywords)
            entry = Unread(
                origin, purpose if purpose in keywords and has_keyword else "stray", fault
            )
        if purpose == "game":
            _seat(entry, scanner)
        yield entry


def _entry(origin: Origin, passage: Passage, scanner: Scanner) -> Entry:
    purpose = passage.purpose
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
        parses = grammar.parse(tokens, grammar.ROUND_LINE if on_one_line else _GRAMMARS[purpose])
        made = [build(origin, form, parts, places) for form, parts, places in parses]
    except grammar.Stuck as stuck:
        raise Diagnosis(text, tokens, stuck, scanner.dialect, scanner.players).error() from None
    if purpose in HEADERS:
        return cast(Entry, made[0])
    return DealRecord(origin, made) if purpose == "deal" else RoundRecord(origin, made)


def _seat(entry: Entry, scanner: Scanner) -> None:
    """A bare `game` keeps the names; a bad one leaves none."""
    if not isinstance(entry, GameLine):
        scanner.know(())
    elif entry.entrants:
        players = [entrant.player for entrant in entry.entrants]
        scanner.know(players if len(set(players)) == len(players) > 1 else ())
