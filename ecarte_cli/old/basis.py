"""The rules that decided a deal."""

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
    scored = [item.rule for item in score.items]
    codes: list[str] = [x for x in scored if x in ("king-turned", "king-held")]
    codes += ["king-call"] if facts.king.announced and not facts.king.turned else []
    if "point" in scored or "vole" in scored:
        codes += ["concede"] * ("concedes" in facts.deal.acts)
        codes += _tricks_rules(facts, score)
    return [*codes, *behind(notes)]


def duties(lead: Card, legal: Sequence[Card], trump: str) -> list[str]:
    """Why the reply had to be among the `legal` cards."""
    if legal[0].suit != lead.suit:
        return ["trumping"]
    return ["follow-suit", "overtrump" if lead.suit == trump else "win-trick"]


def revoke_rules(facts: DealFacts) -> Iterator[str]:
    """The duty that each revoke broke."""
    for trick, legal in facts.revokes:
        assert facts.deal.trump
        first, *rest = duties(trick.lead, legal, facts.deal.trump.suit)
        yield rest[0] if trick.reply.suit == trick.lead.suit else first


def _tricks_rules(facts: DealFacts, score: Score) -> Iterator[str]:
    scored, exchange = [item.rule for item in score.items], facts.exchange
    loser = next(seat for seat, tricks in (facts.tricks or {}).items() if tricks < POINT)
    yield "vole" if "vole" in scored else "point"

    if facts.revokers:
        yield from revoke_rules(facts)
        yield "revoke-stands"
    if OTHER[loser] in facts.revokers:
        yield "revoke"
        yield from ["revoke-and-fine"] * bool(exchange.decliner)

    if loser == exchange.decliner:
        yield "decline"
        marked_king = scored[0].startswith("king") and score.items[0].seat == loser
        yield from ["king-saves"] * marked_king
    elif exchange.swaps and exchange.stage is Stage.CLOSED and facts.deal.exchange[-1][0] == loser:
        yield "after-exchange"
