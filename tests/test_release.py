"""A log that release 1.0.0 read is still read, with the same meaning."""

import json
import random
import subprocess

import pytest
from helpers import call, environment
from random_logs import mixed_deal, random_bank
from release import build_release

from ecarte_cli.reading.vocabulary.spellings import CLUB, OLD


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


def later_words():
    """Every word that format 1 did not know, but for those that join names or set a target."""
    words = {
        word for x in (CLUB, OLD) for phrase in x.spellings.meanings for word in phrase.split()
    }
    joiners = {word for word, plain in OLD.spellings.meanings.items() if plain in ("and", "vs")}
    names = {x for x in words - joiners if not (CLUB.reserved(x) or OLD.reserved(x))}
    return sorted(word.title() for word in names if not any(map(str.isdigit, word)))


def test_no_later_word_is_reserved(released, tmp_path):
    rounds = "bank {0} limited 9\nK vs A stake Bo 1\nbank Bo limited 99\nK vs A stake {0} 1\n"
    rounds += "round\nbanker K\npunter A stake Cy 1, {0} 1, Cy {0} 1\n{0} 2\n{0} Cy 3\n"
    assert_same(released, tmp_path, "club", "".join(map(rounds.format, later_words())))
    games = "game {0}, Bo\ndeal trump h\n{0} refuses {0} takes 3\ngame Bo 1, {0} 2\n{0} takes 3\n"
    games += "game Cy {0}, {0} Cy\ndeal elder king {0} Cy takes 3\n"
    assert_same(released, tmp_path, "old", "".join(map(games.format, later_words())))
