"""Each declared rule has its sentences, its words and its place in the manual."""

import re

import polib
from catalogue import CATALOGUES
from helpers import ROOT, call, objects

from ecarte_cli.model.house_rules import HOUSE_RULES, Rules
from ecarte_cli.model.rule_book import RULE_BOOK
from ecarte_cli.model.topics import TOPICS
from ecarte_cli.output.wording.basis import QUESTIONS, RULES
from ecarte_cli.reading.vocabulary.languages import LANGUAGES


def sentences_wanted():
    """The keys of `RULES`. Each value that is a word has a sentence, and all numbers share one."""
    for code in RULE_BOOK:
        if rule := HOUSE_RULES.get(code):
            yield from (code if each.isdigit() else f"{code}={each}" for each in rule.values)
        if not rule or rule.is_sum:
            yield code


def mismatches(table, keys, wanted):
    yield from (f"{table} lacks {key}" for key in sorted(set(wanted) - set(keys)))
    yield from (f"{table} has {key}, of no rule" for key in sorted(set(keys) - set(wanted)))


def omissions():
    for name, rule in HOUSE_RULES.items():
        if name not in RULE_BOOK:
            yield f"{name} comes after {rule.after}, which is not in the rule book"
    yield from mismatches("RULES in wording/basis.py", RULES, [*sentences_wanted()])
    yield from mismatches("QUESTIONS in wording/basis.py", QUESTIONS, HOUSE_RULES)
    for code in HOUSE_RULES.keys() & RULES.keys():
        if "{value}" not in RULES[code]:
            yield f"the sentence of {code} lacks its {{value}}"

    for number, language in enumerate(LANGUAGES, 1):
        yield from mismatches(
            f"`topics` of language {number} in LANGUAGES", language.topics, TOPICS
        )
    for path in CATALOGUES:
        translated = {entry.msgid for entry in polib.pofile(path).translated_entries()}
        for text in [*RULES.values(), *QUESTIONS.values()]:
            if text not in translated:
                yield f'{path.name} lacks "{text}"'

    manual = (ROOT / "man/ecarte-rules.7").read_text("utf-8").replace(r"\-", "-")
    for code in RULE_BOOK.keys() - set(re.findall(r"[\w-]+", manual)):
        yield f"ecarte-rules.7 lacks the rule {code}"
    for name, rule in HOUSE_RULES.items():
        default = rule.value_in(Rules())
        values = default if default.isdigit() else "|".join(rule.values)
        if not re.search(f'{name} "?={re.escape(values)}', manual):
            yield f"ecarte-rules.7 lacks the house rule {name}={values}"


def test_no_rule_lacks_anything():
    missing = list(omissions())
    assert not missing, "\n".join(missing)


def test_a_rule_with_no_wording_goes_by_its_code(monkeypatch):
    monkeypatch.delitem(RULES, "king-saves=yes")
    monkeypatch.delitem(QUESTIONS, "king-saves")
    assert call("rules").exit_code == 0
    assert "The text says that king-saves=yes." in call("rules king").stdout
    basis = objects("old --explain", "elder stands, king, takes 2")[0]["basis"]
    assert basis[-1]["message"] == "King-saves=yes."
