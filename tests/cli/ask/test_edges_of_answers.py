"""How an answer is read and written as notation: an input on each side of each condition."""

import pytest
from test_edges import for_each

from ecarte_cli.cli.ask import answers
from ecarte_cli.cli.ask.answers import READERS, BadAnswer
from ecarte_cli.cli.ask.asking import PutQuestion
from ecarte_cli.cli.ask.disputes import dispute
from ecarte_cli.cli.ask.interview import Interview, conduct
from ecarte_cli.model.house_rules import Rules
from ecarte_cli.model.players import Player
from ecarte_cli.output.wording import questions
from ecarte_cli.output.wording.ask import said

# For each kind of answer: what is typed and its value, and then what is refused and why.
READINGS = {
    "hand": (
        {"a k": "A K",
         "A seven": "A 7", "no": "none", "no trumps": "none",
         "K and 7": "K 7", "5 trumps": "5", "2 3 trumps": "2 3", "2": "2", "K, 7 2": "K 7 2"},
        {"a K": "article", "a ten": "article", "and": "hand", "K what": "hand", "4 trumps": "hand",
         "Kh 7": "some-suits"},
    ),
    "card": (
        {"Qc": "Qc", "queen of trumps": "Q"},
        {"Q": "card", "Qc Jc": "card", "none": "card", "what": "card"},
    ),
    "cards": (
        {"Kc Qc Jc Ac": "Kc Qc Jc Ac", "none": "none", "no trumps": "none",
         "K of trumps": "K"},
        {"Kc Qc Jc Ac 7c": "cards", "Kc Q": "cards"},
    ),
    "suit": ({"hearts": "h", "9h": "h"}, {"к.": "king-or-clubs", "9": "suit", "9h Kh": "suit"}),
    "tricks": (
        {"0": "0", "5": "5", "all": "5", "none": "0", "two tricks": "2", "4-1": "4"},
        {"6": "tricks", "-1": "tricks", "4-2": "tricks", "1 2 2": "tricks"},
    ),
    "tricks-before": ({"0": "0", "4": "4"}, {"5": "tricks-before"}),
    "score": (
        {"999": "999", "-999": "-999", "minus 2": "-2", "minus 0": "0", "has 3 points": "3",
         "none": "0", "12:12": "12"},
        {"1000": "score", "-1000": "score", "minus -2": "score", "4-3": "score"},
    ),
    "count": (
        {"1": "1", "5 chips": "5", "999999999999": "999999999999"}, {"0": "count", "all": "count"},
    ),
    "discards": ({"0": "0", "99 cards": "99"}, {"100": "discards", "all": "discards"}),
    "talon": ({"0": "0", "21": "21"}, {"22": "talon"}),
    "name": ({'"Al"': "Al"}, {'""': "name"}),
    "stakes": (
        {"5": "5", "3 2": "3 2", "1, 500": "1 500", "5 chips": "5",
         "двое по 3": "3 3", "9 по 1": " ".join("1" * 9)},
        {"1 500": "one-or-several", "3, 2 100": "one-or-several", "": "stakes", "Anna": "stakes",
         "3 Anna": "stakes", "Anna 3 Boris": "stakes", "Anna Boris, Vera": "stakes",
         "Anna;Bo 3": "stakes", "Anna#Bo 3": "stakes", "each": "each", "1 по 3": "each",
         "10 по 3": "each", "двое по 0": "each", "Anna each 3": "each", "Anna, Bo each": "each",
         "Anna, usd each 3": "each", "anna two 3": "each",
         "3 4 Bo 5": "stakes", "Anna, Bo each 0": "each", "Anna, R2 each 3": "each",
         "Anna Both 3": "each", "anna 3": "each"},
    ),
}  # fmt: skip


@for_each(
    ("kind", "typed", "value"),
    [(kind, *row) for kind, (good, _) in READINGS.items() for row in good.items()],
)
def test_the_value_of_an_answer(kind, typed, value):
    assert READERS[kind](typed).value == value


@for_each(("typed", "lacks"), [("none", ""), ("no trumps", "trump"), ("no clubs", "c")])
def test_a_denial_speaks_only_of_its_own_suit(typed, lacks):
    assert READERS["cards"](typed).lacks == lacks


@for_each(
    ("kind", "typed", "why"),
    [(kind, *row) for kind, (_, bad) in READINGS.items() for row in bad.items()],
)
def test_why_an_answer_is_refused(kind, typed, why):
    with pytest.raises(BadAnswer) as raised:
        READERS[kind](typed)
    assert raised.value.args == (said(why),)


@for_each(
    ("typed", "notation", "chips", "echo"),
    [
        ("5", "5", 5, ""),
        ("3 2", "3", 5, "3, 2"),
        ("Anna 3 and Bo 2", "Anna 3, Bo 2", 5, "Anna 3, Bo 2"),
        ('"A#B" 3', '"A#B" 3', 3, '"A#B" 3'),
        ('"anna" 3', "anna 3", 3, "anna 3"),
        ('"Al each Bo" 3', '"Al each Bo" 3', 3, '"Al each Bo" 3'),
        ('"Each" 3', '"Each" 3', 3, '"Each" 3'),
        ("Two Feathers 3", '"Two Feathers" 3', 3, '"Two Feathers" 3'),
        ("Anna, Bo each 3", "Anna 3, Bo 3", 6, "Anna 3, Bo 3"),
    ],
)
def test_stakes(typed, notation, chips, echo):
    answer = READERS["stakes"](typed)
    assert (answer.notation, answer.chips) == (notation, chips)
    assert answer.echo == (echo and said("staked", stakes=echo))


@for_each(
    ("name", "written"),
    [("anna", "anna"), ("Box", '"Box"'), ("Hand", '"Hand"'), ("R2", '"R2"'),
     ("Then Anna", '"Then Anna"')],
)  # fmt: skip
def test_a_name_is_quoted_where_it_could_be_misread(name, written):
    assert answers.written_name(name) == written


def understood(question, typed, seated):
    """Each answer's value, whose it is, and the seats that it gives; or else None."""
    names = dict(zip(("dealer", "elder"), map(Player.named, seated.split()), strict=False))
    facts, written = {"name": Player.named("Vera")}, {"dealer": "dealer", "elder": "elder"}
    try:
        found = PutQuestion(question, facts, "elder", names, written).read(typed)
    except BadAnswer:
        return None
    return " / ".join(
        " ".join(map(str, filter(None, [x.value, x.whose, x.is_of_both, *x.names.values()])))
        for x in found
    )


@for_each(
    ("question", "seated", "meanings"),
    [
        (questions.TOPIC, "", {
            "1": "showdown", "8)": "rule", "0": None, "9": None, "sho": "showdown", "sh": None,
            "Anna": None, "1 or 2": None, "король": "king"}),
        (questions.ELDERS_KING, "", {
            "led": "led", "lea": "leading", "led or never": "led / never"}),
        (questions.MISHAP, "", {"Anna": None, "dealer": "dealer dealer"}),
        (questions.BANKS_BROKEN, "", {"one": "one", "yes": None}),
        (questions.AGREED, "", {"y": "yes", "нет": "no"}),
        (questions.KING, "", {
            "Anna": "Anna", "anna": None, "other": None, "Nobdy": None, "Stands": None, "R2": None,
            "": None, "Each": None, "Apiece": None,
            "the one who dealt": "dealer dealer",
            "dealer or turned": "dealer dealer / turned"}),
        (questions.KING, "Anna", {
            "anna": "dealer dealer", "Boris": "elder elder Boris", "other": "elder elder",
            "Anma": None, "Nana": None}),
        (questions.KING, "Anna Boris", {
            '"Boris"': "elder elder", "Bor": "elder elder", "Vera": None, "other": None}),
        (questions.KING, "Boris Borya", {"Bor": None, "Bory": "elder elder"}),
        (questions.DEALER, "", {
            "vera": "dealer Vera", "yes": "dealer Vera", "no": "elder Vera", "other": "elder Vera",
            "Olga": "elder Vera Olga", "olga": None, "Vrea": None, "Both": None,
            "R2": None, "": None}),
        (questions.TRICKS, "Anna", {
            "3": "3", "3 tricks": "3", "3-2": "3 True", "Anna 3-2": "3 dealer", "took": None,
            "other 3-2": "3 dealer", "Anna took all": "5 dealer", "Boris 3": "3 elder Boris",
            "what 3": None, "no tricks": "0", "all five": "5",
            "Anna 3 or 4": "3 dealer / 4 dealer",
            "Anna 3 or elder 4": "3 dealer / 4 elder"}),
        (questions.BANKERS_HAND, "", {
            "x x x x": None, "K or A": "K / A",
            "x": "A / K / Q / J / 10 / 9 / 8 / 7 / 6 / 5 / 4 / 3 / 2"}),
        (questions.LEAD, "", {"x": None}),
    ],
)  # fmt: skip
def test_what_is_understood(question, seated, meanings):
    assert {typed: understood(question, typed, seated) for typed in meanings} == meanings


@for_each(
    ("question", "values"),
    [(questions.TRICKS, "012345"), (questions.TRICKS_BEFORE, "01234"),
     (questions.DISCARDS, "012345"), (questions.TALON_LEFT, "012345"), (questions.LEAD, "")],
)  # fmt: skip
def test_the_answers_that_are_tried_for_an_unknown_fact(question, values):
    possible = PutQuestion(question, {}, None, {}, {}).possible_answers()
    assert "".join(answer.value for answer in possible) == values


def matters(typed):
    """The matters of each case, once all these answers have been asked for, and no more."""
    lines = iter(typed.split("/"))
    found, _ = conduct(dispute, Interview(Rules()), lambda: next(lines))
    assert list(lines) == []
    return [[ruling.matter for ruling in case.made] for case in found]


BANK = 'bank "banker" limited 10'
BROKEN = f"{BANK}; 8 vs 9 stake 10"
RESPONSIBLE = 'bank "banker" responsible'
FULL_EXCHANGE = "elder discards 5, dealer discards 5"
WON = 'deal "the winner" takes 3; game; deal elder takes 3'
QUEUE = '"the first in the queue", "the second in the queue"'


@for_each(
    ("typed", "notation", "about"),
    [
        ("showdown/K/A/yes/Q/yes/J", "K vs A vs Q vs J", ""),
        ("showdown/Kh 7c/hearts/A/no", "trump hearts, Kh vs Ah", ""),
        ("showdown/Kh 7c 2c 3c/hearts/7c/no", "trump hearts, Kh 7c 2c 3c vs none", ""),
        ("showdown/K K K/K/A/no", "K vs A", ""),
        ("bank/pay/limited/9/yes/won/3 2/yes/level/4/yes/lost/Bo 1",
         'bank "banker" limited 9; 8 vs 9 stake "player 1.1" 3, "player 1.2" 2 vs 6 3 stake 4 '
         "vs none stake Bo 1", ""),
        ("bank/pay/responsible/no/K/A/3/yes/Q/2/no", f"{RESPONSIBLE}; K vs A stake 3 vs Q stake 2",
         "responsible-bank"),
        ("showdown/K K/K/A/no", "K K vs A", ""),
        ("showdown/Kh Kh/hearts/K/A/no", "trump hearts, Kh Kh vs Ah", ""),
        ("showdown/Kh Kh Kh/Kh/hearts/A/no", "trump hearts, Kh vs Ah", ""),
        ("bank/pay/responsible/yes/won/0/3/no", f"{RESPONSIBLE}; 8 vs 9 stake 3",
         "responsible-bank"),
        ("game/4 all/nobody/stood/no/3",
         'game "dealer" 4, "elder" 4; elder stands, elder takes 3', ""),
        ("game/5/5/3", 'game "dealer" 5, "elder" 3; trump 9h', "target"),
        ("points/nobody/stood/revoke/both/dealer 3",
         "elder stands, elder revokes, dealer revokes, dealer takes 3", ""),
        ("points/nobody/stood/back/refused/no/3", "dealer refuses, elder takes 3", ""),
        ("card/hearts/6c/Qc/Qc/Kc", "trump hearts, dealer Kc 7d 8d 9d 10d, play Qc Kc",
         "card-order follow-suit win-trick trick-winner"),
        ("bank/ante/later", f"{BANK} ante 3; none vs none stake 3 vs none stake 3; "
         "none vs none stake 1", "ante free-stakes"),
        ("bank/ante/first/first/4/2", f"{BANK} ante 4; none vs none stake 2", "ante free-stakes"),
        ("bank/ante/first/second/4/2", f"{BANK} ante 4; none vs none stake 4 vs none stake 2",
         "ante free-stakes"),
        ("bank/ante/first/third", f"{BANK} ante 3; none vs none stake 3 vs none stake 3 "
         "vs none stake 1", "ante free-stakes"),
        ("bank/broken/one/deal", f"{BROKEN}; none vs none stake 1",
         "after-break third-limited-bank bank-passes"),
        ("bank/broken/two/limited", f"{BROKEN}; {BROKEN}; {BANK}; none vs none stake 1",
         "third-limited-bank bank-passes"),
        ("bank/rounds/one", RESPONSIBLE + "; none vs none" * 2, "responsible-rounds"),
        ("bank/rounds/two", RESPONSIBLE + "; none vs none" * 3, "responsible-rounds"),
        ("bank/shuffle/responsible", f"{RESPONSIBLE}; none vs none; shuffle; none vs none",
         "early-shuffle responsible-bank"),
        ("bank/shuffle/limited/yes", f"{BANK}; none vs none; shuffle; none vs none",
         "early-shuffle responsible-bank"),
        ("bank/shuffle/limited/no", BANK + "; none vs none" * 6 + "; shuffle; none vs none",
         "early-shuffle responsible-bank"),
        ("bank/copies/Qc/yes", f"{RESPONSIBLE}; Qc vs Qc; shuffle; Qc vs none", "third-copy"),
        ("bank/copies/Q of trumps/no", f"{RESPONSIBLE}; Qh vs Qh; Qh vs none", "third-copy"),
        ("points/nobody/changed/no/3", "dealer accepts, elder takes 3", "after-exchange"),
        ("points/nobody/stood/revoke/dealer/3", "elder stands, dealer revokes, dealer takes 3", ""),
        ("other/concession/nobody/stood/dealer/1", "elder stands, dealer concedes, dealer takes 1",
         ""),
        ("game/5/3", 'game "dealer" 5, "elder" 3; trump 9h', "target"),
        ("king/nobody", "", "king-turned king-held king-call"),
        ("other/look/own", "", "discards peek"),
        ("other/look/both", "elder peeks", ""),
        ("other/dealer/same", 'game "dealer" 0, "elder" 0; "elder" deals', "wrong-dealer"),
        ("other/exchange/first", "elder proposes, dealer discards 1", "exchange"),
        ("other/exchange/again/21", "elder discards 1, dealer discards 0, elder proposes, "
         "elder discards 1", "exchange turn-up turn-up-last"),
        ("other/exchange/change/elder/no", "elder proposes, dealer refuses, elder discards 1",
         "exchange"),
        ("other/exchange/change/elder/yes/0", "elder discards 0", "exchange exchange-size"),
        ("other/exchange/change/elder/yes/6", "elder discards 6", "exchange exchange-size"),
        ("other/exchange/change/elder/yes/5/11", f"{FULL_EXCHANGE}, elder discards 5",
         "exchange exchange-size"),
        ("other/exchange/change/elder/yes/1/1",
         f"{FULL_EXCHANGE}, {FULL_EXCHANGE}, elder discards 1", "exchange exchange-size"),
        ("other/exchange/change/dealer/yes/1/0",
         f"{FULL_EXCHANGE}, {FULL_EXCHANGE}, elder discards 1, dealer discards 1",
         "exchange exchange-size turn-up turn-up-last"),
        ("other/seat/turn/yes",
         'game "that player", "the other player"' + "; deal elder takes 3" * 2, "wrong-dealer"),
        ("other/seat/turn/no",
         'game "the other player", "that player"' + "; deal elder takes 3" * 2, "wrong-dealer"),
        ("other/seat/play/winner", f'game "the winner" 4, "the loser", {QUEUE}; {WON}',
         "coming-in"),
        ("other/seat/play/loser/no", f'game "the winner" 4, "the loser"; {WON}', "coming-in"),
        ("other/seat/deal/winner/no/loser", f'game "the loser", "the winner" 4; {WON}',
         "coming-in wrong-dealer"),
        ("other/seat/deal/first/winner", f'game "the winner" 4, "the loser", {QUEUE}; {WON}',
         "coming-in wrong-dealer"),
    ],
)  # fmt: skip
def test_the_notation_that_is_judged(typed, notation, about):
    ((matter,),) = matters(typed)
    assert (matter.notation, " ".join(matter.about)) == (notation, about)


@for_each(
    ("typed", "duty"),
    [("Qc/Kc", "win-trick"), ("Qh/Kh", "overtrump"), ("Qc/7h/none", "trumping"),
     ("Qc/7c/none", "win-trick")],
)  # fmt: skip
def test_the_duty_that_a_legal_card_meets(typed, duty):
    ((matter,),) = matters(f"card/hearts/{typed}")
    assert matter.about == ["card-order", "follow-suit", duty, "trick-winner"]


@for_each(
    ("typed", "cases"),
    [
        ("card/hearts/Qc/7s/?", 2),  # a club, or none
        ("card/hearts/Kc/7s/?", 2),
        ("card/hearts/Qh/7s/?", 2),
        ("card/hearts/Qc/7s/no trumps/?", 2),
        ("card/hearts/Qc/7s or 8s/Kc", 2),
        ("bank/ante/first/first/?/2", 3),
        ("bank/ante/first/first/4/?", 3),
        ("bank/copies/?/no", 2),
        ("game/?/0/nobody/stood/no/3", 4),  # 4, 3, 2, and anything less
        ("other/revoke/?", 2),
        ("king/?/yes", 4),
        ("points/nobody/?/no/3", 3),
        ("points/nobody/unrecorded/no/3", 3),
        ("points/nobody/stood/?/3", 3),
        ("bank/pay/limited/?/yes/won/?/no", 16),
        ("bank/pay/limited/10/yes/won/?/no", 6),
        ("card/hearts/Qc/7s/no trumps/I don't know", 2),
        ("card/hearts/Qh/7s/no trumps", 1),
        ("bank/pay/limited/?/yes/won/10/no", 6),  # 1, 2, and 9 to 12
        ("showdown/K/?/yes/A/no", 1),
    ],
)
def test_how_many_cases_are_tried(typed, cases):
    assert len(matters(typed)) == cases


@for_each(
    ("typed", "told"),
    [
        ("?/king/nobody", "needed"),
        ("points/nobody/stood/no/3-2 or 4/3", "one-answer"),
        ("points/Anna or Boris/nobody/stood/no/3", "one-answer"),
    ],
)
def test_an_answer_that_must_be_definite(typed, told, capsys):
    assert len(matters(typed)) == 1
    assert said(told) in capsys.readouterr().out


@for_each(
    ("typed", "expected"),
    [
        ("king/turned/yes", ["king"]),
        ("king/turned/points/stood/no/3", ["king", "points"]),
        ("king/turned/game/4/0", ["king", "points"]),
        ("king/elder/false/no/yes", ["king"]),
        ("king/elder/false/yes/before/yes", ["king", "king"]),
        ("king/both/dealer/before/yes", ["king", "king"]),
        ("points/turned/stood/no/3", ["points", "rules"]),
        ("points/?/stood/no/3", ["points", "rules"]),
        ("card/hearts/Qc/7s/Kc/noticed", ["card", "replay"]),
        ("other/seat/play/first", ["plays"]),
        ("other/seat/deal/first/loser", ["deals"]),
    ],
)
def test_the_points_that_are_ruled_on(typed, expected):
    assert [matter.focus for matter in matters(typed)[-1]] == expected


@for_each(
    ("typed", "expected"),
    [
        ("game/3/3/nobody/stood/no/3", False),
        ("game/?/3/nobody/stood/no/3", True),
        ("game/3/?/nobody/stood/no/3", True),
        ("bank/pay/responsible/yes/won/3/no", True),
        ("bank/pay/responsible/no/K/A/3/no", False),
    ],
)
def test_whether_the_notation_has_samples_in_it(typed, expected):
    assert matters(typed)[0][0].has_stand_ins == expected


@for_each(
    ("typed", "stakes"),
    [
        ("limited/10/yes/won/?/no", [1, 2, 9, 10, 11, 12]),
        ("limited/10/no/K/A/?/no", [1, 2, 9, 10, 11, 12]),
        ("limited/20/yes/won/5/yes/won/?/no",
         [1, 2, 4, 5, 6, 7, 14, 15, 16, 17, 19, 20, 21, 22, 24, 25, 26, 27]),
    ],
)  # fmt: skip
def test_an_unknown_stake_is_tried_wherever_it_meets_the_other_sums(typed, stakes):
    assert [int(case[0].notation.split()[-1]) for case in matters(f"bank/pay/{typed}")] == stakes


@for_each("typed", ["?", "dealer or elder"])
def test_tricks_are_asked_of_the_elder_if_the_revoker_is_not_known(typed):
    found = matters(f"other/revoke/later/nobody/stood/{typed}/3")
    assert [case[0].notation.rpartition(", ")[2] for case in found] == ["elder takes 3"] * 2


def test_no_rule_is_cited_for_cards_that_are_only_samples():
    lines = iter(["bank", "pay", "limited", "9", "yes", "won", "3", "no"])
    (case,), _ = conduct(dispute, Interview(Rules()), lambda: next(lines))
    assert [citation.rule for citation in case.made[0].basis] == ["even-money"]
