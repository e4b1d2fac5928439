"""`live` on other file systems, beside an editor, and in step with `report`."""

import errno
import os
import pathlib

import pytest
from helpers import call, objects
from live_helpers import answers_to, evening


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log.txt"


def test_it_adds_up_as_report_does(log):
    log.write_text(
        "rules game-stake=5\nAl pays Bo 2\nCy pays Bo 1\ngame Bo 5, Al 1\ngame Al 2, Bo 1\n"
        "game Al, Bo\ndeal Al tkes 3\n"
    )
    report = " ".join(call("report", log).stdout.split())
    assert "Al Bo 3" in report
    assert evening(log, "quit").endswith(report)


def test_a_fix_far_below_a_player_named_like_a_card(log):
    log.write_text("#\n" * 99 + "game JD, Al\ndeal Al takes 3\n" + "#\n" * 120 + "game Cy, Bo\n")
    evening(log, "fix 101 JD takes 4")
    assert log.read_text().splitlines()[100].startswith("deal JD takes 4")


@pytest.mark.parametrize("typed", ["fix 2 Al takes 5", "undo"])
@pytest.mark.parametrize("answer", "yn")
def test_after_an_edit_the_record_is_shown_and_asked_about(log, typed, answer):
    log.write_text("game Al, Bo\ndeal Al takes 3\n")
    edited = "game Al, Bo\ndeal Bo takes 4\n"

    def lines():
        yield "score"
        log.write_text(edited)
        yield from (typed, answer)

    said = answers_to(log, lines())[1]
    assert "deal Bo takes 4" in said.partition("(y/n)")[0]
    assert (log.read_text() == edited) == (answer == "n")


def test_the_old_text_is_printed_where_it_cannot_be_offered(log):
    log.write_text("game Al, Bo\ndeal Al takes 3\n")
    assert "deal Al takes 3" in evening(log, "fix 2").partition("> fix 2")[2]


def test_a_file_system_with_no_locks_owners_or_permissions(log, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.ENOTSUP, "not supported")

    for owner, name in ((os, "lockf"), (os, "chown"), (pathlib.Path, "chmod")):
        monkeypatch.setattr(owner, name, unsupported)
    evening(log, "K vs A", "fix 3 A vs K")
    assert call("--format=brief", log).stdout == "banker\n"


def test_control_characters_do_not_reach_the_log(log):
    evening(log, "K vs\x0cA\x1b[D # a\x07 good\x1b]0;one")
    assert log.read_text().splitlines()[2] == "K vs A # a  good ]0;one"


def test_a_debt_is_still_known_once_its_debtor_has_won_from_another():
    log = "Al owes Bo 12\nrules game-stake=20\ngame Al 5, Cy 0\nAl pays Bo 12\n"
    assert call("report -e", log).stderr == ""
    assert "owes only 12" in call("report -e", log.replace("pays Bo 12", "pays Bo 13")).stderr


def test_the_order_of_day_and_month_groups_the_days():
    log = "4/12/2026\ngame Al 5, Bo 3\n2026-12-04\ngame Al 5, Bo 1\n"
    for order, groups in (("dmy", 1), ("mdy", 2)):
        players = objects(f"report --by date --date-order {order}", log)
        assert len({each["group"] for each in players} - {None}) == groups


def test_a_sheet_with_too_wide_a_header_is_no_log(tmp_path):
    (path := tmp_path / "log.txt").write_text("banker,punter," + "x," * 40_000)
    result = call("live", path, typed="")
    assert (result.exit_code, "not a sheet" in result.stderr) == (2, True)


def test_a_title_above_no_play_yet_spoils_nothing(log):
    log.write_text("Friday night\ngame Al, Bo\n")
    said = evening(log, "Bo stands, Bo takes 5")
    assert "Al 0, Bo 2" in said
    assert "incomplete" not in said


@pytest.mark.parametrize(
    ("typed", "status"), [("", 2), ("fix 2 deal Bo takes 3\ny\n", 0), ("nonsense\n", 2)]
)
def test_the_status_says_whether_the_accounts_are_whole(log, typed, status):
    log.write_text("game Al, Bo\ndeal Bo tkes 3\n")
    assert call("live", log, typed=typed).exit_code == status == call("report", log).exit_code


def test_a_line_in_english_is_kept_in_english_whatever_the_output(log):
    evening(log, "elder stands, takes 3", options="--lang ru")
    assert log.read_text("utf-8").endswith("\ndeal elder stands, takes 3\n")


def test_a_fix_of_a_shared_line_asks_which_record_is_meant(log):
    log.write_text("game Al, Bo; deal Al takes 3; deal Al takes 4\n")
    said = evening(log, "fix 1 Al takes 5")
    assert "Line 1 holds several records" in said
    assert "Line 1.3: deal Al takes 4" in said
