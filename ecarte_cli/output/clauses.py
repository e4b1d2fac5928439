"""Word what is found on each point of a dispute, as clauses from the exact to the general.

The first finding answers what was asked.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from ..club.judge import RoundReport, TableauResult
from ..model.entries.old import DEALER, SEATS
from ..model.findings import Note
from ..model.players import Nameless, Player, Seat
from ..model.results import Failure
from ..old.position import Position
from ..old.ruling import DealReport
from ..old.tricks import beats
from ..season.dispute import Matter, Ruling
from .club.table import WINS, why, written_trumps
from .conditions import Finding
from .old.table import item_label
from .wording.basis import meaning
from .wording.messages import failure_cause, note_message
from .wording.text import all_of, any_of, named, pretty, say, scoreline, signed

_Labels: TypeAlias = Mapping[Seat, Player]  # what each player is called


def findings(rulings: Sequence[Ruling], labels: _Labels) -> dict[str, Finding]:
    """Return the findings on all the points of a dispute, by topic and without repeats."""
    found: dict[str, Finding] = {}
    for finding in (each for ruling in rulings for each in _findings(ruling, labels)):
        if all(finding.wordings[0] != other.wordings[0] for other in found.values()):
            topic = finding.topic + "+" * (finding.topic in found)
            found[topic] = finding._replace(topic=topic)
    return found


def _findings(ruling: Ruling, labels: _Labels) -> Iterator[Finding]:
    matter, result = ruling.matter, ruling.result
    match matter.focus, result:
        case "may", _:
            yield _may(result if isinstance(result, Failure) else None, labels)
        case "plays" | "deals", DealReport() as report:
            yield _seated(report, matter)
            if matter.focus == "deals" and "coming-in" in matter.about:
                players = all_of(sorted(report.seats.values(), reverse=True))
                told = say("the next game is between {players}", players=players)
                yield Finding("pair", [told], is_minor=True)
        case "allowed", RoundReport() | DealReport() as report:
            yield _allowed(report.notes)
            may_be_void = report.notes or "third-copy" in matter.about
            if may_be_void and all(note.code != "bank-broken" for note in report.notes):
                told = say("a round that has been dealt is settled all the same")
                yield Finding("settled", [told], is_minor=True)
        case _, RoundReport() as report:
            yield from _round(report, matter)
        case _, DealReport() as report:
            yield from _deal(report, matter, labels)
        case "king", Position() | None as position:
            yield _king(position, labels)
        case "card", Position() as position:
            yield from _card(position, matter)
        case "rules", _:
            return
        case _:
            yield Finding(_TOPICS.get(matter.focus, matter.focus), [_mishap(ruling)])


_TOPICS = {"replay": "revoke", "stands": "revoke", "own-discards": "peek"}


def _mishap(ruling: Ruling) -> str:
    """Say what follows from an illegal card, a look at the discards, or a deal out of turn."""
    notes = ruling.result.notes if isinstance(ruling.result, Position) else ()
    match ruling.matter.focus:
        case "replay":
            return say(
                "the illegal card is taken back and the trick is played again, "
                "with no other penalty"
            )
        case "stands":
            fines = (
                meaning(each.rule, each.value)
                for each in ruling.basis
                if each.rule != "revoke-stands"
            )
            return say("the tricks count as they were played, but {rule}", rule="; ".join(fines))
        case "peek":
            return say(
                "the player who looked must play this deal with open cards, "
                "and loses no points for it"
            )
        case "own-discards":
            return say(
                "nobody may look at the discards, but there is no penalty for a look at one's own"
            )
        case "dealer" if any(note.code == "wrong-dealer" for note in notes):
            return say(
                "the wrong player dealt, but there is no penalty: a deal that was played is scored "
                "as it stands, and the other player deals next"
            )
        case "dealer":
            return say("the right player dealt")
    return say("the game was already won, so this deal counts for nothing")


def _may(failure: Failure | None, labels: _Labels) -> Finding:
    """Say whether a step of the exchange is allowed and, if it is not, why."""
    if failure is None:
        return Finding("may", [say("yes, that is allowed")])
    if failure.fault.code == "exchange-over":
        cause = say(
            "cards are changed only if {elder} asks and {dealer} agrees",
            elder=labels["elder"],
            dealer=labels["dealer"],
        )
    elif failure.fault.code == "exchange-order":
        cause = say("{elder} changes cards first", elder=labels["elder"])
    else:
        cause = failure_cause(failure, labels)
    return Finding(
        "may",
        [say("no, that is not allowed: {cause}", cause=cause), say("no, that is not allowed")],
    )


def _seated(report: DealReport, matter: Matter) -> Finding:
    """Say whether the player who claims it plays, or deals, in a sample deal that comes next."""
    claimant, dealer = Player.named(matter.claimant), report.seats[DEALER]
    if matter.focus == "deals" and dealer == claimant:
        wordings = [
            say("yes, {player} deals next", player=dealer),
            say("yes, that player deals next"),
        ]
    elif matter.focus == "deals":
        wordings = [
            say("no, {player} deals next", player=dealer),
            say("no, that player does not deal next"),
        ]
    elif claimant in report.seats.values():
        wordings = [
            say("yes, {player} plays the next game", player=claimant),
            say("yes, that player plays the next game"),
        ]
    else:
        players = all_of(sorted(report.seats.values(), reverse=True))
        wordings = [
            say("no, the next game is between {players}", players=players),
            say("no, that player does not play the next game"),
        ]
    return Finding("seat", wordings)


def _allowed(notes: Sequence[Note]) -> Finding:
    """Say which rules of the bank a round broke, or that it broke none."""
    if not notes:
        return Finding("allowed", [say("that is within the rules")])
    breach = "; ".join(note_message(note, {}) for note in notes)
    return Finding(
        "allowed",
        [
            say("that is against the rules: {breach}", breach=breach),
            say("that is against the rules"),
        ],
    )


def _round(report: RoundReport, matter: Matter) -> Iterator[Finding]:
    """Tell the chips of a round and who won each showdown, and then give each tableau a line."""
    numbered = list(enumerate(report.outcomes, 1))
    has_cards = not matter.has_stand_ins or bool(matter.unknown_hands)
    has_chips = matter.focus == "chips"
    bankers_chips = -sum(each.chips or 0 for each in report.outcomes)
    if has_chips:
        for number, outcome in numbered:
            loose = _within_the_bank(outcome, number) if matter.is_rough else []
            yield Finding(f"chips {number}", [*_chips(outcome, number), *loose], "chips")
        yield Finding("total", [_bankers_total(bankers_chips)], "chips", is_minor=True)
        yield from (x for n, each in numbered for x in _shares(each, n))
    for number, outcome in numbered if has_cards else ():
        is_known = number not in matter.unknown_hands
        told = (
            _winner(outcome, number if numbered[1:] else None)
            if is_known
            else [say("tableau {number} cannot be judged without its cards", number=number)]
        )
        yield Finding(f"winner {number}", told, "winners", is_minor=has_chips)
    for number, outcome in numbered:
        parts = [_cards(outcome, report.round.suit)] if has_cards else []
        parts += _stakes(outcome) if has_chips else []
        if number not in matter.unknown_hands:
            line = say("tableau {number}: {details}", number=number, details="; ".join(parts))
            yield Finding(f"line {number}", [line], is_minor=True, is_line=True)
    if has_chips:
        yield _bankers_line(bankers_chips, report.left)


def _bankers_line(chips: int, left: int | None) -> Finding:
    """Give the banker's total a line, with what is `left` in the bank if it has a limit."""
    line = say("the banker: {chips} in all", chips=signed(chips))
    parts = [line]
    if left is not None:
        parts += [
            say("the bank is left with {chips}" if left else "the bank is broken", chips=left)
        ]
    return Finding("banker", ["; ".join(parts), line], is_minor=True, is_line=True)


def _winner(outcome: TableauResult, number: int | None) -> list[str]:
    """Say who won a showdown, naming the punter by his `number` if there are several."""
    verdict = outcome.showdown.verdict
    if number is None:
        return [_with_tricks(outcome), say(WINS[verdict])]
    if verdict == "an-carte":
        return [say("punter {number} has an-carte", number=number)]
    return [
        say(
            "punter {number} wins" if verdict == "punter" else "punter {number} loses",
            number=number,
        )
    ]


def _with_tricks(outcome: TableauResult) -> str:
    """Say who won a showdown, with the winner's tricks first."""
    verdict, tricks = outcome.showdown.verdict, outcome.showdown.tricks
    banker, punter = tricks["banker"], tricks["punter"]
    score = f"{punter}–{banker}" if verdict == "punter" else f"{banker}–{punter}"
    return say(
        "{result}, with the tricks {tricks}",
        result=say(WINS[verdict]),
        tricks=score,
    )


def _cards(outcome: TableauResult, suit: str) -> str:
    held = outcome.showdown.held
    return say(
        "the punter has {punter} and the banker {banker}, so {result} ({why})",
        punter=written_trumps(held["punter"], suit),
        banker=written_trumps(held["banker"], suit),
        result=_with_tricks(outcome),
        why=why(outcome.showdown),
    )


def _chips(outcome: TableauResult, number: int) -> list[str]:
    """Say what a tableau is paid or pays: in chips, and then without a figure."""
    payment = outcome.payment
    if not (payment and payment.chips):
        return [say("tableau {number} neither pays nor is paid", number=number)]
    is_whole = payment.played == payment.staked
    if payment.chips > 0:
        general = say(
            "tableau {number} is paid its stake"
            if is_whole
            else "tableau {number} is paid only what the bank holds",
            number=number,
        )
        return [
            say("tableau {number} is paid {chips}", number=number, chips=payment.chips),
            general,
        ]
    general = say(
        "tableau {number} pays its stake"
        if is_whole
        else "tableau {number} pays only as much as the bank holds",
        number=number,
    )
    return [say("tableau {number} pays {chips}", number=number, chips=-payment.chips), general]


def _shares(outcome: TableauResult, number: int) -> Iterator[Finding]:
    """Say how a tableau's chips are shared, if the bank could not answer all its stakes."""
    payment = outcome.payment
    if payment and payment.chips and len(payment.shares) > 1 and payment.played < payment.staked:
        shares = ", ".join(f"{player} {signed(n)}" for player, n in payment.shares.items())
        told = say("tableau {number} is shared: {shares}", number=number, shares=shares)
        yield Finding(f"shares {number}", [told], is_minor=True)


def _within_the_bank(outcome: TableauResult, number: int) -> list[str]:
    """Say what is true of a tableau's chips, whatever its stake and the bank were."""
    if outcome.showdown.verdict == "an-carte":
        return []
    told = say(
        "tableau {number} is paid its stake, as far as the bank then covers it"
        if outcome.showdown.verdict == "punter"
        else "tableau {number} pays its stake, as far as the bank then covers it",
        number=number,
    )
    return [told]


def _bankers_total(chips: int) -> str:
    if not chips:
        return say("the banker ends level")
    return say(
        "the banker wins {chips} in all" if chips > 0 else "the banker loses {chips} in all",
        chips=abs(chips),
    )


def _stakes(outcome: TableauResult) -> list[str]:
    """Say a tableau's stake back, with as much of it as the bank could answer, and the shares."""
    payment = outcome.payment
    assert payment
    parts = [say("staked {chips}", chips=payment.staked)]
    if payment.played < payment.staked:
        parts.append(
            say(
                "the bank held only {chips}" if payment.played else "the bank was broken by then",
                chips=payment.played,
            )
        )
    is_named = any(not isinstance(player, Nameless) for player in payment.shares)
    shares = ", ".join(f"{named(player)} {signed(n)}" for player, n in payment.shares.items())
    return [*parts, shares if is_named else say("{chips} in all", chips=signed(payment.chips))]


def _deal(report: DealReport, matter: Matter, labels: _Labels) -> Iterator[Finding]:
    """Tell how a game stands after a deal, the deal's points, and whatever was irregular in it."""
    is_told = False  # so that the points would add nothing, if they are not certain
    if report.game and report.running:
        scores = {labels[seat]: report.running[player] for seat, player in report.seats.items()}
        is_told = bool(report.game.winner) or not matter.has_stand_ins
        yield from _game(scores, is_won=bool(report.game.winner), is_exact=not matter.has_stand_ins)
    for seat in sorted(SEATS, key=lambda seat: -report.score.points[seat]):
        yield Finding(
            f"points {labels[seat]}", _points(report, seat, labels), "points", is_minor=is_told
        )
    if report.score.spared == "king":
        told = say("the king spares the fine for not changing cards")
        yield Finding("spared", [told], is_minor=True)
    # The king and a revoke have sentences or points of their own.
    for note in report.notes:
        if note.code not in ("late-king", "false-king", "revoke"):
            yield Finding(note.code, [note_message(note, labels)], is_minor=True)


def _game(scores: Mapping[Player, int], *, is_won: bool, is_exact: bool) -> Iterator[Finding]:
    if is_won:
        general = say("{who} wins the game", who=max(scores, key=scores.__getitem__))
        score = scoreline(sorted(scores.values(), reverse=True))
        yield Finding("game", [f"{general}, {score}", general] if is_exact else [general])
        return
    yield Finding("game", [say("nobody has won yet")], "game")
    if is_exact:
        score = ", ".join(f"{player} {points}" for player, points in scores.items())
        yield Finding("score", [say("the score is: {score}", score=score)], "game")


def _points(report: DealReport, seat: Seat, labels: _Labels) -> list[str]:
    """Word one player's points: with the items that make them up, and then without."""
    items = [each for each in report.score.items if each.seat == seat]
    listed = (f"{item_label(x)} {x.points:+}" if items[1:] else item_label(x) for x in items)
    told = say("{who} scores {points}", who=labels[seat], points=signed(report.score.points[seat]))
    return [f"{told} ({', '.join(listed)})", told] if items else [told]


def _king(position: Position | None, labels: _Labels) -> Finding:
    nothing = say("the king scores nothing")
    king = position and position.facts.king
    if not king:
        return Finding("king", [nothing])
    if king.turned:
        return Finding("king", [say("{who} scores 1 for turning the king", who=labels[DEALER])])
    if king.holder and king.timely:
        return Finding(
            "king", [say("the king counts: {who} scores 1 for it", who=labels[king.holder])]
        )
    return Finding("king", ["; ".join(note_message(note, labels) for note in king.notes), nothing])


def _card(position: Position, matter: Matter) -> Iterator[Finding]:
    """Say whether the reply to a lead was legal and, if it was, which card takes the trick."""
    deal = position.facts.deal
    assert deal.play
    assert deal.trump
    lead, reply = deal.play.written.cards
    facts = {"lead": pretty(lead), "reply": pretty(reply)}
    if legal := next(
        (note.facts["legal"] for note in position.notes if "legal" in note.facts), None
    ):
        general = say("{reply} could not be played", **facts)
        cards = any_of(map(pretty, legal))
        exact = say(
            "{reply} could not be played: on {lead} the card had to be {legal}",
            legal=cards,
            **facts,
        )
        yield Finding("card", [general] if matter.unknown_hands else [exact, general])
        return
    yield Finding("card", [say("{reply} was a legal reply to {lead}", **facts)], "card")
    winner = reply if beats(reply, lead, deal.trump.suit) else lead
    yield Finding("trick", [say("{card} takes the trick", card=pretty(winner))], "card")
