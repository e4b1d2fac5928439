"""The scripts for old écarté: a deal, a game, the king, a card, and the mishaps of play."""

from collections.abc import Sequence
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
from ...output.wording.text import term
from ...season.dispute import Matter
from .answers import Answer, of_number, written_cards
from .interview import Contradiction, Interview, Samples

Incident: TypeAlias = Literal["revoke", "concession"]
_TOO_FAR = 4  # points from the target, which no deal can make up


class _KingStory(NamedTuple):
    """The answers about the king of trumps, as points to rule on and as notation for the deal."""

    matters: list[Matter]
    statements: list[str]
    is_supposed: bool = False
    is_scored: bool = False  # and nothing was wrong about it


def points(interview: Interview, incident: Incident | None = None) -> list[Matter]:
    """Ask the questions that score one deal outside any game, skipping a known `incident`."""
    return deal(interview, "", incident)


def game(interview: Interview) -> list[Matter]:
    """Ask for both players' scores in a game, and then about the deal that was played next."""
    target = interview.rules.target
    samples = Samples([*map(of_number, range(target - _TOO_FAR, target))], is_open_below=True)
    dealers = interview.ask(questions.DEALERS_SCORE, samples=samples)
    elders = (
        dealers if dealers.is_of_both else interview.ask(questions.ELDERS_SCORE, samples=samples)
    )
    if elders.is_of_both and elders.value != dealers.value:
        raise Contradiction
    opening = game_line(interview, dealers.value, elders.value)
    interview.judge(opening)
    if max(int(dealers.value), int(elders.value)) >= target:
        sample = f"{opening}; {notation('hearts')}"
        return [Matter("won", sample, ["target"], has_stand_ins=True)]
    scored, *others = deal(interview, opening)
    return [scored._replace(has_stand_ins=dealers.is_supposed or elders.is_supposed), *others]


def game_line(interview: Interview, dealers: int | str, elders: int | str) -> str:
    """Write the line of a game at this score. Players with no names are called by their seats."""
    dealer, elder = (
        interview.written(seat) if interview.seats else f'"{term(seat)}"'
        for seat in (DEALER, ELDER)
    )
    return notation("game", dealer=dealer, dealers=dealers, elder=elder, elders=elders)


def deal(interview: Interview, opening: str, incident: Incident | None = None) -> list[Matter]:
    """Ask whatever decides the points of a deal, which comes after the `opening` game line.

    The first matter is the deal itself, and any others are about the king.
    """

    def line(*statements: str) -> str:
        return "; ".join(filter(None, [opening, ", ".join(filter(None, statements))]))

    king = _king(interview)
    # The points tell enough of a king that scores, or of one that is only supposed.
    of_king = [
        Matter("rules", about=each.about) if king.is_supposed or king.is_scored else each
        for each in king.matters
    ]
    if king.statements and isinstance(interview.judge(line(*king.statements)), DealReport):
        return [Matter("points", line(*king.statements)), *of_king]  # it ended the game

    exchange = interview.ask(questions.EXCHANGE)
    statements = [exchange.notation, *king.statements, *_play(interview, incident)]
    about = ["after-exchange"] if exchange.value == "changed" else []
    return [Matter("points", line(*statements), about), *of_king]


def _play(interview: Interview, incident: Incident | None) -> list[str]:
    """Ask how the play went, and return the statements of its tricks and of any mishap."""
    happened = Answer(incident, "") if incident else interview.ask(questions.INCIDENT)
    if happened.value == "concession":
        conceder = interview.written(interview.seat_of(interview.ask(questions.CONCEDER)))
        before = interview.ask(questions.TRICKS_BEFORE).value
        return [notation("concedes", who=conceder, answer=before)]
    revokers: Sequence[Seat] = ()
    asked_of: Seat = ELDER
    if happened.value == "revoke":
        answer = interview.after(happened).ask(questions.REVOKER)
        revokers = SEATS if answer.value == "both" else [interview.seat_of(answer)]
        asked_of = ELDER if answer.is_supposed or happened.is_supposed else revokers[0]
    tricks = interview.ask(questions.TRICKS, asked_of)
    if tricks.is_of_both:
        taker = interview.seat_of(interview.ask(questions.TAKER, number=tricks.value))
    else:
        taker = interview.seat_of(tricks) if tricks.whose else asked_of
    revokes = [notation("revokes", who=interview.written(seat)) for seat in revokers]
    return [*revokes, notation("takes", who=interview.written(taker), answer=tricks.value)]


def king(interview: Interview) -> list[Matter]:
    """Ask about the king of trumps, and then about the whole deal if that is in dispute too."""
    story = _king(interview)
    if not (story.matters or story.is_supposed):
        return [Matter("rules", about=["king-turned", "king-held", "king-call"])]
    matters = story.matters or [Matter("king")]
    interview.settled.extend(matters)
    wanted = interview.ask(questions.WHAT_ELSE).value
    if wanted == "yes":
        return matters
    scored, *_ = game(interview) if wanted == "game" else points(interview)
    return [*matters, scored]


def card(interview: Interview) -> list[Matter]:
    """Ask about a trick, to rule whether its second card was legal; if not, ask what followed."""
    trump = interview.ask(questions.TRUMPS)
    answers = [trump, interview.ask(questions.LEAD)]
    (lead,) = _cards(answers[-1], trump.value)
    interview.judge(f"{trump.notation}, {notation('led', lead=written_cards([lead]))}")
    answers.append(interview.ask(questions.REPLY))
    (reply,) = _cards(answers[-1], trump.value)

    def trick(others: Sequence[Card]) -> str:
        """Write the trick, with the hand filled up by cards that could not have been played."""
        held = [reply, *(each for each in others if each != reply)]
        idle = (each for each in reversed(PACK) if each.suit not in (trump.value, lead.suit))
        hand = [*held, *(each for each in idle if each not in held)][:HAND_SIZE]
        cards = {"lead": written_cards([lead]), "reply": written_cards([reply])}
        played = notation("trick", dealer=term(DEALER), hand=written_cards(hand), **cards)
        return f"{trump.notation}, {played}"

    interview.judge(trick([]))
    follows = reply.suit == lead.suit
    others: Sequence[Card] = ()
    is_sample = False
    if not (follows and beats(reply, lead, trump.value)):  # which nothing else could forbid
        others, is_sample = _rest_of_hand(interview, trump.value, lead, reply)
    position = interview.judge(trick(others))
    assert isinstance(position, Position)
    matter = Matter("card", trick(others), ["card-order"], True, unknown_hands=[1] * is_sample)
    if any("legal" in note.facts for note in position.notes):
        interview.settled.append(matter)
        is_certain = not (is_sample or any(each.is_supposed for each in answers))
        return [matter, *revoke(interview)] if is_certain else [matter]
    if not follows:
        duty = "trumping"
    elif lead.suit == trump.value:
        duty = "overtrump"
    else:
        duty = "win-trick"
    return [matter._replace(about=["card-order", "follow-suit", duty, "trick-winner"])]


def _cards(answer: Answer, trump: str) -> list[Card]:
    """Return the cards of an answer, in which one with no suit is a trump."""
    return [Card(each.rank, each.suit or trump) for each in answer.cards]


def _rest_of_hand(
    interview: Interview, trump: str, lead: Card, reply: Card
) -> tuple[list[Card], bool]:
    """Ask what else the player who replied held; return it, and whether it is only a sample."""
    free = [each for each in PACK if each not in (lead, reply)]
    question = questions.OTHER_CARDS
    lacking = {each.lacks for each in interview.given(question)} - {""}
    if lacking and lead.suit not in {trump if suit == "trump" else suit for suit in lacking}:
        question = questions.SUIT_LED  # "no trumps" says nothing of that
    if interview.given(question):
        answer = interview.ask(question)
        held, is_sample = _cards(answer, trump), answer.is_supposed
    else:
        in_suit = [each for each in free if each.suit == lead.suit]
        better = [each for each in in_suit if reply.suit != lead.suit or beats(each, lead, trump)]
        kinds = ["beat" if reply.suit == lead.suit else "follow"] * bool(better) + ["none"]
        has_one = interview.suppose(questions.COULD_HAVE, kinds).value != "none"
        held, is_sample = better[:has_one], True
    has_choice = {trump, lead.suit}.isdisjoint(each.suit for each in [reply, *held])
    if (
        not has_choice
        or lead.suit == trump
        or interview.rules.trumping != "forced"
        or "trump" in lacking
    ):
        return held, is_sample
    if not is_sample and interview.given(questions.TRUMPS_HELD):
        answer = interview.ask(questions.TRUMPS_HELD)
        return [*held, *_cards(answer, trump)], answer.is_supposed
    has_one = interview.suppose(questions.COULD_TRUMP).value == "yes"
    return [*held, *[each for each in free if each.suit == trump][:has_one]], True


def revoke(interview: Interview) -> list[Matter]:
    """Ask whether an illegal card was put right, and score the deal if it was not."""
    noticed = interview.ask(questions.NOTICED)
    if noticed.value == "noticed":
        return [Matter("replay", notation("replayed"), has_stand_ins=True)]
    if noticed.is_supposed:
        return [Matter("stands", about=["revoke-stands", "revoke", "revoke-vole"])]
    return points(interview, "revoke")


def concession(interview: Interview) -> list[Matter]:
    """Ask about a deal that a player gave up."""
    return points(interview, "concession")


def look(interview: Interview) -> list[Matter]:
    """Ask which discarded cards a player looked at, to rule whether that was allowed."""
    looked = interview.ask(questions.LOOKED_AT)
    if not looked.notation:
        return [Matter("own-discards", about=["discards", "peek"])]
    return [Matter("peek", looked.notation, has_stand_ins=True)]


def wrong_dealer(interview: Interview) -> list[Matter]:
    """Ask who dealt, and build a sample game from which to rule on dealing out of turn."""
    seats = {seat: Player.named(term(seat)) for seat in SEATS}
    dealt = replace(interview, seats=seats).ask(questions.WHO_DEALT)
    sample = f"{game_line(interview, 0, 0)}; {dealt.notation}"
    return [Matter("dealer", sample, ["wrong-dealer"], has_stand_ins=True)]


def _king(interview: Interview) -> _KingStory:
    """Ask who had the king, and when it was announced.

    If it is not known who had it, it is supposed only that it scored for one or the other.
    """
    answer = interview.ask(questions.KING)
    if answer.value == "nobody":
        return _KingStory([], [], answer.is_supposed)
    if answer.value == "turned":
        matter = Matter("king", answer.notation, ["king-turned"])
        return _KingStory([matter], [answer.notation], answer.is_supposed, is_scored=True)
    if answer.is_supposed:
        timely = notation("king", who=interview.written(interview.seat_of(answer)))
        return _KingStory([Matter("king", timely, ["king-held", "king-call"])], [timely], True)
    if answer.value == "both":
        held = interview.ask(questions.REAL_KING)
        seat = interview.seat_of(held)
        return _together(_announced(interview.after(held), seat), _false(interview, OTHER[seat]))
    seat = interview.seat_of(answer)
    if _timing(interview, seat).value != "false":
        return _announced(interview, seat)
    held = interview.ask(questions.OTHERS_KING, OTHER[seat])
    if held.value == "no":
        return _false(interview, seat)
    return _together(_false(interview, seat), _announced(interview.after(held), OTHER[seat]))


def _timing(interview: Interview, seat: Seat) -> Answer:
    """Ask when a player announced the king, in terms that fit his seat or, if need be, either."""
    question = questions.ELDERS_KING if seat == ELDER else questions.DEALERS_KING
    if interview.knows_seats:
        return interview.ask(question, seat)
    when = interview.ask(questions.ANYONES_KING)
    in_own_terms = {"playing": "leading"} if seat == ELDER else {"after": "later"}
    code = in_own_terms.get(when.value, when.value)
    return interview.option(question, seat, code)._replace(is_supposed=when.is_supposed)


def _together(one: _KingStory, other: _KingStory) -> _KingStory:
    return _KingStory(one.matters + other.matters, one.statements + other.statements)


def _false(interview: Interview, seat: Seat) -> _KingStory:
    said = notation("false-king", who=interview.written(seat))
    return _KingStory([Matter("king", said, ["take-back"])], [said])


def _announced(interview: Interview, seat: Seat) -> _KingStory:
    """Ask when a player announced the king of trumps, and find whether that was in time."""
    when = _timing(interview, seat)
    if when.value == "false":
        return _false(interview, seat)
    sample = f"{notation('hearts')}, {when.notation}"
    position = interview.judge(sample)
    assert isinstance(position, Position)
    matter = Matter("king", sample, ["king-held", "king-call"], has_stand_ins=True)
    if not position.facts.king.announced:
        return _KingStory([matter], [], when.is_supposed)
    is_timely = position.facts.king.timely
    said = notation("king" if is_timely else "late-king", who=interview.written(seat))
    return _KingStory([matter], [said], when.is_supposed, is_scored=is_timely)
