"""The file that an evening is written to. It is only added to, or cut back to what it was."""

import errno
import io
import os
from collections.abc import Sequence
from pathlib import Path

from ...output.wording.notices import notice
from ...reading.sheet.find import Start


class Changed(Exception):
    """Someone else has written to the file since it was read."""


class Logbook:
    """With no `path`, nothing is saved."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._held = path, b""

    @property
    def size(self) -> int:
        return len(self._held)

    def has_changed(self) -> bool:
        return self._on_disk() != self._held

    def read(self) -> list[str]:
        self._held = self._on_disk()
        lines = io.StringIO(self._held.decode(errors="replace"), newline=None).readlines()
        is_undecoded = any("\ufffd" in line.partition("#")[0] for line in lines)
        if is_undecoded or Start(iter(lines), is_likely=True).sheet():
            raise OSError(errno.EINVAL, notice("not-a-log"))
        return lines

    def append(self, lines: Sequence[str]) -> None:
        """They are on the disk when this returns, and none of them is if it fails."""
        ending = "\r\n" if b"\r\n" in self._held else "\n"
        is_open = self._held[-1:] not in b"\r\n"
        added = ending * is_open + "".join(line + ending for line in lines)
        self._become(self._held + added.encode())

    def cut(self, size: int) -> None:
        self._become(self._held[:size])

    def _on_disk(self) -> bytes:
        if not (self._path and self._path.exists()):
            return b"" if self._path else self._held
        if not self._path.is_file() or b"\0" in (content := self._path.read_bytes()):
            raise OSError(errno.EINVAL, notice("not-a-log"))
        return content

    def _become(self, content: bytes) -> None:
        """One write or one truncation, so that a kill leaves the log as it was or as it will be."""
        if self._path:
            with self._path.open("a+b", buffering=0) as file:
                self._lock(file)
                try:
                    if (added := content[self.size :]) and file.write(added) < len(added):
                        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
                except OSError:
                    file.truncate(self.size)
                    raise
                file.truncate(len(content))
                os.fsync(file.fileno())
        self._held = content

    def _lock(self, file: io.FileIO) -> None:
        """Until it is closed, against another `live`; and then it must be as it was read."""
        file.seek(0)
        if hasattr(os, "lockf"):
            os.lockf(file.fileno(), os.F_LOCK, 0)
        if file.read() != self._held:
            raise Changed
