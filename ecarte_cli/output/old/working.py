"""Tell a deal step by step, for --explain and --review."""

from collections.abc import Iterator, Mapping

from ...adviser.hindsight import DealInHindsight, Turn
from ...model.entries.old import DEALER, ELDER, OTHER, SEATS, Act, Swap, Verb
from ...model.players import Player, Seat
from ...old.facts import DealFacts
from ...old.ruling import DealReport
from ...old.scoring import Item, ItemRule, Spared
from ...old.tricks import HAND_SIZE, POINT, Trick, in_order
from ..view import Text
from ..wording.basis import meaning
from ..wording.text import Wordings, any_of, hand, pretty, say, say_count, term, who

_SUITS: Wordings[str] = {"s": "Spades", "h": "Hearts", "d": "Diamonds", "c": "Clubs"}
_ACTS: Wordings[Verb] = {
    "stands": "{who} stands.",
    "proposes": "{who} proposes.",
    "accepts": "{who} accepts.",
    "refuses": "{who} refuses.",
}
# By whether the reply wins, and whether it follows suit.
_TRICKS: Wordings[tuple[bool, bool]] = {
    (
        False,
        True,
    ): "Trick {number}: {first} leads and wins with {lead}; {second} follows with {reply}.",
    (False, False): "Trick {number}: {first} leads and wins with {lead}; {second} throws {reply}.",
    (True, True): "Trick {number}: {first} leads {lead}; {second} wins with {reply}.",
    (True, False): "Trick {number}: {first} leads {lead}; {second} trumps with {reply}.",
}
_RULES: Wordings[ItemRule] = {
    "king-turned": "the turn-up is a king",
    "king-held": "the king of trumps, announced in time",
    "point": "three or four tricks",
    "vole": "all five tricks",
    "revoke": "won the tricks, but revoked",
    "false-king": "won the tricks, but announced the king falsely",
}
_SPARED: Wordings[Spared] = {
    "king": "{who} declined the exchange and lost, but is spared by the king.",
    "vole": "{who} declined the exchange and lost, but a vole scores no more for that.",
}


def explanation(report: DealReport) -> Iterator[str]:
    """Yield the sentences that explain a deal's score, and which house rules would alter it."""
    seats, facts = report.seats, report.facts
    yield from story(facts, seats)
    if facts.tricks:
        yield say("Tricks: {figures}.", figures=pair(seats, facts.tricks))
    for item in report.score.items:
        yield say(
            "{who} scores {points:+}: {why}.",
            who=who(item.seat, seats),
            points=item.points,
            why=_rule(item),
        )
    if report.score.spared and facts.exchange.decliner:
        yield say(_SPARED[report.score.spared], who=who(facts.exchange.decliner, seats))
    for rule, value, points in report.depends_on or ():
        yield say(
            "With {rule}={value} ({meaning}), the points would be: {figures}."
            if points
            else "With {rule}={value} ({meaning}), this record could not be judged.",
            rule=rule,
            value=value,
            meaning=meaning(rule, value),
            figures=points and pair(seats, points),
        )
    if not report.depends_on:
        yield say("No single change of house rule would alter these points.")


def review_steps(report: DealInHindsight) -> Iterator[str]:
    """Yield the sentences that compare a deal's play with the best play, both hands open."""
    review, seats = report.hindsight, report.seats
    if hidden := report.hidden_king:
        yield say(
            "{who} did not announce the king, which would have won the game."
            if hidden.game
            else "{who} did not announce the king, which cost {points}.",
            who=who(hidden.seat, seats),
            points=say_count("{n:,} point", "{n:,} points", hidden.points),
        )
    if report.score.king_ends_game:
        yield say("No review: the king won the game before the play.")
        return
    if review is None:
        yield say("No review: the record does not show trumps and all ten cards in play.")
        return
    best = pair(seats, review.best_tricks)
    yield say("In hindsight, with both hands open, best play gives: {figures}.", figures=best)
    turns = [*(turn for turn in review.mistakes if turn not in review.revokes), *review.revokes]
    for turn in sorted(turns, key=lambda turn: turn.trick):
        yield _turn(turn, who(turn.seat, seats), revoked=turn in review.revokes)
    if report.facts.deal.play and not review.mistakes:
        yield say("No card gave a trick away.")
    yield say('For each decision, on what the player could know, use "ecarte review".')


def story(facts: DealFacts, seats: Mapping[Seat, Player]) -> Iterator[str]:
    """Yield the sentences that tell what happened in a deal, from the dealing to the last trick."""
    deal = facts.deal
    if len(seats) == len(SEATS):
        yield say(
            "{dealer} deals, and {elder} is the elder.", dealer=seats[DEALER], elder=seats[ELDER]
        )
    if deal.trump:
        suit, card = say(_SUITS[deal.trump.suit]), deal.trump.turn_up
        yield say(
            "{suit} are trumps, with {card} turned." if card else "{suit} are trumps.",
            suit=suit,
            card=card and pretty(card),
        )
    elif deal.king_turned:
        yield say("A king is turned.")
    for seat, dealt in deal.hands.items():
        cards = hand(in_order(dealt.written.cards))
        yield say("{who} is dealt {cards}.", who=who(seat, seats), cards=cards)
    for seat, step in deal.exchange:
        yield _step(step, who(seat, seats))
    for trick in facts.play:
        yield _trick(trick, seats)
    for seat in deal.acts.get("concedes", ()):
        yield say("{who} concedes the tricks that are left.", who=who(seat, seats))


def inference(seat: Seat | None, seats: Mapping[Seat, Player]) -> list[Text]:
    """Return a remark that a player's seat was inferred from the other's, or an empty list."""
    if seat is None:
        return []
    told = say(
        "{player} is taken to be the {seat}, as {other} has the other seat.",
        player=seats[seat],
        seat=term(seat),
        other=seats[OTHER[seat]],
    )
    return [Text(told)]


def pair(seats: Mapping[Seat, Player], figures: Mapping[Seat, int]) -> str:
    """Write a figure for each of the two players, such as "Anna 3, Boris 2"."""
    return ", ".join(f"{seats.get(seat) or term(seat)} {figures[seat]}" for seat in SEATS)


def _step(step: Act | Swap, speaker: Player | str) -> str:
    """Tell in a sentence one step of the exchange of cards."""
    if isinstance(step, Act):
        return say(_ACTS[step.verb], who=speaker)
    draws = hand(step.draws.cards)
    return say(
        "{who} discards {cards} and draws {draws}." if draws else "{who} discards {cards}.",
        who=speaker,
        cards=hand(step.discards.cards) or say_count("{n} card", "{n} cards", step.size),
        draws=draws,
    )


def _trick(trick: Trick, seats: Mapping[Seat, Player]) -> str:
    """Tell in a sentence who played what to a trick, and who won it."""
    return say(
        _TRICKS[trick.winner != trick.leader, trick.reply.suit == trick.lead.suit],
        number=trick.number,
        first=who(trick.leader, seats),
        second=who(OTHER[trick.leader], seats),
        lead=pretty(trick.lead),
        reply=pretty(trick.reply),
    )


def _rule(item: Item) -> str:
    """Give the reason for one item of the score."""
    if item.rule != "decline":
        return say(_RULES[item.rule])
    if item.points > 0:
        return say("the opponent declined the exchange and lost the point")
    if item.seat == ELDER:
        return say("stood, and took fewer than three tricks")
    return say("refused, and took fewer than three tricks")


def _turn(turn: Turn, player: Player | str, *, revoked: bool) -> str:
    """Tell how a card that was a mistake, or illegal, compares with the best one."""
    facts = {
        "number": turn.trick,
        "who": player,
        "card": pretty(turn.card),
        "best": any_of(map(pretty, turn.best_cards)),
        "most": turn.best_tricks,
        "made": _made(turn),
    }
    if not revoked:
        lost = _tricks(turn.best_tricks - turn.tricks)
        return say(
            "Trick {number}: {who} gave away {lost} with {card}; "
            "{best} makes {most} in all, {made}.",
            lost=lost,
            **facts,
        )
    return say(
        "Trick {number}: {who} revoked with {card}; "
        "the best legal card, {best}, makes the same {tricks} in all."
        if turn.best_tricks == turn.tricks
        else "Trick {number}: {who} revoked with {card}; "
        "the best legal card, {best}, makes {tricks} in all, {made}.",
        tricks=_tricks(turn.best_tricks),
        **facts,
    )


def _tricks(number: int) -> str:
    return say_count("{n} trick", "{n} tricks", number)


def _made(turn: Turn) -> str:
    """Return a phrase such as "not 2, which decides the point" for a misplayed card's tricks."""
    fewer, more = sorted((turn.tricks, turn.best_tricks))
    if fewer < POINT <= more:
        return say("not {made}, which decides the point", made=turn.tricks)
    if fewer == 0 or more == HAND_SIZE:
        return say("not {made}, which decides the vole", made=turn.tricks)
    return say("not {made}", made=turn.tricks)
