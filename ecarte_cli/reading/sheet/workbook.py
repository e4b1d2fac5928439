"""Read the tabs of an .xlsx workbook as rows of text, such as a CSV file would give.

This module is imported only for a workbook, since openpyxl is an optional extra.
"""

import datetime
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, BinaryIO, NamedTuple
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape

from ...model.findings import Unreadable
from ...model.origin import TabName
from .. import limits
from .find import Sheet, sheet_in
from .rows import Row

_TIMES = (datetime.date, datetime.time, datetime.timedelta)
_NEVER_CALCULATED = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
_STRICT = b"purl.oclc.org/ooxml/spreadsheetml"  # the namespace of Strict Open XML
_MERGED_RANGE = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')


class Tab(NamedTuple):
    """One tab of a workbook. With neither a sheet nor a fault, it has no known header."""

    name: TabName
    sheet: Sheet | None = None
    fault: Unreadable | None = None
    is_hidden: bool = False
    rows: Callable[[], Iterator[Row]] = lambda: iter(())  # from the top, header or no header

    @property
    def is_passed_over(self) -> bool:
        """Whether the tab holds something other than records, such as a chart or addresses."""
        return self.sheet is None and self.fault is None


def tabs_of(file: BinaryIO, name: str) -> list[Tab]:
    """List a workbook's tabs, and find their headers. Rows are read later, from the open file."""
    # These tell of features, such as data validation, that openpyxl would lose in saving.
    warnings.filterwarnings("ignore", module="openpyxl")
    with _refusing_damage():
        with ZipFile(file) as archive:
            if sum(each.file_size for each in archive.infolist()) > limits.WORKBOOK_MB * 1_000_000:
                raise Unreadable("file/unpacked", most=limits.WORKBOOK_MB)
            parts = (part for part in archive.namelist() if part.endswith("workbook.xml"))
            settings = b"".join(map(archive.read, parts))
        if _STRICT in settings:
            raise Unreadable("file/strict")
        # openpyxl gives this setting as true where the workbook does not have it.
        is_stale = bool(_NEVER_CALCULATED.search(settings))
        values, formulas = _load(file, saved_values=True), _load(file, saved_values=False)
    tabs = [_tab(TabName(name, title), values, formulas, is_stale) for title in values.sheetnames]
    if all(tab.is_passed_over for tab in tabs):
        raise Unreadable("header/tabs", reason=", ".join(values.sheetnames)[:200])
    return tabs


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """Raise any failure of openpyxl as `Unreadable`. It has no one exception for a bad file."""
    try:
        yield
    except Unreadable:
        raise
    except Exception:
        raise Unreadable("file/damaged") from None


def _load(file: BinaryIO, *, saved_values: bool) -> Workbook:
    """Open a workbook for its formulas or for their saved values; openpyxl cannot give both."""
    reader = ExcelReader(file, read_only=True, data_only=saved_values, keep_links=False)
    reader.read()
    if len(reader.parser.sheets) != len(reader.wb.sheetnames):  # a lost tab is skipped in silence
        raise Unreadable("file/damaged")
    return reader.wb


def _tab(name: TabName, values: Workbook, formulas: Workbook, is_stale: bool) -> Tab:
    """Build the `Tab` for one worksheet, with its header and rows if a header is found."""
    tab = values[name.tab]
    if tab not in values.worksheets:  # a chart
        return Tab(name)
    rows = partial(_rows, tab, formulas[name.tab], is_stale)
    try:
        sheet = sheet_in(rows())
    except Unreadable as fault:
        return Tab(name, fault=fault)
    return Tab(name, sheet, is_hidden=tab.sheet_state != "visible", rows=rows)


def _rows(values: Any, formulas: Any, is_stale: bool) -> Iterator[Row]:
    """Yield a worksheet's non-empty rows, given it loaded once for values and once for formulas."""
    with _refusing_damage():
        values.reset_dimensions()  # the size that a tab states may be wrong, and would hide rows
        formulas.reset_dimensions()
        merges = _merges(values)
        merged_until: dict[int, int] = {}  # the last row, by the index of the column
        pairs = zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
        for number, (cells, typed) in enumerate(pairs, 1):
            if number > limits.TAB_ROWS:
                raise Unreadable("file/damaged")
            if typed and (row := _row(number, cells, typed, is_stale)).cells:
                merged = [index for index, last in merged_until.items() if number <= last]
                yield row._replace(merged=merged)
            if number in merges:
                merged_until |= merges[number]


def _merges(tab: Any) -> dict[int, dict[int, int]]:
    """Return the last row of each merged range, by its first row and its first column's index.

    In read-only mode openpyxl does not give these, so they are taken from the tab's XML.
    """
    merges: dict[int, dict[int, int]] = {}
    with tab._get_source() as xml:
        for letters, first, last in _MERGED_RANGE.findall(xml.read()):
            index = column_index_from_string(letters.decode()) - 1
            merges.setdefault(int(first), {})[index] = int(last)
    return merges


def _row(number: int, cells: Sequence[Any], typed: Sequence[object], is_stale: bool) -> Row:
    """Turn one row into text. `typed` has each cell's formula, or its value if it has none.

    In a workbook that `is_stale`, no formula was worked out, and its writer may have saved 0.
    """
    filled = {index: cells[index] for index, each in enumerate(typed) if each is not None}
    texts = [""] * (max(filled, default=-1) + 1)
    faults, dates = {}, []
    for index, cell in filled.items():
        texts[index] = _text(cell.value)
        is_stand_in = is_stale and cell.value == 0 and typed[index] != 0
        if cell.data_type == "e":
            faults[index] = Unreadable("bad-cell/error", word=texts[index])
        elif is_stand_in or (cell.value is None and cell.data_type != "str"):  # an empty text
            texts[index] = "="
            faults[index] = Unreadable("bad-cell/formula")
        elif isinstance(cell.value, _TIMES):
            dates.append(index)
    if sum(map(len, texts)) > limits.RECORD:
        shortened = [text[: limits.NAME] for text in texts]
        return Row(number, shortened, Unreadable("too-long/record", most=limits.RECORD))
    return Row(number, texts, None, faults, dates, is_in_workbook=True)


def _text(value: object) -> str:
    """Write the value of a cell as it would be typed."""
    match value:
        case None:
            return ""
        case str():
            return unescape(value)  # of such as _x000D_
        case bool():
            return str(value).upper()
        case float():
            return format(value, ".15g")  # a spreadsheet's precision, which hides binary noise
        case datetime.datetime() if value.time() == datetime.time.min:
            return value.date().isoformat()
        case datetime.datetime():
            return f"{value.date()} {_text(value.time())}"
        case datetime.time():
            return value.isoformat("seconds" if value.second else "minutes")
    return str(value)
