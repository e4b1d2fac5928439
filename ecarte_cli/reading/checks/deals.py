"""Doubt a deal or a game that is written in everyday words, and may have been misread."""

from collections.abc import Iterator
from itertools import pairwise

from ...model.entries.old import DealRecord, GameLine, Swap, Tally
from ...model.findings import Doubt
from ..tokens import SUBJECTS, VERBS, Tokens
from ..words import Passage


def deal_doubts(record: DealRecord, passage: Passage, tokens: Tokens) -> Iterator[Doubt]:
    """Yield a doubt for each phrase of a deal that has a second meaning."""
    if not tokens.only_reserved:
        yield from _bare_wins(passage, tokens)
        yield from _cards_taken(record, passage, tokens)
    if not tokens.only_reserved or tokens.find("deals", "name"):
        yield from _objects_of_verbs(passage, tokens)


def score_to_score(line: GameLine, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt "game Anna vs Boris 5 to 3", where 3 is read as the target but may be a score."""
    if tokens.find("number", "to") and line.entrants and line.entrants[0].score is None:
        at, player, score = line.entrants[-1]
        yield Doubt(
            "ambiguous-score/to", at, player=player, number=score or 0, most=line.target or 0
        )


def _bare_wins(passage: Passage, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt "wins 1" and "wins 2", which are read as tricks but may mean points."""
    for index in tokens.find("wins", "number"):
        at, number = tokens.places[index], tokens.values[index + 1]
        if number in (1, 2) and tokens.kind(index + 2) != "tricks":
            yield Doubt("ambiguous-tricks/wins", at, word=passage.text_at(at), number=number)


def _cards_taken(record: DealRecord, passage: Passage, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt "took 3" after a discard of three: it is read as tricks, but may mean cards drawn."""
    for swap, tally in pairwise(record.statements):
        if not (isinstance(swap, Swap) and isinstance(tally, Tally)) or swap.draws.cards:
            continue
        index = tokens.places.index(tally.verb_at)
        is_bare = tokens.kind(index) == "takes" and tokens.kind(index + 2) != "tricks"
        is_spoken = not passage.word_at(tally.verb_at).reserved["old"]
        if is_bare and is_spoken and (swap.who, swap.size) == (tally.who, tally.number):
            yield Doubt("ambiguous-tricks/drawn", tally.verb_at, number=tally.number)


def _objects_of_verbs(passage: Passage, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt a word after a verb that is parsed as a new statement, but may be the verb's object.

    That is so of "Olga" in "Ivan dealt Olga, took 3", and of the count in "concedes 2 tricks".
    """
    kinds, places = tokens.kinds, tokens.places
    for index in range(1, len(kinds) - 1):
        verb, kind, following = kinds[index - 1 : index + 2]
        at = places[index]
        if verb not in VERBS or (places[index - 1] < at and passage.opens_clause(at)):
            continue
        if verb in ("concedes", "revokes") and following == "tricks":
            number = {"all": 5, "none": 0}.get(kind, tokens.values[index])
            yield Doubt("ambiguous-tricks/given-up", at, number=number)
        elif kind in SUBJECTS and places[index + 1] > at:
            last = passage.words[passage.index_at(places[index + 1]) - 1]
            name = str(tokens.values[index]) if kind == "name" else passage.text_at(at)
            mark = last.gap[:1] if last.text[-1] not in ".!" else last.text[-1]
            if mark in ",.!" and not name.endswith("."):
                yield Doubt("ambiguous-name/clause", at, word=name)
