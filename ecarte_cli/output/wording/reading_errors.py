"""These are the message templates for each way in which text cannot be read."""

from ...model.findings import UnreadableCode, Wanted
from .text import Wordings

UNREADABLE: Wordings[UnreadableCode] = {
    "file": "cannot read this file: {reason}",
    "file/missing": "cannot read this file: there is none of that name",
    "file/folder": "cannot read this file: it is a folder; name its files, as in {reason}/*",
    "file/endless": "cannot read this file: a line has no end in sight",
    "encoding/file": "cannot read this file: {reason}; check --encoding",
    "encoding": "these bytes are not text in the encoding being read; "
    "name the file's own with --encoding, such as cp1251, cp1252 or utf-16",
    "too-long/line": "this line is longer than the limit of {most:,} characters",
    "too-long/record": "this record is longer than the limit of {most:,} characters",
    "too-long/name": "a name has at most {most} characters",
    "too-long/number": "a number has at most {most} digits",
    "unknown-word": "found {word} where {wanted} should be",
    "bad-number/draws": "as many cards are drawn as discarded, which is {size}, not {number}",
    "unknown-player": "{word} is not a player here; say elder or dealer, or say who dealt, as in "
    '"Anna dealt", or name the players first, as in "game Anna, Boris"',
    "unknown-player/in-game": "{word} is not a player in this game",
    "unknown-player/unquoted": 'write "{player}" in double quotes here too',
    "unknown-rule": "{wanted} can come here",
    "unknown-rule/name": '{word} is not a house rule ("ecarte rules" lists them)',
    "unknown-rule/value": "{rule} is {choices}, not {word}",
    "unknown-rule/no-value": "{rule} is {choices}, written as {rule}={default}",
    "unknown-rule/set": "{word} is not a set of rules, which are russian and cavendish",
    "misplaced-word": "found {word} where {wanted} should be",
    "misplaced-word/opener": "{word} must start a line",
    "incomplete": "{wanted} should come next",
    "other-game/club": '{word} belongs to the club game, which "ecarte club" reads; '
    '"ecarte report" reads both',
    "other-game/mixed": "{word} belongs to one game, and an earlier word here to the other",
    "other-game/old": '{word} belongs to the old game, which "ecarte old" reads; '
    '"ecarte report" reads both',
    "bad-card": "{word} is not a card: ranks are A K Q J 10 9 and so on, and suits s h d c; "
    "part cards with spaces, and where one is not known leave out the whole hand",
    "bad-card/lookalike": "{word} has a Cyrillic letter that only looks Latin",
    "bad-card/no-suit": "{word} needs its suit: s, h, d or c",
    "bad-card/trump": '"trump" takes one card or one suit; '
    'a hand after it needs "elder" or "dealer"',
    "ambiguous-card": "{word} is ambiguous: Latin T is a ten and Cyrillic Т an ace, "
    "and the suit is in the other alphabet; write 10 or A",
    "bad-number": "{word} is not a whole number, written without commas or spaces",
    "bad-number/trick": "trick {number} cannot begin here, where the cards so far number {size}",
    "bad-number/target": "a game is won by {least} to {most} points",
    "open-quote": "a quotation mark here has no partner on its line",
    "empty-name": "there is no name between these quotes",
    "file/workbook": "cannot read this file: it is a workbook; save the sheet as CSV",
    "file/old-workbook": "cannot read this kind of workbook; save it as .xlsx, or save the sheet "
    "as CSV",
    "file/no-openpyxl": "cannot read a workbook without openpyxl; install it with: pip install "
    "'ecarte-cli[xlsx]'",
    "file/damaged": "cannot read this workbook: it is damaged, has a password, or is not "
    "really .xlsx; open it in a spreadsheet, and save it as .xlsx with no "
    "password",
    "file/unpacked": "cannot read this workbook: it unpacks to more than the limit of {most} "
    "MB; save each tab as CSV",
    "header/tabs": "no tab of this workbook ({reason}) has a known header; begin one with "
    'headings such as "date", "player 1", "score 1", "player 2" and "score 2"',
    "header/too-far": "no header is within the first {most} lines and {size} columns, where one "
    "is looked for; move it nearer the top left",
    "file/strict": "cannot read this workbook: it is in Strict Open XML; save it as an ordinary "
    "Excel Workbook (.xlsx)",
    "unknown-word/result": '{word} is not a word of the notation; write a result as "{line}"',
    "unknown-word/money": '{word} is not a word of the notation; write a debt as "Anna owes Boris '
    '6", or a payment as "Anna pays Boris 6"',
    "header/stray": "this cell is to the right of the last heading; clear it, or give its "
    "column a heading",
    "bad-cell/error": "this cell holds the spreadsheet's error {word}; mend it there",
    "bad-cell/formula": "this formula has no saved value; open the workbook in a spreadsheet, and"
    " save it again",
    "bad-cell/heading": "a heading in row {number} is an error value, or a formula with no saved "
    "value; type it as text",
    "bad-cell/merged": "this cell is merged with the one above; unmerge it, and fill in each row",
    "too-long/tags": "at most {most} tags can be in force at once",
    "unknown-player/member": "{word} is not in the list of players",
    "unknown-player/two": "{word} cannot be both {due} and {player}",
    "misplaced-word/cell": "this does not belong in that column",
    "misplaced-word/record": "this is a second record, where each line or row holds one",
    "incomplete/pair": "a game needs two different names, for the dealer and the elder",
    "header": "this table has no headings; begin it with a row such as "
    '"date,player 1,score 1,player 2,score 2", in the order of its columns',
    "header/foreign": "the headings here are {reason}, which make no sheet of games; begin it with "
    'a row such as "date,player 1,score 1,player 2,score 2" ("ecarte report --help" has the rest)',
    "bad-number/date": "{word} looks as if a spreadsheet has made it into a date or a time; "
    "format the column as text, and type it again",
    "bad-number/winner": "{player} is named as the winner, but has {number} to {size}",
    "bad-number/scores": 'both scores should be here, as in "5-3"',
    "bad-number/games": "{word} seems to hold several games; give each game a row of its own",
    "unknown-player/unmet": "{word} has not played, and so can neither pay nor be paid; "
    'carry an old debt in first, as in "Anna owes Boris 6"',
    "incomplete/debt": 'a debt is written as "Anna owes Boris 6", on a line of its own',
    "incomplete/date-order": "{word} may have its day or its month first, no other date in "
    "the file settles which, and it matters here; give --date-order "
    "dmy or --date-order mdy",
    "incomplete/payment": 'a payment is written as "Anna pays Boris 6", on a line of its own',
    "header/column": "the header needs a column {word}",
    "header/twice": "the header has this column twice",
    "header/cells": "this row has more cells than the header's {most}; "
    "put a cell that holds the separator in double quotes",
}

WANTED: Wordings[Wanted] = {
    "turn-up": "the turn-up or its suit (such as 9h or h)",
    "name": 'a name, in double quotes if it holds a keyword (as in "game Table 1: Anna 3, Boris 2 '
    'to 5")',
    "player": "a name",
    "line-end": "the end of the line",
    "rules": "a set of rules or NAME=VALUE",
    "setting": "only NAME=VALUE",
    "bankers-cards": "the banker's cards",
    "punters-cards": "a punter's cards",
    "stakes": "a name or a number",
    "chips": "a number of chips",
    "verdict": "banker, punter or an-carte",
    "line-statement": 'a card, "vs", "stake Anna 3", "claim banker" or "trump"',
    "block-statement": '"banker", "punter", "trump", "stake Anna 3" or "claim banker"',
    "bankers-name": "the banker's name",
    "bank-kind": '"limited" or "responsible"',
    "bank-sum": "the bank's sum",
    "ante": "the ante",
    "deal-statement": '"trump", "play" or a player',
    "deed": 'a hand, or words such as "king", "takes 3" for tricks or "claims 1" for points',
    "cards-played": "the cards played",
    "discards": "the discards or their number",
    "cards-drawn": "the cards drawn",
    "tricks": "a number of tricks",
    "points": "a number of points",
    "target": "the points that win",
}
