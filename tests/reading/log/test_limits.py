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
