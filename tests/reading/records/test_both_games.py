"""In a log of both games, each line goes to its own."""

import pytest
from helpers import call

GAME = "game Anna, Bo to 1\n"
OLD, CLUB = ["old 1 Bo", "old 0 Anna"], ["club 1 Cy", "club -1 banker", "banker pays Cy 1"]


@pytest.mark.parametrize(
    ("log", "lines"),
    [
        (f"K vs A stake Cy 1\n{GAME}Bo takes 3", OLD + CLUB),
        (f"{GAME}K vs A stake Cy 1\nBo wins 3", OLD + CLUB),
        (f"{GAME}K vs A stake Cy 1\nBo 3 tricks", OLD + CLUB),
        (f"{GAME}K vs A stake Cy 1\ntrump h\nBo takes 3", OLD + CLUB),
        (f"{GAME}Bo takes 3\n[id 1]\ntrump h\nbanker Kh\npunter Ah stake Cy 1", OLD + CLUB),
        (f"{GAME}Bo takes 3\nK vs A", OLD),
        (f"{GAME}Bo takes 3\nshuffle", OLD),
        (f"{GAME}[round 1] Bo takes 3", OLD),
        (f"K vs A stake Cy 1\n{GAME.replace(',', ' vs')}Bo takes 3", OLD + CLUB),
        ("game Anna, Box to 1\nBox takes 3", ["old 1 Box", "old 0 Anna"]),
        ('game Anna, "Round" to 1\nelder takes 3\nround\nK vs A', ["old 1 Round", "old 0 Anna"]),
        ("banker K punter A stake\nKing 1", [x.replace("Cy", "King") for x in CLUB]),
    ],
)
def test_lines_find_their_game(log, lines):
    assert call("report --format brief -e", log).output.splitlines() == lines
