"""Define what is recorded about a rule, whether or not a house may change it."""

from typing import Literal, NamedTuple, TypeAlias

Chapter: TypeAlias = Literal["club", "old", "both"]
Source: TypeAlias = Literal["text", "ruling"]  # the published rules, or ours where they are silent


class Rule(NamedTuple):
    """One rule of the rule book: its game, where it comes from, and the topics that find it.

    Topics are parted by spaces. A topic exists once a rule names it, and each language's
    vocabulary gives the everyday words for it.
    """

    code: str  # as in ecarte-rules(7)
    game: Chapter
    source: Source
    topics: str = ""
    also: str = ""  # more topics, under which it is listed after the other rules
    cited: bool = True  # False if no verdict rests on it, and players only ask about it
