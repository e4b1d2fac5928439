"""Notes and errors about a record are held here as codes and facts; `output` has the words.

A code with a slash is one of several wordings; programs see only the part before the slash.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, TypedDict, Unpack

from .cards import Card
from .players import Player, Seat

# fmt: off
# A result that no play can have given. It is a doubt or, in a record marked as written, a note.
NoPlayCode: TypeAlias = Literal[
    "impossible/tricks", "impossible/king", "impossible/conceded", "impossible/revoke",
    "impossible/turn-up", "impossible/score", "impossible/king-call", "impossible/no-reply",
]
NoteCode: TypeAlias = Literal[
    # A club bank and its shoe
    "ante", "bank-broken", "third-limited-bank", "early-shuffle", "responsible-rounds",
    "third-copy",
    # The play of an old-écarté deal
    "peek", "revoke", "revoke/shown", "revoke/taken-back", "revoke/said", "late-king",
    "king-unannounced", "false-king", "exchange-unknown", "exchange-unknown/so-far",
    # A game of old écarté
    "wrong-dealer", "king-ends-game", "game-over",
    # Warnings: the text was followed as written, and is only worth a look
    "doubt/title", "doubt/ignored", "doubt/alike", "doubt/date", "doubt/overpaid", "doubt/no-debt",
    "doubt/no-stake", "doubt/tab", "doubt/hidden-tab",
] | NoPlayCode
DoubtCode: TypeAlias = Literal[
    # A line of a log
    "ambiguous-line/comment", "ambiguous-line/result", "ambiguous-line/money",
    "ambiguous-line/terms",
    # A club round
    "ambiguous-hand/mixed", "ambiguous-hand/number", "ambiguous-hand/count", "ambiguous-hand/short",
    "ambiguous-hand/two-rounds", "ambiguous-hand/first-word", "ambiguous-card/latin-t",
    "ambiguous-stake",
    # A deal or a game
    "ambiguous-tricks/wins", "ambiguous-tricks/drawn", "ambiguous-tricks/so-far",
    "ambiguous-tricks/given-up", "ambiguous-king/time", "ambiguous-king/clubs",
    "ambiguous-score/to", "ambiguous-score/one", "ambiguous-score/target", "unknown-fact",
    # Names
    "ambiguous-name", "ambiguous-name/two-players", "ambiguous-name/one-player",
    "ambiguous-name/calendar", "ambiguous-name/clause", "ambiguous-name/dative",
    "ambiguous-name/new-creditor", "ambiguous-name/creditor-first", "ambiguous-name/placeholder",
    "ambiguous-name/nameless", "ambiguous-name/winner", "ambiguous-name/marked",
    # Dates
    "ambiguous-date/no-such-day", "ambiguous-date/time", "ambiguous-date/backwards",
    "ambiguous-date/same-day", "ambiguous-date/carried", "no-date",
    # The columns and tabs of a sheet
    "unread-column", "unread-column/surplus", "unread-column/side-score", "unread-column/stake",
    "unread-column/status", "unread-column/currency", "unread-column/outcome",
    "unread-tab", "ambiguous-sheet",
    # What is said twice
    "repeated/id", "repeated/debt", "repeated/result", "repeated/day", "repeated/undated",
    "repeated/mirrored",
] | NoPlayCode
ImpossibleCode: TypeAlias = Literal[
    # A club round or bank
    "hand-missing/banker", "hand-missing/punter", "twice-in-round", "twice-in-round/banker",
    "other-banker", "too-many-punters", "too-many-cards", "suits-mixed", "trumps-not-named",
    "three-copies", "no-tableau", "twice-on-tableau", "twice-on-tableau/stakes", "banker-stakes",
    "no-chips/stake", "no-chips/bank", "no-chips/ante", "no-chips/payment", "player-twice/payment",
    # An old-écarté deal
    "twice-in-deal", "twice-in-deal/hand", "twice-in-deal/king", "unknown-player/unseated",
    "not-seated", "not-seated/third", "wrong-seat/sits", "out-of-turn", "elder-deals",
    "not-in-pack", "hand-size", "card-twice", "card-is-turn-up", "card-gone/played",
    "card-gone/discarded", "card-not-held/played", "card-not-held/discarded",
    "opponents-card/played", "opponents-card/discarded", "kept-too-many", "no-turn-up-left",
    "wrong-seat", "exchange-order", "exchange-over", "discard-size", "draw-size", "talon-empty",
    "turn-up-not-drawn", "king-was-held", "two-kings", "king-without-holder", "king-timing/late",
    "king-timing/timely", "trump-missing", "too-many-tricks", "play-unfinished", "tricks-missing",
    "trick-count", "tricks-differ", "tricks-differ/range", "both-concede",
    # A game
    "one-player", "player-twice", "waiting-with-score", "already-won", "no-table", "no-loser",
    "player-twice/joins", "not-seated/leaves", "not-seated/forfeits", "mid-game",
    "nothing-to-forfeit", "no-table/queue", "no-table/too-few",
    # A hand to advise on
    "turn-up-missing", "elder-missing",
]
UnreadableCode: TypeAlias = Literal[
    # A file, and the limits on its size
    "file", "file/missing", "file/folder", "file/endless", "file/workbook", "encoding",
    "encoding/file", "too-long/line", "too-long/record", "too-long/name", "too-long/number",
    "too-long/tags",
    # A workbook and its cells
    "file/old-workbook", "file/no-openpyxl", "file/damaged", "file/unpacked", "header/tabs",
    "header/stray", "header/too-far", "file/strict",
    "bad-cell/error", "bad-cell/formula", "bad-cell/heading", "bad-cell/merged",
    # Words and their order
    "unknown-word", "unknown-word/result", "unknown-word/money", "misplaced-word",
    "misplaced-word/opener", "misplaced-word/cell", "misplaced-word/record", "incomplete",
    "incomplete/date-order", "incomplete/debt",
    "incomplete/pair", "incomplete/payment", "other-game/club", "other-game/old",
    "other-game/mixed",
    # Names
    "unknown-player", "unknown-player/in-game", "unknown-player/unquoted", "unknown-player/member",
    "unknown-player/two", "unknown-player/unmet", "open-quote", "empty-name",
    # House rules
    "unknown-rule", "unknown-rule/name", "unknown-rule/value", "unknown-rule/no-value",
    "unknown-rule/set",
    # Cards
    "bad-card", "bad-card/lookalike", "bad-card/no-suit", "bad-card/trump",
    "ambiguous-card",
    # Numbers
    "bad-number", "bad-number/trick", "bad-number/target", "bad-number/draws",
    "bad-number/date", "bad-number/winner", "bad-number/scores", "bad-number/games",
    # The header of a sheet
    "header", "header/column", "header/twice", "header/cells", "header/foreign",
]
# What the grammar was looking for when it stuck.
Wanted: TypeAlias = Literal[
    "turn-up", "name", "player", "line-end", "rules", "setting",
    "bankers-cards", "punters-cards", "stakes", "chips", "verdict", "line-statement",
    "block-statement", "bankers-name", "bank-kind", "bank-sum", "ante",
    "deal-statement", "deed", "cards-played", "discards", "cards-drawn", "tricks", "points",
    "target",
]
# fmt: on

_HARMLESS: frozenset[NoteCode] = frozenset(
    {"king-unannounced", "exchange-unknown", "exchange-unknown/so-far", "king-ends-game"}
)


class Place(NamedTuple):
    """The line and column that a message points to, with the text to show there."""

    line: int
    column: int
    text: str  # of the line or the cell
    caret: int  # an offset into that
    title: str | None = None  # of the cell's column


class Facts(TypedDict, total=False):
    """The details that the message of a note or an error can mention."""

    seat: Seat
    player: Player
    due: Player
    card: Card
    lead: Card
    cards: Sequence[Card]
    legal: Sequence[Card]
    number: int
    size: int
    least: int
    most: int
    verb: str  # of the exchange
    keyword: str  # of the notation
    word: str  # as the writer wrote it
    quote: tuple[int, int]  # the positions of the first and last of the writer's words
    place: Place  # of a warning or a doubt
    source: str  # another than the record's own
    notes: Sequence["Note"]  # on what the record shows so far
    line: str  # of notation, to write instead
    rule: str
    wanted: Wanted
    guess: str | None  # at what the writer meant
    title: bool  # the line may be one
    reason: str  # from the system


class Fault(Exception):
    """An error that stops a record from being judged.

    `at` is its position in the record. Without one, the fault is in the whole record.
    """

    code: ImpossibleCode | UnreadableCode | DoubtCode
    at: int | None
    facts: Facts


class Impossible(Fault):
    """The record cannot have happened, or says too little to be judged."""

    def __init__(self, code: ImpossibleCode, at: int | None = None, **facts: Unpack[Facts]) -> None:
        self.code, self.at, self.facts = code, at, facts


class Unreadable(Fault):
    """The text cannot be read."""

    def __init__(self, code: UnreadableCode, at: int | None = None, **facts: Unpack[Facts]) -> None:
        self.code, self.at, self.facts = code, at, facts


class Doubt(Fault):
    """The record may mean two things, or cannot have happened, yet has a literal reading.

    It is refused like any other fault, unless its writer has marked it [as written].
    """

    code: DoubtCode

    def __init__(self, code: DoubtCode, at: int | None = None, **facts: Unpack[Facts]) -> None:
        self.code, self.at, self.facts = code, at, facts


class Note(NamedTuple):
    """A remark or warning about a judged record, held as a message code and its details."""

    code: NoteCode
    facts: Facts

    @property
    def is_warning(self) -> bool:
        """Whether the note is about how the text was read, and not what happened at the table."""
        return self.code.startswith("doubt")

    @property
    def irregular(self) -> bool:
        """Whether the note reports a breach of the rules, which fails a run with --strict."""
        return self.code not in _HARMLESS and not self.is_warning


def note(code: NoteCode, **facts: Unpack[Facts]) -> Note:
    """Make a note from its code and the facts that its message mentions."""
    return Note(code, facts)
