"""Show the list of house rules, in every format."""

from collections.abc import Iterator

from ..model.house_rules import SETS, HouseRule
from .view import Block, Column, Json, Rows, Text, View
from .wording.basis import question
from .wording.messages import choices
from .wording.text import term

_COLUMNS = (
    Column("Rule", 13, least=13),
    Column("Game", 4),
    *(Column(name, 12, least=12) for name in SETS),
    Column("Values", 31),
)


def _blocks(rule: HouseRule) -> Iterator[Block]:
    row = [rule.name, term(rule.game), *map(rule.value_in, SETS.values()), choices(rule)]
    yield Rows(_COLUMNS, [row], [Text(question(rule.name))])


def _json(rule: HouseRule) -> Json:
    return {
        "type": "rule",
        "name": rule.name,
        "game": rule.game,
        "values": list(rule.values),
        **{name: rule.value_in(rules) for name, rules in SETS.items()},
        "meaning": question(rule.name),
    }


VIEW = View(
    _blocks,
    _json,
    "{name} {russian} {cavendish}".format_map,
    lambda rule: [{**rule, "values": " ".join(rule["values"])}],
    ("type", "name", "game", "values", *SETS, "meaning"),
)
