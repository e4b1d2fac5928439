"""Tell a log from a file that `live` must leave alone. Each refusal is an OSError."""

import errno
import io
import os
from pathlib import Path

from ...model.findings import Unreadable
from ...output.wording.live import tell
from ...output.wording.notices import notice
from ...reading.recognition import try_reading
from ...reading.sheet.find import Start

_SHEETS = (".csv", ".tsv", ".xls", ".xlsb", ".xlsm", ".xlsx", ".ods", ".numbers")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".json", ".jsonl")
_SAMPLE = 500  # lines from the top, by which a text is judged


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
    if b"\0" in content or is_undecoded or _is_sheet(lines):
        raise OSError(errno.EINVAL, notice("not-a-log"))
    if not try_reading(lines[:_SAMPLE], titles=True).is_log:
        raise OSError(errno.EINVAL, tell("no-notation"))


def _is_sheet(lines: list[str]) -> bool:
    try:
        return Start(iter(lines), is_likely=True).sheet() is not None
    except Unreadable:  # as one with too wide a header is
        return True
