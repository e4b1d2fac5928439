"""Define the house rules: settings for the points on which the published rules are ambiguous."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields, replace
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from .rule import Chapter, Rule

GameName: TypeAlias = Literal["club", "old"]

_MOST_DIGITS = 12
TARGETS = range(1, 100)


def _declare(
    rule: Rule,
    *,
    after: str,
    default: str | int,
    cavendish: str | None = None,
    numbers: Sequence[int] = (),
    only_bounds: bool = False,
    is_sum: bool = False,
) -> Any:
    """Declare a house rule, as a field of `Rules`. Its values are those that its type lists.

    The rule's source is that of its `default`, and it is read `after` another in the rule book.
    `cavendish` is its value in that set, if not the default. A rule that `only_bounds` the play
    gives no second reading of the same record, so it is never offered as an alternative. An `int`
    is one of `numbers`, or else `is_sum`: any number of chips, written as "none" if that is 0.
    """
    metadata = {
        "rule": rule,
        "after": after,
        "cavendish": cavendish or default,
        "numbers": numbers,
        "only_bounds": only_bounds,
        "is_sum": is_sum,
    }
    return field(default=default, metadata=metadata)


@dataclass(frozen=True)
class Rules:
    """The value of every house rule of both games; the defaults are the russian set.

    A house rule is a field here, the line that obeys and cites it, and its sentences in
    `output/wording/basis.py`. `tests/test_rules_complete.py` names whatever a new one lacks.
    """

    notional_play: Literal["best", "top-down"] = _declare(
        Rule("notional-play", "club", "ruling", "showdown"), after="notional-tricks", default="best"
    )
    more_trumps: Literal["by-tricks", "wins"] = _declare(
        Rule("more-trumps", "club", "ruling", "trumps showdown"),
        after="most-tricks",
        default="by-tricks",
    )
    trumping: Literal["optional", "forced"] = _declare(
        Rule("trumping", "old", "text", "trumps trumping tricks following revoke"),
        after="overtrump",
        default="optional",
        cavendish="forced",
    )
    overtrump: Literal["forced", "optional"] = _declare(
        Rule("overtrump", "old", "ruling", "trumps following revoke", also="trumping"),
        after="win-trick",
        default="forced",
    )
    turn_up: Literal["drawable", "fixed"] = _declare(
        Rule("turn-up", "old", "text", "turn-up exchange talon", cited=False),
        after="discards",
        default="drawable",
        cavendish="fixed",
        only_bounds=True,
    )
    king_call: Literal["until-played", "first-card"] = _declare(
        Rule("king-call", "old", "text", "king penalty"),
        after="king-held",
        default="until-played",
        cavendish="first-card",
    )
    false_king: Literal["free", "lose-one"] = _declare(
        Rule("false-king", "old", "ruling", "king false-king penalty"),
        after="take-back",
        default="free",
        cavendish="lose-one",
    )
    revoke: Literal["lose-one", "vole-only"] = _declare(
        Rule("revoke", "old", "ruling", "revoke penalty", also="score"),
        after="revoke-vole",
        default="lose-one",
    )
    decline: Literal["minus-two", "opponent-two"] = _declare(
        Rule("decline", "old", "text", "exchange refusal score penalty"),
        after="vole",
        default="minus-two",
        cavendish="opponent-two",
    )
    king_saves: Literal["yes", "no"] = _declare(
        Rule("king-saves", "old", "text", "refusal king penalty"),
        after="standing",
        default="yes",
        cavendish="no",
    )
    target: int = _declare(
        Rule("target", "old", "text", "game", also="score"),
        after="impossible",
        default=5,
        numbers=TARGETS,
        only_bounds=True,
    )
    game_stake: int = _declare(
        Rule("game-stake", "old", "ruling", "stakes", cited=False),
        after="coming-in",
        default=0,
        only_bounds=True,
        is_sum=True,
    )


class HouseRule(NamedTuple):
    """One field of `Rules`, with its rule and the values that a user writes for it."""

    rule: Rule
    after: str  # the code of the rule before it in the rule book
    field: str
    values: Mapping[str, Any]  # by how each is written
    only_bounds: bool
    is_sum: bool  # and so takes any number of chips, besides its `values`

    @property
    def name(self) -> str:
        return self.rule.code

    @property
    def game(self) -> Chapter:
        return self.rule.game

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
    """Describe a field of `Rules` as users know it."""
    about = declared.metadata
    values = about["numbers"] or get_args(declared.type)
    return HouseRule(
        rule=about["rule"],
        after=about["after"],
        field=declared.name,
        values={"none": 0} if about["is_sum"] else {str(value): value for value in values},
        only_bounds=about["only_bounds"],
        is_sum=about["is_sum"],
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

    @classmethod
    def of(cls, rules: Rules) -> "RuleChoice":
        """Return the shortest choice that gives these rules, over the defaults."""
        values = {name: rule.value_in(rules) for name, rule in HOUSE_RULES.items()}
        choices = (
            cls(
                base,
                {x: value for x, value in values.items() if value != HOUSE_RULES[x].value_in(own)},
            )
            for base, own in SETS.items()
        )
        return min(choices, key=lambda choice: len(choice.singles))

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
