"""Results of either game, each as its own game's view has it."""

from typing import Any

from ..club.judge import ClubResult
from .club.data import VIEW as CLUB
from .old.data import VIEW as OLD
from .view import Json, View


def _of_result(result: object) -> View[Any]:
    return CLUB if isinstance(result, ClubResult) else OLD


def _of_json(result: Json) -> View[Any]:
    return CLUB if result["type"] in ("round", "bank", "paid") else OLD


VIEW: View[Any] = View(
    lambda result: _of_result(result).as_blocks(result),
    lambda result: _of_result(result).as_json(result),
    lambda result: _of_json(result).as_brief(result),
    lambda result: _of_json(result).as_csv(result),
    [*dict.fromkeys([*CLUB.csv_columns, *OLD.csv_columns])],
)
