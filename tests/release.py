"""Past releases, from this clone's history, and what must stay as they gave it."""

import json
import subprocess
import sys
from pathlib import Path

RELEASES = {"1.0.0": "5c98860", "1.1.0": "4d3c9ca", "1.2.0": "51aafbf", "1.3.0": "51b0e81"}
WORDING = {"message", "text", "risk", "limit", "basis"}  # the last is which rules are cited
ESTIMATES = {"samples", "king", "maxim"}  # of a position, besides its choices' worth and order

# Reads a call from each line, and writes what came of it.
SERVER = """
import gc, json, sys
gc.disable()  # for speed
from click.testing import CliRunner
from ecarte_cli.cli.commands import ecarte
for line in sys.stdin:
    result = CliRunner().invoke(ecarte, *json.loads(line), catch_exceptions=False)
    print(json.dumps([result.exit_code, result.stdout, result.stderr]), flush=True)
"""


def build_release(folder, commit=RELEASES["1.0.0"]):
    """Unpack it in `folder`, and give the command that runs it. It writes only English."""
    archive = ["git", "-C", Path(__file__).parents[1], "archive", commit, "ecarte_cli"]
    subprocess.run(["tar", "-x", "-C", folder], input=subprocess.check_output(archive), check=True)
    script = Path(folder, "release.py")  # Python looks for modules beside a script first
    script.write_text("from ecarte_cli.__main__ import main\nmain()\n")
    return [sys.executable, str(script)]


class Release:
    """A past release in a process of its own, which takes any number of calls."""

    def __init__(self, folder, version):
        build_release(folder, RELEASES[version])
        (server := folder / "server.py").write_text(SERVER)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen([sys.executable, "-X", "utf8", server], text=True, **pipes)

    def call(self, *args, typed=None):
        """Give its exit status, its output and its errors."""
        print(json.dumps([list(map(str, args)), typed]), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def close(self):
        self.process.kill()
        self.process.communicate()


def promised(value):
    """A result without what a release is free to change: wording, doubts, estimates, and the way
    in which debts are paired off."""
    if isinstance(value, list):
        return [
            promised(x) for x in value if not (isinstance(x, dict) and x.get("type") == "payment")
        ]
    if not isinstance(value, dict):
        return value
    free = WORDING | (ESTIMATES if value.get("type") == "position" else set())
    kept = {key: x if key == "tags" else promised(x) for key, x in value.items() if key not in free}
    if "tags" in kept:
        kept["tags"] = {key: x for key, x in kept["tags"].items() if (key, x) != ("as", "written")}
    if "notes" in kept:
        kept["notes"] = [note for note in kept["notes"] if note["code"] != "doubt"]
    if kept.get("choices"):
        plays = (choice for choice in kept["choices"] if choice["action"] == "play")
        kept["choices"] = sorted([x["cards"], x["point"], x["vole"]] for x in plays)
    return kept


def without_new_keys(before, now):
    if isinstance(before, dict) and isinstance(now, dict):
        return {
            key: now[key] if key == "tags" else without_new_keys(x, now[key])
            for key, x in before.items()
        }
    if isinstance(before, list) and isinstance(now, list):
        return [without_new_keys(*pair) for pair in zip(before, now, strict=True)]
    return now
