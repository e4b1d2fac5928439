"""Words that are not keywords, yet say something about the text around them."""

# fmt: off
LABELS = frozenset({  # as in "game Table 1:"
    "board", "day", "evening", "final", "heat", "leg", "match", "night", "no", "no.", "room",
    "round", "semifinal", "semi-final", "session", "set", "table", "week", "№",
    "вечер", "день", "матч", "номер", "полуфинал", "стол", "тур", "финал",
})
STRAYS = frozenset({  # besides the notation's own, the verbs and small words that get into a name
    "about", "adds", "also", "by", "each", "for", "is", "loses", "lost", "on", "paid", "pays",
    "plus", "put", "puts", "raises", "risks", "shows", "then", "total", "wagers", "was", "with",
    "в", "всего", "за", "итого", "на", "по", "платит", "у",
})
PARTICLES = frozenset({
    "af", "al", "ap", "bin", "da", "das", "de", "del", "della", "den", "der", "di", "dos", "du",
    "el", "ibn", "la", "le", "ten", "ter", "van", "von", "zu", "ван", "де", "фон", "оглы", "кызы",
})
# fmt: on
SUFFIXES = frozenset({"jr", "sr", "мл", "ст"})  # of a name, whose full stop is their own
NOT_CARDS = frozenset({"at", "as", "ad"})  # in prose, though they spell some
