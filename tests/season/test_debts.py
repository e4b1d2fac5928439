"""Chips handed over, and who pays whom."""

import random
from collections import Counter

import pytest
from helpers import call, objects, of_type, refusals

OWES_TEN = "bank Zoya responsible\nbanker K punter 7 stake Abel 10\n"


def owed(log, options=""):
    return [(x["from"], x["to"], x["chips"]) for x in of_type("payment", f"report {options}", log)]


@pytest.mark.parametrize(
    "line",
    [
        "Abel pays Zoya 6",
        "abel paid 6 chips to Zoya.",
        'Abel заплатил "Zoya" 6',
        "Abel платит Zoya 6",
    ],
)
def test_a_payment_changes_only_what_is_owed(line):
    log = f"{OWES_TEN}{line}\nK vs 7 stake Abel 1"
    assert owed(log) == [("Abel", "Zoya", 5)]
    assert [(x["type"], x.get("net")) for x in objects("club", log)] == [
        *[(kind, None) for kind in ("round", "paid", "round")],
        ("bank", {"Zoya": 11, "Abel": -11}),
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Abel pays Zoia 6", 'did you mean "Zoya"'),
        ("Ruth pays Zoya 6", "has not played"),
        ("Abel pays Abel 6", "twice"),
        ("Abel pays Zoya 0", "one chip"),
        ("K vs K\nAbel pays Zoya", "is written as"),
    ],
)
def test_a_bad_payment_spoils_nothing(line, words):
    (error,) = of_type("left_out", "report", OWES_TEN + line)
    assert (words in error["message"], owed(OWES_TEN + line)) == (True, [("Abel", "Zoya", 10)])


def test_a_payment_may_come_from_another_file_or_day():
    assert not of_type("payment", f"report -e '{OWES_TEN}'", "Abel pays Zoya 10")
    log = f"4 Dec\n{OWES_TEN}Abel pays Zoya 1\n11 Dec\nAbel pays Zoya 12"
    assert owed(log, "--by date") == [("Zoya", "Abel", 3)]


def test_equal_debts_are_paired_first():
    log = "bank Al responsible; K vs 7 stake Bo 4, Cy 3; bank Di responsible; K vs 7 stake Ed 5"
    assert owed(log) == [("Ed", "Di", 5), ("Bo", "Al", 4), ("Cy", "Al", 3)]


@pytest.mark.parametrize("seed", range(5))
def test_the_payments_square_everyone(seed):
    rng, names = random.Random(seed), ["Al", "Bo", "Cy", "Di", "Ed", "Flo"]
    pairs = (rng.sample(names, 2) for _ in range(12))
    log = "".join(f"bank {a} responsible\nK vs 7 stake {b} {rng.randint(1, 4)}\n" for a, b in pairs)
    due = Counter({x["name"]: x["chips"] for x in of_type("player", "report", log)})
    for payer, payee, chips in owed(log):
        due.update({payer: chips, payee: -chips})
    assert (set(due.values()), len(owed(log)) < len(due)) == ({0}, True)
    assert not call("report -e", log).stderr


def test_who_pays_whom_is_given_once_for_the_whole():
    log = "4 Dec\nbank Zoya responsible\nK vs 7 stake Abel 3\n"
    log += "bank Ruth responsible\nK vs 7 stake Abel 7\nAbel pays Zoya 5"
    payments = of_type("payment", "report --by date", log)
    assert [(x["group"], x["from"], x["to"], x["chips"]) for x in payments] == [
        (None, "Abel", "Ruth", 5),
        (None, "Zoya", "Ruth", 2),
    ]


@pytest.mark.parametrize(
    "payment", ["Cy pays Al 3.", "Cy pays Al 3 .", "Cy Pays To Al 3", "Cy Pays Al 3 Chips"]
)
def test_a_payment_may_be_written_as_a_sentence(payment):
    (due,) = of_type("payment", "report", f"bank Cy 20\nK vs A stake Al 8\n{payment}")
    assert (due["from"], due["to"], due["chips"]) == ("Cy", "Al", 5)


def test_a_nameless_banker_may_pay_on_a_later_day():
    log = "2026-12-04\nK vs A stake Al 8\n2026-12-11\nbanker pays Al 3"
    (due,) = of_type("payment", "report", log)
    assert (due["from"], due["to"], due["chips"]) == ("banker", "Al", 5)


def test_with_a_list_of_members_a_debt_is_between_members(tmp_path):
    (members := tmp_path / "members").write_text("Иван\nОльга\n", "utf-8")
    command = f"report --players '{members}'"
    (due,) = of_type("payment", command, "Иван должен Ольге 3")
    assert (due["from"], due["to"], due["chips"]) == ("Иван", "Ольга", 3)
    for debt in ("Вера должна Ольге 3", "Иван должен Вере 3"):
        assert refusals(command, debt) == ["unknown-player"]


@pytest.mark.parametrize(
    ("row", "column", "code"),
    [
        (",Al,3", 1, "incomplete"),
        ("Cy,,3", 2, "incomplete"),
        ("Cy,Al,", 3, "incomplete"),
        ("Cy,Al,2.5", 3, "bad-number"),
        ("Di,Al,3", 1, "unknown-player"),
        ("Cy,Di,3", 2, "unknown-player"),
    ],
)
def test_the_cell_at_fault_in_a_sheet_of_payments(tmp_path, row, column, code):
    (log := tmp_path / "log.txt").write_text("bank Cy 20\nK vs A stake Al 8\n")
    sheet = f"from,to,amount\n{row}"
    (path := tmp_path / "paid.csv").write_text(sheet)
    result = call("report --format jsonl", log, path)
    assert f"paid.csv:2:{column}: " in result.stderr
    assert f'"code": "{code}"' in result.stdout


def test_a_payment_whose_status_is_paid_counts(tmp_path):
    (log := tmp_path / "log.txt").write_text("bank Cy 20\nK vs A stake Al 8\n")
    (sheet := tmp_path / "paid.csv").write_text("from,to,amount,status\nCy,Al,3,paid")
    result = call("report --format brief", log, sheet)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "Cy pays Al 5")


def test_a_dative_that_fits_the_debtor_too_means_the_other_player():
    (due,) = of_type("payment", "report", "game Валя 5, Вала 1\nВаля должна Вале 2")
    assert (due["from"], due["to"], due["chips"]) == ("Валя", "Вала", 2)
