"""The environment chooses the language, by the rules of GNU gettext."""

import pytest
from helpers import call

RUSSIAN, ENGLISH = "ан-карт", "an-carte"


@pytest.mark.parametrize(
    ("settings", "options", "verdict"),
    [
        # The locale is the first of three variables that is not empty.
        ("LANG=ru_RU.UTF-8", "", RUSSIAN),
        ("LC_ALL= LC_MESSAGES= LANG=ru_RU.UTF-8 LANGUAGE=", "", RUSSIAN),
        ("LC_MESSAGES=ru_RU.UTF-8 LANG=C", "", RUSSIAN),
        ("LC_ALL=en_GB.UTF-8 LC_MESSAGES=ru_RU.UTF-8", "", ENGLISH),
        ("LC_CTYPE=ru_RU.UTF-8", "", ENGLISH),
        # LANGUAGE counts for nothing in the C locale, however that comes about.
        ("LANGUAGE=ru LC_ALL=C LANG=ru_RU.UTF-8", "", ENGLISH),
        ("LANGUAGE=ru LC_ALL=POSIX", "", ENGLISH),
        ("LANGUAGE=ru LC_MESSAGES=C LANG=ru_RU.UTF-8", "", ENGLISH),
        ("LANGUAGE=ru LANG=C", "", ENGLISH),
        ("LANGUAGE=ru", "", ENGLISH),
        # Elsewhere it replaces the locale, and the first language that is spoken wins.
        ("LANGUAGE=ru LC_ALL=en_GB.UTF-8 LANG=C", "", RUSSIAN),
        ("LANGUAGE=uk:ru_RU:en LANG=en_GB.UTF-8", "", RUSSIAN),
        ("LANGUAGE=en:ru LANG=ru_RU.UTF-8", "", ENGLISH),
        ("LANGUAGE=fr:en_GB:ru LANG=ru_RU.UTF-8", "", ENGLISH),
        ("LANGUAGE=C:ru LANG=ru_RU.UTF-8", "", ENGLISH),
        ("LANGUAGE=fr LANG=ru_RU.UTF-8", "", ENGLISH),
        # The option outranks them all.
        ("LC_ALL=C", "--lang ru", RUSSIAN),
        ("LANGUAGE=ru LANG=ru_RU.UTF-8", "--lang en", ENGLISH),
    ],
)
def test_the_language_of_a_verdict(settings, options, verdict, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for setting in settings.split():
        monkeypatch.setenv(*setting.split("="))
    assert verdict in call(f"club {options} A vs A").stdout
