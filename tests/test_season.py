"""Tags, results, the report, a list of players, and an answer for each line."""

import random
from collections import Counter

import pytest
from helpers import call, codes, objects, of_type
from random_logs import deals_both_ways, rounds_both_ways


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
    assert objects("club", "banker K punter\n10-9-26")[0]["showdowns"][0]["verdict"] == "punter"


@pytest.mark.parametrize("name", ["[Anna]", "[Anna Li]"])
def test_a_name_in_brackets_stays_a_name(name):
    (round_,) = objects("club", f"K vs A stake {name} 3 [venue hall]")
    assert (round_["showdowns"][0]["shares"], round_["tags"]) == ({name: 3}, {"venue": "hall"})
    deal, game = objects("old", f"game Bo, {name} [venue hall]; {name} takes 3")
    assert (game["score"], deal["tags"]) == ({"Bo": 0, name: 1}, {"venue": "hall"})


def test_a_tag_in_each_format():
    def lines(form):
        text = "K vs A [id =1]\nK vs [id 2]"
        return call(f"club --tag ID --tag no --format {form} -e", text).stdout.splitlines()

    assert lines("brief") == ["=1\t\tpunter", "2\t\terror"]
    assert [line.split(",")[-2] for line in lines("csv")] == ["id", "'=1", "2"]
    assert (lines("table")[0].split()[-2:], lines("table")[2].split()[-1]) == (["id", "no"], "=1")
    assert lines("markdown")[2].split("|")[-3].strip() == "=1"


def test_a_result_alone_is_a_finished_game():
    log = "game Ivan 5, Olga 3, Vera\ngame\ndeal Vera takes 3\ngame Olga 3, Ivan -1 to 3"
    assert call("old --format brief -e", log).stdout == "5 3\n1 0\n3 -1\n"
    assert call("old --totals --format csv -e", log).stdout.splitlines()[1:] == [
        "player,Olga,2,1,0,6",
        "player,Ivan,3,1,1,4",
        "player,Vera,1,0,1,1",
    ]
    assert [codes(each) for each in objects("old", "game A 7, B 4; game A 8, B")] == [
        [],
        ["impossible"],
    ]


def test_ranks_show_ties():
    log = "K vs A stake Anna 2, Bo 2, Cy 1"
    assert [(x["rank"], x["name"]) for x in of_type("player", "report", log)] == [
        (1, "Anna"), (1, "Bo"), (3, "Cy"), (4, "banker"),
    ]  # fmt: skip
    assert "1=     Bo" in call("report -e", log).stdout


@pytest.mark.parametrize("seed", range(8))
def test_a_report_is_the_two_totals_and_its_payments_square_everyone(seed):
    rng = random.Random(seed)
    logs = {"club": rounds_both_ways(rng, 4)[0], "old": deals_both_ways(rng, 4)[0]}
    club, old = (
        logs[x].replace(f"\n{y}", f"\0{y}").split("\0")
        for x, y in (("club", "round"), ("old", "deal"))
    )
    parts = [rng.choice([x for x in (club, old) if x]).pop(0) for _ in club + old]
    mixed = "\n".join(f"[day {rng.randint(1, 3)}]\n{part}" for part in parts)
    report = objects("report --by day", mixed)

    for game, log in logs.items():
        whole = [x for x in report if (x.get("game"), x["group"]) == (game, None)]
        totals = objects(f"{game} --totals", log)
        assert [{key: x[key] for key in y} for x, y in zip(whole, totals, strict=True)] == totals
    by_days = Counter()
    for group in {each["group"] for each in report}:
        chips = {
            x["name"]: x["chips"] for x in report if (x.get("game"), x["group"]) == ("club", group)
        }
        payments = [x for x in report if (x["type"], x["group"]) == ("payment", group)]
        by_days.update({name: n if group else -n for name, n in chips.items()})
        for payment in payments:
            chips[payment["from"]] += payment["chips"]
            chips[payment["to"]] -= payment["chips"]
        assert (any(chips.values()), len(payments) < max(len(chips), 1)) == (False, True)
    assert not any(by_days.values())


def test_a_record_without_its_opener_finds_its_game():
    log = "trump 9h; banker K; punter A stake King 1; game A, B; trump 9h; A takes 3;"
    log += "K v A stake King 1"
    assert call("report --format brief -e", log).output.splitlines() == [
        "old 0 A", "old 0 B", "club 2 King", "club -2 banker", "banker pays King 2",
    ]  # fmt: skip


def test_a_report_says_what_it_left_out():
    log = "elder takes 3\nbank Ivan 9\nK vs A stake 1\ngame A 5, B 0\nK vs X\ngame A 1, B 2"
    log += "\ngame A 5, B 1, C 1\nA takes 3"
    assert [x["wins"] for x in of_type("player", "report", log)] == [1, 0]
    assert [(each["line"], each["why"]) for each in of_type("left_out", "report", log)] == [
        (1, "no-game"), (2, "spoiled-bank"), (5, "error"), (6, "no-deals"), (7, "error"),
        (8, "in-spoiled"),
    ]  # fmt: skip
    result = call("report --format markdown -e", log)
    assert ("- args:2: this bank" in result.stdout, result.exit_code) == (True, 2)


def test_by_source(tmp_path):
    for name in "ab":
        (tmp_path / name).write_text("game A 5, B 0")
    out = call("report --by source --format csv", tmp_path / "a", tmp_path / "b").stdout
    assert [row.split(",")[2][-1:] for row in out.splitlines()[1:]] == ["a", "a", "b", "b", "", ""]


def test_players(tmp_path):
    (members := tmp_path / "members").write_text(
        'Пётр, Петр, Petr # the first\n"Li, Bo", Bo\n', "utf-8"
    )
    command = f"report --players {members} --format brief -e"
    log = "game petr, Bo; Петр takes 5; bank Bo 9; K vs A stake Petr 1 and Пётр 1"
    assert call(command, log).output.splitlines() == [
        "old 0 Пётр", "old 0 Li, Bo", "club 2 Пётр", "club -2 Li, Bo", "Li, Bo pays Пётр 2",
    ]  # fmt: skip
    assert 'did you mean "Пётр"' in call(command, "game Pter 5, Bo 1").stderr
    assert "not in the list" in call(command, "game Banker 5, Bo 1").stderr
    members.write_text("Anna, Ann\nAnnette, Ann\n")
    assert 'members:2: "Ann" cannot be both' in call(command, log).stderr


def test_each_line_gets_one_answer():
    lines = {
        "# a comment": None,
        "Friday night": "error",
        "game Anna, Bo; deal Bo takes 5": "2 0",
        "[date 1]": None,
        "": None,
        "trump h; Bo takes 5 # one record": "0 2",
        "trump h": "error",
        "Bo takes 3; deal Bo takes 3": "error",
        "game Anna; elder takes 3": "error",
        "game Anna 5, Bo 1": "5 1",
        "rules cavendish": None,
        "x" * 70_000: "error",
        "elder takes 5": "2 0",
    }
    text, answers = "\n".join(lines), [answer for answer in lines.values() if answer]
    assert call("old --lines --format brief -e", text).stdout.splitlines() == answers
    assert len(objects("old --lines", text)) == len(answers)
