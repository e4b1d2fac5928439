"""Players' totals, in every format."""

from collections.abc import Iterator

from ..house_rules import GameName
from ..totals import FIGURES, RANKED_BY, Credit, LeftOut, Why
from .text import Wordings, say
from .view import Block, Column, Json, Rows, View

_WHY: Wordings[Why] = {
    "spoiled-bank": "this bank, spoiled by a bad record",
    "spoiled-game": "this game, spoiled by a bad record",
    "no-game": "this deal, which belongs to no game",
    "after-game": "this deal, which follows the end of its game",
}


def left_out(each: LeftOut) -> str:
    told = say("left out of the totals: {what}", what=say(_WHY[each.why]))
    if each.number > 1:
        told = say("{message}, and {number:,} more like it", message=told, number=each.number - 1)
    return f"{each.origin.source}:{each.origin.line}: {told}"


def totals_view(game: GameName) -> View[Credit]:
    figures = FIGURES[game]
    columns = (Column("Player", 24), *(Column(name.title(), 7, numeric=True) for name in figures))

    def blocks(total: Credit) -> Iterator[Block]:
        yield Rows(columns, [[total.player.name, *map(str, total.figures.values())]])

    def json(total: Credit) -> Json:
        return {
            "type": "player",
            "name": total.player.name,
            **{x: total.figures[x] for x in figures},
        }

    def brief(player: Json) -> str:
        return f"{player[RANKED_BY[game][0]]} {player['name']}"

    return View(blocks, json, brief, lambda player: [player], ("type", "name", *figures))
