"""The facts of a deal are everything that its record says, each part checked against the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..model.entries.old import DEALER, ELDER
from ..model.findings import Impossible, ImpossibleCode
from ..model.house_rules import Rules
from ..model.players import Seat
from .deal import Deal
from .exchange import Exchange, follow
from .holdings import Holdings
from .king import KingCall, judge_king
from .tricks import HAND_SIZE, Revoke, Trick, find_revokes, play_out, players_of, tricks_won


@dataclass(slots=True)
class DealFacts:
    """What happened in one deal: the exchange, the cards held, the king, and the tricks."""

    deal: Deal
    exchange: Exchange
    holdings: Holdings
    king: KingCall
    play: Sequence[Trick]
    revokes: Sequence[Revoke]  # those that the play shows
    tricks: Mapping[Seat, int] | None  # None where the record stops short

    @property
    def revokers(self) -> set[Seat]:
        """The seats that played an illegal card, as the record says or as the play shows."""
        seats = set(self.deal.acts.get("revokes", ()))
        for revoke in self.revokes:
            seats.add(revoke.seat)
        return seats


def establish(deal: Deal, rules: Rules) -> DealFacts:
    """Work out what happened in a deal, or raise `Impossible` if its record contradicts itself."""
    exchange = follow(deal.exchange, rules)
    trump = deal.trump.suit if deal.trump else ""
    play: Sequence[Trick] = ()
    if deal.play:
        if not trump:
            raise Impossible("trump-missing", deal.play.at)
        if len(deal.play.written.cards) > 2 * HAND_SIZE:
            raise Impossible("too-many-tricks", deal.play.written.places[2 * HAND_SIZE])
        play = play_out(deal.play.written.cards, trump)
    players = players_of(play)
    if deal.play and deal.played_by:
        _check_turns(deal.play.written.places, players, deal.played_by)
    holdings = Holdings(deal, exchange, players)
    king = judge_king(deal, holdings, rules)
    revokes = find_revokes(play, holdings.held, trump, rules)
    return DealFacts(deal, exchange, holdings, king, play, revokes, _count_tricks(deal, play))


def _check_turns(places: Sequence[int], due: Sequence[Seat], said: Mapping[int, Seat]) -> None:
    """Raise `Impossible` if a card is said to be played by someone whose turn it was not."""
    for at, seat in zip(places, due, strict=False):
        if said.get(at, seat) != seat:
            raise Impossible("out-of-turn", at, seat=seat)


def _count_tricks(deal: Deal, play: Sequence[Trick]) -> Mapping[Seat, int] | None:
    """Return the tricks that each seat took, or None if the record does not settle them.

    Each thing that the record says narrows the range of the elder's tricks.
    """
    fewest = tricks_won(play, ELDER)
    most = fewest + HAND_SIZE - len(play)

    takes = deal.tallies.get("takes", {})
    if "concedes" in deal.acts:
        # A player who concedes gives up all the tricks that are left.
        (seat, _), *second = deal.acts["concedes"].items()
        if second:
            raise Impossible("both-concede", second[0][1].at)
        if deal.play or not takes:  # otherwise `takes` tells how far they had got
            fewest = most = fewest if seat == ELDER else most

    for seat, tally in takes.items():
        if not 0 <= tally.number <= HAND_SIZE:
            raise Impossible("trick-count", tally.at, number=tally.number)
        low, high = (fewest, most) if seat == ELDER else (HAND_SIZE - most, HAND_SIZE - fewest)
        if not low <= tally.number <= high:
            code: ImpossibleCode = "tricks-differ" if low == high else "tricks-differ/range"
            raise Impossible(code, tally.at, seat=seat, number=tally.number, least=low, most=high)
        fewest = most = tally.number if seat == ELDER else HAND_SIZE - tally.number

    return {ELDER: most, DEALER: HAND_SIZE - most} if fewest == most else None
