"""A date is a day."""

import pytest
from helpers import as_written, call, objects, of_type

from ecarte_cli.reading.dates import read_date


def groups(*dates):
    log = "".join(f"[date {date}]\ngame Al 5, Bo 1\n" for date in dates)
    result = call("report --by date -e", log)
    assert result.exit_code == (2 if result.stderr else 0)
    players = of_type("player", "report --by date", as_written(log) if result.stderr else log)
    return [x["wins"] for x in players if x["name"] == "Al"][:-1], bool(result.stderr)


@pytest.mark.parametrize(
    "spelling",
    ["04.12.2026", "4.12.26", "4.12", "20261204", "2026/12/4", "4 Dec", "Dec. 4th, 2026",
     "4-Dec-26", "Friday, the 4th of December", "4 декабря 2026 г.", "пт 4 дек.",
     "2026-12-04T19:30:00+03:00", "4 December 2026 at 7pm"],
)  # fmt: skip
def test_one_day_in_any_spelling(spelling):
    assert groups("2026-12-04", "2026-12-11", spelling) == ([2, 1], False)


@pytest.mark.parametrize(
    ("dates", "wins", "is_doubted"),
    [
        (["4/12/2026", "04/12/2026", "11/12/2026"], [2, 1], False),
        (["25/12/2026", "12/25/2026", "2026-12-25"], [3], False),
        (["2026-12-04", "4/12/2026"], [1, 1], True),
        (["4/12/2026", "12/4/2026"], [1, 1], True),
        (["2025-12-04", "2026-12-04"], [1, 1], False),
        (["2026-12-04", "19.10"], [1, 1], True),
        (["2026-12-04", "19.12"], [1, 1], False),
        (["2025-12-04", "2026-12-04", "4 Dec"], [1, 1, 1], True),
        (["4 Dec", "2025-12-04", "2026-12-04"], [2, 1], False),
        (["2026-12-04", "19.30"], [2], False),
        (["2026-12-04", "2026-02-30"], [1, 1], True),
    ],
)
def test_day_and_month_are_never_guessed(dates, wins, is_doubted):
    assert groups(*dates) == (wins, is_doubted)


def test_a_date_in_words_stands_on_a_line_but_may_is_a_player_among_stakes():
    log = "banker K punter A stake Al 1\nMay 3\n11 December 2026\nK vs A\nMay 4\nK vs A"
    rounds = objects("club", log)
    assert [each["tags"].get("date") for each in rounds] == [None, "11 December 2026", "May 4"]
    assert rounds[0]["showdowns"][0]["shares"] == {"Al": 1, "May": 3}


DEALS = "date,dealer,elder,exchange,elder tricks\n{},Al,Bo,accepts,{}\n{},Bo,Al,accepts,3"


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("2026-12-04 20:10", "2026-12-04 20:00", "backwards"),
        ("2026-12-04 8:10pm", "2026-12-04 20:20", None),
        ("2026-12-04", "", None),
        ("2026-12-04", "2026-12-11", "another day"),
        ("2026-12-04", "ditto", None),
        ("2026-12-04", "soon", "is none"),
    ],
)
def test_deals_in_a_sheet(first, second, words):
    warned = call("old -e", DEALS.format(first, 3, second)).stderr
    assert words in warned if words else not warned


def test_january_follows_december_and_a_log_may_put_whole_evenings_in_any_order():
    assert not call("-e", "date,banker,punter,bank\n28 Dec,K,A,9\n4 Jan,K,A,").stderr
    assert "backwards" in call("-e", "date,banker,punter,bank\n28 Dec,K,A,9\n4 Dec,K,A,").stderr
    assert not call("-e", "date,banker,punter\n28 Dec,K,A\n4 Dec,K,A").stderr  # with no bank
    assert not call("-e", "28 Dec\nbank Al 9\nK vs A\n4 Dec\nbank Al 9\nK vs A").stderr


@pytest.mark.parametrize(
    ("rows", "won"),
    [
        (["4 Dec,10,8", "11 Dec,10,8", "18 Dec,10,8"], 24),
        (["4 Dec,10,8", "4 December,10,8"], 10),
        (["4 Dec,10,8", "11 Dec,,8"], 10),
        (["4 Dec,5,5", ",5,4"], 9),
    ],
)
def test_a_row_that_states_a_bank_opens_one_on_a_new_day_or_after_a_break(rows, won):
    sheet = "banker,banker cards,punter,punter cards,date,bank,stake\n"
    sheet += "".join(f"Al,K,Bo,A,{row}\n" for row in rows)
    assert of_type("player", "report", sheet)[0]["chips"] == won
    assert call("report --strict -e", sheet).exit_code == 0


def test_a_bank_that_hangs_on_the_order_of_day_and_month_is_doubted():
    rows = "".join(f"{date},Abel,limited 10,none,Zoya,K,8\n" for date in ("3/4/2026", "4/3/2026"))
    sheet = f"Date,Banker,Bank,Banker cards,Punter,Punter cards,Stake\n{rows}"
    result = call("report --format brief -e", sheet)
    assert (result.exit_code, "may be one day" in result.stderr) == (2, True)
    assert "Abel pays Zoya 16" not in result.stdout
    assert "Abel pays Zoya 16" in call("report --format brief -e", as_written(sheet)).stdout


@pytest.mark.parametrize(
    ("time", "hour", "minute"),
    [
        ("12 am", 0, 0),
        ("12:30 AM", 0, 30),
        ("1am", 1, 0),
        ("11:59 a.m.", 11, 59),
        ("12 pm", 12, 0),
        ("12:30\u202fPM", 12, 30),
        ("1 p.m.", 13, 0),
        ("11:59 pm GMT-5", 23, 59),
        ("0:00", 0, 0),
        ("12:00", 12, 0),
    ],
)
def test_twelve_am_is_midnight_and_twelve_pm_is_noon(time, hour, minute):
    assert read_date(f"2026-12-04 {time}").seconds == 3600 * hour + 60 * minute


def test_by_date_a_record_with_no_date_counts_only_in_the_whole():
    log = "game Al 5, Bo 1\n2026-12-04\ngame Al 5, Bo 2"
    players = of_type("player", "report --by date", log)
    wins = [(each["group"], each["wins"]) for each in players if each["name"] == "Al"]
    assert wins == [("2026-12-04", 1), (None, 2)]
    left_out = of_type("left_out", "report --by date", log)
    assert [(each["line"], each["why"]) for each in left_out] == [(1, "no-tag")]
