"""Sheets of results as people keep them, and tables that are no sheet."""

import datetime
import json
import random

import pytest
from helpers import call, objects, of_type, refusals
from random_logs import MEMBERS, as_csv

ZOYA_WON = "game Zoya 5, Abel -2"


def report(text, options=""):
    result = call(f"report {options} --format jsonl -e", text)
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


@pytest.mark.parametrize(
    "sheet",
    [
        "player1_score,player2Score,PLAYER B,Player-A\n5,-2,Abel,Zoya",
        "Date;Player;Score;Player;Score\n4 Dec;Abel;-2;Zoya;5",
        "Player,Opponent,Opponent's score,Score\nZoya,Abel,-2,5",
        "Winner\tLoser\tScore\nZoya\tAbel\t5:−2",
        "Friday club\n\nLoser,Winner,Score\nAbel,Zoya,-2-5",
        "Winner,Loser,Loser points,Winner points\nZoya,Abel,-2,5",
        "Победитель;Проигравший;Счёт\nZoya;Abel;5 – -2",
        "Первый игрок,Второй игрок,Очки 1,Очки 2,Winner\nZoya,Abel,5,-2,zoya",
        "Player 1,Score 1,Player 2,Score 2,Note\nZoya,5,Abel,-2,Total\nTotal:,5,,-2,\n,,Итого,3,",
        "Home,Away,Result\nZoya,Abel,5:-2",
        "Winner,Loser,Score,,Player,Wins\nZoya,Abel,5:-2,,Abel,2",
        "Note,Player 1,Player 2,Score\nTotal rout,Zoya,Abel,5:-2\nTotal so far,,,5",
        "Date,Player 1,Player 2,Score\n,Zoya,Abel,5:-2\nTotal for May,Zoya,Abel,5:-2",
        "Home,Player 1,Score 1,Player 2,Score 2\nyes,Zoya,5,Abel,-2",
        "Date,Note,Player 1,Player 2,Score\n,Total,Zoya,Abel,5:-2",
        "id,record\n1,game Zoya 5: Abel -2",
        "Winner, Loser\ngame Zoya 5, Abel -2",
        "# winner, loser\ngame Zoya 5, Abel -2",
    ],
)
def test_one_result_in_many_shapes(sheet):
    assert report(sheet)[0] == report(ZOYA_WON)[0]


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("Winner,Loser,Game 1,Game 2\nZoya,Abel,5-3,2-5", "a row is one game"),
        ("Player 1,Score 1,Player 2,Score 2,Player 3\nZoya,5,Abel,1,Vera", "a row is one game"),
        ("Player 1,Player 2,Score,Winner\nAnna,Boris,3-5,Ana", "Anna is named as the winner"),
        ("Winner,Loser,Loser points\nZoya,Abel,3", 'needs a column "score 1"'),
        ("Winner,Loser\nIvanov A.,Zoya\nIvanov A,Abel", "Ivanov A."),
    ],
)
def test_what_may_not_be_meant_is_not_totalled_in_silence(sheet, said):
    assert said in report(sheet)[1]


def test_a_name_may_begin_like_a_total():
    players, _ = report("Winner,Loser\nSum Li,Abel")
    assert [(x["name"], x["wins"]) for x in players] == [("Sum Li", 1), ("Abel", 0)]


def test_a_win_with_no_score_adds_no_points():
    sheet = "winner,loser,score\nZoya,Abel,\nAbel,Zoya,5-1"
    assert [(x["name"], x["wins"], x["points"]) for x in report(sheet)[0]] == [
        ("Abel", 1, 5),
        ("Zoya", 1, 1),
    ]
    assert [(x["winner"], bool(x["score"])) for x in objects("old", sheet)] == [
        ("Zoya", False),
        ("Abel", True),
    ]
    assert "Zoya wins." in call("-e", sheet).stdout


@pytest.mark.parametrize(
    ("command", "sheet", "words"),
    [
        ("report", "winner,loser,score\nZoya,Abel,3-5", "has 3 to 5"),
        ("report", "player 1,player 2,score 1,score 2,winner\nZoya,Abel,5,3,Abel", "has 3 to 5"),
        ("report", "player 1,player 2,winner\nZoya,Abel,Ruth", '"Ruth" is not a player'),
        ("report", "winner,loser,score\nZoya,Abel,5", '"5-3"'),
        ("report", "winner,loser,score\nZoya,Abel,5-Mar", "as text"),
        ("report", "winner,loser,score\nZoya,Abel,05.03.2026", "as text"),
        ("report", "winner,loser,score\nZoya,Abel,05:03", "as text"),
        ("club", "banker,punter\n09.окт,K", "as text"),
        ("report", "Name,Total,Nights\nZoya,12,2\nAbel,3,1", "Name, Total, Nights"),
        ("report", "6-Nov,Zoya,Abel,2,5\n,Zoya,Abel,5,3", "no headings"),
    ],
)
def test_one_message_with_the_true_cause(command, sheet, words):
    (error,) = (each for each in objects(command, sheet) if each["type"] in ("error", "left_out")
                and "spoiled" not in each.get("why", ""))  # fmt: skip
    assert words in error["message"]


@pytest.mark.parametrize(
    ("sheet", "column"),
    [
        ("dealer,elder,elder tricks,Refused\nAl,Bo,3,yes\nBo,Al,3,no", "exchange"),
        ("dealer,elder,elder tricks,Elder king\nAl,Bo,3,yes", "king"),
        ("banker,punter,Limit\nK,A,10", "bank"),
        ("dealer,elder,elder tricks,Round,Table,Dealer points\nAl,Bo,3,1,2,0", None),
    ],
)
def test_a_column_that_would_count_refuses_the_rows_in_which_it_speaks(sheet, column):
    assert refusals("", sheet) == ["unread-column"] * bool(column)
    assert call("-e", sheet).stderr.count(f'a column "{column}"') == bool(column)


@pytest.mark.parametrize(
    ("heading", "chips"), [("Stake", 3), ("СТАВКА", 3), ("#Stake", 0), ("# game stake", 0)]
)
def test_a_column_of_stakes_counts_unless_its_heading_makes_it_a_tag(heading, chips):
    (zoya, *_), told = report(f"winner,loser,{heading}\nZoya,Abel,3")
    assert (zoya.get("chips") or 0, told) == (chips, "")


def test_a_ditto_date_is_the_one_above_and_swallows_no_row():
    sheet = 'date,winner,loser\n4 Dec,Al,Bo\n",Cy,Bo\n5 Dec,Di,Bo\n",Ed,Bo'
    assert [(x["tags"]["date"], x["winner"]) for x in objects("old", sheet)] == [
        ("4 Dec", "Al"), ("4 Dec", "Cy"), ("5 Dec", "Di"), ("5 Dec", "Ed"),
    ]  # fmt: skip


@pytest.mark.parametrize("mark", ['"', "ditto", "〃", "#N/A"])
def test_a_ditto_or_an_error_is_no_name_and_costs_no_other_row(mark):
    sheet = f"winner,loser\nAl,Bo\n{mark},Cy\nDi,Bo\n{mark},Ed\n"
    assert [each["line"] for each in of_type("error", "old", sheet)] == [3, 5]
    assert [x["winner"] for x in of_type("game", "old", sheet)] == ["Al", None, "Di", None]


SPELLINGS = ["%Y-%m-%d", "%d.%m.%Y", "%d %B %Y", "%b %d, %Y", "%d-%b", "%Y/%m/%d 20:15", "%A %d %b"]
SHAPES = [
    lambda a, x, b, y: {"Player 1": a, "Score 1": x, "Player 2": b, "Score 2": y},
    lambda a, x, b, y: {"player_a": b, "player_b": a, "score": f"{y}:{x}"},
    lambda a, x, b, y: {"Winner": a, "Loser": b, "Score": f"{x}–{y}"},
    lambda a, x, b, y: {
        "Победитель": a,
        "Проигравший": b,
        "Очки победителя": x,
        "Очки проигравшего": y,
    },
]


@pytest.mark.parametrize("seed", range(4))
def test_one_season_gives_one_report_however_it_is_kept(seed):
    rng, games = random.Random(seed), []
    for week in range(6):
        day = datetime.date(2026, 10, 2) + datetime.timedelta(weeks=week)
        for number in range(rng.randint(1, 5)):
            (winner, loser), points = (
                rng.sample(MEMBERS, 2),
                (rng.randint(5, 7), rng.randint(-4, 4)),
            )
            games.append((day, number, (winner, points[0], loser, points[1])))

    def spelt(day, number):
        return day.strftime(rng.choice(SPELLINGS) if number else SPELLINGS[0])

    log = "".join(f"{spelt(*x[:2])}\n" + "game {} {}, {} {}\n".format(*x[2]) for x in games)
    expected, warned = report(log, "--by date --head-to-head")
    assert (len({each["group"] for each in expected}), warned) == (7, "")
    for shape in SHAPES:
        rows = [
            {"Date": "" if number and rng.random() < 0.3 else spelt(day, number), **shape(*result)}
            for day, number, result in games
        ]
        rows.append({"Date": "Total", **shape("Anna", 50, "Boris", 31)})
        assert report(as_csv(rows), "--by date --head-to-head") == (expected, "")


@pytest.mark.parametrize("remark", ["high stakes", "stake 10, as ever", "won in 20 minutes"])
def test_a_remark_that_gives_no_other_stake_is_only_a_tag(remark):
    (game,) = objects("old", f'winner,loser,stake,notes\nZoya,Abel,10,"{remark}"')
    assert (game["chips"], game["tags"]["notes"]) == ({"Zoya": 10, "Abel": -10}, remark)


def test_a_payment_may_say_which_stake_it_settles():
    sheet = "payer,payee,amount,notes\nAbel,Zoya,4,part of the stake of 10"
    rows, errors = report(sheet, "-e 'Abel owes Zoya 10'")
    assert ([row["chips"] for row in rows if row["type"] == "payment"], errors) == ([6], "")
