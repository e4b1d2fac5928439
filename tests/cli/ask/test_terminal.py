"""`ecarte ask` through a real pseudo-terminal."""

import os
import signal
from contextlib import suppress

from terminal import Terminal


def rest_of(terminal):
    said = b""
    with suppress(OSError):  # which a terminal gives once its program has gone
        while chunk := os.read(terminal.keyboard, 4096):
            said += chunk
    os.close(terminal.keyboard)
    return terminal.process.wait(30), said.decode()


def test_a_dispute_with_a_slip_and_a_step_back():
    terminal = Terminal("ask")
    for question, answer in [
        ("argument about", "king"), ("king of trumps", "elder"), ("When did", "back"),
        ("king of trumps", "3"), ("When did", "soon"), ("Answer with", "later"), ("all that", "y"),
    ]:  # fmt: skip
        terminal.answer(question, f"{answer}\r")
    status, said = rest_of(terminal)
    assert (status, "The dealer announced the king too late" in said) == (0, True)


def test_ctrl_c_ends_quietly():
    terminal = Terminal("ask")
    terminal.answer("argument about", "\x03")
    status, said = rest_of(terminal)
    assert (status, said.replace("^C", "").strip()) == (-signal.SIGINT, "")
