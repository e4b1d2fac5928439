"""`ecarte rules TOPIC` finds each rule by its code, its game or an everyday word."""

import csv
import json
import re

import pytest
from helpers import call

from ecarte_cli.model.rule_book import RULE_BOOK
from ecarte_cli.model.topics import TOPICS
from ecarte_cli.output.formats import FORMATS
from ecarte_cli.reading.vocabulary.languages import LANGUAGES
from ecarte_cli.reading.vocabulary.languages.vocabulary import expanded
from ecarte_cli.reading.vocabulary.topics import nearest_topics, rules_about


def cited(command):
    return {each["rule"]: each for each in json.loads(call(f"{command} --json").stdout)}


def test_every_rule_is_found_by_its_code():
    assert [code for code in RULE_BOOK if code not in rules_about(code)] == []


@pytest.mark.parametrize("language", LANGUAGES, ids=["en", "ru"])
def test_every_topic_is_found_by_each_of_its_words(language):
    for topic, row in language.topics.items():
        for spelling in expanded(row):
            assert set(TOPICS[topic]) <= set(rules_about(spelling)), spelling


@pytest.mark.parametrize(
    ("words", "wanted", "unwanted"),
    [
        ("Kings", "king-call", "ranks"),
        ("revoked", "replay", "point"),
        ("королю", "king-call", "ranks"),
        ("ренонсом", "replay", "point"),
        ("обменять карты", "exchange", "point"),
        ("who leads first?", "first-lead", "first-dealer"),
        ("кто сдаёт первым", "first-dealer", "first-lead"),
        ("a lead out of turn", "out-of-turn", "first-lead"),
        ("card order", "ranks card-order", "point"),
        ("old order", "card-order", "ranks"),
        ("king and bank", "king-held limited-bank", "replay"),
        ("club", "cancel misdeal", "vole"),
        ("club old", "cancel vole", ""),
    ],
)
def test_everyday_words_find_their_rules(words, wanted, unwanted):
    found = rules_about(words)
    assert set(wanted.split()) <= set(found)
    assert unwanted not in found
    assert len(found) == len(set(found))


# The terms of the two texts, their English, and a rule that explains each or turns on it.
TERMS = """
    экарте, écarté, old-name; откладывание, putting aside, old-name
    баккара, baccarat, club-players; табло, tableau, club-players; понтер, punter, club-players
    банкомет, banker, limited-bank; тур, round, club-trump; кон, coup, first-dealer
    лист, pack, club-deal; смешивать, shuffle, early-shuffle; снять, cut, old-deal
    козырь, trump, only-trumps; ан-карт, an-carte, an-carte; достоинство, rank, ranks
    предполагаемая взятка, notional trick, notional-tricks; ставка, stake, ante
    ограниченный банк, limited bank, limited-bank; фишки, chips, ante
    ответственный банк, responsible bank, responsible-bank; жир, fat, fat
    срывать, break the bank, bank-broken; заложить, bank, third-limited-bank
    пикетная колода, piquet pack, old-pack; входящие игроки, come in, coming-in
    сдающий, dealer, first-dealer; раздатчик, dealer, wrong-dealer; жребий, lot, first-dealer
    партнер, opponent, first-lead; крап, face down, old-trump; талон, talon, old-trump
    прикуп, stock, old-trump; «Могу ли я?», May I?, exchange; снос, discard, discards
    открытый козырь, turn-up, turn-up; играть на своих, stand, standing; отказ, refusal, decline
    выход, lead, first-lead; взятка, trick, trick-winner; масть, suit, follow-suit
    ошибка, revoke, replay; наказывается, punished, peek; партия, game, target
    жетон, counter, counters; контрамарка, kontramarka, counters; запись, score, point
    «Король у меня!», announce, king-call; сквозной марш, vole, vole; козырять, ruff, trumping
    правильные игры, regular hand, regular-hand; фоска, foska, small-card
    фосок, small cards, small-card; защищенный, guarded, guarded
    длинная масть, long suit, long-suit
"""


@pytest.mark.parametrize("row", re.split(r";|\n", TERMS.strip()), ids=str.strip)
def test_each_term_of_the_texts_finds_its_rule(row):
    russian, english, code = row.strip().split(", ")
    assert code in rules_about(russian)
    assert code in rules_about(english)


@pytest.mark.parametrize("word", ["penalty", "penalties", "штраф", "наказание"])
def test_every_penalty_is_listed(word):
    penalties = "peek replay revoke-vole revoke king-call false-king decline standing forfeit"
    assert set(penalties.split()) <= set(rules_about(word))


@pytest.mark.parametrize(
    ("source", "codes"),
    [
        ("text", "decline take-back bank-broken better-trumps revoke-vole"),
        ("ruling", "concede standing false-king break-by-second most-tricks revoke"),
    ],
)
def test_the_text_is_credited_only_with_what_it_says(source, codes):
    book = cited("rules club old")
    assert {code: book[code]["source"] for code in codes.split()} == dict.fromkeys(
        codes.split(), source
    )


@pytest.mark.parametrize(("typed", "meant"), [("revokke", "revoke"), ("ринонс", "ренонс")])
def test_an_unknown_topic_lists_the_nearest(typed, meant):
    refused = call("rules", typed)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert nearest_topics(typed)[0] == meant
    assert meant in refused.stderr


@pytest.mark.parametrize("typed", ["", "?", "\x1b[2J", "x" * 5000])
def test_what_is_no_word_is_refused_safely(typed):
    refused = call("rules", typed)
    assert (refused.exit_code, "\x1b" in refused.stderr) == (2, False)


@pytest.mark.parametrize(
    ("command", "source", "value"),
    [
        ("rules king", "text", "until-played"),
        ("rules king --rule king-call=first-card", "house-rule", "first-card"),
        ("--rules cavendish rules king", "house-rule", "first-card"),
        ("rules cavendish", "house-rule", "first-card"),
        ("rules cavendish king", "house-rule", "first-card"),
    ],
)
def test_a_rule_comes_with_its_source_and_the_value_in_force(command, source, value):
    citation = cited(command)["king-call"]
    assert (citation["type"], citation["source"], citation["value"]) == ("citation", source, value)


@pytest.mark.parametrize("topic", ["misdeal", "exposed card", "lead out of turn"])
def test_what_the_rules_do_not_cover_is_said_as_a_ruling(topic):
    (citation,) = cited(f"rules {topic}").values()
    assert (citation["source"], "do not cover" in citation["message"]) == ("ruling", True)


@pytest.mark.parametrize("choice", ["cavendish;", "more-trumps=wins;"])
def test_a_rules_line_after_an_option_is_notation(choice):
    assert json.loads(call(f"--json rules {choice} K vs A").stdout)[0]["type"] == "round"


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_gives_the_order_of_the_cards(form):
    assert "K Q J A 10 9 8 7" in call(f"rules old --format {form}").stdout


def test_the_csv_has_a_row_for_each_rule():
    rows = csv.DictReader(call("rules order --format csv").stdout.splitlines())
    assert [(row["rule"], row["game"], row["source"]) for row in rows] == [
        ("ranks", "club", "ruling"),
        ("card-order", "old", "text"),
    ]


def test_a_mistyped_code_is_answered_with_the_code():
    assert nearest_topics("break-by-secnd")[0] == "break-by-second"
