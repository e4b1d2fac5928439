"""The tables of cases that the `test_edges_of_*` files are written with.

Those files have thousands of rows, and most take less time to run than pytest takes to set up a
test. So a whole table is one test, which reports every row that fails.
"""

import inspect

import pytest


def for_each(names, rows):
    """Make a decorator that runs a test on each row, as `pytest.mark.parametrize` would."""
    if isinstance(names, str):
        names, rows = [names], [[row] for row in rows]

    def decorate(test):
        def run(**fixtures):
            failures = []
            for row in rows:
                try:
                    test(**fixtures, **dict(zip(names, row, strict=True)))
                except (Exception, pytest.fail.Exception) as failure:
                    failures.append(f"{row!r:.300}\n    {failure!r:.300}")
            assert not failures, "\n".join(failures)

        parameters = inspect.signature(test).parameters.values()
        run.__signature__ = inspect.Signature([x for x in parameters if x.name not in names])
        return run

    return decorate


def cases(texts_by_answer):
    """Run a test on each `text`, with the answer that is `expected` of it."""
    rows = [(text, answer) for answer, texts in texts_by_answer.items() for text in texts]
    return for_each(("text", "expected"), rows)


def sides(yes, no):
    """Run a test on the texts for which it should find true, and then false."""
    return cases({True: yes, False: no})


def test_a_table_reports_each_row_that_fails_and_no_other():
    @sides(["1", "one"], ["2", "two"])
    def is_number(text, expected):
        assert text.isdigit() == expected

    with pytest.raises(AssertionError) as raised:
        is_number()
    reported = [line for line in str(raised.value).splitlines() if line.strip().startswith("(")]
    assert [line.strip() for line in reported] == ["('one', True)", "('2', False)"]
