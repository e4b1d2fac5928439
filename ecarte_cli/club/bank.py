"""A bank takes the punters' stakes, pays their winnings, and keeps each player's balance."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..model.entries.club import BankLine, Verdict
from ..model.findings import Impossible, Note, note
from ..model.players import Player
from .round import NAMELESS_BANKER, Round, Tableau
from .shoe import Shoe

BankStatus: TypeAlias = Literal["open", "broken", "spoiled"]

_MOST_LIMITED = 2  # limited banks that one banker may hold in a row
_MOST_RESPONSIBLE = 2  # rounds that a bank with no limit may last
# The rule that stops a stake at a broken bank, by how many tableaux of the round it still served.
_STOPPED_BY = ("after-break", "bank-broken", "break-by-second")
_DIRECTION: Mapping[Verdict, int] = {"punter": 1, "an-carte": 0, "banker": -1}


class Payout(NamedTuple):
    """The chips that one tableau won from the bank (positive) or lost to it (negative)."""

    staked: int
    played: int  # the part of the stake that the bank could answer
    chips: int
    shares: Mapping[Player, int]
    cited: Sequence[str]  # the codes of the rules that were applied


def pay(
    stakes: Mapping[Player, int],
    verdict: Verdict,
    most: int | None = None,
    if_broken: str = "bank-broken",
) -> Payout:
    """Settle one hand's stakes at even money, as far as a bank of `most` chips can cover them.

    `if_broken` is the rule to cite if the bank is empty.
    """
    staked = sum(stakes.values())
    played = staked if most is None else min(staked, most)
    direction = _DIRECTION[verdict]
    chips = direction * played
    cited = ["even-money"] if chips else []
    if played < staked:
        stakes = _share(played, stakes)
        cited.append("bank-limit" if played else if_broken)
    if chips and len(stakes) > 1:
        cited.append("shares")
    shares = {player: direction * stake for player, stake in stakes.items()}
    return Payout(staked, played, chips, shares, cited)


def _share(chips: int, stakes: Mapping[Player, int]) -> dict[Player, int]:
    """Divide chips among players in proportion to their stakes.

    Odd chips go by largest remainder, and then in the order written.
    """
    staked = sum(stakes.values())
    parts = {player: chips * stake // staked for player, stake in stakes.items()}
    by_remainder = sorted(stakes, key=lambda player: -(chips * stakes[player] % staked))
    for player in by_remainder[: chips - sum(parts.values())]:
        parts[player] += 1
    return parts


class Bank:
    """The chips and cards of one banker, from a `bank` line of the log to the next.

    It has no `terms` if that line was bad. `left` is None if the bank has no limit.
    """

    def __init__(self, terms: BankLine | None, previous: "Bank | None" = None) -> None:
        if terms and terms.limit is not None and terms.limit < 1:
            raise Impossible("no-chips/bank")
        if terms and terms.ante is not None and terms.ante < 1:
            raise Impossible("no-chips/ante")
        self.terms = terms
        self.banker: Player = terms.banker if terms else NAMELESS_BANKER
        self.left = terms.limit if terms else None
        self.spoiled = terms is None
        self._spelling: dict[str, Player] = {}  # of each punter, by his key
        self._won: dict[str, int] = {}  # likewise
        self._rounds = 0
        self._served = 0  # tableaux of this round whose turn came before any break

        carried = previous if previous and previous.banker == self.banker else None
        self.shoe: Shoe = carried.shoe if carried else Shoe()
        earlier = carried._limited_in_a_row if carried else 0
        self._limited_in_a_row: int = 0 if self.left is None else earlier + 1

    @property
    def net(self) -> dict[Player, int]:
        """The chips that each player has won or lost at this bank, the banker first."""
        punters = {self._spelling[key]: chips for key, chips in self._won.items()}
        return {self.banker: -sum(punters.values()), **punters}

    @property
    def status(self) -> BankStatus:
        """Whether the bank is open, broken (out of chips), or spoiled by a bad record."""
        if self.spoiled:
            return "spoiled"
        return "broken" if self.left == 0 else "open"

    @property
    def may_renew(self) -> bool:
        """Whether the same banker may open another limited bank after this one."""
        return self._limited_in_a_row < _MOST_LIMITED

    @property
    def is_over(self) -> bool:
        """Whether the bank has run out of chips or, if it has no limit, out of rounds."""
        return self.left == 0 if self.left is not None else self._rounds >= _MOST_RESPONSIBLE

    def deal(self, round_: Round) -> list[Note]:
        """Register a round at this bank, and return a note for each bank rule that it breaks."""
        self._rounds += 1
        self._served = 0
        if self.terms is None:
            return []
        notes = []
        if self._rounds == 1:
            notes += _ante_notes(round_.tableaux, self.terms.ante)
            if self._limited_in_a_row > _MOST_LIMITED:
                notes.append(note("third-limited-bank", player=self.banker))
        if self.left == 0:
            notes.append(note("bank-broken"))
        if self.left is None and self._rounds > _MOST_RESPONSIBLE:
            notes.append(note("responsible-rounds", number=self._rounds))
        return notes + self.shoe.deal(round_.shown, limited=self.left is not None)

    def deal_unseen(self) -> None:
        """Advance the bank's and the shoe's round counts for a round whose record was bad."""
        self._rounds += 1
        self.shoe.deal({}, limited=False)

    def settle(self, stakes: Mapping[Player, int], verdict: Verdict) -> Payout:
        """Pay or collect the stakes of the next tableau, and update every balance.

        Lost stakes join the bank at once. A player keeps the first spelling of his name.
        """
        known = {
            self._spelling.setdefault(player.key, player): chips for player, chips in stakes.items()
        }
        payment = pay(known, verdict, self.left, _STOPPED_BY[self._served])
        if self.left != 0:
            self._served += 1
        if self.left is not None:
            self.left -= payment.chips
        for player, chips in payment.shares.items():
            self._won[player.key] = self._won.get(player.key, 0) + chips
        return payment


def _ante_notes(tableaux: Sequence[Tableau], ante: int | None) -> list[Note]:
    """Return a note for each of the first two punters' hands whose stake is not the ante."""
    sums = [sum(tableau.stakes.values()) for tableau in tableaux[:2]]
    return [
        note("ante", number=number, size=staked, least=ante)
        for number, staked in enumerate(sums, 1)
        if ante is not None and staked != ante
    ]
