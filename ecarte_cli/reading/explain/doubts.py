"""Doubts: text that was read one way, and may have been meant another.

Each check stands alone. None changes how anything is read, and none questions a name in quotes.
"""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from ...cards import Card
from ...entries.club import Hand, RoundRecord, Stakes
from ...entries.common import Entry, Trump
from ...entries.old import DealRecord
from ...findings import Note, Place, note
from ...origin import Origin
from ...players import Player, fold
from ..memo import remembered
from ..syntax.tokens import KINDS, Tokens
from ..vocabulary.cards import LOOKALIKES, cards_in
from ..vocabulary.phrases import word_at
from ..vocabulary.spellings import CLUB, HEADERS, OLD, STATEMENTS
from ..vocabulary.typos import is_typo, less_a_letter, one_slip
from ..vocabulary.words import LABELS, PARTICLES, STRAYS

_FULL_HAND = 4
_MOST_KNOWN = 5000  # names, so that memory stays flat
_LAST_STAKE = re.compile(r'(?:"[^"]*")?\D*\d+ *(,(?= *(?:\n|\Z)))?')
_OPEN_COMMA = re.compile(", *$", re.MULTILINE)
_KEYWORDS = CLUB.spelt(*STATEMENTS, *HEADERS)
_RANK_WORDS = [x for x in CLUB.spelt(*"akqj", *map(str, range(2, 11))) if len(x) > 3]
_LATIN_SHAPES = str.maketrans("авекмнорстухіјѕαβεκμορτυχι", "abekmhopctyxijsabekmoptyxi")


class _Sighting(NamedTuple):
    """Where a name was first written."""

    player: Player
    source: str
    place: Place
    quoted: bool


@dataclass(slots=True)
class _Name:
    """A name without quotes, in its record."""

    player: Player
    index: int
    tokens: Tokens
    text: str
    known: Container[str]
    gap: str  # the text from the token before it
    follows_stake: bool  # with neither a comma nor the layout to say that it is one more
    in_game: bool


class Doubter:
    """Remembers the players of a whole run."""

    def __init__(self, *, of_names: bool) -> None:
        """Names that are checked against a list need no doubts."""
        self._of_names = of_names
        self.known: dict[str, _Sighting] = {}

    def doubts(self, entry: Entry, text: str, tokens: Tokens) -> list[Note]:
        origin = entry.origin
        found: list[Note] = []
        if isinstance(entry, RoundRecord):
            found += _hands(entry, text, tokens)
            found += _last_commas(entry, text) if _OPEN_COMMA.search(text) else ()
            found += _stakes_elsewhere(entry) if tokens.find("punter", "name") else ()
        if isinstance(entry, DealRecord):
            found += _bare_wins(origin, text, tokens) if tokens.has("wins") else ()
        elif self._of_names:
            found += self._names(origin, text, tokens)
        if "#" in origin.lines[0].text:
            found += _number_as_comment(origin, tokens)
        return found

    def meet(self, player: Player, origin: Origin, at: int, *, quoted: bool = False) -> None:
        if self._of_names and player.key not in self.known and len(self.known) < _MOST_KNOWN:
            place = origin.place(at)._replace(text="")
            self.known[player.key] = _Sighting(player, origin.source, place, quoted)

    def alike(self, players: Iterable[Player]) -> Iterator[tuple[str, Note]]:
        """Each two of `players` who may be one, with the source that first has the later."""
        wanted = set(players)
        near: dict[str, list[Player]] = {}  # by each form that lacks a letter or none
        for player, source, place, quoted in self.known.values():
            if player in wanted and not quoted:
                forms = set(less_a_letter(_bare(player.key)))
                for other in sorted({each for form in forms for each in near.get(form, ())}):
                    if _may_be_one(player.key, other.key):
                        yield source, note("doubt/alike", player=player, due=other, place=place)
                if any(a in self.known and b in self.known for a, b in _halves(player)):
                    yield source, note("doubt/two-players", player=player, place=place)
                for form in forms:
                    near.setdefault(form, []).append(player)

    def _names(self, origin: Origin, text: str, tokens: Tokens) -> Iterator[Note]:
        in_game = tokens.kind(0) == "game"
        for index, player in enumerate(tokens.values):
            if type(player) is not Player or (player.key in self.known and not in_game):
                continue  # a known name has passed every check
            at = tokens.places[index]
            gap, doubt = text[tokens.places[index - 1] : at], None
            if text[at] != '"':
                follows = not in_game and tokens.kind(index - 1) == "number" and "," not in gap
                follows = follows and not ("\n" in gap and _is_set_out(text, tokens, index))
                name = _Name(player, index, tokens, text, self.known, gap, follows, in_game)
                doubt = next(filter(None, (check(name) for check in _NAME_CHECKS)), None)
            if doubt:
                yield Note(doubt.code, doubt.facts | {"player": player, "place": origin.place(at)})
            else:
                self.meet(player, origin, at, quoted=text[at] == '"')


# Hands and numbers


def _hands(record: RoundRecord, text: str, tokens: Tokens) -> Iterator[Note]:
    origin = record.origin
    trump = next((said.suit for said in record.statements if isinstance(said, Trump)), None)
    for hand in record.statements:
        if not isinstance(hand, Hand) or not 0 < len(cards := hand.written.cards) <= _FULL_HAND:
            continue
        if len(cards) == _FULL_HAND and cards[0].suit:  # which nothing can have strayed into
            continue
        place = partial(origin.place, hand.at)
        if tokens.count("vs") > 1 and _is_between_rounds(hand, text, tokens):
            yield note("doubt/two-rounds", cards=cards, place=place())
        elif not trump and re.fullmatch(r"\w+К", word_at(text, hand.at)) and cards[0].suit == "c":
            yield note(
                "doubt/mixed-hand", cards=cards, place=place()
            )  # ТК may be an ace and a king
        elif cards[0].suit:
            if len(cards) < _FULL_HAND and trump and any(card.suit != trump for card in cards):
                yield note("doubt/short-hand", cards=cards, place=place())
        elif tokens.kind(0) == "round" and re.fullmatch(r"\s*\S+ +\d", text[: hand.at + 1]):
            yield note("doubt/round-number", cards=cards, place=place())
        elif cards[1:] and _opens_with_word(hand, text, tokens):
            yield note("doubt/first-word", word=word_at(text, hand.at), cards=cards, place=place())
        elif _is_mixed(hand, origin, text):
            yield note("doubt/mixed-hand", cards=cards, place=place())


def _is_between_rounds(hand: Hand, text: str, tokens: Tokens) -> bool:
    """As A and Q are in "K vs A, Q vs J"."""
    first, last = (tokens.places.index(hand.written.places[n]) for n in (0, -1))
    written = text[hand.at : hand.written.places[-1]]
    is_parted = "." in written or written.count(",") == text.count(",") == 1
    return is_parted and tokens.kind(first - 1) == tokens.kind(last + 1) == "vs"


def _opens_with_word(hand: Hand, text: str, tokens: Tokens) -> bool:
    """Such as the article in "has a 7", or the name in "punter Jack K 7"."""
    first, second = (word_at(text, at) for at in hand.written.places[:2])
    index = tokens.places.index(hand.at)
    before = tokens.kind(index - 1) if index else None
    if first == "a":
        return before == "holds" or len(second) > 2 or second.isupper()
    return first.istitle() and len(first) > 2 and before in ("banker", "punter", "name")


def _is_mixed(hand: Hand, origin: Origin, text: str) -> bool:
    """Whether bare ranks are parted in two ways, or as a time or a row's number would be."""
    gaps = []
    for start, end in pairwise(hand.written.places):
        place = origin.place(end)
        marks = re.sub(r"[\w\s]", "", text[start:end])
        is_tab = re.search(r"[^\s,] *\t\s*$", place.text[: place.caret])
        gaps.append("\t" if is_tab else marks or " " * text[end - 1].isspace())
    first = word_at(text, hand.at)
    if len(set(gaps)) > 1:
        return True
    among_spaces = " " in origin.place(hand.at).text.strip()
    return first[0].isdigit() and (gaps[:1] in ([":"], ["."]) or ("\t" in gaps and among_spaces))


def _number_as_comment(origin: Origin, tokens: Tokens) -> Iterator[Note]:
    """As in "round #2: K vs A", where the record goes with the comment."""
    line = origin.lines[0]
    is_bare = tokens.kind(0) in ("round", "deal", "game") and len(line.words.split()) == 1
    if is_bare and re.match(r"#\d+\S*\s+\S", line.text[line.start + len(line.words) :]):
        yield note("doubt/comment", place=origin.place(len(line.words)))


def _bare_wins(origin: Origin, text: str, tokens: Tokens) -> Iterator[Note]:
    """One or two, won, may as well be points."""
    for index in tokens.find("wins", "number"):
        at, number = tokens.places[index], tokens.values[index + 1]
        if number in (1, 2) and tokens.kind(index + 2) != "tricks":
            yield note("doubt/wins", word=word_at(text, at), number=number, place=origin.place(at))


def _last_commas(record: RoundRecord, text: str) -> Iterator[Note]:
    for said in record.statements:
        last = isinstance(said, Stakes) and _LAST_STAKE.match(text, said.stakes[-1].at)
        if last and last[1]:
            yield note("doubt/comma", place=record.origin.place(last.start(1)))


def _stakes_elsewhere(record: RoundRecord) -> Iterator[Note]:
    """A punter who has a hand, and stakes only on another."""
    holder, unstaked = None, set()
    for said in record.statements:
        if isinstance(said, Hand) and said.side == "punter":
            unstaked.add(holder := said.player)
        for at, player, _ in said.stakes if isinstance(said, Stakes) else ():
            unstaked.discard(holder)
            if player and player in unstaked:
                yield note("doubt/other-hand", player=player, place=record.origin.place(at))


# Names. A capital marks a word as part of a name, so Hunter and Anna K are not doubted.


def _slip_in(name: str) -> str | None:
    for word in name.split():
        key, is_slip = fold(word), is_typo if word.istitle() else one_slip
        unknown = len(key) > 3 and not CLUB.meaning(key)
        if unknown and (keyword := next((x for x in _KEYWORDS if is_slip(key, x)), None)):
            return keyword
    return None


def _stray_in(name: str) -> str | None:
    words = name.split()
    for number, word in enumerate(words):
        key, is_last = fold(word), number == len(words) - 1
        plain = CLUB.meaning(key) or OLD.meaning(key)
        is_word = key in STRAYS or (words[1:] and plain in KINDS) or (key == "of" and is_last)
        is_card = (
            number and len(key) <= 2 and any(x.suit or word.islower() for x, _ in cards_in(key))
        )
        lacks_capital = word.islower() and not name.islower() and (is_last or not number)
        if is_card or (is_word and not word.istitle()) or (number and plain in ("stake", "to")):
            return word
        if lacks_capital and key not in PARTICLES and key.isalpha():
            return word
    return None


_slips, _strays = remembered(_slip_in), remembered(_stray_in)


def _misspelt_keyword(name: _Name) -> Note | None:
    """At the start of a line, a capital proves nothing."""
    player = name.player
    is_begun = name.follows_stake and "\n" in name.gap
    keyword = None if name.in_game else _slips(player.key if is_begun else player.name)
    return note("doubt/keyword", keyword=keyword) if keyword else None


def _word_in_name(name: _Name) -> Note | None:
    word, first = _strays(name.player.name), name.player.key.partition(" ")[0]
    if word and name.in_game:  # where both sides may be pairs
        others = (x for x in name.tokens.values if isinstance(x, Player) and x != name.player)
        word = None if any(_strays(other.name) for other in others) else word
    elif name.follows_stake:
        is_ranks = len(first) <= 2 and cards_in(first)
        if is_ranks or CLUB.meaning(first) in (*STATEMENTS, "and", "bank"):
            word = name.player.name.partition(" ")[0]
    return note("doubt/word-in-name", word=word) if word else None


def _known_parts(name: _Name) -> Note | None:
    """Two players run together, or a player and a card."""
    for head, tail in () if name.player.key in name.known else _halves(name.player):
        if head in name.known and tail in name.known:
            return note("doubt/two-players")
        if head in name.known and len(tail) <= 2 and cards_in(tail) and not name.in_game:
            return note("doubt/word-in-name", word=name.player.name.split()[-1])
    return None


def _halves(player: Player) -> list[tuple[str, str]]:
    words = player.key.split()
    return [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]


def _new_line(name: _Name) -> Note | None:
    return note("doubt/new-line") if name.follows_stake and "\n" in name.gap else None


def _is_set_out(text: str, tokens: Tokens, index: int) -> bool:
    """Whether the line that a name begins is indented under its `stake`, or in a column below."""
    stake = max(n for n in tokens.find("stake") if n < index)
    above, own = (text[: tokens.places[n]].rpartition("\n")[2] for n in (stake, index))
    is_column = "\n" in text[tokens.places[stake] : tokens.places[stake + 1]]
    return is_column or len(own) > len(above) - len(above.lstrip())


def _mistyped_card(name: _Name) -> Note | None:
    """The name on a hand that has room for another card."""
    tokens, index = name.tokens, name.index
    if tokens.kind(index - 1) not in ("banker", "punter"):
        return None
    if all(tokens.kind(index + 1 + n) == "card" for n in range(_FULL_HAND)):
        return None
    following = tokens.values[index + 1 : index + 2]
    is_suited = any(isinstance(card, Card) and card.suit for card in following)
    return note("doubt/punter-name") if _is_near_card(name.player, is_suited) else None


def _is_near_card(player: Player, is_suited: bool) -> bool:
    word = player.key.rpartition(" ")[2]
    shorter = (cards_in(word[:n] + word[n + 1 :]) for n in range(len(word)))
    if len(word) == 1 or any(len(x) == 1 and bool(x[0][0].suit) == is_suited for x in shorter):
        return True
    if not word.isascii() and cards_in(word.translate(LOOKALIKES)):
        return True
    # Ben and Дима are a slip from ten and дама; Russian names are far from the longer ranks.
    is_long = not word.isascii() and len(word) > 4
    is_slip = is_typo if player.name.istitle() and not is_long else one_slip
    is_plural = word.endswith("s") and word[:-1] in (*_RANK_WORDS, "ace")
    return word not in _RANK_WORDS and (is_plural or any(is_slip(word, x) for x in _RANK_WORDS))


def _label_as_player(name: _Name) -> Note | None:
    """As in "game Final: Anna, Boris" and "game Table 1, Anna, Boris"."""
    tokens = name.tokens
    if not name.in_game or name.index != 1 or tokens.count("name") < 3:
        return None
    colons = name.text.count(":")
    second = tokens.places[tokens.index("name", 2)]
    has_colon = colons == 1 and name.text[:second].rstrip().endswith(":")
    is_scored = tokens.count("number") > 1
    is_label = name.player.key in LABELS or (has_colon and not is_scored)
    return note("doubt/game-label") if is_label else None


_NAME_CHECKS: tuple[Callable[[_Name], Note | None], ...] = (
    _misspelt_keyword,
    _word_in_name,
    _known_parts,
    _new_line,
    _mistyped_card,
    _label_as_player,
)


def _bare(key: str) -> str:
    """Without accents, and with Latin letters for the Cyrillic and Greek that look like them."""
    return re.sub("[\u0300-\u036f]", "", normalize("NFKD", key)).translate(_LATIN_SHAPES)


def _may_be_one(one: str, other: str) -> bool:
    """Short names and initials differ by a letter on purpose, as do Петров and Петрова."""
    if _bare(one) == _bare(other):
        return True
    differing = [(a, b) for a, b in zip(one.split(), other.split(), strict=False) if a != b]
    a, b = sorted(differing[0] if len(differing) == 1 else (one, other), key=len)
    is_feminine = b == f"{a}а" and a.endswith(("ов", "ев", "ин"))
    is_long = len(b.rstrip(".")) > 3 or (len(a) == 3 and sorted(a) == sorted(b))
    return is_long and not is_feminine and one_slip(_bare(one), _bare(other))
