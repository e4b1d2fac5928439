"""The reason for each error of `review`, and for the best choice of `next --explain`."""

import csv
import random
import re

import pytest
from helpers import call, objects, of_type, only
from random_deals import OTHER, RULES, brute_force, legal, random_deal, wins

CHANGE = re.compile(r"the (?:chance|risk) ([a-z ]+?) (rises|falls) from ([\d.]+)% to ([\d.]+)%")
HOPELESS = "trump 9h elder 7s 8s 7c 8c 7d"
CERTAIN_VOLE = "trump 7h elder Kh Qh Jh Ah 10h dealer 7s 8s 9s 7d 8d elder stands"
CERTAIN_VOLE += " play Qh 7s Kh 8s Jh 9s Ah 7d 10h 8d"


def errors(text, options=""):
    (review,) = of_type("review", f"review {options}", text)
    return [each for each in review["decisions"] if each["grade"]]


def changes(reason):
    """Each chance that a reason names, in its order, with the two percentages."""
    return {name: (float(old), float(new)) for name, _, old, new in CHANGE.findall(reason)}


def words(*args):
    return " ".join(call(*args).stdout.split())


def tricks_of(deal):
    """Each trick as its leader, its lead, its reply and its winner."""
    leader = "elder"
    for lead, reply in zip(deal.play[::2], deal.play[1::2], strict=True):
        winner = OTHER[leader] if wins(reply, lead, deal.turn_up[-1]) else leader
        yield leader, lead, reply, winner
        leader = winner


def check_example(deal, decision, duties):
    """Hold an example against what its player knew, and play it out by trying every card."""
    seat, trump, example = decision["seat"], deal.turn_up[-1], decision["example"]
    *past, (leader, lead, _, _) = list(tricks_of(deal))[: decision["trick"]]
    led = [] if leader == seat else [lead]
    gone = deal.play[: 2 * len(past)]
    own = [card for card in deal.held[seat] if card not in gone]
    other = example["cards"] + led
    assert sorted(decision["hand"]) == sorted(own)
    assert len(set(other)) == len(other) == len(own)

    drawn = [card for who, _, draws in deal.swaps if who == seat for card in draws]
    assert set(other).isdisjoint([deal.turn_up, *deal.dealt[seat], *drawn, *gone])
    earlier = list(other)
    for who, first, reply, _ in reversed(past):
        earlier.append(reply if who == seat else first)
        assert who != seat or reply in legal(earlier, first, trump, **duties)

    won = sum(winner == seat for *_, winner in past)
    for move in ("best", "chosen"):
        (card,) = decision[move]["cards"]
        if led:
            made = len(own) - brute_force(other, own, trump, duties, lead, card)
        else:
            made = brute_force(own, other, trump, duties, card)
        assert example[move] == won + made
    assert example["best"] > example["chosen"]


@pytest.mark.parametrize(("options", "duties"), RULES)
@pytest.mark.parametrize("opening", ["", "game Anna 3, Boris 4\n"])
def test_every_error_has_a_reason_and_every_example_plays_out(opening, options, duties):
    rng, kinds = random.Random(f"{opening}{options}"), set()
    for _ in range(4):
        deal = random_deal(rng, exchanges=[0, 0, 1], **duties)
        (review,) = of_type("review", f"review {options}", opening + deal.text())
        for each in review["decisions"]:
            assert bool(each["reason"]) == bool(each["grade"])
            is_wrong_card = bool(each["grade"]) and each["chosen"]["action"] == "play"
            assert bool(each["example"]) == is_wrong_card
            if is_wrong_card:
                check_example(deal, each, duties)
                kinds.add(each["decision"])
            for _, way, old, new in CHANGE.findall(each["reason"] or ""):
                assert (way == "rises") == (float(new) > float(old))
    assert "lead" in kinds


def test_the_example_for_a_reply_leaves_out_the_card_led():
    """With no spade, the dealer throws a king when he could trump."""
    text = "trump 9d elder stands play Ks Kh, Qs 7c, 7h 8h, Qd 7d, Jd 8d"
    replies = [each for each in errors(text) if each["decision"] == "reply"]
    first = replies[0]
    assert (first["trick"], first["lead"], len(first["example"]["cards"])) == (1, "Ks", 4)
    other, example = [*first["example"]["cards"], "Ks"], first["example"]
    for move in ("best", "chosen"):
        (card,) = first[move]["cards"]
        assert example[move] == 5 - brute_force(other, first["hand"], "d", {}, "Ks", card)


def test_an_example_holds_the_king_that_was_announced():
    text = "trump 9d elder stands play king Ks Kh, Qs 7c, Kd 7d, 7h 8h, 8d Qd"
    examples = [each["example"] for each in errors(text) if each["decision"] == "reply"]
    assert examples
    assert all("Kd" in example["cards"] for example in examples)


def test_an_example_is_a_likely_hand():
    """Whoever changed one card has kept trumps and kings, which few hands at random are."""
    swap = "elder discards 1, dealer discards 0, elder stands"
    example = only("next --explain", f"trump 9d dealer 7d 8d Kh 8h 7c, {swap} play Ks")["example"]
    assert sum(card[0] == "K" or card[-1] == "d" for card in example["cards"]) >= 2


def test_a_hopeless_stand_is_told_of_the_fine_with_the_figures_of_next():
    (stand,) = errors(f"{HOPELESS}, elder stands, elder takes 0")
    choices = only("next", HOPELESS)["choices"]
    standing = next(each for each in choices if each["action"] == "stand")
    name, (old, _) = next(iter(changes(stand["reason"]).items()))
    assert name == "of the fine for losing without an exchange"
    assert old == pytest.approx(100 * (1 - standing["point_chance"]), abs=0.11)
    assert stand["reason"].startswith("By an estimate, if you propose and change")


def test_at_four_all_the_reason_is_the_game_and_the_fine_is_none():
    rng = random.Random(6)
    deals = [random_deal(rng, exchanges=[0]).text() for _ in range(8)]
    reasons = [each["reason"] for deal in deals for each in errors(f"game A 4, B 4\n{deal}")]
    assert reasons
    for reason in reasons:
        assert "the chance of winning the game" in reason
        assert not re.search("fine|vole|all five", reason)


@pytest.mark.parametrize(
    ("swap", "told"),
    [
        ("Qh 7s 8c 7d draws 9s 9c 9d 10d", "if you do not throw away the trump Q♥,"),
        ("7s draws 9s", "if you do not hold on to 8♣ 7♦,"),
        ("Qh 7s 8c draws 9s 9c 9d", "if you keep the trump Q♥ and throw 7♦ instead,"),
    ],
)
def test_a_discard_is_told_what_was_wrongly_kept_or_thrown(swap, told):
    found = errors(f"trump 9h elder Qh Jh 7s 8c 7d, elder discards {swap}, elder takes 3")
    (discard,) = (each for each in found if each["decision"] == "discard")
    assert told in discard["reason"]


def test_a_hidden_king_is_told_of_its_point():
    (king,) = (each for each in errors(CERTAIN_VOLE) if each["seat"] == "elder")
    assert king["reason"] == "The king of trumps scores its point only if you announce it in time."


@pytest.mark.parametrize(
    ("options", "text", "told"),
    [
        ("", "trump 9d play Ks Ad, Kd Qd, Kc 7c, Ah 7h, 8s Qs", "suit when you can, here with 8♠."),
        ("", "trump 9d play Qs 8s, 7h Ah, Kd 7d, Qd 8d, Ks 7c", "in its suit, here with K♠."),
        ("--rules cavendish", "trump 9d play Qs 8c, 7h Ah, Kd 7d, Qd 8d, Kc 7c", "with K♦ or Q♦."),
        ("", "elder stands, elder revokes, elder takes 4", "Follow suit when you can, and win"),
        (
            "--rules cavendish",
            "elder stands, elder king false, elder takes 4",
            "only when you hold",
        ),
    ],
)
def test_a_breach_is_told_the_rule(options, text, told):
    fined = errors(text, options)[-1]
    assert told in fined["reason"]
    assert fined["example"] is None


def test_a_maxim_is_named_only_where_it_advises_the_best_move():
    rng, named = random.Random(5), 0
    for _ in range(25):
        deal = random_deal(rng, exchanges=[0])
        deal.ending, deal.announcer = "{elder} stands", None
        for each in errors(deal.text()):
            if (each["decision"], each["trick"]) == ("lead", 1):
                dealt = f"trump {deal.turn_up} elder {' '.join(each['hand'])} elder stands"
                maxim = only("next", dealt)["maxim"]
                applies = bool(maxim) and [maxim["card"]] == each["best"]["cards"]
                assert ("The text's advice" in each["reason"]) == applies
                named += applies
    assert named


@pytest.mark.parametrize(
    "text", [HOPELESS, "trump 10h elder 7h Jc Qc Kc 7s elder stands", f"game A 2, B 3; {HOPELESS}"]
)
def test_next_explains_the_best_choice_with_the_figures_of_its_table(text):
    (plain,) = of_type("position", "next", text)
    (position,) = of_type("position", "next --explain", text)
    assert (plain["reason"], plain["example"], plain["runner_up"]) == (None, None, None)
    best, *others = position["choices"]
    rival = next(each for each in others if not each["close"])
    assert position["runner_up"] == {"action": rival["action"], "cards": rival["cards"]}
    fields = {"of the point": "point_chance", "of the vole": "vole_chance"}
    fields["of winning the game"] = "game"
    for name, figures in changes(position["reason"]).items():
        if name in fields:
            shown = 100 * rival[fields[name]], 100 * best[fields[name]]
            assert figures == pytest.approx(shown, abs=0.11)
    assert position["reason"].split(". ")[0] in words("next --explain -e", text)
    if best["action"] == "play":
        example, hand = position["example"], position["legal"]
        made = [brute_force(hand, example["cards"], "h", {}, *x["cards"]) for x in (best, rival)]
        assert made == [example["best"], example["chosen"]]


def test_next_has_nothing_to_tell_where_every_card_is_as_good():
    position = only("next --explain", "trump 7h elder Kh Qh Jh Ah 10h elder stands")
    assert (position["reason"], position["example"], position["runner_up"]) == (None, None, None)


def test_the_table_and_csv_tell_what_json_does():
    text = "trump 9d elder stands play Ks Kh, Qs 7c, 7h 8h, Qd 7d, Jd 8d"
    table, found = words("review -e", text), errors(text)
    assert "Trump: 9♦. Hand: K♥ 8♥ Q♦ J♦ 7♣. Led: K♠." in table
    assert all(each["reason"] in table for each in found)
    assert table.count("If the opponent holds") == sum(bool(x["example"]) for x in found)

    rows = csv.DictReader(call("review --format csv -e", text).stdout.splitlines())
    cells = [list(row.values())[-4:] for row in rows if row["grade"]]
    expected = []
    for each in found:
        example = each["example"] or {"cards": [], "best": "", "chosen": ""}
        numbers = str(example["best"]), str(example["chosen"])
        expected.append([each["reason"], " ".join(example["cards"]), *numbers])
    assert sorted(cells) == sorted(expected)


def test_a_review_gives_its_claims():
    (review,) = of_type("review", "review", "elder takes 5 elder claims 2")
    assert review["claims"] == [{"seat": "elder", "claimed": 2, "upheld": True}]


def test_no_example_holds_a_king_that_would_win_the_game_anyway():
    deal = "game Al 4, Bo 4; trump 7d, elder Qd Jd Qs 9s 8c, elder proposes, dealer refuses"
    position = only("next --explain", deal)
    assert "Kd" not in position["example"]["cards"]


@pytest.mark.parametrize(("thrown", "is_told"), [("7h 7s 8c 9d", True), ("7s 8c 9d", False)])
def test_a_trump_thrown_away_brings_the_rule_for_discards(thrown, is_told):
    deal = (
        f"trump 9h elder Kh 7h 7s 8c 9d, elder discards {thrown}, dealer discards 3, elder takes 2"
    )
    reasons = [each["reason"] or "" for each in objects("review", deal)[0]["decisions"]]
    assert any("keep your trumps and kings" in reason for reason in reasons) == is_told
