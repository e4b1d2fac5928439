"""Turn text into tokens, for either game.

Most words make the same token wherever they stand, and are taken in bulk. The others are read one
by one, in their context.
"""

import re
from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from ...model.cards import Card
from ...model.players import Player, fold
from ..vocabulary.cards import cards_in, suit_in
from ..vocabulary.phrases import SEPARATORS, WORD, Phrases, word_at
from ..vocabulary.spellings import CLUB, FILLERS, HEADERS, OLD, Dialect
from .names import read_holder, read_list, read_settings, unquoted
from .tokens import KINDS, Kind, Token, Tokens, in_bulk, number_token

_TRICK_NUMBER = re.compile(r"([1-5])[.)]")
_BEFORE_NO_NAME = ("trump", "name", "elder", "dealer")


class Scanner:
    """A scanner turns text into tokens, using one game's words and the players that it knows."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.set_players({})

    def set_players(self, spellings: Mapping[Player, Player]) -> None:
        """Set the players whom deals may name, given as each spelling and its player.

        Their names are matched before anything else, except where a suit or a hand is due.
        """
        self.players = {spelling.key: player for spelling, player in spellings.items()}
        self._names = Phrases(
            {key: player for key, player in self.players.items() if self._is_bare(key)}
        )
        is_shadowing = any(cards_in(name.partition(" ")[0]) for name in self._names.meanings)
        self._shadows = self._names.meanings.keys() | self._names.beginnings if is_shadowing else ()

    def starts_with_name(self, text: str) -> bool:
        """Tell whether a text begins with the name of a known player."""
        return self._names.at(text.lstrip(SEPARATORS), 0) is not None

    def scan(self, text: str) -> Tokens:
        """Turn a text into tokens. A word that means nothing becomes an "unknown" token."""
        pieces, places = _words_and_places(text)
        if self._shadows:  # a name that spells a card is read in its context
            pieces = ["" if fold(x.rstrip(SEPARATORS)) in self._shadows else x for x in pieces]
        words = _IN_BULK[self.dialect.game](pieces, places)
        if not words.has("unread"):
            return words

        tokens, first = Tokens("", [], []), 0
        while (stop := words.index("unread", first)) < len(words):
            tokens.extend(words, first, stop)
            first = bisect_left(words.places, self._in_context(text, words.places[stop], tokens))
        tokens.extend(words, first, stop)
        return tokens

    def _is_bare(self, name: str) -> bool:
        """Whether a deal may give this name without quotes."""
        words = name.split(" ")
        if WORD.findall(name) != words or any(map(self.dialect.reserved, words)):
            return False
        return name[0].isalpha() or not any(map(str.isdigit, name))

    def _anywhere(self, piece: str) -> Token:
        """Return a word's token if it needs no context, or else an "unread" placeholder."""
        key = fold(piece.rstrip(SEPARATORS))
        (kind, value, _), *more = self._alone(key, self.dialect.reserved(key))
        may_go_on = kind in ("card", "rank") and key in self.dialect.spellings.beginnings
        opens_list = kind in ("stake", *HEADERS)
        is_one_token = kind != "unknown" and not more
        needs_neighbours = opens_list or suit_in(key) or may_go_on
        if needs_neighbours or not is_one_token:
            return "unread", None
        return kind, value

    def _alone(self, key: str, keyword: Any = None) -> list[tuple[Kind, Any, int]]:
        """Tokenise one lower-case word without context, as a list of (kind, value, offset)."""
        if keyword:
            return [(keyword, keyword, 0)]
        cards = cards_in(key)
        if cards and (self.dialect is CLUB or all(card.suit for card, _ in cards)):
            return [("card", card, shift) for card, shift in cards]
        if len(cards) == 1 and not key.isdigit():
            return [("rank", cards[0][0], 0)]
        return [(*number_token(key), 0)]

    def _in_context(self, text: str, at: int, tokens: Tokens) -> int:
        """Append to `tokens` those of the word or phrase at `at`, and return the offset of its end.

        The tokens already there decide how an ambiguous word is read.
        """
        word, last = word_at(text, at), tokens.kind(-1)
        key, end = fold(word), at + len(word)
        if last == "trump" and (suit := suit_in(key.removesuffix("."))):
            tokens.add("suit", suit, at)
        elif last not in _BEFORE_NO_NAME and (found := self._player(text, at, word)):
            tokens.add("name", found[0], at)
            end = found[1]
        elif last in FILLERS and (filler := FILLERS[last].at(text, at)):
            end = filler[1]
        elif last in ("banker", "punter") and (stop := read_holder(text, at, tokens)):
            end = stop
        elif spelt := self.dialect.spellings.at(text, at):
            tokens.only_reserved &= bool(self.dialect.reserved(key))
            end = self._spelt(spelt[0], text, at, spelt[1], tokens)
        elif not cards_in(key) and (found := self._player(text, at, word)):
            tokens.add("name", found[0], at)
            end = found[1]
        elif key:
            self._word(key, at, tokens)
        return end

    def _player(self, text: str, at: int, word: str) -> tuple[Player, int] | None:
        """Return the known player whose name stands at `at`, and the name's end, or None."""
        if not self.players:
            return None
        quoted = unquoted(word)
        if quoted and (player := self.players.get(Player.named(quoted).key)):
            return player, at + len(word)
        return self._names.at(text, at)

    def _spelt(self, plain: str, text: str, at: int, end: int, tokens: Tokens) -> int:
        """Append the tokens of a keyword phrase and any list after it; return where they end."""
        for word in plain.split():
            if not suit_in(word):
                kind, value, _ = self._alone(word, word in KINDS and word)[0]
                tokens.add(kind, value, at)
            elif rank := _rank_before(text, at, tokens):
                tokens.add("card", Card(rank, word), tokens.pop())
            else:
                tokens.add("suit", word, at)
        if plain == "stake" or (plain in HEADERS and _only_opens(tokens)):
            if plain == "rules":
                return read_settings(text, end, tokens)
            return read_list(text, end, tokens, self.dialect)
        return end

    def _word(self, key: str, at: int, tokens: Tokens) -> None:
        """Add the tokens of a word that is no keyword or name, such as cards or a number.

        A full stop may follow any word. The play also has ! and ? marks, and numbers for its
        tricks.
        """
        key = key.removesuffix(".")
        if tokens.ends_in_play():
            if number := _TRICK_NUMBER.match(key):
                tokens.add("number", int(number[1]), at)
                key, at = key[2:], at + 2
                if not key:
                    return
            key = key.rstrip("!?") or key
        for kind, value, shift in self._alone(key):
            tokens.add(kind, value, at + shift)


_IN_BULK = {each.game: in_bulk(Scanner(each)._anywhere) for each in (CLUB, OLD)}


def _words_and_places(text: str) -> tuple[list[str], list[int]]:
    """Split a text into words, each with the gap after it, and list the position of each."""
    broken = text.replace(" ", "\n").replace(",", "\n").replace(":", "\n").lstrip("\n")
    gapped = broken.replace("\n\n", " \n").replace("\n ", "  ").replace("\n\n", " \n")
    words = re.findall("[^\n]+\n?", gapped)
    return words, [*accumulate(map(len, words), initial=len(text) - len(broken))][:-1]


def _only_opens(tokens: Tokens) -> bool:
    """Tell whether the last token is the first, or follows only "limited" or "responsible"."""
    return len(tokens) == 1 or (len(tokens) == 2 and tokens.kind(0) in ("limited", "responsible"))


def _rank_before(text: str, at: int, tokens: Tokens) -> str | None:
    """Return the rank just before the suit's name at `at`, as in "ten of clubs", or None."""
    if not tokens or not text[:at].rstrip(" ")[-1:].isalnum():
        return None
    match tokens.values[-1]:
        case Card(rank, ""):
            return rank
        case int(number) if 2 <= number <= 10:
            return str(number)
        case "king" if len(text[tokens.places[-1] : at].replace("the ", "").split()) == 1:
            return "K"
    return None
