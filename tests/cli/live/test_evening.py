"""An evening from a pipe: what is answered, and what reaches the log."""

import datetime
import random
import re

import pytest
from helpers import call, finish
from live_helpers import PREFACE, answered, evening, started, started_with_room


@pytest.fixture
def log(tmp_path):
    return tmp_path / "evening.txt"


def test_the_log_is_plain_notation_with_only_the_sound_lines(log):
    evening(
        log,
        *("game Anna, Bo", "Bo stands, Anna takes 3", "Anna tkes 5", "Anna takes 3, Bo takes 3"),
        *("# a pause", "deal 2: Bo refuses, takes 3", "banker K punter A", "K vs A", "trump h"),
    )
    assert log.read_text() == PREFACE + (
        "game Anna, Bo\ndeal Bo stands, Anna takes 3\n# a pause\ndeal 2: Bo refuses, takes 3\n"
        "round banker K punter A\nK vs A\n"
    )


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["game Al, Bo", "Bo stands, takes 3"], "Al 0, Bo 1; Bo deals next"),
        (["game Al 4, Bo, Cy", "Bo stands, takes 2"], "Al wins, 5 to -2. Cy comes in"),
        (["bank Al 9", "K vs A stake 2"], "The bank holds 7 chips"),
        (["bank Al 2", "K vs A stake 2"], "Al may put up one more limited bank"),
        (
            ["bank Al 2", "K vs A stake 2"] * 2,
            "It passes on, or by agreement Al holds a responsible",
        ),
        (["bank Al responsible", "K vs A", "K vs Q"], "has had its two rounds"),
        (["K vs A", "elder stands, takes 2", "undo", "why"], "A beats K"),
        (["bank Al 9", "K vs A stake Bo 2", "Al pays Bo 2"], "Nobody owes anything. The bank"),
        (["game Al, Bo", "Al takes 5"], "* The record does not say who declined"),
        (["scroe"], 'Did you mean "score"?'),
        (["elder stands, takes 2", "why"], "applies to an elder who stands"),
        (["bank Al 9", "K vs A stake Bo 2", "quit", "K vs A stake Bo 5"], "Al Bo 2"),
        (["bank Al 9", "K vs A stake Bo 2", "счёт", "undo"], "Al Bo 2"),
        (["game Al 4, Bo, Cy", "Bo stands, takes 2"], "between Al and Cy, and Cy deals"),
        (["game Al 5, Bo 1, Cy"], "The next game is between Al and Cy. Type"),
        (["undo"], "nothing to take back"),
        (["помощь"], "K 7 vs A Q stake Anna 3"),
    ],
)
def test_what_is_said(log, lines, said):
    assert said in evening(log, *lines)


def test_an_unfinished_deal_gets_a_ruling_and_no_advice(log):
    said = evening(log, "trump 7h dealer Kc Jc 8h 8s 9d, play Qc Jc")
    assert ("had to be K♣" in said, "Best" in said, "advice" in said) == (True, False, False)
    assert not log.exists()


@pytest.mark.parametrize(
    ("answer", "is_kept"), [("y", True), ("да", True), ("n", False), ("", False)]
)
@pytest.mark.parametrize(
    ("line", "question", "tag"),
    [
        ("K vs A stake Anna = 3", "Keep it as written?", " [as written]"),
        ("game Al w/o, Bo", "Keep it as written?", " [as written]"),
        ("Иван должен Ольге 2", "Keep it as written?", " [as written]"),
        ("K vs A stake Ana 3", "Keep it?", " [as written]"),
        ("deal elder revokes, takes 3", "Keep it?", ""),
    ],
)
def test_a_doubtful_or_irregular_line_is_asked_about(log, line, question, tag, answer, is_kept):
    assert question in evening(log, "K vs A stake Anna 1", line, "maybe", answer)
    assert log.read_text() == PREFACE + "K vs A stake Anna 1\n" + f"{line}{tag}\n" * is_kept
    result = call("report", log)
    assert (result.exit_code, "warning" in result.stderr) == (0, False)


@pytest.mark.parametrize(("answer", "tag"), [("y", " [as written]"), ("n", "")])
def test_an_overpayment_is_kept_and_marked_if_it_was_meant(log, answer, tag):
    evening(log, "bank Zoya 9", "K vs 7 stake Abel 6", "Abel pays Zoya 7", answer)
    assert log.read_text().endswith(f"Abel pays Zoya 7{tag}\n")
    assert ("owes only 6" in call("report", log).stderr) == (not tag)


def test_on_opening_only_the_confirmed_records_are_marked(log):
    log.write_text("round 3 K vs A # close\nround 4 K vs A\nK vs A; round 5 K vs A; K vs Q\n")
    evening(log, "y", "n", "y")
    assert log.read_text().splitlines() == [
        "round 3 K vs A [as written] # close",
        "round 4 K vs A",
        "K vs A; round 5 K vs A [as written]; K vs Q",
    ]


def test_an_old_log_is_only_added_to(log):
    before = b"# caf\xe9\r\nK vs nonsense\r\ngame Al 3, Bo 1\r\ndeal Bo stands, Al takes 3"
    log.write_bytes(before)
    evening(log, "Al stands, takes 3", "undo")
    assert log.read_bytes() == before
    assert "Al wins" in evening(log, "Al stands, takes 3", options="--rule trumping=forced")
    added = f"\n{datetime.date.today()}\nrules trumping=forced\ndeal Al stands, takes 3\n"
    assert log.read_bytes() == before + added.replace("\n", "\r\n").encode()


def test_house_rules_are_written_into_the_log(log):
    evening(log, "elder stands, takes 2", options="--rules cavendish")
    assert call("--format brief", log).stdout == "0 2\n"


def test_a_line_cannot_run_on_from_the_stakes_above(log):
    evening(log, "banker K punter A stake Al 3", "банк Иван 5", "K vs A stake Al 9")
    assert call("report --format brief", log).stdout.startswith("club 8 Al\n")


@pytest.mark.parametrize(
    "content", [b"player 1,score 1,player 2,score 2\n", "K vs A".encode("utf-16")]
)
def test_what_is_no_log_is_left_alone(log, content):
    log.write_bytes(content)
    assert (call("live", log, typed="K vs A\n").exit_code, log.read_bytes()) == (2, content)


def test_two_at_one_log_and_an_editor_lose_nothing_and_a_kill_nothing_answered(log):
    one, other = started(log), started(log)
    answered(one, "K vs 2")
    assert "read again" in answered(other, "K vs 3")
    assert "read again" in answered(one, "score")
    log.write_text(log.read_text().replace("K vs 2", "K vs 4"))
    answered(other, "K vs 5")
    for process in (one, other):
        process.kill()
        finish(process)
    assert log.read_text() == PREFACE + "K vs 4\nK vs 3\nK vs 5\n"


def test_a_line_that_cannot_be_written_does_not_count(log):
    process = started_with_room(log, len(PREFACE) + len("bank Al 9\nK vs"))
    answered(process, "bank Al 9")
    assert "cannot be written" in answered(process, "K vs A stake Bo 2")
    assert b"Bo" not in finish(process)[1]
    assert log.read_text() == PREFACE + "bank Al 9\n"


GOOD = ["elder stands, takes 2", "dealer refuses, takes 5", "dealer accepts, Al takes 3",
        "K vs A stake Bo 1", "banker A punter K stake Al 2", "K vs K",
        "bank Cy 99", "game Bo, Al"]  # fmt: skip
BAD = [
    "elder tkes 3",
    "Al takes 3, Bo takes 3",
    "K vs",
    "trump h",
    "game Al",
    "bank Cy 0",
    "Friday",
]


@pytest.mark.parametrize("seed", range(6))
def test_any_mixture_leaves_a_log_that_scores_as_the_last_answer_said(log, seed):
    rng, kept, typed = random.Random(seed), [], []
    for line in rng.choices([*GOOD, *BAD, *["undo"] * 4], k=40):
        if line == "undo" and not kept:
            continue
        typed += [line, "y"]  # which is one more bad line, unless it is asked for
        kept = kept[:-1] if line == "undo" else kept + [line] * (line in GOOD)
    log.write_text("game Al, Bo\n")
    said = evening(log, *typed)
    report = call("report", log)
    assert (report.exit_code, said.endswith(" ".join(report.stdout.split()))) == (0, True)
    assert re.sub("(?m)^(deal|round) ", "", log.read_text()).splitlines()[2:] == kept


@pytest.mark.parametrize(
    "lines",
    [
        ["K vs A", "", "old", "undo", "K vs Q"],
        ["K vs A", "K vs J stake Al = 3", "K vs Q"],
        ["K vs A", "K vs Q", "", "old", "quit", "K vs J"],
    ],
)
def test_a_command_or_a_record_is_no_answer_to_a_question(log, lines):
    evening(log, *lines)
    assert log.read_text() == f"{PREFACE}K vs A\nK vs Q\n"


def test_why_reaches_into_a_log_that_is_taken_up(log):
    log.write_text("elder stands, takes 2\n")
    assert "applies to an elder who stands" in evening(log, "why")


def test_a_log_in_another_encoding_is_not_added_to(log):
    log.write_bytes(held := "партия Анна, Борис\n".encode("cp1251"))
    assert call("live", log, typed="K vs A\n").exit_code == 2
    assert log.read_bytes() == held
