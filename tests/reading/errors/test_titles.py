"""A title before the first record is passed over; a record that has gone wrong is not."""

import pytest
from helpers import call, codes, objects

RECORDS = {"club": "K vs A", "old": "deal elder stands and takes 3"}


def outcome(command, lines):
    results = objects(command, f"{lines}\n{RECORDS[command]}")
    return "error" if results[0]["type"] == "error" else codes(results[0])


@pytest.mark.parametrize(
    ("command", "line"),
    [
        *(("club", line) for line in (
            "Friday", "Friday 13", "Off we go", "Friday night at 8", "1. Friday night",
            "Play night",
            "Late Evening", "Rounds of Friday", "2) Play night", "Cards as usual", "Results!",
        )),
        ("old", "London vs Paris"),
        ("old", "Game night"),
        ("old", "1. Game night"),
        ("old", "Deal of the century"),
    ],
)  # fmt: skip
def test_a_title(command, line):
    assert outcome(command, line) == ["doubt"]


@pytest.mark.parametrize(
    ("command", "line"),
    [
        *(("club", line) for line in (
            "London vs Paris", "Friday night Kh", "Friday 12 13", "Friday K 7", "Go on",
            "Go on up", "oh no 13", "Friday evening 12 13", "Bankr has none",
            "Friday stake night", "Friday elder night",
            "cavendish tonight", "play night", "Play", "Friday night [id 1]", "Friday \x1b night",
            "Friday night # \ufffd", "Rond Friday night",
        )),
        *(("old", line) for line in (
            "Anna wins easily", "Anna made the vole", "Game Anna Boris", "Play night, Friday",
            "Eldre did nothing", "game night",
        )),
    ],
)  # fmt: skip
def test_not_a_title(command, line):
    assert outcome(command, line) == "error"


@pytest.mark.parametrize(("count", "expected"), [(10, ["doubt"] * 10), (11, "error")])
def test_a_page_of_prose_is_no_title(count, expected):
    assert outcome("club", "Friday night\n" * count) == expected


@pytest.mark.parametrize(
    ("above", "is_title"),
    [("rules cavendish", True), ("game A, B", True), ("[id 1]", True), ("game A 5, B 0", False),
     ("deal elder takes 3\n[id 1]", False), ("deal", False)],
)  # fmt: skip
def test_only_a_record_ends_the_titles(above, is_title):
    results = objects("old", f"{above}\nFriday night\ndeal elder takes 3")
    assert ("error" not in [each["type"] for each in results]) == is_title


def test_a_header_that_can_be_read_is_no_title():
    assert objects("club", "Bank Holiday 1000\nK vs A")[-1]["banker"] == "Holiday"


def test_a_title_is_mentioned_once():
    assert list(map(codes, objects("club", "Friday night\nK vs A\nK vs A"))) == [["doubt"], []]


@pytest.mark.parametrize("line", ["Abel owes Zoya 6 from last month", "Abel paid Zoya 6 in cash"])
def test_a_title_that_may_be_money_is_told_how_to_count(line):
    result = call("report -e", f"{line}\ngame Abel 5, Zoya 2")
    assert result.exit_code == 2
    assert 'moves no chips; write "Anna owes Boris 6"' in result.stderr
