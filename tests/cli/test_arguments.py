"""Options, and arguments as files or as notation."""

import pytest
from helpers import call


@pytest.mark.parametrize("text", ["", "# nothing today\n\n", "rules cavendish", "game Anna, Bo"])
def test_no_records_is_a_failure(text):
    result = call("old -e", text)
    assert (result.exit_code, "no records" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "options",
    ["--rule trumping", "--rule x=y", "--rules english", "--encoding klingon", "--encoding base64",
     "--review", "--jsn", "--json --format csv"],
)  # fmt: skip
def test_a_wrong_call_is_a_failure(options):
    result = call(f"club {options} A vs K")
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("'K vs Q' 'A v J'", ["banker", "banker"]),
        ("'K vs Q' stake 3 'none vs J'", ["banker", "punter"]),
        ("'K vs Q' 'stake 3 trump 2h vs A'", ["banker punter"]),
        ("'K vs Q' 'claim banker trump Ah vs A'", ["banker punter"]),
        ("'K vs 2' '3 vs' A", ["an-carte punter"]),
        ("'K vs Q' 'vs A'", ["banker punter"]),
        ("'K vs Q' 'stake 3 vs A'", ["banker punter"]),
    ],
)
def test_an_argument_that_is_a_round_stands_alone(arguments, lines):
    assert call(f"club --format brief {arguments}").stdout.splitlines() == lines


def test_arguments_are_files_or_notation(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("A", "K"):
        (tmp_path / name).write_text("2 vs 3")
    assert call("club --format brief A K").stdout == "punter\npunter\n"
    assert call("club --format brief A vs. K").stdout == "banker\n"
    assert call("club --format brief '- vs Ah'").stdout == "punter\n"
    assert call("club --format brief -f A -e 'A vs K'").stdout == "punter\nbanker\n"
    assert call("club missing.txt").stderr.startswith("missing.txt: cannot read")
