"""Write club results for programs: JSON, CSV and brief."""

from collections.abc import Iterator
from typing import assert_never

from ...club.judge import BankOpened, BankReport, ClubResult, PaidReport, RoundReport, TableauResult
from ..view import Json, View, by_name, joined, where
from ..wording.basis import citation_json
from ..wording.messages import notes_json
from .table import as_blocks

# fmt: off
_CSV_COLUMNS = (
    "type", "source", "line", "tableau", "trump", "banker_trumps", "punter_trumps",
    "banker_tricks", "punter_tricks", "verdict", "chips", "shares", "bank", "claimed", "upheld",
    "notes", "depends_on", "column", "code", "message",
)
# fmt: on


def _json(event: ClubResult) -> Json | None:
    match event:
        case RoundReport(round=round_):
            return {
                "type": "round",
                **where(event.origin),
                "trump": round_.suit or None,
                "turn_up": round_.turn_up and str(round_.turn_up),
                "showdowns": [_showdown(outcome) for outcome in event.outcomes],
                "bank": event.left,
                "notes": notes_json(event.notes, {}),
                **({"basis": list(map(citation_json, event.basis))} if event.basis else {}),
            }
        case PaidReport(line=line):
            names = {"from": line.payer.name, "to": line.payee.name}
            kind = "owes" if line.is_debt else "paid"
            return {"type": kind, **where(event.origin), **names, "chips": line.chips}
        case BankReport(terms=terms):
            return {
                "type": "bank",
                **where(event.origin),
                "banker": terms and terms.banker.name,
                "kind": terms and ("limited" if terms.limit else "responsible"),
                "status": event.status,
                "net": by_name(event.net),
                "notes": notes_json(event.origin.warnings, {}),
            }
        case BankOpened():
            return None
        case _:
            assert_never(event)


def _showdown(outcome: TableauResult) -> Json:
    """Make the JSON for one punter's hand against the banker's."""
    showdown, payment, claim = outcome.showdown, outcome.payment, outcome.tableau.claim
    made: Json = {
        "verdict": showdown.verdict,
        "trumps": showdown.held,
        "cancelled": showdown.cancelled,
        "tricks": showdown.tricks,
        "chips": outcome.chips,
        "shares": payment and by_name(payment.shares),
        "claim": claim and {"claimed": claim, "upheld": outcome.claim_holds},
    }
    if outcome.depends_on is not None:
        made["depends_on"] = [alternative._asdict() for alternative in outcome.depends_on]
        made["basis"] = list(map(citation_json, outcome.basis))
    return made


def _brief(result: Json) -> str | None:
    """Write a round as one line, with the verdict on each punter's hand."""
    if result["type"] in ("paid", "owes"):
        return str(result["type"])
    return " ".join(showdown["verdict"] for showdown in result.get("showdowns", ())) or None


def _csv(result: Json) -> Iterator[Json]:
    """Yield a CSV row for each punter's hand in a round."""
    for number, showdown in enumerate(result.get("showdowns", ()), 1):
        yield {
            **result,
            **showdown,
            **(showdown["claim"] or {}),
            **{f"{side}_trumps": " ".join(ranks) for side, ranks in showdown["trumps"].items()},
            **{f"{side}_tricks": tricks for side, tricks in showdown["tricks"].items()},
            "type": "showdown",
            "tableau": number,
            "shares": joined(f"{name} {n}" for name, n in (showdown["shares"] or {}).items()),
            "notes": joined(note["code"] for note in result["notes"]),
            "depends_on": joined(
                "{rule}={value} {verdict}".format_map(alternative)
                for alternative in showdown.get("depends_on", ())
            ),
        }


VIEW = View(as_blocks, _json, _brief, _csv, _CSV_COLUMNS)
