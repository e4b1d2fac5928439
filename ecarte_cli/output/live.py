"""What is shown at the table."""

from collections.abc import Iterable, Iterator

from ..club.bank import Bank
from ..club.judge import PaidReport, RoundReport
from ..old.game import Game
from ..old.judge import GameReport
from ..old.position import Position
from ..old.ruling import DealReport
from ..season.evening import Evening
from ..season.judges import Scored
from .both_games import VIEW
from .old import position
from .old.table import footnote, result_of
from .totals import REPORT_VIEW, debt_parts, report_parts
from .view import Block, Text, Working, remarks_on
from .wording.live import tell
from .wording.text import say, say_count


def greeting(evening: Evening, *, is_saved: bool) -> Iterator[Block]:
    yield Text(tell("greeting" if is_saved else "greeting-unsaved", log=evening.source))
    yield from outlook(evening)


def help_() -> Iterator[Block]:
    yield Text(tell("help"))
    yield Working(tell("examples").split("\n"))
    yield Working(tell("commands").split("\n"))


def answer(evening: Evening) -> Iterator[Block]:
    """To the last line. The end of a game is told by `outlook`, as soon as it comes."""
    for result in evening.results:
        if isinstance(result, Position):
            yield from position.VIEW.as_blocks(result)
        elif isinstance(result, GameReport) and result.game.winner:
            yield from remarks_on(result.notes if result.is_record else (), {})
        else:
            yield from (x for x in VIEW.as_blocks(result) if not isinstance(x, Working))
        if isinstance(result, DealReport) and result.game and result.game.score:
            yield from (footnote() for note in result.notes if note.code == "exchange-unknown")
        if isinstance(result, PaidReport):
            for part in debt_parts(evening.totals()):
                yield from REPORT_VIEW.as_blocks(part)


def why(latest_first: Iterable[Scored]) -> Iterable[Block]:
    last = next((x for x in latest_first if isinstance(x, DealReport | RoundReport)), None)
    return VIEW.as_blocks(last) if last else [Text(tell("no-verdict"))]


def standings(evening: Evening) -> Iterator[Block]:
    for part in report_parts(evening.totals()):
        yield from REPORT_VIEW.as_blocks(part)


def outlook(evening: Evening) -> Iterator[Block]:
    """The score or the bank, and what comes next."""
    game, bank = evening.judges.old.game, evening.judges.club.bank
    if evening.game == "old" and game.players:
        yield Text(" ".join(_game(game)), "strong")
    elif evening.game == "club" and bank:
        yield Text(_bank(bank), "strong")


def _game(game: Game) -> Iterator[str]:
    if game.running:
        score = ", ".join(f"{player} {points}" for player, points in game.score.items())
        yield say("{score}; {dealer} deals next.", score=score, dealer=game.next_seats["dealer"])
        return
    yield result_of(game.scoreline()).text
    if game.winner and game.waiting:
        yield say("{player} comes in.", player=game.waiting[0])
    yield tell("next-game" if game.winner else "new-game")


def _bank(bank: Bank) -> str:
    if bank.spoiled:
        return say("A bad record spoils this bank, so it has no totals.")
    if bank.left:
        return say_count("The bank holds {n:,} chip.", "The bank holds {n:,} chips.", bank.left)
    if bank.left == 0:
        return tell("broken" if bank.may_renew else "broken-again", banker=bank.banker)
    return tell("bank-over" if bank.is_over else "responsible", banker=bank.banker)
