"""These are the words in the headings of a sheet's columns, merged from every language.

The fields of `Vocabulary` explain them.
"""

from .languages import all_meanings, all_words

COLUMNS = all_meanings(lambda language: language.columns)
DEBT_TITLES = all_words(lambda language: language.debt_titles)
PAYMENT_TITLES = all_words(lambda language: language.payment_titles)
NUMBERS = all_meanings(lambda language: language.column_numbers)
PARTS = all_meanings(lambda language: language.heading_parts)
TEAMS = all_words(lambda language: language.teams)
VENUES = all_words(lambda language: language.venues)
IDS = all_words(lambda language: language.ids)
REMARK_HEADINGS = all_words(lambda language: language.remark_headings)
TELLING_HEADINGS = all_meanings(lambda language: language.telling_headings)
OUTCOMES = all_meanings(lambda language: language.outcomes)
PLAYED = all_words(lambda language: language.played)
NOT_COUNTED = all_words(lambda language: language.not_counted)
OTHER_STAKES = all_words(lambda language: language.other_stakes)
NOTHING = all_words(lambda language: language.nothing)
TOTALS = all_words(lambda language: language.totals)
# What a keyword in a heading is about, and so the column that would make it count.
COLUMN_FOR = {
    **dict.fromkeys(("stands", "proposes", "accepts", "refuses", "declines"), "exchange"),
    **dict.fromkeys(("discards", "draws", "concedes", "revokes", "peeks"), "exchange"),
    **dict.fromkeys(("takes", "tricks", "all tricks"), "elder tricks"),
    **dict.fromkeys(("limited", "responsible", "ante"), "bank"),
    **dict.fromkeys(("king", "late"), "king"),
    **{"trump": "trump", "turns trump": "trump", "stake": "stake", "claim": "claim"},
}
