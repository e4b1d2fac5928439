"""Cut a stream into lines: no comments, and one plain form for spaces, dashes, quotes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TextIO

from ..model.findings import Unreadable
from ..model.origin import Line
from . import limits
from .vocabulary.cards import CARD
from .vocabulary.spellings import CLUB, OLD

INNER_QUOTE = "＂"  # stands for a plain quotation mark inside a name in other marks

# Invisible characters, and a word that has some inside it.
_NO_WIDTH = "\u200b\u200e\u200f\u2060\ufeff"
_SPLIT_WORD = rf"\b[^\W\d]++(?:[{_NO_WIDTH}]++[^\W\d]++)+"
_QUOTES = '"“”„‟«»'
_PAIRS = (('"', '"'), ("«", "»"), ("“", "”"), ("„", "[“”]"))
_INNER = "|".join(rf"(?!\1){opening}[^{_QUOTES}]+{closing}" for opening, closing in _PAIRS)
# A quoted name that has other quotation marks inside it.
_NESTED = f'(["“„«])(?:[^{_QUOTES}]*(?:{_INNER}))+[^{_QUOTES}]*["“”»](?![^ ,:;])'

# Each character gives way to exactly one, so that columns do not move.
_PLAIN_FORMS = str.maketrans(
    {
        **dict.fromkeys(f"\t\x1a\x1f\xa0\u1680\u202f\u205f\u3000{_NO_WIDTH}", " "),
        **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
        **dict.fromkeys("\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"),
        **dict.fromkeys("‐‑‒–—―−", "-"),
        **dict.fromkeys("“”„‟«»", '"'),
        **dict.fromkeys("‘’‚‛ʼ", "'"),
    }
)
_unusual = re.compile(f"[{''.join(map(chr, _PLAIN_FORMS))}\ufffd]").search
undecoded = re.compile("[\0\ufffd\ud800-\udfff]").search
# A part of a line: it ends at a semicolon or a comment that is outside quotes and tags.
_PART = re.compile(r'(?:^|(?<=[;\n]))((?:"[^"\n]*"|\[\w+ [^][\n]*]|[^#;\n])*)(?:#.*)?')


def raw_lines(stream: TextIO) -> Iterator[str]:
    """Yield the lines of a stream, never reading more at once than a line may hold.

    A line past the limit comes in pieces, for `skip_rest`. `stream` must give U+FFFD for the bytes
    that it cannot decode.
    """
    return iter(partial(stream.readline, limits.LINE + 1), "")


def skip_rest(raw: str, raws: Iterator[str]) -> None:
    """Pass over what is left of a line that is too long."""
    for _ in range(limits.SKIPPED // limits.LINE):
        if len(raw) <= limits.LINE or raw[-1] == "\n":
            return
        raw = next(raws, "")
    raise Unreadable("file/endless")


def read_lines(raws: Iterator[str], first: int = 1) -> Iterator[Line]:
    """Turn raw lines into numbered lines of the notation, split at semicolons, less comments."""
    most = limits.LINE
    for number, raw in enumerate(raws, first):
        text = raw.removesuffix("\n")
        if len(text) > most:
            head = _parts(text[:200], number)[0]
            fault = head.fault or Unreadable("too-long/line", 0, most=most)
            yield replace(head, fault=fault, goes_on=False)
            skip_rest(raw, raws)
        elif (
            text.isprintable()
            and "#" not in text
            and ";" not in text
            and (text.isascii() or not _unusual(text))
        ):
            yield Line(text, number, text)  # a shortcut for speed: most lines are plain
        else:
            yield from _parts(text.lstrip("\ufeff"), number)


def _parts(text: str, number: int) -> list[Line]:
    """Split a line of a file at its semicolons, dropping comments and marking bad bytes."""
    lines = []
    for part in _PART.finditer(plain_forms(text)):
        found = undecoded(part[0])
        fault = found and Unreadable("encoding", found.start())
        lines.append(Line(part[1], number, text, part.start(), fault, goes_on=True))
    lines[-1].goes_on = False
    return lines


def plain_forms(text: str, *, quotes: bool = True) -> str:
    """Replace unusual spaces, dashes and quotation marks with plain ones, keeping the length.

    Quotation marks inside a quoted name are kept apart from those around it. With `quotes` false,
    all of `text` is one name, and keeps the quotation marks that it has.
    """
    if not _unusual(text):
        return text
    text = re.sub(_SPLIT_WORD, _joined, text)
    plain = list(text.translate(_PLAIN_FORMS))
    if quotes:
        insides = [range(name.start() + 1, name.end() - 1) for name in re.finditer(_NESTED, text)]
    else:
        insides = [range(len(text))]
    for inside in insides:
        for at in inside:
            if text[at] in _QUOTES:
                plain[at] = text[at].replace('"', INNER_QUOTE) if quotes else text[at]
    return "".join(plain)


def _joined(word: re.Match[str]) -> str:
    """Rejoin a word that zero-width characters have split, unless it holds a keyword or a card.

    Such a character parts keywords and cards, as a space would, but does not split a name.
    """
    parts = re.split(f"[{_NO_WIDTH}]", word[0].lower())
    has_keyword = any(CLUB.reserved(part) or OLD.reserved(part) for part in parts)
    if has_keyword or re.fullmatch(CARD, parts[-1]):
        return word[0]
    return re.sub(f"[{_NO_WIDTH}]", "\xad", word[0])
