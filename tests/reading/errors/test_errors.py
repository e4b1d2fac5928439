"""Bad input gets its cause and its place."""

from typing import get_args

import pytest
from helpers import call, objects
from mistakes import BAD

from ecarte_cli.model import findings
from ecarte_cli.output.wording.messages import public
from ecarte_cli.output.wording.notes import NOTES
from ecarte_cli.output.wording.reading_errors import UNREADABLE, WANTED
from ecarte_cli.output.wording.rule_errors import IMPOSSIBLE


@pytest.mark.parametrize(("command", "marked", "code", "words"), BAD, ids=lambda x: x[:40])
def test_cause_and_place(command, marked, code, words):
    before = marked.partition("^")[0].removeprefix("\ufeff")
    line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
    text = marked.replace("^", "")
    (error,) = (each for each in objects(command, text) if each["type"] == "error")
    assert (error["code"], error["line"], error["column"]) == (code, line, column)
    assert words in error["message"]
    result = call(command, "-e", text)
    assert result.exit_code == 2
    assert result.stderr.startswith(f"args:{line}:{column}: ")


def test_every_code_has_its_words_and_every_impossibility_a_case():
    assert set(get_args(findings.ImpossibleCode)) == set(IMPOSSIBLE)
    assert set(get_args(findings.UnreadableCode)) == set(UNREADABLE)
    assert {code for part in get_args(findings.NoteCode) for code in get_args(part)} == set(NOTES)
    assert set(get_args(findings.Wanted)) == set(WANTED)
    assert set(map(public, IMPOSSIBLE)) <= {code for _, _, code, _ in BAD}
