"""`next`: the advice on a deal in progress."""

import random
from itertools import combinations
from statistics import fmean

import pytest
from helpers import TWENTY, call, meaning, objects, only
from random_deals import OTHER, PACK, RULES, brute_force, legal, random_deal, wins


def told(deal, seats, played):
    hands = " ".join(f"{seat} {' '.join(deal.dealt[seat])}" for seat in seats)
    king = f"{deal.announcer} king" if deal.announcer else ""
    play = f"play {' '.join(deal.play[:played])}" if played else ""
    return f"trump {deal.turn_up} {hands} elder stands {king} {play}"


def by_enumeration(deal, played, duties):
    """For the player to act: each legal card's tricks against each hand that the play allows."""
    trump, cards = deal.turn_up[-1], deal.play[:played]
    seat = "elder" if deal.play[played] in deal.held["elder"] else "dealer"
    own = [card for card in deal.held[seat] if card not in cards]
    tricks = list(zip(cards[::2], cards[1::2], strict=False))
    won = sum((lead in deal.held[seat]) != wins(reply, lead, trump) for lead, reply in tricks)
    lead = cards[-1] if played % 2 else None
    made = {card: [] for card in (legal(own, lead, trump, **duties) if lead else own)}
    unseen = set(PACK) - {deal.turn_up, *own, *cards}
    for rest in combinations(sorted(unseen), len(own) - bool(lead)):
        his = [*(card for card in cards if card in deal.held[OTHER[seat]]), *rest]
        is_legal = all(
            reply in legal(his[n:], first, trump, **duties)
            for n, (first, reply) in enumerate(tricks)
            if reply in his
        )
        if is_legal and (deal.announcer != OTHER[seat] or f"K{trump}" in his):
            for card, results in made.items():
                if lead:
                    more = len(own) - brute_force([*rest, lead], own, trump, duties, lead, card)
                else:
                    more = brute_force(own, list(rest), trump, duties, card)
                results.append(won + more)
    return seat, made


@pytest.mark.parametrize(("options", "duties"), RULES)
def test_counts_match_a_plain_enumeration(options, duties):
    rng = random.Random(13)
    for _ in range(14):
        deal, played = random_deal(rng, exchanges=[0], **duties), rng.randint(4, 8)
        seat, made = by_enumeration(deal, played, duties)
        position = only(f"next {options}", told(deal, [seat], played))
        assert {
            x["cards"][0]: (position["hands"], x["point"], x["vole"]) for x in position["choices"]
        } == {
            card: (len(results), sum(n >= 3 for n in results), results.count(5))
            for card, results in made.items()
        }


def test_the_other_hand_is_not_looked_at():
    rng = random.Random(14)
    for _ in range(30):
        deal, played = random_deal(rng, exchanges=[0]), rng.randint(2, 9)
        seat = "elder" if deal.play[played] in deal.held["elder"] else "dealer"
        alone, both = (only("next", told(deal, seats, played)) for seats in ([seat], list(OTHER)))
        assert [both[key] for key in ("hands", "choices", "king", "maxim")] == [
            alone[key] for key in ("hands", "choices", "king", "maxim")
        ]


def test_what_a_player_has_seen():
    def hands(text):
        return only("next", f"trump 9d elder Qd Jd Ks Qs As {text}")["hands"]

    assert hands("elder discards As draws 7c elder stands") == 53130  # 25 choose 5
    assert hands("dealer Kd Ad Ah Kc 8s elder stands dealer peeks") == 1
    assert hands("dealer 7d Ad Ah Kc 8s elder stands dealer king") == 12650  # he cannot know better


def test_points_that_can_be_had_by_hand():
    # Of 26 unseen cards, only the king takes a trick; the dealer holds it in 5 hands of 26.
    (best, *_) = only("next", "trump 7h elder Qh Jh Ah 10h 9h elder stands")["choices"]
    assert (best["points"], best["margin"]) == (pytest.approx(2 * 21 / 26, abs=1e-4), 0)
    (best, *_) = only("next", "game A 4, B 4; trump 7h B Qh Jh Ah 10h 9h B stands")["choices"]
    assert best["game"] == pytest.approx(21 / 26, abs=1e-4)


def test_the_chance_of_a_game_rises_with_the_score():
    record = "trump 7h B Qh 8h 7s 8d 9c B stands play 7s Ks Kd 8d Kc"
    chances = [only("next", f"game A, B {n}; {record}")["choices"][0]["game"] for n in range(-2, 5)]
    assert chances == sorted(set(chances))
    assert 0 < chances[0] < chances[-1] < 1


def test_an_estimate_agrees_with_a_plain_simulation():
    hand, rng, results = ["Jh", "Ks", "7d", "9c", "8c"], random.Random(15), []
    worth = {"Q": 4, "J": 3, "A": 2, "10": 1, "9": 1}  # as the manual counts plain cards
    while len(results) < 500:
        cards = rng.sample([card for card in PACK if card not in ["9h", *hand]], 13)
        kept = [card for card in cards[:5] if card[-1] == "h" or card[0] == "K"]
        count = sum(4 if card in kept else worth.get(card[:-1], 0) for card in cards[:5])
        if count < (13 if "Kh" in kept else 15):  # or he would have refused
            own, other = ["Jh", "Ks", *cards[5:8]], (kept + cards[8:])[:5]
            tricks = brute_force(own, other, "h", {})
            results.append([-2, -1, -1, 1, 1, 2][tricks] + ("Kh" in own) - ("Kh" in other))
    choices = only("next", f"trump 9h elder {' '.join(hand)} dealer accepts")["choices"]
    assert (len(choices), choices[0]["cards"], choices[0]["point"]) == (31, hand[2:], None)
    assert choices[0]["points"] == pytest.approx(fmean(results), abs=0.25)  # three standard errors
    assert all(0 < x["margin"] <= 0.04 for x in choices if x["close"] or x is choices[0])


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("trump 7h elder Qh Jh Ks Qs Kd", "stands"),
        ("trump 7h elder Kh Qh Jh 8d 7s", "discards 8d 7s"),
        ("trump 9h dealer Qh Jh Ks Qs Kd elder proposes", "refuses"),
        ("trump 9h dealer Kh Qh Jh Ah 7c elder discards 2", "discards 7c"),
        ("trump 9h dealer Kh Qh Jh Ah 10h elder discards 2", "discards 0"),
        (f"trump 9h {TWENTY} elder discards 1 dealer Kh Qh Jh Ah 7c", "-"),
        ("trump 7h dealer Kc Jc 8h 8s 9d play Qc", "Kc"),
        ("trump h dealer Kc Jc 8h 8s 9d play Qc", "-"),
    ],
)
def test_brief(text, best):
    assert call("next --format brief -e", text).stdout == f"{best}\n"


def test_the_last_cards_of_the_talon_limit_the_choice():
    swaps = (
        "elder discards 5 dealer discards 5 elder discards 5 draws Kh Qh Jh Ah 7c dealer discards 5"
    )
    choices = only("next", f"trump 9h {swaps}")["choices"]
    assert max(len(choice["cards"]) for choice in choices) == 2
    # With two, the second card drawn is the turn-up.
    assert objects("next --rule turn-up=fixed", f"trump 9h {swaps}")[0]["choices"][0]["cards"] == [
        "7c"
    ]


def test_the_same_question_gets_the_same_answer():
    text = "trump 9h dealer Jh Ks 7d 8c 9c elder proposes"
    first, second = objects("next", f"deal {text}; deal {text}")
    assert meaning([first]) == meaning([second])
    assert [choice["action"] for choice in first["choices"]].count("refuse") == 1


@pytest.mark.parametrize(("options", "free"), [("", False), ("--rule decline=opponent-two", True)])
def test_hiding_the_king_at_three(options, free):
    position = only(f"next {options}", "game A 4, B 3; trump 9h B Kh Qh Ks 8d 7c A refuses")
    assert (position["king"]["free"], position["maxim"]["agrees"]) == (free, free)
    assert position["maxim"]["action"] == "hide"


@pytest.mark.parametrize(
    ("start", "exchange", "hides"),
    [
        ("B 2", "A refuses", False),
        ("B 3", "A refuses", True),
        ("B 4", "A refuses", False),
        ("B 3 to 6", "A refuses", False),
        ("B 4 to 6", "A refuses", True),
        ("B 3", "B stands", False),
    ],
)
def test_the_king_is_hidden_only_when_refused_two_points_from_the_game(start, exchange, hides):
    position = only("next", f"game A 0, {start}; trump 9h B Kh Qh Jh Ah 7c {exchange}")
    assert ((position["maxim"] or {}).get("action") == "hide") == hides


@pytest.mark.parametrize(
    ("hand", "play", "card", "words"),
    [
        ("9h Ks Qs 8s 7s", "Qs 9s", "7s", "then the small ones"),
        ("9h Ks Js 7s 7d", "Ks 8h Kc", "9h", "trump in"),
        ("9h Ks Js 7s 7d", "Ks 8h Kc 9h", "Js", "go on with the suit"),
        ("9h Qh Ks 9s 8d", "8d Kd Kc 9h Qh 8c", "Ks", "then the king"),
        ("9h Qh Js Jd Ad", "Jd 7d", "Ad", "then its suit"),
        ("9h Kh Qs 7s 8d", "Qs 8h Kc 9h", "Kh", "is ruffed"),
        ("9h Kh Qs 7s 8d", "Qs Ks Kc 9h", None, ""),  # beaten, not ruffed
        ("Ks Kd 7d 8c 9c", "Kd 8d", "7d", "then its suit"),
        ("Ks Kd 7d 8c 9c", "Kd 8h Qs", "Ks", "other king"),
        ("Kh Qh Ks 8d 9c", "Kh 8h Ks 7c", "8d", "keep the trumps"),
        ("Qh 8h 9h Ks Kd", "Ks 7s Kd 7d", "8h", "lead a small one"),
        ("Qh 8h 7s 9d Jd", "7s Ks Kc", "8h", "smallest trump"),
        ("Kd 8s 7s 9d Jd", "7s Ks Kc", "8s", "least useful"),
    ],
)
def test_the_texts_later_advice(hand, play, card, words):
    maxim = only("next", f"trump 7h elder {hand} elder stands play {play}")["maxim"] or {}
    assert (maxim.get("card"), words in maxim.get("text", "")) == (card, True)


def test_an_open_hand_is_weighed_whatever_the_model_would_do_with_it():
    text = "trump 7h elder Qh Jh Ah Ks Kd dealer 7s 8s 9s 7d 8d elder proposes elder peeks"
    assert only("next", text)["choices"][0]["action"] == "accept"
