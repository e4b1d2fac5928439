"""These are the message templates for each way in which a record cannot have happened."""

from ...model.findings import ImpossibleCode
from .text import Wordings

IMPOSSIBLE: Wordings[ImpossibleCode] = {
    # A club round or bank
    "hand-missing/banker": 'this round has no banker; write the hands as "K 7 vs A Q", '
    'or after "banker" and "punter"',
    "hand-missing/punter": 'this round has no punter; write the hands as "K 7 vs A Q", '
    'or after "banker" and "punter"',
    "twice-in-round": '"{quote}" comes twice in this round; is a "round" line missing?',
    "twice-in-round/banker": 'the banker has a second hand; is a "round" line missing?',
    "other-banker": '{due} holds this bank, not {player}; is a "bank" line missing?',
    "too-many-punters": "a round has three punters' tableaux at most",
    "too-many-cards": "a hand has four cards at most, and this one has {size}",
    "suits-mixed": "give every card in the hands its suit, or write only the trumps, without suits",
    "trumps-not-named": 'the hands hold more than one suit, so "trump" must say which is trumps',
    "three-copies": "this is a third {card} in one round, and two packs hold only two",
    "no-tableau": "a stake or claim must follow the punter's hand that it belongs to",
    "twice-on-tableau": 'this tableau already has its "{quote}"; is a punter\'s hand missing?',
    "twice-on-tableau/stakes": "this tableau already has its stakes; write them in one list, as in "
    '"stake Anna 3, Boris 2", or add the punter\'s hand that is missing',
    "banker-stakes": "{player} holds the bank, and cannot stake against it",
    "no-chips/stake": "a stake is one chip or more",
    "no-chips/bank": "a limited bank is one chip or more",
    "no-chips/ante": "an ante is one chip or more",
    "no-chips/payment": "a payment is one chip or more",
    "player-twice/payment": "{player} is named twice; a payment needs two players",
    # An old-écarté deal
    "twice-in-deal": '"{quote}" comes twice in this deal; is a "deal" line missing?',
    "twice-in-deal/hand": '{seat} has a second hand in this deal; is a "deal" line missing?',
    "twice-in-deal/king": '"king" comes twice in this play',
    "unknown-player/unseated": '{player} has no seat, since the last "game" line seated nobody',
    "not-seated": "{player} is waiting to come in, and has no seat in this game",
    "not-seated/third": "{player} is a third name, and a deal has two players",
    "wrong-seat/sits": "{seat} cannot be the {other_role} too",
    "out-of-turn": "this card is out of turn: it was for {seat} to play",
    "elder-deals": "the elder is the one who does not deal; name the player who dealt",
    "not-in-pack": "{card} is not in the pack, which has the 32 cards from the sevens up",
    "hand-size": "a hand is five cards, and {seat} has {size}",
    "card-twice": "{card} comes out of the pack twice: {seat} already had it",
    "card-is-turn-up": "{card} is the turn-up, which can be drawn only as the 22nd card",
    "card-gone/played": "{card} was already played",
    "card-gone/discarded": "{card} was already discarded",
    "card-not-held/played": "{seat} played {card}, but was not dealt it and did not draw it",
    "card-not-held/discarded": "{seat} discarded {card}, but was not dealt it and did not draw it",
    "opponents-card/played": "{seat} played {card}, which was the opponent's card",
    "opponents-card/discarded": "{seat} discarded {card}, which was the opponent's card",
    "kept-too-many": "{seat} discards {size} here, yet later shows more cards than that leaves",
    "no-turn-up-left": "the players have all eight trumps, which leaves none to be the turn-up",
    "wrong-seat": "it is the {other_role} who {verb}, not {seat}",
    "exchange-order": "{seat} {verb} out of turn: the elder proposes, the dealer accepts, "
    "the elder discards, and then the dealer",
    "exchange-over": 'the exchange had already ended; is a "deal" line missing?',
    "discard-size": "{seat} may change {least} to 5 cards, not {size}",
    "draw-size": "{seat} discards {size} but draws {number}",
    "talon-empty": "{seat} cannot draw {size}, with only {most} left to draw",
    "turn-up-not-drawn": "the 22nd card drawn is the turn-up, and it is not among these",
    "king-was-held": "the announcement is marked false, but {seat} did hold the king",
    "two-kings": 'both players announce the one king of trumps; mark one "king false"',
    "king-without-holder": '"king" stands among the cards, but the record shows nobody holding it; '
    'say who announced it, as in "dealer king" or "dealer king false"',
    "king-timing/late": "the record calls the announcement by {seat} timely, "
    "but the play shows that it was late",
    "king-timing/timely": "the record calls the announcement by {seat} late, "
    "but the play shows that it was timely",
    "trump-missing": 'the play cannot be judged without "trump"',
    "too-many-tricks": "five tricks take ten cards, and this is an eleventh",
    "play-unfinished": 'the play stops after {size} of 10 cards; finish it, add "takes" or '
    '"concedes", or ask "ecarte next" about a deal still in play',
    "tricks-missing": 'this deal does not say who took the tricks; add "play", "takes" or '
    '"concedes", or ask "ecarte next" about a deal still in play',
    "trick-count": "a player takes 0 to 5 tricks, not {number}",
    "tricks-differ": "{seat} cannot have taken {number}: the rest of the record gives {most}",
    "tricks-differ/range": "{seat} cannot have taken {number}: "
    "the rest of the record gives {least} to {most}",
    "both-concede": "only one player can concede",
    # A game
    "one-player": "a game needs two names, with a comma between them",
    "player-twice": "{player} is named twice; a game needs different names",
    "waiting-with-score": "{player} is waiting to come in, and cannot have a score",
    "already-won": "both players have the {number} points that win, and only one can",
    "no-table": 'there are no players to go on with; name them, as in "game Anna, Boris"',
    "no-loser": "the last game has no winner, so nobody gives up a seat; name the players",
    "player-twice/joins": "{player} is already at the table or in the queue",
    "not-seated/leaves": "{player} is neither at the table nor in the queue",
    "not-seated/forfeits": "{player} is not playing this game, and so cannot forfeit it",
    "mid-game": '{player} is in the middle of a game; first write "{player} forfeits", which loses '
    'it and its stake, or else open another, as in "game Anna, Boris"',
    "nothing-to-forfeit": "this game is over or spoiled, so there is nothing to forfeit",
    "no-table/queue": "after a bad line about who comes or goes, it is not known who plays next; "
    'name the players, as in "game Anna, Boris"',
    "no-table/too-few": 'too few players are left; add one, as in "Vera joins"',
    # A hand to advise on
    "turn-up-missing": 'advice needs the turn-up card itself, as in "trump 10h"',
    "elder-missing": 'advice needs the elder\'s five cards, as in "elder 7h Jc Qc Kc 7s"',
}
