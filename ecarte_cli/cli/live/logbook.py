"""Read and write the log file of `ecarte live`, so that no change is left half made."""

import errno
import io
import os
import stat
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ...output.wording.notices import notice
from .recognition import check_content, check_name


class Changed(Exception):
    """Someone else has written to the file since it was read."""


class NotWritten(Exception):
    """A write failed, and the file is as it was. The argument is the reason."""


class NotRestored(Exception):
    """A write failed, and the file could not be put back. The argument is the reason."""


class Reversal(NamedTuple):
    """The data to undo one write to the log: how many bytes to keep, and the bytes to append."""

    kept: int
    tail: bytes


class Logbook:
    """Reads and writes the log file of `ecarte live`. With no `path`, nothing is saved.

    It is written only while it holds exactly the bytes that were last accepted as a log.
    """

    def __init__(self, path: Path | None) -> None:
        """Raise OSError if the path will not do for a log. No file is made yet."""
        self._path = path
        self._held = b""
        if path:
            check_name(path)
            _check_writable(path)

    def has_changed(self) -> bool:
        return self._on_disk() != self._held

    def read(self) -> list[str]:
        """Return the lines of the log. If it is no log, raise OSError and accept none of it."""
        content = self._on_disk()
        check_content(content)
        self._held = content
        return self.lines()

    def lines(self) -> list[str]:
        """Return the lines of the log. Bytes that are not UTF-8 survive a `rewrite` of them."""
        return [line.decode(errors="surrogateescape") for line in self._held.splitlines()]

    def append(self, lines: Sequence[str]) -> Reversal:
        """Add lines, which are on the disk when this returns."""
        ending = "\r\n" if b"\r\n" in self._held else "\n"
        added = "".join(line + ending for line in lines)
        if self._held and not self._held.endswith((b"\r", b"\n")):
            added = ending + added
        reversal = Reversal(len(self._held), b"")
        self._write(self._held + added.encode())
        return reversal

    def rewrite(self, lines: Sequence[str]) -> Reversal:
        """Give each line of the log a new text, and keep its ending."""
        old = self._held.splitlines(keepends=True)
        new = [
            text.encode(errors="surrogateescape") + line[len(line.rstrip(b"\r\n")) :]
            for text, line in zip(lines, old, strict=True)
        ]
        same = takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=True))
        kept = sum(len(line) for line, _ in same)
        reversal = Reversal(kept, self._held[kept:])
        self._write(b"".join(new))
        return reversal

    def reverse(self, reversal: Reversal) -> None:
        """Undo the last write to the log, given the `Reversal` that the write returned."""
        self._write(self._held[: reversal.kept] + reversal.tail)

    def _on_disk(self) -> bytes:
        if not self._path:
            return self._held
        return self._path.read_bytes() if _file_exists(self._path) else b""

    def _write(self, content: bytes) -> None:
        """Make the file hold `content`, or raise Changed, NotWritten or NotRestored."""
        if self._path:
            try:
                with self._path.open("a+b", buffering=0) as file:
                    self._lock(file, self._path)
                    if content.startswith(self._held) or self._held.startswith(content):
                        self._change_or_restore(file, content)
                    else:
                        _replace(file, self._path.resolve(), content)
            except OSError as error:
                raise NotWritten(error.strerror or error) from None
        self._held = content

    def _lock(self, file: io.FileIO, path: Path) -> None:
        """Lock the log file until it is closed; raise `Changed` if someone has altered it."""
        file.seek(0)
        if hasattr(os, "lockf"):
            with suppress(OSError):  # a file system may have no locks; the check below still holds
                os.lockf(file.fileno(), os.F_LOCK, 0)
        # While this waited, the other may have put a new file in the place of the one it opened.
        if not os.path.samestat(os.fstat(file.fileno()), path.stat()) or file.read() != self._held:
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


def _replace(file: io.FileIO, path: Path, content: bytes) -> None:
    """Replace a file's content atomically, by writing a temporary file and renaming it."""
    draft, status = path.with_name(f".{path.name}.new"), os.fstat(file.fileno())
    draft.unlink(missing_ok=True)  # which a kill may have left
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600)) as new:
            new.write(content)
            new.flush()
            if hasattr(os, "chown"):
                for owner in (-1, status.st_uid):  # anyone may keep the group, and root the owner
                    with suppress(OSError):
                        os.chown(draft, owner, status.st_gid)
            with suppress(OSError):  # a file system may have neither owners nor permissions
                draft.chmod(stat.S_IMODE(status.st_mode))
            os.fsync(new.fileno())
        if os.name == "nt":  # where a file that is open cannot be replaced
            file.close()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # the change is made, whether or not the folder can be synced
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _resize(file: io.FileIO, content: bytes) -> None:
    """Append to a file or truncate it so that it holds `content`; one is a prefix of the other.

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
