"""What a plain name is, and which two names may be one."""

import re
from unicodedata import category, normalize
from unicodedata import name as unicode_name

from ...model.players import fold
from .spellings import CLUB, HEADERS, OLD, STATEMENTS
from .typos import is_typo, one_slip
from .words import LABELS, PARTICLES, PATRONYMS, STRAYS

_MARKS = "-'.·・׳״་\u200c\u200d"  # that may stand among a name's letters
_ALPHABETS = ("LATIN", "CYRILLIC", "GREEK", "ARMENIAN")  # the other scripts count as one
_KEYWORDS = [x for x in CLUB.spelt(*STATEMENTS, *HEADERS) if len(x) > 3]
_LATIN_SHAPES = str.maketrans("авекмнорстухіјѕαβεκμορτυχι", "abekmhopctyxijsabekmoptyxi")


def is_plain(name: str, *, in_lower_case: bool = False) -> bool:
    """Letters of one alphabet, with a capital in the first and last words and no word of ours."""
    words = name.split()
    letters = [x for x in name if x not in f" {_MARKS}" and category(x) not in ("Mn", "Mc", "Lm")]
    scripts = {x for letter in letters for x in _ALPHABETS if x in unicode_name(letter, "")}
    is_spelt = "".join(letters).isalpha() and len(scripts) < 2 and not _has_loose_mark(name)
    ends = ((words[0], PARTICLES), (words[-1], PATRONYMS))
    has_capitals = _has_capital(name) and all(_has_capital(x) or x in small for x, small in ends)
    is_ours = fold(name) in LABELS | STRAYS or any(_is_ours(words, n) for n in range(len(words)))
    return is_spelt and not is_ours and (has_capitals or (in_lower_case and name.islower()))


def _has_loose_mark(name: str) -> bool:
    return bool(re.search(r"(?:^| )[-.]|-(?: |$)|^'.*'$", name))


def _has_capital(word: str) -> bool:
    """Or is in a script that has none."""
    return any(x.isalpha() and x.title() == x for x in word)


def _is_ours(words: list[str], index: int) -> bool:
    """A verb, a keyword, or a slip for one. A capital makes a name of most: Hunter, Jack, Won."""
    word, key = words[index], fold(words[index])
    meaning = CLUB.meaning(key) or OLD.meaning(key)
    if word.islower() and len(words) == 1 and key in CLUB.spellings.beginnings and not meaning:
        return True  # "bank of 10"
    if not meaning and key not in STRAYS:
        is_slip = is_typo if word.istitle() else one_slip
        return len(key) > 3 and any(is_slip(key, keyword) for keyword in _KEYWORDS)
    if word.istitle() or key in PARTICLES:
        return index > 0 and meaning in ("stake", "claim", "pays", "to")
    return len(words) > 1 or meaning in STATEMENTS


def bare_form(key: str) -> str:
    """Without accents or dots, and with Latin letters for Cyrillic and Greek that look so."""
    return re.sub("[.\u0300-\u036f]", "", normalize("NFKD", key)).translate(_LATIN_SHAPES)


def may_be_one(one: str, other: str) -> bool:
    """Short names and initials differ by a letter on purpose, as do Петров and Петрова."""
    if bare_form(one) == bare_form(other):
        return True
    differing = [(a, b) for a, b in zip(one.split(), other.split(), strict=False) if a != b]
    a, b = sorted(differing[0] if len(differing) == 1 else (one, other), key=len)
    is_feminine = b == f"{a}а" and a.endswith(("ов", "ев", "ин"))
    is_long = len(b.rstrip(".")) > 3 or (len(a) == 3 and sorted(a) == sorted(b))
    return is_long and not is_feminine and one_slip(bare_form(one), bare_form(other))
