"""These are the message templates for each note on a record, by its code."""

from ...model.findings import NoteCode
from .text import Wordings

NOTES: Wordings[NoteCode] = {
    # A club bank and its shoe
    "ante": "tableau {number} staked {size}, but the ante is {least}",
    "bank-broken": "the bank was already broken, so no chips move",
    "third-limited-bank": "{player} has had two limited banks in a row; "
    "this one should have passed on, or been responsible",
    "early-shuffle": "the shoe was shuffled while it could still serve this limited bank",
    "responsible-rounds": "this is round {number} of a responsible bank, which lasts two at most",
    "third-copy": "the shoe has already shown both copies of {cards}",
    # The play of an old-écarté deal
    "peek": "{seat} looked at the opponent's discards, and must play with open cards",
    "revoke": "{seat} revoked; the opponent could have had the trick replayed",
    "revoke/shown": "{seat} revoked at trick {number}: on {lead} the card had to be {legal}, "
    "not {card}; the opponent could have had the trick replayed",
    "revoke/taken-back": "{seat} revoked: on {lead} the card had to be {legal}, not {card}; "
    "it is taken back and played again, since only a revoke that stands is penalised",
    "revoke/said": "{seat} revoked with {card}; "
    "it is taken back and played again, since only a revoke that stands is penalised",
    "late-king": "{seat} announced the king too late, so it scores nothing",
    "king-unannounced": "{seat} held the king and did not announce it, so it scores nothing",
    "false-king": "{seat} announced the king without holding it; "
    "it scores nothing, and the opponent may take back the card that he played",
    "exchange-unknown": "the record does not say whether {seat} declined the exchange, "
    "so nobody is fined for that",
    "exchange-unknown/so-far": "the record does not say who declined the exchange, "
    'so the figures count no fine for that; add "stands" or "refuses"',
    # A game of old écarté
    "wrong-dealer": "{player} dealt, but it was the turn of {due}",
    "king-ends-game": "the king wins the game for {seat}, so nothing later in this deal is marked",
    "game-over": "the game was already won, so this deal counts for nothing",
    # A result that cannot have happened
    "impossible/tricks": "no legal play of the known cards gives the elder {number} "
    "and the dealer {size}",
    "impossible/king": "{seat} held the king of trumps, which always takes a trick, "
    "yet is given none",
    "impossible/conceded": "{seat} conceded, and so cannot have taken all five tricks",
    "impossible/revoke": "{seat} led to every trick that left a choice, and so cannot have revoked",
    "impossible/turn-up": "every other trump is accounted for, so the turn-up was the king; "
    'it is not scored unless "trump" names it',
    "impossible/score": "no game to this target ends with more than {most} points",
    "impossible/king-call": "{seat} announced the king, yet did not play it on {lead}; "
    "either the announcement was false, or that was a revoke",
    "impossible/no-reply": "{seat} has replied to no lead, and so cannot have revoked",
    # Warnings
    "doubt/title": 'line {number} is passed over as a title; put "#" before it to say so',
    "doubt/ignored": "advise weighs the hand as dealt, and ignores the exchange and the play; "
    '"ecarte next" follows them',
    "doubt/alike": '"{player}" and "{due}" are counted as two players; '
    "spell them alike if they are one, or else {remedy}",
    "doubt/date": "{word} stands as the date of this record, and is none; "
    "write one such as 2026-12-04",
    "doubt/no-stake": "this game has no stake, though others have one; if it had, give it, as in "
    '"rules game-stake=10" above it',
    "doubt/tab": "this tab has no known header, and is passed over",
    "doubt/hidden-tab": "this tab is hidden, but is read like the others",
    "doubt/overpaid": "{player} pays {number}, but owes only {most}; it is counted, and "
    "the rest is now owed to that player",
    "doubt/no-debt": "{player} pays {number}, but no debt is known; it is counted, and "
    "is now owed back. If it settles an old debt, add a line such as "
    '"{player} owes {due} {number}", or give the earlier log too',
}
