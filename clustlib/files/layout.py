"""From a file to rows of text, and where the table lies in them: under its title and its header."""

import gzip
import zlib
from collections.abc import Callable, Collection
from functools import wraps
from itertools import islice, zip_longest
from pathlib import Path
from statistics import multimode
from typing import Any, ParamSpec, TypeVar

import pandas as pd

from .._inputs import check_size, choice, count, shown
from .columns import Column
from .text import Rows, text_rows
from .values import is_number
from .workbooks import SIGNATURES, sheet_rows

MAX_BYTES = 50_000_000
TOO_LARGE = "Read the file with pandas.read_csv, or a part of it"
TOP = 200  # rows: they show the form of a file

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def as_list(value: Any) -> list[Any]:
    """Let an argument be one item or several."""
    return list(value) if pd.api.types.is_list_like(value) else [value]


def completing_advice(read: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Make a list that a refusal advises start with the items that were already passed."""

    @wraps(read)
    def reader(*args: Arguments.args, **options: Arguments.kwargs) -> Result:
        try:
            return read(*args, **options)
        except ValueError as error:
            message = str(error)
            for name in ("skip_rows", "text", "missing"):
                if given := pd.Index(as_list(options.get(name, ()))).tolist():
                    message = message.replace(f"{name}=[", f"{name}={str(given)[:-1]}, ")
            if message != str(error):
                error.args = (message,)
            raise

    return reader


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
    check_size(max(len(data), path.stat().st_size), MAX_BYTES, "bytes", TOO_LARGE)
    return data


def read_rows(
    data: bytes,
    sheet: str | None,
    separator: str | None,
    decimal: str | None,
    skip_rows: Collection[int],
    encoding: str | None,
    most: int | None = None,
) -> tuple[Rows, str | None, bytes]:
    """Return the rows, the separator (None in a workbook), and any text after ``most`` rows."""
    mark = "." if decimal is None else choice(decimal, "decimal", (".", ","))
    if data.startswith(SIGNATURES):
        rows, separator, rest = sheet_rows(data, sheet, mark, skip_rows), None, b""
    else:
        rows, separator, rest = text_rows(data, separator, encoding, most)
    rows = {number: row for number, row in rows.items() if number not in skip_rows}
    if not rows:
        raise ValueError("the file is empty: save or export it again")
    # A spreadsheet that opens a CSV file of another country puts each row in a single cell.
    first, *others = islice(rows.values(), TOP)
    for mark in ",;\t" if others and not is_number(first[0]) else "":
        if all(len(row) == 1 and mark in row[0] for row in [first, *others]):
            raise ValueError(
                f"each row is a single cell, such as {shown(first[0])}: read the original "
                f"CSV file, or split the column at {mark!r} (Data, Text to Columns)"
            )
    return rows, separator, rest


def from_header(rows: Rows, separator: str | None, header_row: int | None) -> Rows:
    """Return the rows from the table's first: the one given, or the first below any title."""
    if header_row is None or count(header_row, "header_row") == 0:
        header_row = _below_titles(dict(islice(rows.items(), TOP)), separator)
    if header_row not in rows:
        raise ValueError(f"header_row={header_row}, but that row is empty (rows count from 1)")
    return {number: row for number, row in rows.items() if number >= header_row}


def _below_titles(rows: Rows, separator: str | None) -> int:
    """Return the first complete row, or an incomplete one above it that is no title."""
    filled = {i: len(row) - row.count("") for i, row in rows.items()}
    width = max(multimode(filled.values()) if separator == " " else filled.values())
    full = next(i for i in rows if filled[i] == width)
    margin = next(j for j, cell in enumerate(rows[full]) if cell)
    above, table = [i for i in rows if i < full], [i for i in rows if i >= full]
    for i in above:
        has_gap = any(below not in rows for below in range(i, full))
        if separator == " ":  # each word of a title is then a cell
            words = set(rows[i]) - {""}
            like_data = all(map(is_number, words)) or any(words & {*rows[k]} for k in table[1:])
            is_title = not like_data and (has_gap or filled[i] != width - 1)
        elif filled[i] == 1 and width > 2:
            is_title = True
        elif not any(rows[i][: margin + 1]):  # a header with an empty corner
            is_title = False
        elif filled[i] == 1:  # R's header for one variable has no cell above the row names
            is_title = i < full - 1 or len(rows[i]) > 1 or not any(map(is_number, rows[full]))
        else:  # details of an export, such as "Date, 2024", stand above a gap and a larger table
            longer = sum(filled[k] > filled[i] for k in table)
            is_title = has_gap and longer > sum(filled[k] > 1 for k in above)
        if not is_title:
            return i
    return full


def header_and_columns(rows: Rows, has_header: bool) -> tuple[list[str], list[Column]]:
    """Return the header as written, and the columns of data, each with a name of its own."""
    start, numbers = min(rows), list(rows)[has_header:]
    header = rows[start] if has_header else [""] * len(rows[start])
    body = [rows[number] for number in numbers]
    if not body:
        raise ValueError(
            f"there are no data below row {start}: if that row is no header, pass header_row=0"
        )
    if all(len(row) == len(header) + 1 for row in body) and any(row[-1] for row in body):
        firsts = [row[0] for row in body]
        if len(set(firsts)) == len(firsts) or not all(map(is_number, firsts)):
            header = ["", *header]  # R's row names have no header
    check_size(len(body) * len(header), MAX_BYTES, "cells", TOO_LARGE)
    table = enumerate(zip(header, zip_longest(*body, fillvalue=""), strict=False), 1)
    kept = {j: cells for j, (name, cells) in table if name or any(cells)}
    least = max((j for j, name in enumerate(header, 1) if name), default=max(kept, default=0))
    for number, row in zip(numbers, body, strict=True):
        if len(row) < least or any(row[len(header) :]):
            raise ValueError(
                f"row {number} has {len(row)} cells but row {start} has {len(rows[start])}. "
                f"Correct the row, or leave it out with skip_rows=[{number}]; if the header or "
                "the separator is another, pass header_row= or separator="
            )
    names = numbered([header[j - 1] or f"column {j}" for j in kept])
    columns = [Column(name, list(kept[j]), numbers) for name, j in zip(names, kept, strict=True)]
    return [header[j - 1] for j in kept], columns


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
