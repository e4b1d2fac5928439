"""Notice an evening that comes from two sources, such as a log and a copy of it."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import permutations

from ..club.judge import RoundReport
from ..model.entries.club import PaidLine
from ..model.findings import Doubt
from ..model.origin import Line, Origin
from ..model.results import Failure
from ..old.game import Scoreline, as_told
from .periods import Days, When

# A fingerprint is one number: the rest of the record, and in these low bits a game's score, or 0.
_SCORE_BITS = 0xFFFF


@dataclass
class _Sitting:
    """The fingerprints of all that one source has for one day."""

    line: int  # of the first
    fingerprints: "array[int]" = field(default_factory=lambda: array("q"))
    is_as_written: bool = True  # all of it

    def is_within(self, other: "_Sitting") -> bool:
        """Whether the other has all these records too. Scores count only if both give them."""
        both = (self.fingerprints, other.fingerprints)
        has_scores = all(any(each & _SCORE_BITS for each in prints) for prints in both)
        mask = -1 if has_scores else ~_SCORE_BITS
        own, others = (Counter(each & mask for each in prints) for prints in both)
        return own <= others


class Overlaps:
    """Keeps a fingerprint of each game, round and payment, by its source and its day."""

    def __init__(self) -> None:
        self._sittings: dict[When, _Sitting] = {}

    def add_game(self, when: When, origin: Origin, game: Scoreline) -> None:
        """Remember a game, if it was won: a copy may have been made in the middle of one."""
        if game.winner:
            score = frozenset(as_told(game.score, game.target).items())
            low_bits = hash(score) & _SCORE_BITS | 1 if game.has_score else 0
            self._add(when, origin, (game.winner, frozenset(game.score)), low_bits)

    def add_round(self, when: When, report: RoundReport) -> None:
        """Remember a round by its banker, its trumps and its stakes."""
        round_ = report.round
        hands = [round_.banker, *(tableau.hand for tableau in round_.tableaux)]
        trumps = tuple(frozenset(round_.trumps(hand)) for hand in hands)
        stakes = tuple(frozenset(tableau.stakes.items()) for tableau in round_.tableaux)
        self._add(when, report.origin, (round_.player, trumps, stakes))

    def add_transfer(self, when: When, line: PaidLine) -> None:
        self._add(when, line.origin, (line.payer, line.payee, line.chips, line.is_debt))

    def found(self, days: Days) -> Iterator[Failure]:
        """Yield an error for each day of which one source has nothing that another lacks."""
        on_day: dict[Hashable, list[When]] = defaultdict(list)
        for when, sitting in self._sittings.items():
            if not sitting.is_as_written:
                for key in [(day.month, day.day) for day in days.narrowed(when)] or [(0, 0)]:
                    on_day[key].append(when)
        refused: set[When] = set()
        for rivals in on_day.values():
            for copy, other in permutations(reversed(rivals), 2):
                if refused.isdisjoint((copy, other)) and self._is_copy(copy, other, days):
                    refused.add(copy)
                    yield self._failure(copy, other, days.written(copy))

    def _add(self, when: When, origin: Origin, record: Hashable, low_bits: int = 0) -> None:
        if when not in self._sittings:
            self._sittings[when] = _Sitting(origin.line)
        sitting = self._sittings[when]
        sitting.fingerprints.append(hash(record) & ~_SCORE_BITS | low_bits)
        sitting.is_as_written &= origin.is_as_written

    def _is_copy(self, copy: When, other: When, days: Days) -> bool:
        pairs = ((one, another) for one in days.narrowed(copy) for another in days.narrowed(other))
        may_be_one_day = not copy.days or any(one.may_be(another) for one, another in pairs)
        if copy.source == other.source or not may_be_one_day:
            return False
        return self._sittings[copy].is_within(self._sittings[other])

    def _failure(self, copy: When, other: When, date: str) -> Failure:
        origin = Origin(copy.source, [Line("", self._sittings[copy].line, "")])
        doubt = Doubt(
            "repeated/day" if date else "repeated/undated", word=date, source=other.source
        )
        return Failure(origin, doubt)
