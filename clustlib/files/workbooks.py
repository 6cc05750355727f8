"""The cells of a workbook, through openpyxl (xlsx), xlrd (xls) or ElementTree (ods).

``pandas.read_excel`` fills the whole rectangle up to the farthest cell, and hides merged cells and
formulas that have no value. So we call the engines ourselves.
"""

import io
import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from .text import Rows, tidy
from .values import write_number

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive (xlsx, ods), an xls file
MAX_CELLS = 10_000_000
MAX_UNPACKED = 200_000_000  # bytes
ERROR = re.compile(r"#(NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A)|Err:\d+")
UNCOMPUTED = "a formula that was never computed"
# openpyxl reports neither of these when it streams a sheet.
XLSX_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
XLSX_UNCOMPUTED = re.compile(
    rb'<c r="(\w+)"(?![^>]*t="str")[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)
XLSX_CONTROL = re.compile("_x(00[01][0-9A-Fa-f])_")  # Excel writes a carriage return as _x000D_
TABLE, TEXT = (f"{{urn:oasis:names:tc:opendocument:xmlns:{w}:1.0}}" for w in ("table", "text"))

Cells = dict[int, dict[int, object]]  # by row, then by column
Merged = list[tuple[int, int, int, int]]  # left, top, right, bottom
Sheet = tuple[str, Cells, Merged]


class TooLarge(ValueError):
    """Told apart from the errors of an engine, which mean a damaged file."""


def sheet_rows(data: bytes, name: str | None, decimal: str, skipped: Collection[int]) -> Rows:
    """Return the rows of the sheet of that name, or else of the only one in use."""
    try:
        sheets = {title: _texts(cells, merged, decimal) for title, cells, merged in _sheets(data)}
    except (TooLarge, ImportError, MemoryError):
        raise
    except Exception as error:  # on a damaged file, an engine may raise anything
        raise ValueError(
            "the file is damaged, has a password, or is in another format (Numbers, zip): "
            "open it in a spreadsheet and save it as xlsx or CSV"
        ) from error
    used = [title for title in sheets if sheets[title]] or list(sheets)[:1]
    name = used[0] if name is None and len(used) == 1 else name
    if name not in sheets:
        largest = max(used, key=lambda title: len(sheets[title]), default="")
        raise ValueError(f"the workbook has the sheets {used}: choose one, as in sheet={largest!r}")
    for i, row in sheets[name].items():
        if UNCOMPUTED in row and i not in skipped:
            from openpyxl.utils import get_column_letter

            raise ValueError(
                f"cell {get_column_letter(row.index(UNCOMPUTED) + 1)}{i} holds {UNCOMPUTED}: "
                f"open the file in a spreadsheet and save it again, or pass skip_rows=[{i}]"
            )
    return sheets[name]


def _texts(cells: Cells, merged: Merged, decimal: str) -> Rows:
    """Write the rows that are not blank as a text file would, each merged cell in full."""
    rows = {}
    for i in sorted(cells):
        if row := {j: text for j, value in cells[i].items() if (text := _text(value, decimal))}:
            rows[i] = row
    numbers, columns = list(rows), set().union(*rows.values())
    _check(len(rows) * max(columns, default=0))
    fullest = max(map(len, rows.values()), default=0)
    header = next((i for i in rows if len(rows[i]) >= fullest - 1), 0)
    for left, top, right, bottom in merged:
        # A merged cell that is alone in its row is a title or a footnote.
        if len(rows.get(top, ())) > 1 and left in rows[top]:
            covered = [j for j in columns if left <= j <= right] if top > header else [left]
            for i in numbers[bisect_left(numbers, top) : bisect_right(numbers, bottom)]:
                rows[i] |= dict.fromkeys(covered, rows[top][left])
    width = range(1, max(columns, default=0) + 1)
    return {i: [row.get(j, "") for j in width] for i, row in rows.items()}


def _text(value: object, decimal: str) -> str:
    if isinstance(value, float):
        whole = value.is_integer() and abs(value) < 1e15
        return str(int(value)) if whole else write_number(value, decimal)
    text = tidy(str(value)).strip()
    return "#N/A" if ERROR.fullmatch(text) else text


def _check(cells: int) -> None:
    if cells > MAX_CELLS:
        raise TooLarge("the sheet is past the limit of 10 million cells: save it as CSV")


def _sheets(data: bytes) -> Iterator[Sheet]:
    if data.startswith(SIGNATURES[1]):
        return _xls(data)
    archive = ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
        raise TooLarge("unpacked, the workbook is past the limit of 200 MB: save it as CSV")
    return _ods(archive.read("content.xml")) if "content.xml" in archive.namelist() else _xlsx(data)


def _xlsx(data: bytes) -> Iterator[Sheet]:
    from openpyxl import load_workbook
    from openpyxl.utils import coordinate_to_tuple, range_boundaries

    for page in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
        xml, cells, size = page._get_source().read(), {}, 0
        _check(sum(map(xml.count, [b"<c ", b"<c>", b"<c/"])))
        page.reset_dimensions()  # or else each row is as long as the longest
        for i, row in filter(lambda numbered: numbered[1], enumerate(page.values, 1)):
            _check((size := size + len(row)) // 10)  # even empty cells take time
            cells[i] = {j: _decoded(value) for j, value in enumerate(row, 1) if value is not None}
        for i, j in (coordinate_to_tuple(place.decode()) for place in XLSX_UNCOMPUTED.findall(xml)):
            cells[i][j] = UNCOMPUTED
        yield page.title, cells, [range_boundaries(m.decode()) for m in XLSX_MERGED.findall(xml)]


def _decoded(value: object) -> object:
    if isinstance(value, str) and "_x00" in value:
        return XLSX_CONTROL.sub(lambda code: chr(int(code[1], 16)), value)
    return value


def _xls(data: bytes) -> Iterator[Sheet]:
    import xlrd

    options = {"formatting_info": True, "ragged_rows": True, "logfile": io.StringIO()}
    book = xlrd.open_workbook(file_contents=data, **options)

    def value(cell: xlrd.sheet.Cell) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        others = {xlrd.XL_CELL_BOOLEAN: bool(cell.value), xlrd.XL_CELL_ERROR: "#N/A"}
        return others.get(cell.ctype, cell.value)

    for page in book.sheets():
        cells = {i: dict(enumerate(map(value, row), 1)) for i, row in enumerate(page, 1)}
        yield page.name, cells, [(j + 1, i + 1, k, last) for i, last, j, k in page.merged_cells]


def _ods(xml: bytes) -> Iterator[Sheet]:
    """odfpy, the engine of pandas, has no wheel for the browser, and goes on after damaged XML."""
    cells, merged, i, size = Cells(), Merged(), 1, 0
    for _, node in iterparse(io.BytesIO(xml)):
        if node.tag == TABLE + "table":
            yield node.get(TABLE + "name", ""), cells, merged
            cells, merged, i, size = Cells(), Merged(), 1, 0
        elif node.tag == TABLE + "table-row":
            height, j = _number(node, "rows-repeated"), 1
            row: dict[int, object] = {}
            for cell in node:
                width, value = _number(cell, "columns-repeated"), _ods_value(cell)
                if value != "":
                    _check(size := size + height * width)
                    row |= dict.fromkeys(range(j, j + width), value)
                across, down = _number(cell, "columns-spanned"), _number(cell, "rows-spanned")
                if across * down > 1:
                    merged.append((j, i, j + across - 1, i + down - 1))
                j += width
            cells |= dict.fromkeys(range(i, i + height) if row else (), row)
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
