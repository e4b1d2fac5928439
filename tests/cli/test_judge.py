"""No command is needed, and a refusal shows the way."""

import re

import pytest
from helpers import EXAMPLES, call, objects


@pytest.mark.parametrize("form", ["table", "markdown", "jsonl", "brief"])
@pytest.mark.parametrize("name", ["club-evening.txt", "club-rounds.csv", "old-evening.txt"])
def test_a_file_alone_is_judged_as_its_own_game_would(name, form):
    options, game = f"--explain --format {form}", name.partition("-")[0]
    alone, named = (call(f"{x} {options}", EXAMPLES / name) for x in ("", game))
    assert (alone.exit_code, alone.output) == (0, named.output)


@pytest.mark.parametrize(
    ("args", "answer"),
    [
        ("A 5 2 vs A 7", "an-carte\n"),
        ("- vs 2", "punter\n"),
        ("five vs nine", "punter\n"),
        ("clubs are trumps Kc vs 2c", "banker\n"),
        ("dealer refuses, elder takes 3", "1 -2\n"),
        ("--rules cavendish dealer refuses, elder takes 3", "2 0\n"),
        ("--lang ru K vs 2", "banker\n"),
        ("--lang=ru old elder stands, elder takes 5", "2 0\n"),
        ("'K vs 2; elder stands, elder takes 5'", "banker\n2 0\n"),
        ("--totals 'bank Al 9; K vs 2 stake Bo 1; game Bo 5, Al 1'", "1 Bo\n0 Al\n1 Al\n-1 Bo\n"),
    ],
)
def test_notation_alone(args, answer):
    result = call(f"{args} --format brief")
    assert (result.stdout, result.stderr) == (answer, "")


@pytest.mark.parametrize(
    ("typed", "meant"), [("clb", "club"), ("clubs", "club"), ("reprot", "report")]
)
def test_a_mistyped_command_gets_its_suggestion(typed, meant):
    assert f"Did you mean '{meant}'?" in call(f"{typed} K vs A").stderr


@pytest.mark.parametrize("args", ["", "help", "-h"])
def test_the_help_leads_with_an_example(args):
    shown = call(args).output
    assert 0 < shown.index("ecarte A 5 2 vs A 7") < shown.index("To settle a dispute")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("command", "text", "kind"),
    [
        ("club", "K vs some\nK vs others", "round"),
        ("", "the banker had two little ones", "round"),
        ("", "bank was held by Ivan, who had an ace", "round"),
        ("", "deal elder tkes 3\ndeal elder tkes 4", "deal"),
    ],
)
def test_a_refusal_shows_one_record_that_can_be_read(language, command, text, kind):
    told = call(f"{command} --lang {language} -e", text).stderr
    (example,) = re.findall(r':\n    (.*)\n(?:.*\n){,2}.*"ecarte live"', told)
    (result,) = objects("", example)
    assert (result["type"], result["notes"], example.isascii()) == (kind, [], language == "en")


def test_words_of_both_games_get_a_record_of_each_and_no_other_command():
    told = call("-e", "club game, spades trump, banker holds K 9, punter Q").stderr
    assert ("K 7 vs A Q" in told, "Ivan dealt" in told, "ecarte club" in told) == (
        True,
        True,
        False,
    )


def test_a_record_that_was_read_but_cannot_have_happened_gets_no_lesson():
    assert "ecarte live" not in call("elder takes 7").stderr
