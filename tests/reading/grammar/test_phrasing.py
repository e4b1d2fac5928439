"""People's own ways of writing give the result of the plain notation, and no warning."""

import pytest
from helpers import call, meaning, objects

PLAY = "trump 9d elder stands play"
BLOCK = "round\nbanker K 7\npunter A Q\npunter J 3"

CLUB = [
    # Labels
    *((f"{label} K 7 vs A Q", "K 7 vs A Q") for label in (
        "round 2:", "Round 7.", "round 2\n", "round 2)", "round 11", "round 2 -", "round No. 2",
        "2.", "3)", "4:", "(5)", "10. round", "round 2 banker", "2.\n",
    )),
    *((f"{label}K 7 vs A Q", "K 7 vs A Q") for label in ("round 2:", "2)", "2.",
    )),
    ("2.K vs A", "K vs A"),
    ("round 2 trump 9h K vs A", "trump 9h K vs A"),
    ("round 1\nbanker K 7\npunter 1: A Q\npunter 2. J 3", BLOCK),
    ("round\nbanker K 7\n1) punter A Q\n2) punter J 3", BLOCK),
    ("1. banker K punter A\n2. banker 2 punter 3", "K vs A; 2 vs 3"),
    ("K 7 vs punter 2: A Q", "K 7 vs A Q"),
    ("round\nbanker K\npunter 2: stake 3", "K vs 2 stake 3"),
    ("2: vs A", "2 vs A"),
    ("round\nbanker K\npunter A stake Anna\n3: Bo 2", "K vs A stake Anna 3, Bo 2"),
    # Cards
    ("ace five two against the ace seven", "A 5 2 vs A 7"),
    ("king of hearts, 7 of hearts v Q of hearts.", "Kh 7h vs Qh"),
    ("🂱 🂽🂾 versus 🂺", "Ah Qh Kh vs 10h"),
    ("no trumps vs nothing", "none vs none"),
    *((f"{trump}, Kh 7h 2c 3d vs Ah Qh 4s 5c", "trump h Kh 7h 2c 3d vs Ah Qh 4s 5c") for trump in (
        "trump hearts", "Trumps: hearts", "hearts are trumps", "trumps are hearts",
        "the trump suit is hearts", "hearts were trump",
    )),
    # Claims, stakes and banks
    ("K vs 5 3 claim tie", "K vs 5 3 claim an-carte"),
    ("K vs 5 3 claimed a draw", "K vs 5 3 claim an-carte"),
    ("K vs A claim the punter wins", "K vs A claim punter"),
    *((f"K vs A stake Anna 5{joint}Bo 3", "K vs A stake Anna 5, Bo 3") for joint in (
        " and ", " & ", " + ", ", and ", " AND ", " chips, ", " chips and ",
    )),
    ("K v A stake Anna 3 v 5 stake Bo 2.", "K vs A stake Anna 3 vs 5 stake Bo 2"),
    ("K vs A stake Anna 3 against Q stake 2", "K vs A stake Anna 3 vs Q stake 2"),
    (f"{BLOCK} stake Anna 3\nK 7 v A Q", f"{BLOCK} stake Anna 3\nK 7 vs A Q"),
    ("K v A stake Queen Anne 2, V 1", 'K vs A stake "Queen Anne" 2, "V" 1'),
    ("bank Petr 10 ante 3 chips", "bank Petr limited 10 ante 3"),
    ("bank Petr unlimited; K vs A", "bank Petr responsible; K vs A"),
    *((f"trump s banker Ks 7s 2c 3d punter {name} As Qs Js 5d stake 3",
       f'trump s banker Ks 7s 2c 3d punter As Qs Js 5d stake "{name.strip(":")}" 3')
      for name in ("Ivan", "Mary Ann:", "Jack", "Al", "Kat", "Ada")),
    ("banker K punter Jack: A stake 3", "K vs A stake Jack 3"),
    ("K vs A stake An\xadna 1, \u2066Anna\u2069 1, An\u200ena 1, A\u200dnna 1",
     "K vs A stake Anna 4"),
    ("K\u200bvs\u200bA", "K vs A"),
]  # fmt: skip
OLD = [
    ("the dealer refused. The elder took three tricks.", "dealer refuses elder takes 3"),
    ("elder stood and won 3 tricks", "elder stands elder takes 3"),
    *((f"elder {said}", "elder takes 5") for said in (
        "vole", "takes all", "made the vole", "5 tricks", "wins all five tricks", "has 5 tricks",
    )),
    ("dealer took no tricks", "dealer takes 0"),
    ("elder discards 2 draws 2, dealer takes none", "elder discards 2 dealer takes 0"),
    ("elder proposed, dealer accepted, elder changed 2 cards, dealer discarded none, elder won 3",
     "elder discards 2 elder takes 3"),
    ("elder discarded 7s and drew 8s, dealer conceded", "elder discards 1 dealer concedes"),
    ("elder announces the king of trumps, elder claims 2 points, elder makes 4",
     "elder king elder claims 2 elder takes 4"),
    ("elder late king elder takes 3", "elder king late elder takes 3"),
    ("elder falsely called the king, dealer vole", "elder king false dealer takes 5"),
    ("dealer accepts, dealer discards 2, elder takes 3", "elder discards 1 elder takes 3"),
    ("deal 1: elder takes 3\ndeal 2 elder takes 5", "elder takes 3; deal elder takes 5"),
    ("1. elder takes 3\n2) elder takes 5", "elder takes 3; deal elder takes 5"),
    ("elder takes\n3: dealer refuses", "elder takes 3 dealer refuses"),
    ("turn-up is the nine of diamonds, elder takes 3", "trump 9d elder takes 3"),
    *((f"{PLAY} {play} elder takes 2", f"{PLAY} Ks 8s Qd Kd elder takes 2") for play in (
        "1. Ks 8s 2. Qd Kd", "\n1) Ks 8s\n2) Qd Kd\n", "\n1: Ks 8s\n2: Qd Kd\n", "1.Ks 8s 2.Qd Kd",
        "trick 1: Ks 8s, trick 2: Qd Kd.", "Ks! 8s Qd?? Kd!?",
        "king of spades 8s queen diamonds Kd",
    )),
    *((f"{line}\ndeal Bo takes 3", "game Anna, Bo\ndeal Bo takes 3") for line in (
        "game Anna vs Bo", "game Anna v Bo", "game Anna and Bo.", "game Anna & Bo",
        'game Anna + "Bo"',
        "game Table 1: Anna, Bo", "game 2: Anna against Bo", "3. game Anna, Bo",
    )),
    ("game Table 1: Anna 3, Bo; elder takes 3", "game Anna 3, Bo; elder takes 3"),
    ("game Anna 3 and Bo 2; elder takes 3", "game Anna 3, Bo 2; elder takes 3"),
    *((f"game {names}; elder takes 5", "rules target=2; game Anna, Bo, Cy; elder takes 5")
      for names in (
        "Anna, Bo and Cy to 2", "Anna, Bo, and Cy, first to 2 points", "to 2: Anna, Bo, Cy",
    )),
    ("game Anna, Bo; An\u200dna takes 3", "game Anna, Bo; Anna takes 3"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("command", "written", "plain"),
    [*(("club", *pair) for pair in CLUB), *(("old", *pair) for pair in OLD)],
)
def test_read_as_meant(command, written, plain):
    assert meaning(objects(command, written)) == meaning(objects(command, plain))
    assert call(command, "-e", written).stderr == call(command, "-e", plain).stderr
    assert "error" not in [each["type"] for each in objects(command, written)]
