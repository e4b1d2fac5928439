"""One deal of old écarté."""

import random

import pytest
from helpers import HOYLE, TWENTY, call, codes, objects, only, pair
from random_deals import OTHER, PACK, RULES, legal, random_deal, wins

from ecarte_cli.model.house_rules import HOUSE_RULES

ELDERS_KING = "trump 7h elder Kh Qh Jh Ks Qs dealer 8h 7s 8s 7d 8d elder stands play "
DEALERS_KING = "trump 7h elder discards 1 play "
REST = "Jh 8d, Ks 7s, Qs 8s"
LOW_TRUMP = "trump 7h elder discards 1 play Qh 8h, 7s Kh, Kd 7d, Qd 8d, Jd 9d"
NO_RUFF = "trump 7h elder discards 1 play 7c 7d, 8s Ks, Qh 8c, Jh 9c, Kd 10c"
FIVE_DRAWN = "trump h elder discards 5 draws 7s 8s 9s 7d 8d"

# (house rule, record, points, notes)
DEALS = [
    ("", "elder takes 3 elder stands", (1, 0), ""),
    ("", "dealer takes 1 elder stands", (1, 0), ""),
    ("", "dealer takes 5 dealer refuses", (0, 2), ""),
    ("", "trump 7c elder stands play Ah Jh, 10d Ad, Qs Ks, 7d 8d, 9h 8h", (1, 0), ""),
    # The king
    ("", "trump Ks elder stands elder takes 3", (1, 1), ""),
    ("", "trump Ks dealer king dealer refuses elder takes 3", (1, 1), ""),
    ("", "trump Ks elder king elder stands elder takes 3", (1, 1), "false-king"),
    ("", f"trump Kh {TWENTY} elder discards 2 elder takes 3", (1, 1), ""),
    ("", "elder king elder stands elder takes 5", (3, 0), ""),
    ("", "elder king late elder stands elder takes 5", (2, 0), "late-king"),
    ("", "elder king false dealer king elder stands elder takes 3", (1, 1), "false-king"),
    ("", HOYLE, (-2, 1), "king-unannounced"),
    ("", HOYLE + "dealer king", (-2, 2), ""),
    ("", HOYLE + "elder king", (-2, 1), "false-king king-unannounced"),
    ("", HOYLE.replace("Ks 8s", "Ks king 8s"), (-2, 2), ""),
    ("", HOYLE.replace("Ks 8s", "Ks 8s king"), (-2, 1), "late-king"),
    ("", f"{ELDERS_KING} Kh 8h, Qh 7d, {REST}", (3, 0), ""),
    ("", f"{ELDERS_KING} Qh 8h, king Kh 7d, {REST}", (3, 0), ""),
    ("", f"{ELDERS_KING} Qh 8h, king Jh dealer concedes", (3, 0), ""),
    ("", f"{ELDERS_KING} Qh 8h, Kh king 7d, {REST}", (2, 0), "late-king"),
    ("", f"{ELDERS_KING} Qh 8h, Kh 7d, {REST}", (2, 0), "king-unannounced"),
    ("", f"{DEALERS_KING} Qh Kh king, dealer takes 3", (0, 1), "late-king"),
    ("king-call=first-card", f"{DEALERS_KING} Qh Kh king, dealer takes 3", (0, 2), ""),
    ("king-call=first-card", f"{DEALERS_KING} Qh Kh 7s king, dealer takes 3", (0, 1), "late-king"),
    ("king-call=first-card", f"{ELDERS_KING} Kh 8h, Qh 7d, {REST}", (2, 0), "king-unannounced"),
    ("king-call=first-card", f"{ELDERS_KING} Kh king 8h, Qh 7d, {REST}", (3, 0), ""),
    ("king-call=first-card", f"{ELDERS_KING} king Qh 8h, Kh 7d, {REST}", (3, 0), ""),
    ("king-call=first-card", f"{ELDERS_KING} Qh king 8h, Kh 7d, {REST}", (2, 0), "late-king"),
    ("", "trump h elder 7s 8s 9s 7d 8d elder discards 1 elder king elder takes 3", (2, 0), ""),
    ("", "trump h elder Kh 8s 9s 7d 8d elder discards 1 elder takes 3", (1, 0), ""),
    ("", "trump h elder Kh 8s 9s 7d 8d elder discards 5 elder king elder takes 3", (1, 0),
     "false-king"),
    ("", "trump h elder Kh 8s 9s 7d 8d elder discards 4 elder king play 8s 7s elder takes 3",
     (1, 0), "false-king"),
    ("", f"{FIVE_DRAWN} elder discards 1 draws 9d elder king elder takes 3", (1, 0), "false-king"),
    ("", f"{FIVE_DRAWN} elder discards 1 elder king elder takes 3", (2, 0), ""),
    ("", "trump h elder discards Kh elder king elder takes 3", (1, 0), "false-king"),
    ("", "elder king false elder stands elder takes 3", (1, 0), "false-king"),
    ("false-king=lose-one", "elder king false elder stands elder takes 3", (0, 0), "false-king"),
    ("false-king=lose-one", "dealer king false elder stands elder takes 3", (1, 0), "false-king"),
    ("false-king=lose-one", "elder king false elder stands elder takes 4 dealer king", (1, 1),
     "false-king"),
    ("false-king=lose-one", "dealer king false dealer refuses dealer takes 5 dealer revokes",
     (0, 1), "revoke false-king"),
    # The decliner
    ("", "elder stands dealer takes 3", (-2, 1), ""),
    ("", "elder proposes dealer refuses elder takes 5", (2, -2), ""),
    ("", "dealer refuses dealer king elder takes 3", (1, 1), ""),
    ("", "dealer refuses dealer king late elder takes 3", (1, -2), "late-king"),
    ("king-saves=no", "dealer refuses dealer king elder takes 3", (1, -1), ""),
    ("", "elder discards 2 elder stands dealer takes 3", (0, 1), ""),
    ("", "elder discards 2 elder proposes dealer refuses elder takes 3", (1, 0), ""),
    ("", "elder proposes dealer accepts dealer takes 3", (0, 1), ""),
    ("", "elder proposes dealer accepts elder discards 2 dealer takes 3", (0, 1), ""),
    ("", "dealer takes 3", (0, 1), "exchange-unknown"),
    ("", "dealer takes 3 elder king", (1, 1), ""),
    ("", "elder proposes dealer takes 3", (0, 1), ""),
    ("", "elder proposes elder takes 3", (1, 0), "exchange-unknown"),
    ("decline=opponent-two", "elder stands dealer takes 4", (0, 2), ""),
    ("decline=opponent-two", "elder stands dealer takes 5", (0, 2), ""),
    ("decline=opponent-two", "dealer takes 5", (0, 2), ""),
    # Revokes
    ("", "dealer refuses dealer revokes dealer takes 5", (0, 1), "revoke"),
    ("", "elder stands elder revokes elder takes 3", (0, 0), "revoke"),
    ("", "elder stands dealer revokes dealer takes 3", (-2, 0), "revoke"),
    ("", "elder stands dealer revokes elder takes 3", (1, 0), "revoke"),
    ("revoke=vole-only", "elder stands elder revokes elder takes 3", (1, 0), "revoke"),
    ("revoke=vole-only", "dealer refuses dealer revokes dealer takes 5", (0, 1), "revoke"),
    ("", LOW_TRUMP, (0, 0), "revoke king-unannounced"),
    ("", LOW_TRUMP + " dealer revokes", (0, 0), "revoke king-unannounced"),
    ("overtrump=optional", LOW_TRUMP, (0, 1), "king-unannounced"),
    ("", NO_RUFF, (0, 1), ""),
    ("trumping=forced", NO_RUFF, (0, 0), "revoke"),
    ("", "trump h dealer Kc 7d 8d 9d 7s elder stands play Qc 7d dealer concedes", (2, 0), "revoke"),
    # The rest
    ("", "elder stands elder concedes", (-2, 2), ""),
    ("", "elder stands dealer concedes dealer takes 2", (1, 0), ""),
    ("", "trump h elder stands play 7s Ks, Kd dealer concedes", (1, 0), ""),
    ("", "trump h elder stands play 7s Ks elder takes 4", (1, 0), ""),
    ("", "elder discards 1 dealer peeks elder takes 3", (1, 0), "peek"),
    ("", f"{TWENTY} elder discards 2 elder takes 3", (1, 0), ""),
    ("", f"trump Kh {TWENTY} elder discards 2 elder king play Kh 7h dealer concedes", (2, 1), ""),
    ("", f"trump 7h {TWENTY} elder discards 1 dealer accepts play 7h dealer concedes", (2, 0), ""),
    ("", f"trump 7h {TWENTY} elder discards 2 dealer discards 0 play 7h dealer concedes",
     (2, 0), ""),
    ("", f"trump s {TWENTY} elder discards 2 play Ks 7s Qs 8s Js 9s As 10s dealer concedes",
     (3, 0), ""),
    ("", f"trump 7h {TWENTY} elder discards 1 dealer discards 7s draws 7h elder takes 3",
     (1, 0), ""),
    ("turn-up=fixed", f"{TWENTY} elder discards 1 dealer discards 0 elder takes 3", (1, 0), ""),
]  # fmt: skip


@pytest.mark.parametrize(("rule", "text", "points", "notes"), DEALS)
def test_deal(rule, text, points, notes):
    deal = only(f"old --rule {rule}" if rule else "old", text)
    assert (pair(deal["points"]), codes(deal)) == (points, notes.split())


def test_every_old_house_rule_has_a_case_above():
    tried = {rule.partition("=")[0] for rule, *_ in DEALS}
    assert {name for name, rule in HOUSE_RULES.items() if rule.game == "old"} - tried == {
        "target",
        "game-stake",
    }


def test_a_fixed_turn_up_cannot_be_drawn():
    assert only("old --rule turn-up=fixed", f"{TWENTY} elder discards 2")["code"] == "talon-empty"


def test_items_come_in_the_order_of_the_rules():
    text = "elder stands elder king dealer revokes dealer takes 5 [as written]"
    deal = only("old --rule king-saves=no", text)
    assert [tuple(item.values()) for item in deal["items"]] == [
        ("elder", "king-held", 1),
        ("dealer", "vole", 2),
        ("dealer", "revoke", -1),
        ("elder", "decline", -2),
    ]


def test_a_revoke_names_the_trick_the_legal_cards_and_the_replay():
    deal = only("old", "trump h elder discards 1 play Ks 7s, Jc 7c, 7d Kd, Kc 8d, Qc 9d")
    message = deal["notes"][0]["message"]
    assert all(part in message for part in ("dealer", "trick 2", "Kc or Qc", "replayed"))


def test_claims_and_strict():
    assert call("old elder stands dealer takes 3 elder claims -2 dealer claims 1").exit_code == 0
    assert call("old elder stands dealer takes 3 elder claims 0").exit_code == 1
    assert call("old --strict -e", HOYLE).exit_code == 0
    assert call("old --strict -e", HOYLE + "dealer peeks").exit_code == 1
    assert call("old -e", "deal elder takes 3 elder claims 2; deal elder takes 9").exit_code == 2


def test_rules_lines_sets_and_single_rules():
    deal = "deal dealer refuses dealer king elder takes 3"
    log = (
        f"{deal}; rules cavendish; {deal}; rules decline = minus-two; {deal}; rules russian; {deal}"
    )
    assert call("old --format brief -e", log).stdout == "1 1\n2 1\n1 -1\n1 1\n"
    assert call("old --format brief --rules russian -e", log).stdout == "1 1\n" * 4
    assert (
        call("old --format brief --rule king-saves=no -e", log).stdout == "1 -1\n2 1\n1 -1\n1 -1\n"
    )


def test_depends_on_lists_each_single_change():
    readings = only("old --explain", LOW_TRUMP)["depends_on"]
    assert [(each["rule"], each["value"], pair(each["points"])) for each in readings] == [
        ("overtrump", "optional", (0, 1)),
        ("revoke", "vole-only", (0, 1)),
    ]


@pytest.mark.parametrize(("options", "duties"), RULES)
def test_random_legal_deals(options, duties):
    rng = random.Random(7)
    deals = [random_deal(rng, **duties) for _ in range(300)]
    full = objects(f"old {options}", "".join(deal.text() for deal in deals))
    play_alone = objects(f"old {options}", "".join(deal.text(cards=False) for deal in deals))
    for deal, result, other in zip(deals, full, play_alone, strict=True):
        assert result["tricks"] == deal.tricks
        assert "revoke" not in codes(result)
        for seat, points in result["points"].items():
            assert points == sum(item["points"] for item in result["items"] if item["seat"] == seat)
        assert {**result, "line": 0} == {**other, "line": 0}


def test_random_play_is_a_revoke_exactly_where_it_is_illegal():
    rng = random.Random(8)
    for _ in range(200):
        turn_up, *cards = rng.sample(PACK, 11)
        hands, leader, play, illegal = {"elder": cards[:5], "dealer": cards[5:]}, "elder", [], 0
        while hands[leader]:
            lead, second = hands[leader].pop(), hands[OTHER[leader]]
            illegal += second[-1] not in legal(second, lead, turn_up[-1])
            play += [lead, second.pop()]
            leader = OTHER[leader] if wins(play[-1], lead, turn_up[-1]) else leader
        assert (
            codes(only("old", f"trump {turn_up} play {' '.join(play)}")).count("revoke") == illegal
        )


def test_any_part_of_a_true_record_is_accepted():
    rng = random.Random(9)
    for _ in range(300):
        deal = random_deal(rng, exchanges=(1, 2))
        suit_alone = deal.turn_up[0] != "K" and rng.random() < 0.5
        parts = [f"trump {deal.turn_up[-1] if suit_alone else deal.turn_up}"]
        parts += [f"{seat} {' '.join(x)}" for seat, x in deal.dealt.items() if rng.random() < 0.5]
        for seat, discards, draws in deal.swaps:
            parts.append(f"{seat} discards {rng.choice([len(discards), ' '.join(discards)])}")
            parts.append(rng.choice(["", f"draws {' '.join(draws)}"]))
        parts.append(f"{deal.announcer} king" if deal.announcer else "")
        parts.append(f"play {' '.join(deal.play[: rng.randint(1, 10)])}")
        result = only("old", " ".join([*parts, f"elder takes {deal.tricks['elder']}"]))
        assert result["tricks"] == deal.tricks
        assert set(codes(result)) <= {"king-unannounced"}


@pytest.mark.parametrize(
    ("rules", "deal", "why"),
    [
        ("russian", "elder king dealer takes 4", "is spared by the king"),
        ("cavendish", "dealer takes 5", "a vole"),
    ],
)
def test_explain_says_why_a_beaten_decliner_is_not_fined(rules, deal, why):
    out = call(f"old --explain --rules {rules} elder stands {deal}").stdout
    assert f"The elder declined the exchange and lost, but {why}" in out


@pytest.mark.parametrize("suit", ["Spades", "Hearts", "Diamonds", "Clubs"])
def test_explain_names_the_trumps(suit):
    assert f"{suit} are trumps." in call(f"old --explain trump {suit[0]} elder takes 3").stdout


def test_explain_says_who_won_each_trick():
    out = call("old --explain -e", HOYLE).stdout
    assert "Trick 1: the elder leads and wins with K♠; the dealer follows with 8♠." in out
    assert "Trick 2: the elder leads Q♦; the dealer wins with K♦." in out


def test_the_table_says_why_a_beaten_decliner_is_not_fined():
    spared, fined = (
        call(f"old elder stands, {x} elder takes 2").stdout for x in ("elder king,", "")
    )
    assert ("spares the fine" in spared, "spares the fine" in fined) == (True, False)
