"""Say why the grammar stuck, in a player's words."""

import re
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from typing import Any

from ..players import Player, fold
from .errors import Unreadable
from .grammar import Stuck
from .words import CARD, CLUB, HEADERS, OLD, RANK, SEPARATORS, WORD, Dialect

_MIXED_T = "t[пчбт]|т[shdc]"
_LOOKALIKES = str.maketrans("аснѕј", "achsj")
_VERBS = set(OLD.keywords) - {"deal", "trump", "elder", "dealer", "play", *HEADERS}
_CLOSE = 0.72  # how like a keyword a word must be, to be taken for a slip of the pen


def quote(word: str) -> str:
    word = word.strip('"')
    return f'"{word}"' if len(word) <= 40 else f'"{word[:37]}..."'


def suggestion(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A clause to end a message with, or nothing if no known word is close."""
    spellings = {fold(candidate): candidate for candidate in known}
    close = get_close_matches(fold(word.strip('"'))[:100], spellings, 1, cutoff)
    return f'; did you mean "{spellings[close[0]]}"?' if close else ""


def other_game(words: Iterable[str], dialect: Dialect) -> str | None:
    """What to tell someone who wrote `words`, if one of them is the other game's alone."""
    other = OLD if dialect is CLUB else CLUB
    for word in words:
        if word in other.keywords and word not in dialect.keywords:
            return f'"{word}" belongs to the {other.game} game, which "ecarte {other.game}" reads'
    return None


def parsed(parse: Callable[[str], list[Any]], text: str, dialect: Dialect) -> list[Any]:
    """What `parse` makes of `text`; if it sticks, the error says why."""
    try:
        return parse(text)
    except Stuck as stuck:
        raise Diagnosis(text, stuck, dialect).error() from None


class Diagnosis:
    """The place where the grammar stuck, and the causes to try for it, likeliest first."""

    def __init__(
        self, text: str, stuck: Stuck, dialect: Dialect, names: Sequence[Player] = ()
    ) -> None:
        self.stuck, self.dialect, self.names = stuck, dialect, names
        self.before = text[: stuck.at].rstrip(SEPARATORS)
        self.earlier = WORD.findall(self.before)
        self.starts_line = not self.before or "\n" in text[len(self.before) : stuck.at]
        self.line = WORD.findall(text[stuck.at :].partition("\n")[0])  # its words from there on
        self.word: str = self.line[0] if self.line else ""
        self.folded = fold(self.word)
        self.previous: str = self.earlier[-1] if self.earlier else ""

    def error(self) -> Unreadable:
        fault = (
            self._keyword_in_name()
            or self._missing_word()
            or self._misplaced_keyword()
            or self._bad_characters()
            or self._stranger()
            or self._bad_card()
            or self._unknown_word()
        )
        if self._may_be_title():
            fault.message += ' (a title or a remark needs "#" before it)'
        return fault

    def _fault(self, code: str, message: str) -> Unreadable:
        return Unreadable(code, self.stuck.at, message)

    def _found(self, code: str, hint: str = "") -> Unreadable:
        found = f"found {quote(self.word)} where {self.stuck.wanted} should be"
        return self._fault(code, found + hint)

    def _keyword_in_name(self) -> Unreadable | None:
        """A misspelt keyword reads as part of a name, and the grammar sticks only after it."""
        word = self.previous
        if self.dialect is OLD or not self.stuck.required or fold(word) in CLUB.reserved:
            return None
        is_first_name = [fold(each) for each in self.earlier[-2:-1]] in (["stake"], ["bank"])
        if is_first_name or not (hint := suggestion(word, CLUB.keywords, _CLOSE)):
            return None
        at = len(self.before) - len(word)
        return Unreadable("unknown-word", at, f"{quote(word)} is not a keyword{hint}")

    def _missing_word(self) -> Unreadable | None:
        goes_on = self.before and self.starts_line and self.folded in self.dialect.keywords
        if self.word and not (goes_on and self.stuck.required):
            return None
        return Unreadable("incomplete", len(self.before), f"{self.stuck.wanted} should come next")

    def _misplaced_keyword(self) -> Unreadable | None:
        wants_name = "name" in self.stuck.wanted
        if self.folded not in (self.dialect.reserved if wants_name else self.dialect.keywords):
            return None
        hint = ""
        if self.folded in (self.dialect.opener, *HEADERS):
            hint = f'; "{self.folded}" must start a line, or follow a semicolon'
        elif wants_name:
            hint = "; commas part names, and a name with a keyword in it goes in double quotes"
        return self._found("misplaced-word", hint)

    def _bad_characters(self) -> Unreadable | None:
        shown = quote(self.word)
        if "\x1b" in self.word:
            return self._fault("unknown-word", "this is a terminal's escape code; save plain text")
        if self.word.count('"') % 2:
            return self._fault("open-quote", "a quotation mark here has no partner on its line")
        if re.fullmatch(r"[+-]?\d+[.]\d+", self.word):
            return self._fault("bad-number", f"{shown} is not a whole number")
        if re.fullmatch(r"\d{3}", self.word) and self.previous.isdigit():
            advice = "write numbers without commas or spaces in them"
            return self._fault("bad-number", f"{shown} stands alone: {advice}")
        return None

    def _stranger(self) -> Unreadable | None:
        """Words that are a name, as the verb after them shows, but not a known one."""
        if self.dialect is CLUB or self.stuck.required or re.fullmatch(RANK, self.folded):
            return None
        words = [fold(word) for word in self.line]
        for player in self.names:
            if f"{' '.join(words)} ".startswith(f"{player.key} "):
                return self._fault("unknown-player", f'write "{player}" in double quotes here too')
        length = next((n for n, word in enumerate(words) if word in OLD.keywords), 0)
        if not 0 < length <= 3 or words[length] not in _VERBS:
            return None
        name = " ".join(self.line[:length])
        hint = suggestion(name, ["elder", "dealer", *map(str, self.names)])
        why = "in this game" if self.names else 'without a "game" line, so say elder or dealer'
        return self._fault("unknown-player", f"{quote(name)} is not a player {why}{hint}")

    def _bad_card(self) -> Unreadable | None:
        word, shown, is_club = self.folded, quote(self.word), self.dialect is CLUB
        if re.search(_MIXED_T, word) and _is_cards(re.sub(_MIXED_T, "10s", word)):
            cause = "Latin T is a ten and Cyrillic Т an ace, and the suit is in the other alphabet"
            return self._fault("ambiguous-card", f"{shown} is ambiguous: {cause}; write 10 or A")
        if not _is_cards(word) and _is_cards(word.translate(_LOOKALIKES)):
            return self._fault("bad-card", f"{shown} has a Cyrillic letter that only looks Latin")
        if is_club and re.fullmatch(f"{RANK}{{2,}}", word) and not word.isascii():
            return self._fault("bad-card", f"{shown}: Russian ranks need spaces between them")

        after_card = _is_cards(self.previous, bare_ranks=is_club)
        if not (after_card or re.search("cards|hand", self.stuck.wanted)):
            return None
        if not is_club and re.fullmatch(RANK, word):
            return self._fault("bad-card", f"{shown} needs its suit: s, h, d or c")
        if not _is_cards(word) and re.fullmatch(rf"(?:\d|{RANK}).?|.*[\d♠-♧].*", word):
            spelling = "ranks are A K Q J 10 9 and so on, and suits s h d c"
            return self._fault("bad-card", f"{shown} is not a card: {spelling}")
        return None

    def _unknown_word(self) -> Unreadable:
        if hint := suggestion(self.word, [*self.dialect.keywords, *map(str, self.names)], _CLOSE):
            return self._found("unknown-word", hint)
        words = map(fold, self.line if self.starts_line else self.line[:1])
        if foreign := other_game(words, self.dialect):
            return self._fault("other-game", foreign)
        if self.starts_line and self.dialect is CLUB and _is_cards(self.word):
            hint = '; a round on one line needs "vs" between its hands'
        return self._found("unknown-word", hint)

    def _may_be_title(self) -> bool:
        """Such as "Friday night" or "Deal 3": it goes wrong from its start, and shows no card."""
        after_opener = fold(self.before.strip(SEPARATORS)) in (self.dialect.opener, *HEADERS)
        shows_card = any(_is_cards(word, bare_ranks=False) for word in self.line)
        is_word = bool(self.word) and self.folded not in self.dialect.keywords
        return (self.starts_line or after_opener) and is_word and not shows_card


def _is_cards(word: str, *, bare_ranks: bool = True) -> bool:
    card = f"{CARD}|{RANK}" if bare_ranks else CARD
    return bool(re.fullmatch(f"(?:(?>{card})-?)+", fold(word)))
