"""Tell a log from a file that `live` must leave alone. Each refusal is an OSError."""

import errno
import io
import os
import re
from collections.abc import Sequence
from pathlib import Path

from ...model.entries.common import Unread
from ...model.findings import Unreadable
from ...output.wording.live import tell
from ...output.wording.notices import notice
from ...reading.interpreter import ReadOptions
from ...reading.log.lines import read_lines
from ...reading.log.reader import LogReader
from ...reading.name_index import NameIndex
from ...reading.sheet.find import Start

_SHEETS = (".csv", ".tsv", ".xls", ".xlsb", ".xlsm", ".xlsx", ".ods", ".numbers")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".json", ".jsonl")
_SAMPLE = 500  # lines from the top, by which a text is judged
_MOST_BAD_PER_GOOD = 10  # lines, in what is still a log with mistakes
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
    if not _is_notation(lines[:_SAMPLE]):
        raise OSError(errno.EINVAL, tell("no-notation"))


def _is_notation(lines: Sequence[str]) -> bool:
    """Whether lines look like a log: enough of them parse, or they are one title or bad record."""
    reader = LogReader("", ReadOptions(("old", "club")), NameIndex(doubts=False))
    try:
        entries = list(reader.entries(read_lines(iter(lines))))
    except Unreadable:
        return False
    unread = [entry for entry in entries if isinstance(entry, Unread) and _has_words(entry)]
    bad = [line for entry in unread for line in entry.origin.lines]
    good = sum(len(entry.origin.lines) for entry in entries if not isinstance(entry, Unread))
    if not good and len(bad) == 1:
        return unread[0].purpose != "stray" or bool(_TITLE.fullmatch(bad[0].words.strip()))
    return len(bad) <= _MOST_BAD_PER_GOOD * good


def _has_words(entry: Unread) -> bool:
    """Whether there is more to the entry than a comment."""
    return any(line.words.strip() for line in entry.origin.lines)
