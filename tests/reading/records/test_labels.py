"""Numbers that label a record, and numbers in the same places that do not."""

import pytest
from helpers import as_written, meaning, objects, refusals


@pytest.mark.parametrize(
    ("command", "written", "label", "plain"),
    [
        ("club", "2. K vs A", "2", "K vs A"),
        ("club", "2: vs A", None, "2 vs A"),
        ("club", "round 2: K vs A", "2", "K vs A"),
        ("club", "round 2 K vs A", None, "2 K vs A"),
        ("club", "round 2: vs A", None, "2 vs A"),
        ("club", "round 2 none vs A", "2", "none vs A"),
        ("club", "round 12 K vs A", "12", "K vs A"),
        ("club", "round 2 - K vs A", "2", "K vs A"),
        ("club", "round 2\nbanker K punter A", "2", "K vs A"),
        ("club", "1. round 2: K vs A", "2", "K vs A"),
        ("club", "banker K\n1) punter A\n2) stake 3\n3) claim tie",
         None, "K vs A stake 3 claim tie"),
        ("club", "banker K punter A stake\n3:", None, "K vs A stake 3"),
        ("club", "banker K punter 2.", None, "K vs 2"),
        ("club", "banker K punter 2:\nA", None, "K vs A"),
        ("club", "banker K punter 2)\nA", None, "K vs A"),
        ("club", "banker K punter 2: none", None, "K vs none"),
        ("club", "banker K punter 1 Q punter 2 Ivan A", None, "banker K punter Q punter Ivan A"),
        ("club", "banker K punter 1 Q punter 2 stake 3", None, "K vs Q vs 2 stake 3"),
        ("club", "banker 2: K punter A", None, "2 K vs A"),
        ("old", "deal 3 elder takes 3", "3", "elder takes 3"),
        ("old", "deal 3 - elder takes 3", "3", "elder takes 3"),
        ("old", "elder discards\n2: elder takes 3", None, "elder discards 2 elder takes 3"),
        ("old", "elder claims\n1: elder takes 3", None, "elder claims 1 elder takes 3"),
        # A number that could be a score is one, unless the next player has his own.
        ("old", "game Anna 4: Bo, Cy", None, "game Anna 4, Bo, Cy"),
        ("old", "game Anna 4: Bo and Cy", None, "game Anna 4, Bo, Cy"),
        ("old", "game Hall 5: Bo, Cy", "Hall 5", "game Bo, Cy"),
        ("old", "game Hall 4: Bo, Cy 2", "Hall 4", "game Bo, Cy 2"),
        ("old", "game Table 4: Bo, Cy", "Table 4", "game Bo, Cy"),
        ("old", "game Anna 5: Bo", None, "game Anna 5, Bo 0"),
        ("old", "game Anna 5: Bo 2", None, "game Anna 5, Bo 2"),
        ("old", "game to 7: Bo 6, Cy", None, "game Bo 6, Cy to 7"),
        ("old", "game 4: Bo, Cy", "4", "game Bo, Cy"),
    ],
)  # fmt: skip
def test_label(command, written, label, plain):
    is_doubted = written in (
        "round 2 K vs A",
        "round 2: vs A",
        "banker 2: K punter A",
        "game Anna 5: Bo",
    )
    assert bool(refusals(command, written)) == is_doubted
    results = objects(command, as_written(written) if is_doubted else written)
    assert results[0]["tags"].get("label") == label
    assert meaning(results) == meaning(objects(command, plain))
    assert results[0]["type"] != "error"


def test_a_bad_word_at_the_end_of_a_round_does_not_take_the_next_label():
    bad, good = objects("club", "1. K vs nonsense\n2. K vs A")
    assert (bad["type"], good["tags"]["label"]) == ("error", "2")
    assert meaning([good]) == meaning(objects("club", "K vs A"))
