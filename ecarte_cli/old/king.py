"""The king of trumps scores a point if it is turned up, or if its holder announces it in time."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..model.cards import Card
from ..model.entries.old import DEALER, ELDER, King, Play, Timing
from ..model.findings import Impossible, Note, note
from ..model.house_rules import Rules
from ..model.players import Seat
from .deal import Deal
from .holdings import Holdings
from .tricks import HAND_SIZE


@dataclass(slots=True)
class KingCall:
    """What became of the king of trumps in a deal: who held it, and how it was announced."""

    turned: bool
    holder: Seat | None  # as the cards or a true announcement show
    announced: bool  # by the holder
    timely: bool
    false: Sequence[Seat]  # who announced it without holding it
    notes: Sequence[Note]


def judge_king(deal: Deal, holdings: Holdings, rules: Rules) -> KingCall:
    """Work out who had the king of trumps, and whether each announcement was true and in time."""
    king = Card("K", deal.trump.suit) if deal.trump else None
    turned = deal.king_turned or (deal.trump is not None and deal.trump.turn_up == king)
    held = holdings.held
    shown: Seat | None = ELDER if king in held[ELDER] else DEALER if king in held[DEALER] else None

    how: Timing | None = None
    holder, false = shown, []
    for seat, call in deal.kings.items():
        if call.how == "false":
            if seat == shown:
                raise Impossible("king-was-held", call.at, seat=seat)
            false.append(seat)
        elif turned and seat == DEALER:
            continue  # he only remarks on the king that he turned
        elif not _may_hold_king(seat, king, holdings, turned=turned):
            false.append(seat)
        elif how:
            raise Impossible("two-kings", call.at)
        else:
            holder, how = seat, call.how

    if deal.play and king:
        how = _during_play(deal.play, king, holder, how, rules)

    notes = [note("false-king", seat=seat) for seat in false]
    if holder and not turned and how != "timely":
        notes.append(note("late-king" if how else "king-unannounced", seat=holder))
    return KingCall(turned, holder, how is not None, how == "timely", false, notes)


def _may_hold_king(seat: Seat, king: Card | None, holdings: Holdings, *, turned: bool) -> bool:
    """Whether `seat` could have the king of trumps. `king` is None if trumps are unknown."""
    return holdings.could_hold(seat, king) if king else not turned


def _during_play(
    play: Play, king: Card, holder: Seat | None, stated: Timing | None, rules: Rules
) -> Timing | None:
    """Return how the king of trumps was announced in the play: "timely", "late" or None.

    The timing that the play shows must agree with any that the record has `stated`.
    """
    if len(play.calls) > 1:
        raise Impossible("twice-in-deal/king", play.at)
    if play.calls and holder is None:
        raise Impossible("king-without-holder", play.at)
    if rules.king_call == "until-played" and play.written.cards[0] == king:
        return "timely"  # leading it announces it
    if holder is None or not play.calls:
        return stated

    is_timely = play.calls[0] <= deadline(holder, play.written.cards, king, rules)
    how: Timing = "timely" if is_timely else "late"
    if stated not in (None, how):
        raise Impossible(
            "king-timing/late" if how == "late" else "king-timing/timely", play.at, seat=holder
        )
    return how


def calls_out_of_place(deal: Deal, king: KingCall, rules: Rules) -> list[King]:
    """List king announcements written after a card that would make them late, to warn of them.

    They still count, since a statement's place in a record does not say when it was made.
    """
    if not (deal.play and deal.trump) or deal.play.calls or king.turned:
        return []
    cards, places = deal.play.written.cards, deal.play.written.places
    card = Card("K", deal.trump.suit)
    if rules.king_call == "until-played" and cards[0] == card:
        return []
    return [
        call
        for seat, call in deal.kings.items()
        if call.how == "timely"
        and sum(place < call.at for place in places) > deadline(seat, cards, card, rules)
    ]


def deadline(seat: Seat, played: Sequence[Card], king: Card | None, rules: Rules) -> int:
    """Return the most cards that may have been played when `seat` announces the king of trumps."""
    first_card = 0 if seat == ELDER else 1
    played_at = played.index(king) if king in played else 2 * HAND_SIZE
    if rules.king_call == "first-card":
        # A player whose first card is the king has until the next card is played.
        return first_card + 1 if played_at == first_card else first_card
    return played_at if seat == ELDER else first_card
