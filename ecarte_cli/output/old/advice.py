"""Show advice on a hand as it was dealt, in every format."""

from collections.abc import Iterator
from typing import assert_never

from ...adviser.counsel import Counsel
from ...adviser.counting import Trial
from ...adviser.leads import Advice, AdviceReport
from ...old.judge import GameEvent, GameOpened, GameReport, Moved
from ..view import Block, Column, Json, Rows, Text, View, headline, where
from ..wording.maxims import MAXIMS
from ..wording.messages import notes_json
from ..wording.text import any_of, figure, hand, pretty, say, say_count, share
from .counsel import model, verdict

_SHOWN = 3  # of the leads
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
    "maxim", "column", "code", "message", "point_chance", "vole_chance",
)
# fmt: on


def _blocks(report: AdviceReport | GameEvent) -> Iterator[Block]:
    match report:
        case AdviceReport():
            yield from _advice_blocks(report)
        case GameOpened() | Moved() | GameReport():
            pass
        case _:
            assert_never(report)


def _advice_blocks(report: AdviceReport) -> Iterator[Block]:
    """Show whether to play a hand as dealt, and how well each first lead does."""
    advice, hands = report.advice, report.advice.hands.total()
    if counsel := report.standing:
        told = f"{verdict(counsel)} {_beside_the_text(advice, counsel)}".rstrip()
        yield headline(report.origin, told)
    yield Text(
        say(
            "Standing on {cards}, with {card} turned, against the dealer's {hands:,} hands:",
            cards=hand(advice.hand),
            card=pretty(advice.turn_up),
            hands=hands,
        )
    )
    leads = advice.leads if report.explain else advice.leads[:_SHOWN]
    rows = [
        [pretty(lead.card), *share(lead.point, hands), *share(lead.vole, hands)] for lead in leads
    ]
    yield Rows(_LEADS, rows)
    yield Text(f"{_risk(advice)} {_maxim(advice)}")
    if report.explain:
        yield Text(_regularity(advice))
        yield from _working(advice)
        yield Text(f"{_limit()} {model(counsel)}" if counsel else _limit())


def _beside_the_text(advice: Advice, counsel: Counsel) -> str:
    """Say whether the rule book's advice to keep this hand agrees with the computed odds."""
    if not advice.regular:
        return _standing(advice) if counsel.maxim else ""
    if counsel.agrees:
        return say("The text advises standing on this hand, which is regular, and that will do.")
    return say(
        "The text advises standing on this hand, which is regular; but trust the figures, "
        "which weigh the fine and the draw as well."
    )


def _working(advice: Advice) -> Iterator[Block]:
    """Yield a table of how many dealer's hands beat each lead, by their number of trumps."""
    yield Text(
        say("The hands that take the point from each lead, by the number of trumps in them:")
    )
    leads = (Column(pretty(lead.card), 6, numeric=True) for lead in advice.leads)
    columns = (Column("Trumps", 6), Column("Hands", 6, numeric=True), *leads)
    rows = [
        [
            str(trumps),
            figure(hands, ","),
            *(figure(lead.lost[trumps], ",") for lead in advice.leads),
        ]
        for trumps, hands in sorted(advice.hands.items())
    ]
    yield Rows(columns, rows)


def _limit() -> str:
    """Return the sentence that states the assumptions behind the odds of each opening lead."""
    return say(
        "The figures assume no exchange, and best play with open cards after the first lead."
    )


def _regularity(advice: Advice) -> str:
    """Say whether the hand is regular: sure of the point unless the dealer has two trumps."""
    regular = [pretty(lead.card) for lead in advice.leads if lead.regular]
    if not regular:
        return say("The hand is not regular: every lead can lose to fewer than two trumps.")
    return say(
        "The hand is regular: {leads} wins the point unless the dealer has two trumps or more.",
        leads=say("any lead") if len(regular) == len(advice.leads) else any_of(regular),
    )


def _standing(advice: Advice) -> str:
    """Give the rule book's advice on whether to play this hand without changing cards."""
    if advice.regular:
        return say("The text advises standing on it.")
    return say("The text leaves you free to propose, though changing only two cards rarely pays.")


def _risk(advice: Advice) -> str:
    """Say how often the hand loses if it is played as dealt, and what that costs."""
    hands = advice.hands.total()
    lost = hands - advice.leads[0].point
    if not lost:
        return say("Standing risks nothing: the best lead makes the point against every hand.")
    if advice.fine is None:
        cost = say("There is no penalty for that, so long as you mark your king.")
    elif advice.fine.points < 0:
        cost = say(
            "That costs you {n} points, besides what the dealer scores.", n=-advice.fine.points
        )
    else:
        cost = say("The dealer's point is then worth {n}.", n=1 + advice.fine.points)
    risk = say_count(
        "If you stand, the best lead loses the point to {n:,} hand ({percent}%).",
        "If you stand, the best lead loses the point to {n:,} hands ({percent}%).",
        lost,
        percent=share(lost, hands)[1],
    )
    return f"{risk} {cost}"


def _maxim(advice: Advice) -> str:
    """Say which card the rule book would lead, and whether the figures agree."""
    lead, best = advice.maxim_lead, advice.leads[0]
    if advice.maxim is None or lead is None:
        return say("None of the text's maxims fits this holding.")
    maxim = say(MAXIMS[advice.maxim.code])
    said = say("The text leads {card}: {maxim}.", card=pretty(lead.card), maxim=maxim)
    if advice.is_best(lead):
        return f"{said} {say('The figures agree.')}"
    differ = say(
        "The figures disagree: {card} makes the point against {n:,} more hands."
        if best.point > lead.point
        else "The figures disagree: {card} makes the point as often, "
        "and the vole against {n:,} more hands.",
        card=pretty(best.card),
        n=best.point - lead.point or best.vole - lead.vole,
    )
    return f"{said} {differ}"


def _json(report: AdviceReport | GameEvent) -> Json | None:
    match report:
        case AdviceReport():
            return _advice_json(report)
        case GameOpened() | Moved() | GameReport():
            return None
        case _:
            assert_never(report)


def _advice_json(report: AdviceReport) -> Json:
    advice = report.advice
    lead, maxim = advice.maxim_lead, None
    if advice.maxim and lead:
        text = say(MAXIMS[advice.maxim.code])
        maxim = {"lead": str(lead.card), "text": text, "agrees": advice.is_best(lead)}
    return {
        "type": "advice",
        **where(report.origin),
        "turn_up": str(advice.turn_up),
        "hand": list(map(str, advice.hand)),
        "hands": advice.hands.total(),
        "regular": advice.regular,
        "leads": [_lead(lead, advice.hands.total()) for lead in advice.leads],
        "maxim": maxim,
        "standing": {
            "text": _standing(advice),
            "risk": _risk(advice),
            "penalty": advice.fine and advice.fine._asdict(),
        },
        "limit": _limit(),
        "notes": notes_json(report.notes, {}),
    }


def _lead(lead: Trial, hands: int) -> Json:
    """Make the JSON for one first lead: how often it wins the point, and all five tricks."""
    counts = {"point": lead.point, "vole": lead.vole}
    chances = {f"{name}_chance": round(count / hands, 5) for name, count in counts.items()}
    return {"card": str(lead.card), **counts, **chances}


def _csv(result: Json) -> Iterator[Json]:
    """Yield a CSV row for each first lead."""
    for lead in result["leads"]:
        maxim = bool(result["maxim"]) and result["maxim"]["lead"] == lead["card"]
        yield {**result, **lead, "type": "lead", "hand": " ".join(result["hand"]), "maxim": maxim}


VIEW = View(_blocks, _json, lambda result: result["leads"][0]["card"], _csv, _CSV_COLUMNS)
