"""`advise`: the first lead, and whether to stand."""

import pytest
from helpers import call, objects, only

from ecarte_cli.adviser.maxims import maxim_for
from ecarte_cli.model.cards import Card


def cards(text):
    return tuple(Card(card[:-1], card[-1]) for card in text.split())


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
    assert "open cards" not in out
    assert "open cards" in " ".join(
        call("advise --explain trump 7h elder 9h Ks 9s 8s 7s").stdout.split()
    )


@pytest.mark.parametrize(
    ("options", "trump", "penalty"),
    [("", "8h", ("elder", -2)), ("", "Kh", None), ("--rules cavendish", "Kh", ("dealer", 1))],
)
def test_what_standing_risks(options, trump, penalty):
    item = only(f"advise {options}", f"trump 7h elder {trump} 7s 8s 7d 8d")["standing"]["penalty"]
    assert (item and (item["seat"], item["points"])) == penalty


def test_advise_follows_the_seats_through_a_log():
    log = (
        "game A 4, B, C; deal trump 7h B Kh 7s 8s 7d 8d A takes 3; game; trump 8h A 7s 8s 9s 7d 8d"
    )
    assert [advice["hand"][0] for advice in objects("advise", log)] == ["8s", "9s"]


def test_the_table_of_advice_says_whether_to_stand():
    assert "Best, by an estimate: stand." in call("advise trump 7h Qh Jh Ks Qs Kd").stdout


@pytest.mark.parametrize("text", ["trump 10h 7h Jc Qc Kc 7s", "7h Jc Qc Kc 7s; trump 10h"])
def test_advise_takes_a_bare_hand_as_the_elders(text):
    assert objects("advise", text)[0]["hand"] == ["7s", "7h", "Kc", "Qc", "Jc"]


@pytest.mark.parametrize("outcome", ["elder stands, elder takes 0", "elder stands, elder takes 5"])
def test_a_finished_deal_is_weighed_by_the_score_before_it(outcome):
    deal = "game Anna 4, Boris 2; trump 9h elder 7h Jc Qc Kc 7s"
    assert call("advise", f"{deal}, {outcome}").stdout == call("advise", deal).stdout
