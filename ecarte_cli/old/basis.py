"""These functions name the rules behind the ruling on a deal, so that it can cite them."""

from collections.abc import Iterator, Sequence

from ..model.cards import Card
from ..model.citations import behind
from ..model.entries.old import OTHER
from ..model.findings import Note
from .exchange import Stage
from .facts import DealFacts
from .scoring import Score
from .tricks import POINT


def deal_rules(facts: DealFacts, score: Score, notes: Sequence[Note]) -> list[str]:
    """List the codes of the rules behind a deal's score and notes."""
    scored = [item.rule for item in score.items]
    codes: list[str] = [rule for rule in scored if rule in ("king-turned", "king-held")]
    if facts.king.announced and not facts.king.turned:
        codes.append("king-call")
    if "point" in scored or "vole" in scored:
        if "concedes" in facts.deal.acts:
            codes.append("concede")
        codes += _tricks_rules(facts, score)
    return [*codes, *behind(notes)]


def duties(lead: Card, legal: Sequence[Card], trump: str) -> list[str]:
    """List the codes of the rules, such as following suit, that decide which replies are legal."""
    if legal[0].suit != lead.suit:
        return ["trumping"]
    return ["follow-suit", "overtrump" if lead.suit == trump else "win-trick"]


def revoke_rules(facts: DealFacts) -> Iterator[str]:
    """Yield the code of the rule that each revoke (illegal reply to a lead) broke."""
    for trick, legal in facts.revokes:
        assert facts.deal.trump
        first, *rest = duties(trick.lead, legal, facts.deal.trump.suit)
        yield rest[0] if trick.reply.suit == trick.lead.suit else first


def _tricks_rules(facts: DealFacts, score: Score) -> Iterator[str]:
    """Yield the codes of the rules that decided what the tricks scored, fines included."""
    scored, exchange = [item.rule for item in score.items], facts.exchange
    loser = next(seat for seat, tricks in (facts.tricks or {}).items() if tricks < POINT)
    yield "vole" if "vole" in scored else "point"

    if facts.revokers:
        yield from revoke_rules(facts)
        yield "revoke-stands"
    if OTHER[loser] in facts.revokers:
        yield "revoke"
        if exchange.decliner:
            yield "revoke-and-fine"

    if loser == exchange.decliner:
        yield "decline"
        marked_king = scored[0].startswith("king") and score.items[0].seat == loser
        if marked_king:
            yield "king-saves"
    elif exchange.swaps and exchange.stage is Stage.CLOSED:
        closed_by, _ = facts.deal.exchange[-1]
        if closed_by == loser:
            yield "after-exchange"
