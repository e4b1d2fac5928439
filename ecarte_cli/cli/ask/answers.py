"""Read what is typed in answer to a question, and turn it into notation."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ...model.cards import SUITS, Card
from ...model.players import Player, Seat, fold
from ...old.tricks import HAND_SIZE
from ...output.wording.ask import notation, said
from ...output.wording.language import translate
from ...output.wording.questions import Option, Question, Reading
from ...output.wording.text import any_of, say, spelt, suit_name
from ...reading.lines import plain_forms
from ...reading.names import has_stray_word, is_plain
from ...reading.scanning.scanner import scan_text
from ...reading.tokens import Tokens
from ...reading.vocabulary.spellings import CLUB, OLD
from ...reading.vocabulary.topics import nearest_topics, rules_about
from ...reading.vocabulary.words import BACK, NO, RANKS_IN_ANSWERS, UNKNOWN, YES

_SHORTEST_START = 3  # letters of an option's word that will do for all of it
_YES_OR_NO = dict.fromkeys(NO, "no") | dict.fromkeys(YES, "yes")
_EVERY_ANSWER: Mapping[Reading | None, Sequence[str]] = {
    "tricks": [str(tricks) for tricks in range(HAND_SIZE + 1)],
    "tricks-before": [str(tricks) for tricks in range(HAND_SIZE)],
    "suit": SUITS,
}
# Several numbers are plainly shares if a comma and a space part them. A space alone does so only
# between figures, and not where it could mark the thousands, as in 1 500.
_BETWEEN_SHARES = re.compile(r",\s|(?<=\d)\s+(?=\d)(?!\d{3}\b)")


class BadAnswer(Exception):
    """What was typed does not answer the question. The argument says why."""


class Answer(NamedTuple):
    """A parsed answer to a question: its value, its label on screen, and its notation."""

    value: str  # the code of an option, or what was typed, in a plain form
    label: str  # as it is shown
    notation: str = ""
    cards: Sequence[Card] = ()


class PutQuestion(NamedTuple):
    """A question ready to be asked: its template, and the values that fill the template in."""

    declared: Question
    wording: Mapping[str, object]
    written: Mapping[str, object]
    names: Mapping[str, object]  # by which an option that is a player is chosen
    about: Seat | None

    @property
    def text(self) -> str:
        return say(self.declared.text, **self.wording)

    @property
    def key(self) -> str:
        """A string that identifies this question within an interview, to store its answer by."""
        return f"{self.text} {self.about}"

    def numbered_options(self) -> list[str]:
        """List the options as they are shown."""
        lines = []
        for number, option in enumerate(self.declared.options, 1):
            _, colon, meaning = translate(option.text).partition(":")
            lines.append(f"{number}. {self._word(option)}{colon}{meaning.format_map(self.wording)}")
        return lines

    def possible_answers(self) -> list[Answer]:
        """List every valid answer to the question, or none if there are too many to try."""
        typed = _EVERY_ANSWER.get(self.declared.reads, ())
        return [*map(self._chosen, self.declared.options), *map(self.read, typed)]

    def read(self, typed: str) -> Answer:
        """Parse the typed text as an answer to this question, or raise `BadAnswer`."""
        if not self.declared.reads:
            return self._chosen(self._option(fold(typed).strip(" .!)")))
        answer = _READERS[self.declared.reads](plain_forms(typed).strip())
        written = say(self.declared.notation, answer=answer.notation, **self.written)
        return answer._replace(notation=written)

    def _word(self, option: Option) -> str:
        return translate(option.text).partition(":")[0].format_map(self.names)

    def _chosen(self, option: Option) -> Answer:
        written = option.notation and say(option.notation, **self.written)
        return Answer(option.code, self._word(option), written)

    def _option(self, typed: str) -> Option:
        """Find an option by its number, its word in either language, or the start of that word."""
        options = self.declared.options
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        words = {option.code: option for option in options}
        words |= {_plain(self._word(option)): option for option in options}
        meaning = _YES_OR_NO.get(typed) or OLD.meaning(typed)
        if option := numbered.get(typed) or words.get(_plain(typed)) or words.get(meaning):
            return option
        begun = {option for word, option in words.items() if word.startswith(_plain(typed))}
        if len(begun) == 1 and len(typed) >= _SHORTEST_START:
            return begun.pop()
        raise BadAnswer(said("choose", most=len(options)))


def is_back(typed: str) -> bool:
    """Whether the typed text asks to go back to the previous question."""
    return fold(typed).strip(" .!") in BACK


def is_unknown(typed: str) -> bool:
    """Whether the user says that he does not know."""
    return fold(plain_forms(typed)).strip(" .!") in UNKNOWN or typed.strip() == "?"


def written_name(name: str) -> str:
    """Write a name as notation, in quotes if it could be misread."""
    name = plain_forms(name).replace('"', "")
    is_word = any(CLUB.meaning(word) or OLD.meaning(word) for word in name.split())
    is_bare = is_plain(name, in_lower_case=True) and not has_stray_word(name)
    return name if is_bare and not is_word else f'"{name}"'


def written_cards(cards: Sequence[Card]) -> str:
    """Write cards as notation, in the user's language."""
    return " ".join(map(spelt, cards)) or notation("none")


def _plain(word: str) -> str:
    return fold(word).replace("ё", "е")


def _tokens(typed: str) -> Tokens:
    """Scan an answer in the words of club écarté or, failing that, of old écarté."""
    tokens = scan_text(typed, "club")
    return scan_text(typed, "old") if tokens.has("unknown") else tokens


def _cards(typed: str, refusal: str) -> Answer:
    """Read any number of cards, with or without their suits."""
    words, tokens = typed.split(), _tokens(typed)
    if "a" in words and any(len(word) > 2 or not word.islower() for word in words):
        raise BadAnswer(said("article"))
    is_none = tokens.kinds == ["none"] or fold(typed) in NO
    if not is_none and {*tokens.kinds} - {"and"} != {"card"}:
        raise BadAnswer(said(refusal))
    cards = [] if is_none else [value for value in tokens.values if isinstance(value, Card)]
    return Answer(written_cards(cards), written_cards(cards), written_cards(cards), cards)


def _hand(typed: str) -> Answer:
    answer = _cards(typed, "hand")
    if len({bool(card.suit) for card in answer.cards}) > 1:
        raise BadAnswer(said("some-suits"))
    return answer


def _card(typed: str) -> Answer:
    """Read one card with its suit. Its rank may be in the grammatical case of the question."""
    rank, _, suit = typed.rpartition(" ")
    answer = _cards(f"{RANKS_IN_ANSWERS.get(fold(rank), rank)} {suit}".strip(), "card")
    if len(answer.cards) != 1 or not answer.cards[0].suit:
        raise BadAnswer(said("card"))
    return answer


def _rest_of_hand(typed: str) -> Answer:
    answer = _cards(typed, "cards")
    if len(answer.cards) >= HAND_SIZE or not all(card.suit for card in answer.cards):
        raise BadAnswer(said("cards"))
    return answer


def _suit(typed: str) -> Answer:
    """Read a suit, or the card that was turned up."""
    tokens = _tokens(f"trump {typed}")
    found = tokens.values[-1]
    suit = found.suit if isinstance(found, Card) else found
    if len(tokens) != 2 or suit not in SUITS:
        raise BadAnswer(said("suit"))
    return Answer(suit, suit_name(suit), suit_name(suit))


def _number(typed: str, refusal: str, allowed: range) -> Answer:
    """Read a number in figures or words, which may be followed by what it counts."""
    counted = [word for word in typed.split() if CLUB.meaning(word) != "chips"]
    tokens = scan_text(" ".join(counted), "old")
    values = [value for value in tokens.values if value not in ("tricks", "points")]
    words = {"none": 0, "all": HAND_SIZE} if refusal == "tricks" else {"none": 0}
    number = words.get(values[0], values[0]) if len(values) == 1 else None
    if not isinstance(number, int) or number not in allowed:
        raise BadAnswer(said(refusal))
    return Answer(str(number), str(number), str(number))


def _stakes(typed: str) -> Answer:
    """Read one number, several numbers, or names with numbers."""
    tokens = scan_text(f"stake {typed}", "club")
    values = [value for value in tokens.values[1:] if value not in ("and", "chips")]
    if values and all(isinstance(value, int) for value in values):
        if len(_BETWEEN_SHARES.findall(typed)) < len(values) - 1:
            raise BadAnswer(said("one-or-several"))
        return Answer(" ".join(map(str, values)), typed, str(values[0]))
    names, chips = values[::2], values[1::2]
    are_named = all(isinstance(name, Player) for name in names)
    are_counted = len(chips) == len(names) > 0 and all(isinstance(each, int) for each in chips)
    is_cut_short = {"#", ";"} & set("".join(typed.split('"')[::2]))
    if not (are_named and are_counted) or is_cut_short:
        raise BadAnswer(said("stakes"))
    stakes = (f"{written_name(name.name)} {each}" for name, each in zip(names, chips, strict=True))
    return Answer("", typed, ", ".join(stakes))


def _name(typed: str) -> Answer:
    name = Player.named(typed.replace('"', "")).name
    if not name:
        raise BadAnswer(said("name"))
    return Answer(name, name, written_name(name))


def _topic(typed: str) -> Answer:
    if not rules_about(typed):
        raise BadAnswer(said("topic", topics=any_of(nearest_topics(typed))))
    return Answer(typed, typed)


_READERS: Mapping[Reading, Callable[[str], Answer]] = {
    "hand": _hand,
    "card": _card,
    "cards": _rest_of_hand,
    "suit": _suit,
    "tricks": lambda typed: _number(typed, "tricks", range(HAND_SIZE + 1)),
    "tricks-before": lambda typed: _number(typed, "tricks-before", range(HAND_SIZE)),
    "score": lambda typed: _number(typed, "score", range(-999, 1000)),
    "count": lambda typed: _number(typed, "count", range(1, 10**12)),
    "stakes": _stakes,
    "name": _name,
    "topic": _topic,
}
