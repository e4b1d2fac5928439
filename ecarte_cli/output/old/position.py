"""Show a deal in progress, in every format."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, assert_never

from ...adviser.position import AdvisedPosition
from ...model.cards import Card
from ...model.players import Player
from ...old.judge import GameEvent, GameOpened, GameReport, Moved
from ...old.moment import Decision
from ...old.position import Position
from ..view import Block, Json, Text, View, Working, by_seat, headline, joined, remarks_on, where
from ..wording.basis import citation_json, read_out
from ..wording.messages import notes_json
from ..wording.text import Wordings, all_of, any_of, pretty, say, who
from .reasons import REASON_COLUMNS, example_cells, move_json, reason_json
from .working import inference, pair, story

if TYPE_CHECKING:
    from ...adviser.counsel import Counsel
    from ...adviser.worth import Worth

_TURNS: Wordings[Decision] = {
    "propose": "{who} is to stand or propose.",
    "accept": "{who} is to accept or refuse.",
    "discard": "{who} is to discard.",
    "lead": "{who} is to lead.",
    "reply": "{who} is to play to {lead}.",
}
_NOTATION = {
    "stand": "stands",
    "refuse": "refuses",
    "propose": "discards {}",
    "accept": "accepts, discards {}",
    "discard": "discards {}",
    "play": "{}",
}
# fmt: off
_CSV_COLUMNS = (
    "type", "source", "line", "turn", "decision", "elder_tricks", "dealer_tricks", "lead", "legal",
    "may_announce", "hands", "action", "cards", "point", "vole", "points", "game", "margin",
    "close", "notes", "column", "code", "message", "point_chance", "vole_chance",
    *REASON_COLUMNS,
)
# fmt: on


def _blocks(position: Position | GameEvent) -> Iterator[Block]:
    match position:
        case Position():
            yield from _position_blocks(position)
        case GameOpened() | Moved() | GameReport():
            pass
        case _:
            assert_never(position)


def _position_blocks(position: Position) -> Iterator[Block]:
    """Show whose turn it is and what is legal, with any ruling and any advice."""
    counsel = _counsel_on(position)
    if counsel:  # imported late, so that a ruling without advice starts sooner
        from .counsel import counsel_blocks, verdict
    moment, seats, notes = position.moment, position.seats, position.notes
    ruling = [note for note in notes if note.code in ("revoke/taken-back", "revoke/said")]
    told = [remark.text for remark in remarks_on(ruling, seats)]
    facts = [_turn(position), *_state(position)]
    if counsel and not ruling:
        told.append(verdict(counsel))
    else:
        told.append(facts.pop(0))  # whose turn it is moves up into the headline
    yield headline(position.origin, " ".join(told))
    yield from remarks_on([note for note in notes if note not in ruling], seats)
    yield from inference(position.inferred, seats)
    if facts:
        yield Text(" ".join(facts))
    if position.request.explain:
        yield Working(list(story(position.facts, seats)))
    if position.basis and (position.request.explain or any(note.irregular for note in notes)):
        yield Working(list(map(read_out, position.basis)))

    if counsel:
        if ruling:
            yield Text(verdict(counsel), "strong")
        yield from counsel_blocks(counsel, everything=position.request.explain)
    elif moment.turn and isinstance(position, AdvisedPosition):
        yield Text(_missing(position, who(moment.turn, seats)))


def _counsel_on(position: Position) -> "Counsel | None":
    """Return the advice that comes with a position, or None if it has none."""
    return position.counsel if isinstance(position, AdvisedPosition) else None


def _turn(position: Position) -> str:
    """Say who is to do what next, or that the deal is over."""
    moment, seats = position.moment, position.seats
    if moment.turn is None or moment.decision is None:
        return say(
            "The deal is over. Points: {figures}.", figures=pair(seats, position.points or {})
        )
    lead = moment.lead and pretty(moment.lead)
    return say(_TURNS[moment.decision], who=who(moment.turn, seats), lead=lead)


def _state(position: Position) -> Iterator[str]:
    """Yield sentences on the legal cards, the tricks so far, and who may announce the king."""
    moment, seats = position.moment, position.seats
    if moment.lead and moment.legal:
        yield say("Legal: {cards}.", cards=any_of(map(pretty, moment.legal)))
    if any(position.tricks.values()):
        yield say("Tricks: {figures}.", figures=pair(seats, position.tricks))
    if moment.may_announce:
        players = all_of(who(seat, seats) for seat in moment.may_announce)
        yield say("The king may still be announced by {players}.", players=players)
    elif moment.decision in ("lead", "reply") and not (
        position.facts.king.announced or position.facts.king.turned
    ):
        yield say("Nobody can announce the king now.")


def _missing(position: Position, player: Player | str) -> str:
    """Say what the record must add before advice can be given."""
    trump = position.facts.deal.trump
    if position.moment.hand:
        return say('For advice, add the turn-up card, as in "trump 9h".')
    if trump and trump.turn_up and position.moment.turn in position.facts.deal.hands:
        return say(
            'For advice, name the cards that {who} discarded, and after "draws" those drawn.',
            who=player,
        )
    return say(
        "For advice, add the five cards that {who} was dealt, and any discards and draws."
        if trump and trump.turn_up
        else "For advice, add the turn-up card, the five cards that {who} was dealt, "
        "and any discards and draws.",
        who=player,
    )


def _json(position: Position | GameEvent) -> Json | None:
    match position:
        case Position():
            return _position_json(position)
        case GameOpened() | Moved() | GameReport():
            return None
        case _:
            assert_never(position)


def _position_json(position: Position) -> Json:
    moment, counsel = position.moment, _counsel_on(position)
    reason = counsel.reason if counsel else None
    return {
        "type": "position",
        **where(position.origin),
        "players": by_seat(position.seats),
        "inferred_seat": position.inferred,
        "turn": moment.turn,
        "decision": moment.decision,
        "tricks": position.tricks,
        "lead": moment.lead and str(moment.lead),
        "legal": moment.legal and _cards(moment.legal),
        "may_announce": list(moment.may_announce),
        **(
            _counsel(counsel)
            if counsel
            else dict.fromkeys(("hands", "samples", "choices", "king", "maxim"))
        ),
        "notes": notes_json(position.notes, position.seats),
        "basis": list(map(citation_json, position.basis)),
        "runner_up": move_json(reason.chosen) if reason else None,
        **reason_json(reason),
    }


def _counsel(counsel: "Counsel") -> Json:
    """Make the JSON fields of the advice: each choice with its worth, the king and the maxim."""
    from ..wording.maxims import MAXIMS

    king, maxim = counsel.king, counsel.maxim
    choices = [
        {
            "action": choice.action,
            "cards": _cards(choice.cards),
            "point": choice.point,
            "vole": choice.vole,
            "point_chance": round(choice.chances.point, 5),
            "vole_chance": round(choice.chances.vole, 5),
            **_worth(choice.worth),
            "margin": round(choice.error.points, 4),
            "game_margin": None if choice.worth.game is None else round(choice.error.game or 0, 4),
            "close": choice.close,
        }
        for choice in counsel.choices
    ]
    return {
        "hands": counsel.hands,
        "samples": counsel.samples,
        "choices": choices,
        "king": king
        and {"announce": _worth(king.announce), "hide": _worth(king.hide), "free": king.free},
        "maxim": maxim
        and {
            "text": say(MAXIMS[maxim.code]),
            "agrees": counsel.agrees,
            "action": maxim.action,
            "card": maxim.card and str(maxim.card),
        },
    }


def _worth(worth: "Worth") -> Json:
    return {"points": round(worth.points, 5), "game": worth.game and round(worth.game, 5)}


def _cards(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))


def _brief(position: Json) -> str:
    """Write the best choice as notation that can follow the player's name, or "-" if none."""
    if not position["choices"]:
        return "-"
    best = position["choices"][0]
    return _NOTATION[best["action"]].format(" ".join(best["cards"]) or 0)


def _csv(position: Json) -> Iterator[Json]:
    """Yield a CSV row for each choice, or a single row if there is no advice.

    The reason goes in the row of the best choice.
    """
    why = {"reason": position["reason"], **example_cells(position["example"])}
    choices: list[Json] = position["choices"] or [{}]
    for index, choice in enumerate(choices):
        yield {
            **position,
            **(why if index == 0 else {"reason": None}),
            **choice,
            **{f"{seat}_tricks": tricks for seat, tricks in position["tricks"].items()},
            "legal": " ".join(position["legal"] or ()),
            "cards": " ".join(choice.get("cards", ())),
            "may_announce": joined(position["may_announce"]),
            "notes": joined(note["code"] for note in position["notes"]),
        }


VIEW = View(_blocks, _json, _brief, _csv, _CSV_COLUMNS)
