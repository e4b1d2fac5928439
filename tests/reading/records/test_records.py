"""Where one record ends and the next begins."""

import pytest
from helpers import as_written, meaning, objects, refusals

BLOCK = "round\nbanker K\npunter A"


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        # A line that could be more of the stakes above it is so; a bare stake has no more.
        (f"{BLOCK} stake Anna 3\nБанк Иван 5", 'K vs A stake Anna 3, "Банк Иван" 5'),
        (f"{BLOCK} stake 3\nБанк Иван 5", "K vs A stake 3; bank Иван 5"),
        (f"{BLOCK} stake\nТур 2", 'K vs A stake "Тур" 2'),
        (f"{BLOCK} stake Anna 3\nBo 1\nТур 2", 'K vs A stake Anna 3, Bo 1, "Тур" 2'),
        (f"{BLOCK} stake Anna 3\nТур 2 claim tie", 'K vs A stake Anna 3, "Тур" 2 claim tie'),
        (f"{BLOCK} stake Anna 3 claim tie\nБанк Иван 5",
         "K vs A stake Anna 3 claim tie; bank Иван 5"),
        (f"{BLOCK} stake Anna 3\nK v 5", 'K vs A stake Anna 3, "K v" 5'),
        (f"{BLOCK} stake 3\nK v 5", "K vs A stake 3; K vs 5"),
        (f"{BLOCK} stake Anna 3\nK vs 5", "K vs A stake Anna 3; K vs 5"),
        (f"{BLOCK} stake Anna 3\nK vs. 5", "K vs A stake Anna 3; K vs 5"),
        ("K vs A stake Anna 3\nБанк Иван 5", "K vs A stake Anna 3; bank Иван 5"),
        (f"{BLOCK} stake Anna 3\nround\nK v 5", "K vs A stake Anna 3; K vs 5"),
        # A line with "vs" is a whole round, and takes with it only an opener that has no more.
        (f"{BLOCK}\nQ:vs:J", "K vs A; Q vs J"),
        ("round\nK vs A\nQ vs J", "K vs A; Q vs J"),
        (f"{BLOCK}\nQ vs J", "K vs A; Q vs J"),
        ("round banker K punter A\nQ vs J", "K vs A; Q vs J"),
        ('banker K punter A stake "Al vs Bo" 3\npunter Q', 'K vs A stake "Al vs Bo" 3 vs Q'),
        (f"{BLOCK}\n\n# a comment\npunter Q", "K vs A vs Q"),
        (f"{BLOCK}\n[id 1]\nbanker Q punter J", "K vs A; Q vs J"),
        (f"{BLOCK}\nshuffle\nbanker Q punter J", "K vs A; Q vs J"),
    ],
)  # fmt: skip
def test_rounds(written, plain):
    is_doubted = '"Тур"' in plain or '"K v"' in plain
    assert refusals("club", written) == ["ambiguous-name"] * is_doubted
    results = objects("club", as_written(written) if is_doubted else written)
    assert meaning(results) == meaning(objects("club", plain))
    assert "error" not in [each["type"] for each in results]


@pytest.mark.parametrize(
    ("log", "tricks"),
    [
        ("elder takes 3\nhand elder takes 4", [3, 4]),
        ("elder takes 3\n, deal. elder takes 4", [3, 4]),
        ("elder takes 3\n(2) elder takes 4", [3, 4]),
        ("elder takes 3\n2.\nelder takes 4", [3, 4]),
        ("elder takes 3\nrules cavendish\nelder takes 4", [3, 4]),
        ("game Bo, Hand\ndeal trump h\nHand takes 4", [4]),
        ("game Bo, Deel\ndeal trump h\nDeel takes 4", [4]),
        ("trump h play\n1. 8s 7s\n2. 8d 7d\nelder takes 4", [4]),
    ],
)
def test_deals(log, tricks):
    results = [each for each in objects("old", log) if each["type"] != "game"]
    assert [each["tricks"]["elder"] for each in results] == tricks
