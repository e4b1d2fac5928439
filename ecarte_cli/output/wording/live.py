"""What is said and asked at the table, and the notation that the answers make."""

from .text import Wordings, say

_TOLD: Wordings[str] = {
    "greeting": 'Type a deal or a round, or press Enter to be asked about it; "help" tells more. '
    "The evening is kept in {log}.",
    "greeting-unsaved": "To settle a dispute, press Enter and answer the questions, or type the "
    'deal or the round. Nothing is saved; "help" tells more, and "quit" ends.',
    "help": "Type a record to a line, or press Enter to be asked about it.",
    "examples": "game Anna, Boris\n"
    "Boris stands, Anna king, Anna takes 3\n"
    "game Anna 5, Boris 3\n"
    "bank Ivan limited 10\n"
    "K 7 vs A Q stake Anna 3\n"
    "Ivan pays Anna 3",
    "commands": "undo   take back the last line\n"
    "why    explain the last verdict\n"
    "score  show the standings\n"
    "help   show this\n"
    "quit   end the evening, and show who pays whom",
    "typed": "As notation: {line}",
    "keep": "Keep it?",
    "not-kept": "That is not kept.",
    "meant": 'Did you mean "{word}"?',
    "unfinished": "The deal is not finished, so it is not kept.",
    "dropped": 'Dropped. To end the evening, type "quit".',
    "undone": "Taken back: {line}",
    "nothing-to-undo": "There is nothing to take back since the log was read.",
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
    "no-input": "the standard input cannot be read: {reason}",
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
_ASKED: Wordings[str] = {
    "yes": "y",
    "no": "n",
    "nobody": "nobody",
    "choices": "answer {choices}",
    "cards": 'write the ranks of the trumps, such as "K 10 7", or "none"',
    "signs": 'an answer may hold "#" or ";" only within a name in quotation marks',
    "game": "Which game: two players and five tricks, or a banker and punters?",
    "dealer": "Who deals first? (Enter to do without names)",
    "elder": "Who is the other player?",
    "turned": "Was a king turned up for trumps?",
    "declined": "Who would not change cards at the start?",
    "king": "Who announced the king of trumps in time?",
    "tricks": "Tricks taken by {who}?",
    "banker": "Who holds the bank? (Enter if no chips are played for)",
    "sum": "How many chips are in it? (Enter for a responsible bank)",
    "bankers": "The banker's trumps, such as K 10 7?",
    "punters": "The punter's trumps?",
    "more": "Another punter's trumps? (Enter if there is none)",
    "stakes": "The stakes on that hand, such as Anna 3, Boris 2?",
}
_NOTATION: Wordings[str] = {
    "deal": "deal",
    "round": "round",
    "next-game": "game",
    "game": "game {dealer}, {elder}",
    "turned": "{who} turned the king",
    "stands": "{who} stands",
    "refuses": "{who} refuses",
    "accepts": "{who} accepts",
    "king": "{who} king",
    "takes": "{who} takes {tricks}",
    "limited": "bank {banker} limited {sum}",
    "responsible": "bank {banker} responsible",
    "none": "none",
    "vs": "{line} vs {hand}",
    "stake": "{line} stake {stakes}",
}


def tell(code: str, /, **facts: object) -> str:
    return say(_TOLD[code], **facts)


def ask(code: str, /, **facts: object) -> str:
    return say(_ASKED[code], **facts)


def notation(code: str, /, **facts: object) -> str:
    return say(_NOTATION[code], **facts)
