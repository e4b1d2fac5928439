"""Say what a name is: when it is plain, and when two names may be one person's."""

import re
from unicodedata import category, normalize
from unicodedata import name as unicode_name

from ..model.players import fold
from .dates import is_month
from .vocabulary.cards import LOOKALIKES, cards_in
from .vocabulary.languages import LANGUAGES
from .vocabulary.languages.vocabulary import expanded
from .vocabulary.spellings import CLUB, HEADERS, OLD, STATEMENTS
from .vocabulary.typos import is_typo, less_a_letter, one_slip
from .vocabulary.words import (
    CURRENCIES,
    DATIVE_SIGNS,
    DAY_WORDS,
    LABELS,
    LINKS,
    NAMES_IN_THE_CALENDAR,
    PARTICLES,
    PATRONYMS,
    PLACEHOLDERS,
    SHORT_NAME_ENDINGS,
    STRAYS,
    VOWELS,
)

_MARKS = "-'.·・׳״་\u200c\u200d"  # that may stand among a name's letters
_ALPHABETS = ("LATIN", "CYRILLIC", "GREEK", "ARMENIAN")  # the other scripts count as one
_KEYWORDS = [word for word in CLUB.spelt(*STATEMENTS, *HEADERS) if len(word) > 3]
_RANKS = [word for word in CLUB.spelt(*"akqj", *map(str, range(2, 11))) if len(word) > 3]
_LATIN_SHAPES = str.maketrans("авекмнорстухіјѕαβεκμορτυχι", "abekmhopctyxijsabekmoptyxi")


def is_plain(name: str, *, in_lower_case: bool = False) -> bool:
    """Tell whether a text looks like a person's name and nothing else.

    It must be letters of one alphabet, with no word of the notation, and with a capital in its
    first and last words. With `in_lower_case`, it may instead have no capitals at all.
    """
    words = name.split()
    if not _is_spelt_as_name(name) or fold(name) in LABELS | STRAYS:
        return False
    if any(_is_keyword(words, index) for index in range(len(words))):
        return False
    if in_lower_case and name.islower():
        return True
    begins_well = has_capital(words[0]) or words[0] in PARTICLES
    ends_well = has_capital(words[-1]) or words[-1] in PATRONYMS
    return has_capital(name) and begins_well and ends_well


def has_stray_word(name: str) -> bool:
    """Tell whether a name has a word that belongs to the sentence around it.

    That is a currency, an opening word such as "Then", or a lower-case word in the middle, other
    than one like "van".
    """
    first, *rest = words = name.split()
    if rest and len(first) > 2 and fold(first) in STRAYS:
        return True
    if any(fold(word).rstrip(".") in CURRENCIES for word in words):
        return True
    is_stray = (word.islower() and word not in PARTICLES | LINKS for word in rest[:-1])
    return not name.islower() and any(is_stray)


def has_calendar_word(name: str, *, follows_number: bool) -> bool:
    """Tell whether a name holds a month or a weekday.

    May is a person, except after a number, as in "4 May".
    """
    words = {word.rstrip(".") for word in fold(name).split()}
    if not follows_number:
        words -= NAMES_IN_THE_CALENDAR
    return any(word in DAY_WORDS or is_month(word) for word in words)


def is_placeholder(key: str) -> bool:
    """Tell whether a cell in a column of names only keeps a place, as BYE, #N/A and a ditto do."""
    has_letter = any(sign.isalnum() or category(sign) == "So" for sign in key)
    is_error_value = re.fullmatch(r"#[^\W\d][\w/]*[!?]|#n/a|#н/д", key) is not None
    return not has_letter or is_error_value or key in PLACEHOLDERS


def is_pair(name: str) -> bool:
    """Tell whether a name is really two names joined by "and", such as "Anna and Boris"."""
    words = name.split()
    return any(
        OLD.meaning(word) == "and"
        and is_plain(" ".join(words[:index]))
        and is_plain(" ".join(words[index + 1 :]))
        for index, word in enumerate(words[1:-1], 1)
    )


def ends_in_garbled_card(name: str, *, is_suited: bool) -> bool:
    """Tell whether the last word of a name before a hand may be a mistyped card, such as Kx."""
    word = fold(name).split()[-1]
    shortened = ([card for card, _ in cards_in(each)] for each in less_a_letter(word)[1:])
    if len(word) == 1 or any(len(x) == 1 and bool(x[0].suit) == is_suited for x in shortened):
        return True
    if len(word) == 2 and (word.endswith(("x", "х")) or VOWELS.isdisjoint(word)):  # Kx, Qz
        return word != word.upper()  # a script with no case has none of these vowels anyway
    if not word.isascii() and cards_in(word.translate(LOOKALIKES)):
        return True
    # Ben and Дима are a slip from ten and дама; Russian names are far from the longer ranks.
    is_slip = is_typo if name.istitle() and (word.isascii() or len(word) < 5) else one_slip
    return any(is_slip(word, rank) or word in (f"{rank}s", "aces") for rank in _RANKS)


def _is_spelt_as_name(name: str) -> bool:
    """Tell whether a text has only letters of one alphabet, and the marks that names may have."""
    unmarked = (sign for sign in name if sign not in f" {_MARKS}")
    letters = [sign for sign in unmarked if category(sign) not in ("Mn", "Mc", "Lm")]  # no accents
    alphabets = {
        alphabet
        for letter in letters
        for alphabet in _ALPHABETS
        if alphabet in unicode_name(letter, "")
    }
    return "".join(letters).isalpha() and len(alphabets) < 2 and not _has_loose_mark(name)


def _has_loose_mark(name: str) -> bool:
    """Tell whether a hyphen or a dot hangs loose in a name, or apostrophes enclose it."""
    return bool(re.search(r"(?:^| )[-.]|-(?: |$)|^'.*'$", name))


def has_capital(word: str) -> bool:
    """Tell whether a word has a capital letter, or is in a script that has no capitals."""
    return any(letter.isalpha() and letter.title() == letter for letter in word)


def _is_keyword(words: list[str], index: int) -> bool:
    """Tell whether one word of a name is really a verb, a keyword, or a typo for a keyword.

    A capital makes a name of most such words: Hunter, Jack, Won.
    """
    word, key = words[index], fold(words[index])
    meaning = CLUB.meaning(key) or OLD.meaning(key)
    if word.islower() and len(words) == 1 and key in CLUB.spellings.beginnings and not meaning:
        return True  # it only begins a phrase, as in "bank of 10"
    if not meaning and key not in STRAYS:
        is_slip = is_typo if word.istitle() else one_slip
        return len(key) > 3 and any(is_slip(key, keyword) for keyword in _KEYWORDS)
    if word.istitle() or key in PARTICLES:
        return index > 0 and meaning in ("stake", "claim", "pays", "to")
    return len(words) > 1 or meaning in STATEMENTS


def bare_form(key: str) -> str:
    """Reduce a name to how it looks: no accents or dots, and Latin for lookalike letters."""
    return re.sub("[.\u0300-\u036f]", "", normalize("NFKD", key)).translate(_LATIN_SHAPES)


def unmarked(key: str) -> str:
    """Reduce a name to how it looks, less any asterisk or remark in brackets: "anna (guest)"."""
    return re.sub(r" *(?:\([^()]*\)|[*?!†]+)", "", key).strip().translate(_LATIN_SHAPES)


def may_be_one(one: str, other: str) -> bool:
    """Tell whether two names are so alike that they may be one player's, mistyped.

    Short names and initials differ by a letter on purpose, as do Петров and Петрова.
    """
    if bare_form(one) == bare_form(other):
        return True
    pairs = zip(one.split(), other.split(), strict=False)
    differing = [(word, other_word) for word, other_word in pairs if word != other_word]
    shorter, longer = sorted(differing[0] if len(differing) == 1 else (one, other), key=len)
    is_long = len(longer.rstrip(".")) > 3
    is_shuffled = len(shorter) == 3 and sorted(shorter) == sorted(longer)
    if not (is_long or is_shuffled) or _is_feminine_of(longer, shorter):
        return False
    return one_slip(bare_form(one), bare_form(other))


def is_short_for(short: str, full: str) -> bool:
    """Tell whether one name may be short for another, as Liz is for Elizabeth or Оля for Ольга."""
    stem = re.sub(f"(?:{'|'.join(sorted(SHORT_NAME_ENDINGS))})$", "", short)
    if len(stem) > 1 and any(word.startswith(stem) for word in full.split()):
        return True
    inside = short if short.isascii() else stem
    return len(inside) > 2 and inside in full


def _is_feminine_of(hers: str, his: str) -> bool:
    """Tell whether one surname is the form that a woman gives to the other."""
    return any(
        his.endswith(masculine) and hers == his.removesuffix(masculine) + feminine
        for language in LANGUAGES
        for masculine, feminine in language.feminine_endings.items()
    )


def is_dative_of(written: str, name: str) -> bool:
    """Whether lower-case `written` may be `name` in the dative case, as ольге is ольга."""
    words, plain = written.split(), name.split()
    if len(words) != len(plain):
        return False
    return all(word == own or word in _datives(own) for word, own in zip(words, plain, strict=True))


def may_be_dative(name: str) -> bool:
    """Whether a lower-case name has an ending of the dative case, as Russian Ольге has."""
    return name.endswith(tuple(DATIVE_SIGNS))


def _datives(word: str) -> list[str]:
    return [
        word.removesuffix(ending) + dative
        for language in LANGUAGES
        for ending, row in language.dative_endings.items()
        if word.endswith(ending)
        for dative in expanded(row)
    ]
