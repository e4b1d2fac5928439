"""Declare each rule of both games, in the order in which to read them.

A rule is a record here, the line that obeys and cites it, and its sentence in
`output/wording/basis.py`. A rule that a house may change has its record in `house_rules` instead.
"""

from collections.abc import Iterator, Mapping

from .house_rules import HOUSE_RULES
from .rule import Rule

_FIXED_RULES = (
    Rule("club-players", "club", "text", "players", cited=False),
    Rule("club-deal", "club", "text", "pack deal shuffle", cited=False),
    Rule("club-trump", "club", "text", "deal trumps turn-up", cited=False),
    Rule("club-turn-up", "club", "ruling", "turn-up", cited=False),
    Rule("only-trumps", "club", "text", "trumps showdown"),
    Rule("ranks", "club", "ruling", "order trumps showdown"),
    Rule("cancel", "club", "text", "trumps showdown", also="tie"),
    Rule("notional-tricks", "club", "text", "showdown lead tricks"),
    Rule("unopposed", "club", "text", "showdown tricks"),
    Rule("most-tricks", "club", "text", "showdown tricks game"),
    Rule("an-carte", "club", "text", "showdown tie"),
    Rule("no-trumps", "club", "ruling", "trumps showdown tie"),
    Rule("first-banker", "club", "ruling", "dealer bank", cited=False),
    Rule("limited-bank", "club", "text", "bank limited", cited=False),
    Rule("ante", "club", "text", "bank limited stakes"),
    Rule("free-stakes", "club", "text", "stakes", cited=False),
    Rule("even-money", "club", "ruling", "stakes"),
    Rule("shares", "club", "ruling", "stakes"),
    Rule("bank-limit", "club", "ruling", "bank limited break stakes"),
    Rule("bank-broken", "club", "text", "bank limited break stakes"),
    Rule("third-limited-bank", "club", "text", "bank limited break"),
    Rule("bank-passes", "club", "text", "bank break", also="responsible", cited=False),
    Rule(
        "responsible-bank", "club", "text", "responsible stakes", also="shuffle bank", cited=False
    ),
    Rule("responsible-rounds", "club", "text", "responsible", also="bank"),
    Rule("early-shuffle", "club", "text", "shuffle bank limited"),
    Rule("third-copy", "club", "ruling", "", also="shuffle"),
    Rule("old-players", "old", "text", "players coming-in", cited=False),
    Rule("old-pack", "old", "text", "pack", cited=False),
    Rule("card-order", "old", "text", "order", cited=False),
    Rule("first-dealer", "old", "text", "deal dealer", cited=False),
    Rule("wrong-dealer", "old", "text", "deal dealer"),
    Rule("old-deal", "old", "text", "pack deal shuffle", cited=False),
    Rule("old-trump", "old", "text", "deal trumps turn-up", cited=False),
    Rule("exchange", "old", "text", "exchange refusal", cited=False),
    Rule("discards", "old", "text", "exchange", also="peek", cited=False),
    Rule("peek", "old", "text", "exchange peek"),
    Rule("first-lead", "old", "text", "players lead tricks", cited=False),
    Rule("trick-winner", "old", "text", "trumps lead tricks", also="following", cited=False),
    Rule("follow-suit", "old", "text", "tricks following revoke"),
    Rule("win-trick", "old", "text", "tricks following revoke"),
    Rule("replay", "old", "text", "revoke"),
    Rule("revoke-stands", "old", "ruling", "revoke"),
    Rule("out-of-turn", "old", "ruling", "lead out-of-turn", cited=False),
    Rule("concede", "old", "text", "concede"),
    Rule("king-turned", "old", "text", "turn-up king score"),
    Rule("king-held", "old", "text", "king score"),
    Rule("king-unannounced", "old", "text", "king"),
    Rule("take-back", "old", "text", "king false-king", cited=False),
    Rule("point", "old", "text", "tricks score"),
    Rule("vole", "old", "text", "tricks score vole"),
    Rule("after-exchange", "old", "ruling", "exchange refusal"),
    Rule("exchange-unknown", "old", "ruling", "refusal"),
    Rule("revoke-and-fine", "old", "ruling", "refusal revoke"),
    Rule("impossible", "old", "ruling", ""),
    Rule("king-ends-game", "old", "ruling", "king game"),
    Rule("game-over", "old", "ruling", "game"),
    Rule("forfeit", "old", "ruling", "coming-in game stakes", cited=False),
    Rule("coming-in", "old", "ruling", "players dealer coming-in", cited=False),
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
