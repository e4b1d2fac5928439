"""Settle the players' debts in few payments."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from ..model.players import Player


def still_to_pay(
    due: Mapping[Player, int], paid: Iterable[tuple[Player, Player, int]]
) -> list[tuple[Player, Player, int]]:
    """List the payments that would clear the balances `due`, after those already `paid`.

    A payment that was in the plan, in whole or in part, leaves the rest of the plan unchanged,
    since people have been told whom to pay. Any other payment causes a new plan.
    """
    balances = Counter(due)
    plan: dict[tuple[Player, Player], int] | None = None
    for payer, payee, chips in paid:
        room = min(-balances[payer], balances[payee])
        if plan is None and chips <= room:
            plan = {(one, other): sum_ for one, other, sum_ in settle(balances)}
        if plan and 0 < chips <= plan.get((payer, payee), 0):
            plan[payer, payee] -= chips
        else:
            plan = None
        balances.update({payer: chips, payee: -chips})
    if plan is None:
        return list(settle(balances))
    return [(payer, payee, chips) for (payer, payee), chips in plan.items() if chips]


def settle(due: Mapping[Player, int]) -> Iterator[tuple[Player, Player, int]]:
    """Yield the payments that clear every player's balance, as payer, payee and chips.

    Equal debts are paired first, which squares two at once; otherwise the biggest loser pays the
    biggest winner. So there are fewer payments than players.
    """
    winners = sorted(due, key=lambda player: -due[player])
    losers = sorted(due, key=lambda player: due[player])
    owed = {player: due[player] for player in winners if due[player] > 0}
    owing = {player: -due[player] for player in losers if due[player] < 0}
    while owing:
        payer, payee = _next_pair(owing, owed)
        chips = min(owing[payer], owed[payee])
        yield payer, payee, chips
        for side, player in ((owing, payer), (owed, payee)):
            side[player] -= chips
            if not side[player]:
                del side[player]


def _next_pair(owing: dict[Player, int], owed: dict[Player, int]) -> tuple[Player, Player]:
    """Choose the next payer and payee: two whose sums are equal, or else the first of each."""
    first_owed = {chips: player for player, chips in reversed(owed.items())}
    for payer, chips in owing.items():
        if chips in first_owed:
            return payer, first_owed[chips]
    return next(iter(owing)), next(iter(owed))
