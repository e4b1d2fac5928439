"""How a sheet is found and read: an input on each side of each condition.

The rows of a sheet are parted by a bar.
"""

import datetime
import io

import openpyxl
import pytest
from test_edges import cases, for_each

from ecarte_cli.model.entries.club import BankLine, PaidLine
from ecarte_cli.model.entries.common import Unread
from ecarte_cli.model.entries.old import GameLine
from ecarte_cli.model.findings import Unreadable
from ecarte_cli.model.origin import TabName
from ecarte_cli.reading.interpreter import ReadOptions
from ecarte_cli.reading.roster import Roster
from ecarte_cli.reading.sheet import workbook
from ecarte_cli.reading.sheet.find import Start, sheet_in
from ecarte_cli.reading.sheet.header import column_named, header_of
from ecarte_cli.reading.sheet.other_columns import bearings
from ecarte_cli.reading.sheet.payments import is_named_as_debts
from ecarte_cli.reading.sheet.rows import Row, rows_of
from ecarte_cli.reading.source import read, read_tab

RESULTS = "player 1,score 1,player 2,score 2"
ROUNDS = "banker,punter"
NAMED = "banker,banker cards,punter,punter cards"
DEALS = "dealer,elder,elder tricks"
PAYMENTS = "payer,payee,amount"
FOR_TOTALS = ReadOptions(for_totals=True)


def lines(text):
    return iter([f"{line}\n" for line in text.split("|")])


# The header


@cases({
    "stake 1": ["Stake", "stake (chips)", "Stake A", "first bet"],
    "stake 2": ["2 stake", "StakeB", "2nd stake"],
    "punter cards 2": ["cards punter 2", "Punter’s hand 2", "punterBCards"],
    "player 1": ["Home", "Player A", "P1"],
    "a": ["A"],
    "": ["#stake", " # stake"],
})  # fmt: skip
def test_the_column_that_a_heading_names(text, expected):
    assert column_named(text) == expected


@cases({
    None: ["banker", "banker,date", "from,to", "to,amount", "game,date", "player,date"],
    "notation: record 1": ["date,record"],
    "notation: record 2": ["banker,punter,record"],
    "rounds: banker 0, punter 1 1": [ROUNDS, "banker,punter,banker"],
    "rounds: banker 0, punter 1 1, stake 9 2": ["banker,punter,stake 9,stake 10"],
    "deals: dealer 0, elder 1": ["dealer,elder,winner,loser"],
    "deals: game 0, king 1": ["game,king", "game,king,winner"],
    "payments: amount 2, from 0, to 1": [PAYMENTS, "debtor,creditor,debt", "payer,payee,sum,from"],
    "results: player 1 0, player 2 2, score 1 1, score 2 3": [
        RESULTS, "player,score,player,score", "P1_Name,P1_Pts,P2_Name,P2_Pts",
        "player 1,score,player,score 2", "player,score,opponent,opponent score",
        "player 1,player 1 result,player 2,player 2 result", f"{RESULTS},home team,away team",
        "home,home score,away,away score", f"{RESULTS},P1_Nick", f"{RESULTS},score",
    ],
    "results: player 1 0, player 2 1, score 2": [
        "player 1,player 2,score", "player 1,player 2,score,P1 pts", "P1 nick,P2 nick,score",
        "player 1,player 2,score,P3 nick,P1 mood,#P1 pts",
    ],
    "results: player 1 0, player 2 1": [
        "player 1,player 2,P3 pts,P1 mood,#P1 pts,P1 pts 2", "P1's nick,the P2 nick",
    ],
    "results: player 1 2, player 2 3": ["home,away,player 1,player 2"],
    "results: player 1 0, player 2 1, winner 2": [
        "player 1,player 2,winner,P1 pts", "player,player,winner,loser",
    ],
    "results: player 1 0, player 2 1, winner 0": [
        "winner,loser", "winner,loser,player", "winner,loser,home score,away score",
        "winner,loser,team 1,team 2,score 1,score 2",
    ],
    "results: player 1 0, player 2 1, score 1 2, score 2 3, winner 0": [
        "winner,loser,score 1,score 2", "winner,loser,winner score,loser score",
        "winner,loser,score 1,score 2,team", "winner,loser,home score,away score,player",
    ],
    "results: player 1 0, player 2 1, score 1 3, score 2 2, winner 1": [
        "loser,winner,winner score,loser score",
    ],
    "results: player 1 1, player 2 2, winner 1": ["game,winner,loser"],
    "results: player 1 2, player 2 3, winner 2": ["game,dealer,winner,loser"],
})  # fmt: skip
def test_the_kind_and_the_columns_of_a_sheet(text, expected):
    header = header_of(text.split(","))
    columns = header and ", ".join(f"{name} {at}" for name, at in sorted(header.columns.items()))
    assert (header and f"{header.kind}: {columns}") == expected


@for_each(
    ("text", "quality", "expected"),
    [
        ("trump,punter", "lacking", "banker"),
        ("trump,banker cards", "lacking", "punter"),
        ("player 1,player 2", "lacking", "score 1"),
        ("player 1,player 2,score 1,winner", "lacking", "score 2"),
        ("player 1,player 2,winner", "lacking", None),
        ("player 1,player 2,score", "lacking", None),
        ("player 1,score", "lacking", "player 2"),
        ("winner,loser,stake,game stake", "stake_column", 3),
        ("dealer,elder,stake,stake", "stake_column", 2),
        ("banker,punter,stake", "stake_column", None),
        ("banker,punter,banker hand,banker cards", "repeated", None),
        ("player 1,player 2,winner,winner", "repeated", None),
        ("banker,punter,player 1,winner", "tags", {"player 1": 2, "winner": 3}),
        ("banker,punter,Banker", "repeated", 2),
        ("banker,punter,банкомет", "repeated", None),
        ("banker,punter,date,date", "repeated", None),
        ("winner,loser,home score,away score", "side_scores", [2, 3]),
        ("winner,loser,team 1,team 2,score 1,score 2", "side_scores", []),
        ("banker,punter,, Note  here ,,", "tags", {"column 3": 2, "note here": 3}),
        ("# Date,banker,punter,#x", "tags", {"date": 0, "#x": 3}),
        ("#,banker,punter", "tags", {"#": 0}),
        ("game,dealer,elder", "tags", {"game": 0}),
        ("player 1,player 2,winner", "tags", {"winner": 2}),
        ("winner,loser", "tags", {}),
    ],
)
def test_what_a_header_says(text, quality, expected):
    assert getattr(header_of(text.split(",")), quality) == expected


@cases({
    "": [
        f"{ROUNDS},status note", f"{ROUNDS},#status", f"{ROUNDS},state of the room",
        f"{ROUNDS},player 3", f"{ROUNDS},fine", f"{RESULTS},paid", f"{RESULTS},,player 3",
        f"{RESULTS},verdict", f"{RESULTS},fine", f"{RESULTS},stake,side bet", f"{RESULTS},revokes",
        f"{ROUNDS},stake,stak x", f"{ROUNDS},q", f"{DEALS},trump,trumpp x", f"{PAYMENTS},bet x",
        f"{RESULTS},scor", f"{ROUNDS},state of room", f"{ROUNDS},p", f"{ROUNDS},#side bet",
    ],
    "status": [f"{ROUNDS},status", f"{ROUNDS},game status"],
    "void": [f"{ROUNDS},cancelled"],
    "currency": [f"{PAYMENTS},currency"],
    "surplus": [f"{ROUNDS},partner"],
    "spare": [f"{RESULTS},player 3", f"{PAYMENTS},games", f",{RESULTS},player 3"],
    "verdict": [f"{ROUNDS},outcome"],
    "column from, to, amount": [f"{ROUNDS},paid", f"{RESULTS},stake,paid"],
    "column exchange": [f"{DEALS},fine", f"{DEALS},who revoked", f"{DEALS},revoke"],
    "column stake": [f"{RESULTS},side bet", f"{DEALS},side bet", f"{ROUNDS},stak",
                     f"{ROUNDS},stake,side bet"],
    "column bet": [f"{ROUNDS},bot", f"{ROUNDS},bet size"],
    "column stake 2": [f"{ROUNDS},stake,stak 2"],
    "column trump": [f"{ROUNDS},trunp", f"{DEALS},trump suit"],
})  # fmt: skip
def test_how_an_unread_column_bears_on_a_row(text, expected):
    found = bearings(header_of(text.split(","))).values()
    assert " ".join(part for bearing in found for part in bearing).strip() == expected


# Finding the sheet


def found_in(text, *, is_likely):
    start = Start(lines(text), is_likely=is_likely)
    if sheet := start.sheet():
        return f"row {sheet.number} under {len(sheet.titles)}"
    fault = start.foreign_table()
    return fault.code if fault else "log"


@for_each(
    ("text", "if_likely", "otherwise"),
    [
        ("banker,punter|K,A", "row 1 under 0", "row 1 under 0"),
        ("banker,punter||K,A", "row 1 under 0", "row 1 under 0"),
        ("banker,punter", "row 1 under 0", "log"),
        ("winner,loser|K vs A", "row 1 under 0", "log"),
        ("winner,loser||K vs A", "row 1 under 0", "log"),
        ("winner,loser|winner,loser|Al,Bo", "row 1 under 0", "row 2 under 1"),
        ("# winner,loser|K vs A", "log", "log"),
        ("#,winner,loser|K vs A", "row 1 under 0", "log"),
        ("# date,winner,loser|K vs A", "log", "log"),
        ("# date,winner,loser|1,Al,Bo", "row 1 under 0", "row 1 under 0"),
        ("banker, K, punter, A", "log", "log"),
        ("banker;K;punter;A", "log", "log"),
        ("record,id|K vs A,", "row 1 under 0", "row 1 under 0"),
        ("record,id|K vs A", "row 1 under 0", "log"),
        ("record,|K vs A,", "row 1 under 0", "log"),
        ("Friday night|winner,loser|Al,Bo", "row 2 under 1", "row 2 under 1"),
        ("Game night|winner,loser|Al,Bo", "row 2 under 1", "row 2 under 1"),
        ("x # elder|winner,loser|Al,Bo", "row 2 under 1", "row 2 under 1"),
        ("K vs A|winner,loser|Al,Bo", "row 2 under 1", "log"),
        ("sep=:|winner:loser|Al:Bo", "row 1 under 0", "row 1 under 0"),
        ("sep=:|Friday|winner:loser|Al:Bo", "row 2 under 1", "row 2 under 1"),
        ("Friday|sep=:|winner:loser", "log", "log"),
        ('sep="|winner,loser|Al,Bo', "row 1 under 0", "row 1 under 0"),
        ("Friday|" * 29 + "winner,loser|Al,Bo", "row 30 under 29", "row 30 under 29"),
        ("x,y|" * 30 + "winner,loser|Al,Bo", "header/too-far", "header/too-far"),
        ("colour,size|red,big", "header/foreign", "header/foreign"),
        ("colour,size|# why||red,big|# why", "header/foreign", "header/foreign"),
        ("colour,size", "header/foreign", "log"),
        ("colour,size|red,elder", "header/foreign", "log"),
        ("colour,size|red,big|K vs A|red,big", "log", "log"),
        ("one|two|colour,size|red,big", "log", "log"),
        ("one|colour,size|red,big", "header/foreign", "header/foreign"),
        ("x" * 16_385 + "|winner,loser|Al,Bo", "row 2 under 1", "row 2 under 1"),
        ("x" * 65_536 + "|winner,loser|Al,Bo", "log", "log"),
        ("winner,loser|game Al, Bo", "row 1 under 0", "log"),
        ("colour|red", "log", "log"),
        ("1st,red|2nd,big", "header", "header"),
        ("red,1|big,2", "header", "header"),
        ("r1,2nd|big,red", "header/foreign", "header/foreign"),
        (",|red,big", "header", "header"),
        ("r\ufffdd,big|red,big", "encoding", "encoding"),
        ("colour,size|r\ufffdd,big", "header/foreign", "header/foreign"),
    ],
)
def test_a_sheet_or_a_log(text, if_likely, otherwise):
    assert [found_in(text, is_likely=each) for each in (True, False)] == [if_likely, otherwise]


def test_the_limits_on_where_a_tabs_header_lies():
    assert sheet_in(iter([Row(30, [""] * 254 + ["winner", "loser"])])).number == 30
    for row in (Row(31, ["winner", "loser"]), Row(1, [""] * 255 + ["winner", "loser"])):
        with pytest.raises(Unreadable) as raised:
            sheet_in(iter([row]))
        assert raised.value.code == "header/too-far"


@for_each(
    ("text", "expected"),
    [
        ('a,"b|c",d|e', [["a", "b\nc", "d"], ["e"]]),
        ('a,",b|c,",d', [["a", '"', "b"], ["c", '"', "d"]]),
        ('a,"b|c|d', ["open-quote", ["c"], ["d"]]),
        ('"a"b,c|d', [["ab", "c"], ["d"]]),
        ('a,"b|",c', [["a", "b\n", "c"]]),
        ("a" * 16_384 + "|b", [["a" * 16_384], ["b"]]),
        ("a" * 16_385 + "|b", ["too-long/record", ["b"]]),
    ],
)
def test_the_rows_of_some_lines(text, expected):
    rows = list(rows_of(lines(text), ","))
    assert [row.fault.code if row.fault else row.cells for row in rows] == expected
    assert [row.number for row in rows] == [*range(1, len(rows) + 1)]


@for_each(
    ("source", "title", "expected"),
    [
        ("debts.csv", "", True),
        ("debts/march.csv", "", False),
        ("debt payments.csv", "", False),
        ("debts to be paid.csv", "", True),
        ("debts.csv", "Payments", False),
        ("payments.csv", "Debts", True),
        (TabName("payments.xlsx", "Debts"), "", True),
        (TabName("debts.xlsx", "Payments"), "", False),
        (TabName("debts.xlsx", "March"), "", True),
    ],
)
def test_a_sheet_that_is_named_as_debts(source, title, expected):
    assert is_named_as_debts(source, [Row(1, [title])]) == expected


# The rows


def told(entry):
    match entry:
        case Unread():
            return entry.fault.code
        case GameLine():
            scores = [f"{player}{'' if n is None else n}" for _, player, n in entry.entrants]
            marks = {
                f"won by {entry.winner}": entry.winner,
                f"for {entry.stake}": entry.stake is not None,
                "if won": entry.if_won,
                "new day": entry.is_new_day,
            }
            return " ".join(["game", *scores, *filter(marks.get, marks)])
        case BankLine():
            return "bank if broken" if entry.if_broken else "bank"
        case PaidLine():
            return f"{'debt' if entry.is_debt else 'paid'} {entry.chips}"
    return type(entry).__name__.removesuffix("Record").lower()


def entries(text, options=FOR_TOTALS):
    return list(read(lines(text), "a.csv", None, options, Roster()))


@cases({
    "game Al5 Bo3": [
        f"{RESULTS}|Al,5,Bo,3", f'{RESULTS}|Al,5.0,Bo,"3,00"', f"{RESULTS}|Al,five,Bo,3,,",
        "player 1,player 2,score|Al,Bo,5 : 3", f"{RESULTS},winner|Al,5,Bo,3,-",
        f"{RESULTS},winner|Al,5,Bo,3,Cy [as written]", f"{RESULTS},stake|Al,5,Bo,3,-",
        f"{RESULTS},stake|Al,5,Bo,3,lots [as written]", f"{RESULTS}|Al,5,Bo,3|Total,5,,3",
        f"date,{RESULTS}|,Al,5,Bo,3|Total,Al,5,Bo,3", f"date,{RESULTS}|,Al,5,Bo,3|Total so far,x",
        f"id,{RESULTS}|1,Al,5,Bo,3|Total:,Al,5,Bo,3", f"id,{RESULTS}|1,Al,5,Bo,3|,,5,Total,3",
        f"{RESULTS}|Al,5,Bo,3|Total games,5,,3", f"id,x,{RESULTS}|1,,Al,5,Bo,3|,Total,,5,,3",
        f"{RESULTS}|Al,5,Bo,3|score 2,player 2,score 1,player 1", f"{RESULTS},x|Al,5,Bo,3|,,,,y",
        f"{RESULTS}|Friday night|Al,5,Bo,3", f"# Al beat Bo 5-1|{RESULTS}|Al,5,Bo,3",
        f"[as written]|Al beat Bo 5-1|{RESULTS}|Al,5,Bo,3", f"{RESULTS},status|Al,5,Bo,3,Played.",
        f"{RESULTS},status|Al,5,Bo,3,yes", f"{RESULTS},status|Al,5,Bo,3,1",
        f"{RESULTS},status|Al,5,Bo,3,-", f"{RESULTS},void|Al,5,Bo,3,no",
        f"{RESULTS},player 3|Al,5,Bo,3,yes", f"{RESULTS},player 3|Al,5,Bo,3,no",
        f"{RESULTS},#note|Al,5,Bo,3,cancelled", f"{RESULTS},note|Al,5,Bo,3,nearly cancelled",
        f"{RESULTS},void,as written|Al,5,Bo,3,yes,yes", f"id,{RESULTS}|Friday night|1,Al,5,Bo,3",
    ],
    "game Al5 Bo3 for 0": [f"{RESULTS},stake|Al,5,Bo,3,0"],
    "game Al5 Bo3 for 2": [f"stake,{RESULTS}|{RESULTS},stake|Al,5,Bo,3,2"],
    "game Al0 Bo0": [f"{RESULTS}|Al,,Bo,", f"{RESULTS},status|Al,-,Bo,-,later",
                     "player 1,player 2,score|Al,Bo,-:-"],
    "game Al10 Bo-2": [f"{RESULTS}|Al,10,Bo,-2", "player 1,player 2,score|Al,Bo,10--2"],
    "game Sum5 Bo3": [f"{RESULTS}|Sum,5,Bo,3", f"{RESULTS}|Sum,5,Bo,3|Sum,5,,3"],
    "game Al Bo won by Al": ["winner,loser|Al,Bo", "player 1,player 2,winner|Al,Bo,al"],
    "game Anna5 Bo Roe3 won by Anna": [f"{RESULTS},winner|Anna,5,Bo Roe,3,Ana"],
    "game Anna3 Bo Roe5 won by Bo Roe": [f"{RESULTS},winner|Anna,3,Bo Roe,5,Roe"],
    "game Anna5 Ana Roe3 won by Anna": [f"{RESULTS},winner|Anna,5,Ana Roe,3,Ana"],
    "game Al5 Bo3, game Al5 Bo3": [
        f"id,{RESULTS}|1,Al,5,Bo,3|2,Al,5,Bo,3", f"id,{RESULTS}|,Al,5,Bo,3|,Al,5,Bo,3",
        f"table,{RESULTS}|1,Al,5,Bo,3|1,Al,5,Bo,3", f"{RESULTS},ccy|Al,5,Bo,3,EUR|Al,5,Bo,3,eur",
        f"{RESULTS}|Al,5,Bo,3|score 2,player 2,score 1,player 1|3,Bo,5,Al",
    ],
    "game Al5 Bo3, repeated/id": [f"id,{RESULTS}|1,Al,5,Bo,3|1,Al,5,Bo,3"],
    "game Al5 Bo3, unread-column/currency": [f"{RESULTS},ccy|Al,5,Bo,3,EUR|Al,5,Bo,3,USD"],
    "game Al5 Bo3, ambiguous-name/two-players": [f"{RESULTS}|Al,5,Bo,3|Al/Bo,5,Cy,3"],
    "ambiguous-name/winner": [
        f"{RESULTS},winner|Ann,5,Bo,3,Ana", f"{RESULTS},winner|Al Roe,5,Bo Roe,3,Roe",
    ],
    "ambiguous-name/placeholder": [f"{RESULTS}|Al,5,BYE,0"],
    "unknown-player": ["player 1,player 2,winner|Anna,Bo,Ana"],
    "bad-number/winner": [f"{RESULTS},winner|Al,5,Bo,5,Al", f"{RESULTS},winner|Al,5,Bo,3,Bo"],
    "bad-number/games": [
        f"{RESULTS}|Al,5 5,Bo,3", f"{RESULTS}|Al,5-3 5-1,Bo,3",
        "player 1,player 2,score|Al,Bo,5-3 5-1", "player 1,player 2,score|Al,Bo,5-3/5-1",
    ],
    "bad-number/scores": ["player 1,player 2,score|Al,Bo,5", "player 1,player 2,score|Al,Bo,5/3"],
    "bad-number/date": [
        "player 1,player 2,score|Al,Bo,5-Mar", "player 1,player 2,score|Al,Bo,05:03",
        "player 1,player 2,score|Al,Bo,5/3/2026",
    ],
    "bad-number": [f"{RESULTS}|Al,x,Bo,3", f'{RESULTS}|Al,"5,000",Bo,3', f"{PAYMENTS}|Al,Bo,-1"],
    "incomplete": [
        f"{RESULTS}|Al,,Bo,3", f"{RESULTS}|Al,5,,3", f"{RESULTS}|Friday", f"{PAYMENTS}|Al,Bo,",
        f"{RESULTS}|Friday night,5", f"{PAYMENTS}|,Bo,3", f"{RESULTS}|K 7", f"{ROUNDS},void|,A,yes",
        f"x,{RESULTS},y|1,,5,,3,Total",
    ],
    "too-long/name": [f"{RESULTS}|{'A' * 101},5,Bo,3", f"{PAYMENTS}|{'A' * 101},Bo,3"],
    "header/cells": [f"{RESULTS}|Al,5,Bo,3,x"],
    "open-quote": [f'{RESULTS}|Al,5,"Bo,3'],
    "game Al5 Bo3, unread-column/status": [
        f"{RESULTS},void|Al,5,Bo,3,yes [as written]|Al,5,Bo,3,yes",
        f"{RESULTS},void||Al,5,Bo,3|Al,5,Bo,3,yes",
        f"{RESULTS},void|Al,5,Bo,3|void,{RESULTS}|yes,Al,5,Bo,3",
    ],
    "game Al Bo, unread-column/status": [f"{DEALS},void|Al,Bo,3,yes"],
    "unknown-word": ["record|Friday night"],
    "header/twice": [f"{ROUNDS},banker|K,A,Q"],
    "header/column": ["trump,banker|h,K", f"{ROUNDS},stake 2|K,A,3"],
    "encoding": [f"{RESULTS},x|Al,5,Bo,3,\ufffd"],
    "ambiguous-line/result": [f"Al beat Bo|{RESULTS}", f"{RESULTS}|Anna beat Boris"],
    "unread-column/status": [
        f"{RESULTS},status|Al,5,Bo,3,later", f"{RESULTS},status|Al,5,Bo,3,no",
        f"{RESULTS},status|Al,5,Bo,3,paid", f"{RESULTS},void|Al,5,Bo,3,yes",
        f"{RESULTS},note|Al,5,Bo,3,rain: cancelled", f"{PAYMENTS},status|Al,Bo,3,later",
        f"{RESULTS},void,as written|Al,5,Bo,3,yes,no", "winner,loser,void|Al,Bo,yes",
        f"{RESULTS},x,void|Al,5,Bo,3,,yes",
    ],
    "unread-column/surplus": [f"{RESULTS},player 3|Al,5,Bo,3,Cy"],
    "unread-column/stake": [f"{RESULTS},stake|Al,5,Bo,3,lots"],
    "unread-column/side-score": ["winner,loser,home score,away score|Al,Bo,5,3"],
    "paid 3": [f"{PAYMENTS}|Al,Bo,3", "from,to,sum|Al,Bo,3.00", f"{PAYMENTS},status|Al,Bo,3,paid",
               f"Debts|{PAYMENTS}|Al,Bo,3", "payer,creditor,sum|Al,Bo,3 [as written]"],
    "debt 3": ["debtor,to,amount|Al,Bo,3", "Debts|from,to,owed|Al,Bo,3"],
    "ambiguous-sheet": ["payer,creditor,sum|Al,Bo,3", "Debts|from,to,sum|Al,Bo,3"],
    "round": [
        f"{ROUNDS}|K,A", f"{ROUNDS},winner|K,A,punter", f"{ROUNDS},winner|K,A,-",
        f"{ROUNDS},winner|K,A,n/a", f"{ROUNDS},winner|K,A,tie", f"{NAMED},winner|Cy,K,Di,A,Cy",
        f"{NAMED},winner|Cy,K,Di,A,Di", f"{ROUNDS},winner|K,A,who [as written]",
        f"{ROUNDS},punter 2,winner|K,A,,punter", f"{ROUNDS},bank|K,A,-", "record|K vs A",
        f"{ROUNDS}|K,A|Total,12", f"{NAMED}|Cy,K,Di,A|Total,,,", f"{ROUNDS},x|K,A,total|Total,2,y",
    ],
    "unread-column": [
        f"{ROUNDS},winner|K,A,who", f"{ROUNDS},punter 2,winner|K,A,Q,punter",
        f"{ROUNDS},claim,winner|K,A,punter,punter",
    ],
    "misplaced-word/cell": [
        "exchange,king|elder takes 3,",
        f"{ROUNDS}|K,A stake 3", f"{ROUNDS},stake|K,A,3 stake 4",
    ],
    "misplaced-word/record": ["record|K vs A; K vs Q"],
    "bank, round, bank if broken, round": [
        f"{ROUNDS},bank|K,A,9|K,A,limited 9", f"{NAMED},bank|Cy,K,,A,9|,K,,A,9",
        f"date,{ROUNDS},bank|4.12.2026,K,A,9|4 Dec 2026,K,A,9",
        f"date,{ROUNDS},bank|4.12.2026,K,A,9|ditto,K,A,9",
        f"date,{ROUNDS},bank|,K,A,9|4.12.2026,K,A,9",
        f"date,{ROUNDS},bank|4.12.2026,K,A,9|whenever,K,A,9",
    ],
    "bank, round, bank, round": [
        f"{ROUNDS},bank|K,A,9|K,A,8", f"{ROUNDS},bank|K,A,9|K,A,9 ante 1",
        f"{NAMED},bank|Cy,K,,A,9|Di,K,,A,9",
    ],
    "bank, round, round": [f"{NAMED},bank|Cy,K,,A,9|Cy,K,,A,"],
    "round, round": [f"{NAMED},bank|Cy,K,,A,|Di,K,,A,", f"{NAMED}|Sum,K,Di,A|Sum,7,,2"],
    "bank, round, bankend, round, round": [f"{NAMED},bank|Cy,K,,A,9|Di,K,,A,|Ed,K,,A,"],
    "bank, round, bankend, bank, round": [f"date,{ROUNDS},bank|4.12.2026,K,A,9|5.12.2026,K,A,9"],
    "bank, round, bank if broken, round, bankend, bank, round": [
        f"date,{ROUNDS},bank|4.12.2026,K,A,9|whenever,K,A,9|5.12.2026,K,A,9",
    ],
    "bank, round, bankend, bank, ambiguous-date/backwards": [
        f"date,{ROUNDS},bank|5.12.2026,K,A,9|4.12.2026,K,A,9",
    ],
    "bank, round, ambiguous-date/same-day": [f"date,{ROUNDS},bank|4/12/2026,K,A,9|4 Dec,K,A,9"],
    "incomplete, round, round": [f"{ROUNDS},bank|K,A,limited|K,A,limited"],
    "deal": [
        f"{DEALS}|Kh Qh,,3", f"{DEALS},game|,,3,1|,,,2", "exchange,king|stands,none",
        "exchange,king|-,elder",
    ],
    "game Al Bo, deal": [f"{DEALS}|Al,Bo,3", f"{DEALS},king|Al,Bo,3,Bo"],
    "game As Bo, deal": [f"{DEALS}|As,Bo,3"],
    "game Kh Qh Bo, deal": [f"{DEALS},dealer cards|Kh Qh,Bo,3,"],
    "game Al Bo, deal, game Bo Al if won, deal": [
        f"{DEALS},game|Al,Bo,3,1|Bo,Al,3,;",
        f"{DEALS}|Al,Bo,3|Bo,Al,3", f"{DEALS},game|Al,Bo,3,1|Bo,Al,3,",
        f"date,{DEALS}|4/12/2026,Al,Bo,3|4 Dec,Bo,Al,3",
    ],
    "game Al Bo, deal, game if won, deal": [f"{DEALS}|Al,Bo,3|,,3", f"{DEALS}|Al,Bo,3|,Al,3"],
    "game Al Bo, deal, game Bo Al, deal": [f"{DEALS},game|Al,Bo,3,1|Bo,Al,3,2"],
    "game Al Bo, deal, game Al Cy, deal": [f"{DEALS}|Al,Bo,3|Al,Cy,3"],
    "game Al Bo, deal, game Bo Al if won new day, deal": [
        f"date,{DEALS}|4.12.2026,Al,Bo,3|5.12.2026,Bo,Al,3",
    ],
    "game Al Bo, deal, incomplete/pair": [f"{DEALS}|Al,Bo,3|Cy,,3"],
    "incomplete/pair": [f"{DEALS}|Al,Al,3", f"{DEALS}|Al,,3"],
})  # fmt: skip
def test_the_entries_of_a_sheet(text, expected):
    assert ", ".join(map(told, entries(text))) == expected


def test_an_id_may_be_repeated_where_nothing_is_added_up():
    found = entries("id,winner,loser|1,Al,Bo|1,Al,Bo", ReadOptions())
    assert list(map(told, found)) == ["game Al Bo won by Al"] * 2


@for_each(
    ("text", "game", "code", "word"),
    [(f"id,{ROUNDS}", "old", "other-game/club", "banker"),
     ("id,Loser,Winner", "club", "other-game/old", "Loser")],
)  # fmt: skip
def test_a_sheet_of_the_other_game(text, game, code, word):
    (refused,) = entries(text, ReadOptions([game]))
    assert (refused.fault.code, refused.fault.facts["word"], refused.game) == (code, word, game)


@for_each(
    ("text", "column"),
    [
        (f"{PAYMENTS}|Al,Bo,3", 1),
        ("amount,payee,payer|3,Bo,Al", 3),
        (f"{RESULTS}|Al,5,Bo,x", 4),
        (f"{RESULTS}|Al,5,Bo,3\ufffd", 4),
        (f"x,{DEALS}|,Al,Al,3", 2),
        (f"{ROUNDS},stake|K,A,3 claim banker", 3),
    ],
)
def test_the_cell_that_is_blamed(text, column):
    (refused,) = entries(text, ReadOptions())
    assert refused.origin.place(refused.fault.at).column == column


@for_each(
    ("text", "warnings"),
    [
        (f"{DEALS}|Friday night|Al,Bo,3", [0, 1]),
        (f"{ROUNDS},bank|Friday night|K,A,9", [0, 1]),
        ("winner,loser|Friday night|Al,Bo|Al,Bo", [1, 0]),
        (f"{RESULTS}|Friday night|Al,0,Bo,0", [1]),
        ("winner,loser|[as written]|Friday night|Al,Bo", [0]),
    ],
)
def test_which_entry_warns_of_a_title_among_the_rows(text, warnings):
    assert [len(entry.origin.warnings) for entry in entries(text)] == warnings


@for_each(
    ("text", "days"),
    [
        ("date,winner,loser|4.12.2026,Al,Bo|,Al,Bo|ditto,Al,Bo|5.12.2026,Al,Bo", [4, 4, 4, 5]),
        ("timestamp,winner,loser|4.12.2026 19:30,Al,Bo|,Al,Bo|soon,Al,Bo", [4, None, None]),
        ("timestamp,date,winner,loser|5.12.2026 00:30,4.12.2026,Al,Bo", [4]),
        ("note,winner,loser|4.12.2026,Al,Bo", [None]),
    ],
)
def test_the_day_of_each_row(text, days):
    assert [(date := each.origin.date) and date.days[0].day for each in entries(text)] == days


# Workbooks

DAY = datetime.date(2026, 3, 5)


@pytest.fixture(scope="module")
def tabs():
    """One workbook, with a tab for each case."""
    book = openpyxl.Workbook()
    head = ["date", "winner", "loser", "stake", "note", "status"]
    for title, rows in {
        "values": [[True, 0.1 + 0.2, 3.0, DAY, datetime.datetime(2026, 3, 5, 7, 30),
                    datetime.time(7, 30, 15), None, "x"]],
        "error in a note": [head, [None, "Al", "Bo", None, "#REF!"]],
        "error in a status": [head, [None, "Al", "Bo", None, None, "#REF!"]],
        "error in a date": [head, ["#REF!", "Al", "Bo"]],
        "formula in a stake": [head, [None, "Al", "Bo", "=1+1"]],
        "zero in a stake": [head, [None, "Al", "Bo", 0]],
        "date in a name": [head, [None, "Al", DAY]],
        "date in a game": [["game", "exchange", "king"], [DAY, "stands"]],
        "stray": [head, [None, "Al", "Bo", None, None, None, "x"]],
        "merged date": [head, [DAY, "Al", "Bo"], [None, "Al", "Bo"]],
        "merged name": [head, *[[None, "Al", "Bo"]] * 3],
    }.items():  # fmt: skip
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book["merged date"].merge_cells("A2:A3")
    book["merged name"].merge_cells("B2:B3")
    book.save(file := io.BytesIO())
    return {tab.name.tab: tab for tab in workbook.tabs_of(file, "a.xlsx")}


def test_the_text_of_each_kind_of_value(tabs):
    (row,) = tabs["values"].rows()
    assert row.cells == ["TRUE", "0.3", "3", "2026-03-05", "2026-03-05 07:30", "07:30:15", "", "x"]


@cases({
    "game Al Bo won by Al": ["error in a note"],
    "game Al Bo won by Al for 0": ["zero in a stake"],
    "bad-cell/error": ["error in a status", "error in a date"],
    "bad-cell/formula": ["formula in a stake"],
    "bad-number/date": ["date in a name"],
    "deal": ["date in a game"],
    "header/stray": ["stray"],
    "game Al Bo won by Al, game Al Bo won by Al": ["merged date"],
    "game Al Bo won by Al, bad-cell/merged, game Al Bo won by Al": ["merged name"],
})  # fmt: skip
def test_the_entries_of_a_tab(tabs, text, expected):
    assert ", ".join(map(told, read_tab(tabs[text], FOR_TOTALS, Roster()))) == expected


@for_each(
    ("text", "expected"),
    [
        (f"{NAMED},winner|Cy,K,Di,A,Cy", "Cy Di banker"),
        (f"{NAMED},winner|Cy,K,Di,A,Di", "Cy Di punter"),
        (f"{NAMED},winner|Cy,K,Di,A,|,K,Di,A,Cy", "None Di banker"),
        (f"{ROUNDS},punter 2|K,A,Q", "None None None"),
        (f"{ROUNDS},punter 2|K,,Q", "None tableau 2"),
        (f"{NAMED},punter 2,punter 2 cards|Cy,K,,,Di,Q", "Cy Di"),
        (f"{NAMED},claim|Cy,K,,A,tie", "Cy None an-carte"),
    ],
)
def test_whose_hands_a_row_shows_and_what_it_claims(text, expected):
    said = entries(text)[-1].statements
    assert " ".join(str(getattr(each, "verdict", None) or each.player) for each in said) == expected


def test_the_second_name_in_a_row_is_blamed_in_its_own_cell():
    known = Roster()
    list(read(lines("game Al, Bo"), "log", None, ReadOptions(), known))
    (paid,) = read(lines(f"{PAYMENTS}|Al,Cy,3"), "a.csv", None, ReadOptions(), known)
    assert paid.origin.place(paid.fault.at).column == 2
    (game,) = entries(f"{RESULTS}|Al,5,Bo,3")
    places = [game.origin.place(entrant.at) for entrant in game.entrants]
    assert [(place.column, place.caret) for place in places] == [(1, 0), (3, 0)]


@for_each(
    ("one", "other", "alike", "mistaken"),
    [("Anna", "Anna (guest)", 1, 1), ("Anna", "Anna*", 1, 1), ("Anna", "Anma", 1, 0),
     ("Anna (host)", "Anna (guest)", 0, 0), ("Anna (a)", "Anna (b)", 0, 0), ("Al", "Ab", 0, 0)],
)  # fmt: skip
def test_a_name_that_is_another_with_a_mark(one, other, alike, mistaken):
    roster = Roster()
    list(read(lines(f"winner,loser|{one},Cy|{other},Cy"), "a.csv", None, FOR_TOTALS, roster))
    assert (len([*roster.alike()]), len([*roster.mistaken()])) == (alike, mistaken)
