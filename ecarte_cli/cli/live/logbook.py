"""The file that an evening is written to. It is only added to, or cut back to what it was."""

import errno
import io
import os
import stat
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ...output.wording.notices import notice
from .recognition import check_name, lines_of_log


class Changed(Exception):
    """Someone else has written to the file since it was read."""


class NotWritten(Exception):
    """A write failed, and the file is as it was. The argument is the reason."""


class NotRestored(Exception):
    """A write failed, and the file could not be put back. The argument is the reason."""


class Logbook:
    """The file to which `live` writes the evening. With no `path`, nothing is saved.

    It is written only while it holds exactly the bytes that were last accepted as a log.
    """

    def __init__(self, path: Path | None) -> None:
        """Raise OSError if the path will not do for a log. No file is made yet."""
        self._path = path
        self._held = b""
        if path:
            check_name(path)
            _check_writable(path)

    @property
    def size(self) -> int:
        return len(self._held)

    def has_changed(self) -> bool:
        return self._on_disk() != self._held

    def read(self) -> list[str]:
        """Return the lines of the log. If it is no log, raise OSError and accept none of it."""
        content = self._on_disk()
        lines = lines_of_log(content)
        self._held = content
        return lines

    def append(self, lines: Sequence[str]) -> None:
        """Add lines, which are on the disk when this returns."""
        ending = "\r\n" if b"\r\n" in self._held else "\n"
        added = "".join(line + ending for line in lines)
        if self._held and not self._held.endswith((b"\r", b"\n")):
            added = ending + added
        self._write(self._held + added.encode())

    def cut(self, size: int) -> None:
        """Take back what was added since the log had this size."""
        self._write(self._held[:size])

    def _on_disk(self) -> bytes:
        if not self._path:
            return self._held
        return self._path.read_bytes() if _file_exists(self._path) else b""

    def _write(self, content: bytes) -> None:
        """Make the file hold `content`, or raise Changed, NotWritten or NotRestored."""
        if self._path:
            try:
                with self._path.open("a+b", buffering=0) as file:
                    self._lock(file)
                    self._change_or_restore(file, content)
            except OSError as error:
                raise NotWritten(error.strerror or error) from None
        self._held = content

    def _lock(self, file: io.FileIO) -> None:
        """Keep out another `live` until the file is closed, and check that it is as it was read."""
        file.seek(0)
        if hasattr(os, "lockf"):
            os.lockf(file.fileno(), os.F_LOCK, 0)
        if file.read() != self._held:
            raise Changed

    def _change_or_restore(self, file: io.FileIO, content: bytes) -> None:
        try:
            _resize(file, content)
            os.fsync(file.fileno())
        except (OSError, KeyboardInterrupt):
            try:
                _resize(file, self._held)
            except OSError as error:
                raise NotRestored(error.strerror or error) from None
            with suppress(OSError):  # the first failure is the one to tell
                os.fsync(file.fileno())
            raise


def _resize(file: io.FileIO, content: bytes) -> None:
    """Lengthen or shorten a file to `content`, with which it agrees as far as both go.

    It takes one write or one truncation, so a kill leaves the log as it was or as it will be.
    """
    size = file.seek(0, os.SEEK_END)
    if size > len(content):
        file.truncate(len(content))
    elif size < len(content) and file.write(content[size:]) < len(content) - size:
        raise _system_error(errno.ENOSPC)


def _file_exists(path: Path) -> bool:
    """Whether there is a file at the path. A folder, a device or a pipe is an OSError."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return False
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, notice("not-a-log"))
    return True


def _check_writable(path: Path) -> None:
    """Raise OSError if the file could not be written, without making or changing it."""
    if _file_exists(path):
        path.open("r+b").close()
        return
    folder = path.resolve().parent
    if not folder.is_dir():
        raise _system_error(errno.ENOENT)
    if not os.access(folder, os.W_OK | os.X_OK):
        raise _system_error(errno.EACCES)


def _system_error(number: int) -> OSError:
    return OSError(number, os.strerror(number))
