"""Choose the language of the output, and translate messages into it.

Catalogues are compiled from locale/*.po at build time.
"""

import gettext
import os
import sys
from itertools import takewhile

LANGUAGES = ("en", "ru")

_FOLDER = os.path.join(os.path.dirname(__file__), "locale")
_catalogue = gettext.NullTranslations()


def speak(language: str | None) -> None:
    """Set the language of all output; None takes it from the locale."""
    global _catalogue
    wanted = [language] if language else _preferred()
    # English has no catalogue, so gettext would pass over it to a language that is wanted less.
    before_english = takewhile(lambda name: not name.startswith("en"), wanted)
    _catalogue = gettext.translation("ecarte", _FOLDER, before_english, fallback=True)
    # click words its own messages in gettext's default domain, which heeds only the environment.
    gettext.bindtextdomain(gettext.textdomain("ecarte"), _FOLDER)
    os.environ["LANGUAGE"] = _catalogue.info().get("language", "C")


def _preferred() -> list[str]:
    """Return the languages that the environment asks for, the most wanted first.

    As in GNU gettext, and not in Python's, LANGUAGE counts for nothing in the C locale.
    """
    locale = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG") or _system()
    return [] if locale in ("C", "POSIX") else (os.getenv("LANGUAGE") or locale).split(":")


def _system() -> str:
    """Return the language of Windows, which sets no variable for it, or "C" on any other system."""
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        return windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "C")
    return "C"


def translate(message: str) -> str:
    return _catalogue.gettext(message)


def translate_count(one: str, many: str, number: int) -> str:
    """Translate a message in the singular or plural form that a number requires."""
    return _catalogue.ngettext(one, many, abs(number))
