"""A refusal blames the word that is at fault."""

import zipfile

import openpyxl
import pytest
from helpers import call

PLAYED = "game Ivan 5, Olga 3\n"


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("Anna ^beat Boris 5-3", '"game Anna 5, Boris 3"'),
        (PLAYED + "Ivan ^beat Olga 5:1", '"game Ivan 5, Olga 1"'),
        (PLAYED + "Anna ^lost to Boris 5-3", '"game Anna 3, Boris 5"'),
        (PLAYED + "Ivan ^lent Olga 10", "Anna owes Boris 6"),
        (PLAYED + "Ivan owes Olga ^2.50", '"2.50" is not a whole number'),
        (PLAYED + "Ivan owes Olga ^2,50", '"2,50" is not a whole number'),
        (PLAYED + "Ivan pays Olga ^$5", '"$5" is not a whole number'),
        (PLAYED + "Ivan owes Olga ^1234567890123", "at most 12 digits"),
    ],
)
def test_the_word_at_fault(marked, words):
    before = marked.partition("^")[0]
    line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
    result = call("report -e", marked.replace("^", ""))
    message = result.stderr.splitlines()[0]
    assert (result.exit_code, words in message) == (2, True)
    assert message.startswith(f"args:{line}:{column}: ")


def test_a_header_past_the_limits_names_them(tmp_path):
    (low := tmp_path / "low.csv").write_text("Notes,\n" * 34 + "winner,loser\nAl,Bo\n")
    wide = ",".join(f"remark {n}" for n in range(3000))
    (long := tmp_path / "long.csv").write_text(f"winner,loser,{wide}\nAl,Bo\n")
    book = openpyxl.Workbook()
    book.active["KA1"], book.active["KB1"] = "winner", "loser"
    book.save(tmp_path / "wide.xlsx")
    assert "30 lines" in call("report", low).stderr
    assert "16,384 characters" in call("report", long).stderr
    assert "256 columns" in call("report", tmp_path / "wide.xlsx").stderr


def test_strict_open_xml_is_not_called_damaged(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "strict.xlsx", "w") as archive:
        strict = '<workbook xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main"/>'
        archive.writestr("xl/workbook.xml", strict)
    assert "Strict Open XML" in call("report", path).stderr


def test_excels_escape_for_a_carriage_return_makes_no_second_player(tmp_path):
    book = openpyxl.Workbook()
    for row in [("winner", "loser"), ("Al", "Bo"), ("Al_x000D_", "Bo")]:
        book.active.append(row)
    book.save(path := tmp_path / "games.xlsx")
    assert call("report --format=brief", path).stdout == "old 2 Al\nold 0 Bo\n"


def test_the_line_to_write_keeps_a_score_below_zero():
    assert '"game McKay 5, Boris -2"' in call("old -e", "McKay beat Boris 5 to -2").stderr


def test_a_result_in_prose_is_no_title_whatever_the_capitals_in_a_name():
    assert call("old -e", "McKay v Anna 5-3\ngame Al 5, Bo 1").exit_code == 2
