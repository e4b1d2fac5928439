"""Run the checks that apply to an entry, and those that apply to any."""

import re
from collections.abc import Iterator

from ...model.entries.club import RoundRecord
from ...model.entries.common import Entry
from ...model.entries.old import DealRecord, GameLine
from ...model.findings import Doubt
from ..tokens import Tokens
from ..words import Passage
from .deals import deal_doubts, score_to_score
from .rounds import round_doubts


def doubts(entry: Entry, passage: Passage, tokens: Tokens) -> Iterator[Doubt]:
    """Yield a doubt for each place where an entry may not have been read as its writer meant."""
    if isinstance(entry, RoundRecord):
        yield from round_doubts(entry, passage, tokens)
    elif isinstance(entry, DealRecord):
        yield from deal_doubts(entry, passage, tokens)
    elif isinstance(entry, GameLine):
        yield from score_to_score(entry, tokens)
    yield from _king_or_clubs(entry, passage, tokens)
    yield from _latin_t(passage, tokens)
    if "#" in passage.lines[0].text:
        yield from _label_as_comment(passage, tokens)


def _king_or_clubs(entry: Entry, passage: Passage, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt a Cyrillic К as the trump, which is read as clubs but may be a king."""
    for index in tokens.find("trump", "suit"):
        at = tokens.places[index + 1]
        letter = passage.text_at(at).removesuffix(".")
        if letter == "К" or (letter == "к" and isinstance(entry, DealRecord)):
            yield Doubt("ambiguous-king/clubs", at)


def _latin_t(passage: Passage, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt a Latin T among Cyrillic, which is read as a ten but looks like the Russian ace."""
    typed = "".join([line.words for line in passage.lines])
    if typed.isascii():
        return
    typed = "".join(line.words[max(-line.start, 0) :] for line in passage.lines)
    if not re.search("(?i)[a-jl-su-z]", typed) and re.search("(?i)[а-я]", typed):
        places = (tokens.places[index] for index in tokens.find("card"))
        yield from (
            Doubt("ambiguous-card/latin-t", at) for at in places if passage.text_at(at)[0] in "Tt"
        )


def _label_as_comment(passage: Passage, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt a line such as "round #2: K vs A", where # turns the record into a comment."""
    line = passage.lines[0]
    is_bare = tokens.kind(0) in ("round", "deal", "game") and len(line.words.split()) == 1
    if is_bare and re.match(r"#\d+\S*\s+\S", line.text[line.start + len(line.words) :]):
        yield Doubt("ambiguous-line/comment", len(line.words))
