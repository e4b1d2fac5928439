"""Find the players' names in a deal when no `game` line has given them."""

from collections.abc import Iterator, Mapping, Sequence

from ...model.entries.old import SEATS
from ...model.players import Player, Seat
from ..names import is_plain, may_be_one
from ..tokens import VERBS, Kind, Tokens
from ..vocabulary.spellings import OLD
from ..vocabulary.typos import nearest
from ..vocabulary.words import SUFFIXES
from ..words import Passage, Word
from .table import Table

_MOST_WORDS = 6  # in a name
_SEATINGS: Mapping[Seat, Sequence[tuple[Kind, Kind]]] = {
    "elder": [("elder", "name")],
    "dealer": [("dealer", "name"), ("name", "deals"), ("name", "turns")],
}


def table_of_strangers(passage: Passage, tokens: Tokens, *, may_be_twins: bool) -> Table:
    """Seat the players that a deal seems to name, among the words that the scanner did not know.

    Unless they `may_be_twins`, a second name that is nearly the first is left out, so that it is
    refused with the first suggested in its place.
    """
    in_lower_case = "".join(word.text for word in passage.words).islower()
    players: dict[Player, Player] = {}
    for run, before in _unknown_runs(passage, tokens):
        follows_seat = before in SEATS
        if follows_seat and nearest(_less_stop(run[0]), OLD.spelt(*VERBS)):
            continue
        # In a text with no capitals one word will do, but not as in "dealer nearly won".
        name = _name_opening(run, in_lower_case=in_lower_case and not follows_seat)
        if name.strip():
            players.setdefault(Player.named(name), Player.named(name))
    names = list(players)
    if names[1:] and not may_be_twins and may_be_one(names[0].key, names[1].key):
        del players[names[1]]
    return Table.of(players)


def seats_given(tokens: Tokens) -> list[Seat]:
    """List the seats that a deal gives to named players, as "Anna deals" does."""
    return [seat for seat, ways in _SEATINGS.items() if any(tokens.find(*way) for way in ways)]


def _name_opening(run: list[Word], *, in_lower_case: bool) -> str:
    """Return the player's name, quoted or not, at the start of these words, or "" if none."""
    if quoted := run[0].quoted:
        return quoted
    texts = [_less_stop(word) for word in run[:_MOST_WORDS]]
    for length in range(len(texts), 0, -1):
        if is_plain(name := " ".join(texts[:length])):
            return name
    return texts[0] if in_lower_case and is_plain(texts[0], in_lower_case=True) else ""


def _unknown_runs(passage: Passage, tokens: Tokens) -> Iterator[tuple[list[Word], Kind | None]]:
    """Yield each run of unknown words, with the kind of the token before it.

    A rank with no suit can only be a name here, such as Jack. A full stop ends a run.
    """
    run: list[Word] = []
    before = None
    for kind, at in zip(tokens.kinds, tokens.places, strict=True):
        word = passage.word_at(at)
        is_part = kind == "unknown" or (kind == "rank" and word.is_capitalised)
        if is_part:
            run.append(word)
        if run and not (is_part and word.joins and _less_stop(word) == word.text):
            yield run, before
            run = []
        before = before if run else kind


def _less_stop(word: Word) -> str:
    """Return a word without a full stop that ends a sentence, and not an initial or a Jr."""
    is_short = len(word.text) <= 2 or word.stem in SUFFIXES
    return word.text if is_short else word.text.removesuffix(".")
