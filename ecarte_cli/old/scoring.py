"""A deal's score is a list of items, each of which gives or takes points under one rule."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from ..model.entries.old import DEALER, ELDER, OTHER
from ..model.findings import Doubt, Impossible, Note, note
from ..model.house_rules import Rules, alternatives_to
from ..model.players import Seat
from .deal import Deal
from .exchange import Exchange
from .facts import DealFacts, establish
from .king import KingCall
from .tricks import HAND_SIZE, POINT

ItemRule: TypeAlias = Literal[
    "king-turned", "king-held", "point", "vole", "revoke", "false-king", "decline"
]
Spared: TypeAlias = Literal["king", "vole"]  # why a beaten decliner pays nothing


class Item(NamedTuple):
    """One line of a deal's score: the points that a seat gains or loses under one rule."""

    seat: Seat
    rule: ItemRule
    points: int


class Score:
    """The score of one deal: its items, each seat's total, notes, and the rules that decided it."""

    def __init__(self, notes: list[Note]) -> None:
        self.notes = notes
        self.items: list[Item] = []
        self.points: dict[Seat, int] = {ELDER: 0, DEALER: 0}
        self.cited: list[str] = []  # the codes of the rules that were applied, in that order
        self.spared: Spared | None = None

    def add(self, item: Item) -> None:
        """Give or take the points of an item."""
        self.items.append(item)
        self.points[item.seat] += item.points

    def cite(self, *codes: str) -> None:
        """Record that these rules were applied, whether or not they changed the points."""
        self.cited += codes

    @property
    def king_ends_game(self) -> bool:
        """Whether the point for the king won the game, so that the play counts for nothing."""
        return any(each.code == "king-ends-game" for each in self.notes)


class OtherScore(NamedTuple):
    """The points that a deal would score if one house rule had another value.

    `points` is None if the record would not be enough to score it under that rule.
    """

    rule: str
    value: str
    points: Mapping[Seat, int] | None


class TrickScore(NamedTuple):
    """The points for winning a deal's tricks, and the fine if the loser declined to exchange."""

    won: Item  # the point, or the vole
    loser: Seat
    if_declined: Item | Spared  # what it costs the loser, if he declined to exchange cards

    def fine(self, decliner: Seat | None) -> Item | None:
        """Return the fine on the player who declined to exchange cards, if he owes one."""
        if decliner == self.loser and isinstance(self.if_declined, Item):
            return self.if_declined
        return None


def score(facts: DealFacts, rules: Rules, one_short: Collection[Seat]) -> Score:
    """Score a deal, or raise `Impossible` if its record stops before the result is known.

    `one_short` are the seats that need a single point to win their game.
    """
    scored = Score([*breaches(facts), *facts.king.notes])
    king_marker = _mark_king(scored, facts.king)
    if king_marker and king_marker in one_short:
        scored.notes.append(note("king-ends-game", seat=king_marker))
        return scored
    if facts.tricks is None:
        raise _unfinished(facts)

    if "concedes" in facts.deal.acts:
        scored.cite("concede")
    tricks = score_tricks(facts.tricks[ELDER], king_marker, rules)
    scored.add(tricks.won)
    scored.cite(tricks.won.rule)
    _mark_faults(scored, facts, tricks.won, rules)
    _mark_decline(scored, facts.exchange, tricks, king_marker)
    return scored


def _mark_king(scored: Score, king: KingCall) -> Seat | None:
    """Score the king of trumps, if it was turned up or announced in time, and return who did."""
    if king.turned:
        scored.add(Item(DEALER, "king-turned", 1))
        scored.cite("king-turned")
        return DEALER
    if king.holder and king.timely:
        scored.add(Item(king.holder, "king-held", 1))
        scored.cite("king-held", "king-call")
        return king.holder
    if king.announced:  # too late
        scored.cite("king-call")
    return None


def _mark_faults(scored: Score, facts: DealFacts, won: Item, rules: Rules) -> None:
    """Take a point from the winner of the tricks, if he revoked or announced the king falsely."""
    winner, revokers = won.seat, facts.revokers
    can_lose_one = won.rule == "vole" or rules.revoke == "lose-one"
    if revokers:
        scored.cite(*(revoke.rule for revoke in facts.revokes), "revoke-stands")
    if winner in revokers:
        scored.cite("revoke-vole" if won.rule == "vole" else "revoke")
        if can_lose_one:
            scored.add(Item(winner, "revoke", -1))
        if facts.exchange.decliner:
            scored.cite("revoke-and-fine")
    elif winner in facts.king.false:  # whose note cites the rule
        is_excused = rules.false_king == "free" or facts.king.holder == OTHER[winner]
        if can_lose_one and not is_excused:
            scored.add(Item(winner, "false-king", -1))


def _mark_decline(
    scored: Score, exchange: Exchange, tricks: TrickScore, king_marker: Seat | None
) -> None:
    """Fine the loser of the tricks, if he declined to exchange cards and is not spared."""
    _, loser, cost = tricks
    if loser == exchange.decliner:
        scored.cite("decline")
        if loser == ELDER:
            scored.cite("standing")
        if loser == king_marker:
            scored.cite("king-saves")
        if isinstance(cost, Item):
            scored.add(cost)
        else:
            scored.spared = cost
    elif loser == exchange.closed_by:
        scored.cite("after-exchange")
    elif loser in exchange.suspects and isinstance(cost, Item):
        scored.notes.append(note("exchange-unknown", seat=loser))


@lru_cache(maxsize=1024)  # there are 18 cases under any one set of rules
def score_tricks(elders_tricks: int, king_marker: Seat | None, rules: Rules) -> TrickScore:
    """Score the five tricks: one point for taking three or four, and two for all (the vole).

    `king_marker` is the seat, if any, that scored for the king of trumps.
    """
    winner: Seat = ELDER if elders_tricks >= POINT else DEALER
    loser = OTHER[winner]
    vole = elders_tricks in (0, HAND_SIZE)
    won = Item(winner, "vole", 2) if vole else Item(winner, "point", 1)
    fine = decliners_fine(loser, rules, marked_king=king_marker == loser, vole=vole)
    return TrickScore(won, loser, fine)


def total(items: Iterable[Item]) -> dict[Seat, int]:
    """Add up the points of each seat."""
    points: dict[Seat, int] = {ELDER: 0, DEALER: 0}
    for item in items:
        points[item.seat] += item.points
    return points


def decliners_fine(seat: Seat, rules: Rules, *, marked_king: bool, vole: bool) -> Item | Spared:
    """Return the fine for declining to exchange cards and then losing, or why there is none."""
    if marked_king and rules.king_saves == "yes":
        return "king"
    if rules.decline == "minus-two":
        return Item(seat, "decline", -2)
    return "vole" if vole else Item(OTHER[seat], "decline", 1)


def claims_on_a_guess(facts: DealFacts, scored: Score, rules: Rules) -> Iterator[Doubt]:
    """Yield a doubt for each claim that is right or wrong according to whether the loser declined.

    There is none if the record says who declined the exchange.
    """
    loser = next((x.facts["seat"] for x in scored.notes if x.code == "exchange-unknown"), None)
    if loser is None:
        return
    is_vole = any(item.rule == "vole" for item in scored.items)
    fine = decliners_fine(loser, rules, marked_king=False, vole=is_vole)
    assert isinstance(fine, Item)  # or nothing would hang on the exchange
    if claim := facts.deal.tallies["claims"].get(fine.seat):
        points = scored.points[fine.seat]
        if claim.number in (points, points + fine.points):
            verb = "stands" if loser == ELDER else "refuses"
            yield Doubt("unknown-fact", claim.at, seat=loser, verb=verb)


def depends_on(
    deal: Deal, points: Mapping[Seat, int], rules: Rules, one_short: Collection[Seat]
) -> list[OtherScore]:
    """List the changes of a single house rule that would give this deal another score."""
    alternatives = []
    for name, value, other in alternatives_to(rules, "old"):
        try:
            changed = score(establish(deal, other), other, one_short).points
        except Impossible:
            changed = None
        if changed != points:
            alternatives.append(OtherScore(name, value, changed))
    return alternatives


def _unfinished(facts: DealFacts) -> Impossible:
    """Build the error for a record that does not say who took the tricks."""
    play = facts.deal.play
    if not play:
        return Impossible("tricks-missing")
    size = len(play.written.cards)
    revokes = [revoke.note for revoke in facts.revokes]
    return Impossible("play-unfinished", play.written.places[-1], size=size, notes=revokes)


def breaches(facts: DealFacts) -> list[Note]:
    """Return a note for each look at the opponent's discards, and each illegal card played."""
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
