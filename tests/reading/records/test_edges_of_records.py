"""Where a record starts and ends: an input on each side of each condition."""

import pytest
from helpers import objects, only
from test_edges import cases, for_each, sides

from ecarte_cli.model.origin import Line
from ecarte_cli.model.players import Player
from ecarte_cli.reading.lines import read_lines
from ecarte_cli.reading.records import labels, openings, titles
from ecarte_cli.reading.records.cutter import Cutter
from ecarte_cli.reading.records.tags import without_tags
from ecarte_cli.reading.scanning.table import Table
from ecarte_cli.reading.vocabulary.spellings import CLUB, OLD
from ecarte_cli.reading.words import cut, words_of


def line(text):
    return cut(Line(text, 1, text))


def lines(text):
    return [line(each) for each in text.split("\n")] if text else []


def table(*names):
    return Table.of({Player.named(name): Player.named(name) for name in names})


def left(cut_line):
    return " ".join(word.text for word in cut_line.words)


# Labels


@cases({
    "2": ["game 2", "game 2: Anna, Boris"],
    "Table 1": ["game Table 1: Anna, Boris", "game Table 1: Anna 3, Boris"],
    "Cup 1": ["game Cup 1: Anna 3, Boris 2",
              "game Cup 1: Anna, Boris 2", "game Cup 1: Anna and Boris 2",
              'game Cup 1: Anna "Boris" 2', 'game Cup 1: "Anna" Boris 2',
              "game Cup 1: Anna Lee 3 Boris Roe 2"],
    "Cup 5": ["game Cup 5: Anna 3, Boris"],
    "To Win 5": ["game To Win 5: Anna, Boris"],
    None: ["game", "game Anna 3: Boris 2", "game Anna 4: Boris 2, Vera", "game Table 1: Anna",
           "game to 5: Anna, Boris", "game up to 5: Anna, Boris", "game Cup 7: Anna Lee",
           "game Cup 7: Anna to 5", "game Anna 1: Boris 2, Vera to 5", "game Anna, Boris",
           "game Anna 1: Boris Roe 2, Vera", "game Anna 1: Boris 2, Vera, Olga 1", "gmae 2",
           "game Cup 1: Anna, Boris"],
})  # fmt: skip
def test_the_label_of_a_game(text, expected):
    assert labels.without_label(line(text), "game", "old")[1] == expected


@cases({
    "2": ["round 2", "round 2: K vs A", "round 2 banker K", "round 2 - K vs A",
          "round no. 2 K vs A", "round 2 none vs A", "round 2) ace vs K"],
    "14": ["round 14 K vs A"],
    None: ["round 2 K vs A", "round 2 vs A", "round 14 vs A", "round 2 - vs A", "round K vs A",
           "round 2 - stake 3", "round 2 ace vs K", "round 2: versus A", "round"],
})  # fmt: skip
def test_the_label_of_a_round(text, expected):
    assert labels.without_label(line(text), "round", "club")[1] == expected


@for_each("text", ["deal 2 Kh Qh", "deal 2 - elder stands"])
def test_a_number_after_deal_is_always_its_label(text):
    assert labels.without_label(line(text), "deal", "old")[1] == "2"


@for_each(
    ("text", "was_numbered", "rest", "is_numbered"),
    [
        ("punter 2: K", False, "punter K", False),
        ("punter 2: none", False, "punter none", False),
        ("punter 2:", False, "punter", False),
        ("punter 2)", False, "punter", False),
        ("punter 2.", False, "punter 2.", False),
        ("punter 2., stake 3", False, "punter 2. stake 3", False),
        ("punter 2: stake 3", False, "punter 2 stake 3", False),
        ("punter 2 K", False, "punter 2 K", False),
        ("punter 2 K", True, "punter K", True),
        ("punter 2 ace", True, "punter ace", True),
        ("punter 2 Kh", False, "punter Kh", False),
        ("punter 2 KhQh", False, "punter KhQh", False),
        ("punter 2 none", False, "punter none", False),
        ("punter 2 Anna K", False, "punter 2 Anna K", False),
        ("punter 2 Anna K", True, "punter Anna K", True),
        ("punter 2 stake 3", True, "punter 2 stake 3", True),
        ("punter 2 , K", True, "punter 2 K", True),
        ("punter 1 K", False, "punter K", True),
        ("punter 4: K", True, "punter 4 K", True),
        ("banker 2: K", True, "banker 2 K", True),
        ("punter 10 punter 3: K", False, "punter 10 punter K", False),
        ("banker K punter 1 A punter 2 Q", False, "banker K punter A punter Q", True),
    ],
)
def test_the_number_of_a_tableau(text, was_numbered, rest, is_numbered):
    found, now = labels.without_tableau_numbers(line(text), was_numbered)
    assert (left(found), now) == (rest, is_numbered)


# Openings. The last line of each text is the one in question.


@cases({
    "club": ["bank Anna 10", "shuffle", "shuffled", "banker K", "K vs A", "K vs A, B", "stake 3",
             "Won bets 3", "Ante 3"],
    "old": ["game Anna vs Boris", "elder stands", "Anna wins 3", "Anna 3 tricks", "Box stands",
            "Anna vs Boris takes 3", "Anna took 3"],
    None: ["trump 9h", "Anna claims 2", "Box", "Won", "king", "Anna"],
})  # fmt: skip
def test_the_game_that_a_line_shows(text, expected):
    assert openings.game_of(words_of(text), table("Box", "Won", "Ante")) == expected


def opened(text, game, *players):
    *above, last = lines(text)
    found = openings.opening(last, game, above, table(*players))
    return " ".join([str(found.opens), *found.tags.values()])


@cases({
    "round": ["round", "round K vs A", "ruond", "rnd", "rond Kh", "ruond takes"],
    "round 2": ["2. K vs A", "(2) K vs A", "banker K\n2. banker A", "stake 3\n2. K vs A",
                "Anna\n2. K vs A", "banker Anna K\n2. K vs A", "banker K\n2. Kh Qh"],
    "round 3": ["2. round 3: K vs A"],
    "bank": ["bank Anna 10", "limited bank Anna 10", "responsible bank Anna",
             "stake Anna 3\nlimited bank Bo 10"],
    "shuffle": ["shuffled", "stake Anna 3\nshuffled"],
    "payment": ["Anna pays Boris 5", "Anna pays 5", "banker K\nAnna pays Boris 5",
                "Rond pays Boris 5"],
    "tags May 3": ["May 3"],
    "tags 3 May": ["banker K\n3 May", "banker\n3 May"],
    "tags 10-9-26": ["10-9-26", "banker K\n10-9-26"],
    "None": ["K vs A", "Friday bank Anna", "limited", "limited Anna 10",
             "Roland 3", "banker K\nMay 3",
             "banker K\nAnna pays 5", "2. vs A", "2. punter K", "2. stake 3", "2. claim banker",
             "stake\n2.", "banker Anna\n2. K", "stake Anna 3\nRond 4",
             "stake Anna 3\nShuffled 4", "banker\n10-9-8.", "banker\n10-9-26",
             "stake\n10-9-26", "stake Anna 3 Boris\n2."],
})  # fmt: skip
def test_what_a_line_of_club_ecarte_opens(text, expected):
    assert opened(text, "club") == expected


@cases({
    "deal": ["deal", "сдача", "dael", "dael trump 9h", "deal Anna stands", "dael 10", "dael K"],
    "deal 2": ["2. Kh Qh", "play Kh Qh\n2. Anna Kh", "play Kh Qh\n2. elder stands", "trump h\n2.",
               "play Kh Qh\n2. hello", "Anna stands\n2. Anna stands", "play Kh Qh\n2. Jack Kh",
               "play Kh Qh\n2. Kh takes 3"],
    "game": ["game", "game Anna, Boris"],
    "tags May 3": ["elder stands\nMay 3"],
    "payment": ["elder stands\nAnna pays 5"],
    "move": ["Vera joins", "elder stands\nvera joins"],
    "None": ["dael Kh Qh", "dael takes 3", "Hand takes 3", "Deel trump 9h", "play Kh Qh\n2. Ks Qs",
             "play Kh Qh\n2. Ks king Qs", "play Kh Qh\n2. ace of spades, ten of spades",
             "play Kh Qh\n2. trick 2 Ks", "play Kh Qh\n2. ten of spades, nine of spades",
             "Anna\n2.", "elder takes\n2.", "game Boris, Anna\n2.",
             "elder discards\n2.", "elder claims\n2."],
})  # fmt: skip
def test_what_a_line_of_old_ecarte_opens(text, expected):
    assert opened(text, "old", "Anna", "Hand", "Deel", "Jack") == expected


@cases({
    "move": ["Vera Joins", "vera joins", "elder stands\nVera joins"],
    "None": ["elder stands\nVera Joins", "elder stands\nvera joins"],
})  # fmt: skip
def test_a_move_where_a_stranger_could_be_named(text, expected):
    assert opened(text, "old") == expected


@sides(
    ["K vs A", "K v A", "stake Anna vs 3", "banker vs A", "banker v A", "K Versus A",
     "K v A stake 3", "Versus A banker", "stake Anna 3\nK v A"],
    ["banker K", "banker V K", "punter Versus K", "stake Anna v 3", "stake Anna 3\nBoris V 4"],
)  # fmt: skip
def test_a_whole_round(text, expected):
    *above, last = lines(text)
    assert openings.is_whole_round(last.words, above) == expected


@sides(
    ["stake", "stake Anna 3", "K vs A stake Anna 3\nBoris 4", "stake Anna 3 Boris"],
    ["", "Anna 3", "stake 3", "K vs A stake 3", "stake Anna 3 claim banker",
     "stake Anna 3\npunter K"],
)  # fmt: skip
def test_a_round_that_ends_in_a_list_of_stakes(text, expected):
    assert openings.ends_in_stakes(lines(text)) == expected


@sides(
    ["Boris 4", '"R2" 4', "Boris Roe 4 Vera 5", "Boris 4 claim banker", "Boris 4 punter K",
     '"R2" 4 "R3" 5'],
    ["Boris", "4", "4 5", "Boris 4 Vera", "Boris, Vera 4", "claim banker", "Boris 4 vs A",
     "Boris Kh7", '"R2"', "Boris 4 5"],
)  # fmt: skip
def test_a_line_that_continues_the_stakes(text, expected):
    assert openings.continues_stakes(words_of(text), lines("stake Anna 3")) == expected
    assert not openings.continues_stakes(words_of(text), lines("banker K"))


@for_each(
    ("word", "dialect", "opener"),
    [("rund", CLUB, "round"), ("rnd", CLUB, "round"), ("sound", CLUB, "round"),
     ("ronda", CLUB, None), ("round", CLUB, None), ("dale", OLD, "deal"), ("dl", OLD, "deal"),
     ("deel", OLD, "deal"), ("dealt", OLD, None), ("hnad", OLD, "hand"), ("hank", OLD, None),
     ("здача", OLD, "сдача"), ("тут", CLUB, None)],
)  # fmt: skip
def test_a_slip_for_the_word_that_opens_a_record(word, dialect, opener):
    assert openings.garbled_opener(word, dialect) == opener


def test_the_words_that_the_notation_lacks():
    words = words_of("so elder gave up 30 Kh. then")
    assert [word.text for word in openings.unknown_words(words, OLD)] == ["so", "then"]


# Tags


@sides(
    ["K vs A [id x]", "stake [id 1] 3", "game Anna, Boris [id x]", "game Anna, [as written]",
     "game Anna, Boris[id x]", "stake Anna 3 [id x] 3rd"],
    ["game Anna, [Red Sox]", "game [Red Sox], Anna", "game Anna vs [Red Sox]",
     "game Anna vs. [Red Sox]", "stake [Red Sox] 3", "bank [Red Sox] limited 3",
     'game "[id 1]", Anna', "[old guard] stands"],
)  # fmt: skip
def test_brackets_are_a_tag_or_a_name(text, expected):
    rest, tags = without_tags(line(text), ["anna", "[old guard]"], in_list=True)
    assert (bool(tags), "[" not in left(rest)) == (expected, expected)


def test_outside_a_list_brackets_are_no_name():
    assert without_tags(line("K vs [Red Sox] 3"), [], in_list=False)[1] == {"red": "Sox"}


# Titles


@sides(
    ["Friday night", "Friday 13", "Friday K", "Friday night K", "As usual tonight", "Oh Friday",
     "Play night", "Game night", "Late Evening", "Bankers night", "Ro night", "Play the night",
     "Friday night of 12 on", "Friday 2026 12",
     "Off 8 now", "Vz night", "Dealt well", "Friday at 8 tonight", "Play K night"],
    ["", "13", "Go on", "Friday K 7", "Friday 12 13", "Friday night 12 13", "Friday night Kh",
     "Bankr night",
     "Friday stake", "Friday bets", "Play", "play night", "Play night, Friday",
     "Game Night", "Friday \x1b night", "Anna vs Boris", "Play 12", "Friday elder", "Bnk night"],
)  # fmt: skip
def test_what_looks_like_a_title(text, expected):
    assert titles.looks_like_title(words_of(text), CLUB) == expected


@sides(
    ["Friday night", "1. Friday night", "Game night", "Game night out", "Game and match",
     "Game night and", "London vs Paris", "Night with Anna", "1. Game night"],
    ["Friday night [id x]", "Friday 4 December", "Vera pays Boris 5", "Rules tonight",
     "Game anna and boris", "Game anna bell and boris", "Game anna 3 boris",
     "Game night, anna", "Hand night, anna", "Anna again",
     "the queen", "1."],
)  # fmt: skip
def test_what_can_only_be_a_title(text, expected):
    assert titles.is_only_title(line(text), OLD, table("Anna")) == expected


def test_a_name_at_the_table_may_open_a_title_of_club_ecarte():
    assert titles.is_only_title(line("Anna again"), CLUB, table("Anna"))


@cases({
    "money 5": ["Anna lent Boris", "Anna lent 5", "Anna lent Boris and gave more"],
    "result 5": ["Anna beat Boris", "Anna beat Boris 5-3"],
    "result None": ["Anna Boris 5-3", "Anna Boris 2:5"],
    "terms None": ["Playing to 7", "Playing for 10", "Friday, 10 a game", "Friday 10 usd",
                   "Friday target=7"],
    "": ["Anna lent it", "Anna won", "Anna 5-3", "Anna BORIS 5-3", "Anna Boris 9-9",
         "Up to 7 May", "Friday 10", "Friday mood=7"],
})  # fmt: skip
def test_a_title_that_may_say_something_that_counts(text, expected):
    found = [f"{each.code.partition('/')[2]} {each.at}" for each in titles.title_doubts(line(text))]
    assert " ".join(found) == expected


@cases({
    "game Anna 5, Boris 3": ["Anna beat Boris 5-3", "Anna beat Boris 3-5", "Anna Boris 5-3"],
    "game Anna 3, Boris 5": ["Anna lost to Boris 5-3", "Anna Boris 3-5"],
    None: ["Anna beat Boris", "Anna won 5-3", "Anna beat Boris Roe 5-3", "Anna beat Boris 5-3-1"],
})  # fmt: skip
def test_the_line_for_a_result_in_prose(text, expected):
    assert titles.result_line(words_of(text)) == expected


@for_each(
    ("text", "shown"),
    [("Vera beat Olga 5-1", "game Vera 5, Olga 1"), ("Vera beat Olga", "game Anna 5, Boris 3")],
)
def test_a_doubted_result_shows_a_line_to_write(text, shown):
    assert [doubt.facts["line"] for doubt in titles.title_doubts(line(text))] == [shown]


# Passages


def passages(text, game="club", *, has_both_games=False):
    cutter, found = Cutter(game, has_both_games), []
    for each in read_lines(iter(text.split("\n"))):
        found += cutter.take(cut(each), table())
    return found + cutter.close()


@cases({
    "round 1": ["K vs A", "banker K"],
    "round 1, round 2": ["K vs A\nK vs A", "banker K\nK vs A", "K vs A\nstake 3", "round\nround"],
    "round 1 2": ["round\nK vs A", "1.\nK vs A", "banker K\npunter A"],
    "round 1 3": ["banker K\n\npunter A"],
    "round 1 2, round 3": ["round\nbanker K\nK vs A"],
    "round 1, tags 2, round 3": ["banker K\n[id 1]\npunter A"],
    "round 1, shuffle 2, round 3": ["banker K\nshuffle\npunter A"],
    "round 1, payment 2, round 3": ["banker K\nAl pays Bo 3\npunter A"],
    "round 1 4, remark 2": ["banker K\n# \ufffd\n# \ufffd\npunter A"],
    "remark 1, round 2": ["# \ufffd\nbanker K"],
    "round 1, round 3": ["banker \ufffd\npunter A\nround"],
    "round 1, round 2 3": ["K vs \ufffd\nbanker K\npunter A"],
})  # fmt: skip
def test_the_lines_of_each_passage(text, expected):
    found = (
        " ".join([each.purpose, *(str(x.number) for x in each.lines)]) for each in passages(text)
    )
    assert ", ".join(found) == expected


@cases({
    "club 2": ["trump 9h\nbanker K", "stake Anna 3\nWon 4"],
    "old 1, club 1": ["elder stands\nbanker K"],
    "club 1, old 1": ["banker K\nelder stands"],
    "old 2": ["elder stands\ntrump 9h", "elder stands\ndealer king"],
})  # fmt: skip
def test_a_change_of_game_ends_a_record(text, expected):
    found = passages(text, "old", has_both_games=True)
    assert ", ".join(f"{each.game} {len(each.lines)}" for each in found) == expected


@for_each(("size", "blamed"), [(16_384, None), (16_385, 9)])
def test_the_longest_record(size, blamed):
    (found,) = passages("banker K\n" + "punter A".ljust(size - 9))
    assert (found.fault and found.fault.at) == blamed


def test_a_bad_byte_is_placed_from_the_start_of_its_record():
    assert passages("banker K\npunter \ufffd")[0].fault.at == len("banker K\npunter ")


def test_tags_and_numbered_tableaux_end_with_their_round():
    first, second = passages("round [a 1]\npunter 1 K [b 2]\npunter 2 Q\nround\npunter 2 Q")
    assert (first.tags, left(first)) == ({"a": "1", "b": "2"}, "round punter K punter Q")
    assert (second.tags, left(second)) == ({}, "round punter 2 Q")


@cases({
    "named": ["bank [Red Sox] 3", "stake [Red Sox] 3", "stake Al 3\n[Red Sox] 3"],
    "tagged": ["banker K [Red Sox] 3", "banker K\npunter [Red Sox] 3"],
})  # fmt: skip
def test_brackets_are_a_name_only_in_a_list(text, expected):
    (found,) = passages(text)
    assert found.tags == ({"red": "Sox"} if expected == "tagged" else {})


def test_a_player_may_be_named_like_an_opener_only_in_old_ecarte():
    found = []
    for game, text in [("old", "Hand takes 3"), ("club", "Rond K")]:
        cutter = Cutter(game, has_both_games=False)
        cutter.take(line("trump 9h"), table())
        found.append(len(cutter.take(line(text), table("Hand", "Rond"))))
    assert found == [0, 1]


@pytest.mark.parametrize("gap", " \n")
def test_a_number_below_a_staker_is_his_stake_unless_it_labels_a_round(gap):
    above = f"banker K\npunter A{gap}stake Anna"
    assert only("club", f"{above}\n3.")["showdowns"][0]["shares"] == {"Anna": 3}
    bad, good = objects("club", f"{above}\n3. K vs Q")
    assert (bad["code"], good["showdowns"][0]["trumps"]["banker"]) == ("incomplete", ["K"])


@pytest.mark.parametrize("second", ["Boris king, takes 3", "trump 9h, Boris takes 3"])
def test_the_label_that_is_due_is_not_the_number_that_the_line_above_lacks(second):
    bad, good, _ = objects("old", f"game Anna, Boris\n1. Boris stands, Anna takes\n2. {second}")
    assert (bad["code"], bad["line"], good["tags"]) == ("incomplete", 2, {"label": "2"})


@pytest.mark.parametrize("rest", ["2.", "3. dealer claims 1"])
def test_any_other_number_finishes_the_line_above(rest):
    deal = only("old", f"1. dealer accepts, dealer takes\n{rest}")
    assert deal["tricks"]["dealer"] == int(rest[0])


@pytest.mark.parametrize("command", ["club", "judge"])
@pytest.mark.parametrize(
    ("title", "is_title"),
    [("Écarté Club — opening night", True), ("Клуб - первый вечер", True),
     ("Spring league week 5 - Table 2", True), ("Anna - five, Boris - three", False),
     ("Boris -", False), ("Mary Ann 5 - Boris 3", False), ("Mary Ann 2 - Boris 5", False)],
)  # fmt: skip
def test_one_dash_may_part_the_halves_of_a_title(command, title, is_title):
    first = objects(command, f"{title}\nround K vs A")[0]
    assert first["type"] == ("round" if is_title else "error")
    assert not is_title or first["notes"][0]["message"].startswith("line 1 is passed over")
