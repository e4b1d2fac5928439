"""Tell the scorer what a correction changes."""

from collections.abc import Iterator

from ..model.findings import Note
from ..model.results import Failure
from ..old.game import Scoreline
from ..old.position import Position
from ..season.changes import Changes
from .old.table import result_of
from .view import Block, Text, Working
from .wording.live import tell
from .wording.messages import failure_message, note_message
from .wording.text import named, signed


def change_blocks(changes: Changes) -> Iterator[Block]:
    """List the games, balances, payments and later records that a correction bears on."""
    steps = [
        tell("game-changed", line=game.line, before=_result(game.before), after=_result(game.after))
        for game in changes.games
    ]
    for player, before, after in changes.chips:
        steps.append(
            tell("chips-changed", player=named(player), before=signed(before), after=signed(after))
        )
    for payment in changes.misfits:
        line, owed = payment.line, max(payment.footing.owed, 0)
        steps.append(
            tell("misfit", line=line.origin.line, payer=line.payer, paid=line.chips, owed=owed)
        )
    for record, trouble in changes.doubtful:
        steps.append(tell("now-doubtful", line=record.line, trouble=_sentence(trouble)))
    yield Working(steps) if steps else Text(tell("no-changes"))


def _result(game: Scoreline | None) -> str:
    if not game:
        return tell("no-game")
    stake = [tell("stake-applied", stake=game.stake)] if game.stake else []
    return " ".join([result_of(game).text, *stake])


def _sentence(trouble: Failure | Note | Position) -> str:
    """Word a record's trouble with a full stop, unless it ends in a question."""
    told = _trouble(trouble)
    return told if told.endswith("?") else f"{told}."


def _trouble(trouble: Failure | Note | Position) -> str:
    if isinstance(trouble, Position):
        return tell("is-unfinished")
    return failure_message(trouble) if isinstance(trouble, Failure) else note_message(trouble, {})
