"""Show club results to people: a row for each showdown or, where chips move, a ledger."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from ...club.judge import BankOpened, BankReport, ClubResult, PaidReport, RoundReport, TableauResult
from ...club.showdown import OTHER, NotionalTrick, Showdown
from ...model.cards import Card
from ...model.entries.club import BankLine, Verdict
from ..view import Block, Column, Rows, Text, Working, remarks_on
from ..wording.basis import meaning, read_out
from ..wording.text import Wordings, all_of, hand, named, pretty, say, say_count, signed, term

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
_NAMED = (*_LEDGER[:4], Column("Why", 33))
WINS: Wordings[Verdict] = {
    "banker": "the banker wins",
    "punter": "the punter wins",
    "an-carte": "it is an-carte",
}


def as_blocks(event: ClubResult) -> Iterator[Block]:
    """Turn a club result into the tables and paragraphs that show it."""
    match event:
        case BankOpened(terms):
            yield Text(_opening(terms), "strong")
        case PaidReport(line=line) if line.is_debt:
            facts = {"payer": named(line.payer), "payee": named(line.payee)}
            told = say_count(
                "{payer} owes {payee} {n:,} chip",
                "{payer} owes {payee} {n:,} chips",
                line.chips,
                **facts,
            )
            yield Text(told)
        case PaidReport(line=line):
            facts = {"payer": named(line.payer), "payee": named(line.payee)}
            told = say_count(
                "{payer} pays {payee} {n:,} chip",
                "{payer} pays {payee} {n:,} chips",
                line.chips,
                **facts,
            )
            yield Text(told)
        case BankReport():
            yield from _closing(event)
        case RoundReport():
            yield _round_rows(event)
            yield from _explanation(event)
        case _:
            assert_never(event)


def _round_rows(report: RoundReport) -> Rows:
    """Make a round's rows, with columns for chips and names only if it has them."""
    remarks = [*remarks_on_round(report), *remarks_on(report.notes, {})]
    tableaux = [outcome.tableau for outcome in report.outcomes]
    if report.banker or any(tableau.stakes for tableau in tableaux):
        return Rows(_LEDGER, _ledger_rows(report), remarks)
    if report.round.banker.player or any(tableau.hand.player for tableau in tableaux):
        return Rows(_NAMED, [row[: len(_NAMED)] for row in _ledger_rows(report)], remarks)
    return Rows(_SHOWDOWNS, _showdown_rows(report), remarks)


def _explanation(report: RoundReport) -> Iterator[Working]:
    """Yield the steps to each verdict and the rules behind them, if --explain asked for them."""
    for number, outcome in enumerate(report.outcomes, 1):
        if outcome.depends_on is not None:
            steps = list(_working(outcome, report.round.suit))
            if len(report.outcomes) > 1:
                steps.insert(0, say("Tableau {number}:", number=number))
            yield Working(steps)
    if report.basis:
        yield Working(list(map(read_out, report.basis)))


def _opening(terms: BankLine) -> str:
    """Return the sentence that announces a new bank: its banker, its limit and its ante."""
    if terms.limit:
        bank = say("{banker} holds a limited bank of {sum}", banker=terms.banker, sum=terms.limit)
    else:
        bank = say("{banker} holds a responsible bank", banker=terms.banker)
    return say("{bank}, ante {ante}", bank=bank, ante=terms.ante) if terms.ante else bank


def _showdown_rows(report: RoundReport) -> list[list[str]]:
    """Make a table row for each punter's hand, in a round with no names or chips."""
    suit = report.round.suit
    rows: list[list[str]] = []
    for outcome in report.outcomes:
        showdown = outcome.showdown
        banker, punter = (written_trumps(ranks, suit) for ranks in showdown.held.values())
        opening = ["", ""] if rows else [str(report.origin.line), banker]
        rows.append(
            [*opening, punter, written_tricks(showdown), term(showdown.verdict), why(showdown)]
        )
    return rows


def _ledger_rows(report: RoundReport) -> list[list[str]]:
    """Make a round's table rows with names and chips: the banker's, then each punter's."""
    suit = report.round.suit
    banker = written_trumps(report.outcomes[0].showdown.held["banker"], suit)
    rows = [[str(report.origin.line), named(report.round.player), banker, "", "", "", ""]]
    for number, outcome in enumerate(report.outcomes, 1):
        showdown = outcome.showdown
        holder = outcome.tableau.hand.player
        stakers = list(outcome.shares or outcome.tableau.stakes)
        if holder and holder not in stakers:
            stakers.insert(0, holder)
        players = ", ".join(map(named, stakers))
        punter = written_trumps(showdown.held["punter"], suit)
        verdict = f"{term(showdown.verdict)} {written_tricks(showdown)}"
        chips = "" if outcome.chips is None else signed(outcome.chips)
        rows.append(
            [
                "",
                players or say("tableau {number}", number=number),
                punter,
                verdict,
                why(showdown),
                chips,
                "",
            ]
        )
    rows[-1][-1] = "" if report.left is None else str(report.left)
    return rows


def _closing(bank: BankReport) -> Iterator[Block]:
    """Show what each player won or lost at a bank that has closed."""
    if bank.net is None:
        yield Text(say("A bad record spoils this bank, so it has no totals."), "wrong")
        return
    rows = [
        ["", named(player), "", "", "", signed(chips), ""] for player, chips in bank.net.items()
    ]
    rows[0][0] = say("Net")
    yield Rows(_LEDGER, rows, ())
    if bank.left:
        yield Text(
            say_count("The bank holds {n:,} chip.", "The bank holds {n:,} chips.", bank.left)
        )
    elif bank.left == 0:
        yield Text(say("The bank is broken."))


def remarks_on_round(report: RoundReport) -> Iterator[Text]:
    """Yield sentences on a round's stakes that the bank could not cover, shares and claims."""
    already_broken = any(note.code == "bank-broken" for note in report.notes)
    for number, outcome in enumerate(report.outcomes, 1):
        payment = outcome.payment
        if payment and payment.played < payment.staked and not already_broken:
            told = say(
                "Tableau {number} staked {staked}, but the bank held only {played}."
                if payment.played
                else "Tableau {number} staked {staked}, but the bank was broken by then.",
                number=number,
                staked=payment.staked,
                played=payment.played,
            )
            yield Text(told)
        if len(outcome.shares) > 1 and outcome.chips:
            shares = ", ".join(f"{player} {signed(n)}" for player, n in outcome.shares.items())
            yield Text(say("Tableau {number} is shared: {shares}.", number=number, shares=shares))
        if claim := outcome.tableau.claim:
            yield _claim(claim, outcome, number if len(report.outcomes) > 1 else None)


def _claim(claim: Verdict, outcome: TableauResult, number: int | None) -> Text:
    """Say whether the verdict that someone claimed is right."""
    facts = {"claim": term(claim), "number": number, "result": say(WINS[outcome.showdown.verdict])}
    if outcome.claim_holds and number:
        return Text(say('The claim "{claim}" on tableau {number} holds.', **facts))
    if outcome.claim_holds:
        return Text(say('The claim "{claim}" holds.', **facts))
    if number:
        told = say('The claim "{claim}" on tableau {number} is wrong: {result}.', **facts)
        return Text(told, "wrong")
    return Text(say('The claim "{claim}" is wrong: {result}.', **facts), "wrong")


def written_trumps(ranks: Iterable[str], suit: str) -> str:
    """Write a hand's trumps as cards, or "none"."""
    return hand(Card(rank, suit) for rank in ranks) or say("none")


def _listed(ranks: Iterable[str], suit: str = "") -> str:
    """Write cards as a list in a sentence, such as "K, 7 and 2"."""
    return all_of(pretty(Card(rank, suit)) for rank in ranks)


def written_tricks(showdown: Showdown) -> str:
    """Write the banker's and the punter's tricks, such as "2–1"."""
    return f"{showdown.tricks['banker']}–{showdown.tricks['punter']}"


def why(showdown: Showdown) -> str:
    """Give the short reason for a verdict, with the cards that cancelled."""
    equal = showdown.cancelled
    if not equal:
        return _reason(showdown) if showdown.play else say("no trumps")
    cancel = say_count("{cards} cancels", "{cards} cancel", len(equal), cards=_listed(equal))
    return f"{cancel}; {_reason(showdown) if showdown.play else say('nothing left')}"


def _reason(showdown: Showdown) -> str:
    """Say what decided a verdict, among the trumps that did not cancel."""
    winner, play = showdown.verdict, showdown.play
    if winner == "an-carte":
        if sorted(map(len, showdown.left.values())) == [1, 2]:
            return say("one high, two low")
        return say("a trick each" if len(play) == 2 else "two tricks each")
    own, other = showdown.left[winner], showdown.left[OTHER[winner]]
    if not other:
        return say("{cards} unopposed", cards=_listed(own))
    if len(play) == 1:
        return say("{card} beats {other}", card=_listed(own), other=_listed(other))
    if showdown.tricks[winner] < showdown.tricks[OTHER[winner]]:
        return say("more trumps, by house rule")
    winners = (trick.card for trick in play if trick.winner == winner)
    return say("{cards} take tricks", cards=_listed(winners))


def _working(outcome: TableauResult, suit: str) -> Iterator[str]:
    """Yield the sentences that explain one verdict step by step."""
    showdown = outcome.showdown
    if equal := showdown.cancelled:
        yield say_count(
            "Held by both, {cards} cancels.",
            "Held by both, {cards} cancel.",
            len(equal),
            cards=_listed(equal, suit),
        )
    left: dict[str, str] = {
        side: written_trumps(ranks, suit) for side, ranks in showdown.left.items()
    }
    yield say("The trumps that count: banker {banker}, punter {punter}.", **left)
    for number, trick in enumerate(showdown.play, 1):
        yield _trick(number, trick, suit)
    yield _verdict(showdown)
    for rule, value, verdict in outcome.depends_on or ():
        yield say(
            "With {rule}={value} ({meaning}), {result} instead.",
            rule=rule,
            value=value,
            meaning=meaning(rule, value),
            result=say(WINS[verdict]),
        )
    if not outcome.depends_on:
        yield say("No single change of house rule would alter this verdict.")


def _trick(number: int, trick: NotionalTrick, suit: str) -> str:
    """Tell in a sentence how one trick of a showdown goes."""
    facts = {"number": number, "winner": term(trick.winner), "card": _listed([trick.card], suit)}
    if trick.beaten is None:
        return say("Trick {number}: the {winner}'s {card} meets no trump, and wins.", **facts)
    facts |= {"leader": term(trick.leader), "beaten": _listed([trick.beaten], suit)}
    if trick.winner == trick.leader:
        return say("Trick {number}: the {leader} leads {card} and takes the {beaten}.", **facts)
    return say(
        "Trick {number}: the {leader} leads {beaten}, and the {winner} takes it with the {card}.",
        **facts,
    )


def _verdict(showdown: Showdown) -> str:
    """Say who wins a showdown, and by how many tricks."""
    verdict = showdown.verdict
    if verdict == "an-carte":
        level = written_tricks(showdown)
        return say("The tricks are level at {tricks}: an-carte, and nobody pays.", tricks=level)
    own, other = showdown.tricks[verdict], showdown.tricks[OTHER[verdict]]
    tricks = say_count("{n} trick to {other}", "{n} tricks to {other}", own, other=other)
    return say(
        "The {winner} wins by {tricks}."
        if own > other
        else "The {winner} wins with the longer hand, by house rule, despite {tricks}.",
        winner=term(verdict),
        tricks=tricks,
    )
