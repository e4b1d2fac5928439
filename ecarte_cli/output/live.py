"""Show the evening at the table: the answer to a line, the score sheet, and what is open."""

from collections.abc import Iterable, Iterator, Sequence

from ..club.bank import Bank
from ..club.judge import BankOpened, PaidReport
from ..model.entries.club import PaidLine
from ..model.findings import Impossible
from ..model.house_rules import GameName, RuleChoice
from ..model.origin import tag
from ..model.results import Failure
from ..old.game import Game
from ..old.judge import GameOpened, GameReport, Moved
from ..old.position import Position
from ..old.ruling import DealReport
from ..season.cautions import cautions
from ..season.evening import Evening, Record
from .both_games import VIEW
from .errors import describe
from .old import position
from .old.table import footnote, result_of
from .report import (
    REPORT_VIEW,
    Part,
    Season,
    closing_parts,
    debt_parts,
    has_money,
    opening_parts,
    standings_parts,
)
from .view import Block, Rows, Text, Working, remarks_on
from .wording.live import tell
from .wording.messages import failure_message
from .wording.text import all_of, say, say_count

_MOST_NAMED = 16  # players; of more, only the number is told


def earlier(evening: Evening, rules: RuleChoice | None) -> Iterator[Block]:
    """Say what is known from earlier files: the players, and any `rules` to begin the log with."""
    past = evening.past
    if not past.files:
        return
    names = [player.name for player in past.roster.players()]
    files = say_count("{n:,} earlier file", "{n:,} earlier files", past.files)
    players = ", ".join(names) if len(names) <= _MOST_NAMED else f"{len(names):,}"
    yield Text(tell("earlier", files=files, players=players or "0"))
    if rules:
        singles = [f"{name}={value}" for name, value in rules.singles.items()]
        yield Text(tell("earlier-rules", rules=" ".join([rules.base or "", *singles])))
    if any(isinstance(result, Failure) for result in past.results):
        yield Text(tell("earlier-errors"), "wrong")


def usage(command: str) -> str:
    """Say how a command is typed."""
    if command in ("fix", "insert", "drop", "rename"):
        return tell(f"usage-{command}")
    return tell("usage-sheet" if command == "sheet" else "usage-alone")


def greeting(evening: Evening, *, is_saved: bool) -> Iterator[Block]:
    """Yield the opening message of `ecarte live`, with any open game, open bank and debts."""
    yield Text(tell("greeting" if is_saved else "greeting-unsaved", log=evening.source))
    game, bank = evening.judges.old.game, evening.judges.club.bank
    if game.running:
        yield _left_open("open-game", " ".join(_game(game)), _last_date(evening, "old"))
        yield Text(tell("goes-on"))
    elif evening.game == "old":
        yield from outlook(evening)
    if bank and evening.judges.is_under_way("club"):
        state = f"{tell('banker', banker=bank.banker)} {_bank(bank)}"
        yield _left_open("open-bank", state, _last_date(evening, "club"))
    elif evening.game == "club":
        yield from outlook(evening)
    if evening.refusals() or evening.totals().payments():
        yield from _debts(evening)
    if evening.failures():
        yield Text(tell("has-errors"))


def help_() -> Iterator[Block]:
    """Yield the help of `ecarte live`: sample records, and the list of commands."""
    yield Text(tell("help"))
    yield Working(tell("examples").split("\n"))
    yield Working(tell("commands").split("\n"))


def answer(evening: Evening) -> Iterator[Block]:
    """Yield the output for the lines just added to a live log: results and overpayment warnings.

    The winner of a game is not announced here, but by `outlook`.
    """
    for result in evening.results:
        if isinstance(result, Position):
            yield from position.VIEW.as_blocks(result)
        elif isinstance(result, GameReport) and result.game.winner:
            yield from remarks_on(result.notes if result.is_record else (), {})
        else:
            yield from VIEW.as_blocks(result)
        if isinstance(result, DealReport) and result.game and result.game.score:
            yield from (footnote() for note in result.notes if note.code == "exchange-unknown")
    yield from remarks_on(evening.new_overpayments(), {})


def debts_left(evening: Evening) -> Iterator[Block]:
    """Yield the table of remaining debts, if the lines just added held a payment or a debt."""
    if any(isinstance(entry, PaidLine) for entry in evening.entries):
        yield from _debts(evening)


def why(evening: Evening) -> Iterator[Block]:
    """Yield the explanation of the last deal or round, or a message that there is none."""
    verdict = evening.last_verdict()
    yield from VIEW.as_blocks(verdict) if verdict else [Text(tell("no-verdict"))]


def standings(evening: Evening) -> Iterator[Block]:
    """Show the standings of this log so far, and who pays whom over all the evenings."""
    totals = evening.totals()
    season = Season(totals, cautions(totals, evening.roster, None))
    yield from _blocks(opening_parts(totals))
    if not evening.past.files:
        yield from _blocks(standings_parts(season, None))
    elif evening.source in totals.groups:
        yield from _blocks(standings_parts(season, evening.source))
    if evening.refusals() or has_money(totals):
        yield from _debts(evening)
    for block in _blocks(closing_parts(season)):
        yield block._replace(tone="strong") if isinstance(block, Text) else block


def outlook(evening: Evening) -> Iterator[Block]:
    """Yield a status line for the current game or bank: its score or chips, and what is next."""
    game, bank = evening.judges.old.game, evening.judges.club.bank
    if evening.game == "old" and game.players:
        yield Text(" ".join(_game(game)), "strong")
    elif evening.game == "club" and bank:
        yield Text(_bank(bank), "strong")


def score_sheet(evening: Evening, *, is_whole: bool) -> Iterator[Block]:
    """Yield the numbered records of the current game or bank, and then its status line.

    With `is_whole`, all the records of the log's last date are shown instead.
    """
    records = _of_last_day(evening.records) if is_whole else _in_hand(evening)
    errors = evening.failures_by_origin()
    if not records:
        yield Text(tell("empty-sheet"))
    for record in records:
        if failure := errors.get(id(record.entry.origin)):
            record = record._replace(results=[failure])
        yield from _numbered(record, records[0].line, _number(record, evening.records))
    yield from outlook(evening)


def _number(record: Record, records: Sequence[Record]) -> str:
    """Return the number by which the user refers to a record: "7", or "7.2" for line 7's second."""
    if record.entry.origin.lines[0].start == 0:
        return str(record.line)
    sharing = [other for other in records if other.line == record.line]
    place = next(place for place, other in enumerate(sharing, 1) if other is record)
    return f"{record.line}.{place}" if place > 1 else str(record.line)


def _numbered(record: Record, first_line: int, number: str) -> Iterator[Block]:
    """Yield the output for one record of the score sheet, labelled with its `number`.

    The summary of a game or bank that began before `first_line` is omitted.
    """
    if not record.results:
        written = record.entry.origin.lines[0].words.strip()
        yield Text(tell("numbered", number=number, text=written))
    for result in record.results:
        if isinstance(result, Failure):
            yield Text(tell("numbered", number=number, text=failure_message(result)), "wrong")
        elif isinstance(result, Position):
            yield Text(tell("numbered", number=number, text=tell("is-unfinished")), "wrong")
        elif isinstance(result, GameOpened | Moved | BankOpened | PaidReport):
            for block in VIEW.as_blocks(result):
                assert isinstance(block, Text)
                yield block._replace(text=tell("numbered", number=number, text=block.text))
        elif result.origin is record.entry.origin:
            yield from (_renumbered(block, number) for block in VIEW.as_blocks(result))
        elif result.origin.line >= first_line:
            yield from VIEW.as_blocks(result)


def _renumbered(block: Block, number: str) -> Block:
    if not isinstance(block, Rows):
        return block
    first, *rest = block.rows
    return block._replace(rows=[[number, *first[1:]], *rest])


def _in_hand(evening: Evening) -> Sequence[Record]:
    """Return the records since the current game or bank opened.

    Club records are skipped during a game of old écarté, and old-écarté records during a bank.
    """
    game, found = evening.game, []
    for record in reversed(evening.records):
        if record.game in (game, None):
            found.append(record)
        if record.game == game and any(
            isinstance(result, GameOpened | BankOpened) for result in record.results
        ):
            break
    return found[::-1]


def _of_last_day(records: Sequence[Record]) -> Sequence[Record]:
    """Return the records at the end of the log that have the same date as the last."""
    dates = [record.entry.origin.date for record in records]
    days = [date and date.days for date in dates]
    start = len(records)
    while start and days[start - 1] == days[-1]:
        start -= 1
    return records[start:]


def _last_date(evening: Evening, game: GameName) -> str | None:
    """Return the date on which this game was last played, as the log writes it."""
    last = next((record for record in reversed(evening.records) if record.game == game), None)
    return last and tag(last.entry.origin.tags, "date")


def _left_open(code: str, state: str, date: str | None) -> Text:
    since = tell("since", date=date) if date else ""
    return Text(" ".join(filter(None, [tell(code), since, state])), "strong")


def _debts(evening: Evening) -> Iterator[Block]:
    """Show who pays whom, or else why a report would refuse to say."""
    if refusals := evening.refusals():
        yield Text(tell("no-debts"), "wrong")
        yield Working([describe(each, str, None)[0] for each in refusals])
    else:
        yield from _blocks(debt_parts(evening.totals()))


def _blocks(parts: Iterable[Part]) -> Iterator[Block]:
    for part in parts:
        yield from REPORT_VIEW.as_blocks(part)


def _game(game: Game) -> Iterator[str]:
    """Tell a game's score and who deals or, if it is over, its result and who plays the next."""
    if game.running:
        score = ", ".join(f"{player} {points}" for player, points in game.score.items())
        yield say("{score}; {dealer} deals next.", score=score, dealer=game.next_seats["dealer"])
        return
    yield result_of(game.scoreline()).text
    if not game.winner:
        yield tell("new-game")
        return
    try:
        following = game.following(game.target)
    except Impossible:
        yield tell("nobody-next")
        return
    newcomers = [player for player in following.players if player not in game.players]
    yield from (say("{player} comes in.", player=player) for player in newcomers)
    players = all_of(following.players)
    if game.is_turn_known:
        yield tell("next-deal", players=players, dealer=following.next_seats["dealer"])
    elif newcomers:
        yield tell("next-pair", players=players)
    yield tell("next-game")


def _bank(bank: Bank) -> str:
    """Return a sentence on a bank's state: the chips left or, if it is over, what may follow."""
    if bank.spoiled:
        return say("A bad record spoils this bank, so it has no totals.")
    if bank.left:
        return say_count("The bank holds {n:,} chip.", "The bank holds {n:,} chips.", bank.left)
    if bank.left == 0:
        return tell("broken" if bank.may_renew else "broken-again", banker=bank.banker)
    return tell("bank-over" if bank.is_over else "responsible", banker=bank.banker)
