"""Sheets that forms and other programs write: their headings, fixtures, dates and totals."""

import pytest
from helpers import as_written, call, objects, of_type, refusals

SCORES = "player 1,score 1,player 2,score 2\n"


def points(sheet):
    return {x["name"]: x["points"] for x in of_type("player", "report", sheet)}


def warnings(sheet, options=""):
    return call(f"report {options} -e", sheet).stderr


@pytest.mark.parametrize(
    "sheet",
    [
        "P1_Name,P1_Score,P2_Name,P2_Score\nZoya,5,Abel,3",
        "name.p2,name.p1,pts.p1,pts.p2\nAbel,Zoya,5,3",
        "player 1,player 2,player 2 result,player 1 result\nZoya,Abel,3,5",
        "PlayerAName,PlayerBName,PlayerBScore,PlayerAScore\nZoya,Abel,3,5",
        "Player 1,Player 2,Score (P2),Score (P1)\nZoya,Abel,3,5",
        "Игрок 1,Игрок 2,Результат игрока 1,Результат игрока 2\nZoya,Abel,5,3",
        "P1 result,P1 score,P1,P2,P2 score,P2 result\nwon,5,Zoya,Abel,3,lost",
        "P1,P2,Score,P1 result,P2 result\nZoya,Abel,5-3,won,lost",
        "winner,loser,p1_name,p2_name,p1_score,p2_score\nZoya,Abel,Abel,Zoya,3,5",
        "winner,loser,score 1,score 2\nZoya,Abel,5,3",
        "home team,away team,home player,away player,home score,away score\nX,Y,Zoya,Abel,5,3",
        f'sep="\n{SCORES}Zoya,5,Abel,3',
        f'"sep="\n{SCORES}Zoya,5,Abel,3',
        "# winner,loser\nP1,P2,P1 score,P2 score\nZoya,Abel,5,3",
    ],
)
def test_headings_are_read_by_their_parts(sheet):
    assert (points(sheet), warnings(sheet)) == ({"Zoya": 5, "Abel": 3}, "")


@pytest.mark.parametrize(
    "sheet",
    [
        "home team,away team,home score,away score,winner name,loser name\nX,Y,6,3,Zoya,Abel",
        "team 1,team 2,score 1,score 2,winner,loser\nX,Y,3,6,Zoya,Abel",
        "home score,away score,winner,loser\n3,6,Zoya,Abel",
    ],
)
def test_the_scores_of_sides_are_not_given_to_the_players(sheet):
    assert refusals("old", sheet) == ["unread-column"]
    assert points(as_written(sheet)) == {"Zoya": 0, "Abel": 0}


@pytest.mark.parametrize("name", ["Sum", "Total", "Итого"])
def test_a_player_may_be_named_like_a_total(name):
    sheet = f"{SCORES}{name},5,Abel,2\n{name},1,Abel,5\nSubtotal,6,,7"
    assert points(sheet) == {name: 6, "Abel": 7}
    assert not warnings(sheet)


def test_a_player_named_like_a_total_may_be_the_only_name_in_a_deal():
    sheet = "dealer,elder,elder tricks\nAbel,Sum,3\nSum,,3\nTotal,,6"
    assert points(sheet) == {"Sum": 1, "Abel": 1}


@pytest.mark.parametrize(
    ("rows", "target"),
    [("A,2,B,0\nA,1,B,2", 2), ("A,3,B,2\nA,4,B,0", 3), ("A,1,B,0\nA,4,B,3", 4)],
)
def test_a_sheet_in_which_no_game_is_won_is_told_a_target(rows, target):
    assert warnings(SCORES + rows).count(f"--rule target={target}") == 1
    assert "target" not in warnings(SCORES + rows, f"--rule target={target}")


def test_one_short_game_among_others_casts_no_doubt_on_the_target():
    assert not warnings(f"{SCORES}A,2,B,0\nA,5,B,2")


@pytest.mark.parametrize(
    "sheet",
    [
        'winner,loser,score\nA,B,"5-3, 2-5, 5-1"',
        "winner,loser,score\nA,B,5:3 5:-2",
        "winner,loser,score\nA,B,5–3/5–1",
        f"{SCORES}A,11 9 11,B,3 11 4",
        f"{SCORES}A,5;2;5,B,3;5;1",
    ],
)
def test_a_cell_with_several_games_is_called_that(sheet):
    assert "several games" in warnings(sheet)


@pytest.mark.parametrize(
    "sheet",
    [
        f"{SCORES}Zoya,5,Abel,2\nZoya,,Mirko,",
        f"{SCORES}Zoya,5,Abel,2\nZoya,0,Mirko,0",
        f"{SCORES}Zoya,5,Abel,2\nZoya,-,Mirko,–",
        "home,away,score\nZoya,Abel,5-2\nZoya,Mirko,0–0",
        "home,away,score\nZoya,Abel,5-2\nZoya,Mirko,-:-",
        "home,away,winner\nZoya,Abel,Zoya\nZoya,Mirko,",
    ],
)
def test_a_fixture_is_left_out_and_listed(sheet):
    zoya, abel, fixture = objects("report", sheet)
    assert (zoya["games"], abel["games"]) == (1, 1)
    assert (fixture["why"], fixture["line"]) == ("not-played", 3)
    result = call("report -e", sheet)
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize(("score", "is_refused"), [("3-4", True), ("4-4", True), ("4-3", False)])
def test_a_winner_needs_more_points_than_the_loser(score, is_refused):
    sheet = f"winner,loser,score\nZoya,Abel,{score}"
    assert ("is named as the winner" in warnings(sheet)) == is_refused


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("winner,loser,date\nZoya,Abel,261204", "2:3: warning"),
        ("banker,punter,date\n,,soon\nK,A,", "2:3: warning"),
        ("dealer,date,elder,elder tricks\nAl,soon,Bo,3", "2:2: warning"),
        ("banker,punter,date,bank\nK,A,11 Dec,9\nK,A,4 Dec,", "3:3"),
        ("winner,loser,date\nAl,Bo,3/4/2026\nAl,Bo,4/3/2026", "3:3"),
    ],
)
def test_a_date_is_blamed_on_its_own_cell(sheet, said):
    assert warnings(sheet, "--by date").startswith(f'args:{said}: column "date"')


@pytest.mark.parametrize("heading", ["Timestamp", "Отметка времени"])
def test_a_timestamp_groups_the_rounds_but_opens_no_bank(heading):
    rows = [f"2026/12/{day} 7:30:15\u202fPM GMT+3,Al,K,Bo,A,10,8\n" for day in ("04", "11")]
    sheet = f"{heading},banker,banker cards,punter,punter cards,bank,stake\n{''.join(rows)}"
    players = of_type("player", "report --by date", sheet)
    won = {x["group"]: x["chips"] for x in players if x["chips"] > 0}
    assert won == {"2026/12/04": 8, "2026/12/11": 2, None: 10}


def test_a_date_outranks_a_timestamp():
    sheet = "Timestamp,Date,Winner,Loser\n2026/12/05 9:00,4 Dec,Al,Bo\n2026/12/06 9:00,,Al,Bo"
    assert {x["group"] for x in objects("report --by date", sheet)} == {"4 Dec", None}
