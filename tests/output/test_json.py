"""Whole JSON objects, worked out from the rules."""

import json
from math import comb

import pytest
from helpers import HOYLE, call, objects, of_type, only

WHERE = {"source": "args", "line": 1, "tags": {}}
ALL_TRUMPS = "trump 7h elder Kh Qh Jh Ah 10h"


def assert_has(result, **expected):
    assert {key: result[key] for key in expected} == expected


def test_a_round_and_its_bank():
    round_, bank = objects("club", "bank Al 9; trump 2h Kh 7h vs Kh Ah stake Bo 3 claim banker")
    assert_has(round_, type="round", **WHERE, trump="h", turn_up="2h", bank=6, notes=[])
    assert_has(
        round_["showdowns"][0],
        verdict="punter",
        trumps={"banker": ["K", "7"], "punter": ["A", "K"]},
        cancelled=["K"],
        tricks={"banker": 0, "punter": 1},
        chips=3,
        shares={"Bo": 3},
        claim={"claimed": "banker", "upheld": False},
    )
    assert_has(bank, type="bank", **WHERE, banker="Al", kind="limited", net={"Al": -3, "Bo": 3})
    assert objects("club", "bank Al responsible; K vs A")[1]["kind"] == "responsible"
    assert_has(only("club", "K vs A"), trump=None, turn_up=None, bank=None)


def test_a_deal_and_its_game():
    deal, game = objects("old", f"game Al 4, Bo 1; {HOYLE}")
    assert_has(deal, type="deal", **WHERE, trump="d", turn_up="9d", score={"Al": 5, "Bo": -1})
    assert_has(deal, players={"elder": "Bo", "dealer": "Al"}, tricks={"elder": 2, "dealer": 3})
    assert_has(game, type="game", **WHERE, score=deal["score"], winner="Al", status="won", deals=1)
    assert_has(only("old", "trump d elder takes 3"), trump="d", turn_up=None, players=None)


def test_a_position_with_a_certain_vole():
    position = only("next", f"game Al, Bo 2; {ALL_TRUMPS} elder stands")
    hands = comb(26, 5)
    assert_has(position, type="position", **WHERE, players={"elder": "Bo", "dealer": "Al"})
    assert_has(position, hands=hands, samples=None, lead=None, tricks={"elder": 0, "dealer": 0})
    for number, choice in enumerate(position["choices"]):
        assert_has(choice, action="play", point=hands, vole=hands, points=3, game=1)
        assert_has(choice, margin=0, game_margin=0, close=number > 0)
    assert position["king"]["announce"] == {"points": 3, "game": 1}
    assert (position["king"]["hide"]["points"], position["king"]["free"]) == (2, False)


def test_a_position_outside_a_game_has_no_chance_of_one():
    position = only("next", f"{ALL_TRUMPS} elder stands play Kh 8h Qh 9h")
    assert_has(position["choices"][0], points=3, game=None, game_margin=None)
    assert position["king"] is None


def test_advice_on_a_certain_vole():
    advice, hands = only("advise", ALL_TRUMPS), comb(26, 5)
    assert_has(advice, type="advice", **WHERE, turn_up="7h", hands=hands, notes=[])
    assert sorted(advice["leads"], key=lambda lead: lead["card"]) == [
        {"card": card, "point": hands, "vole": hands, "point_chance": 1, "vole_chance": 1}
        for card in sorted(advice["hand"])
    ]
    assert_has(advice["maxim"], lead="Kh", agrees=True)


@pytest.mark.parametrize("command", ["old", "old --totals", "--totals", "report"])
def test_chips_is_null_with_no_stake(command):
    assert {each["chips"] for each in objects(command, "game Al 5, Bo 3")} == {None}
    assert all(each["chips"] for each in objects(command, "rules game-stake=2; game Al 5, Bo 3"))


def test_what_is_left_out_has_the_code_of_its_error():
    left_out = of_type("left_out", "report", "deal elder takes 3\ndeal elder tkes 3")
    assert [(x["why"], x["code"]) for x in left_out] == [
        ("no-game", None),
        ("error", "unknown-word"),
    ]


@pytest.mark.parametrize(
    "command",
    [
        "report --statement Nobody game Al 5, Bo 3",
        "report --statement Nobody -e ''",
        "rules zzzz",
        "club -e ''",
        "--totals nonsense",
    ],
)
def test_a_refusal_still_prints_an_array(command):
    result = call(command, "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (2, [])
