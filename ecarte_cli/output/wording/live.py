"""What `ecarte live` says at the table."""

from .text import Wordings, say

_TOLD: Wordings[str] = {
    "greeting": 'Type a deal or a round, or press Enter to be asked about it; "help" tells more. '
    "The evening is kept in {log}.",
    "greeting-unsaved": "Type a deal or a round, or press Enter to be asked about it. "
    'Nothing is saved; "help" tells more, and "quit" ends.',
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
    "keep": "Keep it? (y/n)",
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
    """Word one of the remarks of `ecarte live`."""
    return say(_TOLD[code], **facts)
