"""Show old-écarté results to people: two rows for a lone deal, and a score sheet for a game."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import assert_never

from ...adviser.hindsight import DealInHindsight
from ...model.cards import Card
from ...model.entries.old import DEALER, ELDER, SEATS, Move
from ...model.findings import Note
from ...model.players import Player, Seat
from ...old.game import Scoreline
from ...old.judge import GameOpened, GameReport, Moved
from ...old.ruling import DealReport, OldResult
from ...old.scoring import Item, ItemRule
from ..view import Block, Column, Rows, Text, Working, remarks_on
from ..wording.basis import read_out
from ..wording.text import (
    SYMBOLS,
    Wordings,
    all_of,
    display_width,
    pretty,
    say,
    say_count,
    scoreline,
    signed,
    term,
    who,
)
from .working import explanation, inference, review_steps

_LABELS: Wordings[ItemRule] = {
    "king-turned": "king turned",
    "king-held": "king",
    "point": "point",
    "vole": "vole",
    "revoke": "revoke",
    "false-king": "false king",
}
_MOVES: Wordings[Move] = {
    "joins": "{player} joins.",
    "leaves": "{player} leaves.",
    "forfeits": "{player} forfeits the game.",
}
_LEAST_WHY = 16  # characters; with less room, the reasons for a score go beneath it


def footnote() -> Text:
    """Explain the star on a deal whose record does not say who declined to exchange cards."""
    return Text(say("* The record does not say who declined, so nobody is fined for it."))


def as_blocks(event: OldResult) -> Iterator[Block]:
    """Turn an old-écarté result into the tables and paragraphs that show it."""
    match event:
        case GameOpened(_, game, waiting):
            yield Text(_heading(game, waiting), "strong")
        case Moved(_, player, move, _, waiting):
            yield Text(" ".join([say(_MOVES[move], player=player), *_queue(move, waiting)]))
        case GameReport(game=game):
            yield from remarks_on([note for note in event.notes if note.irregular], {})
            if event.exchange_unknown:
                yield footnote()
            yield result_of(game)
        case DealReport():
            yield from _deal_blocks(event)
        case _:
            assert_never(event)


def _deal_blocks(report: DealReport) -> Iterator[Block]:
    """Show a deal's rows, and then the explanation and the review if they were asked for."""
    game = report.game
    if game and game.score:
        # A score sheet marks an unknown exchange with a star, in place of the note.
        notes = [note for note in report.notes if note.code != "exchange-unknown"]
        columns = _sheet(*(player.name for player in game.score))
        yield Rows(columns, [_sheet_row(report, game)], _remarks(report, notes))
    else:
        columns = _deal_columns(max(len(term(ELDER)), len(term(DEALER))), bool(report.seats))
        yield Rows(columns, _deal_rows(report), _remarks(report, report.notes))
    if report.depends_on is not None:
        yield Working(list(explanation(report)))
        yield Working(list(map(read_out, report.basis)))
    if isinstance(report, DealInHindsight):
        yield Working(list(review_steps(report)))


def _remarks(report: DealReport, notes: Sequence[Note]) -> list[Text]:
    """Word what goes beneath a deal's rows: notes, claims, and any seat that was inferred."""
    seats = report.seats
    return [*remarks_on(notes, seats), *_claims(report), *inference(report.inferred, seats)]


def _heading(game: Scoreline, waiting: Sequence[Player]) -> str:
    """Word the heading of a game: its target, its players, and who is waiting."""
    heading = say("Game to {target}: {players}", target=game.target, players=all_of(game.score))
    if game.stake:
        heading = say("{game}, for a stake of {stake}", game=heading, stake=game.stake)
    if any(game.start.values()):
        start = scoreline(game.start.values())
        heading = say("{game}, taken up at {score}", game=heading, score=start)
    if waiting:
        heading = say("{game}; {players} waiting", game=heading, players=all_of(waiting))
    return heading


def _queue(move: Move, waiting: Sequence[Player]) -> list[str]:
    """Say who waits, after a move that may have changed that."""
    if move == "forfeits" or not waiting:
        return []
    return [say("Waiting: {players}.", players=", ".join(map(str, waiting)))]


def result_of(game: Scoreline) -> Text:
    """Say how a game ended: won, unfinished, or spoiled by a bad record."""
    if game.status == "spoiled":
        return Text(
            say("A bad record spoils this game, so it has no score and no winner."), "wrong"
        )
    score = ", ".join(f"{player} {points}" for player, points in game.score.items())
    if game.forfeit:
        return Text(
            say("{winner} wins by forfeit, at {score}.", winner=game.winner, score=score), "strong"
        )
    if game.winner and not game.has_score:
        return Text(say("{winner} wins.", winner=game.winner), "strong")
    if game.winner:
        points = scoreline(sorted(game.score.values(), reverse=True))
        return Text(say("{winner} wins, {score}.", winner=game.winner, score=points), "strong")
    return Text(say("Unfinished: {score}.", score=score))


@cache
def _deal_columns(seat_width: int, has_names: bool) -> tuple[Column, ...]:
    player = [Column("Player", 12)] if has_names else []
    return (
        Column("Line", 4, numeric=True),
        Column("Trump", 5),
        Column("Seat", seat_width),
        *player,
        Column("Tricks", 6, numeric=True),
        Column("Points", 6, numeric=True),
        Column("Why", 43),
    )


def _deal_rows(report: DealReport) -> list[list[str]]:
    """Make the two table rows, one for each seat, of a deal that belongs to no game."""

    def row(seat: Seat) -> list[str]:
        tricks = str(report.facts.tricks[seat]) if report.facts.tricks else ""
        items = [f"{item_label(item)} {item.points:+}" for item in _items(report, seat)]
        why = ", ".join([*items, *_spared(report, seat)])
        player = [str(report.seats.get(seat, ""))] if report.seats else []
        return [term(seat), *player, tricks, signed(report.score.points[seat]), why]

    return [[str(report.origin.line), _trump(report), *row(ELDER)], ["", "", *row(DEALER)]]


@lru_cache(maxsize=1)  # for the deals of one game
def _sheet(*names: str) -> tuple[Column, ...]:
    """Make the columns of a game's score sheet, with one for each player."""
    scores = [
        Column(name, min(max(display_width(name), 7), 12), numeric=True, named=True)
        for name in names
    ]
    widths = [column.width for column in scores]
    rest = 53 - max(widths) - sum(widths)  # what is left of 80 columns
    return (
        Column("Line", 4, numeric=True),
        Column("Dealer", max(widths), least=max(widths), lesser=2),
        Column("Trump", 5, lesser=1),
        Column("Tricks", 6, lesser=3),
        *scores,
        Column("Why", rest, least=_LEAST_WHY, beneath=True),
    )


def _sheet_row(report: DealReport, game: Scoreline) -> list[str]:
    """Make one deal's row of a game's score sheet.

    Tricks and scores go in the order of the players' columns, whoever dealt.
    """
    seats = SEATS if report.seats[ELDER] == next(iter(game.score)) else SEATS[::-1]
    tricks, scores, reasons = report.facts.tricks, [], []
    for seat in seats:
        player, points = report.seats[seat], report.score.points[seat]
        total = [str(report.running[player])] if report.running else []
        change = [f"({points:+})"] if points else []
        scores.append(" ".join(change + total))
        if items := [*map(item_label, _items(report, seat)), *_spared(report, seat)]:
            reasons.append(f"{player}: {', '.join(items)}")
    why = "; ".join(reasons)
    if any(note.code == "exchange-unknown" for note in report.notes):
        why += " *"
    return [
        str(report.origin.line),
        str(report.seats[DEALER]),
        _trump(report),
        "–".join(str(tricks[seat]) for seat in seats) if tricks else "",
        *scores,
        why,
    ]


def _spared(report: DealReport, seat: Seat) -> list[str]:
    """Return the phrase "which spares the fine" in a list, if this player's king did so.

    Otherwise the list is empty.
    """
    is_spared = report.score.spared == "king" and seat == report.facts.exchange.decliner
    return [say("which spares the fine")] if is_spared else []


def _trump(report: DealReport) -> str:
    """Write the card turned up for trumps, or as much of it as the record gives."""
    trump = report.facts.deal.trump
    if trump is None:
        return pretty(Card("K", "")) if report.facts.king.turned else ""
    return pretty(trump.turn_up) if trump.turn_up else SYMBOLS[trump.suit]


def _items(report: DealReport, seat: Seat) -> list[Item]:
    """Return the items of a deal's score that belong to one seat."""
    return [item for item in report.score.items if item.seat == seat]


def item_label(item: Item) -> str:
    """Name an item of the score in a word or two."""
    if item.rule != "decline":
        return say(_LABELS[item.rule])
    if item.points < 0:
        return say("stood and lost" if item.seat == ELDER else "refused and lost")
    return say("dealer refused" if item.seat == ELDER else "elder stood")


def _claims(report: DealReport) -> Iterator[Text]:
    """Say whether each claim of points is right."""
    for seat, claimed, upheld in report.claims:
        facts = {
            "who": who(seat, report.seats),
            "points": say_count("{n:,} point", "{n:,} points", claimed),
            "worth": report.score.points[seat],
        }
        if upheld:
            yield Text(say("{who} claims {points}, and is right.", **facts))
        else:
            told = say("{who} claims {points}, and is wrong: the deal is worth {worth}.", **facts)
            yield Text(told, "wrong")
