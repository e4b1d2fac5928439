"""Find the players' names in a deal when no `game` line has given them."""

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

_MOST_WORDS = 6  # in a name
_ONE_SPACE = re.compile(" [^,:\n]")  # and then another word


def strangers(text: str, tokens: Tokens) -> list[Player]:
    """List the players that a deal seems to name, among the words that the scanner did not know."""
    players: dict[str, Player] = {}
    for run, before in _unknown_runs(text, tokens):
        follows_seat = before in SEATS
        if follows_seat and likely_meant(run[0], OLD.spelt(*VERBS)):
            continue
        # In a text with no capitals one word will do, but not as in "dealer nearly won".
        name = _name_opening(run, in_lower_case=text.islower() and not follows_seat)
        if name.strip():
            player = Player.named(name)
            players.setdefault(player.key, player)
    return list(players.values())


def _name_opening(words: list[str], *, in_lower_case: bool) -> str:
    """Return the player's name, quoted or not, at the start of these words, or "" if none."""
    if quoted := unquoted(words[0]):
        return quoted
    for length in range(min(len(words), _MOST_WORDS), 0, -1):
        name = " ".join(words[:length])
        if is_plain(name):
            return name
    return words[0] if in_lower_case and is_plain(words[0], in_lower_case=True) else ""


def _unknown_runs(text: str, tokens: Tokens) -> Iterator[tuple[list[str], Kind | None]]:
    """Yield each run of unknown words, with the kind of the token before it.

    A rank with no suit can only be a name here, such as Jack. A full stop ends a run.
    """
    run: list[str] = []
    before = None
    for kind, at in zip(tokens.kinds, tokens.places, strict=True):
        word = word_at(text, at)
        is_part = kind == "unknown" or (kind == "rank" and word.istitle())
        has_stop = word.endswith(".") and len(word) > 2 and fold(word[:-1]) not in SUFFIXES
        if is_part:
            run.append(word.removesuffix(".") if has_stop else word)
        end = at + len(word)
        if run and (has_stop or not is_part or not _ONE_SPACE.match(text, end)):
            yield run, before
            run = []
        before = before if run else kind
