"""Ways to type an evening into `ecarte live`."""

import datetime
import io
import re
import resource

import pytest
from helpers import call, spawn

PREFACE = f"{datetime.date.today()}\nrules russian\n"


def evening(log, *lines, options=""):
    result = call(f"live {options}", log, typed="".join(f"{line}\n" for line in lines))
    said = " ".join(result.output.split())
    is_whole = not re.search("is incomplete|cannot be told", said.rpartition("> ")[2])
    assert result.exit_code == (0 if is_whole else 2)
    return said


class _Keyboard(io.RawIOBase):
    """A stream that takes each of its lines only when the line is asked for."""

    def __init__(self, lines):
        self.lines = lines

    def readable(self):
        return True

    def readinto(self, buffer):
        line = next(self.lines, None) if buffer else None
        typed = b"" if line is None else f"{line}\n".encode()
        buffer[: len(typed)] = typed
        return len(typed)


def answers_to(log, lines):
    """What is said to each line of a generator, which may do other things between its lines."""
    result = call("live", log, typed=_Keyboard(lines))
    assert result.exit_code == 0
    return [" ".join(said.split()) for said in re.split("(?m)^> ", result.stdout)[1:]]


def answered(process, line):
    process.stdin.write(f"{line}\n".encode())
    process.stdin.flush()
    said = b""
    while not re.search(rb"> .*\n> \Z", said, re.DOTALL) and not said.endswith(b"\n\n> "):
        said += process.stdout.read1() or pytest.fail(said.decode())
    return said.decode()


def started(log, **more):
    process, said = spawn("live", log, **more), b""
    while not said.endswith(b"> "):
        said += process.stdout.read1() or pytest.fail(said.decode())
    return process


def started_with_room(log, size):
    """An evening in which no file can grow past `size` bytes, as on a full disk."""
    return started(
        log,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        # Python would cut its bytecode short at the limit, and every later import would fail.
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
