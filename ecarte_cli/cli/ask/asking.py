"""Word one question, and match what is typed to its options or to a player."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...model.cards import SUITS
from ...model.entries.old import DEALER, ELDER, OTHER, SEATS
from ...model.players import Player, Seat, fold
from ...old.tricks import HAND_SIZE
from ...output.wording.ask import called, labels, said
from ...output.wording.language import translate
from ...output.wording.questions import Option, Question, Reading
from ...output.wording.text import all_of, say, term
from ...reading.lines import plain_forms
from ...reading.names import may_be_one
from ...reading.vocabulary.spellings import OLD
from ...reading.vocabulary.typos import nearest
from ...reading.vocabulary.words import IN_ANSWERS, NO, YES
from .answers import (
    READERS,
    Answer,
    BadAnswer,
    hands_that_fit,
    is_name,
    number_in,
    phrases_in,
    without,
)

_SHORTEST_START = 3  # letters of an option's word that will do for all of it
_YES_OR_NO = dict.fromkeys(NO, "no") | dict.fromkeys(YES, "yes")
_EVERY_ANSWER: Mapping[Reading | None, Sequence[object]] = {
    "tricks": range(HAND_SIZE + 1),
    "tricks-before": range(HAND_SIZE),
    "discards": range(HAND_SIZE + 1),
    "talon": range(HAND_SIZE + 1),
    "suit": SUITS,
}


class PutQuestion(NamedTuple):
    """A question ready to be asked, with the values that fill its wording and notation in."""

    declared: Question
    facts: Mapping[str, object]
    about: Seat | None
    names: Mapping[Seat, Player]  # those that are known
    written: Mapping[str, object]  # the players, as notation
    unseated: Sequence[Player] = ()  # who were named before it was known who dealt

    @property
    def key(self) -> str:
        """A string that identifies this question within an interview, whatever names are known."""
        return f"{self.declared.text} {self.about} {self.facts.get('number')}"

    @property
    def text(self) -> str:
        return self.worded(self.declared.text)

    def worded(self, template: str, **more: object) -> str:
        """Translate a part of the question, and fill it in."""
        players: dict[str, object] = {
            seat: called("named", player=player) if seat in self.names else player
            for seat, player in labels(self.names).items()
        }
        return say(template, **players, who=players.get(self.about or ""), **self.facts, **more)

    def numbered_options(self) -> list[str]:
        """List the options as they are shown."""
        lines = []
        for number, option in enumerate(self.declared.options, 1):
            _, colon, meaning = self.worded(option.text).partition(":")
            lines.append(f"{number}. {self._word(option)}{colon}{meaning}")
        return lines

    def possible_answers(self) -> list[Answer]:
        """List the answers to suppose if the fact is unknown, or none if they are too many."""
        options = (option for option in self.declared.options if option.clause)
        typed = map(str, _EVERY_ANSWER.get(self.declared.reads, ()))
        return [*map(self.chosen, options), *map(self._read_one, typed)]

    def chosen(self, option: Option) -> Answer:
        """Make the answer that an option gives. Its label is its clause."""
        written = option.notation and say(option.notation, **self.written, **self.facts)
        whose = next((seat for seat in SEATS if seat == option.code), None)
        return Answer(
            option.code, option.clause and self.worded(option.clause), written, whose=whose
        )

    def read(self, typed: str) -> list[Answer]:
        """Parse what was typed, or raise `BadAnswer`. "3 or 4" gives two answers."""
        typed = plain_forms(typed).strip()
        if self.declared.reads == "hand" and (hands := hands_that_fit(typed)):
            return [self._read_one(hand) for hand in hands]
        parts = [""]
        for meaning, text in phrases_in(typed):
            parts[-1:] = [parts[-1], ""] if meaning == "or" else [parts[-1] + text]
        if len(parts) == 1 or not self.declared.is_fact:
            return [self._read_one(typed)]
        first, *others = (self._read_one(part.strip(" ,\n")) for part in parts)
        is_counted = self.declared.reads == "tricks"  # where "dealer 3 or 4" names him once
        return [
            first,
            *(x._replace(whose=x.whose or first.whose) if is_counted else x for x in others),
        ]

    def _read_one(self, typed: str) -> Answer:
        match self.declared.reads:
            case None:
                return self._choice(typed)
            case "dealer":
                return self._dealer(typed)
            case "tricks":
                return self._tricks(typed)
        answer = READERS[self.declared.reads](typed)
        written = say(self.declared.notation, answer=answer.notation, **self.written, **self.facts)
        return answer._replace(notation=written)

    def _word(self, option: Option) -> str:
        unnamed = {DEALER: term(DEALER), ELDER: called("elder-word")}
        return translate(option.text).partition(":")[0].format_map(unnamed | dict(self.names))

    def _choice(self, typed: str) -> Answer:
        """Read the choice of an option, for which a player's name will do if it is a seat."""
        options = {option.code: option for option in self.declared.options}
        plain = fold(typed).strip(" .!)").removesuffix("'s")
        if option := self._option(plain) or self._option(without(plain, "idle")[0]):
            return self.chosen(option)
        has_seats = DEALER in options and ELDER in options
        if has_seats and (player := self._player(typed)):
            if isinstance(player.whose, Player):
                return player
            return self.chosen(options[player.whose or ""])._replace(names=player.names)
        raise BadAnswer(said("choose-or-name" if has_seats else "choose", most=len(options)))

    def _option(self, typed: str) -> Option | None:
        """Find an option by its number, its word in either language, or the start of that word."""
        options = self.declared.options
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        words = {option.code: option for option in options}
        words |= {Player.named(self._word(option)).key: option for option in options}
        plain = Player.named(typed).key
        meanings = (plain, _YES_OR_NO.get(typed), IN_ANSWERS.get(plain), OLD.meaning(typed))
        if option := numbered.get(typed) or next((words[x] for x in meanings if x in words), None):
            return option
        begun = {option for word, option in words.items() if _is_form_of(plain, word)}
        return begun.pop() if len(begun) == 1 and len(typed) >= _SHORTEST_START else None

    def _player(self, typed: str) -> Answer | None:
        """Read a seat or a name, or return None. A second name takes the seat that is free."""
        player = Player.named(typed.strip(' ."'))
        seats = {each: seat for seat, each in self.names.items()}
        meaning = IN_ANSWERS.get(player.key)
        if seat := seats.get(player) or next((each for each in SEATS if each == meaning), None):
            return Answer(seat, "", whose=seat)
        free = [seat for seat in SEATS if seat not in self.names]
        if meaning == "other" and len(free) == 1:
            return Answer(free[0], "", whose=free[0])
        is_word = (
            meaning
            or OLD.meaning(player.key)
            or nearest(player.name, map(self._word, self.declared.options))
        )
        if is_word or not is_name(player.name):
            return None
        known = list(seats or self.unseated)
        if player not in known and (known[1:] or any(may_be_one(player.key, x.key) for x in known)):
            players = [*known, called("opponent")][:2]
            raise BadAnswer(said("third-name", players=all_of(players)))
        if len(free) == 1:
            return Answer(free[0], "", whose=free[0], names={free[0]: player})
        return Answer("", "", whose=player)

    def _dealer(self, typed: str) -> Answer:
        """Read who dealt, and so seat the player whose name was given just before."""
        first, named = self.facts["name"], Player.named(typed.strip(' ."'))
        assert isinstance(first, Player)
        if named == first or named.key in YES:
            return Answer("", "", whose=DEALER, names={DEALER: first})
        if IN_ANSWERS.get(named.key) == "other" or named.key in NO:
            return Answer("", "", whose=ELDER, names={ELDER: first})
        if not is_name(named.name) or may_be_one(named.key, first.key):
            raise BadAnswer(said("name"))
        return Answer("", "", whose=ELDER, names={ELDER: first, DEALER: named})

    def _tricks(self, typed: str) -> Answer:
        """Read a number of tricks, which may have its player before or after it."""
        pieces = [text.strip(" ,\n") for _, text in phrases_in(without(typed, "idle")[0] or typed)]
        is_count = [
            any(map(str.isdigit, x)) or number_in(x, counts_tricks=True) is not None for x in pieces
        ]
        who = " ".join(x for x, counts in zip(pieces, is_count, strict=True) if not counts)
        if not who or number_in(typed, counts_tricks=True) is not None:
            return READERS["tricks"](typed)
        count = " ".join(x for x, counts in zip(pieces, is_count, strict=True) if counts)
        answer = READERS["tricks"](count)
        if IN_ANSWERS.get(Player.named(who).key) == "other" and self.about:
            return answer._replace(whose=OTHER[self.about], is_of_both=False)
        if not (player := self._player(who)):
            raise BadAnswer(said("tricks"))
        return answer._replace(whose=player.whose, names=player.names, is_of_both=False)


def _is_form_of(typed: str, word: str) -> bool:
    """Whether one typed word is the start of an option's word, or is that with another ending."""
    ending = typed.removeprefix(word)
    is_inflected = len(word) > _SHORTEST_START + 1 and ending.isalpha() and len(ending) <= 2
    return word.startswith(typed) or is_inflected
