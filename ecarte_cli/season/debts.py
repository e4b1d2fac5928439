"""Settle the players' debts in few payments."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..model.players import Player

_MOST_WORK = 100_000  # new plans times players, so that the time stays near linear


class Payment(NamedTuple):
    """A payment of chips from one player to another."""

    payer: Player
    payee: Player
    chips: int


def still_to_pay(due: Mapping[Player, int], paid: Iterable[Payment]) -> list[Payment]:
    """List the payments that would clear the balances `due`, after those already `paid`.

    A payment that was in the plan, in whole or in part, leaves the rest of the plan unchanged,
    since people have been told whom to pay. Any other payment causes a new plan. After very many
    of those, the players are simply taken in a fixed order, which keeps the same promise.
    """
    balances, plans_left = Counter(due), _MOST_WORK // (len(due) + 1)
    plan: dict[tuple[Player, Player], int] | None = None
    for payer, payee, chips in paid:
        if plan is None and plans_left and chips <= min(-balances[payer], balances[payee]):
            plan = {(one, other): sum_ for one, other, sum_ in settle(balances)}
            plans_left -= 1
        if plan and 0 < chips <= plan.get((payer, payee), 0):
            plan[payer, payee] -= chips
        else:
            plan = None
        balances.update({payer: chips, payee: -chips})
    if plan is not None:
        return [Payment(payer, payee, chips) for (payer, payee), chips in plan.items() if chips]
    if plans_left:
        return list(settle(balances))
    return list(_in_order(balances, sorted(balances)))


class _Side:
    """The players who owe, or those who are owed, each with a sum that is still open."""

    def __init__(self, sums: Iterable[tuple[Player, int]]) -> None:
        self.sums = {player: chips for player, chips in sums if chips > 0}
        self._order = deque(self.sums)
        self._by_sum: dict[int, deque[Player]] = defaultdict(deque)
        for player, chips in self.sums.items():
            self._by_sum[chips].append(player)

    def first(self) -> Player:
        """Return the first player whose sum is still open."""
        while self._order[0] not in self.sums:
            self._order.popleft()
        return self._order[0]

    def with_sum(self, chips: int) -> Player | None:
        """Return the first player whose whole sum is this, and is still open."""
        players = self._by_sum[chips]
        while players and self.sums.get(players[0]) != chips:
            players.popleft()
        return players[0] if players else None


def settle(due: Mapping[Player, int]) -> Iterator[Payment]:
    """Yield the payments that clear every player's balance.

    Equal debts are paired first, which squares two at once; otherwise the biggest loser pays the
    biggest winner. So there are fewer payments than players.
    """
    owing = _Side(sorted(((each, -chips) for each, chips in due.items()), key=lambda x: -x[1]))
    owed = _Side(sorted(due.items(), key=lambda each: -each[1]))
    for payer, chips in list(owing.sums.items()):
        if payee := owed.with_sum(chips):
            yield _pay(owing, payer, owed, payee)
    while owing.sums:
        payer, payee = owing.first(), owed.first()  # whose sums alone may have been lessened
        if equal := owed.with_sum(owing.sums[payer]):
            payee = equal
        else:
            payer = owing.with_sum(owed.sums[payee]) or payer
        yield _pay(owing, payer, owed, payee)


def _in_order(due: Mapping[Player, int], order: Sequence[Player]) -> Iterator[Payment]:
    """Yield the payments in which the first who owes always pays the first who is owed."""
    owing, owed = (_Side((each, sign * due[each]) for each in order) for sign in (-1, 1))
    while owing.sums:
        yield _pay(owing, owing.first(), owed, owed.first())


def _pay(owing: _Side, payer: Player, owed: _Side, payee: Player) -> Payment:
    """Make the greatest payment that is open between two players, and take it off both sums."""
    chips = min(owing.sums[payer], owed.sums[payee])
    for side, player in ((owing, payer), (owed, payee)):
        side.sums[player] -= chips
        if not side.sums[player]:
            del side.sums[player]
    return Payment(payer, payee, chips)
