"""Stakes, banks and the shoe."""

import random

import pytest
from helpers import call, codes, objects, of_type, only


def chips(round_):
    return [showdown["chips"] for showdown in round_["showdowns"]]


def test_without_a_bank_stakes_are_paid_in_full():
    round_ = only("club", "K vs A stake 500 vs 2 stake Anna 7 vs Q")
    assert chips(round_) == [500, -7, None]
    assert [each["shares"] for each in round_["showdowns"]] == [
        {"tableau 1": 500},
        {"Anna": -7},
        {},
    ]


def test_lost_stakes_join_the_bank_at_once_and_a_stake_plays_for_what_it_holds():
    round_, bank = objects("club", "bank Ivan limited 10\nK vs 2 stake Anna 25 vs A stake Bo 30")
    assert (chips(round_), round_["bank"]) == ([-10, 20], 0)
    assert (bank["status"], bank["net"]) == ("broken", {"Ivan": -10, "Anna": -10, "Bo": 20})


def test_one_chip_is_enough_for_a_bank_and_an_ante():
    round_, _ = objects("club", "bank Ivan limited 1 ante 1; K vs 2 stake 1")
    assert (chips(round_), round_["bank"]) == ([-1], 2)


def test_after_the_break_no_chips_move():
    first, second, _ = objects(
        "club", "bank I limited 5\nK vs A stake 5 vs - stake 9\nA vs 2 stake 1"
    )
    assert (chips(first), codes(first)) == ([5, 0], [])
    assert (chips(second), codes(second)) == ([0], ["bank-broken"])


@pytest.mark.parametrize(
    ("hands", "stakes", "shares"),
    [
        ("2 vs 3", "Anna 5, Bo 5, Vera 5", [4, 3, 3]),  # a tie goes in the order written
        ("3 vs 2", "Anna 5, Bo 5, Vera 5", [-4, -3, -3]),
        ("2 vs 3", "Anna 7, Bo 2, Vera 2", [6, 2, 2]),  # 6.36, 1.82 and 1.82
        ("2 vs 3", "Anna 1, Bo 2, anna 3", [4, 2]),
    ],
)
def test_shares(hands, stakes, shares):
    round_, _ = objects("club", f"bank Ivan limited 10\n{hands} stake {stakes}")
    assert list(round_["showdowns"][0]["shares"].values()) == shares


LIMITED = "bank Ivan limited 9;"
FIVE_ROUNDS = "Ah vs Ah; 2 vs 3; 2 vs 3; 2 vs 3; 2 vs 3;"
SIX_ROUNDS = f"{FIVE_ROUNDS} 2 vs 3;"


@pytest.mark.parametrize(
    ("log", "notes"),
    [
        ("bank I limited 9 ante 3; K vs 2 stake A 1, B 2 vs 3 stake 3 vs 4 stake 8", []),
        ("bank I limited 9 ante 3; K vs 2 stake 3 vs 3 stake 4", ["ante"]),
        ("bank I limited 9 ante 3; K vs 2 stake 2 vs 3 stake 3", ["ante"]),
        ("bank I limited 9 ante 3; K vs 2 stake 3; K vs 2 stake 4", []),
        (f"{LIMITED * 2} K vs 2", []),
        (f"{LIMITED * 3} K vs 2", ["third-limited-bank"]),
        (f"{LIMITED * 4} K vs 2", ["third-limited-bank"]),
        (f"{LIMITED * 3} K vs 2; K vs 2", []),
        (f"{LIMITED * 2} bank Ivan responsible; {LIMITED} K vs 2", []),
        (f"{LIMITED * 2} bank Anna limited 9; {LIMITED} K vs 2", []),
        (f"{LIMITED} shuffle; K vs 2", []),
        (f"{LIMITED} K vs 2; shuffle; K vs 2", ["early-shuffle"]),
        (f"{LIMITED} K vs 2; shuffle; shuffle; K vs 2", ["early-shuffle"]),
        (f"{LIMITED} K vs 2; shuffle; K vs 2; K vs 2", []),
        (f"{LIMITED} K vs 2; shuffle; {LIMITED} K vs 2", ["early-shuffle"]),
        (f"{LIMITED} K vs 2; shuffle; bank Anna limited 9; K vs 2", []),
        (f"{LIMITED} K vs 2; shuffle; bank Ivan responsible; K vs 2", []),
        (f"{LIMITED} {FIVE_ROUNDS} shuffle; K vs 2", ["early-shuffle"]),
        (f"{LIMITED} {SIX_ROUNDS} shuffle; K vs 2", []),
        ("bank Ivan responsible; K vs 2; shuffle; K vs 2", []),
        ("bank Ivan responsible; K vs 2; K vs 2; K vs 2", ["responsible-rounds"]),
        ("bank Ivan responsible; K vs 2; K vs 2; K vs 2; K vs 2", ["responsible-rounds"]),
        ("bank Ivan responsible; Ah vs Ah; shuffle; Ah vs 2h", []),
        (f"{LIMITED} Ah vs Ah; Kh vs 2h trump Ah", ["third-copy"]),
        (f"{LIMITED} Ah vs Ah; Ah vs 2h; Kh vs 3h", []),
        (f"{LIMITED} A vs A trump h; {LIMITED} Ah vs 2h", ["third-copy"]),
        (f"{LIMITED} A vs A; A vs 2", []),  # trumps may have been another suit
        (f"{LIMITED} Ah vs Ah; bank Anna limited 9; Ah vs 2h", []),
        (f"{LIMITED} {FIVE_ROUNDS} Ah vs 2h", ["third-copy"]),
        (f"{LIMITED} {SIX_ROUNDS} Ah vs 2h", []),
        ("Ah vs Ah; Ah vs 2h", []),
    ],
)
def test_notes_on_the_last_round(log, notes):
    assert codes(of_type("round", "club", log)[-1]) == notes
    if notes:
        assert (call("club -e", log).exit_code, call("club --strict -e", log).exit_code) == (0, 1)


@pytest.mark.parametrize(
    ("before", "notes"),
    [("bank Ivan responsible; K vs 2;", ["responsible-rounds"]), (f"{LIMITED} {FIVE_ROUNDS}", [])],
)
def test_a_bad_record_uses_a_round_of_the_bank_and_the_shoe(before, notes):
    assert codes(of_type("round", "club", f"{before} K vs X; Ah vs 2h")[-1]) == notes


def test_a_bad_record_spoils_its_own_bank_alone():
    log = """bank Ivan limited 10
        K vs A stake Anna 2
        K vs X
        K vs A stake Anna 2
        bank Anna limited 10
        K vs A stake Ivan 3"""
    before, _, after, spoiled, _, sound = objects("club", log)
    assert (chips(before), chips(after), after["bank"]) == ([2], [None], None)
    assert (spoiled["status"], spoiled["net"]) == ("spoiled", None)
    assert sound["net"] == {"Anna": -3, "Ivan": 3}
    totals = call("club --totals --format brief -e", log)
    assert (totals.stdout, totals.exit_code) == ("3 Ivan\n-3 Anna\n", 2)
    assert "args:1: left out of the totals" in totals.stderr


def test_a_bad_bank_line_spoils_the_bank_that_it_opens():
    results = objects("club", "bank Ivan limited 9; K vs A stake 1; bank Anna; K vs A stake 1")
    assert [each.get("status") for each in results] == [None, "open", None, None, "spoiled"]
    assert chips(results[3]) == [None]


def test_totals_join_spellings_and_sum_to_zero_without_a_bank():
    out = call("club --totals --format brief -e", "K vs A stake Zoe 2, Al 2; K vs 2 stake ZOE 0001")
    assert out.stdout == "2 Al\n1 Zoe\n-3 banker\n"


@pytest.mark.parametrize("seed", range(20))
def test_chips_are_conserved(seed):
    rng = random.Random(seed)
    limit = rng.randint(1, 40)
    lines = [f"bank Ivan limited {limit}"]
    for _ in range(12):
        banker, *punters = rng.sample("23456789JQKA", rng.randint(2, 4))
        lines.append(banker)
        for punter in punters:
            names = rng.sample(["Anna", "Boris", "Vera", "Gleb"], rng.randint(1, 3))
            lines[-1] += f" vs {punter} stake " + ", ".join(
                f"{n} {rng.randint(1, 9)}" for n in names
            )
    *rounds, bank = objects("club", "\n".join(lines))

    left = limit
    for round_ in rounds:
        for showdown in round_["showdowns"]:
            assert sum(showdown["shares"].values()) == showdown["chips"]
            assert abs(showdown["chips"]) <= left
            left -= showdown["chips"]
        assert round_["bank"] == left >= 0
    assert sum(bank["net"].values()) == 0
    assert bank["net"]["Ivan"] == left - limit


def test_a_named_banker_answers_the_stakes():
    out = call("club --totals --format brief banker Ivan K punter Anna A stake 3").stdout
    assert out == "3 Anna\n-3 Ivan\n"
