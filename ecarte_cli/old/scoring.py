"""The score of a deal: a list of items, each with its rule."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from ..model.entries.old import DEALER, ELDER, OTHER
from ..model.findings import Impossible, Note, note
from ..model.house_rules import Rules, alternatives_to
from ..model.players import Seat
from .deal import Deal
from .facts import DealFacts, establish
from .tricks import HAND_SIZE, POINT

ItemRule: TypeAlias = Literal[
    "king-turned", "king-held", "point", "vole", "revoke", "false-king", "decline"
]
Spared: TypeAlias = Literal["king", "vole"]  # why a beaten decliner pays nothing


class Item(NamedTuple):
    seat: Seat
    rule: ItemRule
    points: int


@dataclass(slots=True)
class Score:
    items: Sequence[Item]
    points: Mapping[Seat, int]
    notes: Sequence[Note]
    spared: Spared | None


class OtherScore(NamedTuple):
    """The points under one other house rule; None if the record would not be enough for it."""

    rule: str
    value: str
    points: Mapping[Seat, int] | None


def score(facts: DealFacts, rules: Rules, one_short: Collection[Seat]) -> Score:
    """`one_short` are the seats that need a single point to win their game."""
    notes = [*breaches(facts), *facts.king.notes]
    items = _king_items(facts)
    spared = None
    if items and items[0].seat in one_short:
        notes.append(note("king-ends-game", seat=items[0].seat))
    elif facts.tricks is None:
        play = facts.deal.play
        if play:
            size, shown = len(play.written.cards), [revoke.note for revoke in facts.revokes]
            raise Impossible("play-unfinished", play.written.places[-1], size=size, notes=shown)
        raise Impossible("tricks-missing")
    else:
        winner: Seat = ELDER if facts.tricks[ELDER] >= POINT else DEALER
        loser, vole = OTHER[winner], facts.tricks[winner] == HAND_SIZE
        marked_king = bool(items) and items[0].seat == loser
        items.append(Item(winner, "vole", 2) if vole else Item(winner, "point", 1))
        if (vole or rules.revoke == "lose-one") and (fault := _fault(facts, winner, rules)):
            items.append(Item(winner, fault, -1))
        fine = decliners_fine(loser, rules, marked_king=marked_king, vole=vole)
        if not isinstance(fine, Item):
            spared = fine if loser == facts.exchange.decliner else None
        elif loser == facts.exchange.decliner:
            items.append(fine)
        elif loser in facts.exchange.suspects:
            notes.append(note("exchange-unknown", seat=loser))

    points: dict[Seat, int] = {ELDER: 0, DEALER: 0}
    for item in items:
        points[item.seat] += item.points
    return Score(items, points, notes, spared)


def decliners_fine(seat: Seat, rules: Rules, *, marked_king: bool, vole: bool) -> Item | Spared:
    """What it costs `seat` to decline the exchange and then lose the tricks."""
    if marked_king and rules.king_saves == "yes":
        return "king"
    if rules.decline == "minus-two":
        return Item(seat, "decline", -2)
    return "vole" if vole else Item(OTHER[seat], "decline", 1)


def depends_on(
    deal: Deal, points: Mapping[Seat, int], rules: Rules, one_short: Collection[Seat]
) -> list[OtherScore]:
    alternatives = []
    for name, value, other in alternatives_to(rules, "old"):
        try:
            changed = score(establish(deal, other), other, one_short).points
        except Impossible:
            changed = None
        if changed != points:
            alternatives.append(OtherScore(name, value, changed))
    return alternatives


def _king_items(facts: DealFacts) -> list[Item]:
    king = facts.king
    if king.turned:
        return [Item(DEALER, "king-turned", 1)]
    return [Item(king.holder, "king-held", 1)] if king.holder and king.timely else []


def _fault(facts: DealFacts, winner: Seat, rules: Rules) -> ItemRule | None:
    """The rule, if any, by which the winner of the tricks scores one less."""
    if winner in facts.revokers:
        return "revoke"
    excused = rules.false_king == "free" or facts.king.holder == OTHER[winner]
    return "false-king" if winner in facts.king.false and not excused else None


def breaches(facts: DealFacts) -> list[Note]:
    acts = facts.deal.acts
    if not acts and not facts.revokes:
        return []
    shown = {revoke.seat for revoke in facts.revokes}
    stated = (seat for seat in acts.get("revokes", ()) if seat not in shown)
    return [
        *(note("peek", seat=seat) for seat in acts.get("peeks", ())),
        *(revoke.note for revoke in facts.revokes),
        *(note("revoke", seat=seat) for seat in stated),
    ]
