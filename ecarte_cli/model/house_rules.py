"""Define the house rules: settings for the points on which the published rules are ambiguous."""

from collections.abc import Iterator, Mapping
from dataclasses import Field, dataclass, field, fields, replace
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

GameName: TypeAlias = Literal["club", "old"]

_MOST_DIGITS = 12
TARGETS = range(1, 100)


def _rule(
    game: GameName,
    default: str | int,
    *,
    cavendish: str | None = None,
    only_bounds: bool = False,
    is_sum: bool = False,
) -> Any:
    """Declare a house rule, as a field of `Rules`.

    `cavendish` is its value in that set, if not the default. A rule that `only_bounds` the play
    gives no second reading of the same record, so it is never offered as an alternative. One that
    `is_sum` takes any number of chips, and is written as "none" if that is 0.
    """
    metadata = {
        "game": game,
        "cavendish": cavendish or default,
        "only_bounds": only_bounds,
        "is_sum": is_sum,
    }
    return field(default=default, metadata=metadata)


@dataclass(frozen=True)
class Rules:
    """The value of every house rule of both games; the defaults are the russian set.

    A rule is declared here alone, and worded in `output/wording/basis.py`.
    """

    notional_play: Literal["best", "top-down"] = _rule("club", "best")
    more_trumps: Literal["by-tricks", "wins"] = _rule("club", "by-tricks")
    trumping: Literal["optional", "forced"] = _rule("old", "optional", cavendish="forced")
    overtrump: Literal["forced", "optional"] = _rule("old", "forced")
    turn_up: Literal["drawable", "fixed"] = _rule(
        "old", "drawable", cavendish="fixed", only_bounds=True
    )
    king_call: Literal["until-played", "first-card"] = _rule(
        "old", "until-played", cavendish="first-card"
    )
    false_king: Literal["free", "lose-one"] = _rule("old", "free", cavendish="lose-one")
    revoke: Literal["lose-one", "vole-only"] = _rule("old", "lose-one")
    decline: Literal["minus-two", "opponent-two"] = _rule(
        "old", "minus-two", cavendish="opponent-two"
    )
    king_saves: Literal["yes", "no"] = _rule("old", "yes", cavendish="no")
    target: int = _rule("old", 5, only_bounds=True)
    game_stake: int = _rule("old", 0, only_bounds=True, is_sum=True)


class HouseRule(NamedTuple):
    """One field of `Rules`, with the name and the values that a user writes for it."""

    name: str
    field: str
    game: GameName
    values: Mapping[str, Any]  # by how each is written
    only_bounds: bool
    is_sum: bool  # and so takes any number of chips, besides its `values`

    def accepts(self, value: str) -> bool:
        """Whether a user may write this as the rule's value."""
        is_number = value.isascii() and value.isdigit() and len(value) <= _MOST_DIGITS
        return value in self.values or (self.is_sum and is_number)

    def value_in(self, rules: Rules) -> str:
        """Return this rule's value in a set of rules, as a user writes it."""
        return str(getattr(rules, self.field) or "none")

    def set_in(self, rules: Rules, value: str) -> Rules:
        """Return a copy of `rules` in which this rule has the given value."""
        meant: Any = self.values[value] if value in self.values else int(value)
        return replace(rules, **{self.field: meant})


def _house_rule(declared: Field[Any]) -> HouseRule:
    """Describe a field of `Rules` as users know it. Its values are those that its type lists."""
    is_sum = declared.metadata["is_sum"]
    values = TARGETS if declared.type is int else get_args(declared.type)
    return HouseRule(
        name=declared.name.replace("_", "-"),
        field=declared.name,
        game=declared.metadata["game"],
        values={"none": 0} if is_sum else {str(value): value for value in values},
        only_bounds=declared.metadata["only_bounds"],
        is_sum=is_sum,
    )


HOUSE_RULES = {rule.name: rule for rule in map(_house_rule, fields(Rules))}
SETS: Mapping[str, Rules] = {
    "russian": Rules(),
    "cavendish": Rules(**{rule.name: rule.metadata["cavendish"] for rule in fields(Rules)}),
}


class RuleChoice(NamedTuple):
    """The house rules that a user asked for: a named set, some single rules, or both.

    It comes from a `rules` line, or from the options of a call.
    """

    base: str | None
    singles: Mapping[str, str]

    def applied_to(self, rules: Rules) -> Rules:
        """Return the rules that result from making this choice over `rules`."""
        if self.base:  # which says how to play, and not what for
            rules = replace(SETS[self.base], game_stake=rules.game_stake)
        for name, value in self.singles.items():
            rules = HOUSE_RULES[name].set_in(rules, value)
        return rules


def alternatives_to(rules: Rules, game: GameName) -> Iterator[tuple[str, str, Rules]]:
    """Yield each way to change one house rule of a game: its name, value and the new rules."""
    for name, rule in HOUSE_RULES.items():
        if rule.game == game and not rule.only_bounds:
            for value in rule.values:
                if value != rule.value_in(rules):
                    yield name, value, rule.set_in(rules, value)
