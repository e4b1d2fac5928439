"""The limits on the size of input."""

import pytest
from helpers import call, objects


@pytest.mark.parametrize(("size", "result"), [(16_384, "2 0"), (16_385, "error")])
def test_a_record_may_be_as_long_as_its_limit(size, result):
    record = "elder\ntakes".ljust(size - 1) + "5"
    assert call("old --format brief -e", record).stdout == f"{result}\n"


def test_a_long_line_or_record_costs_no_other():
    for excess in ("x" * 200_000, "Ks 7s\n" * 5000):
        log = f"deal elder takes 3\ndeal play {excess}\nelder takes 4\ndeal elder takes 5"
        results = [each.get("code", each["type"]) for each in objects("old", log)]
        assert results == ["deal", "too-long", "deal"]


@pytest.mark.parametrize("excess", [0, 1])
@pytest.mark.parametrize(
    ("most", "make"),
    [
        (65_536, lambda size: "K vs A #".ljust(size, "x")),
        (16_384, lambda size: "K vs".ljust(size - 1) + "A"),
        (100, lambda size: f"K vs A stake {'x' * size} 1"),
        (100, lambda size: "".join(f"[t{n} x]\n" for n in range(size)) + "[t0 y]\nK vs A"),
        (12, lambda size: f"K vs A stake +{'9' * size}"),
    ],
    ids=["line", "record", "name", "tags", "number"],
)
def test_each_limit_is_exact(most, make, excess):
    *results, last = objects("club", make(most + excess) + "\nA vs K")
    assert [each["code"] for each in results if "code" in each] == ["too-long"] * excess
    assert last["showdowns"][0]["verdict"] == "banker"


@pytest.mark.parametrize(("titles", "kind"), [(29, "round"), (30, "error")])
def test_a_header_lies_within_30_lines_of_the_top(titles, kind):
    assert (
        objects("club --from sheet", "Friday\n" * titles + "banker,punter\nK,A")[0]["type"] == kind
    )


@pytest.mark.parametrize(("size", "kind"), [(16_384, "round"), (16_385, "error")])
def test_a_row_is_a_record(size, kind):
    sheet = f"banker,punter,id\n{'K,A,'.ljust(size, 'x')}\nK,A"
    assert [each["type"] for each in objects("club --from sheet", sheet)] == [kind, "round"]
