"""Spreadsheets."""

import json
import random

import pytest
from helpers import as_written, call, meaning, objects, own_tags
from random_logs import as_csv, deals_both_ways, rounds_both_ways


def sheet(command, text):
    return objects(f"{command} --from sheet", text)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("command", "both"), [("club", rounds_both_ways), ("old", deals_both_ways)]
)
def test_a_sheet_as_saved_gives_the_result_of_its_notation(tmp_path, command, both, seed):
    rng = random.Random(seed)
    log, rows = both(rng, 6)
    (path := tmp_path / "season.CSV").write_text(as_csv(rows, rng), "utf-8", newline="")
    result = call(command, "--json", path)
    assert (meaning(json.loads(result.stdout)), result.stderr) == (
        meaning(objects(command, log)),
        "",
    )


@pytest.mark.parametrize(
    ("command", "text", "notation"),
    [
        ("club", 'banker,punter,claim\n"K\n7","A; Q",tie', "K 7 vs A Q claim tie"),
        ("club", "banker,punter,stake\n-,10.0,-", "none vs 10"),
        ("club", "Banker's cards,Punter 1 cards,Stake (chips)\nK,A,3", "K vs A stake 3"),
        ("club", 'punter,punter cards,banker,stake\n"King, 2nd ""Al""",A,K,3',
         "K vs A stake «King, 2nd \"Al\"» 3"),
        ("club", "bank,banker,punter\n9,K,A\n,K,A\nlimited 9,K,A\n8,K,A",
         'bank "banker" 9; K vs A; K vs A; K vs A; bank "banker" 8; K vs A'),
        ("old", "elder,trump,dealer tricks\nQd Jd Ks Qs As,9d,3", "trump 9d elder takes 2"),
        ("old", 'exchange,king,elder tricks\n"proposed, refused",dealer late,3',
         "dealer refuses dealer king late elder takes 3"),
        ("old", "dealer,elder,king,dealer tricks\nAs,R2,R2,3\n,,,3\nAs,,,3",
         'game As, "R2"; R2 king As takes 3; deal R2 takes 3; deal As takes 3'),
        ("old", "game,dealer,elder,elder tricks\n1,A,B,3\n2,B,A,3\n2.0,A,B,3",
         "game A, B; B takes 3; game B, A; A takes 3; deal B takes 3"),
        ("old", 'record\n"game A, B"\n"deal\nA takes 3 # fine"', "game A, B; A takes 3"),
        ("club", 'Club 12" table\nnote,record\nrecord,K vs A\nx,A vs K', "K vs A; A vs K"),
        ("club", "banker,punter,bet,punter 2,bet 2\nK,,,A,3", 'K vs A stake "tableau 2" 3'),
        ("club", '"Banker\ncards",punter\nK,A', "K vs A"),
        *(("old", f'exchange,elder tricks\n"{cell}",3', f"{said} elder takes 3") for cell, said in (
            ("stands", "elder stands"), ("refuses", "dealer refuses"), ("-", ""),
            ("accepts", "dealer accepts"), ("exchanged", "dealer accepts"),
            ("elder discards 2, dealer refuses", "elder discards 2, dealer refuses"),
            ("dealer peeks, dealer king, elder claims 1",
             "dealer peeks dealer king elder claims 1"),
        )),
        *(("old", f"king,elder tricks\n{cell},3", f"{said} elder takes 3") for cell, said in (
            ("elder", "elder king"), ("elder king", "elder king"), ("none", ""),
        )),
        ("old", "dealer,elder,king,elder tricks\nKing,Bo,King,3",
         'game "King", Bo; dealer king Bo takes 3'),
        ("old", "dealer,elder,elder tricks\nA,B,3\n,B,3",
         "game A, B; B takes 3; deal A deals B takes 3"),
        ("old", "dealer,elder,king,elder tricks\nAl «Ace»,Bo,Al «Ace»,3",
         'game "Al «Ace»", Bo; dealer king Bo takes 3'),
        ("old", "dealer,elder,elder tricks\nA,B,3\n,A,3", "game A, B; B takes 3; deal A takes 3"),
        ("old", "dealer,elder,elder tricks\nA,B,3\nA,C,3",
         "game A, B; B takes 3; game A, C; C takes 3"),
        ("old", "game,dealer,elder,elder tricks\n1,A,B,3\n,B,A,3\n7,,,\n1,A,B,3",
         "game A, B; B takes 3; deal A takes 3; deal B takes 3"),
        ("old", "elder,elder cards,elder tricks,dealer\nKs Qs,Kh Qh Jh Ah 9h,3,Bo",
         'game Bo, "Ks Qs"; elder Kh Qh Jh Ah 9h elder takes 3'),
        ("club", "bank,banker,banker cards,punter\n9,Al,K,A\n9,Bo,K,A\n9,,K,A\n9 ante 2,Bo,K,A",
         "bank Al 9; K vs A; bank Bo 9; K vs A; K vs A; bank Bo 9 ante 2; K vs A"),
        ("club", "banker,punter,stake,punter 2,punter cards 2,stake 2\nK,,,Al,A,3",
         "K vs A stake Al 3"),
        ("club", "banker,punter,stake,punter 2,punter cards 2\nK,A,3,,", "K vs A stake 3"),
        ("club", 'banker,punter,id\nK,A,"x\ny\nz"\nA,K', "K vs A; A vs K"),
        ("club", "id,banker,punter\nonly a tag,,\n,K,A", "K vs A"),
        ("club", "#,banker,punter\n1,K,A", "K vs A"),
        ("club", "sep=|\nbanker|punter\nK,7|A", "K 7 vs A"),
        ("club", "banker,punter\nK,A\npunter,banker\nK,A", "K vs A; A vs K"),
        ("old", "player 1,score 1,player 2,score 2\nA,5,B,−2", "game A 5, B -2"),
    ],
)  # fmt: skip
def test_cells(command, text, notation):
    assert meaning(sheet(command, text)) == meaning(objects(command, notation))
    assert "error" not in [each["type"] for each in sheet(command, text)]


def test_a_new_banker_with_no_bank_ends_the_last():
    text = "bank,banker,banker cards,punter,stake\n5,Ivan,K,A,1\n,Anna,K,A,9"
    _, bank, round_ = sheet("club", text)
    assert (bank["net"]["Ivan"], round_["showdowns"][0]["chips"], round_["bank"]) == (-1, 9, None)


ROUNDS = "id,banker,punter,stake,punter 2,stake 2\n{}\nlast,K,A"
DEALS = "id,dealer,elder,exchange,king,trump,elder tricks\n{}\nlast,Cy,Di,,,,3"


@pytest.mark.parametrize(
    ("command", "row", "column", "words"),
    [
        ("club", "r,K,A vs Q", 3, '"punter"'),
        ("club", "r,K,A punter Q", 3, '"punter"'),
        ("club", "r,K,A stake 3", 3, '"punter"'),
        ("club", "r,K,A; round", 3, '"punter"'),
        ("club", "r,K,A # Q", 3, '"punter"'),
        ("club", "r,,A", 2, '"banker"'),
        ("club", "r,K,A,Anna,2", 4, '"stake"'),
        ("club", 'r,K,A,"3,000"', 4, '"stake"'),
        ("club", "r,K,A,3.5", 4, '"stake"'),
        ("club", "r,K,A,,,3", 5, '"punter 2"'),
        ("club", "r,K,A A A", 3, '"punter"'),
        ("club", "r,K,A,1,Q,2,3", 1, "more cells"),
        ("club", 'r,"K,A', 1, "quotation"),
        ("club", "r,K,\ufffd", 3, "--encoding"),
        ("club", "r,K," + "A " * 9000, 1, "limit"),
        ("old", "r,A,B,,,,3 king", 7, '"elder tricks"'),
        ("old", "r,A,B,,,9h Ks,3", 6, '"trump"'),
        ("old", "r,A,B,,Zed,,3", 5, '"king"'),
        ("old", "r,A,B,,late,9h,3", 5, '"king"'),
        ("old", "r,A,B,B takes 3,,,", 4, '"exchange"'),
        ("old", f"r,A,{'B' * 101},,,,3", 3, "100 characters"),
        ("old", "r,,Ks Qs,,,,3", 3, "five cards"),
        ("old", "r,A,a,,,,3", 2, "two different"),
        ("old", "r,A,B,,,,6", 7, '"elder tricks"'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_cell_has_its_row_and_column_and_costs_no_other_row(command, row, column, words):
    results = sheet(command, (ROUNDS if command == "club" else DEALS).format(row))
    error, good = (each for each in results if each["type"] != "game")
    assert (error["line"], error["column"], words in error["message"]) == (2, column, True)
    assert (error["tags"]["id"], good["tags"]["id"], good["line"]) == ("r", "last", 3)
    assert good["type"] != "error"


@pytest.mark.parametrize(
    ("command", "text", "words"),
    [
        ("club", "K vs A", "no headings"),
        ("club", "banker,punter,Banker\nK,A,Q", "twice"),
        ("club", "dealer,elder tricks\nA,3", "ecarte report"),
        ("old", "player 1,player 2,date\nA,B,4 Dec", '"score 1"'),
        ("old", "record\nelder takes 3; deal elder takes 4", "second record"),
        *(
            ("old", f"player 1,score 1,player 2,score 2\n{row}", words)
            for row, words in (
                ("A,5,B,", "number of points"),
                ("A,5,B,x", "whole number"),
                ("A,5,B,1 2", '"score 2"'),
                ("A,5,,1", "a name"),
                ("A,5,a,1", '"player 2"'),
            )
        ),
    ],
)
def test_a_sheet_that_cannot_be_read(command, text, words):
    (error, *_) = sheet(command, text)
    assert words in error["message"]


def test_other_columns_are_tags_and_near_misses_are_doubted():
    text = ",Table No,banker,punter,Stkae\n0,007,K,A,3"
    tags = own_tags(sheet("club", as_written(text))[0])
    assert tags == {"column 1": "0", "table no": "007", "stkae": "3"}
    assert call("club --from sheet -e", text).stderr.startswith('args:2:5: column "Stkae"')


@pytest.mark.parametrize("text", ["K vs A\n", "banker,K,punter,A\n", "# banker, punter\nK,vs,A"])
def test_a_csv_file_without_a_header_is_notation(tmp_path, text):
    (tmp_path / "log.csv").write_text(text)
    assert call("club --format brief", tmp_path / "log.csv").output == "punter\n"


def test_an_old_workbook_is_to_be_saved_as_csv():
    assert "as CSV" in call("report season.xls").stderr


def test_a_title_between_two_evenings_is_passed_over():
    header = "player 1,score 1,player 2,score 2"
    result = call(
        "old --from sheet --format brief -e",
        f"{header}\nA,5,B,3\nSecond evening\n{header}\nA,1,B,5",
    )
    assert (result.stdout, "title" in result.stderr, result.exit_code) == ("5 3\n1 5\n", True, 0)


@pytest.mark.parametrize(("above", "line"), [("", 2), ("sep=,\n", 2), ('"Friday\nnight"\n\n', 4)])
def test_rows_are_numbered_as_a_spreadsheet_shows_them(above, line):
    assert sheet("club", f"{above}banker,punter\nK,A")[0]["line"] == line


def test_an_open_quote_costs_its_own_row_alone():
    results = sheet("club", 'banker,punter\n"K,A\nA,K\nK,A')
    assert [(each["type"], each["line"]) for each in results] == [
        ("error", 2), ("round", 3), ("round", 4),
    ]  # fmt: skip


def test_text_after_a_closed_quote_is_more_of_the_cell():
    assert sheet("club", 'banker,punter,id\nK,A,"x" y')[0]["tags"] == {"id": "x y"}
    assert sheet("club", 'banker,punter,id\n"K" 7,A,"x')[0]["code"] == "open-quote"


def test_a_bad_bank_is_one_error_however_many_rows_repeat_it():
    results = sheet("club", "bank,banker,punter\nlots,K,A\nlots,K,A\nmore,K,A")
    assert [each["line"] for each in results if each["type"] == "error"] == [2, 4]


def test_the_option_outranks_the_files_name(tmp_path):
    (path := tmp_path / "log.csv").write_text("banker,punter\nK,A")
    verdicts = [call(f"club --format brief {x}", path).stdout for x in ("", "--from notation")]
    assert verdicts == ["punter\n", "error\n"]


@pytest.mark.parametrize(("verdict", "status"), [("punter", 0), ("banker", 1)])
def test_a_verdict_is_checked_after_a_repeated_header_has_moved_it(tmp_path, verdict, status):
    (path := tmp_path / "rounds.csv").write_text(
        "banker cards,punter cards,verdict,note\nK,A,punter,\n"
        f"banker cards,punter cards,note,verdict\nK,A,late,{verdict}\n"
    )
    result = call("club --format brief", path)
    assert (result.stdout, result.exit_code) == ("punter\npunter\n", status)
