"""Say what part a line plays in a log, given the record above it. Nothing here has any state."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from ...model.entries.common import Purpose
from ...model.house_rules import GameName
from ..dates import date_on, is_date_word
from ..memo import remembered
from ..scanning.lists import name_end
from ..scanning.money import is_payment
from ..scanning.moves import is_move
from ..scanning.table import Table
from ..tokens import AFTER_PLAYER
from ..vocabulary.cards import cards_in, suit_in
from ..vocabulary.spellings import CLUB, DIALECTS, HEADERS, OLD, STATEMENTS, Dialect
from ..vocabulary.typos import is_near, is_typo, one_slip, without_vowels
from ..words import CutLine, Word
from . import labels

_BANKS = ("limited", "responsible")
_GAME_OF_HEADER: Mapping[str, GameName] = {"game": "old", "bank": "club", "shuffle": "club"}
_WANT_NUMBERS = ("stake", "takes", "discards", "claims")  # which may come on the next line


class Opening(NamedTuple):
    """A line less its label or date, with those as tags, and what it opens if anything."""

    cut: CutLine
    tags: Mapping[str, str]
    opens: Purpose | None  # "tags" if nothing else is left of it


def game_of(words: Sequence[Word], table: Table) -> GameName | None:
    """Tell which game a line belongs to, by the first word that only one game has."""
    has_versus = False
    for word in words:
        club, old = word.meaning["club"], word.meaning["old"]
        if not (club or old) or (not word.reserved["club"] and table.has_player(word.text)):
            continue
        if section := _GAME_OF_HEADER.get(club) or _GAME_OF_HEADER.get(old):
            return section
        if club in CLUB.keywords and not old:
            return "club"
        if (old in OLD.keywords or old in ("wins", "tricks")) and not club:
            return "old"
        has_versus = has_versus or club == "vs"
    return "club" if has_versus else None


def opening(
    cut: CutLine, game: GameName, above: Sequence[CutLine], table: Table, last_label: str = ""
) -> Opening:
    """Work out what a line opens, and take its label or its date out of it.

    `above` are the lines of the record in hand, and `last_label` is its label.
    """
    if not cut.words:
        return Opening(cut, {}, "tags")
    if len(cut.words) == 1 and cut.words[0].reserved[game] == DIALECTS[game].opener:
        return Opening(cut, {}, DIALECTS[game].opener)
    opens, label = None, None
    if _MAY_OPEN[game](cut.words[0].stem):
        if (date := date_on(cut.line)) and not _is_more_of(cut, game, above, table):
            return Opening(cut.without((0, len(cut.line.words))), {"date": date}, "tags")
        cut, number = _without_number(cut, game, above, table, last_label)
        opens = _keyword(cut.words, game, above, table)
        opens = opens or (DIALECTS[game].opener if number else None)
        cut, label = labels.without_label(cut, opens, game)
        label = label or number
    # Within a round the test is stricter, since "Ivan pays 5" may be one more stake.
    if not opens and is_payment(cut.words, whole=bool(above) and game == "club"):
        opens = "payment"
    may_be_name = bool(above) and not table.players
    if not opens and is_move(cut.words, table, may_be_name=may_be_name):
        opens = "move"
    return Opening(cut, {"label": label} if label else {}, opens)


def is_whole_round(words: Sequence[Word], above: Sequence[CutLine]) -> bool:
    """Whether a line has a word for "vs" that is no part of a name, and so is a whole round."""
    meanings = [word.meaning["club"] for word in words]
    if "vs" not in meanings:
        return False
    if any(word.reserved["club"] == "vs" for word in words):
        return True
    index = meanings.index("vs")
    is_holder = (
        index and words[index].is_capitalised and meanings[index - 1] in ("banker", "punter")
    )
    return not (is_holder or "stake" in meanings[:index] or continues_stakes(words, above))


def ends_in_stakes(lines: Sequence[CutLine]) -> bool:
    """Whether a round so far ends within a list of stakes, which the next line may continue.

    One word after "stake" is a bare number of chips, and begins no list.
    """
    for cut in reversed(lines):
        for word in reversed(cut.words):
            if (keyword := word.reserved["club"]) in STATEMENTS:
                last_two = [each.meaning["club"] for each in cut.words[-2:]]
                return keyword == "stake" and last_two != ["stake", ""]
    return False


def continues_stakes(words: Sequence[Word], above: Sequence[CutLine]) -> bool:
    """Whether a line goes on with the list of stakes above it, going by reserved words alone."""
    if not ends_in_stakes(above):
        return False
    index = 0
    while index < len(words):
        end = name_end(words, index, "club") if words[index].quoted is None else index + 1
        if end == index or end == len(words) or not words[end].is_number:
            break
        index = end + 1
    rest = CLUB.plain_at(words, index)
    return index > 0 and (index == len(words) or rest in ("banker", "punter", "claim", "trump"))


def unknown_words(words: Sequence[Word], dialect: Dialect) -> Iterator[Word]:
    """Yield the words that are no number or card, and no part of a phrase of the notation."""
    index = 0
    while index < len(words):
        word, phrase = words[index], dialect.spellings.at(words, index)
        if not (phrase or word.is_number or cards_in(word.stem)):
            yield word
        index = phrase[1] if phrase else index + 1


def garbled_opener(stem: str, dialect: Dialect) -> str | None:
    """Return the word that opens a record, such as "deal", if this word is a slip for it.

    A line of a round may begin with a stranger's name, so there only one slip counts.
    """
    for opener in () if dialect.meaning(stem) else dialect.spelt(dialect.opener):
        if opener != dialect.opener and len(opener) <= 4:  # too short to be sure of
            is_slip = is_typo
        else:
            is_slip = is_near if dialect is OLD else one_slip
        if is_slip(stem, opener) or stem == without_vowels(opener):
            return opener
    return None


def _may_open(stem: str, dialect: Dialect) -> bool:
    """Whether a line that begins with this word may open a record, or be a label or a date."""
    if dialect.reserved(stem) or dialect.meaning(stem):
        return dialect.meaning(stem) in (dialect.opener, *HEADERS, *_BANKS)
    return stem[:1] in "(0123456789" or is_date_word(stem) or bool(garbled_opener(stem, dialect))


_MAY_OPEN = {
    "club": remembered(lambda stem: _may_open(stem, CLUB)),
    "old": remembered(lambda stem: _may_open(stem, OLD)),
}


def _is_more_of(cut: CutLine, game: GameName, above: Sequence[CutLine], table: Table) -> bool:
    """Whether a line that looks like a date is rather more of the record above it.

    10-9-26 is cards where the line above calls for some. In a round, "May 3" is a stake.
    """
    if above and game == "club" and re.fullmatch(r"\D+\d+[ .,:]*", cut.line.words):
        return True
    if not (above and above[-1].words) or any(unknown_words(cut.words, DIALECTS[game])):
        return False
    is_hand_due = above[-1].words[-1].meaning[game] in ("banker", "punter")
    return is_hand_due or _wants_number(above, game, table)


def _wants_number(above: Sequence[CutLine], game: GameName, table: Table) -> bool:
    """Whether the record above ends in a name, or in a keyword, that a number may follow."""
    words = above[-1].words if above else []
    if not words:
        return False
    if game == "old":
        names = (table.player_at(words, index) for index in range(len(words)))
        ends_in_name = any(found and found[1] == len(words) for found in names)
    else:
        takes_name = any(word.meaning["club"] in ("banker", "punter", "stake") for word in words)
        is_strange = any(unknown_words(words[-1:], CLUB))
        ends_in_name = is_strange and (takes_name or ends_in_stakes(above))
    return ends_in_name or words[-1].meaning[game] in _WANT_NUMBERS


def _without_number(
    cut: CutLine, game: GameName, above: Sequence[CutLine], table: Table, last_label: str
) -> tuple[CutLine, str | None]:
    """Blank out a leading list number, such as "2.", and return the line and that label.

    The number stays if it counts a trick, or finishes the line above and is not the label that is
    due next. Before a tableau it is blanked out, but is no label and opens no record.
    """
    if not (number := labels.list_number(cut)):
        return cut, None
    rest = cut.without(number.span())
    first = DIALECTS[game].plain_at(rest.words, 0)
    in_play = game == "old" and _is_play(rest.words, table)
    is_round = game == "club" and is_whole_round(rest.words, above)
    is_next = bool(rest.words) and labels.comes_after(number[1], last_label)
    is_wanted = not (is_round or is_next) and _wants_number(above, game, table)
    if first == "vs" or (above and in_play) or is_wanted:
        return cut, None
    return rest, None if first in ("punter", "stake", "claim") else number[1]


def _is_play(words: Sequence[Word], table: Table) -> bool:
    """Whether there are words, and they can only be cards played, with any call of the king."""
    if not words or table.player_at(words, 0) or any(unknown_words(words, OLD)):
        return False
    plain = (OLD.plain_at(words, index) for index in range(len(words)))
    return all(
        x in ("", "king", "tricks") or x.isdigit() or cards_in(x) or suit_in(x) for x in plain
    )


def _keyword(
    words: Sequence[Word], game: GameName, above: Sequence[CutLine], table: Table
) -> Purpose | None:
    """Return the kind of passage that a line's first word opens, unless it is a name."""
    if not words:
        return None
    first, dialect = words[0], DIALECTS[game]
    keyword = first.meaning[game]
    if keyword in _BANKS and words[1:] and words[1].meaning["club"] == "bank":
        return None if continues_stakes(words, above) else "bank"
    if keyword not in (dialect.opener, *HEADERS):
        keyword = dialect.opener if _is_garbled_opener(words, dialect) else ""
    if keyword and not first.reserved[game]:
        is_name = table.bare_names.at(words, 0) or continues_stakes(words, above)
        keyword = "" if is_name else keyword
    return cast(Purpose, keyword) or None


def _is_garbled_opener(words: Sequence[Word], dialect: Dialect) -> bool:
    """Whether a line's first word is a misspelling of "round" or "deal".

    Before a word for something that a player does, it is rather a misspelt player.
    """
    if not garbled_opener(words[0].key, dialect) or is_payment(words, whole=True):
        return False
    has_cards = any(card.suit for word in words[1:2] for card, _ in cards_in(word.stem))
    return dialect is CLUB or not (has_cards or OLD.plain_at(words, 1) in AFTER_PLAYER)
