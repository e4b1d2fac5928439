"""What a past release read is still read, with the same meaning."""

import json
import random
import re
from functools import cache

import pytest
from helpers import TWENTY, as_written, call
from random_logs import (
    as_csv,
    deals_both_ways,
    in_russian,
    random_bank,
    random_game,
    random_position,
    random_results,
    random_season,
    rounds_both_ways,
    with_tags,
)
from release import RELEASES, promised, without_new_keys

from ecarte_cli.reading.vocabulary.spellings import CLUB, OLD


@pytest.fixture(scope="module")
def assert_same(past, tmp_path_factory):
    folder = tmp_path_factory.mktemp("input")

    @cache  # several releases are compared on the same text
    def today(args, path, text, is_doubted):
        if is_doubted:
            assert call("", *args, path).exit_code == 2
            path.write_text(as_written(text), "utf-8", newline="")
        now = call("", *args, path)
        assert now.exit_code == 0, now.stderr
        return promised(json.loads(now.stdout))

    def compare(release, command, text, name="log", is_doubted=False):
        """If it `is_doubted`, today's release is given the text with [as written] above it."""
        path = folder / name
        path.write_text("\n" * is_doubted + text, "utf-8", newline="")
        args = (*command.split(), "--json", *["--explain"] * ("report" not in command))
        status, printed, errors = past(release).call(*args, path)
        assert status == 0, errors
        before = promised(json.loads(printed))
        assert without_new_keys(before, today(args, path, text, is_doubted)) == before

    return compare


def banks(rng):
    return "".join(random_bank(rng) for _ in range(10))


def games(rng):
    return "".join(random_game(rng) for _ in range(25))


def season(rng):
    return random_season(rng, 12)


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize(("command", "log"), [("club", banks), ("old", games)])
def test_logs(assert_same, release, command, log):
    assert_same(release, command, log(random.Random(4)))


@pytest.mark.parametrize(
    ("command", "logs"),
    [("club", [banks]), ("old", [season]), ("report --by date", [banks, season])],
)
def test_tags_and_russian(assert_same, command, logs):
    rng = random.Random(5)
    log = "".join(with_tags(rng, each(rng)) for each in logs)
    # Its dates are in no order.
    assert_same("1.1.0", command, in_russian(log) + log, is_doubted=True)


@pytest.mark.parametrize(
    ("command", "rows"),
    [
        ("club", lambda rng: rounds_both_ways(rng, 12)[1]),
        ("old", lambda rng: deals_both_ways(rng, 20)[1]),
        ("old", lambda rng: random_results(rng, 20)),
    ],
    ids=["rounds", "deals", "results"],
)
def test_sheets(assert_same, command, rows):
    rng = random.Random(6)
    tagged = [{**row, "venue": rng.choice(["hall", "inn", ""])} for row in rows(rng)]
    assert_same("1.1.0", command, as_csv(tagged, rng), "sheet.csv")


def test_payments_results_and_the_log_of_live(assert_same):
    log = "2026-12-04\nrules russian\ngame Anna, Boris\ndeal Boris stands, takes 3\n"
    log += "bank Anna 9\nround banker K punter A stake Boris 4\nAnna pays Boris 3\n"
    assert_same("1.2.0", "judge", log + "Boris заплатил Anna 1\n")
    sheet = "date,winner,loser,stake,game stake\n2026-12-04,Anna,Boris,3,a pint\n"
    assert_same("1.2.0", "report --by date", sheet, "sheet.csv", is_doubted=True)


@pytest.mark.parametrize("word", ["owes", "Owes", "должен", "fix", "drop", "sheet"])
def test_a_word_of_debts_or_corrections_may_still_be_a_name(assert_same, word):
    log = f"game {word}, Bo\n{word} takes 3\nround banker K punter {word} A stake 3\n"
    assert_same("1.2.0", "judge", f"{log}Bo pays {word} 1\n{word} pays Bo 1\n")


def test_next(assert_same):
    rng = random.Random(7)
    exchange = ["", "elder proposes", "dealer accepts", "elder discards 2", TWENTY]
    log = "".join(f"deal trump 7h {said}\n" for said in exchange)
    log += "".join(random_position(rng, played) for played in [*range(11), *range(4, 10)] * 2)
    assert_same("1.1.0", "next", log)


def later_words():
    """Every word that format 1 did not know, but for those that join names or set a target."""
    words = {
        word for x in (CLUB, OLD) for phrase in x.spellings.meanings for word in phrase.split()
    }
    joiners = {word for word, plain in OLD.spellings.meanings.items() if plain in ("and", "vs")}
    names = {x for x in words - joiners if not (CLUB.reserved(x) or OLD.reserved(x))}
    return sorted(word.title() for word in names if not re.search(r'[\d"]', word))


@pytest.mark.parametrize("release", RELEASES)
def test_no_later_word_is_reserved(assert_same, release):
    rounds = "bank {0} limited 9\nK vs A stake Bo 1\nbank Bo limited 99\nK vs A stake {0} 1\n"
    rounds += "round\nbanker K\npunter A stake Cy 1, {0} 1, Cy {0} 1\n{0} 2\n{0} Cy 3\n"
    assert_same(release, "club", "".join(map(rounds.format, later_words())), is_doubted=True)
    deals = "game {0}, Bo\ndeal trump h\n{0} refuses {0} takes 3\ngame Bo 1, {0} 2\n{0} takes 3\n"
    deals += "game Cy {0}, {0} Cy\ndeal elder king {0} Cy takes 3\n"
    assert_same(release, "old", "".join(map(deals.format, later_words())), is_doubted=True)


@pytest.mark.parametrize("names", [("Pays", "Paid"), ("Жир", "Bo"), ("Bo", "жир")])
def test_a_later_word_may_still_name_who_holds_a_hand(assert_same, names):
    assert_same("1.1.0", "club", "banker {} K punter {} A stake 3".format(*names))
