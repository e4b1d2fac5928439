"""`--lines`: an answer for each line."""

from helpers import call, objects


def test_each_line_gets_one_answer():
    lines = {
        "# a comment": None,
        "Friday night": "error",
        "game Anna, Bo; deal Bo takes 5": "2 0",
        "[date 1]": None,
        "": None,
        "trump h; Bo takes 5 # one record": "0 2",
        "trump h": "error",
        "Bo takes 3; deal Bo takes 3": "error",
        "game Anna; elder takes 3": "error",
        "game Anna 5, Bo 1": "5 1",
        "rules cavendish": None,
        "x" * 70_000: "error",
        "elder takes 5": "2 0",
    }
    text, answers = "\n".join(lines), [answer for answer in lines.values() if answer]
    assert call("old --lines --format brief -e", text).stdout.splitlines() == answers
    assert len(objects("old --lines", text)) == len(answers)


def test_a_line_with_two_records_still_opens_its_game():
    log = "game Anna, Bo; deal Bo takes 3; deal Bo takes 3; deal Bo takes 3\nBo takes 3"
    error, deal = objects("old --lines", log)
    assert (error["column"], set(deal["players"].values())) == (33, {"Anna", "Bo"})
