"""A log that release 1.0.0 read is still read, with the same meaning."""

import json
import random
import subprocess

import pytest
from helpers import call, environment
from random_logs import mixed_deal, random_bank
from release import build_release


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    try:
        command = build_release(tmp_path_factory.mktemp("release"))
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs a clone with its history")

    def run(*args):
        done = subprocess.run([*command, *args], capture_output=True, env=environment())
        return done.returncode, json.loads(done.stdout)

    return run


def kept(before, now):
    """`now` without the keys and notes that it has gained, and with the wording of `before`."""
    if isinstance(before, dict) and isinstance(now, dict):
        if "notes" in now:
            now["notes"] = [note for note in now["notes"] if note["code"] != "doubt"]
        return {key: x if key == "message" else kept(x, now[key]) for key, x in before.items()}
    if isinstance(before, list) and isinstance(now, list):
        return [kept(*pair) for pair in zip(before, now, strict=True)]
    return now


def assert_same(released, folder, command, log):
    (path := folder / "log").write_text(log, "utf-8")
    status, before = released(command, "--json", "--explain", path)
    now = call(command, "--json", "--explain", path)
    assert (status, now.exit_code) == (0, 0)
    assert kept(before, json.loads(now.stdout)) == before


def test_random_logs(released, tmp_path):
    rng = random.Random(4)
    assert_same(released, tmp_path, "club", "".join(random_bank(rng) for _ in range(10)))
    seats = [{"dealer": "Anna", "elder": "Bo Li"}, {"dealer": "Bo Li", "elder": "Anna"}] * 3
    games = ("game Anna, Bo Li\n" + "".join(mixed_deal(rng, x) for x in seats) for _ in range(20))
    assert_same(released, tmp_path, "old", "".join(games))
