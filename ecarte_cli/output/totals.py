"""Players' totals, in every format."""

from collections.abc import Iterator, Sequence

from ..logs.totals import Standing
from .view import Block, Column, Json, Rows, View


def totals_view(figures: Sequence[str], headline: str) -> View[Standing]:
    """`headline` is the one figure that `brief` gives."""
    columns = (Column("Player", 24), *(Column(name.title(), 7, numeric=True) for name in figures))

    def blocks(standing: Standing) -> Iterator[Block]:
        yield Rows(columns, [[standing.player.name, *map(str, standing.figures.values())]])

    def json(standing: Standing) -> Json:
        return {"type": "player", "name": standing.player.name, **standing.figures}

    def brief(player: Json) -> str:
        return f"{player[headline]} {player['name']}"

    return View(blocks, json, brief, lambda player: [player], ("type", "name", *figures))
