"""Past releases, from this clone's history."""

import subprocess
import sys
from pathlib import Path

RELEASES = {"1.0.0": "5c98860", "1.1.0": "4d3c9ca", "1.2.0": "51aafbf"}


def build_release(folder, commit=RELEASES["1.0.0"]):
    """Unpack it in `folder`, and give the command that runs it. It writes only English."""
    archive = ["git", "-C", Path(__file__).parents[1], "archive", commit, "ecarte_cli"]
    subprocess.run(["tar", "-x", "-C", folder], input=subprocess.check_output(archive), check=True)
    script = Path(folder, "release.py")  # Python looks for modules beside a script first
    script.write_text("from ecarte_cli.__main__ import main\nmain()\n")
    return [sys.executable, str(script)]
