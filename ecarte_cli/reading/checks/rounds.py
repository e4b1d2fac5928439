"""Doubt a club round in which other text may have been read as cards, or a stake misplaced."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...model.entries.club import HAND_SIZE, RoundRecord, ShownHand, Stakes
from ...model.entries.common import Trump
from ...model.findings import Doubt, DoubtCode
from ...model.origin import Origin
from ..tokens import Tokens
from ..vocabulary.words import TABLEAUX
from ..words import Passage


def round_doubts(record: RoundRecord, passage: Passage, tokens: Tokens) -> Iterator[Doubt]:
    """Yield a doubt for each hand or stake of a round that may have been misread."""
    for hand in record.statements:
        if type(hand) is not ShownHand:
            continue
        cards = hand.written.cards
        has_room = len(cards) < HAND_SIZE or (len(cards) == HAND_SIZE and not cards[0].suit)
        if cards and has_room and (code := _stray_in(hand, record, passage, tokens)):
            yield Doubt(code, hand.at, cards=cards, word=passage.text_at(hand.at))
    if tokens.find("punter", "name"):
        yield from _stakes_elsewhere(record)


def row_number_doubts(record: RoundRecord, passage: Passage) -> Iterator[Doubt]:
    """Doubt a round that follows a numbered one, and begins with a number read as a card."""
    hand = record.statements[0] if record.statements else None
    if isinstance(hand, ShownHand) and hand.written.cards[1:]:
        first = passage.words[0]
        if first.text.isdigit() and first.joins:
            yield Doubt("ambiguous-hand/number", hand.at, cards=hand.written.cards)


def _stray_in(
    hand: ShownHand, record: RoundRecord, passage: Passage, tokens: Tokens
) -> DoubtCode | None:
    """Return the way in which a hand may hold something that is no card, or may lack a card."""
    cards, index = hand.written.cards, tokens.places.index(hand.at)
    trump = next((said.suit for said in record.statements if isinstance(said, Trump)), None)
    if _is_between_rounds(hand, index, passage, tokens):
        return "ambiguous-hand/two-rounds"
    if not trump and cards[0].suit == "c" and re.fullmatch(r"\w+К", passage.text_at(hand.at)):
        return "ambiguous-hand/mixed"  # ТК may be an ace and a king
    if cards[0].suit:
        has_plain = trump and any(card.suit != trump for card in cards)
        return "ambiguous-hand/short" if has_plain else None
    if _opens_with_label(hand, passage, tokens):
        return "ambiguous-hand/number"
    if _opens_with_count(hand, index, passage, tokens):
        return "ambiguous-hand/count"
    if cards[1:] and _opens_with_word(hand, tokens.kind(index - 1) if index else None, passage):
        return "ambiguous-hand/first-word"
    return "ambiguous-hand/mixed" if _is_mixed(hand, record.origin, passage) else None


def _is_between_rounds(hand: ShownHand, index: int, passage: Passage, tokens: Tokens) -> bool:
    """Tell whether cards read as one hand may be two, from two rounds written on one line.

    In "K vs A, Q vs J", A and Q are read as one hand, but "K vs A" and "Q vs J" may be meant.
    """
    if not tokens.kind(index - 1) == tokens.kind(index + len(hand.written.cards)) == "vs":
        return False
    inner = passage.words[passage.index_at(hand.at) : passage.index_at(hand.written.places[-1])]
    commas = [sum(word.gap.count(",") for word in words) for words in (inner, passage.words)]
    return commas == [1, 1] or any("." in word.text for word in inner)


def _opens_with_label(hand: ShownHand, passage: Passage, tokens: Tokens) -> bool:
    """Tell whether a number read as a hand's first card may be meant to number the round or hand.

    So it is in "round 3 K vs A" and "табло 2 8 5".
    """
    index, first = passage.index_at(hand.at), passage.text_at(hand.at)[0]
    before = passage.words[index - 1]
    if index == 1 and tokens.kind(0) == "round":
        return first.isdigit() and before.gap.endswith(" ") and "\n" not in before.gap
    is_tableau = index > 0 and before.key in TABLEAUX and not before.gap.strip()
    return is_tableau and first in "23" and len(hand.written.cards) > 1


def _opens_with_count(hand: ShownHand, index: int, passage: Passage, tokens: Tokens) -> bool:
    """Tell whether a hand's first card may be a count, as in "2 trumps" and "two K Q"."""
    first, *rest = hand.written.cards
    word = passage.word_at(hand.at)
    if first.rank not in ("2", "3", "4"):
        return False
    if rest:
        is_only_word = len(word.text) > 2 and len(passage.text_at(hand.written.places[1])) <= 2
        return is_only_word and word.text.isalpha() and len(rest) == int(first.rank)
    if tokens.kind(index + 1) != "trump":
        return False
    return word.joins and not passage.word_at(tokens.places[index + 1]).reserved["club"]


def _opens_with_word(hand: ShownHand, before: str | None, passage: Passage) -> bool:
    """Tell whether a hand's first card may be an ordinary word, given the kind `before` it.

    It may be the article in "has a 7", the name in "punter Jack K 7", or an initial.
    """
    first, second = passage.word_at(hand.at), passage.text_at(hand.written.places[1])
    if before == "name" and len(first.text) == 2 and first.text.endswith("."):
        return True
    if first.text == "a":
        return before == "holds" or len(second) > 2 or second.isupper()
    is_like_name = first.is_capitalised and len(first.text) > 2 and first.text[:3].isalpha()
    return is_like_name and before in ("banker", "punter", "name")


def _is_mixed(hand: ShownHand, origin: Origin, passage: Passage) -> bool:
    """Tell whether the separators between a hand's ranks suggest that some are not cards.

    They do if they differ from each other, or make the ranks look like a time or a row's number.
    """
    gaps = [_gap(start, end, origin, passage) for start, end in pairwise(hand.written.places)]
    if len(set(gaps)) > 1:
        return True
    is_like_time = gaps[:1] in ([":"], ["."])
    is_like_row_number = "\t" in gaps and " " in origin.place(hand.at).text.strip()
    return passage.text_at(hand.at)[0].isdigit() and (is_like_time or is_like_row_number)


def _gap(start: int, end: int, origin: Origin, passage: Passage) -> str:
    """Describe what parts two cards: a tab, the marks between them, a space, or nothing."""
    line, offset = origin.line_at(end)
    if "\t" in line.text and re.search(r"[^\s,] *\t\s*$", line.text[: line.start + offset]):
        return "\t"
    first, last = passage.index_at(start), passage.index_at(end)
    typed = "".join(word.text + word.gap for word in passage.words[first : last + 1])
    between = typed[start - passage.places[first] :].removesuffix(
        passage.text_at(end) + passage.words[last].gap
    )
    return re.sub(r"[\w\s]", "", between) or (" " if between[-1:].isspace() else "")


def _stakes_elsewhere(record: RoundRecord) -> Iterator[Doubt]:
    """Doubt a bet on another's hand, while the player's own hand has no bet on it."""
    holder, unstaked = None, set()
    for said in record.statements:
        if isinstance(said, ShownHand) and said.side == "punter":
            holder = said.player
            unstaked.add(holder)
        elif isinstance(said, Stakes):
            for at, player, _ in said.stakes:
                unstaked.discard(holder)
                if player and player in unstaked:
                    yield Doubt("ambiguous-stake", at, player=player)
