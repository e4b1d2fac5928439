"""Cards as people type them."""

import random
import re

import pytest
from helpers import meaning, objects, only
from random_deals import random_deal

RUSSIAN = str.maketrans("AKQJshdc", "ТКДВпчбт")
SYMBOLS = [str.maketrans("shdc", signs) for signs in ("♠♥♦♣", "♤♡♢♧")]


@pytest.mark.parametrize(
    "text",
    ["a 10 2 VS a 7", "A102 vs A7", "AT2 vs. A7", "A-10-2 vs A–7", "A,10,2:vs:A,7", "Т 10 2 vs Т-7",
     "A\u00a010\u20092\tvs A 7 # A vs K; K vs A", "round banker A 10 2 vs punter A 7"],
)  # fmt: skip
def test_ranks(text):
    assert only("club", text)["showdowns"][0]["trumps"] == {
        "banker": ["A", "10", "2"],
        "punter": ["A", "7"],
    }


@pytest.mark.parametrize(
    ("spelling", "card"),
    [("10c", "10c"), ("TC", "10c"), ("T♣", "10c"), ("Т♣", "Ac"), ("Тт", "Ac"), ("КТ", "Kc"),
     ("10Т", "10c"), ("♥️K", "Kh"), ("♧10", "10c"), ("дБ", "Qd"), ("Вh", "Jh"), ("Kч", "Kh")],
)  # fmt: skip
def test_cards(spelling, card):
    assert only("club", f"- vs - trump {spelling}")["turn_up"] == card
    assert only("old", f"trump {spelling} elder takes 3")["turn_up"] == card


@pytest.mark.parametrize(
    ("picture", "card"),
    [("🂡", "As"), ("🂢", "2s"), ("🂺", "10h"), ("🂻", "Jh"), ("🃍", "Qd"), ("🃞", "Kc")],
)
def test_unicodes_playing_cards(picture, card):
    assert only("club", f"- vs - trump {picture}")["turn_up"] == card


def respell(rng, text):
    def card(match):
        rank, suit = match[1], match[2]
        symbol = suit.translate(rng.choice(SYMBOLS)) + rng.choice(["", "\ufe0f"])
        ten = rank.replace("10", "T")
        return rng.choice(
            [match[0], ten + suit, rank + symbol, symbol + ten, match[0].translate(RUSSIAN)]
        )

    gaps = [" ", "  ", "\t", "\u00a0", ", ", ": ", "\n", ";", " # vs deal\r\n\r\n"]
    joints = [*gaps, "", "-", "–"]
    spelt, after_card = "", False
    for word in text.replace(",", " ").split():
        match = re.fullmatch(r"(10|[2-9AKQJ])([shdc])", word)
        spelt += rng.choice(joints if after_card and match else gaps)
        spelt += rng.choice([str.lower, str.upper, str])(card(match) if match else word)
        after_card = bool(match)
    return spelt


def test_any_spelling_of_a_deal_gives_the_clean_result():
    rng = random.Random(1)
    for _ in range(200):
        clean = random_deal(rng).text()
        assert meaning(objects("old", respell(rng, clean))) == meaning([only("old", clean)])


def test_any_spelling_of_a_round_gives_the_clean_result():
    rng = random.Random(2)
    pack = [rank + suit for rank in [*"23456789JQKA", "10"] for suit in "shdc"] * 2
    for _ in range(150):
        clean = "round trump {} banker {} {} {} {} punter {} {} {} {} stake 3".format(
            *rng.sample(pack, 9)
        )
        assert meaning(objects("club", respell(rng, clean))) == meaning([only("club", clean)])
