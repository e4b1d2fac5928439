"""Show the results of a log that mixes club écarté and old écarté, each in its own view."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, assert_never

from ..club.judge import ClubResult
from ..model.house_rules import GameName
from ..model.results import Failure
from ..old.position import Position
from ..old.ruling import OldResult
from .club.data import VIEW as CLUB
from .old.data import VIEW as OLD
from .view import Block, Json, Text, View
from .wording.text import Wordings, say

if TYPE_CHECKING:
    from ..season.judges import Scored

_CLUB_TYPES = ("round", "bank", "paid", "owes")
_JUDGED_AS: Wordings[GameName] = {"club": "Judged as club écarté", "old": "Judged as old écarté"}


def _blocks(result: "Scored") -> Iterable[Block]:
    if isinstance(result, ClubResult):
        return CLUB.as_blocks(result)
    if isinstance(result, OldResult):
        return OLD.as_blocks(result)
    if isinstance(result, Position | Failure):  # these are shown by other means
        return ()
    assert_never(result)


def _json(result: "Scored") -> Json | None:
    if isinstance(result, ClubResult):
        return CLUB.as_json(result)
    if isinstance(result, OldResult):
        return OLD.as_json(result)
    if isinstance(result, Position | Failure):
        return None
    assert_never(result)


def _brief(result: Json) -> str | None:
    return CLUB.as_brief(result) if result["type"] in _CLUB_TYPES else OLD.as_brief(result)


def _csv(result: Json) -> Iterable[Json]:
    return CLUB.as_csv(result) if result["type"] in _CLUB_TYPES else OLD.as_csv(result)


_CSV_COLUMNS = tuple(dict.fromkeys([*CLUB.csv_columns, *OLD.csv_columns]))

VIEW: "View[Scored]" = View(_blocks, _json, _brief, _csv, _CSV_COLUMNS)


def view_naming_games() -> "View[Scored]":
    """Make a view that prints "Judged as club écarté" or "old écarté" when the game changes.

    It also prints that line before the first result.
    """
    named: GameName | None = None

    def blocks(result: "Scored") -> Iterator[Block]:
        nonlocal named
        game: GameName = "club" if isinstance(result, ClubResult) else "old"
        for block in _blocks(result):
            if game != named:
                named = game
                yield Text(say(_JUDGED_AS[game]))
            yield block

    return VIEW._replace(as_blocks=blocks)
