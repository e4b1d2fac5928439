"""The rules of both games, with an input on each side of each condition.

A caret stands before the character that is blamed. Lines are parted by semicolons.
"""

from test_edges import cases, for_each

from ecarte_cli.club.judge import RoundReport
from ecarte_cli.model.players import Player
from ecarte_cli.model.results import Failure, Report
from ecarte_cli.old.judge import GameReport
from ecarte_cli.old.position import Position
from ecarte_cli.old.queue import Queue
from ecarte_cli.reading.roster import Roster
from ecarte_cli.season.evening import Evening
from ecarte_cli.season.past import Past


def judged(text):
    evening = Evening("log", [], Past(Roster())).after([text.replace("^", "")])
    return [*evening.results, *evening.summaries()]


def last(kind, text):
    return [result for result in judged(text) if isinstance(result, kind)][-1]


TWENTY = "elder discards 5 dealer discards 5 " * 2
DRAWABLE = f"rules turn-up=drawable; trump 9h {TWENTY} elder discards 1"
WON = "game Al 4, Bo 1; deal Al takes 3"
HELD = "trump 9h elder As Ks Qs Js 10s"


@cases({
    None: [
        "punter A punter Q punter J banker K", "banker K punter A stake 1", "bank Cy 1 ante 1",
        "bank Cy 9; banker cy K punter A", "trump h K vs A", "trump Kh Kh vs Ah", "K vs K",
        "Al owes Bo 1", "dealer turned the king trump h dealer takes 3",
        "trump Kh dealer turned the king", f"{TWENTY} elder discards 1",
        f"{TWENTY} dealer accepts", "elder discards 1 dealer discards 0",
        f"{DRAWABLE} dealer discards 1 draws 9h", f"{DRAWABLE} dealer discards 1 play Ks 9h",
        f"{HELD} elder discards 2 play As 7s Ks 8s Qs 9s", "trump h elder takes 5 dealer takes 0",
        "trump 9h play As 7s Ks 8s elder concedes elder takes 2", "game Al 7, Bo 0",
        "game Al 5, Bo 4, Cy", f"{WON}; game Al 5, Bo 2", f"{WON}; 4.12.2026; game Al 5, Bo 1",
        "game Al 5, Bo 1; game Al 5, Bo 1", "game Al, Bo; Al forfeits; game Al 5, Bo 0",
        f"{WON}; Bo leaves; Bo joins", "game Al, Bo, Cy; Cy leaves; game",
        "trump 9h elder king elder concedes", "trump 9h elder revokes elder takes 4",
        "trump 9h play As 7s dealer revokes", "trump 9h play As 7s elder revokes elder takes 3",
        "trump 9h elder king elder plays As", "trump 9h elder plays As dealer king",
        "trump Kh elder plays As dealer plays 7s dealer king",
        "trump 9h elder plays As dealer plays 7s dealer king late",
        "trump 9h play As 7s elder takes 3", "elder takes 3 elder claims 1",
        "dealer refuses elder takes 3 dealer claims 0", "elder takes 3 dealer claims 1",
    ],
    "too-many-punters": ["K vs A vs Q vs J vs ^9"],
    "too-many-cards": ["K Q J 9 ^8 vs A"],
    "twice-in-round/banker": ["banker K punter A banker ^Q"],
    "twice-in-round": ["trump h trump ^s banker K punter A"],
    "no-tableau": ["^stake 3 banker K punter A", "punter A banker K ^stake 3"],
    "hand-missing/punter": ["banker K"],
    "hand-missing/banker": ["punter K", "round"],
    "other-banker": ["bank Cy 9; banker Di ^K punter A"],
    "banker-stakes": ["bank Cy 9; K vs A stake ^cy 1", "banker Cy K punter A stake ^Cy 1"],
    "no-chips/stake": ["K vs A stake ^0"],
    "no-chips/bank": ["bank Cy 0"],
    "no-chips/ante": ["bank Cy 9 ante 0"],
    "no-chips/payment": ["Al owes Bo 0"],
    "suits-mixed": ["K vs ^Ah", "trump h Kh vs ^A", "none vs Kh ^A"],
    "trumps-not-named": ["Kh vs ^As"],
    "three-copies": ["K K vs ^K", "trump Kh K vs ^K"],
    "twice-in-deal": [
        "trump h ^trump h", "trump 9h dealer ^turned the king", "dealer deals ^dealer deals",
        "trump h play As 7s ^play Ks", "elder peeks ^elder peeks",
    ],
    "elder-deals": ["^elder deals"],
    "not-seated/third": ["Anna deals, Boris stands, ^Vera takes 3"],
    "talon-empty": [f"{TWENTY}^elder discards 3", f"{TWENTY}elder discards 2 ^dealer accepts"],
    "discard-size": ["^elder discards 0", "^elder discards 6"],
    "draw-size": ["^elder discards 2 draws As"],
    "turn-up-not-drawn": [f"{DRAWABLE} ^dealer discards 1 draws 8h"],
    "too-many-tricks": ["trump h play As 7s Ks 8s Qs 9s Js 10s Ac 7c ^Kc"],
    "card-twice": [f"{HELD} dealer 7c 8c ^As 9c 10c"],
    "card-is-turn-up": ["trump 9h elder 7c ^9h 8c 9c 10c", "trump 9h play As ^9h"],
    "not-in-pack": ["trump ^6h", "trump 9h play As ^6s"],
    "card-gone/played": ["trump 9h play As 7s ^As"],
    "card-gone/discarded": ["trump 9h elder discards As play ^As"],
    "card-not-held/played": [f"{HELD} play ^Ac", f"{HELD} elder discards 1 play Kc 7c ^Qc"],
    "card-not-held/discarded": [f"{HELD} elder discards ^Ac"],
    "opponents-card/played": [f"{HELD} play As ^Ks"],
    "opponents-card/discarded": [f"{HELD} elder discards 1 dealer discards ^Ks"],
    "kept-too-many": [f"{HELD} ^elder discards 3 play As 7s Ks 8s Qs"],
    "trick-count": ["^elder takes 6", "^elder takes -1"],
    "tricks-differ": ["elder takes 3 ^dealer takes 3"],
    "tricks-differ/range": [
        "trump h play As 7s ^elder takes 0", "trump h play As 7s ^dealer takes 5",
    ],
    "both-concede": ["elder concedes ^dealer concedes"],
    "out-of-turn": ["trump h elder plays As elder plays ^7s"],
    "impossible/conceded": ["elder concedes elder takes 5"],
    "impossible/king": ["elder king elder takes 0"],
    "impossible/revoke": [
        "elder revokes elder takes 5", "trump h play As 7s Ks 8s Qs 9s Js 10s elder revokes",
    ],
    "impossible/no-reply": [
        "trump h play As 7s elder revokes", "trump h play As 7s elder revokes elder concedes",
    ],
    "impossible/king-call": ["trump 9h dealer king play Qh 7h dealer takes 3"],
    "ambiguous-king/time": ["trump 9h elder plays As dealer plays 7s ^dealer king"],
    "unknown-fact": ["elder takes 3 ^dealer claims 0", "elder takes 3 ^dealer claims -2"],
    "impossible/score": ["game Al 8, Bo 0"],
    "ambiguous-score/one": ["game Al 5, ^Bo"],
    "already-won": ["game Al 5, ^Bo 5"],
    "waiting-with-score": ["game Al, Bo, ^Cy 0"],
    "one-player": ["game ^Al"],
    "repeated/result": [f"{WON}; game Al 5, Bo 1", f"{WON}; game Bo 1, Al 6, Cy",
                        "game Al 4, Bo 0; deal Al takes 3; game Al 5, Bo"],
    "no-loser": ["game Al, Bo, Cy; game"],
    "mid-game": ["game Al, Bo; Bo leaves"],
    "not-seated/leaves": [f"{WON}; Cy leaves", f"{WON}; Bo leaves; Bo leaves"],
    "player-twice/joins": [f"{WON}; Bo joins", "game Al, Bo, Cy; Cy joins"],
    "no-table/too-few": [f"{WON}; Bo leaves; game"],
    "nothing-to-forfeit": [f"{WON}; Bo forfeits"],
    "not-seated/forfeits": ["game Al, Bo, Cy; Cy forfeits"],
})  # fmt: skip
def test_what_cannot_have_happened(text, expected):
    failures = [result for result in judged(text) if isinstance(result, Failure)]
    assert [each.fault.code for each in failures] == [expected] * bool(expected)
    if "^" in text:
        assert failures[0].place.caret == text.index("^")


BROKEN = "bank Cy 1; K vs A stake 1"


@cases({
    "": [
        f"{BROKEN}; {BROKEN}", f"{BROKEN}; {BROKEN}; bank Di 1; K vs A",
        f"{BROKEN}; {BROKEN}; bank Cy responsible; {BROKEN}; {BROKEN}",
        "bank Cy 9 ante 2; K vs A stake 2 vs Q stake 2 vs J stake 1",
        "bank Cy 9 ante 2; K vs A stake 2; K vs A", "bank Cy 9; shuffle; K vs A",
        "bank Cy responsible; K vs A; shuffle; K vs A", "bank Cy 9; K vs K; K vs A",
        "bank Cy 9; K vs A; shuffle; K vs A; K vs A", "bank Cy 9; Kh vs Kh; bank Di 9; Kh vs Ah",
        "bank Cy 9; Kh vs Kh" + "; K vs A" * 5 + "; Kh vs Ah",
        "bank Cy 9; K vs" + "; K vs A" * 5 + "; shuffle; K vs A",
        "bank Cy responsible; K vs A; K vs A what; bank Cy 9; K vs A",
        "bank Cy responsible; K vs A; rules what; K vs A",
    ],
    "third-limited-bank": [f"{BROKEN}; {BROKEN}; {BROKEN}"],
    "bank-broken": [f"{BROKEN}; K vs A"],
    "ante": ["bank Cy 9 ante 2; K vs A stake 2 vs Q stake 3"],
    "responsible-rounds": [
        "bank Cy responsible; K vs A; K vs A; K vs A", "bank Cy responsible; K vs; K vs A; K vs A",
        "bank Cy responsible; K K vs K; K vs A; K vs A",
    ],
    "early-shuffle": ["bank Cy 9; K vs A; shuffle; K vs A", "bank Cy 9; K vs; shuffle; K vs A",
                      "bank Cy 9; K vs A; shuffle; shuffle; K vs A"],
    "third-copy": ["bank Cy 9; Kh vs Kh" + "; K vs A" * 4 + "; Kh vs Ah",
                   "bank Cy 9; Kh vs Kh; bank Cy 9; Kh vs Ah"],
})  # fmt: skip
def test_the_notes_on_the_last_round(text, expected):
    assert " ".join(note.code for note in last(RoundReport, text).notes) == expected


@for_each(
    ("text", "cited"),
    [
        ("bank Cy 2; K vs A stake 2 vs A stake 1", ["even-money", "bank-broken"]),
        ("bank Cy 2; 2 vs A stake 1 vs A stake 1 vs K stake 1",
         ["even-money", "even-money", "break-by-second"]),
        (f"{BROKEN}; K vs A stake 1 vs Q stake 1", ["after-break", "after-break"]),
        ("bank Cy 1; K vs A stake Al 1 Bo 1", ["even-money bank-limit shares"]),
        ("K vs K stake Al 1 Bo 1", [""]),
    ],
)  # fmt: skip
def test_the_rules_behind_each_payment(text, cited):
    assert [" ".join(each.payment.cited) for each in last(RoundReport, text).outcomes] == cited


@cases({
    "": [
        "game Al, Bo; deal Al deals, Al takes 3", "game Al, Bo; deal elder Bo takes 3",
        "game Al, Bo; deal what; deal Al deals, Al takes 3",
        "game Al, Bo; deal what; game; deal Al deals, Al takes 3",
        "game Al, Bo; deal Al takes 3; game; deal Bo deals, Al takes 3",
    ],
    "wrong-dealer": [
        "game Al, Bo; deal Bo deals, Al takes 3", "game Al, Bo; deal elder Al takes 3",
        "game Al, Bo; deal what; deal Bo stands, Al takes 3; deal Al deals, Al takes 3",
        "game Al, Bo; deal what; deal Al refuses, Al takes 3; deal Al deals, Al takes 3",
    ],
    "game-over": [f"{WON}; deal Al takes 3", f"{WON}; deal what; deal Al takes 3"],
})  # fmt: skip
def test_whose_deal_it_is(text, expected):
    deals = [x for x in judged(text) if isinstance(x, Report) and not isinstance(x, GameReport)]
    assert " ".join(x.code for x in deals[-1].notes if x.code != "exchange-unknown") == expected


@for_each(
    ("text", "expected"),
    [
        ("game Al, Bo; deal Al takes 3", True),
        ("game Al, Bo; deal Bo stands, takes 3", False),
        ("game Al, Bo; deal Al takes 3; game Al, Bo; deal Bo stands, takes 3", False),
        ("game Al; deal elder takes 3", False),
    ],
)
def test_a_game_in_which_some_exchange_is_unknown(text, expected):
    assert last(GameReport, text).exchange_unknown == expected


@for_each(
    ("text", "turn", "may_announce", "notes", "basis"),
    [
        ("trump 9h", "elder propose", "elder dealer", "", ""),
        ("trump Kh", "elder propose", "", "", ""),
        ("elder proposes", "dealer accept", "elder dealer", "", ""),
        ("dealer accepts", "elder discard", "elder dealer", "", ""),
        (f"{TWENTY} elder discards 2", "elder lead", "elder dealer", "", ""),
        ("trump 9h elder king", "elder propose", "", "", ""),
        (f"{HELD} elder stands", "elder lead", "dealer", "", ""),
        ("trump 9h dealer accepts play As", "dealer reply", "elder dealer", "", ""),
        ("trump 9h play As 7s", "elder lead", "elder", "", ""),
        ("trump 9h play As Ks Qh 7h", "dealer lead", "", "", ""),
        ("trump 9h dealer Kh 7s 7c 8c 9c play As", "dealer reply", "dealer", "", "follow-suit"),
        ("trump 9h dealer Kh 7s 7c 8c 9c play As 7s", "elder lead", "", "king-unannounced",
         "king-call king-unannounced"),
        (f"{HELD} play As 7s dealer revokes", "dealer reply", "dealer", "revoke/said", "replay"),
        (f"{HELD} play As 7s Ks 8s dealer revokes", "elder lead", "", "revoke",
         "revoke-stands revoke-vole revoke"),
        (f"{HELD} play As 7s Ks dealer revokes", "dealer reply", "", "revoke",
         "revoke-stands revoke-vole revoke"),
        (f"{HELD} dealer 7s 7c 8c 9c Jc play As 7c", "dealer reply", "", "revoke/taken-back",
         "follow-suit replay"),
    ],
)  # fmt: skip
def test_a_deal_that_is_still_in_play(text, turn, may_announce, notes, basis):
    position = last(Position, f"deal {text}")
    assert f"{position.moment.turn} {position.moment.decision}" == turn
    assert " ".join(position.moment.may_announce) == may_announce
    assert " ".join(note.code for note in position.notes) == notes
    assert {citation.rule for citation in position.basis} == set(basis.split())


@for_each(
    ("waiting", "gone", "winner", "order"),
    [
        ("", "", "", "AB"), ("", "", "B", "AB"), ("CD", "", "A", "ACDB"), ("CD", "", "B", "CBDA"),
        ("CD", "A", "A", "DCB"), ("CD", "B", "B", "CDA"), ("C", "A", "A", "CB"),
        ("CD", "B", "A", "ACD"), ("CD", "A", "", "CBD"), ("CD", "AB", "A", "DC"),
        ("CB", "B", "A", "ACB"),
    ],
)  # fmt: skip
def test_who_sits_down_to_the_next_game(waiting, gone, winner, order):
    def players(letters):
        return tuple(map(Player.named, letters))

    queue = Queue(players(waiting), players(gone))
    found = queue.next_order(players("AB"), Player.named(winner) if winner else None)
    assert "".join(map(str, found)) == order
