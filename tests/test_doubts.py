"""An input is read as meant, refused with its cause, or read with a warning."""

import random
import re

import pytest
from helpers import call, codes, meaning, objects
from random_logs import mixed_deal, random_bank

BLOCK = "round\nbanker 9\npunter K stake Anna 3"
KNOWN = "K vs A stake Anna 1, Boris 1\nK vs A stake"

# (command, text with ^ before the place of the doubt, words of the warning)
DOUBTED = [
    *(("club", text, "is read as") for text in (
        "^7\tK 7 vs A Q", "^7\tK vs A", "^10:45 K vs A", "^2:K vs A", "K 7 vs ^A Q 2:2",
        "A vs ^K at 9", "^23 K vs A", "^A-5 2 vs K", "^A, 5 2 vs K", "round ^3 K vs A",
        "banker K punter ^7: A Q", "banker K punter ^Jack K 7",
        "banker has ^a 7, punter K", "K vs ^a queen", "K vs ^A. Q vs J", "Kh vs ^Ah, Qh vs Jh",
    )),
    ("club", "trump 9h banker Kh 7h 2c 3d punter ^Qh 4s 5c", "all four"),
    ("club", f"{BLOCK}\n^puntr 2", '"punter"'),
    ("club", f"{BLOCK}\n^Ruond 2", '"round"'),
    ("club", "K vs A stake Anna 3, ^stkae 2", '"stake"'),
    ("club", f"{BLOCK}\n^Table 2", "list above"),
    ("club", "K vs A stake ^Ivan bets 5", '"bets"'),
    ("club", "K vs A stake ^Ivan Kh 5", '"Kh"'),
    ("club", "K vs A stake Ivan 5 ^K 7", '"K"'),
    ("club", "K vs A stake Ivan 5 ^v 7", '"v"'),
    ("club", "K vs A stake ^Anna and Bo 5", '"and"'),
    ("club", f"{KNOWN} ^Anna Boris 2", "names two"),
    ("club", f"{KNOWN} ^Anna Q 2", '"Q"'),
    ("club", "bank ^Ivan puts 10; K vs A", '"puts"'),
    ("club", "trump h banker Kh punter ^Ahh Qh stake 2", "not a card"),
    ("club", "banker K punter ^O 7", "not a card"),
    ("club", "banker K punter ^quen 7", "not a card"),
    ("club", "banker K punter ^Kign 7", "not a card"),
    ("club", "K vs A stake Anna 3, ^Puntr 2", '"punter"'),
    ("club", f"{BLOCK}\n^bnak Ivan 10", '"bank"'),
    ("club", "K vs A stake ^Anna risks 5", '"risks"'),
    ("club", "K vs A stake ^Ivan Bets 5", '"Bets"'),
    ("club", "bank ^of 10; K vs A", '"of"'),
    ("club", "banker 9 punter Ivan K punter Olga 2 stake ^Ivan 3, Olga 5", "its own hand"),
    ("old", "game ^between Anna and Bo; elder takes 3", '"between"'),
    ("old", "game Anna, ^Bo To 3; elder takes 3", '"To"'),
    ("old", "game ^Anna 3: Bo, Cy; Anna takes 3", "first player"),
    ("old", "game ^Table 1, Anna, Bo; elder takes 3", "first player"),
    ("club", "^Bank Holiday Monday\nK vs A", "title"),
    ("next", "trump 7h play Qc Jc, ^dealer king", "king late"),
    ("next", "trump 7h play Qc Kc, ^dealer takes 1", "whole deal"),
    ("club", "A vs K stake Anna 3^,", "comma"),
    ("club", "round ^#2: K vs A\nQ vs J", "comment"),
    ("club", "^A friendly evening\n\nK vs A", "title"),
    ("old", "^Game night\ngame Anna, Bo\ndeal Bo takes 3", "title"),
    ("old", "^Club night, 4 December 2026\nelder takes 3", "title"),
    ("old", "game ^Final: Anna, Bo; elder takes 3", "first player"),
    ("old", "game ^Anna and Bo, Cy; elder takes 3", '"and"'),
    ("old", "elder ^wins 2", "claims 2"),
    ("advise", "trump 9h elder Kh Qs Js 8d 7c, ^play Qs 7s", "ignores"),
    ("advise", "trump 9h elder Kh Qs Js 8d 7c, ^elder discards 2", "ignores"),
]  # fmt: skip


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
    "Анна Петрова, Иван Петров, И. И. Иванов, 太郎, Mary Ann, Ace, Holds"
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
     ("Пётр", "Петр", True), ("Анна", "Aнна", True), ("Вера", "Bepa", True),
     ("Jan", "Jna", True), ("Olga", "Ｏｌｇａ", True),
     ("Boris", '"Borsi"', False), ("Bo", "Jo", False), ("Anna K", "Anna M", False),
     ("Петров", "Петрова", False), ("Anna", "Vera", False)],
)  # fmt: skip
def test_totals_doubt_names_that_are_nearly_one(one, other, doubted):
    log = f"K vs A stake {one} 1\nK vs A stake {other} 1"
    warning = call("club --totals -e", log).stderr
    assert (
        warning.startswith(f'args:2:14: warning: "{other}" and "{one}"') == doubted == bool(warning)
    )
    assert call("club -e", log).stderr == ""


def test_an_unreadable_comment_costs_no_record():
    log = "game Anna, Bo\ndeal Bo takes 3\n# caf\ufffd\ndeal Bo takes 3"
    results = objects("old", log)
    assert [each["type"] for each in results] == ["deal", "error", "deal", "game"]
    assert results[-1]["score"] == {"Anna": 0, "Bo": 2}


@pytest.mark.parametrize(
    ("command", "log"),
    [
        ("old", "deal elder takes 3\ndael elder takes 4"),
        ("club", f"{BLOCK}\nruond\nbanker K\npunter A"),
    ],
)
def test_a_misspelt_opener_costs_only_its_own_record(command, log):
    good, bad = objects(command, log)
    assert (good["type"] != "error", bad["type"]) == (True, "error")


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
