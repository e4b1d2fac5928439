"""Which command the arguments ask for, and what the shell is offered."""

import subprocess

import pytest
from helpers import call, finish, spawn


@pytest.mark.parametrize("name", ["olivia", "clive", "olga", "jude"])
def test_a_name_like_a_command_is_notation(name):
    result = call(f"{name} dealt, bob stood, bob took 3 --format brief")
    assert (result.exit_code, result.stdout) == (0, "1 0\n")


def test_faulty_notation_is_not_blamed_on_the_command():
    assert call("olivia dealt, bob stood, bob took").stderr.startswith("args:1:")


@pytest.mark.parametrize(
    "arguments",
    ["lvie", "clab A vs K", "--json clab A vs K", "revew log.txt", "olf elder takes 5",
     "odl Ivan dealt, Olga took 3"],
)  # fmt: skip
def test_a_mistyped_command_is_pointed_out(arguments):
    result = call(arguments)
    assert (result.exit_code, "No such command" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("options", "command", "words"),
    [
        ("--rules cavendish", "old", "elder takes 5"),
        ("--format=brief --lang ru --strict", "club", "A vs K"),
        ("--tag club -e 'elder takes 5'", "old", ""),
        ("--by date", "report", "game Anna 5, Boris 2"),
        ("--json", "rules", ""),
    ],
)
def test_options_may_come_before_the_command(options, command, words):
    before = call(f"{options} {command} {words}")
    assert (before.exit_code, before.stdout) == (0, call(f"{command} {options} {words}").stdout)


def test_a_rules_line_after_an_option_is_notation():
    assert call("--format brief rules cavendish\\; deal elder takes 5").stdout == "2 0\n"


@pytest.mark.parametrize(("options", "word"), [("", "banker"), ("--lang ru", "банк")])
def test_what_is_piped_in_is_judged(options, word):
    status, out, _ = finish(spawn(options), b"J vs A\n")
    assert (status, word in out.decode().lower()) == (0, True)


def test_with_nothing_to_read_the_help_is_shown():
    assert b"Examples" in finish(spawn("", stdin=subprocess.DEVNULL))[2]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("--ex", ["plain,--explain"]),
        ("--l", ["plain,--lang", "plain,--lines"]),
        ("--lang ru --ex", ["plain,--explain"]),
        ("--rules cav", ["plain,cavendish"]),
        ("eve", ["file,eve"]),
        ("cl", ["file,cl", "plain,club"]),
    ],
)
def test_completion_needs_no_command(typed, offered, monkeypatch):
    monkeypatch.setenv("_ECARTE_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"ecarte {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert call("").stdout.split() == offered
