"""The contents of the rule book: the rules of each game, and the rules on each topic.

Rules are given by their codes, in the order in which to read them.
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from .house_rules import HOUSE_RULES, GameName

Chapter: TypeAlias = GameName | Literal["both"]

# fmt: off
CHAPTERS: Mapping[Chapter, tuple[str, ...]] = {
    "club": (
        "club-players", "club-deal", "club-trump", "club-turn-up",
        "only-trumps", "ranks", "cancel", "notional-tricks", "notional-play", "unopposed",
        "most-tricks", "more-trumps", "an-carte", "no-trumps",
        "first-banker", "limited-bank", "ante", "free-stakes", "even-money", "shares",
        "bank-limit", "bank-broken", "third-limited-bank", "bank-passes",
        "responsible-bank", "responsible-rounds", "early-shuffle", "third-copy",
    ),
    "old": (
        "old-players", "old-pack", "card-order", "first-dealer", "wrong-dealer",
        "old-deal", "old-trump", "exchange", "discards", "turn-up", "peek",
        "first-lead", "trick-winner", "follow-suit", "win-trick", "overtrump", "trumping",
        "replay", "revoke-stands", "revoke", "out-of-turn", "concede",
        "king-turned", "king-held", "king-call", "king-unannounced", "false-king", "take-back",
        "point", "vole", "decline", "king-saves", "after-exchange", "exchange-unknown",
        "revoke-and-fine", "impossible",
        "target", "king-ends-game", "game-over", "coming-in", "game-stake",
    ),
    "both": ("misdeal", "exposed-card", "faulty-pack", "table-talk"),
}
GAMES: Mapping[str, tuple[str, ...]] = {
    "club": CHAPTERS["club"] + CHAPTERS["both"],
    "old": CHAPTERS["old"] + CHAPTERS["both"],
}
TOPICS: Mapping[str, tuple[str, ...]] = {
    **GAMES,
    "house-rules": tuple(HOUSE_RULES),
    "players": ("club-players", "old-players", "first-lead", "coming-in"),
    "pack": ("club-deal", "old-pack", "old-deal"),
    "deal": ("club-deal", "club-trump", "first-dealer", "wrong-dealer", "old-deal", "old-trump",
             "misdeal"),
    "dealer": ("first-banker", "first-dealer", "wrong-dealer", "coming-in"),
    "shuffle": ("club-deal", "early-shuffle", "responsible-bank", "third-copy", "old-deal"),
    "order": ("ranks", "card-order"),
    "trumps": ("club-trump", "only-trumps", "ranks", "cancel", "more-trumps", "no-trumps",
               "old-trump", "trick-winner", "overtrump", "trumping"),
    "trumping": ("trumping", "overtrump"),
    "turn-up": ("club-trump", "club-turn-up", "old-trump", "turn-up", "king-turned"),
    "showdown": ("only-trumps", "ranks", "cancel", "notional-tricks", "notional-play", "unopposed",
                 "most-tricks", "more-trumps", "an-carte", "no-trumps"),
    "tie": ("an-carte", "no-trumps", "cancel"),
    "bank": ("first-banker", "limited-bank", "ante", "bank-limit", "bank-broken",
             "third-limited-bank", "bank-passes", "early-shuffle", "responsible-bank",
             "responsible-rounds"),
    "limited": ("limited-bank", "ante", "bank-limit", "bank-broken", "third-limited-bank",
                "early-shuffle"),
    "responsible": ("responsible-bank", "responsible-rounds", "bank-passes"),
    "break": ("bank-limit", "bank-broken", "third-limited-bank", "bank-passes"),
    "stakes": ("ante", "free-stakes", "even-money", "shares", "bank-limit", "bank-broken",
               "responsible-bank", "game-stake"),
    "exchange": ("exchange", "discards", "turn-up", "peek", "decline", "after-exchange"),
    "peek": ("peek", "discards"),
    "refusal": ("exchange", "decline", "king-saves", "after-exchange", "exchange-unknown",
                "revoke-and-fine"),
    "lead": ("notional-tricks", "first-lead", "trick-winner", "out-of-turn"),
    "tricks": ("notional-tricks", "unopposed", "most-tricks", "first-lead", "trick-winner",
               "follow-suit", "win-trick", "trumping", "point", "vole"),
    "following": ("follow-suit", "win-trick", "overtrump", "trumping", "trick-winner"),
    "revoke": ("follow-suit", "win-trick", "overtrump", "trumping", "replay", "revoke-stands",
               "revoke", "revoke-and-fine"),
    "king": ("king-turned", "king-held", "king-call", "king-unannounced", "false-king",
             "take-back", "king-saves", "king-ends-game"),
    "false-king": ("false-king", "take-back"),
    "score": ("king-turned", "king-held", "point", "vole", "decline", "revoke", "target"),
    "vole": ("vole",),
    "concede": ("concede",),
    "game": ("most-tricks", "target", "king-ends-game", "game-over"),
    "coming-in": ("old-players", "coming-in"),
    "misdeal": ("misdeal",),
    "exposed-card": ("exposed-card",),
    "out-of-turn": ("out-of-turn",),
    "faulty-pack": ("faulty-pack",),
    "table-talk": ("table-talk",),
}
# fmt: on
CHAPTER_OF = {code: chapter for chapter, codes in CHAPTERS.items() for code in codes}
