"""These are the message templates of `ecarte live`."""

from .text import Wordings, say

_TOLD: Wordings[str] = {
    "greeting": 'Type a deal or a round, or press Enter to be asked about it; "help" tells more. '
    "The evening is kept in {log}.",
    "greeting-unsaved": "Type a deal or a round, or press Enter to be asked about it. "
    'Nothing is saved; "help" tells more, and "quit" ends.',
    "help": "Type a record to a line, or press Enter to be asked about it.",
    "examples": "rules game-stake=10      # each game is for 10\n"
    "game Anna, Boris, Vera   # Anna deals; Vera waits\n"
    "Boris stands, Anna king, Anna takes 3\n"
    "Gleb joins\n"
    "Vera leaves\n"
    "Boris forfeits\n"
    "game Anna 5, Boris 3     # only the result\n"
    "bank Ivan limited 10\n"
    "K 7 vs A Q stake Anna 3\n"
    "Ivan pays Anna 3",
    "commands": "sheet           show the game or bank in hand, with numbers\n"
    "sheet all       show the whole evening\n"
    "fix N TEXT      replace record N; with no TEXT, edit it\n"
    "insert N TEXT   put a forgotten record before record N\n"
    "drop N          take record N out\n"
    "rename OLD NEW  mend a name throughout the log\n"
    "undo            take back the last change\n"
    "why             explain the last verdict\n"
    "score           show the standings\n"
    "help            show this\n"
    "quit            end the evening, and show who pays whom",
    "earlier": "Read {files}. Players: {players}.",
    "earlier-rules": "House rules: {rules}.",
    "earlier-errors": "The earlier files have errors, so what is owed may be incomplete.",
    "no-earlier": "an earlier file cannot be read, so the evening is not begun",
    "no-debts": "Who pays whom cannot be told until this is mended:",
    "typed": "As notation: {line}",
    "keep": "Keep it? (y/n)",
    "keep-as-written": "Keep it as written? (y/n)",
    "as-written": "[as written]",
    "in-doubt": "Line {number} of the log is in doubt, and does not count as it is.",
    "meant-sum": "It is kept. Was that sum meant, so that no report need warn of it? (y/n)",
    "not-kept": "That is not kept.",
    "meant": 'Did you mean "{word}"?',
    "unfinished": "The deal is not finished.",
    "dropped": 'Dropped. To end the evening, type "quit".',
    "undone": "Taken back: {line}",
    "nothing-to-undo": "There is nothing to take back.",
    "open-game": "A game is unfinished.",
    "open-bank": "A bank is still open.",
    "since": "It was last played on {date}.",
    "banker": "{banker} holds it.",
    "goes-on": "The next deal will go on with it. To begin afresh, first type a line "
    'such as "game Anna, Boris".',
    "has-errors": 'Some records have errors, and are not counted. "score" lists them, and '
    '"fix N" corrects the one on line N.',
    "nobody-next": 'For another game, type a line such as "Vera joins" or "game Anna, Boris".',
    "next-pair": "The next game is between {players}.",
    "next-deal": "The next game is between {players}, and {dealer} deals.",
    "empty-sheet": "Nothing has been written yet.",
    "numbered": "Line {number}: {text}",
    "is-unfinished": "the deal is not finished",
    "usage-fix": 'Type "fix N TEXT", as in "fix 7 Anna takes 3", or just "fix 7" to edit that '
    'record; "sheet" shows the numbers.',
    "usage-insert": 'Type "insert N TEXT", as in "insert 7 Anna takes 3", to put a record before '
    'record 7; "sheet" shows the numbers.',
    "usage-drop": 'Type "drop N", as in "drop 7"; "sheet" shows the numbers.',
    "usage-rename": 'Type "rename OLD NEW", as in "rename Ana Anna". An unusual new name goes in '
    "double quotes.",
    "usage-sheet": 'Type "sheet" for the game or bank in hand, or "sheet all" for the evening.',
    "usage-alone": 'Type that command alone, with nothing after it; "help" lists them all.',
    "to-insert": "This would go before line {number}, which now reads: {text}",
    "inserted": "Put in on line {number}: {text}",
    "no-player": 'Nobody in this log is called "{name}".',
    "no-member": '"{player}" is not in the list of players.',
    "have-met": "{old} and {new} have met, so they cannot be one player.",
    "to-rename": "{old} would become {new}, in {lines}.",
    "to-join": "{old} would be joined with {new}, who is already known, in {lines}.",
    "not-earlier": "The earlier files are not changed, so what they give {old} stays apart.",
    "renamed": "{old} is now {new}.",
    "apply-stake": "That stake is for later games. Apply it to this one too, between {players}? "
    "(y/n)",
    "later-stake": "That stake is for later games. To apply it to this one too, type: insert "
    "{number} {text}",
    "new-date": "New lines will be dated {today}. To go on with {date} instead, first type that "
    "date.",
    "stake-applied": "This game is for {stake}.",
    "no-record": 'No record has the number {number}; "sheet" shows the numbers.',
    "edit": "Type what should stand in place of this, or an empty line to be asked: {text}",
    "edit-only": "Type what should stand in place of this: {text}",
    "which-record": "Line {line} holds several records. Give the number of the one to replace:",
    "other-kind": "This would replace line {number} with a record of another kind. It now "
    "reads: {text}",
    "not-a-record": 'That is no record. To take one out, use "drop".',
    "runs-together": "That would run two records together. First fix the next one, so that it "
    "has its opening word.",
    "unchanged": "Nothing is changed.",
    "to-replace": "This would replace line {number}, which now reads: {text}",
    "to-drop": "This would take out line {number}: {text}",
    "change": "Make the change? (y/n)",
    "fixed": "Line {number} is now: {text}",
    "taken-out": "Line {number} is taken out.",
    "restored": "Line {number} is again: {text}",
    "was": "# was: {text}",
    "removed": "# taken out: {text}",
    "game-changed": "The game of line {line}. Before: {before} Now: {after}",
    "no-game": "There is no such game.",
    "chips-changed": "{player}: the balance was {before}, and is now {after}",
    "misfit": "The payment on line {line} no longer fits: {payer} paid {paid}, but owed {owed}.",
    "now-doubtful": "Line {line} is now in doubt: {trouble}",
    "no-changes": "No score or balance changes.",
    "no-verdict": "There is no verdict to explain yet.",
    "read-again": "Someone else has changed the log, so it was read again.",
    "changed": "Someone else has just changed the log, so that does not count; type it again.",
    "not-written": "The log cannot be written ({reason}), so that does not count.",
    "not-restored": "A write failed, and the log could not be put back as it was ({reason}). "
    "It is read again as it stands; check its last line.",
    "not-read": "The log cannot be read now: {reason}. That does not count, and nothing is "
    "written until the file is mended.",
    "wrong-suffix": "a log is plain text, and not a {suffix} file; try a name that ends in .txt",
    "no-notation": 'its text is not notation; if it is meant as a log, put "#" before each remark',
    "question-dropped": "The question is dropped.",
    "unanswered": "The question is dropped, and the line that it was about is not kept.",
    "overruled": "The options of the command outrank that line, so it is taken as: {line}",
    "next-game": 'Type "game" for the next.',
    "new-game": 'Begin another, as in "game Anna 3, Boris 1".',
    "broken": "The bank is broken. {banker} may put up one more limited bank, from the same shoe.",
    "broken-again": "The bank is broken again. It passes on, or by agreement {banker} holds a "
    "responsible bank.",
    "responsible": "The responsible bank of {banker} goes on.",
    "bank-over": "The responsible bank of {banker} has had its two rounds, and passes on.",
}


def tell(code: str, /, **facts: object) -> str:
    """Return the translated `ecarte live` message with this code, filled in with `facts`."""
    return say(_TOLD[code], **facts)
