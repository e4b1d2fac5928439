"""Some recorded results can be scored, and yet cannot have happened. These checks find them."""

from collections.abc import Iterator

from ..model.cards import SUITS, Card
from ..model.entries.old import DEALER, ELDER, OTHER, SEATS
from ..model.findings import Note, note
from ..model.house_rules import Rules
from ..model.players import Seat
from .facts import DealFacts
from .play_search import KnownHand, Search
from .tricks import HAND_SIZE, PACK, barred_by, shown_to_lack, tricks_won


def implausibilities(facts: DealFacts, rules: Rules) -> Iterator[Note]:
    """Yield a note for each thing in a deal's record that no real play could have produced."""
    deal, tricks = facts.deal, facts.tricks
    trump = deal.trump
    if trump and not trump.turn_up and not facts.exchange.takes_turn_up:
        named = facts.holdings.named
        left = [card.rank for card in PACK if card.suit == trump.suit and card not in named]
        if left == ["K"]:
            yield note("impossible/turn-up")
    if deal.acts or facts.king.announced:
        yield from _against_the_play(facts, rules)
    if tricks is None or len(facts.play) == HAND_SIZE:
        return

    conceder = next(iter(deal.acts.get("concedes", ())), None)
    holder = facts.king.holder
    if conceder and tricks[conceder] == HAND_SIZE:
        yield note("impossible/conceded", seat=conceder)
    elif holder and not tricks[holder] and holder != conceder:
        yield note("impossible/king", seat=holder)
    elif any(facts.holdings.held.values()):
        suits = [trump.suit] if trump else SUITS
        if not any(_can_play_out(facts, suit, tricks[ELDER], conceder, rules) for suit in suits):
            yield note("impossible/tricks", number=tricks[ELDER], size=tricks[DEALER])


def _against_the_play(facts: DealFacts, rules: Rules) -> Iterator[Note]:
    """Yield a note for each stated revoke or king announcement that the cards played rule out."""
    deal, holder = facts.deal, facts.king.holder
    revokers = deal.acts.get("revokes", ())
    is_all_shown = deal.play and (facts.tricks is None or "concedes" in deal.acts)
    for seat in revokers:
        if seat == ELDER and _only_led(facts):
            yield note("impossible/revoke", seat=ELDER)
        elif is_all_shown and all(trick.leader == seat for trick in facts.play):
            yield note("impossible/no-reply", seat=seat)
    if holder and deal.trump and holder not in revokers:
        king = Card("K", deal.trump.suit)
        if king in facts.holdings.held[holder]:
            return
        replied_to = (trick for trick in facts.play if trick.leader != holder)
        for trick in replied_to:
            if king in barred_by(trick.lead, trick.reply, king.suit, rules):
                yield note("impossible/king-call", seat=holder, lead=trick.lead)
                return


def _only_led(facts: DealFacts) -> bool:
    """Whether the non-dealer led each of the first four tricks, and so cannot have revoked."""
    if facts.tricks and facts.tricks[ELDER] == HAND_SIZE:
        return True
    leaders = [trick.leader for trick in facts.play[: HAND_SIZE - 1]]
    return leaders == [ELDER] * (HAND_SIZE - 1)


def _can_play_out(
    facts: DealFacts, trump: str, tricks: int, conceder: Seat | None, rules: Rules
) -> bool:
    """Whether the deal can be finished so that the non-dealer takes exactly `tricks` tricks."""
    deal, king, holder = facts.deal, Card("K", trump), facts.king.holder
    played = deal.play.written.cards if deal.play else []
    revokers = facts.revokers
    held = {
        seat: facts.holdings.held[seat] | ({king} if seat == holder else set()) for seat in SEATS
    }
    if holder and (len(held[holder]) > HAND_SIZE or king in held[OTHER[holder]]):
        return False

    sides = {}
    for seat in SEATS:
        barred = set() if seat in revokers else shown_to_lack(facts.play, seat, trump, rules)
        unseen = facts.holdings.not_ruled_out(seat) - held[ELDER] - held[DEALER]
        sides[seat] = KnownHand(
            frozenset(held[seat].difference(played[: 2 * len(facts.play)])),
            frozenset(unseen - barred),
            seat in revokers,
            seat == conceder,
        )
    leader = facts.play[-1].winner if facts.play else ELDER
    taken = tricks_won(facts.play, ELDER)
    left, lead = HAND_SIZE - len(facts.play), played[-1] if len(played) % 2 else None
    wanted = tricks - taken if leader == ELDER else left - (tricks - taken)
    own, other = sides[leader], sides[OTHER[leader]]
    return Search(own, other, trump, rules).can_take(wanted, left, own, other, lead)
