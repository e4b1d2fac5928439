"""Scan the words that are not the notation's own: the names after `stake`, `bank` and `game`.

A name is anything in quotes, or words without digits up to a reserved word, a comma or a line's
end. Any other spelling of a keyword ends one only where the record cannot be read in reserved
words alone, or would be misread so.
"""

import re
from collections.abc import Collection, Sequence
from typing import Any

from ...model.house_rules import GameName
from ...model.players import fold
from .. import limits
from ..memo import remembered
from ..tokens import Tokens, name_token, number_token
from ..vocabulary.cards import cards_in
from ..vocabulary.spellings import CLUB, DIALECTS, OLD, STATEMENTS
from ..vocabulary.typos import one_slip
from ..vocabulary.words import NICKNAMES, SUFFIXES
from ..words import Passage, Word

_LONG_TERMS = [
    term for term in CLUB.spelt("limited", "responsible") if term not in ("limit", "unlimited")
]
_BANK_TERMS = ("limited", "responsible", "ante")


def name_end(words: Sequence[Word], index: int, game: GameName) -> int:
    """Return the index after the words from this one on that could be one name without quotes."""
    last = min(len(words), index + limits.NAME)
    while index < last and words[index].may_be_in_name and not words[index].reserved[game]:
        index += 1
        if not words[index - 1].joins:
            break
    return index


def read_list(passage: Passage, index: int, tokens: Tokens) -> int:
    """Scan the names and numbers after `stake`, `bank` or `game`; return the index after them."""
    words, game, opener = passage.words, passage.game, tokens.kind(-1)
    while index < len(words):
        word, at, after = words[index], passage.places[index], index + 1
        keyword: Any = word.reserved[game]
        if word.is_number:
            tokens.add(*_number(word.stem), at)
        elif (end := name_end(words, index, game)) > index:
            keyword, after = _name_or_keyword(passage, range(index, end), opener, tokens)
            if not keyword:
                tokens.add(*name_token(_name_of(words, index, after)), at)
        elif word.quoted is not None:
            tokens.add(*name_token(word.quoted), at)
        elif not keyword:
            tokens.add("unknown", None, at)
        if keyword in STATEMENTS and opener == "stake":
            return index
        if keyword:
            tokens.add(keyword, keyword, at)
        index = after
    return index


def read_holder(passage: Passage, index: int, tokens: Tokens) -> int | None:
    """Scan a player's name after `banker` or `punter`; return the index after it, or None."""
    words = passage.words
    if tokens.kind(-2) == "claim":
        return None
    name, after = words[index].quoted, index + 1
    if name is None:
        end = name_end(words, index, "club")
        after = next((each for each in range(index, end) if _opens_hand(words, each)), end)
        name = " ".join(word.text for word in words[index:after])
    if after == index:
        return None
    tokens.add(*name_token(name), passage.places[index])
    return after


def read_settings(passage: Passage, index: int, tokens: Tokens) -> int:
    """Scan the rest of a `rules` line into sets and NAME=VALUE settings, and return its end."""
    words = passage.words
    while index < len(words):
        at, text = passage.places[index], words[index].text
        index += 1
        while index < len(words) and words[index - 1].joins and _is_split(text, words[index].text):
            text, index = text + words[index].text, index + 1
        if "=" not in text:
            tokens.add("set", text.removesuffix("."), at)
        else:
            is_setting = re.fullmatch("[^=]+=[^=]*", text)
            tokens.add("setting" if is_setting else "unknown", text.removesuffix("."), at)
    return index


def _is_split(text: str, following: str) -> bool:
    """Tell whether two words are one setting, with a space beside its equals sign."""
    both = text + following
    return both.count("=") == 1 and (text.endswith("=") or following.startswith("="))


_number = remembered(number_token)


@remembered
def _is_only_name(key: str) -> bool:
    """Tell whether a word can only be in a name, since it neither is nor resembles a keyword."""
    is_spelling = (each.meaning(key) or key in each.spellings.beginnings for each in (CLUB, OLD))
    return not (any(is_spelling) or _is_garbled_term(key))


def _is_garbled_term(key: str) -> bool:
    """Tell whether a word is a slip for a kind of bank, as in "bank Ivan limted 10"."""
    return any(one_slip(key, term) for term in _LONG_TERMS)


def _name_or_keyword(
    passage: Passage, run: range, opener: str | None, tokens: Tokens
) -> tuple[str | None, int]:
    """Decide whether a run of words begins with a keyword or with a name, and where that ends.

    Return the keyword, or None for a name, and the index after it.
    """
    words = passage.words
    for index in run:
        if _is_only_name(words[index].key):
            continue
        keyword, after = _keyword_in_list(passage, run, index, opener, tokens)
        if keyword and not _is_initial(words[index], words):
            return (keyword, after) if index == run.start else (None, index)
    return None, run.stop


def _keyword_in_list(
    passage: Passage, run: range, index: int, opener: str | None, tokens: Tokens
) -> tuple[str | None, int]:
    """Return the keyword that one word of a run is in this list, if any, and the index after it."""
    words, last, is_first = passage.words, tokens.kind(-1), index == run.start
    word = words[index]
    plain, after = DIALECTS[passage.game].spellings.at(words, index) or ("", index + 1)
    keyword, allowed = plain.partition(" ")[0], _keywords_among(passage, run, opener, tokens)
    is_scored = after < len(words) and words[after].is_number
    if keyword == "to":
        players = tokens.count("name") + (not is_first)
        is_keyword = is_scored and (players > 1 or not word.is_capitalised)
    elif keyword in ("and", "chips", "points") and last in ("number", "chips") and is_first:
        is_keyword = not is_scored and (keyword == "and" or not word.is_capitalised)
    elif "limited" in allowed and _is_garbled_term(word.key):
        keyword, after, is_keyword = "unknown", index + 1, not is_first or last != opener
    else:
        is_keyword = keyword in allowed and (not is_first or last != opener)
    if opener == "game" and keyword in ("and", "vs"):  # which must stand between two players
        is_before_name = words[after - 1].joins and not words[after].text[0].isdigit()
        is_after_comma = words[index - 1].gap.rstrip().endswith(",")
        is_keyword = is_keyword and is_before_name and not (keyword == "vs" and is_after_comma)
    return keyword if is_keyword else None, after


def _keywords_among(
    passage: Passage, run: range, opener: str | None, tokens: Tokens
) -> Collection[str]:
    """Return the keywords that may end a name in this run of a `stake`, `bank` or `game` list."""
    words, index = passage.words, run.stop
    following = words[index] if index < len(words) else None
    if opener == "stake":
        return () if tokens.only_reserved and following and following.is_number else STATEMENTS
    if opener == "bank":
        has_terms = following and following.key in ("limited", "responsible")
        return () if tokens.only_reserved and has_terms else _BANK_TERMS
    # A joining word stands before the last player of a game, unless the players are pairs.
    if following and following.quoted is not None and words[index - 1].joins:
        index += 1
    if index < len(words) and words[index].is_number:
        index += 1
    is_last = index == len(words) or OLD.plain_at(words, index) in ("to", "points")
    if not is_last or ":" in words[index - 1].gap:
        return ()
    first = str(tokens.values[1]).split() if tokens.values[1:] else []
    has_versus = any(word.meaning[passage.game] == "vs" for word in words[run.start : run.stop])
    return ("vs",) if has_versus or "and" in map(OLD.meaning, first) else ("vs", "and")


def _is_initial(word: Word, words: Sequence[Word]) -> bool:
    """Tell whether a word is an initial: a letter and a dot, or a lone capital in ordinary text."""
    if re.fullmatch(r"\w\.", word.text):
        return True
    is_all_capitals = "".join(each.text for each in words).isupper()
    return len(word.text) == 1 and word.is_capitalised and not is_all_capitals


def _opens_hand(words: Sequence[Word], index: int) -> bool:
    """Tell whether a word before a hand is a card or a keyword, and so not part of a name.

    Jack is a player before a colon or a card with a suit, and otherwise a card.
    """
    word, plain = words[index], CLUB.plain_at(words, index)
    cards = [] if plain else cards_in(word.stem)
    if not cards and plain in ("", "pays", "owes"):
        return False
    is_surely_cards = cards and (len(word.stem) < 3 or all(card.suit for card, _ in cards))
    if is_surely_cards or not (word.is_capitalised or word.stem in NICKNAMES):
        return True
    if word.joins:
        following = words[index + 1]
        if word.meaning["club"] == "none":  # which no card can follow
            return not cards_in(following.meaning["club"] or following.key)
        return not any(card.suit for card, _ in cards_in(following.key))
    return word.gap.rstrip(" ") != ":" or words[index + 1].gap.startswith(":")


def _name_of(words: Sequence[Word], start: int, stop: int) -> str:
    """Join words into a name, less a full stop that only ends the sentence.

    A full stop after the last word of all does so, unless that is an initial or the like of Jr.
    """
    name = " ".join([word.text for word in words[start:stop]])
    if stop < len(words) or words[-1].gap.strip() or name.count(".") != 1:
        return name
    last = re.search(r"(?<![^\W\d_])([^\W\d_]{2,}+)\.\Z", name)
    return name[:-1] if last and fold(last[1]) not in SUFFIXES else name
