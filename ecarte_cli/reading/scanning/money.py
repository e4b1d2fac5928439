"""Recognise and scan a line such as "Anna pays Boris 5".

Whatever is no number and no word of a payment is a name; even "banker" may be one here.
"""

from collections.abc import Sequence
from typing import Any

from ..tokens import Kind, Tokens, name_token, number_token
from ..words import Passage, Word


def is_payment(words: Sequence[Word], *, whole: bool) -> bool:
    """Tell whether a line begins as a payment does, with a name and "pays" or "owes".

    With `whole`, it must also say who is paid and how many chips. A verb with a capital may be a
    player's name, and is one in a line that has any keyword of a round or a deal.
    """
    verbs = [word for word in words[1:] if word.meaning["club"] in ("pays", "owes")]
    if not verbs:
        return False
    keywords = {keyword for word in words for keyword in word.reserved.values()}
    if all(verb.is_capitalised for verb in verbs) and keywords - {"", "banker"}:
        return False
    kinds = [kind for kind, _ in _runs(words)]
    is_all_there = kinds.count("name") == 2 and "number" in kinds and "unknown" not in kinds
    return kinds[:2] in (["name", "pays"], ["name", "owes"]) and (is_all_there or not whole)


def scan_payment(passage: Passage) -> Tokens:
    """Turn a payment or a debt into tokens."""
    words, tokens = passage.words, Tokens("", [], [])
    for kind, indexes in _runs(words):
        at, texts = passage.places[indexes[0]], [words[index].text for index in indexes]
        if indexes[-1] == len(words) - 1:
            texts[-1] = texts[-1].rstrip(".")
        if kind == "name":
            quoted = words[indexes[0]].quoted
            tokens.add(
                *name_token(" ".join([texts[0] if quoted is None else quoted, *texts[1:]])), at
            )
        elif kind in ("number", "unknown"):
            tokens.add(*number_token(texts[0]), at)
        else:
            tokens.add(kind, kind, at)
    return tokens


def _runs(words: Sequence[Word]) -> list[tuple[Kind, list[int]]]:
    """Give each word its kind, with the words of one name together."""
    verbs = [word for word in words[1:] if word.meaning["club"] in ("pays", "owes")]
    # A word with a capital may be a name, and is the verb only if no other is.
    in_lower_case = [word for word in verbs if not word.is_capitalised]
    verb = max(in_lower_case, key=lambda word: word.meaning["club"]) if in_lower_case else verbs[0]
    runs: list[tuple[Kind, list[int]]] = []
    for index, word in enumerate(words):
        last = runs[-1][0] if runs else None
        if word.text == "." and index == len(words) - 1:
            break
        kind = _kind(words, index, verb, last)
        if kind == last == "name" and word.quoted is None:
            runs[-1][1].append(index)
        else:
            runs.append((kind, [index]))
    return runs


def _kind(words: Sequence[Word], index: int, verb: Word, last: Kind | None) -> Kind:
    """Return the kind of one word of a payment, given its verb and the kind before it."""
    word, rest = words[index], words[index + 1 :]
    keyword: Any = word.meaning["club"] or word.meaning["old"]
    if not word.is_capitalised:
        is_keyword = keyword in (verb.meaning["club"], "to", "chips")
    elif keyword == "to":
        is_keyword = last != "name" and bool(rest) and not rest[0].is_number
    elif keyword == "chips":
        is_keyword = last == "number" and (bool(rest) or len(words) > 4)
    else:
        is_keyword = word.text == verb.text
    if is_keyword and index:
        kind: Kind = keyword
        return kind
    is_reserved = word.reserved["club"] not in ("", "banker")
    if word.quoted is None and (is_reserved or any(map(str.isdigit, word.text))):
        return number_token(word.text if rest else word.text.rstrip("."))[0]
    return "name"
