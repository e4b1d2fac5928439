"""These are the prompts, hints and pieces of notation that go with interactive questions."""

from .text import Wordings, say

_SAID: Wordings[str] = {
    "greeting": 'Answer with a number or a word. Type "?" if you do not know, and "back" for the '
    "question before.",
    "ran-out": "the answers ran out before the dispute was settled",
    "no-input": "the standard input cannot be read: {reason}",
    "first": "This is the first question.",
    "choose": "Answer with a number from 1 to {most}, or with the word before the colon.",
    "yes-or-no": 'Answer "yes" or "no".',
    "needed": "This has to be answered before going on.",
    "depends": "No verdict can be given, since it depends on the answer to this: {question}",
    "hand": 'Write only cards, such as "K 10 7" or "Kh 7h 2c 3d", or else "none".',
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
}


def said(code: str, /, **facts: object) -> str:
    """Return the translated prompt or hint with this code, filled in with `facts`."""
    return say(_SAID[code], **facts)


def notation(code: str, /, **facts: object) -> str:
    """Return the translated piece of game notation with this code, filled in with `facts`."""
    return say(_NOTATION[code], **facts)
