"""Add up each player's totals over many logs, who pays whom, and what had to be left out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias, assert_never

from ..club.judge import BankOpened, BankReport, PaidReport, RoundReport
from ..model.dates import Calendar
from ..model.findings import Note, note
from ..model.house_rules import GameName
from ..model.origin import DATE_TAGS, Origin, tag
from ..model.players import Player
from ..model.results import Failure
from ..old.game import Scoreline
from ..old.judge import GameOpened, GameReport
from ..old.position import Position
from ..old.ruling import DealReport
from .debts import settle
from .judges import Scored

Figure: TypeAlias = Literal["chips", "games", "wins", "deals", "points", "conceded", "finished"]
Group: TypeAlias = str | None  # None for the whole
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
]
_Table: TypeAlias = dict[Player, Counter[Figure]]

RANKED_BY: Mapping[GameName, tuple[Figure, ...]] = {"old": ("wins", "points"), "club": ("chips",)}
_MOST_LISTED = 100  # of each kind of thing left out; the rest are only counted
_COUNTED: tuple[Why, ...] = ("no-game", "after-game", "in-spoiled", "no-tag")


class Standing(NamedTuple):
    """One player's rank and totals in one of the two games."""

    game: GameName
    group: Group
    rank: int
    tied: bool
    player: Player
    figures: Counter[Figure]  # "conceded" counts points, and "finished" counts games

    @property
    def win_share(self) -> float | None:
        """The share of finished games that were won, or None if none was finished."""
        finished = self.figures["finished"]
        return self.figures["wins"] / finished if finished else None


class Payment(NamedTuple):
    """A payment of chips that one player still has to make to another."""

    group: Group
    payer: Player
    payee: Player
    chips: int


class Pair(NamedTuple):
    """The record of two players against each other: how many games each won."""

    group: Group
    wins: Mapping[Player, int]  # of two players, over each other


class LeftOut(NamedTuple):
    """A record that the totals do not count, with the reason and the number like it."""

    origin: Origin  # of the first
    why: Why
    failure: Failure | None = None
    number: int = 1


@dataclass
class _ShortGames:
    """The games of one sheet that have a score, but one that falls short of the target."""

    origin: Origin  # of the first
    target: int
    scores: set[tuple[int, ...]] = field(default_factory=set)  # each with the lower first

    def doubt(self) -> Note:
        """Make the warning that these games may have been played to a lower target.

        It suggests the highest target that every leader reached, unless a loser reached it too.
        """
        lower, higher = zip(*self.scores, strict=True)
        likely = min(higher) if min(higher) > max(lower) else max(higher)
        place = self.origin.place(None)._replace(title=None)  # no one column is at fault
        return note("doubt/target", most=self.target, number=likely, place=place)


def _source_and_line(left_out: LeftOut) -> tuple[str, int]:
    origin = left_out.origin
    return origin.source, origin.line if origin.lines else 0


def _new_table() -> _Table:
    return defaultdict(Counter)


class Totals:
    """The running totals of every player, to which judged results are added one by one."""

    def __init__(self, by: str | None = None) -> None:
        """Start with no totals, to be grouped by the values of the tag `by`, or by "source"."""
        self._by = by
        self._tables: dict[tuple[Group, GameName], _Table] = defaultdict(_new_table)
        self._in_bank: Counter[tuple[Group, Player]] = Counter()  # until it is known to be sound
        self._left_out: dict[Why, list[LeftOut]] = defaultdict(list)
        self._paid: dict[Group, Counter[tuple[Player, Player]]] = defaultdict(Counter)
        self._beaten: dict[Group, Counter[tuple[Player, Player]]] = defaultdict(Counter)
        self._calendar = Calendar()
        self.groups: dict[str, None] = {}  # in order of appearance
        self._group_doubts: list[tuple[str, Note]] = []
        self._short_games: dict[str, _ShortGames] = {}  # by source
        self._sources_with_wins: set[str] = set()

    def add(self, result: Scored) -> None:
        """Count one judged result in the totals, or record why it is left out."""
        match result:
            case RoundReport():
                self._round(result)
            case BankReport():
                self._bank(result)
            case PaidReport(line=line):
                for group in {None, self._group(result.origin)}:
                    self._paid[group][line.payer, line.payee] += line.chips
            case GameOpened():
                self._group(result.origin)
            case GameReport():
                self._game(result)
            case DealReport(game=None):
                self._leave_out(result.origin, "no-game")
            case DealReport(running=None, game=game) if game:
                self._leave_out(
                    result.origin, "in-spoiled" if game.status == "spoiled" else "after-game"
                )
            case Failure():
                self._leave_out(result.origin, "error", result)
            case BankOpened() | DealReport() | Position():
                pass  # which count through their bank or game, if at all
            case _:
                assert_never(result)

    @property
    def doubts(self) -> list[tuple[str, Note]]:
        """The warnings about the groups and about whole sheets, each with its source."""
        doubts = list(self._group_doubts)
        for source, games in self._short_games.items():
            if source not in self._sources_with_wins:
                doubts.append((source, games.doubt()))
        return doubts

    @property
    def left_out(self) -> list[LeftOut]:
        """The records that the totals do not count, in order of source and line.

        A bad header is listed once, as an error.
        """
        every = [each for kind in self._left_out.values() for each in kind]
        errors = [each.origin for each in every if each.failure]
        listed = [
            each for each in every if each.failure or each.number > 1 or each.origin not in errors
        ]
        return sorted(listed, key=_source_and_line)

    def standings(self, game: GameName, group: Group = None) -> list[Standing]:
        """Rank the players of a game, best first. Players who are level share a rank."""
        table = self._tables.get((group, game), {})
        merits = {  # negated, so that the best sorts first
            player: tuple(-figures[name] for name in RANKED_BY[game])
            for player, figures in table.items()
        }
        players_with = Counter(merits.values())
        ranks: dict[tuple[int, ...], int] = {}
        standings = []
        for place, player in enumerate(sorted(table, key=lambda each: (merits[each], each)), 1):
            rank = ranks.setdefault(merits[player], place)
            is_tied = players_with[merits[player]] > 1
            standings.append(Standing(game, group, rank, is_tied, player, table[player].copy()))
        return standings

    def pairs(self, group: Group = None) -> Iterator[Pair]:
        """Yield the wins of each two players who met, in the order of the standings."""
        beaten = self._beaten[group]
        ranks = {each.player: n for n, each in enumerate(self.standings("old", group))}
        met = [(higher, lower) for higher, lower in beaten if ranks[higher] < ranks[lower]]
        for higher, lower in sorted(met, key=lambda pair: (ranks[pair[0]], ranks[pair[1]])):
            yield Pair(group, {higher: beaten[higher, lower], lower: beaten[lower, higher]})

    def balances(self) -> Counter[Player]:
        """Return what each player is owed so far, the open bank included. A debt is negative."""
        due = Counter({each.player: each.figures["chips"] for each in self.standings("club")})
        for (_, player), chips in self._in_bank.items():
            due[player] += chips
        for (payer, payee), chips in self._paid[None].items():
            due.update({payer: chips, payee: -chips})
        return due

    def payments(self, group: Group = None) -> Iterator[Payment]:
        """Work out the payments that would settle what is still owed.

        Within a group, chips paid can settle only that group's debts.
        """
        due = Counter(
            {each.player: each.figures["chips"] for each in self.standings("club", group)}
        )
        for (payer, payee), chips in self._paid[group].items():
            paid = chips if group is None else max(min(chips, -due[payer], due[payee]), 0)
            due.update({payer: paid, payee: -paid})
        return (Payment(group, *each) for each in settle(due))

    def _round(self, report: RoundReport) -> None:
        """Count the chips won and lost in a club round, holding them until its bank closes."""
        group, banker = self._group(report.origin), report.round.player
        for outcome in report.outcomes:
            for player, chips in outcome.shares.items():
                self._in_bank[group, banker] -= chips
                self._in_bank[group, player] += chips
        if self._by and group is None and any(outcome.shares for outcome in report.outcomes):
            self._leave_out(report.origin, "no-tag")
        if report.banker is None:
            self._settle()

    def _bank(self, report: BankReport) -> None:
        """Credit the chips of a bank that has closed, or drop them if a bad record spoiled it."""
        if report.net is None:
            self._in_bank.clear()
            self._leave_out(report.origin, "spoiled-bank")
        for player in report.net or ():
            self._credit(None, "club", player, {})
        self._settle()

    def _settle(self) -> None:
        """Move the chips held for the open bank into the players' totals."""
        for (group, player), chips in self._in_bank.items():
            self._credit(group, "club", player, {"chips": chips})
        self._in_bank.clear()

    def _game(self, report: GameReport) -> None:
        """Count a game of old écarté that has closed, or record why it is left out."""
        game, group = report.game, self._group(report.origin)
        if game.winner:
            self._sources_with_wins.add(report.origin.source)
        if game.status == "spoiled":
            self._leave_out(report.origin, "spoiled-game")
        elif game.deals or game.winner:
            self._credit_game(group, game)
            if self._by and group is None:
                self._leave_out(report.origin, "no-tag")
        elif any(game.start.values()):
            self._leave_out(report.origin, "no-deals")
            self._keep_short_game(report.origin, game)
        elif report.origin.is_in_cells:
            self._leave_out(report.origin, "not-played")

    def _credit_game(self, group: Group, game: Scoreline) -> None:
        """Add a game of old écarté to the totals of both its players."""
        gained = {player: score - game.start[player] for player, score in game.score.items()}
        for player, other in permutations(gained):
            won = int(player == game.winner)
            for each in {None, group}:
                self._beaten[each][player, other] += won
            figures: dict[Figure, int] = {
                "games": 1,
                "finished": int(game.winner is not None),
                "wins": won,
                "deals": game.deals,
                "points": gained[player],
                "conceded": gained[other],
            }
            self._credit(group, "old", player, figures)

    def _keep_short_game(self, origin: Origin, game: Scoreline) -> None:
        """Remember a sheet's game that nobody won, in case the sheet's target is wrong."""
        if origin.is_in_cells and max(game.score.values()) > 0:
            games = self._short_games.setdefault(origin.source, _ShortGames(origin, game.target))
            games.scores.add(tuple(sorted(game.score.values())))

    def _group(self, origin: Origin) -> Group:
        """Return the group that a record belongs to, and register it if it is new."""
        group = origin.source if self._by == "source" else tag(origin.tags, self._by or "")
        if group is None and self._by in DATE_TAGS:
            group = origin.stamped_day
        if origin.date and group and self._by in DATE_TAGS:
            text = group
            group, rival = self._calendar.name(origin.date, text)
            if rival:
                doubt = note("doubt/same-day", word=text, keyword=rival, place=origin.date_place)
                self._group_doubts.append((origin.source, doubt))
        if group is not None:
            self.groups[group] = None
        return group

    def _credit(
        self, group: Group, game: GameName, player: Player, figures: Mapping[Figure, int]
    ) -> None:
        """Add figures to a player's totals, both in the group and overall."""
        for each in {None, group}:
            self._tables[each, game][player].update(figures)

    def _leave_out(self, origin: Origin, why: Why, failure: Failure | None = None) -> None:
        """List a record as not counted, or only count it if enough like it are listed."""
        kind = self._left_out[why]
        if len(kind) == (1 if why in _COUNTED else _MOST_LISTED):
            kind[-1] = kind[-1]._replace(number=kind[-1].number + 1)
        else:
            kind.append(LeftOut(origin, why, failure))
