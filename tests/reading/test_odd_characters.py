"""No space or control character can hang the reader, or crash it."""

import random
import sys
import unicodedata

import pytest
from helpers import call, finish, objects, spawn

ODD = [
    sign
    for sign in map(chr, range(sys.maxunicode + 1))
    if sign < "\U00010000" and unicodedata.category(sign) in ("Zs", "Zl", "Zp", "Cc", "Cf")
]
SAMPLES = [
    "banker, K, punter, A stake Al 3\n",
    "game Al, Bo\ndeal Bo stands, Bo takes 3\nAl owes Bo 2\n",
    "Player 1,Score 1,Player 2,Score 2\nAl,5,Bo,2\n",
    "Dealer;Elder;Exchange;Elder tricks\nAl;Bo;stands;3\n",
    "record,id\nK vs A,1\n",
]


def test_any_of_them_anywhere_gets_an_answer(tmp_path):
    rng, files = random.Random(1), []
    for number, sign in enumerate(ODD * 3):
        text = rng.choice(SAMPLES)
        at = rng.randrange(len(text))
        files.append(tmp_path / f"{number}.txt")
        files[-1].write_text(text[:at] + sign + text[at:], "utf-8", newline="")
    status, out, err = finish(spawn("--format=jsonl", *files))  # which gives up on a hang
    assert (status, b"internal error" in err) == (2, False)
    assert [file for file in files if f'"{file}"'.encode() not in out] == []


@pytest.mark.parametrize("sign", "\f\v\x85\u2028")
def test_in_a_sheet_a_line_separator_is_a_space(sign):
    sheet = f"Player{sign}1,Score 1,Player 2,Score 2{sign}\nMary{sign}Ann,5{sign},Bo,2\n"
    result = call("report --format=brief -e", sheet)
    assert (result.stdout, result.stderr) == ("old 1 Mary Ann\nold 0 Bo\n", "")


@pytest.mark.parametrize("sign", "\f\v\x85\u2028")
def test_in_a_log_it_ends_a_line_as_it_always_has(sign):
    rounds = objects("club", f"banker, K,{sign} punter, A{sign}Q vs J\n")
    assert [each["showdowns"][0]["verdict"] for each in rounds] == ["punter", "banker"]
