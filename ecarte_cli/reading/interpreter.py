"""Parse the text of each record or header line, from a log or a sheet, into an `Entry`."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ..model.entries.club import PaidLine, RoundRecord
from ..model.entries.common import Entry, Purpose, Unread
from ..model.entries.old import DealRecord, GameLine
from ..model.findings import Doubt, Fault, Unreadable
from ..model.house_rules import GameName
from ..model.origin import Origin
from ..model.players import Player
from .explain.diagnosis import Diagnosis, other_game
from .explain.doubts import doubts, row_number_doubts
from .explain.prose import stranger_doubts
from .name_index import NameIndex
from .passage import Passage
from .payments import identified
from .syntax import club, common, old
from .syntax.grammar import Found, Parts, Stuck
from .syntax.members import Members, member_for
from .syntax.names import read_payment
from .syntax.scanner import Scanner
from .syntax.strangers import strangers
from .syntax.tokens import Kind, Tokens
from .syntax.word_order import put_subjects_first
from .vocabulary.names import may_be_one
from .vocabulary.phrases import WORD, word_at
from .vocabulary.spellings import CLUB, HEADERS, OLD

_MOST_SUGGESTED = 20  # names at a table that an error may choose its suggestion from
_GRAMMARS = {
    "deal": old.DEAL,
    "round": club.ROUND_BLOCK,
    "game": old.GAME,
    "bank": club.BANK,
    "shuffle": club.SHUFFLE,
    "payment": club.PAYMENT,
    "rules": common.RULES,
}


class ReadOptions(NamedTuple):
    """Holds the settings that decide how one command reads its input."""

    games: Sequence[GameName]
    bare_hands: bool = False  # cards given alone are read as the elder's hand
    by_line: bool = False  # each line is a record
    members: Members | None = None
    titles: bool = True  # lines of title may stand before the first record
    for_totals: bool = False  # the records will be added up, so a repeated id is doubted


class Interpreter:
    """Parses each record of one game into an `Entry`, and tracks the current players."""

    def __init__(
        self, source: str, game: GameName, options: ReadOptions, name_index: NameIndex
    ) -> None:
        self.source, self.members, self.name_index = source, options.members, name_index
        self.scanner = Scanner(CLUB if game == "club" else OLD)
        self._in_list = False  # the rounds are numbered, as "1." and "2."
        self._bare_hands, self._for_totals = options.bare_hands, options.for_totals

    def entry(self, passage: Passage, tags: Mapping[str, str]) -> Entry:
        """Make the entry that a passage records, or an `Unread` that says why it cannot be read."""
        origin = Origin(self.source, passage.lines, (), tags)
        try:
            entry = self._read(origin, passage)
        except Fault as fault:
            is_read = isinstance(fault, Doubt) and passage.purpose != "payment"
            purpose = passage.purpose if is_read else self._purpose_of_bad(passage)
            entry = Unread(origin, purpose, fault, self.scanner.dialect.game)
        if passage.purpose == "game":
            if not isinstance(entry, GameLine):
                self.seat([])  # a bad `game` line leaves no names
            elif entry.entrants:
                self.seat([entrant.player for entrant in entry.entrants])
        return entry

    def seat(self, players: Sequence[Player]) -> None:
        """Set the players whom the following deals may name, under any of their spellings.

        Unless there are two or more, all different, nobody is seated.
        """
        are_distinct = len(set(players)) == len(players)
        seated = players if are_distinct and len(players) > 1 else ()
        spellings = self.members.spellings if self.members else {}
        self.scanner.set_players(
            {spelling: player for player in seated for spelling in spellings.get(player, [player])}
        )

    def payment(self, line: PaidLine) -> PaidLine:
        """Return a payment or debt with its names matched to known players, or raise a `Fault`."""
        return identified(line, self.name_index, self.members, may_wait=self._for_totals)

    def _read(self, origin: Origin, passage: Passage) -> Entry:
        """Parse a passage and build its entry, or raise the `Fault` that refuses it."""
        purpose, scanner = passage.purpose, self.scanner
        # The other game's log may have no line that opens a record, and so run to the size limit.
        if purpose in HEADERS or (passage.fault and passage.fault.code.startswith("too-long")):
            first = WORD.findall(passage.lines[0].words.lower())[:1]
            if foreign := other_game(first, scanner.dialect, None):
                raise foreign
        if passage.fault:
            raise passage.fault

        text, cell = passage.text, passage.lines[0].cell
        in_sheet = bool(cell and cell.forms)  # a `record` cell has no forms, and is read as a log
        tokens, parses = self._parse(text, purpose, in_sheet=in_sheet)
        if in_sheet:
            _keep_to_cells(origin, parses)
        if purpose == "payment":
            ((builder, parts, places),) = parses
            return self.payment(builder.build(origin, parts, places))
        is_checked_by_row = in_sheet and purpose == "bank"
        if self.members is not None and not is_checked_by_row:
            parses = [
                (builder, self._as_members(parts, places), places)
                for builder, parts, places in parses
            ]

        entry: Entry
        if purpose in HEADERS:
            ((builder, parts, places),) = parses
            entry = builder.build(origin, parts, places)
        else:
            made = [builder.build(parts, places) for builder, parts, places in parses]
            entry = DealRecord(origin, made) if purpose == "deal" else RoundRecord(origin, made)
        if isinstance(entry, RoundRecord):
            label = passage.tags.get("label", "")
            origin.refuse_any(row_number_doubts(entry, text) if self._in_list and not label else ())
            self._in_list = label.isdigit() and not cell
        if purpose != "deal":
            self.name_index.meet_all(origin, text, tokens)
        elif not scanner.players and self.members is None and tokens.has("name"):
            origin.refuse_any(stranger_doubts(origin, text, tokens))
        origin.refuse_any(doubts(entry, text, tokens))
        return entry

    def _parse(self, text: str, purpose: Purpose, *, in_sheet: bool) -> tuple[Tokens, list[Found]]:
        """Scan and parse a text by the grammar for its purpose, or raise an error saying why."""
        scanner = self.scanner
        tokens = read_payment(text) if purpose == "payment" else _scan(text, scanner)
        is_lone_deal = purpose == "deal" and not scanner.players and not in_sheet
        if is_lone_deal and (tokens.has("unknown") or tokens.has("rank")):
            scanner, tokens = self._with_strangers(text, tokens)
        grammar = _GRAMMARS[purpose]
        if purpose == "round" and tokens.has("vs") and not in_sheet:
            grammar = club.ROUND_LINE
        elif purpose == "deal" and self._bare_hands:
            grammar = old.DEAL_OR_HAND
        try:
            return tokens, grammar.parse(tokens)
        except Stuck as stuck:
            if purpose == "payment":
                _blame_sum(text, tokens)
                raise Unreadable(
                    "incomplete/debt" if tokens.has("owes") else "incomplete/payment"
                ) from None
            names = list(islice(scanner.players.values(), _MOST_SUGGESTED))
            raise Diagnosis(text, tokens, stuck, scanner.dialect, names).error() from None

    def _with_strangers(self, text: str, tokens: Tokens) -> tuple[Scanner, Tokens]:
        """Scan a deal again, taking its unknown words as the names of its players.

        With no `game` line, a deal may still name its players, if it says who sits where. If it
        does not, the usual scanner and the original tokens are returned.
        """
        scanner, names = Scanner(OLD), strangers(text, self.scanner.scan(text))
        if len(names) > 1 and may_be_one(names[0].key, names[1].key) and not self.members:
            del names[1]  # so that it is refused, with the first name suggested in its place
        scanner.set_players({name: name for name in names})
        named = _scan(text, scanner)
        seatings: tuple[tuple[Kind, Kind], ...] = (
            ("name", "deals"),
            ("name", "turns"),
            ("dealer", "name"),
            ("elder", "name"),
        )
        is_seated = any(named.find(*seating) for seating in seatings)
        return (scanner, named) if is_seated else (self.scanner, tokens)

    def _as_members(self, parts: Parts, places: Parts) -> Parts:
        """Replace each player in a parsed statement with the club member of that name."""
        return [
            member_for(part, self.members, at) if isinstance(part, Player) else part
            for part, at in zip(parts, places, strict=True)
        ]

    def _purpose_of_bad(self, passage: Passage) -> Purpose:
        """Classify text that failed to parse as a bad record or header, a remark, or stray text.

        Text that has no keyword of this game counts as neither a record nor a header.
        """
        keywords = self.scanner.dialect.keywords
        if passage.purpose in ("remark", "payment"):
            return "remark"
        has_keyword = not set(keywords).isdisjoint(self.scanner.scan(passage.text).values)
        return passage.purpose if passage.purpose in keywords and has_keyword else "stray"


def _blame_sum(text: str, tokens: Tokens) -> None:
    """Raise Unreadable if a payment's sum is not a whole number, or anything in it is too long."""
    for index in tokens.find("unknown"):
        at, fault = tokens.places[index], tokens.values[index]
        if fault or any(map(str.isdigit, word_at(text, at))):
            fault = fault or Unreadable("bad-number", word=word_at(text, at))
            fault.at = at
            raise fault
    if (pair := tokens.find("number", "number")) and (at := tokens.places[pair[0]]):
        raise Unreadable("bad-number", at, word=re.match(r"[-+\d, ]*\d", text[at:])[0])  # type: ignore[index]


def _scan(text: str, scanner: Scanner) -> Tokens:
    """Split a text into tokens; in old écarté, also move each player before his verb."""
    tokens = scanner.scan(text)
    if scanner.dialect is OLD and not tokens.only_reserved:
        put_subjects_first(text, tokens)
    return tokens


def _keep_to_cells(origin: Origin, parses: Sequence[Found]) -> None:
    """Raise Unreadable if a statement of a sheet's row spans cells, or is in the wrong column."""
    used = set()
    for builder, _, places in parses:
        first = places[0]
        last = places[-1][0] if isinstance(places[-1], list) else places[-1]
        line, _ = origin.line_at(last)
        assert line.cell
        is_second = line.cell in used and len(line.cell.forms) == 1
        is_in_one_cell = origin.line_at(first)[0] is line
        if builder.form not in line.cell.forms or is_second or not is_in_one_cell:
            raise Unreadable("misplaced-word/cell", first if is_in_one_cell else last)
        used.add(line.cell)
