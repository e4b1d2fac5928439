"""The six formats."""

import csv
import io
import json
import re

import jsonschema
import pytest
from helpers import EXAMPLES, HOYLE, call, objects

AWKWARD = ["=cmd|' /C calc'!A0", "+1", "@SUM(1)", "-x", "1e5", "Nan", "a|b", "*x* <b> \\",
           "\x1b[31mred", "\x9b2J", "ab\u202ecd", "W" * 100]  # fmt: skip
CALLS = [
    (f"{path.name.partition('-')[0]} {options}", path)
    for path in sorted([*EXAMPLES.glob("*.txt"), *EXAMPLES.glob("*.csv")])
    for options in {
        "club": ["", "--explain", "--totals"],
        "old": ["", "--explain --review", "--totals"],
        "advise": ["--explain"],
        "next": ["--explain"],
        "report": ["--by date"],
    }[path.name.partition("-")[0]]
]
SPOILED = [
    ("club", "bank Ivan; A vs K stake 1; bank Ivan limited 5; A vs X"),
    ("old --explain", "game Anna; elder takes 3; game Anna 4, Bo 4; trump h play Kh"),
]


def closed(schema):
    """The schema, refusing any key that it does not describe."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    strict = {"additionalProperties": False} if "properties" in schema else {}
    return {**{key: closed(value) for key, value in schema.items()}, **strict}


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(call("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(closed(schema))


@pytest.mark.parametrize(("command", "path"), CALLS)
def test_examples_are_judged_and_fit_the_schema(validator, command, path):
    whole, lines = call(command, "--json", path), call(command, "--format", "jsonl", path)
    assert whole.exit_code == lines.exit_code == 0
    assert json.loads(whole.stdout) == [json.loads(line) for line in lines.stdout.splitlines()]
    validator.validate(json.loads(whole.stdout))


def test_errors_spoiled_results_and_rules_fit_the_schema(validator):
    runs = [call(command, "--json", "-e", text) for command, text in SPOILED]
    for result in [*runs, call("club --json no/such/file"), call("rules --json")]:
        results = json.loads(result.stdout)
        assert results
        validator.validate(results)


@pytest.mark.parametrize(("command", "text"), SPOILED)
def test_the_schema_refuses_an_unknown_status_or_key(validator, command, text):
    result = objects(command, text)[-1]
    assert validator.is_valid([result])
    assert not validator.is_valid([{**result, "status": "lost"}])
    assert not validator.is_valid([{**result, "luck": 1}])


@pytest.mark.parametrize(("command", "path"), CALLS)
def test_tables_fit_80_columns(command, path):
    assert all(len(line) <= 80 for line in call(command, path).stdout.splitlines())


def test_a_large_number_widens_its_column_and_not_the_table():
    out = call("club -e", "bank Ivan limited 999999999999; A vs K stake Anna 123456789012").stdout
    assert "-123456789012  1123456789011" in out
    assert max(map(len, out.splitlines())) <= 80


def test_the_table_settles_the_argument():
    _, _, row, remark = call("club Ah 9h vs Ah Jh claim banker").stdout.splitlines()
    assert re.split("  +", row.strip()) == [
        "1",
        "A♥ 9♥",
        "A♥ J♥",
        "0–1",
        "punter",
        "A cancels; J beats 9",
    ]
    assert remark.strip() == '! The claim "banker" is wrong: the punter wins.'


def test_the_score_sheet_keeps_each_player_in_his_column():
    out = call(
        "old -e", "game Anna 2, Bo; Anna takes 4 Bo discards 1; deal Anna takes 5 Anna stands"
    )
    *_, first, second, _, result = out.stdout.splitlines()
    assert re.split("  +", first.strip()) == ["1", "Anna", "4–1", "(+1) 3", "0", "Anna: point"]
    assert re.split("  +", second.strip()) == ["1", "Bo", "5–0", "(+2) 5", "0", "Anna: vole"]
    assert result == "Anna wins, 5 to 0."


def test_csv_has_a_row_for_each_showdown_deal_lead_and_error():
    def rows(command, text, *columns):
        table = csv.DictReader(io.StringIO(call(command, "--format=csv", "-e", text).stdout))
        return [tuple(row[column] for column in ("type", *columns)) for row in table]

    assert rows(
        "club", "K vs A stake 2 vs 3 stake Al 4; X", "verdict", "chips", "shares", "code"
    ) == [
        ("showdown", "punter", "2", "tableau 1 2", ""),
        ("showdown", "banker", "-4", "Al -4", ""),
        ("error", "", "", "", "unknown-word"),
    ]
    columns = "elder", "elder_points", "dealer_score", "notes", "mistakes"
    assert rows("old --review", f"game Anna 3, Bo\n{HOYLE}", *columns) == [
        ("deal", "Bo", "-2", "4", "king-unannounced", "trick 2 elder Qd")
    ]
    leads = rows("advise", "trump 7h elder Kh Qh Jh Ah 10h", "vole", "maxim")
    assert leads == [("lead", "65780", "true"), *[("lead", "65780", "false")] * 4]


@pytest.mark.parametrize("name", AWKWARD, ids=lambda name: ascii(name[:12]))
@pytest.mark.parametrize("totals", ["", "--totals"])
@pytest.mark.parametrize("game", ["club", "old"])
def test_a_name_stays_text(game, totals, name):
    log = {
        "club": f'bank "{name}" limited 9; K vs A stake 1;'
        f'bank B limited 9; 2 vs A stake "{name}" 2',
        "old": f'game "{name}", Bo; deal "{name}" takes 3 "{name}" peeks; game Bo 1, "{name}" 1',
    }[game]
    out = {}
    for form in ("table", "markdown", "csv", "json", "brief"):
        result = call(f"{game} {totals} --explain --format {form} -e", log)
        assert result.exit_code == 0
        assert result.stdout.replace("\n", "").isprintable()
        out[form] = result.stdout

    assert json.dumps(name) in json.dumps(json.loads(out["json"]))
    assert max(map(len, out["table"].splitlines())) <= 80
    assert name[:7] in out["table"] or not name.isprintable()
    for row in csv.reader(io.StringIO(out["csv"])):
        assert not [cell for cell in row if re.match(r"[=+@]|-\D", cell)]
    bare = re.sub(r"\\.", "", out["markdown"])
    assert "<" not in bare
    for table in re.findall(r"(?m)(?:^\|.*\n)+", bare):
        assert len({line.count("|") for line in table.splitlines()}) == 1


def test_an_error_cannot_act_on_the_terminal():
    assert call("club -e", "A vs \x1b[2J").stderr.replace("\n", "").isprintable()


def test_a_name_keeps_its_case_at_the_start_of_a_sentence():
    out = call(
        "old --explain -e", 'game "the Doctor", Bo; "the Doctor" takes 5 dealer peeks'
    ).stdout
    assert "the Doctor looked" in out
    assert "The Doctor" not in out


def test_csv_quotes_what_a_spreadsheet_might_split():
    row = call("club --format csv K vs A stake Anna 1, Bo 2").stdout.splitlines()[1]
    assert ',3,"Anna 1; Bo 2",' in row


def test_markdown_makes_no_link_of_a_name():
    out = call("club --format markdown -e", "K vs A stake www.anna.example 1, a@b.example 1").stdout
    assert r"www\.anna\.example" in out
    assert r"a`@`b\.example" in out


def test_double_width_names_keep_their_columns():
    *_, narrow, wide = call("club --totals A vs K stake 太郎 1, Anna 1").stdout.splitlines()
    assert len(wide) + 2 == len(narrow)


def test_a_score_sheet_says_once_that_the_exchange_is_unknown():
    log = "game Anna, Bo; deal Anna takes 3; deal Anna takes 3; deal Bo stands Bo takes 3"
    out = call("old -e", log).stdout
    assert (out.count("point *"), out.count("does not say")) == (2, 1)


@pytest.mark.parametrize("options", ["--\x1b[2J", "--format -2", "--rule \x1b[2J=1", "--rule -2"])
def test_a_usage_error_cannot_act_on_the_terminal(options):
    for command in ("club", "rules"):
        error = call(command, *options.split()).stderr
        assert error.replace("\n", "").isprintable()
        assert "x00" not in error
