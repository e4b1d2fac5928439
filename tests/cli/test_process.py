"""The command as a process: pipes, terminals, signals and files."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import call, environment, finish, spawn

from ecarte_cli import __version__
from ecarte_cli.cli import console
from ecarte_cli.reading import limits

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and pseudo-terminals")


def read_until(descriptor, wanted):
    """The deadline only stops a hang; nothing here measures speed."""
    seen = b""
    while wanted not in seen:
        assert select.select([descriptor], [], [], 60)[0], seen
        seen += (chunk := os.read(descriptor, 65536))
        assert chunk, seen
    return seen


def send(process, data):
    process.stdin.write(data)
    process.stdin.flush()


@pytest.fixture
def terminal():
    master, slave = os.openpty()
    yield master, slave
    os.close(master)
    os.close(slave)


def test_version():
    assert finish(spawn("--version")) == (0, f"ecarte {__version__}\n".encode(), b"")


@pytest.mark.parametrize("form", ["table", "markdown", "csv", "json", "jsonl", "brief"])
def test_results_keep_up_with_a_slow_producer(form):
    process = spawn(f"club --format {form}")
    send(process, b"A vs A\n")
    read_until(process.stdout.fileno(), b"an-carte")
    assert finish(process)[0] == 0


def test_a_deal_appears_once_the_next_one_opens():
    process = spawn("old --format brief")
    send(process, b"deal elder takes 5\r\ndeal\r\n")
    assert read_until(process.stdout.fileno(), b"\n") == b"2 0\n"
    assert finish(process, b"dealer takes 5")[:2] == (0, b"0 2\n")


@pytest.mark.parametrize(
    "command", ["club A vs K", "club --format jsonl A vs K", "--help", "rules"]
)
def test_a_closed_pipe_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)
    process = spawn(command, stdout=writer)
    os.close(writer)
    assert finish(process) == (141, None, b"")


def test_ctrl_c_is_quiet():
    process = spawn("club --format brief", preexec_fn=lambda: signal.signal(2, signal.SIG_DFL))
    send(process, b"A vs K claim punter\n")
    read_until(process.stdout.fileno(), b"banker")
    process.send_signal(signal.SIGINT)
    process.wait(60)
    assert finish(process) == (-signal.SIGINT, b"", b"")  # so that a shell stops its loop


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_a_failure():
    with open("/dev/full", "w") as full:
        status, _, err = finish(spawn("club A vs K claim punter", stdout=full))
    assert (status, err) == (2, b"ecarte: cannot write the output: No space left on device\n")


@pytest.mark.parametrize("descriptor", [0, 1])
def test_a_closed_stream_is_a_failure(descriptor):
    status, _, err = finish(spawn("club", preexec_fn=lambda: os.close(descriptor)))
    assert (status, len(err.splitlines())) == (2, 1)


def test_a_thousand_files_and_unreadable_ones_among_them(tmp_path):
    paths = [tmp_path / f"{n}.txt" for n in range(1000)]
    for path in paths[:500] + paths[502:]:
        path.write_text("A vs K")
    paths[501].mkdir()

    def few_descriptors():
        import resource

        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))

    status, out, err = finish(spawn("club --format brief", *paths, preexec_fn=few_descriptors))
    assert (status, out) == (2, b"banker\n" * 500 + b"error\n" * 2 + b"banker\n" * 498)
    assert [line.split(b":")[0] for line in err.splitlines()] == list(map(bytes, paths[500:502]))


def test_a_line_without_end_gives_the_file_up(monkeypatch):
    monkeypatch.setattr(limits, "SKIPPED", 3 * limits.LINE)
    result = call("club --format brief -f /dev/zero -e", "A vs K")
    assert (result.exit_code, result.stdout) == (2, "error\nerror\nbanker\n")


@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_is_for_terminals(terminal, env, coloured):
    master, slave = terminal
    finish(spawn("club Ah vs Kh", stdout=slave, env=env))
    assert (b"\x1b[31m" in read_until(master, b"beats")) == coloured
    assert b"\x1b" not in finish(spawn("club Ah vs Kh", env=env))[1]


def test_a_report_tells_an_error_once_on_a_terminal(terminal):
    master, slave = terminal
    command = "report -e 'game Anna 5, Boris 2; deal elder takes 9'"
    _, out, err = finish(spawn(command))
    cause = err.split(b": ", 1)[1][:15]
    assert cause in out  # a report that is saved must stand alone
    finish(spawn(command, stdout=slave, stderr=slave))
    assert read_until(master, b"shown above").count(cause) == 1


def test_no_input_on_a_terminal_shows_short_help(terminal):
    status, _, err = finish(spawn("club", stdin=terminal[1]))
    assert (status, b"ecarte club A 5 2 vs A 7" in err) == (2, True)


@pytest.mark.parametrize("results_on_terminal", [False, True])
def test_progress_is_for_a_terminal_that_shows_no_results(
    terminal, monkeypatch, results_on_terminal
):
    master, slave = terminal
    with open(slave, "w", closefd=False) as screen, open(os.devnull, "w") as file:
        monkeypatch.setattr(console, "_FIRST_PROGRESS", 0)
        monkeypatch.setattr(sys, "stderr", screen)
        monkeypatch.setattr(sys, "stdout", screen if results_on_terminal else file)
        status = console.Console(results_come_last=False)
        status.progress(12345)
        status.say("done")
        monkeypatch.undo()
    line = b"ecarte: 12,345 records read"
    progress = b"" if results_on_terminal else b"\r%b\r%b\r" % (line, b" " * len(line))
    assert read_until(master, b"done\r\n") == progress + b"done\r\n"


def test_errors_keep_their_place_among_the_results():
    process = spawn("club --format brief -e", "A vs K; A vs X; K vs A", stderr=subprocess.STDOUT)
    lines = finish(process)[1].splitlines()
    assert (lines[0], lines[1][:5], lines[-2:]) == (b"banker", b"args:", [b"error", b"punter"])


def test_shell_completion_offers_the_house_rules():
    words = {"COMP_WORDS": "ecarte old --rule trump", "COMP_CWORD": "3"}
    _, out, _ = finish(spawn("", env={"_ECARTE_COMPLETE": "bash_complete", **words}))
    assert out.split() == [b"plain,trumping=optional", b"plain,trumping=forced"]


@pytest.mark.parametrize("switch", ["", "1"])
def test_an_internal_error_shows_its_traceback_on_request(switch):
    script = "from ecarte_cli.cli import endings\nwith endings.orderly_ending(): 1 / 0"
    env = environment(ECARTE_TRACEBACK=switch)
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert (done.returncode, "internal error" in done.stderr) == (2, True)
    assert ("Traceback" in done.stderr) == bool(switch)


@pytest.mark.parametrize(("options", "first"), [("", b""), ("--from sheet", b"record\n")])
def test_a_coprocess_is_answered_line_by_line(options, first):
    process = spawn(f"old --lines --format brief {options}")
    send(process, first)
    for line, answer in [
        (b"elder takes 5; # x", b"2 0"),
        (b"trump", b"error"),
        (b"game A 5 B 1", b"5 1"),
    ]:
        send(process, line + b"\n")
        assert read_until(process.stdout.fileno(), b"\n") == answer + b"\n"
    assert finish(process)[:2] == (2, b"")
