"""The scripts for old écarté: a deal, a game, the king, a card, and the mishaps of play."""

from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from ...model.cards import Card
from ...model.entries.old import DEALER, ELDER, OTHER, SEATS
from ...model.players import Player, Seat
from ...old.position import Position
from ...old.ruling import DealReport
from ...old.tricks import HAND_SIZE, PACK, beats
from ...output.wording import questions
from ...output.wording.ask import notation
from ...output.wording.questions import Question
from ...output.wording.text import term
from ...season.dispute import Matter
from .answers import Answer, written_cards
from .interview import Interview

Incident: TypeAlias = Literal["revoke", "concession"]


class _KingStory(NamedTuple):
    """The answers about the king of trumps, as points to rule on and as notation for the deal."""

    matters: list[Matter]
    statements: list[str]


def points(interview: Interview, incident: Incident | None = None) -> list[Matter]:
    """Ask the questions that score one deal outside any game, skipping a known `incident`."""
    return deal(interview, "", incident)


def game(interview: Interview, incident: Incident | None = None) -> list[Matter]:
    """Ask for both players' scores in a game, and then about the deal that was played next."""
    scores = [
        interview.ask(each).value for each in (questions.DEALERS_SCORE, questions.ELDERS_SCORE)
    ]
    opening = game_line(interview, *scores)
    interview.judge(opening)
    if max(map(int, scores)) >= interview.rules.target:
        sample = f"{opening}; {notation('hearts')}"
        return [Matter("allowed", sample, ["target"], has_stand_ins=True)]
    return deal(interview, opening, incident)


def game_line(interview: Interview, dealers: int | str, elders: int | str) -> str:
    """Write the line of a game at this score. Players with no names are called by their seats."""
    dealer, elder = (
        interview.written(seat) if interview.seats else f'"{term(seat)}"'
        for seat in (DEALER, ELDER)
    )
    return notation("game", dealer=dealer, dealers=dealers, elder=elder, elders=elders)


def deal(interview: Interview, opening: str, incident: Incident | None = None) -> list[Matter]:
    """Ask whatever decides the points of a deal, which comes after the `opening` game line."""

    def line(*statements: str) -> str:
        return "; ".join(filter(None, [opening, ", ".join(filter(None, statements))]))

    king = _king(interview)
    if king.statements and isinstance(interview.judge(line(*king.statements)), DealReport):
        return [*king.matters, Matter("points", line(*king.statements))]  # it ended the game

    exchange = interview.ask(questions.EXCHANGE)
    statements = [exchange.notation, *king.statements]
    happened = incident or interview.ask(questions.INCIDENT).value
    if happened == "concession":
        conceder = _seat(interview, questions.CONCEDER)
        statements.append(interview.ask(questions.TRICKS_BEFORE, conceder).notation)
    elif happened == "revoke":
        revoker = _seat(interview, questions.REVOKER)
        statements.append(notation("revokes", who=interview.written(revoker)))
        statements.append(interview.ask(questions.TRICKS, revoker).notation)
    else:
        statements.append(interview.ask(questions.TRICKS, ELDER).notation)
    about = ["after-exchange"] if exchange.value == "changed" else []
    return [*king.matters, Matter("points", line(*statements), about)]


def king(interview: Interview) -> list[Matter]:
    """Ask about the king of trumps, and then about the whole deal if that is in dispute too."""
    matters = _king(interview).matters
    if not matters:
        return [Matter("rules", about=["king-turned", "king-held", "king-call"])]
    wanted = interview.ask(questions.WHAT_ELSE).value
    if wanted == "yes":
        return matters
    return game(interview) if wanted == "game" else points(interview)


def card(interview: Interview) -> list[Matter]:
    """Ask about a trick, to rule whether its second card was legal; if not, ask what followed."""
    trump = interview.ask(questions.TRUMPS)
    (lead,) = interview.ask(questions.LEAD).cards
    interview.judge(f"{trump.notation}, {notation('led', lead=written_cards([lead]))}")
    (reply,) = interview.ask(questions.REPLY).cards

    def trick(held: list[Card]) -> str:
        """Write the trick, with the hand filled up by cards that could not have been played."""
        idle = (each for each in reversed(PACK) if each.suit not in (trump.value, lead.suit))
        hand = [*held, *(each for each in idle if each not in held)][:HAND_SIZE]
        cards = {"lead": written_cards([lead]), "reply": written_cards([reply])}
        played = notation("trick", dealer=term(DEALER), hand=written_cards(hand), **cards)
        return f"{trump.notation}, {played}"

    held = [reply]
    interview.judge(trick(held))
    follows = reply.suit == lead.suit
    if not (follows and beats(reply, lead, trump.value)):  # which nothing else could forbid
        held += [each for each in interview.ask(questions.OTHER_CARDS).cards if each != reply]
    position = interview.judge(trick(held))
    assert isinstance(position, Position)
    if any("legal" in note.facts for note in position.notes):
        return [Matter("card", trick(held), ["card-order"], has_stand_ins=True), *revoke(interview)]
    if not follows:
        duty = "trumping"
    elif lead.suit == trump.value:
        duty = "overtrump"
    else:
        duty = "win-trick"
    about = ["card-order", "follow-suit", duty, "trick-winner"]
    return [Matter("card", trick(held), about, has_stand_ins=True)]


def revoke(interview: Interview) -> list[Matter]:
    """Ask whether an illegal card was put right, and score the deal if it was not."""
    if interview.ask(questions.NOTICED).value == "later":
        return points(interview, "revoke")
    return [Matter("replay", notation("replayed"), has_stand_ins=True)]


def concession(interview: Interview) -> list[Matter]:
    """Ask about a deal that a player gave up."""
    return points(interview, "concession")


def look(interview: Interview) -> list[Matter]:
    """Ask which discarded cards a player looked at, to rule whether that was allowed."""
    looked = interview.ask(questions.LOOKED_AT)
    if not looked.notation:
        return [Matter("rules", about=["discards", "peek"])]
    return [Matter("peek", looked.notation, has_stand_ins=True)]


def wrong_dealer(interview: Interview) -> list[Matter]:
    """Ask who dealt, and build a sample game from which to rule on dealing out of turn."""
    seats = {seat: Player.named(term(seat)) for seat in SEATS}
    dealt = replace(interview, seats=seats).ask(questions.WHO_DEALT)
    sample = f"{game_line(interview, 0, 0)}; {dealt.notation}"
    return [Matter("dealer", sample, ["wrong-dealer"], has_stand_ins=True)]


def _seat(interview: Interview, question: Question) -> Seat:
    return DEALER if interview.ask(question).value == DEALER else ELDER


def _king(interview: Interview) -> _KingStory:
    """Ask who had the king, and when it was announced."""
    answer = interview.ask(questions.KING)
    if answer.value == "nobody":
        return _KingStory([], [])
    if answer.value == "turned":
        return _KingStory([Matter("king", answer.notation, ["king-turned"])], [answer.notation])
    seat = _seat(interview, questions.KING)
    own = _announcement(interview, seat)
    is_false = _timing(interview, seat).value == "false"
    if is_false and interview.ask(questions.OTHERS_KING, OTHER[seat]).value == "yes":
        other = _announcement(interview, OTHER[seat])
        return _KingStory(own.matters + other.matters, own.statements + other.statements)
    return own


def _timing(interview: Interview, seat: Seat) -> Answer:
    return interview.ask(questions.ELDERS_KING if seat == ELDER else questions.DEALERS_KING, seat)


def _announcement(interview: Interview, seat: Seat) -> _KingStory:
    """Ask when a player announced the king of trumps, and find whether that was in time."""
    when = _timing(interview, seat)
    if when.value == "false":
        return _KingStory([Matter("king", when.notation, ["take-back"])], [when.notation])
    sample = f"{notation('hearts')}, {when.notation}"
    position = interview.judge(sample)
    assert isinstance(position, Position)
    matter = Matter("king", sample, ["king-held", "king-call"], has_stand_ins=True)
    if not position.facts.king.announced:
        return _KingStory([matter], [])
    code = "king" if position.facts.king.timely else "late-king"
    return _KingStory([matter], [notation(code, who=interview.written(seat))])
