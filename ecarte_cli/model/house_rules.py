"""The house rules: each place where the rule texts bear a second reading."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

GameName: TypeAlias = Literal["club", "old"]


@dataclass(frozen=True)
class ClubRules:
    notional_play: Literal["best", "top-down"] = "best"
    more_trumps: Literal["by-tricks", "wins"] = "by-tricks"


@dataclass(frozen=True)
class Rules(ClubRules):
    """The rules of both games; the defaults are the russian set."""

    trumping: Literal["optional", "forced"] = "optional"
    overtrump: Literal["forced", "optional"] = "forced"
    turn_up: Literal["drawable", "fixed"] = "drawable"
    king_call: Literal["until-played", "first-card"] = "until-played"
    false_king: Literal["free", "lose-one"] = "free"
    revoke: Literal["lose-one", "vole-only"] = "lose-one"
    decline: Literal["minus-two", "opponent-two"] = "minus-two"
    king_saves: Literal["yes", "no"] = "yes"
    target: int = 5


SETS: Mapping[str, Rules] = {
    "russian": Rules(),
    "cavendish": Rules(
        trumping="forced",
        turn_up="fixed",
        king_call="first-card",
        false_king="lose-one",
        decline="opponent-two",
        king_saves="no",
    ),
}
TARGETS = range(1, 100)
_BOUNDS = ("turn-up", "target")  # these bound the play, so are no other reading of the same record


class HouseRule(NamedTuple):
    """A field of `Rules`, as a user names it and its values."""

    name: str
    field: str
    game: GameName
    values: Mapping[str, Any]

    def value_in(self, rules: Rules) -> str:
        return str(getattr(rules, self.field))

    def set_in(self, rules: Rules, value: str) -> Rules:
        return replace(rules, **{self.field: self.values[value]})


def _house_rules(game: GameName, fields: Mapping[str, Any]) -> dict[str, HouseRule]:
    rules = (
        HouseRule(
            field.replace("_", "-"), field, game, {str(x): x for x in get_args(of) or TARGETS}
        )
        for field, of in fields.items()
    )
    return {rule.name: rule for rule in rules}


HOUSE_RULES = _house_rules("club", ClubRules.__annotations__)
HOUSE_RULES |= _house_rules("old", Rules.__annotations__)


class RuleChoice(NamedTuple):
    """A set, some single rules, or both: a `rules` line, or the options of a call."""

    base: str | None
    singles: Mapping[str, str]

    def applied_to(self, rules: Rules) -> Rules:
        rules = SETS[self.base] if self.base else rules
        for name, value in self.singles.items():
            rules = HOUSE_RULES[name].set_in(rules, value)
        return rules


def alternatives_to(rules: Rules, game: GameName) -> Iterator[tuple[str, str, Rules]]:
    """Each single change to `rules`: the rule, its other value, and the rules that result."""
    for name, rule in HOUSE_RULES.items():
        if rule.game == game and name not in _BOUNDS:
            for value in rule.values:
                if value != rule.value_in(rules):
                    yield name, value, rule.set_in(rules, value)
