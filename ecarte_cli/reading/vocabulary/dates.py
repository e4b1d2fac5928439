"""The usual ways to write a day, in both languages."""

import re
from contextlib import suppress
from datetime import datetime

from ...model.dates import Date, Day
from ...model.players import fold
from ..memo import remembered
from .spellings import expanded

_MONTHS = (
    "jan(/uary), янв(/арь/аря)",
    "feb(/ruary), фев(/р/раль/раля)",
    "mar(/ch), мар(/т/та)",
    "apr(/il), апр(/ель/еля)",
    "may, ма(й/я)",
    "jun(/e), июн(/ь/я)",
    "jul(/y), июл(/ь/я)",
    "aug(/ust), авг(/уст/уста)",
    "sep(/t/tember), сен(/т/тябрь/тября)",
    "oct(/ober), окт(/ябрь/ября)",
    "nov(/ember), ноя(/б/брь/бря)",
    "dec(/ember), дек(/абрь/абря)",
)
_IDLE = (
    "mon(/day), tue(/s/sday), wed(/nesday), thu(/r/rs/rsday), fri(/day), sat(/urday), sun(/day), "
    "the, of, at, st, nd, rd, th, пн, вт, ср, чт, пт, сб, вс, понедельник, вторник, среда, "
    "четверг, пятница, суббота, воскресенье, г, год(/а), го, в"
)
_WORDS = {word: f"m{number}" for number, row in enumerate(_MONTHS, 1) for word in expanded(row)}
_WORDS |= dict.fromkeys(expanded(_IDLE), "")

# A month's name has become m and its number. Where the parts have dots between them, the day is
# first; otherwise every format that fits is a day that may be meant.
_FORMATS = (
    "%Y %m %d", "%Y%m%d", "%d %m %Y", "%d %m %y", "%d %m",
    "%d m%m %Y", "%d m%m %y", "%d m%m", "m%m %d %Y", "m%m %d %y", "m%m %d", "%Y m%m %d",
)  # fmt: skip
_MONTH_FIRST = ("%m %d %Y", "%m %d %y", "%m %d")
_SHAPES = {x: re.sub("%.", "##", x.replace("%Y", "####")) for x in _FORMATS + _MONTH_FIRST}
_HASHES = str.maketrans("0123456789", "#" * 10)
_ZONE = (
    r"(?:utc|gmt)(?: ?[-+−]\d\d?(?::?\d\d)?)?|[-+−]\d\d(?::?\d\d)?"
    r"|z|[a-z]{1,2}[sd]t|[cew]et|msk|мск"
)
_TIME = re.compile(
    r"(?:^|[ ,t])(?P<hour>[01]?\d|2[0-3])(?::(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d)(?:\.\d+)?)?"
    rf"|(?= ?[ap]\.?m)) ?(?:(?P<half>[ap])\.?m\.?)?(?: ?(?:{_ZONE}))?(?: \([^()]+ time\))?$",
    re.IGNORECASE,
)
_LONGEST = 80  # characters


def read_date(text: str) -> Date | None:
    text = fold(_plainly_spaced(text))
    if len(text) > _LONGEST:
        return None
    seconds = None
    if time := _TIME.search(text):
        seconds = _seconds(time)
        text = text[: time.start()]
    days = _days(text)
    return Date(days, seconds) if days else None


def without_time(text: str) -> str:
    """Return a date as it was written, less the time of day that may end it."""
    return _TIME.sub("", _plainly_spaced(text)).rstrip(" ,")


def is_time(text: str) -> bool:
    return _TIME.fullmatch(fold(_plainly_spaced(text)).replace(".", ":")) is not None


def is_month(word: str) -> bool:
    return bool(_WORDS.get(fold(word)))


def is_date_word(word: str) -> bool:
    return fold(word).rstrip(".") in _WORDS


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
    parts = re.findall(r"\d+|[^\W\d]+|[^\w\s,./'-]", text)
    plain = " ".join(filter(None, (_WORDS.get(part, part) for part in parts)))
    forms = _FORMATS + _MONTH_FIRST * (not re.search(r"\d\. ?\d", text))
    shape = re.sub(r"\b(m?)\d\d?\b", r"\1##", plain).translate(_HASHES)
    found: dict[Day, None] = {}
    for form in (x for x in forms if _SHAPES[x] == shape):
        has_year = "%y" in form.lower()
        with suppress(ValueError):  # a leap year stands in, so that 29 February is a day
            read = datetime.strptime(
                plain + " 2000" * (not has_year), form + " %Y" * (not has_year)
            )
            found[Day(read.year if has_year else None, read.month, read.day)] = None
    return tuple(found)
