"""No command is needed, and a refusal shows the way."""

import re

import pytest
from helpers import EXAMPLES, call, objects


@pytest.mark.parametrize("form", ["table", "markdown", "jsonl", "brief"])
@pytest.mark.parametrize("name", ["club-evening.txt", "club-rounds.csv", "old-evening.txt"])
def test_a_file_alone_is_judged_as_its_own_game_would(name, form):
    options, game = f"--explain --format {form}", name.partition("-")[0]
    alone, named = (call(f"{x} {options}", EXAMPLES / name) for x in ("", game))
    untitled = re.sub(r"\AJudged as \w+ écarté\n\n", "", alone.output)
    assert (alone.exit_code, untitled) == (0, named.output)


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
    (example,) = re.findall(r':\n    (.*)\n(?:.*\n){,2}.*"ecarte ask"', told)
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
    assert "written like this" not in call("elder takes 7").stderr


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    "text",
    [
        "he says my king was too late",
        "Friday night",
        "elder takes 7",
        "game Anna\nK vs some\nK vs others",
        "# nothing but a remark",
    ],
)
def test_refused_text_points_to_the_questions_once(language, text):
    assert call(f"--lang {language} -e", text).stderr.count("ecarte ask") == 1


def test_a_bad_row_of_a_sheet_does_not_point_to_the_questions(tmp_path):
    sheet = tmp_path / "rounds.csv"
    sheet.write_text("banker,punter\nK,some\n")
    refused = call("judge", sheet)
    assert (refused.exit_code, "ecarte ask" in refused.stderr) == (2, False)


@pytest.mark.parametrize("form", ["table", "markdown"])
def test_the_game_is_named_at_first_and_whenever_it_changes(form):
    shown = call(f"--format {form} -e", "A vs J; K vs Q; deal elder takes 3; A vs K").stdout
    assert shown.startswith("Judged as club écarté\n")
    assert re.findall(r"Judged as (\w+)", shown) == ["club", "old", "club"]


@pytest.mark.parametrize("command", ["club A vs J", "old elder takes 3"])
def test_a_command_that_was_told_the_game_does_not_name_it(command):
    assert "écarté" not in call(command).stdout
