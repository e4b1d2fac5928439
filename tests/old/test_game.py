"""Games of old écarté, and totals over them."""

import random

import pytest
from helpers import call, codes, objects, of_type, pair
from random_deals import random_deal


def dealers(log, options=""):
    return [deal["players"]["dealer"] for deal in of_type("deal", f"old {options}", log)]


def test_the_deal_alternates_and_the_score_may_be_negative():
    first, second, game = objects(
        "old", "game Anna, Bo; Bo stands Anna takes 3; deal elder takes 5"
    )
    assert (first["score"], second["score"]) == ({"Anna": 1, "Bo": -2}, {"Anna": 3, "Bo": -2})
    assert (game["status"], game["winner"]) == ("unfinished", None)


def test_the_wrong_dealer_is_noted_and_then_followed():
    log = "game Anna, Bo; deal Anna takes 3; deal Anna deals Anna takes 3; deal Bo deals Bo takes 3"
    assert dealers(log) == ["Anna", "Anna", "Bo"]
    assert ["wrong-dealer" in codes(each) for each in of_type("deal", "old", log)] == [0, 1, 0]


def test_the_loser_gives_up_his_seat_and_his_turn_and_joins_the_queue():
    log = (
        "game A, B, C, D" + "; deal A takes 3; game" * 3 + "; deal B takes 3; game; deal B takes 3"
    )
    games = of_type("game", "old --rule target=1", log)
    assert ["".join(game["score"]) for game in games] == ["AB", "AC", "AD", "AB", "CB"]
    assert dealers(log, "--rule target=1") == ["A", "C", "A", "B", "C"]


@pytest.mark.parametrize(
    ("deal", "points", "tricks"),
    [
        ("trump Kc", (0, 1), None),
        ("Bo king", (1, 0), None),
        ("Bo stands Bo king Anna takes 4 Bo claims 1", (1, 0), {"elder": 1, "dealer": 4}),
    ],
)
def test_a_king_ends_the_game_before_play(deal, points, tricks):
    log = f"game Anna 4, Bo 4; {deal}"
    result, game = objects("old", log)
    assert (pair(result["points"]), result["tricks"]) == (points, tricks)
    assert (codes(result), game["status"]) == (["king-ends-game"], "won")
    assert call("old --strict -e", log).exit_code == 0


@pytest.mark.parametrize(("start", "end"), [(3, 4), (4, 5)])
def test_a_king_does_not_end_the_game_from_two_points_short(start, end):
    result, game = objects("old", f"game Anna {start}, Bo 3; Bo stands Bo king Anna takes 4")
    assert (codes(result), game["score"]) == ([], {"Anna": end, "Bo": 4})


def test_a_king_does_not_end_a_game_that_is_over():
    _, late, _ = objects("old", "game Anna 4, Bo 4; deal Anna takes 3; deal Bo king Bo takes 3")
    assert (pair(late["points"]), "king-ends-game" in codes(late)) == ((0, 2), False)


def test_a_reading_that_the_record_cannot_support_has_no_points():
    deal, _ = objects("old --explain", "game Anna, Bo 4; trump h play Kh")
    assert deal["depends_on"] == [{"rule": "king-call", "value": "first-card", "points": None}]


def test_records_after_the_end_count_for_nothing():
    log = "game Anna 4, Bo; deal Anna takes 3; deal Bo takes 5; deal Bo takes 9"
    _, late, _, game = objects("old", log)
    assert (pair(late["points"]), late["score"], codes(late)[0]) == ((0, 2), None, "game-over")
    assert (game["winner"], game["score"]) == ("Anna", {"Anna": 5, "Bo": 0})
    assert "follows the end of its game" in call("old --totals -e", log).stderr


def test_a_game_keeps_the_target_that_it_began_with():
    log = "game Anna, Bo; rules target=2; deal Anna takes 5; game; deal Anna takes 5"
    assert [game["status"] for game in of_type("game", "old", log)] == ["unfinished", "won"]


def test_a_bad_record_spoils_its_own_game_alone():
    log = "rules target=2; game Anna, Bo; deal Anna tkes 3; deal Bo takes 5; game; deal Bo takes 5"
    _, after, spoiled, _, sound = objects("old", log)
    assert (pair(after["points"]), after["score"]) == ((0, 2), None)
    assert (spoiled["status"], spoiled["score"], spoiled["winner"]) == ("spoiled", None, None)
    assert sound["winner"] == "Bo"
    assert call("old --totals --format brief -e", log).stdout == "1 Bo\n0 Anna\n"


@pytest.mark.parametrize(
    "bad", ["Friday night", "deal Anna takes 3; Anna takes 4", "dael Bo takes 3"]
)
def test_a_bad_record_does_not_unseat_the_players(bad):
    log = f"game Anna, Bo; {bad}; deal Bo stands Bo takes 3; deal Anna stands Bo takes 3"
    assert dealers(log) == ["Anna", "Bo"]


@pytest.mark.parametrize(("dealer", "elder"), [("Anna", "Bo"), ("Bo", "Anna")])
@pytest.mark.parametrize(
    "opening", ["{e} stands", "{e} proposes", "{e} discards 1", "{d} accepts", "{d} refuses"]
)
def test_after_a_bad_record_the_exchange_shows_who_dealt(opening, dealer, elder):
    log = f"game Anna, Bo; Anna takes; deal {opening.format(d=dealer, e=elder)} Bo takes 3"
    assert dealers(log) == [dealer]


@pytest.mark.parametrize("between", ["", "game;"])
@pytest.mark.parametrize("dealer", ["Anna", "Bo"])
def test_a_bad_record_excuses_one_wrong_dealer(dealer, between):
    log = f"game Anna, Bo; deal Bo tkes 3; {between}" + f" deal {dealer} deals Bo takes 3;" * 2
    assert ["wrong-dealer" in codes(each) for each in of_type("deal", "old", log)] == [0, 1]


def test_a_bad_game_line_spoils_the_game_that_it_opens():
    results = objects("old", "game Anna 4, Bo; deal Anna takes 3; game Vera; deal elder takes 5")
    assert [each.get("status") for each in results] == [None, "won", None, None, "spoiled"]
    assert (results[3]["players"], results[3]["score"]) == (None, None)


def test_totals_over_files_that_each_start_afresh(tmp_path):
    (tmp_path / "a").write_text("rules target=2; game Anna, Bo; deal Anna takes 5")
    (tmp_path / "b").write_text("elder takes 3; game ANNA, Cy 2; deal Cy takes 5; deal Cy takes 3")
    result = call("old --totals --format csv", tmp_path / "a", tmp_path / "b")
    assert result.stdout.splitlines() == [
        "type,name,games,wins,deals,points,chips",
        "player,Cy,1,1,2,3,",
        "player,Anna,2,1,3,2,",
        "player,Bo,1,0,1,0,",
    ]
    assert "b:1: left out of the totals: this deal, which belongs to no game" in result.stderr
    assert result.exit_code == 0


def test_totals_say_why_they_exit_1():
    result = call("old --totals -e", "game Anna, Bo\ndeal Anna takes 3 Anna claims 2")
    assert (result.exit_code, result.stderr) == (1, "args:2: a claim is wrong in this record\n")


@pytest.mark.parametrize("seed", range(20))
def test_a_games_score_is_the_sum_of_its_deals(seed):
    rng = random.Random(seed)
    seatings = [{"dealer": "Anna", "elder": "Bo Li"}, {"dealer": "Bo Li", "elder": "Anna"}]
    log = "game Anna, Bo Li\n" + "".join(random_deal(rng).text(names=s) for s in seatings * 6)
    *deals, game = objects("old", log)
    score = {"Anna": 0, "Bo Li": 0}
    for deal in deals:
        if max(score.values()) < 5:
            for seat, name in deal["players"].items():
                score[name] += deal["points"][seat]
            assert deal["score"] == score
        else:
            assert "game-over" in codes(deal)
    assert game["score"] == score
    assert game["winner"] == next((name for name in score if score[name] >= 5), None)


def test_a_target_is_for_its_own_game_and_yields_to_the_option():
    log = "game Anna, Bo to 2; deal Anna takes 5; game; deal Anna takes 5"
    assert [each["status"] for each in of_type("game", "old", log)] == ["won", "unfinished"]
    assert of_type("game", "old --rule target=3", log)[0]["status"] == "unfinished"


def test_a_game_with_no_deals_adds_nothing_to_totals():
    log = "game Anna, Cy; game Anna, Bo; deal Bo takes 3"
    assert [(x["name"], x["games"]) for x in objects("old --totals", log)] == [
        ("Bo", 1),
        ("Anna", 1),
    ]


def test_a_result_alone_is_a_finished_game():
    log = "game Ivan 5, Olga 3, Vera\ngame\ndeal Vera takes 3\ngame Olga 3, Ivan -1 to 3"
    assert call("old --format brief -e", log).stdout == "5 3\n1 0\n3 -1\n"
    assert call("old --totals --format csv -e", log).stdout.splitlines()[1:] == [
        "player,Olga,2,1,0,6,",
        "player,Ivan,3,1,1,4,",
        "player,Vera,1,0,1,1,",
    ]
    most, too_many, _spoiled = objects("old", "game A 7, B 4; game A 8, B 0")
    assert (codes(most), too_many["code"]) == ([], "impossible")
