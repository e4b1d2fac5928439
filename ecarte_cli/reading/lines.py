"""Cut a stream into lines of words: no comments, and one plain form for spaces, dashes, quotes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TextIO

from ..findings import Unreadable
from ..origin import Line
from . import limits
from .card_words import CARD
from .spellings import CLUB, OLD

INNER_QUOTE = "＂"  # stands for a plain quotation mark inside a name in other marks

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
_undecoded = re.compile("[\0\ufffd\ud800-\udfff]").search
_PART = re.compile(r'(?:^|(?<=[;\n]))((?:"[^"\n]*"|[^#;\n])*)(?:#.*)?')


def read_lines(stream: TextIO) -> Iterator[Line]:
    """`stream` must stand U+FFFD for the bytes that it cannot decode."""
    for number, raw in enumerate(iter(partial(stream.readline, limits.LINE + 1), ""), 1):
        text = raw.removesuffix("\n")
        if len(text) > limits.LINE:
            head = next(_parts(text[:200], number))
            yield replace(
                head, fault=head.fault or Unreadable("too-long/line", 0, most=limits.LINE)
            )
            _skip_line(stream)
        elif text.isascii() and text.isprintable() and "#" not in text and ";" not in text:
            yield Line(text, number, text)  # as most are
        else:
            yield from _parts(text.lstrip("\ufeff"), number)


def _parts(text: str, number: int) -> Iterator[Line]:
    for part in _PART.finditer(_plain(text)):
        undecoded = _undecoded(part[0])
        fault = undecoded and Unreadable("encoding", undecoded.start())
        yield Line(part[1], number, text, part.start(), fault)


def _plain(text: str) -> str:
    if text.isascii():
        return text.translate(_PLAIN_FORMS)
    text = re.sub(_SPLIT_WORD, _joined, text)
    plain = list(text.translate(_PLAIN_FORMS))
    for name in re.finditer(_NESTED, text):
        for at in range(name.start() + 1, name.end() - 1):
            if text[at] in _QUOTES:
                plain[at] = text[at].replace('"', INNER_QUOTE)
    return "".join(plain)


def _joined(word: re.Match[str]) -> str:
    """A mark of no width parts keywords and cards, as a space would, but does not split a name."""
    parts = re.split(f"[{_NO_WIDTH}]", word[0].lower())
    if any(x in CLUB.reserved or x in OLD.reserved for x in parts) or re.fullmatch(CARD, parts[-1]):
        return word[0]
    return re.sub(f"[{_NO_WIDTH}]", "\xad", word[0])


def _skip_line(stream: TextIO) -> None:
    for _ in range(limits.SKIPPED // limits.LINE):
        if stream.readline(limits.LINE)[-1:] in ("", "\n"):
            return
    raise Unreadable("file/endless")
