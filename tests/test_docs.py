"""The README, the manual and --help show what the command really does."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
from helpers import ANSWERS, EXAMPLES, ROOT, call, environment, only

from ecarte_cli.adviser import opponent
from ecarte_cli.cli.commands import ecarte
from ecarte_cli.model.house_rules import SETS
from ecarte_cli.model.rule_book import RULE_BOOK
from ecarte_cli.output.wording.doubts import DOUBTS
from ecarte_cli.output.wording.messages import public
from ecarte_cli.output.wording.notes import NOTES
from ecarte_cli.output.wording.reading_errors import UNREADABLE
from ecarte_cli.output.wording.rule_errors import IMPOSSIBLE
from ecarte_cli.reading import limits
from ecarte_cli.reading.vocabulary.spellings import CLUB, OLD

pytestmark = pytest.mark.usefixtures("remembered_advice")

PAGES = sorted(ROOT.glob("man/*.[1-9]"))
GLYPHS = {"'e": "é", "'E": "É", "SP": "♠", "HE": "♥", "DI": "♦", "CL": "♣", "en": "–"}
GLYPHS |= {"aq": "'", "ha": "^", "bu": "•"}
RUSSIAN = "[А-яЁё]"


def plain(page):
    text = (ROOT / "man" / page).read_text("utf-8").replace(r"\-", "-").replace(r"\&", "")
    text = text.replace(r"\e", "\0")
    text = re.sub(r"\\\((..)", lambda match: GLYPHS[match[1]], text)
    return re.sub(r"\\\[u(....)]", lambda match: chr(int(match[1], 16)), text).replace("\0", "\\")


def words_of(page):
    return set(re.findall(r"[\w-]+", plain(page)))


def transcripts():
    """After `live` or `ask`, a line with ">" is its own prompt, and not the shell's."""
    texts = [(ROOT / "README.md").read_text("utf-8"), *(plain(page.name) for page in PAGES)]
    pattern = r"(?m)^\$ (.*ecarte (?:live|ask).*\n|.*\n(?:> .*\n)*)((?:(?!\$ |```|\.EE).*\n)*)"
    return [
        (re.sub("(?m)^> ", "", x), out) for text in texts for x, out in re.findall(pattern, text)
    ]


def shell(script, typed=None):
    for tool in ("sh", *re.findall(r"\b(?:jq|bash|awk)\b", script)):
        if not shutil.which(tool):
            pytest.skip(f"needs {tool}")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["sh", "-c", script],
        input=typed,
        cwd=ROOT,
        env=environment(PATH=path),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


@pytest.mark.parametrize(("command", "output"), transcripts(), ids=lambda text: text[:40])
def test_transcript(command, output, monkeypatch):
    """A command of plain or quoted words is called in this process, which is quicker."""
    monkeypatch.chdir(ROOT)
    simple = re.fullmatch(r"(?s)ecarte ((?:[\w ,./-]|'[^']*')+)(?:\|\s(.*))?\n", command)
    if not simple:
        assert shell(command).stdout == output
    elif simple[2]:
        result = call(simple[1])
        assert result.stderr + shell(simple[2], result.stdout).stdout == output
    else:
        assert call(simple[1]).output == output


@pytest.mark.parametrize("command", ["", *ecarte.commands])
def test_examples_in_help(command, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(EXAMPLES)
    monkeypatch.chdir(tmp_path)
    examples = re.findall("(?m)^    ecarte (.*)", call(f"{command} --help").stdout)
    assert examples
    assert [call(example, typed=ANSWERS).exit_code for example in examples] == [0] * len(examples)


def test_the_audit_script():
    def audit(log):
        done = shell(f"examples/audit.sh {log}  # with jq")
        return done.returncode, done.stdout.splitlines()

    standings = ["Anna: won 1 of 2", "Boris: won 0 of 1", "Vera: won 0 of 1"]
    assert audit("examples/old-evening.txt") == (0, standings)
    status, (finding,) = audit("examples/old-deals.txt")
    assert (status, "the dealer revoked at trick 1" in finding) == (1, True)
    assert audit("examples/club-evening.txt")[0] == 2


def test_the_worked_showdowns_hold_and_are_among_the_examples():
    rows = re.findall(r"(?m)^(\S.*?)  +(\S.*?)  +(\d)-(\d) +(\S+)", plain("ecarte-rules.7"))
    examples = call("club --format csv", EXAMPLES / "club-showdowns.txt").stdout
    assert len(rows) == 11
    for banker, punter, own, other, verdict in rows:
        showdown = only("club", f"{banker} vs {punter}")["showdowns"][0]
        assert showdown["tricks"] == {"banker": int(own), "punter": int(other)}
        assert f",{banker},{punter},{own},{other},{verdict}," in examples


def test_every_command_and_option_is_documented():
    commands = [ecarte, *ecarte.commands.values()]
    flags = {flag for command in commands for x in command.params for flag in x.opts if "-" in flag}
    assert {*ecarte.commands, *flags} <= words_of("ecarte.1")


@pytest.mark.parametrize(
    ("command", "log"),
    [
        ("club", "bank Ivan 10; K vs A stake Anna 1"),
        ("old", "game Anna 5, Boris 2; game Anna, Boris; deal Anna takes 3"),
        ("advise", "trump 10h elder 7h Jc Qc Kc 7s"),
        ("next", "trump 7h play Qc"),
        ("report", "K vs A stake Anna 1"),
        ("club --totals", "K vs A stake Anna 1"),
        ("old --totals", "game Anna 5, Boris 2"),
        ("judge --totals", "K vs A stake Anna 1; game Anna 5, Boris 2"),
        ("rules", None),
    ],
)
def test_csv_columns_and_types_are_documented(command, log):
    texts = ["-e", log, "-e", "nonsense"] if log else []
    header, *rows = csv.reader(call(f"{command} --format csv", *texts).stdout.splitlines())
    layout = rf'(?m)^\.BR {command.split()[-1]} ": (.*)"\n([^.]*)'
    heading, columns = re.search(layout, plain("ecarte-output.5")).groups()
    assert ", ".join(header) in columns.replace("\n", " ")
    types = {*re.findall(r"\w+", heading), *(["error"] if "code" in header else [])}
    assert rows
    assert {row[0] for row in rows} <= types


def test_the_csv_of_judge_has_the_columns_of_club_and_then_of_old():
    judge, club, old = (
        call(f"{command} --format csv -e nonsense").stdout.splitlines()[0].split(",")
        for command in ("judge", "club", "old")
    )
    assert judge == club + [column for column in old if column not in club]


def test_the_rule_book_marks_each_rule_once_and_says_whose_it_is():
    """A code is in brackets or heads an item, and is a ruling if its paragraph is marked so."""
    games = plain("ecarte-rules.7").partition(".SH ADVICE")[0]
    marked = [
        (code, "ruling" if ".BR Ruling :" in paragraph else "text")
        for paragraph in re.split(r"(?m)^(?=\.(?:PP|TP|IP|SS|SH)\b)", games)
        for code in re.findall(r'(?m)^(?:\.RB \[(?:note ")?|\.TP\n\.BR?) ([\w-]+)', paragraph)
    ]
    assert sorted(marked) == sorted((code, rule.source) for code, rule in RULE_BOOK.items())


def test_every_note_is_documented():
    assert set(map(public, NOTES)) <= words_of("ecarte-rules.7")


def test_the_schema_explains_each_error_code_and_no_other():
    listed = json.loads(call("schema").stdout)["$defs"]["errorCode"]["oneOf"]
    raised = set(map(public, {**UNREADABLE, **IMPOSSIBLE, **DOUBTS})) | {
        "impossible"
    }  # which is worded as a note
    assert sorted(code["const"] for code in listed) == sorted(raised)
    assert all(code["description"] for code in listed)


def test_keywords_and_limits_are_documented():
    assert {*CLUB.keywords, *OLD.keywords} <= words_of("ecarte-notation.5")
    stated = plain("ecarte-notation.5").partition(".SS Limits")[2]
    assert all(f"{n:,}" in stated for n in (limits.LINE, limits.RECORD, limits.NAME, limits.NUMBER))


@pytest.mark.skipif(not shutil.which("groff"), reason="needs groff")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_pages_render_without_warnings(page):
    done = subprocess.run(["groff", "-k", "-man", "-Tutf8", "-ww", page], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert set(re.findall(RUSSIAN, plain(page.name))) <= set(done.stdout.decode())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_is_installed_and_written_in_utf_8(page):
    text = page.read_text("utf-8")
    assert text.startswith('.\\" -*- coding: utf-8 -*-\n')  # by which man and groff know it
    assert "\\[u04" not in text
    assert f'"man/{page.name}" =' in (ROOT / "pyproject.toml").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_hyphens_can_be_pasted_from_a_page(page):
    assert not re.findall(r".*(?<!\\)-.*", page.read_text("utf-8").split("\n", 2)[2])


def test_the_manual_teaches_the_count_that_the_adviser_assumes():
    text = plain("ecarte-rules.7")
    values = re.search(r"any trump .*\n(.*)", text)[1].split()
    assert list(map(int, values)) == [*set(opponent.TRUMP_VALUES), *opponent.PLAIN_VALUES]
    rows = re.findall(r"(?m)^(\w+) +(elder|dealer) +(\d+) +(\d+) +\d+%", text)
    taught = {
        (SETS[rules].decline, seat, has_king): int(counts[has_king])
        for rules, seat, *counts in rows
        for has_king in (False, True)
    }
    counts = {case: int(even) + 1 for case, (even, _) in opponent.THRESHOLDS.items()}
    assert taught == {case: counts[case] for case in counts if case[0].startswith(("minus", "opp"))}
    others = re.findall(r"(?m)^\w.*?  +(\d+) +(\d+)$", text[text.index("Situation  ") :])[:5]
    situations = get_args(opponent.Situation)[2:]
    assert [tuple(map(int, row)) for row in others] == [
        (counts[each, "elder", False], counts[each, "dealer", False]) for each in situations
    ]
