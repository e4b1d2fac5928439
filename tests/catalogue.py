"""The messages that the source can show. Run this file to bring each .po file up to date."""

import ast
from pathlib import Path

import polib

SOURCE = Path(__file__).parents[1] / "ecarte_cli"
CATALOGUES = sorted(SOURCE.glob("output/wording/locale/*.po"))
CLICKS_OWN = {
    **dict.fromkeys(
        [
            "Usage:",
            "Options",
            "Aborted!",
            "Error: {message}",
            "Error: invalid input",
            "Try '{command} {option}' for help.",
            "Missing command.",
            "No such command {name!r}.",
            "No such option {name!r}.",
            "Option {name!r} does not take a value.",
            "Invalid value for {param_hint}: {message}",
        ],
        "",
    ),
    "Did you mean {possibility}?": "(Did you mean one of: {possibilities}?)",
    "Got unexpected extra argument ({args})": "Got unexpected extra arguments ({args})",
    "Option {name!r} requires an argument.": "Option {name!r} requires {nargs} arguments.",
    "{value!r} is not {choice}.": "{value!r} is not one of {choices}.",
}


def literals(node):
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(body=one, orelse=other):
            return literals(one) + literals(other)
    return []


def messages():
    """Each message, and its plural or an empty text."""
    found = dict(CLICKS_OWN)
    for path in sorted(SOURCE.glob("**/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("say" | "sentence" | "Column"), [first, *_]):
                    found |= dict.fromkeys(literals(first), "")
                case ast.Call(ast.Name("Question" | "Option"), args, keywords):
                    worded = (each for each in keywords if each.arg in ("notation", "clause"))
                    texts = [*args, *(each.value for each in worded)]
                    found |= {text: "" for each in texts for text in literals(each)}
                case ast.Call(ast.Name("say_count"), [one, many, *_]):
                    found[one.value] = many.value
                case ast.AnnAssign(_, ast.Subscript(ast.Name("Wordings")), ast.Dict(_, values)):
                    found |= {value.value: "" for value in values}
    return found


def update(path):
    catalogue = polib.pofile(path, wrapwidth=100)
    known = {entry.msgid: entry for entry in catalogue}
    catalogue[:] = [
        known.get(one)
        or polib.POEntry(msgid=one, msgid_plural=many, msgstr_plural={0: ""} if many else {})
        for one, many in messages().items()
    ]
    catalogue.save()


if __name__ == "__main__":
    for each in CATALOGUES:
        update(each)
