"""What the opponent has done bears on the chances, and on nothing that is a count."""

import pytest
from helpers import objects, only

from ecarte_cli.adviser import samples

HAND = "7h 8h Ks Qs 7c"


def best(text, options=""):
    position = only(f"next {options}", f"trump 9h {text}")
    return position["hands"], max(position["choices"], key=lambda each: each["point_chance"])


def shift(text, options=""):
    """From the share of the hands to the chance."""
    hands, choice = best(text, options)
    return choice["point_chance"] - choice["point"] / hands


@pytest.mark.parametrize("options", ["", "--rules cavendish"])
def test_declining_shows_a_good_hand_and_proposing_a_poor_one(options):
    assert shift(f"elder {HAND} dealer refuses", options) < -0.2
    assert shift(f"dealer {HAND} elder stands play Kd", options) < -0.1
    assert shift(f"dealer {HAND} dealer refuses play Kd", options) > 0.03


@pytest.mark.parametrize("text", [f"elder {HAND} elder stands", f"dealer {HAND} play Kd"])
def test_a_record_that_does_not_say_teaches_nothing(text):
    assert shift(text) == pytest.approx(0, abs=1e-5)


def test_the_counts_stay_as_they_are():
    (hands, stood), (same, refused) = (
        best(f"elder {HAND} {x}") for x in ("stands", "dealer refuses")
    )
    assert (hands, stood["point"]) == (same, refused["point"]) == (65780, 53914)


def test_the_fewer_cards_he_changed_the_better_his_hand():
    text = "elder 7h 8h Ks Qs 8c elder discards 8c draws 7c dealer discards {} elder stands"
    chances = [best(text.format(n))[1]["point_chance"] for n in range(1, 6)]
    assert chances == sorted(set(chances))


def test_an_absurd_action_still_leaves_him_hands():
    """The elder has shown that he stood on the worst of cards."""
    position = only(
        "next", "trump 9h dealer Kh Qh 10s 9d 9c elder stands play 7s 10s, 9d 7d, 9c 7c, Kh 8s"
    )
    assert [each["vole_chance"] for each in position["choices"]] == [1]


def test_an_elder_who_proposed_changes_a_card_however_good_his_hand():
    five_trumps, stock = 0b11111, [1 << bit for bit in range(9, 19)]
    sample = samples._for_dealer(five_trumps, stock, has_drawn=False)
    assert (sample.after[0] & stock[0], sample.draws[1]) == (stock[0], stock[1])


def test_a_review_can_price_a_deal_in_which_the_point_is_worth_nothing():
    """A turned king has won the game, so winning and losing the tricks score alike."""
    deal = "game Al 4, Bo; trump Kd elder stands play Ks8s QdAd KcJd QsJs AhAs"
    review, *_ = objects("review", deal)
    assert {decision["cost"] for decision in review["decisions"]} == {0}
