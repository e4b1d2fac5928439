"""Turn text into tokens, for either game.

Most words make the same token wherever they stand, and are taken in bulk. The others are read one
by one, in their context.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from ..findings import Unreadable
from ..players import Player, fold
from . import limits
from .card_words import cards_in, suit_in
from .memo import Memo
from .spellings import CLUB, HEADERS, Dialect
from .tokens import END, LETTERS, SEPARATORS, WORD, Kind, Tokens, word_at

_PIECES = re.compile("[^ ]++ *+").findall
_NUMBER = re.compile("[+-]?[0-9]+")
_NAME_WORD = re.compile(rf' *([^\d"{SEPARATORS}]+){END}')
_NEXT_WORD = re.compile(f" +[^{SEPARATORS}]+")
_SETTING = re.compile(f"[^={SEPARATORS}]+ *= *[^={SEPARATORS}]*{END}")

_IN_CONTEXT = "?"
_ENDS_LIST = frozenset({"round", "trump", "banker", "punter", "vs", "claim"})


class Scanner:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self._letters = Memo(lambda piece: self._anywhere(piece)[0])
        self._values = Memo(lambda piece: self._anywhere(piece)[1])
        self.keywords = Memo(lambda word: dialect.spellings.get(fold(word_at(word, 0))))
        self._longest: dict[str, int] = {}
        self.know(())

    def know(self, players: Iterable[Player]) -> None:
        """The players whom deals may name. Their names are matched before anything else."""
        self.players = list(players)
        self._names: dict[str, Player] = {}  # as a deal may write them
        self._longest = {}  # the most words in a name, by its first word
        for player in self.players:
            key, words = player.key, player.key.split(" ")
            self._names[f'"{key}"'] = player
            plain = WORD.findall(key) == words and self.dialect.spellings.keys().isdisjoint(words)
            if plain and (key[0].isalpha() or not any(map(str.isdigit, key))):
                if self._letters[words[0]] != _IN_CONTEXT:
                    self._letters.clear()
                self._names[key] = player
                self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def scan(self, text: str) -> Tokens:
        spaced = text.replace("\n", " ").replace(",", " ").replace(":", " ")
        pieces = _PIECES(spaced)  # each a word, with the spaces after it
        indent = len(text) - len(spaced.lstrip(" "))
        places = list(accumulate(map(len, pieces), initial=indent))
        letters = "".join(map(self._letters.__getitem__, pieces))
        values = list(map(self._values.__getitem__, pieces))
        if _IN_CONTEXT not in letters:
            return Tokens(letters, values, places)

        tokens, first = Tokens("", [], []), 0
        while first < len(pieces):
            stop = f"{letters}{_IN_CONTEXT}".index(_IN_CONTEXT, first)
            tokens.letters += letters[first:stop]
            tokens.values += values[first:stop]
            tokens.places += places[first:stop]
            if stop == len(pieces):
                break
            first = bisect_left(places, self._in_context(text, places[stop], tokens))
        return tokens

    def _anywhere(self, piece: str) -> tuple[str, object]:
        """The token that a word makes wherever it stands, if there is one."""
        key = fold(piece.rstrip(" "))
        (kind, value, _), *more = self._alone(key)
        opens_list = kind in ("stake", *HEADERS)
        if more or opens_list or kind == "unknown" or suit_in(key) or key in self._longest:
            return _IN_CONTEXT, None
        return LETTERS[kind], value

    def _alone(self, key: str) -> list[tuple[Kind, Any, int]]:
        """The tokens in one folded word, and where in it each begins."""
        if plain := self.dialect.spellings.get(key):
            return [(plain, plain, 0)]
        cards = cards_in(key)
        if cards and (self.dialect is CLUB or all(card.suit for card, _ in cards)):
            return [("card", card, shift) for card, shift in cards]
        return [(*_number(key), 0)]

    def _in_context(self, text: str, at: int, tokens: Tokens) -> int:
        """Read from `at`, and give the position of what is left."""
        word = word_at(text, at)
        key, end = fold(word), at + len(word)
        if tokens.kind(-1) == "trump" and (suit := suit_in(key)):
            tokens.add("suit", suit, at)
        elif tokens.kind(-1) != "trump" and (found := self._player(text, key, end)):
            player, end = found
            tokens.add("name", player, at)
        else:
            is_first = not tokens.letters
            for kind, value, shift in self._alone(key):
                tokens.add(kind, value, at + shift)
            if tokens.kind(-1) == "stake" or (is_first and tokens.kind(-1) in HEADERS):
                return (self._settings if tokens.kind(-1) == "rules" else self._list)(
                    text, end, tokens
                )
        return end

    def _list(self, text: str, end: int, tokens: Tokens) -> int:
        """A name is anything in quotes, or words without digits up to a keyword or a comma."""
        while found := WORD.search(text, end):
            word, (at, end) = found[0], found.span()
            if keyword := self.keywords[word]:
                if keyword in _ENDS_LIST:
                    return at
                tokens.add(keyword, keyword, at)
            elif word[0] == word[-1] == '"' and word.count('"') == 2:
                tokens.add(*_name(word[1:-1]), at)
            elif _NAME_WORD.match(word):
                while (more := _NAME_WORD.match(text, end)) and not self.keywords[more[1]]:
                    end = more.end()
                tokens.add(*_name(text[at:end]), at)
            else:
                tokens.add(*_number(word), at)
        return len(text)

    def _settings(self, text: str, end: int, tokens: Tokens) -> int:
        while word := WORD.search(text, end):
            found = _SETTING.match(text, word.start())
            kind: Kind = "setting" if found else "unknown" if "=" in word[0] else "set"
            tokens.add(kind, (found or word)[0], word.start())
            end = (found or word).end()
        return len(text)

    def _player(self, text: str, key: str, end: int) -> tuple[Player, int] | None:
        """The longest known name that begins with the word `key`, and its end."""
        if key[0] == '"' and (player := self._names.get(f'"{" ".join(key[1:-1].split())}"')):
            return player, end
        found = None
        for _ in range(self._longest.get(key, 0)):
            if key in self._names:
                found = self._names[key], end
            if not (more := _NEXT_WORD.match(text, end)):
                break
            key, end = f"{key} {fold(more[0].lstrip())}", more.end()
        return found


def _number(key: str) -> tuple[Kind, int | Unreadable | None]:
    if not _NUMBER.fullmatch(key):
        return "unknown", None
    if len(key.lstrip("+-")) > limits.NUMBER:
        return "unknown", Unreadable("too-long/number", most=limits.NUMBER)
    return "number", int(key)


def _name(text: str) -> tuple[Kind, Player | Unreadable]:
    player = Player.named(text)
    if len(player.name) > limits.NAME:
        return "unknown", Unreadable("too-long/name", most=limits.NAME)
    return ("name", player) if player.name else ("unknown", Unreadable("empty-name"))
