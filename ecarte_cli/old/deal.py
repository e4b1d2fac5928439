"""Sort the statements of a deal's record by kind and player, and reject duplicates."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ..model.cards import Card
from ..model.entries.common import Trump, WrittenCards
from ..model.entries.old import (
    DEALER,
    ELDER,
    SEATS,
    Act,
    Counted,
    DealStatement,
    DealtHand,
    King,
    KingTurned,
    Play,
    Sits,
    Swap,
    Tally,
    Verb,
    Who,
)
from ..model.findings import Impossible
from ..model.players import Player, Seat

_Said = TypeVar("_Said", DealtHand, King, Act, Tally)


@dataclass(slots=True)
class Deal:
    """The statements of one deal's record, sorted by kind and seat but not yet checked."""

    trump: Trump | None = None
    play: Play | None = None
    king_turned: bool = False  # is said in so many words, perhaps with no suit
    played_by: dict[int, Seat] = field(default_factory=dict)  # by the position of a card, if said
    exchange: list[tuple[Seat, Act | Swap]] = field(default_factory=list)
    hands: dict[Seat, DealtHand] = field(default_factory=dict)
    kings: dict[Seat, King] = field(default_factory=dict)
    acts: dict[Verb, dict[Seat, Act]] = field(default_factory=dict)
    tallies: dict[Counted, dict[Seat, Tally]] = field(default_factory=dict)


def gather(statements: Iterable[DealStatement], players: Mapping[Seat, Player]) -> Deal:
    """Sort a record's statements into a `Deal`, turning players' names into seats."""
    deal = Deal()
    for said in statements:
        if isinstance(said, (Trump, KingTurned)):
            _turn_up(deal, said)
        elif isinstance(said, Play):
            _add_play(deal, said, _seat_of(said.who, players, said.at) if said.who else None)
        else:
            _store(deal, _seat_of(said.who, players, said.at), said)
    return deal


def seats_named(statements: Sequence[DealStatement]) -> dict[Seat, Player]:
    """Work out who sits where in a deal that belongs to no game, from the names in it.

    A statement must give one player his seat. The other player named then takes the other seat.
    """
    seats: dict[Seat, Player] = {}
    named = []
    for said in statements:
        who = getattr(said, "who", None)
        if type(who) is Player:
            named.append((said, who))
    if not named:
        return seats
    for said, player in sorted(named, key=lambda each: not seat_given(each[0])):
        if player not in seats.values():
            free = [seat for seat in (seat_given(said), *SEATS) if seat and seat not in seats]
            if not free:
                raise Impossible("not-seated/third", said.at, player=player)
            if seats or seat_given(said):
                seats[free[0]] = player
    return {seat: seats[seat] for seat in SEATS if seat in seats}


def seat_inferred(statements: Sequence[DealStatement], seats: Mapping[Seat, Player]) -> Seat | None:
    """Return the seat, if any, that was filled by elimination and not by a statement."""
    given = set(map(seat_given, statements))
    return next((seat for seat in seats if seat not in given), None)


def seat_given(said: DealStatement) -> Seat | None:
    """Return the seat in which a statement puts its player, or None if it gives no seat."""
    if isinstance(said, Sits):
        return said.seat
    return DEALER if isinstance(said, Act) and said.verb == "deals" else None


def _turn_up(deal: Deal, said: Trump | KingTurned) -> None:
    """Record the trump suit, or that a king was turned up, rejecting a second such statement.

    "King turned" with no suit combines with a trump suit that is named without a card.
    """
    if isinstance(said, KingTurned):
        is_second, deal.king_turned = deal.king_turned, True
    else:
        is_second, deal.trump = bool(deal.trump), said
    if deal.king_turned and deal.trump:
        king = Card("K", deal.trump.suit)
        is_second |= deal.trump.turn_up not in (None, king)
        deal.trump = replace(deal.trump, turn_up=king)
    if is_second:
        raise Impossible("twice-in-deal", said.at, quote=(said.at, said.at))


def _add_play(deal: Deal, said: Play, seat: Seat | None) -> None:
    """Add played cards to the deal.

    The play may come in several statements only if they say who played the cards.
    """
    if seat:
        deal.played_by |= dict.fromkeys(said.written.places, seat)
    if before := deal.play:
        if not deal.played_by:
            raise Impossible("twice-in-deal", said.at, quote=(said.at, said.at))
        old, new = before.written, said.written
        calls = [*before.calls, *(len(old.cards) + call for call in said.calls)]
        said = Play(before.at, WrittenCards(old.cards + new.cards, old.places + new.places), calls)
    deal.play = said


def _seat_of(player: Who, players: Mapping[Seat, Player], at: int) -> Seat:
    """Return the seat that a name or seat word refers to, or raise `Impossible`."""
    if isinstance(player, str):
        return player
    for seat, seated in players.items():
        if seated.key == player.key:
            return seat
    raise Impossible("not-seated" if players else "unknown-player/unseated", at, player=player)


def _store(deal: Deal, seat: Seat, said: DealtHand | Act | Swap | King | Tally | Sits) -> None:
    """File one player's statement in the right field of `deal`, or raise `Impossible`.

    It is rejected if it repeats an earlier statement or contradicts the player's seat.
    """
    if isinstance(said, Swap):
        deal.exchange.append((seat, said))
    elif isinstance(said, DealtHand):
        _store_once(deal.hands, seat, said)
    elif isinstance(said, King):
        _store_once(deal.kings, seat, said)
    elif isinstance(said, Tally):
        _store_once(deal.tallies.setdefault(said.verb, {}), seat, said)
    elif isinstance(said, Sits):
        if said.seat != seat:
            raise Impossible("wrong-seat/sits", said.at, seat=seat)
    elif said.verb == "declines":
        deal.exchange.append((seat, replace(said, verb="stands" if seat == ELDER else "refuses")))
    elif said.verb in ("stands", "proposes", "accepts", "refuses"):
        deal.exchange.append((seat, said))
    elif said.verb == "deals" and "deals" in deal.acts:
        raise Impossible("twice-in-deal", said.at, quote=(said.verb_at, said.verb_at))
    elif said.verb == "deals" and seat == ELDER:
        raise Impossible("elder-deals", said.at)
    else:
        _store_once(deal.acts.setdefault(said.verb, {}), seat, said)


def _store_once(made: dict[Seat, _Said], seat: Seat, said: _Said) -> None:
    """Store a seat's statement, or raise `Impossible` if it has made one of this kind already."""
    if seat in made:
        if isinstance(said, DealtHand):
            raise Impossible("twice-in-deal/hand", said.at, seat=seat)
        raise Impossible("twice-in-deal", said.at, quote=(said.at, said.verb_at))
    made[seat] = said
