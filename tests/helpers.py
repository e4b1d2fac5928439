"""Ways to run the command: in this process where that will do, and as a process where not."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from ecarte_cli.cli.commands import ecarte

os.environ["LANGUAGE"] = "C"  # whatever the locale of whoever runs the tests
os.environ.pop("COLUMNS", None)  # and whatever the width of their screen

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
COMMAND = [sys.executable, "-m", "ecarte_cli"]
HOYLE = """trump 9d
elder Qd Jd Ks Qs As
dealer Kd Ad Ah Kc 8s
elder stands
play Ks 8s, Qd Kd, Kc Jd, Qs Ad, Ah As
"""
ANSWERS = "1\nK\nA\nno\n"  # that settle a showdown in `ecarte ask`
TWENTY = "elder discards 5 dealer discards 5 " * 2
EXAMPLE_CALLS = [
    (f"{path.name.partition('-')[0]} {options}", path)
    for path in sorted([*EXAMPLES.glob("*.txt"), *EXAMPLES.glob("*.csv")])
    for options in {
        "club": ["", "--explain", "--totals"],
        "old": ["", "--explain --review", "--totals"],
        "advise": ["--explain"],
        "next": ["--explain"],
        "report": ["--by date --head-to-head"],
        "review": [""],
    }[path.name.partition("-")[0]]
]


def call(command, *args, typed=None, columns=None):
    restored = {"LANGUAGE": os.environ.get("LANGUAGE")}  # which the command sets, for click
    if columns is not None:
        restored["COLUMNS"] = str(columns)
    args = [*shlex.split(command), *map(str, args)]
    result = CliRunner().invoke(ecarte, args, typed, restored, prog_name="ecarte")
    assert "internal error" not in result.stderr
    assert result.exception is None or isinstance(result.exception, SystemExit)
    return result


def objects(command, text):
    return [json.loads(x) for x in call(command, "--format=jsonl", "-e", text).stdout.splitlines()]


def only(command, text):
    (result,) = objects(command, text)
    return result


def of_type(kind, command, text):
    return [each for each in objects(command, text) if each["type"] == kind]


def as_written(text):
    return f"[as written]\n{text}"


def refusals(command, text):
    results = objects(command, text)
    undated = ["no-date" for each in results if each.get("why") == "no-date"]
    return [each["code"] for each in results if each.get("code")] + undated


def own_tags(result):
    """A result's tags, apart from [as written]."""
    return {
        key: value for key, value in result["tags"].items() if (key, value) != ("as", "written")
    }


def meaning(results):
    """What was judged, apart from where and how it was written."""
    return [{**each, "line": 0, "source": "", "tags": {}} for each in results]


def codes(result):
    return [note["code"] for note in result["notes"]]


def pair(figures):
    return figures["elder"], figures["dealer"]


def environment(**changes):
    """Buffered output and a UTF-8 locale, as most users have."""
    kept = {k: v for k, v in os.environ.items() if k not in ("PYTHONUNBUFFERED", "NO_COLOR")}
    return {**kept, "PYTHONUTF8": "1", "TERM": "xterm", **changes}


def spawn(command, *args, env=None, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    argv = [*COMMAND, *shlex.split(command), *map(str, args)]
    return subprocess.Popen(argv, env=environment(**env or {}), **{**pipes, **streams})


def finish(process, data=None):
    out, err = process.communicate(data, timeout=60)
    return process.returncode, out, err
