"""Every sign that the program prints has a form for a stream that lacks it."""

import ast
import unicodedata

import pytest
from catalogue import CATALOGUES, SOURCE
from helpers import finish, spawn

from ecarte_cli.output.formats import Screen, plain_form


def own_text():
    for path in (*SOURCE.glob("output/**/*.py"), *SOURCE.glob("cli/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value
    for path in CATALOGUES:
        yield path.read_text("utf-8")


def test_every_sign_has_a_plain_form():
    signs = {
        sign
        for sign in set("".join(own_text()))
        if sign.isprintable() or unicodedata.category(sign) == "Zs"
        if not sign.isascii() and not unicodedata.name(sign).startswith("CYRILLIC")
    }
    assert {"±", "♠", "é"} <= signs
    assert {sign for sign in signs if "\\" in plain_form(sign)} == set()


def test_only_what_the_encoding_lacks_is_replaced():
    assert Screen("koi8-r").legible("Д♠ — 5 ± 1 李") == r"Дs - 5 +/- 1 \u674e"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_help_has_no_escapes(language):
    status, out, _ = finish(spawn(f"--lang {language} --help", env={"PYTHONIOENCODING": "koi8-r"}))
    assert (status, b"\\x" in out, b"\\u" in out) == (0, False, False)
