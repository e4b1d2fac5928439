"""Transcripts of the examples. Run this file to rewrite the output under each `$` line."""

import re
from contextlib import chdir

import pytest
from helpers import EXAMPLES, ROOT, call

pytestmark = pytest.mark.usefixtures("remembered_advice")

GOLDEN = ROOT / "tests" / "golden"


def replayed(transcript):
    """The transcript as its commands would write it now."""
    text = ""
    for command in re.findall(r"(?m)^\$ ecarte (.*)$", transcript):
        with chdir(ROOT):
            result = call(command)
        assert result.exit_code == 0, command
        text += f"$ ecarte {command}\n{result.output}"
    return text


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.glob("*.txt")))
def test_transcript(name):
    transcript = (GOLDEN / name).read_text("utf-8")
    assert f" examples/{name}\n" in transcript
    assert replayed(transcript).split("\n") == transcript.split("\n")


if __name__ == "__main__":
    for path in GOLDEN.glob("*.txt"):
        path.write_text(replayed(path.read_text("utf-8")), "utf-8", newline="\n")
