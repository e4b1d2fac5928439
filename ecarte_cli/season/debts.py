"""Who pays whom, in few payments."""

from collections.abc import Iterator, Mapping

from ..model.players import Player


def settle(due: Mapping[Player, int]) -> Iterator[tuple[Player, Player, int]]:
    """Payer, payee and chips. Equal debts are paired first, which squares two at once; otherwise
    the biggest loser pays the biggest winner. So there are fewer payments than players."""
    owed = {x: due[x] for x in sorted(due, key=lambda x: -due[x]) if due[x] > 0}
    owing = {x: -due[x] for x in sorted(due, key=due.__getitem__) if due[x] < 0}
    while owing:
        by_sum = {chips: player for player, chips in reversed(owed.items())}
        equal = ((x, by_sum[chips]) for x, chips in owing.items() if chips in by_sum)
        payer, payee = next(equal, (next(iter(owing)), next(iter(owed))))
        chips = min(owing[payer], owed[payee])
        yield payer, payee, chips
        for side, player in ((owing, payer), (owed, payee)):
            side[player] -= chips
            if not side[player]:
                del side[player]
