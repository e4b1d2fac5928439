"""Russian may put the verb before its player, as in "сдавал Иван". The grammar wants it after."""

import re
from typing import get_args

from ...model.entries.old import Verb
from .tokens import Tokens

SUBJECTS = frozenset({"elder", "dealer", "name"})
VERBS = frozenset({*get_args(Verb), "king", "takes", "wins", "claims", "discards", "play", "turns"})
AFTER_PLAYER = VERBS - {"play"} | {"card", "holds"}  # which show the word before them to be one

_WANT_MORE = VERBS - {*get_args(Verb), "king"}
_ENDS_CLAUSE = re.compile(r"[,.!\n][ \n]*\Z")


def put_subjects_first(text: str, tokens: Tokens) -> None:
    """A clause that opens with a verb belongs to the player who ends it, or who parts that verb
    from what it needs. Otherwise the player opens the next statement, as in reserved words."""
    kinds, places = [*tokens.kinds, None], [*tokens.places, len(text)]

    def opens_clause(index: int) -> bool:
        gap = text[places[index - 1] : places[index]] if index else "."
        return kinds[index] is None or bool(_ENDS_CLAUSE.search(gap))

    verb = None  # that opens the clause in hand
    for index, kind in enumerate(kinds):
        if opens_clause(index) or kinds[index - 1] in ("and", "deal"):
            verb = index if kind in VERBS else None
        elif kind in SUBJECTS and verb is not None:
            is_last = opens_clause(index + 1) or kinds[index + 1] == "and"
            if is_last or (index == verb + 1 and kinds[verb] in _WANT_MORE):
                tokens.move(index, verb)
            verb = None
