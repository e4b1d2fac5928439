"""The table that a club posts, and what it refuses."""

import pytest
from helpers import as_written, call, objects

SEASON = "game Zoya 5, Abel 3; game Abel 5, Zoya 4; game Abel 1, Zoya 5; game Ruth 5, Abel -2"


def test_shares_points_conceded_and_pairs():
    results = objects("report --head-to-head", SEASON)
    assert [(x["name"], x["win_share"], x["conceded"]) for x in results[:3]] == [
        ("Zoya", 0.6667, 9),
        ("Abel", 0.25, 19),
        ("Ruth", 1, -2),
    ]
    assert [x["wins"] for x in results[3:]] == [{"Zoya": 2, "Abel": 1}, {"Abel": 0, "Ruth": 1}]
    table = call("report --head-to-head -e", SEASON).stdout
    assert [line.split() for line in table.splitlines()[-3:]] == [
        ["Zoya", "2–1"],
        ["Abel", "1–2", "0–1"],
        ["Ruth", "1–0"],
    ]


def test_a_cross_table_that_would_not_fit_is_a_list():
    log = "".join(f"game Alexander 5, {letter * 8} 1\n" for letter in "BCDEFGHIJ")
    lines = call("report --head-to-head -e", log).stdout.splitlines()
    assert (lines[-1].split(), max(map(len, lines)) <= 80) == (["Alexander", "1–0", "J" * 8], True)


@pytest.mark.parametrize("command", ["report", "old --totals"])
@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("game Al 5, Bo 1\ngame Al 55, Bo 3", "args:2:1: no game"),
        ("game Al, Bo\nelder king, dealer takes 5", "args:2:1: Bo (the elder) held"),
        ("id,winner,loser\ng1,Al,Bo\ng2,Al,Bo\ng1,Al,Bo", 'args:4:1: column "id": row 2'),
    ],
)
def test_totals_refuse_what_they_should_not_trust(command, text, error):
    result = call(command, "-e", text)
    assert (result.exit_code, result.stderr.startswith(error)) == (2, True)
    assert not call(command, "-e", as_written(text)).stderr


def test_an_unfinished_game_is_neither_won_nor_lost():
    log = "game Zoya 5, Abel 2; game Zoya, Ruth; deal Ruth stands, Ruth takes 3"
    shares = {x["name"]: (x["games"], x["win_share"]) for x in objects("report", log)}
    assert shares == {"Zoya": (2, 1), "Abel": (1, 0), "Ruth": (1, 0)}
    rows = [line.split() for line in call("report -e", log).stdout.splitlines()[-3:]]
    assert {row[1]: row[6:-1] for row in rows} == {"Zoya": ["100.0"], "Abel": ["0.0"], "Ruth": []}


def test_every_warning_is_worth_a_look_however_many_there_are():
    sheet = "winner,loser\n" + "Friday night\nZoya,Abel\n" * 150
    posted = " ".join(call("report -e", sheet).stdout.split())
    assert posted.partition("Worth a look")[2].count("passed over as a title") == 150
