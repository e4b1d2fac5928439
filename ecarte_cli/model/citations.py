"""A verdict cites rules by their codes in ecarte-rules(7); this says where each comes from.

A rule comes from the published rule text, from our ruling where that is silent, or from the house.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from .findings import Note
from .house_rules import HOUSE_RULES, Rules

Authority: TypeAlias = Literal["text", "ruling", "house-rule"]

# fmt: off
_TEXTS = (
    "only-trumps", "cancel", "notional-tricks", "unopposed", "most-tricks", "an-carte",
    "ante", "bank-broken", "third-limited-bank", "early-shuffle", "responsible-rounds",
    "follow-suit", "win-trick", "trumping", "replay", "peek", "concede",
    "king-turned", "king-held", "king-call", "king-unannounced", "false-king",
    "point", "vole", "decline", "king-saves", "wrong-dealer", "target",
)
_RULINGS = (
    "no-trumps", "ranks", "notional-play", "more-trumps",
    "even-money", "bank-limit", "shares", "third-copy",
    "overtrump", "revoke", "revoke-stands", "revoke-and-fine",
    "after-exchange", "exchange-unknown", "impossible", "king-ends-game", "game-over",
)
# No verdict cites these, but players ask about them.
_BACKGROUND_TEXTS = (
    "club-players", "club-deal", "club-trump",
    "limited-bank", "responsible-bank", "free-stakes", "bank-passes",
    "old-players", "old-pack", "card-order", "first-dealer", "old-deal", "old-trump",
    "exchange", "discards", "turn-up", "first-lead", "trick-winner", "take-back",
)
_BACKGROUND_RULINGS = (
    "club-turn-up", "first-banker", "coming-in", "out-of-turn", "game-stake",
    "misdeal", "exposed-card", "faulty-pack", "table-talk",
)
# fmt: on
CITED_BY_VERDICTS = frozenset(_TEXTS + _RULINGS)
AUTHORITIES: Mapping[str, Authority] = {
    **dict.fromkeys(_TEXTS + _BACKGROUND_TEXTS, "text"),
    **dict.fromkeys(_RULINGS + _BACKGROUND_RULINGS, "ruling"),
}


class Citation(NamedTuple):
    """One rule that a verdict rests on, and whether the text, a ruling or the house gives it."""

    rule: str
    source: Authority
    value: str | None = None  # of a rule that a house may change


def cite(codes: Iterable[str], rules: Rules) -> list[Citation]:
    """Turn rule codes into citations, without repeats.

    A rule that the house has changed is cited as the house has it.
    """
    found = []
    for code in dict.fromkeys(codes):
        value = HOUSE_RULES[code].value_in(rules) if code in HOUSE_RULES else None
        is_changed = value and value != HOUSE_RULES[code].value_in(Rules())
        found.append(Citation(code, "house-rule" if is_changed else AUTHORITIES[code], value))
    return found


def behind(notes: Iterable[Note]) -> list[str]:
    """Return the codes of the rules to cite for these notes on a judged record.

    Most notes have the same code as their rule.
    """
    codes = (note.code.partition("/")[0] for note in notes)
    return [code for code in codes if code in CITED_BY_VERDICTS and code != "revoke"]
