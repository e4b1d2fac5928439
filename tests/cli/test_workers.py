"""`review` and its workers: when one dies, when none can start, and when it is told to end."""

import os
import pickle
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from helpers import HOYLE, call, environment, finish, objects, spawn

from ecarte_cli.cli import workers
from ecarte_cli.model.origin import TabName

DEALS = 40  # to keep it busy until a signal comes
FEW_DEALS = 12  # the first seven are never given to a worker
needs_workers = pytest.mark.skipif(
    workers.usable_cores() < 2 or not Path(f"/proc/self/task/{os.getpid()}/children").exists(),
    reason="needs two cores, and Linux to list a process's children",
)


@pytest.fixture
def deals():
    """The length of the log, unless a test gives its own."""
    return DEALS


@pytest.fixture
def log(tmp_path, deals):
    path = tmp_path / "log.txt"
    path.write_text(f"deal\n{HOYLE}" * deals)
    return path


@pytest.fixture
def log_for_workers(tmp_path):
    """A long log that starts its workers at once, as its first deals leave nothing to review."""
    path = tmp_path / "log.txt"
    path.write_text("deal elder takes 3\n" * 7 + f"deal\n{HOYLE}" * DEALS)
    return path


def answers(deals):
    return call("review --format brief -e", HOYLE).stdout * deals


def wait_for(condition):
    """The deadline only stops a hang; nothing here measures speed."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def children(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def start_review(log):
    process = spawn(
        "review --format brief",
        log,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for(lambda: len(children(process.pid)) >= 2)
    return process


@needs_workers
def test_the_work_is_finished_when_a_worker_dies(log):
    process = start_review(log)
    os.kill(children(process.pid)[-1], signal.SIGKILL)
    assert finish(process) == (0, answers(DEALS).encode(), b"")


@needs_workers
@pytest.mark.parametrize(
    ("send", "name"),
    [("killpg", "SIGINT"), ("kill", "SIGTERM"), ("killpg", "SIGTERM"), ("kill", "SIGKILL")],
)
def test_a_signal_ends_it_quietly_with_its_workers(log_for_workers, send, name):
    process = start_review(log_for_workers)
    getattr(os, send)(process.pid, signal.Signals[name])
    status, _, err = finish(process)  # which waits for every worker, as they share its pipes
    assert (status, err) == (-signal.Signals[name], b"")


@pytest.mark.parametrize("error", [OSError, NotImplementedError])
@pytest.mark.parametrize("deals", [FEW_DEALS])
def test_it_works_alone_where_no_pool_can_start(log, monkeypatch, error):
    def refuse(*_args, **_options):
        raise error

    monkeypatch.setattr(workers, "usable_cores", lambda: 2)
    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    result = call("review --format brief", log)
    assert (result.exit_code, result.stdout) == (0, answers(FEW_DEALS))


def test_no_more_workers_than_windows_allows(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _pid: range(128), raising=False)
    assert workers.usable_cores() == 61


@pytest.mark.parametrize(("claimed", "status"), [(2, 0), (1, 1)])
def test_a_wrong_claim_is_a_dispute(claimed, status):
    result = call(f"review elder takes 5 elder claims {claimed}")
    assert (result.exit_code, "is wrong" in result.stdout) == (status, bool(status))


def test_lines_get_no_summaries_of_players():
    results = objects("review --lines", "Ivan dealt, Olga took 3")
    assert [each["type"] for each in results] == ["review"]


def test_the_name_of_a_tab_can_be_sent_to_a_worker():
    sent = pickle.loads(pickle.dumps(TabName("season.xlsx", "Games")))
    assert (sent, sent.file, sent.tab) == ("season.xlsx[Games]", "season.xlsx", "Games")


SPAWNING = """
import multiprocessing
from ecarte_cli.__main__ import main
multiprocessing.set_start_method("spawn")
main()
"""


def start_spawning_review(log):
    """Start workers as macOS and Windows do, each in a fresh interpreter."""
    return subprocess.Popen(
        [sys.executable, "-c", SPAWNING, "review", "--format=brief", log],
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@needs_workers
@pytest.mark.parametrize("deals", [FEW_DEALS])
def test_spawned_workers_give_the_same_answers(log):
    assert finish(start_spawning_review(log)) == (0, answers(FEW_DEALS).encode(), b"")


@needs_workers
def test_ctrl_c_is_quiet_while_spawned_workers_start(log):
    def catches_ctrl_c(pid):
        """As Python does from its start, until the worker is prepared."""
        caught = re.search(r"SigCgt:\s*(\w+)", Path(f"/proc/{pid}/status").read_text())[1]
        is_worker = b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
        return is_worker and int(caught, 16) >> (signal.SIGINT - 1) & 1

    process = start_spawning_review(log)
    wait_for(lambda: process.poll() is not None or any(map(catches_ctrl_c, children(process.pid))))
    os.killpg(process.pid, signal.SIGINT)
    status, _, err = finish(process)
    assert (status, err) == (-signal.SIGINT, b"")
