"""Draw up the treasurer's table: how each player's balance came about, in a period or a group."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from ..model.players import Player
from .standings import Group

# Chips won, debts carried in, or chips paid. Each is positive where it adds to what one is owed.
MovementKind: TypeAlias = Literal["chips", "carried", "paid"]


class Movement(NamedTuple):
    """A change to one player's balance."""

    player: Player
    kind: MovementKind
    chips: int
    day: datetime.date | None
    group: Group
    is_earlier: bool  # than the period


class Account(NamedTuple):
    """One player's row in the treasurer's table. A debt is negative."""

    group: Group
    player: Player
    opening: int
    chips: int
    carried: int
    paid: int

    @property
    def balance(self) -> int:
        return self.opening + self.chips + self.carried + self.paid


def accounts(
    movements: Iterable[Movement], players: Iterable[Player]
) -> dict[Group, list[Account]]:
    """Return the table of each group, and last that of the whole, which lists all the `players`.

    A group opens with the balances of the one before it. They go by date, if all have one. The
    first brings forward any debt that is in no group, and anything else there is only in the whole.
    """
    opening: Counter[Player] = Counter(dict.fromkeys(players, 0))
    within: dict[Group, list[Movement]] = defaultdict(list)
    for each in movements:
        if each.is_earlier:
            opening[each.player] += each.chips
        else:
            within[each.group].append(each)
    whole = _table(None, opening, [each for group in within.values() for each in group])
    old_debts = [each for each in within.pop(None, []) if each.kind == "carried"]
    rows, tables = _table(None, opening, old_debts), {}
    for group in _in_order(within):
        brought = Counter({row.player: row.balance for row in rows if row.balance})
        rows = tables[group] = _table(group, brought, within[group])
    return {**tables, None: whole}


def _in_order(groups: Mapping[Group, list[Movement]]) -> list[Group]:
    """List the groups by their first days, or as they come if any has no date."""
    days = {group: [each.day for each in moved if each.day] for group, moved in groups.items()}
    return sorted(groups, key=lambda group: min(days[group])) if all(days.values()) else [*groups]


def _table(group: Group, opening: Counter[Player], movements: Iterable[Movement]) -> list[Account]:
    """Add up the movements of each player, and put first the one who is owed the most."""
    sums: dict[Player, Counter[MovementKind]] = {player: Counter() for player in opening}
    for each in movements:
        sums.setdefault(each.player, Counter())[each.kind] += each.chips
    rows = (
        Account(group, player, opening[player], own["chips"], own["carried"], own["paid"])
        for player, own in sums.items()
    )
    return sorted(rows, key=lambda row: (-row.balance, row.player))
