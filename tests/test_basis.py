"""A verdict cites the rules that decided it, and only those. A ! marks a ruling, = a house rule."""

import pytest
from helpers import call, objects

MARKS = {"text": "", "ruling": "!", "house-rule": "="}
HAND = "trump 7h dealer Kc Jc 8h Qh 9d elder stands"


@pytest.mark.parametrize(
    ("command", "text", "cited"),
    [
        ("club", "none vs none", "no-trumps!"),
        ("club", "A vs A", "cancel an-carte"),
        ("club", "A 3 vs A", "cancel unopposed better-trumps"),
        ("club", "trump h Kh 2c 3c 4c vs 5c 6c 7c 8c", "only-trumps unopposed better-trumps"),
        ("club", "K 7 vs J 3", "notional-tricks an-carte"),
        ("club", "A vs K", "ranks! better-trumps"),
        ("club", "K vs 5 3 2", "notional-tricks unopposed more-trumps!"),
        ("club", "K 9 vs 5", "notional-tricks unopposed better-trumps"),
        ("club", "K J 9 vs Q 10 8", "notional-tricks notional-play! most-tricks!"),
        ("club --rule more-trumps=wins", "K Q vs 9 8 7", "notional-tricks unopposed more-trumps="),
        ("club --rule more-trumps=wins", "K vs Q", "better-trumps"),
        ("club", "K vs Q stake 3", "better-trumps even-money!"),
        ("club", "bank Al 5; Q vs K stake Bo 4, Cy 4 vs K stake 1",
         "better-trumps even-money! bank-limit! shares! bank-broken"),
        ("club", "bank Al 5; Q vs Q stake 1 vs K stake 5 vs K stake 1",
         "cancel an-carte better-trumps even-money! break-by-second!"),
        ("club", "K Q 3 2 vs J 10 9 8", "notional-tricks an-carte two-tricks-each!"),
        ("club", "bank Al 5 ante 2; K vs K stake 1", "cancel an-carte ante"),
        ("old", "elder stands, elder takes 3", "point"),
        ("old", "elder stands, dealer takes 5", "vole decline standing!"),
        ("old", "dealer refuses, elder takes 5", "vole decline"),
        ("old", "dealer accepts, elder revokes, takes 4, dealer takes 1",
         "point revoke-stands! revoke!"),
        ("old", "dealer accepts, revokes, takes 5", "vole revoke-stands! revoke-vole"),
        ("old", "elder stands, king false, takes 3", "point take-back false-king!"),
        ("old --rules cavendish", "elder stands, elder takes 2", "point decline= standing!"),
        ("old", "elder stands, king, takes 2",
         "king-held king-call point decline standing! king-saves"),
        ("old", "elder stands, king late, takes 3", "king-call point"),
        ("old", "trump Kh, elder takes 3", "king-turned point"),
        ("old", "elder takes 3", "point exchange-unknown!"),
        ("old", "elder discards 2, elder stands, takes 2", "point after-exchange!"),
        ("old", f"{HAND} play Qc Jc elder takes 3", "point win-trick revoke-stands!"),
        ("old", f"{HAND} play Qc 9d dealer takes 3",
         "point follow-suit revoke-stands! revoke! revoke-and-fine! decline standing!"),
        ("old", f"{HAND} play Jh 8h elder concedes",
         "concede! point overtrump! revoke-stands! revoke! revoke-and-fine! decline standing!"),
        ("old", "game Al 4, Bo; dealer king", "king-held king-call king-ends-game! target"),
        ("old", "game Al, Bo to 1; elder stands, takes 3", "point target="),
        ("next", f"{HAND} play Qc Jc", "win-trick replay"),
        ("next", f"{HAND} play Qc", "follow-suit win-trick"),
        ("next", f"{HAND} play 7c", "follow-suit"),
        ("next", f"{HAND} play 7s", ""),
        ("next --rules cavendish", f"{HAND} play 7s", "trumping="),
        ("next", f"{HAND} play Qc Jc 7s", "win-trick revoke-stands! revoke-vole revoke!"),
    ],
)  # fmt: skip
def test_rules_cited(command, text, cited):
    basis = objects(f"{command} --explain", text)[0]["basis"]
    assert " ".join(each["rule"] + MARKS[each["source"]] for each in basis) == cited
    told = " ".join(call(f"{command} --explain -e", text).stdout.split()).lower()
    assert all(each["message"].lower() in told for each in basis)


@pytest.mark.parametrize(
    ("command", "text", "cited"),
    [
        ("club", "bank Al 5; Q vs K stake 5; J vs 9 stake 1", ["better-trumps", "after-break"]),
        ("old", "game Al, Bo; Bo stands, takes 3; deal Al deals, Bo stands, takes 3",
         ["point", "wrong-dealer", "deal-stands"]),
    ],
)  # fmt: skip
def test_rules_cited_for_what_follows_from_an_earlier_record(command, text, cited):
    *_, last = (each for each in objects(f"{command} --explain", text) if "basis" in each)
    assert [each["rule"] for each in last["basis"]] == cited
