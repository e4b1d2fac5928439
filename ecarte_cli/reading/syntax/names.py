"""Scan the words that are not the notation's own: names after `stake`, `bank` and `game`.

A name is anything in quotes, or words without digits up to a reserved word, a comma or a line's
end. Any other spelling of a keyword ends one only where the record cannot be read in reserved
words alone, or would be misread so.
"""

import re
from collections.abc import Collection, Sequence
from typing import Any

from ...model.players import fold
from .. import limits
from ..memo import remembered
from ..vocabulary.cards import cards_in
from ..vocabulary.phrases import END, INNER_QUOTE, NEXT_WORD, SEPARATORS, WORD, words_of
from ..vocabulary.spellings import CLUB, OLD, STATEMENTS, Dialect
from ..vocabulary.typos import slip_for
from ..vocabulary.words import NICKNAMES, SUFFIXES
from .tokens import Tokens, name_token, number_token

_LONG_TERMS = [
    term for term in CLUB.spelt("limited", "responsible") if term not in ("limit", "unlimited")
]
_VERBS_OF_MONEY = frozenset({"pays", "owes"})
_BANK_TERMS = ("limited", "responsible", "ante")

_NAME_WORD = re.compile(rf' *([^\d"{SEPARATORS}]+){END}')
_NUMBER = re.compile(rf"[{SEPARATORS}]*[+-]?[0-9]+\.?{END}")
_SETTING = re.compile(f"[^={SEPARATORS}]+ *= *[^={SEPARATORS}]*{END}")
_TERMS = re.compile(f"(?i)[{SEPARATORS}]*(?:limited|responsible){END}")
_AFTER_PLAYER = re.compile(rf'(?: +"[^"]*")?(?:{_NUMBER.pattern})?[ ,]*')
_ENTRY = re.compile(rf'[{SEPARATORS}]*+([^\d"\n,:]{{1,40}}) ([0-9]{{1,9}}){END}')

_name = remembered(name_token)


@remembered
def _is_only_name(text: str) -> bool:
    """Tell whether a text can only be a name, since no word of it is or resembles a keyword."""
    return not any(
        dialect.meaning(word) or fold(word) in dialect.spellings.beginnings or _is_slip(word)
        for dialect in (CLUB, OLD)
        for word in text.split()
    )


def unquoted(word: str) -> str | None:
    """Return the text inside a quoted word, or None if the word is not in quotes."""
    if word[0] == word[-1] == '"' and word.count('"') == 2:
        return word[1:-1].replace(INNER_QUOTE, '"')
    return None


def read_list(text: str, end: int, tokens: Tokens, dialect: Dialect) -> int:
    """Scan the names and numbers after `stake`, `bank` or `game`, and return where they end."""
    opener = tokens.kind(-1)
    while True:
        entry = _ENTRY.match(text, end)
        if entry and _is_only_name(entry[1]):  # a shortcut for "Anna 5", saving a fifth of the time
            tokens.add(*_name(entry[1]), entry.start(1))
            tokens.add("number", int(entry[2]), entry.start(2))
            end = entry.end()
            continue
        if not (found := WORD.search(text, end)):
            return len(text)
        word, (at, end) = found[0], found.span()
        keyword: Any = dialect.reserved(word)
        if not keyword and (words := _name_words(text, at, dialect)):
            keyword, end = _name_or_keyword(opener, words, tokens, dialect)
            if not keyword:
                tokens.add(*_name(_without_stop(text, at, end)), at)
        elif not keyword:
            quoted = unquoted(word)
            token = number_token(word.removesuffix(".")) if quoted is None else _name(quoted)
            tokens.add(*token, at)
        if keyword in STATEMENTS and opener == "stake":
            return at
        if keyword:
            tokens.add(keyword, keyword, at)


def read_holder(text: str, at: int, tokens: Tokens) -> int | None:
    """Add a token for a player's name after `banker` or `punter`; return its end, or None."""
    if tokens.kind(-2) == "claim" or not (first := WORD.match(text, at)):
        return None
    if (quoted := unquoted(first[0])) is not None:
        tokens.add(*_name(quoted), at)
        return first.end()
    end = at
    for word in _name_words(text, at, CLUB):
        if _is_notation(text, word):
            break
        end = word.end()
    if end == at:
        return None
    tokens.add(*_name(text[at:end]), at)
    return end


def is_payment(text: str, *, whole: bool) -> bool:
    """Tell whether a line begins as a payment does, with a name and "pays" or "owes".

    With `whole`, it must also say who is paid and how many chips.
    """
    words = words_of(text)
    if _VERBS_OF_MONEY.isdisjoint(map(CLUB.meaning, words[1:])):
        return False
    kinds = read_payment(text).kinds
    is_all_there = kinds.count("name") == 2 and "number" in kinds and "unknown" not in kinds
    return kinds[:2] in (["name", "pays"], ["name", "owes"]) and (is_all_there or not whole)


def read_payment(text: str) -> Tokens:
    """Scan a line such as "Anna pays Boris 5" into tokens.

    Whatever is no number and no word of a payment is a name; even "banker" may be one here.
    """
    tokens, name = Tokens("", [], []), ""
    verb, capital = _verb_of_money(words_of(text)[1:])
    for found in WORD.finditer(text.rstrip(" .")):
        word, at, last = found[0], found.start(), tokens.kind(-1)
        keyword: Any = CLUB.meaning(word) or OLD.meaning(word)
        is_keyword = word == capital or not word.istitle() or _is_idle(keyword, last, text, found)
        if keyword in (verb, "to", "chips") and tokens and is_keyword:
            tokens.add(keyword, keyword, at)
        elif (quoted := unquoted(word)) is not None:
            tokens.add(*_name(quoted), at)
        elif any(map(str.isdigit, word)) or (keyword != "banker" and CLUB.reserved(word)):
            tokens.add(*number_token(word), at)
        else:
            name, at = (f"{name} {word}", tokens.pop()) if last == "name" else (word, at)
            tokens.add(*_name(name), at)
    return tokens


def _verb_of_money(words: Sequence[str]) -> tuple[str, str | None]:
    """Return the verb of a payment, and the word for it if that has a capital, as a name may."""
    found = [(CLUB.meaning(word), word) for word in words if CLUB.meaning(word) in _VERBS_OF_MONEY]
    if plain := {verb for verb, word in found if not word.istitle()}:
        return max(plain), None  # "pays" before "owes"
    return found[0] if found else ("owes", None)


def _is_idle(keyword: str, last: str | None, text: str, word: re.Match[str]) -> bool:
    """Tell whether "To" or "Chips" is a small word of a payment, and not the payee's name."""
    rest = words_of(text[word.end() :])
    if keyword == "to":
        return last != "name" and bool(rest) and not rest[0].isdigit()
    return keyword == "chips" and last == "number" and (bool(rest) or len(words_of(text)) > 4)


def read_settings(text: str, end: int, tokens: Tokens) -> int:
    """Scan the rest of a `rules` line into sets and NAME=VALUE settings, and return its end."""
    while word := WORD.search(text, end):
        at = word.start()
        if setting := _SETTING.match(text, at):
            tokens.add("setting", setting[0].removesuffix("."), at)
            end = setting.end()
        else:
            tokens.add("unknown" if "=" in word[0] else "set", word[0].removesuffix("."), at)
            end = word.end()
    return len(text)


def _name_words(text: str, at: int, dialect: Dialect) -> list[re.Match[str]]:
    """Match the words from this position on that could be part of a name.

    It takes no more of them than the longest name could have.
    """
    words: list[re.Match[str]] = []
    while len(words) < limits.NAME and (word := _NAME_WORD.match(text, at)):
        if dialect.reserved(word[1]):
            break
        words.append(word)
        at = word.end()
    return words


def _name_or_keyword(
    opener: object, words: Sequence[re.Match[str]], tokens: Tokens, dialect: Dialect
) -> tuple[str | None, int]:
    """Decide whether these words begin with a keyword or with a name, and where it ends.

    Return the keyword, or None for a name, and that end.
    """
    text, last = words[0].string, tokens.kind(-1)
    spelt = [dialect.spellings.at(text, word.start()) or ("", 0) for word in words]
    allowed = _keywords_among(opener, text, words[-1].end(), [plain for plain, _ in spelt], tokens)
    for index, (word, (plain, end)) in enumerate(zip(words, spelt, strict=True)):
        keyword = plain.partition(" ")[0]
        scored = _NUMBER.match(text, end)
        if keyword == "to":
            players = tokens.count("name") + bool(index)
            is_keyword = bool(scored) and (players > 1 or not word[1].istitle())
        elif keyword in ("and", "chips", "points") and last in ("number", "chips") and not index:
            is_keyword = not scored and (keyword == "and" or not word[1].istitle())
        elif "limited" in allowed and _is_slip(word[1]):
            keyword, end, is_keyword = "unknown", word.end(), index > 0 or last != opener
        else:
            is_keyword = keyword in allowed and (index > 0 or last != opener)

        if opener == "game" and keyword in ("and", "vs"):
            is_keyword = is_keyword and _joins(keyword, text[: word.start()], text[end:])
        if is_keyword and not _is_initial(word[1], text):
            return (None, words[index - 1].end()) if index else (keyword, end)
    return None, words[-1].end()


def _is_initial(word: str, text: str) -> bool:
    """Tell whether a word is an initial: a letter and a dot, or a lone capital in ordinary text."""
    if re.fullmatch(r"\w\.", word):
        return True
    return len(word) == 1 and word.isupper() and not text.isupper()


def _joins(keyword: str, before: str, after: str) -> bool:
    """Tell whether "and" or "vs" stands between two players, and is not part of a name itself."""
    has_comma = before.rstrip().endswith(",")
    return bool(re.match(r" +[^\d,: ]", after)) and not (keyword == "vs" and has_comma)


def _keywords_among(
    opener: object, text: str, end: int, plain: Sequence[str], tokens: Tokens
) -> Collection[str]:
    """Return the keywords that may end a player's name in a `stake`, `bank` or `game` list.

    The words in question stop at `end`, and `plain` holds the plain form of each.
    """
    if opener == "stake":
        return () if tokens.only_reserved and _NUMBER.match(text, end) else STATEMENTS
    if opener == "bank":
        return () if tokens.only_reserved and _TERMS.match(text, end) else _BANK_TERMS

    # A joining word stands before the last player of a game, unless the players are pairs.
    rest = _AFTER_PLAYER.sub("", text[end:], count=1)
    following, _ = OLD.spellings.at(rest, 0) or ("", 0)
    if rest and following not in ("to", "points"):
        return ()
    first = str(tokens.values[1]).split() if tokens.values[1:] else []
    are_pairs = "vs" in plain or "and" in map(OLD.meaning, first)
    return ("vs",) if are_pairs else ("vs", "and")


def _is_slip(word: str) -> bool:
    """Tell whether a word is a typo for a kind of bank, such as "limted" for "limited".

    In "bank Ivan limted 10" it must not pass for part of the name.
    """
    return slip_for(fold(word), _LONG_TERMS) is not None


def _is_notation(text: str, word: re.Match[str]) -> bool:
    """Tell whether a word before a hand is a card or a keyword, and so not part of a name.

    Jack is a player before a colon or a card with a suit, and otherwise a card.
    """
    key = fold(word[1]).removesuffix(".")
    spelt = CLUB.spellings.at(text, word.start())
    cards = [] if spelt else cards_in(key)
    if not cards and (not spelt or spelt[0] in _VERBS_OF_MONEY):
        return False
    could_be_name = word[1].istitle() or key in NICKNAMES
    is_surely_cards = cards and (len(key) < 3 or all(card.suit for card, _ in cards))
    if is_surely_cards or not could_be_name:
        return True
    following = NEXT_WORD.match(text, word.end())
    if following and CLUB.meaning(key) == "none":  # which no card can follow
        return not cards_in(CLUB.meaning(following[1]) or fold(following[1]))
    suited = following and any(card.suit for card, _ in cards_in(fold(following[1])))
    return not (suited or re.match(": *[^\\s:]+(?!\\S*:)", text[word.end() :]))


def _without_stop(text: str, at: int, end: int) -> str:
    """Return the name between two positions, less a full stop that only ends the sentence.

    A full stop after the line's last word does so, unless that word is an initial or the like of
    Jr.
    """
    name = text[at:end]
    last = re.search(r"(?<![^\W\d_])([^\W\d_]{2,}+)\.\Z", name)
    ends_sentence = last and fold(last[1]) not in SUFFIXES and not text[end:].strip()
    return name[:-1] if ends_sentence and name.count(".") == 1 else name
