"""Encodings and line ends."""

import json

import pytest
from helpers import HOYLE, call, meaning, objects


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
