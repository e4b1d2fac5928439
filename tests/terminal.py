"""A real pseudo-terminal, at which a test can answer questions."""

import fcntl
import os
import pty
import select
import termios
import time

from helpers import spawn


class Terminal:
    def __init__(self, command, *args):
        self.keyboard, side = pty.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), side)
        self.process = spawn(
            command,
            *args,
            env={"LC_ALL": "C.UTF-8"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            **streams,
        )
        os.close(side)

    def answer(self, question, keys, end=" "):
        said = b""
        while question.encode() not in said or not said.endswith(end.encode()):
            assert select.select([self.keyboard], [], [], 30)[0], said.decode()
            said += os.read(self.keyboard, 4096)
        time.sleep(0.2 * ("\x03" in keys))  # until it is waiting, for readline loses an earlier one
        os.write(self.keyboard, keys.encode())

    def end(self):
        self.answer("\n> ", "\x04")
        status = self.process.wait(30)
        os.close(self.keyboard)
        return status
