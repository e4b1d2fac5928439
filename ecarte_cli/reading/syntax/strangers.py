"""The names in a deal that no `game` line has given."""

import re
from collections.abc import Iterator

from ...model.entries.old import SEATS
from ...model.players import Player, fold
from ..vocabulary.names import is_plain
from ..vocabulary.phrases import word_at
from ..vocabulary.spellings import OLD
from ..vocabulary.typos import likely_meant
from ..vocabulary.words import SUFFIXES
from .names import unquoted
from .tokens import Kind, Tokens
from .word_order import VERBS

_MOST_WORDS = 6


def strangers(text: str, tokens: Tokens) -> list[Player]:
    """What is a plain name, or is in quotes, at the start of each run of unknown words. In a text
    with no capitals one word will do, but not after a seat, as in "dealer nearly won"."""
    names = []
    for run, before in _unknown_runs(text, tokens):
        if before in SEATS and likely_meant(run[0], OLD.spelt(*VERBS)):
            continue
        starts = (" ".join(run[:n]) for n in range(min(len(run), _MOST_WORDS), 0, -1))
        is_lower = text.islower() and before not in SEATS and is_plain(run[0], in_lower_case=True)
        names.append(unquoted(run[0]) or next(filter(is_plain, starts), run[0] * is_lower))
    players: dict[str, Player] = {}
    for player in map(Player.named, filter(str.strip, names)):
        players.setdefault(player.key.replace("ё", "е"), player)
    return list(players.values())


def _unknown_runs(text: str, tokens: Tokens) -> Iterator[tuple[list[str], Kind | None]]:
    """With the kind of token before each. A rank with no suit can only be a name here, such as
    Jack. A full stop ends a run."""
    run: list[str] = []
    before = None
    for kind, at in zip(tokens.kinds, tokens.places, strict=True):
        word = word_at(text, at)
        is_part = kind == "unknown" or (kind == "rank" and word.istitle())
        has_stop = word.endswith(".") and len(word) > 2 and fold(word[:-1]) not in SUFFIXES
        if is_part:
            run.append(word.removesuffix(".") if has_stop else word)
        if run and (
            has_stop or not is_part or not re.match(" [^,:\n]", text[at + len(word) :][:2])
        ):
            yield run, before
            run = []
        before = before if run else kind
