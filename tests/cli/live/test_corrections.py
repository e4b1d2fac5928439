"""`sheet`, `fix`, `drop` and `undo`: what they say, and what they leave in the log."""

import datetime
import multiprocessing
import os
import random
import signal
import stat
import sys

import pytest
from helpers import call, finish, objects
from live_helpers import answered, evening, started, started_with_room

from ecarte_cli.cli.live import questions
from ecarte_cli.season import evening as evening_module

GAME = "game Al, Bo\ndeal Bo stands, takes 3\ndeal Al stands, takes 3\n"
BANK = "bank Cy 20\nK vs A stake Al 8\nCy pays Al 8\n"
SHARED = "bank Ivan limited 10; A vs K stake Anna 3; A vs K stake Boris 1\n"
NAMES = "bank Ivan limited 10\nA vs K stake Boris 3\nA vs K stake Natalia 3\n"


@pytest.fixture
def log(tmp_path):
    return tmp_path / "evening.txt"


@pytest.mark.parametrize(
    ("before", "typed", "after"),
    [
        (GAME, "fix 2 Bo stands, takes 5",
         GAME.replace("Bo stands, takes 3", "Bo stands, takes 5  # was: deal Bo stands, takes 3")),
        ("K vs A # close\r\nK vs Q", "fix 1 K vs 2 # sorry",
         "K vs 2 # close  # sorry  # was: K vs A\r\nK vs Q"),
        ("\ufeffK vs A; K vs Q; K vs J\n", "исправить 1.2 K vs 2",
         "\ufeffK vs A; K vs 2; K vs J  # was: K vs Q\n"),
        ("game Al, Bo; Bo takes 3\n", "fix 1 Al takes 4",
         "game Al, Bo; deal Al takes 4  # was: Bo takes 3\n"),
        ("K vs A; K vs Q\n", "drop 1/y", "K vs Q  # taken out: K vs A\n"),
        ("round [id 7]\n  banker K # sure\n\n  punter A; K vs Q\n", "fix 1 K vs 2",
         "K vs 2 [id 7]  # was: round [id 7]\n"
         "# sure  # was: banker K\n\nK vs Q  # was: punter A\n"),
        ("bank Cy 9\nK vs A stake Al 2\n", "fix 1 bank Cy 12",
         "bank Cy 12  # was: bank Cy 9\nK vs A stake Al 2\n"),
        ("2020-01-02\nK vs A\n", "fix 1 2020-01-03", "2020-01-03  # was: 2020-01-02\nK vs A\n"),
        ("2020-01-02; K vs A\n", "fix 1 2020-01-03", "2020-01-03; K vs A  # was: 2020-01-02\n"),
        ("2020-01-02; K vs A\n", "fix 1 K vs 2", "2020-01-02; K vs 2  # was: K vs A\n"),
        ("K vs A; K vs Q\n", "fix 1.1 K vs 2", "K vs 2; K vs Q  # was: K vs A\n"),
        ("Al pays Bo 3\n", "fix 1 K vs A/y", "K vs A  # was: Al pays Bo 3\n"),
        (NAMES, "fix 3 A vs K stake Natalja 3",
         NAMES.replace("Natalia 3", "Natalja 3  # was: A vs K stake Natalia 3")),
        (NAMES, "fix 2 A vs K stake Natalja 3/y",
         NAMES.replace("Boris 3", "Natalja 3 [as written]  # was: A vs K stake Boris 3")),
        ("K vs nonsense\nK vs A\n", "fix 1/K vs 9", "K vs 9  # was: K vs nonsense\nK vs A\n"),
        ("game Al, Bo\ndeal Bo takes 3\n", "fix 2//nobody/stood/no/5",
         "game Al, Bo\ndeal Bo stands, Bo takes 5  # was: deal Bo takes 3\n"),
        ("K vs A\nround\n banker K\n punter Q\n", "undo",
         "K vs A\n# taken out: round\n# taken out: banker K\n# taken out: punter Q\n"),
        ("K vs A\nK vs Q\n", "undo/undo/undo", "# taken out: K vs A\n# taken out: K vs Q\n"),
    ],
)  # fmt: skip
def test_the_log_after_a_correction(log, before, typed, after):
    log.write_bytes(before.encode())
    evening(log, *typed.split("/"))
    assert log.read_bytes().decode() == after


@pytest.mark.parametrize(
    ("before", "typed", "said"),
    [
        (GAME, "fix 2 Bo takes 9", "0 to 5 tricks"),
        (GAME, "fix 2 Bo stands", "not finished"),
        (GAME, "fix 2 # nothing", "no record"),
        (GAME, "fix 9 Bo takes 3", "No record has the number 9"),
        (GAME, "fix 0 Bo takes 3", "No record"),
        (GAME, "drop 2.2", "No record"),
        (GAME, "fix", "fix N TEXT"),
        (GAME, "drop 2/n", "Nothing is changed"),
        (GAME, "drop 2", "Nothing is changed"),
        (GAME, "fix 2 deal Bo stands, takes 3", "Nothing is changed"),
        (GAME, "drop 2/back", "Nothing is changed"),
        (GAME, "drop 2/perhaps/n", 'Answer "yes" or "no"'),
        (GAME, "fix 2/score", "Nothing is changed"),
        ("", "why", "no verdict to explain"),
        ("", "undo", "nothing to take back"),
        (GAME, "fix 2 Bo stands, takes 5/drop 3/y/undo/undo", "Line 2 is again"),
        (GAME, "fix 1 game Al, Cy/n", "Line 2 is now in doubt"),
        ("round\nbanker K\npunter A\n", "fix 2 K vs A", "No record"),
        ("round\nbanker K\npunter A; 2020-01-02\n", "drop 3/y", "No record"),
        ("game Al 4, Bo 4\ndeal Bo stands, takes 3\n", "fix 2 Bo stands, takes 2/n",
         "Before: Bo wins, 5 to 4. Now: Al wins, 5 to 2."),
        ("game Al 3, Bo\ndeal Al refuses, takes 3\ndeal Bo refuses, takes 3\n",
         "fix 2 Al refuses, takes 5/n", "the game was already won"),
        (NAMES, "fix 2 A vs K stake Natalja 3/n", "Keep it?"),
        (SHARED, "fix 1 K vs A stake Boris 1", "Line 1.3: A vs K stake Boris 1"),
        (SHARED, "fix 1 Anna pays Ivan 3", "holds several records"),
        (SHARED, "fix 1 bank Ivan limited 12; A vs K stake Anna 3", "holds several records"),
        (BANK, "fix 3//K/A/Al 3/no", "Nothing is changed"),
        (BANK, "fix 1//club", "Nothing is changed"),
        (BANK, "fix 1/", "> Nothing is changed"),
        (BANK, "fix 3 K vs A stake Al 3/n", "a record of another kind"),
        ("2020-01-02\nK vs A\n", "fix 1 K vs Q/n", "a record of another kind"),
        (BANK, "fix 2 K vs A stake Al 5/n", "Cy paid 8, but owed 5"),
        ("bank Cy 20\nK vs A stake Al 8\nK vs A stake Al 3\n", "drop 2/n",
         "Al: the balance was +11, and is now +3"),
        ("game Al 4, Bo 4\ndeal Bo stands, takes 3\n", "drop 2/n", "Before: Bo wins, 5 to 4."),
        ("deal elder takes 3\ngame Al, Bo\nBo takes 3\n", "drop 2/y", "run two records together"),
        ("banker K punter A stake Al 1\n2020-05-02\n", "fix 2 May 3/y", "run two records together"),
    ],
)  # fmt: skip
def test_what_changes_nothing(log, before, typed, said):
    log.write_text(before)
    assert said in evening(log, *typed.split("/"))
    assert log.read_text() == before


def test_a_fix_that_needs_no_consent_tells_what_changed(log):
    log.write_text("bank Cy 20\nK vs A stake Al 8\nCy pays Al 2\n")
    said = evening(log, "fix 2 K vs A stake Al 5")
    assert "Al: the balance was +6, and is now +3" in said
    assert "Make the change?" not in said


def test_a_fixed_payment_is_warned_of_as_a_typed_one_is(log):
    log.write_text("bank Ivan limited 10\nA vs K stake Anna 3\nAnna pays Ivan 3\n")
    said = evening(log, "fix 3 Anna pays Ivan 30").partition("Line 3 is now")[0]
    assert "pays 30, but owes only 3" in said


def test_a_name_that_will_not_do_is_asked_for_again_at_once(log):
    said = evening(log, "", "old", "x" * 101).partition("at most 100 characters")[2]
    assert "Who deals first?" in said


def test_the_first_record_after_a_fix_still_brings_the_date(log):
    log.write_text("K vs A\n")
    evening(log, "fix 1 K vs Q", "K vs J")
    assert log.read_text().splitlines()[1:] == [str(datetime.date.today()), "K vs J"]


def test_commands_reserve_no_word(log):
    evening(log, "game Fix, Drop", "Drop stands, takes 3", "Fix stands, takes 3")
    assert objects("old", log.read_text())[-1]["score"] == {"Fix": 1, "Drop": 1}


def test_the_sheet(log):
    log.write_text(
        f"2020-01-01\ngame Di 5, Ed 1\n2020-01-02\n{BANK}{GAME}".replace("3\ndeal", "3; deal")
    )
    in_hand = evening(log, "sheet").partition("> sheet")[2].partition(" > ")[0]
    assert "Line 7: Game to 5: Al and Bo" in in_hand
    assert "8 Al 2–3 0 (+1) 1 Bo: point 8.2 Bo 3–2 (+1) 1 1 Al: point" in in_hand
    assert "Cy" not in in_hand
    whole = evening(log, "sheet all").partition("> sheet")[2].partition(" > ")[0]
    assert ("Line 6: Cy pays Al 8" in whole, "Line 7" in whole, "Di" in whole) == (
        True,
        True,
        False,
    )


def test_everything_that_is_open_is_told_with_its_date(log):
    log.write_text("2020-12-11\ngame Al 4, Bo 1\n2020-12-18\nbank Cy 10\nK vs A stake Di 2\n")
    opening = evening(log).partition(">")[0]
    assert "unfinished. It was last played on 2020-12-11. Al 4, Bo 1" in opening
    assert "open. It was last played on 2020-12-18. Cy holds it. The bank holds 8" in opening
    assert "Cy Di 2" in opening


@pytest.mark.parametrize(("tricks", "is_told"), [(7, True), (3, False)])
def test_an_error_in_an_earlier_game_is_told_on_opening(log, tricks, is_told):
    log.write_text(f"game Al 4, Bo 1\ndeal Al takes {tricks}\ngame Al 5, Bo 2\n")
    assert ("Some records have errors" in evening(log).partition(">")[0]) == is_told


def test_a_correction_keeps_permissions_links_and_bytes_that_are_not_utf_8(log):
    log.write_bytes(b"# caf\xe9\nK vs A\nK vs Q\n")
    log.chmod(0o640)
    (link := log.with_name("link.txt")).symlink_to(log)
    evening(link, "fix 2 K vs 2")
    assert (link.is_symlink(), stat.S_IMODE(log.stat().st_mode)) == (True, 0o640)
    assert log.read_bytes() == b"# caf\xe9\nK vs 2  # was: K vs A\nK vs Q\n"
    assert sorted(os.listdir(log.parent)) == ["evening.txt", "link.txt"]


def test_a_full_disk_leaves_the_log_as_it_was(log):
    log.write_text(GAME)
    process = started_with_room(log, len(GAME))
    assert "cannot be written" in answered(process, "fix 2 Bo stands, takes 5")
    finish(process)
    assert (log.read_text(), os.listdir(log.parent)) == (GAME, [log.name])


def test_a_second_writer_is_noticed_while_the_question_waits(log):
    log.write_text(GAME)
    process = started(log)
    process.stdin.write(b"drop 2\n")
    process.stdin.flush()
    said = b""
    while b"(y/n)" not in said:
        said += process.stdout.read1()
    evening(log, "fix 3 Al stands, takes 4")
    theirs = log.read_text()
    assert b"has just changed the log" in finish(process, b"y\n")[1]
    assert log.read_text() == theirs


def type_until_killed(log, line, steps):
    """Run `live`, and kill it just before the Nth thing that it does in the log's folder."""

    def count(_event, args):
        nonlocal steps
        if args and str(args[0]).startswith(str(log.parent)):
            steps -= 1
            if not steps:
                os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(count)
    evening(log, line)


def test_a_kill_at_any_step_leaves_the_log_as_it_was_or_as_it_was_to_be(log):
    fixed = GAME.replace("Bo stands, takes 3", "Bo stands, takes 5  # was: deal Bo stands, takes 3")
    left = []
    for step in range(4, 40):
        log.write_text(GAME)
        process = multiprocessing.get_context("fork").Process(
            target=type_until_killed, args=(log, "fix 2 Bo stands, takes 5", step)
        )
        process.start()
        process.join()
        if process.exitcode != -signal.SIGKILL:
            break
        left.append(log.read_text())
    assert (set(left), process.exitcode, log.read_text()) == ({GAME, fixed}, 0, fixed)


RECORDS = ["elder stands, takes 2", "dealer refuses, takes 5", "dealer accepts, Al takes 3",
           "K vs A stake Bo 1", "banker A punter K stake Al 2", "Al pays Bo 1", "bank Cy 5",
           "game Bo, Al", "game Al 5, Bo 1", "K vs A; K vs 2", "Al tkes 3"]  # fmt: skip


@pytest.mark.parametrize("seed", range(8))
def test_any_run_of_changes_leaves_a_log_that_scores_as_the_screen_did(log, seed, monkeypatch):
    monkeypatch.setattr(evening_module, "_NEAR", 3)  # so that corrections cross bookmarks
    rng, typed = random.Random(seed), []
    log.write_text("game Al, Bo\ndeal Bo stands\n  Bo takes 3\n")
    for _ in range(45):
        record, number = rng.choice(RECORDS), rng.randint(1, 14)
        choices = [record, record, record, f"fix {number} {record}", f"drop {number}", "undo"]
        typed += [rng.choice(choices), "y", "y"]  # each a bad line, unless it is asked for
    said = evening(log, *typed)
    assert "#" in log.read_text()
    on_screen = said.rpartition(" > ")[2]
    again = evening(log).rpartition(" > ")[2]
    assert on_screen == again
    report = " ".join(call("report", log).stdout.split())
    assert on_screen.partition("Left out")[0] == report.partition("Left out")[0]


@pytest.mark.parametrize(
    ("paid", "owed", "now_owed", "is_asked"),
    [
        (5, 5, 6, True),  # it was exact
        (5, 5, 4, True),
        (5, 6, 4, True),  # it is now too much
        (5, 4, 3, True),  # it is too much by more than it was
        (5, 3, 4, False),
        (5, 6, 5, False),
        (5, 7, 6, False),
        (5, 6, 7, False),
    ],
)
def test_a_fix_that_puts_a_payment_out_of_step_needs_consent(log, paid, owed, now_owed, is_asked):
    log.write_text(f"bank Cy 20\nK vs A stake Al {owed}\nCy pays Al {paid}\n")
    said = evening(log, f"fix 2 K vs A stake Al {now_owed}")
    assert (f"Cy paid {paid}, but owed {now_owed}" in said) == is_asked
    assert ("Make the change?" in said) == is_asked


def test_a_doubt_in_the_log_is_named_by_its_line_on_opening(log):
    log.write_text("K vs A\nround 3 K vs A\n")
    said = evening(log, "y").partition("Keep it as written?")[0]
    assert ("Line 2 of the log is in doubt" in said, "round 3 K vs A ^" in said) == (True, True)
    assert log.read_text() == "K vs A\nround 3 K vs A [as written]\n"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("fix 2 Bo stands, takes 5", "Line 2 is now: deal Bo stands, takes 5"),
        ("drop 3/y", "This would take out line 3: deal Al stands, takes 3"),
        ("drop 3/y", "Line 3 is taken out."),
        ("undo", "Taken back: deal Al stands, takes 3"),
    ],
)
def test_a_correction_says_what_it_did(log, typed, said):
    log.write_text(GAME)
    assert said in evening(log, *typed.split("/"))


def test_the_options_outrank_a_fixed_line_of_rules(log):
    log.write_text("rules russian\nK vs A\n")
    said = evening(log, "fix 1 rules trumping=optional", options="--rule trumping=forced")
    assert "The options of the command outrank that line" in said
    assert "trumping=forced" in log.read_text().splitlines()[0]


@pytest.mark.parametrize(
    ("typed", "said", "changed"),
    [
        ("fix 2 K vs 2", "replace line 2, which now reads: K vs Q", "K vs 2  # was: K vs Q"),
        ("undo", "take out line 2: K vs Q", "# taken out: K vs Q"),
    ],
)
@pytest.mark.parametrize("answer", ["y", "n"])
def test_after_someone_elses_edit_a_correction_needs_consent(
    log, monkeypatch, typed, said, changed, answer
):
    read_line, edits = questions.read_line, ["K vs A\nK vs Q\n"]

    def edit_and_read(prompt):
        if edits:
            log.write_text(edits.pop())
        return read_line(prompt)

    log.write_text("K vs A\n")
    monkeypatch.setattr(questions, "read_line", edit_and_read)
    screen = evening(log, "score", typed, answer)
    assert ("it was read again" in screen, said in screen) == (True, True)
    assert log.read_text().splitlines() == ["K vs A", changed if answer == "y" else "K vs Q"]


@pytest.mark.parametrize(
    ("before", "names", "added"),
    [
        ("", ["old", "Al", "Bo"], ["game Al, Bo", "deal Bo stands, Bo takes 5"]),
        ("game Al 5, Bo 1\n", ["old"], ["game"]),
    ],
)
def test_the_questions_open_a_game_where_none_is_under_way(log, before, names, added):
    log.write_text(before)
    evening(log, "", *names, "nobody", "stood", "no", "5")
    assert log.read_text().splitlines()[-2:][: len(added)] == added
    assert objects("old", log.read_text())[-2]["tricks"] == {"elder": 5, "dealer": 0}


def test_two_words_that_look_like_a_record_may_be_a_name(log):
    evening(log, "", "old", "Al", "Bo Stands", "nobody", "stood", "no", "5")
    assert objects("old", log.read_text())[-1]["score"] == {"Al": 0, "Bo Stands": 2}


def test_a_line_that_cannot_be_read_is_shown_as_it_was_typed(log):
    assert "elder tkes 3 ^" in (said := evening(log, "elder tkes 3"))
    assert "deal elder tkes 3" not in said
