"""Adding up a season: an input on each side of each condition.

Files are parted by a bar, and their lines by semicolons.
"""

import datetime

from test_edges import cases, for_each

from ecarte_cli.model.house_rules import RuleChoice
from ecarte_cli.model.players import Player
from ecarte_cli.model.results import Request
from ecarte_cli.reading.interpreter import ReadOptions
from ecarte_cli.reading.roster import Roster
from ecarte_cli.reading.source import read
from ecarte_cli.season import debts
from ecarte_cli.season.past import EarlierJudges, last_rules
from ecarte_cli.season.periods import NoTotals, Period
from ecarte_cli.season.totals import Totals

MARCH = Period(datetime.date(2026, 3, 1), datetime.date(2026, 3, 31))
AL_LOSES = "bank Bo 9; A vs K stake Al 5"
NAMELESS = "A vs K stake 5"


def added(text, *options):
    """The totals of some files, the codes of the errors in them, and each file's judges."""
    totals, roster, judges = Totals(*options), Roster(), []
    for name, file in zip("abc", text.split("|"), strict=False):
        judges.append(judge := EarlierJudges(Request(RuleChoice(None, {}))))
        entries = read(iter(file.split("; ")), name, None, ReadOptions(for_totals=True), roster)
        for result in [*(x for entry in entries for x in judge.take(entry)), *judge.close()]:
            totals.add(result)
    try:
        failures = totals.close(roster)
    except NoTotals as refusal:
        failures = refusal.failures
    return totals, [f"{each.origin.source} {each.fault.code}" for each in failures], judges


@cases({
    "": [
        f"{AL_LOSES}; Al owes Bo 4", f"{AL_LOSES}; Bo owes Al 5", f"{AL_LOSES}; Al pays Bo 5",
        f"1.3.2026; Al owes Bo 5|1.3.2026; {AL_LOSES}", f"2.3.2026; Al owes Bo 5|{AL_LOSES}",
        "game Al 5, Bo 1|game Al 5, Bo 2", "game Al 5, Bo 1|game Al 1, Bo 5",
        "game Al 5, Bo 1|game Al 5, Bo 1 [as written]",
        "1.3.2026; game Al 5, Bo 1|2.3.2026; game Al 5, Bo 1",
        "1.3.2026; game Al 5, Bo 1|1.3.2025; game Al 5, Bo 1",
        "1.3.2026; game Al 5, Bo 1; 1 March; game Al 5, Bo 1",
        "game Al, Bo; Al takes 3|game Al, Bo; Al takes 3",
        f"{AL_LOSES}|bank Bo 9; A vs Q stake Al 5",
        "game Al 3, Bo 1", "game Al 3, Bo 1; game Al 3, Bo 2; game Al 5, Bo 1",
        "game Al 3, Bo 1; game Al 3, Bo 2; game Al, Bo; Al takes 3",
        "game Al -2, Bo 0; game Al -2, Bo 0", "[as written]; game Al 3, Bo 1; game Al 3, Bo 2",
        f'1.3.2026; {NAMELESS}; 2.3.2026; "tableau 1" pays banker 5',
        f'1.3.2026; {NAMELESS}; 2.3.2026; {NAMELESS}; "tableau 1" pays banker 5',
    ],
    "a repeated/debt": [
        f"{AL_LOSES}; Al owes Bo 5", f"2.3.2026; Al owes Bo 5|1.3.2026; {AL_LOSES}",
        "Al owes Bo 5; Al owes Bo 5", "Al owes Bo 5; Cy owes Di 7; Al owes Di 5",
        "Al owes Bo 5; Cy owes Al 9; Al owes Bo 5",
        "rules game-stake=5; game Al 1, Bo 5; Al owes Bo 5",
    ],
    "b repeated/undated": [
        "game Al 5, Bo 1|game Bo 1, Al 6", f"{AL_LOSES}|{AL_LOSES}",
        "game Al 5, Bo 1|winner,loser; Al,Bo", "Al owes Bo 5; Al pays Bo 2|Al pays Bo 2",
        "game Al 5, Bo 1; game Al 5, Bo 2|game Al 5, Bo 1; game Al 5, Bo 2 [as written]",
    ],
    "a repeated/undated": ["game Al 5, Bo 1|game Al 5, Bo 1; game Al 5, Bo 1"],
    "b repeated/day": ["1.3.2026; game Al 5, Bo 1|1 March; game Al 5, Bo 1"],
    "a ambiguous-score/target": [
        "game Al 1, Bo 0; game Al 1, Bo 0", "player 1,player 2,score; Al,Bo,3-1",
        "game Al 3, Bo 1; game Al 3, Bo 2|game Al 5, Bo 1",
    ],
    "a ambiguous-name/nameless": [
        f'1.3.2026; {NAMELESS}; 2.3.2026; {NAMELESS}; 3.3.2026; "tableau 1" pays banker 5',
    ],
    "a unknown-player/unmet": ["Al pays Bo 5"],
})  # fmt: skip
def test_what_only_the_totals_refuse(text, expected):
    assert ", ".join(added(text)[1]) == expected


@for_each(("second", "target"), [("4, Bo 2", 3), ("4, Bo 3", 4)])
def test_the_target_that_short_games_suggest(second, target):
    totals = added(f"game Al 3, Bo 1; game Al {second}")[0]
    assert [x.failure.fault.facts["number"] for x in totals.left_out if x.failure] == [target]


@cases({
    "": [
        f"{AL_LOSES}; Al pays Bo 5", f"{AL_LOSES}; Al pays Bo 6 [as written]",
        f"Al pays Bo 5|{AL_LOSES}", f"1.3.2026; Al pays Bo 5; {AL_LOSES}",
        f"1.3.2026; Al pays Bo 5|1.3.2026; {AL_LOSES}",
        f"{AL_LOSES}; Cy owes Al 9; Al pays Bo 5", f"Al pays Bo 5|{AL_LOSES}; Cy owes Al 9",
        f"Al pays Cy 5|{AL_LOSES}; Bo owes Cy 9",
    ],
    "doubt/overpaid 5": [f"{AL_LOSES}; Al pays Bo 6", f"Al pays Bo 6|{AL_LOSES}"],
    "doubt/overpaid 1": [f"{AL_LOSES}; Al pays Bo 4; Al pays Bo 2"],
    "doubt/no-debt 0": [
        f"Al pays Bo 5; {AL_LOSES}", f"1.3.2026; Al pays Bo 5|2.3.2026; {AL_LOSES}",
    ],
})  # fmt: skip
def test_a_payment_of_more_than_was_owed(text, expected):
    warnings = added(text)[0].overpayments()
    assert ", ".join(f"{note.code} {note.facts['most']}" for _, note in warnings) == expected


@cases({
    "": ["game Al, Bo", "game Al 5, Bo 1", "game Al, Bo; Al forfeits"],
    "no-game 2": ["deal elder takes 3; deal elder takes 3"],
    "after-game 2": ["game Al 5, Bo 1; deal Al takes 3; deal Al takes 3"],
    "spoiled-game 1, error 1, in-spoiled 1": ["game Al, Bo; deal what; deal Al takes 3"],
    "spoiled-bank 1, error 1, error 1": ["bank Al 5; K vs; K vs"],
    "error 1": ["game Al", "bank Al 0"],
    "no-deals 1": ["game Al 3, Bo 1"],
    "not-played 1": ["player 1,player 2,score; Al,Bo,0-0"],
})  # fmt: skip
def test_what_is_left_out(text, expected):
    assert ", ".join(f"{each.why} {each.number}" for each in added(text)[0].left_out) == expected


def test_past_a_hundred_errors_are_only_counted():
    assert [each.number for each in added("K vs; " * 102)[0].left_out] == [1] * 99 + [3]


@for_each(
    ("text", "owed", "errors"),
    [
        (f"31.3.2026; {AL_LOSES}", 5, []),
        (f"1.4.2026; {AL_LOSES}", 0, []),
        (f"28.2.2026; {AL_LOSES}", 5, []),
        ("Al owes Bo 5", 5, []),
        ("1.4.2026; Al owes Bo 5", 0, []),
        ("Al owes Bo 5; Al pays Bo 2", 5, ["a no-date"]),
        ("Al owes Bo 5; Al pays Bo 2 [as written]", 5, []),
        ("Al owes Bo 5; Al pays Bo 2 [as written]; Al pays Bo 1", 5, ["a no-date"]),
        ("Al owes Bo 5; 1.3.2026; Al pays Bo 2", 3, []),
        (f"1 March; {AL_LOSES}", 0, ["a no-date"]),
        ("rules game-stake=5; 31.3.2026; game Al 0, Bo 4; 1.4.2026; deal Bo takes 3", 0, []),
        ("rules game-stake=5; 31.3.2026; game Al, Bo; 1.4.2026; Al forfeits", 0, []),
        ("rules game-stake=5; 31.3.2026; game Al 0, Bo 4; 1 April; deal Bo takes 3", 5, []),
        (f"3/4/2026; {AL_LOSES}; 3/13/2026; deal elder takes 3", 5, []),
        (f"3/4/2026; {AL_LOSES}; 13/4/2026; deal elder takes 3", 0, []),
        (f"3/4/2026; {AL_LOSES}", None, ["a incomplete/date-order"]),
    ],
)
def test_what_is_owed_at_the_end_of_march(text, owed, errors):
    totals, found, _ = added(text, None, MARCH)
    assert found == errors
    assert owed is None or totals.balances()[Player.named("Bo")] == owed


@for_each(
    ("text", "by", "period", "rows"),
    [
        (f"28.2.2026; {AL_LOSES}; 1.3.2026; Al pays Bo 2", None, MARCH, "None 5 0 0 -2"),
        (f"1.4.2026; Al pays Bo 2|1.3.2026; {AL_LOSES}|Al owes Bo 1", "month", Period(),
         "2026-03 1 5 0 0, 2026-04 6 0 0 -2, None 0 5 1 -2"),
        ("1.3.2026; Al owes Bo 5|Al pays Bo 5|1.2.2026; Cy owes Di 1", "source", Period(),
         "a 0 0 5 0, b 5 0 0 -5, None 0 0 5 -5"),
        ("1.3.2026; Al owes Bo 5; 1.3.2027; Al pays Bo 1", "year", Period(),
         "2026 0 0 5 0, 2027 5 0 0 -1, None 0 0 5 -1"),
        (f"[month x]; 1.3.2026; {AL_LOSES}", "month", Period(), "x 0 5 0 0, None 0 5 0 0"),
        (f"1.3.2026; {AL_LOSES}; 1 March 2026; Al pays Bo 2", "date", Period(),
         "1.3.2026 0 5 0 -2, None 0 5 0 -2"),
        ("game Al 5, Bo 1", None, Period(), "None 0 0 0 0"),
    ],
)  # fmt: skip
def test_how_a_balance_came_about(text, by, period, rows):
    found = (
        f"{group} {row.opening} {row.chips} {row.carried} {row.paid}"
        for group, table in added(text, by, period)[0].accounts().items()
        for row in table
        if row.player.name == "Bo"
    )
    assert ", ".join(found) == rows


@cases({
    "banker": [NAMELESS, f"{NAMELESS}|{AL_LOSES}"],
    "banker (a), banker (b)": [f"{NAMELESS}|K vs A stake 1"],
    "banker (a), banker (1.3.2026)": [f"{NAMELESS}; 1.3.2026; {NAMELESS}"],
    "banker (a, 1.3.2026), banker (b)": [f"1.3.2026; {NAMELESS}|{NAMELESS}"],
})  # fmt: skip
def test_nameless_bankers_are_told_apart(text, expected):
    names = (player.name for player in added(text)[0].balances())
    assert ", ".join(name for name in names if name.startswith("banker")) == expected


@cases({
    "Al Bo": ["game Al 5, Bo 1; rules game-stake=1; game Cy 5, Di 1"],
    "": ["game Al 5, Bo 1", "game Al 5, Bo 1 [as written]; rules game-stake=1; game Cy 5, Di 1",
         "game Al, Bo; Al takes 3; rules game-stake=1; game Cy 5, Di 1"],
})  # fmt: skip
def test_the_players_of_a_game_for_nothing(text, expected):
    assert " ".join(str(x.facts["player"]) for _, x in added(text)[0].unstaked()) == expected


@cases({
    5: ["Al owes Bo 1", "rules target=6; K vs A|K vs Q"],
    6: [
        "rules target=6|Al owes Bo 1", "rules target=6|winner,loser; Al,Bo",
        "2.3.2026; rules target=6|1.3.2026; rules target=7",
        "1.3.2026; rules target=6; 3.3.2026; K vs A|2.3.2026; rules target=7",
        "2.3.2026; rules target=7|rules target=6",
        "2.3.2026; rules target=7|1 March; rules target=6",
    ],
})  # fmt: skip
def test_the_rules_that_are_handed_on(text, expected):
    assert last_rules(added(text)[2]).target == expected


def plan(due, paid=""):
    players = {name: Player.named(name) for name in "ABCDEF"}
    made = [debts.Payment(players[x[0]], players[x[1]], int(x[2:])) for x in paid.split()]
    found = debts.still_to_pay(dict(zip(players.values(), due, strict=False)), made)
    return " ".join(f"{payer}{payee}{chips}" for payer, payee, chips in found)


@for_each(
    ("due", "paid", "expected"),
    [
        ([-1, 0, 1], "", "AC1"),
        ([-5, -2, 4, 2, 1], "", "BD2 AC4 AE1"),
        ([-2, -2, 2, 2], "", "AC2 BD2"),
        ([-7, -3, 5, 4, 1], "", "AC5 AD2 BD2 BE1"),
        ([-7, -4, 6, 2, 2, 1], "", "AC6 AF1 BD2 BE2"),
        ([-6, -2, -2, -1, 7, 4], "", "AE6 DE1 BF2 CF2"),
        ([-7, -3, 5, 4, 1], "AC5", "AD2 BD2 BE1"),
        ([-7, -3, 5, 4, 1], "AC1", "AC4 AD2 BD2 BE1"),
        ([-7, -3, 5, 4, 1], "AC1 BE1", "AC4 AD2 BD2"),
        ([-7, -3, 5, 4, 1], "AE1", "AC5 AD1 BD3"),
        ([-7, -3, 5, 4, 1], "AD3", "AC4 BC1 BD1 BE1"),
        ([-1, 1], "AB2", "BA1"),
        ([-1, 1], "AB1", ""),
    ],
)
def test_who_is_still_to_pay_whom(due, paid, expected):
    assert plan(due, paid) == expected


@for_each(("work", "expected"), [(10, "AD3 BC1"), (9, "AC1 AD2 BD1")])
def test_after_very_many_plans_the_players_are_taken_in_order(monkeypatch, work, expected):
    monkeypatch.setattr(debts, "_MOST_WORK", work)  # two plans for four players, or one
    assert plan([-4, -1, 2, 3], "AC1 BD1 DB1") == expected


@for_each(
    ("text", "order"),
    [
        ("2.3.2026; Al owes Bo 2; 1.3.2026; Al owes Bo 1", [1, 2]),
        ("Al owes Bo 2|1.3.2026; Al owes Bo 1", [1, 2]),
        (f"1.3.2026; Al owes Bo 2|{AL_LOSES}; Al owes Bo 1", [1, 2]),
    ],
)
def test_an_undated_debt_comes_last_unless_its_file_has_play(text, order):
    assert [each.line.chips for each in added(text)[0].ledger.transfers()] == order


@cases({True: ["K vs", AL_LOSES], False: [f"[as written]; {AL_LOSES}", "deal elder takes 3"]})
def test_whether_what_is_left_out_of_march_is_an_error(text, expected):
    assert [each.is_refused for each in added(text, None, MARCH)[0].left_out] == [expected]


def test_groups_come_in_the_order_that_their_games_were_opened():
    text = "game Al, Bo [table x]; Al takes 3; K vs A stake 1 [table y]"
    assert added(text, "table")[0].groups == ["x", "y"]


def test_a_dated_payment_needs_no_tag():
    totals = added("1.3.2026; Al owes Bo 5; Al pays Bo 2", "table", MARCH)[0]
    assert totals.left_out == []
