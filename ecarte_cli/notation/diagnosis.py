"""Say why the grammar stuck, in a player's words."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from ..players import Player, fold
from .errors import Unreadable
from .grammar import Stuck
from .words import CARD, CLUB, HEADERS, OLD, RANK, SEPARATORS, WORD, Dialect

_LOOKALIKES = str.maketrans("аснѕј", "achsj")
_VERBS = set(OLD.keywords) - {"deal", "trump", "elder", "dealer", "play", "game", "rules"}


def quote(word: str) -> str:
    word = word.strip('"')
    return f'"{word}"' if len(word) <= 40 else f'"{word[:37]}..."'


def suggestion(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A clause to end a message with, or nothing if no known word is close."""
    spellings = {fold(candidate): candidate for candidate in known}
    close = get_close_matches(fold(word.strip('"'))[:100], spellings, 1, cutoff)
    return f'; did you mean "{spellings[close[0]]}"?' if close else ""


def diagnose(text: str, stuck: Stuck, dialect: Dialect, names: Sequence[Player] = ()) -> Unreadable:
    found = WORD.match(text, stuck.at)
    before = text[: stuck.at].rstrip(SEPARATORS)
    starts_line = not before or "\n" in text[len(before) : stuck.at]
    word = found[0] if found else ""
    folded = fold(word)

    if not word or (before and starts_line and folded in dialect.keywords and stuck.required):
        return Unreadable("incomplete", len(before), f"{stuck.wanted} should come next")
    expected = f"found {quote(word)} where {stuck.wanted} should be"
    if folded in dialect.keywords:
        return Unreadable("misplaced-word", stuck.at, expected + _keyword_hint(folded, stuck))
    if cause := _bad_spelling(word, before, dialect):
        return Unreadable(cause[0], stuck.at, cause[1])

    line = text[stuck.at :].partition("\n")[0]
    rest = [fold(following) for following in WORD.findall(line)]
    if dialect is OLD and not stuck.required and (stranger := _stranger(line, rest, names)):
        return Unreadable("unknown-player", stuck.at, stranger)
    if hint := suggestion(word, [*dialect.keywords, *map(str, names)], cutoff=0.72):
        return Unreadable("unknown-word", stuck.at, expected + hint)
    if foreign := other_game(rest if starts_line else rest[:1], dialect):
        return Unreadable("other-game", stuck.at, foreign)
    if starts_line or fold(before.strip(SEPARATORS)) in (dialect.opener, *HEADERS):
        hint = '; if this is a title or a remark, put "#" before it'
    return Unreadable("unknown-word", stuck.at, expected + hint)


def other_game(words: Iterable[str], dialect: Dialect) -> str | None:
    """What to tell someone who wrote `words`, if one of them is the other game's alone."""
    other = OLD if dialect is CLUB else CLUB
    for word in words:
        if word in other.keywords and word not in dialect.keywords:
            return f'"{word}" belongs to {other.game} écarté, which "ecarte {other.game}" reads'
    return None


def _keyword_hint(word: str, stuck: Stuck) -> str:
    if word in (CLUB.opener, OLD.opener, *HEADERS):
        return f'; "{word}" must start a line, or follow a semicolon'
    if "name" in stuck.wanted:
        return "; a name with a keyword in it goes in double quotes"
    return ""


def _bad_spelling(word: str, before: str, dialect: Dialect) -> tuple[str, str] | None:
    """The code and message for a word that would be wrong wherever it stood."""
    folded, shown = fold(word), quote(word)
    if word.count('"') % 2:
        return "open-quote", "this quotation mark has no partner on its line"
    if re.fullmatch(r"[+-]?\d+[.]\d+", word):
        return "bad-number", f"{shown} is not a whole number"
    if re.fullmatch(r"\d{3}", word) and before[-1:].isdigit():
        return "bad-number", f"{shown} stands alone: write numbers without commas or spaces in them"
    if re.fullmatch(f"(?:{CARD}|-)+", folded):
        return None
    if re.fullmatch(f"(?:{CARD}|{RANK}|-|t[пчбт]|т[shdc])+", folded):
        if re.search("t[пчбт]|т[shdc]", folded):
            return "ambiguous-card", (
                f"{shown} is ambiguous: Latin T is a ten and Cyrillic Т an ace, "
                "and here the suit is in the other alphabet; write 10 or A"
            )
        if dialect is CLUB and re.search("[ткдв]", folded):
            return "bad-card", f"{shown}: Russian ranks without suits need spaces between them"
    latin = folded.translate(_LOOKALIKES)
    if latin != folded and re.fullmatch(f"(?:{CARD}|{RANK}|-)+", latin):
        return "bad-card", f"{shown} has a Cyrillic letter that only looks like a Latin one"
    return None


def _stranger(line: str, words: Sequence[str], names: Sequence[Player]) -> str | None:
    """The message for a line that begins with a name, as its verb shows, but not a known one."""
    length = next((n for n, word in enumerate(words) if word in OLD.keywords), 0)
    if not 0 < length <= 3 or words[length] not in _VERBS or re.fullmatch(CARD, words[0]):
        return None
    name = " ".join(WORD.findall(line)[:length])
    hint = suggestion(name, ["elder", "dealer", *map(str, names)])
    if Player.named(name) in names:
        return f"the name {quote(name)} needs its double quotes here too"
    if names:
        return f"{quote(name)} is not a player in this game{hint}"
    return f'{quote(name)} is not "elder" or "dealer", and no "game" line names players{hint}'
