"""Keep the list of what a report could not count, and why."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from ..model.findings import Doubt
from ..model.origin import Origin
from ..model.results import Failure
from ..old.game import Scoreline

Why: TypeAlias = Literal[
    "error",
    "spoiled-bank",
    "spoiled-game",
    "no-game",
    "after-game",
    "in-spoiled",
    "no-deals",
    "no-tag",
    "not-played",
    "no-date",
]

_MOST_LISTED = 100  # of each kind of thing left out; the rest are only counted
_COUNTED: tuple[Why, ...] = ("no-game", "after-game", "in-spoiled")  # after the first


class LeftOut(NamedTuple):
    """A record that the totals do not count, with the reason and the number like it."""

    origin: Origin  # of the first
    why: Why
    failure: Failure | None = None
    number: int = 1

    @property
    def is_refused(self) -> bool:
        """Whether it is left out for an error, and not for having no place in the totals."""
        return self.failure is not None or (self.why == "no-date" and not self.origin.is_as_written)


@dataclass
class _ShortGames:
    """The games in one source whose recorded scores all fall short of the winning score."""

    origin: Origin  # of the first
    target: int
    count: int = 0
    scores: set[tuple[int, ...]] = field(default_factory=set)  # each with the lower first

    def failure(self) -> Failure:
        """Make the error that these games may have been played to a lower target.

        It suggests the highest target that every leader reached, unless a loser reached it too.
        """
        lower, higher = zip(*self.scores, strict=True)
        likely = min(higher) if min(higher) > max(lower) else max(higher)
        place = self.origin.whole_place
        doubt = Doubt("ambiguous-score/target", most=self.target, number=likely, place=place)
        return Failure(self.origin, doubt)


class Omissions:
    """A collector of the records that the totals do not count, each with its reason.

    It also finds each source that has scores, but no game that counts.
    """

    def __init__(self) -> None:
        self._kinds: dict[Why, list[LeftOut]] = defaultdict(list)
        self._short_games: dict[str, _ShortGames] = {}  # by source
        self._sources_with_games: set[str] = set()

    def add(self, origin: Origin, why: Why, failure: Failure | None = None) -> None:
        """Add a record to the left-out list or, past the limit for its reason, only count it."""
        kind = self._kinds[why]
        if len(kind) == (1 if why in _COUNTED else _MOST_LISTED):
            kind[-1] = kind[-1]._replace(number=kind[-1].number + 1)
        else:
            kind.append(LeftOut(origin, why, failure))

    def counts(self, origin: Origin, game: Scoreline) -> bool:
        """Return whether a closed game counts in the totals, and record why if it does not."""
        if game.winner or game.deals:
            self._sources_with_games.add(origin.source)
        if game.status == "spoiled":
            self.add(origin, "spoiled-game")
        elif game.deals or game.winner:
            return True
        elif any(game.start.values()):
            self.add(origin, "no-deals")
            if not origin.is_as_written and max(game.score.values()) > 0:
                short = self._short_games.setdefault(
                    origin.source, _ShortGames(origin, game.target)
                )
                short.count += 1
                short.scores.add(tuple(sorted(game.score.values())))
        elif origin.is_in_cells:
            self.add(origin, "not-played")
        return False

    def too_short(self) -> list[Failure]:
        """Return an error for each source whose games all stop short of the target.

        One such game alone in a log is a game that was taken up, and has had no deal yet.
        """
        sources = self._short_games.items()
        return [
            each.failure()
            for name, each in sources
            if name not in self._sources_with_games and (each.origin.is_in_cells or each.count > 1)
        ]

    def listed(self, others: Iterable[LeftOut]) -> list[LeftOut]:
        """Return the collected left-out records merged with `others`, sorted by source and line.

        A line that is listed for an error is not also listed for the game or bank that it spoiled.
        """
        every = [*(each for kind in self._kinds.values() for each in kind), *others]
        errors = [each.origin for each in every if each.failure]
        listed = [
            each for each in every if each.failure or each.number > 1 or each.origin not in errors
        ]
        return sorted(listed, key=_source_and_line)


def _source_and_line(left_out: LeftOut) -> tuple[str, int]:
    origin = left_out.origin
    return origin.source, origin.line if origin.lines else 0
