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
    # A result that cannot have happened, but is scored as recorded
    "impossible/tricks": "no legal play of the known cards gives the elder {number} "
    "and the dealer {size}; the tricks are scored as recorded",
    "impossible/king": "{seat} held the king of trumps, which always takes a trick, "
    "yet is given none; the tricks are scored as recorded",
    "impossible/conceded": "{seat} conceded, and so cannot have taken all five tricks; "
    "they are scored as recorded",
    "impossible/revoke": "{seat} led to every trick that left a choice, "
    "and so cannot have revoked; "
    "the revoke is scored as recorded",
    "impossible/turn-up": "every other trump is accounted for, so the turn-up was the king; "
    'it is not scored unless "trump" names it',
    "impossible/score": "no game to this target ends with more than {most} points; "
    "the result is counted as recorded",
    "impossible/king-call": "{seat} announced the king, yet did not play it on {lead}; "
    "either the announcement was false, or that was a revoke",
    "impossible/no-reply": "{seat} has replied to no lead, and so cannot have revoked",
    # Doubts about how a line was read
    "doubt/title": 'this line is passed over as a title; put "#" before it to say so',
    "doubt/title-or-money": "this line is passed over as a title, and moves no chips; write a "
    'payment or a debt as "Anna pays Boris 6" or "Anna owes Boris 6", with any remark after "#"',
    "doubt/comment": '"#" starts a comment, so the rest of this line is not read; '
    'write a label as "2:"',
    # Doubts about a club round
    "doubt/mixed-hand": "this hand is read as {hand}; part its cards with spaces alone, "
    'and put anything else after "#"',
    "doubt/round-number": "the number is read as a card, which makes the hand {hand}; "
    'write a label with its colon, as in "2:", or else put a higher card first',
    "doubt/short-hand": "this hand is read as just {hand}; "
    "write all four cards, or only the trumps",
    "doubt/two-rounds": "this is read as one hand, {hand}; "
    "part two rounds with a semicolon, or the cards of a hand with spaces",
    "doubt/first-word": "{word} is read as a card, which makes the hand {hand}; "
    "write a card as its letter, and put a colon after a name",
    "doubt/other-hand": '"{player}" is read as staking on the hand just before; '
    "write each stake straight after its own hand",
    "doubt/comma": "the stakes are read as ending at this comma; add the rest, or drop the comma",
    "doubt/latin-t": "this T is Latin, and so is read as a ten; write 10, or A for an ace",
    # Doubts about a deal or a game
    "doubt/wins": '{word} is read as counting tricks; write "takes {number}" for tricks, '
    'or "claims {number}" for points',
    "doubt/drawn": 'this is read as tricks, not as cards drawn; write "{number} tricks" to say so, '
    "or leave it out",
    "doubt/takes": "this is read as the tricks in the whole deal, which is then over; "
    "leave it out for a deal still in play",
    "doubt/given-up": "this is read as the tricks that the player took, which is {number}; "
    'write "takes" and the number that were taken',
    "doubt/clause": "{word} is read as doing what comes after the comma or full stop; "
    "write each player straight before his own verb",
    "doubt/king-time": 'the king is read as announced in time; if it was not, write "king late"',
    "doubt/king-or-clubs": 'this letter is read as clubs; for a king, write "turned the king"',
    "doubt/score-to": "this is read as {player} having {number}, in a game to {most}; "
    'write each score after its name, as in "game Anna 5, Boris 3"',
    "doubt/one-score": "{player} has no score, which is read as 0; write it after the name",
    "doubt/ignored": "advise weighs the hand as dealt, and ignores the exchange and the play; "
    '"ecarte next" follows them',
    # Doubts about names
    "doubt/name": '"{player}" is read as the name of a player; if it is one, {remedy}',
    "doubt/two-players": '"{player}" is read as one player, though it names two; '
    "part them, or else {remedy}",
    "doubt/one-player": '"{player}" and "{due}" are read as two players; spell them alike if '
    'they are one, or else give both seats, as in "dealer Anna, elder Boris"',
    "doubt/alike": '"{player}" and "{due}" are counted as two players; '
    "spell them alike if they are one, or else {remedy}",
    "doubt/calendar": '"{player}" is read as the name of a player, and any number beside it as a '
    "score or chips; write a date on a line of its own, or if it is a name, {remedy}",
    # Doubts about dates
    "doubt/date": "{word} stands as the date of this record, and is none; "
    "write one such as 2026-12-04",
    "doubt/time": "{word} is read as a day and a month; if it is a time, write it with a colon",
    "doubt/backwards": "the dates run backwards here, yet the records are judged in the order "
    "written, which decides the result; sort them with the oldest first",
    "doubt/same-day": '{word} and "{keyword}" may be one day, and are counted as two; '
    "write dates with the year first, or with the month's name",
    "doubt/carried": "this deal is read as going on with a game that was left unfinished on "
    'another day; a column "game" can part them',
    # Doubts about a sheet
    "doubt/column": 'it is read as a tag, and decides nothing; for that, use a column "{keyword}"',
    "doubt/surplus": "it is read as a tag, and decides nothing; a row is one game of two players",
    "doubt/game-stake": "{word} is not a whole number of chips, so it sets no stake for this game",
    "doubt/dative": "{word} is read as {player}, but may be {due}; write the name as it "
    "was first written",
    "doubt/new-creditor": "{word} is read as a new player; if that is the dative of a name, "
    "write the name itself, and if not, {remedy}",
    "doubt/overpaid": "{player} pays {number}, but owes only {most}; it is counted, and "
    "the rest is now owed to that player",
    "doubt/no-debt": "{player} pays {number}, but no debt is known; it is counted, and "
    "is now owed back. If it settles an old debt, add a line such as "
    '"{player} owes {due} {number}", or give the earlier log too',
    "doubt/id": "row {number} has the same id, and both are counted",
    "doubt/others-score": "it seems to be the score of a side and not of a player, so it adds no "
    'points; for the players\' own, use columns "winner score" and "loser score"',
    "doubt/not-totals": "{word} is read as a player; if this is a row of totals, "
    "leave the other names in it empty",
    "doubt/target": "no game in this sheet reaches the {most} points that win, so none is counted; "
    "if the games were shorter, give their target, such as --rule target={number}",
}
