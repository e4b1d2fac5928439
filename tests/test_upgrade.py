"""What 1.3.0 guessed is what [as written] means, and the logs of its `live` can be marked so."""

import json
import shlex

import pytest
from helpers import as_written, call, objects
from mistakes import DOUBTED, DOUBTED_LOGS
from release import promised, without_new_keys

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


def assert_same(printed, now):
    before = promised([json.loads(line) for line in printed.splitlines()])
    assert without_new_keys(before, promised(now)) == before


@pytest.mark.parametrize(("command", "text"), READ)
def test_as_written_is_the_reading_that_was_guessed(past, command, text):
    _, guessed, _ = past("1.3.0").call(*shlex.split(command), "--format=jsonl", "-e", f"\n{text}")
    assert guessed
    assert_same(guessed, objects(command, as_written(text)))


@pytest.mark.parametrize("code", TYPED)
def test_a_kept_log_is_marked_on_opening_and_keeps_its_results(past, tmp_path, code):
    old, log = past("1.3.0"), tmp_path / "log.txt"
    old.call("live", log, typed="".join(f"{line}\ny\n" for line in TYPED[code].splitlines()))
    judged, reported = (old.call(x, "--format=jsonl", log)[1] for x in ("judge", "report"))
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
