"""Put into words the advice to the player who is to act."""

from collections.abc import Iterator, Sequence

from ...adviser.choices import TIE, Choice
from ...adviser.counsel import Counsel, KingChoice
from ...adviser.reasons import Comparison
from ...adviser.worth import Worth
from ...model.cards import Card
from ..view import Block, Column, Rows, Text
from ..wording.maxims import MAXIMS
from ..wording.reasons import example_text, reason_text
from ..wording.text import Wordings, any_of, figure, hand, percent, pretty, say, say_count

_SHOWN = 3  # of the choices, besides declining
_ACTIONS: Wordings[tuple[str, bool]] = {  # by whether any cards go with it
    ("stand", False): "stand",
    ("refuse", False): "refuse",
    ("propose", True): "propose, and change {cards}",
    ("accept", True): "accept, and change {cards}",
    ("accept", False): "accept, and change nothing",
    ("discard", True): "change {cards}",
    ("discard", False): "change nothing",
    ("propose", False): "propose",
    ("announce", False): "announce the king",
    ("hide", False): "hide the king",
    ("pass", False): "say nothing",
    ("revoke", False): "revoke",
    ("play", False): "play a legal card",
    ("play", True): "play {cards}",
}
_CHOICE = (Column("Choice", 33), Column("Points", 11, numeric=True))
_GAME = (Column("Game %", 10, numeric=True),)
_COUNTS = (Column("Point %", 7, numeric=True), Column("Vole %", 6, numeric=True))


def counsel_blocks(counsel: Counsel, *, everything: bool) -> Iterator[Block]:
    """Yield the table of advised moves, and paragraphs on the king and the rule book's tip.

    With `everything`, all the moves are listed, and the method of the figures is explained.
    """
    choices = [
        choice
        for index, choice in enumerate(counsel.choices)
        if everything or index < _SHOWN or _declines(choice)
    ]
    game = () if choices[0].worth.game is None else _GAME
    columns = _CHOICE + game + _COUNTS
    yield Rows(columns, list(map(_row, choices)))
    if counsel.reason:
        yield Text(_why(counsel.reason))
    if counsel.king:
        yield Text(_king(counsel.king))
    if counsel.maxim:
        advice = say("The text's advice: {maxim}.", maxim=say(MAXIMS[counsel.maxim.code]))
        if card := counsel.maxim.card:
            advice += " " + say("Here that is {card}.", card=pretty(card))
        yield Text(
            f"{advice} {say('The figures agree.' if counsel.agrees else 'The figures disagree.')}"
        )
    if everything:
        yield Text(model(counsel))


def _why(reason: Comparison) -> str:
    """Return the paragraph that explains why the best move beats the second best."""
    told = [
        say("The runner-up is to {choice}.", choice=named_move(*reason.chosen)),
        reason_text(reason._replace(maxim=None)),
        example_text(reason),
    ]
    return " ".join(filter(None, told))


def verdict(counsel: Counsel) -> str:
    """Say which choice is best, and whether any other comes close."""
    best, *others = counsel.choices
    if counsel.king_wins:
        return say("Best: announce the king, which wins the game.")
    if best.action == "stand" and (best.worth.game or 0) > 1 - TIE:
        return say("Best: stand, which is sure to win the game.")
    if not counsel.samples:
        close = [choice for choice in others if choice.close]
        cards = any_of(pretty(choice.cards[0]) for choice in (best, *close))
        if not others:
            return say("Only {cards} may be played.", cards=cards)
        is_estimate = counsel.is_weighed or counsel.looks_ahead
        return say(
            "Best, by an estimate: play {cards}." if is_estimate else "Best: play {cards}.",
            cards=cards,
        )
    return _exchange_verdict(best, others)


def _exchange_verdict(best: Choice, others: Sequence[Choice]) -> str:
    """Name the best choice about changing cards, and say how near the others come to it."""
    told = say("Best, by an estimate: {choice}.", choice=_named(best))
    # The other side of the question matters more than another way to discard.
    rival = next((choice for choice in others if _declines(choice) != _declines(best)), None)
    if rival and not rival.close:
        lead = best.worth.rank - rival.worth.rank
        gap = _measure(Worth(lead, None if best.worth.game is None else lead))
        told += " " + say("That is {gap} better than to {choice}.", choice=_named(rival), gap=gap)
    if rival and rival.close:
        told += " " + say("It is close: to {choice} may be as good.", choice=_named(rival))
    like = next((choice for choice in others if choice.close and not _declines(choice)), None)
    if like and not _declines(best):
        told += " " + say(
            "Another discard is as good, within the margin: {choice}.", choice=_named(like)
        )
    return told


def model(counsel: Counsel) -> str:
    """Explain how the figures of the advice were counted or estimated."""
    told = [say("Points are the mean of the player's own less the opponent's.")]
    if counsel.samples:
        told += [
            say(
                "Estimates, with their standard errors, are from up to {samples:,} samples of one "
                "exchange, then best play with open cards.",
                samples=counsel.samples,
            )
        ]
    if counsel.hands:
        counted = say_count("{n:,} hand", "{n:,} hands", counsel.hands)
        told += [
            say(
                "Standing is counted exactly, over {hands}."
                if counsel.samples
                else "Each card is counted exactly, over the {hands} that the opponent can hold, "
                "with best play and open cards after it.",
                hands=counted,
            )
        ]
    if counsel.is_weighed:
        told += [say("Each hand is weighed by how well it fits what the opponent has done.")]
    if counsel.looks_ahead:
        told += [say("Later deals are estimated, with both players acting as the opponent does.")]
    if counsel.samples or counsel.is_weighed or counsel.looks_ahead:
        told += [
            say(
                "The opponent declines by the count in ecarte-rules(7), and keeps trumps and kings."
            )
        ]
    return " ".join(told)


def _declines(choice: Choice) -> bool:
    """Whether a choice is to play without changing any cards."""
    return choice.action in ("stand", "refuse")


def named_move(action: str, cards: Sequence[Card]) -> str:
    """Put a move into words, such as "propose, and change 7♠ 8♦"."""
    return say(_ACTIONS[action, bool(cards)], cards=hand(cards))


def _named(choice: Choice) -> str:
    return named_move(choice.action, choice.cards)


def _row(choice: Choice) -> Sequence[str]:
    """Make the table row for one choice, with margins of error if it is an estimate."""
    (points, game), (points_error, game_error) = choice.worth, choice.error
    is_exact = choice.point is not None
    points_cell = figure(points, "+.2f")
    if not is_exact:
        points_cell += f" ±{figure(points_error, '.2f')}"
    row = [_named(choice), points_cell]
    if game is not None:
        game_cell = percent(game)
        if not is_exact:
            game_cell += f" ±{figure(100 * (game_error or 0), '.1f')}"
        row.append(game_cell)
    return [*row, percent(choice.chances.point), percent(choice.chances.vole)]


def _measure(worth: Worth) -> str:
    """Format a move's value as a percentage chance of winning the game, or else as points."""
    if worth.game is None:
        return say("{points:.2f} points", points=worth.points)
    return say("{percent}% of the game", percent=percent(worth.game))


def _king(king: KingChoice) -> str:
    """Return a sentence that compares the value of announcing the king of trumps and hiding it."""
    return say(
        "Hiding the king is free: {hide} either way."
        if king.free and king.hide.rank <= king.announce.rank + TIE
        else "Announcing the king is worth {announce}, and hiding it {hide}, "
        "besides whatever the deceit may gain.",
        announce=_measure(king.announce),
        hide=_measure(king.hide),
    )
