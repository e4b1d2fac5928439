"""The words for everything that the rules can find, by code."""

from collections.abc import Callable, Mapping
from typing import Any

from ..cards import Card
from ..findings import Impossible, Note
from ..logs.events import Failure
from ..players import Player
from .text import listed, who

NOTES = {
    "ante": "tableau {number} staked {staked}, but the ante is {ante}",
    "bank-broken": "the bank was already broken, so no chips move",
    "third-limited-bank": "{player} has had two limited banks in a row; "
    "this one should have passed on, or been responsible",
    "early-shuffle": "the shoe was shuffled while it could still serve this limited bank",
    "responsible-rounds": "this is round {number} of a responsible bank, which lasts two at most",
    "third-copy": "the shoe has already shown both copies of {cards}",
    "peek": "{seat} looked at the opponent's discards, and must play with open cards",
    "revoke": "{seat} revoked; the opponent could have had the trick replayed",
    "late-king": "{seat} announced the king too late, so it scores nothing",
    "king-unannounced": "{seat} held the king and did not announce it, so it scores nothing",
    "false-king": "{seat} announced the king without holding it; "
    "it scores nothing, and the opponent may take back his card",
    "exchange-unknown": "the record does not say whether {seat} declined the exchange, "
    "so no penalty applies",
    "wrong-dealer": "{dealt} dealt, but it was the turn of {due}",
    "king-ends-game": "the king wins the game for {seat}, so nothing later in this deal is marked",
    "game-over": "the game was already won, so this deal counts for nothing",
}
_REVOKE_SHOWN = (
    "{seat} revoked at trick {trick}: on {lead} he had to play {legal}, not {card}; "
    "the opponent could have had the trick replayed"
)

ERRORS = {
    # A club round or bank
    "hand-missing": 'this round has no {side}; write the hands as "K 7 vs A Q", '
    'or after "banker" and "punter"',
    "twice-in-round": '"{what}" comes twice in this round; is a "round" line missing?',
    "too-many-punters": "a round has three punters' tableaux at most",
    "too-many-cards": "a hand has four cards at most, and this one has {size}",
    "suits-mixed": "give every card in the hands its suit, or write only the trumps, without suits",
    "trumps-not-named": 'the hands hold more than one suit, so "trump" must say which is trumps',
    "three-copies": "this is a third {card} in one round, and two packs hold only two",
    "no-tableau": "a stake or claim must follow the punter's hand that it belongs to",
    "twice-on-tableau": 'this tableau already has its "{what}"; is a punter\'s hand missing?',
    "banker-stakes": "{player} holds the bank, and cannot stake against it",
    "no-chips": "{what} is one chip or more",
    # An old-écarté deal
    "twice-in-deal": '"{what}" comes twice in this deal; is a "deal" line missing?',
    "not-seated": "{player} is waiting to come in, and has no seat in this game",
    "elder-deals": "the elder is the one who does not deal; name the player who dealt",
    "not-in-pack": "{card} is not in the pack, which has the 32 cards from the sevens up",
    "hand-size": "a hand is five cards, and {seat} has {size}",
    "card-twice": "{card} comes out of the pack twice: {seat} already had it",
    "card-is-turn-up": "{card} is the turn-up, which can be drawn only as the 22nd card",
    "card-gone": "{card} was already {how}",
    "card-not-held": "{seat} {how} {card}, but was not dealt it and did not draw it",
    "opponents-card": "{seat} {how} {card}, which was the opponent's card",
    "kept-too-many": "{seat} discards {size} here, yet later shows more cards than that leaves him",
    "no-turn-up-left": "the players have all eight trumps, which leaves none to be the turn-up",
    "wrong-seat": "it is the {other} who {verb}, not {seat}",
    "exchange-order": "{seat} {verb} out of turn: the elder proposes, the dealer accepts, "
    "the elder discards, and then the dealer",
    "exchange-over": 'the exchange had already ended; is a "deal" line missing?',
    "discard-size": "{seat} may change {fewest} to 5 cards, not {size}",
    "draw-size": "{seat} discards {size} but draws {drawn}",
    "talon-empty": "{seat} cannot draw {size}, with only {left} left to draw",
    "turn-up-not-drawn": "the 22nd card drawn is the turn-up, and it is not among these",
    "king-was-held": "the announcement is marked false, but {seat} did hold the king",
    "two-kings": 'both players announce the one king of trumps; mark one "king false"',
    "king-without-holder": '"king" stands among the cards, but the record shows nobody holding it; '
    'for a false call write "elder king false" or "dealer king false"',
    "king-timing": "the record calls the announcement by {seat} {stated}, "
    "but the play shows that it was {shown}",
    "trump-missing": 'the play cannot be judged without "trump"',
    "too-many-tricks": "five tricks take ten cards, and this is an eleventh",
    "play-unfinished": 'the play stops after {size} of 10 cards; finish it, or add "takes" or '
    '"concedes"',
    "tricks-missing": 'this deal does not say who took the tricks; add "play", "takes" or '
    '"concedes"',
    "trick-count": "a player takes 0 to 5 tricks, not {number}",
    "tricks-differ": "{seat} cannot have taken {said}: the rest of the record gives him {shown}",
    "both-concede": "only one player can concede",
    # A game
    "one-player": 'a game needs two names, with a comma between them (a title needs "#" before it)',
    "player-twice": "{player} is named twice; a game needs different names",
    "waiting-with-score": "{player} is waiting to come in, and cannot have a score",
    "already-won": "{player} already has the {target} points that win the game",
    "no-table": 'there are no players to go on with; name them, as in "game Anna, Boris"',
    "no-loser": "the last game has no winner, so nobody gives up a seat; name the players",
    # A hand to advise on
    "turn-up-missing": 'advice needs the turn-up card itself, as in "trump 10h"',
    "elder-missing": 'advice needs the elder\'s five cards, as in "elder 7h Jc Qc Kc 7s"',
}


def note_message(note: Note, seats: Mapping[Any, Player], spell: Callable[[Card], str]) -> str:
    template = _REVOKE_SHOWN if "trick" in note.facts else NOTES[note.code]
    return _filled(template, note.facts, seats, spell)


def note_json(note: Note, seats: Mapping[Any, Player]) -> dict[str, object]:
    message = note_message(note, seats, str)
    return {"code": note.code, "message": message, "irregular": note.irregular}


def failure_message(failure: Failure) -> str:
    fault = failure.fault
    if isinstance(fault, Impossible):
        seats = {seat: f"{player} (the {seat})" for seat, player in failure.seats.items()}
        return _filled(ERRORS[fault.code], fault.facts, seats, str)
    return fault.message


def _filled(
    template: str,
    facts: Mapping[str, Any],
    seats: Mapping[Any, object],
    spell: Callable[[Card], str],
) -> str:
    words = {}
    for name, fact in facts.items():
        if name == "seat":
            fact = who(fact, seats)
        elif name in ("cards", "legal"):
            fact = listed(map(spell, fact), "and" if name == "cards" else "or")
        elif isinstance(fact, Card):
            fact = spell(fact)
        elif isinstance(fact, range):
            fact = f"{fact[0]} to {fact[-1]}" if len(fact) > 1 else fact[0]
        words[name] = fact
    return template.format_map(words)
