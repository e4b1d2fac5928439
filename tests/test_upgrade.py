"""What 1.3.0 guessed is what [as written] means, and the logs of its `live` can be marked so."""

import json
import shlex
import subprocess
import sys

import pytest
from helpers import as_written, call, environment, objects
from mistakes import DOUBTED, DOUBTED_LOGS
from release import RELEASES, build_release, promised, without_new_keys

# Runs each of many calls in one process. It goes beside the release, and so imports that.
DRIVER = """
import json, sys
from click.testing import CliRunner
from ecarte_cli.cli.commands import ecarte
json.dump([CliRunner().invoke(ecarte, *each).stdout for each in json.load(sys.stdin)], sys.stdout)
"""
NOT_FROM_LIVE = {
    *("no-date", "ambiguous-tricks/so-far"),  # it dates each log, and keeps no unfinished deal
    *(f"ambiguous-line/{kind}" for kind in ("terms", "money", "result", "comment")),  # nor a title
}
# 1.3.0 netted the nameless bankers of different days as one person, and knew no column of debtors.
MENDED = {"ambiguous-name/nameless", "ambiguous-sheet"}
# The first case of each kind of doubt.
TYPED = {
    code: marked.replace("^", "")
    for _, marked, code in reversed(DOUBTED_LOGS)
    if code not in NOT_FROM_LIVE | MENDED
}
READ = [
    (command, marked.replace("^", "")) for command, marked, code in DOUBTED if code not in MENDED
]


@pytest.fixture(scope="module")
def run_old(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    try:
        build_release(folder, RELEASES["1.3.0"])
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs a clone with its history")
    (driver := folder / "driver.py").write_text(DRIVER)

    def run(calls):
        argv, given = [sys.executable, driver], json.dumps(calls).encode()
        return json.loads(subprocess.check_output(argv, input=given, env=environment()))

    return run


def assert_same(printed, now):
    before = promised([json.loads(line) for line in printed.splitlines()])
    assert without_new_keys(before, promised(now)) == before


@pytest.fixture(scope="module")
def guesses(run_old):
    calls = [
        [[*shlex.split(command), "--format=jsonl", "-e", f"\n{text}"]] for command, text in READ
    ]
    return dict(zip(READ, run_old(calls), strict=True))


@pytest.mark.parametrize(("command", "text"), READ)
def test_as_written_is_the_reading_that_was_guessed(guesses, command, text):
    assert guesses[command, text]
    assert_same(guesses[command, text], objects(command, as_written(text)))


@pytest.fixture(scope="module")
def kept(run_old, tmp_path_factory):
    """For each kind of doubt, a log that 1.3.0 wrote, and what it made of that log."""
    folder, calls = tmp_path_factory.mktemp("logs"), []
    logs = [folder / f"{number}.txt" for number in range(len(TYPED))]
    for log, typed in zip(map(str, logs), TYPED.values(), strict=True):
        calls.append([["live", log], "".join(f"{line}\ny\n" for line in typed.splitlines())])
        calls += [[[command, "--format=jsonl", log]] for command in ("judge", "report")]
    printed = run_old(calls)
    return dict(zip(TYPED, zip(logs, printed[1::3], printed[2::3], strict=True), strict=True))


@pytest.mark.parametrize("code", TYPED)
def test_a_kept_log_is_marked_on_opening_and_keeps_its_results(kept, code):
    log, judged, reported = kept[code]
    before = log.read_text("utf-8")
    assert judged or reported
    refused = call("report", log)
    assert (refused.exit_code, "[as written]" in refused.stderr) == (2, True), before

    assert call("live", log, typed="y\n" * 3).exit_code == 0
    after = log.read_text("utf-8")
    assert "[as written]" in after
    assert after.replace(" [as written]", "") == before  # and so each line keeps its number
    for command, printed in (("judge", judged), ("report", reported)):
        result = call(command, "--format=jsonl", log)
        assert (result.exit_code, "warning" in result.stderr) == (0, False), after
        assert_same(printed, [json.loads(line) for line in result.stdout.splitlines()])
