"""Players' names."""

import unicodedata

import pytest
from helpers import as_written, call, objects, of_type


@pytest.mark.parametrize(
    ("line", "score"),
    [
        ("Hearts, Vole", {"Hearts": 0, "Vole": 0}),
        ("Anna: 3, Boris: 2", {"Anna": 3, "Boris": 2}),
        ("Anna 3: Boris 2, Vera", {"Anna": 3, "Boris": 2}),
        ("Anna and Boris, Vera and Gleb", {"Anna and Boris": 0, "Vera and Gleb": 0}),
        ("Anna & Boris vs Vera & Gleb", {"Anna & Boris": 0, "Vera & Gleb": 0}),
        ('Anna, "Minh To" 3', {"Anna": 0, "Minh To": 3}),
        ("Versus, Against Li 2", {"Versus": 0, "Against Li": 2}),
        ("Против 1, And", {"Против": 1, "And": 0}),
        ("Anna B., Boris Jr.", {"Anna B.": 0, "Boris Jr.": 0}),
        ("Anna, Mary V Smith", {"Anna": 0, "Mary V Smith": 0}),
        ('"Иван «Туз» Петров", «Al "Ace" King»', {"Иван «Туз» Петров": 0, 'Al "Ace" King': 0}),
    ],
)
def test_names_that_stay_names(line, score):
    assert of_type("game", "old", f"game {line}")[0]["score"] == score
    assert "warning" not in call("old -e", f"game {line}").stderr


@pytest.mark.parametrize(
    ("declared", "used", "shown"),
    [
        ("Анна  Петрова", "АННА ПЕТРОВА", "Анна Петрова"),
        (unicodedata.normalize("NFD", "René"), "RENÉ", "René"),
        ("Straße", "STRASSE", "Straße"),
        ("O’Brien", "o'brien", "O'Brien"),
        ("Jean–Luc", "Jean-Luc", "Jean-Luc"),
        ("“Al King”", '"al king"', "Al King"),
        ("«№ 1; #2, x»", '"№ 1; #2, X"', "№ 1; #2, x"),
        ('"R2D2"', "r2d2", "R2D2"),
        ('"elder"', '"Elder"', "elder"),
        ("As", "as", "As"),
        ("H", "h", "H"),
        ("Bo Bo", "Bo Bo", "Bo Bo"),
        ("太郎", "太郎", "太郎"),
        ("Player", "PLAYER", "Player"),
    ],
)
def test_names(declared, used, shown):
    _, game = objects("old", f"game {declared}, Bo\ndeal trump h {used} takes 5")
    assert game["score"] == {shown: 2, "Bo": 0}
    again = used.replace("r2d2", declared)  # outside a deal, digits need their quotes
    log = f"bank Ivan limited 9\nK vs A stake {declared} 1\nK vs A stake {again} 2"
    assert objects("club", log)[-1]["net"] == {"Ivan": -3, shown: 3}


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Anna, Boris.", ["Anna", "Boris"]),
        ("Anna., Boris", ["Anna.", "Boris"]),
        ("Anna, St. John Sm.", ["Anna", "St. John Sm."]),
        ("Anna, Bo 2.", ["Anna", "Bo"]),
        ("Anna v. Bo, Cy", ["Anna v. Bo", "Cy"]),
        ("Anna, Пётр И. Ли", ["Anna", "Пётр И. Ли"]),
        ("Anna, Bo and", ["Anna", "Bo and"]),
        ("Anna, Bo to", ["Anna", "Bo to"]),
        ("Anna, against Bo", ["Anna", "against Bo"]),
        ("Anna 2 points, Bo 1 points", ["Anna", "Bo"]),
        ("Anna 2 Points Li", ["Anna", "Points Li"]),
        ("Anna and Bo 2 to 3", ["Anna", "Bo"]),
        ("Anna and Bo against Cy and Di", ["Anna and Bo", "Cy and Di"]),
        ("Anna, Bo Limted", ["Anna", "Bo Limted"]),
        ("Anna, Limted", ["Anna", "Limted"]),
    ],
)
def test_where_a_players_name_ends(line, names):
    assert list(objects("old", as_written(f"game {line}"))[0]["score"]) == names


@pytest.mark.parametrize(
    ("log", "names"),
    [
        ("bank Al 9; K vs A stake Bo 1 chips 2", ["Al", "Bo", "chips"]),
        ("bank Al 9; K vs A stake Bo 1 and 2", ["Al", "Bo", "and"]),
        ("bank Al 9; K vs A stake Bo Box 2", ["Al", "Bo Box"]),
        ("bank Al 9; banker K; punter A; stake Mary V Smith 2", ["Al", "Mary V Smith"]),
        ('bank Al 9; banker K punter A stake\n"Mary Ann"\n2', ["Al", "Mary Ann"]),
        ("bank Al 9; banker K punter A stake Bo 1 box Q stake Cy 2", ["Al", "Bo", "Cy"]),
        ("bank Al 9; банкомет K понтер A ставка Bo 1 понтер 2 ставка Cy 2", ["Al", "Bo", "Cy"]),
        ("bank Al Unlimited responsible; K vs A stake Bo 1", ["Al Unlimited", "Bo"]),
        ("bank Unlimited 9; K vs A stake Bo 1", ["Unlimited", "Bo"]),
        ("bank Limted 9; K vs A stake Bo 1", ["Limted", "Bo"]),
        ('bank Al 9; banker K punter "Ace" A stake 1', ["Al", "Ace"]),
        ("bank Al 9; banker K punter Mary Ann holds A stake 1", ["Al", "Mary Ann"]),
        ("bank Al 9; banker Kh punter Queen Ah stake 1", ["Al", "Queen"]),
        ("bank Al 9; banker Kh punter queen of hearts Ah stake 1", ["Al", "tableau 1"]),
        ("bank Al 9; banker K punter Ivan Has A stake 1", ["Al", "Ivan"]),
        ("bank Al 9; banker K punter Ace stake 1", ["Al", "tableau 1"]),
    ],
)
def test_where_a_name_ends_at_the_club(log, names):
    assert list(objects("club", log)[-1]["net"]) == names


def test_a_games_names_come_before_cards_and_only_in_that_game():
    log = "deal trump Jc elder takes 3; game JC, Bo; deal trump J♣ elder stands JC takes 3"
    log += "; game Al, Bo; deal trump h play Jc 7c Al takes 3"
    deals = of_type("deal", "old", log)
    assert [each["tricks"]["dealer"] for each in deals] == [2, 3, 3]


def test_a_capital_v_joins_two_players_only_among_capitals():
    assert list(objects("old", "GAME ANNA V BO")[0]["score"]) == ["ANNA", "BO"]
