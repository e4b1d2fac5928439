"""Input is shown as text, and cannot act on a terminal, a spreadsheet or a page."""

import csv
import io
import json
import re

import pytest
from helpers import call

AWKWARD = ["=cmd|' /C calc'!A0", "+1", "@SUM(1)", "-x", "1e5", "Nan", "a|b", "*x* <b> \\",
           "\x1b[31mred", "\x9b2J", "ab\u202ecd", "W" * 100]  # fmt: skip


@pytest.mark.parametrize("name", AWKWARD, ids=lambda name: ascii(name[:12]))
@pytest.mark.parametrize("totals", ["", "--totals"])
@pytest.mark.parametrize("game", ["club", "old"])
def test_a_name_stays_text(game, totals, name):
    log = {
        "club": f'bank "{name}" limited 9; K vs A stake 1;'
        f'bank B limited 9; 2 vs A stake "{name}" 2',
        "old": f'game "{name}", Bo; deal "{name}" takes 3 "{name}" peeks; game Bo 1, "{name}" 1',
    }[game]
    out = {}
    for form in ("table", "markdown", "csv", "json", "brief"):
        result = call(f"{game} {totals} --explain --format {form} -e", log)
        assert result.exit_code == 0
        assert result.stdout.replace("\n", "").isprintable()
        out[form] = result.stdout

    assert json.dumps(name) in json.dumps(json.loads(out["json"]))
    assert max(map(len, out["table"].splitlines())) <= 80
    assert name[:7] in out["table"] or not name.isprintable()
    for row in csv.reader(io.StringIO(out["csv"])):
        assert not [cell for cell in row if re.match(r"[=+@]|-\D", cell)]
    bare = re.sub(r"\\.", "", out["markdown"])
    assert "<" not in bare
    for table in re.findall(r"(?m)(?:^\|.*\n)+", bare):
        assert len({line.count("|") for line in table.splitlines()}) == 1


def test_an_error_cannot_act_on_the_terminal():
    assert call("club -e", "A vs \x1b[2J").stderr.replace("\n", "").isprintable()


def test_markdown_makes_no_link_of_a_name():
    log = 'K vs A stake "www.anna.example" 1, "a@b.example" 1'
    out = call("club --format markdown -e", log).stdout
    assert r"www\.anna\.example" in out
    assert r"a`@`b\.example" in out


@pytest.mark.parametrize("options", ["--\x1b[2J", "--format -2", "--rule \x1b[2J=1", "--rule -2"])
def test_a_usage_error_cannot_act_on_the_terminal(options):
    for command in ("club", "rules"):
        error = call(command, *options.split()).stderr
        assert error.replace("\n", "").isprintable()
        assert "x00" not in error
