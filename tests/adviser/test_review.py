"""`review`: each decision, judged on what its player could know."""

import os
import random
from math import fsum

import pytest
from helpers import EXAMPLES, HOYLE, call, finish, objects, of_type, only, spawn
from random_deals import OTHER, PACK, random_deal

GRADES = {"blunder": 0.5, "mistake": 0.2, "inaccuracy": 0.05}
SAID = {"stand": "stands", "propose": "proposes", "refuse": "refuses", "accept": "accepts"}
CERTAIN_VOLE = "trump 7h elder Kh Qh Jh Ah 10h dealer 7s 8s 9s 7d 8d elder stands {} play {}"
IN_ORDER = "Qh 7s Kh 8s Jh 9s Ah 7d 10h 8d"


def review(text, options=""):
    (result,) = of_type("review", f"review {options}", text)
    return result


def own(result, seat):
    return [each for each in result["decisions"] if each["seat"] == seat]


def played_by_advice(rng, opening, options):
    cards = rng.sample(PACK, len(PACK))
    turn_up, talon, hands = cards[10], cards[11:], {"elder": cards[:5], "dealer": cards[5:10]}
    talon.append(turn_up)
    text = f"{opening} deal trump {turn_up} " + " ".join(f"{x} {' '.join(hands[x])}" for x in hands)
    king, play = f"K{turn_up[-1]}", []
    while len(play) < 10:
        (position,) = of_type(
            "position", f"next {options}", text + " play" * bool(play) + told(play)
        )
        seat, best = position["turn"], position["choices"][0]
        if best["action"] in SAID:
            text += f" {seat} {SAID[best['action']]}"
        elif best["action"] == "discard":
            draws = [talon.pop(0) for _ in best["cards"]]
            hands[seat] = [card for card in hands[seat] + draws if card not in best["cards"]]
            text += f" {seat} discards" + (
                f"{told(best['cards'])} draws{told(draws)}" if draws else " 0"
            )
        elif king in hands[seat] and " king" not in text:
            text += f" {seat} king"
        else:
            play += best["cards"]
    return f"{text} play{told(play)}"


def told(cards):
    return "".join(f" {card}" for card in cards)


@pytest.mark.parametrize("options", ["", "--rules cavendish"])
@pytest.mark.parametrize("opening", ["", "game Anna 3, Boris 2;"])
def test_deals_played_by_the_advice_of_next_cost_nothing(opening, options):
    rng, kinds = random.Random(f"{opening}{options}"), set()
    wanted = {"propose", "accept", "discard", "lead"}
    for number in range(1, 6):
        result = review(played_by_advice(rng, opening, options), options)
        assert (result["cost"], result["skipped"]) == ({"elder": 0, "dealer": 0}, 0)
        kinds.update(each["decision"] for each in result["decisions"])
        if number >= 2 and kinds >= wanted:
            break
    assert kinds >= wanted


@pytest.mark.parametrize("seed", range(8))
def test_cards_that_a_player_could_not_see_change_none_of_his_costs(seed):
    """The opponent's discards are swapped for cards that stayed in the talon."""
    rng = random.Random(seed)
    deal = random_deal(rng, exchanges=[1])
    seat = OTHER[deal.swaps[-1][0]]
    before = review(deal.text())
    other, discards, draws = deal.swaps[-1]
    seen = {deal.turn_up, *deal.dealt[seat], *deal.dealt[other], *deal.play}
    unseen = rng.sample([card for card in PACK if card not in seen], len(discards))
    deal.dealt[other] = [card for card in deal.dealt[other] if card not in discards] + unseen
    deal.swaps[-1] = other, unseen, draws
    after = review(deal.text())
    assert own(after, seat) == own(before, seat) != []
    assert own(after, other) != own(before, other)


def test_a_stand_is_judged_before_any_card_that_followed_it():
    opening = "trump 9d elder 7d 8s 9s 7c 10h elder stands"
    won, lost = (review(f"{opening}, elder takes {n}") for n in (3, 0))
    assert won["decisions"] == lost["decisions"]
    (stand,) = won["decisions"]
    choices = only("next", "trump 9d elder 7d 8s 9s 7c 10h")["choices"]
    standing = next(each for each in choices if each["action"] == "stand")
    assert stand["cost"] == pytest.approx(choices[0]["points"] - standing["points"], abs=2e-4)
    assert (stand["grade"], stand["best"]["cards"]) == ("blunder", choices[0]["cards"])
    assert (won["skipped"], own(won, "dealer")) == (8, [])  # each card but the last trick's


def test_a_hidden_king_costs_its_point_and_that_is_not_luck():
    marked, hidden = (review(CERTAIN_VOLE.format(x, IN_ORDER)) for x in ("elder king", ""))
    (king,) = (each for each in hidden["decisions"] if each["grade"])
    assert (king["chosen"]["action"], king["best"]["action"]) == ("hide", "announce")
    assert (marked["cost"]["elder"], hidden["cost"]["elder"]) == (0, 1)
    assert marked["luck"] == hidden["luck"] == {"elder": 3, "dealer": -3}


def test_grades_luck_and_totals_follow_from_the_costs():
    rng, names = random.Random(3), {"elder": "Boris", "dealer": "Anna"}
    log = "".join(f"game Anna, Boris\n{random_deal(rng).text(names=names)}" for _ in range(6))
    *deals, first, second = objects("review", log)
    decisions = [each for deal in deals for each in deal["decisions"]]
    for each in decisions:
        assert each["grade"] == next((x for x in GRADES if each["cost"] >= GRADES[x]), None)
    assert {each["grade"] for each in decisions} == {None, *GRADES}
    assert first["cost_per_deal"] <= second["cost_per_deal"]
    for seat, name in names.items():
        (player,) = (each for each in (first, second) if each["name"] == name)
        made = [each for each in decisions if each["seat"] == seat]
        gains = [deal["points"][x] + deal["cost"][x] for deal in deals for x in (seat, OTHER[seat])]
        assert player["luck"] == pytest.approx(fsum(gains[::2]) - fsum(gains[1::2]), abs=0.01)
        assert player["cost_per_deal"] == pytest.approx(fsum(x["cost"] for x in made) / 6, abs=0.01)
        assert player["errors"] == {
            grade: sum(x["grade"] == grade for x in made) for grade in GRADES
        }
        assert (player["deals"], player["decisions"], player["enough"]) == (6, len(made), False)


def test_an_announcement_excuses_only_what_may_have_come_before_it():
    said, timed = (
        review(HOYLE.replace(*x))
        for x in (("play", "dealer king\nplay"), ("play Ks", "play Ks king"))
    )
    assert said["decisions"] == timed["decisions"]
    assert [x["chosen"]["cards"] for x in own(said, "elder") if x["grade"] == "blunder"] == [["Qd"]]


@pytest.mark.parametrize(
    ("options", "text", "action", "trick"),
    [
        ("", "trump 9d dealer Kd Ad Ah Kc 8s play Ks Ad, Kd Qd, Kc 7c, Ah 7h, 8s Qs", "revoke", 1),
        ("", "elder stands, elder revokes, elder takes 4", "revoke", None),
        ("--rules cavendish", "elder stands, elder king false, elder takes 4", "announce", None),
    ],
)
def test_a_fine_for_a_breach_is_a_cost_and_not_luck(options, text, action, trick):
    fined = review(text, options)["decisions"][-1]
    assert (fined["chosen"]["action"], fined["trick"], fined["cost"]) == (action, trick, 1)


def test_what_the_exchange_leaves_unsaid_is_skipped_and_the_rest_is_judged():
    def seen(ending):
        swap = "elder discards 7s 8s 9s 7h draws 7c 8c 8h 9h"
        result = review(f"trump 9d elder 7s 8s 9s 7h Kc, {swap}, {ending} elder takes 0")
        return [each["chosen"]["action"] for each in own(result, "elder")], result["skipped"]

    # The dealer's acceptance and discard, and eight cards.
    assert seen("elder stands") == (["propose", "discard", "stand"], 10)
    assert seen("dealer discards 0") == (["propose", "discard"], 11)


def test_a_deal_that_shows_nothing_of_a_player_is_not_a_faultless_one():
    log = "game Anna, Boris; deal trump 7h Boris Qh Jh Ks Qs Kd Boris stands, takes 4"
    log += "; deal Anna takes 3"
    players = [(x["name"], x["deals"], x["cost_per_deal"]) for x in objects("review", log)[2:]]
    assert players == [("Boris", 1, 0), ("Anna", 0, None)]


def test_in_a_game_what_hardly_bears_on_it_costs_little():
    """At four all, the fine for standing and losing is nothing."""
    deal = "deal trump 9d elder 7d 8s 9s 7c 10h elder stands, elder takes 0"
    alone, late = (review(x + deal)["cost"]["elder"] for x in ("", "game A 4, B 4;"))
    assert late < alone - 1


def test_a_bad_record_costs_no_other():
    good = CERTAIN_VOLE.format("elder king", IN_ORDER)
    result = call("review --format brief -e", f"deal {good}; deal elder takes 9; deal {good}")
    assert (result.stdout.splitlines(), result.exit_code) == (
        ["0.00 0.00", "error", "0.00 0.00"],
        2,
    )


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs to choose the cores")
def test_one_core_gives_what_all_do(tmp_path):
    rng, log = random.Random(4), tmp_path / "log.txt"
    log.write_text("".join(random_deal(rng, exchanges=[0]).text() for _ in range(12)))
    one = {min(os.sched_getaffinity(0))}
    alone = spawn("review --format jsonl", log, preexec_fn=lambda: os.sched_setaffinity(0, one))
    status, out, _ = finish(spawn("review --format jsonl", log))
    assert finish(alone) == (status, out, b"")
    assert (status, len(out.splitlines())) == (0, 12)


def test_hindsight_says_what_it_is_and_where_to_go():
    out = " ".join(call("old --review -e", CERTAIN_VOLE.format("", IN_ORDER)).stdout.split())
    assert "In hindsight" in out
    assert '"ecarte review"' in out
    assert '"ecarte review"' in call("old --review --totals", EXAMPLES / "old-evening.txt").stderr
