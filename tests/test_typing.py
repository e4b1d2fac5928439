"""Notation as people type and save it."""

import json
import random
import re
import unicodedata

import pytest
from helpers import EXAMPLES, HOYLE, call, meaning, objects, only
from random_deals import random_deal

from ecarte_cli.reading.vocabulary.spellings import CLUB, OLD

RUSSIAN = str.maketrans("AKQJshdc", "ТКДВпчбт")
SYMBOLS = [str.maketrans("shdc", signs) for signs in ("♠♥♦♣", "♤♡♢♧")]


@pytest.mark.parametrize(
    "text",
    ["a 10 2 VS a 7", "A102 vs A7", "AT2 vs. A7", "A-10-2 vs A–7", "A,10,2:vs:A,7", "Т 10 2 vs Т-7",
     "A\u00a010\u20092\tvs A 7 # A vs K; K vs A", "round banker A 10 2 vs punter A 7"],
)  # fmt: skip
def test_ranks(text):
    assert only("club", text)["showdowns"][0]["trumps"] == {
        "banker": ["A", "10", "2"],
        "punter": ["A", "7"],
    }


@pytest.mark.parametrize(
    ("spelling", "card"),
    [("10c", "10c"), ("TC", "10c"), ("T♣", "10c"), ("Т♣", "Ac"), ("Тт", "Ac"), ("КТ", "Kc"),
     ("10Т", "10c"), ("♥️K", "Kh"), ("♧10", "10c"), ("дБ", "Qd"), ("Вh", "Jh"), ("Kч", "Kh")],
)  # fmt: skip
def test_cards(spelling, card):
    assert only("club", f"- vs - trump {spelling}")["turn_up"] == card
    assert only("old", f"trump {spelling} elder takes 3")["turn_up"] == card


def respell(rng, text):
    def card(match):
        rank, suit = match[1], match[2]
        symbol = suit.translate(rng.choice(SYMBOLS)) + rng.choice(["", "\ufe0f"])
        ten = rank.replace("10", "T")
        return rng.choice(
            [match[0], ten + suit, rank + symbol, symbol + ten, match[0].translate(RUSSIAN)]
        )

    gaps = [" ", "  ", "\t", "\u00a0", ", ", ": ", "\n", ";", " # vs deal\r\n\r\n"]
    joints = [*gaps, "", "-", "–"]
    spelt, after_card = "", False
    for word in text.replace(",", " ").split():
        match = re.fullmatch(r"(10|[2-9AKQJ])([shdc])", word)
        spelt += rng.choice(joints if after_card and match else gaps)
        spelt += rng.choice([str.lower, str.upper, str])(card(match) if match else word)
        after_card = bool(match)
    return spelt


def test_any_spelling_of_a_deal_gives_the_clean_result():
    rng = random.Random(1)
    for _ in range(200):
        clean = random_deal(rng).text()
        assert meaning(objects("old", respell(rng, clean))) == meaning([only("old", clean)])


def test_any_spelling_of_a_round_gives_the_clean_result():
    rng = random.Random(2)
    pack = [rank + suit for rank in [*"23456789JQKA", "10"] for suit in "shdc"] * 2
    for _ in range(150):
        clean = "round trump {} banker {} {} {} {} punter {} {} {} {} stake 3".format(
            *rng.sample(pack, 9)
        )
        assert meaning(objects("club", respell(rng, clean))) == meaning([only("club", clean)])


@pytest.mark.parametrize("command", ["club --explain", "old --explain --review"])
def test_any_text_gives_results_or_errors(command):
    rng = random.Random(3)
    seeds = [path.read_text("utf-8") for path in sorted(EXAMPLES.glob(f"{command[:3]}*.txt"))]
    noise = [*CLUB.spellings.meanings, *OLD.spellings.meanings,
             *'\n\n;,"#=-\0\x1b\u0301ßİıſ♥\ufe0f\udc80',
             "Anna", "Ks", "2h",
             "0", "5", "-1", "[id 1]", "[", "2:", "3)", "Ks!", "A.", ""]  # fmt: skip
    for _ in range(250):
        words = re.split("( +)", re.sub("#.*", "", rng.choice(seeds)))
        for _ in range(rng.randint(1, 12)):
            words[rng.randrange(len(words))] = rng.choice(rng.choice([noise, words]))
        form = rng.choice(["table", "markdown", "csv", "json", "brief"])
        result = call(command, "--format", form, "-e", "".join(words))
        errors = re.findall(r"(?m)^\S+ (?!warning: )", result.stderr)
        assert (result.exit_code == 2) == bool(errors)


@pytest.mark.parametrize(
    ("declared", "used", "shown"),
    [
        ("Анна  Петрова", "АННА ПЕТРОВА", "Анна Петрова"),
        (unicodedata.normalize("NFD", "René"), "RENÉ", "René"),
        ("Straße", "STRASSE", "Straße"),
        ("O’Brien", "o'brien", "O'Brien"),
        ("Jean–Luc", "Jean-Luc", "Jean-Luc"),
        ("“Al King”", '"al king"', "Al King"),
        ("«№ 1; #2, x»", '"№ 1; #2, X"', "№ 1; #2, x"),
        ('"R2D2"', "r2d2", "R2D2"),
        ('"elder"', '"Elder"', "elder"),
        ("As", "as", "As"),
        ("H", "h", "H"),
        ("Bo Bo", "Bo Bo", "Bo Bo"),
        ("太郎", "太郎", "太郎"),
        ("Player", "PLAYER", "Player"),
    ],
)
def test_names(declared, used, shown):
    _, game = objects("old", f"game {declared}, Bo\ndeal trump h {used} takes 5")
    assert game["score"] == {shown: 2, "Bo": 0}
    again = used.replace("r2d2", declared)  # outside a deal, digits need their quotes
    log = f"bank Ivan limited 9\nK vs A stake {declared} 1\nK vs A stake {again} 2"
    assert objects("club", log)[-1]["net"] == {"Ivan": -3, shown: 3}


@pytest.mark.parametrize(
    ("encoding", "newline", "option"),
    [("utf-8-sig", "\r\n", "utf-8"), ("utf-8", "\r", "utf-8"), ("utf-8", "\u2028", "UTF8"),
     ("utf-16", "\r\n", "utf-16"), ("cp1251", "\n\n", "cp1251")],
)  # fmt: skip
def test_files_as_they_are_saved(tmp_path, encoding, newline, option):
    text = f"game Анна, Борис # пятница\n{HOYLE}"
    (tmp_path / "log").write_bytes(text.replace("\n", newline).encode(encoding))
    out = call("old --json --encoding", option, tmp_path / "log").stdout
    assert meaning(json.loads(out)) == meaning(objects("old", text))


def test_files_joined_with_their_byte_order_marks():
    assert call("club --format brief -e", "\ufeffA vs K\n\ufeffK vs A").stdout == "banker\npunter\n"


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-16-le"])
def test_another_encoding_names_the_option(tmp_path, encoding):
    (tmp_path / "log").write_bytes("A vs K stake Анна 3\n".encode(encoding))
    result = call("club --format brief", tmp_path / "log")
    assert (result.exit_code, set(result.stdout.split())) == (2, {"error"})
    assert "--encoding" in result.stderr


def test_one_bad_byte_costs_one_record(tmp_path):
    (tmp_path / "log").write_bytes(b"A vs K\nA vs K stake Ren\xe9 3\nK vs A\n")
    assert call("club --format brief", tmp_path / "log").stdout == "banker\nerror\npunter\n"


def test_arguments_are_files_or_notation(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("A", "K"):
        (tmp_path / name).write_text("2 vs 3")
    assert call("club --format brief A K").stdout == "punter\npunter\n"
    assert call("club --format brief A vs. K").stdout == "banker\n"
    assert call("club --format brief '- vs Ah'").stdout == "punter\n"
    assert call("club --format brief -f A -e 'A vs K'").stdout == "punter\nbanker\n"
    assert call("club missing.txt").stderr.startswith("missing.txt: cannot read")
