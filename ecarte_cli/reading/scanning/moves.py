"""Recognise and scan a line such as "Anna joins", "Anna leaves" or "Anna forfeits".

These verbs mean nothing anywhere else, so each may still be a name or a part of one.
"""

from collections.abc import Sequence

from ..tokens import Tokens, name_token
from ..vocabulary.languages import all_meanings
from ..vocabulary.phrases import Phrases
from ..words import Passage, Word
from .lists import name_end
from .table import Table

_MOVES = Phrases(all_meanings(lambda language: language.moves))
_LAST_WORDS = {phrase.split()[-1] for phrase in _MOVES.meanings}


def is_move(words: Sequence[Word], table: Table, *, may_be_name: bool) -> bool:
    """Tell whether a line is a name and then a move, and is not all the name of a player.

    Where a stranger's name could stand, `may_be_name`, the verb must differ from it in case.
    """
    if not (found := _move_in(words)):
        return False
    verb = words[found[1]]
    if may_be_name and not (verb.text.islower() and not words[0].text.islower()):
        return False
    player = table.player_at(words, 0)
    return not player or player[1] < len(words)


def scan_move(passage: Passage) -> Tokens:
    """Turn a line that `is_move` into tokens."""
    words, tokens, found = passage.words, Tokens("", [], []), _move_in(passage.words)
    assert found
    move, start = found
    name = " ".join(word.text if word.quoted is None else word.quoted for word in words[:start])
    tokens.add(*name_token(name), passage.places[0])
    tokens.add("move", move, passage.places[start])
    return tokens


def _move_in(words: Sequence[Word]) -> tuple[str, int] | None:
    """Return the move that ends a line after a name, and the index of its first word."""
    if not words or words[-1].stem not in _LAST_WORDS:
        return None
    longest = 1 if words[0].quoted is not None else name_end(words, 0, "old")
    for start in range(1, min(longest + 1, len(words))):
        if (found := _MOVES.at(words, start)) and found[1] == len(words):
            return found[0], start
    return None
