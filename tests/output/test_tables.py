"""Tables for people."""

import re
from itertools import count

import pytest
from helpers import EXAMPLE_CALLS, call

from ecarte_cli.output.formats import Screen, render
from ecarte_cli.output.view import Column, Rows, View

pytestmark = pytest.mark.usefixtures("remembered_advice")


@pytest.mark.parametrize(("command", "path"), EXAMPLE_CALLS)
def test_tables_fit_80_columns(command, path):
    assert all(len(line) <= 80 for line in call(command, path).stdout.splitlines())


def test_a_large_number_widens_its_column_and_not_the_table():
    out = call("club -e", "bank Ivan limited 999999999999; A vs K stake Anna 123456789012").stdout
    assert "-123456789012  1123456789011" in out
    assert max(map(len, out.splitlines())) <= 80


def test_the_table_settles_the_argument():
    _, _, row, remark = call("club Ah 9h vs Ah Jh claim banker").stdout.splitlines()
    assert re.split("  +", row.strip()) == [
        "1",
        "A♥ 9♥",
        "A♥ J♥",
        "0–1",
        "punter",
        "A cancels; J beats 9",
    ]
    assert remark.strip() == '! The claim "banker" is wrong: the punter wins.'


def test_the_score_sheet_keeps_each_player_in_his_column():
    out = call(
        "old -e", "game Anna 2, Bo; Anna takes 4 Bo discards 1; deal Anna takes 5 Anna stands"
    )
    *_, first, second, _, result = out.stdout.splitlines()
    assert re.split("  +", first.strip()) == ["1", "Anna", "4–1", "(+1) 3", "0", "Anna: point"]
    assert re.split("  +", second.strip()) == ["1", "Bo", "5–0", "(+2) 5", "0", "Anna: vole"]
    assert result == "Anna wins, 5 to 0."


def test_a_name_keeps_its_case_at_the_start_of_a_sentence():
    out = call(
        "old --explain -e", 'game "the Doctor", Bo; "the Doctor" takes 5 dealer peeks'
    ).stdout
    assert "the Doctor looked" in out
    assert "The Doctor" not in out


def test_double_width_names_keep_their_columns():
    *_, narrow, wide = call("club --totals A vs K stake 太郎 1, Anna 1").stdout.splitlines()
    assert len(wide) + 2 == len(narrow)


def test_a_score_sheet_says_once_that_the_exchange_is_unknown():
    log = "game Anna, Bo; deal Anna takes 3; deal Anna takes 3; deal Bo stands Bo takes 3"
    out = call("old -e", log).stdout
    assert (out.count("point *"), out.count("does not say")) == (2, 1)


@pytest.mark.parametrize("form", ["table", "markdown"])
def test_a_name_that_looks_like_a_number_stays_text(form):
    assert " 1e5 " in " " + call(
        "club --totals --format", form, 'A vs K stake "1e5" 1'
    ).stdout.replace("\n", " ")


def test_an_error_comes_between_the_rows_on_either_side_of_it():
    shown = call("club -e", "A vs K\nA vs vs\nQ vs J").output
    assert shown.index("A beats K") < shown.index("args:2:") < shown.index("Q beats J")


def pieces_of_a_count(numbers, on_hold):
    """Render a table with a row for each number."""
    columns = (Column("N", 4, numeric=True, named=True),)
    view = View(lambda n: [Rows(columns, [[str(n)]])], None, None, None, ())
    return render(numbers, view, "table", Screen("utf-8"), (), on_hold)


def test_a_row_comes_at_once_unless_it_may_be_held():
    assert next(pieces_of_a_count(count(1), None)) == "   N\n----\n   1\n"


def test_held_rows_come_a_page_at_a_time_under_one_header():
    pages = list(pieces_of_a_count(range(1000), on_hold=lambda release: None))
    assert 2 < len(pages) < 100
    assert "".join(pages).splitlines() == ["   N", "----", *(f"{n:4}" for n in range(1000))]


def test_a_long_name_widens_its_column_in_a_pipe():
    out = call("club -e", "A vs K stake Anna 1; A vs K stake Rimskaya-Korsakova 1").stdout
    assert "Rimskaya-Korsakova" in out
    assert out.count("Verdict") == 1
    assert max(map(len, out.splitlines())) <= 80
