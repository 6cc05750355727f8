"""The cells of a workbook, through openpyxl (xlsx), xlrd (xls) or ElementTree (ods).

``pandas.read_excel`` fills the whole rectangle up to the farthest cell, and hides merged cells and
formulas that have no value. So we call the engines ourselves.
"""

import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from .text import tidy
from .values import write_number

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive (xlsx, ods), an xls file
MAX_CELLS = 10_000_000
MAX_UNPACKED = 200_000_000  # bytes
ERROR = re.compile(r"#(NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A)|Err:\d+")
UNCOMPUTED = "\0"  # stands for a formula with no stored value
# openpyxl reports neither of these when it streams a sheet.
XLSX_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
XLSX_UNCOMPUTED = re.compile(
    rb'<c r="(\w+)"(?![^>]*t="str")[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)
TABLE, TEXT = (f"{{urn:oasis:names:tc:opendocument:xmlns:{w}:1.0}}" for w in ("table", "text"))


class TooLarge(ValueError):
    """Told apart from the errors of an engine, which mean a damaged file."""


@dataclass
class Sheet:
    """Each row that is not blank, under its number, and the ranges of merged cells."""

    decimal: str
    rows: dict[int, list[str]] = field(default_factory=dict)
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)  # left top right bottom
    size: int = 0

    def reserve(self, cells: int) -> None:
        self.size += cells
        if self.size > MAX_CELLS:
            raise TooLarge("the sheet is past the limit of 10 million cells: save it as CSV")

    def put(self, row: int, column: int, value: object) -> None:
        if text := value if value is UNCOMPUTED else self._written(value):
            cells = self.rows.setdefault(row, [])
            self.reserve(max(column - len(cells), 0))
            cells += [""] * (column - len(cells))
            cells[column - 1] = str(text)

    def _written(self, value: object) -> str:
        if isinstance(value, float):
            whole = value.is_integer() and abs(value) < 1e15
            return str(int(value)) if whole else write_number(value, self.decimal)
        text = tidy(str(value)).strip()
        return "#N/A" if ERROR.fullmatch(text) else text


def read_sheet(data: bytes, name: str | None, decimal: str) -> Sheet:
    """Return the sheet of that name, or else the only one in use."""
    try:
        sheets = dict(_engine(data)(data, name, decimal))
    except (TooLarge, ImportError, MemoryError):
        raise
    except Exception as error:  # on a damaged file, an engine may raise anything
        raise ValueError(
            "the file is damaged, has a password, or is in another format (Numbers, zip): "
            "open it in a spreadsheet and save it as xlsx or CSV"
        ) from error
    used = [title for title, sheet in sheets.items() if sheet.rows] or list(sheets)
    if name is None and sum(bool(sheet.rows) for sheet in sheets.values()) <= 1:
        name = next(iter(used), None)
    if name not in sheets:
        largest = max(used, key=lambda title: sheets[title].size, default="")
        raise ValueError(f"the workbook has the sheets {used}: choose one, as in sheet={largest!r}")
    return sheets[name]


def _engine(data: bytes) -> Callable[[bytes, str | None, str], Iterator[tuple[str, Sheet]]]:
    if data.startswith(SIGNATURES[1]):
        return _xls
    archive = ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
        raise TooLarge("unpacked, the workbook is past the limit of 200 MB: save it as CSV")
    return _ods if "content.xml" in archive.namelist() else _xlsx


def _xlsx(data: bytes, name: str | None, decimal: str) -> Iterator[tuple[str, Sheet]]:
    from openpyxl import load_workbook
    from openpyxl.utils import coordinate_to_tuple, range_boundaries

    for page in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
        sheet = Sheet(decimal)
        if name in (None, page.title):
            xml = page._get_source().read()
            Sheet(decimal).reserve(sum(map(xml.count, [b"<c ", b"<c>", b"<c/"])))
            sheet.merged = [range_boundaries(cells.decode()) for cells in XLSX_MERGED.findall(xml)]
            page.reset_dimensions()  # or else each row is as long as the longest
            for i, row in enumerate(page.values, 1):
                sheet.reserve(row.count(None) // 10)  # even empty cells take time
                for j, value in enumerate(row, 1):
                    if value is not None:
                        sheet.put(i, j, value)
            for place in XLSX_UNCOMPUTED.findall(xml):
                i, j = coordinate_to_tuple(place.decode())
                sheet.put(i, j, UNCOMPUTED)
        yield page.title, sheet


def _xls(data: bytes, name: str | None, decimal: str) -> Iterator[tuple[str, Sheet]]:
    import xlrd

    options = {"formatting_info": True, "ragged_rows": True, "logfile": io.StringIO()}
    book = xlrd.open_workbook(file_contents=data, **options)
    convert = {
        xlrd.XL_CELL_DATE: lambda days: xlrd.xldate_as_datetime(days, book.datemode),
        xlrd.XL_CELL_BOOLEAN: bool,
        xlrd.XL_CELL_ERROR: lambda code: "#N/A",
    }
    for page in book.sheets():
        sheet = Sheet(decimal)
        sheet.merged = [(j + 1, i + 1, right, bottom) for i, bottom, j, right in page.merged_cells]
        for i, row in enumerate(page.get_rows() if name in (None, page.name) else (), 1):
            for j, cell in enumerate(row, 1):
                sheet.put(i, j, convert.get(cell.ctype, lambda value: value)(cell.value))
        yield page.name, sheet


def _ods(data: bytes, name: str | None, decimal: str) -> Iterator[tuple[str, Sheet]]:
    """odfpy, the engine of pandas, has no wheel for the browser, and goes on after damaged XML."""
    xml = io.BytesIO(ZipFile(io.BytesIO(data)).read("content.xml"))
    for event, node in iterparse(xml, ("start", "end")):
        if (event, node.tag) == ("start", TABLE + "table"):
            title, sheet, i = node.get(TABLE + "name", ""), Sheet(decimal), 1
        elif (event, node.tag) == ("end", TABLE + "table"):
            yield title, sheet
        elif (event, node.tag) == ("end", TABLE + "table-row"):
            height, j = _number(node, "rows-repeated"), 1
            for cell in node if name in (None, title) else ():
                width, value = _number(cell, "columns-repeated"), _ods_value(cell)
                if value != "":
                    Sheet(decimal).reserve(height * (j + width))
                    for place in range(height * width):
                        sheet.put(i + place // width, j + place % width, value)
                across, down = _number(cell, "columns-spanned"), _number(cell, "rows-spanned")
                if across * down > 1:
                    sheet.merged.append((j, i, j + across - 1, i + down - 1))
                j += width
            i += height
            node.clear()


def _number(node: Element, what: str) -> int:
    return int(node.get(f"{TABLE}number-{what}", 1))


def _ods_value(cell: Element) -> object:
    has = {key.rpartition("}")[2]: value for key, value in cell.items()}
    for space in cell.iter(TEXT + "s"):
        space.text = " " * min(int(space.get(TEXT + "c", 1)), 100)
    lines = ["".join(line.itertext()) for line in cell.findall(TEXT + "p")]
    if has.get("value-type") in ("float", "percentage", "currency") and "value" in has:
        return float(has["value"])
    if "formula" in has and not lines and "value-type" not in has:
        return UNCOMPUTED
    return has.get("date-value") or has.get("boolean-value") or "\n".join(lines).strip()
