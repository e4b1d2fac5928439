"""An input is read as meant, refused with its cause, or read with a warning."""

import random
import re

import pytest
from helpers import call, codes, meaning, objects, of_type
from mistakes import BLOCK, DOUBTED
from random_logs import mixed_deal, random_bank


@pytest.mark.parametrize(("command", "marked", "words"), DOUBTED)
def test_doubt(command, marked, words):
    before, text = marked.partition("^")[0], marked.replace("^", "")
    line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
    result = call(command, "--strict", "-e", text)
    warning, _, _ = result.stderr.splitlines()
    assert warning.startswith(f"args:{line}:{column}: warning: ")
    assert (words in warning, result.exit_code) == (True, 0)
    assert [code for each in objects(command, text) for code in codes(each)].count("doubt") == 1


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
     "trump h Kh vs Ah 2h", "K vs A stake Anna 3, claim punter", f"{BLOCK},\nBo 2"],
)  # fmt: skip
def test_plain_writing_is_not_doubted(text):
    assert call("club -e", text).stderr == ""


@pytest.mark.parametrize(
    ("one", "other", "doubted"),
    [("Boris", "Borsi", True), ("Anna", "Ana", True), ("René", "Rene", True),
     ("Пётр", "Петр", True), ("Вера", "Bepa", True),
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
    (sheet := tmp_path / "s.csv").write_text(
        "player 1,score 1,player 2,score 2\nAl,5,R2,1\nR2,5,Al,1"
    )
    (members := tmp_path / "members").write_text("Al\nR2")
    warned = call("report", sheet).stderr
    assert (warned.count("warning"), "--players" in warned, "quotes" in warned) == (1, True, False)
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
        ("club", "K vs A stake Al 1, bo 2", "K vs A stake al 1, bo 2"),
        ("club", "K vs A stake Al 1, bo 2", "K vs A stake 太郎 1, bo 2"),
        ("club", "banker K punter al 7", 'bank Bo 9; K vs A stake "al" 1; banker K punter al 7'),
        ("club", "К против табло 2 Т", "К против табло Т 2"),
        ("club", "T против 9", "T Q против 9"),
        ("club", "T против 9", "T vs 9 stake Анна 3"),
        ("old", "game Al and Bo, Cy; Cy takes 3", "game Al and Bo vs Cy and Di; elder takes 3"),
        ("old", "game Al, Bo 2 to 5; Al takes 3", "game Al 1, Bo 2 to 5; Al takes 3"),
        ("old", "game Al 5, Bo", "game Al 4, Bo; Al takes 3"),
        ("old", "elder changed 3 cards, elder took 3", "elder changed 3, elder took 3 tricks"),
        ("old", "elder changed 3 cards, elder took 3", "elder changed 2, elder took 3"),
        ("old", "elder changed 3 cards, elder took 3", "elder changed 3, dealer took 3"),
        ("club", "K vs A stake 3,", "K vs A,"),
        ("club", "banker K punter A stake Al 3,", "banker K,\npunter A stake Al 3"),
        ("old", "deal #2: elder takes 5\nelder takes 3", "deal # a good one\nelder takes 3"),
        ("old", "game A, B; game #2: A, B", "game A, B; game #2"),
        ("old", "elder wins 1", "elder wins 1 trick"),
        ("old", "elder wins 2", "elder wins 3"),
        ("old", "elder wins 1", "elder wins 0"),
        ("old", "elder concedes 2 tricks", "elder concedes, 2 tricks"),
        ("old", "elder concedes 2 tricks", "elder concedes and takes 2 tricks"),
        ("old", "Robert dealt, Rob took 4", "dealer Robert, elder Rob, Rob took 4"),
        ("old", "Robert dealt, Rob took 4", '"Robert" dealt, "Rob" took 4'),
        ("old", "Robert dealt, Rob took 4", "Oliver dealt, Vera took 4"),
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
    warned = ["warning" in call(command, "-e", text).stderr for text in (doubted, plain)]
    assert warned == [True, False]
    assert not of_type("error", command, plain)
