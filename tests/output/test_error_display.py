"""The line and the caret under an error."""

from helpers import call


def test_the_caret_stands_under_the_fault():
    assert call("club -e", "\tK Q 1O vs A").stderr.splitlines()[1:3] == [
        "     K Q 1O vs A",
        "         ^",
    ]
    _, line, caret = call(
        "club -e", "A vs K stake 太郎 1, " + "Anna 1, " * 30 + "9"
    ).stderr.splitlines()[:3]
    assert (line[len(caret) - 1], len(line) <= 80) == ("9", True)
    assert call("club -e", "A vs K stake 太郎 1 2").stderr.splitlines()[2] == " " * 24 + "^"
