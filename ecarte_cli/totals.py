"""Each player's totals over many logs, who pays whom, and what had to be left out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from .club.judge import BankReport, RoundReport
from .house_rules import GameName
from .old.judge import GameOpened, GameReport
from .old.ruling import DealReport
from .origin import Origin, tag
from .players import Player
from .results import Failure

Figure: TypeAlias = Literal["chips", "games", "wins", "deals", "points"]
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
]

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


class Payment(NamedTuple):
    group: Group
    payer: Player
    payee: Player
    chips: int


class LeftOut(NamedTuple):
    origin: Origin  # of the first
    why: Why
    failure: Failure | None = None
    number: int = 1


class Totals:
    def __init__(self, by: str | None = None) -> None:
        """`by` is the tag whose values are the groups, or "source"."""
        self._by = by
        self._tables: dict[tuple[Group, GameName], dict[Player, Counter[Figure]]] = defaultdict(
            dict
        )
        self._in_bank: Counter[tuple[Group, Player]] = Counter()  # until it is known to be sound
        self._left_out: dict[Why, list[LeftOut]] = defaultdict(list)
        self.groups: dict[str, None] = {}  # in order of appearance

    def add(self, result: object) -> None:
        match result:
            case RoundReport():
                self._round(result)
            case BankReport():
                self._bank(result)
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
            )
            for place, player in enumerate(sorted(table, key=lambda x: (merits[x], x)), 1)
        ]

    def payments(self, group: Group = None) -> Iterator[Payment]:
        """The biggest loser pays the biggest winner first. Each payment squares one of the two,
        and the last both, so there are fewer payments than players."""
        chips = {each.player: each.figures["chips"] for each in self.standings("club", group)}
        winners = [player for player in reversed(chips) if chips[player] > 0]
        for payer in sorted(chips, key=chips.__getitem__):
            while chips[payer] < 0:
                paid = min(-chips[payer], chips[payee := winners[-1]])
                yield Payment(group, payer, payee, paid)
                chips[payer] += paid
                chips[payee] -= paid
                if not chips[payee]:
                    winners.pop()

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
        if game.status == "spoiled":
            self._leave_out(report.origin, "spoiled-game")
        elif game.deals or game.winner:
            for player, score in game.score.items():
                won, points = int(player == game.winner), score - game.start[player]
                figures: dict[Figure, int] = {"games": 1, "wins": won, "deals": game.deals}
                self._credit(group, "old", player, figures | {"points": points})
            if self._by and group is None:
                self._leave_out(report.origin, "no-tag")
        elif any(game.start.values()):
            self._leave_out(report.origin, "no-deals")

    def _group(self, origin: Origin) -> Group:
        group = origin.source if self._by == "source" else tag(origin.tags, self._by or "")
        if group is not None:
            self.groups[group] = None
        return group

    def _credit(
        self, group: Group, game: GameName, player: Player, figures: Mapping[Figure, int]
    ) -> None:
        for each in {None, group}:
            self._tables[each, game].setdefault(player, Counter()).update(figures)

    def _leave_out(self, origin: Origin, why: Why, failure: Failure | None = None) -> None:
        kind = self._left_out[why]
        if len(kind) == (1 if why in _COUNTED else _MOST_LISTED):
            kind[-1] = kind[-1]._replace(number=kind[-1].number + 1)
        else:
            kind.append(LeftOut(origin, why, failure))
