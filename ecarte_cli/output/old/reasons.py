"""Give the reason for a choice as fields of JSON and CSV, the same for `review` and `next`."""

from typing import TYPE_CHECKING

from ..view import Json

if TYPE_CHECKING:
    from ...adviser.choices import Move
    from ...adviser.reasons import Reason

REASON_COLUMNS = ("reason", "example_cards", "example_best", "example_chosen")


def move_json(move: "Move") -> Json:
    """Make the JSON for a move: its action and its cards."""
    return {"action": move.action, "cards": list(map(str, move.cards))}


def reason_json(reason: "Reason | None") -> Json:
    """Make the JSON fields `reason` and `example`, which are null if there is nothing to tell."""
    if reason is None:
        return {"reason": None, "example": None}
    # Imported late, so that a ruling without advice starts sooner.
    from ...adviser.reasons import Comparison
    from ..wording.reasons import reason_text

    example = None
    if isinstance(reason, Comparison) and reason.example:
        example = reason.example._asdict() | {"cards": list(map(str, reason.example.cards))}
    return {"reason": reason_text(reason), "example": example}


def example_cells(example: Json | None) -> Json:
    """Flatten the JSON of an example into its CSV cells."""
    if example is None:
        return {}
    return {
        "example_cards": " ".join(example["cards"]),
        "example_best": example["best"],
        "example_chosen": example["chosen"],
    }
