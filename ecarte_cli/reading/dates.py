"""Read the usual ways to write a day and a time, in every language."""

import re
from contextlib import suppress
from datetime import datetime
from functools import cache

from ..model.dates import Date, DateOrder, Day
from ..model.origin import Line
from ..model.players import fold
from .memo import remembered
from .vocabulary.languages import LANGUAGES, all_words
from .vocabulary.languages.vocabulary import expanded
from .vocabulary.words import WEEKDAYS

# What each word of a date becomes: m and its number for a month, and nothing for the rest.
_WORDS = {
    word: f"m{number}"
    for language in LANGUAGES
    for number, row in enumerate(language.months, 1)
    for word in expanded(row)
}
_WORDS |= dict.fromkeys(WEEKDAYS | all_words(lambda language: language.idle_in_dates), "")
# A month's name has become m and its number. Where the parts have dots between them, the day is
# first; otherwise every format that fits is a day that may be meant.
_FORMATS = (
    "%Y %m %d", "%Y%m%d", "%d %m %Y", "%d %m %y", "%d %m",
    "%d m%m %Y", "%d m%m %y", "%d m%m", "m%m %d %Y", "m%m %d %y", "m%m %d", "%Y m%m %d",
)  # fmt: skip
_MONTH_FIRST = ("%m %d %Y", "%m %d %y", "%m %d")
# Each format with # for every digit, so that only those of the right shape need be tried.
_SHAPES = {form: re.sub("%.", "##", form.replace("%Y", "####")) for form in _FORMATS + _MONTH_FIRST}
_HASHES = str.maketrans("0123456789", "#" * 10)
_LOCAL_ZONES = "|".join(sorted(all_words(lambda language: language.time_zones)))
_ZONE = (
    r"(?:utc|gmt)(?: ?[-+−]\d\d?(?::?\d\d)?)?|[-+−]\d\d(?::?\d\d)?"
    rf"|z|[a-z]{{1,2}}[sd]t|[cew]et|{_LOCAL_ZONES}"
)
_TIME = (
    r"(?:^|[ ,t])(?P<hour>[01]?\d|2[0-3])(?::(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d)(?:\.\d+)?)?"
    rf"|(?= ?[ap]\.?m)) ?(?:(?P<half>[ap])\.?m\.?)?(?: ?(?:{_ZONE}))?(?: \([^()]+ time\))?$"
)
_LONGEST = 80  # characters
_FIGURES = re.compile(
    r" *((?:\d{4}([-./] ?)\d\d?\2\d\d?|\d\d?([-./] ?)\d\d?\3(?:\d\d){1,2}"
    r"|\d\d\.\d\d|\d\d?/\d\d?|20\d{6})(?:[ T]\d\d?(?::\d\d){1,2})?)"
    r"(?: ?г)?[.:, ]*"
)
# A day in figures, perhaps after a weekday and before a word such as "at" or "года".
_DAY_IN_FIGURES = r"(?:[^\W\d]{2,}[.,]* )?(\d[\d ./-]*?)[ ,]*(?:[^\W\d]++\.? ?)*"
_UNLIKE_CARDS = r"\d{4}|^\d+/[\d/]+$|^\d+\.(?!10$)\d\d[\d.]*$"  # 7.10 is two cards


def read_date(text: str) -> Date | None:
    """Read a text as a date, with every day that it may mean, or return None if it is no date."""
    text = fold(_plainly_spaced(text))
    if len(text) > _LONGEST:
        return None
    seconds = None
    if time := _time_pattern().search(text):
        seconds = _seconds(time)
        text = text[: time.start()]
    days = _days(text)
    return Date(days, seconds, _order_shown(text)) if days else None


def date_on(line: Line) -> str | None:
    """Return the text of a line that holds only a date, or figures written like one; else None."""
    if found := _FIGURES.fullmatch(line.words):
        return line.text[line.start :][slice(*found.span(1))]
    words = line.words.strip(" .:,")
    if read_date(words) and _can_only_be_date(words):
        return line.text[line.start + line.words.index(words) :][: len(words)]
    return None


def _can_only_be_date(words: str) -> bool:
    """Whether words that spell a date cannot be cards or stakes, as "10 9" and "Sun 3, Mon 5" can.

    The name of a month settles it. So does a time, a year in full, or the look of 4/12 or 4.12.
    """
    if any(map(is_month, re.findall(r"[^\W\d]+", words))):
        return True
    day = without_time(words)
    if not (figures := re.fullmatch(_DAY_IN_FIGURES, day)):
        return False
    has_time = day.split() != words.split()
    return has_time or re.search(_UNLIKE_CARDS, figures[1]) is not None


def _order_shown(text: str) -> DateOrder | None:
    """Tell whether a date in figures can only have its day first, or only its month."""
    found = re.search(r"(?<![\d./-])(\d\d?) ?[/-] ?(\d\d?)(?!\d)", text)
    if not found or max(int(found[1]), int(found[2])) <= 12:
        return None
    return "dmy" if int(found[1]) > int(found[2]) else "mdy"


def without_time(text: str) -> str:
    """Return a date as it was written, less the time of day that may end it."""
    return _time_pattern().sub("", _plainly_spaced(text)).rstrip(" ,")


def is_time(text: str) -> bool:
    """Tell whether a text is only a time of day, such as "19:30" or "7.30 pm"."""
    return _time_pattern().fullmatch(fold(_plainly_spaced(text)).replace(".", ":")) is not None


def is_month(word: str) -> bool:
    """Tell whether a word is the name of a month, in full or cut short."""
    return bool(_WORDS.get(fold(word)))


def is_date_word(word: str) -> bool:
    """Tell whether a word may stand in a date: a month, a weekday, or a word such as "of"."""
    return fold(word).rstrip(".") in _WORDS


@cache
def _time_pattern() -> re.Pattern[str]:
    """Compile the pattern for a time of day when it is first needed, to keep start-up quick."""
    return re.compile(_TIME, re.IGNORECASE)


def _plainly_spaced(text: str) -> str:
    """Make each run of spaces of any kind into one ordinary space."""
    return " ".join(text.replace("\u200b", " ").split())


def _seconds(time: re.Match[str]) -> int:
    """Count the seconds since midnight, which is 12 am. A time zone is ignored."""
    hour = int(time["hour"])
    if time["half"]:
        hour = hour % 12 + (12 if time["half"] == "p" else 0)
    return 3600 * hour + 60 * int(time["minute"] or 0) + int(time["second"] or 0)


@remembered
def _days(text: str) -> tuple[Day, ...]:
    """List every day that a date may mean: "3/4" is 3 April or 4 March."""
    parts = re.findall(r"\d+|[^\W\d]+|[^\w\s,./'-]", text)
    plain = " ".join(filter(None, (_WORDS.get(part, part) for part in parts)))
    has_dots = re.search(r"\d\. ?\d", text)
    forms = _FORMATS if has_dots else _FORMATS + _MONTH_FIRST
    shape = re.sub(r"\b(m?)\d\d?\b", r"\1##", plain).translate(_HASHES)
    days = []
    for form in forms:
        if _SHAPES[form] == shape:
            with suppress(ValueError):
                days.append(_day_in_format(plain, form))
    return tuple(dict.fromkeys(days))


def _day_in_format(text: str, form: str) -> Day:
    """Read a day in one `strptime` format, or raise ValueError."""
    if "%y" in form.lower():
        read = datetime.strptime(text, form)
        return Day(read.year, read.month, read.day)
    read = datetime.strptime(f"{text} 2000", f"{form} %Y")  # a leap year, to allow 29 February
    return Day(None, read.month, read.day)
