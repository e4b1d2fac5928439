"""Each player's totals over many logs, who pays whom, and what had to be left out."""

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

FIGURES: Mapping[GameName, tuple[Figure, ...]] = {
    "old": ("games", "wins", "deals", "points"),
    "club": ("chips",),
}
RANKED_BY: Mapping[GameName, tuple[Figure, ...]] = {"old": ("wins", "points"), "club": ("chips",)}
_MOST_LISTED = 100  # of each kind of thing left out; the rest are only counted
_COUNTED: tuple[Why, ...] = ("no-game", "after-game", "in-spoiled", "no-tag")


class Standing(NamedTuple):
    game: GameName
    group: Group
    rank: int
    tied: bool
    player: Player
    figures: Mapping[Figure, int]
    conceded: int  # points
    finished: int  # games

    @property
    def win_share(self) -> float | None:
        """The share of finished games that were won, or None if none was finished."""
        return self.figures["wins"] / self.finished if self.finished else None


class Payment(NamedTuple):
    group: Group
    payer: Player
    payee: Player
    chips: int


class Pair(NamedTuple):
    group: Group
    wins: Mapping[Player, int]  # of two players, over each other


class LeftOut(NamedTuple):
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
        """Suggest the highest target that every leader reached, unless a loser reached it too."""
        lower, higher = zip(*self.scores, strict=True)
        likely = min(higher) if min(higher) > max(lower) else max(higher)
        place = self.origin.place(None)._replace(title=None)  # no one column is at fault
        return note("doubt/target", most=self.target, number=likely, place=place)


def _new_table() -> _Table:
    return defaultdict(Counter)


class Totals:
    def __init__(self, by: str | None = None) -> None:
        """`by` is the tag whose values are the groups, or "source"."""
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
        """Doubts about the groups and about whole sheets, each with its source."""
        doubts = list(self._group_doubts)
        for source, games in self._short_games.items():
            if source not in self._sources_with_wins:
                doubts.append((source, games.doubt()))
        return doubts

    @property
    def left_out(self) -> list[LeftOut]:
        """By source and line. A bad header is listed once, as an error."""
        every = [each for kind in self._left_out.values() for each in kind]
        errors = [each.origin for each in every if each.failure]
        listed = (x for x in every if x.failure or x.number > 1 or x.origin not in errors)
        return sorted(
            listed, key=lambda x: (x.origin.source, x.origin.line if x.origin.lines else 0)
        )

    def standings(self, game: GameName, group: Group = None) -> list[Standing]:
        table = self._tables.get((group, game), {})
        merits = {
            x: tuple(-figures[name] for name in RANKED_BY[game]) for x, figures in table.items()
        }
        ties, ranks = Counter(merits.values()), dict[tuple[int, ...], int]()
        return [
            Standing(
                game,
                group,
                ranks.setdefault(merits[player], place),
                ties[merits[player]] > 1,
                player,
                {figure: table[player][figure] for figure in FIGURES[game]},
                table[player]["conceded"],
                table[player]["finished"],
            )
            for place, player in enumerate(sorted(table, key=lambda x: (merits[x], x)), 1)
        ]

    def pairs(self, group: Group = None) -> Iterator[Pair]:
        """Each two who met, in the order of the standings."""
        beaten = self._beaten[group]
        ranks = {each.player: n for n, each in enumerate(self.standings("old", group))}
        met = sorted((ranks[a], ranks[b], a, b) for a, b in beaten if ranks[a] < ranks[b])
        return (Pair(group, {a: beaten[a, b], b: beaten[b, a]}) for _, _, a, b in met)

    def payments(self, group: Group = None) -> Iterator[Payment]:
        """What is still owed. Within a group, chips paid can settle only that group's debts."""
        due = Counter({x.player: x.figures["chips"] for x in self.standings("club", group)})
        for (payer, payee), chips in self._paid[group].items():
            paid = chips if group is None else max(min(chips, -due[payer], due[payee]), 0)
            due.update({payer: paid, payee: -paid})
        return (Payment(group, *each) for each in settle(due))

    def _round(self, report: RoundReport) -> None:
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
        if report.net is None:
            self._in_bank.clear()
            self._leave_out(report.origin, "spoiled-bank")
        for player in report.net or ():
            self._credit(None, "club", player, {})
        self._settle()

    def _settle(self) -> None:
        for (group, player), chips in self._in_bank.items():
            self._credit(group, "club", player, {"chips": chips})
        self._in_bank.clear()

    def _game(self, report: GameReport) -> None:
        game, group = report.game, self._group(report.origin)
        if game.winner:
            self._sources_with_wins.add(report.origin.source)
        if game.status == "spoiled":
            self._leave_out(report.origin, "spoiled-game")
        elif game.deals or game.winner:
            gained = {player: score - game.start[player] for player, score in game.score.items()}
            for player, other in permutations(gained):
                won, points = int(player == game.winner), gained[player]
                for each in {None, group}:
                    self._beaten[each][player, other] += won
                figures: dict[Figure, int] = {"games": 1, "wins": won, "deals": game.deals}
                figures["finished"] = int(game.winner is not None)
                self._credit(
                    group, "old", player, figures | {"points": points, "conceded": gained[other]}
                )
            if self._by and group is None:
                self._leave_out(report.origin, "no-tag")
        elif any(game.start.values()):
            self._leave_out(report.origin, "no-deals")
            self._keep_short_game(report.origin, game)
        elif report.origin.is_in_cells:
            self._leave_out(report.origin, "not-played")

    def _keep_short_game(self, origin: Origin, game: Scoreline) -> None:
        if origin.is_in_cells and max(game.score.values()) > 0:
            games = self._short_games.setdefault(origin.source, _ShortGames(origin, game.target))
            games.scores.add(tuple(sorted(game.score.values())))

    def _group(self, origin: Origin) -> Group:
        group = origin.source if self._by == "source" else tag(origin.tags, self._by or "")
        if group is None and self._by in DATE_TAGS:
            group = origin.stamped_day
        if origin.date and group and self._by in DATE_TAGS:
            text, (group, rival) = group, self._calendar.name(origin.date, group)
            if rival:
                doubt = note("doubt/same-day", word=text, keyword=rival, place=origin.date_place)
                self._group_doubts.append((origin.source, doubt))
        if group is not None:
            self.groups[group] = None
        return group

    def _credit(
        self, group: Group, game: GameName, player: Player, figures: Mapping[Figure, int]
    ) -> None:
        for each in {None, group}:
            self._tables[each, game][player].update(figures)

    def _leave_out(self, origin: Origin, why: Why, failure: Failure | None = None) -> None:
        kind = self._left_out[why]
        if len(kind) == (1 if why in _COUNTED else _MOST_LISTED):
            kind[-1] = kind[-1]._replace(number=kind[-1].number + 1)
        else:
            kind.append(LeftOut(origin, why, failure))
