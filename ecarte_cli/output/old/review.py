"""Show the review of each deal and of each player, in every format."""

from collections.abc import Iterator
from typing import TypeAlias, assert_never

from ...adviser.decisions import GRADES, Grade, Judged
from ...adviser.review import ENOUGH_DEALS, DealReview, PlayerReview
from ...model.entries.old import SEATS
from ...model.players import Seat
from ...old.judge import GameEvent, GameOpened, GameReport, Moved
from ...old.tricks import in_order
from ..view import (
    Block,
    Column,
    Json,
    Rows,
    Text,
    View,
    Working,
    by_seat,
    headline,
    joined,
    remarks_on,
    where,
)
from ..wording.messages import notes_json
from ..wording.reasons import example_text, reason_text
from ..wording.text import (
    Wordings,
    figure,
    hand,
    named,
    pretty,
    say,
    say_count,
    suit_name,
    term,
    who,
)
from .counsel import named_move
from .reasons import REASON_COLUMNS, example_cells, move_json, reason_json

Reviewed: TypeAlias = DealReview | PlayerReview | GameEvent

_GRADES: Wordings[Grade] = {"inaccuracy": "inaccuracy", "mistake": "mistake", "blunder": "blunder"}
_KINDS: Wordings[str] = {
    "propose": "standing or proposing",
    "accept": "refusing or accepting",
    "discard": "the discards",
    "lead": "leads",
    "reply": "replies",
    "king": "the king",
}
_DECISIONS = (
    Column("Player", 10),
    Column("Trick", 5, numeric=True),
    Column("Chose", 19),
    Column("Best", 21),
    Column("Cost", 5, numeric=True),
    Column("Grade", 10),
)
_PLAYERS = (
    Column("Player", 10),
    Column("Deals", 5, numeric=True),
    Column("Decisions", 9, numeric=True),
    Column("Inaccuracies", 12, numeric=True),
    Column("Mistakes", 8, numeric=True),
    Column("Blunders", 8, numeric=True),
    Column("Cost/deal", 9, numeric=True),
    Column("Luck", 5, numeric=True),
)
# fmt: off
_CSV_COLUMNS = (
    "type", "source", "line", "name", "seat", "decision", "trick", "chosen", "chosen_cards", "best",
    "best_cards", "cost", "grade", "luck", "skipped", "deals", "decisions", "inaccuracy", "mistake",
    "blunder", "cost_per_deal", "costliest", "notes", "column", "code", "message",
    *REASON_COLUMNS,
)
# fmt: on


def _blocks(result: Reviewed) -> Iterator[Block]:
    match result:
        case DealReview():
            yield from _deal_blocks(result)
        case PlayerReview():
            yield _player_row(result)
        case GameOpened() | Moved() | GameReport():
            pass
        case _:
            assert_never(result)


def _player_row(review: PlayerReview) -> Rows:
    """Make the table row that sums up one player's errors and luck."""
    counts = [review.deals, review.decisions, *(review.errors[grade] for grade in GRADES)]
    cost = "" if review.cost_per_deal is None else figure(review.cost_per_deal, ".2f")
    row = [named(review.player), *map(str, counts), cost, figure(review.luck, "+.1f")]
    return Rows(_PLAYERS, [row], list(map(Text, _remarks(review))))


def _deal_blocks(review: DealReview) -> Iterator[Block]:
    """Show the review of one deal: its errors, and each player's luck."""
    seats, (judged, skipped) = review.context.seats, review.decisions
    names = {seat: str(seats.get(seat) or term(seat)) for seat in SEATS}
    errors = [each for each in judged if each.grade]
    yield headline(review.origin, _tally(len(errors), len(judged)))
    yield from remarks_on([note for note in review.notes if note.irregular], seats)
    yield from _wrong_claims(review)
    shown = judged if review.explain else errors
    for each in shown:
        yield Rows(_DECISIONS, [_row(each, names[each.seat])], _lesson(each, review))
    told = [_luck(review, seat, names[seat]) for seat in SEATS if judged]
    if skipped:
        told.append(
            say(
                "Decisions skipped: {n}. Each needs the turn-up, that player's cards, "
                "and the steps up to it.",
                n=skipped,
            )
        )
    yield Working(told)


def _wrong_claims(review: DealReview) -> Iterator[Text]:
    """Yield a sentence for each claim of points that is wrong."""
    for seat, claimed, upheld in review.claims:
        if not upheld:
            told = say(
                "{who} claims {points}, and is wrong: the deal is worth {worth}.",
                who=who(seat, review.context.seats),
                points=say_count("{n:,} point", "{n:,} points", claimed),
                worth=review.points[seat],
            )
            yield Text(told, "wrong")


def _tally(errors: int, decisions: int) -> str:
    """Say how many errors were found in how many decisions."""
    if not decisions:
        return say("nothing to review.")
    found = say_count("{n} error", "{n} errors", errors) if errors else say("no errors")
    return say_count(
        "{errors} in {n} decision, by an estimate.",
        "{errors} in {n} decisions, by an estimate.",
        decisions,
        errors=found,
    )


def _luck(review: DealReview, seat: Seat, name: str) -> str:
    """Word one player's points, cost of errors and luck in a deal."""
    return say(
        "{who}: points {points:+}, cost of errors {cost:.2f}, luck {luck:+.2f}",
        who=name,
        points=review.points[seat],
        cost=review.cost(seat),
        luck=review.luck(seat),
    )


def _row(judged: Judged, name: str) -> list[str]:
    """Make the table row for one decision: the move chosen, the best move, and the cost."""
    return [
        name,
        str(judged.trick or ""),
        named_move(*judged.chosen),
        named_move(*judged.best) if judged.cost else "",
        figure(judged.cost, ".2f"),
        say(_GRADES[judged.grade]) if judged.grade else "",
    ]


def _lesson(judged: Judged, review: DealReview) -> list[Text]:
    """Return the lines that explain a player's error: what he could see, why, and an example."""
    if judged.reason is None:
        return []
    told = [_seen(judged, review), reason_text(judged.reason), example_text(judged.reason)]
    return [Text(text) for text in told if text]


def _seen(judged: Judged, review: DealReview) -> str:
    """Give the trump, the player's hand and the card led, as far as the record shows them."""
    told = []
    if trump := review.context.facts.deal.trump:
        shown = pretty(trump.turn_up) if trump.turn_up else suit_name(trump.suit)
        told.append(say("Trump: {trump}.", trump=shown))
    if judged.hand:
        told.append(say("Hand: {cards}.", cards=hand(in_order(judged.hand))))
    if judged.lead:
        told.append(say("Led: {card}.", card=pretty(judged.lead)))
    return " ".join(told)


def _remarks(review: PlayerReview) -> Iterator[str]:
    """Say what cost a player most, and whether the deals are too few to judge by."""
    if review.costliest:
        yield say("What cost most: {kind}.", kind=say(_KINDS[review.costliest]))
    if review.deals < ENOUGH_DEALS:
        yield say("These deals are too few to tell skill by; it takes {n} or so.", n=ENOUGH_DEALS)


def _json(result: Reviewed) -> Json | None:
    match result:
        case DealReview():
            return _deal_json(result)
        case PlayerReview():
            return _player_json(result)
        case GameOpened() | Moved() | GameReport():
            return None
        case _:
            assert_never(result)


def _player_json(result: PlayerReview) -> Json:
    return {
        "type": "player_review",
        "name": result.player.name,
        "deals": result.deals,
        "decisions": result.decisions,
        "errors": {grade: result.errors[grade] for grade in GRADES},
        "cost_per_deal": result.cost_per_deal and round(result.cost_per_deal, 4),
        "luck": round(result.luck, 4),
        "costliest": result.costliest,
        "enough": result.deals >= ENOUGH_DEALS,
    }


def _deal_json(result: DealReview) -> Json:
    trump = result.context.facts.deal.trump
    return {
        "type": "review",
        **where(result.origin),
        "players": by_seat(result.context.seats),
        "points": result.points,
        "decisions": list(map(_decision, result.decisions.judged)),
        "skipped": result.decisions.skipped,
        "cost": {seat: round(float(result.cost(seat)), 4) for seat in SEATS},
        "luck": {seat: round(float(result.luck(seat)), 4) for seat in SEATS},
        "notes": notes_json(result.notes, result.context.seats),
        "claims": [claim._asdict() for claim in result.claims],
        "trump": trump.suit if trump else None,
        "turn_up": str(trump.turn_up) if trump and trump.turn_up else None,
    }


def _decision(judged: Judged) -> Json:
    """Make the JSON for one judged decision."""
    return {
        "seat": judged.seat,
        "decision": judged.decision,
        "trick": judged.trick,
        "chosen": move_json(judged.chosen),
        "best": move_json(judged.best),
        "cost": round(float(judged.cost), 4),
        "grade": judged.grade,
        "hand": list(map(str, in_order(judged.hand))) if judged.hand else None,
        "lead": judged.lead and str(judged.lead),
        **reason_json(judged.reason),
    }


def _brief(result: Json) -> str | None:
    """Write what each player's errors cost in a deal, as one line."""
    return "{elder:.2f} {dealer:.2f}".format_map(result["cost"]) if "cost" in result else None


def _csv(result: Json) -> Iterator[Json]:
    """Flatten a review into CSV rows: one for each decision, and one for each player."""
    if result["type"] == "player_review":
        yield result | result["errors"]
        return
    for seat in SEATS:
        shared = {key: result[key] for key in ("source", "line")} | {"seat": seat}
        shared["name"] = (result["players"] or {}).get(seat)
        own = [decision for decision in result["decisions"] if decision["seat"] == seat]
        for each in own:
            moves = {key: each[key]["action"] for key in ("chosen", "best")}
            cards = {f"{key}_cards": " ".join(each[key]["cards"]) for key in moves}
            example = example_cells(each["example"])
            yield shared | each | moves | cards | example | {"type": "decision"}
        totals = {key: result[key][seat] for key in ("cost", "luck")}
        notes = joined(note["code"] for note in result["notes"])
        yield shared | totals | {"type": "review", "skipped": result["skipped"], "notes": notes}


VIEW = View(_blocks, _json, _brief, _csv, _CSV_COLUMNS)
