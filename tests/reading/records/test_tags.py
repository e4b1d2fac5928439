"""Tags and dates."""

import pytest
from helpers import as_written, call, objects, own_tags, refusals


def tags(command, log):
    return [each["tags"] for each in objects(command, log)]


def test_how_far_a_tag_holds():
    log = """[Date 1] [table: A b]
        game Anna, Bo [id g] [table 2]
        deal 7: Bo takes 3 [id d; #1]
        deal Bo takes 3
        [table 3]
        Bo takes 3
        game
        Bo takes 9"""
    assert [{**each, "date": 1} for each in tags("old", log)] == [
        {"date": 1, "table": "2", "id": "d; #1", "label": "7"},
        {"date": 1, "table": "2", "id": "g"},
        {"date": 1, "table": "3", "id": "g"},
        {"date": 1, "table": "2", "id": "g"},
        {"date": 1, "table": "3"},
        {"date": 1, "table": "3"},
    ]


@pytest.mark.parametrize(
    "date",
    [
        "2026-12-04",
        "04.12.2026",
        "4/12/26",
        "12/04/2026",
        "2026.12.4",
        "10-9-26",
        "20261204",
        "4/12",
        "4. 12. 2026",
        "2026-12-04 19:30",
    ],
)
def test_a_date_alone_is_a_tag(date):
    log = f"{date}\nbanker K punter A stake Anna 1\n{date}:\nK vs A"
    assert (tags("club", log), call("club -e", log).stderr) == ([{"date": date}] * 2, "")


def test_a_date_that_spells_a_hand_is_one_where_a_hand_is_due():
    log = "banker K punter\n10-9-26"
    assert refusals("club", log) == ["ambiguous-hand"]
    assert objects("club", as_written(log))[0]["showdowns"][0]["verdict"] == "punter"


def test_a_tag_whose_key_is_a_players_name_is_a_tag():
    log = 'game "[Anna Li]", Bo; deal Bo takes 3 [Anna late]'
    assert tags("old", log)[0] == {"anna": "late"}


@pytest.mark.parametrize("name", ["[Anna]", "[Anna Li]"])
def test_a_name_in_brackets_stays_a_name(name):
    (round_,) = objects("club", as_written(f"K vs A stake {name} 3 [venue hall]"))
    assert (round_["showdowns"][0]["shares"], own_tags(round_)) == ({name: 3}, {"venue": "hall"})
    deal, game = objects("old", as_written(f"game Bo, {name} [venue hall]; {name} takes 3"))
    assert (game["score"], own_tags(deal)) == ({"Bo": 0, name: 1}, {"venue": "hall"})


def test_a_tag_in_each_format():
    def lines(form):
        text = "K vs A [id =1]\nK vs [id 2]"
        return call(f"club --tag ID --tag no --format {form} -e", text).stdout.splitlines()

    assert lines("brief") == ["=1\t\tpunter", "2\t\terror"]
    assert [line.split(",")[-2] for line in lines("csv")] == ["id", "'=1", "2"]
    assert (lines("table")[0].split()[-2:], lines("table")[2].split()[-1]) == (["id", "no"], "=1")
    assert lines("markdown")[2].split("|")[-3].strip() == "=1"


@pytest.mark.parametrize(
    ("log", "found"),
    [
        ("K vs A stake Al 1, [id r7]", {"id": "r7"}),
        ("K vs A stake Al 1, [t2 x]", {"t2": "x"}),
        ("K vs A, [id x]", {"id": "x"}),
        ("K vs A stake Al 1, [Bo Li] 2", {}),
        ("banker K punter A stake Al 1\n[Bo Li] 2", {}),
        ('K vs A stake "[Bo Li] 2" 2', {}),
        ("bank [Bo Li] limited 9", {}),
        ("K vs A [ID: Ab–c] [n=1]", {"id": "Ab–c", "n": "1"}),
    ],
)
def test_brackets_are_a_tag_unless_a_name_must_stand_there(log, found):
    result = objects("club", as_written(log))[0]
    assert (own_tags(result), result["type"] != "error") == (found, True)


@pytest.mark.parametrize(
    "date",
    [
        "2026-12-04T19:30:00Z",
        "2026-12-04 19:30:00.123+03",
        "12/14/2026 7:30 PM",
        "2026/12/04 7:30:15\u202fPM GMT+3",
        "2026/12/04 7:30:15\xa0pm EST",
        "Fri Dec 04 2026 19:30:00 GMT+0300 (Moscow Standard Time)",
        "Friday, 4/12/26",
        "пт 04.12.2026 г. в 19:30 МСК",
        "4 12 2026",
        "4.12",
    ],
)
def test_a_log_reads_the_dates_that_a_sheet_does(date):
    log = f"{date}\nK vs A\n{date}\nK vs A"
    for text in (log, f'date,banker,punter\n"{date}",K,A\n,K,A'):
        assert (tags("club", text), call("club -e", text).stderr) == ([{"date": date}] * 2, "")


@pytest.mark.parametrize(
    "log",
    [
        "banker A punter K\n10 9",
        "banker A punter K\nВ 10 9",
        "banker A punter K stake Al 1\nSun 3, Mon 5, Sat 2000",
    ],
)
def test_cards_and_stakes_that_spell_a_date_are_none(log):
    (round_,) = objects("club", as_written(log) if "Sat" in log else log)
    assert (round_["type"], own_tags(round_)) == ("round", {})


@pytest.mark.parametrize("line", ["7.10", "9 7/10"])
def test_mistyped_cards_are_not_passed_over_as_a_date(line):
    assert call("club -e", f"banker A punter K\n{line}").exit_code == 2
