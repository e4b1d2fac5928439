"""Put each player before the verb, as the grammar wants, where Russian says "сдавал Иван"."""

import re
from typing import get_args

from ...model.entries.old import Verb
from .tokens import Tokens

SUBJECTS = frozenset({"elder", "dealer", "name"})
VERBS = frozenset({*get_args(Verb), "king", "takes", "wins", "claims", "discards", "play", "turns"})
# The kinds of token that show the word before them to be a player.
AFTER_PLAYER = VERBS - {"play"} | {"card", "holds"}

_WANT_MORE = VERBS - {*get_args(Verb), "king"}  # the verbs that cards or a number must follow
_ENDS_CLAUSE = re.compile(r"[,.!\n][ \n]*\Z")


def put_subjects_first(text: str, tokens: Tokens) -> None:
    """Reorder the tokens so that a player who follows a verb comes before it.

    A clause that opens with a verb belongs to the player who ends it, or who parts that verb from
    what it needs. Otherwise the player opens the next statement, as in reserved words.
    """
    kinds, places = [*tokens.kinds, None], [*tokens.places, len(text)]

    def opens_clause(index: int) -> bool:
        gap = text[places[index - 1] : places[index]] if index else "."
        return kinds[index] is None or bool(_ENDS_CLAUSE.search(gap))

    verb = None  # the index of the verb that opens the current clause, if one does
    for index, kind in enumerate(kinds):
        if opens_clause(index) or kinds[index - 1] in ("and", "deal"):
            verb = index if kind in VERBS else None
        elif kind in SUBJECTS and verb is not None:
            is_last = opens_clause(index + 1) or kinds[index + 1] == "and"
            if is_last or (index == verb + 1 and kinds[verb] in _WANT_MORE):
                tokens.move(index, verb)
            verb = None
