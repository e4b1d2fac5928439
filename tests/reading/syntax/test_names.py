"""Players' names."""

import unicodedata

import pytest
from helpers import call, objects, of_type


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
