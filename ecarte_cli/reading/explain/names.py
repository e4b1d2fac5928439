"""What a plain name is. Any other is read all the same, and doubted the first time."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple
from unicodedata import category, normalize
from unicodedata import name as unicode_name

from ...entries.club import HAND_SIZE, BankLine, RoundRecord, Stakes
from ...entries.common import Entry
from ...entries.old import GameLine
from ...findings import Note, Place, Unreadable, note
from ...origin import Origin
from ...players import Player, fold
from ..syntax.tokens import Tokens
from ..vocabulary.cards import LOOKALIKES, cards_in
from ..vocabulary.dates import is_month
from ..vocabulary.spellings import CLUB, HEADERS, OLD, STATEMENTS
from ..vocabulary.typos import is_typo, less_a_letter, one_slip
from ..vocabulary.words import (
    LABELS,
    LINKS,
    NAMES_IN_THE_CALENDAR,
    PARTICLES,
    PATRONYMS,
    STRAYS,
    WEEKDAYS,
)

_MOST_KNOWN = 5000  # names, so that memory stays flat
_MOST_TRIED = 200  # for the nearest
_MARKS = "-'.·・׳״་\u200c\u200d"  # that may stand among a name's letters
_ALPHABETS = ("LATIN", "CYRILLIC", "GREEK", "ARMENIAN")  # the other scripts count as one
_KEYWORDS = [x for x in CLUB.spelt(*STATEMENTS, *HEADERS) if len(x) > 3]
_RANKS = [x for x in CLUB.spelt(*"akqj", *map(str, range(2, 11))) if len(x) > 3]
_VOWELS = frozenset("aeiouyаеёиоуыэюя")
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


def has_stray_word(name: str) -> bool:
    """Whether a word in lower case stands among those with capitals, and is no particle."""
    inner = name.split()[1:-1]
    is_stray = (word.islower() and word not in PARTICLES | LINKS for word in inner)
    return not name.islower() and any(is_stray)


def _has_calendar_word(name: str, *, follows_number: bool) -> bool:
    """Whether a month or a weekday is in the name. May is a person, except as in "4 May"."""
    words = {word.rstrip(".") for word in fold(name).split()}
    if not follows_number:
        words -= NAMES_IN_THE_CALENDAR
    return any(word in WEEKDAYS or is_month(word) for word in words)


def _follows_number(text: str, tokens: Tokens, index: int) -> bool:
    """Whether only a space parts a name from the number before it, and it has none of its own."""
    is_after = text[: tokens.places[index]].rstrip(" ")[-1:].isdigit()
    return is_after and tokens.kind(index + 1) != "number"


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


def _may_be_card(name: str, tokens: Tokens, index: int) -> bool:
    """A name before a hand that has room for one more, or one that ends in a card."""
    *others, word = fold(name).split()
    follows_stake = tokens.kind(0) != "game" and tokens.kind(index - 1) == "number"
    if tokens.kind(index - 1) not in ("banker", "punter"):
        cards = cards_in(word) if len(word) <= 2 else []
        return any(card.suit if others else follows_stake for card, _ in cards)
    if all(tokens.kind(index + 1 + n) == "card" for n in range(HAND_SIZE)):
        return False
    is_suited = tokens.kind(index + 1) == "card" and bool(tokens.values[index + 1].suit)
    shorter = map(cards_in, less_a_letter(word)[1:])
    if len(word) == 1 or any(len(x) == 1 and bool(x[0][0].suit) == is_suited for x in shorter):
        return True
    if len(word) == 2 and (word.endswith(("x", "х")) or _VOWELS.isdisjoint(word)):
        return word != word.upper()  # as Kx and Qz do; a script with no case has no such vowels
    if not word.isascii() and cards_in(word.translate(LOOKALIKES)):
        return True
    # Ben and Дима are a slip from ten and дама; Russian names are far from the longer ranks.
    is_slip = is_typo if name.istitle() and (word.isascii() or len(word) < 5) else one_slip
    return any(is_slip(word, rank) or word in (f"{rank}s", "aces") for rank in _RANKS)


class _Sighting(NamedTuple):
    """Where a name was first written."""

    player: Player
    source: str
    place: Place


class Roll:
    """The names of a whole run. Those that are checked against a list of members need no doubts."""

    def __init__(self, *, doubts: bool) -> None:
        self._doubts, self._has_capitals = doubts, False
        self._known: dict[str, _Sighting] = {}
        self._near: dict[str, list[Player]] = {}  # by each form that lacks a letter or none
        self._twins: dict[Player, set[Player]] = {}  # that came earlier, and have not been met
        self._banker: Player | None = None

    def is_new(self, player: Player) -> bool:
        return self._doubts and player.key not in self._known

    def check_met(self, player: Player, at: int) -> None:
        """The stand-ins for a banker and a tableau with no name need no introduction."""
        if self.is_new(player) and not re.fullmatch(r"banker|tableau \d", player.key):
            from difflib import get_close_matches

            near = get_close_matches(player.key, islice(self._known, _MOST_TRIED), 1, cutoff=0.3)
            guess = self._known[near[0]].player.name if near else None
            raise Unreadable("unknown-player/unmet", at, word=player.name, guess=guess)

    def meet_all(self, origin: Origin, text: str, tokens: Tokens) -> Iterator[Note]:
        sides = [x for x in tokens.values if type(x) is Player]
        if not any(map(self.is_new, sides)):
            return
        self._has_capitals |= any(side.name != side.name.lower() for side in sides)
        are_pairs = tokens.kind(0) == "game" and sum(map(_is_pair, sides)) > 1
        for index in tokens.find("name"):
            player, at = tokens.values[index], tokens.places[index]
            if self.is_new(player):
                yield from self.meet(
                    player,
                    origin,
                    at,
                    is_sure=text[at] == '"' or (are_pairs and _is_pair(player)),
                    must_stand=tokens.kind(index - 1) not in ("banker", "punter"),
                    may_be_card=_may_be_card(player.name, tokens, index),
                    follows_number=_follows_number(text, tokens, index),
                )

    def meet(
        self,
        player: Player,
        origin: Origin,
        at: int,
        *,
        is_sure: bool = False,
        must_stand: bool = True,
        may_be_card: bool = False,
        follows_number: bool = False,
    ) -> list[Note]:
        """A new name, and the doubt about it if there is one."""
        name, place = player.name, origin.place(at)
        in_lower_case = must_stand and not self._has_capitals
        is_sound = is_plain(name, in_lower_case=in_lower_case) and not has_stray_word(name)
        self._has_capitals |= name != name.lower()
        if len(self._known) < _MOST_KNOWN:
            self._known[player.key] = _Sighting(player, origin.source, place._replace(text=""))
            if not is_sure:
                self._find_twins(player)
        if is_sure:
            return []
        if _has_calendar_word(name, follows_number=follows_number):
            return [note("doubt/calendar", player=player, place=place)]
        if may_be_card or not is_sound:
            return [note("doubt/name", player=player, place=place)]
        return []

    def seat(self, entry: Entry) -> None:
        """Twins who meet at a table are two people."""
        table: list[Player | None] = []
        if isinstance(entry, BankLine):
            self._banker = entry.banker
        elif self._twins and isinstance(entry, GameLine):
            table = [entrant.player for entrant in entry.entrants]
        elif self._twins and isinstance(entry, RoundRecord):
            lists = (x.stakes if isinstance(x, Stakes) else [x] for x in entry.statements)
            table = [self._banker, *(getattr(x, "player", None) for each in lists for x in each)]
        for player in filter(None, table):
            self._twins.get(player, set()).difference_update(table)

    def alike(self, players: Iterable[Player] | None) -> Iterator[tuple[str, Note]]:
        """Each of `players`, or of all, who may be another or two others; with its source."""
        wanted = {x.player for x in self._known.values()} if players is None else set(players)
        for player, source, place in self._known.values():
            if player in wanted and player in self._near.get(_bare(player.key), ()):
                for other in sorted(self._twins.get(player, set()) & wanted):
                    yield source, note("doubt/alike", player=player, due=other, place=place)
                first, _, rest = player.key.partition(" ")
                if first in self._known and rest in self._known:
                    yield source, note("doubt/two-players", player=player, place=place)

    def _find_twins(self, player: Player) -> None:
        for form in set(less_a_letter(_bare(player.key))):
            for other in self._near.setdefault(form, []):
                if may_be_one(player.key, other.key):
                    self._twins.setdefault(player, set()).add(other)
            self._near[form].append(player)


def _is_pair(side: Player) -> bool:
    words = side.name.split()
    joined = [n for n, word in enumerate(words[1:-1], 1) if OLD.meaning(word) == "and"]
    return any(is_plain(" ".join(words[:n])) and is_plain(" ".join(words[n + 1 :])) for n in joined)


def _bare(key: str) -> str:
    """Without accents or dots, and with Latin letters for Cyrillic and Greek that look so."""
    return re.sub("[.\u0300-\u036f]", "", normalize("NFKD", key)).translate(_LATIN_SHAPES)


def may_be_one(one: str, other: str) -> bool:
    """Short names and initials differ by a letter on purpose, as do Петров and Петрова."""
    if _bare(one) == _bare(other):
        return True
    differing = [(a, b) for a, b in zip(one.split(), other.split(), strict=False) if a != b]
    a, b = sorted(differing[0] if len(differing) == 1 else (one, other), key=len)
    is_feminine = b == f"{a}а" and a.endswith(("ов", "ев", "ин"))
    is_long = len(b.rstrip(".")) > 3 or (len(a) == 3 and sorted(a) == sorted(b))
    return is_long and not is_feminine and one_slip(_bare(one), _bare(other))
