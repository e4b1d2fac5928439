"""Sort a deal's statements by kind and seat. Outside the exchange, each is made once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from ..entries.common import Trump
from ..entries.old import Act, Counted, Hand, King, Play, Statement, Swap, Tally, Verb
from ..findings import Impossible
from ..players import Player, Seat

_Said = TypeVar("_Said", Hand, King, Act, Tally)


@dataclass(slots=True)
class Deal:
    trump: Trump | None = None
    play: Play | None = None
    exchange: list[tuple[Seat, Act | Swap]] = field(default_factory=list)
    hands: dict[Seat, Hand] = field(default_factory=dict)
    kings: dict[Seat, King] = field(default_factory=dict)
    acts: dict[Verb, dict[Seat, Act]] = field(default_factory=dict)
    tallies: dict[Counted, dict[Seat, Tally]] = field(default_factory=dict)


def gather(statements: Iterable[Statement], players: Mapping[Seat, Player]) -> Deal:
    deal = Deal()
    for said in statements:
        if isinstance(said, Trump):
            if deal.trump:
                raise Impossible("twice-in-deal", said.at, quote=(said.at, said.at))
            deal.trump = said
        elif isinstance(said, Play):
            if deal.play:
                raise Impossible("twice-in-deal", said.at, quote=(said.at, said.at))
            deal.play = said
        else:
            who = said.who
            _file(deal, who if isinstance(who, str) else _seat_of(who, players, said.at), said)
    return deal


def _seat_of(player: Player, players: Mapping[Seat, Player], at: int) -> Seat:
    for seat, seated in players.items():
        if seated.key == player.key:
            return seat
    raise Impossible("not-seated" if players else "unknown-player/unseated", at, player=player)


def _file(deal: Deal, seat: Seat, said: Hand | Act | Swap | King | Tally) -> None:
    if isinstance(said, Swap):
        deal.exchange.append((seat, said))
    elif isinstance(said, Hand):
        _once(deal.hands, seat, said)
    elif isinstance(said, King):
        _once(deal.kings, seat, said)
    elif isinstance(said, Tally):
        _once(deal.tallies.setdefault(said.verb, {}), seat, said)
    elif said.verb in ("stands", "proposes", "accepts", "refuses"):
        deal.exchange.append((seat, said))
    elif said.verb == "deals" and said.who == "elder":
        raise Impossible("elder-deals", said.at)
    elif said.verb == "deals" and "deals" in deal.acts:
        raise Impossible("twice-in-deal", said.at, quote=(said.verb_at, said.verb_at))
    else:
        _once(deal.acts.setdefault(said.verb, {}), seat, said)


def _once(made: dict[Seat, _Said], seat: Seat, said: _Said) -> None:
    if seat in made:
        if isinstance(said, Hand):
            raise Impossible("twice-in-deal/hand", said.at, seat=seat)
        raise Impossible("twice-in-deal", said.at, quote=(said.at, said.verb_at))
    made[seat] = said
