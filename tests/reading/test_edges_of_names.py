"""What is a name, and what is nearly another word: an input on each side of each condition."""

from functools import partial

from test_edges import for_each

from ecarte_cli.reading import dates, names
from ecarte_cli.reading.recognition import is_round, try_reading
from ecarte_cli.reading.vocabulary import typos


def rows(table):
    return [
        (title, text, text in yes) for title, (_, yes, no) in table.items() for text in [*yes, *no]
    ]


def trial(quality):
    return lambda text: getattr(try_reading(text.split(";")), quality)


# Each test, the texts that pass it, and those that do not. A bar parts two arguments.
TESTS = {
    "plain": (names.is_plain,
        ["Anna", "van Dyke", "Jan ten Brink", "Ali oğlu", "Hunter", "Jack", "Won", "Anna Won", "Of",
         "Bet Lee", "O'Hara", "Jean-Luc", "李明", "Jose\u0301", "Then Anna", "KO", "Anna BNK",
         "Ali al Said", "Stoke", "TOOK"],
        ["anna", "anna Lee", "Anna lee", "van oğlu", "R2", "Annа", "Table", "Then", "Anna Bet",
         "Anna To", "Anna Paid", "Anna took Lee", "Anna but Lee", "Bnaker", "Bankr", "Bnak",
         "HUNTER", "-Anna", "Anna-", "'Anna'", "BET", "Anna TOOK"]),
    "plain in lower case": (partial(names.is_plain, in_lower_case=True),
        ["anna", "anna lee", "Anna", "jack", "Box Lee", "lee bo", "bnk", "ace", "seven"],
        ["anna Lee", "of", "the", "hunter", "bet", "anna took", "then", "took anna"]),
    "stray word": (names.has_stray_word,
        ["Then Anna", "But Anna", "Anna USD", "usd.", "Anna said Lee", "Anna Lee said Roe"],
        ["Then", "He Li", "Anna Then", "Anna van Lee", "Anna of Lee", "anna said lee", "Anna lee",
         "anna Lee", "Anna Lee Roe"]),
    "calendar": (partial(names.has_calendar_word, follows_number=False),
        ["Friday", "Anna Dec.", "Anna tonight"], ["May", "Anna", "Sun Li"]),
    "calendar after a number": (partial(names.has_calendar_word, follows_number=True),
        ["May", "Sun Li"], ["Anna"]),
    "placeholder": (names.is_placeholder,
        ["bye", "?", '"', "#n/a", "#ref!", "#div/0!"], ["anna", "7", "🦊", "#1", "#anna"]),
    "pair": (names.is_pair,
        ["Anna and Boris", "Anna Lee & Boris Roe", "Анна и Борис"],
        ["Anna Lee Roe", "anna and Boris", "Anna and boris", "and Boris", "Anna and",
         "Anna and boris Roe"]),
    "garbled rank": (partial(names.ends_in_garbled_card, is_suited=False),
        ["X", "Anna X", "Kx", "Qz", "Ox", "Al", "Qeuen", "qeen", "queens", "Aces", "Kings", "sevem",
         "Корол", "Kk", "Zb", "Кk"],
        ["Anna", "X Anna", "Bo", "李明", "Ben", "Дима", "Rex", "Sevem", "Khx", "Mack", "Lynn"]),
    "garbled card": (partial(names.ends_in_garbled_card, is_suited=True),
        ["Khx", "xKh", "Кh"], ["Al", "Anna", "KhQhx"]),
    "capital": (names.has_capital, ["Anna", "mcKay", "李"], ["anna", "a-7", ""]),
    "one player": (names.may_be_one,
        ["rene|rené", "j. r.|j r", "anna|anma", "ann|anna", "anna|ann", "ian|ina",
         "anna lee|anna lees", "anna lee|annalee", "ivan roe|iven roe", "петров|петрав",
         "anna|annah"],
        ["ian|jan", "al|la", "anna b|anna c", "anna lee|anna lea", "anna|olga", "петров|петрова",
         "петрова|петров", "anna ab.|anna ac.", "anna abc.|anna abd.", "b anna|c anna"]),
    "short form": (names.is_short_for,
        ["rob|robert", "liz|elizabeth", "оля|ольга", "al|alice", "ed|anna edwards",
         "beth|elizabeth", "ida|frida", "лена|елена"],
        ["jo|jane", "li|elizabeth", "anna|boris", "robert|rob", "liza|eliz", "оля|коля"]),
    "dative": (names.is_dative_of,
        ["ольге|ольга", "ивану|иван", "ивану петрову|иван петров", "ивану ли|иван ли"],
        ["ольга|ольге", "ивану|иван петров", "ивану сидорову|иван петров", "ольгае|иван"]),
    "near": (typos.is_near, ["deal|dale", "deal|del", "deal|deal"], ["deal|de", "deal|dxxl"]),
    "one slip": (typos.one_slip,
        ["deal|del", "del|deal", "deal|deel", "deal|dael", "deal|edal", "deal|deals", "a|"],
        ["deal|deal", "deal|dale", "deal|de", "deal|laed", "deal|aedl", "deal|daex"]),
    "typo": (typos.is_typo,
        ["dael|deal", "del|deal"], ["deel|deal", "dea|deal", "deaal|deal", "dale|deal", "dl|deal"]),
    "nearest": (lambda word, known: typos.nearest(word, [known]),
        ["ana|Anna", "nna|Anna", '"Ana"|Anna',
         "discrdsa|discards"],
        ["bo|Bob", "anna|Anna", "inna|Anna", "refsesu|refuses", "rena|Erin", "vaan|Ivan"]),
    "time": (dates.is_time, ["19:30", "7.30 pm", "7pm"], ["24:00", "19:60", "7", "4 May 19:30"]),
    "round": (is_round,
        ["K vs A", "none vs A", "trump 9h Kh vs Ah"],
        ["KvsA", "K vs", "vs A", "K A", "Anna vs A", "stake 3 K vs A", "claim K vs A"]),
    "notation": (trial("is_notation"),
        ["K vs A", "round 3 K vs A", "K vs A;# \ufffd", "Al pays Bo 3"],
        ["", "K vs A;what", "what"]),
    "log": (trial("is_log"),
        ["", "K vs", "Friday night", "Anna's night!", "K vs A" + ";K vs" * 10],
        ["what", "Friday = night", "K vs;K vs", "K vs A" + ";K vs" * 11]),
    "foreign": (trial("is_foreign"), ["what", "game Al, Bo;what"], ["game Al, Bo", "K vs A;what"]),
    "one record": (trial("is_one_record"),
        ["K vs A", "elder takes 3"], ["", "game Al, Bo", "K vs A;what"]),
}  # fmt: skip


@for_each(("title", "text", "expected"), rows(TESTS))
def test_each_side(title, text, expected):
    test = TESTS[title][0]
    assert bool(test(*text.split("|"))) == expected


@for_each(
    ("time", "seconds"),
    [("", None), ("00:00", 0), ("12 am", 0), ("12 pm", 43_200), ("1:02:03 pm", 46_923),
     ("1:02 am", 3720), ("13:00", 46_800)],
)  # fmt: skip
def test_the_time_of_day(time, seconds):
    assert dates.read_date(f"4 May 2026 {time}")[1] == seconds


@for_each(
    ("text", "order"),
    [("13/12/2026", "dmy"), ("12/13/2026", "mdy"), ("12/11/2026", None), ("11/12/2026", None),
     ("13.12.2026", None), ("2026-12-13", None)],
)  # fmt: skip
def test_the_order_that_a_date_shows(text, order):
    assert dates.read_date(text)[2] == order
