"""Give the tests the conditions that a user has, and save them from repeating costly work."""

import copy
import gc
import os
import pickle
import signal
import subprocess
from dataclasses import replace
from functools import cache

import pytest
from release import Release

from ecarte_cli.adviser import counting
from ecarte_cli.adviser.counsel import Adviser

# A background job starts with SIGINT ignored, and would hand that on to every child.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Each child would otherwise compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# As `main` does, which a command that is called in this process does not pass through.
gc.set_threshold(60_000)


def pytest_runtest_teardown(item, nextitem):
    """After each file, look for cycles once, and spare what survives from every later search."""
    if nextitem is None or nextitem.path != item.path:
        gc.collect()
        gc.freeze()


def remembered(method):
    """Wrap a method of `Adviser` in a cache, keyed by the whole deal but not by its source."""
    answers = {}

    def answer(adviser, *args, **options):
        deal = adviser._facts, adviser._moment, replace(adviser._context, origin=None)
        key = pickle.dumps((adviser._seat, deal, args, options))
        if key not in answers:
            answers[key] = method(adviser, *args, **options)
        return copy.copy(answers[key])  # which the caller may add to

    return answer


REMEMBERED = [
    (Adviser, "counsel", remembered(Adviser.counsel)),
    (Adviser, "reason", remembered(Adviser.reason)),
    (counting, "_solved", cache(counting._solved)),
]


@pytest.fixture
def remembered_advice(monkeypatch):
    """Work out each piece of advice once in a run, for tests of how it is written.

    Tests of the adviser and of its workers must not use this.
    """
    for owner, name, function in REMEMBERED:
        monkeypatch.setattr(owner, name, function)


@pytest.fixture(scope="session")
def past(tmp_path_factory):
    """Give the past release of a version, which is started once in a run."""
    started = {}

    def release(version):
        if version not in started:
            try:
                started[version] = Release(tmp_path_factory.mktemp("release"), version)
            except (OSError, subprocess.CalledProcessError):
                pytest.skip("needs a clone with its history")
        return started[version]

    yield release
    for each in started.values():
        each.close()
