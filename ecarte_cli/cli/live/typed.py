"""What a typed line is, and the form in which it goes into the log."""

from ...model.entries.club import RoundRecord
from ...model.entries.common import Entry, RulesLine, Unread
from ...model.entries.old import DealRecord
from ...model.house_rules import RuleChoice, Rules
from ...model.players import fold
from ...old.ruling import DealReport
from ...output.wording.live import notation
from ...reading.log.lines import read_lines
from ...reading.vocabulary.phrases import words_of
from ...reading.vocabulary.spellings import CLUB, OLD
from ...season.evening import Evening

LONGEST_ANSWER = 2  # words, in a name or a choice; a longer line is likelier to be a record


def is_record(line: str, evening: Evening) -> bool:
    """Whether a line holds a deal, a round, a payment or a header, and so is no answer."""
    after = evening.after([line])
    entries = [entry for entry in after.entries if not isinstance(entry, Unread)]
    if not entries:
        return False
    if len(line.split()) <= LONGEST_ANSWER and isinstance(entries[0], DealRecord):
        # "Al King" is a name, though it could begin a deal.
        return any(isinstance(result, DealReport) for result in after.results)
    return True


def is_tags(line: str, evening: Evening) -> bool:
    """Whether a line holds only a date or other tags."""
    has_words = any(part.words.strip() for part in read_lines(iter([line])))
    return has_words and not evening.after([line]).entries


def with_openers(line: str, evening: Evening) -> str:
    """Put its opening word before each record that lacks one, so that it cannot join another.

    The line is the last that `evening` has read.
    """
    is_english = line.isascii()
    for entry in reversed(_on_last_line(evening)):
        if opener := _missing_opener(entry, evening):
            word = opener if is_english else notation(opener)
            start = entry.origin.place(None).caret
            gap = ": " if line[start].isdigit() else " "  # or the number would become a label
            line = line[:start] + word + gap + line[start:]
    return line


def _on_last_line(evening: Evening) -> list[Entry]:
    return [entry for entry in evening.entries if entry.origin.line == evening.size]


def _missing_opener(entry: Entry, evening: Evening) -> str | None:
    words = words_of(entry.origin.lines[0].words)
    if isinstance(entry, DealRecord):
        return None if words and _opens_deal(words[0], evening) else "deal"
    if isinstance(entry, RoundRecord) and {"round", "vs"}.isdisjoint(map(CLUB.meaning, words)):
        return "round"
    return None


def _opens_deal(word: str, evening: Evening) -> bool:
    """Whether the word opens a deal, as "hand" does unless a player is called Hand."""
    if OLD.reserved(word) == "deal":
        return True
    first_names = {fold(player.name).partition(" ")[0] for player in evening.judges.players}
    return OLD.meaning(word) == "deal" and fold(word) not in first_names


def under_options(line: str, evening: Evening, options: RuleChoice) -> str:
    """Rewrite each `rules` line that the options overrule, to say what is then in force.

    The log so gives the score that was shown, even when it is read without the options. The line
    is the last that `evening` has read.
    """
    for entry in reversed(_on_last_line(evening)):
        if isinstance(entry, RulesLine) and _is_overruled(entry.choice, options):
            base, singles = entry.choice
            choice = options if options.base else RuleChoice(base, {**singles, **options.singles})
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
