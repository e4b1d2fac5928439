"""These are the message templates for each record that is refused for having two meanings.

Each gives the literal reading, which [as written] asks for, and how to write either meaning.
"""

from ...model.findings import DoubtCode
from .text import Wordings

DOUBTS: Wordings[DoubtCode] = {
    # A line of a log
    "ambiguous-line/comment": '"#" starts a comment, so as written the rest of this line is not '
    'read; write a label as "2:", or put a space after "#"',
    "ambiguous-line/result": "this may be a result, but as written it is a title and counts for "
    'nothing; write a result as "{line}", or put "#" before a title',
    "ambiguous-line/money": "this may be a debt or a payment, but as written it is a title and "
    'moves no chips; write "Anna owes Boris 6" or "Anna pays Boris 6", or put "#" before a title',
    "ambiguous-line/terms": "this may give a stake or a target, but as written it is a title and "
    'sets neither; write "rules game-stake=10" or "rules target=3", or put "#" before a title',
    # A club round
    "ambiguous-hand/mixed": "as written this hand is {hand}, but some of that may be no card; "
    'part its cards with spaces alone, and put anything else after "#"',
    "ambiguous-hand/number": "the number may be a label, but as written it is a card, which makes "
    'the hand {hand}; write a label with its colon, as in "2:", or put another card first',
    "ambiguous-hand/count": "{word} may be a count, but as written it is a card, which makes the "
    "hand {hand}; name each trump and give no count, or write the card as a figure before a comma",
    "ambiguous-hand/short": "a card may be missing, since as written this hand is just {hand}; "
    "write all four cards, or only the trumps",
    "ambiguous-hand/two-rounds": "this may be two rounds, but as written it is one hand, {hand}; "
    "part two rounds with a semicolon, or the cards of a hand with spaces",
    "ambiguous-hand/first-word": "{word} may be a word or a name, but as written it is a card, "
    "which makes the hand {hand}; write a card as its capital letter, put a colon after a name, "
    "and leave any other word out",
    "ambiguous-card/latin-t": "this T looks like the ace, but is Latin, and so as written is a "
    "ten; write 10, or A for an ace",
    "ambiguous-stake": 'as written, "{player}" stakes on the hand just before, which is '
    "another's; write each stake straight after its own hand",
    # A deal or a game
    "ambiguous-tricks/wins": "{word} may count points, but as written it counts tricks; "
    'write "takes {number}" for tricks, or "claims {number}" for points',
    "ambiguous-tricks/drawn": "these may be cards drawn, but as written they are tricks; "
    'write "{number} tricks" for tricks, or else leave this out',
    "ambiguous-tricks/so-far": "these may be the tricks so far, but as written they are those of "
    "the whole deal; leave this out for a deal still in play, or the play for one that is over",
    "ambiguous-tricks/given-up": "these may be tricks given up, but as written the player took "
    'them, which is {number}; write "takes" and the number that were taken',
    "ambiguous-king/time": "the king stands after its time has passed, but as written it was "
    'announced in time; write "king late", or move it to before the card',
    "ambiguous-king/clubs": "this letter may be a king, but as written it is clubs; "
    'write "turned the king", or the suit in full',
    "ambiguous-score/to": "this may be a score, but as written {player} has {number}, in a game "
    'to {most}; write each score after its name, as in "game Anna 5, Boris 3"',
    "ambiguous-score/one": "{player} has no score, which as written is 0; write it after the name",
    "ambiguous-score/target": "no game here reaches the {most} points that win, so as written "
    "none is counted; if the games were shorter, give their target, such as --rule target={number}",
    "unknown-fact": "this claim hangs on whether {seat} declined the exchange, which the record "
    'does not say; as written nobody is fined; add "{role} {verb}", or "dealer accepts"',
    # Names
    "ambiguous-name": '"{player}" may be more than a name, or none, but as written it is a player; '
    'if it is one, {remedy}, and if not, put what is no name after "#"',
    "ambiguous-name/two-players": '"{player}" names two players, but as written it is one; '
    "part them, or else {remedy}",
    "ambiguous-name/one-player": '"{player}" and "{due}" may be one, but as written they are two '
    'players; spell them alike, or give both seats, as in "dealer Anna, elder Boris"',
    "ambiguous-name/calendar": '"{player}" may be a date, but as written it is a player, and any '
    "number beside it a score or chips; write a date on a line of its own, or if it is a name, "
    "{remedy}",
    "ambiguous-name/clause": "{word} may belong to the verb before it, but as written does what "
    "comes after the comma or full stop; write each player straight before his own verb",
    "ambiguous-name/dative": "{word} may be {due}, but as written it is {player}; write the name "
    "as it was first written",
    "ambiguous-name/new-creditor": "{word} may be the dative of a name, but as written it is a new "
    "player; write the name itself, or if this is it, {remedy}",
    "ambiguous-name/creditor-first": "{word} may be the one who is owed, but as written it is a "
    "new player who owes; name the debtor first, or if this is the debtor, {remedy}",
    "ambiguous-name/placeholder": '"{player}" seems only to keep a place, but as written it is a '
    "player; write the name in full, or take the row out",
    "ambiguous-name/nameless": "several files or days have a {player} with no name, and as "
    "written this is yet another; name that player in the round, or put this line under its date",
    "ambiguous-name/winner": "{word} is neither of the players, so as written the scores decide; "
    "name the winner as in the players' columns, or empty the cell",
    "ambiguous-name/marked": '"{player}" is "{due}" but for a mark, a remark or a letter that '
    "looks the same, and as written they are two players; spell them alike, or else {remedy}",
    # Dates
    "ambiguous-date/no-such-day": "there is no such day as {word}, so as written the record has no "
    "date; write one such as 2026-12-04",
    "ambiguous-date/time": "{word} may be a time, but as written it is a day and a month; write a "
    "time with a colon, or a date with its year",
    "ambiguous-date/backwards": "the dates run backwards here, and as written the records are "
    "judged in this order, which decides the result; sort them with the oldest first",
    "ambiguous-date/same-day": '{word} and "{keyword}" may be one day, but as written they are '
    "two; write dates with the year first, or with the month's name",
    "ambiguous-date/carried": "this may begin a game, but as written it goes on with one that was "
    'left unfinished on another day; number the games in a column "game"',
    "no-date": "this record has no date with a year, so as written it falls in no period; give it "
    'one such as 2026-12-04, which in a sheet goes in a column "date"',
    # The columns and tabs of a sheet
    "unread-column": "this would change the result, but as written it is only a tag; say it in a "
    'column "{keyword}", or begin this heading with "#"',
    "unread-column/surplus": "as written this is only a tag, since a row is one game or payment "
    'between two players; give each its own row, or begin this heading with "#"',
    "unread-column/side-score": "this may be a player's score, but as written it is only a tag; "
    'use columns "winner score" and "loser score", or begin this heading with "#"',
    "unread-column/stake": "{word} is not a whole number of chips, so as written it sets no stake; "
    'write the number alone, or begin this heading with "#"',
    "unread-column/status": "{word} may mean that this row is not to count, but as written it "
    "counts like any other; take the row out, or empty the cell",
    "unread-column/outcome": "{word} does not fit the scores, which as written decide; put the "
    "first player's own score first",
    "unread-column/currency": 'this is in {word} and an earlier sum is in "{keyword}", but as '
    "written they are added up alike; convert every sum to one currency",
    "unread-tab": "row {number} of this tab names two players, but it has no known header, so as "
    'written it is passed over; give it one such as "date, player 1, score 1, player 2, score 2", '
    'or begin its name with "#"',
    "ambiguous-sheet": "this may be a debt, but as written it is a payment; head the columns "
    '"debtor" and "creditor" for debts, or "payer" and "payee" for payments',
    # What is said twice
    "repeated/id": "row {number} has the same id, and as written both are counted; take one out, "
    "or change the id",
    "repeated/debt": "{player} already owes {due} {number}, and as written would owe it twice; put "
    '"#" before a line that only reminds, since a debt is carried forward without it',
    "repeated/result": "this is the score of the game that has just ended, but as written it is "
    'another game; put "#" before a line that only repeats it',
    "repeated/mirrored": "this may be the game of the row above, from the other side, but as "
    "written it is another; keep one row for each game",
    "repeated/day": "all that this has for {word} is in {source} too, and as written would count "
    "twice; leave one of the two out",
    "repeated/undated": "all that this has with no date is in {source} too, and as written would "
    "count twice; leave one of the two out, or date them",
}
