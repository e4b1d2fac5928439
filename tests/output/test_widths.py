"""Output fits the screen, and loses no name or figure in doing so."""

import fcntl
import os
import pty
import re
import struct
import termios
from collections import Counter
from contextlib import suppress

import pytest
from helpers import ANSWERS, EXAMPLE_CALLS, call, finish, spawn

from ecarte_cli.cli.commands import ecarte
from ecarte_cli.output.wording.text import display_width

pytestmark = pytest.mark.usefixtures("remembered_advice")

WIDTHS = (40, 50, 60, 80, 120)
ROOMY = 1000
NAMES = (
    "Wolfeschlegelsteinhausenbergerdorff",
    "Римская-Корсакова",
    "山田太郎左衛門尉景元",
    "Bo",
)
LONG_LOG = """
game [venue Llanfairpwllgwyngyll Hall] {0}, {1}
deal trump 9h {1} stands, {0} king, {0} takes 5
deal {0} stands, {0} takes 3
game {2} 5, {3} 2
bank {1} limited 999999999999
K 7 vs A Q stake {0} 123456789012 vs J stake {2} 2, {3} 1 claim banker
""".format(*NAMES)
LONG_CALLS = ["judge", "judge --explain --tag venue", "judge --totals", "report --head-to-head"]
NOT_SHOWN = re.compile("Not shown: |Не показано: ")
in_both_languages = pytest.mark.parametrize("language", ["en", "ru"])


def words(text):
    return Counter(re.findall(r"[-+]?\w+(?:[-–.,\xa0]\w+)*", text))


def without_headings(text):
    """A table repeats its headings whenever its columns change, so they cannot be counted."""
    return re.sub(r"(?m)(^.+\n)+-+(  -+)+$", "", text)


def check_every_width(*args):
    """Each width is kept to, and shows all that a very wide screen does, unless it says not."""
    roomy = call(*args, columns=ROOMY).stdout
    expected = words(without_headings(roomy))
    assert expected or "--totals" in args[0]  # an example with no names has no totals
    for width in WIDTHS:
        out = call(*args, columns=width).stdout
        assert [line for line in out.splitlines() if display_width(line) > width] == []
        if not NOT_SHOWN.search(out):
            assert expected - words(out) == Counter(), width


@in_both_languages
@pytest.mark.parametrize(("command", "path"), EXAMPLE_CALLS)
def test_the_examples_fit(command, path, language):
    check_every_width(command, "--lang", language, path)


@in_both_languages
@pytest.mark.parametrize("command", LONG_CALLS)
def test_long_names_and_figures_fit_whole(command, language):
    check_every_width(command, "--lang", language, "-e", LONG_LOG)
    for width in WIDTHS:
        out = call(command, "--lang", language, "-e", LONG_LOG, columns=width).stdout
        assert words(out).keys() >= set(NAMES)


@in_both_languages
@pytest.mark.parametrize("command", ["rules", "rules king"])
def test_the_rules_fit(command, language):
    check_every_width(command, "--lang", language)


@in_both_languages
@pytest.mark.parametrize("command", ["", *ecarte.commands])
def test_help_fits(command, language):
    for width in WIDTHS:
        out = call(f"--lang {language} {command} --help", columns=width).stdout
        assert max(map(display_width, out.splitlines())) <= width


@in_both_languages
def test_the_questions_fit(language):
    out = call("ask --lang", language, typed=ANSWERS, columns=40).stdout
    commands = "  ecarte "  # are left whole, to be pasted
    assert max(len(line) for line in out.splitlines() if not line.startswith(commands)) <= 40


GAME = """game {0}, {1}
deal trump 10h {1} stands, {0} king, {0} takes 5
deal {0} stands, {0} takes 3
"""
PAIRS = [("Zoya", "Abel"), ("Alexandria", "Константин"), ('"Anna Maria"', '"Jean Marie"')]


def table_and_note(out):
    """The lines under the last header, and the words from the note on what is not shown."""
    table, note = NOT_SHOWN.split(re.split(r"(?m)^-+(?:  -+)+\n", out)[-1])
    return table.splitlines(), " ".join(note.split())


@in_both_languages
@pytest.mark.parametrize("players", PAIRS)
def test_a_deal_takes_two_lines_of_40_columns(players, language):
    out = call("old --lang", language, "-e", GAME.format(*players), columns=40).stdout
    (first, first_why, second, second_why), _ = table_and_note(out)
    assert first.split()[-5:] == ["5–0", "(+3)", "3", "(-2)", "-2"]
    assert second.split()[-4:] == ["3–2", "(+1)", "4", "-2"]
    assert first_why.split(":")[0] == second_why.split(":")[0] == "  " + players[0].strip('"')


@in_both_languages
@pytest.mark.parametrize("players", PAIRS)
def test_a_player_takes_one_line_of_40_columns(players, language):
    out = call("report --lang", language, "-e", "game {} 5, {} 2".format(*players), columns=40)
    lines, _ = table_and_note(out.stdout)
    winner, loser = (name.strip('"') for name in players)
    assert [re.split("  +", line) for line in lines] == [
        ["1", winner, "1", "1", "5"],
        ["2", loser, "1", "0", "2"],
    ]


@in_both_languages
def test_the_club_standings_leave_nothing_out(language):
    log = 'bank Alexandria limited 5000; A vs K stake "Anna Maria" 1000'
    out = call("report --lang", language, "-e", log, columns=40).stdout
    assert re.search(r"(?m)^1 +Alexandria +1000\n2 +Anna Maria +-1000$", out)
    assert not NOT_SHOWN.search(out)


def test_a_note_says_what_is_not_shown_and_how_to_see_it():
    _, note = table_and_note(call("old -e", GAME.format(*PAIRS[1]), columns=40).stdout)
    assert note.startswith(
        "Dealer, Trump, the end of Why. Use a wider screen, or --format csv or markdown."
    )


def test_live_offers_no_format_since_it_has_none():
    out = call(
        "live", typed="game Zoya, Abel\ntrump h, Abel stands, Abel takes 3\n", columns=40
    ).stdout
    assert "Abel: point Not shown: Trump. Use a wider screen. " in " ".join(out.split())


def test_nothing_is_left_out_of_a_pipe():
    out = call("report -e", "game {} 5, {} 2".format(*NAMES)).stdout
    assert "Against" in out
    assert not NOT_SHOWN.search(out)


def test_a_row_that_cannot_fit_is_stacked():
    assert call("club Ah 9h vs Ah Jh", columns=40).stdout.splitlines() == [
        "-" * 40,
        "Line     1",
        "Banker   A♥ 9♥",
        "Punter   A♥ J♥",
        "Tricks   0–1",
        "Verdict  punter",
        "Why      A cancels; J beats 9",
    ]


@pytest.mark.parametrize("name", ["Ab" * 35, "A" + "太" * 35])
def test_a_name_wider_than_the_screen_goes_on_to_the_next_line(name):
    out = call("club -e", f"A vs K stake {name} 1", columns=40).stdout
    assert max(map(display_width, out.splitlines())) <= 40
    assert name in out.replace("\n", "")


@pytest.mark.parametrize("form", ["markdown", "csv", "jsonl", "brief"])
def test_other_formats_ignore_the_width(form):
    args = ("judge --explain --format", form, "-e", LONG_LOG)
    assert call(*args, columns=40).stdout == call(*args).stdout


@pytest.mark.parametrize("columns", ["", "0", "-5", "wide"])
def test_a_width_that_is_no_width_is_ignored(columns):
    assert call("-e", LONG_LOG, columns=columns).stdout == call("-e", LONG_LOG).stdout


def test_a_screen_under_40_columns_is_treated_as_40():
    assert call("-e", LONG_LOG, columns=1).stdout == call("-e", LONG_LOG, columns=40).stdout


BAD_ROUND = "A vs K stake 太郎 1, Anna 1, Boris 2, Vera 3, Gleb 4 9, Olga 5, Ivan 6, Zoya 7"


def test_errors_are_not_wrapped_in_a_pipe():
    assert call("club -e", BAD_ROUND, columns=40).stderr == call("club -e", BAD_ROUND).stderr


def on_a_terminal(width, *args):
    """The lines that a call shows on a terminal of this width, with no COLUMNS."""
    screen, side = pty.openpty()
    fcntl.ioctl(side, termios.TIOCSWINSZ, struct.pack("4H", 24, width, 0, 0))
    process = spawn(*args, env={"NO_COLOR": "1"}, stdout=side, stderr=side)
    os.close(side)
    shown = b""
    with suppress(OSError):  # which is how Linux tells that the other side has closed
        while chunk := os.read(screen, 4096):
            shown += chunk
    finish(process)
    os.close(screen)
    return shown.decode().splitlines()


def test_a_terminal_gives_its_width_to_results_and_errors():
    lines = on_a_terminal(40, "club -e", f"{BAD_ROUND}\nK vs A")
    assert max(map(display_width, lines)) <= 40
    assert lines[0].startswith(f"args:1:{BAD_ROUND.index('9') + 1}: ")
    (caret,) = (number for number, line in enumerate(lines) if line.strip() == "^")
    assert display_width(lines[caret - 1].partition("9")[0]) == lines[caret].index("^")
    assert "Verdict  punter" in lines


def test_a_usage_error_fits_a_terminal():
    assert max(map(len, on_a_terminal(40, "club --format nonsense"))) <= 40
