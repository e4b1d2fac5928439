"""Tell a log from a file that `live` must leave alone. Each refusal is an OSError."""

import errno
import io
import os
import re
from pathlib import Path

from ...output.wording.live import tell
from ...output.wording.notices import notice
from ...reading.recognition import TrialReading, try_reading
from ...reading.sheet.find import Start

_SHEETS = (".csv", ".tsv", ".xls", ".xlsb", ".xlsm", ".xlsx", ".ods", ".numbers")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".json", ".jsonl")
_SAMPLE = 500  # lines from the top, by which a text is judged
_TITLE = re.compile(r"(?:(?:[^\W\d_]++|\d{1,4}+)(?:[ ,.:!']+|$))+")  # words, days and years


def check_name(path: Path) -> None:
    """Refuse a file that is named as a sheet or a document, or is a link to one."""
    for name in (path, os.path.realpath(path)):
        suffix = Path(name).suffix.lower()
        if suffix in (*_SHEETS, *_DOCUMENTS):
            raise OSError(errno.EINVAL, tell("wrong-suffix", suffix=suffix))


def check_content(content: bytes) -> None:
    """Refuse bytes that are not a log. A comment may be in any encoding."""
    lines = io.StringIO(content.decode(errors="replace"), newline=None).readlines()
    is_undecoded = any("\ufffd" in line.partition("#")[0] for line in lines)
    if b"\0" in content or is_undecoded or Start(iter(lines), is_likely=True).sheet():
        raise OSError(errno.EINVAL, notice("not-a-log"))
    trial = try_reading(lines[:_SAMPLE], titles=True)
    if not (trial.is_log or _has_only_begun(trial)):
        raise OSError(errno.EINVAL, tell("no-notation"))


def _has_only_begun(trial: TrialReading) -> bool:
    """Whether there is just one line, which is a title or a bad record."""
    lines = [line for entry in trial.unread for line in entry.origin.lines]
    if len(lines) != 1:
        return False
    return trial.unread[0].purpose != "stray" or bool(_TITLE.fullmatch(lines[0].words.strip()))
