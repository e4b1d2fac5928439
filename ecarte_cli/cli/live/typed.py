"""What a typed line is, and the form in which it goes into the log."""

import re

from ...model.entries.club import RoundRecord
from ...model.entries.common import Entry, RulesLine, Unread
from ...model.entries.old import DealRecord, GameLine
from ...model.findings import Doubt
from ...model.house_rules import HOUSE_RULES, RuleChoice, Rules
from ...model.players import fold
from ...old.ruling import DealReport
from ...output.wording.ask import notation
from ...reading.lines import read_lines
from ...reading.tokens import VERBS
from ...reading.vocabulary.spellings import HEADERS
from ...reading.words import Word, words_of
from ...season.evening import Evening

_LONGEST_NAME = 2  # words; a longer line that begins like a deal is likelier to be one


def is_record(line: str, evening: Evening) -> bool:
    """Whether a line typed at a question is really notation for the log, and not an answer.

    That is a deal, a round, a payment or a header, even a mistyped one.
    """
    after = evening.after([line])
    is_short = len(line.split()) <= _LONGEST_NAME
    for entry in after.entries:
        if isinstance(entry, DealRecord) and is_short:  # "Al King" is a name, and "king" an option
            return any(isinstance(result, DealReport) for result in after.results)
        if isinstance(entry, Unread):
            return not is_short and _has_verb(line)
        return not is_short or not isinstance(entry, RoundRecord | GameLine)
    return False


def _has_verb(line: str) -> bool:
    """Whether a line has a word that no answer has, such as "stands" or "vs"."""
    meanings = {meaning for word in words_of(line) for meaning in word.meaning.values()}
    return not meanings.isdisjoint({*VERBS - {"king"}, *HEADERS, "vs", "pays", "owes"})


def is_tags(line: str, evening: Evening) -> bool:
    """Whether a line holds only a date or other tags. "May 3" counts as a stake, not a date."""
    has_words = any(part.words.strip() for part in read_lines(iter([line])))
    may_be_stake = re.fullmatch(r"\D+ \d{1,2}", line)
    return has_words and not may_be_stake and not evening.after([line]).entries


def with_openers(line: str, evening: Evening) -> str:
    """Return the line with "deal" or "round" put before each record that needs such a word.

    Without it, the record could be read as more of the one above. The line is the last that
    `evening` has read.
    """
    is_english = line.isascii()
    for entry in reversed(evening.on_last_line):
        if opener := _missing_opener(entry, evening):
            word = opener if is_english else notation(opener)
            start = entry.origin.place(None).caret
            gap = ": " if line[start].isdigit() else " "  # or the number would become a label
            line = line[:start] + word + gap + line[start:]
    return line


def opener_for(entry: Entry | None, evening: Evening) -> str:
    """Return the word that a record of the log would need if another came just before it."""
    opener = entry and _missing_opener(entry, evening)
    return f"{opener}: " if opener else ""


def _missing_opener(entry: Entry, evening: Evening) -> str | None:
    words = words_of(entry.origin.lines[0].words)
    is_doubted = isinstance(entry, Unread) and isinstance(entry.fault, Doubt)
    purpose = entry.purpose if isinstance(entry, Unread) and is_doubted else None
    if isinstance(entry, DealRecord) or purpose == "deal":
        return None if words and _opens_deal(words[0], evening) else "deal"
    is_round = isinstance(entry, RoundRecord) or purpose == "round"
    if is_round and {"round", "vs"}.isdisjoint(word.meaning["club"] for word in words):
        return "round"
    return None


def _opens_deal(word: Word, evening: Evening) -> bool:
    """Whether the word opens a deal, as "hand" does unless a player is called Hand."""
    if word.reserved["old"] == "deal":
        return True
    first_names = {fold(player.name).partition(" ")[0] for player in evening.judges.players}
    return word.meaning["old"] == "deal" and word.key not in first_names


def under_options(line: str, evening: Evening, options: RuleChoice) -> str:
    """Return the line with each `rules` statement changed to agree with the command's options.

    The log so gives the score that was shown, even when it is read without the options. The line
    is the last that `evening` has read.
    """
    for entry in reversed(evening.on_last_line):
        if isinstance(entry, RulesLine) and _is_overruled(entry.choice, options):
            base, singles = entry.choice
            if options.base:  # which outranks all that a set of rules covers
                base = options.base
                singles = {name: singles[name] for name in singles if HOUSE_RULES[name].is_sum}
            choice = RuleChoice(base, {**singles, **options.singles})
            part = entry.origin.lines[0]
            start, end = entry.origin.place(None).caret, part.start + len(part.words.rstrip())
            line = line[:start] + rules_line(choice) + line[end:]
    return line


def _is_overruled(choice: RuleChoice, options: RuleChoice) -> bool:
    wanted = choice.applied_to(options.applied_to(Rules()))
    return options.applied_to(wanted) != wanted


def rules_line(choice: RuleChoice) -> str:
    """Write a choice of house rules as notation."""
    words = ["rules", choice.base] if choice.base else ["rules"]
    words += [f"{name}={value}" for name, value in choice.singles.items()]
    return " ".join(words)
