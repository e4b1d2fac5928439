"""Find possible misreadings in a deal that is written as ordinary sentences."""

import re
from collections.abc import Iterator

from ...model.findings import Doubt
from ...model.origin import Origin
from ...model.players import Player
from ..syntax.tokens import Tokens
from ..syntax.word_order import SUBJECTS, VERBS
from ..vocabulary.phrases import word_at
from ..vocabulary.words import SHORT_NAME_ENDINGS, STRAYS
from .names import has_stray_word

_BREAK = re.compile(r"[,.!] *\Z")
_ENDING = re.compile(f"(?:{'|'.join(sorted(SHORT_NAME_ENDINGS))})$")


def clause_doubts(origin: Origin, text: str, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt a word after a verb that is parsed as a new statement, but may be the verb's object.

    That is so of "Olga" in "Ivan dealt Olga, took 3", and of the count in "concedes 2 tricks".
    """
    kinds, places = tokens.kinds, tokens.places

    def opens_clause(index: int) -> bool:
        gap = text[places[index - 1] : places[index]]
        return gap.endswith("\n") or bool(_BREAK.search(gap))

    for index in range(1, len(kinds) - 1):
        verb, kind, following = kinds[index - 1 : index + 2]
        if verb not in VERBS or opens_clause(index):
            continue
        at = places[index]
        if verb in ("concedes", "revokes") and following == "tricks":
            number = {"all": 5, "none": 0}.get(kind, tokens.values[index])
            yield Doubt("ambiguous-tricks/given-up", number=number, place=origin.place(at))
        elif kind in SUBJECTS and _BREAK.search(text[at : places[index + 1]].rstrip()):
            name = str(tokens.values[index]) if kind == "name" else word_at(text, at)
            if not text[at:].startswith(f"{name} ") and not name.endswith("."):
                yield Doubt("ambiguous-name/clause", word=name, place=origin.place(at))


def stranger_doubts(origin: Origin, text: str, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt suspect player names in a deal that has no `game` line to list its players."""
    first_seen: dict[Player, int] = {}
    for index in tokens.find("name"):
        first_seen.setdefault(tokens.values[index], tokens.places[index])
    unquoted = {player: at for player, at in first_seen.items() if text[at] != '"'}
    has_both_seats = bool(tokens.find("elder", "name")) and any(
        tokens.find(*kinds) for kinds in (("dealer", "name"), ("name", "deals"), ("name", "turns"))
    )

    if len(first_seen) == 2 and unquoted and not has_both_seats:
        (one, _), (other, at) = first_seen.items()
        if _is_short_for(one.key, other.key) or _is_short_for(other.key, one.key):
            yield Doubt("ambiguous-name/one-player", player=other, due=one, place=origin.place(at))
            return
    for player, at in unquoted.items():
        first, *rest = player.key.split()
        if (rest and first in STRAYS) or has_stray_word(player.name):  # as in "Then Olga"
            yield Doubt("ambiguous-name", player=player, place=origin.place(at))


def _is_short_for(short: str, full: str) -> bool:
    """Tell whether one name may be short for another, as Liz is for Elizabeth or Оля for Ольга."""
    stem = _ENDING.sub("", short)
    if len(stem) > 1 and any(word.startswith(stem) for word in full.split()):
        return True
    inside = short if short.isascii() else stem
    return len(inside) > 2 and inside in full
