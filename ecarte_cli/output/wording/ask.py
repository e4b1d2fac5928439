"""These are the prompts, hints and pieces of notation that go with interactive questions."""

from collections.abc import Mapping

from ...model.entries.old import SEATS
from ...model.players import Player, Seat
from .text import Wordings, say

_SAID: Wordings[str] = {
    "greeting": 'Answer with a number or a word. Type "?" if you do not know, and "back" for the '
    "question before.",
    "ran-out": "the answers ran out before the dispute was settled",
    "no-input": "the standard input cannot be read: {reason}",
    "so-far": "So far: {verdict}",
    "staked": "The stakes are taken as: {stakes}.",
    "choose-or-name": "Answer with a number from 1 to {most}, the word before the colon, or a "
    "player's name with its capital.",
    "third-name": "The players are {players}, and nobody else.",
    "latin-t": "That T is Latin, and so a ten, though it looks like the Russian ace. Write 10 for "
    "a ten, or the ace in full.",
    "king-or-clubs": "That letter may be a king, or clubs. Write the suit in full.",
    "each": 'It is not clear who staked what. Give each stake, as in "Anna 3, Boris 3" or "3, 3", '
    "with a capital to each name.",
    "discards": "Answer with a number of cards, such as 3 or 0.",
    "talon": "Answer with a number of cards, from 0 to 21.",
    "first": "This is the first question.",
    "choose": "Answer with a number from 1 to {most}, or with the word before the colon.",
    "yes-or-no": 'Answer "yes" or "no".',
    "one-answer": 'Give one answer here, or "?" if you do not know.',
    "needed": "This has to be answered before going on.",
    "depends": "No verdict can be given, since it depends on the answer to this: {question}",
    "hand": 'Write only cards, such as "K 10 7" or "Kh 7h 2c 3d", or else "none". Put x for '
    "a trump whose rank is not known.",
    "article": 'Here "a" may be an ace or only a word. Leave it out, or write the ace as A.',
    "some-suits": "Give every card its suit, or write only the trumps, with no suits.",
    "card": "Write one card with its suit, such as Qc or queen of clubs.",
    "cards": 'Write up to four cards with their suits, such as "Kc 8h", or else "none".',
    "suit": "Answer spades, hearts, diamonds or clubs.",
    "tricks": "Answer with a number of tricks, from 0 to 5.",
    "tricks-before": "Answer with a number from 0 to 4. A player who gives up loses the last "
    "trick.",
    "score": "Answer with a whole number, such as 3, 0 or -2.",
    "count": "Answer with a whole number of chips, 1 or more.",
    "stakes": 'Write the chips, such as "5", or each player\'s, such as "Anna 3, Boris 2". A name '
    'with "#" or ";" goes in quotation marks.',
    "one-or-several": "That may be one number or several. Write one number in figures alone, as "
    '"1500", or put a comma and a space between the shares, as in "1, 500".',
    "name": "Write the player's name.",
    "topic": "No rule goes by that word. Try {topics}.",
    "contradiction": 'That does not agree with the answer before; "back" returns to it.',
    "doubtful": "That can be read two ways: {message}.",
    "impossible": "That cannot be: {message}.",
}
_NOTATION: Wordings[str] = {
    "deal": "deal",
    "round": "round",
    "none": "none",
    "next-game": "game",
    "game": "game {dealer} {dealers}, {elder} {elders}",
    "trump": "trump {answer}",
    "hearts": "trump 9h",
    "king": "{who} king",
    "late-king": "{who} king late",
    "false-king": "{who} king false",
    "revokes": "{who} revokes",
    "led": "play {lead}",
    "trick": "{dealer} {hand}, play {lead} {reply}",
    "replayed": "trump 9h, play Qc Jc, dealer revokes",
    "limited": "bank {banker} limited {sum}",
    "responsible": "bank {banker} responsible",
    "ante": "ante {answer}",
    "shuffle": "shuffle",
    "versus": "vs {answer}",
    "stake": "stake {answer}",
    "partner": "player {number}",
    "takes": "{who} takes {answer}",
    "concedes": "{who} concedes, {who} takes {answer}",
    "proposes": "elder proposes",
    "refuses": "dealer refuses",
    "discards": "{who} discards {answer}",
}
# What a player with no name is called in a sentence.
_CALLED: Wordings[str] = {
    "dealer": "the dealer",
    "elder": "the player who did not deal",
    "elder-word": "non-dealer",
    "named": "{player}",  # as the subject of a verb that would show a gender
    "opponent": "the other player",
    "claimant": "that player",
    "winner": "the winner",
    "loser": "the loser",
    "first": "the first in the queue",
    "later": "the second in the queue",
}


def called(code: str, **facts: object) -> str:
    """Return the words for a player who has no name, such as "the winner"."""
    return say(_CALLED[code], **facts)


def labels(names: Mapping[Seat, Player]) -> dict[Seat, Player]:
    """Return what to call the player in each seat, given the names that are known."""
    return {
        seat: names.get(seat) or Player.named(called("opponent" if names else seat))
        for seat in SEATS
    }


def said(code: str, /, **facts: object) -> str:
    """Return the translated prompt or hint with this code, filled in with `facts`."""
    return say(_SAID[code], **facts)


def notation(code: str, /, **facts: object) -> str:
    """Return the translated piece of game notation with this code, filled in with `facts`."""
    return say(_NOTATION[code], **facts)
