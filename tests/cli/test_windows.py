"""What Windows does differently, simulated by standing in for its errors and system calls."""

import builtins
import ctypes
import errno
import io
import subprocess
import sys
from unittest.mock import Mock

import pytest
from helpers import ANSWERS, call, environment

from ecarte_cli.cli import console, workers
from ecarte_cli.output import verdict


@pytest.fixture
def kernel(monkeypatch):
    """Pretend to be Windows, and return the stand-in for its system calls."""
    call("ask", typed=ANSWERS)  # so that no library is first imported under the pretence
    windll = Mock()
    windll.kernel32.GetUserDefaultUILanguage.return_value = 0x409
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    return windll.kernel32


@pytest.mark.usefixtures("kernel")
def test_the_command_of_ask_is_quoted_for_cmd():
    command = call("ask", typed=ANSWERS).stdout.splitlines()[-1]
    assert (command[:10], command[-1], "'" in command) == ('  ecarte "', '"', False)
    quoted = verdict._command_line(["ecarte", 'K vs A stake "Al & Bo" 3'])
    assert quoted == 'ecarte "K vs A stake ""Al & Bo"" 3"'


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 2)])
def test_a_closed_pipe_arrives_as_an_invalid_argument(platform, status):
    script = f"""
import errno, sys
from ecarte_cli.cli.endings import orderly_ending
sys.platform = {platform!r}
with orderly_ending():
    raise OSError(errno.EINVAL, "Invalid argument")
"""
    done = subprocess.run([sys.executable, "-c", script], env=environment(), capture_output=True)
    assert (done.returncode, bool(done.stderr)) == (status, status == 2)


@pytest.mark.parametrize(
    ("language", "variable", "word"),
    [
        (0x419, "", "ан-карт"),
        (0x409, "", "an-carte"),
        (0, "", "an-carte"),
        (0x419, "C", "an-carte"),
    ],
)
def test_the_language_is_the_systems_unless_a_variable_is_set(
    kernel, monkeypatch, language, variable, word
):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", variable)
    kernel.GetUserDefaultUILanguage.return_value = language
    assert word in call("club A vs A").stdout


def test_a_folder_is_called_a_folder(tmp_path, monkeypatch):
    real_open = open

    def windows_open(file, *args, **named):
        if file == str(tmp_path):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(file, *args, **named)

    monkeypatch.setattr(builtins, "open", windows_open)
    assert "it is a folder" in call("club", tmp_path).stderr


def test_a_missing_path_with_backslashes_is_a_file():
    assert "there is none of that name" in call("club", r"examples\nosuch").stderr


def test_the_console_is_prepared_for_colour_and_a_pipe_for_utf_8(kernel, monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "cp1252"))
    console.prepare_output()
    assert (sys.stdout.encoding, sys.stderr.encoding) == ("utf-8", "utf-8")
    kernel.SetConsoleMode.assert_called_once_with(kernel.GetStdHandle(-11), 7)


def test_a_worker_starts_with_ctrl_c_ignored(kernel):
    with workers._signals_held():
        kernel.SetConsoleCtrlHandler.assert_called_with(None, True)
    kernel.SetConsoleCtrlHandler.assert_called_with(None, False)
