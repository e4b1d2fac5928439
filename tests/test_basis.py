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
        ("club", "A 3 vs A", "cancel unopposed most-tricks"),
        ("club", "trump h Kh 2c 3c 4c vs 5c 6c 7c 8c", "only-trumps unopposed most-tricks"),
        ("club", "K 7 vs J 3", "notional-tricks an-carte"),
        ("club", "A vs K", "ranks! most-tricks"),
        ("club", "K vs 5 3 2", "notional-tricks unopposed more-trumps!"),
        ("club", "K 9 vs 5", "notional-tricks unopposed most-tricks"),
        ("club", "K J 9 vs Q 10 8", "notional-tricks notional-play! most-tricks"),
        ("club --rule more-trumps=wins", "K Q vs 9 8 7", "notional-tricks unopposed more-trumps="),
        ("club --rule more-trumps=wins", "K vs Q", "most-tricks"),
        ("club", "K vs Q stake 3", "most-tricks even-money!"),
        ("club", "bank Al 5; Q vs K stake Bo 4, Cy 4 vs K stake 1",
         "most-tricks even-money! bank-limit! shares! bank-broken"),
        ("club", "bank Al 5 ante 2; K vs K stake 1", "cancel an-carte ante"),
        ("old", "elder stands, elder takes 3", "point"),
        ("old", "elder stands, dealer takes 5", "vole decline"),
        ("old --rules cavendish", "elder stands, elder takes 2", "point decline="),
        ("old", "elder stands, king, takes 2", "king-held king-call point decline king-saves"),
        ("old", "elder stands, king late, takes 3", "king-call point"),
        ("old", "trump Kh, elder takes 3", "king-turned point"),
        ("old", "elder takes 3", "point exchange-unknown!"),
        ("old", "elder discards 2, elder stands, takes 2", "point after-exchange!"),
        ("old", f"{HAND} play Qc Jc elder takes 3", "point win-trick revoke-stands!"),
        ("old", f"{HAND} play Qc 9d dealer takes 3",
         "point follow-suit revoke-stands! revoke! revoke-and-fine! decline"),
        ("old", f"{HAND} play Jh 8h elder concedes",
         "concede point overtrump! revoke-stands! revoke! revoke-and-fine! decline"),
        ("old", "game Al 4, Bo; dealer king", "king-held king-call king-ends-game! target"),
        ("old", "game Al, Bo to 1; elder stands, takes 3", "point target="),
        ("next", f"{HAND} play Qc Jc", "win-trick replay"),
        ("next", f"{HAND} play Qc", "follow-suit win-trick"),
        ("next", f"{HAND} play 7c", "follow-suit"),
        ("next", f"{HAND} play 7s", ""),
        ("next --rules cavendish", f"{HAND} play 7s", "trumping="),
        ("next", f"{HAND} play Qc Jc 7s", "win-trick revoke-stands! revoke!"),
    ],
)  # fmt: skip
def test_rules_cited(command, text, cited):
    basis = objects(f"{command} --explain", text)[0]["basis"]
    assert " ".join(each["rule"] + MARKS[each["source"]] for each in basis) == cited
    told = " ".join(call(f"{command} --explain -e", text).stdout.split()).lower()
    assert all(each["message"].lower() in told for each in basis)
