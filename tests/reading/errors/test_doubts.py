"""An input is read as meant, or refused with its cause until it is marked [as written]."""

import random
import re
from string import Formatter
from typing import get_args

import pytest
from helpers import as_written, call, codes, meaning, objects, of_type, only, refusals
from mistakes import BLOCK, DEALS, DOUBTED, DOUBTED_SHEETS, LOST_SIX, SCORES, WARNED, WON
from random_logs import mixed_deal, random_bank

from ecarte_cli.model.findings import DoubtCode
from ecarte_cli.output.wording.doubts import DOUBTS
from ecarte_cli.output.wording.notes import NOTES


def place_in(marked, is_sheet=False):
    before = marked.partition("^")[0]
    start = before.rpartition("\n")[2]
    return before.count("\n") + 1, (start.count(",") if is_sheet else len(start)) + 1


@pytest.mark.parametrize(("command", "marked", "code"), DOUBTED)
def test_a_doubt_is_refused_until_it_is_marked(command, marked, code):
    text = marked.replace("^", "")
    place = place_in(marked, is_sheet=(command, marked, code) in DOUBTED_SHEETS)
    result = call(command, "-e", text)
    error = result.stderr.partition("\n")[0]
    assert (result.exit_code, refusals(command, text)) == (2, [code.partition("/")[0]])
    assert error.startswith("args:{}:{}: ".format(*place))
    assert all(words in error for words, *_ in Formatter().parse((DOUBTS | NOTES)[code]))
    assert "[as written]" in error

    result = call(command, "-e", as_written(text))
    assert (result.exit_code, result.stderr) == (0, "")


def test_every_doubt_has_its_words_and_a_case():
    doubts, impossible = (set(get_args(each)) for each in get_args(DoubtCode))
    assert (doubts, impossible - set(NOTES)) == (set(DOUBTS), set())
    of_files = {"unread-tab", "repeated/day", "repeated/undated"}  # see test_workbooks, test_twice
    assert {code for *_, code in DOUBTED} | of_files == doubts | impossible


@pytest.mark.parametrize(("command", "marked", "words"), WARNED)
def test_what_is_only_worth_a_look_is_a_warning(command, marked, words):
    text = marked.replace("^", "")
    result = call(command, "--strict", "-e", text)
    warning, _, _ = result.stderr.splitlines()
    assert warning.startswith("args:{}:{}: warning: ".format(*place_in(marked)))
    assert (words in warning, result.exit_code) == (True, 0)
    assert [code for each in objects(command, text) for code in codes(each)].count("doubt") == 1


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("round 3 K vs A [as written]", "K 3 vs A"),
        ("тур 3 К против Т [как написано]", "K 3 vs A"),
        ("banker 2 trumps hearts, punter K [As Written]", "trump h 2 vs K"),
        ("banker has a 7, punter K [as written]", "A 7 vs K"),
        ("K vs A stake EUR 3 [as written]", 'K vs A stake "EUR" 3'),
        ("elder wins 2 [as written]", "elder takes 2"),
        ("game Anna 5, Boris [as written]", "game Anna 5, Boris 0"),
        ("Ивану должна Ольга 10 [как написано]", '"Ивану" owes Ольга 10'),
        (f"{SCORES},Status\nAl,5,Bo,1,cancelled [as written]", "game Al 5, Bo 1"),
        # These have one meaning, and need no tag.
        ("A vs K stake Anna 3,", "A vs K stake Anna 3"),
        ("banker 9, punter ivan 7", 'banker 9, punter "ivan" 7'),
        ("game Anna, Bo To 3; elder takes 3", "game Anna, Bo to 3; elder takes 3"),
        ("Al Owes Bo 3", "Al owes Bo 3"),
        ("banker,punter,verdict\nK,A,banker", "K vs A claim banker"),
        ("banker,punter,verdict\nK,A,—", "K vs A"),
        ("banker,punter,verdict\nK,A,--", "K vs A"),
    ],
)
def test_the_reading_that_is_taken(written, plain):
    assert meaning(objects("judge", written)) == meaning(objects("judge", plain))
    assert not refusals("judge", plain)
    assert "warning" not in call("judge -e", written).stderr


@pytest.mark.parametrize(
    ("log", "refused"),
    [
        ("round 3 K vs A [as written]\nround 3 K vs A", [2]),
        ("[as written]\nround 3 K vs A\nround 3 K vs A\n[as usual]\nround 3 K vs A", [5]),
        ("game Al w/o, Bo [as written]\ndeal elder wins 2", [2]),
        ("bank Ivan puts 10 [as written]\nround 3 K vs A", [2]),
        ("[as written]\nK vs nonsense", [2]),
    ],
)
def test_what_the_tag_covers(log, refused):
    assert [each["line"] for each in of_type("error", "judge", log)] == refused


def test_a_claim_that_hangs_on_a_fact_names_it():
    assert "the elder declined" in only("old", "elder takes 2, elder claims -2")["message"]
    claims = ["claims 1", "stands, claims -2", "stands, claims 0"]
    assert [call(f"old elder takes 2, {claim}").exit_code for claim in claims] == [1, 0, 1]


@pytest.mark.parametrize(
    "text",
    [
        "game Al 5, Bo 2\ngame Al 5, Bo 2",
        f"{WON}\ngame Al 5, Bo 1",
        f"2026-12-04\n{WON}\n2026-12-11\ngame Al 5, Bo 0",
        f"{LOST_SIX}\nAbel owes Zoya 4",
        f"{LOST_SIX}\nAbel pays Zoya 6\nAbel owes Zoya 6",
        "game Иван 5, Ольга 1\nОльга должна Ивану 10",
        "1. K 7 vs A Q\n2. K vs A stake Al 1",
        "K 7 vs A Q\n2 K vs A stake Al 1",
        f"Friday league\n{SCORES}\nAl,5,Bo,2\nAl,5,Bo,2",
        f"{SCORES},Rating 1,Rating 2,Notes\nAl,5,Bo,2,1510,1490,a close one",
        f"{SCORES},Elo\nAl,5,Bo,2,#N/A",
        f"{SCORES}\nR2D2,5,big al,2\nxX_ace_Xx,5,May,1",
        f"{SCORES},Status\nAl,5,Bo,2,played\nAl,5,Bo,1,",
        f"{SCORES},#Status,# Partner\nAl,5,Bo,2,cancelled,Cy",
        f"{SCORES},Stake,Currency\nAl,5,Bo,2,3,EUR\nAl,5,Bo,1,3,eur",
        f"{DEALS},Revoke,Refused\nAl,Bo,3,no,\nBo,Al,3,-,0",
    ],
)
def test_the_ordinary_passes_in_silence(text):
    result = call("report -e", text)
    assert (result.exit_code, result.stderr) == (0, "")


REAL_NAMES = (
    "Hunter, Baker, Banks, Clair, Stoke, Jack, Queen Anne, Anna K, J K Rowling, Ah Ming, Al, Won, "
    "Jean-Luc, O'Hara, Ludwig van Beethoven, Maria de la Cruz, Robin of Loxley, Chips Rafferty, "
    "Анна Петрова, Иван Петров, И. И. Иванов, 太郎, Mary Ann, Ace, Holds, "
    "de Gaulle, d'Arcy, al-Rashid, St. John, Мамед оглы, Nguyễn Văn An, Þórdís, محمد علي, अनिल, "
    "Ελένη, თამარ, 迈克尔·乔丹, Gerard 't Hooft, Sammy Davis Jr. III"
)


@pytest.mark.parametrize("name", REAL_NAMES.split(", "))
def test_a_real_name_is_not_doubted(name):
    logs = [
        ("club", f"bank {name} limited 9; K vs A stake Bo 1"),
        ("club", f"K vs A stake {name} 1"),
        ("club", f"K vs A stake Bo 1, {name} 1"),
        ("club", f"banker K\npunter A stake Bo 1\n               {name} 1"),
        ("old", f"game {name}, Bo; {name} takes 3; game Bo, {name}; {name} takes 3"),
    ]
    for command, log in logs:
        result = call(command, "--totals", "-e", log)
        assert (result.stderr, name in result.stdout) == ("", True)


@pytest.mark.parametrize(
    "text",
    ["A, 5, 2 vs A-7", "A52 vs A 7", "K\t7\tvs\tA\tQ", 'K vs A stake "Ivan bets" 5, "puntr" 1',
     "K vs A stake Al 1, bo 2", "banker K punter ivan 7", "K vs A stake 3,", "K vs A,",
     "banker K punter A stake Al 3,", "banker K,\npunter A stake Al 3",
     "trump h Kh vs Ah 2h", "K vs A stake Anna 3, claim punter", f"{BLOCK},\nBo 2"],
)  # fmt: skip
def test_plain_writing_is_not_doubted(text):
    assert call("club -e", text).stderr == ""


@pytest.mark.parametrize(
    ("one", "other", "doubted"),
    [("Boris", "Borsi", True), ("Anna", "Ana", True), ("René", "Rene", True),
     ("Пётр", "Петр", False),
     ("Jan", "Jna", True), ("Olga", "Ｏｌｇａ", True),
     ("Boris", '"Borsi"', False), ("Bo", "Jo", False),
     ("Jan", "Ian", False), ("Anna K", "Anna M", False),
     ("Петров", "Петрова", False), ("Anna", "Vera", False)],
)  # fmt: skip
def test_totals_doubt_names_that_are_nearly_one(one, other, doubted):
    log = f"K vs A stake {one} 1\nK vs A stake {other} 1"
    warning = call("club --totals -e", log).stderr
    assert (
        warning.startswith(f'args:2:14: warning: "{other}" and "{one}"') == doubted == bool(warning)
    )
    assert call("club -e", log).stderr == ""


@pytest.mark.parametrize(
    "meeting",
    [
        "game Anna 5, Anne 2",
        "K vs A stake Anna 1 vs 2 stake Anne 1",
        "bank Anna 9; K vs A stake Anne 1",
    ],
)
def test_twins_who_meet_are_two(meeting):
    apart = "game Anna 5, Bo 1; game Anne 5, Bo 1"
    assert ["Anne" in call("report -e", x).stderr for x in (apart, f"{apart}; {meeting}")] == [
        True,
        False,
    ]


def test_a_sheet_is_not_told_to_use_quotes_and_members_are_never_doubted(tmp_path):
    (sheet := tmp_path / "s.csv").write_text(f"{SCORES}\nAl,5,Bo,1\nAl Bo,5,Al,1")
    (members := tmp_path / "members").write_text("Al\nBo\nAl Bo")
    refused = call("report", sheet)
    assert refused.exit_code == 2
    assert ("--players" in refused.stderr, "quotes" in refused.stderr) == (True, False)
    assert call("report --players", members, sheet).stderr == ""


def bare_round(rng):
    hands = (" ".join(rng.sample([*"23456789JQKA", "10"], rng.randint(1, 3))) for _ in range(2))
    return "round {} vs {}\n".format(*hands).replace("round", rng.choice(["round\n", ""]))


def with_label(rng, log):
    """A label or a time, at the start or the end of a line, or after its first word."""
    number = rng.randint(1, 12)
    label = rng.choice(
        [f"{number}:", f"{number}.", f"{number})", f"{number}:{rng.randint(10, 59)}"]
    )
    lines = log.splitlines()
    index = rng.randrange(len(lines))
    head, _, tail = lines[index].strip().partition(" ")
    options = [f"{label} {head} {tail}", f"{number}\t{head} {tail}"]
    options += [f"{head} {label} {tail}"] * (head in ("round", "deal", "punter"))
    options += [f"{head} {tail} {label}"] * label[-1].isdigit()
    lines[index] = rng.choice(options)
    return "\n".join(lines)


def with_slip(rng, log):
    """One letter of a keyword; a slip elsewhere may well make another card, number or name."""
    word = rng.choice(list(re.finditer(r"\b[a-z]{2,}\b", log)))
    at, letter = rng.randrange(*word.span()), rng.choice("abcdefghijklmnopqrstuvwxyz")
    swapped = log[at + 1] + log[at] if at + 1 < word.end() else letter + log[at : at + 2]
    middle = rng.choice([log[at + 1], letter + log[at + 1], letter + log[at : at + 2], swapped])
    return log[:at] + middle + log[at + 2 :]


@pytest.mark.parametrize("spoil", [with_label, with_slip])
@pytest.mark.parametrize(
    ("command", "record"), [("club", bare_round), ("club", random_bank), ("old", mixed_deal)]
)
def test_no_result_changes_in_silence(command, record, spoil):
    rng = random.Random(6)
    for _ in range(120):
        clean = record(rng) + record(rng)
        spoilt = spoil(rng, clean)
        if not call(command, "--format=brief", "-e", spoilt).stderr:
            assert meaning(objects(command, spoilt)) == meaning(objects(command, clean)), spoilt


@pytest.mark.parametrize(
    ("command", "doubted", "plain"),
    [
        ("club", "K vs A, Q vs J", "K vs A, Q vs J, 2"),
        ("club", "Kh vs Ah, Qh vs Jh", "Kh vs Ah, Qh"),
        ("club", "Kh vs Ah, Qh vs Jh", "Kh vs Jh vs Ah, Qh"),
        ("club", "Kh vs Ah, Qh vs Jh", "Kh, Qh vs Ah vs Jh"),
        ("club", "ТК против ДК", "козырь т ТК против ДК"),
        ("club", "ТК против Дк", "Тк против Дк"),
        ("club", "trump h Kh 2c 3d vs Ah", "trump h Kh 2c 3d 4s vs Ah"),
        ("club", "round 3 K vs A", "round K 3 vs A"),
        ("club", "round 3 K vs A", "round\n3 K vs A"),
        ("club", "K vs a ten", "K vs a 10"),
        ("club", "K vs a Q", "K vs a q"),
        ("club", "banker Ace 7 punter K", "banker A 7 punter K"),
        ("club", "banker K punter Jack 7", "banker K punter jack 7"),
        ("club", "banker Jack 7 punter K", "banker K punter Jack"),
        ("club", "banker Al Jack 7 punter K", "K vs Jack 7"),
        ("club", "2:K vs A", "K:2 vs A"),
        ("club", "7\tK vs A", "K\t7 vs A"),
        ("club", "7\tK vs A", "7,\tK vs A"),
        ("club", "round #2: K vs A\nQ vs J", "round #2\nQ vs J"),
        ("club", "round #2: K vs A\nQ vs J", "round Q vs J #2: a good one"),
        ("club", "К против табло 2 Т", "К против табло Т 2"),
        ("club", "T против 9", "T Q против 9"),
        ("club", "T против 9", "T vs 9 stake Анна 3"),
        ("old", "game Al and Bo, Cy; Cy takes 3", "game Al and Bo vs Cy and Di; elder takes 3"),
        ("old", "game Al, Bo 2 to 5; Al takes 3", "game Al 1, Bo 2 to 5; Al takes 3"),
        ("old", "game Al 5, Bo", "game Al 4, Bo; Al takes 3"),
        ("old", "elder changed 3 cards, elder took 3", "elder changed 3, elder took 3 tricks"),
        ("old", "elder changed 3 cards, elder took 3", "elder changed 2, elder took 3"),
        ("old", "elder changed 3 cards, elder took 3", "elder changed 3, dealer took 3"),
        ("old", "deal #2: elder takes 5\nelder takes 3", "deal # a good one\nelder takes 3"),
        ("old", "game A, B; elder takes 3; game #2: A, B", "game A, B; elder takes 3; game #2"),
        ("old", "elder wins 1", "elder wins 1 trick"),
        ("old", "elder wins 2", "elder wins 3"),
        ("old", "elder wins 1", "elder wins 0"),
        ("old", "elder concedes 2 tricks", "elder concedes, 2 tricks"),
        ("old", "elder concedes 2 tricks", "elder concedes and takes 2 tricks"),
        ("old", "Robert dealt, Rob took 4", "dealer Robert, elder Rob, Rob took 4"),
        ("old", "Robert dealt, Rob took 4", '"Robert" dealt, "Rob" took 4'),
        ("old", "Robert dealt, Rob took 4", "Oliver dealt, Vera took 4"),
        ("old", "Ольга сдавала, Оля взяла 4", "Иван сдавал, Ия взяла 4"),
        ("old", "Elizabeth dealt, Liz took 4", "Sally dealt, Al took 4"),
        ("club", "K vs A stake Then Anna 1", "K vs A stake So Anna 1"),
        ("club", "banker 2 trumps hearts, punter A", "banker 2, trumps hearts, punter A"),
        ("club", "banker 2 trumps hearts, punter A", "banker 2 trump hearts, punter A"),
        ("old", f"{SCORES},Game status\nAl,5,Bo,1,pending", f"{SCORES},Game status\nAl,5,Bo,1,yes"),
        ("old", f"{SCORES},Status\nAl,5,Bo,1,paid", f"{SCORES},Status\nAl,5,Bo,1,true"),
        ("old", f"{SCORES},Player 3\nAl,5,Bo,1,Cy", f"{SCORES},Player 3\nAl,5,Bo,1,no"),
        ("club", "banker,punter,verdict\nA,K,nobody knows", "banker,punter,verdict\nA,K,banker"),
        ("club", "banker,punter,stake,paid\nK,A,3,2", "banker,punter,stake,#paid\nK,A,3,2"),
        ("old", f"{DEALS},fine\nAl,Bo,2,2", f"{DEALS},#fine\nAl,Bo,2,2"),
        ("club", "K vs A stake Lam To 1", "K vs A stake To Lam 1"),
        ("club", "banker K punter Ivan A stake bo 1", "banker K punter Ivan A stake bo 1, Cy 2"),
        ("club", "banker K punter Ivan A stake bo 1", "banker K punter Ivan A stake Cy 2, bo 1"),
        ("club", "banker K punter Ivan A stake bo 1", "banker K punter A stake bo 1, Cy 2"),
        ("old", "Иван сдавал Ольге, взял 3", "сдавал Иван, взял 3"),
        ("old", "Ivan dealt Olga, took 3", "Ivan dealt Olga took 3"),
        ("old", "game Al, Bo 4 May; Al takes 3", "game Al 4 May 2; Al takes 3"),
        ("old", "game Al, Bo 4 May; Al takes 3", "game Al, Bo 4, May; Al takes 3"),
        ("club", "banker Qs punter Kx Js", "banker Qs punter Al Js"),
        (
            "old",
            "trump 9h elder leads Js, dealer plays Qs, dealer king, dealer takes 3",
            "trump 9h elder leads Js, dealer king, dealer plays Qs, dealer takes 3",
        ),
        (
            "old --rules cavendish",
            "trump 9h elder leads Js, dealer plays Qs, elder king, dealer takes 3",
            "trump 9h elder leads Kh, elder king, dealer plays Qh, dealer takes 3",
        ),
    ],
)
def test_the_edge_of_a_doubt(command, doubted, plain):
    refused, *passed = (call(command, "-e", x) for x in (doubted, as_written(doubted), plain))
    assert (refused.exit_code, "[as written]" in refused.stderr) == (2, True)
    assert [(each.exit_code, each.stderr) for each in passed] == [(0, "")] * 2


@pytest.mark.parametrize(
    ("one", "other", "refused"),
    [
        ("Anna", "Anna (guest)", ["ambiguous-name"]),
        ("Anna (guest)", "Anna", ["ambiguous-name"]),
        ("Anna", "Anna*", ["ambiguous-name"]),
        ("Anna (guest)", "Anna (host)", []),
    ],
)
def test_a_mark_on_a_name_makes_a_second_player_only_if_both_have_a_remark(one, other, refused):
    assert refusals("report", f"{SCORES}\n{one},5,Bo,1\n{other},5,Bo,2") == refused


def test_a_name_that_is_not_in_the_totals_has_no_twin():
    log = "2026-12-04\ngame Boris 5, Al 1\n2026-12-11\ngame Borsi 5, Al 1"
    periods = ["", "--until 2026-12-04", "--since 2026-12-11"]
    warned = ["warning" in call(f"report {period} -e", log).stderr for period in periods]
    assert warned == [True, False, False]


@pytest.mark.parametrize(
    ("log", "refused"),
    [
        ("game Al 3, Bo 1", []),  # a game that was taken up
        ("game Al 3, Bo 1\ngame Al 2, Bo 3", ["ambiguous-score"]),
        (f"{SCORES}\nAl,3,Bo,1", ["ambiguous-score"]),
        ("game Al 3, Bo 1\ngame Al 2, Bo 3\ngame Al 5, Bo 1", []),
        ("game Al 3, Bo 1\ngame Al 2, Bo 3\ngame Al, Bo\nAl takes 3", []),
    ],
)
def test_the_target_is_doubted_only_if_no_game_is_won_or_played(log, refused):
    assert refusals("report", log) == refused


@pytest.mark.parametrize(("named", "status"), [("Al", 0), ("Bo", 1)])
def test_a_verdict_that_names_a_player_is_a_claim_for_his_side(named, status):
    sheet = f"banker,banker cards,punter,punter cards,verdict\nAl,A,Bo,K,{named}"
    assert call("club -e", sheet).exit_code == status


def test_a_name_is_doubted_if_it_turns_out_to_be_two_later_players():
    pair, apart = "K vs A stake Anna Boris 1", "K vs A stake Anna 1, Boris 1"
    assert refusals("report", pair) == []
    assert refusals("report", f"{pair}\n{apart}") == ["ambiguous-name"]


@pytest.mark.parametrize(("claim", "status"), [(1, 2), (2, 2), (3, 1)])
def test_by_cavendish_it_is_the_winners_claim_that_hangs_on_the_exchange(claim, status):
    assert call(f"old --rules cavendish elder takes 2, dealer claims {claim}").exit_code == status
