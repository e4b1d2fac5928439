"""This module rules on a deal that may still be in play, for the `next` command."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ..model.citations import Citation, behind, cite
from ..model.entries.old import OTHER, SEATS
from ..model.findings import Doubt, Impossible, Note, note
from ..model.house_rules import Rules
from ..model.players import Player, Seat
from ..model.results import Report, Request
from .facts import DealFacts
from .judge import DealContext
from .king import calls_out_of_place
from .moment import Moment, before_discard, moment_of
from .ruling import basis_of, claims_on
from .scoring import breaches
from .tricks import HAND_SIZE, duties, tricks_won


@dataclass(slots=True)
class Position(Report):
    """The ruling on a deal so far: whose turn it is and what he may do, or else the score."""

    facts: DealFacts
    seats: Mapping[Seat, Player]
    inferred: Seat | None  # whose player has it only because the other seat was given
    moment: Moment
    tricks: Mapping[Seat, int]  # so far
    basis: Sequence[Citation]
    request: Request
    points: Mapping[Seat, int] | None = None  # once the deal is over


def judge_position(context: DealContext, request: Request) -> Position:
    """Rule on a deal as far as its record goes, whether or not it is finished."""
    facts, score = context.facts, context.score
    context.origin.refuse_any(_doubts(context))
    notes = list(context.notes)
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
    """Rule on an unfinished deal. If its last card was illegal, that card is taken back."""
    rules = context.rules
    facts = before_discard(context.facts, rules)
    cited = [revoke.rule for revoke in facts.revokes]
    if revoke := _last_card_revoke(facts):
        cited.append("replay")
        notes.append(revoke)
        facts = _taken_back(facts)

    moment = moment_of(facts, rules)
    is_early = facts.king.holder in moment.may_announce
    notes += breaches(facts)
    notes += [
        each for each in facts.king.notes if not (is_early and each.code == "king-unannounced")
    ]
    origin, seats, tricks = context.origin, context.seats, _so_far(facts)
    basis = cite([*(cited or _duties(facts, moment, rules)), *_in_play_rules(notes)], rules)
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


def _duties(facts: DealFacts, moment: Moment, rules: Rules) -> list[str]:
    """List the codes of the rules that limit which card may answer the current lead."""
    if not (moment.lead and moment.legal and facts.deal.trump) or moment.legal == moment.hand:
        return []
    return list(duties(moment.hand or (), moment.lead, facts.deal.trump.suit, rules))


def _in_play_rules(notes: Sequence[Note]) -> list[str]:
    """List the codes of the rules behind the notes on an unfinished deal."""
    codes = []
    if any(note.code in ("revoke", "revoke/shown") for note in notes):
        codes += ["revoke-stands", "revoke-vole", "revoke"]
    if any(note.code in ("late-king", "king-unannounced") for note in notes):
        codes.append("king-call")
    return [*codes, *behind(notes)]


def _last_card_revoke(facts: DealFacts) -> Note | None:
    """Return a note if the last card played was a revoke (an illegal reply), or else None.

    The cards may show it, or the record may say it of a player who has replied only once.
    """
    if not facts.deal.play or len(facts.deal.play.written.cards) % 2:
        return None
    *earlier, last = facts.play
    if facts.revokes and facts.revokes[-1].trick is last:
        return Note("revoke/taken-back", facts.revokes[-1].note.facts)
    seat = OTHER[last.leader]
    if seat in facts.deal.acts.get("revokes", ()) and all(
        trick.leader == seat for trick in earlier
    ):
        return note("revoke/said", seat=seat, card=last.reply)
    return None


def _taken_back(facts: DealFacts) -> DealFacts:
    """Return the facts as they were before the last card, an illegal reply, was played."""
    *earlier, last = facts.play
    said = facts.deal.acts.get("revokes", {})
    others = {seat: act for seat, act in said.items() if seat == last.leader}
    deal = replace(facts.deal, acts=facts.deal.acts | {"revokes": others})
    revokes = [revoke for revoke in facts.revokes if revoke.trick is not last]
    return replace(facts, deal=deal, play=earlier, revokes=revokes)


def _doubts(context: DealContext) -> Iterator[Doubt]:
    """Yield doubts about statements that may be misread because the recorded play is incomplete.

    These are a king announced after its deadline, and a trick count that may mean "so far".
    """
    facts, deal = context.facts, context.facts.deal
    if not deal.play or not deal.trump or len(facts.play) == HAND_SIZE:
        return
    if not deal.played_by:  # otherwise the judge has already raised this doubt
        for call in calls_out_of_place(deal, facts.king, context.rules):
            yield Doubt("ambiguous-king/time", call.at)
    for seat, tally in deal.tallies.get("takes", {}).items():
        if tally.number == _so_far(facts)[seat] and "concedes" not in deal.acts:
            yield Doubt("ambiguous-tricks/so-far", tally.at)


def _so_far(facts: DealFacts) -> dict[Seat, int]:
    """Count the tricks that each seat has won in the recorded play."""
    return {seat: tricks_won(facts.play, seat) for seat in SEATS}
