"""What two sources share: an evening is counted once, and a nameless seat is two people."""

import json

import pytest
from helpers import as_written, call

GAMES = "game Al 5, Bo 1\ngame Cy 5, Al 3\n"
EVENING = f"2026-12-04\n{GAMES}"
ROUNDS = "2026-12-04\nbank Al 9\nK vs A stake Bo 2\n"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def report(tmp_path):
    def run(one, other):
        (tmp_path / "one.txt").write_text(one)
        (tmp_path / "other.txt").write_text(other)
        result = call("report --format jsonl one.txt other.txt")
        return result, [json.loads(line) for line in result.stdout.splitlines()]

    return run


def test_a_file_given_twice_by_any_name_is_read_once(tmp_path):
    (tmp_path / "log").write_text(EVENING)
    (tmp_path / "link").symlink_to("log")
    twice = call("report log link ./log")
    assert (twice.exit_code, twice.output) == (0, call("report log").output)


@pytest.mark.parametrize(
    ("one", "other", "words"),
    [
        (EVENING, EVENING, "2026-12-04"),
        (ROUNDS, ROUNDS, "2026-12-04"),
        (EVENING, "2026-12-04\ngame Bo 1, Al 5", "2026-12-04"),
        (EVENING, f"{EVENING}2026-12-11\ngame Al 5, Di 0", "2026-12-04"),
        (EVENING, "date,winner,loser,score\n4 Dec 2026,Cy,Al,5-3\n,Al,Bo,5-1", "2026"),
        (GAMES, GAMES, "with no date"),
    ],
)
def test_one_evening_from_two_sources_gives_no_totals(report, one, other, words):
    result, (error,) = report(one, other)
    assert (result.exit_code, error["code"]) == (2, "repeated")
    assert all(each in result.stderr for each in ("one.txt", "other.txt", words))
    result, found = report(one, as_written(other))
    assert (result.exit_code, result.stderr, found[0]["type"]) == (0, "", "player")


@pytest.mark.parametrize(
    ("other", "games"),
    [
        (f"2026-12-11\n{GAMES}", 4),
        ("2026-12-04\ngame Al 5, Bo 2", 3),
        ("2026-12-04\ngame Al 5, Bo 1\ngame Al 5, Di 0", 4),
    ],
)
def test_sources_that_are_only_alike_are_added_up(report, other, games):
    result, found = report(EVENING, other)
    assert (result.exit_code, result.stderr) == (0, "")
    assert [each["games"] for each in found if each["name"] == "Al"] == [games]


@pytest.mark.parametrize(
    ("one", "other", "bankers"),
    [
        ("K vs A stake Al 3", "A vs K stake Al 2", [2, -3]),
        ("4 Dec\nK vs A stake Al 3\n11 Dec\nA vs K stake Al 2", "game Cy 5, Di 1", [2, -3]),
        ("K vs A stake Al 3\nA vs K stake Al 2", "game Cy 5, Di 1", [-1]),
    ],
)
def test_the_nameless_of_different_files_or_days_are_not_netted(report, one, other, bankers):
    result, found = report(one, other)
    assert [x["chips"] for x in found if x.get("name", "").startswith("banker")] == bankers
    assert result.exit_code == 0
