"""Read the cards, numbers, stakes and names that are typed in answer to a question."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from ...model.cards import SUITS, Card
from ...model.findings import Doubt
from ...model.house_rules import Rules
from ...model.players import Player, Seat, fold
from ...old.exchange import TALON
from ...old.tricks import HAND_SIZE
from ...output.wording.ask import notation, said
from ...output.wording.messages import failure_cause
from ...output.wording.questions import Reading
from ...output.wording.text import any_of, spelt, suit_name
from ...reading.lines import plain_forms
from ...reading.names import has_stray_word, is_plain
from ...reading.scanning.scanner import scan_text
from ...reading.tokens import Tokens
from ...reading.vocabulary.phrases import Phrases
from ...reading.vocabulary.spellings import CLUB, OLD
from ...reading.vocabulary.topics import nearest_topics, rules_about
from ...reading.vocabulary.words import BACK, IN_ANSWERS, NO, RANKS_IN_ANSWERS, UNKNOWN
from ...reading.words import words_of
from ...season.dispute import Unsound, judge_line

_PHRASES = Phrases(IN_ANSWERS)
# Several numbers are plainly shares if a comma and a space part them. A space alone does so only
# between figures, and not where it could mark the thousands, as in 1 500.
_BETWEEN_SHARES = re.compile(r",\s|(?<=\d)\s+(?=\d)(?!\d{3}\b)")
_MOST_PARTNERS = 9
_MOST_VAGUE = 3  # cards in a hand
_SMALL = tuple(map(str, range(10, 1, -1)))  # the ranks of a small trump


class BadAnswer(Exception):
    """What was typed does not answer the question. The argument says why."""


class Answer(NamedTuple):
    """A parsed answer to a question: its value, its label on screen, and its notation."""

    value: str  # the code of an option, or what was typed, in a plain form
    label: str  # as it is shown
    notation: str = ""
    cards: Sequence[Card] = ()  # one with no suit is a trump
    lacks: str = ""  # the suit, or "trump", if the answer only says that there was none of it
    chips: int = 0  # in all, of a sum or of stakes
    whose: Seat | Player | None = None  # a name, if its seat was not known when it was typed
    is_of_both: bool = False  # as the score "4 all" is, and the tricks "3-2"
    names: Mapping[Seat, Player] = {}  # that it gives to the seats
    echo: str = ""  # to say back to the user
    is_supposed: bool = False  # and was not given


def is_back(typed: str) -> bool:
    """Whether the typed text asks to go back to the previous question."""
    return fold(typed).strip(" .!") in BACK


def is_unknown(typed: str) -> bool:
    """Whether the user says that he does not know."""
    return fold(plain_forms(typed)).strip(" .!") in UNKNOWN or set(typed.strip()) == {"?"}


def is_name(text: str) -> bool:
    """Whether something typed without quotes is surely a name.

    It must be plain, have a capital, and hold no word that means something in an answer.
    """
    has_meaning = any(meaning for meaning, _ in phrases_in(text))
    return bool(text) and is_plain(text) and not (has_stray_word(text) or has_meaning)


def written_name(name: str) -> str:
    """Write a name as notation, in quotes if it could be misread."""
    name = plain_forms(name).replace('"', "")
    is_word = any(CLUB.meaning(word) or OLD.meaning(word) for word in name.split())
    is_bare = is_plain(name, in_lower_case=True) and not has_stray_word(name)
    return name if is_bare and not is_word else f'"{name}"'


def written_cards(cards: Sequence[Card]) -> str:
    """Write cards as notation, in the user's language."""
    return " ".join(map(spelt, cards)) or notation("none")


def of_cards(cards: Sequence[Card]) -> Answer:
    """Make the answer that gives these cards."""
    written = written_cards(cards)
    return Answer(written, written, written, cards)


def of_number(number: int) -> Answer:
    """Make the answer that gives this number."""
    return Answer(str(number), str(number), str(number), chips=number)


def phrases_in(typed: str) -> list[tuple[str, str]]:
    """Cut an answer into words and phrases, each with its meaning in answers, or "" for none."""
    words, index, found = words_of(typed), 0, []
    while index < len(words):
        meaning, after = _PHRASES.at(words, index) or ("", index + 1)
        found.append((meaning, "".join(word.text + word.gap for word in words[index:after])))
        index = after
    return found


def without(typed: str, *meanings: str) -> tuple[str, bool]:
    """Return an answer less its words of these meanings, and whether it had any."""
    phrases = phrases_in(typed)
    kept = [text for meaning, text in phrases if meaning not in meanings]
    return "".join(kept).strip(" ,\n"), len(kept) < len(phrases)


def _tokens(typed: str) -> Tokens:
    """Scan an answer in the words of club écarté or, failing that, of old écarté."""
    tokens = scan_text(typed, "club")
    return scan_text(typed, "old") if tokens.has("unknown") else tokens


def _with_suits_last(typed: str) -> str:
    """Put each suit that is named before its rank, as in «трефовая восьмерка», after it."""
    written, suit = "", ""
    for meaning, text in phrases_in(typed):
        if meaning in SUITS:
            suit = f" {suit_name(meaning)}"
        else:
            word = text.rstrip(" ,\n")
            written, suit = f"{written}{word}{suit}{text[len(word) :]}", ""
    return f"{written}{suit}".strip()


def _cards(typed: str, refusal: str) -> Answer:
    """Read any number of cards, with or without their suits."""
    words = typed.split()
    if "a" in words and any(len(word) > 2 or not word.islower() for word in words):
        raise BadAnswer(said("article"))
    is_ace_like_t = spelt(Card("A", "")) != "A"
    if is_ace_like_t and re.search(r"(?i)(?<![a-z])t(?:[shdc]|(?![a-z]))(?![a-z])", typed):
        raise BadAnswer(said("latin-t"))
    if _tokens(typed).kinds == ["none"] or fold(typed) in NO:
        return of_cards([])
    rest = _with_suits_last(without(typed, "trump", "idle")[0])
    tokens = _tokens(RANKS_IN_ANSWERS.get(fold(rest), rest))
    if {*tokens.kinds} - {"and"} != {"card"}:
        raise BadAnswer(said(refusal))
    *most, last = cards = [value for value in tokens.values if isinstance(value, Card)]
    is_one_suit = tokens.has("and") and _tokens(rest.split()[-1]).kinds == ["suit"]
    if is_one_suit and not any(card.suit for card in most):  # as in "ace and ten of hearts"
        cards = [Card(card.rank, last.suit) for card in cards]
    return of_cards(cards)


def _hand(typed: str) -> Answer:
    """Read a hand of club écarté, and refuse it if it would be doubted in a round."""
    answer = _cards(typed, "hand")
    if len({bool(card.suit) for card in answer.cards}) > 1:
        raise BadAnswer(said("some-suits"))
    has_trump_word = without(typed, "trump")[1]
    if has_trump_word and [card.rank for card in answer.cards] in (["2"], ["3"], ["4"]):
        raise BadAnswer(said("hand"))  # "2 trumps" is a count
    try:
        judge_line(f"{typed.replace(',', ' ')} vs none", Rules())
    except Unsound as unsound:
        if isinstance(unsound.failure.fault, Doubt):
            raise BadAnswer(said("doubtful", message=failure_cause(unsound.failure))) from None
    return answer


def hands_that_fit(typed: str) -> list[str]:
    """Write out each hand that one such as "K x" or "two small trumps" may be, if it is vague."""
    known: list[str] = []
    vague: list[Sequence[str]] = []
    for meaning, text in phrases_in(without(typed, "trump", "idle")[0]):
        if meaning == "small" and known[-1:] in (["2"], ["3"]):
            raise BadAnswer(said("hand"))  # "3 small" may be a count, or a card and a small one
        if meaning == "small":
            is_counted = bool(known) and known[-1].isalpha() and number_in(known[-1]) in (1, 2, 3)
            vague += [_SMALL] * ((number_in(known.pop()) or 0) if is_counted else 1)
        elif meaning == "any":
            vague.append(("A", "K", "Q", "J", *_SMALL))
        elif CLUB.meaning(word := text.strip(" ,\n")) != "and" and word != "a":
            known.append(word)
    if not 0 < len(vague) <= _MOST_VAGUE:
        return []
    hands = dict.fromkeys(tuple(sorted(ranks)) for ranks in product(*vague))
    return [" ".join([*known, *ranks]) for ranks in hands]


def _suited(typed: str, refusal: str) -> Answer:
    """Read cards that each have a suit, or are called trumps."""
    rank, _, suit = typed.rpartition(" ")
    answer = _cards(f"{RANKS_IN_ANSWERS.get(fold(rank), rank)} {suit}".strip(), refusal)
    if not (all(card.suit for card in answer.cards) or without(typed, "trump")[1]):
        raise BadAnswer(said(refusal))
    return answer


def _card(typed: str) -> Answer:
    """Read one card. Its rank may be in the grammatical case of the question."""
    answer = _suited(typed, "card")
    if len(answer.cards) != 1:
        raise BadAnswer(said("card"))
    return answer


def _rest_of_hand(typed: str) -> Answer:
    rest, is_denial = without(typed, "no")
    if is_denial and not without(rest, "trump")[0]:
        return of_cards([])._replace(lacks="trump" if rest else "")
    if is_denial and (tokens := _tokens(rest)).kinds == ["suit"]:
        return of_cards([])._replace(lacks=tokens.values[0])
    answer = _suited(typed, "cards")
    if len(answer.cards) >= HAND_SIZE:
        raise BadAnswer(said("cards"))
    return answer


def _suit(typed: str) -> Answer:
    """Read a suit, or the card that was turned up."""
    if fold(typed).strip(".") == "к":
        raise BadAnswer(said("king-or-clubs"))
    tokens = _tokens(f"trump {typed}")
    found = tokens.values[-1]
    suit = found.suit if isinstance(found, Card) else found
    if len(tokens) != 2 or suit not in SUITS:
        raise BadAnswer(said("suit"))
    return Answer(suit, suit_name(suit), suit_name(suit))


def number_in(typed: str, *, counts_tricks: bool = False) -> int | None:
    """Read one number in figures or words, which may be followed by what it counts."""
    rest, is_negative = without(typed, "minus")
    if rest and not without(rest, "no", "idle")[0] and without(rest, "no")[1]:
        return 0
    counted = [word for word in rest.split() if CLUB.meaning(word) != "chips"]
    tokens = scan_text(" ".join(counted), "old")
    values = [value for value in tokens.values if value not in ("tricks", "points", "cards")]
    words = {"none": 0, "all": HAND_SIZE} if counts_tricks else {"none": 0}
    number = words.get(values[0], values[0]) if len(values) == 1 else None
    if not isinstance(number, int) or (is_negative and number < 0):
        return None
    return -number if is_negative else number


def _number(typed: str, refusal: str, allowed: range) -> Answer:
    number = number_in(typed, counts_tricks=refusal == "tricks")
    if number is None or number not in allowed:
        raise BadAnswer(said(refusal))
    return of_number(number)


def _tricks(typed: str) -> Answer:
    """Read one player's tricks or, as in "3-2", both players'."""
    if both := re.fullmatch(r"([0-5]) ?[-: ] ?([0-5])", typed):
        if int(both[1]) + int(both[2]) != HAND_SIZE:
            raise BadAnswer(said("tricks"))
        return of_number(int(both[1]))._replace(is_of_both=True)
    return _number(typed, "tricks", range(HAND_SIZE + 1))


def _score(typed: str) -> Answer:
    """Read one player's score or, as in "both 4" and "4-4", one that the two share."""
    rest, is_of_both = without(typed, "both", "each")
    if level := re.fullmatch(r"(\d+) ?[-:] ?\1", rest):
        rest, is_of_both = level[1], True
    answer = _number(without(rest, "idle")[0], "score", range(-999, 1000))
    return answer._replace(is_of_both=is_of_both)


def _stakes(typed: str) -> Answer:
    """Read one number, several numbers, or names with numbers, and say them back."""
    if typed.isalpha() and (number := number_in(typed)):
        return of_number(number)
    written = _each_in_full(typed) if '"' not in typed and without(typed, "each")[1] else typed
    tokens = scan_text(f"stake {written}", "club")
    values = [value for value in tokens.values[1:] if value not in ("and", "chips")]
    if values and all(isinstance(value, int) for value in values):
        if len(_BETWEEN_SHARES.findall(written)) < len(values) - 1:
            raise BadAnswer(said("one-or-several"))
        echo = said("staked", stakes=", ".join(map(str, values))) if values[1:] else ""
        return Answer(
            " ".join(map(str, values)), typed, str(values[0]), chips=sum(values), echo=echo
        )
    names, chips = values[::2], values[1::2]
    are_named = all(isinstance(name, Player) for name in names)
    are_counted = len(chips) == len(names) > 0 and all(isinstance(each, int) for each in chips)
    is_cut_short = {"#", ";"} & set("".join(written.split('"')[::2]))
    if not (are_named and are_counted) or is_cut_short:
        raise BadAnswer(said("stakes"))
    if not all(f'"{name}"' in written or is_name(name.name) for name in names):
        raise BadAnswer(said("each"))
    stakes = (f"{written_name(name.name)} {each}" for name, each in zip(names, chips, strict=True))
    listed = ", ".join(stakes)
    return Answer("", typed, listed, chips=sum(chips), echo=said("staked", stakes=listed))


def _each_in_full(typed: str) -> str:
    """Write out stakes such as "Ann and Bob each 3" and «трое по 5», one by one."""
    phrases = phrases_in(without(typed, "each", "idle")[0])
    parts = [meaning if meaning.isdigit() else text.strip() for meaning, text in phrases]
    *stakers, last = parts or [""]
    chips, who = number_in(last), " ".join(stakers)
    count = number_in(who)
    names = [name.strip() for name in re.split(r",| (?:and|и) ", who) if name.strip()]
    if chips and count and 1 < count <= _MOST_PARTNERS:
        return ", ".join([str(chips)] * count)
    if chips and len(names) > 1 and all(map(is_name, names)):
        return ", ".join(f"{name} {chips}" for name in names)
    raise BadAnswer(said("each"))


def _name(typed: str) -> Answer:
    name = Player.named(typed.replace('"', "")).name
    if not name:
        raise BadAnswer(said("name"))
    return Answer(name, name, written_name(name))


def _topic(typed: str) -> Answer:
    if not rules_about(typed):
        raise BadAnswer(said("topic", topics=any_of(nearest_topics(typed))))
    return Answer(typed, typed)


READERS: Mapping[Reading, Callable[[str], Answer]] = {
    "hand": _hand,
    "card": _card,
    "cards": _rest_of_hand,
    "suit": _suit,
    "tricks": _tricks,
    "tricks-before": lambda typed: _number(typed, "tricks-before", range(HAND_SIZE)),
    "score": _score,
    "count": lambda typed: _number(typed, "count", range(1, 10**12)),
    "discards": lambda typed: _number(typed, "discards", range(100)),
    "talon": lambda typed: _number(typed, "talon", range(TALON + 1)),
    "stakes": _stakes,
    "name": _name,
    "topic": _topic,
}
