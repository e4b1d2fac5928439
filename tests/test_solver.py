"""Best play: `advise` and `--review`."""

import random

import pytest
from helpers import HOYLE, call, objects, only, pair
from random_deals import OTHER, RULES, brute_force, legal, random_deal, wins

from ecarte_cli.cards import Card
from ecarte_cli.old.adviser.maxims import maxim_for


def cards(text):
    return tuple(Card(card[:-1], card[-1]) for card in text.split())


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
    ("text", "wins"),
    [
        ("trump 10h elder 7h Jc Qc Kc 7s", 44724),
        ("trump 10c elder 7c 8c 7h 8h 9h", 47768),
        ("trump 10h elder 7h 8h Ks 7s 7d", 46039),
    ],
)
def test_the_figures_in_fosters_complete_hoyle(text, wins):
    advice = only("advise --rules cavendish", text)
    assert (advice["hands"], advice["leads"][0]["point"]) == (65780, wins)


def test_counts_that_can_be_had_by_hand():
    # Only the king of trumps can take a trick: 25 choose 5 hands lack it.
    advice = only("advise", "trump 7h elder Qh Jh Ah 10h 9h")
    assert {(lead["point"], lead["vole"]) for lead in advice["leads"]} == {(65780, 53130)}
    assert advice["regular"]
    assert not only("advise", "trump 7h elder 7s 8s 7d 8d 7c")["regular"]


@pytest.mark.parametrize(
    ("hand", "code", "lead"),
    [
        ("8h Jh Ah Ks 7s", "three-trumps", "Jh"),
        ("9h Ks Qs 8s 7s", "king-queen-suit", "Qs"),
        ("9h Ks Qs As 7s", "long-king", "9h"),
        ("9h Ks Js 7s 7d", "king-and-two", "Ks"),
        ("9h Qh Ks 9s 8d", "king-and-small", "8d"),
        ("9h Qh Ks 9s 8s", "king-and-small", "8s"),
        ("9h Qh Js Jd Ad", "two-jacks", "Jd"),
        ("9h Kh Qs 7s 8d", "guarded-queen", "Qs"),
        ("8h Kh Qs 7s 9d", "guarded-queen", "9d"),
        ("8h Kh Qs 8s 7s", "three-of-a-suit", "Qs"),
        ("9h Qh As Js 7s", "three-of-a-suit", "Js"),
        ("Ks Kd 7d 8c 9c", "two-kings", "Kd"),
        ("Kh 10s 9s 8d 9c", "all-small", "8d"),
        ("Ah Ks Js 7s 7d", None, None),  # an ace is not small
        ("7s 8s 7d 8d 7c", None, None),
    ],
)
def test_maxims_with_hearts_as_trumps(hand, code, lead):
    maxim = maxim_for(cards(hand), "h")
    assert (maxim and (maxim.code, str(maxim.card))) == (code and (code, lead))


@pytest.mark.parametrize(
    ("hand", "lead"),
    [
        ("8h 9h Jh Ah 7s", "Jh"),
        ("7h Kh Qs 7s 9d", "9d"),
        ("9h Ks Js 7s Ad", None),  # the lone card is not small
        ("Ks Kd 7c 8c 9c", None),  # neither king is guarded
    ],
)
def test_the_edges_of_the_maxims(hand, lead):
    maxim = only("advise", f"trump 10h elder {hand}")["maxim"]
    assert (maxim and maxim["lead"]) == lead


def test_advice_says_where_the_maxim_and_the_figures_disagree():
    advice = only("advise", "trump 7h elder 9h Ks 9s 8s 7s")
    points = {lead["card"]: lead["point"] for lead in advice["leads"]}
    gap = max(points.values()) - points["9h"]
    assert (advice["maxim"]["lead"], advice["maxim"]["agrees"], gap > 0) == ("9h", False, True)
    out = " ".join(call("advise trump 7h elder 9h Ks 9s 8s 7s").stdout.split())
    assert f"disagree: K♠ makes the point against {gap:,} more hands" in out
    assert "open cards" in out


@pytest.mark.parametrize(
    ("options", "trump", "penalty"),
    [("", "8h", ("elder", -2)), ("", "Kh", None), ("--rules cavendish", "Kh", ("dealer", 1))],
)
def test_what_standing_risks(options, trump, penalty):
    item = only(f"advise {options}", f"trump 7h elder {trump} 7s 8s 7d 8d")["standing"]["penalty"]
    assert (item and (item["seat"], item["points"])) == penalty


def test_advise_follows_the_seats_through_a_log():
    log = (
        "game A 4, B, C; deal trump 7h B Kh Qh Jh Ah 10h A takes 3; game; trump 8h A 7s 8s 9s 7d 8d"
    )
    assert [advice["hand"][0] for advice in objects("advise", log)] == ["Kh", "9s"]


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


def test_the_table_of_advice_says_whether_to_stand():
    assert "Best, by an estimate: stand." in call("advise trump 7h Qh Jh Ks Qs Kd").stdout
