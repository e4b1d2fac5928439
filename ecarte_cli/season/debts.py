"""Settle the players' debts in few payments."""

from collections.abc import Iterator, Mapping

from ..model.players import Player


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
    """Choose who pays whom next: two with equal sums, or else the first of each side."""
    first_owed = {chips: player for player, chips in reversed(owed.items())}
    for payer, chips in owing.items():
        if chips in first_owed:
            return payer, first_owed[chips]
    return next(iter(owing)), next(iter(owed))
