"""Find doubts: places where text was read one way, and may have been meant another.

Each check stands alone, and none changes how anything is read.
"""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from ...model.entries.club import HAND_SIZE, RoundRecord, ShownHand, Stakes
from ...model.entries.common import Entry, Trump
from ...model.entries.old import DealRecord, GameLine, Swap, Tally
from ...model.findings import Doubt
from ...model.origin import Origin
from ...model.players import fold
from ..syntax.tokens import Tokens
from ..vocabulary.phrases import word_at
from ..vocabulary.spellings import OLD
from ..vocabulary.words import TABLEAUX
from .prose import clause_doubts


def doubts(entry: Entry, text: str, tokens: Tokens) -> list[Doubt]:
    """List a doubt for each place where an entry may not have been read as its writer meant."""
    origin = entry.origin
    found: list[Doubt] = []
    # For speed, most checks run only after a quick test shows that they could find something.
    if isinstance(entry, RoundRecord):
        found += _hands(entry, text, tokens)
        if tokens.find("punter", "name"):
            found += _stakes_elsewhere(entry)
    elif isinstance(entry, DealRecord):
        if not tokens.only_reserved:
            found += _bare_wins(origin, text, tokens)
            found += _cards_taken(entry, text, tokens)
        if not tokens.only_reserved or tokens.find("deals", "name"):
            found += clause_doubts(origin, text, tokens)
    elif isinstance(entry, GameLine):
        found += _score_to_score(entry, tokens)
    if not text.isascii():
        found += _two_alphabets(entry, text, tokens)
    if "#" in origin.lines[0].text:
        found += _number_as_comment(origin, tokens)
    return found


def _hands(record: RoundRecord, text: str, tokens: Tokens) -> Iterator[Doubt]:
    """Yield a doubt for each hand of a round in which other text may be misread as cards."""
    origin = record.origin
    trump = next((said.suit for said in record.statements if isinstance(said, Trump)), None)
    for hand in record.statements:
        if not isinstance(hand, ShownHand):
            continue
        cards = hand.written.cards
        has_room = len(cards) < HAND_SIZE or (len(cards) == HAND_SIZE and not cards[0].suit)
        if not (cards and has_room):  # for a stray
            continue
        place = partial(origin.place, hand.at)
        if tokens.count("vs") > 1 and _is_between_rounds(hand, text, tokens):
            yield Doubt("ambiguous-hand/two-rounds", cards=cards, place=place())
        elif not trump and re.fullmatch(r"\w+К", word_at(text, hand.at)) and cards[0].suit == "c":
            # ТК may be an ace and a king.
            yield Doubt("ambiguous-hand/mixed", cards=cards, place=place())
        elif cards[0].suit:
            if len(cards) < HAND_SIZE and trump and any(card.suit != trump for card in cards):
                yield Doubt("ambiguous-hand/short", cards=cards, place=place())
        elif _opens_with_label(hand, text, tokens):
            yield Doubt("ambiguous-hand/number", cards=cards, place=place())
        elif _opens_with_count(hand, text, tokens):
            yield Doubt(
                "ambiguous-hand/count", word=word_at(text, hand.at), cards=cards, place=place()
            )
        elif cards[1:] and _opens_with_word(hand, text, tokens):
            yield Doubt(
                "ambiguous-hand/first-word", word=word_at(text, hand.at), cards=cards, place=place()
            )
        elif _is_mixed(hand, origin, text):
            yield Doubt("ambiguous-hand/mixed", cards=cards, place=place())


def _is_between_rounds(hand: ShownHand, text: str, tokens: Tokens) -> bool:
    """Tell whether cards read as one hand may be two, from two rounds written on one line.

    In "K vs A, Q vs J", A and Q are read as one hand, but "K vs A" and "Q vs J" may be meant.
    """
    first, last = (tokens.places.index(hand.written.places[n]) for n in (0, -1))
    written = text[hand.at : hand.written.places[-1]]
    is_parted = "." in written or written.count(",") == text.count(",") == 1
    return is_parted and tokens.kind(first - 1) == tokens.kind(last + 1) == "vs"


def _opens_with_label(hand: ShownHand, text: str, tokens: Tokens) -> bool:
    """Tell whether a number read as a hand's first card may be meant to number the round or hand.

    So it is in "round 3 K vs A" and "табло 2 8 5".
    """
    before, first = text[: hand.at].split()[-1:], hand.written.cards[0].rank
    if tokens.kind(0) == "round" and re.fullmatch(r"\s*\S+ +\d", text[: hand.at + 1]):
        return True
    is_tableau = TABLEAUX.intersection(map(fold, before)) and len(hand.written.cards) > 1
    return bool(is_tableau) and first in "23" and text[hand.at] == first


def _opens_with_count(hand: ShownHand, text: str, tokens: Tokens) -> bool:
    """Tell whether a hand's first card may be a count, as in "2 trumps" and "two K Q"."""
    first, *rest = hand.written.cards
    word, index = word_at(text, hand.at), tokens.places.index(hand.at)
    if first.rank not in ("2", "3", "4"):
        return False
    if rest:
        is_only_word = len(word) > 2 and len(word_at(text, hand.written.places[1])) <= 2
        return is_only_word and word.isalpha() and len(rest) == int(first.rank)
    if tokens.kind(index + 1) != "trump":
        return False
    at = tokens.places[index + 1]
    return text[hand.at : at].rstrip(" ") == word and not OLD.reserved(word_at(text, at))


def row_number_doubts(record: RoundRecord, text: str) -> Iterator[Doubt]:
    """Doubt a round that follows a numbered one, and begins with a number read as a card."""
    hand = record.statements[0] if record.statements else None
    if isinstance(hand, ShownHand) and hand.written.cards[1:] and re.match(r" *\d+ ", text):
        yield Doubt("ambiguous-hand/number", hand.at, cards=hand.written.cards)


def _opens_with_word(hand: ShownHand, text: str, tokens: Tokens) -> bool:
    """Tell whether a hand's first card may be an ordinary word.

    It may be the article in "has a 7", the name in "punter Jack K 7", or an initial.
    """
    first, second = (word_at(text, at) for at in hand.written.places[:2])
    index = tokens.places.index(hand.at)
    before = tokens.kind(index - 1) if index else None
    if before == "name" and len(first) == 2 and first.endswith("."):
        return True
    if first == "a":
        return before == "holds" or len(second) > 2 or second.isupper()
    return (
        first.istitle()
        and first[:3].isalpha()
        and len(first) > 2
        and before in ("banker", "punter", "name")
    )


def _is_mixed(hand: ShownHand, origin: Origin, text: str) -> bool:
    """Tell whether the separators between a hand's ranks suggest that some are not cards.

    They do if they differ from each other, or make the ranks look like a time or a row's number.
    """
    gaps = []
    for start, end in pairwise(hand.written.places):
        place = origin.place(end)
        marks = re.sub(r"[\w\s]", "", text[start:end])
        is_tab = re.search(r"[^\s,] *\t\s*$", place.text[: place.caret])
        if is_tab:
            gaps.append("\t")
        elif marks:
            gaps.append(marks)
        else:
            gaps.append(" " if text[end - 1].isspace() else "")
    first = word_at(text, hand.at)
    if len(set(gaps)) > 1:
        return True
    among_spaces = " " in origin.place(hand.at).text.strip()
    is_like_time = gaps[:1] in ([":"], ["."])
    is_like_row_number = "\t" in gaps and among_spaces
    return first[0].isdigit() and (is_like_time or is_like_row_number)


def _number_as_comment(origin: Origin, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt a line such as "round #2: K vs A", where # turns the record into a comment."""
    line = origin.lines[0]
    is_bare = tokens.kind(0) in ("round", "deal", "game") and len(line.words.split()) == 1
    if is_bare and re.match(r"#\d+\S*\s+\S", line.text[line.start + len(line.words) :]):
        yield Doubt("ambiguous-line/comment", place=origin.place(len(line.words)))


def _bare_wins(origin: Origin, text: str, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt "wins 1" and "wins 2", which are read as tricks but may mean points."""
    for index in tokens.find("wins", "number"):
        at, number = tokens.places[index], tokens.values[index + 1]
        if number in (1, 2) and tokens.kind(index + 2) != "tricks":
            yield Doubt(
                "ambiguous-tricks/wins",
                word=word_at(text, at),
                number=number,
                place=origin.place(at),
            )


def _cards_taken(record: DealRecord, text: str, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt "took 3" after a discard of three: it is read as tricks, but may mean cards drawn."""
    for swap, tally in pairwise(record.statements):
        if not (isinstance(swap, Swap) and isinstance(tally, Tally)) or swap.draws.cards:
            continue
        index = tokens.places.index(tally.verb_at)
        is_bare = tokens.kind(index) == "takes" and tokens.kind(index + 2) != "tricks"
        is_spoken = not OLD.reserved(word_at(text, tally.verb_at))
        if is_bare and is_spoken and (swap.who, swap.size) == (tally.who, tally.number):
            yield Doubt(
                "ambiguous-tricks/drawn",
                number=tally.number,
                place=record.origin.place(tally.verb_at),
            )


def _score_to_score(line: GameLine, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt "game Anna vs Boris 5 to 3", where 3 is read as the target but may be a score."""
    if tokens.find("number", "to") and line.entrants and line.entrants[0].score is None:
        last = line.entrants[-1]
        yield Doubt(
            "ambiguous-score/to",
            last.at,
            player=last.player,
            number=last.score or 0,
            most=line.target or 0,
        )


def _two_alphabets(entry: Entry, text: str, tokens: Tokens) -> Iterator[Doubt]:
    """Doubt letters that may be misread: Cyrillic К as a trump, and Latin T among Cyrillic.

    К is read as clubs but may be a king. T is read as a ten but looks like the Russian ace.
    """
    origin = entry.origin
    for index in tokens.find("trump", "suit"):
        at = tokens.places[index + 1]
        letter = word_at(text, at).removesuffix(".")
        if letter == "К" or (letter == "к" and isinstance(entry, DealRecord)):
            yield Doubt("ambiguous-king/clubs", place=origin.place(at))
    typed = " ".join(line.words[max(-line.start, 0) :] for line in origin.lines)
    if re.search("(?i)[а-я]", typed) and not re.search("(?i)[a-jl-su-z]", typed):
        for index in tokens.find("card"):
            at = tokens.places[index]
            if text[at] in "Tt":
                yield Doubt("ambiguous-card/latin-t", place=origin.place(at))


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
                    yield Doubt("ambiguous-stake", player=player, place=record.origin.place(at))
