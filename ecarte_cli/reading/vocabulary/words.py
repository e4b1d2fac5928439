"""These words are not keywords, yet say something about the text around them.

Each set merges the field of `Vocabulary` that explains it.
"""

from .languages import LANGUAGES, all_meanings, all_words

LABELS = all_words(lambda language: language.labels)
STRAYS = all_words(lambda language: language.strays)
CURRENCIES = all_words(lambda language: language.currencies)
PLACEHOLDERS = all_words(lambda language: language.placeholders)
LOSING_WORDS = all_words(lambda language: language.losing_words)
OUTCOME_WORDS = LOSING_WORDS | all_words(lambda language: language.winning_words)
MONEY_WORDS = all_words(lambda language: language.money_words)
BEFORE_SUMS = all_words(lambda language: language.before_sums)
AFTER_SUMS = all_words(lambda language: language.after_sums)
DATIVE_SIGNS = all_words(lambda language: language.dative_signs)
NOT_CARDS = all_words(lambda language: language.not_cards)
TABLEAUX = all_words(lambda language: language.tableaux)

WEEKDAYS = all_words(lambda language: language.weekdays)
DAY_WORDS = WEEKDAYS | all_words(lambda language: language.other_days)
NAMES_IN_THE_CALENDAR = all_words(lambda language: language.names_in_the_calendar)

LINKS = all_words(lambda language: language.links)
PARTICLES = all_words(lambda language: language.particles)
PATRONYMS = all_words(lambda language: language.patronyms)
SUFFIXES = all_words(lambda language: language.suffixes)
NICKNAMES = all_words(lambda language: language.nicknames)
SHORT_NAME_ENDINGS = all_words(lambda language: language.short_name_endings)
VOWELS = frozenset(vowel for language in LANGUAGES for vowel in language.vowels)

YES = all_words(lambda language: language.yes)
NO = all_words(lambda language: language.no)
BACK = all_words(lambda language: language.back)
UNKNOWN = all_words(lambda language: language.unknown)
RANKS_IN_ANSWERS = all_meanings(lambda language: language.ranks_in_answers)
AT_THE_TABLE = all_meanings(lambda language: language.commands)
IN_ANSWERS = all_meanings(lambda language: language.in_answers)
