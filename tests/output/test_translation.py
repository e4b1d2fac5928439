"""Russian output."""

import gettext
import json
import re
from string import Formatter

import polib
import pytest
from catalogue import CATALOGUES, SOURCE, messages
from helpers import ANSWERS, EXAMPLES, call, finish, spawn
from mistakes import BAD, DOUBTED, WARNED

from ecarte_cli.cli.commands import ecarte

pytestmark = pytest.mark.usefixtures("remembered_advice")


def fields(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.name)
def test_every_message_has_a_translation_with_its_placeholders(path):
    catalogue = polib.pofile(path)
    compiled = gettext.translation("ecarte", SOURCE / "output/wording/locale", [path.stem])
    assert {entry.msgid: entry.msgid_plural for entry in catalogue} == messages()
    for entry in catalogue:
        texts = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert (entry.translated(), len(texts)) == (True, 3 if entry.msgid_plural else 1), (
            entry.msgid
        )
        english = [entry.msgid, *[entry.msgid_plural] * (len(texts) - 1)]
        assert list(map(fields, texts)) == list(map(fields, english)), entry.msgid
        assert compiled.gettext(entry.msgid) == texts[0], "install the package again"


def english_in(text, given):
    """Latin words that are not the writer's own, a code, an option or a command."""
    text = re.sub(r'[\w-]+=\S+|[\w-]+\(\d\)|--[\w-]+|"ecarte \w+"|\S*[/.]\w+', "", text)
    allowed = {"ecarte", "advise", "russian", "cavendish", "utf", "CSV", "forced", "optional"}
    return (
        set(re.findall(r"\b[A-Za-z]{3,}\b", text)) - set(re.findall("[A-Za-z]+", given)) - allowed
    )


@pytest.mark.parametrize(
    "path", sorted(EXAMPLES.glob("*.[tc][xs][tv]")), ids=lambda path: path.name
)
def test_tables_are_all_in_russian_and_fit(path):
    command = path.name.partition("-")[0]
    options = {"old": "--explain --review", "report": "--by date"}.get(command, "--explain")
    table, markdown = (
        call(f"{command} --lang ru {options} --format {x}", path).output
        for x in ("table", "markdown")
    )
    assert english_in(table + markdown, "Anna Boris Vera Gleb Ivan Olga") == set()
    assert max(map(len, table.splitlines())) <= 80


def test_errors_and_doubts_are_all_in_russian():
    for command, marked, *_ in (*BAD, *DOUBTED, *WARNED):
        text = marked.replace("^", "")
        message = call(command, "--lang", "ru", "-e", text).stderr.splitlines()[0]
        assert english_in(re.sub('"[^"]*"', "", message), text) == set(), message


@pytest.mark.parametrize("command", ["", *ecarte.commands])
def test_the_help_is_in_russian_and_its_examples_work(command, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(EXAMPLES)
    monkeypatch.chdir(tmp_path)
    text = call(f"{command} --help --lang ru").stdout
    values = "table markdown csv json jsonl brief sheet notation source more trumps wins"
    values += " dmy mdy month year game stake Olga"
    given = f"{values} {' '.join(ecarte.commands)} {' '.join(re.findall('[A-Z]{3,}', text))}"
    assert english_in(text, given) == set()
    examples = re.findall("(?m)^    ecarte (.*)", text)
    assert {call(example, typed=ANSWERS).exit_code for example in examples} == {0}


@pytest.mark.parametrize("mistake", ["--formt x", "--format x", "--format", "--strict=1", "clab"])
def test_usage_errors_are_in_russian(mistake):
    result = call(f"--lang ru {mistake}")
    assert (result.exit_code, "Ошибка" in result.stderr) == (2, True)
    assert english_in(re.sub("'.*?'|Вызов.*", "", result.stderr), "") == set()


def test_the_examples_at_the_table_can_be_typed():
    for language, word in (("en", "help"), ("ru", "помощь")):
        told = call(f"live --lang {language}", typed=f"{word}\n").stdout
        examples = re.search(r"(?m)(^ {6}.*\n)+", told)[0].splitlines()
        result = call("--format brief -e", "\n".join(examples))
        assert (len(examples), result.exit_code, result.stderr) == (10, 0, "")


@pytest.mark.parametrize(
    ("chips", "words"), [(1, "1 фишка"), (2, "2 фишки"), (11, "11 фишек"), (1021, "1\xa0021 фишка")]
)
def test_plurals(chips, words):
    assert f"В банке {words}." in call(f"club --lang ru -e 'bank Ivan {chips}; A vs A'").stdout


def test_only_words_for_people_change():
    def out(language, form):
        return call(f"old --lang {language} --format {form}", EXAMPLES / "old-deals.txt").stdout

    assert [out("ru", form) for form in ("csv", "brief")] == [
        out("en", form) for form in ("csv", "brief")
    ]
    russian, english = (json.loads(out(language, "json")) for language in ("ru", "en"))
    assert "на Д♣ нужно было класть К♣" in russian[2]["notes"][0]["message"]
    for note in (note for each in russian + english for note in each["notes"]):
        del note["message"]
    assert russian == english


@pytest.mark.parametrize(("options", "word"), [("", "ан-карт"), ("--lang en", "an-carte")])
def test_the_locale_chooses_the_language(options, word):
    process = spawn(f"club {options} A vs A", env={"LANGUAGE": "", "LC_ALL": "ru_RU.UTF-8"})
    assert word in finish(process)[1].decode()
