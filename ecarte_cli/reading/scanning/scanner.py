"""Turn the words of a passage into tokens, for either game.

Most words make the same token wherever they stand, and are taken in bulk. The others are read one
by one, in their context.
"""

import re
from typing import Any

from ...model.cards import Card
from ...model.house_rules import GameName
from ...model.origin import Line
from ..tokens import KINDS, LETTERS, SUBJECTS, VERBS, Tokens
from ..vocabulary.cards import cards_in, suit_in
from ..vocabulary.spellings import DIALECTS, FILLERS, HEADERS
from ..words import Passage, cut, tokens_alone
from .lists import read_holder, read_list, read_settings
from .table import NOBODY, Table

_UNREAD = LETTERS["unread"]
_BEFORE_NO_NAME = ("trump", "name", "elder", "dealer")
_WANT_MORE = ("takes", "wins", "claims", "discards", "play", "turns")  # cards or a number


def scan(passage: Passage, table: Table = NOBODY) -> Tokens:
    """Turn a passage into tokens. A word that means nothing becomes an "unknown" token.

    The names at the table are matched before anything else, except where a suit or a hand is due.
    """
    game, words = passage.game, passage.words
    letters = [word.letter[game] for word in words]
    if table.shadows:
        pairs = zip(words, letters, strict=True)
        letters = [_UNREAD if word.key in table.shadows else letter for word, letter in pairs]
    alone = Tokens("".join(letters), [word.value[game] for word in words], passage.places)
    if _UNREAD not in alone.letters:
        return alone
    tokens, first = Tokens("", [], []), 0
    while (stop := alone.letters.find(_UNREAD, first)) >= 0:
        tokens.extend(alone, first, stop)
        first = _in_context(passage, stop, tokens, table)
    tokens.extend(alone, first, len(words))
    if game == "old" and not tokens.only_reserved:
        _put_subjects_first(passage, tokens)
    return tokens


def scan_text(text: str, game: GameName, table: Table = NOBODY) -> Tokens:
    """Turn a short text that is no record, such as a cell or an answer, into tokens."""
    return scan(Passage.of("stray", game, [cut(Line(text, 0, text))]), table)


def _in_context(passage: Passage, index: int, tokens: Tokens, table: Table) -> int:
    """Append the tokens of the word or phrase at an index, and return the index after it.

    The tokens already there decide how an ambiguous word is read.
    """
    words, at, last = passage.words, passage.places[index], tokens.kind(-1)
    word, player = words[index], table.player_at(words, index)
    if last == "trump" and (suit := suit_in(word.stem)):
        tokens.add("suit", suit, at)
    elif player and last not in _BEFORE_NO_NAME:
        tokens.add("name", player[0], at)
        return player[1]
    elif last in FILLERS and (filler := FILLERS[last].at(words, index)):
        return filler[1]
    elif last in ("banker", "punter") and (after := read_holder(passage, index, tokens)):
        return after
    elif keyword := word.reserved[passage.game]:
        return _spelt(passage, index, keyword, index + 1, tokens)
    elif spelt := DIALECTS[passage.game].spellings.at(words, index):
        tokens.only_reserved = False
        return _spelt(passage, index, *spelt, tokens)
    elif player and not cards_in(word.key):
        tokens.add("name", player[0], at)
        return player[1]
    elif word.key:
        _cards_or_number(word.stem, at, tokens, passage.game)
    return index + 1


def _spelt(passage: Passage, index: int, plain: str, after: int, tokens: Tokens) -> int:
    """Append the tokens of a phrase, and of any list that it opens; return the index after them."""
    at = passage.places[index]
    part: Any
    for part in plain.split():
        if part in KINDS:
            tokens.add(part, part, at)
        elif not suit_in(part):
            kind, value, _ = tokens_alone(part, DIALECTS[passage.game])[0]
            tokens.add(kind, value, at)
        elif rank := _rank_before(passage, index, tokens):
            tokens.add("card", Card(rank, part), tokens.pop())
        else:
            tokens.add("suit", part, at)
    if plain == "stake" or (plain in HEADERS and _heads_line(tokens)):
        return (read_settings if plain == "rules" else read_list)(passage, after, tokens)
    return after


def _cards_or_number(stem: str, at: int, tokens: Tokens, game: GameName) -> None:
    """Add the tokens of a word that is no keyword or name.

    The play also has ! and ? marks, and numbers for its tricks.
    """
    if tokens.ends_in_play():
        if re.match(r"[1-5][.)]", stem):
            tokens.add("number", int(stem[0]), at)
            stem, at = stem[2:], at + 2
            if not stem:
                return
        stem = stem.rstrip("!?") or stem
    for kind, value, shift in tokens_alone(stem, DIALECTS[game]):
        tokens.add(kind, value, at + shift)


def _heads_line(tokens: Tokens) -> bool:
    """Tell whether the last token is the first, or follows only "limited" or "responsible"."""
    return len(tokens) == 1 or (len(tokens) == 2 and tokens.kind(0) in ("limited", "responsible"))


def _rank_before(passage: Passage, index: int, tokens: Tokens) -> str | None:
    """Return the rank just before the suit's name at an index, as in "ten of clubs", or None."""
    before = passage.words[index - 1]
    if not (tokens and before.joins and before.text[-1].isalnum()):
        return None
    match tokens.values[-1]:
        case Card(rank, ""):
            return rank
        case int(number) if 2 <= number <= 10:
            return str(number)
        case "king":
            phrase = passage.words[passage.index_at(tokens.places[-1]) : index]
            return "K" if sum(word.text != "the" for word in phrase) == 1 else None
    return None


def _put_subjects_first(passage: Passage, tokens: Tokens) -> None:
    """Put each player before his verb, as the grammar wants, where Russian says "сдавал Иван".

    A clause that opens with a verb belongs to the player who ends it, or who parts that verb from
    what it needs. Otherwise the player opens the next statement, as in reserved words.
    """
    kinds, places = [*tokens.kinds, None], tokens.places
    is_new = [at != before for before, at in zip([None, *places], places, strict=False)]
    opens = [
        *(new and passage.opens_clause(at) for new, at in zip(is_new, places, strict=True)),
        True,
    ]
    verb = None  # the index of the verb that opens the current clause, if one does
    for index, kind in enumerate(kinds):
        if opens[index] or not index or kinds[index - 1] in ("and", "deal"):
            verb = index if kind in VERBS else None
        elif kind in SUBJECTS and verb is not None:
            is_last = opens[index + 1] or kinds[index + 1] == "and"
            if is_last or (index == verb + 1 and kinds[verb] in _WANT_MORE):
                tokens.move(index, verb)
            verb = None
