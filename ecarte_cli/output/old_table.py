"""Old-écarté results for people: two rows for a lone deal, and a score sheet for a game."""

from collections.abc import Iterator

from ..logs.old import DealReport, GameOpened, GameReport, OldEvent
from ..old.game import Game
from ..old.records import DEALER, ELDER, SEATS, Seat
from ..old.scoring import Item
from .old_working import explanation, review_steps
from .text import SYMBOLS, counted, listed, pretty, sentence, signed, who
from .view import Block, Column, Rows, Text, Working, remarks_on

_DEALS = (
    Column("Line", 4, numeric=True),
    Column("Trump", 5),
    Column("Seat", 6),
    Column("Tricks", 6, numeric=True),
    Column("Points", 6, numeric=True),
    Column("Why", 43),
)
_LABELS = {
    "king-turned": "king turned",
    "king-held": "king",
    "point": "point",
    "vole": "vole",
    "revoke": "revoke",
    "false-king": "false king",
}


def as_blocks(event: OldEvent) -> Iterator[Block]:
    match event:
        case GameOpened(game):
            yield Text(_heading(game), "strong")
        case GameReport(game=game):
            yield _result(game)
        case DealReport(game=game):
            remarks = [*remarks_on(event.notes, event.seats), *_claims(event)]
            if game and game.players:
                yield Rows(_sheet(game), [_sheet_row(event, game)], remarks)
            else:
                yield Rows(_DEALS, _deal_rows(event), remarks)
            if event.depends_on is not None:
                yield Working(list(explanation(event)))
            if event.review_asked:
                yield Working(list(review_steps(event)))


def _heading(game: Game) -> str:
    heading = f"Game to {game.target}: {listed(game.players)}"
    if any(game.start.values()):
        heading += f", taken up at {listed(game.start.values(), 'to')}"
    return f"{heading}; {listed(game.waiting)} waiting" if game.waiting else heading


def _result(game: Game) -> Text:
    if game.spoiled:
        return Text("A bad record spoils this game, so it has no score and no winner.", "wrong")
    if game.winner:
        points = sorted(game.score.values(), reverse=True)
        return Text(f"{game.winner} wins, {listed(points, 'to')}.", "strong")
    score = ", ".join(f"{player} {points}" for player, points in game.score.items())
    return Text(f"Unfinished: {score}.")


def _deal_rows(report: DealReport) -> list[list[str]]:
    def cells(seat: Seat) -> list[str]:
        tricks = str(report.facts.tricks[seat]) if report.facts.tricks else ""
        why = ", ".join(f"{_label(item)} {item.points:+}" for item in _items(report, seat))
        return [seat, tricks, signed(report.score.points[seat]), why]

    return [[str(report.line), _trump(report), *cells(ELDER)], ["", "", *cells(DEALER)]]


def _sheet(game: Game) -> tuple[Column, ...]:
    scores = [Column(p.name, min(max(len(p.name), 7), 12), numeric=True) for p in game.players]
    widths = [column.width for column in scores]
    return (
        Column("Line", 4, numeric=True),
        Column("Dealer", max(widths)),
        Column("Trump", 5),
        Column("Tricks", 6),
        *scores,
        Column("Why", 53 - max(widths) - sum(widths)),  # what is left of 80 columns
    )


def _sheet_row(report: DealReport, game: Game) -> list[str]:
    """Tricks and scores go in the order of the players' columns, whoever dealt."""
    seats = SEATS if report.seats[ELDER] == game.players[0] else SEATS[::-1]
    tricks, scores, reasons = report.facts.tricks, [], []
    for seat in seats:
        player, points = report.seats[seat], report.score.points[seat]
        total = [str(report.running[player])] if report.running else []
        scores.append(" ".join([f"({points:+})"] * bool(points) + total))
        if items := _items(report, seat):
            reasons.append(f"{player}: {', '.join(map(_label, items))}")
    return [
        str(report.line),
        str(report.seats[DEALER]),
        _trump(report),
        "–".join(str(tricks[seat]) for seat in seats) if tricks else "",
        *scores,
        "; ".join(reasons),
    ]


def _trump(report: DealReport) -> str:
    trump = report.facts.deal.trump
    if trump is None:
        return ""
    return pretty(trump.turn_up) if trump.turn_up else SYMBOLS[trump.suit]


def _items(report: DealReport, seat: Seat) -> list[Item]:
    return [item for item in report.score.items if item.seat == seat]


def _label(item: Item) -> str:
    if item.rule != "decline":
        return _LABELS[item.rule]
    if item.points < 0:
        return "stood and lost" if item.seat == ELDER else "refused and lost"
    return "dealer refused" if item.seat == ELDER else "elder stood"


def _claims(report: DealReport) -> Iterator[Text]:
    for seat, claimed, upheld in report.claims:
        said = f"{who(seat, report.seats)} claims {counted(claimed, 'point')}"
        if upheld:
            yield Text(sentence(f"{said}, and is right"))
        else:
            worth = report.score.points[seat]
            yield Text(sentence(f"{said}, and is wrong: the deal is worth {worth} to him"), "wrong")
