"""Cut a stream into lines of words: no comments, and one plain form for spaces, dashes, quotes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TextIO

from ..findings import Unreadable
from ..origin import Line
from . import limits

# Each character gives way to exactly one, so that columns do not move.
_PLAIN_FORMS = str.maketrans(
    {
        **dict.fromkeys(
            "\t\x1a\x1f\xa0\u1680\u200b\u200e\u200f\u202f\u205f\u2060\u3000\ufeff", " "
        ),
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
    for part in _PART.finditer(text.translate(_PLAIN_FORMS)):
        undecoded = _undecoded(part[0])
        fault = undecoded and Unreadable("encoding", undecoded.start())
        yield Line(part[1], number, text, part.start(), fault)


def _skip_line(stream: TextIO) -> None:
    for _ in range(limits.SKIPPED // limits.LINE):
        if stream.readline(limits.LINE)[-1:] in ("", "\n"):
            return
    raise Unreadable("file/endless")
