"""The list of house rules, in every format."""

from collections.abc import Iterator

from ..model.house_rules import SETS, HouseRule
from .view import Block, Column, Json, Rows, Text, View
from .wording.messages import choices
from .wording.text import Wordings, say, term

_MEANINGS: Wordings[str] = {
    "notional-play": "whether the notional tricks are played at their best, or highest card first",
    "more-trumps": "whether the longer hand wins outright, unless the tricks are level",
    "trumping": "whether a player with none of the suit led must trump",
    "overtrump": "whether a trump lead must be beaten",
    "turn-up": "whether the turn-up can be the last card drawn",
    "king-call": "how long the elder may wait to announce the king",
    "false-king": "whether a false announcement costs as a revoke does",
    "revoke": "whether a revoke spoils the point as well as the vole",
    "decline": "whether a beaten decliner loses two, or the opponent scores two",
    "king-saves": "whether a marked king spares a beaten decliner",
    "target": "the points that win a game",
}
_COLUMNS = (
    Column("Rule", 13),
    Column("Game", 4),
    *(Column(name, 12) for name in SETS),
    Column("Values", 31),
)


def _blocks(rule: HouseRule) -> Iterator[Block]:
    row = [rule.name, term(rule.game), *map(rule.value_in, SETS.values()), choices(rule)]
    yield Rows(_COLUMNS, [row], [Text(say(_MEANINGS[rule.name]))])


def _json(rule: HouseRule) -> Json:
    return {
        "type": "rule",
        "name": rule.name,
        "game": rule.game,
        "values": list(rule.values),
        **{name: rule.value_in(rules) for name, rules in SETS.items()},
        "meaning": say(_MEANINGS[rule.name]),
    }


VIEW = View(
    _blocks,
    _json,
    "{name} {russian} {cavendish}".format_map,
    lambda rule: [{**rule, "values": " ".join(rule["values"])}],
    ("type", "name", "game", "values", *SETS, "meaning"),
)
