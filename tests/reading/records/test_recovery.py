"""A bad record costs no other."""

import pytest
from helpers import call, objects
from mistakes import BLOCK


def test_reading_resumes_at_the_next_line_that_opens_a_record():
    club = "Q\nA vs K\nround\nbanker X\npunter K\nround\nbanker 2\npunter K\nA vs\nK vs A"
    assert call("club --format brief -e", club).stdout.split() == [
        "error", "banker", "error", "punter", "error", "punter",
    ]  # fmt: skip
    old = "deal elder takes 3\nnonsense\nelder takes 5\n\ndeal dealer takes 5"
    assert call("old --format brief -e", old).stdout == "error\n0 2\n"


def test_an_unreadable_comment_costs_no_record():
    log = "game Anna, Bo\ndeal Bo takes 3\n# caf\ufffd\ndeal Bo takes 3"
    results = objects("old", log)
    assert [each["type"] for each in results] == ["deal", "error", "deal", "game"]
    assert results[-1]["score"] == {"Anna": 0, "Bo": 2}


@pytest.mark.parametrize(
    ("command", "log"),
    [
        ("old", "deal elder takes 3\ndael elder takes 4"),
        ("club", f"{BLOCK}\nruond\nbanker K\npunter A"),
    ],
)
def test_a_misspelt_opener_costs_only_its_own_record(command, log):
    good, bad = objects(command, log)
    assert (good["type"] != "error", bad["type"]) == (True, "error")


@pytest.mark.parametrize(
    ("word", "opens"),
    [("deel", True), ("deall", True), ("dea", True), ("dl", True),
     ("deal2", True), ("maybe", False), ("dealr", True),
     ("dela", True), ("dale", True),
     ("сдеча", True), ("hnad", True), ("hnd", True), ("hard", False), ("band", False)],
)  # fmt: skip
def test_a_slip_in_an_opener_still_ends_the_record_above(word, opens):
    """A short word other than "deal" is near too many, so only a swap or a lost vowel counts."""
    results = objects("old", f"deal elder takes 3\n{word} elder takes 4")
    assert [each["type"] for each in results] == ["deal"] * opens + ["error"]


def test_each_unreadable_comment_between_records_is_reported():
    results = objects("club", "# caf\ufffd\n# th\ufffd\nK vs A")
    assert [(each["type"], each["line"]) for each in results] == [
        ("error", 1), ("error", 2), ("round", 3),
    ]  # fmt: skip


def test_the_rest_of_a_record_that_is_cut_short_is_passed_over():
    results = objects("old", "deal trump \ufffd\nelder takes 4\ndeal elder takes 5")
    assert [each["type"] for each in results] == ["error", "deal"]


def test_whole_rounds_are_read_after_a_block_with_a_bad_byte():
    results = objects("club", "banker K \ufffd\npunter A\nK vs A\nQ vs J")
    assert [(x["type"], x["line"]) for x in results] == [("error", 1), ("round", 3), ("round", 4)]
