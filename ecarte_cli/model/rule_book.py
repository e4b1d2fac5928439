"""Declare each rule of both games, in the order in which to read them.

A rule is a record here, the line that obeys and cites it, and its sentence in
`output/wording/basis.py`. A rule that a house may change has its record in `house_rules` instead.
"""

from collections.abc import Iterator, Mapping

from .house_rules import HOUSE_RULES
from .rule import Rule

_FIXED_RULES = (
    Rule("club-players", "club", "text", "players", cited=False),
    Rule("club-deal", "club", "text", "pack deal shuffle round", cited=False),
    Rule("club-trump", "club", "text", "deal trumps turn-up round", cited=False),
    Rule("club-turn-up", "club", "ruling", "turn-up", cited=False),
    Rule("only-trumps", "club", "text", "trumps showdown"),
    Rule("ranks", "club", "ruling", "order trumps showdown"),
    Rule("cancel", "club", "text", "trumps showdown", also="tie"),
    Rule("notional-tricks", "club", "text", "showdown lead tricks"),
    Rule("unopposed", "club", "text", "showdown tricks"),
    Rule("better-trumps", "club", "text", "trumps showdown game"),
    Rule("most-tricks", "club", "ruling", "showdown tricks game"),
    Rule("an-carte", "club", "text", "showdown tie"),
    Rule("two-tricks-each", "club", "ruling", "showdown tie"),
    Rule("no-trumps", "club", "ruling", "trumps showdown tie"),
    Rule("first-banker", "club", "ruling", "dealer bank", cited=False),
    Rule("limited-bank", "club", "text", "bank limited", cited=False),
    Rule("ante", "club", "text", "bank limited stakes"),
    Rule("free-stakes", "club", "text", "stakes", cited=False),
    Rule("even-money", "club", "ruling", "stakes"),
    Rule("shares", "club", "ruling", "stakes"),
    Rule("bank-limit", "club", "ruling", "bank limited break stakes"),
    Rule("bank-broken", "club", "text", "bank limited break stakes", also="fat"),
    Rule("fat", "club", "text", "fat", cited=False),
    Rule("break-by-second", "club", "ruling", "bank limited break"),
    Rule("after-break", "club", "ruling", "bank limited break"),
    Rule("third-limited-bank", "club", "text", "bank limited break"),
    Rule("bank-passes", "club", "text", "bank break", also="responsible", cited=False),
    Rule(
        "responsible-bank", "club", "text", "responsible stakes", also="shuffle bank", cited=False
    ),
    Rule("responsible-rounds", "club", "text", "responsible round", also="bank"),
    Rule("early-shuffle", "club", "text", "shuffle bank limited"),
    Rule("third-copy", "club", "ruling", "", also="shuffle"),
    Rule("old-name", "old", "text", "name", cited=False),
    Rule("old-players", "old", "text", "players coming-in", cited=False),
    Rule("old-pack", "old", "text", "pack", cited=False),
    Rule("card-order", "old", "text", "order", cited=False),
    Rule("first-dealer", "old", "text", "deal dealer round", cited=False),
    Rule("wrong-dealer", "old", "text", "deal dealer round"),
    Rule("deal-stands", "old", "ruling", "dealer"),
    Rule("old-deal", "old", "text", "pack deal shuffle", cited=False),
    Rule("old-trump", "old", "text", "deal trumps turn-up talon", cited=False),
    Rule("exchange", "old", "text", "exchange refusal talon", cited=False),
    Rule("exchange-size", "old", "ruling", "exchange", cited=False),
    Rule("discards", "old", "text", "exchange", also="peek", cited=False),
    Rule("turn-up-last", "old", "ruling", "turn-up exchange talon", cited=False),
    Rule("peek", "old", "text", "exchange peek penalty"),
    Rule("first-lead", "old", "text", "players lead tricks", cited=False),
    Rule("trick-winner", "old", "text", "trumps lead tricks", also="following", cited=False),
    Rule("follow-suit", "old", "text", "tricks following revoke"),
    Rule("win-trick", "old", "text", "tricks following revoke"),
    Rule("replay", "old", "text", "revoke penalty"),
    Rule("revoke-stands", "old", "ruling", "revoke penalty"),
    Rule("revoke-vole", "old", "text", "revoke penalty", also="score vole"),
    Rule("out-of-turn", "old", "ruling", "lead out-of-turn", cited=False),
    Rule("concede", "old", "ruling", "concede"),
    Rule("king-turned", "old", "text", "turn-up king score"),
    Rule("king-held", "old", "text", "king score"),
    Rule("king-unannounced", "old", "text", "king penalty"),
    Rule("take-back", "old", "text", "king false-king penalty"),
    Rule("point", "old", "text", "tricks score"),
    Rule("vole", "old", "text", "tricks score vole"),
    Rule("standing", "old", "ruling", "exchange refusal penalty"),
    Rule("after-exchange", "old", "ruling", "exchange refusal penalty"),
    Rule("exchange-unknown", "old", "ruling", "refusal penalty"),
    Rule("revoke-and-fine", "old", "ruling", "refusal revoke penalty"),
    Rule("counters", "old", "text", "counters", also="score", cited=False),
    Rule("impossible", "old", "ruling", ""),
    Rule("king-ends-game", "old", "ruling", "king game"),
    Rule("game-over", "old", "ruling", "game"),
    Rule("forfeit", "old", "ruling", "coming-in game stakes penalty", cited=False),
    Rule("coming-in", "old", "ruling", "players dealer coming-in", cited=False),
    Rule("regular-hand", "old", "text", "regular", cited=False),
    Rule("guarded", "old", "text", "guarded", cited=False),
    Rule("small-card", "old", "ruling", "small-card", cited=False),
    Rule("long-suit", "old", "ruling", "long-suit", cited=False),
    Rule("misdeal", "both", "ruling", "deal misdeal", cited=False),
    Rule("exposed-card", "both", "ruling", "exposed-card", cited=False),
    Rule("faulty-pack", "both", "ruling", "faulty-pack", cited=False),
    Rule("table-talk", "both", "ruling", "table-talk", cited=False),
)


def _with_house_rules(rule: Rule) -> Iterator[Rule]:
    """Yield a rule, and then the house rules that are read after it."""
    yield rule
    for house_rule in HOUSE_RULES.values():
        if house_rule.after == rule.code:
            yield from _with_house_rules(house_rule.rule)


RULE_BOOK: Mapping[str, Rule] = {
    rule.code: rule for fixed in _FIXED_RULES for rule in _with_house_rules(fixed)
}
