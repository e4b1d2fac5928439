"""The house rules: each place where the rule texts bear a second reading."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

Rules: TypeAlias = Mapping[str, str]


class HouseRule(NamedTuple):
    name: str
    game: str
    values: tuple[str, ...]
    russian: str
    cavendish: str
    meaning: str
    # False for a rule that sets the bounds of play, and so is no other reading of the same record.
    arguable: bool = True

    @property
    def choices(self) -> str:
        if len(self.values) > 2:
            return f"{self.values[0]} to {self.values[-1]}"
        return " or ".join(self.values)


# fmt: off
HOUSE_RULES = {rule.name: rule for rule in (
    HouseRule("notional-play", "club", ("best", "top-down"), "best", "best",
              "whether the notional tricks are played at their best, or highest card first"),
    HouseRule("more-trumps", "club", ("by-tricks", "wins"), "by-tricks", "by-tricks",
              "whether the longer hand wins outright, unless the tricks are level"),
    HouseRule("trumping", "old", ("optional", "forced"), "optional", "forced",
              "whether a player with none of the suit led must trump"),
    HouseRule("overtrump", "old", ("forced", "optional"), "forced", "forced",
              "whether a trump lead must be beaten"),
    HouseRule("turn-up", "old", ("drawable", "fixed"), "drawable", "fixed",
              "whether the turn-up can be the last card drawn", arguable=False),
    HouseRule("king-call", "old", ("until-played", "first-card"), "until-played", "first-card",
              "how long the elder may wait to announce the king"),
    HouseRule("false-king", "old", ("free", "lose-one"), "free", "lose-one",
              "whether a false announcement costs as a revoke does"),
    HouseRule("revoke", "old", ("lose-one", "vole-only"), "lose-one", "lose-one",
              "whether a revoke spoils the point as well as the vole"),
    HouseRule("decline", "old", ("minus-two", "opponent-two"), "minus-two", "opponent-two",
              "whether a beaten decliner loses two, or his opponent scores two"),
    HouseRule("king-saves", "old", ("yes", "no"), "yes", "no",
              "whether a marked king spares a beaten decliner"),
    HouseRule("target", "old", tuple(map(str, range(1, 100))), "5", "5",
              "the points that win a game", arguable=False),
)}
# fmt: on

SETS: Mapping[str, Rules] = {
    "russian": {name: rule.russian for name, rule in HOUSE_RULES.items()},
    "cavendish": {name: rule.cavendish for name, rule in HOUSE_RULES.items()},
}


class Choice(NamedTuple):
    """A set, some single rules, or both: a `rules` line, or the options of a call."""

    base: str | None
    singles: Rules

    def applied_to(self, rules: Rules) -> Rules:
        return {**(SETS[self.base] if self.base else rules), **self.singles}


def other_readings(rules: Rules, game: str) -> Iterator[tuple[str, str, Rules]]:
    """Each single change to `rules`: the rule, its other value, and the rules that result."""
    for name, rule in HOUSE_RULES.items():
        if rule.game == game and rule.arguable:
            for value in rule.values:
                if value != rules[name]:
                    yield name, value, {**rules, name: value}
