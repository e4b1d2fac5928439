"""The banker against a tableau."""

from functools import cache
from itertools import combinations_with_replacement, product

import pytest
from helpers import call, objects, only

from ecarte_cli.club.showdown import RANKS, show_down
from ecarte_cli.model.house_rules import Rules

MIRROR = {"banker": "punter", "punter": "banker", "an-carte": "an-carte"}


def showdown(text, options=""):
    return only(f"club {options}", text)["showdowns"][0]


@pytest.mark.parametrize(
    ("text", "tricks", "verdict", "cancelled"),
    [
        ("A vs A", (0, 0), "an-carte", ["A"]),
        ("none vs -", (0, 0), "an-carte", []),
        ("A 3 vs A", (1, 0), "banker", ["A"]),
        ("A 9 vs A J", (0, 1), "punter", ["A"]),
        ("A 5 2 vs A 7", (1, 1), "an-carte", ["A"]),
        ("K vs 5 3", (1, 1), "an-carte", []),
        ("K 7 vs A Q", (1, 1), "an-carte", []),
        ("K 7 vs J 3", (1, 1), "an-carte", []),
        ("K vs A 2", (0, 2), "punter", []),
        ("K vs 5 3 2", (1, 2), "punter", []),
        ("A K vs Q J 10", (2, 1), "banker", []),
        ("A Q 10 vs K J 9", (2, 1), "banker", []),
        ("K K vs A", (1, 1), "an-carte", []),
        ("2 10 K vs K 2", (1, 0), "banker", ["K", "2"]),
        ("As Ks Ad Ac vs 2h 3s 4s 5c trump 9h", (0, 1), "punter", []),
        ("2h vs none trump Ah", (1, 0), "banker", []),
    ],
)
def test_verdict(text, tricks, verdict, cancelled):
    result = showdown(text)
    assert (result["tricks"]["banker"], result["tricks"]["punter"]) == tricks
    assert (result["verdict"], result["cancelled"]) == (verdict, cancelled)


@pytest.mark.parametrize(
    ("rule", "text", "verdict"),
    [
        ("notional-play=top-down", "A Q 10 vs K J 9", "punter"),
        ("notional-play=top-down", "Q 10 8 vs K J 9", "banker"),
        ("more-trumps=wins", "A K vs Q J 10", "punter"),
        ("more-trumps=wins", "K vs 5 3", "an-carte"),
        ("more-trumps=wins", "A K vs 3 2", "banker"),
        ("more-trumps=wins", "K vs A", "punter"),
    ],
)
def test_house_rule(rule, text, verdict):
    assert showdown(text, f"--rule {rule}")["verdict"] == verdict


@cache
def leaders_tricks(own, other):
    """A plain minimax over numbers, the lower being the stronger."""
    if not own or not other:
        return len(own)
    outcomes = []
    for i, lead in enumerate(own):
        mine, replies = own[:i] + own[i + 1 :], []
        for j, reply in enumerate(other):
            his = other[:j] + other[j + 1 :]
            if lead < reply:
                replies.append(1 + leaders_tricks(mine, his))
            else:
                replies.append(max(len(mine), len(his)) - leaders_tricks(his, mine))
        outcomes.append(min(replies))
    return max(outcomes)


def patterns():
    """Every way that two holdings from two packs can interleave, on the highest ranks."""
    hands = [hand for n in range(5) for hand in combinations_with_replacement(range(8), n)]
    for banker, punter in product(hands, repeat=2):
        both = banker + punter
        if len(set(both)) == max(both, default=-1) + 1 and all(both.count(x) < 3 for x in both):
            yield banker, punter


def test_every_pattern_mirrors_and_matches_a_plain_minimax():
    variants = [
        Rules(notional_play=play, more_trumps=more)
        for play, more in product(("best", "top-down"), ("by-tricks", "wins"))
    ]
    for banker, punter in patterns():
        hands = [RANKS[x] for x in banker], [RANKS[x] for x in punter]
        for rules in variants:
            result, swapped = show_down(*hands, rules), show_down(*hands[::-1], rules)
            assert swapped.verdict == MIRROR[result.verdict]
            assert swapped.tricks["punter"] == result.tricks["banker"]

        own = tuple(x for x in banker if x not in punter)
        other = tuple(x for x in punter if x not in banker)
        total = max(len(own), len(other))
        banker_leads = min(own, default=99) < min(other, default=99)
        expected = (
            leaders_tricks(own, other) if banker_leads else total - leaders_tricks(other, own)
        )
        tricks = show_down(*hands, Rules()).tricks
        assert tricks == {"banker": expected, "punter": total - expected}


def test_explain_follows_the_line_that_the_text_narrates():
    out = call("club --explain K 7 vs A Q").stdout
    assert "Trick 1: the punter leads A and takes the 7." in out
    assert "Trick 2: the punter leads Q, and the banker takes it with the K." in out
    assert "No single change of house rule" in out


def test_depends_on_starts_from_the_rules_in_force():
    assert showdown("A K vs Q J 10", "--explain --rule more-trumps=wins")["depends_on"] == [
        {"rule": "more-trumps", "value": "by-tricks", "verdict": "banker"}
    ]
    assert showdown("A Q 10 vs K J 9", "--explain")["depends_on"] == [
        {"rule": "notional-play", "value": "top-down", "verdict": "punter"}
    ]


@pytest.mark.parametrize(("claim", "status"), [("an-carte", 0), ("АН-КАРТ", 0), ("banker", 1)])
def test_claim(claim, status):
    assert call(f"club K 7 vs A Q claim {claim}").exit_code == status
    assert showdown(f"K 7 vs A Q claim {claim}")["claim"]["upheld"] == (status == 0)


def test_a_round_reads_the_same_on_one_line_or_many():
    line = "trump 9h Kh 7h 2c 3d vs Ah Qh 4s 5c stake Anna 3 vs Jh claim banker"
    block = "banker Kh 7h\n2c 3d\npunter Ah Qh 4s 5c\nstake Anna\n3 punter Jh claim banker trump 9h"
    assert objects("club", line) == objects("club", block) == objects("club", f"round\n{line}")
    assert [each["verdict"] for each in only("club", line)["showdowns"]] == ["an-carte", "banker"]


def test_a_rules_line_holds_for_the_rounds_below_it():
    rounds = objects("club", "A K vs 4 3 2\nrules more-trumps=wins\nA K vs 4 3 2")
    assert [each["showdowns"][0]["verdict"] for each in rounds] == ["banker", "punter"]
