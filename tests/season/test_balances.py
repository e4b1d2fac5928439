"""The treasurer's table, sheets of debts, and what a posted report says to check."""

import random
from collections import Counter

import pytest
from helpers import as_written, call, objects, of_type, refusals

from ecarte_cli.model.players import Player
from ecarte_cli.season import debts

FIGURES = ("opening", "chips", "carried", "paid", "balance")
SEASON = """Al owes Bo 4
rules game-stake=10
2026-12-04
game Al 5, Bo 1 [venue inn]
2026-11-06
game Bo 5, Al 3 [venue hall]
2027-01-08
Al pays Bo 3
"""


def al(options):
    rows = of_type("balance", f"report --balances {options}", SEASON)
    return {x["group"]: tuple(x[key] for key in FIGURES) for x in rows if x["name"] == "Al"}


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ("", {None: (0, 0, -4, 3, -1)}),
        ("--since 2026-12", {None: (-14, 10, 0, 3, -1)}),
        ("--until 2026-11", {None: (0, -10, -4, 0, -14)}),
        ("--since 2026-12 --until 2026-12", {None: (-14, 10, 0, 0, -4)}),
        ("--by month", {"2026-11": (-4, -10, 0, 0, -14), "2026-12": (-14, 10, 0, 0, -4),
                        "2027-01": (-4, 0, 0, 3, -1), None: (0, 0, -4, 3, -1)}),
        ("--by venue --until 2026", {"hall": (-4, -10, 0, 0, -14), "inn": (-14, 10, 0, 0, -4),
                                     None: (0, 0, -4, 0, -4)}),
    ],
)  # fmt: skip
def test_balances(options, rows):
    assert list(al(options).items()) == list(rows.items())


def test_the_table_has_totals_and_takes_the_place_of_the_standings():
    said = " ".join(call("report --balances -e", SEASON).stdout.split())
    assert "Bo 0 0 +4 -3 +1 Al 0 0 -4 +3 -1 Total 0 0 0 0 0" in said
    assert ("Rank" in said, said.endswith("Al Bo 1")) == (False, True)
    assert call("report --balances --statement Al -e", SEASON).exit_code == 2


def random_evenings(rng):
    log, names = "rules game-stake=3\n", ["Al", "Bo", "Cy", "Di"]
    for month in range(1, 6):
        one, other, third = rng.sample(names, 3)
        log += f"2026-{month:02}-15\n[as written]\ngame {one}, {other}\n{third} joins\n"
        log += f"deal {one} takes 3\n" * rng.randrange(3) + f"{other} forfeits\n{other} leaves\n"
        log += f"game\n{rng.choice([one, third])} forfeits\n"
        log += f"{one} {rng.choice(['pays', 'owes'])} {third} {rng.randint(1, 9)}\n"
    return log


@pytest.mark.parametrize("seed", range(4))
def test_each_month_adds_up_and_the_payments_clear_the_last(seed):
    results = objects("report --balances --by month", random_evenings(random.Random(seed)))
    rows = [each for each in results if each["type"] == "balance"]
    closing, sums = Counter(), Counter()
    for row in rows:
        assert row["balance"] == sum(row[key] for key in FIGURES[:4])
        if row["group"]:
            assert row["opening"] == closing[row["name"]]
            closing[row["name"]] = row["balance"]
        else:
            assert row["balance"] == closing[row["name"]]
        sums.update({(row["group"], key): row[key] for key in FIGURES})
    for payment in results[len(rows) :]:
        closing.update({payment["from"]: payment["chips"], payment["to"]: -payment["chips"]})
    assert (len({row["group"] for row in rows}), set(sums.values()), set(closing.values())) == (
        6,
        {0},
        {0},
    )


@pytest.mark.parametrize("work", [10**6, 40, 0])
def test_a_proposed_payment_leaves_the_others_however_many_plans_came_before(monkeypatch, work):
    monkeypatch.setattr(debts, "_MOST_WORK", work)
    rng, players = random.Random(1), [Player.named(name) for name in "ABCDEFGHI"]
    for _ in range(60):
        sums = [rng.randint(-6, 6) for _ in players[1:]]
        due = dict(zip(players, [*sums, -sum(sums)], strict=True))
        paid = [debts.Payment(*rng.sample(players, 2), 1) for _ in range(rng.randrange(30))]
        first, *rest = debts.still_to_pay(due, paid)
        assert len(rest) + 1 < len(players)
        assert debts.still_to_pay(due, [*paid, first]) == rest
        assert debts.still_to_pay(due, [*paid, first, *rest]) == []


@pytest.mark.parametrize(
    ("header", "owed"),
    [
        ("Debtor,Creditor,Amount", 10), ("Должник,Кредитор,Сумма", 10), ("From,To,Debt", 10),
        ("Кто,Кому,Долг", 10), ("Payer,Payee,Amount", 2), ("Payer,Recipient,Sum", 2),
        ("Плательщик,Получатель,Сумма", 2), ("From,To,Amount", 2),
    ],
)  # fmt: skip
def test_the_headings_tell_debts_from_payments(header, owed):
    (payment,) = objects("report -e 'Al owes Bo 6'", f"{header}\nAl,Bo,4")
    assert (payment["from"], payment["chips"]) == ("Al", owed)


@pytest.mark.parametrize(
    ("name", "sheet", "status"),
    [
        ("debts.csv", "From,To,Amount", 2), ("Долги-2026.csv", "От кого,Кому,Сумма", 2),
        ("a.csv", "Old debts\nFrom,To,Amount", 2), ("a.csv", "Debtor,Payee,Amount", 2),
        ("debts.csv", "Payer,Payee,Amount", 0), ("debt payments.csv", "From,To,Amount", 0),
        ("debts not yet paid.csv", "From,To,Amount", 2),
        ("debts.csv", as_written("From,To,Amount"), 0),
    ],
)  # fmt: skip
def test_a_sheet_named_as_debts_is_not_read_backwards(tmp_path, name, sheet, status):
    (path := tmp_path / name).write_text(f"{sheet}\nAl,Bo,4", "utf-8")
    result = call("report -e 'Al owes Bo 6' -f", path)
    assert (result.exit_code, '"debtor"' in result.stderr) == (status, bool(status))


@pytest.mark.parametrize(
    ("log", "words", "about"),
    [
        ("game Boris 5, Al 1\ngame Borris 5, Al 1", "two players", {"Boris", "Borris"}),
        ("rules game-stake=1; game Al 5, Bo 1\nBo pays Al 50", "pays 50", {"Al", "Bo"}),
        ("game Al 5, Bo 1\nrules game-stake=1; game Al 5, Cy 1", "no stake", {"Al", "Bo"}),
        ("Friday night\ngame Al 5, Bo 1", "title", set()),
    ],
)
@pytest.mark.parametrize(("options", "kind"), [("", "player"), ("--balances", "balance")])
def test_what_is_worth_a_look_is_in_the_report(log, words, about, options, kind):
    result = call(f"report {options} --format markdown -e", log)
    assert (result.exit_code, "incomplete" in result.stdout) == (0, False)
    assert words in result.stdout.partition("Worth a look")[2]
    assert {x["name"] for x in of_type(kind, f"report {options}", log) if x["notes"]} == about


@pytest.mark.parametrize("options", ["", "--balances", "--statement Al", "--since 2026"])
def test_a_report_says_first_that_it_is_incomplete(options):
    log = "game Al 5, Bo 1" if "since" in options else "game Al 5, Bo 1\ngame Al 55, Bo 1"
    assert refusals(f"report {options}", log)
    assert call(f"report {options} -e", log).stdout.startswith("This report is incomplete")


def test_a_cell_of_debtors_is_a_name_unless_it_only_keeps_a_place():
    (payment,) = objects("report", "Debtor,Creditor,Amount\nP1,bo 2,4")
    assert (payment["from"], payment["to"]) == ("P1", "bo 2")
    assert refusals("report", "Debtor,Creditor,Amount\nTBD,Bo,4") == ["ambiguous-name"]
    *_, payment = objects("report -e 'партия Иван 5, Ольга 1'", "Кто,Кому,Долг\nИван,Ольге,4")
    assert (payment["from"], payment["to"]) == ("Иван", "Ольга")


def test_a_payment_with_no_date_opens_no_month():
    log = "2026-11-06\nrules game-stake=5\ngame Al 5, Bo 1"
    rows = of_type("balance", f"report --balances --by month -e '{log}'", "Bo pays Al 5")
    assert [(x["opening"], x["balance"]) for x in rows] == [(0, 5), (0, -5), (0, 0), (0, 0)]


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Debtor,Creditor,Amount,Paid?\nAl,Bo,4,yes\nCy,Bo,2,no", ["unread-column"]),
        ("Должник;Кредитор;Сумма;Вернул\nЯн;Ия;4;1\nЛев;Ия;2;", ["unread-column"]),
        ("Debtor,Creditor,Amount,Notes\nAl,Bo,4,forgiven\nCy,Bo,2,cash", ["unread-column"]),
        ("game Al 5, Bo 1\nEveryone owes Al 5", ["ambiguous-name"]),
        ("Player,Opponent,Result,Score\nAl,Bo,L,2-5\nAl,Bo,W,5-2", []),
    ],
)
def test_what_would_change_a_debt_is_not_passed_over(text, codes):
    assert refusals("report", text) == codes


@pytest.mark.parametrize(
    "text",
    [
        "rules stake=3; game Al 5, Bo 1",
        "правила ставка=3; game Al 5, Bo 1",
        "Победитель;Проигравший;Ставка, руб.\nAl;Bo;3",
    ],
)
def test_other_ways_to_give_a_stake(text):
    assert objects("report", text)[-1]["chips"] == 3
