"""What the opponent has done bears on the chances, and on nothing that is a count."""

from collections import Counter
from itertools import islice
from math import comb

import pytest
from helpers import objects, only
from random_deals import PACK

from ecarte_cli.adviser import opponent, samples
from ecarte_cli.adviser.solver import bits
from ecarte_cli.adviser.viewpoint import Viewpoint
from ecarte_cli.model.cards import Card
from ecarte_cli.old.exchange import Exchange, Stage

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


def test_a_review_has_nothing_to_price_once_a_turned_king_has_won_the_game():
    deal = "game Al 4, Bo; trump Kd elder stands play Ks8s QdAd KcJd QsJs AhAs"
    review, *_ = objects("review", deal)
    assert review["decisions"] == []


@pytest.mark.parametrize("thrown", [0, 4])
@pytest.mark.parametrize("place", [1, 4])
def test_each_unseen_card_is_drawn_as_often_as_it_lies_in_the_talon(thrown, place):
    """Of 26 unseen cards he holds any five. His discards are no trumps or kings, so each of those
    is one of the other 21 - `thrown` cards, and the poor cards share the chance that is left."""
    turn_up, *hand = (Card(card[:-1], card[-1]) for card in f"9h {HAND}".split())
    unseen = {Card(card[:-1], card[-1]) for card in PACK} - {turn_up, *hand}
    view = Viewpoint(turn_up, hand, unseen, thrown=thrown)
    exchange = Exchange((), None, None, (), False, Stage.ACCEPTED, thrown, 21 - thrown)
    number = 20_000
    drawn = Counter(
        sample.draws[place] - sample.draws[place - 1]
        for sample in islice(samples.samples(view, "dealer", "discard", exchange), number)
    )
    good = {card for card in unseen if card.suit == "h" or card.rank == "K"}
    good_chance = 21 / 26 / (21 - thrown)
    poor_chance = (1 - len(good) * good_chance) / (26 - len(good))
    shares = {card: drawn[bits("h")[card]] / number for card in unseen}
    assert sum(shares[card] for card in good) == pytest.approx(len(good) * good_chance, abs=0.02)
    for card, share in shares.items():
        assert share == pytest.approx(good_chance if card in good else poor_chance, abs=0.01)


def test_a_second_proposal_shows_a_poor_hand_and_standing_a_good_one():
    text = "dealer 7h 8h Ks Qs 8c elder discards 3 dealer discards 8c draws 7c elder {} play Kd"
    proposed, unsaid, stood = (
        best(text.format(said).replace("elder  ", ""))[1]["point_chance"]
        for said in ("proposes dealer refuses", "", "stands")
    )
    assert proposed - 0.02 > unsaid > stood


def test_he_declines_on_less_when_the_fine_can_do_him_no_more_harm():
    """A player at four wins the game with any point, so his opponent has no fine to fear."""
    deal = f"trump 9h elder {HAND} dealer refuses"
    love_all, at_four = (
        max(each["point_chance"] for each in only("next", f"game Al, Bo {n}; {deal}")["choices"])
        for n in (0, 4)
    )
    assert at_four > love_all + 0.02


@pytest.mark.parametrize(("call", "weight"), [("until-played", 1), ("first-card", opponent.HIDES)])
def test_a_king_that_was_not_announced_in_time_is_unlikely_but_possible(call, weight):
    """The elder holds four of 25 cards: the king, five lower trumps and 19 others. The queen of
    trumps makes the vole unless he has the king or two trumps."""
    position = only(f"next --rule king-call={call}", "trump 9h dealer Qh Ks Qs Js As play 7s Ks")
    [queen] = (each for each in position["choices"] if each["cards"] == ["Qh"])
    voles = comb(19, 4) + 5 * comb(19, 3)
    chance = voles / (comb(24, 4) + weight * comb(24, 3))
    assert queen["vole_chance"] == pytest.approx(chance, abs=1e-5)
    assert (0 < opponent.HIDES < 0.1, position["hands"]) == (True, comb(25, 4))


def test_a_slim_chance_of_the_game_is_better_than_none():
    position = only("next", "game Al 4, Bo 4; trump 9h elder 7s 8s 7c 8c 7d")
    assert position["choices"][0]["action"] == "propose"
