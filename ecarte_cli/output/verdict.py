"""Word the end of `ecarte ask`: the verdict in sentences, its rules, and its notation."""

import shlex
import subprocess
import sys
from collections.abc import Iterator, Sequence

from ..club.judge import RoundReport, TableauResult
from ..model.entries.old import SEATS
from ..model.findings import Note
from ..model.players import Seat
from ..model.rule_book import RULE_BOOK
from ..old.position import Position
from ..old.ruling import DealReport
from ..old.tricks import beats
from ..season.dispute import Ruling
from .club.table import WINS, remarks_on_round, why, written_tricks, written_trumps
from .old.table import item_label
from .rule_book import HEADINGS
from .view import Block, Text, Working
from .wording.basis import meaning, read_out
from .wording.messages import note_message, note_sentence
from .wording.text import any_of, pretty, say, scoreline, signed, term, who


def verdict(rulings: Sequence[Ruling]) -> str:
    """Join the verdicts on all the points of a dispute into one paragraph, without repeats."""
    sentences = (sentence for ruling in rulings for sentence in _sentences(ruling))
    return " ".join(dict.fromkeys(sentences))


def verdict_blocks(told: str, rulings: Sequence[Ruling]) -> Iterator[Block]:
    """Show a verdict and the rules behind it or, with no verdict, the rules under their games."""
    citations = dict.fromkeys(citation for ruling in rulings for citation in ruling.basis)
    if told:
        yield Text(say("Verdict: {verdict}", verdict=told), "strong")
        yield Working([read_out(citation) for citation in citations])
        return
    for chapter, heading in HEADINGS.items():
        if rules := [read_out(each) for each in citations if RULE_BOOK[each.rule].game == chapter]:
            yield Text(say(heading), "strong")
            yield Working(rules)


def depending_on(questions: Sequence[str], cases: Sequence[tuple[str, str]]) -> Iterator[Block]:
    """Show the questions that were left open, and the verdict for each way to answer them."""
    yield Text(say("The verdict depends on what is not known:"), "strong")
    yield Working(questions)
    for answers, told in cases:
        yield Text(say("If the answer is {answers}: {verdict}", answers=answers, verdict=told))


def house_rules(changes: Sequence[tuple[str, str, str | None]]) -> Working:
    """List each house rule and value that would change the verdict, with the verdict under it."""
    steps = []
    for rule, value, told in changes:
        facts = {"rule": rule, "value": value, "meaning": meaning(rule, value)}
        told = told or say("More facts would be needed.")
        steps.append(
            say("With the house rule {rule}={value} ({meaning}): {verdict}", verdict=told, **facts)
        )
    return Working(steps or [say("No single change of house rule would alter this verdict.")])


def as_commands(rulings: Sequence[Ruling], options: Sequence[str]) -> list[str]:
    """Return the `ecarte` shell commands that reproduce these rulings, one to a line."""
    lines = []
    for ruling in rulings:
        if ruling.result:
            command = ["next"] if isinstance(ruling.result, Position) else []
            lines.append(_command_line(["ecarte", *command, *options, ruling.matter.notation]))
    return lines


def _command_line(words: Sequence[str]) -> str:
    """Quote a command for the system's shell."""
    if sys.platform == "win32":
        # To cmd.exe a backslash escapes nothing, so a quote inside quotes is doubled instead.
        return subprocess.list2cmdline(words).replace('\\"', '""')
    return shlex.join(words)


def notation_heading(rulings: Sequence[Ruling]) -> Text:
    """Return the heading for a dispute's notation, which says if it includes sample values."""
    if any(ruling.matter.has_stand_ins for ruling in rulings):
        return Text(say("The same as notation, with samples for what was not asked:"))
    return Text(say("The same as notation:"))


def _sentences(ruling: Ruling) -> Iterator[str]:
    focus, result = ruling.matter.focus, ruling.result
    if isinstance(result, RoundReport):
        if focus == "allowed":
            yield from _allowed(result.notes)
        else:
            yield from _round(result, has_cards=not ruling.matter.has_stand_ins)
    elif isinstance(result, DealReport):
        yield from _deal(result)
    elif result is None:
        return
    elif focus == "king":
        yield _king(result)
    elif focus == "card":
        yield from _card(result)
    elif focus == "replay":
        yield say(
            "The illegal card is taken back and the trick is played again, with no other penalty."
        )
    elif focus == "peek":
        yield say(
            "The player who looked must play this deal with open cards, and loses no points for it."
        )
    elif focus == "dealer":
        yield _dealer(result)
    else:
        yield from (note_sentence(note, {}) for note in result.notes)


def _allowed(notes: Sequence[Note]) -> Iterator[str]:
    """Yield a sentence for each bank rule that a round broke, or one saying that it broke none."""
    if not notes:
        yield say("That is within the rules.")
    for note in notes:
        yield say("That is against the rules: {breach}.", breach=note_message(note, {}))


def _round(report: RoundReport, *, has_cards: bool) -> Iterator[str]:
    """Tell each showdown of a round, the chips that it moves, and what the bank is left with."""
    for number, outcome in enumerate(report.outcomes, 1):
        if has_cards:
            yield _showdown(outcome, number, report.round.suit)
        if outcome.chips is not None:
            yield _chips(outcome.chips, number)
    yield from (remark.text for remark in remarks_on_round(report))
    if report.left == 0:
        yield say("The bank is broken.")
    elif report.left:
        yield say("The bank is left with {chips}.", chips=report.left)


def _showdown(outcome: TableauResult, number: int, suit: str) -> str:
    showdown = outcome.showdown
    return say(
        "The banker ({banker}) against punter {number} ({punter}): {result}, with the "
        "tricks {tricks} ({why}).",
        number=number,
        punter=written_trumps(showdown.held["punter"], suit),
        banker=written_trumps(showdown.held["banker"], suit),
        result=say(WINS[showdown.verdict]),
        tricks=written_tricks(showdown),
        why=why(showdown),
    )


def _chips(chips: int, number: int) -> str:
    if chips > 0:
        return say("Tableau {number} is paid {chips}.", number=number, chips=chips)
    if chips < 0:
        return say("Tableau {number} pays {chips}.", number=number, chips=-chips)
    return say("Tableau {number} neither pays nor is paid.", number=number)


def _deal(report: DealReport) -> Iterator[str]:
    """Tell the points of a deal, whatever was irregular in it, and how the game then stands."""
    points = {seat: _points(report, seat) for seat in SEATS}
    yield say(
        "For the deal, the elder scores {elder} and the dealer {dealer}.",
        elder=points["elder"],
        dealer=points["dealer"],
    )
    if report.score.spared == "king":
        yield say("The king spares the fine for not changing cards.")
    # The king and a revoke have sentences or points of their own.
    told_already = ("late-king", "false-king", "revoke")
    yield from (note_sentence(note, {}) for note in report.notes if note.code not in told_already)
    if not (report.game and report.running):
        return
    scores = {seat: report.running[player] for seat, player in report.seats.items()}
    if report.game.winner:
        winner = max(scores, key=scores.__getitem__)
        score = scoreline(sorted(scores.values(), reverse=True))
        yield say("{who} wins the game, {score}.", who=who(winner, {}), score=score)
    else:
        yield say(
            "Nobody has won yet: the elder has {elder}, and the dealer {dealer}.",
            elder=scores["elder"],
            dealer=scores["dealer"],
        )


def _points(report: DealReport, seat: Seat) -> str:
    """Write one player's points, with the items that make them up."""
    items = [
        f"{item_label(each)} {each.points:+}" for each in report.score.items if each.seat == seat
    ]
    total = signed(report.score.points[seat])
    return f"{total} ({', '.join(items)})" if items else total


def _king(position: Position) -> str:
    king = position.facts.king
    if king.turned:
        return say("The dealer scores 1 for turning the king.")
    if king.holder and king.timely:
        return say("The king counts: the {seat} scores 1 for it.", seat=term(king.holder))
    return " ".join(note_sentence(note, {}) for note in king.notes)


def _card(position: Position) -> Iterator[str]:
    """Say whether the reply to a lead was legal and, if it was, which card takes the trick."""
    deal = position.facts.deal
    assert deal.play
    assert deal.trump
    lead, reply = deal.play.written.cards
    facts = {"lead": pretty(lead), "reply": pretty(reply)}
    for note in position.notes:
        if legal := note.facts.get("legal"):
            cards = any_of(map(pretty, legal))
            yield say(
                "{reply} could not be played: on {lead} the card had to be {legal}.",
                legal=cards,
                **facts,
            )
            return
    yield say("{reply} was a legal reply to {lead}.", **facts)
    winner = reply if beats(reply, lead, deal.trump.suit) else lead
    yield say("{card} takes the trick, and its player leads next.", card=pretty(winner))


def _dealer(position: Position) -> str:
    if any(note.code == "wrong-dealer" for note in position.notes):
        return say(
            "The wrong player dealt. The text sets no penalty: a deal that was played is "
            "scored as it stands, and the other player deals next."
        )
    return say("The right player dealt.")
