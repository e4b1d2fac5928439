"""The questions, completion and Ctrl-C, through a real pseudo-terminal."""

import fcntl
import os
import pty
import select
import termios
import time

import pytest
from helpers import objects, spawn


class Terminal:
    def __init__(self, *args):
        self.keyboard, side = pty.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), side)
        self.process = spawn(
            "live",
            *args,
            env={"LC_ALL": "C.UTF-8"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            **streams,
        )
        os.close(side)

    def answer(self, question, keys):
        said = b""
        while question.encode() not in said or not said.endswith(b" "):
            assert select.select([self.keyboard], [], [], 30)[0], said.decode()
            said += os.read(self.keyboard, 4096)
        time.sleep(0.2 * ("\x03" in keys))  # until it is waiting, for readline loses an earlier one
        os.write(self.keyboard, keys.encode())

    def end(self):
        self.answer("\n> ", "\x04")
        status = self.process.wait(30)
        os.close(self.keyboard)
        return status


ENGLISH = [
    ("> ", ""), ("Which game", ""), ("Who deals", "Anna"), ("other player", "anna"),
    ("named twice", "Al King"), ("king turned", ""), ("change cards", "a"), ("answer", "al"),
    ("announced", "Anna"), ("Tricks taken", "6"), ("answer", "2"),
    ("\n> ", "bank Ivan 10"), ("\n> ", ""), ("banker's trumps", "K vs"), ("ranks", "K 7"),
    ("punter's trumps", "A 9 8"), ("stakes", "Anna 4"), ("Another", "none"), ("stakes", "Bo 1"),
    ("Another", ""),
]  # fmt: skip
RUSSIAN = [
    ("> ", ""), ("игра", "ст"), ("сдает", "Анна"), ("второй", "Борис"), ("король", "нет"),
    ("сноса", "б"), ("объявил", "Анна"), ("взяток", "2"),
    ("\n> ", "банк Иван 10"), ("\n> ", ""), ("банкомета", "К 7"), ("понтера", "Т 9 8"),
    ("Ставки", "Анна 4"), ("следующего", "жир"), ("Ставки", "Вера 1"), ("следующего", ""),
]  # fmt: skip


@pytest.mark.parametrize(("language", "talk"), [("en", ENGLISH), ("ru", RUSSIAN)])
def test_answers_make_a_deal_and_a_round(tmp_path, language, talk):
    terminal = Terminal("--lang", language, log := tmp_path / "log")
    for question, answer in talk:
        terminal.answer(question, f"{answer}\r")
    assert terminal.end() == 0
    deal, round_, *_ = objects("judge", log.read_text("utf-8"))
    assert deal["points"] == {"elder": -2, "dealer": 2}
    assert ([x["chips"] for x in round_["showdowns"]], round_["bank"]) == ([4, -1], 7)
    assert ("takes" in log.read_text("utf-8")) == (language == "en")


def test_ctrl_c_drops_the_record_and_tab_and_history_save_typing(tmp_path):
    pytest.importorskip("readline")
    terminal = Terminal(log := tmp_path / "log")
    terminal.answer("> ", "game Anastasia, Boris\r")
    terminal.answer("deals next", "\r")
    terminal.answer("king turned", "\x03")
    terminal.answer("Dropped", "dealer accepts, Ana\t takes 3\r")
    terminal.answer("Boris deals next", "\x1b[A\r")
    assert terminal.end() == 0
    assert log.read_text().splitlines()[3:] == ["deal dealer accepts, Anastasia takes 3"] * 2


def test_a_paste_with_blank_lines_loses_no_record(tmp_path):
    terminal = Terminal(log := tmp_path / "log")
    records = ["game Al 5, Bo 2", "game Al 5, Cy 1", "bank Al 9", "K vs A stake Bo 2"]
    terminal.answer("> ", "\r\r".join(records) + "\r")
    terminal.answer("holds 7 chips", "quit\r")
    assert terminal.process.wait(30) == 0
    os.close(terminal.keyboard)
    assert log.read_text().splitlines()[2:] == records
