"""Tell whether some text is notation, a log or one record, by reading it on trial."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model.entries.club import RoundRecord
from ..model.entries.common import Entry, Unread
from ..model.entries.old import DealRecord
from ..model.findings import Doubt
from .interpreter import ReadOptions
from .lines import read_lines
from .log import LogReader, is_played
from .roster import Roster
from .scanning.scanner import scan_text
from .words import words_of

_MOST_BAD_PER_GOOD = 10  # lines, in what is still a log with mistakes


class TrialReading(NamedTuple):
    """What came of reading some lines as a log of either game."""

    read: list[Entry]  # including those that are refused only for a doubt
    unread: list[Unread]

    @property
    def is_notation(self) -> bool:
        """Whether something was read, and nothing else was there."""
        return bool(self.read) and not self.unread

    @property
    def is_log(self) -> bool:
        """Whether it is a log: even one with many mistakes, or only a title or one bad record."""
        good, bad = (sum(len(each.origin.lines) for each in side) for side in self)
        if bad == 1 and not good:
            only = self.unread[0]
            words = words_of(only.origin.lines[0].words)
            is_prose = all(word.text.strip(".!").replace("'", "").isalnum() for word in words)
            return only.purpose != "stray" or (is_prose and only.fault.facts.get("title", False))
        return bad <= _MOST_BAD_PER_GOOD * good

    @property
    def is_foreign(self) -> bool:
        """Whether something could not be read, and nothing played could."""
        return bool(self.unread) and not any(map(is_played, self.read))

    @property
    def is_one_record(self) -> bool:
        """Whether it is a deal or a round, and nothing else."""
        return self.is_notation and isinstance(self.read[0], DealRecord | RoundRecord)


def try_reading(lines: Iterable[str], *, titles: bool = False) -> TrialReading:
    """Read lines as a log, with no effect on anything else."""
    # As for totals, a payment may name players who are known only from other lines.
    reader = LogReader("", ReadOptions(titles=titles, for_totals=True), Roster())
    trial = TrialReading([], [])
    for entry in reader.entries(read_lines(iter(lines))):
        if not isinstance(entry, Unread) or isinstance(entry.fault, Doubt):
            trial.read.append(entry)
        elif any(line.words.strip() for line in entry.origin.lines):  # and not only a comment
            trial.unread.append(entry)
    return trial


def is_round(text: str) -> bool:
    """Whether a text is a club round by itself, with a hand before "vs" and more after it."""
    if " " not in text:
        return False
    tokens = scan_text(text, "club")
    vs = tokens.index("vs", 0)
    has_hand = not {"card", "none"}.isdisjoint(tokens.kinds[:vs])
    return has_hand and vs + 1 < len(tokens) and tokens.kind(0) not in ("stake", "claim")
