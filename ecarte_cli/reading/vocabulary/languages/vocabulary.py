"""A `Vocabulary` holds the words of one language, in rows that `expanded` spells out.

A row lists spellings in lower case, with ", " between them. Within a spelling, "a|b" is either
word, "a?" may be left out, "a(b/c)" has either ending, and ё may be written е. A table gives a row
for each meaning. In the tables of spellings that meaning is a plain form: keywords, numbers, cards,
ranks and suit letters, as the notation itself writes them.
"""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple, TypeAlias

Row: TypeAlias = str
Table: TypeAlias = Mapping[str, Row]


class Vocabulary(NamedTuple):
    """A vocabulary is every word of one language that the reader knows.

    A row or a table may be empty. Of two words that a typo may stand for, the earlier is suggested.
    """

    # The notation
    spellings: Table
    """The other ways to write each plain form, in both games."""
    club_spellings: Table
    """The spellings that only club écarté has. They override `spellings`."""
    old_spellings: Table
    """The spellings that only old écarté has. They override `spellings`."""
    club_reserved: Table
    """The spellings that are reserved like keywords in club écarté. None may be added."""
    fillers: Table
    """The words that add nothing after a plain form, as "is" after "trump"."""
    moves: Table
    """The ways to say, after a name and at the end of a line, that a player comes or goes."""
    tableaux: Row
    """The words for a punter's hand that its number is likely to follow."""

    # Cards
    rank_letters: Mapping[str, str]
    """Each letter that stands for a rank, and that rank."""
    suit_letters: Mapping[str, str]
    """Each letter that stands for a suit, and that suit."""
    not_cards: Row
    """The everyday words that happen to spell a card, such as "as"."""

    # Dates
    months: tuple[Row, ...]
    """A row for each month, from January on."""
    weekdays: Row
    """The days of the week, as they may stand in a date."""
    other_days: Row
    """The other words for a day, which no date holds but which are doubtful in a name."""
    idle_in_dates: Row
    """The words that add nothing to a date, such as "of"."""
    time_zones: Row
    """The local time zones that may follow a time of day."""

    # Names, and the words around them
    labels: Row
    """The words that label a record and name no player, as in "game Table 1:"."""
    strays: Row
    """The verbs and small words, besides the notation's own, that get into a name by mistake."""
    currencies: Row
    """The names and codes of money, which are no part of a player's name."""
    placeholders: Row
    """What a column of names may hold in place of a player, such as "bye" or "ditto"."""
    winning_words: Row
    """The words that tell in prose that a game was won, and so are no part of a title."""
    losing_words: Row
    """The same for a game that was lost."""
    money_words: Row
    """The words that tell in prose of a debt or a payment, and so are no part of a title."""
    before_sums: Row
    """The words that make the number after them a stake or a target, as in "playing for 10"."""
    after_sums: Row
    """The words that do so to the number before them, as in "10 a game"."""
    names_in_the_calendar: Row
    """The months and weekdays that are also people's names."""
    links: Row
    """The words that may stand inside a name with no capital."""
    particles: Row
    """The words that may begin a name with no capital, such as "van"."""
    patronyms: Row
    """The words that may end a name with no capital."""
    suffixes: Row
    """The abbreviations in a name that keep their full stop, such as "Jr"."""
    nicknames: Row
    """The spellings that may name a player before a hand, even in lower case."""
    feminine_endings: Mapping[str, str]
    """Each ending of a man's surname, and the ending that a woman's has instead."""
    dative_endings: Table
    """Each ending of a name, and those that it may have instead for one who is paid."""
    dative_signs: Row
    """The endings by which a name that is not known may be in the dative."""
    short_name_endings: Row
    """The endings that a short name adds to its stem, such as "ie"."""
    vowels: str
    """The vowels of the alphabet, run together."""

    # The headings of a sheet
    columns: Table
    """The headings of each column. Their words may come in any order, around a number."""
    debt_titles: Row
    """The words in the name or the title of a sheet that show it to hold debts."""
    payment_titles: Row
    """The words there that show it to hold payments after all, as in "debt payments"."""
    column_numbers: Table
    """The words that number a player or a hand in a heading, as in "Player B"."""
    heading_parts: Table
    """The parts of headings such as "P1_Name". Those under "" add nothing."""
    teams: Row
    """The words for those who may have a score in a sheet, and yet are not its players."""
    venues: Row
    """The words that tell the two sides apart by where they play."""
    ids: Row
    """The headings of a column that only identifies each row."""
    remark_headings: Row
    """The words that show a heading to be that of a remark, such as "notes" or "rating"."""
    telling_headings: Table
    """The words of the headings, outside the notation, whose cells would change a result."""
    outcomes: Table
    """What a cell may say of how the first player of its row fared: "won" or "lost"."""
    played: Row
    """What a column of status says of a record that counts."""
    not_counted: Row
    """What any cell may say of a record that is not to count, such as "cancelled"."""
    other_stakes: Row
    """What any cell may say, with no figure, of a stake that was not the usual one."""
    nothing: Row
    """What a cell may hold, besides a blank, to say that the thing did not happen."""
    totals: Row
    """The words that mark a row of totals."""

    # What is typed to `ecarte live` and `ecarte ask`
    yes: Row
    """The answers that agree."""
    no: Row
    """The answers that refuse."""
    back: Row
    """The answers that ask for the question before."""
    unknown: Row
    """The answers that say that a fact is not known."""
    ranks_in_answers: Table
    """The other forms that a card's name takes after a question, by the form in the notation."""
    in_answers: Table
    """The words that only an answer may use, such as "both", "or" and "minus"."""
    commands: Table
    """The ways to type each command."""

    # What is looked up in the rule book
    topics: Table
    """The everyday words for each topic of `model.topics`. The first is the one to suggest."""
    inflections: Row
    """The endings that a word of a topic may gain, lose or change, such as "s"."""


def expanded(row: Row) -> Iterator[str]:
    """Yield every phrase that a row stands for: "the? ace" gives "the ace" and "ace"."""
    for spelling in row.split(", "):
        if spelling.isalpha() and "ё" not in spelling:  # a shortcut, for a quick start
            yield spelling
            continue
        for words in product(*map(_choices, spelling.split())):
            if phrase := " ".join(filter(None, words)):
                yield phrase


def _choices(pattern: str) -> list[str]:
    """List the words that may fill one place in a phrase, with "" if it may be left empty."""
    alternatives = pattern.replace("?", "|").split("|")
    return [form for word in alternatives for form in _forms(word)]


def _forms(word: str) -> list[str]:
    """List a word with each of its bracketed endings, and with е as well as ё."""
    stem, _, rest = word.partition("(")
    if not rest:
        return [word.replace("ё", "е"), word] if "ё" in word else [word]
    endings, _, tail = rest.partition(")")
    return [form for ending in endings.split("/") for form in _forms(stem + ending + tail)]
