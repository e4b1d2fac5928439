"""Questions for someone who does not know the notation. They only build lines of it: whether an
answer will do is found by judging the line."""

from collections.abc import Callable, Iterator

import click

from ...club.round import MOST_PUNTERS
from ...model.entries.old import DEALER, ELDER, SEATS
from ...model.house_rules import GameName
from ...model.players import Seat
from ...model.results import Failure
from ...output.wording.live import ask, notation
from ...output.wording.messages import failure_message
from ...output.wording.text import term
from ...reading.log.lines import plain_forms, read_lines
from ...reading.syntax.scanner import Scanner
from ...reading.vocabulary.names import is_plain
from ...reading.vocabulary.spellings import CLUB, OLD
from ...season.evening import Evening
from .prompts import Prompts


class Questions:
    """Asks about the next deal or round, and makes lines of notation from the answers."""

    def __init__(self, evening: Callable[[], Evening]) -> None:
        """`evening` gives it as it stands, with the lines so far."""
        self._evening = evening
        self._prompts = Prompts(evening)
        self._without_names: set[GameName] = set()  # as was answered before

    def lines(self) -> Iterator[str]:
        """A header if one is needed, which must be kept before going on; and then a record."""
        evening = self._evening()
        game = evening.game or "old"
        if not evening.judges.is_under_way(game):
            games: dict[str, GameName] = {term("old"): "old", term("club"): "club"}
            game = self._prompts.choose(ask("game"), games, term(game))
        if not evening.judges.is_under_way(game) and game not in self._without_names:
            if header := self._game() if game == "old" else self._bank():
                yield header
            else:
                self._without_names.add(game)
        yield self._deal() if game == "old" else self._round()

    def _game(self) -> str | None:
        if self._evening().judges.old.game.winner:
            return notation("next-game")
        if not (dealer := self._prompts.prompt(ask("dealer"), _name)):
            return None
        return self._until_sound(
            ask("elder"), lambda x: notation("game", dealer=dealer, elder=_name(x) or '""')
        )

    def _bank(self) -> str | None:
        if not (banker := self._prompts.prompt(ask("banker"), _name)):
            return None
        return self._until_sound(
            ask("sum"), lambda x: notation("limited" if x else "responsible", banker=banker, sum=x)
        )

    def _deal(self) -> str:
        seats = self._evening().judges.old.game.next_seats
        labels = {seat: seats[seat].name if seats else term(seat) for seat in SEATS}
        who = {seat: _name(labels[seat]) if seats else term(seat) for seat in SEATS}
        either: dict[str, Seat | None] = {ask("nobody"): None} | {labels[x]: x for x in SEATS}

        said = [notation("turned", who=who[DEALER])] if self._prompts.confirm(ask("turned")) else []
        is_turned = bool(said)
        if decliner := self._prompts.choose(ask("declined"), either, ask("nobody")):
            said.append(notation("stands" if decliner == ELDER else "refuses", who=who[decliner]))
        else:
            said.append(notation("accepts", who=who[DEALER]))
        if not is_turned and (holder := self._prompts.choose(ask("king"), either, ask("nobody"))):
            said.append(notation("king", who=who[holder]))
        tricks = self._prompts.choose(
            ask("tricks", who=labels[ELDER]), {str(n): n for n in range(6)}, "3"
        )
        return ", ".join([*said, notation("takes", who=who[ELDER], tricks=tricks)])

    def _round(self) -> str:
        none = notation("none")
        line = self._prompts.prompt(
            ask("bankers"), lambda x: self._sound(_versus(_hand(x), none)) and x, none
        )
        line = self._tableau(line, ask("punters"), none)
        for _ in range(MOST_PUNTERS - 1):
            if (longer := self._tableau(line, ask("more"))) == line:
                break
            line = longer
        return line

    def _tableau(self, line: str, text: str, default: str = "") -> str:
        """The line with one more, unless the answer is empty."""
        hand = self._until_sound(text, lambda x: _versus(line, x) if x else line, default)
        if hand == line or self._evening().judges.club.bank is None:
            return hand
        return self._until_sound(
            ask("stakes"), lambda x: notation("stake", line=hand, stakes=x) if x else hand
        )

    def _until_sound(self, text: str, line: Callable[[str], str], default: str = "") -> str:
        return self._prompts.prompt(text, lambda typed: self._sound(line(typed)), default)

    def _sound(self, line: str) -> str:
        first_part = next(read_lines(iter([line])))
        if len(first_part.words) < len(line):  # the rest would be a comment, or another line
            raise click.UsageError(ask("signs"))
        for result in self._evening().after([line]).results:
            if isinstance(result, Failure):
                raise click.UsageError(failure_message(result))
        return line


def _name(typed: str) -> str:
    """In quotes, unless it is sure to be read as it stands."""
    name = plain_forms(typed).replace('"', "")
    is_bare = is_plain(name, in_lower_case=True) if name else True
    is_word = any(CLUB.meaning(word) or OLD.meaning(word) for word in name.split())
    return name if is_bare and not is_word else f'"{name}"'


def _versus(line: str, hand: str) -> str:
    return notation("vs", line=line, hand=_hand(hand))


def _hand(typed: str) -> str:
    if set(Scanner(CLUB).scan(plain_forms(typed)).kinds) not in ({"card"}, {"none"}):
        raise click.UsageError(ask("cards"))
    return typed
