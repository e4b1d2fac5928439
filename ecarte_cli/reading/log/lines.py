"""Cut a stream into lines of words: no comments, and one plain form for spaces, dashes, quotes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TextIO

from ...model.findings import Unreadable
from ...model.origin import Line
from .. import limits
from ..vocabulary.cards import CARD
from ..vocabulary.phrases import INNER_QUOTE
from ..vocabulary.spellings import CLUB, OLD

_NO_WIDTH = "\u200b\u200e\u200f\u2060\ufeff"
_SPLIT_WORD = rf"\b[^\W\d]++(?:[{_NO_WIDTH}]++[^\W\d]++)+"
_QUOTES = '"“”„‟«»'
_PAIRS = (('"', '"'), ("«", "»"), ("“", "”"), ("„", "[“”]"))
_INNER = "|".join(rf"(?!\1){opening}[^{_QUOTES}]+{closing}" for opening, closing in _PAIRS)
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
_PART = re.compile(r'(?:^|(?<=[;\n]))((?:"[^"\n]*"|\[\w+ [^][\n]*]|[^#;\n])*)(?:#.*)?')


def raw_lines(stream: TextIO) -> Iterator[str]:
    """`stream` must stand U+FFFD for the bytes that it cannot decode. A line past the limit comes
    in pieces, for `skip_rest`."""
    return iter(partial(stream.readline, limits.LINE + 1), "")


def skip_rest(raw: str, raws: Iterator[str]) -> None:
    """Pass over what is left of a line that is too long."""
    for _ in range(limits.SKIPPED // limits.LINE):
        if len(raw) <= limits.LINE or raw[-1] == "\n":
            return
        raw = next(raws, "")
    raise Unreadable("file/endless")


def read_lines(raws: Iterator[str], first: int = 1) -> Iterator[Line]:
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
            yield Line(text, number, text)  # as most are
        else:
            yield from _parts(text.lstrip("\ufeff"), number)


def _parts(text: str, number: int) -> list[Line]:
    lines = []
    for part in _PART.finditer(plain_forms(text)):
        found = undecoded(part[0])
        fault = found and Unreadable("encoding", found.start())
        lines.append(Line(part[1], number, text, part.start(), fault, goes_on=True))
    lines[-1].goes_on = False
    return lines


def plain_forms(text: str, *, quotes: bool = True) -> str:
    """Without `quotes`, all of `text` is one name, and keeps the quotation marks that it has."""
    if not _unusual(text):
        return text
    text = re.sub(_SPLIT_WORD, _joined, text)
    plain = list(text.translate(_PLAIN_FORMS))
    names = (
        (name.span() for name in re.finditer(_NESTED, text)) if quotes else [(-1, len(text) + 1)]
    )
    for start, end in names:
        for at in range(start + 1, end - 1):
            if text[at] in _QUOTES:
                plain[at] = text[at].replace('"', INNER_QUOTE if quotes else '"')
    return "".join(plain)


def _joined(word: re.Match[str]) -> str:
    """A mark of no width parts keywords and cards, as a space would, but does not split a name."""
    parts = re.split(f"[{_NO_WIDTH}]", word[0].lower())
    if any(CLUB.reserved(x) or OLD.reserved(x) for x in parts) or re.fullmatch(CARD, parts[-1]):
        return word[0]
    return re.sub(f"[{_NO_WIDTH}]", "\xad", word[0])
