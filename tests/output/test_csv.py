"""The rows and the quoting of CSV."""

import csv
import io
import random
import re

import pytest
from helpers import HOYLE, call
from random_logs import random_bank, random_position, random_season, with_tags

from ecarte_cli.output.formats import Screen, render
from ecarte_cli.output.view import View

pytestmark = pytest.mark.usefixtures("remembered_advice")


def test_csv_has_a_row_for_each_showdown_deal_lead_and_error():
    def rows(command, text, *columns):
        table = csv.DictReader(io.StringIO(call(command, "--format=csv", "-e", text).stdout))
        return [tuple(row[column] for column in ("type", *columns)) for row in table]

    assert rows(
        "club", "K vs A stake 2 vs 3 stake Al 4; X", "verdict", "chips", "shares", "code"
    ) == [
        ("showdown", "punter", "2", "tableau 1 2", ""),
        ("showdown", "banker", "-4", "Al -4", ""),
        ("error", "", "", "", "unknown-word"),
    ]
    columns = "elder", "elder_points", "dealer_score", "notes", "mistakes"
    assert rows("old --review", f"game Anna 3, Bo\n{HOYLE}", *columns) == [
        ("deal", "Bo", "-2", "4", "king-unannounced", "trick 2 elder Qd")
    ]
    leads = rows("advise", "trump 7h elder Kh Qh Jh Ah 10h", "vole", "maxim")
    assert leads == [("lead", "65780", "true"), *[("lead", "65780", "false")] * 4]


def test_csv_quotes_what_a_spreadsheet_might_split():
    row = call("club --format csv K vs A stake Anna 1, Bo 2").stdout.splitlines()[1]
    assert ',3,"Anna 1; Bo 2",' in row


def test_a_game_with_only_a_winner_names_both_players():
    sheet = "player 1,player 2,winner\nZoya,Abel,Abel\n"
    (row,) = csv.DictReader(call("old --format csv -e", sheet).stdout.splitlines())
    assert (row["dealer"], row["elder"], row["winner"]) == ("Zoya", "Abel", "Abel")


def test_a_staked_game_gives_the_winners_chips():
    for command in ("judge", "old"):
        out = call(command, "--format=csv", "--rule=game-stake=5", 'game Al 3, "a,=1+1,b" 5').stdout
        (row,) = csv.DictReader(out.splitlines())
        assert (row["winner"], row["chips"]) == ("a,=1+1,b", "5")


def test_a_value_of_any_type_stays_in_its_cell():
    row = {"type": "odd", "value": {"a,=1+1": ['"', "\n"]}}
    view = View(list, dict, str, lambda each: [each], list(row))
    table = csv.reader(render([row], view, "csv", Screen("utf-8")))
    assert list(map(len, table)) == [2, 2]


def every_kind_of_record(rng):
    """A log in which one name would split a row, and another would run as a formula."""
    parts = ["rules game-stake=3\n2026-12-01\nOlga owes Gleb 4\n", random_bank(rng)]
    parts += [random_season(rng, 2), "Anna pays Boris 1\ngame Anna, Boris\n", f"deal {HOYLE}"]
    parts += ["game Anna 1, Olga\n", random_position(rng, 3), "K vs A claim banker\n"]
    parts += ["2026-12-09\nbank Vera 9\nK vs A stake Anna 1, Boris 2\nbank Gleb 9\nK vs X\n"]
    log = with_tags(rng, "".join(parts))
    return log.replace("Anna", '"a,=1+1;b"').replace("Boris", '"=Boris"')


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "command",
    [
        *(f"{name} --explain" for name in ("judge --review", "club", "old --review")),
        *(f"{name} --totals" for name in ("judge", "club", "old")),
        *("next --explain", "advise", "review", "report --by date --head-to-head"),
        "report --statement =Boris",
    ],
)
def test_every_command_writes_a_rectangle_of_plain_values(command, seed):
    log = every_kind_of_record(random.Random(seed))
    tags = [] if command.startswith("report") else ["--tag=venue", "--tag=source"]
    out = call(command, "--format=csv", *tags, "-e", log).stdout
    header, *rows = csv.reader(io.StringIO(out))
    assert {len(row) for row in rows} == {len(header)}
    for cell in (cell for row in rows for cell in row):
        assert not re.search(r"^[\[({]|^(None|True|False)$|^[=+@]|^-\D", cell)


def test_the_tag_source_is_the_file(tmp_path):
    log = tmp_path / "log.txt"
    log.write_text("K vs A\n")
    assert call("--format brief --tag source", log).stdout == f"{log}\tpunter\n"
    assert call("--format csv --tag source", log).stdout.endswith(f",{log}\n")
    assert str(log) in call("--tag source", log, columns=400).stdout


def test_the_tag_source_names_a_workbook_without_its_tab(tmp_path):
    book, path = pytest.importorskip("openpyxl").Workbook(), tmp_path / "games.xlsx"
    for row in (["winner", "loser"], ["Zoya", "Abel"]):
        book.active.append(row)
    book.save(path)
    assert call("--format brief --tag source", path).stdout == f"{path}\twon\n"
