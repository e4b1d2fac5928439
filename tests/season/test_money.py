"""Stakes on old écarté, debts, periods and statements."""

import random
from collections import Counter

import pytest
from helpers import call, objects, of_type

LOST_SIX = "bank Zoya responsible\nK vs 7 stake Abel 6\n"


def owed(log, options=""):
    payments = of_type("payment", f"report {options}", log)
    return [(each["from"], each["to"], each["chips"]) for each in payments if not each["group"]]


def warnings(*args):
    return call("report", *args).stderr


@pytest.mark.parametrize(
    ("log", "options", "chips"),
    [
        ("rules game-stake=10; game Al 5, Bo 1", "", 10),
        ("rules game-stake=10; rules cavendish; game Al 5, Bo 1", "--rules russian", 10),
        ("rules game-stake=10; game Al 5, Bo 1", "--rule game-stake=3", 3),
        ("game Al 4, Bo; Bo stands, takes 2; deal Al takes 3", "--rule game-stake=3", 3),
        ("winner,loser,game stake\nAl,Bo,30.00\nAl,Bo,\nAl,Bo,0", "--rule game-stake=3", 33),
        ("победитель;проигравший;ставка на партию\nAl;Bo;7", "", 7),
        ("dealer,elder,elder tricks,game stake\nAl,Bo,0,4\nBo,Al,5,\nAl,Bo,0,", "", 4),
    ],
)
def test_the_loser_of_a_game_pays_its_stake(log, options, chips):
    assert owed(log, options) == [("Bo", "Al", chips)]
    assert [each["chips"] for each in of_type("player", f"report {options}", log)] == [
        chips,
        -chips,
    ]


def test_no_stake_no_chips_and_an_unfinished_game_pays_nothing():
    assert objects("report", "game Al 5, Bo 1")[0]["chips"] is None
    assert "Chips" not in call("old --totals -e", "game Al 5, Bo 1").stdout
    assert not owed("rules game-stake=9; game Al, Bo; Al takes 3")


@pytest.mark.parametrize("cell", ["ten", "2.50", "-3", '"1,000"'])
def test_a_stake_that_is_no_sum_is_doubted(cell):
    sheet = f"winner,loser,game stake\nAl,Bo,{cell}"
    assert ("not a whole number" in warnings("-e", sheet), owed(sheet)) == (True, [])


@pytest.mark.parametrize("value", ["-1", "1.5", "ten", "²", "9" * 13])
def test_a_rule_that_is_no_sum_is_refused(value):
    assert call(f"report --rule game-stake={value} -e", "game Al 5, Bo 1").exit_code == 2


@pytest.mark.parametrize(
    ("name", "dative"),
    [("Ольга", "Ольге"), ("Пётр", "Петру"), ("Мария", "Марии"), ("Сергей", "Сергею"),
     ("Павел", "Павлу"), ("Игорь", "Игорю"), ("Анна Петрова", "Анне Петровой")],
)  # fmt: skip
def test_a_dative_finds_the_player(name, dative):
    log = f"game Иван 5, {name} 1\nИван должен {dative} 5\nИван заплатил {dative} 2"
    assert (owed(log), warnings("-e", log)) == ([("Иван", name, 3)], "")


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ("Иван должен Ольге 2", "new player"),
        (
            "game Валер 5, Валера 1; game Вале 5, Иван 1; game Валя 5, Вала 1; Иван должен Вале 2",
            "",
        ),
        ("game Валя 5, Вала 1; Иван должен Вале 2", "may be Вала"),
    ],
)
def test_a_dative_that_is_not_certain_is_doubted(log, words):
    told = call("judge -e", log).stderr
    assert (words in told, bool(told)) == (True, bool(words))


def test_a_sheet_of_payments_may_come_first():
    sheet = (
        "Date,From,To,Amount\n2026-12-04,Abel,Zoya,4.00\n,Abel,Zoia,1\n,Abel,Zoya,0.5\nTotal,,,5"
    )
    results = objects(f"report -e '{sheet}'", f"2026-11-06\n{LOST_SIX}")
    assert [each["chips"] for each in results if each["type"] == "payment"] == [2]
    unknown, fraction = (each["message"] for each in results if each["type"] == "left_out")
    assert ('did you mean "Zoya"' in unknown, "whole number" in fraction) == (True, True)


@pytest.mark.parametrize(
    ("logs", "words"),
    [
        ([LOST_SIX + "Abel pays Zoya 6"], ""),
        ([LOST_SIX + "Abel pays Zoya 7"], "owes only 6"),
        ([LOST_SIX + "Zoya pays Abel 1"], "Zoya owes Abel 1"),
        (["Abel pays Zoya 6\n" + LOST_SIX], "no debt is known"),
        (["Abel owes Zoya 6\nAbel pays Zoya 6\n" + LOST_SIX], ""),
        (["rules game-stake=3; game Al 4, Bo; Bo stands, takes 2; Bo pays Al 3"], ""),
        (["2026-12-04\nAbel pays Zoya 6\nK vs K stake Abel 1", "2026-11-06\n" + LOST_SIX], ""),
        (["2026-10-04\nAbel pays Zoya 6", "2026-11-06\n" + LOST_SIX], "no debt is known"),
    ],
)
def test_paying_more_than_is_owed(logs, words, tmp_path):
    paths = [tmp_path / f"{number}.txt" for number in range(len(logs))]
    for path, log in zip(paths, logs, strict=True):
        path.write_text(log)
    result = call("report", *paths)
    assert (words in result.stderr, bool(result.stderr), result.exit_code) == (True, bool(words), 0)


SHEET = "date,winner,loser\n{},Al,Bo\n{},Bo,Al\n"


@pytest.mark.parametrize(
    ("dates", "options", "groups"),
    [
        (("11/6/2026", "11/27/2026"), "--by month", ["2026-11"]),
        (("11/6/2026", "27/5/2026"), "--by month", ["2026-05", "2026-06"]),
        (("11/6/2026", "5/6/2026"), "--by month --date-order mdy", ["2026-05", "2026-11"]),
        (("11/6/2026", "5/6/2025"), "--by year", ["2025", "2026"]),
        (("11/6/2026", "5/6/2026"), "--by year --since 2026-01-01", ["2026"]),
        (("11/6/2026", "2026-11-27"), "--by month", None),
        (("11/6/2026", "27/5/2026,Al,Bo\n5/27/2026"), "--by month", None),
        (("11/6/2026", "5/6/2026"), "--until 2026-07-01", None),
    ],
)
def test_the_order_of_a_date(dates, options, groups):
    results = objects(f"report {options}", SHEET.format(*dates))
    if groups:
        assert list(dict.fromkeys(each["group"] for each in results)) == [*groups, None]
    else:
        assert ["--date-order" in each["message"] for each in results] == [True]


def test_a_tag_called_month_keeps_its_meaning():
    sheet = "date,month,winner,loser\n2026-10-02,first,Al,Bo\n2026-11-02,,Al,Bo\n"
    assert {each["group"] for each in of_type("player", "report --by month", sheet)} == {
        "first",
        None,
    }


def test_both_ends_of_a_period_are_in_it_and_old_debts_stand():
    log = "rules game-stake=1\nBo owes Al 100\ngame Al 5, Bo 0\n"
    log += "".join(f"2026-11-0{day}\ngame Al 5, Bo 0\n" for day in range(1, 6))
    options = "--since 2026-11-02 --until '4 Nov 2026'"
    assert of_type("player", f"report {options}", log)[0]["wins"] == 3
    assert owed(log, options) == [("Bo", "Al", 104)]
    assert [
        (each["why"], each["line"]) for each in of_type("left_out", f"report {options}", log)
    ] == [("no-date", 3)]
    assert owed(log, "--since 2026-11-05") == [("Bo", "Al", 106)]


@pytest.mark.parametrize(
    ("period", "wins"), [("2024-02", 2), ("2024-01", 2), ("2024-12", 1), ("2024", 6), ("2025", 1)]
)
def test_a_month_or_a_year_is_included_whole(period, wins):
    days = ["2023-12-31", "2024-01-01", "2024-01-31", "2024-02-01", "2024-02-29", "2024-03-01"]
    log = "".join(f"{day}\ngame Al 5, Bo 0\n" for day in [*days, "2024-12-31", "2025-01-01"])
    assert of_type("player", f"report --since {period} --until {period}", log)[0]["wins"] == wins


@pytest.mark.parametrize(
    "options",
    ["--since soon", "--since 2026-13", "--until 0412", "--since '4 Dec'", "--until 11/6/2026",
     "--since 2026-02-01 --until 2026-01-31",
     "--statement Al --by date", "--statement Alf"],
)  # fmt: skip
def test_options_that_cannot_be_followed(options):
    result = call(f"report {options} -e", "game Al 5, Bo 1")
    assert (result.exit_code, result.stdout) == (2, "")


def test_an_unknown_name_gets_the_nearest():
    assert "the nearest is Abel" in warnings("--statement", "Able", "-e", LOST_SIX)


NAMES = ["Al", "Bo", "Cy", "Di", "Ed", "Flo"]


def random_money(rng):
    """A log, and what it leaves each player owed."""
    lines, due = ["rules game-stake=4"], Counter()
    for number in range(30):
        (one, other), chips = rng.sample(NAMES, 2), rng.randint(1, 9)
        kinds = [
            (f"game {one} 5, {other} 2", 4),
            (f"bank {one} responsible; K vs 7 stake {other} {chips}", chips),
            (
                f"{other} owes {one} {chips} [as written]",
                chips,
            ),  # which may by chance repeat a debt
            (f"{one} pays {other} {chips}", chips),
        ]
        line, gain = rng.choice(kinds)
        lines += [f"2026-11-{number // 3 + 1:02}", line]
        due.update({one: gain, other: -gain})
    return "\n".join(["game Al 5, Bo 0; game Cy 5, Di 0; game Ed 5, Flo 0", *lines]) + "\n", due


@pytest.mark.parametrize("seed", range(8))
def test_the_books_balance(seed):
    rng = random.Random(seed)
    log, due = random_money(rng)
    ends = {}
    for name in NAMES:
        days = of_type("statement", f"report --statement {name}", log)
        ends[name] = days[-1]["balance"] if days else 0
        assert sum(day["chips"] + day["carried"] + day["paid"] for day in days) == ends[name]
    assert (ends, sum(ends.values())) == ({name: due[name] for name in NAMES}, 0)

    plan = owed(log)
    assert 0 < len(plan) < len(NAMES)
    while plan:  # each payment that is made leaves the others standing, and at last none
        log += "{} pays {} {}\n".format(*plan.pop(rng.randrange(len(plan))))
        assert owed(log) == plan


def test_a_debt_in_the_dative_may_come_before_the_play():
    log = "Иван должен Ольге 2\nbank Ольга responsible\nK vs 7 stake Иван 1"
    assert (owed(log), warnings("-e", log)) == ([("Иван", "Ольга", 3)], "")


TWO_EVENINGS = """rules game-stake=5
{}
game Al 0, Bo 3
deal Bo stands, Bo takes 3
{}
deal Al stands, Bo takes 3
"""


def test_a_game_counts_on_the_day_that_it_ends():
    log = TWO_EVENINGS.format("2026-09-30", "2026-10-01")
    assert not owed(log, "--until 2026-09-30")
    assert not of_type("player", "report --until 2026-09-30", log)
    assert owed(log, "--until 2026-10-01") == [("Al", "Bo", 5)]
    [day] = of_type("statement", "report --statement Al", log)
    assert (day["day"], day["chips"]) == ("2026-10-01", -5)


def test_the_date_of_a_deal_settles_the_order():
    players = of_type("player", "report --by month", TWO_EVENINGS.format("12/6/2026", "13/6/2026"))
    assert {each["group"] for each in players} == {"2026-06", None}


@pytest.mark.parametrize("is_sheet_first", [False, True])
def test_a_sheet_with_no_dates_leaves_the_other_payments_standing(is_sheet_first, tmp_path):
    log, sheet = tmp_path / "log.txt", tmp_path / "paid.csv"
    log.write_text(
        "2026-10-01\nAnn owes Bob 2\nAnn owes Dan 2\nbank Cid responsible\n"
        "K vs 7 stake Eve 8\nAnn pays Cid 1"
    )

    def plan(*paths):
        lines = call("report --format brief", *paths).stdout.splitlines()
        return [line.split() for line in lines if " pays " in line]

    (payer, _, payee, chips), *others = plan(log)
    sheet.write_text(f"From,To,Amount\n{payer},{payee},{chips}\n")
    assert plan(*((sheet, log) if is_sheet_first else (log, sheet))) == others


def test_the_brief_report_warns_of_what_it_leaves_out():
    sheet = "Paid on,From,To,Amount\n2026-11-07,Abel,Zoya,4"
    result = call(
        "report --format brief --until 2026-12-01 -e", f"2026-11-06\n{LOST_SIX}", "-e", sheet
    )
    assert "Abel pays Zoya 6" in result.stdout
    assert 'head the column of dates "date"' in result.stderr
