"""A pipe gets UTF-8, unless PYTHONIOENCODING names another encoding."""

import json
import os

import pytest
from helpers import finish, spawn

from ecarte_cli.output.formats import Screen

C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
ROUND = "Ah vs Kh stake Ян 3\n".encode()


@pytest.mark.parametrize("form", ["table", "markdown", "csv", "json", "jsonl"])
def test_a_pipe_gets_utf_8_in_the_c_locale(form):
    _, out, err = finish(spawn(f"club --format {form}", env=C_LOCALE), ROUND + "K vs Щ".encode())
    assert ("Ян" in out.decode(), "Щ" in err.decode()) == (True, True)


def test_naming_only_a_handler_of_errors_leaves_utf_8():
    process = spawn("club", env=C_LOCALE | {"PYTHONIOENCODING": ":replace"})
    assert "Ян" in finish(process, ROUND)[1].decode()


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_keeps_its_own_encoding():
    master, slave = os.openpty()
    with open(master, "rb", buffering=0) as screen, open(slave, "wb") as terminal:
        status, _, err = finish(spawn("club --format jsonl", env=C_LOCALE, stdout=terminal), ROUND)
        assert (status, err) == (0, b"")  # Otherwise the screen may be empty, and the read wait.
        assert rb"\u042f" in screen.read(65536)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp1251", "utf-16"])
def test_json_loses_nothing_in_any_encoding(encoding):
    process = spawn("club --json", env={"PYTHONIOENCODING": encoding})
    _, out, _ = finish(process, 'K vs A stake "Ян é 𠮷" 3'.encode())
    assert json.loads(out.decode(encoding))[0]["showdowns"][0]["shares"] == {"Ян é 𠮷": 3}


@pytest.mark.parametrize("command", ["club", "--lang ru --help"])
def test_an_old_encoding_is_obeyed(command):
    status, out, err = finish(spawn(command, env={"PYTHONIOENCODING": "koi8-r"}), ROUND)
    assert (status, "н" in out.decode("koi8-r"), err) == (0, True, b"")


def test_only_what_the_encoding_lacks_is_escaped():
    assert Screen("koi8-r").legible("Д♠ 李") == r"Д\u2660 \u674e"
