"""Why a record is refused, and where: an input on each side of each condition.

A caret stands before the character that is blamed. Lines are parted by a bar.
"""

from test_edges import for_each

from ecarte_cli.model.entries.common import Unread
from ecarte_cli.model.players import Player
from ecarte_cli.reading.interpreter import ReadOptions
from ecarte_cli.reading.lines import read_lines
from ecarte_cli.reading.log import LogReader
from ecarte_cli.reading.members import read_members
from ecarte_cli.reading.roster import Roster


def read(text, game="old club", roster=None, **options):
    options = ReadOptions(game.split(), **{"titles": False, **options})
    lines = read_lines(iter(text.replace("^", "").split("|")))
    return list(LogReader("", options, roster or Roster()).entries(lines))


def refused(*args, **options):
    return [entry for entry in read(*args, **options) if isinstance(entry, Unread)]


CLUB = {
    None: [
        "K,7,2 vs A", "K\t7 vs A", "10\t7\tvs\tA",
        "trump h Kh 7h vs Ah", "trump h Kh 7c 2d 3s vs Ah", "Kc vs Ac", "козырь т ТК vs Дт",
        "K vs A Q vs J", "K vs A, Q, J vs 9", "K, 2 vs A, Q vs J", "K vs A, Q", "A, Q vs J",
        "round K 3 vs A", "3 K vs A", "round|3 K vs A", "round 3h Kh vs Ah",
        "banker K box 2", "banker K box 4 8", "banker K box, 2 8", "banker K punter 2 8",
        "two K vs A", "two K Q J vs A", "five K Q J vs A", "2 K Q vs A",
        "two king queen vs A", "2 vs A", "banker 2 punter A",
        "a 7 vs K", "a vs K", "a k vs Q", "Jack K vs A", "banker jack K punter A",
        "banker Jack punter A", "banker Anna K 7 punter A", "banker Anna 7. punter A",
        "banker K punter Di A stake Di 3 punter Bo Q stake Di 2",
        "banker K punter Di A stake Bo 3 punter Bo Q", "K vs A stake May 3",
        "K vs A stake Al 3 May 4", "K vs A stake al 3", "K vs A stake Al 3 bo 4",
        "K vs A stake bo 3, Cy 2", "banker K punter anna A",
        "banker K punter Di A stake bo 3 Cy 2", "banker K punter Di A stake Cy 2 bo 3",
        "banker K punter di A stake bo 3", "banker Di K punter A stake bo 3",
        "banker Ox K Q J 9 punter A", "K vs A stake Ah 3",
        "K vs A stake Al 3 Ahk 4", "K vs A stake Anna K 3", 'K vs A stake "Kx Lee usd" 3',
        "козырь к, Кт против Дт", "Т против Д", "T vs A", "T♥ против Д♥ stake 3", "round # two",
        "round #2", "round K vs A #2 x", "1. K vs A|2. K 7 vs A", "1. K vs A|K 7 vs A",
        "1. K vs A|7 vs A", "1. K vs A|7, 2 vs A", "1. K vs A|K vs A|7 2 vs A",
        "1. K vs A|2. 7 2 vs A",
        "1. K vs A|round", "1. K vs A|trump h K 7 vs A", "round:3 K vs A", "round |3 K vs A",
        "banker K punter 2 trump h", "banker K punter 2, trumps h", "two ten ace vs A",
        "banker K. 7 punter A", "banker Anna 10 7 punter A",
        "banker K punter A-5", "banker K punter Kq", "a 10 vs K", "K 2 vs A #2 x",
        "banker Khx 7 punter A", "banker Anna none punter A", "banker T♥ punter 7♥",
        "banker Cy K punter Di A stake Ed 3", "K vs A stake Anna May 3",
        "K vs A [label x]|7 2 vs A", "K vs A stake 999999999999",
    ],
    "ambiguous-hand/two-rounds": ["K vs ^A, Q vs J", "K vs ^A. Q vs J", "K vs ^A 2, Q vs J"],
    "ambiguous-hand/mixed": [
        "^ТК vs Дт", "^K, 7 2 vs A", "^K7 2 vs A", "^2\tK vs A",
        "^K\t7 2 vs A", "^K, 7 2 3 vs A", "^10:4:5 vs A",
    ],
    "ambiguous-hand/short": ["trump h ^Kh 7c vs Ah", "trump h ^Kh 7c 2d vs Ah"],
    "ambiguous-hand/number": [
        "round ^3 K vs A", "banker K box ^2 8", "banker K box ^3 8 5", "1. K vs A|^2 K vs A",
    ],
    "ambiguous-hand/count": ["^two K Q vs A", "^two 10 9 vs A", "^three K Q J vs A",
                             "banker K punter ^2 trumps h"],
    "ambiguous-hand/first-word": [
        "banker has ^a 7 punter K", "^a ten vs K", "^a K vs Q", "banker K punter ^Jack 7",
        "banker Anna ^K. 7 punter A", "banker Anna ^Ten 7 punter A",
    ],
    "ambiguous-stake": ["banker K punter Di A punter Bo Q stake ^Di 3"],
    "ambiguous-name": [
        "banker ^Kx 7 punter A", "banker ^Ox K Q J punter A", "banker ^Khx 7h punter Ah",
        "banker K punter ^anna lee A", "banker K punter Di A stake ^bo 3",
        "banker K punter A punter Di Q stake ^bo 3 punter J",
        "K vs A stake ^Anna Kh 3", "K vs A stake Al 3 ^Kh 4", "K vs A stake Al 3 ^K 4",
        "K vs A stake ^Anna usd 3", "K vs A stake ^Al and Bo 3, Cy and Di 3",
        "K vs A stake ^Then Anna 3",
    ],
    "ambiguous-name/calendar": ["K vs A stake ^Friday 3"],
    "ambiguous-name/two-players": ["K vs A stake Al 1 Bo 2|K vs A stake ^Al Bo 3"],
    "ambiguous-king/clubs": ["козырь ^К, Кт против Дт", "козырь ^К. Кт против Дт"],
    "ambiguous-card/latin-t": ["^T против Д", "Д против ^t"],
    "ambiguous-line/comment": ["round ^#2: K vs A", "K vs A;round ^#2 K vs A"],
    "incomplete": ["K vs^", "banker K|punter^|stake 3", "K vs A stake Anna^",
                   "bank Clam^", "K vs A claim^", "K vs A stake Clam^"],
    "misplaced-word": ["K vs ^stake 3", "K vs ^round", "K vs A ^ante", "banker K|^ante"],
    "misplaced-word/opener": ["K vs A ^round", "K vs A ^shuffle"],
    "unknown-word": [
        "K vs A stake Al 3 ^clam banker", "K vs A ^maybe", "K vs A claim ^100", "K vs A ^-",
        "K vs A ^paid", "K vs A claim ^Tчx", "K vs A claim ^ха", "K vs A claim ^Жс",
        "K vs A ^maybe discards", "K vs A ^Anna holds",
        "K vs A claim ^Kx", "banker K|claim|^maybe", "K vs A ^рука", "K vs A ^ок",
    ],
    "unknown-word/money": ["K vs A|Al ^lent Bo 3"],
    "open-quote": ['K vs A stake ^"Al 3'],
    "bad-number": ["K vs A stake 1 ^000", "K vs A stake Al ^2.5", "Al pays Bo ^1 000"],
    "bad-card": ["K vs ^1O", "K vs A ^Kx", "^100 vs A", "K vs A ^100"],
    "bad-card/lookalike": ["K vs ^Kс", "K vs A claim ^Kс", "K vs 7 ^А"],
    "ambiguous-card": ["K vs ^Tч"],
    "too-long/number": ["K vs A stake ^1000000000000", "Al pays Bo ^1000000000000"],
    "too-long/name": ["bank ^" + "A" * 101 + " 5"],
    "empty-name": ['bank ^"" 5'],
    "other-game/old": ["K vs A ^discards", "^Anna discards 3", "^game Al, Bo", "Anna ^joins"],
    "unknown-rule": ["rules^", "rules russian ^cavendish", "rules ^=5"],
    "incomplete/payment": ["^Al pays Bo", "^Al pays stake 3"],
    "incomplete/debt": ["^Al owes 3"],
    "unknown-player/unmet": ["^Al pays Bo 3", "bank Al 5|Al pays ^Bo 3"],
}  # fmt: skip

OLD = {
    None: [
        "elder wins 3", "elder wins 2 tricks", "elder wins 0", "elder stood takes 2",
        "elder discards 3 elder takes 3", "elder discarded 3, elder takes 3",
        "elder discards 3, elder took 2", "elder discards 3, dealer took 3",
        "elder discards 3, elder took 3 tricks", "elder discards 3, elder won 3",
        "elder discards 1 draws Kh, elder took 1", "elder discards 3, elder claimed 3",
        "elder conceded", "elder stood, dealer, took 3", "elder stood dealer took 3",
        "game Al, Bo|Al deals Bo takes 3", "elder stands dealer, takes 3",
        'game Al, "Bo Jr."|Al dealt Bo Jr. took 3', "trump 9h elder, took 3",
        "game Al 2, Bo 1 to 3", "game Al, Bo to 3", "game to 3", "game Al, Bo, cy",
        "game al, bo, cy", "game Al, bo", "game Al 1, bo 2, Cy", "game Al and Bo, Cy and Di",
        "game Al 3, May 2", "game Al 3, May", "game Al 3, K 2", "game Al, Bo|Then leaves",
        "game Валя, Вала|Валя должен Вале 3", "Anna Lee owes Bo 3", "game Al, Bo|Cy joins|Cy king",
        "game Al, Bo|game Al Roe, Cy Bo", "Jack deals", "1. deal|2. deal",
        "Anna Lee deals", "elder discards 3 dealer refused", "elder conceded dealer king",
        "dealer turned up 9h",
        "Rob deals, Anna takes 3", "dealer Rob, elder Robert, Rob takes 3",
        "Rob deals, elder Robert takes 3", '"Rob" deals, "Robert" takes 3', '"So Olga" deals',
        "game Rob, Robert|Rob deals, Robert takes 3", "Al owes Bo 3", 'Al owes "Bo usd" 3',
        "game Anna, Bo|J. Anna owes Bo 3", "Иван должен Петр 3", "game Ольга, Ян|Ян должен Ольге 3",
        'Ян должен "Ольге" 3', "trump h play 1 Kh Qh 2 Ks Qs", "elder discards 2 draws 2",
    ],
    "ambiguous-tricks/wins": ["elder ^wins 1", "elder ^won 2, dealer king"],
    "ambiguous-tricks/drawn": ["elder discards 3, elder ^took 3"],
    "ambiguous-tricks/given-up": ["elder concedes ^2 tricks", "elder revokes ^no tricks"],
    "ambiguous-name/clause": [
        "game Al, Bo|Al dealt ^Bo, took 3", "game Al, Bo|Al deals ^Bo, takes 3",
        "game Al, Bo|Al dealt ^Bo. Took 3", "elder stood ^dealer, took 3",
    ],
    "ambiguous-score/to": ["game Al vs ^Bo 5 to 3"],
    "ambiguous-name": [
        "game ^second, Al, Bo", "game Al, ^bo, Cy", "game Al 1, Bo 2, ^cy", "^He Olga deals",
        "^Anna Usd deals", "game Al, Bo|^Then joins", "game Anna, Bo|^So Anna owes Bo 3",
        "Al owes ^Bo usd 3", "game ^Al and Bo, Cy", "game Al and Bo, Cy and Di, ^Ed usd",
    ],
    "ambiguous-name/calendar": ["game Al, Bo 3 ^May"],
    "ambiguous-name/one-player": [
        "Rob deals, ^Robert takes 3", "Robert deals, ^Rob takes 3", 'elder Rob, ^"Robert" takes 3',
    ],
    "ambiguous-name/new-creditor": ["Иван должен ^Ольге 3"],
    "ambiguous-name/creditor-first": [
        "^Ольге должен Иван 3", 'game Ольга, Ян|^Ольге должен "Ивану" 3',
    ],
    "ambiguous-name/dative": ["game Валя, Вала, Ян|Ян должен ^Вале 3"],
    "ambiguous-king/clubs": ["козырь ^к"],
    "incomplete": ["elder takes^|dealer king|"],
    "bad-card/trump": ["^trump 9h Ks", "elder stands ^trump h Ks"],
    "bad-card/no-suit": ["elder ^7", "elder Ks ^Q", "elder Ks ^ace", "trump h play Ks Qs ^7"],
    "bad-number/trick": ["trump h play Ks Qs ^6 Js", "trump h play Ks ^2 Qs"],
    "bad-number/draws": ["elder discards 2 draws ^3"],
    "misplaced-word": ["elder ^6", "elder takes ^late"],
    "unknown-player": ["^Anna takes 3", "^Anna Ks", "^Anna Lee takes 3", '^"Anna" takes 3'],
    "unknown-player/unquoted": ['game Al, "2nd"|Al stands, ^2nd takes 3'],
    "unknown-player/in-game": ["game Al, Bo|^Cy takes 3", 'game Al, "2nd"|^cy takes 3'],
    "unknown-word": [
        "^Anna", "^Eldre takes 3", "elder takes ^Anna stands", "^Anna Lee Roe takes 3",
        "elder takes ^Ks", "game Al, Bo|elder takes ^Al", "^*** takes 3", "elder takes ^gave up",
        "trump 9h ^maybe", "elder takes 3 ^2",
        "elder takes ^K", "^Anna Lee K", "elder takes 3 ^-",
        "elder takes 3|^Al",
    ],
    "unknown-word/result": ["Anna ^beat Boris 5-3", "elder stands|Al ^beat Bo 5-3|dealer king"],
    "other-game/club": ["elder takes 3 ^punter", "^bank Al 5"],
    "ambiguous-date/no-such-day": ["31.2.2026|elder takes 3"],
    "ambiguous-date/time": ["4.12.2026|elder takes 3|19.10|elder takes 3"],
    "ambiguous-date/backwards": ["game Al, Bo|5.12.2026|deal|4.12.2026|deal|3.12.2026|deal"],
}  # fmt: skip


@for_each(
    ("game", "marked", "code"),
    [
        (game, text, code)
        for game, table in (("club", CLUB), ("old", OLD))
        for code, texts in table.items()
        for text in texts
    ],
)
def test_the_cause_and_its_place(game, marked, code):
    found = refused(marked, game)
    assert [each.fault.code for each in found] == [code] * bool(code)
    if "^" in marked:
        *above, before = marked.partition("^")[0].split("|")
        place = found[0].origin.place(found[0].fault.at)
        assert (place.line, place.caret) == (len(above) + 1, len(before))


@for_each(
    ("text", "fact", "value"),
    [
        ("elder concedes all tricks", "number", 5),
        ("elder concedes none tricks", "number", 0),
        ("elder concedes 2 tricks", "number", 2),
        ("game Al vs Bo 5 to 3", "number", 5),
        ("game Al vs Bo 0 to 3", "number", 0),
        ("game Al vs Bo 5 to 3", "most", 3),
        ("game Al, Bo Roe|Al dealt bo roe, took 3", "word", "Bo Roe"),
        ("elder stood Dealer, took 3", "word", "Dealer"),
        ("K vs A stake 1000000000000", "most", 12),
        ("bank " + "A" * 101 + " 5", "most", 100),
        ("Al pays Bo 1, 000", "word", "1, 000"),
        ("game Boris, Al|Al pays Borsi 3", "guess", "Boris"),
        ("game Boris, Al|Borsi takes 3", "guess", "Boris"),
        ("eldre takes 3", "guess", "elder"),
        ("сдающй берет 3", "guess", "сдающий"),
        ("elder takes 3 Friday|", "title", False),
        ("elder takes 3 dael", "guess", "deal"),
        ("elder takes 3 dl", "guess", None),
        ("dl", "guess", "deal"),
        ("elder takes 3|Friday night", "title", True),
        ("elder takes 3|Friday night|dealer king", "title", True),
        ("elder takes 3|friday night", "title", False),
        ("elder takes 3 Friday night", "title", False),
        ("game Al, Bo|elder takes 3|Good for Al", "title", False),
    ],
)
def test_what_a_refusal_tells(text, fact, value):
    assert [each.fault.facts.get(fact) for each in refused(text)] == [value]


@for_each(
    ("text", "game", "expected"),
    [
        ("what", "old", "stray old"),
        ("elder what", "old", "deal old"),
        ("turned up what", "old", "deal old"),
        ("bank Al 5", "old", "stray old"),
        ("game Al, Bo to 0", "old", "game old"),
        ("Al pays 3", "old", "remark old"),
        ("# \ufffd", "club", "remark club"),
        ("Then joins", "club old", "move old"),
        ("Anna joins", "club", "move club"),
        ("a K v Q", "club", "round club"),
        ("31.2.2026|K vs A", "old club", "round club"),
        ("31.2.2026|shuffle", "club", "remark club"),
        ("31.2.2026|what", "old", "stray old"),
    ],
)
def test_what_a_refused_passage_is_taken_for(text, game, expected):
    assert [f"{each.purpose} {each.game}" for each in refused(text, game)] == [expected]


@for_each(
    "text",
    [
        "4.12.2026|deal|12.10|deal", "19.10|deal", "4.12.2026|deal|13.10.26|deal",
        "game Al, Bo|5.12.2026|deal|4.12.2026|rules russian",
        "4.12|deal|19.10|deal", "4.9.2026|deal|19.10|deal",
        "4.12.2026|deal|19.10.2026|deal", "4.12.2026|deal|19 Oct|deal",
        "5.12.2026|deal|4.12.2026|deal", "31.2.2026|deal [as written]", "31.2.2026|1.3.2026|deal",
        "5.12.2026|game Al, Bo|deal|4.12.2026|game|deal", "game Al, Bo|5.12.2026|deal|deal",
    ],
)  # fmt: skip
def test_dates_that_are_not_doubted(text):
    assert refused(text, "old") == []


def test_13_is_the_first_hour_that_may_be_an_evening():
    assert len(refused("4.12.2026|deal|13.10|deal", "old")) == 1


def test_a_date_in_words_is_warned_of_once_and_a_time_keeps_the_day():
    entries = read("4.12.2026|deal|[date 19:30]|deal|[date whenever]|deal|deal")
    assert [len(each.origin.warnings) for each in entries] == [0, 0, 1, 0]
    assert [each.origin.date == entries[0].origin.date for each in entries] == [1, 1, 0, 0]


@for_each(("count", "errors"), [(100, 0), (101, 1)])
def test_the_most_tags_in_force(count, errors):
    assert len(refused(" ".join(f"[t{n} x]" for n in range(count)) + "|deal")) == errors


@for_each(
    ("text", "warnings"),
    [
        ("Friday night|deal|deal", [1, 0]),
        ("Friday night|deal", [1]),
        ("Friday night|game Al, Bo|deal", [0, 1]),
        ("Friday night|game Al 5, Bo 1|deal", [1, 0]),
        ("Friday night|[as written]|deal", [0]),
        ("Friday night [as written]|deal", [0]),
        ("[as written]|Anna beat Boris|deal", [0]),
        ("Friday night|Good evening|deal", [2]),
    ],
)
def test_which_record_warns_of_a_title(text, warnings):
    assert [len(each.origin.warnings) for each in read(text, titles=True)] == warnings


@for_each(
    ("text", "names"),
    [
        ("game Al Lee, Bo.", ["Al Lee", "Bo"]),
        ("game Al, Bo Jr.", ["Al", "Bo Jr."]),
        ('game "R2" 3, Bo 2', ['"R2"', "Bo"]),
        ("Al owes 3 to Bo Roe .", ["Al", "Bo Roe"]),
        ("took 3 Olga, dealt Ivan", ["Olga", "Ivan"]),
    ],
)
def test_where_each_player_is_named(text, names):
    (entry,) = read(text, finds_names=True)
    assert [text[at:end] for at, end, _ in entry.origin.mentions] == names


@for_each(
    ("text", "alike", "mistaken"),
    [
        ("game Anna, Bo|game Anma, Bo", ["Anma"], []),
        ('game Anna, Bo|game "Anma", Bo', [], []),
        ("game Anna, Bo|game Anma, Bo [as written]", [], []),
        ("game Anna, Bo|game Anma, Anna", [], []),
        ("bank Anna 5|K vs A stake Anma 1", [], []),
        ("K vs A stake Anna 1 Anma 1", [], []),
        ("banker Anna K punter Anma A", [], []),
        ("K vs A stake Anna 1|K vs A stake Anma 1", ["Anma"], []),
        ("game Al Bo, Cy|game Al, Bo", [], ["two-players"]),
("game Al, Bo|game Al*, Cy [as written]", [], []),
        ('game "Al Bo", Cy|game Al, Bo', [], []),
    ],
)  # fmt: skip
def test_names_that_may_be_one_players(text, alike, mistaken):
    roster = Roster()
    assert refused(text, roster=roster) == []
    assert [str(note.facts["player"]) for _, note in roster.alike()] == alike
    assert [each.fault.code.partition("/")[2] for each in roster.mistaken()] == mistaken
    assert list(roster.alike([Player.named("Anna")])) == []
    assert list(roster.alike([Player.named("Anma")])) == []


def members(text):
    return Roster(read_members(read_lines(iter(text.split("|")))))


@for_each(
    ("text", "expected"),
    [
        ("Ян платит Ольге 3", "Ян Ольга"),
        ("Ян платит Оле 3", "Ян Ольга"),
        ("Оля платит Яну 3", "Ольга Ян"),
        ("Ян платит Яне 3", "Ян Яне"),
    ],
)
def test_a_payment_between_members(text, expected):
    (paid,) = read(text, roster=members("Ольга, Оля|Ян|Яна|Яне"))
    assert f"{paid.payer} {paid.payee}" == expected


@for_each(
    ("text", "waits"),
    [("Al pays Bo 3", True), ("Al owes Bo 3", False), ("Ян должен Ольге 3", True),
     ("game Al, Bo|Al pays Bo 3", False)],
)  # fmt: skip
def test_in_totals_a_stranger_may_come_later(text, waits):
    assert read(text, for_totals=True)[-1].awaits_names == waits


@for_each(
    ("text", "code"),
    [
        ("elder takes 3 maybe", "unknown-word"),
        ("elder takes 3 punter", "other-game/mixed"),
        ("game Al, Bo|game Al, Bo to 0|deal Al takes 3", "unknown-player"),
        ("game Al, Bo|K vs A Al", "bad-card"),
    ],
)
def test_a_refusal_in_a_log_of_both_games(text, code):
    assert refused(text)[-1].fault.code == code


@for_each(("text", "guess"), [("game Ольга, Борсс", "Борис"), ("game Ольга, Вера", None)])
def test_the_member_who_may_be_meant(text, guess):
    (found,) = refused(text, roster=members("Ольга|Борис"))
    assert (found.fault.code, found.fault.facts["guess"]) == ("unknown-player/member", guess)


def test_a_deal_may_use_any_spelling_of_a_seated_member():
    text = "game Olga, Ian|deal Olya takes 3|deal Vera takes 3"
    found = refused(text, roster=members("Olga, Olya|Ian|Vera"))
    assert [each.origin.line for each in found] == [3]


@for_each(
    ("text", "is_date"),
    [("Friday 4 12 19:30", True), ("10 9 19:30", True), ("10 9", False), ("Sun 3, Mon 5", False),
     ("Friday 4/12", True)],
)  # fmt: skip
def test_figures_that_may_be_cards_or_stakes_are_no_date(text, is_date):
    assert (read(text) == []) == is_date


def test_a_known_player_keeps_his_spelling_beside_a_new_one():
    read("game Anna, Bo|game ANNA, Cy", roster=(roster := Roster()))
    assert list(map(str, roster.players())) == ["Anna", "Bo", "Cy"]
    assert list(roster.alike()) == []
