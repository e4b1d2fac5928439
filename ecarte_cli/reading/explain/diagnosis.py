"""Find the likeliest reason why the grammar could not read a passage."""

import re
from collections.abc import Iterable, Sequence
from typing import Unpack

from ...model.findings import Facts, Unreadable, UnreadableCode, Wanted
from ...model.players import Player, fold
from ..syntax.grammar import Stuck
from ..syntax.titles import looks_like_title, result_line
from ..syntax.tokens import Tokens
from ..syntax.word_order import AFTER_PLAYER, VERBS
from ..vocabulary.cards import CARD, LOOKALIKES, MIXED_T, RANK
from ..vocabulary.names import is_plain
from ..vocabulary.phrases import SEPARATORS, WORD
from ..vocabulary.spellings import CLUB, FILLERS, HEADERS, OLD, Dialect
from ..vocabulary.typos import likely_meant, opener_meant
from ..vocabulary.words import MONEY_WORDS, OUTCOME_WORDS

_VERBS = VERBS - {"play"} | {"all tricks", "holds", "turns trump"}
_NAMES: tuple[Wanted, ...] = ("name", "stakes", "bankers-name")
_NUMBERS: tuple[Wanted, ...] = ("chips", "bank-sum", "ante", "discards", "tricks", "points")
_CARDS: tuple[Wanted, ...] = (
    "bankers-cards", "punters-cards", "deed", "cards-played", "discards", "cards-drawn",
)  # fmt: skip


def other_game(words: Iterable[str], dialect: Dialect, at: int | None) -> Unreadable | None:
    """Return an error if one of the words is a keyword of the other game only, or else None."""
    other = OLD if dialect is CLUB else CLUB
    for word in words:
        is_own = word in dialect.keywords or (dialect.meaning(word) and not dialect.reserved(word))
        if other.meaning(word) in other.keywords and not is_own and word != "-":
            return Unreadable(
                "other-game/old" if other is OLD else "other-game/club", at, word=word
            )
    return None


class Diagnosis:
    """Works out the likeliest cause of a parse error from the words where parsing stopped.

    Each method that tries one cause returns its error, or None if that cause does not fit.
    """

    def __init__(
        self,
        text: str,
        tokens: Tokens,
        stuck: Stuck,
        dialect: Dialect,
        names: Sequence[Player],
    ) -> None:
        self.stuck, self.dialect, self.names = stuck, dialect, names
        self.text, self.tokens = text, tokens
        self.kind = tokens.kind(stuck.index)
        self.at = tokens.places[stuck.index] if self.kind else len(text)
        before, after = text[: self.at], text[self.at :]
        self.before = before.rstrip(SEPARATORS)
        self.earlier = WORD.findall(self.before)
        self.starts_line = not self.before or "\n" in before[len(self.before) :]
        self.line = WORD.findall(after.partition("\n")[0])  # its words from there on
        self.word: str = self.line[0] if self.line else ""
        self.folded = fold(self.word)
        self.plain = dialect.meaning(self.word)
        self.previous: str = self.earlier[-1] if self.earlier else ""

    def error(self) -> Unreadable:
        """Return the error that best explains the failure, trying the likeliest causes first."""
        if fault := self._known_cause() or self._prose():
            return fault
        fault = (
            self._misspelt_opener()
            or self._other_wording()
            or self._keyword_in_name()
            or self._missing_word()
            or self._misplaced_keyword()
            or self._bad_characters()
            or self._stranger()
            or self._bare_number()
            or self._bad_card()
            or self._unknown_word()
        )
        fault.facts["title"] = self._may_be_title()
        return fault

    def _may_be_title(self) -> bool:
        """Tell whether the faulty line may be only a title, such as "Friday night"."""
        line = " ".join([*WORD.findall(self.before.rpartition("\n")[2]), *self.line])
        text = " ".join(self.line) if self.starts_line else line
        names_player = any(player.key in fold(text) for player in self.names)
        return not (text.islower() or names_player) and looks_like_title(text, self.dialect)

    def _fault(self, code: UnreadableCode, **facts: Unpack[Facts]) -> Unreadable:
        """Make an error with this code, about the word where the grammar stuck."""
        here: Facts = {"word": self.word, "wanted": self.stuck.wanted}
        return Unreadable(code, self.at, **here | facts)

    def _known_cause(self) -> Unreadable | None:
        """Return the error if its cause is certain: a bad house rule, token or trump."""
        tokens, index, wanted = self.tokens, self.stuck.index, self.stuck.wanted
        if wanted in ("rules", "setting"):
            return self._fault("unknown-rule")
        if self.kind and isinstance(fault := tokens.values[index], Unreadable):
            fault.at = self.at
            return fault if wanted in _NAMES + _NUMBERS else None
        follows_turn_up = index > 1 and tokens.kind(index - 2) == "trump"
        if self.dialect is OLD and self.kind == "card" and follows_turn_up:
            return Unreadable("bad-card/trump", tokens.places[index - 2])
        return None

    def _prose(self) -> Unreadable | None:
        """Report a result or a debt in prose, blaming its verb and showing the line to write."""
        start = self.text.rfind("\n", 0, self.at) + 1
        line = self.text[start:].partition("\n")[0]
        for word in WORD.finditer(line):
            at = start + word.start()
            if fold(word[0]) in OUTCOME_WORDS and (result := result_line(line)):
                return Unreadable("unknown-word/result", at, word=word[0], line=result)
            if (
                fold(word[0]) in MONEY_WORDS
                and not self.dialect.spellings.at(line, word.start())
                and not CLUB.meaning(word[0])
            ):
                return Unreadable("unknown-word/money", at, word=word[0])
        return None

    def _misspelt_opener(self) -> Unreadable | None:
        """Report a first word that is a typo for "round" or "deal"."""
        is_player = self.dialect is OLD and self.tokens.kind(1) in AFTER_PLAYER
        if self.before or is_player:
            return None
        guess = opener_meant(self.folded, self.dialect)
        return self._fault("unknown-word/keyword", guess=guess) if guess else None

    def _other_wording(self) -> Unreadable | None:
        """Report an everyday way of saying something for which the notation has its own word."""
        return self._deal_wording() if self.dialect is OLD else self._round_wording()

    def _deal_wording(self) -> Unreadable | None:
        """Return an error if a deal states a king or points in wording that is not supported."""
        index = self.stuck.index
        near = {self.tokens.kind(each) for each in range(max(index - 1, 0), index + 3)}
        if self.kind in ("holds", "suit") and "king" in near:
            return self._fault("unknown-word/king")
        if "points" in near and self.stuck.wanted != "name":
            return self._fault("unknown-word/points")
        return None

    def _round_wording(self) -> Unreadable | None:
        """Report a name put before "stake", or "banker wins" written in place of a claim."""
        if self.kind == "unknown" and self.tokens.kind(self.stuck.index + 1) == "stake":
            is_name = self.word.istitle() and len(self.line) > 1
            return self._fault("unknown-word/stake") if is_name else None
        near = {CLUB.meaning(word) for word in (*self.earlier[-2:], *self.line[:2])}
        says_wins = any(FILLERS["banker"].at(word, 0) for word in (self.previous, *self.line[1:2]))
        if says_wins and near & {"banker", "punter"}:
            return self._fault("unknown-word/claim")
        return None

    def _keyword_in_name(self) -> Unreadable | None:
        """Report a misspelt keyword that was read as the last word of a name.

        The grammar sticks only after such a word.
        """
        word = self.previous
        if self.dialect is OLD or not self.stuck.required or CLUB.meaning(word):
            return None
        is_first_name = any(CLUB.meaning(each) in ("stake", "bank") for each in self.earlier[-2:-1])
        if is_first_name or not (guess := likely_meant(word, CLUB.words_like(word))):
            return None
        at = len(self.before) - len(word)
        return Unreadable("unknown-word/keyword", at, word=word, guess=guess)

    def _missing_word(self) -> Unreadable | None:
        """Report a statement that ends before it is complete."""
        goes_on = self.before and self.starts_line and self.plain in self.dialect.keywords
        if self.word and not (goes_on and self.stuck.required):
            return None
        return Unreadable("incomplete", len(self.before), wanted=self.stuck.wanted)

    def _misplaced_keyword(self) -> Unreadable | None:
        """Report a keyword that stands where it is not allowed."""
        wants_name = self.stuck.wanted in _NAMES
        if self.plain not in self.dialect.keywords or (self.word == "-" and not wants_name):
            return None
        if self.plain in (self.dialect.opener, *HEADERS):
            return self._fault("misplaced-word/opener")
        return self._fault("misplaced-word/name" if wants_name else "misplaced-word")

    def _bad_characters(self) -> Unreadable | None:
        """Report a terminal's escape code, an unclosed quote, or a number like 1.5 or 1,000."""
        if "\x1b" in self.word:
            return self._fault("unknown-word/escape")
        if self.word.count('"') % 2:
            return self._fault("open-quote")
        if re.fullmatch(r"[+-]?\d+[.]\d+", self.word):
            return self._fault("bad-number")
        if re.fullmatch(r"\d{3}", self.word) and self.previous.isdigit():
            return self._fault("bad-number/grouped")
        return None

    def _stranger(self) -> Unreadable | None:
        """Return an error if parsing stopped at an unknown player, or a name that needs quotes.

        The verb, card or number after the words shows that they are a name.
        """
        if self.dialect is CLUB or self.stuck.required or self.kind != "unknown":
            return None
        if not any(map(str.isalpha, self.word)):
            return None
        words = [fold(word) for word in self.line]
        for player in self.names:
            if f"{' '.join(words)} ".startswith(f"{player.key} "):
                return self._fault("unknown-player/unquoted", player=player)
        plain = list(map(OLD.meaning, words))
        # The name runs up to the first word that means something.
        known = (index for index, word in enumerate(words) if plain[index] or _is_figure(word))
        length = next(known, 0)
        if not 0 < length <= 3:
            return None
        if plain[length] not in _VERBS:
            if not _is_figure(words[length]):
                return None
            if likely_meant(words[0], OLD.words_like(words[0])):
                return None
        name = " ".join(self.line[:length])
        if not is_plain(name, in_lower_case=length == 1):
            return None
        seats = filter(str.isalpha, OLD.spelt("elder", "dealer"))
        guess = likely_meant(name, [*seats, *map(str, self.names)])
        code: UnreadableCode = "unknown-player" if self.names else "unknown-player/no-game"
        return self._fault(code, word=name, guess=guess)

    def _bare_number(self) -> Unreadable | None:
        """Report a number that follows a player with no verb, as in "elder 3, dealer 2".

        A larger one, as in "elder 9 Ks", is a card with its suit missing.
        """
        index = self.stuck.index
        if self.stuck.wanted != "deed" or self.kind != "number" or self.tokens.values[index] > 6:
            return None
        return self._fault(
            "incomplete/number",
            quote=(self.tokens.places[index - 1], len(self.before) - 1),
            number=self.tokens.values[index],
        )

    def _bad_card(self) -> Unreadable | None:
        """Report a word that was meant as a card but does not spell one."""
        word, is_club = self.folded, self.dialect is CLUB
        if re.search(MIXED_T, word) and _is_cards(re.sub(MIXED_T, "10s", word)):
            return self._fault("ambiguous-card")
        latin = word.translate(LOOKALIKES)
        is_mixed = re.search("[a-z0-9]", word) or (latin.isascii() and not self.word.islower())
        if is_mixed and not _is_cards(word) and _is_cards(latin):
            return self._fault("bad-card/lookalike")
        if is_club and re.fullmatch(f"{RANK}{{2,}}", word) and not word.isascii():
            return self._fault("bad-card/run-together")

        if not (_is_cards(self.previous, bare_ranks=is_club) or self.stuck.wanted in _CARDS):
            return None
        is_placeholder = re.fullmatch(f"{RANK}?[?x*]+[shdc]?|unknown", word) and len(word) != 2
        if is_placeholder or word == "??":
            return self._fault("bad-card/unknown")
        if self.kind == "rank" or (not is_club and re.fullmatch(RANK, word)):
            return self._fault("bad-card/no-suit")
        if not _is_cards(word) and re.fullmatch(rf"(?:\d|{RANK}).?|.*[\d♠-♧].*|{CARD}[!?]+", word):
            return self._fault("bad-card")
        return None

    def _unknown_word(self) -> Unreadable:
        """Report the word as unknown, with a guess or a hint if there is one."""
        known = [
            *self.dialect.words_like(self.word),
            *map(str, self.names),
        ]
        if guess := likely_meant(self.word, known):
            return self._fault("unknown-word", guess=guess)
        words = map(fold, self.line if self.starts_line else self.line[:1])
        if foreign := other_game(words, self.dialect, self.at):
            return foreign
        lacks_vs = self.starts_line and self.dialect is CLUB and self.kind == "card"
        after_card = self.stuck.index > 0 and self.tokens.kind(self.stuck.index - 1) == "card"
        in_hand = self.stuck.wanted in ("bankers-cards", "punters-cards")
        if (in_hand or (after_card and not self.starts_line)) and self.kind != "card":
            return self._fault("unknown-word/in-hand")
        return self._fault("unknown-word/no-vs" if lacks_vs else "unknown-word")


def _is_figure(word: str) -> bool:
    """Tell whether a word is a number, or cards with their suits."""
    return word.isdigit() or _is_cards(word, bare_ranks=False)


def _is_cards(word: str, *, bare_ranks: bool = True) -> bool:
    """Tell whether a word is only cards. With `bare_ranks`, they need no suits."""
    card = f"{CARD}|{RANK}" if bare_ranks else CARD
    return bool(re.fullmatch(f"(?:(?>{card})-?)+", fold(word)))
