"""Results that cannot have happened."""

import random
from itertools import combinations

import pytest
from helpers import as_written, call, objects, only, pair, refusals
from random_deals import PACK, RULES, legal, random_deal, wins

STRONG = "trump 9d elder Qd Jd Ad 10d 7h"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("elder king dealer takes 5", "always takes a trick"),
        ("elder king elder revokes dealer takes 5", "always takes a trick"),
        ("elder king elder concedes dealer takes 5", None),
        (f"{STRONG} elder takes 2", "no legal play"),  # only the king can beat a trump of his
        (f"{STRONG} elder takes 3", None),
        (f"{STRONG} elder takes 2 elder concedes", None),
        (f"{STRONG} elder discards 2 elder takes 1", None),
        ("trump 9d elder 7s 8s 9s 7h 8h dealer Ks Qs Js Kh Qh elder takes 1", "no legal play"),
        ("trump 9d elder 7s 8s 9s 7h 8h dealer Ks Qs Js Kh Qh elder takes 1 dealer revokes", None),
        ("elder Ks Kh Kd Kc Qc elder takes 0", "no legal play"),  # whichever suit was trumps
        ("elder concedes elder takes 5", "conceded"),
        ("elder revokes elder takes 5", "cannot have revoked"),
        ("dealer revokes dealer takes 5", None),
        ("trump d play Ks dealer revokes dealer concedes", "no lead"),
        ("trump d dealer king play Qd 7c elder concedes", "did not play it"),
        ("trump d elder revokes play Kd 7s Qd 8s Jd 9s Ad 7c 7h 8h", "cannot have revoked"),
        ("trump d elder Qd Jd Ad 10d 9d dealer 8d 7d 7s 8s 9s elder takes 5", "was the king"),
        ("trump d elder Qd Jd Ad 10d 9d dealer 8d 7h 7s 8s 9s elder takes 5", None),
    ],
)
def test_why(text, why):
    assert refusals("old", text) == ["impossible"] * bool(why)
    assert (why or "") in call("old -e", text).stderr
    found = [x for x in only("old", as_written(text))["notes"] if x["code"] == "impossible"]
    assert [why in note["message"] and note["irregular"] for note in found] == [True] * bool(why)


def test_it_is_scored_as_recorded_if_so_marked():
    text = "elder stands, elder king, dealer takes 5 [as written]"
    assert pair(only("old", text)["points"]) == (1, 2)
    assert (call("old -e", text).exit_code, call("old --strict -e", text).exit_code) == (0, 1)


def reachable(own, other, trump, duties):
    """Every number of tricks that the leader can end with."""
    found = set() if own else {0}
    for lead in own:
        for reply in legal(other, lead, trump, **duties):
            mine, his = [x for x in own if x != lead], [x for x in other if x != reply]
            if wins(reply, lead, trump):
                found |= {len(mine) - n for n in reachable(his, mine, trump, duties)}
            else:
                found |= {1 + n for n in reachable(mine, his, trump, duties)}
    return found


def allowed(options, record):
    deals = objects(f"old {options}", "".join(f"deal {record} elder takes {n}\n" for n in range(6)))
    return {n for n, x in enumerate(deals) if x["type"] == "deal"}


@pytest.mark.parametrize(("options", "duties"), RULES)
def test_two_known_hands_match_brute_force(options, duties):
    rng = random.Random(11)
    for _ in range(12):
        turn_up, *cards = rng.sample(PACK, 11)
        record = f"trump {turn_up} elder {' '.join(cards[:5])} dealer {' '.join(cards[5:])}"
        assert allowed(options, record) == reachable(cards[:5], cards[5:], turn_up[-1], duties)


def test_one_known_hand_matches_brute_force_after_three_tricks():
    rng = random.Random(12)
    for _ in range(25):
        deal = random_deal(rng, exchanges=[0])
        trump, played = deal.turn_up[-1], deal.play[:6]
        own = [card for card in deal.held["elder"] if card not in played]
        shown = [card for card in deal.held["dealer"] if card in played]
        tricks = list(zip(played[::2], played[1::2], strict=True))
        won = [(lead not in shown) != wins(reply, lead, trump) for lead, reply in tricks]
        expected = set()
        for rest in combinations(set(PACK) - {deal.turn_up, *deal.held["elder"], *shown}, 2):
            if all(
                reply in legal([*rest, *(x for x in played[2 * n :] if x in shown)], lead, trump)
                for n, (lead, reply) in enumerate(tricks)
                if reply in shown
            ):
                more = reachable(*((own, rest) if won[-1] else (rest, own)), trump, {})
                expected |= {sum(won) + (n if won[-1] else 2 - n) for n in more}
        record = (
            f"trump {deal.turn_up} elder {' '.join(deal.held['elder'])} play {' '.join(played)}"
        )
        assert allowed("", record) == expected
