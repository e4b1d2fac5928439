"""Sort a deal's statements by kind and seat. Outside the exchange, each is made once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from ..cards import Trump
from ..findings import Impossible
from ..players import Player
from .records import Act, Hand, King, Play, Seat, Statement, Swap, Tally

_Said = TypeVar("_Said", Hand, King, Act, Tally)


@dataclass(slots=True)
class Deal:
    trump: Trump | None = None
    play: Play | None = None
    exchange: list[tuple[Seat, Act | Swap]] = field(default_factory=list)
    hands: dict[Seat, Hand] = field(default_factory=dict)
    kings: dict[Seat, King] = field(default_factory=dict)
    acts: dict[str, dict[Seat, Act]] = field(default_factory=dict)  # by verb
    tallies: dict[str, dict[Seat, Tally]] = field(default_factory=dict)  # by verb


def gather(statements: Iterable[Statement], seats: Mapping[Player, Seat]) -> Deal:
    deal = Deal()
    for said in statements:
        if isinstance(said, Trump):
            if deal.trump:
                raise Impossible("twice-in-deal", said.at, what="trump")
            deal.trump = said
        elif isinstance(said, Play):
            if deal.play:
                raise Impossible("twice-in-deal", said.at, what="play")
            deal.play = said
        else:
            seat = said.who if isinstance(said.who, str) else seats.get(said.who)
            if seat is None:
                raise Impossible("not-seated", said.at, player=said.who)
            _file(deal, seat, said)
    return deal


def _file(deal: Deal, seat: Seat, said: Hand | Act | Swap | King | Tally) -> None:
    match said:
        case Hand():
            _once(deal.hands, seat, said, "hand")
        case Swap() | Act(verb="stands" | "proposes" | "accepts" | "refuses"):
            deal.exchange.append((seat, said))
        case King():
            _once(deal.kings, seat, said, "king")
        case Tally():
            _once(deal.tallies.setdefault(said.verb, {}), seat, said, said.verb)
        case Act(verb="deals") if said.who == "elder":
            raise Impossible("elder-deals", said.at)
        case Act(verb="deals") if "deals" in deal.acts:
            raise Impossible("twice-in-deal", said.at, what="deals")
        case Act():
            _once(deal.acts.setdefault(said.verb, {}), seat, said, said.verb)


def _once(made: dict[Seat, _Said], seat: Seat, said: _Said, what: str) -> None:
    if seat in made:
        raise Impossible("twice-in-deal", said.at, what=f"{seat} {what}")
    made[seat] = said
