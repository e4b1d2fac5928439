"""Say what part a line plays in a log, given the line above it. Nothing here changes any state."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from ...model.entries.common import Purpose
from ...model.origin import Line
from ..memo import remembered
from ..syntax.names import is_payment
from ..syntax.scanner import Scanner
from ..syntax.tokens import IN_PLAY
from ..syntax.word_order import AFTER_PLAYER
from ..vocabulary.dates import is_date_word
from ..vocabulary.phrases import SEPARATORS, word_at, words_of
from ..vocabulary.spellings import CLUB, HEADERS, OLD, STATEMENTS
from ..vocabulary.typos import opener_meant
from . import labels
from .tags import date_on, without_tags

_BANKS = ("limited", "responsible")
# A shortcut for speed: a line that begins with one of these is not tried as a payment.
_NO_PAYERS = frozenset({"elder", "dealer", "trump", "play", "punter", "stake"})
_NO_TAGS: Mapping[str, str] = {}
# The kinds of token that a number may follow, even on the next line.
_WANT_NUMBERS = ("stake", "name", "takes", "discards", "claims")


@dataclass(slots=True)
class Classified:
    """Holds a line of a log, its tags, and whether it opens, continues or completes a record."""

    line: Line  # with its tags and labels blanked out
    tags: Mapping[str, str]
    opens: Purpose | None = None  # what it begins; "tags" if it is blank or has only tags
    is_whole: bool = False  # it is complete in itself: a header, or a round on one line
    in_stakes: bool = False  # it ends in a list that the next line may go on with
    is_numbered: bool = False  # its round has a "punter 1", so the other tableaux have numbers too


class Classifier:
    """Decides, for one game, whether each line of a log opens a record or continues one.

    In every method, `above` is the last line of the record in hand, if there is one.
    """

    def __init__(self, scanner: Scanner) -> None:
        self._scanner, self._dialect = scanner, scanner.dialect
        self._openers = {scanner.dialect.opener, *HEADERS}
        self._may_open = remembered(self._could_open)

    def classify(self, line: Line, above: Classified | None) -> Classified:
        """Work out what a line opens, if anything, and take its tags and labels out of it."""
        words, dialect = line.words, self._dialect
        if words == dialect.opener:
            return Classified(line, _NO_TAGS, dialect.opener)
        tags, opens = _NO_TAGS, None
        first = words.lstrip(SEPARATORS).partition(" ")[0]
        if "[" in words or self._may_open(first):
            line, tags, opens = self._opening(line, above)
        if not opens and first not in _NO_PAYERS and self._is_payment(line, above):
            return Classified(line, tags, "payment", True)
        if dialect is OLD or opens not in (None, "round"):
            return Classified(line, tags, opens, opens in HEADERS)

        above_in_round = None if opens else above
        is_numbered = above_in_round is not None and above_in_round.is_numbered
        line, is_numbered = labels.without_tableau_numbers(line, is_numbered)
        word_list = words_of(line.words)
        is_whole = "vs" in map(CLUB.meaning, word_list) and self._is_round(line, word_list, above)
        began_in_stakes = above_in_round is not None and above_in_round.in_stakes
        in_stakes = _ends_in_stakes(word_list, began_in_stakes)
        return Classified(line, tags, opens, is_whole, in_stakes, is_numbered)

    def goes_on(self, line: Line, above: Classified | None) -> bool:
        """Whether a line continues the list of stakes above it, going by reserved words alone."""
        if not (above and above.in_stakes):
            return False
        tokens, end = self._scanner.scan(f"stake {line.words}"), 1
        while (tokens.kind(end), tokens.kind(end + 1)) == ("name", "number"):
            end += 2
        return end > 1 and tokens.kind(end) in (None, "banker", "punter", "claim", "trump")

    def _is_payment(self, line: Line, above: Classified | None) -> bool:
        """Whether a line records one player paying another.

        Within a round the test is stricter, since "Ivan pays 5" may be one more stake.
        """
        return is_payment(line.words, whole=above is not None and self._dialect is CLUB)

    def _could_open(self, word: str) -> bool:
        """Whether a line that begins with this word might open a record, or hold a label or a date.

        This quick test spares most lines the work of `_opening`.
        """
        word = word_at(word, 0).removesuffix(".")
        return (
            self._dialect.meaning(word) in (*self._openers, *_BANKS)
            or word[:1] in "(0123456789"
            or is_date_word(word)
            or bool(opener_meant(word, self._dialect))
        )

    def _opening(
        self, line: Line, above: Classified | None
    ) -> tuple[Line, Mapping[str, str], Purpose | None]:
        """Return a line without its tags and label, those tags, and what the line opens."""
        line, tags = self._without_tags(line, above)
        if not line.words.strip(SEPARATORS):
            return line, tags, "tags"
        line, number = self._without_number(line, above)
        opens = self._keyword(line, above) or (self._dialect.opener if number else None)
        line, label = labels.without_label(line, opens, self._scanner)
        label = label or tags.get("label") or number
        if label:
            tags = tags | {"label": label}
        return line, tags, opens

    def _without_tags(self, line: Line, above: Classified | None) -> tuple[Line, dict[str, str]]:
        """Take the tags out of a line, and return both. A date on its own counts as a tag."""
        tags: dict[str, str] = {}
        if "[" in line.words:
            keywords = map(self._dialect.meaning, words_of(line.words))
            in_list = (above and above.in_stakes) or {"stake", "bank", "game"} & {*keywords}
            line, tags = without_tags(line, self._scanner.players, bool(in_list))
        if (date := date_on(line)) and not self._goes_on_as(date, above):
            return line.without(0, len(line.words)), tags | {"date": date}
        return line, tags

    def _goes_on_as(self, date: str, above: Classified | None) -> bool:
        """Whether text that looks like a date is rather more of the record above it.

        10-9-26 is cards where the line above calls for some. In a round, "May 3" is a stake.
        """
        if not above:
            return False
        if self._dialect is CLUB and re.fullmatch(r"\D+\d+", date):
            return True
        is_known = not self._scanner.scan(date).has("unknown")
        return is_known and self._last_of(above) in ("banker", "punter", *_WANT_NUMBERS)

    def _without_number(self, line: Line, above: Classified | None) -> tuple[Line, str | None]:
        """Blank out a leading list number, such as "2.", and return the line and that label.

        The number stays if it finishes the line above or counts a trick. Before a tableau it is
        blanked out, but is no label and opens no record.
        """
        if not (number := labels.list_number(line)):
            return line, None
        rest = self._scanner.scan(line.words[number.end() :])
        in_play = self._dialect is OLD and len(rest) > 0 and set(rest.kinds) <= IN_PLAY
        if rest.kind(0) == "vs":
            return line, None
        if above and (in_play or self._last_of(above) in _WANT_NUMBERS):
            return line, None
        is_tableau = rest.kind(0) in ("punter", "stake", "claim")
        return line.without(*number.span()), None if is_tableau else number[1]

    def _keyword(self, line: Line, above: Classified | None) -> Purpose | None:
        """Return the kind of passage that a line's first word opens, unless it is a name."""
        word, second, *_ = *words_of(line.words)[:2], "", ""
        keyword = self._dialect.meaning(word)
        if keyword in _BANKS and CLUB.meaning(second) == "bank":
            return None if self.goes_on(line, above) else "bank"
        if keyword not in self._openers:
            keyword = self._dialect.opener if self._is_garbled_opener(word, line) else ""
        if not keyword or self._dialect.reserved(word):
            return cast(Purpose, keyword) or None
        is_name = self._scanner.starts_with_name(line.words) or self.goes_on(line, above)
        return None if is_name else cast(Purpose, keyword)

    def _is_garbled_opener(self, word: str, line: Line) -> bool:
        """Whether a line's first word is a misspelling of "round" or "deal".

        Before a word for something that a player does, it is rather a misspelled player.
        """
        if not opener_meant(word, self._dialect) or is_payment(line.words, whole=True):
            return False
        tokens = self._scanner.scan(line.words)
        is_player = tokens.kind(1) in AFTER_PLAYER
        return self._dialect is CLUB or (tokens.kind(0) == "unknown" and not is_player)

    def _is_round(self, line: Line, words: list[str], above: Classified | None) -> bool:
        """Whether a line with a word for "vs" is a whole round, and that word is no name."""
        if "vs" in map(CLUB.reserved, words):
            return True
        return self._scanner.scan(line.words).has("vs") and not self.goes_on(line, above)

    def _last_of(self, above: Classified | None) -> str | None:
        """Return the kind of the last token on the line above, if there is such a line."""
        if not above:
            return None
        words = f"stake {above.line.words}" if above.in_stakes else above.line.words
        return self._scanner.scan(words).kind(-1)


def _ends_in_stakes(words: list[str], began_in_them: bool) -> bool:
    """Whether a line ends within a list of stakes, which the next line may then continue.

    One word after "stake" is a bare number of chips, and begins no list.
    """
    for word in reversed(words):
        if (keyword := CLUB.reserved(word)) in STATEMENTS:
            return keyword == "stake" and list(map(CLUB.meaning, words[-2:])) != ["stake", ""]
    return began_in_them
