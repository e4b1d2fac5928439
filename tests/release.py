"""Release 1.0.0, which defines notation format 1, from this clone's history."""

import subprocess
import sys
from pathlib import Path

COMMIT = "5c98860"


def build_release(folder):
    """Unpack it in `folder`, and give the command that runs it."""
    archive = ["git", "-C", Path(__file__).parents[1], "archive", COMMIT, "ecarte_cli"]
    subprocess.run(["tar", "-x", "-C", folder], input=subprocess.check_output(archive), check=True)
    script = Path(folder, "release.py")  # Python looks for modules beside a script first
    script.write_text("from ecarte_cli.__main__ import main\nmain()\n")
    return [sys.executable, str(script)]
