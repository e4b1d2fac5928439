"""Words that are not keywords, yet say something about the text around them."""

from .spellings import expanded

# fmt: off
LABELS = frozenset({  # as in "game Table 1:"
    "board", "day", "evening", "final", "heat", "leg", "match", "night", "no", "no.", "room",
    "round", "semifinal", "semi-final", "session", "set", "table", "week", "№",
    "вечер", "день", "матч", "номер", "полуфинал", "стол", "тур", "финал",
})
STRAYS = frozenset({  # besides the notation's own, the verbs and small words that get into a name
    "about", "adds", "also", "both", "but", "by", "each", "for", "he", "is", "loses", "lost",
    "neither", "never", "nobody", "not", "on", "plus", "put", "puts", "raises",
    "risks", "she", "shows", "then", "total", "wagers", "was", "who", "with",
    "а", "в", "всего", "за", "затем", "итого", "на", "не", "никто", "но", "оба", "он", "она",
    "по", "потом", "у",
})
WEEKDAYS = frozenset(expanded(
    "mon(/day), tue(/s/sday), wed(/nesday), thu(/r/rs/rsday), fri(/day), sat(/urday), sun(/day), "
    "today, tonight, yesterday, пн, вт, ср, чт, пт, сб, вс, понедельник, вторник, сред(а/у), "
    "четверг, пятниц(а/у), суббот(а/у), воскресенье, сегодня, вчера"
))
NAMES_IN_THE_CALENDAR = frozenset({  # months and weekdays that people are called too
    "jan", "mar", "april", "may", "jun", "june", "august", "mon", "sun", "thu", "tue",
    "марта", "май", "мая", "август", "августа",
})
LINKS = frozenset({"of", "the", "y", "e", "i", "'t", "ben", "и"})  # inside a name, with no capital
PARTICLES = frozenset({  # which may begin a name, and need no capital
    "af", "al", "ap", "bin", "bint", "da", "dal", "das", "de", "del", "della", "den", "der", "di",
    "dos", "du", "el", "ibn", "la", "le", "ten", "ter", "van", "vom", "von", "zu", "zur",
    "ван", "де", "фон",
})
PATRONYMS = frozenset({"оглы", "кызы", "уулу", "oğlu", "o'g'li", "qızı", "qizi"})  # likewise, last
# fmt: on
SUFFIXES = frozenset({"jr", "sr", "st", "мл", "ст"})  # of a name, whose full stop is their own
NICKNAMES = frozenset({"жир"})  # spellings that name a player before a hand, even in lower case
NOT_CARDS = frozenset({"at", "as", "ad"})  # in prose, though they spell some
TABLEAUX = frozenset({"box", "табло"})  # the words for a punter that a number is likely to follow

YES, NO = frozenset({"y", "yes", "д", "да"}), frozenset({"n", "no", "н", "нет"})
_AT_THE_TABLE = {
    "undo": "undo, отмен(а/ить), назад",
    "why": "why, почему",
    "score": "score, счёт",
    "help": "help, помощь, справка",
    "quit": "quit, exit, выход, конец",
}
AT_THE_TABLE = {word: plain for plain, row in _AT_THE_TABLE.items() for word in expanded(row)}
