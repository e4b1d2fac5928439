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

_LONG_TERMS = [x for x in CLUB.spelt("limited", "responsible") if x not in ("limit", "unlimited")]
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
    return not any(
        dialect.meaning(word) or fold(word) in dialect.spellings.beginnings or _is_slip(word)
        for dialect in (CLUB, OLD)
        for word in text.split()
    )


def unquoted(word: str) -> str | None:
    if word[0] == word[-1] == '"' and word.count('"') == 2:
        return word[1:-1].replace(INNER_QUOTE, '"')
    return None


def read_list(text: str, end: int, tokens: Tokens, dialect: Dialect) -> int:
    """Add the list that the last token opens, and give the position of what follows it."""
    opener = tokens.kind(-1)
    while True:
        if (entry := _ENTRY.match(text, end)) and _is_only_name(entry[1]):  # saves a fifth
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
    """Add the name between `banker` or `punter` and the cards, if there is one; give its end."""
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
    if end > at:
        tokens.add(*_name(text[at:end]), at)
    return end if end > at else None


def is_payment(text: str, *, whole: bool) -> bool:
    """Whether a line begins with a name that pays; if `whole`, someone, and so many chips."""
    words = words_of(text)
    if "pays" not in map(CLUB.meaning, words[1:]):
        return False
    kinds = read_payment(text).kinds
    is_all_there = kinds.count("name") == 2 and "number" in kinds and "unknown" not in kinds
    return kinds[:2] == ["name", "pays"] and (is_all_there or not whole)


def read_payment(text: str) -> Tokens:
    """Whatever is no number and no word of a payment is a name; "banker" may be one here."""
    tokens, name = Tokens("", [], []), ""
    for found in WORD.finditer(text.rstrip(" .")):
        word, at, last = found[0], found.start(), tokens.kind(-1)
        keyword: Any = CLUB.meaning(word) or OLD.meaning(word)
        if keyword in ("pays", "to", "chips") and tokens and not word.istitle():
            tokens.add(keyword, keyword, at)
        elif (quoted := unquoted(word)) is not None:
            tokens.add(*_name(quoted), at)
        elif any(map(str.isdigit, word)) or (keyword != "banker" and CLUB.reserved(word)):
            tokens.add(*number_token(word), at)
        else:
            name, at = (f"{name} {word}", tokens.pop()) if last == "name" else (word, at)
            tokens.add(*_name(name), at)
    return tokens


def read_settings(text: str, end: int, tokens: Tokens) -> int:
    while word := WORD.search(text, end):
        found = _SETTING.match(text, word.start())
        written, end = (found or word)[0].removesuffix("."), (found or word).end()
        tokens.add(
            "setting" if found else "unknown" if "=" in written else "set", written, word.start()
        )
    return len(text)


def _name_words(text: str, at: int, dialect: Dialect) -> list[re.Match[str]]:
    """No more of them than the longest name could have."""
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
    """The keyword that `words` begin with, or else None for a name; and its end."""
    text, last = words[0].string, tokens.kind(-1)
    spelt = [dialect.spellings.at(text, word.start()) or ("", 0) for word in words]
    allowed = _keywords_among(opener, text, words[-1].end(), [plain for plain, _ in spelt], tokens)
    for index, (word, (plain, end)) in enumerate(zip(words, spelt, strict=True)):
        keyword = plain.partition(" ")[0]
        scored = _NUMBER.match(text, end)
        if keyword == "to":
            acts = bool(scored) and not word[1].istitle()
        elif keyword in ("and", "chips", "points") and last in ("number", "chips") and not index:
            acts = not scored and (keyword == "and" or not word[1].istitle())
        elif "limited" in allowed and _is_slip(word[1]):
            keyword, end, acts = "unknown", word.end(), index > 0 or last != opener
        else:
            acts = keyword in allowed and (index > 0 or last != opener)
        is_initial = re.fullmatch(r"\w\.", word[1]) or (
            len(word[1]) == 1 and word[1].isupper() and not text.isupper()
        )
        if opener == "game" and keyword in ("and", "vs"):
            acts = acts and _joins(keyword, text[: word.start()], text[end:])
        if acts and not is_initial:
            return (None, words[index - 1].end()) if index else (keyword, end)
    return None, words[-1].end()


def _joins(keyword: str, before: str, after: str) -> bool:
    """Whether the word stands between two players, and is not itself all or the start of one."""
    has_comma = before.rstrip().endswith(",")
    return bool(re.match(r" +[^\d,: ]", after)) and not (keyword == "vs" and has_comma)


def _keywords_among(
    opener: object, text: str, end: int, plain: Sequence[str], tokens: Tokens
) -> Collection[str]:
    """The keywords that end a name, among words that stop at `end` and have these plain forms."""
    if opener == "stake":
        return () if tokens.only_reserved and _NUMBER.match(text, end) else STATEMENTS
    if opener == "bank":
        return () if tokens.only_reserved and _TERMS.match(text, end) else _BANK_TERMS

    # A joining word stands before the last player of a game, unless the players are pairs.
    rest = _AFTER_PLAYER.sub("", text[end:], count=1)
    if rest and (OLD.spellings.at(rest, 0) or ("", 0))[0] not in ("to", "points"):
        return ()
    first = str(tokens.values[1]).split() if tokens.values[1:] else []
    are_pairs = "vs" in plain or "and" in map(OLD.meaning, first)
    return ("vs",) if are_pairs else ("vs", "and")


def _is_slip(word: str) -> bool:
    """In "bank Ivan limted 10" it must not pass for part of the name."""
    return slip_for(fold(word), _LONG_TERMS) is not None


def _is_notation(text: str, word: re.Match[str]) -> bool:
    """Jack is a player before a colon or a card with a suit, and otherwise a card."""
    key = fold(word[1]).removesuffix(".")
    spelt = CLUB.spellings.at(text, word.start())
    cards = [] if spelt else cards_in(key)
    if not cards and (not spelt or spelt[0] == "pays"):
        return False
    could_be_name = word[1].istitle() or key in NICKNAMES
    if not could_be_name or (cards and (len(key) < 3 or all(card.suit for card, _ in cards))):
        return True
    following = NEXT_WORD.match(text, word.end())
    if following and CLUB.meaning(key) == "none":  # which no card can follow
        return not cards_in(CLUB.meaning(following[1]) or fold(following[1]))
    suited = following and any(card.suit for card, _ in cards_in(fold(following[1])))
    return not (suited or re.match(": *[^\\s:]+(?!\\S*:)", text[word.end() :]))


def _without_stop(text: str, at: int, end: int) -> str:
    """A full stop after the line's last word ends the sentence, unless that word is an initial
    or the like of Jr."""
    name = text[at:end]
    last = re.search(r"(?<![^\W\d_])([^\W\d_]{2,}+)\.\Z", name)
    ends_sentence = last and fold(last[1]) not in SUFFIXES and not text[end:].strip()
    return name[:-1] if ends_sentence and name.count(".") == 1 else name
