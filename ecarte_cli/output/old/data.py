"""Write old-écarté results for programs: JSON, CSV and brief."""

from collections.abc import Iterator
from typing import assert_never

from ...adviser.hindsight import DealInHindsight, Hindsight, Turn
from ...model.entries.old import SEATS
from ...old.judge import GameOpened, GameReport, Moved
from ...old.ruling import DealReport, OldResult
from ..view import Json, View, by_name, by_seat, joined, where
from ..wording.basis import citation_json
from ..wording.messages import notes_json
from .table import as_blocks

# fmt: off
_CSV_COLUMNS = (
    "type", "source", "line", "trump", "elder", "dealer", "elder_tricks", "dealer_tricks",
    "elder_points", "dealer_points", "elder_score", "dealer_score", "items", "claims", "notes",
    "depends_on", "elder_best", "dealer_best", "mistakes", "column", "code", "message", "winner",
    "chips", "forfeit",
)
# fmt: on


def _json(event: OldResult) -> Json | None:
    match event:
        case DealReport():
            return _deal(event)
        case GameReport(game=game):
            return {
                "type": "game",
                **where(event.origin),
                "score": by_name(game.score) if game.has_score else None,
                "names": [player.name for player in game.score],
                "winner": game.winner and game.winner.name,
                "status": game.status,
                "forfeit": game.forfeit and game.forfeit.name,
                "deals": game.deals,
                "target": game.target or None,
                "chips": by_name(game.chips) if game.stake else None,
                "notes": notes_json(event.notes, {}),
            }
        case GameOpened() | Moved():
            return None
        case _:
            assert_never(event)


def _deal(report: DealReport) -> Json:
    """Make the JSON for a scored deal."""
    trump = report.facts.deal.trump
    made: Json = {
        "type": "deal",
        **where(report.origin),
        "trump": trump and trump.suit,
        "turn_up": trump and trump.turn_up and str(trump.turn_up),
        "players": by_seat(report.seats),
        "inferred_seat": report.inferred,
        "tricks": report.facts.tricks,
        "points": report.score.points,
        "items": [{"seat": s, "rule": rule, "points": n} for s, rule, n in report.score.items],
        "score": by_name(report.running),
        "claims": [claim._asdict() for claim in report.claims],
        "notes": notes_json(report.notes, report.seats),
    }
    if report.depends_on is not None:
        made["depends_on"] = [alternative._asdict() for alternative in report.depends_on]
        made["basis"] = list(map(citation_json, report.basis))
    if isinstance(report, DealInHindsight):
        made["review"] = report.hindsight and _review(report.hindsight)
        made["hidden_king"] = report.hidden_king and report.hidden_king._asdict()
    return made


def _review(review: Hindsight) -> Json:
    """Make the JSON that compares a deal's play with the best play."""

    def entry(turn: Turn, cards_key: str) -> Json:
        return {
            "trick": turn.trick,
            "seat": turn.seat,
            "card": str(turn.card),
            cards_key: list(map(str, turn.best_cards)),
            "tricks": turn.tricks,
            "best_tricks": turn.best_tricks,
        }

    return {
        "best_tricks": review.best_tricks,
        "mistakes": [entry(turn, "better") for turn in review.mistakes],
        "revokes": [entry(turn, "best_legal") for turn in review.revokes],
    }


def _brief(result: Json) -> str | None:
    """Write a deal's points, or the bare result of a game, as one line."""
    if result["type"] == "deal":
        return "{elder} {dealer}".format_map(result["points"])
    if result["forfeit"]:
        return "forfeit"
    if not _is_result(result):
        return None
    return " ".join(map(str, (result["score"] or {}).values())) or "won"


def _is_result(game: Json) -> bool:
    """Whether a game was recorded only by its result, with no deals."""
    return bool(game["winner"]) and not game["deals"]


def _csv(result: Json) -> Iterator[Json]:
    if result["type"] == "deal":
        yield _deal_row(result)
    elif _is_result(result) or result["forfeit"]:
        yield _game_row(result)


def _game_row(result: Json) -> Json:
    """Make the CSV row for a game that is recorded only by its result, or is forfeited.

    The player named first goes in the dealer's columns, and the chips are the winner's.
    """
    scored = result["score"] or dict.fromkeys(result["names"])
    (dealer, own), (elder, other) = scored.items()
    notes = joined(note["code"] for note in result["notes"])
    scores = {"dealer": dealer, "dealer_score": own, "elder": elder, "elder_score": other}
    chips = result["chips"] and result["chips"][result["winner"]]
    return {**result, **scores, "notes": notes, "chips": chips}


def _deal_row(result: Json) -> Json:
    """Flatten a deal into a CSV row."""
    players, review = result["players"] or {}, result.get("review") or {}
    pairs = {
        "tricks": result["tricks"],
        "points": result["points"],
        "score": result["score"] and {seat: result["score"][players[seat]] for seat in SEATS},
        "best": review.get("best_tricks"),
    }
    return {
        **result,
        **players,
        **{f"{seat}_{name}": pair[seat] for name, pair in pairs.items() if pair for seat in SEATS},
        "items": joined("{seat} {rule} {points}".format_map(item) for item in result["items"]),
        "claims": joined(
            f"{claim['seat']} {claim['claimed']} {'upheld' if claim['upheld'] else 'wrong'}"
            for claim in result["claims"]
        ),
        "notes": joined(note["code"] for note in result["notes"]),
        "depends_on": joined(
            "{rule}={value} ".format_map(alternative)
            + (
                "{elder} {dealer}".format_map(alternative["points"])
                if alternative["points"]
                else "unknown"
            )
            for alternative in result.get("depends_on", ())
        ),
        "mistakes": joined(
            "trick {trick} {seat} {card}".format_map(turn) for turn in review.get("mistakes", ())
        ),
    }


VIEW = View(as_blocks, _json, _brief, _csv, _CSV_COLUMNS)
