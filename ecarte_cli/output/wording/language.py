"""The language of the output. Catalogues are compiled from locale/*.po at build time."""

import gettext
import os

LANGUAGES = ("en", "ru")

_FOLDER = os.path.join(os.path.dirname(__file__), "locale")
_catalogue = gettext.NullTranslations()


def speak(language: str | None) -> None:
    """None is the locale's language."""
    global _catalogue
    _catalogue = gettext.translation(
        "ecarte", _FOLDER, [language] if language else None, fallback=True
    )


def translate(message: str) -> str:
    return _catalogue.gettext(message)


def translate_count(one: str, many: str, number: int) -> str:
    return _catalogue.ngettext(one, many, abs(number))
