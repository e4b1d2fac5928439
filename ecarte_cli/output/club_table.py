"""Club results for people: a row per showdown or, where chips move, a ledger."""

from collections.abc import Iterable, Iterator, Sequence

from ..cards import Card
from ..club.bank import NAMELESS_BANKER
from ..club.showdown import OTHER, Showdown
from ..logs.club import BankOpened, BankReport, ClubEvent, Outcome, RoundReport
from .text import counted, hand, listed, pretty, signed
from .view import Block, Column, Rows, Text, Working, remarks_on

_SHOWDOWNS = (
    Column("Line", 4, numeric=True),
    Column("Banker", 12),
    Column("Punter", 12),
    Column("Tricks", 6),
    Column("Verdict", 8),
    Column("Why", 28),
)
_LEDGER = (
    Column("Line", 4, numeric=True),
    Column("Player", 11),
    Column("Trumps", 12),
    Column("Verdict", 12),
    Column("Why", 19),
    Column("Chips", 5, numeric=True),
    Column("Bank", 5, numeric=True),
)
_WINS = {"banker": "the banker wins", "punter": "the punter wins", "an-carte": "it is an-carte"}


def as_blocks(event: ClubEvent) -> Iterator[Block]:
    match event:
        case BankOpened(terms):
            limit = f" of {terms.limit}" if terms.limit else ""
            ante = f", ante {terms.ante}" if terms.ante else ""
            yield Text(f"{terms.banker} holds a {terms.kind} bank{limit}{ante}", "strong")
        case BankReport():
            yield from _closing(event)
        case RoundReport():
            remarks = [*_remarks(event), *remarks_on(event.notes, {})]
            if event.banker or any(outcome.tableau.stakes for outcome in event.outcomes):
                yield Rows(_LEDGER, _ledger_rows(event), remarks)
            else:
                yield Rows(_SHOWDOWNS, _showdown_rows(event), remarks)
            for number, outcome in enumerate(event.outcomes, 1):
                if outcome.depends_on is not None:
                    title = [f"Tableau {number}:"] if len(event.outcomes) > 1 else []
                    yield Working([*title, *_working(outcome, event.round.suit)])


def _showdown_rows(report: RoundReport) -> list[list[str]]:
    suit = report.round.suit
    rows: list[list[str]] = []
    for outcome in report.outcomes:
        showdown = outcome.showdown
        opening = ["", ""] if rows else [str(report.line), _trumps(showdown.held["banker"], suit)]
        punter = _trumps(showdown.held["punter"], suit)
        rows.append([*opening, punter, _tricks(showdown), showdown.verdict, _why(showdown)])
    return rows


def _ledger_rows(report: RoundReport) -> list[list[str]]:
    suit = report.round.suit
    banker = _trumps(report.outcomes[0].showdown.held["banker"], suit)
    rows = [[str(report.line), str(report.banker or NAMELESS_BANKER), banker, "", "", "", ""]]
    for number, outcome in enumerate(report.outcomes, 1):
        showdown = outcome.showdown
        players = ", ".join(map(str, outcome.shares or outcome.tableau.stakes))
        punter = _trumps(showdown.held["punter"], suit)
        verdict = f"{showdown.verdict} {_tricks(showdown)}"
        chips = "" if outcome.chips is None else signed(outcome.chips)
        rows.append(
            ["", players or f"tableau {number}", punter, verdict, _why(showdown), chips, ""]
        )
    rows[-1][-1] = "" if report.left is None else str(report.left)
    return rows


def _closing(bank: BankReport) -> Iterator[Block]:
    if bank.net is None:
        yield Text("A bad record spoils this bank, so it has no totals.", "wrong")
        return
    rows = [["", str(player), "", "", "", signed(chips), ""] for player, chips in bank.net.items()]
    rows[0][0] = "Net"
    yield Rows(_LEDGER, rows, ())
    if bank.left is not None:
        holds = f"holds {counted(bank.left, 'chip')}" if bank.left else "is broken"
        yield Text(f"The bank {holds}.")


def _remarks(report: RoundReport) -> Iterator[Text]:
    already_broken = any(note.code == "bank-broken" for note in report.notes)
    for number, outcome in enumerate(report.outcomes, 1):
        payment, claim = outcome.payment, outcome.tableau.claim
        if payment and payment.played < payment.staked and not already_broken:
            held = f"held only {payment.played}" if payment.played else "was broken by then"
            yield Text(f"Tableau {number} staked {payment.staked}, but the bank {held}.")
        if len(outcome.shares) > 1 and outcome.chips:
            shares = ", ".join(f"{player} {signed(n)}" for player, n in outcome.shares.items())
            yield Text(f"Tableau {number} is shared: {shares}.")
        if claim:
            said = f'The claim "{claim}"' + f" on tableau {number}" * (len(report.outcomes) > 1)
            if outcome.claim_holds:
                yield Text(f"{said} holds.")
            else:
                yield Text(f"{said} is wrong: {_WINS[outcome.showdown.verdict]}.", "wrong")


def _trumps(ranks: Iterable[str], suit: str) -> str:
    return hand(Card.of(rank, suit) for rank in ranks) or "none"


def _tricks(showdown: Showdown) -> str:
    return f"{showdown.tricks['banker']}–{showdown.tricks['punter']}"


def _why(showdown: Showdown) -> str:
    cancelled = showdown.cancelled
    if not cancelled:
        return _reason(showdown) if showdown.play else "no trumps"
    return f"{_cancel(cancelled, '')}; {_reason(showdown) if showdown.play else 'nothing left'}"


def _cancel(ranks: Sequence[str], suit: str) -> str:
    cards = listed(pretty(Card.of(rank, suit)) for rank in ranks)
    return f"{cards} {'cancel' if len(ranks) > 1 else 'cancels'}"


def _reason(showdown: Showdown) -> str:
    """What decided it, among the trumps that did not cancel."""
    winner, play = showdown.verdict, showdown.play
    if winner == "an-carte":
        if sorted(map(len, showdown.left.values())) == [1, 2]:
            return "one high, two low"
        return "a trick each" if len(play) == 2 else "two tricks each"
    own, other = showdown.left[winner], showdown.left[OTHER[winner]]
    if not other:
        return f"{listed(own)} unopposed"
    if len(play) == 1:
        return f"{own[0]} beats {other[0]}"
    if showdown.tricks[winner] < showdown.tricks[OTHER[winner]]:
        return "more trumps, by house rule"
    return f"{listed(trick.card for trick in play if trick.winner == winner)} take tricks"


def _working(outcome: Outcome, suit: str) -> Iterator[str]:
    showdown = outcome.showdown

    def card(rank: str) -> str:
        return pretty(Card.of(rank, suit))

    if showdown.cancelled:
        yield f"Held by both, {_cancel(showdown.cancelled, suit)}."
    banker, punter = (_trumps(showdown.left[side], suit) for side in ("banker", "punter"))
    yield f"The trumps that count: banker {banker}, punter {punter}."
    for number, trick in enumerate(showdown.play, 1):
        if trick.beaten is None:
            told = f"the {trick.winner}'s {card(trick.card)} meets no trump, and wins"
        elif trick.winner == trick.leader:
            told = f"the {trick.leader} leads {card(trick.card)} and takes the {card(trick.beaten)}"
        else:
            told = (
                f"the {trick.leader} leads {card(trick.beaten)}, "
                f"and the {trick.winner} takes it with the {card(trick.card)}"
            )
        yield f"Trick {number}: {told}."
    verdict = showdown.verdict
    if verdict == "an-carte":
        yield f"The tricks are level at {_tricks(showdown)}: an-carte, and nobody pays."
    else:
        own, other = showdown.tricks[verdict], showdown.tricks[OTHER[verdict]]
        how = "by" if own > other else "with the longer hand, by house rule, despite"
        yield f"The {verdict} wins {how} {counted(own, 'trick')} to {other}."
    for reading in outcome.depends_on or ():
        yield f"With {reading.rule}={reading.value}, {_WINS[reading.verdict]} instead."
    if not outcome.depends_on:
        yield "No single change of house rule would alter this verdict."
