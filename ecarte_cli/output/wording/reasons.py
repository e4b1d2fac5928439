"""Word the reason why one move is better than another, and the hand that shows it."""

from collections.abc import Sequence

from ...adviser.maxims import MaximCode
from ...adviser.reasons import Breach, Change, Comparison, Event, Reason
from ...model.cards import Card
from .maxims import MAXIMS
from .text import Wordings, all_of, any_of, hand, percent, pretty, say, say_count

_EVENTS: Wordings[Event] = {
    "point": "the chance of the point",
    "vole": "the chance of the vole",
    "king": "the chance of marking the king",
    "fine": "the risk of the fine for losing without an exchange",
    "opponents-vole": "the risk of losing all five tricks",
    "opponents-king": "the risk that the opponent marks the king",
    "opponents-fine": "the chance that the opponent is fined for refusing",
}
_INSTEAD: Wordings[tuple[str, bool]] = {  # by the best action, and whether any cards go with it
    ("stand", False): "if you stand instead of proposing",
    ("refuse", False): "if you refuse instead of accepting",
    ("propose", True): "if you propose and change {best} instead of standing",
    ("accept", True): "if you accept and change {best} instead of refusing",
    ("accept", False): "if you accept and change nothing instead of refusing",
    ("play", True): "if you play {best} instead of {chosen}",
    ("announce", False): "if you announce it",
}
_BREACHES: Wordings[str] = {
    "false-king": "Announce the king only when you hold the king of trumps.",
    "revoke": "Follow suit when you can, and win the trick when the rules require it.",
    "follow": "You must follow suit when you can, here with {cards}.",
    "beat": "You must beat the card led when you can do so in its suit, here with {cards}.",
    "trump": "You must trump when you cannot follow suit, here with {cards}.",
}


def reason_text(reason: Reason) -> str:
    """Word a reason in one or two sentences."""
    if isinstance(reason, Breach):
        cards = any_of(map(pretty, reason.legal)) if reason.legal else ""
        fine = say("Breaking this rule took a point off what your tricks scored.")
        return f"{say(_BREACHES[reason.rule], cards=cards)} {fine}"
    if reason.best.action == "announce":
        return _hidden_king(reason)
    told = _comparison(reason)
    if reason.maxim:
        told += " " + say("The text's advice: {maxim}.", maxim=_maxim(reason.maxim, reason))
    elif _keeps_trumps_and_kings(reason):
        told += " " + say("As a rule, keep your trumps and kings, and change the other cards.")
    return told


def _maxim(code: MaximCode, reason: Comparison) -> str:
    """Word a maxim. Of the one for a player who cannot follow suit, only half can apply."""
    if code != "cannot-follow":
        return say(MAXIMS[code])
    if reason.best.cards[0].suit == reason.trump:
        return say("with none of the suit led, play the smallest trump")
    return say("with none of the suit led and no trump, play the least useful card")


def _keeps_trumps_and_kings(reason: Comparison) -> bool:
    """Whether the better of two discards is that of a player who keeps just his trumps and kings.

    The cards that neither discard throws are not known here, and make no difference between them.
    """
    best, chosen = reason.best, reason.chosen
    if best.action != chosen.action or best.action == "play":
        return False
    cards = {*best.cards, *chosen.cards}
    poor = {card for card in cards if card.suit != reason.trump and card.rank != "K"}
    return set(best.cards) == poor


def example_text(reason: Reason) -> str | None:
    """Word the opposing hand on which the best card takes more tricks, if the reason has one."""
    if isinstance(reason, Breach) or reason.example is None:
        return None
    return say(
        "If the opponent holds {cards}, say, best play gives you {tricks} in all after {best}, "
        "and {fewer} after {chosen}.",
        cards=hand(reason.example.cards),
        tricks=say_count("{n} trick", "{n} tricks", reason.example.best),
        best=hand(reason.best.cards),
        fewer=reason.example.chosen,
        chosen=hand(reason.chosen.cards),
    )


def _hidden_king(reason: Comparison) -> str:
    """Say that a hidden king scores nothing, and what else announcing it would change."""
    told = say("The king of trumps scores its point only if you announce it in time.")
    gains = [change for change in reason.gains if change.event != "king"]
    if gains or reason.game:
        told += " " + _comparison(reason._replace(gains=gains, price=None))
    return told


def _comparison(reason: Comparison) -> str:
    """Say in one sentence which chances change if the best move is made."""
    effects = all_of(map(_change, reason.gains)) if reason.gains else ""
    if reason.price:
        effects = say("{gains}, though {price}", gains=effects, price=_change(reason.price))
    if reason.game:
        effects = _with_game(effects, reason, *reason.game)
    return say(
        "By an estimate, {instead}, {effects}.",
        instead=_instead(reason),
        effects=effects or say("you do a little better, though no one chance changes much"),
    )


def _with_game(effects: str, reason: Comparison, before: float, after: float) -> str:
    """Add the change in the chance of winning the game, if it shows, and repeat no figures."""
    figures = percent(before), percent(after)
    if figures[0] == figures[1]:
        return effects
    told = [(percent(gain.chosen), percent(gain.best)) for gain in reason.gains]
    if told == [figures] and not reason.price:
        return say("{gains}, and so does the chance of winning the game", gains=effects)
    game = _movement(say("the chance of winning the game"), before, after)
    return f"{game}: {effects}" if effects else game


def _change(change: Change) -> str:
    return _movement(say(_EVENTS[change.event]), change.chosen, change.best)


def _movement(chance: str, before: float, after: float) -> str:
    """Say how a named chance rises or falls."""
    return say(
        "{chance} rises from {before}% to {after}%"
        if after > before
        else "{chance} falls from {before}% to {after}%",
        chance=chance,
        before=percent(before),
        after=percent(after),
    )


def _instead(reason: Comparison) -> str:
    """Word the best move as a condition, by how it differs from the other."""
    best, chosen = reason.best, reason.chosen
    if best.action == chosen.action and best.action != "play":
        return _other_discard(best.cards, chosen.cards, reason.trump)
    template = _INSTEAD[best.action, bool(best.cards)]
    return say(template, best=hand(best.cards), chosen=hand(chosen.cards))


def _other_discard(best: Sequence[Card], chosen: Sequence[Card], trump: str) -> str:
    """Name the cards that the best discard keeps or throws, and the other does not."""
    keep = _listed([card for card in chosen if card not in best], trump)
    throw = _listed([card for card in best if card not in chosen], trump)
    if keep and throw:
        return say("if you keep {keep} and throw {throw} instead", keep=keep, throw=throw)
    if keep:
        return say("if you do not throw away {keep}", keep=keep)
    return say("if you do not hold on to {throw}", throw=throw)


def _listed(cards: Sequence[Card], trump: str) -> str:
    """List some cards, pointing out the trumps among them. No cards make an empty text."""
    trumps = [card for card in cards if card.suit == trump]
    parts = []
    if plain := [card for card in cards if card.suit != trump]:
        parts.append(hand(plain))
    if trumps:
        is_one = len(trumps) == 1
        parts.append(
            say("the trump {cards}" if is_one else "the trumps {cards}", cards=hand(trumps))
        )
    return all_of(parts) if parts else ""
