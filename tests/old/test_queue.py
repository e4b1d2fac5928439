"""People come and go: the queue, and a game that is given up."""

import pytest
from helpers import call, objects, of_type, refusals

WON = "game Al 5, Bo 1"


def next_game(log):
    """The two who play the next game, and then those who wait."""
    heading = call("old -e", f"{log}\ngame").stdout.split("Game to 5: ")[-1].splitlines()[0]
    return heading.removesuffix(" waiting").replace(";", " and").replace(",", " and").split(" and ")


@pytest.mark.parametrize(
    ("log", "order"),
    [
        (f"{WON}\nCy joins", "Al Cy Bo"),
        (f"{WON}, Cy\nDi joined", "Al Cy Di Bo"),
        (f"{WON}, Cy, Di\nCy leaves", "Al Di Bo"),
        (f"{WON}, Cy\nCy left.", "Al Bo"),
        (f"{WON}, Cy\nBo leaves", "Al Cy"),
        (f"{WON}, Cy\nAl leaves", "Cy Bo"),  # the loser's turn has come round at once
        (f"{WON}, Cy, Di\nAl leaves", "Di Cy Bo"),
        (f"{WON}, Cy, Di\nAl leaves\nBo leaves", "Di Cy"),
        (f"{WON}, Cy, Di\nAl leaves\nAl joins", "Di Cy Al Bo"),
        (f"{WON}, Cy\nCy leaves\nDi joins\nCy joins", "Al Di Cy Bo"),
        ("game Al, Bo, Cy\nAl forfeits", "Cy Bo Al"),
        ("game Al, Bo\nCy joins\ndeal Al takes 3\nBo forfeited the game", "Al Cy Bo"),
        ("партия Ян 5, Ия 1, Лев\nЛев ушел\nВера пришла", "Ян Вера Ия"),
        ("партия Ян, Ия, Лев\nЯн сдает партию", "Лев Ия Ян"),
    ],
)
def test_who_plays_next(log, order):
    assert next_game(log) == order.split()


@pytest.mark.parametrize(
    ("log", "code", "words"),
    [
        ("game Al, Bo\nAl leaves", "mid-game", '"Al forfeits"'),
        ("game Al, Bo, Cy\nCy joins", "player-twice", "already"),
        ("game Al, Bo\nBo joins", "player-twice", "already"),
        ("game Al, Bo\nCy leaves", "not-seated", "neither"),
        (f"{WON}\nAl leaves\nAl leaves", "not-seated", "neither"),
        ("game Al, Bo, Cy\nCy forfeits", "not-seated", "not playing"),
        (f"{WON}\nBo forfeits", "nothing-to-forfeit", "over"),
        ("elder takes 3\nCy joins", "no-table", "no players"),
        (f"{WON}\nBo leaves\ngame", "no-table", "too few"),
    ],
)
def test_a_move_that_cannot_be_made(log, code, words):
    (error,) = of_type("error", "old", log)
    assert (error["code"], words in error["message"]) == (code, True)


def test_a_bad_move_costs_no_game_but_leaves_the_next_pair_unknown():
    log = "game Al 4, Bo, Cy\nSy leaves\ndeal Al takes 3\ngame"
    assert refusals("old", log) == ["not-seated", "no-table"]
    assert of_type("game", "old", log)[0]["winner"] == "Al"


@pytest.mark.parametrize("deals", ["", "deal Bo stands, Bo takes 5\n"])
def test_a_forfeit_loses_the_game_and_its_stake_once_and_moves_no_points(deals):
    log = f"rules game-stake=3\ngame Al, Bo\n{deals}Bo forfeits"
    (game,) = of_type("game", "old", log)
    assert (game["winner"], game["forfeit"], game["chips"]) == ("Al", "Bo", {"Al": 3, "Bo": -3})
    al, bo, payment = objects("report", log)
    assert (al["wins"], al["games"], al["points"], bo["points"]) == (1, 1, 0, 2 if deals else 0)
    assert (payment["from"], payment["chips"]) == ("Bo", 3)
    assert call("old --format brief -e", log).stdout.splitlines()[-1] == "forfeit"


def test_a_newcomer_may_be_named_in_a_deal():
    log = f"{WON}\nMary Ann joins\ngame\ndeal Mary Ann takes 3"
    assert of_type("deal", "old", log)[0]["score"] == {"Al": 0, "Mary Ann": 1}


def test_a_move_spoils_no_bank_and_belongs_to_the_old_game():
    log = "game Al, Bo\nbank Al 9\nK vs A stake Bo 1\nCy leaves\nDi joins"
    assert of_type("bank", "judge", log)[0]["net"] == {"Al": -1, "Bo": 1}
    assert refusals("club", "K vs A\nCy joins") == ["other-game"]


@pytest.mark.parametrize(
    "log",
    [
        "game Mary Leaves, Bo\ndeal\nMary Leaves\ntakes 3",
        "game Joins, Forfeits\nJoins takes 3",
        "round banker K punter A stake\nAnna Left\n3",
        "Autumn leaves\ngame Al 5, Bo 1",
    ],
)
def test_the_verbs_are_not_reserved(log):
    assert call("judge -e", log).exit_code == 0
