"""A deal told step by step, for --explain and --review."""

from collections.abc import Iterator, Mapping

from ..logs.old import DealReport
from ..old.records import DEALER, ELDER, OTHER, SEATS, Seat, Swap
from ..old.review import Turn
from ..old.scoring import Item
from ..old.tricks import HAND_SIZE, POINT, Trick, in_order
from .text import counted, hand, listed, pretty, sentence, who

_SUIT_NAMES = {"s": "Spades", "h": "Hearts", "d": "Diamonds", "c": "Clubs"}
_RULES = {
    "king-turned": "the turn-up is a king",
    "king-held": "the king of trumps, announced in time",
    "point": "three or four tricks",
    "vole": "all five tricks",
    "revoke": "won the tricks, but revoked",
    "false-king": "won the tricks, but announced the king falsely",
}


def explanation(report: DealReport) -> Iterator[str]:
    yield from map(sentence, _story(report))
    for item in report.score.items:
        told = f"{who(item.seat, report.seats)} scores {item.points:+} ({item.rule}): {_rule(item)}"
        yield sentence(told)
    yield from _spared(report)
    for reading in report.depends_on or ():
        if reading.points:
            result = f"the points would be: {_pair(report, reading.points)}"
        else:
            result = "this record could not be judged"
        yield f"With {reading.rule}={reading.value}, {result}."
    if not report.depends_on:
        yield "No single change of house rule would alter these points."


def review_steps(report: DealReport) -> Iterator[str]:
    review = report.review
    if review is None:
        yield "No review: the record does not show trumps and all ten cards in play."
        return
    yield f"Best play with open cards gives these tricks: {_pair(report, review.best_tricks)}."
    told = [(turn, _mistake(turn)) for turn in review.mistakes if turn not in review.revokes]
    told += [(turn, _revoke(turn)) for turn in review.revokes]
    for turn, words in sorted(told, key=lambda pair: pair[0].trick):
        yield f"Trick {turn.trick}: {who(turn.seat, report.seats)} {words}."
    if report.facts.deal.play and not review.mistakes:
        yield "No card gave a trick away."


def _story(report: DealReport) -> Iterator[str]:
    facts, deal = report.facts, report.facts.deal
    names = {seat: who(seat, report.seats) for seat in SEATS}
    if report.seats:
        yield f"{names[DEALER]} deals, and {names[ELDER]} is the elder"
    if deal.trump:
        turned = f", with {pretty(deal.trump.turn_up)} turned" if deal.trump.turn_up else ""
        yield f"{_SUIT_NAMES[deal.trump.suit]} are trumps{turned}"
    for seat, dealt in deal.hands.items():
        yield f"{names[seat]} is dealt {hand(in_order(dealt.cards))}"
    for seat, step in deal.exchange:
        yield f"{names[seat]} {_swap(step) if isinstance(step, Swap) else step.verb}"
    for trick in facts.play:
        yield f"Trick {trick.number}: {_trick(trick, names)}"
    for seat in deal.acts.get("concedes", ()):
        yield f"{names[seat]} concedes the tricks that are left"
    if facts.tricks:
        yield f"Tricks: {_pair(report, facts.tricks)}"


def _spared(report: DealReport) -> Iterator[str]:
    """Why a beaten decliner has no `decline` item."""
    decliner, items = report.facts.exchange.decliner, report.score.items
    beaten = any(item.rule in ("point", "vole") and item.seat != decliner for item in items)
    if decliner and beaten and all(item.rule != "decline" for item in items):
        by_king = report.rules["king-saves"] == "yes" and items[0].seat == decliner
        why = "his king spares him" if by_king else "a vole scores no more for that"
        yield sentence(f"{who(decliner, report.seats)} declined the exchange and lost, but {why}")


def _swap(swap: Swap) -> str:
    discards = hand(swap.discards) or counted(swap.size, "card")
    return f"discards {discards}" + (f" and draws {hand(swap.draws)}" if swap.draws else "")


def _trick(trick: Trick, names: Mapping[Seat, str]) -> str:
    follows = trick.reply.suit == trick.lead.suit
    if trick.winner == trick.leader:
        verb = "follows with" if follows else "throws"
    else:
        verb = "wins with" if follows else "trumps with"
    leads = "leads" if trick.winner != trick.leader else "leads and wins with"
    first, second = names[trick.leader], names[OTHER[trick.leader]]
    return f"{first} {leads} {pretty(trick.lead)}; {second} {verb} {pretty(trick.reply)}"


def _rule(item: Item) -> str:
    if item.rule != "decline":
        return _RULES[item.rule]
    if item.points > 0:
        return "the opponent declined the exchange and lost the point"
    return f"{'stood' if item.seat == ELDER else 'refused'}, and took fewer than three tricks"


def _pair(report: DealReport, figures: Mapping[Seat, int]) -> str:
    return ", ".join(f"{report.seats.get(seat, seat)} {figures[seat]}" for seat in SEATS)


def _mistake(turn: Turn) -> str:
    return (
        f"gave away {counted(turn.best_tricks - turn.tricks, 'trick')} with {pretty(turn.card)}; "
        f"{_best(turn)} makes {turn.best_tricks} in all, not {turn.tricks}{_at_stake(turn)}"
    )


def _revoke(turn: Turn) -> str:
    revoked = f"revoked with {pretty(turn.card)}; the best legal card, {_best(turn)}, makes"
    if turn.best_tricks == turn.tricks:
        return f"{revoked} the same {counted(turn.tricks, 'trick')} in all"
    made = counted(turn.best_tricks, "trick")
    return f"{revoked} {made} in all, not {turn.tricks}{_at_stake(turn)}"


def _best(turn: Turn) -> str:
    return listed(map(pretty, turn.best_cards), "or")


def _at_stake(turn: Turn) -> str:
    fewer, more = sorted((turn.tricks, turn.best_tricks))
    if fewer < POINT <= more:
        return ", which decides the point"
    return ", which decides the vole" if fewer == 0 or more == HAND_SIZE else ""
