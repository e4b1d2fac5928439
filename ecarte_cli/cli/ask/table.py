"""The scripts that end in a yes or a no: on the exchange, and on who sits and deals next.

Each writes a sample log in which the thing is tried, and leaves the answer to the judge.
"""

from ...model.entries.old import DEALER, ELDER
from ...model.players import Seat
from ...old.exchange import TALON
from ...old.tricks import HAND_SIZE
from ...output.wording import questions
from ...output.wording.ask import called, notation
from ...output.wording.text import term
from ...season.dispute import Focus, Matter
from .interview import Interview


def exchange(interview: Interview) -> list[Matter]:
    """Ask about one step of an exchange of cards, to rule whether it is allowed."""
    topic, asked = interview.ask(questions.EXCHANGE_TOPIC).value, notation("proposes")
    of_turn_up = ["turn-up", "turn-up-last"]
    if topic == "refuse":
        return [_may([asked, notation("refuses")], "decline", "after-exchange")]
    if topic == "first":
        return [_may([asked, _discard(DEALER, 1)])]
    if topic == "again":
        left = int(interview.ask(questions.TALON_LEFT).value)
        return [_may([*_drawn(max(TALON - left, 1)), asked, _discard(ELDER, 1)], *of_turn_up)]
    seat = interview.seat_of(interview.ask(questions.CHANGER))
    if interview.ask(questions.AGREED).value == "no":
        return [_may([asked, notation("refuses"), _discard(seat, 1)])]
    size = int(interview.ask(questions.DISCARDS).value)
    left = int(interview.ask(questions.TALON_LEFT).value) if 0 < size <= HAND_SIZE else TALON
    steps = _drawn(TALON - left)
    if seat == DEALER:  # whose turn comes only after a card has been drawn by the other
        steps = [*_drawn(TALON - left - 1), _discard(ELDER, 1)]
    return [_may([*steps, _discard(seat, size)], "exchange-size", *of_turn_up * (size > left))]


def _drawn(cards: int) -> list[str]:
    """Write whole exchanges in which so many cards are drawn."""
    steps = []
    while cards > 0:
        elders = min(cards, HAND_SIZE)
        dealers = min(cards - elders, HAND_SIZE)
        steps += [_discard(ELDER, elders), _discard(DEALER, dealers)]
        cards -= elders + dealers
    return steps


def _discard(seat: Seat, size: int) -> str:
    return notation("discards", who=term(seat), answer=size)


def _may(steps: list[str], *about: str) -> Matter:
    return Matter("may", ", ".join(steps), ["exchange", *about], has_stand_ins=True)


def seats(interview: Interview) -> list[Matter]:
    """Ask about a player who claims to play or to deal next, to rule whether he does."""
    topic = interview.ask(questions.SEAT_TOPIC).value
    if topic == "start":
        return [Matter("rules", about=["first-dealer"])]
    a_deal = f"{notation('deal')} {notation('takes', who=term(ELDER), answer=3)}"
    if topic == "turn":
        has_dealt = interview.ask(questions.DEALT_LAST).value == "yes"
        players = [_quoted("claimant"), _quoted("opponent")][:: 1 if has_dealt else -1]
        log = [f"{notation('next-game')} {', '.join(players)}", a_deal, a_deal]
        return [
            Matter("deals", "; ".join(log), ["wrong-dealer"], True, claimant=called("claimant"))
        ]

    role = interview.ask(questions.ROLE).value
    is_waiting = role in ("first", "later") or (role, topic) == ("winner", "play")
    is_waiting = is_waiting or interview.ask(questions.ANYONE_WAITING).value == "yes"
    has_loser_dealt = topic == "deal" and interview.ask(questions.LAST_DEALER).value == "loser"
    winner = f"{_quoted('winner')} {interview.rules.target - 1}"
    players = [winner, _quoted("loser")][:: -1 if has_loser_dealt else 1]
    players += [_quoted("first"), _quoted("later")] * is_waiting
    won = f"{notation('deal')} {notation('takes', who=_quoted('winner'), answer=3)}"
    log = [f"{notation('next-game')} {', '.join(players)}", won, notation("next-game"), a_deal]
    about = ["coming-in", *["wrong-dealer"] * (topic == "deal")]
    focus: Focus = "plays" if topic == "play" else "deals"
    return [Matter(focus, "; ".join(log), about, True, claimant=called(role))]


def _quoted(role: str) -> str:
    return f'"{called(role)}"'
