"""Bad input gets its cause and its place, and costs no other record."""

from typing import get_args

import pytest
from helpers import HOYLE, call, objects

from ecarte_cli import findings
from ecarte_cli.output.wording.messages import public
from ecarte_cli.output.wording.notes import NOTES
from ecarte_cli.output.wording.reading_errors import UNREADABLE, WANTED
from ecarte_cli.output.wording.rule_errors import IMPOSSIBLE

HAND = "trump 9d elder Qd Jd Ks Qs As"
TWENTY = "elder discards 5 dealer discards 5 " * 2

# (command, text with ^ before the place of the fault, code, words of the message)
BAD = [
    ("club", "^banker A", "hand-missing", "no punter"),
    ("club", "banker A\npunter K\nbanker ^Q", "twice-in-round", '"round" line missing'),
    ("club", "Ah vs Kh trump h trump ^s", "twice-in-round", "trump"),
    ("club", "A vs K vs Q vs J vs ^10", "too-many-punters", "three"),
    ("club", "A K Q J ^10 vs 2", "too-many-cards", "four"),
    ("club", "Ah-^5 vs Kh", "suits-mixed", "suit"),
    ("club", "Ah vs Kh ^3d", "trumps-not-named", '"trump"'),
    ("club", "9 vs A^9 trump 9h", "three-copies", "third 9h"),
    ("club", "A ^stake 3 vs K", "no-tableau", "punter"),
    ("club", "punter K banker A ^stake 3", "no-tableau", "punter"),
    ("club", "A vs K stake 1 ^stake 2", "twice-on-tableau", "stake"),
    ("club", "A vs K claim banker ^claim punter", "twice-on-tableau", "claim"),
    ("club", "bank Ivan responsible\nA vs K stake ^IVAN 3", "banker-stakes", "Ivan"),
    ("club", "A vs K stake ^Anna -3", "no-chips", "one chip"),
    ("club", "A vs K stake ^Anna 0", "no-chips", "one chip"),
    ("club", "^bank Ivan limited 0", "no-chips", "limited bank"),
    ("club", "^bank Ivan limited 9 ante 0", "no-chips", "ante"),
    ("old", "deal trump 9h elder takes 3\n^trump 8s", "twice-in-deal", '"deal" line missing'),
    ("old", "game Anna, Bo\nBo takes 3 ^elder takes 3", "twice-in-deal", "takes"),
    ("old", "game Anna, Bo\nAnna deals ^Bo deals", "twice-in-deal", "deals"),
    ("old", f"{HAND} ^elder 7s 8s 9s 7d 8d", "twice-in-deal", "hand"),
    ("old", "trump h play Ks 7s ^play Qs 8s", "twice-in-deal", "play"),
    ("old", "elder king ^elder king late", "twice-in-deal", "king"),
    ("old", "trump h ^play king Kh 7h king elder takes 3", "twice-in-deal", "king"),
    ("old", "game Anna, Bo, Cy\n^Cy takes 3", "not-seated", "Cy is waiting"),
    ("old", "^elder deals", "elder-deals", "elder"),
    ("old", "trump ^6d", "not-in-pack", "6d"),
    ("old", "trump 9d play Ks ^2s", "not-in-pack", "2s"),
    ("old", "elder discards 7s draws ^2s", "not-in-pack", "2s"),
    ("old", "^dealer Ks Qs", "hand-size", "has 2"),
    ("old", f"{HAND}\ndealer Kd,Ad^Qd Kc 8s", "card-twice", "Qd"),
    ("old", f"{HAND} elder discards As draws ^As", "card-twice", "As"),
    ("old", "trump 9d play ^9d", "card-is-turn-up", "9d"),
    ("old", f"trump 7h {TWENTY}elder discards 1 play ^7h", "card-is-turn-up", "7h"),
    ("old", f"{HAND} elder discards As draws ^9d", "card-is-turn-up", "22nd"),
    ("old", f"{HAND} elder discards As play ^As", "card-gone", "discarded"),
    ("old", "trump 9d play Ks 7s ^Ks", "card-gone", "played"),
    ("old", HOYLE.replace("Ks 8s", "Ks ^7s"), "card-not-held", "the dealer played 7s"),
    ("old", f"{HAND} elder discards 1 play Kh 7h ^Qh", "card-not-held", "Qh"),
    ("old", f"{HAND} play Ks ^Qs", "opponents-card", "Qs"),
    ("old", f"trump 7h {TWENTY}elder discards 2 play Ks ^7h", "opponents-card", "7h"),
    ("old", f"{HAND} ^elder discards 4 play Ks 7s Qs", "kept-too-many", "discards 4"),
    ("old", f"{HAND} ^elder discards 4 elder discards Ks Qs", "kept-too-many", "discards 4"),
    ("old", "^trump s play Ks 7s Qs 8s Js 9s As 10s", "no-turn-up-left", "eight"),
    ("old", "game Anna, Bo\n^Anna stands", "wrong-seat", "Anna (the dealer)"),
    ("old", "^dealer discards 2", "exchange-order", "out of turn"),
    ("old", "elder proposes ^elder stands", "exchange-order", "out of turn"),
    ("old", "elder discards 1 dealer discards 1 ^dealer discards 1", "exchange-order", "turn"),
    ("old", "dealer refuses ^elder discards 2", "exchange-over", "ended"),
    ("old", "^elder discards 0", "discard-size", "1 to 5"),
    ("old", "^elder discards 6", "discard-size", "1 to 5"),
    ("old", "elder discards 1 ^dealer discards 6", "discard-size", "0 to 5"),
    ("old", "^elder discards 7s 8s draws 9s", "draw-size", "draws 1"),
    ("old", f"{TWENTY}^elder discards 3", "talon-empty", "2 left"),
    ("old", f"{TWENTY}elder discards 2 ^dealer accepts", "talon-empty", "0 left"),
    ("old", f"trump 7h {TWENTY}^elder discards 2 draws 8h 9h", "turn-up-not-drawn", "22nd"),
    ("old", f"trump h {TWENTY}^elder discards 2 draws 8s 9s", "turn-up-not-drawn", "22nd"),
    ("old", HOYLE + "^dealer king false", "king-was-held", "dealer"),
    ("old", "elder king ^dealer king", "two-kings", "false"),
    ("old", "trump 9d ^play Ks king 7s", "king-without-holder", "nobody"),
    ("old", HOYLE.replace("play", "dealer king ^play") + "king", "king-timing", "late"),
    ("old", "^play Ks 8s", "trump-missing", "trump"),
    ("old", HOYLE + "^7c", "too-many-tricks", "eleventh"),
    ("old", "trump 9d play Ks ^8s", "play-unfinished", "2 of 10"),
    ("old", "  ^deal trump Kd", "tricks-missing", "takes"),
    ("old", "^elder takes 7", "trick-count", "7"),
    ("old", HOYLE + "^elder takes 3", "tricks-differ", "gives 2"),
    ("old", "trump h play Ks 7s ^dealer takes 5", "tricks-differ", "0 to 4"),
    ("old", "trump h play 7s Ks dealer concedes ^elder takes 3", "tricks-differ", "gives 4"),
    ("old", "elder concedes ^dealer concedes", "both-concede", "one"),
    ("old", "game ^Anna Boris", "one-player", "comma"),
    ("old", "game René, ^RENE\u0301", "player-twice", "twice"),
    ("old", "game Anna, Bo, ^Cy 2", "waiting-with-score", "Cy"),
    ("old", "game Anna 5, ^Bo 6", "already-won", "5"),
    ("old", "^game", "no-table", "name"),
    ("old", "game Anna, Bo, Cy\n^game", "no-loser", "no winner"),
    ("advise", "^trump h elder Kh Qh Jh Ah 10h", "turn-up-missing", "turn-up"),
    ("advise", "^trump 7h", "elder-missing", "five cards"),
    ("advise", "trump 7h ^elder Kh Qh", "hand-size", "five"),
    # The notation
    ("club", "K Q ^1O vs A", "bad-card", "not a card"),
    ("club", "^ТД7 vs A", "bad-card", "spaces"),
    ("club", "^А 5 vs K", "bad-card", "Cyrillic"),
    ("club", "^Тh vs Kh", "ambiguous-card", "ambiguous"),
    ("old", "trump ^Tч", "ambiguous-card", "ambiguous"),
    ("old", "trump h play Ks ^7", "bad-card", "suit"),
    ("old", "^trump 9d Ks Qs", "bad-card", "one card"),
    ("club", "A vs K stake Anna 1,^000", "bad-number", "commas"),
    ("club", "A vs K stake 1\u00a0^000", "bad-number", "spaces"),
    ("club", "A vs K stake ^2.5", "bad-number", "whole"),
    ("club", 'A vs K stake ^"Anna 3', "open-quote", "quotation"),
    ("club", 'A vs K stake ^" " 3', "empty-name", "name"),
    ("club", "A vs^", "incomplete", "cards"),
    ("old", "trump^\nelder takes 3", "incomplete", "turn-up"),
    ("club", "A vs K stake Anna ^— 3", "unknown-word", "chips"),
    ("old", "elder takes 3 ^deal", "misplaced-word", "start a line"),
    ("old", "game Anna ^King, Bo", "misplaced-word", "double quotes"),
    ("club", "bank Ivan 9; banker Anna ^K punter A", "other-banker", "Ivan"),
    ("old", "game Anna, Bo\nAnna took 3, ^Anna won 3", "twice-in-deal", '"Anna won" comes'),
    ("old", "game Anna, Bo to ^100", "bad-number", "1 to 99"),
    ("old", "trump h play 1. Ks ^2. Qs 7s", "bad-number", "trick 2"),
    ("old", "the elder ^3, dealer 2", "incomplete", '"the elder takes 3"'),
    ("old", "elder wins 2 ^points", "unknown-word", '"claims 1"'),
    ("old", "elder discards 2 and ^takes 2", "misplaced-word", "takes"),
    ("old", "dealer ^has the king", "unknown-word", '"dealer king"'),
    ("old", "dealer announces the king ^of hearts", "unknown-word", '"dealer king"'),
    ("old", "^Anna won three tricks\ndeal elder takes 3", "unknown-player", "game"),
    ("old", "trump h play Ks ^?, Kc Jd", "bad-card", "leave out"),
    ("old", "elder discards 2 draws ^3", "bad-number", "not 3"),
    ("club", "banker K punter A, ^Ivan stakes 5", "unknown-word", '"stake Anna 3"'),
    ("club", "A vs K, ^banker wins", "unknown-word", '"claim banker"'),
    ("old", "elder Ks Qs ^? ? ?", "bad-card", "leave out"),
    ("old", "elder ^Ks? Qs", "bad-card", "Ks?"),
    ("old", "trump h play ^queen 7s", "bad-card", "needs its suit"),
    ("old", "^dael elder takes 3", "unknown-word", 'did you mean "deal"'),
    ("club", "K vs A ^maybe", "unknown-word", "not a card"),
    ("club", "K vs A ^and Q", "unknown-word", "not a card"),
    ("club", "banker K punter ^1 A", "bad-card", "punter 1:"),
    ("club", "K vs ^🂬", "unknown-word", "not a card"),
    ("old", "elder ^tkes 3", "unknown-word", 'did you mean "takes"'),
    ("club", "A vs K claim ^bankr", "unknown-word", 'did you mean "banker"'),
    ("club", "bank Ivan ^limted 10", "unknown-word", 'did you mean "limited"'),
    ("club", "^Friday night", "unknown-word", '"#"'),
    ("old", "^Players: Anna, Bo", "unknown-word", '"#"'),
    ("old", "trump h play Ks\n^Table 12", "unknown-player", '"#"'),
    ("club", "^A friendly evening", "unknown-word", '"#"'),
    ("club", "^\x1b[32mA vs K", "unknown-word", "escape code"),
    ("club", "^A K", "unknown-word", '"vs"'),
    ("old", "game Anna, Bo\ndeal ^Ana takes 3", "unknown-player", 'did you mean "Anna"'),
    ("old", "^Ada takes 3", "unknown-player", '"game Anna, Boris"'),
    ("old", 'game "Al King", Bo\n^Al King takes 3', "unknown-player", "double quotes"),
    ("old", "rules ^cavendsh", "unknown-rule", 'did you mean "cavendish"'),
    ("old", "rules ^trumpng=forced", "unknown-rule", 'did you mean "trumping"'),
    ("old", "rules ^trumping=force", "unknown-rule", 'did you mean "forced"'),
    ("old", "rules russian ^target=100", "unknown-rule", "1 to 99"),
    ("old", "^A 5 2 vs A 7", "other-game", "ecarte club"),
    ("old", "^bank Ivan limited 10", "other-game", "ecarte club"),
    ("club", "trump 9d ^elder takes 3", "other-game", "ecarte old"),
    ("club", "^" + f"deal\n{HOYLE}" * 300, "other-game", "ecarte old"),
    ("club", "A vs K stake ^" + "9" * 5000, "too-long", "12 digits"),
    ("old", "trump h play Ks elder takes ^" + "9" * 13, "too-long", "12 digits"),
    ("club", "A vs K stake ^" + "x" * 101 + " 3", "too-long", "100 characters"),
    # Places survive tabs, semicolons, a byte-order mark, and names that folding lengthens.
    ("old", "\ufeff\telder\ttakes 3;\tdealer takes ^x", "unknown-word", "x"),
    ("old", "game Straße, Rene\u0301\nStraße takes 3 Rene\u0301 Ks Qs ^Ks 7s 8s",
     "card-twice", "Ks"),
]  # fmt: skip


@pytest.mark.parametrize(("command", "marked", "code", "words"), BAD, ids=lambda x: x[:40])
def test_cause_and_place(command, marked, code, words):
    before = marked.partition("^")[0].removeprefix("\ufeff")
    line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
    text = marked.replace("^", "")
    (error,) = (each for each in objects(command, text) if each["type"] == "error")
    assert (error["code"], error["line"], error["column"]) == (code, line, column)
    assert words in error["message"]
    result = call(command, "-e", text)
    assert result.exit_code == 2
    assert result.stderr.startswith(f"args:{line}:{column}: ")


def test_every_code_has_its_words_and_every_impossibility_a_case():
    assert set(get_args(findings.ImpossibleCode)) == set(IMPOSSIBLE)
    assert set(get_args(findings.UnreadableCode)) == set(UNREADABLE)
    assert set(get_args(findings.NoteCode)) == set(NOTES)
    assert set(get_args(findings.Wanted)) == set(WANTED)
    assert set(map(public, IMPOSSIBLE)) <= {code for _, _, code, _ in BAD}


@pytest.mark.parametrize(("size", "result"), [(16_384, "2 0"), (16_385, "error")])
def test_a_record_may_be_as_long_as_its_limit(size, result):
    record = "elder\ntakes".ljust(size - 1) + "5"
    assert call("old --format brief -e", record).stdout == f"{result}\n"


def test_the_caret_stands_under_the_fault():
    assert call("club -e", "\tK Q 1O vs A").stderr.splitlines()[1:] == [
        "     K Q 1O vs A",
        "         ^",
    ]
    _, line, caret = call(
        "club -e", "A vs K stake 太郎 1, " + "Anna 1, " * 30 + "9"
    ).stderr.splitlines()
    assert (line[len(caret) - 1], len(line) <= 80) == ("9", True)
    assert call("club -e", "A vs K stake 太郎 1 2").stderr.splitlines()[2] == " " * 24 + "^"


def test_reading_resumes_at_the_next_line_that_opens_a_record():
    club = "Q\nA vs K\nround\nbanker X\npunter K\nround\nbanker 2\npunter K\nA vs\nK vs A"
    assert call("club --format brief -e", club).stdout.split() == [
        "error", "banker", "error", "punter", "error", "punter",
    ]  # fmt: skip
    old = "deal elder takes 3\nnonsense\nelder takes 5\n\ndeal dealer takes 5"
    assert call("old --format brief -e", old).stdout == "error\n0 2\n"


def test_a_long_line_or_record_costs_no_other():
    for excess in ("x" * 200_000, "Ks 7s\n" * 5000):
        log = f"deal elder takes 3\ndeal play {excess}\nelder takes 4\ndeal elder takes 5"
        results = [each.get("code", each["type"]) for each in objects("old", log)]
        assert results == ["deal", "too-long", "deal"]


@pytest.mark.parametrize("text", ["", "# nothing today\n\n", "rules cavendish", "game Anna, Bo"])
def test_no_records_is_a_failure(text):
    result = call("old -e", text)
    assert (result.exit_code, "no records" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "options",
    ["--rule trumping", "--rule x=y", "--rules english", "--encoding klingon", "--encoding base64",
     "--review", "--jsn", "--json --format csv"],
)  # fmt: skip
def test_a_wrong_call_is_a_failure(options):
    result = call(f"club {options} A vs K")
    assert (result.exit_code, result.stdout) == (2, "")
