"""JSON fits its schema."""

import json

import jsonschema
import pytest
from helpers import EXAMPLE_CALLS, call, objects

pytestmark = pytest.mark.usefixtures("remembered_advice")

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


@pytest.mark.parametrize(("command", "path"), EXAMPLE_CALLS)
def test_examples_are_judged_and_fit_the_schema(validator, command, path):
    whole, lines = call(command, "--json", path), call(command, "--format", "jsonl", path)
    assert whole.exit_code == lines.exit_code == 0
    assert json.loads(whole.stdout) == [json.loads(line) for line in lines.stdout.splitlines()]
    validator.validate(json.loads(whole.stdout))


def test_errors_spoiled_results_and_rules_fit_the_schema(validator):
    runs = [call(command, "--json", "-e", text) for command, text in SPOILED]
    rules = [call("rules --json"), call("rules --json club old --rules cavendish")]
    for result in [*runs, call("club --json no/such/file"), *rules]:
        results = json.loads(result.stdout)
        assert results
        validator.validate(results)


@pytest.mark.parametrize(("command", "text"), SPOILED)
def test_the_schema_refuses_an_unknown_status_or_key(validator, command, text):
    result = objects(command, text)[-1]
    assert validator.is_valid([result])
    assert not validator.is_valid([{**result, "status": "lost"}])
    assert not validator.is_valid([{**result, "luck": 1}])
