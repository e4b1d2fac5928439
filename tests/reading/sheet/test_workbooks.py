"""Workbooks are read as sheets, a tab at a time."""

import json
import subprocess
import sys
from datetime import date, datetime, time
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from helpers import call, meaning, objects
from openpyxl import Workbook
from openpyxl.chart import BarChart

HEADER = ["Date", "Player 1", "Score 1", "Player 2", "Score 2"]
GAME = [date(2026, 11, 6), "Anna", 5, "Boris", 3]
FIRST_TAB = "xl/worksheets/sheet1.xml"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(**tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.save("a.xlsx")
    return book


def rewrite(old, new):
    """Change the first tab's XML to what another program might have written."""
    with ZipFile("a.xlsx") as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert old in parts[FIRST_TAB]
    parts[FIRST_TAB] = parts[FIRST_TAB].replace(old, new)
    with ZipFile("a.xlsx", "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


def read(command="old"):
    result = call(command, "--format=jsonl", "a.xlsx")
    return result, [json.loads(line) for line in result.stdout.splitlines()]


def scores():
    return [each["score"] for each in read()[1] if each["type"] == "game"]


def test_a_tab_means_what_its_csv_does():
    save(Games=[["Friday league"], [], HEADER, GAME])
    result, found = read()
    assert (result.exit_code, result.stderr) == (0, "")
    csv = ",".join(HEADER) + "\n2026-11-06,Anna,5,Boris,3\n"
    assert meaning(found) == meaning(objects("old", csv))
    assert (found[0]["source"], found[0]["line"]) == ("a.xlsx[Games]", 4)


@pytest.mark.parametrize(
    ("value", "text"),
    [(datetime(2026, 11, 6), "2026-11-06"), (datetime(2026, 11, 6, 19, 30), "2026-11-06 19:30")],
)
def test_a_date_has_a_time_only_if_one_was_given(value, text):
    save(Games=[HEADER, [value, *GAME[1:]]])
    assert read()[1][0]["tags"] == {"date": text}


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (date(2026, 3, 5), "format the column as text"),
        (time(5, 3), "format the column as text"),
        ("=2+3", "no saved value"),
        ("#REF!", "#REF!"),
        (4.5, "not a whole number"),
    ],
)
def test_a_bad_cell_is_placed_and_costs_no_other_row(value, cause):
    save(Games=[HEADER, [GAME[0], "Anna", value, "Boris", 3], GAME])
    result, found = read()
    assert result.exit_code == 2
    assert result.stderr.startswith("a.xlsx:Games!C2: ")
    assert cause in result.stderr
    assert (found[0]["line"], found[0]["column"]) == (2, 3)
    assert scores()[-1] == {"Anna": 5, "Boris": 3}


@pytest.mark.parametrize(
    "rows",
    [
        [["banker", "punter", "stake"], ["K", "7", date(2026, 3, 5)]],
        [["trump", "banker", "punter"], ["h", "Kh", date(2026, 9, 10)]],
        [["winner", "loser", "game stake"], ["Anna", "Boris", date(2026, 3, 5)]],
        [["from", "to", "amount"], ["Anna", "Boris", date(2026, 3, 5)]],
    ],
)
def test_a_date_is_no_stake_or_hand(rows):
    save(Tab=rows)
    errors = read("report")[0].stderr
    assert errors.startswith("a.xlsx:Tab!C2: ")
    assert "format the column as text" in errors


def test_formulas_give_their_saved_values():
    save(Games=[[*HEADER, "Note"], [GAME[0], "Anna", "=2+3", "Boris", 3, "=A9"]])
    rewrite("<f>2+3</f>", "<f>2+3</f><v>5.0000000000000009</v>")
    rewrite('<c r="F2">', '<c r="F2" t="str">')  # the saved value is an empty text
    assert scores() == [{"Anna": 5, "Boris": 3}]


@pytest.mark.parametrize(("is_stale", "status"), [(True, 2), (False, 0)])
def test_a_formula_that_was_never_worked_out_is_not_nought(is_stale, status):
    book = save(Games=[HEADER, [*GAME[:4], "=2-2"]])
    book.calculation.fullCalcOnLoad = is_stale
    book.save("a.xlsx")
    rewrite("<f>2-2</f>", "<f>2-2</f><v>0</v>")
    result, _ = read()
    assert (result.exit_code, result.stderr.startswith("a.xlsx:Games!E2: ")) == (status, is_stale)
    assert ({"Anna": 5, "Boris": 0} in scores()) != is_stale


@pytest.mark.parametrize(
    ("title", "rows", "codes"),
    [
        ("More", [["Boris", 5, "Anna", 1]], ["unread-tab"]),
        ("More", [["[as written]"], ["Boris", 5, "Anna", 1]], []),
        ("#More", [["Boris", 5, "Anna", 1]], []),
        ("Phones", [["Anna", "555 0101"], ["Boris", "555 0102"]], []),
    ],
)
def test_a_tab_whose_rows_name_two_players_is_not_passed_over(title, rows, codes):
    save(**{title: rows}, Games=[HEADER, GAME])
    result, found = read()
    assert [each["code"] for each in found if "code" in each] == codes
    assert (result.exit_code, scores()) == (2 if codes else 0, [{"Anna": 5, "Boris": 3}])


def test_a_backup_tab_is_not_added_up():
    save(Games=[HEADER, GAME], Backup=[HEADER, GAME])
    result, (error,) = read("report")
    assert (result.exit_code, error["code"]) == (2, "repeated")
    assert all(name in result.stderr for name in ("Games", "Backup"))


def test_a_wrong_dimension_hides_nothing():
    save(Games=[HEADER, GAME, GAME])
    rewrite('ref="A1:E3"', 'ref="A1:B2"')
    assert len(scores()) == 2


@pytest.mark.parametrize(("merged", "status"), [("A2:A3", 0), ("F2:F3", 2)])
def test_a_merged_date_carries_down_but_a_merged_stake_is_refused(merged, status):
    book = save(Games=[[*HEADER, "Game stake"], [*GAME, 10], [*GAME, 10]])
    book["Games"].merge_cells(merged)
    book.save("a.xlsx")
    result, found = read()
    assert result.exit_code == status
    assert found[-1]["tags"]["date"] == "2026-11-06"
    assert result.stderr.startswith("a.xlsx:Games!F3: ") == bool(status)


def test_a_stray_cell_is_placed():
    book = save(Games=[HEADER, GAME])
    book["Games"]["XFD9"] = "stray"
    book.save("a.xlsx")
    assert read()[0].stderr.startswith("a.xlsx:Games!XFD9: ")
    assert scores()[0] == {"Anna": 5, "Boris": 3}


def test_a_game_does_not_run_on_into_the_next_tab():
    deals = [["dealer", "elder", "elder tricks"], ["Anna", "Boris", 3]]
    save(One=deals, Two=deals)
    assert scores() == [{"Anna": 0, "Boris": 1}, {"Anna": 0, "Boris": 1}]


def test_other_tabs_and_hidden_ones_are_named():
    book = save(Games=[HEADER, GAME], Old=[HEADER, GAME], Phones=[["Name", "Phone"]])
    book["Old"].sheet_state = "hidden"
    book.create_chartsheet("Chart").add_chart(BarChart())
    book.save("a.xlsx")
    result, _ = read()
    assert result.exit_code == 0
    named = [line.partition(":")[0] for line in result.stderr.splitlines()]
    assert named == ["a.xlsx[Old]", "a.xlsx[Phones]", "a.xlsx[Chart]"]
    assert len(scores()) == 2


def test_a_workbook_with_no_known_tab_is_refused():
    save(Phones=[["Name", "Phone"]])
    result, _ = read()
    assert result.exit_code == 2
    assert "no tab of this workbook (Phones)" in result.stderr


def test_a_file_that_is_no_zip_is_refused(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(b"\xd0\xcf\x11\xe0")  # as an encrypted workbook begins
    assert "has a password" in read()[0].stderr


def test_a_damaged_tab_costs_no_other():
    save(Bad=[HEADER, GAME], Good=[HEADER, GAME])
    rewrite("<v>5</v>", "<v>five</v>")
    assert "a.xlsx[Bad]: cannot read this workbook: it is damaged" in read()[0].stderr
    assert scores() == [{"Anna": 5, "Boris": 3}]


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    save(Games=[HEADER, GAME])
    with ZipFile("a.xlsx", "a", ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(50_000_001))
    assert "limit of 50 MB" in read()[0].stderr


def test_openpyxl_is_needed_only_for_a_workbook(tmp_path):
    save(Games=[HEADER, GAME])
    (tmp_path / "b.csv").write_text("winner,loser\nVera,Boris\n")
    code = "import sys, runpy; sys.modules['openpyxl'] = None; runpy.run_module('ecarte_cli', "
    code += "run_name='__main__')"
    argv = [sys.executable, "-c", code, "report", "a.xlsx", "b.csv"]
    result = subprocess.run(argv, capture_output=True, text=True)
    assert "pip install 'ecarte-cli[xlsx]'" in result.stderr
    assert "Vera" in result.stdout


def test_a_workbook_may_unpack_to_50_mb(tmp_path):
    with ZipFile(path := tmp_path / "large.xlsx", "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/image1.bmp", bytes(50_000_001), compresslevel=1)
    assert "50 MB" in call("report", path).stderr


@pytest.mark.parametrize(("size", "status"), [(16_384, 0), (16_385, 2)])
def test_a_row_of_a_tab_may_be_as_long_as_a_record(size, status):
    book = Workbook()
    book.active.append(["winner", "loser", "notes"])
    book.active.append(["Al", "Bo", "x" * (size - len("AlBo"))])
    book.save("long.xlsx")
    assert call("report long.xlsx").exit_code == status
