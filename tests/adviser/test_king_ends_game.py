"""Nothing is graded after a king has won the game."""

import pytest
from helpers import HOYLE, call, of_type

ANNOUNCED = HOYLE.replace("elder stands", "elder stands\ndealer king")
TURNED = HOYLE.replace("Qd", "10d").replace("Kd", "Qd").replace("9d", "Kd")


def review(score, deal):
    (result,) = of_type("review", "review", f"game Al {score}, Bo\n{deal}")
    return [each["decision"] for each in result["decisions"]], result["skipped"]


def test_only_the_exchange_comes_before_an_announced_king():
    assert review(4, ANNOUNCED) == (["propose"], 0)
    assert "lead" in review(3, ANNOUNCED)[0]


def test_nothing_comes_before_a_turned_king():
    assert review(4, TURNED) == ([], 0)
    assert "lead" in review(3, TURNED)[0]


def test_a_hidden_king_ends_nothing():
    assert {"king", "lead"} <= set(review(4, HOYLE)[0])


@pytest.mark.parametrize("deal", [ANNOUNCED, TURNED])
def test_hindsight_passes_over_the_play(deal):
    log = f"game Al 4, Bo\n{deal}"
    assert of_type("deal", "old --review", log)[0]["review"] is None
    assert "the king won the game before the play" in call("old --review -e", log).stdout
