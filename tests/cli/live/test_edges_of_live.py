"""What `ecarte live` makes of a typed line: an input on each side of each condition.

The lines of a log, and those that are typed, are parted by a bar.
"""

import datetime
import io

from test_edges import for_each, sides

from ecarte_cli.cli.live import editing, typed
from ecarte_cli.cli.live.commands import Command, command_in
from ecarte_cli.cli.live.logbook import Logbook
from ecarte_cli.cli.live.recognition import check_content
from ecarte_cli.cli.live.session import Session
from ecarte_cli.cli.live.targets import Refused, find
from ecarte_cli.model.house_rules import RuleChoice
from ecarte_cli.reading.lines import read_lines
from ecarte_cli.reading.roster import Roster
from ecarte_cli.season.changes import changes, have_met
from ecarte_cli.season.evening import Evening
from ecarte_cli.season.past import Past

TODAY = datetime.date.today().isoformat()


def evening(text=""):
    return Evening("log", text.split("|") if text else [], Past(Roster()))


@for_each(
    ("text", "expected"),
    [
        ("Sheet  ALL", Command("sheet all")),
        ("fix", Command("fix", is_wrong=True)),
        ("fix: 7.2, K vs A", Command("fix", "7.2", "K vs A")),
        ("drop 7", Command("drop", "7")),
        ("drop 7 8", Command("drop", "", "7 8", is_wrong=True)),
        ("undo 7", Command("undo", "", "7", is_wrong=True)),
        ("rename Al Bo", Command("rename", "", "Al Bo")),
        ("Why not", Command("why", "", "not", is_wrong=True)),
        ("help owes Drop Roe 3", Command("help", "", "owes Drop Roe 3", is_wrong=True)),
        ("Help owes Drop Roe 3", None),
        ("drop roe takes 3", None),
        ("K vs A", None),
        ("", None),
    ],
)
def test_a_command_or_notation(text, expected):
    assert command_in(text, evening("game Drop Roe, Al")) == expected


@sides(
    ["K vs A", "elder takes 3", "Al vole", "shuffle", "rules russian", "game Al Bo", "Al pays Bo 3",
     "Cy stands firm", "K vs what", "Al pays what"],
    ["", "# why", "Al King", "banker K", "game Al", "Cy stands", "Cy the King", "Mary Ann Lee"],
)  # fmt: skip
def test_a_record_in_place_of_an_answer(text, expected):
    assert typed.is_record(text, evening("game Al, Bo")) == expected


@sides(["2026-12-04", "4 May", "[id 3]"], ["", "# why", "May 3", "Anna"])
def test_tags_in_place_of_an_answer(text, expected):
    assert bool(typed.is_tags(text, evening())) == expected


@for_each(
    ("players", "text", "expected"),
    [
        ("Al, Bo", "Al takes 3", "deal Al takes 3"),
        ("Al, Bo", "Al wins 2", "deal Al wins 2"),
        ("Al, Bo", "Al what", "Al what"),
        ("Al, Bo", "hand Al takes 3", "hand Al takes 3"),
        ("Al, Hand Roe", "Hand Roe takes 3", "deal Hand Roe takes 3"),
        ('Al, "Deal"', "deal Al takes 3", "deal Al takes 3"),
        ("Al, Bo", "banker K punter A", "round banker K punter A"),
        ("Al, Bo", "banker Kx 7 punter A", "round banker Kx 7 punter A"),
        ("Al, Bo", "round banker K punter A", "round banker K punter A"),
        ("Al, Bo", "K v A", "K v A"),
        ("Al, Bo", "Al takes 3; banker K punter A", "deal Al takes 3; round banker K punter A"),
    ],
)
def test_the_word_that_opens_a_typed_record(players, text, expected):
    assert typed.with_openers(text, evening(f"game {players}").after([text])) == expected


@for_each(
    ("text", "options", "expected"),
    [
        ("rules target=7", (None, {"target": "7"}), "rules target=7"),
        ("rules target=7 # x", (None, {"target": "6"}), "rules target=6 # x"),
        ("rules cavendish game-stake=2", (None, {"target": "6"}),
         "rules cavendish game-stake=2 target=6"),
        ("K vs A; rules target=7 game-stake=2", ("russian", {}),
         "K vs A; rules russian game-stake=2"),
        ("rules game-stake=2", ("russian", {}), "rules game-stake=2"),
    ],
)  # fmt: skip
def test_a_rules_line_under_the_options(text, options, expected):
    assert typed.under_options(text, evening().after([text]), RuleChoice(*options)) == expected


SHARED = (
    "2026-12-04; [id 1]|game Al, Bo; Al takes 3|2026-12-05; K vs A|# why|round|banker K|punter A"
)


@for_each(
    ("number", "text", "expected"),
    [
        ("1", "", "1 2026-12-04; [id 1]"),
        ("1.1", "", None),
        ("2", "", "2.1 game Al, Bo"),
        ("2.2", "game Cy, Di", "2.2 Al takes 3"),
        ("2", "game Cy, Di", "2.1 game Al, Bo"),
        ("2", "deal Al takes 4", "2.2 Al takes 3"),
        ("2", "Cy takes 4", "2.2 Al takes 3"),
        ("2", "K vs A", None),
        ("2", "game Cy, Di; Cy takes 3", None),
        ("3", "", "3 K vs A"),
        ("3", "K vs Q", "3 K vs A"),
        ("3", "2026-12-06", "3 2026-12-05"),
        ("3.1", "2026-12-06", "3 K vs A"),
        ("7", "2026-12-06", None),
        ("5", "", "5 round; banker K; punter A"),
        *((number, "", None) for number in ("0", "2.0", "2.3", "4", "6", "8")),
    ],
)
def test_the_record_that_a_number_names(number, text, expected):
    try:
        target = find(evening(SHARED), number, text)
        found = f"{target.number} {editing.written(target.parts)}"
    except Refused:
        found = None
    assert found == expected


def test_a_date_on_the_last_line_can_be_named():
    assert editing.written(find(evening("K vs A|2026-12-04"), "2").parts) == "2026-12-04"


@for_each(
    ("line", "index", "text", "expected"),
    [
        ("a; b; c", 0, None, "b; c  # taken out: a"),
        ("\ufeffa; b", 0, None, "\ufeffb  # taken out: a"),
        ("a; b; c", 1, None, "a; c  # taken out: b"),
        ("a; b", 1, None, "a  # taken out: b"),
        ("a; b # x", 1, None, "a # x  # taken out: b"),
        ("a # x", 0, None, "# x  # taken out: a"),
        ("a;  b ; c", 1, "d # y", "a;  d ; c  # y  # was: b"),
    ],
)
def test_one_part_of_a_line_is_replaced(line, index, text, expected):
    part = list(read_lines(iter([line])))[index]
    assert editing.replaced([line], [part], text) == [expected]


def test_inserting_and_marking_parts_of_a_line():
    line = "\ufeffa ;  b # x"
    first, second = read_lines(iter([line]))
    assert editing.inserted([line], second, "c # y", "deal: ") == ["\ufeffa ;  c; deal: b # x  # y"]
    marked = editing.marked_as_written(line, [first, second])
    assert marked == "\ufeffa [as written] ;  b [as written] # x"
    assert editing.text_before([line], first) == []
    assert editing.text_before([line], second) == ["a ;"]


@for_each(
    ("content", "is_log"),
    [(b"K vs A # \xff", True), (b"K vs A\nK vs \xff", False), (b"K vs A # \0", False),
     (b"K vs A\nwinner,loser", False), (b"K vs A\nwinner,loser," + b"x" * 16_384, False)],
)  # fmt: skip
def test_what_will_do_for_a_log(content, is_log):
    try:
        check_content(content)
    except OSError:
        assert not is_log
    else:
        assert is_log


@for_each(
    ("before", "after"),
    [(b"", b"x\n"), (b"# a", b"# a\nx\n"), (b"# a\r", b"# a\rx\n"),
     (b"# a\r\n# b", b"# a\r\n# b\r\nx\r\n")],
)  # fmt: skip
def test_a_line_is_added_with_the_logs_own_ending(tmp_path, before, after):
    (path := tmp_path / "log.txt").write_bytes(before)
    (log := Logbook(path)).read()
    reversal = log.append(["x"])
    assert path.read_bytes() == after
    log.reverse(reversal)
    assert path.read_bytes() == before


@for_each(
    ("owed", "paid", "now_owed", "fits"),
    [(5, 5, 6, False), (5, 5, 4, False), (5, 5, 5, True), (5, 3, 4, True), (5, 3, 3, True),
     (5, 3, 2, False), (5, 7, 6, True), (5, 7, 4, False)],
)  # fmt: skip
def test_a_payment_after_its_debt_is_corrected(owed, paid, now_owed, fits):
    before, after = (evening(f"Al owes Bo {x}|Al pays Bo {paid}") for x in (owed, now_owed))
    found = changes(before, after, 1)
    assert (bool(found.misfits), len(found.chips)) == (not fits, 2 * (owed != now_owed))


@sides(
    ["game Al, Bo", "bank Al 9|K vs A stake Bo 1", "game Al, Cy|Bo joins", "Al owes Bo 1"],
    ["game Al, Cy|game Bo, Cy", "bank Cy 9|K vs A stake Al 1|K vs A stake Bo 1"],
)
def test_whether_two_players_have_met(text, expected):
    log = evening(text)
    one, other = (each for each in log.roster.players() if each.name != "Cy")
    assert have_met(log, one, other) == expected


GAME = f"{TODAY}|game Anna, Bo|deal Anna takes 3"
WON = f"{TODAY}|game Anna 4, Bo 0|deal Anna takes 3"
UNSEATED = f"{TODAY}|elder takes 3"


# The log, what is typed, how the log then ends, words that are said, and words that are not.
@for_each(
    ("before", "lines", "end", "said", "unsaid"),
    [
        (GAME, "Bo takes 3|undo", "Anna takes 3", "Taken back: deal Bo takes 3", "Make the"),
        (GAME, "undo", "# taken out: deal Anna takes 3", "Taken back", "Make the"),
        (GAME, "quit|Bo takes 3", "Anna takes 3", "", "dated"),
        (GAME, "quit now|Bo takes 3", "Bo takes 3", "that command alone", "Did you mean"),
        (GAME, "shet", "Anna takes 3", 'Did you mean "sheet"', "Keep it"),
        (GAME, "Anna stands", "Anna takes 3", "not finished", "Keep it"),
        (GAME, "Bo wins 2|maybe|y", "Bo wins 2 [as written]", 'Answer "yes"', "not kept"),
        (GAME, "Bo wins 2|back", "Anna takes 3", "Keep it as written?", 'Answer "yes"'),
        (GAME, "Bo wins 2|", "Anna takes 3", "not kept", 'Answer "yes"'),
        (GAME, "Bo wins 2|Bo takes 3", "deal Bo takes 3", "it was about is not kept", "is changed"),
        (GAME, "Bo wins 2|undo", "Anna takes 3", "question is dropped", "Taken back"),
        (GAME, "Bo peeks, Bo takes 3|y", "Bo peeks, Bo takes 3", "Keep it? ", "as written"),
        (GAME, "|back", "Anna takes 3", "question is dropped", "Taken back"),
        (GAME, "|2026-01-02", "2026-01-02", "question is dropped", "Which game"),
        (GAME, "|nobody|?|no|3", "deal Anna takes 3|deal Anna takes 3", "As notation", "Which"),
        (GAME, "|?|nobody|stood|no|3", "Anna stands, Anna takes 3", "has to be answered", "Which"),
        (WON, "|old|nobody|stood|no|3", "game|deal Anna stands, Anna takes 3", "", "Who deals"),
        (TODAY, "|old|Cy|Cy|Di|nobody|stood|no|3", "game Cy, Di|deal Di stands, Di takes 3",
         "cannot be", "not kept"),
        (GAME, "|fix", "Anna takes 3", "question is dropped", "Answer with"),
        (TODAY, "|club|Fix Adams|responsible|K|A|3|no",
         "bank Fix Adams responsible|K vs A stake 3", "", "dropped"),
        (f"{TODAY}|bank Cy 9", "|K|A|3|no", "bank Cy 9|K vs A stake 3", "", "Who holds"),
        ("2026-01-02|K vs A", "K vs Q", f"K vs A|{TODAY}|K vs Q", "will be dated", "not kept"),
        (GAME, "fix 3 deal Anna takes 3", "Anna takes 3", "Nothing is changed", "is now"),
        (GAME, "fix 3 # x", "Anna takes 3", "no record", "is now"),
        (GAME, "fix 1 # x", "Anna takes 3", "no record", "is now"),
        (GAME, "fix 3 what", "Anna takes 3", "Nothing is changed", "is now"),
        (GAME, "fix 3 Bo peeks, Bo takes 3|y",
         "deal Bo peeks, Bo takes 3  # was: deal Anna takes 3", "is now", "Make the"),
        (GAME, "fix 3 K vs A|n", "deal Anna takes 3", "another kind", "is now:"),
        (GAME, "fix 2|", "Anna takes 3", "Nothing is changed", "to be asked:"),
        (GAME, "fix 3|help", "Anna takes 3", "Nothing is changed", "not kept"),
        (WON, "fix 3 Bo takes 3|n", "deal Anna takes 3", "Make the change?", "is now:"),
        (GAME, "insert 3 # x", "Anna takes 3", '"insert N TEXT"', "Put in"),
        (GAME, "insert 3 what", "Anna takes 3", "Nothing is changed", "Put in"),
        (GAME, "insert 3 Bo takes 3", "deal Bo takes 3; deal Anna takes 3", "Put in", "would go"),
        (GAME, "insert 3|nobody|stood|no|3", "deal Bo stands, Bo takes 3; deal Anna takes 3",
         "Put in", "Make the"),
        (UNSEATED, "insert 2 dealer takes 3", "deal dealer takes 3; deal: elder takes 3", "Put in",
         "Make the"),
        (f"{TODAY}|game Anna 4, Bo 4|Anna takes 3", "insert 3 Bo takes 3|n", "4|Anna takes 3",
         "now in doubt", "Put in"),
        (f"{TODAY}|game Anna 4, Bo 4|Anna takes 3|Anna pays Bo 1 [as written]", "drop 4|y",
         "# taken out: Anna pays Bo 1 [as written]", "the balance was", "The game of"),
(GAME, "fix 3|Bo takes 3", "deal Bo takes 3  # was: deal Anna takes 3", "to be asked:",
 "Make the"),
(GAME, "fix 3 [id 1]", "Anna takes 3", "no record", "another kind"),
(GAME, "fix 1 2020-01-01", "Anna takes 3", "is now: 2020-01-01", "another kind"),
(GAME, "fix 1 K vs A|n", "Anna takes 3", "another kind", "is now:"),
(GAME, "fix 3 Bo takes 3", "Anna takes 3", "The game of line 2", "would replace"),
(f"{GAME} [id 1] [a b]", "fix 3 Bo takes 3 [ID 2]",
 "Bo takes 3 [ID 2] [a b]  # was: deal Anna takes 3 [id 1] [a b]", "", "Make the"),
(WON, "fix 3 Anna takes 5", "takes 5  # was: deal Anna takes 3", "is now", "Make the"),
(f"{TODAY}|K vs what", "fix 2|", "K vs what", "to be asked:", "is now"),
(f"{TODAY}|game Al, Bo; Al takes 3", "fix 2 K vs A", "Al takes 3", "Line 2.2: Al",
         "is now"),
(f"{TODAY}|game Anna 4, Bo 4|Anna takes 3", "insert 3 Bo takes 3|y",
 "deal Bo takes 3; deal: Anna takes 3", "Put in", "is changed"),
(f"{UNSEATED}|K vs A|dealer takes 3", "fix 3 dealer king", "dealer takes 3", "is changed",
 "is now"),
(GAME, "drop 3|y", "# taken out: deal Anna takes 3", "Line 3 is taken out", "is changed"),
(GAME, "drop 2|y", "deal Anna takes 3", "Line 3 is now in doubt", "is changed"),
(f"{TODAY}|Al owes Bo 3|Al pays Bo 3", "fix 2 Al owes Bo 4|n", "Bo 3|Al pays Bo 3",
 "no longer fits", "is now:"),
(GAME, "game Anma, Bo|y", "game Anma, Bo [as written]", "Keep it? ", "not kept"),
(GAME, "Анна берет 3", "Anna takes 3", "not kept", "Keep it"),
(UNSEATED, "сдающий берет 3", "deal сдающий берет 3", "", "not kept"),
(f"{TODAY}|bank Cy 1|K vs A stake 1", "|back", "stake 1", "Which game", "Who holds"),
(f"{TODAY}|game Ян, Ольга|Ян должен Ольге 3", "rename Ольга Вера|y",
 "game Ян, Вера|Ян должен Вера 3", "Ольга is now Вера", "is changed"),
        (GAME, "drop 3|n", "deal Anna takes 3", "would take out line 3", "is taken out"),
        (GAME, "drop 3|y|undo", "|deal Anna takes 3", "Line 3 is again", "is changed"),
        (f"{UNSEATED}|K vs A|dealer takes 3", "drop 3", "dealer takes 3", "together", "would take"),
        (GAME, "rules game-stake=2", "rules game-stake=2", "insert 2 rules game-stake=2", "(y/n)"),
        (GAME, "rules target=7", "rules target=7", "", "later games"),
        (WON, "rules game-stake=2", "rules game-stake=2", "", "later games"),
        (f"{GAME}|rules game-stake=2", "Bo takes 3", "Bo takes 3", "", "later games"),
        (f"{TODAY}|game Al, Bo", "rules game-stake=2|y",
         "rules game-stake=2; game Al, Bo|rules game-stake=2", "This game is for 2", "insert"),
        (f"{TODAY}|game Al, Bo", "rules game-stake=2|y|undo", f"{TODAY}|game Al, Bo", "", "insert"),
        (GAME, "rename Anna to Vera|y", "Vera takes 3", "become Vera, in 2 lines", "earlier"),
        (GAME, "rename Anna ANNA|y", "ANNA takes 3", "become ANNA", "joined"),
        (GAME, "rename Anna Vera|y|undo", "Anna takes 3", "Vera is now Anna", "The game of"),
        (GAME, "rename Anna Vera|n", "Anna takes 3", "Nothing is changed", "is now"),
        (GAME, "rename Anna Anna", "Anna takes 3", "Nothing is changed", "would become"),
        (GAME, "rename Anna bo", "Anna takes 3", "Anna and Bo have met", "Make the"),
        (GAME, "rename Anna", "Anna takes 3", "rename OLD NEW", "Nobody"),
        (GAME, "rename Vera", "Anna takes 3", "rename OLD NEW", "Nobody"),
        (GAME, "rename Ana Vera", "Anna takes 3", '"Ana". Did you mean "Anna"', "OLD"),
        (GAME, "rename Olga Vera", "Anna takes 3", 'called "Olga"', "Did you mean"),
        (GAME, 'rename Anna ""', "Anna takes 3", "Nothing is changed", "Make the"),
        (GAME, "rename Anna tableau 1", "Anna takes 3", "Nothing is changed", "Make the"),
        (f"{TODAY}|game Al Roe, Bo", "rename Al Roe", "Bo", "rename OLD NEW", "Nobody"),
        (f"{TODAY}|game Al, Bo|game Al Roe, Cy", "rename Al Roe al|y", "game Al, Cy",
         "joined with Al, who is already known, in 1 line", "would become"),
        (f"{TODAY}|Al owes Bo 3", "Al pays Bo 4|y", "Al pays Bo 4 [as written]", "sum meant",
         "not kept"),
        (f"{TODAY}|Al owes Bo 3", "Al pays Bo 4|n", "Al pays Bo 4", "sum meant", "not kept"),
        (f"{TODAY}|Al owes Bo 3", "Al pays Bo 3", "Al pays Bo 3", "", "sum meant"),
        (f"{TODAY}|deal elder wins 1|deal elder wins 2", "n|y",
         "wins 1|deal elder wins 2 [as written]", "Line 3 of the log is in doubt", "not kept"),
    ],
)  # fmt: skip
def test_at_the_prompt(monkeypatch, capsys, before, lines, end, said, unsaid):
    # With no path the log is kept in memory, which is far quicker than a file.
    session = Session(None, RuleChoice(None, {}), Past(Roster()))
    book = session._book
    book._log.append(before.split("|"))
    book.from_file()
    monkeypatch.setattr("sys.stdin", io.StringIO(lines.replace("|", "\n") + "\n"))
    session.run()
    printed = " ".join(capsys.readouterr().out.split())
    assert "|".join(book.from_file().lines)[-len(end) :] == end
    assert said in printed
    assert unsaid not in printed
