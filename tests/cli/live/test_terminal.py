"""The questions, completion and Ctrl-C, through a real pseudo-terminal."""

import os

import pytest
from helpers import objects
from terminal import Terminal

ENGLISH = [
    ("> ", ""), ("Which game", "old"), ("Who deals", "Anna"), ("other player", "anna"),
    ("named twice", "Al King"), ("king of trumps", ""), ("Answer with", "Anna"),
    ("When did Anna", "before"), ("changed", "refused"), ("anything else", "back"),
    ("changed", "stood"), ("anything else", "no"), ("did Al King take", "6"), ("0 to 5", "2"),
    ("\n> ", "bank Ivan 10"), ("\n> ", ""), ("banker hold", "K y"), ("only cards", "K 7"),
    ("punter 1", "A 9 8"), ("staked", "Anna 4"), ("Is there a punter 2", "y"), ("punter 2", "none"),
    ("staked", "Bo 1"), ("Is there a punter 3", "n"),
]  # fmt: skip
RUSSIAN = [
    ("> ", ""), ("играете", "ста"), ("сдает", "Анна"), ("второй", "Борис"), ("королем", "Анна"),
    ("объявил", "сразу"), ("Меняли", "на своих"), ("еще", "нет"), ("взяток", "2"),
    ("\n> ", "банк Иван 10"), ("\n> ", ""), ("банкомета", "К 7"), ("понтера 1", "Т 9 8"),
    ("фишек", "Анна 4"), ("Есть ли", "да"), ("понтера 2", "жир"), ("фишек", "Вера 1"),
    ("Есть ли", "нет"),
]  # fmt: skip


@pytest.mark.parametrize(("language", "talk"), [("en", ENGLISH), ("ru", RUSSIAN)])
def test_answers_make_a_deal_and_a_round(tmp_path, language, talk):
    terminal = Terminal("live", "--lang", language, log := tmp_path / "log")
    for question, answer in talk:
        terminal.answer(question, f"{answer}\r")
    assert terminal.end() == 0
    deal, round_, *_ = objects("judge", log.read_text("utf-8"))
    assert deal["points"] == {"elder": -2, "dealer": 2}
    assert ([x["chips"] for x in round_["showdowns"]], round_["bank"]) == ([4, -1], 7)
    assert ("takes" in log.read_text("utf-8")) == (language == "en")


def test_fix_offers_the_old_text_and_tab_completes_commands_and_keywords(tmp_path):
    pytest.importorskip("readline")
    (log := tmp_path / "log").write_text("game Al, Bo\ndeal Bo stands, takes 3\n")
    terminal = Terminal("live", log)
    terminal.answer("\n> ", "fi\t 2\r")
    terminal.answer(">> deal Bo stands, takes 3", "\x7f5, Al conc\t\r", end="3")
    assert terminal.end() == 0
    assert log.read_text().splitlines()[1].startswith("deal Bo stands, takes 5, Al concedes  #")


def test_ctrl_c_drops_the_record_and_tab_and_history_save_typing(tmp_path):
    pytest.importorskip("readline")
    terminal = Terminal("live", log := tmp_path / "log")
    terminal.answer("> ", "game Anastasia, Boris\r")
    terminal.answer("deals next", "\r")
    terminal.answer("king of trumps", "\x03")
    terminal.answer("Dropped", "dealer accepts, Ana\t takes 3\r")
    terminal.answer("Boris deals next", "\x1b[A\r")
    assert terminal.end() == 0
    assert log.read_text().splitlines()[3:] == ["deal dealer accepts, Anastasia takes 3"] * 2


def test_a_paste_with_blank_lines_loses_no_record(tmp_path):
    terminal = Terminal("live", log := tmp_path / "log")
    records = ["game Al 5, Bo 2", "game Al 5, Cy 1", "bank Al 9", "K vs A stake Bo 2"]
    terminal.answer("> ", "\r\r".join(records) + "\r")
    terminal.answer("holds 7 chips", "quit\r")
    assert terminal.process.wait(30) == 0
    os.close(terminal.keyboard)
    assert log.read_text().splitlines()[2:] == records
