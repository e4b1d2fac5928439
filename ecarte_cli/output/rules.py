"""The list of house rules, in every format."""

from collections.abc import Iterator

from ..house_rules import HouseRule
from .view import Block, Column, Json, Rows, Text, View

_COLUMNS = (
    Column("Rule", 13),
    Column("Game", 4),
    Column("russian", 12),
    Column("cavendish", 12),
    Column("Values", 31),
)


def _blocks(rule: HouseRule) -> Iterator[Block]:
    row = [rule.name, rule.game, rule.russian, rule.cavendish, rule.choices]
    yield Rows(_COLUMNS, [row], [Text(rule.meaning)])


def _json(rule: HouseRule) -> Json:
    keys = ("name", "game", "values", "russian", "cavendish", "meaning")
    return {"type": "rule", **{key: getattr(rule, key) for key in keys}}


VIEW = View(
    _blocks,
    _json,
    "{name} {russian} {cavendish}".format_map,
    lambda rule: [{**rule, "values": " ".join(rule["values"])}],
    ("type", "name", "game", "values", "russian", "cavendish", "meaning"),
)
