"""From a file to a grid of text, and where the table lies in it: under its title and its header."""

import gzip
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from .. import _inputs
from .columns import Column
from .text import text_cells
from .values import is_number
from .workbooks import SIGNATURES, UNCOMPUTED, read_sheet

MAX_BYTES = 50_000_000
TOO_LARGE = "Read the file with pandas.read_csv, or a part of it"


@dataclass(frozen=True, eq=False)
class Grid:
    """The rows of a file that are not empty, padded to one width."""

    cells: np.ndarray
    rows: np.ndarray  # the number of each row, from 1 as in a spreadsheet
    lengths: np.ndarray  # how many cells each has in the file, empty ones included
    separator: str | None  # None for a workbook
    merged: list[tuple[int, int, int, int]]
    rest: str  # the text that is still to be read

    def __getitem__(self, kept: slice | np.ndarray) -> "Grid":
        return replace(
            self, cells=self.cells[kept], rows=self.rows[kept], lengths=self.lengths[kept]
        )


def as_list(value: Any) -> list[Any]:
    """Let an argument be one item or several."""
    return list(value) if pd.api.types.is_list_like(value) else [value]


def contents(path: str | Path) -> bytes:
    """Return the bytes of a file, unpacked if its name ends in .gz."""
    path = Path(path).expanduser()
    if not path.is_file():
        raise ValueError(
            f"there is no file {str(path)!r}: check its name and its extension, "
            "and put it in the notebook's folder or give its full path"
        )
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise ValueError(f"{path.name!r} cannot be read ({error}): get a new copy") from error
    _inputs.check_size(max(len(data), path.stat().st_size), MAX_BYTES, "bytes", TOO_LARGE)
    return data


def read_grid(
    data: bytes,
    sheet: str | None,
    separator: str | None,
    decimal: str | None,
    skip_rows: Iterable[int],
    encoding: str | None,
    most: int | None = None,
) -> Grid:
    """Cut a sheet of a workbook, or a text file (or its ``most`` first rows), into cells."""
    mark = "." if decimal is None else _inputs.choice(decimal, "decimal", (".", ","))
    if data.startswith(SIGNATURES):
        page, separator, rest = read_sheet(data, sheet, mark), None, ""
        numbers, merged = np.array(sorted(page.rows)), page.merged
        rows = [page.rows[i] for i in numbers]
    else:
        rows, separator, rest = text_cells(data, separator, encoding, most)
        numbers, merged = np.arange(len(rows)) + 1, []
    lengths = np.array(list(map(len, rows)), dtype=np.intp)
    width = int(lengths.max(initial=1))
    _inputs.check_size(len(rows) * width, MAX_BYTES, "cells", TOO_LARGE)
    cells = np.full((len(rows), width), "", dtype=object)
    cells[np.arange(width) < lengths[:, None]] = np.fromiter(chain.from_iterable(rows), object)
    lengths = lengths if separator else np.full(len(rows), width)
    kept = cells.astype(bool).any(axis=1) & ~np.isin(numbers, as_list(skip_rows))
    if rest and not kept[-200:].all():  # the first rows do not show the form of the file
        return read_grid(data, sheet, separator, decimal, skip_rows, encoding)
    if not kept.any():
        raise ValueError("the file is empty: save or export it again")
    grid = Grid(cells, numbers, lengths, separator, merged, rest)[kept]
    # A spreadsheet that opens a CSV file of another country puts each row in a single cell.
    if width == 1 and len(grid.rows) > 1 and not is_number(first := grid.cells[0, 0]):
        for mark in ",;\t":
            if all(mark in cell for cell in grid.cells[:200, 0]):
                raise ValueError(
                    f"each row is a single cell, such as {_inputs.shown(first)}: read the original "
                    f"CSV file, or split the column at {mark!r} (Data, Text to Columns)"
                )
    return grid


def below_title(grid: Grid, header_row: int | None) -> Grid:
    """Return the grid from the table's first row: the one given, or the first below any title."""
    if header_row is not None and _inputs.count(header_row, "header_row") > 0:
        if header_row not in grid.rows:
            raise ValueError(f"header_row={header_row}, but that row is empty (rows count from 1)")
        return grid[grid.rows >= header_row]
    filled = grid.cells[:200].astype(bool).sum(axis=1)
    width = pd.Series(filled).mode().max() if grid.separator == " " else filled.max()
    full = int(np.argmax(filled == width))
    return grid[next((i for i in range(full) if not _is_title(grid, filled, i, full)), full) :]


def _is_title(grid: Grid, filled: np.ndarray, i: int, full: int) -> bool:
    """Whether row i stands apart from the table, whose first complete row is ``full``."""
    cells, count, width = grid.cells[i], filled[i], filled[full]
    gap_below = grid.rows[full] - grid.rows[i] > full - i
    if grid.separator == " ":  # each word of a title is then a cell
        words = set(cells) - {""}
        like_data = all(map(is_number, words)) or words & set(grid.cells[full + 1 : 200].flat)
        return not like_data and (gap_below or count != width - 1)
    if count == 1 and width > 2:
        return True
    if not any(cells[: np.argmax(grid.cells[full] != "") + 1]):
        return False  # a header with an empty corner
    if count == 1:  # unless it is R's header for one variable, with no cell above the row names
        as_r_writes = grid.rows[i] == grid.rows[full] - 1 and grid.lengths[i] == 1
        return not (as_r_writes and any(map(is_number, grid.cells[full])))
    # Details of an export, such as "Date, 2024", stand above a gap and above a larger table.
    return gap_below and (filled[full:] > count).sum() > (filled[:full] > 1).sum()


def header_and_columns(grid: Grid, has_header: bool) -> tuple[list[str], list[Column]]:
    """Return the header as written, and the columns of data, each with a name of its own."""
    start, length, body = grid.rows[0], grid.lengths[0], grid[int(has_header) :]
    if not len(body.rows):
        raise ValueError(
            f"there are no data below row {start}: if that row is no header, pass header_row=0"
        )
    header = grid.cells[0] if has_header else np.full_like(grid.cells[0], "")
    cells = _unmerged(body)
    if grid.separator is None and UNCOMPUTED in set(grid.cells.flat):
        _refuse_formula(grid)
    used = np.array([any(column) for column in cells.T])
    one_more = has_header and (body.lengths == length + 1).all() and used[length]
    if one_more and (len(set(cells[:, 0])) == len(cells) or not all(map(is_number, cells[:, 0]))):
        header, length = np.roll(header, 1), length + 1  # R's row names have no header
    least = np.flatnonzero(header if has_header else used)[-1] + 1
    ragged = (body.lengths < min(least, length)) | cells[:, length:].astype(bool).any(axis=1)
    if ragged.any():
        row = body.rows[ragged.argmax()]
        raise ValueError(
            f"row {row} has {body.lengths[ragged.argmax()]} cells but row {start} has "
            f"{grid.lengths[0]}, with {grid.separator!r} as separator. Correct the row, or leave "
            f"it out with skip_rows=[{row}]; if the header or the separator is another, "
            "pass header_row= or separator="
        )
    kept = np.flatnonzero(used | (header != ""))
    names = numbered([header[j] or f"column {j + 1}" for j in kept])
    columns = [Column(name, cells[:, j], body.rows) for name, j in zip(names, kept, strict=True)]
    return header[kept].tolist(), columns


def _unmerged(body: Grid) -> np.ndarray:
    """Give the value of a merged cell to each row and column of the table that it covers."""
    cells = body.cells.copy() if body.merged else body.cells
    for left, top, right, bottom in body.merged:
        i, end = np.searchsorted(body.rows, [top, bottom + 1])
        # A merged cell that is alone in its row is a subtitle or a footnote.
        if i < end and body.rows[i] == top and body.cells[i].astype(bool).sum() > 1:
            cells[i:end, left - 1 : right] = cells[i, left - 1 : left]
    return cells


def _refuse_formula(grid: Grid) -> None:
    from openpyxl.utils import get_column_letter

    i, j = divmod(list(grid.cells.flat).index(UNCOMPUTED), grid.cells.shape[1])
    raise ValueError(
        f"cell {get_column_letter(j + 1)}{grid.rows[i]} holds a formula that was never computed: "
        "open the file in a spreadsheet, and save it again"
    )


def numbered(names: list[str]) -> list[str]:
    """Tell repeated names apart.

    >>> numbered(["frog", "toad", "frog"])
    ['frog', 'toad', 'frog (2)']
    """
    if len(taken := set(names)) == len(names):
        return names
    last, result = dict.fromkeys(names, 0), []
    for name in names:
        last[name] += 1
        while last[name] > 1 and f"{name} ({last[name]})" in taken:
            last[name] += 1
        result.append(name if last[name] == 1 else f"{name} ({last[name]})")
    return result
