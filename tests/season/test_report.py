"""`report`: standings and payments."""

import random
from collections import Counter

import pytest
from helpers import call, objects, of_type
from random_logs import deals_both_ways, rounds_both_ways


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
        if group:
            assert (payments, sum(chips.values())) == ([], 0)
            continue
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
    assert of_type("left_out", "report", log)[1]["message"].startswith("this bank")
    result = call("report --format markdown -e", log)
    assert ("- args:2: this bank" in result.stdout, result.exit_code) == (True, 2)


def test_by_source(tmp_path):
    for points, name in enumerate("ab"):
        (tmp_path / name).write_text(f"game A 5, B {points}")
    out = call("report --by source --format csv", tmp_path / "a", tmp_path / "b").stdout
    assert [row.split(",")[2][-1:] for row in out.splitlines()[1:]] == ["a", "a", "b", "b", "", ""]


def test_a_game_with_a_bad_deal_is_listed_as_left_out():
    left_out = of_type("left_out", "report", "game Al, Bo\nAl takes 3\nAl takes 9")
    assert [(each["line"], each["why"]) for each in left_out] == [(1, "spoiled-game"), (3, "error")]


def test_a_bad_line_of_rules_is_one_error_and_spoils_the_game_and_the_bank():
    log = "game Al, Bo\nAl takes 3\nbank Cy 9\nK vs A stake Di 1\nrules nonsense"
    assert [(each["line"], each["why"]) for each in of_type("left_out", "report", log)] == [
        (1, "spoiled-game"), (3, "spoiled-bank"), (5, "error"),
    ]  # fmt: skip
