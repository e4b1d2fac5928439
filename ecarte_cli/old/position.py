"""The ruling on a deal that is still being played."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ..model.citations import Citation, behind, cite
from ..model.entries.old import OTHER, SEATS
from ..model.findings import Impossible, Note, note
from ..model.players import Player, Seat
from ..model.results import Report, Request
from .basis import duties, revoke_rules
from .facts import DealFacts
from .judge import DealContext
from .king import calls_out_of_place
from .moment import Moment, before_discard, moment_of
from .ruling import basis_of, claims_on
from .scoring import breaches
from .tricks import HAND_SIZE, tricks_won


@dataclass(slots=True)
class Position(Report):
    facts: DealFacts
    seats: Mapping[Seat, Player]
    inferred: Seat | None  # whose player has it only because the other seat was given
    moment: Moment
    tricks: Mapping[Seat, int]  # so far
    basis: Sequence[Citation]
    request: Request
    points: Mapping[Seat, int] | None = None  # once the deal is over


def judge_position(context: DealContext, request: Request) -> Position:
    facts, score = context.facts, context.score
    notes = [*context.notes, *_doubts(context)]
    if isinstance(score, Impossible):
        return _in_progress(context, notes, request)
    return Position(
        context.origin,
        [*notes, *score.notes],
        all(claim.upheld for claim in claims_on(facts, score)),
        facts,
        context.seats,
        context.inferred,
        Moment([], facts.play),
        facts.tricks or _so_far(facts),
        basis_of(context, score),
        request,
        score.points,
    )


def _in_progress(context: DealContext, notes: list[Note], request: Request) -> Position:
    rules = context.rules
    facts = before_discard(context.facts, rules)
    cited = list(revoke_rules(facts))
    if revoke := _last_card_revoke(facts):
        cited.append("replay")
        notes.append(revoke)
        facts = _taken_back(facts)

    moment = moment_of(facts, rules)
    is_early = facts.king.holder in moment.may_announce
    notes += breaches(facts)
    notes += [x for x in facts.king.notes if not (is_early and x.code == "king-unannounced")]
    origin, seats, tricks = context.origin, context.seats, _so_far(facts)
    basis = cite([*(cited or _duties(facts, moment)), *_in_play_rules(notes)], rules)
    return Position(
        origin,
        notes,
        True,
        facts,
        seats,
        context.inferred,
        moment,
        tricks,
        basis,
        request,
    )


def _duties(facts: DealFacts, moment: Moment) -> list[str]:
    """What narrows the choice of the player who is to reply."""
    if not (moment.lead and moment.legal and facts.deal.trump) or moment.legal == moment.hand:
        return []
    follow, *win = duties(moment.lead, moment.legal, facts.deal.trump.suit)
    of_suit = [card for card in moment.hand or () if card.suit == moment.lead.suit]
    return [follow, *(win if of_suit != moment.legal else ())]


def _in_play_rules(notes: Sequence[Note]) -> list[str]:
    stands = any(note.code in ("revoke", "revoke/shown") for note in notes)
    is_late = any(note.code in ("late-king", "king-unannounced") for note in notes)
    return [*["revoke-stands", "revoke"] * stands, *["king-call"] * is_late, *behind(notes)]


def _last_card_revoke(facts: DealFacts) -> Note | None:
    """As the cards show, or as the record says of a player who has replied only once."""
    if not facts.deal.play or len(facts.deal.play.written.cards) % 2:
        return None
    *earlier, last = facts.play
    if facts.revokes and facts.revokes[-1].trick is last:
        return Note("revoke/taken-back", facts.revokes[-1].note.facts)
    seat = OTHER[last.leader]
    if seat in facts.deal.acts.get("revokes", ()) and all(x.leader == seat for x in earlier):
        return note("revoke/said", seat=seat, card=last.reply)
    return None


def _taken_back(facts: DealFacts) -> DealFacts:
    *earlier, last = facts.play
    said = facts.deal.acts.get("revokes", {})
    others = {seat: act for seat, act in said.items() if seat == last.leader}
    deal = replace(facts.deal, acts=facts.deal.acts | {"revokes": others})
    revokes = [revoke for revoke in facts.revokes if revoke.trick is not last]
    return replace(facts, deal=deal, play=earlier, revokes=revokes)


def _doubts(context: DealContext) -> Iterator[Note]:
    """Statements about the whole deal, which may have been meant of this moment."""
    facts, deal = context.facts, context.facts.deal
    if not deal.play or not deal.trump or len(facts.play) == HAND_SIZE:
        return
    if not deal.played_by:  # of which every command warns
        for call in calls_out_of_place(deal, facts.king, context.rules):
            yield note("doubt/king-time", place=context.origin.place(call.at))
    for seat, tally in deal.tallies.get("takes", {}).items():
        if tally.number == _so_far(facts)[seat] and "concedes" not in deal.acts:
            yield note("doubt/takes", place=context.origin.place(tally.at))


def _so_far(facts: DealFacts) -> dict[Seat, int]:
    return {seat: tricks_won(facts.play, seat) for seat in SEATS}
