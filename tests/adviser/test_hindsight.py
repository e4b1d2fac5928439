"""`--review`: the card that lost a deal."""

import random

import pytest
from helpers import HOYLE, call, objects, only, pair
from random_deals import OTHER, RULES, brute_force, legal, random_deal, wins


def mistakes_by_brute_force(deal, duties):
    hands, leader, trump = {s: list(x) for s, x in deal.held.items()}, "elder", deal.turn_up[-1]
    for trick in range(1, 6):
        lead, reply = deal.play[2 * trick - 2 : 2 * trick]
        own, other = hands[leader], hands[OTHER[leader]]
        leads = {c: brute_force(own, other, trump, duties, c) for c in own}
        legals = legal(other, lead, trump, **duties)
        replies = {c: -brute_force(own, other, trump, duties, lead, c) for c in legals}
        for seat, card, worth in ((leader, lead, leads), (OTHER[leader], reply, replies)):
            if worth[card] < max(worth.values()):
                yield trick, seat, card, {c for c in worth if worth[c] == max(worth.values())}
        own.remove(lead)
        other.remove(reply)
        leader = OTHER[leader] if wins(reply, lead, trump) else leader


@pytest.mark.parametrize(("options", "duties"), RULES)
def test_review_matches_brute_force(options, duties):
    rng = random.Random(5)
    deals = [random_deal(rng, **duties) for _ in range(15)]
    results = objects(f"old --review {options}", "".join(deal.text() for deal in deals))
    for deal, result in zip(deals, results, strict=True):
        best = brute_force(deal.held["elder"], deal.held["dealer"], deal.turn_up[-1], duties)
        assert pair(result["review"]["best_tricks"]) == (best, 5 - best)
        mistakes = result["review"]["mistakes"]
        found = [(x["trick"], x["seat"], x["card"], set(x["better"])) for x in mistakes]
        assert found == list(mistakes_by_brute_force(deal, duties))


def test_review_of_the_printed_deal():
    (mistake,) = only("old --review --rules cavendish", HOYLE)["review"]["mistakes"]
    assert (mistake["trick"], mistake["card"], mistake["better"]) == (2, "Qd", ["Qs", "As"])


def test_review_says_what_the_best_legal_card_would_have_made():
    # With the king on the queen, the dealer's jack and the rest are all masters.
    text = "trump 7h elder discards 1 play Qc Jc, 7c Kc, Ks 7s, Kd 7d, Qd 8d"
    (revoke,) = only("old --review", text)["review"]["revokes"]
    assert (revoke["best_legal"], revoke["best_tricks"], revoke["tricks"]) == (["Kc"], 5, 4)


def test_review_lists_a_revoke_that_cost_no_trick():
    review = only("old --review", "trump 7h play Qc 7d, Kc 7c, Kh 8d, Qh 9d, Jh 10d")["review"]
    (revoke,) = review["revokes"]
    assert (revoke["best_legal"], revoke["best_tricks"], review["mistakes"]) == (["7c"], 0, [])


def test_review_needs_the_cards_but_not_the_play():
    deal = only("old --review", "trump 9d elder takes 5")
    assert (deal["review"], pair(deal["points"])) == (None, (2, 0))
    assert "No review" in call("old --review elder takes 5").stdout
    for ending in ("elder takes 2", "play Ks elder concedes"):
        review = only("old --review", HOYLE.split("play")[0] + ending)["review"]
        assert (pair(review["best_tricks"]), review["mistakes"]) == ((3, 2), [])


@pytest.mark.parametrize(
    ("log", "cost", "words"),
    [
        (HOYLE, {"seat": "dealer", "points": 1, "game": False}, "cost 1 point"),
        (f"game A 3, B; {HOYLE}", {"seat": "dealer", "points": 1, "game": True}, "won the game"),
        (f"game A 4, B; {HOYLE}", None, ""),  # the point wins it anyway
        (f"{HOYLE} dealer king", None, ""),
        ("trump h elder stands play Qh 7h Kh 8h elder takes 2",
         {"seat": "elder", "points": 3, "game": False}, "cost 3 points"),  # it would spare the fine
    ],
)  # fmt: skip
def test_review_says_what_a_hidden_king_cost(log, cost, words):
    assert objects("old --review", log)[0]["hidden_king"] == cost
    assert words in call("old --review -e", log).stdout
