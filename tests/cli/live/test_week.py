"""One evening follows another, and the corrections that scorers need most."""

import random

import pytest
from helpers import call, objects
from live_helpers import evening

LAST_WEEK = "2026-10-02\nrules cavendish game-stake=10\ngame Zoya 5, Abel 3\n"
GAME = "game Al, Bo\ndeal Al takes 3\ndeal Bo takes 4\n"


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log.txt"


def saved(path, text):
    path.write_text(text, "utf-8")
    return path


def body(log):
    return log.read_text("utf-8").splitlines()[1:]


def test_last_week_gives_the_debts_the_spellings_and_the_rules(log):
    first = saved(log.with_name("first.txt"), LAST_WEEK)
    said = evening(
        log, "abel pays zoya 10", "game Abel 5, Ruth 1", options=f"{first} {log} {first}"
    )
    assert "Players: Zoya, Abel. House rules: cavendish game-stake=10." in said
    assert body(log) == [
        "rules cavendish game-stake=10",
        "Abel pays Zoya 10",
        "game Abel 5, Ruth 1",
    ]
    standings, _, debts = said.rpartition("Old écarté")[2].partition("Who pays whom")
    assert ("Zoya" in standings, debts.split()[-3:]) == (False, ["Ruth", "Abel", "10"])
    assert first.read_text("utf-8") == LAST_WEEK
    assert evening(log, options=f"{first} {log}").endswith("Ruth Abel 10")  # the log counts once


@pytest.mark.parametrize(
    ("other", "options", "rules"),
    [
        ("2026-09-01\nrules game-stake=2\ngame Al 5, Bo 1", "", "cavendish game-stake=10"),
        ("2026-11-01\nrules game-stake=2\ngame Al 5, Bo 1", "", "russian game-stake=2"),
        ("game Al 5, Bo 1", "", "russian"),
        ("Abel pays Zoya 1", "", "cavendish game-stake=10"),
        ("2026-11-01\nAbel payd Zoya 1", "", "cavendish game-stake=10"),
        ("winner,loser\nAl,Bo", "--rule game-stake=3", "cavendish game-stake=3"),
    ],
)
def test_the_rules_are_those_of_the_latest_log(log, other, options, rules):
    first, second = saved(log.with_name("a.txt"), LAST_WEEK), saved(log.with_name("b.txt"), other)
    evening(log, "game Cy, Di", options=f"{options} {first} {second}")
    assert body(log)[0] == f"rules {rules}"


def test_an_earlier_file_that_is_missing_or_has_errors(log):
    result = call("live", log.with_name("nosuch.txt"), log, typed="game Al, Bo\n")
    assert (result.exit_code, log.exists()) == (2, False)
    bad = saved(log.with_name("bad.txt"), "game Al 55, Bo 1")
    assert "may be incomplete" in evening(log, options=str(bad))


def test_a_copy_among_the_earlier_files_gives_no_debts(log):
    said = evening(saved(log, LAST_WEEK), "n", options=str(saved(log.with_name("a"), LAST_WEEK)))
    assert ("cannot be told" in said, "Zoya 20" in said) == (True, False)


def test_members_are_written_by_their_own_names(log):
    members = saved(log.with_name("members"), "Dmitri, Dima\nMary Ann, May Day\n")
    typed = ["game dima, May Day # Dima", "Dima takes 3.", "game Dima 5, Zed 1"]
    assert "not in the list" in evening(log, *typed, options=f"--players {members}")
    assert body(log)[1:] == ["game Dmitri, Mary Ann # Dima", "deal Dmitri takes 3."]


@pytest.mark.parametrize(
    ("before", "typed", "after"),
    [
        (GAME, "insert 3 Al takes 5 # late", "deal Al takes 5; deal Bo takes 4  # late"),
        (
            "game Al, Bo\n  Bo takes 4\n",
            "вставить 2 Al takes 5",
            "  deal Al takes 5; deal: Bo takes 4",
        ),
        (GAME, "insert 3 Cy joins", "Cy joins; deal Bo takes 4"),
    ],
)
def test_insert_keeps_every_line_and_is_one_step_to_undo(log, before, typed, after):
    evening(saved(log, before), typed, "undo")
    assert log.read_text("utf-8") == before
    evening(log, typed)
    assert log.read_text("utf-8").splitlines() == [*before.splitlines()[:-1], after]


def test_insert_asks_before_it_spoils_a_later_record_and_keeps_no_bad_one(log):
    before = "game Al 3, Bo\ndeal Bo takes 3\n"
    said = evening(saved(log, before), "insert 2 Al takes 5", "n", "insert 2 Al takes 9")
    assert ("Line 2 is now in doubt" in said, log.read_text("utf-8")) == (True, before)


RENAMED = """game Al, Al Li [venue Al]  # Al is late
deal "al" stands, Al takes 3.
bank Al 9
K vs A stake Al Li 1, Alan 2
Al pays Alan 2
"""


@pytest.mark.parametrize(
    "typed", ["rename Al Ed Po", 'rename "al" to "Ed Po"', "переименовать Al в Ed Po"]
)
def test_rename_changes_that_player_alone(log, typed):
    evening(saved(log, RENAMED), typed, "n", typed, "y", "undo")
    assert log.read_text("utf-8") == RENAMED
    evening(log, typed, "y")
    assert log.read_text("utf-8") == (
        "game Ed Po, Al Li [venue Al]  # Al is late\ndeal Ed Po stands, Ed Po takes 3.\n"
        "bank Ed Po 9\nK vs A stake Al Li 1, Alan 2\nEd Po pays Alan 2\n"
    )


@pytest.mark.parametrize(
    ("before", "typed", "after"),
    [
        ("game Al 5, Bo 1\ngame Cy 5, Bo 1", "Cy al", "game Al 5, Bo 1\ngame Al 5, Bo 1"),
        ("game Al, Bo\nAl takes 3", "Al King", 'game "King", Bo\n"King" takes 3'),
        (
            "партия Иван, Олга\nИван должен Олге 2",
            "Олга Ольга",
            "партия Иван, Ольга\nИван должен Ольга 2",
        ),
        ("game Al 5, Bo 1", "Bo Al", None),
        ("bank Al 9\nK vs A stake Bo 1", "Bo Al", None),
        ("game Al, Bo\nCy joins", "Cy Al", None),
    ],
)
def test_rename_joins_two_players_unless_they_have_met(log, before, typed, after):
    said = evening(saved(log, before), f"rename {typed}", "y")
    assert (log.read_text("utf-8"), "have met" in said) == (after or before, not after)


@pytest.mark.parametrize(
    ("typed", "usage"),
    [
        ("fix", '"fix N TEXT"'), ("fix Al takes 3", '"fix N TEXT"'), ("drop 2 3", '"drop N"'),
        ("Drop last", '"drop N"'), ("insert Al owes Bo 3", '"insert N TEXT"'),
        ("rename Al", '"rename OLD NEW"'), ("rename Zed Cy", "Nobody in this log"),
        ("rename Al Ed # typo", '"rename OLD NEW"'), ("rename Al to", '"rename OLD NEW"'),
        ("undo 2", "alone"), ("sheet 3", '"sheet all"'),
    ],
)  # fmt: skip
def test_a_command_typed_wrongly_shows_its_usage(log, typed, usage):
    said = evening(saved(log, GAME), typed)
    assert (usage in said, "found" in said, log.read_text("utf-8")) == (True, False, GAME)


def test_a_player_may_be_called_like_a_command(log):
    assert "Rename 1, Insert 1" in evening(
        log, "game Rename, Insert", "Rename takes 3", "insert takes 3"
    )


@pytest.mark.parametrize(("answers", "chips"), [(["y"], 5), (["n"], None), (["y", "undo"], None)])
def test_a_stake_just_after_the_game_line_is_offered_for_it(log, answers, chips):
    evening(log, "game Al, Bo", "rules game-stake=5", *answers, "Bo forfeits")
    assert objects("report", log.read_text("utf-8"))[0]["chips"] == chips
    assert ("game-stake" in log.read_text("utf-8")) == ("undo" not in answers)


def test_a_stake_after_a_deal_is_not_offered(log):
    said = evening(saved(log, GAME), "rules game-stake=5", "insert 1 rules game-stake=5")
    assert ("(y/n)" in said, "type: insert 1 rules game-stake=5" in said) == (False, True)
    assert "Now: Unfinished: Al 1, Bo 1. This game is for 5." in said


def test_a_log_of_another_day_says_how_to_keep_its_date(log):
    said = evening(saved(log, f"2020-01-03\n{GAME}"), "2020-01-03", "Al forfeits")
    assert "To go on with 2020-01-03 instead" in said
    assert {x["group"] for x in objects("report --by month", log.read_text())} == {"2020-01", None}


@pytest.mark.parametrize("seed", range(6))
def test_any_evening_ends_with_the_payments_of_the_report(log, seed):
    rng, names = random.Random(seed), ["Zoya", "Abel", "Ruth", "Mirko"]
    first = saved(log.with_name("first.txt"), LAST_WEEK)
    forms = ["{0} joins", "{0} leaves", "{0} forfeits", "game", "game {0}, {1}, {2}", "undo"]
    forms += ["elder king, elder takes 5", "{0} pays {1} 3", "insert {n} dealer takes 3"]
    forms += ["rename {0} {1}", "rename {0} Cy", "rules game-stake={n}", "drop {n}"]
    typed = ["game Zoya, Abel, Ruth"]
    for _ in range(40):
        typed += [rng.choice(forms).format(*rng.sample(names, 3), n=rng.randint(3, 9)), "y"]
    said = evening(log, *typed, options=str(first))
    posted = " ".join(call("report", first, log).stdout.split())
    assert "Who pays whom" in posted
    assert (
        said.rpartition("Who pays whom")[2].strip() == posted.rpartition("Who pays whom")[2].strip()
    )


def test_a_doubted_fix_is_asked_about_once(log):
    assert "another kind" not in evening(saved(log, GAME), "fix 3 Bo wins 2", "y")
    assert "deal Bo wins 2 [as written]" in log.read_text("utf-8")
