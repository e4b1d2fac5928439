"""Make an entry of each passage, whether it comes from a log or from a row of a sheet."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..model.entries.club import PaidLine, RoundRecord
from ..model.entries.common import Entry, Purpose, Unread
from ..model.entries.old import DealRecord, GameLine, MoveLine
from ..model.findings import Doubt, Fault, Unreadable
from ..model.house_rules import GameName
from ..model.origin import Mention, Origin
from ..model.players import Player
from .checks.passages import doubts
from .checks.players import meet_players, stranger_doubts
from .checks.rounds import row_number_doubts
from .errors import error_for, other_game, payment_error
from .grammar import club, common, old
from .grammar.tools import Found, Grammar, Parts, Stuck
from .payments import identified
from .roster import Roster
from .scanning.money import scan_payment
from .scanning.moves import scan_move
from .scanning.scanner import scan
from .scanning.strangers import seats_given, table_of_strangers
from .scanning.table import NOBODY, Table
from .tokens import Tokens
from .vocabulary.spellings import DIALECTS, HEADERS
from .words import Passage

_GRAMMARS = {
    "deal": old.DEAL,
    "round": club.ROUND_BLOCK,
    "game": old.GAME,
    "bank": club.BANK,
    "shuffle": club.SHUFFLE,
    "payment": club.PAYMENT,
    "move": old.MOVE,
    "rules": common.RULES,
}
_SCANNERS = {"payment": scan_payment, "move": scan_move}  # of lines that begin with a name


class ReadOptions(NamedTuple):
    """Holds the settings that decide how one command reads its input."""

    games: Sequence[GameName] = ("old", "club")
    bare_hands: bool = False  # cards given alone are read as the elder's hand
    by_line: bool = False  # each line is a record
    titles: bool = True  # lines of title may stand before the first record
    for_totals: bool = False  # the records will be added up, once all the players are known
    finds_names: bool = False  # each entry's origin will say where its players are named


@dataclass
class Interpreter:
    """Makes the entries of one source, and follows who is at its table."""

    source: str
    options: ReadOptions
    roster: Roster
    table: Table = NOBODY
    is_in_list: bool = False  # the rounds are numbered, as "1." and "2."

    def entry(self, passage: Passage, tags: Mapping[str, str]) -> Entry:
        """Make the entry that a passage records, or an `Unread` that says why it is refused."""
        origin = Origin(self.source, passage.lines, tags)
        try:
            entry = self._read(origin, passage)
        except Fault as fault:
            is_old = passage.purpose == "move" and "old" in self.options.games
            game = "old" if is_old else passage.game
            entry = Unread(origin, _purpose_of_refused(passage, fault), fault, game)
        if isinstance(entry, MoveLine) and self.table.players:
            self.seat(list(dict.fromkeys([*self.table.players.values(), entry.player])))
        if passage.purpose == "game" and passage.game == "old":
            if not isinstance(entry, GameLine):
                self.seat([])  # a bad `game` line leaves no names
            elif entry.entrants:
                self.seat([entrant.player for entrant in entry.entrants])
        return entry

    def seat(self, players: Sequence[Player]) -> None:
        """Set the players whom the following deals may name, under any of their spellings.

        Unless there are two or more, all different, nobody is seated.
        """
        seated = {player: player for player in players}
        if len(seated) < max(len(players), 2):
            seated = {}
        members = self.roster.members or {}
        self.table = Table.of(seated | {one: own for one, own in members.items() if own in seated})

    def payment(self, line: PaidLine) -> PaidLine:
        """Return a payment or debt with its names matched to known players, or raise a `Fault`."""
        return identified(line, self.roster, may_wait=self.options.for_totals)

    def _read(self, origin: Origin, passage: Passage) -> Entry:
        """Parse and check a passage, and return its entry or raise the `Fault` that refuses it."""
        purpose, fault, cell = passage.purpose, passage.fault, passage.lines[0].cell
        # The other game's log may have no line that opens a record, and so run to the size limit.
        if purpose in HEADERS or (fault and fault.code.startswith("too-long")):
            fault = other_game(passage.words[:1], passage.game, None) or fault
        if purpose == "move" and "old" not in self.options.games:
            fault = Unreadable("other-game/old", passage.places[-1], word=passage.words[-1].key)
        if fault:
            raise fault
        in_sheet = bool(cell and cell.forms)  # a `record` cell has no forms, and is read as a log
        tokens, parses = self._parse(origin, passage, in_sheet=in_sheet)
        if in_sheet:
            _keep_to_cells(origin, parses)
        is_checked_elsewhere = purpose == "payment" or (in_sheet and purpose == "bank")
        if self.roster.members is not None and not is_checked_elsewhere:
            parses = [
                (builder, self._as_members(parts, ats), ats) for builder, parts, ats in parses
            ]
        entry = _built(origin, purpose, parses)
        if isinstance(entry, PaidLine):
            return self.payment(entry)
        self._check(entry, passage, tokens)
        return entry

    def _parse(
        self, origin: Origin, passage: Passage, *, in_sheet: bool
    ) -> tuple[Tokens, list[Found]]:
        """Scan and parse a passage by the grammar for its purpose, or raise an error saying why."""
        purpose, table = passage.purpose, self.table if passage.game == "old" else NOBODY
        tokens = _SCANNERS[purpose](passage) if purpose in _SCANNERS else scan(passage, table)
        is_lone_deal = purpose == "deal" and not table.players and not in_sheet
        if is_lone_deal and (tokens.has("unknown") or tokens.has("rank")):
            # With no `game` line, a deal may still name its players, if it says who sits where.
            strangers = table_of_strangers(passage, tokens, may_be_twins=bool(self.roster.members))
            if seats_given(named := scan(passage, strangers)):
                table, tokens = strangers, named
        if self.options.finds_names:
            origin.mentions = list(_mentions(passage, tokens))
        try:
            return tokens, self._grammar(purpose, tokens, in_sheet=in_sheet).parse(tokens)
        except Stuck as stuck:
            if purpose == "payment":
                raise payment_error(passage, tokens) from None
            raise error_for(stuck, passage, tokens, table) from None

    def _grammar(self, purpose: Purpose, tokens: Tokens, *, in_sheet: bool) -> Grammar:
        if purpose == "round" and not in_sheet and tokens.has("vs"):
            return club.ROUND_LINE
        if purpose == "deal" and self.options.bare_hands:
            return old.DEAL_OR_HAND
        return _GRAMMARS[purpose]

    def _check(self, entry: Entry, passage: Passage, tokens: Tokens) -> None:
        """Raise the first `Doubt` about an entry, and put its new players on the roster."""
        origin = entry.origin
        if isinstance(entry, RoundRecord):
            label = passage.tags.get("label", "")
            if self.is_in_list and not label:
                origin.refuse_any(row_number_doubts(entry, passage))
            self.is_in_list = label.isdigit() and not origin.is_in_cells
        if isinstance(entry, MoveLine) and entry.move != "joins":
            return  # the judge knows who is there
        if not isinstance(entry, DealRecord):
            meet_players(self.roster, origin, passage, tokens)
        elif not self.table.players and self.roster.members is None and tokens.has("name"):
            origin.refuse_any(stranger_doubts(passage, tokens))
        origin.refuse_any(doubts(entry, passage, tokens))

    def _as_members(self, parts: Parts, places: Parts) -> Parts:
        """Replace each player in a parsed statement with the club member of that name."""
        return [
            self.roster.member(part, at) if isinstance(part, Player) else part
            for part, at in zip(parts, places, strict=True)
        ]


def _built(origin: Origin, purpose: Purpose, parses: Sequence[Found]) -> Entry:
    """Build a deal or a round from its statements, or any other entry from its only one."""
    if purpose in ("deal", "round"):
        made = [builder.build(parts, places) for builder, parts, places in parses]
        return DealRecord(origin, made) if purpose == "deal" else RoundRecord(origin, made)
    ((builder, parts, places),) = parses
    entry: Entry = builder.build(origin, parts, places)
    return entry


def _mentions(passage: Passage, tokens: Tokens) -> Iterator[Mention]:
    """Yield the place of each name: its words up to the next token, less a closing full stop."""
    starts = sorted(map(passage.index_at, tokens.places))
    for index in tokens.find("name"):
        at, player = tokens.places[index], tokens.values[index]
        following = starts[bisect_right(starts, passage.index_at(at)) :]
        last = (following[0] if following else len(passage.words)) - 1
        last -= passage.words[last].text == "."
        text = passage.words[last].text
        size = len(text if player.name.endswith(".") else text.rstrip("."))
        yield Mention(at, passage.places[last] + size, player)


def _purpose_of_refused(passage: Passage, fault: Fault) -> Purpose:
    """Classify a passage that is refused as a bad record or header, a remark, or stray text.

    Text that has no keyword of this game counts as neither a record nor a header.
    """
    if passage.purpose in ("remark", "payment"):
        return "remark"
    if passage.purpose == "move":
        return "move"
    words, dialect = passage.words, DIALECTS[passage.game]
    plain = (dialect.plain_at(words, index) for index in range(len(words)))
    is_meant = isinstance(fault, Doubt) or any(
        each in (*dialect.keywords, "turns") for each in plain
    )
    return passage.purpose if is_meant and passage.purpose in dialect.keywords else "stray"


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
