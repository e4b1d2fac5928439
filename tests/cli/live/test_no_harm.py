"""`live` harms no file, loses no record, and leaves a log that agrees with what it said."""

import errno
import os

import pytest
from helpers import call, finish, objects, spawn
from live_helpers import PREFACE, answers_to, evening

from ecarte_cli.cli.live import logbook

PHONES = b"Name,Phone\nZoya,123\nAbel,345\n"


@pytest.fixture
def log(tmp_path):
    return tmp_path / "evening.txt"


def kept(log):
    return log.read_text("utf-8").removeprefix(PREFACE).splitlines()


@pytest.mark.parametrize(
    "saved",
    [
        f"{PREFACE}партия Анна 5, Борис 2\nпартия Анна 5, Борис 3\n".encode("cp1251"),
        f"{PREFACE}game Al 5, Bo 2\n".encode("utf-16"),
        b"player 1,score 1,player 2,score 2\nAl,5,Bo,2\nAl,5,Bo,3\n",
        PHONES,
    ],
)
def test_a_log_saved_as_something_else_is_not_written_until_it_is_mended(log, saved):
    def lines():
        yield "game Al 5, Bo 2"
        log.write_bytes(saved)
        for line in ("undo", "undo", "K vs A", "undo"):
            yield line
            assert log.read_bytes() == saved
        log.write_text(f"{PREFACE}K vs 2\n")
        yield from ("score", "K vs 3")
        assert kept(log) == ["K vs 2", "K vs 3"]
        log.write_bytes(saved)
        yield from ("quit", "help")

    _, *refusals, score, _, ending = answers_to(log, lines())
    assert ["cannot be read now" in said for said in refusals] == [True] * 4
    assert "read again" in score
    assert ("take back" in ending, log.read_bytes()) == (False, saved)


def failing_call(number, function):
    """Return `function`, changed to fail as a bad disk does on the call with this number."""
    calls = []

    def failing(*args):
        calls.append(args)
        if len(calls) == number:
            raise OSError(errno.EIO, "bad disk")
        return function(*args)

    return failing


@pytest.mark.parametrize("line", ["game Cy 5, Di 1", "undo"])
def test_a_change_that_is_not_synced_is_not_on_the_disk(log, monkeypatch, line):
    monkeypatch.setattr(os, "fsync", failing_call(2, os.fsync))
    said = evening(log, "game Al 5, Bo 2", line, "K vs A")
    assert "cannot be written (bad disk)" in said
    assert "read again" not in said
    assert kept(log) == ["game Al 5, Bo 2", "K vs A"]


def test_a_line_that_cannot_be_taken_out_again_is_told_of_and_counted(log, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing_call(1, os.fsync))
    monkeypatch.setattr(logbook, "_resize", failing_call(2, logbook._resize))
    said = evening(log, "game Al 5, Bo 2")
    assert "check its last line" in said
    assert said.endswith(" ".join(call("report", log).stdout.split()))
    assert kept(log) == ["game Al 5, Bo 2"]


@pytest.mark.parametrize("name", ["a.csv", "a.TSV", "a.xlsx", "a.ods", "no-folder/a.txt"])
def test_a_path_that_will_not_do_is_refused_at_the_start(tmp_path, name):
    result = call("live", tmp_path / name, typed="K vs A\n")
    assert (result.exit_code, result.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert "cannot be the log" in result.stderr


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anything")
def test_a_file_or_a_folder_that_is_read_only_is_refused_at_the_start(log):
    log.touch(0o444)
    (folder := log.with_name("folder")).mkdir(0o555)
    for path in (log, folder / "log.txt"):
        result = call("live", path, typed="")
        assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize(
    "content",
    [
        PHONES,
        b"Zoya 555-1234\n",
        b"milk\neggs\nbread\n",
        b'{"name": "Zoya"}\n',
        b"import os\n\nprint(os.name)\n",
        b"Dear Zoya,\nThe play was about a king.\nIt was a big deal to me.\n",
        b"game Al, Bo\n" + b"and then we all went home to bed\n" * 40,
    ],
)
def test_text_that_is_no_log_is_left_alone(log, content):
    log.write_bytes(content)
    assert (call("live", log, typed="K vs A\n").exit_code, log.read_bytes()) == (2, content)


@pytest.mark.parametrize(
    "content",
    [b"", b"\n", b"# caf\xe9\n", b"Friday night\n", b"2026-12-04\n", b"K vs nonsense\n",
     b"Our club\nFriday night\ngame Al, Bo\n", b"\xef\xbb\xbfrules cavendish\n"],
)  # fmt: skip
def test_a_log_that_is_barely_begun_is_taken_up(log, content):
    log.write_bytes(content)
    evening(log, "K vs A")
    assert log.read_bytes().startswith(content)
    assert log.read_bytes().endswith(b"\nK vs A\n")


@pytest.mark.parametrize("answers", [[], [""], ["old", "Cy"], ["club"], ["club", "Cy"]])
@pytest.mark.parametrize(
    "record",
    ["game Al 5, Bo 1", "game Al, Bo", "bank Al 9", "K vs A", "Al pays Bo 2", "rules cavendish"],
)
def test_a_record_in_place_of_an_answer_is_kept(log, answers, record):
    said = evening(log, "K vs A stake Al 1, Bo 2", "", *answers, record)
    assert "The question is dropped." in said
    assert kept(log)[1:] == [record]


@pytest.mark.parametrize("blanks", [1, 2, 9])
def test_a_deal_after_blank_lines_is_kept(log, blanks):
    evening(log, "game Al, Bo", *[""] * blanks, "Bo stands, takes 3")
    assert kept(log) == ["game Al, Bo", "deal Bo stands, takes 3"]


def test_a_date_after_a_blank_line_is_kept_and_a_mistyped_record_is_explained(log):
    said = evening(log, "game Al, Bo", "", "2026-12-05", "", "Bo stands, tkes 3")
    assert kept(log) == ["game Al, Bo", "2026-12-05"]
    assert "That is not kept." in said


def test_a_doubtful_line_at_the_end_of_the_input_is_said_to_be_lost(log):
    assert "is not kept" in evening(log, "K vs A stake Anna = 3")


def test_answers_that_are_like_records_are_still_answers(log):
    evening(
        log, "game Al 5, Bo 1", "bank Cy 9", "", *["K", "A", "Al 3, Bo 2", "y", "Q", "May 3", "n"]
    )
    assert kept(log)[2:] == ["K vs A stake Al 3, Bo 2 vs Q stake May 3"]


@pytest.mark.parametrize(
    ("answer", "name"),
    [("Al #1", "Al #1"), ("Al#", "Al#"), ("Al;Cy", "Al;Cy"), ("Al\rCy", "Al Cy")],
)
def test_a_name_in_an_answer_is_text(log, answer, name):
    typed = f"\nold\n{answer}\nBo\n1\n1\n1\n3\ny\n"
    if "\r" in answer:  # which only a real pipe hands on as it is
        finish(spawn("live", log), typed.encode())
    else:
        call("live", log, typed=typed)
    line, _ = kept(log)
    deal, _ = objects("old", f"{line}\ndeal Bo stands, takes 3")
    assert deal["players"] == {"dealer": name, "elder": "Bo"}


@pytest.mark.parametrize("stakes", ["Al 3 # and Bo 2", "Al 3;"])
def test_an_answer_cannot_cut_its_line_short(log, stakes):
    said = evening(log, "bank Cy 9", "", "K", "A", stakes, "Al 3", "y", "Q", "Bo 1", "n")
    assert "quotation marks" in said
    assert kept(log) == ["bank Cy 9", "K vs A stake Al 3 vs Q stake Bo 1"]


def test_a_carriage_return_parts_records_as_it_does_in_a_file(log):
    finish(spawn("live", log), b"game Al, Bo # first\rBo stands, takes 3\r\n")
    assert log.read_bytes().endswith(b"game Al, Bo # first\ndeal Bo stands, takes 3\n")


@pytest.mark.parametrize("encoding", ["ascii", "cp1251", "koi8-r"])
def test_a_pipe_is_utf_8_in_any_locale(log, encoding):
    process = spawn("live", log, env={"PYTHONUTF8": "0", "PYTHONIOENCODING": encoding})
    finish(process, "\ufeffgame Анна 5, René 2\n".encode())
    assert kept(log) == ["game Анна 5, René 2"]


@pytest.mark.parametrize(
    ("options", "typed", "written"),
    [
        ("--rules russian", "rules cavendish", "rules russian"),
        ("--rules russian", "rules decline=opponent-two # why", "rules russian # why"),
        ("--rule decline=minus-two", "rules cavendish", "rules cavendish decline=minus-two"),
        ("--rules russian", "rules cavendish; K vs A", "rules russian; K vs A"),
        ("--rule decline=minus-two", "rules target=7", "rules target=7"),
    ],
)
def test_an_option_outranks_a_typed_line_in_the_log_too(log, options, typed, written):
    said = evening(log, typed, "game Al, Bo", "Bo stands, takes 2", options=options)
    assert ("outrank that line" in said) == (typed != written)
    assert "Al 1, Bo -2" in said
    assert log.read_text().splitlines()[2] == written
    (deal,) = [each for each in objects("", log.read_text()) if each["type"] == "deal"]
    assert deal["points"] == {"elder": -2, "dealer": 1}


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Hand refuses, takes 3", "deal Hand refuses, takes 3"),
        ("2. Al stands, takes 3", "2. deal Al stands, takes 3"),
        ("game Cy, Di; Di stands, takes 3", "game Cy, Di; deal Di stands, takes 3"),
        ("2099-12-05; Al stands, takes 3", "2099-12-05; deal Al stands, takes 3"),
        ("Al stands; Al takes 3", "deal Al stands; Al takes 3"),
        ("Al vole", "deal Al vole"),
    ],
)
def test_every_deal_is_written_with_its_opening_word(log, typed, written):
    evening(log, "game Al, Hand", "elder stands, takes 3", typed, "y")
    assert kept(log)[2:] == [written]


def test_an_input_that_cannot_be_read_ends_the_evening(log):
    with open(os.devnull, "wb") as write_only:
        for streams in ({"stdin": write_only}, {"stdin": None, "preexec_fn": lambda: os.close(0)}):
            status, _, told = finish(spawn("live", log, **streams))
            assert (status, b"standard input cannot be read" in told) == (2, True)
    assert not log.exists()
