"""`next`: the ruling on a deal in progress."""

import pytest
from helpers import HOYLE, TWENTY, call, codes, only

BOTH = ["elder", "dealer"]


@pytest.mark.parametrize(
    ("text", "turn", "decision", "may_announce"),
    [
        ("trump 7h", "elder", "propose", BOTH),
        ("elder proposes", "dealer", "accept", BOTH),
        ("dealer accepts", "elder", "discard", BOTH),
        ("elder discards 2", "dealer", "discard", BOTH),
        ("elder discards 2 dealer discards 0", "elder", "propose", BOTH),
        (f"{TWENTY} elder discards 1", "dealer", "discard", BOTH),
        (f"{TWENTY} elder discards 2", "elder", "lead", BOTH),
        (f"rules cavendish; {TWENTY} elder discards 1", "elder", "lead", BOTH),
        ("trump Kh dealer refuses", "elder", "lead", []),
        ("trump 7h elder stands elder king", "elder", "lead", []),
        ("trump 7h play Qc", "dealer", "reply", BOTH),
        ("rules cavendish; trump 7h play Qc", "dealer", "reply", ["dealer"]),
        ("rules cavendish; trump 7h play Qh Kh", "dealer", "lead", ["dealer"]),
        ("trump 7h play Kh", "dealer", "reply", []),
        ("trump 7h play Qc Kc", "dealer", "lead", ["elder"]),
        ("trump 7h play Qc Kc Qh 8h", "dealer", "lead", []),  # he would have had to beat it
        (HOYLE, None, None, []),
        ("elder concedes", None, None, []),
        ("game A 4, B; trump Kh", None, None, []),
    ],
)
def test_whose_turn(text, turn, decision, may_announce):
    position = only("next", text)
    assert (position["turn"], position["decision"]) == (turn, decision)
    assert (position["may_announce"], position["choices"]) == (may_announce, None)


def test_a_revoke_is_taken_back_only_while_it_is_the_last_card():
    text = "trump 7h dealer Kc Jc 8h 8s 9d elder stands play Qc"
    before, back, late = (only("next", text + more) for more in ("", " Jc", " Jc 7s"))
    assert (back["legal"], codes(back), back["choices"]) == (["Kc"], ["revoke"], before["choices"])
    assert (late["tricks"]["elder"], late["lead"], codes(late)) == (1, "7s", ["revoke"])
    assert call("next -e", f"{text} Jc").stdout.startswith("Line 1: The dealer revoked")
    error = call("old -e", f"{text} Jc").stderr
    assert ("ecarte next" in error, "revoked at trick 1" in error) == (True, True)


def test_a_king_is_not_called_hidden_while_there_is_time():
    text = "trump 7h dealer Kh Jc 8h 8s 9d elder stands play Qc"
    assert (codes(only("next", text)), codes(only("next", f"{text} Jc"))) == (
        [],
        ["king-unannounced"],
    )


def test_a_revoke_that_is_only_stated_is_taken_back_too():
    position = only("next", "trump 7h play Qc 8c dealer revokes")
    assert (position["turn"], position["lead"], codes(position)) == ("dealer", "Qc", ["revoke"])
    text = "trump 7h dealer Kc Jc 8h 8s 9d elder stands play Qc Jc"
    assert only("next", f"{text} dealer revokes") == only("next", text)
