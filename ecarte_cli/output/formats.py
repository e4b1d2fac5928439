"""Write results in the chosen format, each as it comes, or a page of them at a time."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ..model.origin import TabName, tag
from ..model.results import Failure
from .view import Block, Column, Event, Json, Rows, Text, View, where
from .wording.messages import failure_message, public
from .wording.text import printable, say

FORMATS = ("table", "markdown", "csv", "json", "jsonl", "brief")

_FORMULA_SIGNS = ("=", "+", "-", "@")
_PAGE = 100  # blocks that are laid out together, since each call of tabulate has a cost of its own

Release: TypeAlias = Callable[[], str]  # gives up the text of the results that are held back


class Screen(NamedTuple):
    """What the output stream can show: its encoding, whether it takes colour, and its width."""

    encoding: str
    colour: bool = False
    width: int | None = None  # None if it is not known, as for a pipe

    def legible(self, text: str) -> str:
        """Make text safe to print, with an escape for each character that the encoding lacks."""
        text = printable(text)
        if text.isascii() or self.encoding.startswith("utf"):
            return text
        return text.encode(self.encoding, "backslashreplace").decode(self.encoding)


class Heading(NamedTuple):
    """A marker that the results of the next of several files begin here."""

    source: str


def render(
    events: Iterable[Event | Failure | Heading],
    view: View[Event],
    form: str,
    screen: Screen,
    tags: Sequence[str] = (),
    on_hold: Callable[[Release], None] | None = None,
) -> Iterator[str]:
    """Yield the text of the results, piece by piece, in the format named by `form`.

    `tags` are the keys to show in the formats that do not show them all. Each result is
    yielded at once, unless there is an `on_hold`. Tables are then held back until they fill a page,
    and `on_hold` is given the means to have them sooner.
    """
    if form in ("table", "markdown"):
        return _pages(events, view, form, screen, tags, on_hold)
    objects = _objects(events, view)
    if form == "brief":
        return _brief(objects, view, screen.legible, tags)
    if form == "csv":
        return _csv(objects, view, screen.legible, tags)
    ascii_only = not screen.encoding.startswith("utf")
    encode = json.JSONEncoder(ensure_ascii=ascii_only, check_circular=False).encode
    texts = (text if text.isascii() else printable(text) for text in map(encode, objects))
    return _array(texts) if form == "json" else (text + "\n" for text in texts)


def _pages(
    events: Iterable[Event | Failure | Heading],
    view: View[Event],
    form: str,
    screen: Screen,
    tags: Sequence[str],
    on_hold: Callable[[Release], None] | None,
) -> Iterator[str]:
    """Yield the results laid out for people, as terminal tables or as Markdown."""
    from .pages import MarkdownPage, TerminalPage  # tabulate is slow to import

    page: TerminalPage | MarkdownPage
    if form == "table":
        page = TerminalPage(screen.legible, screen.colour, screen.width, has_formats=True)
    else:
        page = MarkdownPage(screen.legible)
    held: list[Block] = []

    def release() -> str:
        lines = page.lines(held)
        held.clear()
        return _text(lines)

    if on_hold:
        on_hold(release)
    for event in events:
        blocks: Iterable[Block] = ()
        if isinstance(event, Heading):
            blocks = [Text(say("File {source}", source=event.source), "strong")]
        elif not isinstance(event, Failure):
            blocks = view.as_blocks(event)
        if tags and (origin := getattr(event, "origin", None)):
            values = _values(where(origin), tags)
            blocks = [_tagged(block, tags, values) for block in blocks]
        held += blocks
        if not on_hold or len(held) >= _PAGE:
            yield release()
    yield release() + _text(page.end())


def _text(lines: Iterable[str]) -> str:
    return "\n".join([*lines, ""])


def _tagged(block: Block, keys: Sequence[str], values: Sequence[str]) -> Block:
    """Add a column to a table for each tag that was asked for, filled in on its first row."""
    if not isinstance(block, Rows):
        return block
    columns = tuple(Column(key, max(len(key), 10), tag=True) for key in keys)
    blanks = [""] * len(keys)
    rows = [[*row, *(blanks if index else values)] for index, row in enumerate(block.rows)]
    return Rows(block.columns + columns, rows, block.remarks)


def _brief(
    objects: Iterable[Json], view: View[Event], legible: Callable[[str], str], tags: Sequence[str]
) -> Iterator[str]:
    """Yield one short line for each result, after the values of any tags asked for."""
    for each in objects:
        line = "error" if each["type"] == "error" else view.as_brief(each)
        if line is not None:
            yield "\t".join(map(legible, [*_values(each, tags), line])) + "\n"


def _values(result: Json, keys: Sequence[str]) -> list[str]:
    """Return a result's value for each of these tags, or "" where it has none.

    The tag `source` is the file, without the name of a workbook's tab.
    """
    source, tags = result.get("source"), result.get("tags", {})
    file = source.file if isinstance(source, TabName) else source
    return [(file if key == "source" else tag(tags, key)) or "" for key in keys]


def _objects(events: Iterable[Event | Failure | Heading], view: View[Event]) -> Iterator[Json]:
    """Yield the JSON object of each result or error that has one."""
    for event in events:
        if isinstance(event, Failure):
            place = event.place
            yield {
                "type": "error",
                "source": event.origin.source,
                "line": place and place.line,
                "tags": event.origin.tags,
                "column": place and place.column,
                "code": public(event.fault.code),
                "message": failure_message(event),
            }
        elif not isinstance(event, Heading) and (made := view.as_json(event)):
            yield made


def _array(texts: Iterable[str]) -> Iterator[str]:
    """Yield the pieces of a JSON array of these texts, without waiting for the last."""
    before = "[\n"
    for text in texts:
        yield before + text
        before = ",\n"
    yield "[]\n" if before == "[\n" else "\n]\n"


def _csv(
    objects: Iterable[Json], view: View[Event], legible: Callable[[str], str], tags: Sequence[str]
) -> Iterator[str]:
    """Yield the lines of a CSV file: the header, and then each result's rows."""

    def cell(value: object) -> str:
        """Write a value as a CSV cell that a spreadsheet will neither split nor run as a formula.

        The csv module cannot be told to quote a semicolon, which a spreadsheet may split at.
        """
        if value is None:
            return ""
        if isinstance(value, int | float):  # a minus makes no formula of a number
            return str(value).lower()
        value = str(value)
        is_formula = value.lstrip().startswith(_FORMULA_SIGNS) and value != "-"
        text = "'" + legible(value) if is_formula else legible(value)
        return '"{}"'.format(text.replace('"', '""')) if re.search('[,;"]', text) else text

    def line(values: Iterable[object]) -> str:
        return ",".join(map(cell, values)) + "\n"

    yield line([*view.csv_columns, *tags])
    for each in objects:
        rows = [each] if each["type"] == "error" else view.as_csv(each)
        for row in rows:
            yield line([*map(row.get, view.csv_columns), *_values(each, tags)])
