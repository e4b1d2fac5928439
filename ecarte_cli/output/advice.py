"""Advice on a hand, in every format."""

from collections.abc import Iterator

from ..logs.advice import AdviceReport
from ..old.advice import Advice
from .text import hand, listed, pretty
from .view import Block, Column, Json, Rows, Text, View

MAXIMS = {
    "three-trumps": "with three trumps or more, lead the highest",
    "king-queen-suit": "with one trump, and king, queen and two small cards of a suit, "
    "lead the queen and then the small ones",
    "long-king": "with one trump, and a king with three lower cards of its suit, lead the trump",
    "king-and-two": "with a small trump, a king with two more of its suit, and a small card, "
    "lead the king; if it is ruffed, trump in and go on with the suit",
    "king-and-small": "with two trumps, a king and two small cards, lead a small one; "
    "regain the lead with a trump, lead the other, then the king",
    "two-jacks": "with two trumps and two jacks, one guarded by its ace, "
    "lead the guarded jack and then its suit",
    "guarded-queen": "with two trumps, a queen with a small guard, and a small card, "
    "lead the queen, or the lone card if a trump is a 7 or an 8",
    "three-of-a-suit": "with two trumps and three of a suit, "
    "lead the highest of that suit and keep the trumps",
    "two-kings": "with a guarded king and another king, lead the guarded one and then its suit",
    "all-small": "with one trump and four small cards, lead the smallest and keep the trump",
}
_LIMIT = "The figures assume no exchange, and best play with open cards after the first lead."

_LEADS = (
    Column("Lead", 4),
    Column("Point", 6, numeric=True),
    Column("%", 5, numeric=True),
    Column("Vole", 6, numeric=True),
    Column("%", 5, numeric=True),
)
# fmt: off
_CSV_COLUMNS = (
    "type", "source", "line", "turn_up", "hand", "card", "point", "vole", "hands", "regular",
    "maxim", "column", "code", "message",
)
# fmt: on


def _blocks(report: AdviceReport) -> Iterator[Block]:
    advice, hands = report.advice, report.advice.hands.total()
    held = f"{hand(advice.hand)}, with {pretty(advice.turn_up)} turned"
    yield Text(f"Line {report.line}: {held}, against the dealer's {hands:,} hands", "strong")
    rows = [
        [pretty(lead.card), *_share(lead.point, hands), *_share(lead.vole, hands)]
        for lead in advice.leads
    ]
    yield Rows(_LEADS, rows)
    if report.explain:
        yield from _working(advice)
    yield Text(f"{_regularity(advice)} {_standing(advice)}")
    yield Text(_risk(advice))
    yield Text(_maxim(advice))
    yield Text(_LIMIT)


def _share(count: int, hands: int) -> tuple[str, str]:
    """Rounding never turns a near certainty into a certainty."""
    percent = 100 * count / hands
    return f"{count:,}", f"{min(max(percent, 0.1), 99.9) if 0 < count < hands else percent:.1f}"


def _working(advice: Advice) -> Iterator[Block]:
    yield Text("The hands that take the point from each lead, by the number of trumps in them:")
    leads = (Column(pretty(lead.card), 6, numeric=True) for lead in advice.leads)
    columns = (Column("Trumps", 6), Column("Hands", 6, numeric=True), *leads)
    rows = [
        [str(trumps), f"{hands:,}", *(f"{lead.lost[trumps]:,}" for lead in advice.leads)]
        for trumps, hands in sorted(advice.hands.items())
    ]
    yield Rows(columns, rows)


def _regularity(advice: Advice) -> str:
    if regular := [pretty(lead.card) for lead in advice.leads if lead.regular]:
        leads = "any lead" if len(regular) == len(advice.leads) else listed(regular, "or")
        return (
            f"The hand is regular: {leads} wins the point unless the dealer has two trumps or more."
        )
    return "The hand is not regular: every lead can lose to fewer than two trumps."


def _standing(advice: Advice) -> str:
    if advice.regular:
        return "The text advises standing on it."
    return "The text leaves you free to propose, though changing only two cards rarely pays."


def _risk(advice: Advice) -> str:
    hands = advice.hands.total()
    lost = hands - advice.leads[0].point
    if not lost:
        return "Standing risks nothing: the best lead makes the point against every hand."
    if advice.fine is None:
        cost = "There is no penalty for that, so long as you mark your king."
    elif advice.fine.points < 0:
        cost = f"That costs you {-advice.fine.points} points, besides what the dealer scores."
    else:
        cost = f"The dealer's point is then worth {1 + advice.fine.points}."
    count, percent = _share(lost, hands)
    return f"If you stand, the best lead loses the point to {count} hands ({percent}%). {cost}"


def _maxim(advice: Advice) -> str:
    lead, best = advice.maxim_lead, advice.leads[0]
    if advice.maxim is None or lead is None:
        return "None of the text's maxims fits this holding."
    said = f"The text leads {pretty(lead.card)}: {MAXIMS[advice.maxim.code]}."
    if advice.is_best(lead):
        return f"{said} The figures agree."
    if best.point > lead.point:
        gain = f"makes the point against {best.point - lead.point:,} more hands"
    else:
        gain = (
            f"makes the point as often, and the vole against {best.vole - lead.vole:,} more hands"
        )
    return f"{said} The figures disagree: {pretty(best.card)} {gain}."


def _json(report: AdviceReport) -> Json:
    advice = report.advice
    lead, maxim = advice.maxim_lead, None
    if advice.maxim and lead:
        text = MAXIMS[advice.maxim.code]
        maxim = {"lead": str(lead.card), "text": text, "agrees": advice.is_best(lead)}
    return {
        "type": "advice",
        "source": report.source,
        "line": report.line,
        "turn_up": str(advice.turn_up),
        "hand": list(map(str, advice.hand)),
        "hands": advice.hands.total(),
        "regular": advice.regular,
        "leads": [{"card": str(x.card), "point": x.point, "vole": x.vole} for x in advice.leads],
        "maxim": maxim,
        "standing": {
            "text": _standing(advice),
            "risk": _risk(advice),
            "penalty": advice.fine and advice.fine._asdict(),
        },
        "limit": _LIMIT,
    }


def _csv(result: Json) -> Iterator[Json]:
    for lead in result["leads"]:
        maxim = bool(result["maxim"]) and result["maxim"]["lead"] == lead["card"]
        yield {**result, **lead, "type": "lead", "hand": " ".join(result["hand"]), "maxim": maxim}


VIEW = View(_blocks, _json, lambda result: result["leads"][0]["card"], _csv, _CSV_COLUMNS)
